//! Pencil marks: the colours that a player has crossed out, or ticked.

use keypeg_clues::Without;
use keypeg_rules::{Color, MAX_PEGS, Rules};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::reasoning::Claim;

/// The colours crossed out for each hole, and those ticked for a hole or for the code. Holes count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub crossed: Without,
    here: [Option<Color>; MAX_PEGS],
    in_code: u64,
}

impl Marks {
    /// Marks that cross these colours out, and tick none.
    pub fn crossing_out(crossed: Without) -> Self {
        Self { crossed, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether `color` is crossed out for `hole`, or with no hole for all.
    pub fn is_crossed(&self, rules: &Rules, hole: Option<usize>, color: Color) -> bool {
        match hole {
            Some(hole) => self.crossed.has(hole, color),
            None => self.crossed.has_everywhere(rules, color),
        }
    }

    /// Whether `color` is ticked for `hole`, or with no hole as being in the code.
    pub fn is_ticked(&self, hole: Option<usize>, color: Color) -> bool {
        match hole {
            Some(hole) => self.here.get(hole) == Some(&Some(color)),
            None => self.in_code >> color.index() & 1 == 1,
        }
    }

    /// What the marks say of the secret.
    pub fn claims(&self, rules: &Rules) -> Vec<Claim> {
        let mut claims = Vec::new();
        for color in rules.palette() {
            let is_out = self.crossed.has_everywhere(rules, color);
            claims.extend(is_out.then_some(Claim::AtMost(color, 0)));
            claims.extend(self.is_ticked(None, color).then_some(Claim::AtLeast(color, 1)));
            for hole in 0..rules.pegs() {
                claims.extend(
                    (!is_out && self.crossed.has(hole, color)).then_some(Claim::NotAt(hole, color)),
                );
                claims.extend(self.is_ticked(Some(hole), color).then_some(Claim::At(hole, color)));
            }
        }
        claims
    }

    /// Marks `claim` in place of any mark that says otherwise. No mark can say that a colour repeats.
    pub(crate) fn note(&mut self, rules: &Rules, claim: Claim) {
        let (color, bit) = (claim.color(), 1 << claim.color().index());
        match claim {
            Claim::AtMost(_, 0) => {
                (0..rules.pegs()).for_each(|hole| self.note(rules, Claim::NotAt(hole, color)))
            }
            Claim::AtMost(..) => {}
            Claim::AtLeast(..) => {
                if self.crossed.has_everywhere(rules, color) {
                    (0..rules.pegs()).for_each(|hole| self.crossed.set(hole, color, false));
                }
                self.in_code |= bit;
            }
            Claim::At(hole, _) => {
                self.here[hole] = Some(color);
                self.crossed.set(hole, color, false);
            }
            Claim::NotAt(hole, _) => {
                self.crossed.set(hole, color, true);
                self.here[hole].take_if(|here| *here == color);
                if self.crossed.has_everywhere(rules, color) {
                    self.in_code &= !bit;
                }
            }
        }
    }

    /// Ticks or crosses out `color`, for one hole or for the whole code, or takes that back.
    pub(crate) fn toggle(
        &mut self,
        rules: &Rules,
        hole: Option<usize>,
        color: Color,
        is_tick: bool,
    ) -> Result<(), Refusal> {
        if color.index() >= rules.palette().len() || hole.is_some_and(|hole| hole >= rules.pegs()) {
            return Err(Refusal::NotOnBoard);
        }
        let (holes, bit) =
            (hole.map_or(0..rules.pegs(), |hole| hole..hole + 1), 1 << color.index());
        let claim = hole.map_or(Claim::AtLeast(color, 1), |hole| Claim::At(hole, color));
        match (is_tick, hole) {
            (false, _) if self.is_crossed(rules, hole, color) => {
                holes.for_each(|hole| self.crossed.set(hole, color, false))
            }
            (false, _) => self.note(rules, claim.opposite()),
            (true, _) if !self.is_ticked(hole, color) => self.note(rules, claim),
            (true, Some(hole)) => self.here[hole] = None,
            (true, None) => self.in_code &= !bit,
        }
        Ok(())
    }

    /// The symbol ticked for each hole, and those ticked as being in the code.
    pub fn ticked_symbols(&self, rules: &Rules) -> (Vec<Option<String>>, Vec<String>) {
        let symbol = |color| rules.symbol(color).to_owned();
        let here = self.here[..rules.pegs()].iter().map(|color| color.map(symbol));
        (
            here.collect(),
            rules.palette().filter(|&color| self.is_ticked(None, color)).map(symbol).collect(),
        )
    }

    /// The symbols crossed out for each hole.
    pub fn symbols(&self, rules: &Rules) -> Vec<Vec<String>> {
        let of_hole = |hole| {
            let crossed = rules.palette().filter(move |&color| self.crossed.has(hole, color));
            crossed.map(|color| rules.symbol(color).to_owned()).collect()
        };
        (0..rules.pegs()).map(of_hole).collect()
    }

    pub(crate) fn from_symbols(
        rules: &Rules,
        crossed: &[Vec<String>],
        here: &[Option<String>],
        in_code: &[String],
    ) -> Result<Self, Refusal> {
        let color = |hole: usize, symbol: &String| {
            rules.find_color(symbol).filter(|_| hole < rules.pegs()).ok_or(Refusal::NotOnBoard)
        };
        let mut marks = Self::default();
        for (hole, symbols) in crossed.iter().enumerate() {
            symbols.iter().try_for_each(|symbol| {
                color(hole, symbol).map(|color| marks.crossed.set(hole, color, true))
            })?;
        }
        for (hole, symbol) in
            here.iter().enumerate().filter_map(|(hole, symbol)| Some((hole, symbol.as_ref()?)))
        {
            marks.note(rules, Claim::At(hole, color(hole, symbol)?));
        }
        for symbol in in_code {
            marks.note(rules, Claim::AtLeast(color(0, symbol)?, 1));
        }
        Ok(marks)
    }
}
