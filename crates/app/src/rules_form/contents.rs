//! What is in a real box, which the solver's form asks: which colours or digits, or words.

use keypeg_rules::{Preset, Rules, RulesError, Symbols};
use serde::{Deserialize, Serialize};

use crate::paint::plain_name;
use crate::rules_choice::RulesChoice;

const COLORS: &str = "red green blue yellow orange purple white black pink brown grey cyan";
const DIGITS: &str = "0 1 2 3 4 5 6 7 8 9";
const USUAL_COLORS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MadeOf {
    Colors,
    Digits,
    /// Symbols that the board has now, and that are neither.
    OwnSymbols,
    English,
    OwnWords,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoxContents {
    pub made_of: MadeOf,
    /// The names of the pieces that are chosen, of every kind.
    chosen: Vec<String>,
}

fn names_in(rules: &Rules) -> Vec<String> {
    rules.palette().take(rules.symbols().count()).map(|color| plain_name(rules, color)).collect()
}

impl MadeOf {
    fn of(rules: &Rules) -> Self {
        let holds_all =
            |kind: &Self| names_in(rules).iter().all(|name| kind.pieces(rules).contains(name));
        match rules.words() {
            Some(words) if words.is_english() => Self::English,
            Some(_) => Self::OwnWords,
            None => {
                [Self::Colors, Self::Digits].into_iter().find(holds_all).unwrap_or(Self::OwnSymbols)
            }
        }
    }

    /// The kinds to choose from, for a board that has `rules` now.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut all = vec![Self::Colors, Self::Digits, Self::English];
        all.extend(Some(Self::of(rules)).filter(|own| !all.contains(own)));
        all
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Colors => "Colours",
            Self::Digits => "Digits",
            Self::OwnSymbols => "As now",
            Self::English => "English words",
            Self::OwnWords => "The pasted words",
        }
    }

    /// The names of the pieces to choose from. Words have none.
    pub fn pieces(self, rules: &Rules) -> Vec<String> {
        match self {
            Self::Colors => COLORS.split(' ').map(str::to_owned).collect(),
            Self::Digits => DIGITS.split(' ').map(str::to_owned).collect(),
            Self::OwnSymbols => names_in(rules),
            Self::English | Self::OwnWords => Vec::new(),
        }
    }
}

impl BoxContents {
    /// Those of `rules`. The other kinds start with their usual pieces.
    pub fn of(rules: &Rules) -> Self {
        let made_of = MadeOf::of(rules);
        let mut chosen = MadeOf::Colors.pieces(rules)[..USUAL_COLORS].to_vec();
        chosen.extend(MadeOf::Digits.pieces(rules));
        chosen.retain(|name| !made_of.pieces(rules).contains(name));
        chosen.extend(names_in(rules));
        Self { made_of, chosen }
    }

    pub fn has(&self, name: &String) -> bool {
        self.chosen.contains(name)
    }

    pub fn toggle(&mut self, name: String) {
        match self.chosen.iter().position(|other| *other == name) {
            Some(place) => _ = self.chosen.remove(place),
            None => self.chosen.push(name),
        }
    }

    /// The choice that gives these pieces when it is laid over `rules`.
    pub fn choice(&self, rules: &Rules) -> Result<RulesChoice, RulesError> {
        let (mut names, before) = (self.made_of.pieces(rules), names_in(rules));
        names.retain(|name| self.has(name));
        let is_as_before =
            names.len() == before.len() && names.iter().all(|name| before.contains(name));
        let (preset, symbols) = match self.made_of {
            MadeOf::English if MadeOf::of(rules) != MadeOf::English => (Some(Preset::Word), None),
            MadeOf::English | MadeOf::OwnWords => (None, None),
            _ if is_as_before => (None, None),
            _ => (Some(Preset::Classic), Some(Symbols::new(names)?)),
        };
        Ok(RulesChoice { preset, symbols, ..RulesChoice::default() })
    }
}
