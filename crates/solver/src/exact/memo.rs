//! What is known of the cost of each set of secrets, in a table of fixed size that threads share.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use keypeg_rules::MAX_PEGS;

use super::canonical::canonical;
use crate::by_hole;
use crate::cost::Cost;
use crate::hash::scatter;
use crate::position::{Legal, Position};

/// A lower bound on a position's cost, and how it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub bound: Cost,
    pub quality: Quality,
}

impl Known {
    /// What the two say together.
    pub fn with(self, other: Self) -> Self {
        Self { bound: self.bound.max(other.bound), quality: self.quality.max(other.quality) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Quality {
    /// From the set's size alone.
    BySize,
    /// At least from every guess's parts.
    Surveyed,
    /// The cost itself.
    Exact,
}

/// A 128-bit hash of a position. One half picks a bucket and the other is stored.
#[derive(Clone, Copy)]
pub(crate) struct Key(u128);

impl Key {
    pub fn of(position: &Position) -> Self {
        Self::new(position, position.secrets.iter().map(|secret| secret.colors))
    }

    /// A key that renaming colours and reordering pegs does not change. It takes longer to make.
    pub fn canonical(position: &Position) -> Option<Self> {
        let board = position.board;
        if board.renames_by_hole() {
            return Some(Self::new(position, by_hole::canonical(board.shape, position.secrets)));
        }
        (board.uses_symmetry && board.legal != Legal::Fitting)
            .then(|| Self::new(position, canonical(board.shape, position.secrets)))
    }

    fn new(position: &Position, secrets: impl Iterator<Item = [u8; MAX_PEGS]>) -> Self {
        let of_depth = scatter(u128::from(position.depth_that_binds()) << 4 | 1 << 127);
        let legal_guesses = position.own_legal_guesses();
        let of_secrets = secrets.map(|colors| scatter(u128::from_le_bytes(colors)));
        let of_guesses = legal_guesses.map(|guess| scatter(!u128::from_le_bytes(guess.colors)));
        Self(of_secrets.chain(of_guesses).fold(of_depth, u128::wrapping_add))
    }
}

/// Its data, and its key XOR its data, so one that two threads tear between them matches no key.
type MemoEntry = [AtomicU64; 2];

/// Four entries in one cache line.
type Bucket = [MemoEntry; 4];

/// It is aligned by hand: glibc hardly reuses over-aligned blocks, so a program that made many
/// memos would grow without end.
pub(crate) struct Memo {
    entries: Vec<MemoEntry>,
    first: usize,
    buckets: usize,
}

/// A memo that is sized by its position gets at least this many bytes.
pub(crate) const MIN_MEMO_BYTES: usize = 64 << 10;

const QUALITY_SHIFT: u32 = 32;
const SIZE_SHIFT: u32 = 34;

impl Memo {
    /// A table of at most `bytes`, or less if the system will not give that much.
    pub fn new(bytes: usize) -> Self {
        let mut buckets = (bytes / size_of::<Bucket>()).max(1);
        let mut entries: Vec<MemoEntry> = Vec::new();
        while buckets > 1 && entries.try_reserve_exact(4 * buckets + 3).is_err() {
            buckets /= 2;
        }
        entries.resize_with(4 * buckets + 3, MemoEntry::default);
        let first = entries.as_ptr().align_offset(size_of::<Bucket>()).min(3);
        Self { entries, first, buckets }
    }

    fn bucket(&self, key: Key) -> &[MemoEntry] {
        let bucket = (((key.0 >> 64) * self.buckets as u128) >> 64) as usize;
        &self.entries[self.first + 4 * bucket..][..4]
    }

    pub fn get(&self, key: Key) -> Option<Known> {
        self.bucket(key).iter().find_map(|entry| read(entry, key))
    }

    /// Keeps `known` unless more is known already. It displaces the smallest set, which is the
    /// quickest to work out again.
    pub fn put(&self, key: Key, secrets: usize, known: Known) {
        let entries = self.bucket(key);
        let own = entries.iter().find_map(|entry| Some((entry, read(entry, key)?)));
        let [data, check] = match own {
            Some((_, old)) if (old.bound, old.quality) >= (known.bound, known.quality) => return,
            Some((entry, _)) => entry,
            None => {
                entries.iter().min_by_key(|[data, _]| data.load(Relaxed)).unwrap_or(&entries[0])
            }
        };
        let bits =
            known.bound | (known.quality as u64) << QUALITY_SHIFT | (secrets as u64) << SIZE_SHIFT;
        data.store(bits, Relaxed);
        check.store(bits ^ key.0 as u64, Relaxed);
    }
}

fn read([data, check]: &MemoEntry, key: Key) -> Option<Known> {
    let bits = data.load(Relaxed);
    let quality = if bits >> QUALITY_SHIFT & 3 == Quality::Exact as u64 {
        Quality::Exact
    } else {
        Quality::Surveyed
    };
    (bits ^ check.load(Relaxed) == key.0 as u64)
        .then_some(Known { bound: (bits as u32).into(), quality })
}
