//! Scoring and tallying, across guesses: a lane a guess, 64 guesses a block, one secret at a time.
//!
//! ```text
//!                       lane 0    1    2    3   …   63
//! guess                   1111 1112 1113 1114   … 1254
//! matches[peg 3][colour 2]   0    1    0    0   …    0    one row for each peg and colour
//! reply to a secret       = first_reply(colours shared) + Σ matches[peg][secret's colour there]
//! ```
//!
//! The replies to a run of secrets go into a buffer, and a second pass counts them in registers.
//! Nothing is counted by a store to a computed address, which is what limits one-pair solvers.
//! Words and other scorings are scored in `variants`, and counted in the same way.

mod instruction_set;
mod lanes;
mod merit;
mod packed;
mod pair;
mod passes;
mod pool;
mod shape;
#[cfg(test)]
mod tests;
mod totals;
mod variants;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use keypeg_rules::Scoring;

pub use instruction_set::InstructionSet;
pub(crate) use lanes::{LANES, LaneRow, Lanes, lookup_table};
pub(crate) use merit::Shared;
pub(crate) use packed::{Number, Packed, anagram_counts};
pub(crate) use passes::Parts;
use passes::{BYTE_RUN, Scratch};
pub(crate) use pool::{Block, Pool, Tray};
pub(crate) use shape::{Reply, Shape, first_replies};
pub(crate) use totals::Run;

/// [`Parts`] are counted in bytes, with room for a win and a bar above them.
pub(crate) const MAX_PARTS: usize = 250;

/// For a reply that is worked out peg by peg, and sorted.
const STEPS_PER_LONE_PAIR: usize = 25;

/// The kernel's working memory. Each thread needs its own.
pub(crate) struct Kernel {
    pub level: Level,
    pub shape: Shape,
    scratch: Box<Scratch>,
    /// For each reply, the size of its part, where a set is too large for `Scratch::sizes`.
    wide_sizes: Vec<[u32; LANES]>,
    /// Guesses scored against secrets so far.
    pub pairs: u64,
    /// The work done with this kernel, in the steps of a budget, and how far that may go.
    pub steps: u64,
    last_step: u64,
}

/// The size of each part that each guess of a block makes. The win's comes last, and on a classic
/// board the others come by reply.
pub(crate) struct Sizes<'a> {
    level: Level,
    narrow: &'a [LaneRow],
    wide: &'a [[u32; LANES]],
}

impl Kernel {
    pub fn new(shape: Shape, instructions: InstructionSet) -> Self {
        let (level, scratch) = (instructions.level(), Scratch::new());
        Self {
            level,
            shape,
            scratch,
            wide_sizes: Vec::new(),
            pairs: 0,
            steps: 0,
            last_step: u64::MAX,
        }
    }

    pub fn spend(&mut self, steps: u64) {
        self.steps += steps;
    }

    /// Lets a search do `steps` more from now on.
    pub fn allow(&mut self, steps: u64) {
        self.last_step = self.steps.saturating_add(steps);
    }

    pub fn is_spent(&self) -> bool {
        self.steps >= self.last_step
    }

    /// The work in the sizes of one block's parts, and in rating them.
    pub fn steps_for_sizes(&self, secrets: usize) -> u64 {
        let rows = if self.compares_pairs(secrets) { secrets } else { self.shape.replies() };
        self.steps_to_score(secrets, rows / 2, 16 * rows)
    }

    fn steps_to_score(&self, secrets: usize, to_count_each: usize, to_finish: usize) -> u64 {
        let Shape { pegs, colors, .. } = self.shape;
        let steps = match self.shape {
            shape if shape.is_classic() => {
                secrets * (pegs + to_count_each) + pegs * colors + to_finish
            }
            shape if shape.has_byte_replies() => {
                secrets * (pegs * pegs + to_count_each) + to_finish
            }
            _ => secrets * LANES * STEPS_PER_LONE_PAIR,
        };
        steps as u64
    }

    /// Whether comparing the replies with each other is quicker than counting each that may occur.
    fn compares_pairs(&self, secrets: usize) -> bool {
        !self.shape.is_classic() && 3 * secrets < self.shape.replies()
    }

    /// How many parts each guess makes of `secrets`. This is several times cheaper than their sizes.
    /// There must be at most [`MAX_PARTS`] secrets or replies.
    pub fn parts(&mut self, block: Block, secrets: &[Packed]) -> Parts {
        if !self.shape.has_byte_replies() {
            let sizes = self.sizes(block, secrets);
            let (count, wins) =
                (sizes.fold(|count: u8, size| count + u8::from(size > 0)), sizes.wins());
            let wins: [u8; LANES] = std::array::from_fn(|lane| wins.has(lane).into());
            return dispatch!(self.level, simd => {
                Parts::new(simd, block, [&count, &wins].map(|row| u8x64::load_array_ref(simd, row)))
            });
        }
        self.pairs += (block.len() * secrets.len()) as u64;
        let compares_pairs = self.compares_pairs(secrets.len());
        let to_count_each =
            if compares_pairs { secrets.len() / 2 } else { self.shape.replies() / 8 };
        self.spend(self.steps_to_score(secrets.len(), to_count_each, 0));
        let (shape, scratch) = (self.shape, &mut *self.scratch);
        if compares_pairs {
            let replies = &mut scratch.replies[..secrets.len()];
            variants::score(self.level, shape, block, secrets, replies);
            return dispatch!(self.level, simd => Parts::new(simd, block, variants::count_by_pairs(simd, shape, replies)));
        }
        dispatch!(self.level, simd => scratch.parts(simd, shape, block, secrets))
    }

    /// The size of each part that each guess makes of `secrets`.
    pub fn sizes(&mut self, block: Block, secrets: &[Packed]) -> Sizes<'_> {
        self.pairs += (block.len() * secrets.len()) as u64;
        self.spend(self.steps_for_sizes(secrets.len()));
        let (level, compares_pairs) = (self.level, self.compares_pairs(secrets.len()));
        let (shape, scratch, wide) = (self.shape, &mut *self.scratch, &mut self.wide_sizes);
        wide.clear();
        if !shape.has_byte_replies() {
            variants::sizes_by_sorting(level, shape, block, secrets, wide);
        } else if compares_pairs {
            let replies = &mut scratch.replies[..secrets.len()];
            variants::score(level, shape, block, secrets, replies);
            dispatch!(level, simd => variants::sizes_by_pairs(simd, shape, replies, &mut scratch.sizes));
        } else {
            dispatch!(level, simd => scratch.sizes(simd, shape, block, secrets, wide));
        }
        let rows = if compares_pairs { secrets.len() + 1 } else { shape.replies() };
        Sizes { level, narrow: if wide.is_empty() { &scratch.sizes[..rows] } else { &[] }, wide }
    }

    /// For each of 64 bags, the most parts that a guess of it can make, unless it is a secret.
    pub fn most_parts(&mut self, holdings: &[LaneRow], runs: &[Run]) -> LaneRow {
        self.pairs += (LANES * runs.len()) as u64;
        self.spend((self.shape.pegs * (runs.len() + 2)) as u64);
        let (shape, sizes) = (self.shape, &mut self.scratch.sizes);
        dispatch!(self.level, simd => totals::tally(simd, shape, holdings, runs, sizes))
    }

    /// The same, with how many of the `secrets` in `runs` give each bag each black + white.
    pub fn totals(
        &mut self,
        holdings: &[LaneRow],
        runs: &[Run],
        secrets: usize,
    ) -> (LaneRow, Sizes<'_>) {
        let (most_parts, totals) = (self.most_parts(holdings, runs), self.shape.pegs + 1);
        if secrets <= BYTE_RUN {
            let narrow = &self.scratch.sizes[..totals];
            return (most_parts, Sizes { level: self.level, narrow, wide: &[] });
        }
        self.wide_sizes.clear();
        self.wide_sizes.resize(totals, [0; LANES]);
        for runs in totals::by_bytes(runs) {
            self.most_parts(holdings, runs);
            dispatch!(self.level, _simd => self.scratch.spill(&mut self.wide_sizes));
        }
        (most_parts, Sizes { level: self.level, narrow: &[], wide: &self.wide_sizes })
    }

    /// The codes of a block that would give `guess` this reply, if they were the secret.
    pub fn giving(&mut self, block: Block, guess: &Packed, reply: Reply) -> Lanes {
        let shape = self.shape;
        // Only marks by place depend on which of two codes is the secret.
        if shape.scoring != Scoring::Places {
            self.parts(block, std::slice::from_ref(guess));
            return Lanes::within(
                self.level,
                &self.scratch.replies[0].0,
                reply as u8..=reply as u8,
            );
        }
        self.spend((block.len() * STEPS_PER_LONE_PAIR) as u64);
        let mut lanes = 0;
        dispatch!(self.level, simd => for lane in 0..block.len() {
            lanes |= u64::from(shape.reply(simd, guess, &block.get(lane)) == reply) << lane;
        });
        Lanes(lanes)
    }
}

impl Sizes<'_> {
    /// Folds `step` over the sizes of each guess's parts, empty ones included.
    #[inline]
    pub fn fold<T: Copy + Default>(&self, step: impl Fn(T, u32) -> T) -> [T; LANES] {
        dispatch!(self.level, _simd => {
            let mut folded = [T::default(); LANES];
            for sizes in self.narrow {
                for (folded, &size) in folded.iter_mut().zip(&sizes.0) {
                    *folded = step(*folded, size.into());
                }
            }
            for sizes in self.wide {
                for (folded, &size) in folded.iter_mut().zip(sizes) {
                    *folded = step(*folded, size);
                }
            }
            folded
        })
    }

    /// The guesses that are among the secrets.
    pub fn wins(&self) -> Lanes {
        let last = self.narrow.last().map(|row| row.0);
        let last = last.unwrap_or_else(|| self.wide[self.wide.len() - 1].map(|size| size as u8));
        Lanes::within(self.level, &last, 1..=u8::MAX)
    }

    /// The size of each of one guess's parts, empty ones included.
    pub fn of(&self, lane: usize) -> impl Iterator<Item = u32> {
        let narrow = self.narrow.iter().map(move |sizes| sizes.0[lane].into());
        narrow.chain(self.wide.iter().map(move |sizes| sizes[lane]))
    }
}
