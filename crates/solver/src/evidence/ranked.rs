//! The best few guesses, each with its parts.

use std::collections::BTreeMap;

use keypeg_rules::{Code, Feedback};

use super::Fits;
use crate::cost::{Cost, NEVER};
use crate::error::SolveError;
use crate::exact::shortlist;
use crate::kernel::Packed;
use crate::monitor::Stopped;
use crate::position::Legal;
use crate::ranking::Ranking;
use crate::rating::{Rating, WIN_BONUS};

/// A guess in a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    guess: Code,
    total: Option<u64>,
    parts: BTreeMap<Feedback, usize>,
}

impl Ranked {
    /// The guess.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// The guesses still to play with perfect play, this one included, summed over the codes that
    /// fit. It is known for every guess of a ranking or for none.
    pub fn total(&self) -> Option<u64> {
        self.total
    }

    /// Each feedback that it can get, in order, with the number of codes that give it.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (Feedback, usize)> {
        self.parts.iter().map(|(&feedback, &codes)| (feedback, codes))
    }

    fn can_win(&self) -> bool {
        self.parts.keys().any(|feedback| usize::from(feedback.black()) == self.guess.pegs())
    }
}

impl Fits {
    /// The best legal guesses, at most `most` of them. They are ranked by their totals if the effort
    /// proves those, and else by entropy, or by weights where the rules have them. Guesses that do exactly alike are given once, and one that
    /// teaches nothing is left out. It fails where [`all_codes`](Self::all_codes) does.
    ///
    /// ```
    /// use keypeg_rules::{Feedback, Preset};
    /// use keypeg_solver::Evidence;
    ///
    /// let rules = Preset::Classic.rules();
    /// let ranking = Evidence::new(&rules, &[])?.fits()?.ranking(10)?;
    /// let guesses = ranking.iter().map(|ranked| rules.write_code(ranked.guess()));
    /// assert!(guesses.eq(["1123", "1234", "1122", "1112", "1111"]));
    /// assert_eq!(ranking[0].parts().next(), Some((Feedback::new(0, 0), 81)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ranking(&self, most: usize) -> Result<Vec<Ranked>, SolveError> {
        let codes = self.all_codes()?;
        if codes.is_empty() || most == 0 {
            return Ok(Vec::new());
        }
        let rank = || match self.evidence.rules.has_weights() {
            true => self.by_weights(most),
            false => self.by_totals(most).map_or_else(|| self.by_entropy(most, &codes), Ok),
        };
        Ok(self.evidence.install(rank)?)
    }

    fn ranked(&self, guess: Packed, total: Option<Cost>, codes: &[Code]) -> Ranked {
        let (guess, mut parts) = (guess.code(self.evidence.constraints.shape), BTreeMap::new());
        codes.iter().for_each(|code| *parts.entry(self.score(code, &guess)).or_default() += 1);
        Ranked { guess, total, parts }
    }

    fn by_weights(&self, most: usize) -> Result<Vec<Ranked>, Stopped> {
        let best = self.weigher().best(most)?.into_iter();
        let mut ranking =
            Vec::from_iter(best.map(|(_, guess)| self.ranked((&guess).into(), None, self.codes())));
        ranking.retain(|ranked| ranked.parts.len() > 1 || ranked.can_win());
        Ok(ranking)
    }

    fn by_totals(&self, most: usize) -> Option<Vec<Ranked>> {
        let opening = self.whole_opening(&|_| true)?;
        let (position, exact, shape) = (opening.position(), self.exact(), opening.board.shape);
        let kernel = &mut self.kernel_to_prove(&position)?;
        // The guess that is advised comes first, so that it leads among its equals.
        let (least, advised) = exact.best_likeliest_guess(kernel, &position).ok()?;
        let mut ranking = vec![self.ranked(advised, Some(least), self.codes())];
        let kernel = &mut self.kernel_to_prove(&position)?;
        for (bound, guess) in shortlist(kernel, &position, NEVER).ok()?.hopeful {
            let budget =
                ranking.get(most - 1).and_then(Ranked::total).map_or(NEVER, |last| last + 1);
            if bound >= budget {
                break;
            }
            let total =
                exact.cost_of_guess(kernel, &position, None, guess.packed(shape), budget).ok()?;
            if total < budget {
                let new = self.ranked(guess.packed(shape), Some(total), self.codes());
                if ranking.iter().all(|old| (old.total, &old.parts) != (new.total, &new.parts)) {
                    ranking.push(new);
                    ranking.sort_by_key(|ranked| (ranked.total, !ranked.can_win()));
                    ranking.truncate(most);
                }
            }
        }
        Some(ranking)
    }

    /// Guesses are picked over the sample, if that is all that is listed, and ranked over all `codes`.
    fn by_entropy(&self, most: usize, codes: &[Code]) -> Result<Vec<Ranked>, Stopped> {
        let mut board = self.evidence.board();
        if !self.can_list_guesses(&board) {
            // Only the codes that fit are tried as guesses.
            (board.legal, board.uses_symmetry) = (Legal::Secrets, false);
        }
        let opening = self.opening(board, &|_| true);
        let (position, shape) = (opening.position(), opening.board.shape);
        let (entropy, kernel) = (Rating::entropy(codes.len()), &mut opening.board.kernel());
        // Over a sample, guesses that are alike rate apart, so more are picked than are wanted.
        let width = if self.is_listed() { most } else { most.max(self.codes().len()) };
        let (mut ranking, mut repeating) = (Vec::<Ranked>::new(), Vec::new());
        for guess in Ranking::new(&position, &entropy).most_promising(kernel, width)? {
            // Once a pattern of colours has given the same parts twice, it is not tried again.
            let mut pattern = guess.counts;
            pattern.sort_unstable();
            if ranking.len() == most || repeating.contains(&pattern) {
                continue;
            }
            let new = self.ranked(guess, None, codes);
            if ranking.iter().any(|old| old.parts == new.parts) {
                repeating.extend((!shape.has_words).then_some(pattern));
            } else if new.parts.len() > 1 || new.can_win() {
                ranking.push(new);
            }
        }
        ranking.sort_by_key(|ranked| {
            let parts = ranked.parts.values().map(|&size| (size as u32, 1));
            entropy.lower_bound(shape, parts) + if ranked.can_win() { 0 } else { WIN_BONUS }
        });
        Ok(ranking)
    }
}
