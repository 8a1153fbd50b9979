//! The form's lines, and the rules that they come to. Those may be unplayable meanwhile.

use std::ops::RangeInclusive;

use keypeg_game::originals::amiga::AmigaManners;
use keypeg_rules::{
    MAX_COLORS, MAX_PEGS, MAX_ROWS, Preset, Repeats, Rows, Rules, Scoring, Symbols,
};
use serde::{Deserialize, Serialize};

use super::contents::{BoxContents, MadeOf};
use crate::report::pegs_json::{Swatch, palette};
use crate::rules_choice::{RulesChoice, Unplayable};
use crate::wording::{self, Face, key_pegs};

/// On the page the Amiga takes any three numbers, and goes back to its defaults if they don't suit.
const ANY_NUMBER: RangeInclusive<usize> = 0..=999;

const SOLVER_PRESETS: [Preset; 5] =
    [Preset::Classic, Preset::Super, Preset::Lock, Preset::Bulls, Preset::Jotto];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    /// The next game. The Amiga's form has only its three numbers.
    Play(Option<AmigaManners>),
    /// The board that the solver's rows come from.
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Field {
    Preset,
    Rows,
    Endless,
    Pegs,
    Colors,
    MadeOf,
    Pieces,
    Scoring,
    Repeats,
    Blanks,
    Hard,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormLine {
    pub field: Field,
    pub label: &'static str,
    pub control: Control,
}

/// What a line shows. [`RulesForm::set`] takes a number, an option's place, 0 or 1, or a piece's place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Control {
    Number {
        value: usize,
        min: usize,
        max: usize,
        is_unlimited: bool,
    },
    /// Each option has a name for programs, and a label.
    List {
        options: Vec<[&'static str; 2]>,
        chosen: usize,
    },
    Switch {
        is_on: bool,
    },
    Pieces {
        pieces: Vec<(Swatch, bool)>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RulesForm {
    purpose: Purpose,
    /// The rules that the form started from, which supply the symbols.
    base: Rules,
    /// Whether a preset has since taken their place.
    is_from_preset: bool,
    rows: usize,
    is_endless: bool,
    pegs: usize,
    colors: usize,
    contents: BoxContents,
    scoring: Scoring,
    repeats: Repeats,
    blanks: bool,
    hard: bool,
}

impl RulesForm {
    /// The form, filled in with `rules`.
    pub fn new(rules: &Rules, purpose: Purpose) -> Self {
        Self {
            purpose,
            base: rules.clone(),
            is_from_preset: false,
            rows: rules.rows().stated().unwrap_or(10),
            is_endless: rules.rows() == Rows::Unlimited,
            pegs: rules.pegs(),
            colors: rules.symbols().count(),
            contents: BoxContents::of(rules),
            scoring: rules.scoring(),
            repeats: rules.repeats(),
            blanks: rules.blank().is_some(),
            hard: rules.is_hard(),
        }
    }

    /// The form's lines, from the top.
    pub fn lines(&self, face: Face) -> Vec<FormLine> {
        use Field::*;
        let fields: &[Field] = match (self.purpose, face) {
            (Purpose::Solver, _) => &[Preset, Pegs, MadeOf, Repeats, Scoring, Pieces, Blanks],
            (Purpose::Play(Some(_)), Face::Page) => &[Pegs, Rows, Colors],
            (Purpose::Play(Some(_)), Face::Terminal) => &[Rows, Pegs, Colors],
            (_, Face::Page) => {
                &[Preset, Repeats, Scoring, Pegs, Colors, Rows, Endless, Blanks, Hard]
            }
            (_, Face::Terminal) => &[Preset, Rows, Pegs, Colors, Scoring, Repeats, Blanks, Hard],
        };
        let are_letters_settled = match self.purpose {
            Purpose::Solver => self.contents.made_of.pieces(&self.base).is_empty(),
            Purpose::Play(_) => self.base.words().is_some(),
        };
        let fields = fields
            .iter()
            .filter(|field| !(are_letters_settled && matches!(field, Colors | Pieces | Blanks)));
        let line = |&field| FormLine {
            field,
            label: self.label(field, face),
            control: self.control(field, face),
        };
        fields.map(line).collect()
    }

    /// A terminal has little room beside a value.
    fn label(&self, field: Field, face: Face) -> &'static str {
        let [short, long] = match field {
            Field::Preset => ["Preset", "Start from"],
            Field::Rows => ["Rows"; 2],
            Field::Endless => ["No limit on the rows"; 2],
            Field::Pegs if self.manners().is_some() => ["Columns"; 2],
            Field::Pegs if self.rules().is_ok_and(|rules| rules.words().is_some()) => {
                ["Letters"; 2]
            }
            Field::Pegs => ["Pegs"; 2],
            Field::Colors => ["Colours"; 2],
            Field::MadeOf => ["Made of"; 2],
            Field::Pieces => [self.contents.made_of.title(); 2],
            Field::Scoring => ["Scoring", "Key pegs"],
            Field::Repeats => ["Repeats"; 2],
            Field::Blanks if self.purpose == Purpose::Solver => ["A hole may be left empty"; 2],
            Field::Blanks => ["Blanks", "A hole may be left blank"],
            Field::Hard => ["Hard mode", "Hard mode: each guess must fit"],
        };
        if face == Face::Terminal { short } else { long }
    }

    fn control(&self, field: Field, face: Face) -> Control {
        let number = |value, usual, on_the_amiga| {
            let range: RangeInclusive<usize> = match (self.manners(), face) {
                (None, _) => usual,
                (Some(_), Face::Terminal) => on_the_amiga,
                (Some(_), Face::Page) => ANY_NUMBER,
            };
            let is_unlimited = field == Field::Rows && self.is_endless;
            Control::Number { value, min: *range.start(), max: *range.end(), is_unlimited }
        };
        let by_face = |short, long| if face == Face::Terminal { short } else { long };
        match field {
            Field::Preset => {
                let (starts, own) = (self.starting_points(), self.rules().ok());
                let is_own =
                    |rules: &Rules| own.as_ref().is_some_and(|own| self.is_alike(own, rules));
                let chosen = starts.iter().position(|(_, rules)| is_own(rules));
                let other = chosen.is_none().then_some(["", by_face("Custom", "Your own")]);
                let options = Vec::from_iter(starts.iter().map(|(option, _)| *option).chain(other));
                Control::List { chosen: chosen.unwrap_or(starts.len()), options }
            }
            Field::Rows => number(self.rows, 1..=MAX_ROWS, AmigaManners::ROWS),
            Field::Pegs => number(self.pegs, 1..=MAX_PEGS, AmigaManners::COLUMNS),
            Field::Colors => number(self.colors, 2..=MAX_COLORS, AmigaManners::COLORS),
            Field::MadeOf => {
                list(MadeOf::all(&self.base), self.contents.made_of, |kind| [kind.title(); 2])
            }
            Field::Pieces => {
                let names = self.contents.made_of.pieces(&self.base);
                let rules = Symbols::new(&names)
                    .ok()
                    .and_then(|symbols| Rules::builder().symbols(symbols).build().ok());
                let swatches = rules.iter().flat_map(palette);
                Control::Pieces {
                    pieces: swatches
                        .zip(names.iter().map(|name| self.contents.has(name)))
                        .collect(),
                }
            }
            Field::Scoring => list(Scoring::all(), self.scoring, |scoring| {
                [scoring.name(), by_face(scoring.name(), key_pegs::title(scoring))]
            }),
            Field::Repeats => list(Repeats::ALL, self.repeats, |repeats| {
                let label = match repeats {
                    Repeats::Yes => by_face("yes", "Allowed"),
                    Repeats::No => by_face("no", "Not allowed"),
                    Repeats::GuessesOnly => by_face("in guesses only", "In guesses only"),
                };
                [repeats.name(), label]
            }),
            Field::Endless => Control::Switch { is_on: self.is_endless },
            Field::Blanks => Control::Switch { is_on: self.blanks },
            Field::Hard => Control::Switch { is_on: self.hard },
        }
    }

    /// A number out of its range makes the rules unplayable. A place that is not there changes nothing.
    pub fn set(&mut self, field: Field, value: usize) {
        match field {
            Field::Preset => {
                if let Some((_, rules)) = self.starting_points().get(value) {
                    let is_solver = self.purpose == Purpose::Solver;
                    let purpose = if is_solver { Purpose::Solver } else { Purpose::Play(None) };
                    *self = Self { is_from_preset: true, ..Self::new(rules, purpose) };
                }
            }
            Field::Rows => (self.rows, self.is_endless) = (value, false),
            Field::Endless => self.is_endless = value > 0,
            Field::Pegs => self.pegs = value,
            Field::Colors => self.colors = value,
            Field::MadeOf => {
                self.contents.made_of =
                    *MadeOf::all(&self.base).get(value).unwrap_or(&self.contents.made_of)
            }
            Field::Pieces => {
                let pieces = self.contents.made_of.pieces(&self.base);
                pieces.into_iter().skip(value).take(1).for_each(|name| self.contents.toggle(name));
            }
            Field::Scoring => self.scoring = Scoring::all().nth(value).unwrap_or(self.scoring),
            Field::Repeats => self.repeats = *Repeats::ALL.get(value).unwrap_or(&self.repeats),
            Field::Blanks => self.blanks = value > 0,
            Field::Hard => self.hard = value > 0,
        }
    }

    /// Moves a line on by `steps` values, or back if negative, as a terminal's arrows do.
    pub fn step(&mut self, FormLine { field, control, .. }: &FormLine, steps: isize) {
        match *control {
            Control::Number { value, min, max, is_unlimited } => {
                let next = if is_unlimited { 0 } else { value }.saturating_add_signed(steps);
                self.set(*field, next.clamp(min, max));
                // Past either end, the rows are unlimited.
                self.is_endless |= *field == Field::Rows
                    && self.manners().is_none()
                    && !(min..=max).contains(&next);
            }
            Control::List { ref options, chosen } => {
                let real = options.iter().filter(|[name, _]| !name.is_empty()).count();
                let next = (chosen as isize + steps).rem_euclid(real as isize) as usize;
                self.set(*field, if chosen < real { next } else { 0 });
            }
            Control::Switch { is_on } => self.set(*field, usize::from(!is_on)),
            Control::Pieces { .. } => {}
        }
    }

    /// What the form holds, to lay over the rules that it started from.
    pub fn choice(&self) -> Result<RulesChoice, Unplayable> {
        let rest = match self.purpose {
            Purpose::Solver => self.contents.choice(&self.base)?,
            Purpose::Play(_) => RulesChoice {
                preset: self.base.preset().filter(|_| self.is_from_preset),
                colors: Some(self.colors),
                rows: Some(if self.is_endless {
                    Rows::Unlimited
                } else {
                    Rows::Limited(self.rows)
                }),
                hard: Some(self.hard),
                ..RulesChoice::default()
            },
        };
        let (scoring, repeats) = (Some(self.scoring), Some(self.repeats));
        Ok(RulesChoice {
            pegs: Some(self.pegs),
            blanks: Some(self.blanks),
            scoring,
            repeats,
            ..rest
        })
    }

    /// The rules as the form stands, or why they cannot be played.
    pub fn rules(&self) -> Result<Rules, Unplayable> {
        Ok(self.choice()?.rules(&self.base, self.manners())?.0)
    }

    /// What to say under a form whose rules can be played.
    pub fn remark(&self, rules: &Rules) -> String {
        match self.purpose {
            Purpose::Play(_) => wording::rules::summary(rules),
            Purpose::Solver if rules.words().is_some() => "Any word may be played.".to_owned(),
            Purpose::Solver => "Choose the ones that your game has.".to_owned(),
        }
    }

    /// The rules to start from, each with its name and its title. The solver's are games played elsewhere.
    fn starting_points(&self) -> Vec<([&'static str; 2], Rules)> {
        let of_preset = |preset: Preset| ([preset.name(), preset.title()], preset.rules());
        if self.purpose != Purpose::Solver {
            return Preset::all().map(of_preset).collect();
        }
        let tiles = Preset::Word.builder().pegs(5).scoring(Scoring::Places).build();
        let tiles = (["tiles", "Five-letter word game"], tiles.expect("English has such words"));
        let mut games = Vec::from(SOLVER_PRESETS.map(of_preset));
        games.insert(1, tiles);
        games
    }

    /// The solver has no use for the number of rows.
    fn is_alike(&self, one: &Rules, other: &Rules) -> bool {
        match self.purpose {
            Purpose::Play(_) => one == other,
            Purpose::Solver => wording::rules::assumed(one) == wording::rules::assumed(other),
        }
    }

    fn manners(&self) -> Option<AmigaManners> {
        if let Purpose::Play(manners) = self.purpose { manners } else { None }
    }
}

fn list<T: PartialEq>(
    all: impl IntoIterator<Item = T>,
    chosen: T,
    option: impl Fn(T) -> [&'static str; 2],
) -> Control {
    let all = Vec::from_iter(all);
    let chosen = all.iter().position(|other| *other == chosen).unwrap_or(0);
    Control::List { options: all.into_iter().map(option).collect(), chosen }
}
