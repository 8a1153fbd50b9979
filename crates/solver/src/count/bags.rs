//! Which colours the two halves of a code can hold, from each clue's black + white.

use keypeg_rules::MAX_COLORS;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, MEMORY_DIVISOR};
use crate::constraints::Constraints;
use crate::kernel::Packed;
use crate::monitor::Stopped;

/// The most clues that are followed at once, a byte for each.
pub(super) const MAX_CLUES: usize = 64;
/// At 12 bytes each.
const MAX_PAIRS: usize = (24 << 20) / MEMORY_DIVISOR;

const STEPS_PER_CHOICE: usize = 24;
const STEPS_PER_PAIR: usize = 48;

type PerClue = [u8; MAX_CLUES];

/// How often a half holds each colour, in four bits each, and counted no further than its cap.
pub(super) type Bag = u64;

pub(super) fn count_in(bag: Bag, color: usize) -> u8 {
    (bag >> (4 * color) & 15) as u8
}

/// Bags, numbered in the order in which they were met.
#[derive(Default)]
pub(super) struct Bags {
    pub list: Vec<Bag>,
    pub numbers: FxHashMap<Bag, u32>,
}

impl Bags {
    pub fn number(&mut self, bag: Bag) -> u32 {
        *self.numbers.entry(bag).or_insert_with(|| {
            self.list.push(bag);
            self.list.len() as u32 - 1
        })
    }
}

/// For each colour, the count past which one more peg of it changes no clue's black + white.
#[derive(Clone, Copy)]
pub(super) struct Caps {
    caps: [u8; MAX_COLORS],
    repeats: bool,
}

impl Caps {
    /// Whether a bag with `count` of `color` stays the same with one more.
    pub fn absorbs(&self, color: usize, count: u8) -> bool {
        self.repeats && count == self.caps[color]
    }
}

/// For each left bag, the right bags with which it gives every clue its black + white.
pub(super) struct Partners {
    starts: Vec<u32>,
    rights: Vec<u32>,
}

impl Partners {
    fn new(lefts: usize, pairs: &[[u32; 2]]) -> Self {
        let mut starts = vec![0; lefts + 1];
        pairs.iter().for_each(|&[left, _]| starts[left as usize] += 1);
        (1..=lefts).for_each(|left| starts[left] += starts[left - 1]);
        let mut rights = vec![0; pairs.len()];
        for &[left, right] in pairs {
            starts[left as usize] -= 1;
            rights[starts[left as usize] as usize] = right;
        }
        starts.windows(2).for_each(|of| rights[of[0] as usize..of[1] as usize].sort_unstable());
        Self { starts, rights }
    }

    /// In order.
    pub fn of(&self, left: u32) -> &[u32] {
        &self.rights[self.starts[left as usize] as usize..self.starts[left as usize + 1] as usize]
    }
}

pub(super) struct Pairing {
    pub caps: Caps,
    pub bags: [Bags; 2],
    pub partners: Partners,
}

/// Pairs the bags of halves with `holes` holes.
pub(super) fn pair(
    constraints: &Constraints,
    holes: [usize; 2],
    budget: &mut Budget,
) -> Result<Pairing, Stopped> {
    let mut caps = [u8::from(!constraints.repeats); MAX_COLORS];
    let (mut wanted, mut played) = ([0; MAX_CLUES], [[0; MAX_CLUES]; MAX_COLORS]);
    for (lane, clue) in constraints.clues.iter().enumerate() {
        let Some(in_common) = clue.feedback().in_common() else { continue };
        wanted[lane] = in_common;
        for (color, &count) in Packed::from(clue.guess()).counts.iter().enumerate() {
            played[color][lane] = count;
            if constraints.repeats {
                caps[color] = caps[color].max(count.min(wanted[lane] + 1));
            }
        }
    }
    let mut colors: Vec<Choice> = (0..constraints.shape.colors)
        .map(|color| {
            let least = u8::from(constraints.held >> color & 1 == 1);
            let room =
                (0..constraints.shape.pegs).filter(|&hole| constraints.allows(hole, color)).count();
            caps[color] = caps[color].max(least);
            let most = caps[color].min(room as u8);
            Choice { color, least, most, played: played[color], played_later: [0; MAX_CLUES] }
        })
        .collect();
    // The colours that were played most decide the most, so they go first.
    colors.sort_by_key(|choice| !choice.played.iter().map(|&count| u32::from(count)).sum::<u32>());
    for later in (1..colors.len()).rev() {
        let Choice { played, played_later, .. } = colors[later];
        colors[later - 1].played_later = std::array::from_fn(|i| played[i] + played_later[i]);
    }
    let caps = Caps { caps, repeats: constraints.repeats };
    let mut search = BagSearch {
        caps,
        holes: holes.map(|holes| holes as u8),
        budget,
        bags: Default::default(),
        pairs: Vec::new(),
    };
    search.choose(&colors, &mut Vec::new(), &wanted, constraints.shape.pegs as u8)?;
    let partners = Partners::new(search.bags[0].list.len(), &search.pairs);
    Ok(Pairing { caps, bags: search.bags, partners })
}

/// How often the whole code may hold one colour, and how often each clue played it.
#[derive(Clone, Copy)]
struct Choice {
    color: usize,
    least: u8,
    most: u8,
    played: PerClue,
    /// The pegs of the colours that are chosen after this one.
    played_later: PerClue,
}

/// A half's bag, with the colours chosen so far.
#[derive(Clone, Copy)]
struct Share {
    bag: Bag,
    empty_holes: u8,
    /// Whether a colour is at its cap, and so can fill any holes that stay empty.
    absorbs: bool,
}

struct BagSearch<'a, 'b> {
    caps: Caps,
    holes: [u8; 2],
    budget: &'a mut Budget<'b>,
    bags: [Bags; 2],
    pairs: Vec<[u32; 2]>,
}

impl BagSearch<'_, '_> {
    /// Chooses how often the whole code holds each of `colors`, so as to earn the key pegs `owed`.
    fn choose(
        &mut self,
        colors: &[Choice],
        chosen: &mut Vec<(usize, u8)>,
        owed: &PerClue,
        pegs: u8,
    ) -> Result<(), Stopped> {
        let Some((choice, later)) = colors.split_first() else {
            if pegs > 0 && !chosen.iter().any(|&(color, count)| self.caps.absorbs(color, count)) {
                return Ok(());
            }
            let empty = self.holes.map(|empty_holes| Share { bag: 0, empty_holes, absorbs: false });
            return self.share(chosen, empty, pegs);
        };
        for count in choice.least..=choice.most.min(pegs) {
            self.budget.spend(STEPS_PER_CHOICE)?;
            let (mut still_owed, mut misses) = (*owed, false);
            for ((owed, played), later) in
                still_owed.iter_mut().zip(choice.played).zip(choice.played_later)
            {
                // With too many key pegs this wraps to a large number, which fails the test below.
                *owed = owed.wrapping_sub(played.min(count));
                misses |= *owed > later.min(pegs - count);
            }
            if !misses {
                let matters = count > 0 || self.caps.absorbs(choice.color, 0);
                chosen.extend(matters.then_some((choice.color, count)));
                self.choose(later, chosen, &still_owed, pegs - count)?;
                chosen.truncate(chosen.len() - usize::from(matters));
            }
        }
        Ok(())
    }

    /// Shares the `chosen` counts between the halves in every way. `spare` pegs are past a cap.
    fn share(
        &mut self,
        chosen: &[(usize, u8)],
        [left, right]: [Share; 2],
        spare: u8,
    ) -> Result<(), Stopped> {
        let Some((&(color, count), later)) = chosen.split_first() else {
            self.budget.spend(STEPS_PER_PAIR)?;
            if [left, right].iter().all(|half| half.empty_holes == 0 || half.absorbs) {
                self.pairs.push([self.bags[0].number(left.bag), self.bags[1].number(right.bag)]);
            }
            return if self.pairs.len() < MAX_PAIRS { Ok(()) } else { Err(Stopped) };
        };
        let caps = self.caps;
        let with = |half: Share, count: u8| Share {
            bag: half.bag | Bag::from(count) << (4 * color),
            empty_holes: half.empty_holes - count,
            absorbs: half.absorbs || caps.absorbs(color, count),
        };
        let most_extra = if caps.absorbs(color, count) { spare } else { 0 };
        for on_left in 0..=count.min(left.empty_holes) {
            let rest = count - on_left;
            for on_right in rest..=(rest + most_extra).min(count).min(right.empty_holes) {
                let halves = [with(left, on_left), with(right, on_right)];
                self.share(later, halves, spare - (on_right - rest))?;
            }
        }
        Ok(())
    }
}
