//! What is known of a secret besides its clues: colours that some of its holes do not have.

use keypeg_rules::{Code, Color, MAX_PEGS, Rules, printable};
use serde::{Deserialize, Serialize};

/// For each hole, from 0, the colours that are ruled out there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Without([u64; MAX_PEGS]);

impl Without {
    /// Reads items such as `0@1`, for no 0 in hole 1, and `_`, for no blank anywhere.
    pub fn read(items: &[String], rules: &Rules) -> Result<Self, String> {
        let mut without = Self::default();
        for item in items {
            let shown = printable(&item.chars().take(40).collect::<String>());
            let (symbol, holes) =
                match item.rsplit_once('@').filter(|(symbol, _)| !symbol.is_empty()) {
                    None => (item.as_str(), 0..rules.pegs()),
                    Some((symbol, hole)) => match hole.trim().parse() {
                        Ok(hole) if (1..=rules.pegs()).contains(&hole) => (symbol, hole - 1..hole),
                        _ => {
                            return Err(format!(
                                "'{shown}' names no hole. After the @, give one from 1 to {}.",
                                rules.pegs()
                            ));
                        }
                    },
                };
            match rules.find_color(symbol.trim()) {
                Some(color) => holes.for_each(|hole| without.set(hole, color, true)),
                // A game with no blanks has none anywhere already.
                None if symbol == "_" => {}
                None => {
                    return Err(format!(
                        "'{shown}' names no colour of this game. Give one, and perhaps a hole, as in 1@2."
                    ));
                }
            }
        }
        Ok(without)
    }

    /// The items from which [`read`](Self::read) gives it.
    pub fn items(&self, rules: &Rules) -> Vec<String> {
        let item = |(hole, color)| format!("{}@{}", rules.symbol(color), hole + 1);
        self.iter(rules).map(item).collect()
    }

    /// Each hole with each colour that is ruled out there.
    pub fn iter(&self, rules: &Rules) -> impl Iterator<Item = (usize, Color)> {
        let all =
            (0..rules.pegs()).flat_map(|hole| rules.palette().map(move |color| (hole, color)));
        all.filter(|&(hole, color)| self.has(hole, color))
    }

    /// Rules `color` out for `hole`, or takes that back.
    pub fn set(&mut self, hole: usize, color: Color, is_ruled_out: bool) {
        self.0[hole] &= !(1 << color.index());
        self.0[hole] |= u64::from(is_ruled_out) << color.index();
    }

    pub fn has(&self, hole: usize, color: Color) -> bool {
        self.0.get(hole).is_some_and(|colors| colors >> color.index() & 1 == 1)
    }

    pub fn has_everywhere(&self, rules: &Rules, color: Color) -> bool {
        (0..rules.pegs()).all(|hole| self.has(hole, color))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether none of the pegs of `code` is ruled out.
    pub fn allows(&self, code: &Code) -> bool {
        code.colors().enumerate().all(|(hole, color)| !self.has(hole, color))
    }
}
