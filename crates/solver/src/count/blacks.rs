//! The blacks of every clue as one number, so that halves of codes can be sorted and matched by them.

use keypeg_rules::Clue;

use crate::constraints::Constraints;

/// A field for each clue, with a spare bit above each so that all are compared in one subtraction.
///
/// For a left half a field holds the blacks that it earns, and for a right half those that it
/// leaves to the left. So two halves have the right blacks together if their keys are equal.
pub(super) type Key = u128;

/// Above every key, whose spare bits are clear.
pub(super) const NO_KEY: Key = Key::MAX;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Left,
    Right,
}

/// Putting one colour into one hole.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub color: usize,
    /// Added to the key, wrapping.
    pub change: Key,
    /// The fields from which every clue's blacks can still come out right.
    least: Key,
    most: Key,
    spare_bits: Key,
}

impl Placing {
    #[inline]
    pub fn suits(&self, key: Key) -> bool {
        let spare = self.spare_bits;
        ((key | spare) - self.least) & ((self.most | spare) - key) & spare == spare
    }
}

/// The bits that a clue takes in a key. One without blacks takes none: it only forbids placings.
pub(super) fn width(clue: &Clue) -> u32 {
    clue.black().checked_ilog2().map_or(0, |bits| bits + 2)
}

/// Each clue with the place of its field.
fn fields(clues: &[Clue]) -> impl Iterator<Item = (&Clue, u32)> {
    clues.iter().scan(0, |end, clue| {
        let start = std::mem::replace(end, *end + width(clue));
        Some((clue, start))
    })
}

/// The key of a half with no peg in it yet.
pub(super) fn first_key(clues: &[Clue], side: Side) -> Key {
    match side {
        Side::Left => 0,
        Side::Right => fields(clues).map(|(clue, shift)| Key::from(clue.black()) << shift).sum(),
    }
}

/// What can go into the last of the holes `filled`, which are a half's holes so far.
pub(super) fn placings(constraints: &Constraints, side: Side, filled: &[usize]) -> Vec<Placing> {
    let hole = filled[filled.len() - 1];
    let placing = |color: usize| {
        let mut placing = Placing { color, change: 0, least: 0, most: 0, spare_bits: 0 };
        for (clue, shift) in fields(&constraints.clues) {
            let (played, black) = (clue.guess().indices(), i32::from(clue.black()));
            let earned = i32::from(usize::from(played[hole]) == color);
            let chances = (0..constraints.shape.pegs)
                .filter(|other| !filled.contains(other))
                .filter(|&other| constraints.allows(other, played[other].into()))
                .count() as i32;
            // The blacks that the half may have had before this peg.
            let (least, most) = ((black - earned - chances).max(0), black - earned);
            let (least, most, change) = match side {
                _ if most < 0 => return None,
                Side::Left => (least, most, earned),
                Side::Right => (black - most, black - least, -earned),
            };
            if black > 0 {
                placing.least |= (least as Key) << shift;
                placing.most |= (most as Key) << shift;
                placing.spare_bits |= 1 << (shift + width(clue) - 1);
                placing.change = placing.change.wrapping_add((change as Key) << shift);
            }
        }
        Some(placing)
    };
    (0..constraints.shape.colors)
        .filter(|&color| constraints.allows(hole, color))
        .filter_map(placing)
        .collect()
}
