//! Finding a good guess among too many to try, by improving some a peg or two at a time.

use fastrand::Rng;
use keypeg_rules::Code;

use super::Evidence;
use crate::kernel::{Kernel, LANES, Packed, Pool};
use crate::monitor::Stopped;
use crate::position::{Board, legal_guesses};
use crate::rating::{Rating, WIN_BONUS};
use crate::threads;

/// The most secrets that are rated as guesses to start from.
const MAX_STARTS: usize = 512;
const MAX_CLIMBS: u64 = 256;
/// About how many changes a climb makes.
const CHANGES_PER_CLIMB: u64 = 6;

struct HillClimb<'a> {
    evidence: &'a Evidence,
    board: Board,
    /// Sorted by the colours that they hold, which saves the kernel work.
    secrets: Vec<Packed>,
    /// Whether they are all the secrets, so that a guess among them has a real chance to win.
    are_all: bool,
    entropy: Rating<'a>,
}

/// Lower is better.
type Rated = (u64, Packed);

impl Evidence {
    /// The legal guess with the most entropy over `codes` that `steps` at the default effort find. It
    /// is no worse than any of the first [`MAX_STARTS`] codes. The codes may come in any order, but
    /// for a sample, where the first few must be a sample too.
    pub(super) fn climb(&self, codes: &[Code], are_all: bool, steps: u64) -> Result<Code, Stopped> {
        let mut secrets = Vec::from_iter(codes.iter().map(Packed::from));
        let starts = secrets[..secrets.len().min(MAX_STARTS)].to_vec();
        secrets.sort_by_key(Packed::bag);
        let (board, entropy) = (self.board(), Rating::entropy(codes.len()));
        let (shape, kernel, steps) = (board.shape, &mut board.kernel(), self.scaled(steps));
        let climb = HillClimb { evidence: self, board, secrets, are_all, entropy };
        let mut starts = climb.rate(kernel, &starts, u64::MAX);
        starts.sort_unstable();
        let best = match shape.has_words {
            true => climb.best_word(kernel, starts[0], steps)?,
            false => climb.best_guess(kernel, &starts, steps)?,
        };
        Ok(best.code(shape))
    }
}

impl HillClimb<'_> {
    /// The best guess that about `steps` of climbing find from `starts`, which come best first.
    fn best_guess(&self, kernel: &Kernel, starts: &[Rated], steps: u64) -> Result<Packed, Stopped> {
        if starts[0].0 <= WIN_BONUS && self.are_all {
            return Ok(starts[0].1);
        }
        let blocks = self.neighbours(&starts[0].1).len().div_ceil(LANES).max(1) as u64;
        let steps_per_climb =
            CHANGES_PER_CLIMB * blocks * kernel.steps_for_sizes(self.secrets.len());
        let climbs = (steps / steps_per_climb).clamp(2, MAX_CLIMBS) as usize;
        let peaks = threads::map(climbs, |index| {
            let mut kernel = self.board.kernel();
            let mut start = starts[index % starts.len()];
            // Every other climb first takes some random steps.
            let mut rng = Rng::with_seed(index as u64);
            let wanders = index % 2 == 1 || index >= starts.len();
            for _ in 0..if wanders { self.board.shape.pegs / 2 } else { 0 } {
                let near = self.neighbours(&start.1);
                let step = near.get(rng.u32(..near.len().max(1) as u32) as usize);
                start = step.map_or(start, |step| (u64::MAX, *step));
            }
            self.climb_from(&mut kernel, start)
        });
        let peaks = peaks.into_iter().collect::<Result<Vec<_>, _>>()?;
        // On a tie the earliest wins, which is the nearest to a secret.
        Ok(peaks.into_iter().min_by_key(|(rating, _)| *rating).unwrap_or(starts[0]).1)
    }

    /// Words have too few neighbours to climb by. This rates as many as `steps` allow, spread over
    /// the common ones, and gives the best of them and `best`.
    fn best_word(
        &self,
        kernel: &mut Kernel,
        mut best: Rated,
        steps: u64,
    ) -> Result<Packed, Stopped> {
        let Evidence { rules, constraints, .. } = self.evidence;
        let words = legal_guesses(rules, &constraints.clues, &|word| !rules.is_rare(word));
        let blocks = (steps / kernel.steps_for_sizes(self.secrets.len())).max(1) as usize;
        let stride = words.len().div_ceil(blocks.saturating_mul(LANES)).max(1);
        for words in Vec::from_iter(words.iter().copied().step_by(stride)).chunks(MAX_STARTS) {
            self.board.monitor.go_on()?;
            let rival = self.rate(kernel, words, best.0).into_iter().min();
            best = rival.filter(|rival| rival.0 < best.0).unwrap_or(best);
        }
        Ok(best.1)
    }

    /// The legal guesses that differ from `guess` in one peg, or by a swap of two.
    fn neighbours(&self, guess: &Packed) -> Vec<Packed> {
        let shape = self.board.shape;
        let mut near = Vec::new();
        for hole in 0..shape.pegs {
            for color in 0..shape.colors as u8 {
                let mut colors = guess.colors;
                colors[hole] = color;
                near.push(Packed::new(colors.into_iter().take(shape.pegs)));
            }
            for other in 0..hole {
                let mut swapped = *guess;
                swapped.colors.swap(hole, other);
                near.push(swapped);
            }
        }
        near.retain(|near| near != guess && self.evidence.is_legal(&near.code(shape)));
        near
    }

    fn climb_from(&self, kernel: &mut Kernel, mut best: Rated) -> Result<Rated, Stopped> {
        loop {
            self.board.monitor.go_on()?;
            match self.rate(kernel, &self.neighbours(&best.1), best.0).into_iter().min() {
                Some(better) if better.0 < best.0 => best = better,
                _ => return Ok(best),
            }
        }
    }

    /// A rating above `best` may be given as any number above it.
    fn rate(&self, kernel: &mut Kernel, guesses: &[Packed], best: u64) -> Vec<Rated> {
        let shape = self.board.shape;
        let handicap = if self.are_all { WIN_BONUS } else { 0 };
        let mut ratings = Vec::with_capacity(guesses.len());
        for block in Pool::new(shape, guesses).blocks() {
            let rated = self.entropy.rate(kernel, block, &self.secrets, best);
            ratings.extend((0..block.len()).map(|lane| {
                rated.ratings[lane].saturating_add(if rated.wins.has(lane) { 0 } else { handicap })
            }));
        }
        ratings.into_iter().zip(guesses.iter().copied()).collect()
    }
}
