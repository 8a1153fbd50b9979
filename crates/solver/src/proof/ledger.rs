//! What a proof knows so far. Lower bounds only rise and strategies only improve, so findings can
//! be entered in any order, and any number of times.

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;

use super::setup::{FlatTree, Setup};
use super::task::{Aim, Finding, Outcome};
use crate::cost::{Cost, NEVER};
use crate::kernel::{Kernel, Number};
use crate::position::Position;

/// A position. It is one task's work until that proves too much, and then its guesses are listed.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Spot {
    pub secrets: Cost,
    pub lower: Cost,
    pub best: Option<FlatTree>,
    /// How many levels of play it has had.
    pub levels: u8,
    /// Each guess that may be best, the most promising first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Choice>,
    #[serde(default, skip_serializing_if = "Use::is_plain")]
    pub used: Use,
}

/// A guess. It is one task's work until that proves too much, and then its parts are set out.
/// A long proof has millions, whose lists are nearly all empty and so are kept thin.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Choice {
    pub guess: Number,
    pub lower: Cost,
    /// What it cost when played out at each level.
    #[serde(default, skip_serializing_if = "ThinVec::is_empty")]
    pub played: ThinVec<Cost>,
    #[serde(default, skip_serializing_if = "ThinVec::is_empty")]
    pub parts: ThinVec<Spot>,
    #[serde(default, skip_serializing_if = "Use::is_plain")]
    pub used: Use,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Use {
    /// Whether what lies below stays once a bound is met, since later rounds build on it.
    pub is_kept: bool,
    #[serde(skip)]
    is_out: [bool; 2],
}

impl Use {
    fn is_plain(&self) -> bool {
        !self.is_kept
    }

    /// Whether a task with this kind of aim has been handed out.
    pub fn is_out(&mut self, aim: Aim) -> &mut bool {
        &mut self.is_out[usize::from(aim.is_play())]
    }
}

impl Choice {
    pub fn new(guess: Number, lower: Cost) -> Self {
        Self { guess, lower, played: ThinVec::new(), parts: ThinVec::new(), used: Use::default() }
    }

    /// Sets out its parts in `position`.
    pub fn expand(&mut self, setup: &Setup, position: &Position) -> Option<()> {
        let partition = position.split(setup.legal(position, self.guess)?);
        let part = |part| {
            let secrets = partition.secrets(part).len();
            let mut spot = Spot::new(secrets, position.reach.next().lower_bound(secrets));
            spot.best = (spot.lower == 1).then(|| FlatTree { cost: 1, guesses: Vec::new() });
            spot
        };
        self.parts = (0..partition.len()).map(part).collect();
        Some(())
    }

    /// Its cost in a position of `secrets` secrets, if each part costs what `cost` says.
    pub fn total(&self, secrets: Cost, cost: impl Fn(&Spot) -> Cost) -> Cost {
        (secrets + self.parts.iter().map(cost).sum::<Cost>()).min(NEVER)
    }
}

impl Spot {
    pub fn new(secrets: usize, lower: Cost) -> Self {
        Self { secrets: secrets as Cost, lower, ..Self::default() }
    }

    pub fn upper(&self) -> Cost {
        self.best.as_ref().map_or(NEVER, |flat| flat.cost)
    }

    pub fn is_solved(&self) -> bool {
        self.lower >= self.upper()
    }

    pub fn offer(&mut self, flat: FlatTree) {
        if flat.cost < self.upper() {
            self.best = Some(flat);
        }
    }

    /// Runs `change` on the spot at the end of `path`, unless that is gone, and carries the result up.
    pub fn change(&mut self, path: &[(Number, u32)], change: impl FnOnce(&mut Self)) {
        match path.split_first() {
            None => change(self),
            Some((&(guess, part), rest)) => {
                let choice = self.choices.iter_mut().find(|choice| choice.guess == guess);
                if let Some(part) = choice.and_then(|choice| choice.parts.get_mut(part as usize)) {
                    part.change(rest, change);
                    if part.is_solved() {
                        part.choices = Vec::new();
                    }
                }
            }
        }
        self.gather();
    }

    /// Takes over the bounds and the strategies of its guesses' parts.
    pub fn gather(&mut self) {
        for index in 0..self.choices.len() {
            let choice = &mut self.choices[index];
            if choice.parts.is_empty() {
                continue;
            }
            choice.lower = choice.lower.max(choice.total(self.secrets, |part| part.lower));
            let (choice, upper) = (&self.choices[index], self.upper());
            let cost = choice.total(self.secrets, Self::upper);
            if cost < upper {
                let parts = choice.parts.iter().flat_map(|part| &part.best);
                let later = parts.flat_map(|flat| flat.guesses.iter().copied());
                self.best = Some(FlatTree {
                    cost,
                    guesses: [choice.guess].into_iter().chain(later).collect(),
                });
            }
        }
        let least = self.choices.iter().map(|choice| choice.lower).min();
        self.lower = self.lower.max(least.unwrap_or(0)).min(self.upper());
    }

    /// Enters what a task found here. Its `strategies` have been replayed.
    pub fn enter(
        &mut self,
        setup: &Setup,
        position: &Position,
        outcome: &Outcome,
        strategies: Vec<FlatTree>,
    ) {
        let (task, aim) = (&outcome.task, outcome.task.aim);
        strategies.into_iter().for_each(|flat| self.offer(flat));
        if task.guesses.is_empty() {
            *self.used.is_out(aim) = false;
            outcome.findings.iter().for_each(|finding| self.enter_whole(aim, finding));
        }
        let mut asked = Vec::from_iter(task.guesses.iter().copied().zip(0..));
        asked.sort_unstable();
        for choice in &mut self.choices {
            let Ok(place) = asked.binary_search_by_key(&choice.guess, |(guess, _)| *guess) else {
                continue;
            };
            *choice.used.is_out(aim) = false;
            match (outcome.findings.get::<usize>(asked[place].1), aim) {
                (Some(&Finding::Cost(cost)), Aim::Play { level })
                    if choice.played.len() == usize::from(level) =>
                {
                    choice.played.push(cost.min(NEVER));
                }
                (Some(&Finding::Lower(bound)), _) => {
                    choice.lower = choice.lower.max(bound.min(NEVER));
                }
                (Some(Finding::TooHard), _) => {
                    // The openings' parts are where all later work goes.
                    choice.used.is_kept |= aim.is_play() || task.path.is_empty();
                    if choice.parts.is_empty() {
                        choice.expand(setup, position);
                    }
                }
                _ => {}
            }
        }
    }

    fn enter_whole(&mut self, aim: Aim, finding: &Finding) {
        match (finding, aim) {
            (&Finding::Lower(bound), _) => self.lower = self.lower.max(bound.min(NEVER)),
            (Finding::Cost(_), Aim::Play { level }) => {
                self.levels = self.levels.max(level.saturating_add(1));
            }
            (Finding::Guesses(guesses), _) => {
                self.used.is_kept |= aim.is_play();
                if guesses.is_empty() {
                    self.lower = NEVER;
                } else if self.choices.is_empty() {
                    let choice = |&(guess, lower): &(_, Cost)| Choice::new(guess, lower.min(NEVER));
                    self.choices = guesses.iter().map(choice).collect();
                }
            }
            _ => {}
        }
    }

    /// Forgets which tasks have been handed out.
    pub fn recall_tasks(&mut self) {
        self.used.is_out = [false; 2];
        for choice in &mut self.choices {
            choice.used.is_out = [false; 2];
            choice.parts.iter_mut().for_each(Self::recall_tasks);
        }
    }

    /// Whether this can be what is known of `position`: its parts are real, and its strategies work.
    pub fn fits(&self, setup: &Setup, kernel: &mut Kernel, position: &Position) -> bool {
        let is_played = |kernel: &mut Kernel, flat: &FlatTree| match flat.guesses[..] {
            [] => (flat.cost, self.secrets) == (1, 1),
            _ => setup
                .replay(kernel, position, &flat.guesses)
                .is_some_and(|tree| tree.total() == flat.cost),
        };
        let parts_fit = |kernel: &mut Kernel, choice: &Choice| {
            setup.legal(position, choice.guess).is_some_and(|guess| {
                let partition = position.split(guess);
                partition.len() == choice.parts.len()
                    && choice.parts.iter().enumerate().all(|(index, part)| {
                        let next = partition.position(index, kernel);
                        part.fits(setup, kernel, &next)
                    })
            })
        };
        self.secrets == position.secrets.len() as Cost
            && self.lower <= self.upper()
            && self.best.as_ref().is_none_or(|flat| is_played(kernel, flat))
            && self.choices.iter().all(|choice| {
                choice.played.iter().chain([&choice.lower]).all(|&cost| cost <= NEVER)
                    && (choice.parts.is_empty() || parts_fit(kernel, choice))
            })
    }
}
