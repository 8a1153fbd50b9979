//! Things that can be proven about a secret, and the rows that prove them.

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{CommonGround, Evidence};

use crate::wording::{self, capitalised};

/// A statement about the secret. Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// It does not hold this colour.
    Out(Color),
    /// It has this colour in this hole.
    At(usize, Color),
    /// It holds this colour.
    In(Color),
    /// It does not have this colour in this hole.
    NotAt(usize, Color),
}

impl Fact {
    /// All that `ground` shows, but for what follows at once from another of these.
    pub(super) fn all(rules: &Rules, ground: &CommonGround) -> Vec<Self> {
        let out: Vec<Color> = ground.colors_ruled_out().collect();
        let mut facts: Vec<Self> = out.iter().copied().map(Self::Out).collect();
        let mut placed = Vec::new();
        for hole in 0..rules.pegs() {
            match Vec::from_iter(ground.colors_in(hole))[..] {
                [color] => {
                    facts.push(Self::At(hole, color));
                    placed.push(color);
                }
                ref possible => {
                    let barred = rules
                        .palette()
                        .filter(|color| !possible.contains(color) && !out.contains(color));
                    facts.extend(barred.map(|color| Self::NotAt(hole, color)));
                }
            }
        }
        facts.extend(ground.colors_held().filter(|color| !placed.contains(color)).map(Self::In));
        facts.sort_unstable();
        facts
    }

    /// Whether it is true of every code that `ground` stands for.
    pub(super) fn follows_from(self, ground: &CommonGround) -> bool {
        match self {
            Self::Out(color) => ground.colors_ruled_out().any(|other| other == color),
            Self::At(hole, color) => ground.colors_in(hole).eq([color]),
            Self::In(color) => ground.colors_held().any(|other| other == color),
            Self::NotAt(hole, color) => ground.colors_in(hole).all(|other| other != color),
        }
    }

    /// Whether it is true of `code`.
    pub fn holds_for(self, code: &Code) -> bool {
        !self.is_denied_by(&Vec::from_iter(code.colors().map(Some)))
    }

    /// Whether a row with these pegs cannot be the secret, however its empty holes are filled.
    pub(super) fn is_denied_by(self, pegs: &[Option<Color>]) -> bool {
        match self {
            Self::Out(color) => pegs.contains(&Some(color)),
            Self::At(hole, color) => pegs[hole].is_some_and(|peg| peg != color),
            Self::In(color) => pegs.iter().all(|peg| peg.is_some_and(|peg| peg != color)),
            Self::NotAt(hole, color) => pegs[hole] == Some(color),
        }
    }

    /// `evidence` with the opposite added, which the rows that prove it then contradict.
    pub(super) fn denied(self, rules: &Rules, evidence: Evidence) -> Evidence {
        match self {
            Self::Out(color) => evidence.holding(color),
            Self::At(hole, color) => evidence.barring(hole, color),
            Self::In(color) => {
                (0..rules.pegs()).fold(evidence, |evidence, hole| evidence.barring(hole, color))
            }
            Self::NotAt(hole, color) => {
                let others = rules.palette().filter(|&other| other != color);
                others.fold(evidence, |evidence, other| evidence.barring(hole, other))
            }
        }
    }
}

/// A fact, and what it follows from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The fact.
    pub fact: Fact,
    /// The rows, from 0.
    pub rows: Vec<usize>,
    /// Whether it also needs what Cheat showed.
    pub needs_cheats: bool,
}

impl Proof {
    /// A sentence that states it, and another with the reason if one row makes that plain.
    pub(super) fn words(&self, rules: &Rules, clues: &[Clue]) -> String {
        let ending = if self.rows.len() == 1 && !self.needs_cheats { "s" } else { "" };
        let claim = match self.fact {
            Fact::Out(color) => format!("rule{ending} out {}", rules.describe(color)),
            Fact::At(hole, color) => {
                format!("put{ending} {} in hole {}", rules.describe(color), hole + 1)
            }
            Fact::In(color) => {
                format!("prove{ending} that {} is in the code", rules.describe(color))
            }
            Fact::NotAt(hole, color) => {
                format!("rule{ending} out {} in hole {}", rules.describe(color), hole + 1)
            }
        };
        let cheats = if self.needs_cheats { " and what Cheat showed" } else { "" };
        let reason =
            self.reason(rules, clues).map(|reason| format!(": {reason}")).unwrap_or_default();
        format!("{}{cheats} {claim}{reason}.", capitalised(&wording::rows(&self.rows)))
    }

    fn reason(&self, rules: &Rules, clues: &[Clue]) -> Option<&'static str> {
        let ([row], false) = (&self.rows[..], self.needs_cheats) else { return None };
        let (clue, guess) = (&clues[*row], clues[*row].guess());
        let key_pegs = usize::from(clue.black() + clue.white()?);
        let is_played = |color| guess.colors().any(|peg| peg == color);
        match self.fact {
            Fact::Out(color) if key_pegs == 0 && is_played(color) => {
                Some("it got no key pegs at all")
            }
            Fact::Out(_) if key_pegs == rules.pegs() => Some("its key pegs account for every hole"),
            Fact::In(_) if key_pegs == rules.pegs() => Some("each of its pegs earned a key peg"),
            Fact::In(color) if key_pegs > guess.colors().filter(|&peg| peg != color).count() => {
                Some("its other pegs are too few for its key pegs")
            }
            Fact::NotAt(hole, color)
                if clue.black() == 0 && guess.colors().nth(hole) == Some(color) =>
            {
                Some("with no black, none of its pegs is in place")
            }
            _ => None,
        }
    }
}
