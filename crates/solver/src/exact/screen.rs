//! A first test of a guess, which most fail: what its parts cost by their sizes, by their own
//! secrets as guesses, and by the most parts that any bag of guesses can make of them.
//!
//! It goes across the position's secrets, a lane a secret, so a part is a set of bits and no
//! secret is moved.

use std::sync::OnceLock;

use fearless_simd::{Simd, dispatch, prelude::*, u8x64};

use super::memo::{Known, Quality};
use crate::cost::Cost;
use crate::kernel::{Kernel, LANES, LaneRow, Lanes, Packed, Reply, Shape, Shared, first_replies};
use crate::position::{Legal, Position};

const MAX_BLOCKS: usize = 16;
/// A bit for each reply must fit in a word.
const MAX_REPLIES: usize = u64::BITS as usize;
/// No larger part is looked into.
const MAX_PART: usize = 128;
const MAX_BAGS: usize = 4096;
/// A screen takes about as long to make as it saves on this many guesses.
const MIN_GUESSES: usize = 8;
const STEPS_PER_SECRET: u64 = 60;

pub(crate) struct Screen<'a> {
    position: &'a Position<'a>,
    shape: Shape,
    blocks: usize,
    /// For each block of secrets, a row for each peg and colour, and then for each holding.
    rows: Vec<LaneRow>,
    /// Each secret's reply to each other, in so many `blocks`.
    replies: Vec<[u8; LANES]>,
    /// The bound for a part of each size.
    by_size: Vec<u32>,
    /// Worked out on first use. There is none where it would not pay.
    shared: OnceLock<Option<Shared>>,
    /// The [`TESTS`], each with the least and the most secrets of its parts.
    tests: [(Test, u8, u8); TESTS.len()],
}

/// What a guess's parts showed, by reply.
pub(super) struct Glances {
    bounds: [u32; MAX_REPLIES],
    /// A bit for each part whose bound is its cost.
    exact: u64,
}

#[derive(Clone, Copy)]
enum Test {
    /// Whether one of a part's own secrets splits it into singles. It gains one guess at most.
    Secrets,
    /// The most parts that black + white allow any guess to make of it.
    Bags,
}

/// The tests that gain most for their time come first. Each is for parts of a range of sizes, in
/// percent of the most secrets that can be split into singles.
const TESTS: [(Test, usize, usize); 6] = [
    (Test::Secrets, 0, 60),
    (Test::Bags, 80, 125),
    (Test::Bags, 125, 200),
    (Test::Bags, 60, 80),
    (Test::Bags, 200, 400),
    (Test::Secrets, 60, 100),
];

impl<'a> Screen<'a> {
    /// A screen for trying so many `guesses`, if it pays and the position is not too large for one.
    pub fn new(kernel: &mut Kernel, position: &'a Position<'a>, guesses: usize) -> Option<Self> {
        let (shape, secrets, reach) =
            (position.board.shape, position.secrets, position.reach.next());
        let blocks = secrets.len().div_ceil(LANES);
        let is_too_large = blocks > MAX_BLOCKS || shape.replies() > MAX_REPLIES;
        if !shape.is_classic() || is_too_large || guesses < MIN_GUESSES * blocks || reach.depth < 3
        {
            return None;
        }
        kernel.spend(STEPS_PER_SECRET * secrets.len() as u64);
        let half = shape.pegs * shape.colors;
        let mut rows = vec![LaneRow([0; LANES]); 2 * half * blocks];
        for (rows, secrets) in rows.chunks_mut(2 * half).zip(secrets.chunks(LANES)) {
            for (lane, secret) in secrets.iter().enumerate() {
                let holdings = secret.holdings(shape);
                for peg in 0..shape.pegs {
                    rows[usize::from(secret.colors[peg]) * shape.pegs + peg].0[lane] = 1;
                    rows[half + usize::from(holdings[peg])].0[lane] = 1;
                }
            }
        }
        let by_size = (0..=secrets.len()).map(|size| reach.lower_bound(size) as u32).collect();
        let (replies, shared) = (Vec::new(), OnceLock::new());
        let size =
            |percent: usize| ((reach.branching as usize + 1) * percent / 100).min(MAX_PART) as u8;
        let tests = TESTS.map(|(test, over, up_to)| (test, (size(over) + 1).max(3), size(up_to)));
        let mut screen = Self { position, shape, blocks, rows, replies, by_size, shared, tests };
        let mut replies = vec![[0; LANES]; secrets.len() * blocks];
        dispatch!(kernel.level, simd => for (secret, replies) in secrets.iter().zip(replies.chunks_mut(blocks)) {
            screen.score(simd, secret, replies);
        });
        screen.replies = replies;
        Some(screen)
    }

    /// What the parts of `guess` show, or a bound for it that reaches the budget.
    pub(super) fn glance(
        &self,
        kernel: &mut Kernel,
        guess: &Packed,
        budget: Cost,
    ) -> Result<Glances, Cost> {
        dispatch!(kernel.level, simd => self.glance_with(simd, kernel, guess, budget))
    }

    #[inline(always)]
    fn glance_with<S: Simd>(
        &self,
        simd: S,
        kernel: &mut Kernel,
        guess: &Packed,
        budget: Cost,
    ) -> Result<Glances, Cost> {
        let mut replies = [[0; LANES]; MAX_BLOCKS];
        let replies = &mut replies[..self.blocks];
        self.score(simd, guess, replies);
        let (mut sizes, mut total) = ([0u8; MAX_REPLIES], self.position.secrets.len() as Cost);
        let mut glances = Glances { bounds: [0; MAX_REPLIES], exact: 0 };
        for (reply, narrow) in sizes[..self.shape.win() as usize].iter_mut().enumerate() {
            let mut size = 0;
            for block in &*replies {
                size += with_reply(simd, block, reply).count_ones() as usize;
            }
            (*narrow, glances.bounds[reply]) = (size.min(255) as u8, self.by_size[size]);
            total += Cost::from(self.by_size[size]);
        }
        let (sizes, mut buffer) = (u8x64::load_array_ref(simd, &sizes), [0; MAX_PART]);
        for &(test, least, most) in &self.tests {
            for reply in Lanes((sizes.simd_ge(least) & sizes.simd_le(most)).to_bitmask()) {
                if total >= budget {
                    return Err(total);
                }
                let part = places(simd, replies, reply, &mut buffer);
                let (size, before) = (part.len() as u32, glances.bounds[reply]);
                let bound = match test {
                    Test::Secrets if before <= 2 * size => {
                        let short = size - self.most_parts(part);
                        glances.exact |= u64::from(short <= 1) << reply;
                        2 * size - u32::from(short == 0)
                    }
                    Test::Secrets => before,
                    Test::Bags => match self.shared() {
                        Some(shared) => {
                            kernel.spend(shared.steps(part.len()));
                            3 * size - u32::from(shared.most_merit(simd, part))
                        }
                        None => before,
                    },
                };
                glances.bounds[reply] = bound.max(before);
                total += Cost::from(bound.saturating_sub(before));
            }
        }
        if total >= budget { Err(total) } else { Ok(glances) }
    }

    fn shared(&self) -> Option<&Shared> {
        let make = || {
            let Position { board, secrets, .. } = *self.position;
            // In hard mode the legal guesses are few, and a look at each is as quick.
            let pool = (board.legal == Legal::All).then(|| self.position.candidates_for_subsets());
            let pool = pool.filter(|pool| pool.bags() <= MAX_BAGS)?;
            Some(dispatch!(board.instructions.level(), simd => Shared::new(simd, &pool, secrets)))
        };
        self.shared.get_or_init(make).as_ref()
    }

    /// The most parts that a secret of `part` makes of it.
    #[inline(always)]
    fn most_parts(&self, part: &[u16]) -> u32 {
        let (mut most, stride, all) = (0, self.blocks * LANES, self.replies.as_flattened());
        // Four guesses at a time share the work of going through the part.
        for first in (0..part.len()).step_by(4) {
            let mut rows = [all; 4];
            for (row, index) in rows.iter_mut().zip(first..) {
                *row = &all[usize::from(part[index.min(part.len() - 1)]) * stride..][..stride];
            }
            let mut seen = [0u64; 4];
            for &secret in part {
                for (seen, replies) in seen.iter_mut().zip(rows) {
                    *seen |= 1 << (replies[usize::from(secret)] % 64);
                }
            }
            most = seen.iter().fold(most, |most, seen| most.max(seen.count_ones()));
            if most as usize == part.len() {
                break;
            }
        }
        most
    }

    /// Each secret's reply to `guess`. Idle lanes get one that no secret gives.
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, guess: &Packed, replies: &mut [[u8; LANES]]) {
        let Shape { pegs, colors, .. } = self.shape;
        let holdings = guess.holdings(self.shape);
        for (rows, replies) in self.rows.chunks_exact(2 * pegs * colors).zip(&mut *replies) {
            let (places, held) = rows.split_at(pegs * colors);
            let (mut black, mut shared) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
            for (peg, (&color, &holding)) in guess.colors[..pegs].iter().zip(&holdings).enumerate()
            {
                black += u8x64::load_array_ref(simd, &places[usize::from(color) * pegs + peg].0);
                shared += u8x64::load_array_ref(simd, &held[usize::from(holding)].0);
            }
            (first_replies(simd, shared) + black).min(self.shape.win() as u8).store_array(replies);
        }
        replies.as_flattened_mut()[self.position.secrets.len()..].fill(u8::MAX);
    }
}

/// The places of the secrets that give `reply`.
#[inline(always)]
fn places<'a, S: Simd>(
    simd: S,
    replies: &[[u8; LANES]],
    reply: usize,
    buffer: &'a mut [u16; MAX_PART],
) -> &'a [u16] {
    let mut size = 0;
    for (block, first) in replies.iter().zip((0..).step_by(LANES)) {
        for lane in Lanes(with_reply(simd, block, reply)) {
            buffer[size % MAX_PART] = (first + lane) as u16;
            size += 1;
        }
    }
    &buffer[..size]
}

#[inline(always)]
fn with_reply<S: Simd>(simd: S, replies: &[u8; LANES], reply: usize) -> u64 {
    u8x64::load_array_ref(simd, replies).simd_eq(reply as u8).to_bitmask()
}

impl Glances {
    /// What is known of the part of `secrets` secrets with this reply, which has at least three.
    pub fn known(&self, reply: Reply, secrets: usize) -> Known {
        let quality = if self.exact >> reply & 1 == 1 { Quality::Exact } else { Quality::BySize };
        let least = if quality == Quality::Exact { 0 } else { 2 * secrets as Cost };
        Known { bound: least.max(self.bounds[reply as usize].into()), quality }
    }
}
