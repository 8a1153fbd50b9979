//! What the player has settled, and what is left to the clues.

use keypeg_rules::{Rules, RulesBuilder, RulesError, Scoring};

use crate::notation::Notation;

/// What the player has said of the symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    /// Nothing.
    Open,
    /// How many there are.
    Counted(usize),
    /// Which they are.
    Given,
}

/// Rules of which the clues may settle some.
#[derive(Clone, Debug)]
pub struct OpenRules {
    /// The rules, with the usual values where they are open.
    pub usual: RulesBuilder,
    pub pegs: Option<usize>,
    pub scoring: Option<Scoring>,
    pub notation: Option<&'static Notation>,
    pub colors: Colors,
    /// A code, such as the secret, that the rules should allow too.
    pub code: Option<String>,
    /// Colours that the secret lacks, such as `0@1` for no 0 in hole 1.
    pub without: Vec<String>,
}

/// Nothing is settled.
impl Default for OpenRules {
    fn default() -> Self {
        let (usual, colors, without) = (Rules::builder(), Colors::Open, Vec::new());
        Self { usual, pegs: None, scoring: None, notation: None, colors, code: None, without }
    }
}

impl From<&Rules> for OpenRules {
    fn from(rules: &Rules) -> Self {
        let (pegs, scoring) = (Some(rules.pegs()), Some(rules.scoring()));
        Self { usual: rules.to_builder(), pegs, scoring, colors: Colors::Given, ..Self::default() }
    }
}

impl OpenRules {
    /// Rules that have the usual symbols, though perhaps not the right pegs or scoring.
    pub(crate) fn with_usual_symbols(&self) -> Result<Rules, RulesError> {
        let usual = self.usual.clone().scoring(Scoring::Classic);
        usual.clone().build().or_else(|error| match self.pegs {
            None => usual.pegs(1).build().or(Err(error)),
            Some(_) => Err(error),
        })
    }
}
