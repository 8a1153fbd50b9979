//! How a guess compares with the best one.

use std::collections::BTreeMap;

use keypeg_rules::{Code, Feedback, Scoring};

use super::book::BookEntry;
use super::{Count, Fits};
use crate::error::SolveError;
use crate::kernel::{Packed, anagram_counts};
use crate::monitor::Stopped;

const STEPS_TO_CLIMB: u64 = 150_000_000;
const STEPS_TO_SETTLE_A_PART: u64 = 2_000_000;
/// Larger parts are seldom split into singles, so they are only estimated.
const MAX_PART_TO_SETTLE: usize = 16;
/// Estimates that differ by less cannot say which guess is better.
const NOISE: f64 = 0.02;

/// The guesses that a game takes from some point on, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    guesses: f64,
    is_exact: bool,
}

impl Outlook {
    fn exact(total: u64, codes: usize) -> Self {
        Self { guesses: total as f64 / codes as f64, is_exact: true }
    }

    /// The number of guesses, the winning one included.
    pub fn guesses(self) -> f64 {
        self.guesses
    }

    /// Whether it is proven, and not an estimate.
    pub fn is_exact(self) -> bool {
        self.is_exact
    }
}

/// A guess compared with the best, each with perfect play after it.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::Evidence;
///
/// let rules = Preset::Classic.rules();
/// let fits = Evidence::new(&rules, &[rules.parse_clue("4535=2-0")?])?.fits()?;
/// let appraisal = fits.appraise(&rules.parse_guess("1555")?)?;
/// assert_eq!(appraisal.played().guesses(), 364.0 / 105.0);
/// assert_eq!(appraisal.best().guesses(), 340.0 / 105.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    best_guess: Code,
    best: Outlook,
    played: Outlook,
}

impl Appraisal {
    /// The best legal guess: the one played, if that is legal and as good as any.
    pub fn best_guess(&self) -> &Code {
        &self.best_guess
    }

    /// The outlook with the best guess.
    pub fn best(&self) -> Outlook {
        self.best
    }

    /// The outlook with the guess played. Only an illegal guess can beat the best.
    pub fn played(&self) -> Outlook {
        self.played
    }
}

impl Fits {
    /// Rates `guess`, which may break the repeat rule or hard mode. On the classic board it is exact.
    pub fn appraise(&self, guess: &Code) -> Result<Appraisal, SolveError> {
        self.evidence.rules.check_code(guess)?;
        if self.count() == Count::Exact(0) {
            return Err(SolveError::NothingFits);
        }
        let mut appraisal = self.evidence.install(|| self.outlooks(guess))?;
        let Appraisal { best, played, .. } = appraisal;
        let margin = if best.is_exact { 0.0 } else { NOISE };
        if self.evidence.is_legal(guess) && played.guesses <= best.guesses + margin {
            // An estimate must not undercut what is proven.
            let is_undercut = best.is_exact && !played.is_exact;
            let both = if is_undercut { Outlook { is_exact: false, ..best } } else { played };
            let best = Outlook { is_exact: best.is_exact, ..both };
            let is_as_good = played.is_exact || !best.is_exact;
            let best_guess = if is_as_good { *guess } else { appraisal.best_guess };
            appraisal = Appraisal { best_guess, best, played: both };
        }
        Ok(appraisal)
    }

    /// The outlooks with the best guess and with `guess`, each worked out on its own.
    fn outlooks(&self, guess: &Code) -> Result<Appraisal, Stopped> {
        let codes = self.codes();
        if self.evidence.rules.has_weights() {
            return self.weighted_outlooks(guess);
        }
        let book = self.evidence.book_entry();
        if let Some(entry) = book.as_ref().filter(|entry| entry.is_like(guess)) {
            let best = self.outlook_by_book(entry);
            return Ok(Appraisal { best_guess: *guess, best, played: best });
        }
        let (proven, played) = if codes.len() > 2 { self.proven(guess) } else { None }.unzip();
        if let (Some((best_guess, best)), Some(Some(played))) = (proven, played) {
            return Ok(Appraisal { best_guess, best, played });
        }
        let gauge = self.gauge();
        if let Some(entry) = book {
            return self.beside_the_book(&entry, guess, gauge);
        }
        let (best_guess, best) = match proven {
            Some(proven) => proven,
            None if codes.is_empty() => (*guess, self.estimated(guess, gauge)?),
            None => {
                let best = self.evidence.climb(codes, self.is_listed(), STEPS_TO_CLIMB)?;
                match self.is_listed().then(|| self.unbeatable_total(codes, &best)).flatten() {
                    Some(total) => (best, Outlook::exact(total, codes.len())),
                    None => (best, Outlook { is_exact: false, ..self.estimated(&best, gauge)? }),
                }
            }
        };
        let played = self.beside(best, guess, self.estimated(guess, gauge)?);
        Ok(Appraisal { best_guess, best, played })
    }

    fn outlook_by_book(&self, entry: &BookEntry) -> Outlook {
        Outlook::exact(entry.total, self.count().number() as usize)
    }

    /// The book's outlook, and an estimate for a `guess` that is not the book's.
    fn beside_the_book(
        &self,
        entry: &BookEntry,
        guess: &Code,
        gauge: f64,
    ) -> Result<Appraisal, Stopped> {
        let best = self.outlook_by_book(entry);
        // Both estimates err alike, so their difference is nearer the truth than either.
        let loss =
            self.estimated(guess, gauge)?.guesses - self.estimated(&entry.guess, gauge)?.guesses;
        let estimate = Outlook { guesses: best.guesses + loss, is_exact: false };
        Ok(Appraisal { best_guess: entry.guess, best, played: self.beside(best, guess, estimate) })
    }

    fn weighted_outlooks(&self, guess: &Code) -> Result<Appraisal, Stopped> {
        let weigher = self.weigher();
        let outlook = |guesses| Outlook { guesses, is_exact: self.codes().len() <= 2 };
        let (best, best_guess) = weigher.best(1)?[0];
        let played = self.beside(outlook(best), guess, outlook(weigher.played_out(guess.into())?));
        Ok(Appraisal { best_guess, best: outlook(best), played })
    }

    /// The outlook with `guess`, from an estimate of it and the `best` outlook.
    fn beside(&self, best: Outlook, guess: &Code, estimate: Outlook) -> Outlook {
        let first = self.codes().first().map(|code| self.score(code, guess));
        let is_wasted = self.is_listed()
            && self
                .codes()
                .iter()
                .all(|code| code != guess && Some(self.score(code, guess)) == first);
        match estimate {
            _ if is_wasted => Outlook { guesses: best.guesses + 1.0, ..best },
            // Any other guess is better than a wasted one.
            played if !played.is_exact => {
                Outlook { guesses: played.guesses.min(best.guesses + 0.99), ..played }
            }
            played => played,
        }
    }

    /// The best guess by the exact search, and then the outlook with `guess`, as far as the effort goes.
    fn proven(&self, guess: &Code) -> Option<((Code, Outlook), Option<Outlook>)> {
        let opening = self.whole_opening(&|_| true)?;
        let (position, exact) = (opening.position(), self.exact());
        let outlook = |total| Outlook::exact(total, position.secrets.len());
        let best = self.proven_best(&position, &exact)?;
        let played =
            exact.cost_of_any_guess(&mut self.kernel_to_prove(&position)?, &position, guess.into());
        Some(((best.guess, outlook(best.total)), played.ok().map(outlook)))
    }

    /// The outlook with `guess`, from the sizes of its parts. It is exact if they can all be settled.
    fn estimated(&self, guess: &Code, gauge: f64) -> Result<Outlook, Stopped> {
        let (codes, count) = (self.codes(), self.count().number() as f64);
        // Two codes take a guess and a half, and each doubling takes its share of another.
        let by_size = |size: f64| (1.5 + (size.log2() - 1.0) / gauge).max(2.0 - 1.0 / size);
        if codes.is_empty() {
            return Ok(Outlook { guesses: by_size(count), is_exact: false });
        }
        let mut parts: BTreeMap<Feedback, Vec<Code>> = BTreeMap::new();
        for code in codes.iter().filter(|code| *code != guess) {
            parts.entry(self.score(code, guess)).or_default().push(*code);
        }
        let (mut total, mut is_exact) = (codes.len() as f64, self.is_listed());
        for part in parts.values() {
            let settled = if self.is_listed() { self.settled(part)? } else { None };
            let size = part.len() as f64;
            total += settled.map_or_else(
                || {
                    size * by_size(size * count / codes.len() as f64)
                        + self.tries_among_anagrams(part)
                },
                |total| total as f64,
            );
            is_exact &= settled.is_some();
        }
        Ok(Outlook { guesses: total / codes.len() as f64, is_exact })
    }

    /// The guesses that it takes under [`Scoring::Total`] to find the order, once the pegs are known.
    fn tries_among_anagrams(&self, part: &[Code]) -> f64 {
        if self.evidence.rules.scoring() != Scoring::Total {
            return 0.0;
        }
        let counts = anagram_counts(&Vec::from_iter(part.iter().map(Packed::from)));
        let counts = counts.into_iter().map(|orders| orders as f64);
        // Other scorings would take the logarithm of their number, which is counted already.
        counts.map(|orders| orders * (orders - 1.0 - orders.log2()) / 2.0).sum()
    }

    /// The least total for `part`, if a short climb proves it.
    fn settled(&self, part: &[Code]) -> Result<Option<u64>, Stopped> {
        if part.len() > MAX_PART_TO_SETTLE {
            return Ok(None);
        }
        let guess = self.evidence.climb(part, true, STEPS_TO_SETTLE_A_PART)?;
        // In hard mode only the part's own codes are sure to be legal by then.
        let is_legal = !self.evidence.rules.is_hard() || part.contains(&guess);
        Ok(self.unbeatable_total(part, &guess).filter(|_| is_legal))
    }
}
