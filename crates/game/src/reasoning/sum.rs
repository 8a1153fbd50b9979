//! Arguments from a sum: what each hole or colour earns must add up to the key pegs.
//!
//! Where the others earn as little as they can, what is left over limits each one. The same goes
//! for too few key pegs, with the signs changed.

use keypeg_rules::{Clue, Color, MAX_LETTERS, Scoring};

use super::argument::{Argument, Counting, Inference, Rows};
use super::claim::Claim;
use super::knowledge::Knowledge;

/// People compare two rows only if they differ in so few holes, or in so few colours.
const MAX_HOLES_APART: usize = 3;
const MAX_COLORS_APART: usize = 3;

pub(super) struct Sum {
    counting: Counting,
    rows: Rows,
    /// For blacks, what each hole adds with each colour in it. For all key pegs, what each colour
    /// adds for each number of times that the code holds it.
    /// Those that add nothing are left out, so each has its index.
    worth: Vec<(usize, Vec<i32>)>,
    total: i32,
}

fn counts(clue: &Clue) -> [usize; MAX_LETTERS] {
    let mut counts = [0; MAX_LETTERS];
    clue.guess().colors().for_each(|color| counts[color.index()] += 1);
    counts
}

/// Every sum that a person might make of these `rows` of `clues`.
pub(super) fn sums(known: &Knowledge, clues: &[Clue], rows: &[usize]) -> Vec<Sum> {
    use Counting::{Blacks, KeyPegs};
    let mut wanted = Vec::new();
    // Marks say all that a sum of them could.
    let is_summed =
        |&(_, &row): &(usize, &usize)| clues[row].feedback().scoring() != Scoring::Places;
    for (place, &row) in rows.iter().enumerate().filter(is_summed) {
        wanted.extend([
            (KeyPegs, Rows::One(row)),
            (Blacks, Rows::One(row)),
            (KeyPegs, Rows::Together([Some(row), None])),
        ]);
        for &earlier in &rows[..place] {
            let (one, other) = (&clues[earlier], &clues[row]);
            for (counting, most_apart) in [(Blacks, MAX_HOLES_APART), (KeyPegs, MAX_COLORS_APART)] {
                let apart = counting.apart(one, other);
                let (more, fewer) = if counting.of(one) > counting.of(other) {
                    (earlier, row)
                } else {
                    (row, earlier)
                };
                if apart == known.pegs {
                    wanted.push((counting, Rows::Together([Some(earlier), Some(row)])));
                } else if (1..=most_apart).contains(&apart) {
                    wanted.push((counting, Rows::Difference(more, fewer)));
                }
            }
        }
    }
    wanted.push((KeyPegs, Rows::Together([None; 2])));
    wanted
        .into_iter()
        .filter_map(|(counting, rows)| Sum::new(known, clues, counting, rows))
        .collect()
}

impl Sum {
    fn new(known: &Knowledge, clues: &[Clue], counting: Counting, rows: Rows) -> Option<Self> {
        let (mut worth, mut total) = match (counting, rows) {
            (Counting::Blacks, _) => (vec![vec![0; known.colors]; known.pegs], 0),
            // The sum is then of the code's pegs that earned nothing.
            (_, Rows::Together(_)) => {
                (vec![Vec::from_iter(0..=known.pegs as i32); known.colors], known.pegs as i32)
            }
            _ => (vec![vec![0; known.pegs + 1]; known.colors], 0),
        };
        let together = if counting == Counting::Blacks { 1 } else { -1 };
        let signed = match rows {
            Rows::One(row) => vec![(row, 1)],
            Rows::Difference(more, fewer) => vec![(more, 1), (fewer, -1)],
            Rows::Together(rows) => rows.into_iter().flatten().map(|row| (row, together)).collect(),
        };
        for (row, sign) in signed {
            let clue = &clues[row];
            total += sign * counting.of(clue)? as i32;
            match counting {
                Counting::Blacks => worth
                    .iter_mut()
                    .zip(clue.guess().colors())
                    .for_each(|(hole, color)| hole[color.index()] += sign),
                Counting::KeyPegs => {
                    for (color, played) in worth.iter_mut().zip(counts(clue)) {
                        color
                            .iter_mut()
                            .zip(0..)
                            .for_each(|(worth, held)| *worth += sign * played.min(held) as i32);
                    }
                }
            }
        }
        let worth =
            worth.into_iter().enumerate().filter(|(_, adds)| adds.iter().any(|&add| add != 0));
        Some(Self { counting, rows, worth: worth.collect(), total })
    }

    /// What is new if the sum may be no more than its total, or with a `sign` of -1 no less.
    pub fn argue(&self, known: &Knowledge, sign: i32) -> (Argument, Vec<Inference>) {
        let parts = || {
            self.worth.iter().map(|(index, worth)| Part {
                index: *index,
                worth,
                sign,
                counting: self.counting,
            })
        };
        let mut bounds = [0; MAX_LETTERS];
        parts().for_each(|part| bounds[part.index] = part.lower_bound(known));
        let spare = sign * self.total - bounds.iter().sum::<i32>();
        let mut inferences = Vec::new();
        for part in parts() {
            part.conclusions(known, spare + bounds[part.index], |claim| {
                // A sum that cannot come out would prove anything, so only its contradiction counts.
                if !known.has(claim) && (spare >= 0 || known.has(claim.opposite())) {
                    let others = parts().filter(|other| other.index != part.index);
                    inferences.push((
                        claim,
                        others
                            .flat_map(|other| other.premises(known, bounds[other.index]))
                            .collect(),
                    ));
                }
            });
        }
        (self.argument(sign), inferences)
    }

    pub fn argument(&self, sign: i32) -> Argument {
        Argument::Sum { counting: self.counting, rows: self.rows, is_upper: sign > 0 }
    }
}

/// One hole's or one colour's part of a sum.
struct Part<'a> {
    counting: Counting,
    index: usize,
    worth: &'a [i32],
    sign: i32,
}

impl Part<'_> {
    fn at(&self, value: usize) -> i32 {
        self.sign * self.worth[value]
    }

    fn color(&self) -> Color {
        Color::new(self.index).expect("there is a part for each colour")
    }

    /// A colour's part only ever rises with its count, or only ever falls.
    fn rises(&self) -> bool {
        self.at(self.worth.len() - 1) >= self.at(0)
    }

    fn lower_bound(&self, known: &Knowledge) -> i32 {
        match (self.counting, known.placed.get(self.index).copied().flatten()) {
            (Counting::KeyPegs, _) => {
                self.at(known.least[self.index]).min(self.at(known.most[self.index]))
            }
            (_, Some(color)) => self.at(color.index()),
            _ => known
                .palette()
                .filter(|&color| known.is_open(self.index, color))
                .fold(0, |least, color| least.min(self.at(color.index()))),
        }
    }

    /// The weakest claims by which it is no less than `bound`.
    fn premises(&self, known: &Knowledge, bound: i32) -> Vec<Claim> {
        let mut counts = 0..self.worth.len();
        let is_enough = |&count: &usize| self.at(count) >= bound;
        match (self.counting, known.placed.get(self.index).copied().flatten()) {
            (Counting::KeyPegs, _) if self.rises() => Vec::from_iter(
                counts
                    .find(is_enough)
                    .filter(|&least| least > 0)
                    .map(|least| Claim::AtLeast(self.color(), least)),
            ),
            (Counting::KeyPegs, _) => Vec::from_iter(
                counts.rfind(is_enough).map(|most| Claim::AtMost(self.color(), most)),
            ),
            (_, Some(color)) if bound > 0 => vec![Claim::At(self.index, color)],
            _ => known
                .palette()
                .filter(|color| self.at(color.index()) < bound)
                .map(|color| Claim::NotAt(self.index, color))
                .collect(),
        }
    }

    /// The claims by which it is no more than `limit`, or else is as small as it can be.
    fn conclusions(&self, known: &Knowledge, limit: i32, mut conclude: impl FnMut(Claim)) {
        let mut values = 0..self.worth.len();
        let limit = limit.max(values.clone().map(|value| self.at(value)).min().unwrap_or(0));
        let is_allowed = |&value: &usize| self.at(value) <= limit;
        match self.counting {
            Counting::KeyPegs if self.rises() => values
                .rfind(is_allowed)
                .into_iter()
                .for_each(|most| conclude(Claim::AtMost(self.color(), most))),
            Counting::KeyPegs => values
                .find(is_allowed)
                .filter(|&least| least > 0)
                .into_iter()
                .for_each(|least| conclude(Claim::AtLeast(self.color(), least))),
            Counting::Blacks if limit < 0 && values.filter(is_allowed).count() == 1 => {
                known
                    .palette()
                    .filter(|color| is_allowed(&color.index()))
                    .for_each(|color| conclude(Claim::At(self.index, color)));
            }
            Counting::Blacks => known
                .palette()
                .filter(|color| !is_allowed(&color.index()))
                .for_each(|color| conclude(Claim::NotAt(self.index, color))),
        }
    }
}
