//! Where nothing fits: the changes to one row's key pegs after which something does.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use keypeg_rules::{Clue, Code, Feedback, KeyPeg};

use super::fits::Tally;
use super::{Count, Evidence, MAX_LISTED};
use crate::budget::Budget;
use crate::error::SolveError;
use crate::monitor::Stopped;

/// The work allowed, in hardest counts.
const COUNTS: u64 = 8;
/// Many rows are tested in groups, of which there are at most this many.
const MAX_GROUPS: usize = 24;
const CODES_TO_JUDGE_A_SLIP: usize = 64;

/// How a row may have come to be wrong, likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Slip {
    /// Black and white were swapped.
    Swapped,
    /// A repeated colour earned more key pegs than it had matches.
    CountedTwice,
    /// One key peg was left out, added, or of the wrong colour.
    OffByOne,
    /// None of these.
    Other,
}

/// Other key pegs for one row, with which the clues fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    index: usize,
    clue: Clue,
    count: Count,
    slip: Slip,
    example: Code,
}

impl Repair {
    /// The place of the row among the clues, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The row as it would be. Whites that were unknown stay so.
    pub fn clue(&self) -> &Clue {
        &self.clue
    }

    /// How many codes then fit.
    pub fn count(&self) -> Count {
        self.count
    }

    /// The mistake that would explain the row as it was given.
    pub fn slip(&self) -> Slip {
        self.slip
    }

    /// A code that then fits.
    pub fn example(&self) -> &Code {
        &self.example
    }
}

/// The ways to repair some evidence, from [`Evidence::repairs`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repairs {
    list: Vec<Repair>,
    is_complete: bool,
}

impl Repairs {
    /// Likeliest first: by slip, then by the size of the change, then by the most codes left.
    pub fn list(&self) -> &[Repair] {
        &self.list
    }

    /// Whether the effort was enough to show that there are no others.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

impl Evidence {
    /// Every change to one clue's key pegs after which some code fits.
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::{Evidence, Slip};
    ///
    /// let rules = Preset::Classic.rules();
    /// let clues = ["1122=1-0", "1344=0-1", "3526=2-1", "1462=1-1", "3632=4-0"];
    /// let clues = clues.map(|clue| rules.parse_clue(clue).unwrap());
    /// let repair = Evidence::new(&rules, &clues)?.repairs()?.list()[0];
    /// assert_eq!(rules.write_clue(repair.clue()), "3526=1-2");
    /// assert_eq!((repair.index(), repair.slip()), (2, Slip::Swapped));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn repairs(&self) -> Result<Repairs, SolveError> {
        let mut search =
            RepairSearch { evidence: self, budget: self.budget(COUNTS), is_complete: true };
        let mut suspects = Vec::new();
        search.find_suspects(&Vec::from_iter(0..self.constraints.clues.len()), &mut suspects);
        let mut list = search.repair(&suspects);
        self.monitor.go_on()?;
        list.sort_by_key(|repair| {
            let change = change(&self.constraints.clues[repair.index], &repair.clue);
            (repair.slip, change, Reverse(repair.count.number()), repair.index, repair.clue)
        });
        Ok(Repairs { list, is_complete: search.is_complete })
    }
}

struct RepairSearch<'a> {
    evidence: &'a Evidence,
    budget: Budget<'a>,
    is_complete: bool,
}

impl RepairSearch<'_> {
    /// The codes that fit with the rows `left_out` replaced by `added`.
    fn tally(
        &mut self,
        left_out: &[usize],
        added: Option<Clue>,
        codes: usize,
    ) -> Result<Tally, Stopped> {
        let constraints = &self.evidence.constraints;
        let kept = (0..).zip(&constraints.clues).filter(|(index, _)| !left_out.contains(index));
        let constraints = constraints.with_clues(kept.map(|(_, clue)| *clue).chain(added));
        self.evidence.tally(&constraints, codes, &mut self.budget)
    }

    /// Adds each of `rows` without which some code fits, with those codes.
    fn find_suspects(&mut self, rows: &[usize], suspects: &mut Vec<(usize, Tally)>) {
        // Where each code is tried anyway, all are kept, which spares a count for each feedback.
        let max_codes = if self.evidence.tries_each_code() { usize::MAX } else { MAX_LISTED };
        for group in rows.chunks(rows.len().div_ceil(MAX_GROUPS).max(1)) {
            match (group, self.tally(group, None, max_codes)) {
                (_, Ok(Tally { count: 0, .. })) => {}
                (&[row], Ok(tally)) => suspects.push((row, tally)),
                ([_], Err(Stopped)) => self.is_complete = false,
                _ => self.find_suspects(group, suspects),
            }
        }
    }

    fn repair(&mut self, suspects: &[(usize, Tally)]) -> Vec<Repair> {
        let (mut repairs, mut uncounted) = (Vec::new(), Vec::new());
        for (index, others) in suspects {
            let given = &self.evidence.constraints.clues[*index];
            for (clue, codes) in alternatives(given, &others.codes) {
                match others.is_listed() {
                    true => {
                        let count = Count::Exact(codes.len() as u128);
                        repairs.extend(self.describe(*index, clue, count, &codes));
                    }
                    false => uncounted.push((*index, clue, codes, others)),
                }
            }
        }
        // The work may run out, so the likely ones go first.
        uncounted.sort_by_key(|(index, clue, ..)| {
            let given = &self.evidence.constraints.clues[*index];
            (slip(given, clue, &[]), change(given, clue))
        });
        for (index, clue, codes, others) in uncounted {
            let wanted = if codes.is_empty() { CODES_TO_JUDGE_A_SLIP } else { 0 };
            let (count, codes) = match self.tally(&[index], Some(clue), wanted) {
                Ok(tally) => (Count::Exact(tally.count), [codes, tally.codes].concat()),
                Err(Stopped) => {
                    self.is_complete &= !codes.is_empty();
                    let share = others.count * codes.len() as u128 / others.codes.len() as u128;
                    (Count::About(share), codes)
                }
            };
            repairs.extend(self.describe(index, clue, count, &codes));
        }
        repairs
    }

    fn describe(&self, index: usize, clue: Clue, count: Count, codes: &[Code]) -> Option<Repair> {
        let slip = slip(&self.evidence.constraints.clues[index], &clue, codes);
        Some(Repair { index, clue, count, slip, example: *codes.first()? })
    }
}

/// All other key pegs for the guess of `given`, each with those of `codes` that give it.
fn alternatives(given: &Clue, codes: &[Code]) -> BTreeMap<Clue, Vec<Code>> {
    let (guess, pegs) = (*given.guess(), given.guess().pegs() as u8);
    // A sample of the codes may miss some counts of blacks and whites.
    let with_blacks = |black: u8| match given.feedback() {
        Feedback::Classic { white: Some(_), .. } => {
            Vec::from_iter((0..=pegs - black).map(|white| Feedback::new(black, white)))
        }
        Feedback::Classic { white, .. } => vec![Feedback::Classic { black, white }],
        Feedback::Black(_) => vec![Feedback::Black(black)],
        Feedback::Total { .. } | Feedback::Places(_) => Vec::new(),
    };
    let unseen = (0..=pegs).flat_map(with_blacks);
    let mut all = BTreeMap::from_iter(unseen.map(|keys| (Clue::new(guess, keys), Vec::new())));
    for code in codes {
        all.entry(Clue::new(guess, given.feedback().rescored(code, &guess)))
            .or_default()
            .push(*code);
    }
    all.remove(given);
    all
}

/// The blacks and the whites that `right` has more than `given`.
fn difference(given: &Clue, right: &Clue) -> (i32, i32) {
    let white = |clue: &Clue| i32::from(clue.white().unwrap_or(0));
    (i32::from(right.black()) - i32::from(given.black()), white(right) - white(given))
}

fn change(given: &Clue, right: &Clue) -> i32 {
    match (given.feedback(), right.feedback()) {
        (Feedback::Places(given), Feedback::Places(right)) => {
            given.iter().zip(right.iter()).filter(|(given, right)| given != right).count() as i32
        }
        (Feedback::Total { shared: given, .. }, Feedback::Total { shared: right, .. }) => {
            given.abs_diff(right).into()
        }
        _ => {
            let (black, white) = difference(given, right);
            black.abs() + white.abs()
        }
    }
}

/// `secrets` are some that give `right`.
fn slip(given: &Clue, right: &Clue, secrets: &[Code]) -> Slip {
    // The whites of someone who gives one for each misplaced peg whose colour is on the other side.
    let naive_whites = |pegs: &Code, others: &Code| {
        let misplaced = pegs.colors().zip(others.colors()).filter(|(peg, other)| peg != other);
        misplaced.filter(|(peg, _)| others.colors().any(|other| other == *peg)).count() as u8
    };
    let is_naive_for = |secret: &Code| {
        [naive_whites(given.guess(), secret), naive_whites(secret, given.guess())]
            .map(Some)
            .contains(&given.white())
    };
    let (change, difference) = (change(given, right), difference(given, right));
    let (is_swapped, is_one_recolored) = match (given.feedback(), right.feedback()) {
        (Feedback::Places(given), Feedback::Places(right)) => {
            let is_other_color = |(given, right): (Option<KeyPeg>, Option<KeyPeg>)| {
                given.zip(right).map_or(given == right, |(given, right)| given != right)
            };
            (given.iter().zip(right.iter()).all(is_other_color) && change > 1, false)
        }
        _ => (
            (Some(right.black()), right.white()) == (given.white(), Some(given.black())),
            matches!(difference, (-1, 1) | (1, -1)),
        ),
    };
    match difference {
        _ if is_swapped => Slip::Swapped,
        (0, ..=-1) if secrets.iter().any(is_naive_for) => Slip::CountedTwice,
        _ if change == 1 || is_one_recolored => Slip::OffByOne,
        _ => Slip::Other,
    }
}
