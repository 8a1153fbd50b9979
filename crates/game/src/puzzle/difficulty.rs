//! How hard a puzzle is.

use std::str::FromStr;

use keypeg_rules::{Clue, Rules};
use keypeg_solver::{CommonGround, Evidence, SolveError};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;

/// How many rows a solver has to look at together, at worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// One, along with what is already crossed out or known to be in the code.
    Easy,
    /// Two.
    Medium,
    /// Three or more.
    Hard,
}

impl Difficulty {
    /// From easy to hard.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or("The difficulty is easy, medium or hard.")
    }
}

pub fn grade(rules: &Rules, clues: &[Clue], engine: &Engine) -> Result<Difficulty, SolveError> {
    let Some(mut known) = engine.evidence(rules, &[]).common_ground()? else {
        return Ok(Difficulty::Hard);
    };
    let singles = clues.iter().map(|&clue| vec![clue]);
    let pairs = clues
        .iter()
        .enumerate()
        .flat_map(|(row, &clue)| clues[..row].iter().map(move |&other| vec![other, clue]));
    let groups = Vec::from_iter(singles.chain(pairs));
    for (difficulty, groups) in
        [(Difficulty::Easy, &groups[..clues.len()]), (Difficulty::Medium, &groups)]
    {
        // It starts again from single rows, which are the cheapest, whenever it has learned something.
        while let Some(learned) = learn(rules, &known, groups, engine)? {
            known = learned;
        }
        if (0..rules.pegs()).all(|hole| known.colors_in(hole).count() == 1) {
            return Ok(difficulty);
        }
    }
    Ok(Difficulty::Hard)
}

/// All that is known after the first of the `groups` of rows that adds something to `known`.
fn learn(
    rules: &Rules,
    known: &CommonGround,
    groups: &[Vec<Clue>],
    engine: &Engine,
) -> Result<Option<CommonGround>, SolveError> {
    let outline = |ground: &CommonGround| {
        (
            Vec::from_iter((0..rules.pegs()).map(|hole| ground.colors_in(hole).count())),
            ground.colors_held().count(),
        )
    };
    for clues in groups {
        let mut evidence =
            known.colors_held().fold(engine.evidence(rules, clues), Evidence::holding);
        for hole in 0..rules.pegs() {
            let barred =
                rules.palette().filter(|&color| known.colors_in(hole).all(|open| open != color));
            evidence = barred.fold(evidence, |evidence, color| evidence.barring(hole, color));
        }
        if let Some(learned) =
            evidence.common_ground()?.filter(|learned| outline(learned) != outline(known))
        {
            return Ok(Some(learned));
        }
    }
    Ok(None)
}
