//! The Configure form: rules that may be unplayable while they are being changed.

use std::ops::RangeInclusive;

use keypeg_game::originals::amiga::AmigaManners;
use keypeg_rules::{MAX_COLORS, MAX_PEGS, MAX_ROWS, Preset, Repeats, Rows, Rules, Scoring};

use crate::rules_choice::{RulesChoice, Unplayable};
use crate::wording;

/// A line of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Preset,
    Rows,
    Pegs,
    Colors,
    Scoring,
    Repeats,
    Blanks,
    Hard,
}

/// The state of the form.
#[derive(Clone, Debug)]
pub struct RulesForm {
    /// The rules that the form started from, which supply the symbols.
    base: Rules,
    /// The preset that has since taken their place.
    preset: Option<Preset>,
    amiga: Option<AmigaManners>,
    rows: Rows,
    pegs: usize,
    colors: usize,
    scoring: Scoring,
    repeats: Repeats,
    blanks: bool,
    hard: bool,
}

impl RulesForm {
    /// The form, filled in with `rules`. The Amiga's has only its three numbers.
    pub fn new(rules: &Rules, amiga: Option<AmigaManners>) -> Self {
        Self {
            amiga,
            base: rules.clone(),
            preset: None,
            rows: rules.rows(),
            pegs: rules.pegs(),
            colors: rules.symbols().count(),
            scoring: rules.scoring(),
            repeats: rules.repeats(),
            blanks: rules.blank().is_some(),
            hard: rules.is_hard(),
        }
    }

    /// The form's lines, from the top.
    pub fn fields(&self) -> &'static [Field] {
        use Field::*;
        match self.amiga {
            Some(_) => &[Rows, Pegs, Colors],
            None if self.base.words().is_some() => &[Preset, Rows, Pegs, Scoring, Repeats, Hard],
            None => &[Preset, Rows, Pegs, Colors, Scoring, Repeats, Blanks, Hard],
        }
    }

    /// The name of `field` on the form.
    pub fn label(&self, field: Field) -> &'static str {
        match field {
            Field::Preset => "Preset",
            Field::Rows => "Rows",
            Field::Pegs if self.amiga.is_some() => "Columns",
            Field::Pegs if self.base.words().is_some() => "Letters",
            Field::Pegs => "Pegs",
            Field::Scoring => "Scoring",
            Field::Colors => "Colours",
            Field::Repeats => "Repeats",
            Field::Blanks => "Blanks",
            Field::Hard => "Hard mode",
        }
    }

    /// What `field` shows.
    pub fn value(&self, field: Field) -> String {
        let switch = |on| if on { "on" } else { "off" };
        match field {
            Field::Preset => self.rules().map_or("Custom", |rules| wording::rules::title(&rules)),
            Field::Rows if self.rows == Rows::Unlimited => "unlimited",
            Field::Rows | Field::Pegs | Field::Colors => {
                return self.number(field).unwrap_or(0).to_string();
            }
            Field::Repeats if self.repeats == Repeats::GuessesOnly => "in guesses only",
            Field::Repeats => self.repeats.name(),
            Field::Scoring => self.scoring.name(),
            Field::Blanks => switch(self.blanks),
            Field::Hard => switch(self.hard),
        }
        .to_owned()
    }

    /// The number in `field`, if it is one that can be typed. Unlimited rows count as 0.
    pub fn number(&self, field: Field) -> Option<usize> {
        match field {
            Field::Rows => Some(self.rows.stated().unwrap_or(0)),
            Field::Pegs => Some(self.pegs),
            Field::Colors => Some(self.colors),
            _ => None,
        }
    }

    /// Sets a field that holds a number. One out of range makes the rules unplayable.
    pub fn set_number(&mut self, field: Field, number: usize) {
        match field {
            Field::Rows => self.rows = Rows::Limited(number),
            Field::Pegs => self.pegs = number,
            Field::Colors => self.colors = number,
            _ => {}
        }
    }

    /// Moves `field` on by `steps` values, or back if negative.
    pub fn step(&mut self, field: Field, steps: isize) {
        let number = self.number(field).unwrap_or(0).saturating_add_signed(steps);
        let within = |range: RangeInclusive<usize>| number.clamp(*range.start(), *range.end());
        match field {
            Field::Rows if self.amiga.is_some() => {
                self.rows = Rows::Limited(within(AmigaManners::ROWS))
            }
            Field::Pegs if self.amiga.is_some() => self.pegs = within(AmigaManners::COLUMNS),
            Field::Colors if self.amiga.is_some() => self.colors = within(AmigaManners::COLORS),
            Field::Preset => {
                let presets: Vec<Preset> = Preset::all().collect();
                let shown = self.rules().ok().and_then(|rules| rules.preset());
                let next = shown.map_or(Preset::Classic, |preset| cycled(&presets, preset, steps));
                *self = Self { preset: Some(next), ..Self::new(&next.rules(), None) };
            }
            Field::Rows if number == 0 || number > MAX_ROWS => self.rows = Rows::Unlimited,
            Field::Rows => self.rows = Rows::Limited(number),
            Field::Pegs => self.pegs = within(1..=MAX_PEGS),
            Field::Colors => self.colors = within(2..=MAX_COLORS),
            Field::Repeats => self.repeats = cycled(&Repeats::ALL, self.repeats, steps),
            Field::Scoring => {
                self.scoring = cycled(&Vec::from_iter(Scoring::all()), self.scoring, steps)
            }
            Field::Blanks => self.blanks = !self.blanks,
            Field::Hard => self.hard = !self.hard,
        }
    }

    /// What the form holds.
    pub fn choice(&self) -> RulesChoice {
        RulesChoice {
            preset: self.preset,
            pegs: Some(self.pegs),
            colors: Some(self.colors),
            symbols: None,
            rows: Some(self.rows),
            repeats: Some(self.repeats),
            blanks: Some(self.blanks),
            hard: Some(self.hard),
            scoring: Some(self.scoring),
            words: None,
        }
    }

    /// The rules as the form stands, or why they cannot be played.
    pub fn rules(&self) -> Result<Rules, Unplayable> {
        Ok(self.choice().rules(&self.base, self.amiga)?.0)
    }
}

fn cycled<T: Copy + PartialEq>(all: &[T], value: T, steps: isize) -> T {
    let at = all.iter().position(|&other| other == value).unwrap_or(0);
    all[(at + steps.rem_euclid(all.len() as isize) as usize) % all.len()]
}
