//! The codes that fit: how many, which, and what they have in common.

use std::cmp::Reverse;

use fastrand::Rng;
use keypeg_rules::{Code, MAX_WORDS};

use super::Evidence;
use crate::budget::Budget;
use crate::common_ground::CommonGround;
use crate::constraints::Constraints;
use crate::count::{Census, take_surplus};
use crate::error::SolveError;
use crate::estimate::{Estimate, estimate};
use crate::limits::MAX_CODES;
use crate::monitor::Stopped;

/// Up to this many codes, [`Fits::codes`] has them all.
pub const MAX_LISTED: usize = 8192;

/// The most codes that are listed in order to check them against a surplus of clues.
const MAX_CODES_TO_FILTER: u128 = 1 << 20;
const STEPS_PER_CODE: usize = 1000;
const STEPS_TO_TRY_A_CODE: usize = 50;
const STEPS_TO_ESTIMATE: u64 = 1_500_000_000;

/// A number of codes, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Count {
    /// Proven.
    Exact(u128),
    /// Estimated. Some code is known to fit.
    About(u128),
    /// This many were found, and there may be more.
    AtLeast(u128),
    /// None was found, yet some may fit.
    AtMost(u128),
}

impl Count {
    /// The number, whatever is known of it.
    pub fn number(self) -> u128 {
        let (Self::Exact(number)
        | Self::About(number)
        | Self::AtLeast(number)
        | Self::AtMost(number)) = self;
        number
    }

    /// Whether it is proven.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

/// The codes that fit some evidence, from [`Evidence::fits`].
#[derive(Clone, Debug)]
pub struct Fits {
    pub(super) evidence: Evidence,
    count: Count,
    codes: Vec<Code>,
    common_ground: Option<CommonGround>,
    /// Where no code was found, one that nearly fits.
    pub(super) nearest: Option<Code>,
}

impl Fits {
    /// How many there are.
    pub fn count(&self) -> Count {
        self.count
    }

    /// Whether [`codes`](Self::codes) has them all.
    pub fn is_listed(&self) -> bool {
        self.count == Count::Exact(self.codes.len() as u128)
    }

    /// All of them in order, or else a sample without repeats, shuffled. The sample is uniform if
    /// the count is exact. Where the rules have weights, all are listed, the likeliest first.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// All of them in order. It fails with [`SolveError::TooManyFit`] unless they are known to be
    /// at most [`MAX_CODES`].
    pub fn all_codes(&self) -> Result<Vec<Code>, SolveError> {
        if self.is_listed() {
            return Ok(self.codes.clone());
        }
        let evidence = &self.evidence;
        let tally =
            matches!(self.count, Count::Exact(count) if count <= MAX_CODES as u128).then(|| {
                evidence.tally(&evidence.constraints, MAX_CODES, &mut evidence.budget(2)).ok()
            });
        evidence.monitor.go_on()?;
        tally.flatten().map(|tally| tally.codes).ok_or(SolveError::TooManyFit)
    }

    /// What they have in common, if there are some and the count is exact.
    pub fn common_ground(&self) -> Option<&CommonGround> {
        self.common_ground.as_ref()
    }
}

/// An exact count, with some or all of the codes.
pub(super) struct Tally {
    pub count: u128,
    pub codes: Vec<Code>,
    /// There is none if no code fits.
    common_ground: Option<CommonGround>,
}

impl Tally {
    pub fn is_listed(&self) -> bool {
        self.count == self.codes.len() as u128
    }
}

impl Evidence {
    /// How many codes fit. It is exact on every board of up to 12 pegs and 12 colours, unless more
    /// than 20 clues leave over a million codes, and always for words, totals and places.
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::{Count, Evidence};
    ///
    /// let rules = Preset::Classic.rules();
    /// let evidence = Evidence::new(&rules, &[rules.parse_clue("1122=1-0")?])?;
    /// assert_eq!(evidence.count()?, Count::Exact(256));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Result<Count, SolveError> {
        Ok(self.gather(0)?.count)
    }

    /// What the codes that fit have in common, if some do and they can be counted exactly. This is
    /// quicker than [`fits`](Self::fits).
    pub fn common_ground(&self) -> Result<Option<CommonGround>, SolveError> {
        let tally = self.tally(&self.constraints, 0, &mut self.budget(1));
        self.monitor.go_on()?;
        Ok(tally.ok().and_then(|tally| tally.common_ground))
    }

    /// The codes that fit.
    ///
    /// ```
    /// use keypeg_rules::Preset;
    /// use keypeg_solver::Evidence;
    ///
    /// let rules = Preset::Lock.rules();
    /// let clues = ["682=1-0", "614=0-1", "206=0-2"].map(|clue| rules.parse_clue(clue).unwrap());
    /// let fits = Evidence::new(&rules, &clues)?.fits()?;
    /// assert_eq!(fits.codes(), [rules.parse_secret("042")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fits(&self) -> Result<Fits, SolveError> {
        if !self.rules.has_weights() {
            return self.gather(MAX_LISTED);
        }
        let mut fits = self.gather(MAX_WORDS)?;
        fits.codes.sort_by_cached_key(|word| Reverse(self.rules.weight(word)));
        Ok(fits)
    }

    fn gather(&self, max_codes: usize) -> Result<Fits, SolveError> {
        let evidence = self.clone();
        let tally = self.tally(&self.constraints, max_codes, &mut self.budget(1));
        if let Ok(Tally { count, codes, common_ground }) = tally {
            return Ok(Fits {
                evidence,
                count: Count::Exact(count),
                codes,
                common_ground,
                nearest: None,
            });
        }
        self.monitor.go_on()?;
        let (secrets, steps) = (self.rules.secret_count(), self.scaled(STEPS_TO_ESTIMATE));
        let Estimate { found, count, nearest } = self.install(|| {
            estimate(
                &self.constraints.tightened(),
                secrets,
                steps,
                self.instructions,
                &self.monitor,
            )
        })?;
        let count = match (found.len() as u128, count.map_or(0, |count| count as u128)) {
            (0, _) => Count::AtMost(secrets),
            (found, about) if about > 2 * found => Count::About(about.min(secrets)),
            (found, _) => Count::AtLeast(found),
        };
        let codes = sample_of(found, max_codes);
        Ok(Fits { evidence, count, codes, common_ground: None, nearest })
    }

    /// Whether codes are counted by trying each, since a census cannot follow these rules.
    pub(super) fn tries_each_code(&self) -> bool {
        self.rules.pegs() == 1
            || self.rules.words().is_some()
            || !self.rules.scoring().counts_blacks()
    }

    /// Counts the codes that satisfy `constraints`, and keeps up to `max_codes` of them.
    pub(super) fn tally(
        &self,
        constraints: &Constraints,
        max_codes: usize,
        budget: &mut Budget,
    ) -> Result<Tally, Stopped> {
        let mut codes = Vec::new();
        if self.tries_each_code() {
            budget.spend(STEPS_TO_TRY_A_CODE * self.rules.secret_count() as usize)?;
            codes.extend(self.rules.secrets().filter(|code| constraints.are_met_by(code)));
        } else {
            let mut followed = constraints.tightened();
            let surplus = take_surplus(&mut followed.clues);
            let census = Census::new(&followed, budget)?;
            let count = census.count;
            if count > if surplus.is_empty() { max_codes as u128 } else { MAX_CODES_TO_FILTER } {
                budget.spend(STEPS_PER_CODE * max_codes)?;
                if !surplus.is_empty() {
                    return Err(Stopped);
                }
                let codes = sample_of(census.codes(random_ranks(count, max_codes)), max_codes);
                return Ok(Tally { count, codes, common_ground: Some(census.ground) });
            }
            budget.spend(STEPS_PER_CODE * count as usize)?;
            codes = census.codes(0..count);
            codes.retain(|code| code.fits(&surplus));
        }
        codes.sort_unstable();
        let count = codes.len();
        let common_ground = (count > 0).then(|| CommonGround::of(constraints.shape.colors, &codes));
        let codes = if count > max_codes { sample_of(codes, max_codes) } else { codes };
        Ok(Tally { count: count as u128, codes, common_ground })
    }
}

/// Up to `most` different numbers below `count`, in order.
fn random_ranks(count: u128, most: usize) -> Vec<u128> {
    let mut rng = Rng::with_seed(0);
    let mut ranks: Vec<u128> = (0..most).map(|_| rng.u128(..count)).collect();
    ranks.sort_unstable();
    ranks.dedup();
    ranks
}

fn sample_of(mut codes: Vec<Code>, most: usize) -> Vec<Code> {
    // The library's own shuffle draws differently where a word has 32 bits.
    let mut rng = Rng::with_seed(1);
    codes.sort_by_cached_key(|_| rng.u64(..));
    codes.truncate(most);
    codes
}
