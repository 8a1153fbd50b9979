//! Arguments, and the steps that use them. An argument by cases holds steps of its own.

use keypeg_rules::{Clue, Color, KeyPeg, score};
use serde::{Deserialize, Serialize};

use super::claim::Claim;
use super::level::Level;
use super::way::Way;

/// A case that breaks within so many steps is short.
const SHORT_CASE: usize = 3;

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counting {
    /// Blacks, which tell of holes.
    Blacks,
    /// Blacks and whites together, which tell how often the code holds each colour.
    KeyPegs,
}

impl Counting {
    /// How many `clue` got, if that is known.
    pub fn of(self, clue: &Clue) -> Option<usize> {
        match self {
            Self::Blacks => clue.feedback().in_place().map(usize::from),
            Self::KeyPegs => clue.feedback().in_common().map(usize::from),
        }
    }

    /// In how many holes two guesses differ, or in how many pegs wherever they stand.
    pub(super) fn apart(self, one: &Clue, other: &Clue) -> usize {
        let alike = Clue::new(*one.guess(), score(one.guess(), other.guess()));
        one.guess().pegs() - self.of(&alike).unwrap_or(0)
    }
}

/// The rows of a sum, from 0, and how they are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    One(usize),
    /// The first less the second, which is much like it and got no more.
    Difference(usize, usize),
    /// Up to two rows that have nothing in common, held against the number of holes.
    Together([Option<usize>; 2]),
}

/// Exactly so many of some pegs of a row are in the code, or with blacks in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exactly {
    pub row: usize,
    pub counting: Counting,
    /// The holes of those pegs.
    pub holes: Vec<usize>,
    pub count: usize,
}

/// Why some claims hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// They were told: by Cheat, by an earlier hint, or with the clues.
    Given,
    /// Otherwise some key pegs would not add up.
    Sum {
        counting: Counting,
        rows: Rows,
        /// Whether there would be too many, and not too few.
        is_upper: bool,
    },
    /// This row got no white, so each of its pegs that earned anything is in place.
    InPlace(usize),
    /// This row got no white, so a colour that it has out of place is nowhere else.
    NowhereElse(usize),
    /// This row has a mark for each hole, and some of them are this.
    Marked(usize, Option<KeyPeg>),
    /// It only says what a row's key pegs come to, and draws no claim.
    Exactly(Exactly),
    OnlyColor(usize),
    /// This colour has few holes left.
    OnlyHoles(Color),
    /// Supposing this, these steps end in a contradiction.
    Case(Claim, Vec<Step>),
}

impl Argument {
    /// The rows that it looks at, in order.
    pub fn rows(&self) -> Vec<usize> {
        match *self {
            Self::Sum { rows: Rows::One(row), .. }
            | Self::Exactly(Exactly { row, .. })
            | Self::Marked(row, _)
            | Self::InPlace(row)
            | Self::NowhereElse(row) => vec![row],
            Self::Sum { rows: Rows::Difference(one, other), .. } => {
                vec![one.min(other), one.max(other)]
            }
            Self::Sum { rows: Rows::Together(rows), .. } => rows.into_iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    /// Its way of reasoning, unless it is only given.
    pub fn way(&self, clues: &[Clue]) -> Option<Way> {
        Some(match *self {
            Self::Given => return None,
            Self::Sum { rows: Rows::One(row), counting, .. } => match counting.of(&clues[row]) {
                Some(0) if counting == Counting::Blacks => Way::NoBlacks,
                Some(0) => Way::NoKeyPegs,
                _ => Way::TakingAway,
            },
            Self::Exactly(_) => Way::TakingAway,
            Self::Sum { rows: Rows::Difference(..), .. } => Way::TwoRows,
            Self::Sum { rows: Rows::Together(_), .. } => Way::AddingUp,
            Self::Marked(_, None) => Way::NoKeyPegs,
            Self::Marked(_, Some(KeyPeg::White)) => Way::NoBlacks,
            Self::Marked(..) | Self::InPlace(_) | Self::NowhereElse(_) => Way::NoWhites,
            Self::OnlyColor(_) | Self::OnlyHoles(_) => Way::OnlyPlace,
            Self::Case(..) => Way::Case,
        })
    }

    /// The level of puzzle at which it is first needed.
    pub fn level(&self, clues: &[Clue]) -> Level {
        match (self, self.way(clues)) {
            (_, None | Some(Way::NoKeyPegs)) => Level::RULING_OUT,
            (Self::OnlyColor(_) | Self::Marked(_, Some(KeyPeg::Black)), _) => Level::RULING_OUT,
            (_, Some(Way::NoBlacks)) => Level::NO_BLACKS,
            (Self::Sum { is_upper: true, .. }, Some(Way::TakingAway)) => Level::ACCOUNTED_FOR,
            (Self::Sum { counting: Counting::Blacks, .. }, Some(Way::TakingAway)) => {
                Level::RULING_OUT
            }
            (_, Some(Way::OnlyPlace | Way::TakingAway)) => Level::FINDING_A_PLACE,
            (_, Some(Way::NoWhites)) => Level::NO_WHITES,
            (_, Some(Way::AddingUp)) => Level::ADDING_UP,
            (_, Some(Way::TwoRows)) => Level::TWO_ROWS,
            (Self::Case(_, steps), _) if Step::all(steps).len() <= SHORT_CASE => Level::SHORT_CASE,
            (_, Some(Way::Case)) => Level::LONG_CASE,
        }
    }

    /// How hard it is to follow.
    pub(crate) fn weight(&self, clues: &[Clue]) -> usize {
        let extra = match *self {
            Self::Marked(_, Some(KeyPeg::Black)) => return 4,
            Self::Case(_, ref steps) => steps.iter().map(|step| step.argument.weight(clues)).sum(),
            Self::Sum { counting, rows: Rows::Difference(one, other), .. } => {
                6 * (counting.apart(&clues[one], &clues[other]) - 1)
            }
            Self::Sum { counting, rows: Rows::Together([Some(row), other]), .. } => {
                let got: usize = [Some(row), other]
                    .into_iter()
                    .flatten()
                    .filter_map(|row| counting.of(&clues[row]))
                    .sum();
                12 * clues[row].guess().pegs().saturating_sub(got)
            }
            _ => 0,
        };
        const BY_WAY: [usize; Way::ALL.len()] = [4, 6, 8, 10, 13, 17, 19, 20];
        self.way(clues).map_or(2, |way| BY_WAY[way as usize]) + extra
    }
}

/// A claim, and the claims from which an argument draws it.
pub(super) type Inference = (Claim, Vec<Claim>);

/// One argument, with just the conclusions that are needed of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub argument: Argument,
    /// The conclusions of earlier steps, and the suppositions, that it rests on.
    pub premises: Vec<Claim>,
    pub conclusions: Vec<Claim>,
    /// If its conclusion cannot be, the earlier ones that say so. The rules alone may, too.
    pub contradicts: Option<Vec<Claim>>,
}

impl Step {
    /// Each of `steps`, and each within their cases.
    pub fn all(steps: &[Self]) -> Vec<&Self> {
        let with_inner = |step| std::iter::once(step).chain(Self::all(Self::inner(step)));
        steps.iter().flat_map(with_inner).collect()
    }

    /// The steps of its case, if it tries one.
    pub fn inner(&self) -> &[Self] {
        if let Argument::Case(_, steps) = &self.argument { steps } else { &[] }
    }

    /// Its conclusions, and all else that its sentence tells. Of a row with no black that is every peg.
    pub fn told(&self, clues: &[Clue]) -> Vec<Claim> {
        match (&self.argument, self.argument.way(clues), &self.contradicts) {
            (&Argument::Sum { rows: Rows::One(row), .. }, Some(Way::NoBlacks), None) => {
                let pegs = clues[row].guess().colors().enumerate();
                pegs.map(|(hole, color)| Claim::NotAt(hole, color)).collect()
            }
            _ => self.conclusions.clone(),
        }
    }

    /// All that it takes from earlier steps.
    pub fn cited(&self) -> impl Iterator<Item = Claim> {
        self.premises.iter().chain(self.contradicts.iter().flatten()).copied()
    }

    /// It, after a step that gives its premises, if it has any.
    pub(crate) fn after_its_premises(self) -> Vec<Self> {
        let given = Self {
            argument: Argument::Given,
            premises: Vec::new(),
            conclusions: self.premises.clone(),
            contradicts: None,
        };
        (!self.premises.is_empty()).then_some(given).into_iter().chain([self]).collect()
    }

    /// The last `count` of `steps`, after those that they need.
    pub(crate) fn chain_of_last(steps: &[Self], count: usize) -> Vec<Self> {
        let mut chain: Vec<Self> = Vec::new();
        for step in steps.iter().rev() {
            let is_cited = |claim| chain.iter().flat_map(Self::cited).any(|cited| cited == claim);
            if chain.len() < count || step.conclusions.iter().copied().any(is_cited) {
                chain.insert(0, step.clone());
            }
        }
        chain
    }
}
