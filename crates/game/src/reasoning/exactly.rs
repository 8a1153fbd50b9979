//! What a row's key pegs come to once the known pegs are set aside: exactly so many of the rest.

use keypeg_rules::{Clue, Code};

use super::argument::{Argument, Counting, Exactly, Step};
use super::claim::Claim;

impl Exactly {
    /// The step that says it of `row`, unless that row leaves nothing open. Its premises are among
    /// the claims that are `told`.
    pub(crate) fn step(
        clues: &[Clue],
        (row, counting): (usize, Counting),
        told: &[Claim],
    ) -> Option<Step> {
        let clue = clues.get(row).filter(|clue| clue.feedback().holes().len() == 0)?;
        let (mut count, mut holes, mut premises) = (counting.of(clue)?, Vec::new(), Vec::new());
        for hole in 0..clue.guess().pegs() {
            let earns = earning(clue.guess(), hole, counting);
            let reason =
                told.iter().find(|told| told.implies(earns) || told.implies(earns.opposite()));
            let Some(&reason) = reason else {
                holes.push(hole);
                continue;
            };
            count = count.checked_sub(usize::from(reason.implies(earns)))?;
            if !premises.contains(&reason) {
                premises.push(reason);
            }
        }
        let is_open = (1..holes.len()).contains(&count);
        let argument = Argument::Exactly(Self { row, counting, holes, count });
        is_open.then(|| Step { argument, premises, conclusions: Vec::new(), contradicts: None })
    }

    pub fn holds_for(&self, clues: &[Clue], code: &Code) -> bool {
        let earns =
            |&&hole: &&usize| earning(clues[self.row].guess(), hole, self.counting).holds_for(code);
        self.holes.iter().filter(earns).count() == self.count
    }
}

/// What must be true for the peg in `hole` to be counted. A colour's pegs are counted from the left.
fn earning(guess: &Code, hole: usize, counting: Counting) -> Claim {
    let color = guess.colors().nth(hole).expect("the hole is on the board");
    match counting {
        Counting::Blacks => Claim::At(hole, color),
        Counting::KeyPegs => {
            Claim::AtLeast(color, guess.colors().take(hole + 1).filter(|&peg| peg == color).count())
        }
    }
}
