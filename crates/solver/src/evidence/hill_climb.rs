//! Finding a good guess among too many to try, by improving some a peg or two at a time.

use fastrand::Rng;

use crate::kernel::{Kernel, LANES, Packed, Pool};
use crate::monitor::{Monitor, Stopped};
use crate::position::Board;
use crate::rating::{Rating, WIN_BONUS};
use crate::threads;

/// The most secrets that are rated as guesses to start from.
const MOST_STARTS: usize = 512;
const MOST_CLIMBS: u64 = 256;
/// About how many changes a climb makes.
const STEPS_UP: u64 = 6;

pub(super) struct HillClimb<'a> {
    pub board: &'a Board,
    pub monitor: &'a Monitor,
    /// In any order, but for a sample, where the first few must be a sample too.
    pub secrets: &'a [Packed],
    /// Whether they are all the secrets, so that a guess among them has a real chance to win.
    pub are_all: bool,
    pub is_legal: &'a (dyn Fn(&Packed) -> bool + Sync),
}

/// Lower is better.
type Rated = (u64, Packed);

impl HillClimb<'_> {
    /// The guess with the most entropy that about `steps` of work find. It is no worse than any of
    /// the first [`MOST_STARTS`] secrets.
    pub fn best_guess(&self, steps: u64) -> Result<Packed, Stopped> {
        let (rater, mut kernel) = (Rater::new(self), self.board.kernel());
        let starts = &self.secrets[..self.secrets.len().min(MOST_STARTS)];
        let mut starts = rater.rate(&mut kernel, starts, u64::MAX);
        starts.sort_unstable();
        if starts[0].0 <= WIN_BONUS && self.are_all {
            return Ok(starts[0].1);
        }
        let blocks = self.neighbours(&starts[0].1).len().div_ceil(LANES).max(1) as u64;
        let steps_a_climb = STEPS_UP * blocks * kernel.steps_for_sizes(self.secrets.len());
        let climbs = (steps / steps_a_climb).clamp(2, MOST_CLIMBS) as usize;
        let summits = threads::map(climbs, |index| {
            let mut kernel = self.board.kernel();
            let mut start = starts[index % starts.len()];
            // Every other climb starts off the beaten track.
            let mut rng = Rng::with_seed(index as u64);
            let wanders = index % 2 == 1 || index >= starts.len();
            for _ in 0..if wanders { self.board.shape.pegs / 2 } else { 0 } {
                let near = self.neighbours(&start.1);
                let step = near.get(rng.u32(..near.len().max(1) as u32) as usize);
                start = step.map_or(start, |step| (u64::MAX, *step));
            }
            rater.summit(&mut kernel, start)
        });
        let summits = summits.into_iter().collect::<Result<Vec<_>, _>>()?;
        // On a tie the earliest wins, which is the nearest to a secret.
        Ok(summits.into_iter().min_by_key(|(rating, _)| *rating).unwrap_or(starts[0]).1)
    }

    /// As [`best_guess`](Self::best_guess) among words, which have too few neighbours to climb by. It
    /// rates as many of `words` as `steps` allow, spread over the list.
    pub fn best_of(&self, words: &[Packed], steps: u64) -> Result<Packed, Stopped> {
        let (rater, mut kernel) = (Rater::new(self), self.board.kernel());
        let starts = &self.secrets[..self.secrets.len().min(MOST_STARTS)];
        let mut best =
            rater.rate(&mut kernel, starts, u64::MAX).into_iter().min().ok_or(Stopped)?;
        let blocks = (steps / kernel.steps_for_sizes(self.secrets.len())).max(1) as usize;
        let stride = words.len().div_ceil(blocks.saturating_mul(LANES)).max(1);
        for words in Vec::from_iter(words.iter().copied().step_by(stride)).chunks(MOST_STARTS) {
            self.monitor.go_on()?;
            let rival = rater.rate(&mut kernel, words, best.0).into_iter().min();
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
        near.retain(|near| near != guess && (self.is_legal)(near));
        near
    }
}

struct Rater<'a> {
    climb: &'a HillClimb<'a>,
    sorted: Vec<Packed>,
    entropy: Rating<'a>,
}

impl<'a> Rater<'a> {
    fn new(climb: &'a HillClimb) -> Self {
        let mut sorted = climb.secrets.to_vec();
        sorted.sort_by_key(Packed::bag);
        Self { climb, sorted, entropy: Rating::entropy(climb.secrets.len()) }
    }

    fn summit(&self, kernel: &mut Kernel, mut best: Rated) -> Result<Rated, Stopped> {
        loop {
            self.climb.monitor.go_on()?;
            match self.rate(kernel, &self.climb.neighbours(&best.1), best.0).into_iter().min() {
                Some(better) if better.0 < best.0 => best = better,
                _ => return Ok(best),
            }
        }
    }

    /// A rating above `best` may be given as any number above it.
    fn rate(&self, kernel: &mut Kernel, guesses: &[Packed], best: u64) -> Vec<Rated> {
        let shape = self.climb.board.shape;
        let handicap = if self.climb.are_all { WIN_BONUS } else { 0 };
        let mut ratings = Vec::with_capacity(guesses.len());
        for block in Pool::new(shape, guesses).blocks() {
            let rated = self.entropy.rate(kernel, block, &self.sorted, best);
            ratings.extend((0..block.len()).map(|lane| {
                rated.ratings[lane].saturating_add(if rated.wins.has(lane) { 0 } else { handicap })
            }));
        }
        ratings.into_iter().zip(guesses.iter().copied()).collect()
    }
}
