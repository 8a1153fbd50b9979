//! Finding the next work in the ledger: towards a lower bound, or towards a better strategy.

use super::ledger::{Choice, Spot};
use super::setup::Path;
use super::task::{Aim, width_at};
use crate::cost::{Cost, NEVER};
use crate::kernel::Number;

const GUESSES_PER_TASK: usize = 256;
/// A part is played at this level before it is bounded, since its goal is set from its strategy.
const LEVEL_BEFORE_BOUNDS: u8 = 1;

pub(super) struct Work {
    pub path: Path,
    pub guesses: Vec<Number>,
    pub aim: Aim,
    pub upper: Cost,
}

/// Why a search for work ended early.
pub(super) enum Next {
    Work(Work),
    /// What is left has been handed out.
    Wait,
}

/// `Ok` if the aim has been met.
type Search = Result<(), Next>;

/// The first work that any of `searches` finds. It waits only if none finds any.
fn first_of(searches: impl Iterator<Item = Search>) -> Search {
    let mut result = Ok(());
    for search in searches {
        match search {
            Err(Next::Work(_)) => return search,
            Err(Next::Wait) => result = search,
            Ok(()) => {}
        }
    }
    result
}

/// Searches in a part, and puts the step to it before the path of what is found.
fn within(guess: Number, part: usize, search: Search) -> Search {
    search.map_err(|mut next| {
        if let Next::Work(work) = &mut next {
            work.path.insert(0, (guess, part as u32));
        }
        next
    })
}

/// Hands out those of `choices` that are not out yet, as far as one task goes.
fn hand_out<'a>(choices: impl Iterator<Item = &'a mut Choice>, aim: Aim, upper: Cost) -> Search {
    let mut choices = choices.peekable();
    if choices.peek().is_none() {
        return Ok(());
    }
    let free = choices.filter_map(|choice| {
        (!std::mem::replace(choice.used.is_out(aim), true)).then_some(choice.guess)
    });
    let guesses: Vec<Number> = free.take(GUESSES_PER_TASK).collect();
    Err(if guesses.is_empty() {
        Next::Wait
    } else {
        Next::Work(Work { path: Vec::new(), guesses, aim, upper })
    })
}

impl Spot {
    fn hand_out_whole(&mut self, aim: Aim) -> Search {
        let work = Work { path: Vec::new(), guesses: Vec::new(), aim, upper: self.upper() };
        Err(if std::mem::replace(self.used.is_out(aim), true) {
            Next::Wait
        } else {
            Next::Work(work)
        })
    }

    /// As [`bound`](Self::bound) for the root. Its bound is the least of any opening, so each is begun.
    pub fn bound_evenly(&mut self, goal: Cost) -> Search {
        let fresh = self.hand_out_fresh(goal.min(self.upper()));
        if let Err(Next::Work(_)) = fresh { fresh } else { self.bound(goal) }
    }

    /// Work towards a lower bound of `goal`, or else the true cost.
    fn bound(&mut self, goal: Cost) -> Search {
        let (secrets, goal) = (self.secrets, goal.min(self.upper()));
        if self.lower >= goal {
            if !self.used.is_kept {
                self.choices = Vec::new();
            }
            return Ok(());
        } else if self.choices.is_empty() {
            return self.hand_out_whole(Aim::Bound { goal });
        }
        // Guesses that are under way are finished first, so that few are set out at once.
        let mut begun = Vec::new();
        for choice in self.choices.iter_mut().filter(|choice| !choice.parts.is_empty()) {
            if choice.lower < goal {
                begun.push(choice);
            } else if !choice.used.is_kept {
                choice.parts = Default::default();
            }
        }
        begun.sort_by_key(|choice| choice.lower);
        let begun = first_of(begun.into_iter().map(|choice| choice.bound(secrets, goal)));
        if let Err(Next::Work(_)) = begun { begun } else { self.hand_out_fresh(goal).and(begun) }
    }

    /// Hands out guesses that are under `goal` and have not been split.
    fn hand_out_fresh(&mut self, goal: Cost) -> Search {
        let upper = self.upper();
        let fresh = self.choices.iter_mut().filter(|choice| choice.parts.is_empty());
        hand_out(fresh.filter(|choice| choice.lower < goal), Aim::Bound { goal }, upper)
    }

    /// Work towards the strategy of play at `level`. Listed guesses play a knock-out: many at the
    /// lowest level, and the best third of them at each next one.
    pub fn play(&mut self, level: u8) -> Search {
        let (secrets, upper) = (self.secrets, self.upper());
        if self.levels > level || self.is_solved() {
            return Ok(());
        } else if self.choices.is_empty() {
            return self.hand_out_whole(Aim::Play { level });
        }
        let mut field = Vec::from_iter(
            self.choices.iter_mut().filter(|choice| choice.lower < upper).take(width_at(level)),
        );
        for round in 0..=level {
            let is_due = |choice: &&mut &mut Choice| choice.played.len() <= usize::from(round);
            let begun = field.iter_mut().filter(is_due).filter(|choice| !choice.parts.is_empty());
            let begun = first_of(begun.map(|choice| choice.play(secrets, round)));
            if let Err(Next::Work(_)) = begun {
                return begun;
            }
            let rest = field.iter_mut().filter(is_due).filter(|choice| choice.parts.is_empty());
            hand_out(rest.map(|choice| &mut **choice), Aim::Play { level: round }, upper)
                .and(begun)?;

            let cost = |choice: &Choice| choice.played[usize::from(round)];
            field.sort_by_key(|choice| cost(choice));
            field.truncate(width_at(level - round).div_ceil(3));
            // Played-out costs vary by about the square root of the secrets, so guesses that are
            // further behind than that are dropped.
            let cutoff = field.first().map_or(0, |leader| cost(leader)) + secrets.isqrt();
            field.retain(|choice| cost(choice) <= cutoff);
        }
        self.levels = level + 1;
        Ok(())
    }
}

impl Choice {
    fn play_parts(&mut self, level: u8) -> Search {
        let (guess, parts) = (self.guess, self.parts.iter_mut().enumerate());
        first_of(parts.map(|(index, part)| within(guess, index, part.play(level))))
    }

    fn play(&mut self, secrets: Cost, level: u8) -> Search {
        self.play_parts(level)?;
        self.played.push(self.total(secrets, Spot::upper));
        Ok(())
    }

    fn bound(&mut self, secrets: Cost, goal: Cost) -> Search {
        self.play_parts(LEVEL_BEFORE_BOUNDS)?;
        // Small parts are far cheaper, and what they turn out to cost sets the goals of the rest.
        let goals = self.goals(secrets, goal).into_iter().rev();
        first_of(goals.map(|(part, goal)| within(self.guess, part, self.parts[part].bound(goal))))
    }

    /// A goal for each part, largest first, such that together they meet `goal`. The last steps to a
    /// true cost take by far the most work, so the largest parts get most of the slack.
    fn goals(&self, secrets: Cost, goal: Cost) -> Vec<(usize, Cost)> {
        let mut parts = Vec::from_iter(self.parts.iter().enumerate());
        parts.sort_by_key(|(_, part)| std::cmp::Reverse(part.secrets));
        let upper = self.total(secrets, Spot::upper);
        if upper >= NEVER {
            let slack = goal.saturating_sub(self.total(secrets, |part| part.lower));
            let goal = |part: &Spot| if part.best.is_none() { part.lower + slack } else { 0 };
            return parts.into_iter().map(|(index, part)| (index, goal(part))).collect();
        }
        let weight = |part: &Spot| u128::from(part.secrets).pow(2);
        let mut weights: u128 = self.parts.iter().map(weight).sum();
        let mut spare = upper.saturating_sub(goal);
        let goal = |(index, part): (usize, &Spot)| {
            let share = (u128::from(spare) * weight(part) / weights) as Cost;
            let share = share.min(part.upper() - part.lower);
            (spare, weights) = (spare - share, weights - weight(part));
            (index, part.upper() - share)
        };
        parts.into_iter().map(goal).collect()
    }
}
