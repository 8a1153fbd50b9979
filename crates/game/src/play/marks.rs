//! Pencil marks: the colours that a player has crossed out, or ticked.

use std::collections::BTreeMap;

use keypeg_clues::Without;
use keypeg_rules::{Color, MAX_PEGS, Rules};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::reasoning::Claim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Cross,
    Tick,
}

/// Each colour has a mark of its own for each hole, from 0, and one for the whole code. None changes
/// another, so that a mark which is taken back leaves all as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    not_here: Without,
    here: [Option<Color>; MAX_PEGS],
    not_in_code: u64,
    in_code: u64,
}

/// Marks by their symbols, as they are stored. `docs/formats.md` gives the fields.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MarksJson {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    marked_out: BTreeMap<String, Vec<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marked_here: Vec<Option<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marked_in_code: Vec<String>,
}

fn bit(color: Color) -> u64 {
    1 << color.index()
}

impl Marks {
    /// Marks that cross these colours out, and tick none.
    pub fn crossing_out(not_here: Without) -> Self {
        Self { not_here, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The mark that `color` shows for `hole`, or with no hole for the whole code. A cross for the
    /// code shows in each hole, and crosses in all holes show for the code.
    pub fn at(&self, rules: &Rules, hole: Option<usize>, color: Color) -> Option<Mark> {
        let (is_ticked, is_crossed) = match hole {
            Some(hole) => (self.here[hole] == Some(color), self.not_here.has(hole, color)),
            None => (self.in_code & bit(color) != 0, self.not_here.has_everywhere(rules, color)),
        };
        let is_crossed = is_crossed || self.not_in_code & bit(color) != 0;
        is_ticked.then_some(Mark::Tick).or(is_crossed.then_some(Mark::Cross))
    }

    /// The colours that show `mark` for `hole`, or for the whole code.
    pub fn colors(&self, rules: &Rules, hole: Option<usize>, mark: Mark) -> Vec<Color> {
        rules.palette().filter(|&color| self.at(rules, hole, color) == Some(mark)).collect()
    }

    /// The crosses that show in each hole.
    pub fn crossed(&self, rules: &Rules) -> Without {
        let mut crossed = Without::default();
        for hole in 0..rules.pegs() {
            for color in self.colors(rules, Some(hole), Mark::Cross) {
                crossed.set(hole, color, true);
            }
        }
        crossed
    }

    /// What the marks say of the secret.
    pub fn claims(&self, rules: &Rules) -> Vec<Claim> {
        let mut claims = Vec::new();
        for color in rules.palette() {
            let for_code = self.at(rules, None, color);
            claims.extend(for_code.map(|mark| match mark {
                Mark::Cross => Claim::AtMost(color, 0),
                Mark::Tick => Claim::AtLeast(color, 1),
            }));
            claims.extend((0..rules.pegs()).filter_map(|hole| {
                match self.at(rules, Some(hole), color)? {
                    Mark::Cross if for_code == Some(Mark::Cross) => None,
                    Mark::Cross => Some(Claim::NotAt(hole, color)),
                    Mark::Tick => Some(Claim::At(hole, color)),
                }
            }));
        }
        claims
    }

    /// Marks `claim`, if a mark can say it.
    pub(crate) fn note(&mut self, claim: Claim) {
        match claim {
            Claim::AtMost(color, 0) => self.set(None, color, Some(Mark::Cross)),
            Claim::AtMost(..) => {}
            Claim::AtLeast(color, _) => self.set(None, color, Some(Mark::Tick)),
            Claim::At(hole, color) => self.set(Some(hole), color, Some(Mark::Tick)),
            Claim::NotAt(hole, color) => self.set(Some(hole), color, Some(Mark::Cross)),
        }
    }

    /// Gives `color` this mark, for one hole or for the whole code, or takes it off if it shows.
    pub(crate) fn toggle(
        &mut self,
        rules: &Rules,
        mark: Mark,
        hole: Option<usize>,
        color: Color,
    ) -> Result<(), Refusal> {
        if color.index() >= rules.palette().len() || hole.is_some_and(|hole| hole >= rules.pegs()) {
            return Err(Refusal::NotOnBoard);
        }
        let is_on = self.at(rules, hole, color) != Some(mark);
        self.set(hole, color, is_on.then_some(mark));
        // A cross that still shows comes from the code or from the holes, and is taken off there.
        if !is_on && self.at(rules, hole, color) == Some(mark) {
            let crossed = self.crossed(rules);
            self.not_in_code &= !bit(color);
            for other in 0..rules.pegs() {
                let stays = hole.is_some_and(|hole| hole != other) && crossed.has(other, color);
                self.not_here.set(other, color, stays);
            }
        }
        Ok(())
    }

    /// A hole holds one colour, so its tick moves.
    fn set(&mut self, hole: Option<usize>, color: Color, mark: Option<Mark>) {
        let [is_cross, is_tick] = [Mark::Cross, Mark::Tick].map(|kind| mark == Some(kind));
        let Some(hole) = hole else {
            let with =
                |colors: u64, is_in| colors & !bit(color) | u64::from(is_in) << color.index();
            self.not_in_code = with(self.not_in_code, is_cross);
            self.in_code = with(self.in_code, is_tick);
            return;
        };
        self.not_here.set(hole, color, is_cross);
        self.here[hole] = is_tick.then_some(color).or(self.here[hole].filter(|&own| own != color));
    }

    /// The symbols that show `mark` for `hole`, or for the whole code.
    pub fn symbols(&self, rules: &Rules, hole: Option<usize>, mark: Mark) -> Vec<String> {
        let colors = self.colors(rules, hole, mark).into_iter();
        colors.map(|color| rules.symbol(color).to_owned()).collect()
    }

    pub(crate) fn to_json(self, rules: &Rules) -> MarksJson {
        let by_hole =
            |mark| (0..rules.pegs()).map(move |hole| self.symbols(rules, Some(hole), mark));
        let out = rules.palette().filter(|&color| self.not_in_code & bit(color) != 0);
        let with_own_crosses = |color| {
            let holes = (1..=rules.pegs()).filter(|hole| self.not_here.has(hole - 1, color));
            (rules.symbol(color).to_owned(), holes.collect())
        };
        let mut json = MarksJson {
            marks: by_hole(Mark::Cross).collect(),
            marked_out: out.map(with_own_crosses).collect(),
            marked_here: by_hole(Mark::Tick).map(|mut ticked| ticked.pop()).collect(),
            marked_in_code: self.symbols(rules, None, Mark::Tick),
        };
        if json.marks.iter().all(Vec::is_empty) {
            json.marks.clear();
        }
        if json.marked_here.iter().all(Option::is_none) {
            json.marked_here.clear();
        }
        json
    }

    pub(crate) fn from_json(rules: &Rules, json: &MarksJson) -> Result<Self, Refusal> {
        let color = |symbol: &String| rules.find_color(symbol).ok_or(Refusal::NotOnBoard);
        if json.marks.len().max(json.marked_here.len()) > rules.pegs() {
            return Err(Refusal::NotOnBoard);
        }
        let mut marks = Self::default();
        for (hole, symbols) in json.marks.iter().enumerate() {
            for symbol in symbols {
                marks.note(Claim::NotAt(hole, color(symbol)?));
            }
        }
        for (symbol, holes) in &json.marked_out {
            marks.note(Claim::AtMost(color(symbol)?, 0));
            for hole in 0..rules.pegs() {
                marks.not_here.set(hole, color(symbol)?, holes.contains(&(hole + 1)));
            }
        }
        for (hole, symbol) in json.marked_here.iter().enumerate() {
            if let Some(symbol) = symbol {
                marks.note(Claim::At(hole, color(symbol)?));
            }
        }
        for symbol in &json.marked_in_code {
            marks.note(Claim::AtLeast(color(symbol)?, 1));
        }
        Ok(marks)
    }
}
