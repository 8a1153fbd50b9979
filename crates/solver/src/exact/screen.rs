//! A first test of a guess, which most fail: what its parts cost by their sizes and their own secrets.
//!
//! It goes across the position's secrets, a lane a secret, so a part is a set of bits and no
//! secret is moved.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use super::memo::{Known, Quality};
use crate::cost::{Cost, Reach};
use crate::kernel::{Kernel, LANES, LaneRow, Lanes, Packed, Reply, Shape, first_replies};
use crate::position::Position;

const BLOCKS: usize = 4;
const MAX_SECRETS: usize = BLOCKS * LANES;
/// A bit for each reply must fit in a word.
const MAX_REPLIES: usize = u64::BITS as usize;
/// A screen takes about as long to make as it saves on this many guesses.
const MIN_GUESSES: usize = 8;
const STEPS_PER_SECRET: u64 = 60;

pub(crate) struct Screen {
    level: Level,
    shape: Shape,
    secrets: usize,
    /// What limits the parts.
    reach: Reach,
    /// For each block of secrets, a row for each peg and colour, and then for each holding.
    rows: Vec<LaneRow>,
    /// Each secret's reply to each other.
    replies: Vec<[u8; MAX_SECRETS]>,
    /// The bound for a part of each size.
    by_size: Vec<Cost>,
}

/// What a guess's parts showed, a bit for each reply.
#[derive(Clone, Copy, Default)]
pub(super) struct Glances {
    /// One of its secrets splits the rest into singles.
    singles: u64,
    /// One of them leaves a single pair.
    one_pair: u64,
}

impl Screen {
    /// A screen for trying so many `guesses`, if it pays and the position is not too large for one.
    pub fn new(kernel: &mut Kernel, position: &Position, guesses: usize) -> Option<Self> {
        let (shape, secrets, reach) =
            (position.board.shape, position.secrets, position.reach.next());
        let is_too_large = secrets.len() > MAX_SECRETS || shape.replies() > MAX_REPLIES;
        if !shape.is_classic() || is_too_large || guesses < MIN_GUESSES || reach.depth < 3 {
            return None;
        }
        kernel.spend(STEPS_PER_SECRET * secrets.len() as u64);
        let half = shape.pegs * shape.colors;
        let mut rows = vec![LaneRow([0; LANES]); 2 * half * secrets.len().div_ceil(LANES)];
        for (rows, secrets) in rows.chunks_mut(2 * half).zip(secrets.chunks(LANES)) {
            for (lane, secret) in secrets.iter().enumerate() {
                for (place, holding) in places_and_holdings(shape, secret) {
                    (rows[place].0[lane], rows[holding].0[lane]) = (1, 1);
                }
            }
        }
        let by_size = (0..=secrets.len()).map(|size| reach.lower_bound(size)).collect();
        let level = position.board.instructions.level();
        let mut screen = Self {
            level,
            shape,
            secrets: secrets.len(),
            reach,
            rows,
            replies: Vec::new(),
            by_size,
        };
        let mut replies = vec![[0; MAX_SECRETS]; secrets.len()];
        dispatch!(level, simd => for (secret, replies) in secrets.iter().zip(&mut replies) {
            screen.score(simd, secret, replies);
        });
        screen.replies = replies;
        Some(screen)
    }

    /// What the parts of `guess` show, or a bound for it that reaches the budget.
    pub(super) fn glance(&self, guess: &Packed, budget: Cost) -> Result<Glances, Cost> {
        dispatch!(self.level, simd => self.glance_with(simd, guess, budget))
    }

    #[inline(always)]
    fn glance_with<S: Simd>(&self, simd: S, guess: &Packed, budget: Cost) -> Result<Glances, Cost> {
        let mut replies = [u8::MAX; MAX_SECRETS];
        self.score(simd, guess, &mut replies);
        let blocks = &replies.as_chunks().0[..self.secrets.div_ceil(LANES)];
        let (mut total, mut small) = (self.secrets as Cost, 0);
        for reply in 0..self.shape.win() as u8 {
            let mut size = 0;
            for block in blocks {
                size += with_reply(simd, block, reply).count_ones() as usize;
            }
            total += self.by_size[size];
            small |= u64::from((3..=self.reach.branching as usize + 1).contains(&size)) << reply;
        }
        let (mut glances, mut part) = (Glances::default(), [0; MAX_REPLIES]);
        for reply in Lanes(small) {
            if total >= budget {
                break;
            }
            let mut size = 0;
            for (block, first) in blocks.iter().zip((0..).step_by(LANES)) {
                for lane in Lanes(with_reply(simd, block, reply as u8)) {
                    part[size % MAX_REPLIES] = (first + lane) as u8;
                    size += 1;
                }
            }
            let short = size - self.most_parts(&part[..size]);
            glances.singles |= u64::from(short == 0) << reply;
            glances.one_pair |= u64::from(short == 1) << reply;
            total += Cost::from(short > 0);
        }
        if total >= budget { Err(total) } else { Ok(glances) }
    }

    /// The most parts that a secret of `part` makes of it.
    #[inline(always)]
    fn most_parts(&self, part: &[u8]) -> usize {
        let mut most = 0;
        // Four guesses at a time share the work of going through the part.
        for first in (0..part.len()).step_by(4) {
            let guess = |index: usize| part[(first + index).min(part.len() - 1)];
            let replies = [0, 1, 2, 3].map(|index| &self.replies[usize::from(guess(index))]);
            let mut seen = [0u64; 4];
            for &secret in part {
                for (seen, replies) in seen.iter_mut().zip(replies) {
                    *seen |= 1 << (replies[usize::from(secret)] % 64);
                }
            }
            most = seen.iter().fold(most, |most, seen| most.max(seen.count_ones()));
        }
        most as usize
    }

    /// Each secret's reply to `guess`. Idle lanes get one that no secret gives.
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, guess: &Packed, replies: &mut [u8; MAX_SECRETS]) {
        let rows = self.rows.chunks(2 * self.shape.pegs * self.shape.colors);
        let own_rows = places_and_holdings(self.shape, guess);
        for (rows, replies) in rows.zip(replies.as_chunks_mut().0) {
            let (mut black, mut shared) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
            for (place, holding) in own_rows.clone() {
                black += u8x64::load_array_ref(simd, &rows[place].0);
                shared += u8x64::load_array_ref(simd, &rows[holding].0);
            }
            (first_replies(simd, shared) + black).min(self.shape.win() as u8).store_array(replies);
        }
        replies[self.secrets..].fill(u8::MAX);
    }
}

#[inline(always)]
fn with_reply<S: Simd>(simd: S, replies: &[u8; LANES], reply: u8) -> u64 {
    u8x64::load_array_ref(simd, replies).simd_eq(reply).to_bitmask()
}

/// The two rows that each peg of `code` stands for.
#[inline(always)]
fn places_and_holdings(
    shape: Shape,
    code: &Packed,
) -> impl Iterator<Item = (usize, usize)> + Clone {
    let pegs = code.colors.into_iter().zip(code.holdings(shape)).zip(0..shape.pegs);
    pegs.map(move |((color, holding), peg)| {
        (usize::from(color) * shape.pegs + peg, shape.pegs * shape.colors + usize::from(holding))
    })
}

impl Glances {
    /// What is known of the part of `secrets` secrets with this reply, which has at least three.
    pub fn known(self, reply: Reply, secrets: usize) -> Known {
        let (singles, one_pair) = (self.singles >> reply & 1, self.one_pair >> reply & 1);
        let quality = if singles | one_pair == 1 { Quality::Exact } else { Quality::BySize };
        Known { bound: 2 * secrets as Cost - singles, quality }
    }
}
