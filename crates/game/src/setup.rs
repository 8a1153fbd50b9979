//! The Configure form: rules that may be unplayable while they are being changed.

use keypeg_rules::{MAX_COLORS, MAX_PEGS, MAX_ROWS, Preset, Repeats, Rows, Rules, RulesError};

use crate::wording;

/// A line of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the rule of that name")]
pub enum Field {
    Preset,
    Rows,
    Pegs,
    Colors,
    Repeats,
    Blanks,
    Hard,
}

impl Field {
    /// The field's name on the form.
    pub fn label(self) -> &'static str {
        match self {
            Self::Preset => "Preset",
            Self::Rows => "Rows",
            Self::Pegs => "Pegs",
            Self::Colors => "Colours",
            Self::Repeats => "Repeats",
            Self::Blanks => "Blanks",
            Self::Hard => "Hard mode",
        }
    }
}

/// The state of the form.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The rules that the form started from, which supply the symbols.
    base: Rules,
    rows: Rows,
    pegs: usize,
    colors: usize,
    repeats: Repeats,
    blanks: bool,
    hard: bool,
}

impl Setup {
    /// The form, filled in with `rules`.
    pub fn new(rules: &Rules) -> Self {
        Self {
            base: rules.clone(),
            rows: rules.rows(),
            pegs: rules.pegs(),
            colors: rules.symbols().count(),
            repeats: rules.repeats(),
            blanks: rules.blank().is_some(),
            hard: rules.is_hard(),
        }
    }

    /// The form's lines, from the top.
    pub fn fields(&self) -> &'static [Field] {
        use Field::*;
        &[Preset, Rows, Pegs, Colors, Repeats, Blanks, Hard]
    }

    /// What `field` shows.
    pub fn value(&self, field: Field) -> String {
        let switch = |on| if on { "on" } else { "off" };
        match field {
            Field::Preset => self.rules().map_or("Custom", |rules| wording::title(&rules)),
            Field::Rows if self.rows == Rows::Unlimited => "unlimited",
            Field::Rows | Field::Pegs | Field::Colors => {
                return self.number(field).unwrap_or(0).to_string();
            }
            Field::Repeats if self.repeats == Repeats::GuessesOnly => "in guesses only",
            Field::Repeats => self.repeats.name(),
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
        match field {
            Field::Preset => {
                let presets: Vec<Preset> = Preset::all().collect();
                let shown = self.rules().ok().and_then(|rules| rules.preset());
                let next = shown.map_or(Preset::Classic, |preset| cycled(&presets, preset, steps));
                *self = Self::new(&next.rules());
            }
            Field::Rows if number == 0 || number > MAX_ROWS => self.rows = Rows::Unlimited,
            Field::Rows => self.rows = Rows::Limited(number),
            Field::Pegs => self.pegs = number.clamp(1, MAX_PEGS),
            Field::Colors => self.colors = number.clamp(2, MAX_COLORS),
            Field::Repeats => self.repeats = cycled(&Repeats::ALL, self.repeats, steps),
            Field::Blanks => self.blanks = !self.blanks,
            Field::Hard => self.hard = !self.hard,
        }
    }

    /// The rules as the form stands, or why they cannot be played.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        // A list of one's own has one length; with another, the standard colours take over.
        let resizes =
            self.base.to_builder().pegs(1).blanks(false).colors(self.colors).build().is_ok();
        let builder = if resizes { self.base.to_builder() } else { Rules::builder() };
        let builder = builder.rows(self.rows).pegs(self.pegs).colors(self.colors);
        builder.repeats(self.repeats).blanks(self.blanks).hard(self.hard).build()
    }

    /// A line on how hard `rules` are.
    pub fn summary(rules: &Rules) -> String {
        format!("{} possible secrets.", wording::grouped(rules.secret_count()))
    }
}

fn cycled<T: Copy + PartialEq>(all: &[T], value: T, steps: isize) -> T {
    let at = all.iter().position(|&other| other == value).unwrap_or(0);
    all[(at + steps.rem_euclid(all.len() as isize) as usize) % all.len()]
}
