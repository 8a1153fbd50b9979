//! What may be wrong when no code fits: a row, several rows, or the rules.

use std::collections::{BTreeMap, BTreeSet};

use keypeg_clues::Without;
use keypeg_rules::{Clue, Code, MAX_COLORS, Repeats, Rules};
use keypeg_solver::{Conflict, Count, Repair, Repairs, SolveError};

use crate::engine::Engine;

/// A settling guess is chosen among this many codes for each of this many rows.
const CANDIDATES_PER_ROW: usize = 50;
const MAX_ROWS_IN_DOUBT: usize = 8;

/// Looser rules under which the clues would fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loosening {
    pub repeats: bool,
    pub blanks: bool,
    pub more_colors: usize,
    /// Whether the secret would be a word that may only be guessed, and then the first such.
    pub rarer_word: Option<Code>,
    pub count: Count,
}

/// The ways out, for clues that no code fits.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub repairs: Repairs,
    /// The fewest rows that conflict, where that says more than the repairs do.
    pub conflict: Option<Conflict>,
    pub loosenings: Vec<Loosening>,
    /// How many codes fit all the rows but have a colour that is ruled out, if any do.
    pub ruled_out: Option<Count>,
    /// Where several repairs would do, a guess that tells them apart and may be the secret.
    pub settling_guess: Option<Code>,
}

impl Diagnosis {
    pub(crate) fn new(
        rules: &Rules,
        clues: &[Clue],
        without: &Without,
        engine: &Engine,
    ) -> Result<Self, SolveError> {
        let evidence_of = |clues: &[Clue]| engine.evidence_without(rules, clues, without);
        let evidence = evidence_of(clues);
        let repairs = evidence.repairs()?;
        let is_impossible_alone = |repair: &Repair| {
            repairs.list().iter().all(|other| other.index() == repair.index())
                && evidence_of(&[clues[repair.index()]]).count() == Ok(Count::Exact(0))
        };
        let conflict = if repairs.list().first().is_none_or(is_impossible_alone) {
            evidence.conflict()?
        } else {
            None
        };
        let ruled_out = (!without.is_empty()).then(|| engine.evidence(rules, clues).count());
        let mut diagnosis = Self {
            repairs,
            conflict,
            loosenings: loosenings(rules, clues, without, engine)?,
            ruled_out: ruled_out.transpose()?.filter(some_fit),
            settling_guess: None,
        };
        if diagnosis.repairs.list().len() > 1 {
            let mut candidates = Vec::new();
            for row in diagnosis.rows_in_doubt().into_iter().take(MAX_ROWS_IN_DOUBT) {
                let others = [&clues[..row], &clues[row + 1..]].concat();
                let fits = evidence_of(&others).fits()?;
                candidates.extend(fits.codes().iter().take(CANDIDATES_PER_ROW));
            }
            diagnosis.settling_guess = most_telling(rules, &candidates);
        }
        Ok(diagnosis)
    }

    /// The rows that some repair changes, in order.
    pub fn rows_in_doubt(&self) -> Vec<usize> {
        BTreeSet::from_iter(self.repairs.list().iter().map(Repair::index)).into_iter().collect()
    }
}

fn some_fit(count: &Count) -> bool {
    count.number() > 0 && !matches!(count, Count::AtMost(_))
}

/// The one of `codes` that leaves the fewest of them on average.
fn most_telling(rules: &Rules, codes: &[Code]) -> Option<Code> {
    codes.iter().copied().min_by_key(|guess| {
        let mut parts = BTreeMap::<_, usize>::new();
        codes.iter().for_each(|code| *parts.entry(rules.score(code, guess)).or_default() += 1);
        parts.values().map(|size| size * size).sum::<usize>()
    })
}

fn loosenings(
    rules: &Rules,
    clues: &[Clue],
    without: &Without,
    engine: &Engine,
) -> Result<Vec<Loosening>, SolveError> {
    if rules.words().is_some() {
        let fits = |word: &Code| without.allows(word) && word.fits(clues);
        let words = Vec::from_iter(rules.guesses().filter(fits));
        let count = Count::Exact(words.len() as u128);
        let loosening = |&word| Loosening {
            repeats: false,
            blanks: false,
            more_colors: 0,
            rarer_word: Some(word),
            count,
        };
        return Ok(Vec::from_iter(words.first().map(loosening)));
    }
    let palette = rules.palette().len();
    // A colour that no clue has played is like any other such, so plain colours stand for all.
    let loosened = |repeats: bool, more_colors: usize| -> Result<Option<Loosening>, SolveError> {
        let kind = if repeats { Repeats::Yes } else { rules.repeats() };
        let builder =
            Rules::builder().pegs(rules.pegs()).colors(palette + more_colors).repeats(kind);
        let Ok(looser) = builder.scoring(rules.scoring()).build() else { return Ok(None) };
        let count = engine.evidence_without(&looser, clues, without).count()?;
        Ok(some_fit(&count).then_some(Loosening {
            repeats,
            blanks: false,
            more_colors,
            rarer_word: None,
            count,
        }))
    };
    let may_repeat = rules.repeats().in_secret();
    let mut found = Vec::from_iter(if may_repeat { None } else { loosened(true, 0)? });
    // With repeats, one new colour can fill every hole that more of them could.
    for more in 1..=if may_repeat { 1 } else { rules.pegs().min(MAX_COLORS - palette) } {
        if let Some(loosening) = loosened(false, more)? {
            let with_blanks = Loosening { blanks: true, more_colors: 0, ..loosening };
            found.extend((more == 1 && rules.blank().is_none()).then_some(with_blanks));
            found.push(loosening);
            break;
        }
    }
    if found.is_empty() && !may_repeat {
        found.extend(loosened(true, 1)?);
    }
    Ok(found)
}
