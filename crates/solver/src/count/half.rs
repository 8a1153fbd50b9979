//! The ways to fill half of the holes, grown a peg at a time and merged where clues cannot tell
//! them apart.

use keypeg_rules::{MAX_COLORS, MAX_PEGS};

use super::bags::{Bag, Bags, Caps, count_in};
use super::blacks::{self, Key, NO_KEY, Placing, Side};
use crate::budget::{Budget, MEMORY_DIVISOR};
use crate::constraints::Constraints;
use crate::monitor::Stopped;

/// A set of colours, a bit for each.
pub(super) type Colors = u16;

/// At up to 52 bytes each.
const MAX_FILLINGS: usize = (3 << 20) / MEMORY_DIVISOR;
const NOWHERE: u32 = u32::MAX;

const STEPS_PER_BAG: usize = 200;
const STEPS_PER_KEY: usize = 40;
const STEPS_PER_FILLING: usize = 8;

/// All the fillings of some holes that have one key and one bag.
#[derive(Clone, Copy)]
pub(super) struct Fillings {
    /// For each hole of the half, the colours that some filling has there.
    pub cells: u128,
    pub count: u64,
    pub bag: u32,
    /// The colours that every filling holds.
    pub always: Colors,
}

/// The fillings of a half's first holes, by key and then by bag.
#[derive(Default)]
struct Layer {
    keys: Vec<Key>,
    /// Where each key's fillings start, and where the last end.
    starts: Vec<u32>,
    fillings: Vec<Fillings>,
}

impl Layer {
    fn at(&self, index: usize) -> &[Fillings] {
        &self.fillings[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    fn push(&mut self, key: Key, fillings: &[Fillings]) {
        let start = self.fillings.len();
        self.fillings.extend_from_slice(fillings);
        self.fillings[start..].sort_unstable_by_key(|fillings| fillings.bag);
        self.keys.push(key);
        self.starts.push(self.fillings.len() as u32);
    }
}

/// One hole: what comes before it, and what each colour in it makes of that.
struct Stage {
    hole: usize,
    before: Layer,
    bags_before: Bags,
    placings: Vec<Placing>,
    /// For each bag before and each colour, the bag after, unless no code can hold that.
    next_bags: Vec<[u32; MAX_COLORS]>,
    bags_after: Vec<Bag>,
}

/// The fillings of all of a half's holes are by far the most, so they are never stored.
pub(super) struct Half {
    stages: Vec<Stage>,
}

impl Half {
    /// The half over `holes`, of which there is one at least, whose fillings hold one of `bags`.
    pub fn new(
        constraints: &Constraints,
        side: Side,
        holes: &[usize],
        caps: Caps,
        mut bags: Vec<Bag>,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let mut stages = Vec::new();
        for filled in (0..holes.len()).rev() {
            budget.spend(bags.len() * STEPS_PER_BAG)?;
            let placings = blacks::placings(constraints, side, &holes[..=filled]);
            let (bags_before, next_bags) = lead_to(&bags, caps, &placings, filled);
            let bags_after = std::mem::replace(&mut bags, bags_before.list.clone());
            let before = Layer { starts: vec![0], ..Layer::default() };
            let hole = holes[filled];
            stages.insert(0, Stage { hole, before, bags_before, placings, next_bags, bags_after });
        }
        if !bags.is_empty() {
            let nothing_yet = Fillings { cells: 0, count: 1, bag: 0, always: 0 };
            stages[0].before.push(blacks::first_key(&constraints.clues, side), &[nothing_yet]);
        }
        for filled in 1..holes.len() {
            let (done, rest) = stages.split_at_mut(filled);
            let (mut growth, layer) = (Growth::new(done), &mut rest[0].before);
            let mut key = growth.seek(0);
            while key != NO_KEY {
                if !growth.gather(key).is_empty() {
                    layer.push(key, &growth.gathered);
                }
                budget.spend(growth.take_steps())?;
                if layer.fillings.len() > MAX_FILLINGS {
                    return Err(Stopped);
                }
                key = growth.seek(key + 1);
            }
        }
        Ok(Self { stages })
    }

    pub fn bags(&self) -> usize {
        self.stages[self.stages.len() - 1].bags_after.len()
    }

    pub fn growth(&self) -> Growth<'_> {
        Growth::new(&self.stages)
    }

    /// Each hole with the colours that `cells` has for it.
    pub fn holes(&self, cells: u128) -> impl Iterator<Item = (usize, Colors)> {
        (0..).zip(&self.stages).map(move |(place, stage)| (stage.hole, colors_at(cells, place)))
    }

    /// Writes the filling number `rank` of `fillings` into `code`.
    pub fn write(
        &self,
        mut key: Key,
        mut fillings: Fillings,
        mut rank: u64,
        code: &mut [u8; MAX_PEGS],
    ) {
        'holes: for (place, stage) in self.stages.iter().enumerate().rev() {
            let colors = colors_at(fillings.cells, place);
            if fillings.count == 1 {
                code[stage.hole] = colors.trailing_zeros() as u8;
                continue;
            }
            for placing in stage.placings.iter().filter(|placing| colors >> placing.color & 1 == 1)
            {
                let key_before = key.wrapping_sub(placing.change);
                for before in stage.sources(key_before, fillings.bag, placing.color) {
                    if rank < before.count {
                        code[stage.hole] = placing.color as u8;
                        (key, fillings) = (key_before, before);
                        continue 'holes;
                    }
                    rank -= before.count;
                }
            }
            unreachable!("the sources' counts add up to the fillings'");
        }
    }
}

fn colors_at(cells: u128, place: usize) -> Colors {
    (cells >> (MAX_COLORS * place)) as Colors
}

/// The bags of `filled` pegs that one more placing turns into one of `bags`, and into which.
fn lead_to(
    bags: &[Bag],
    caps: Caps,
    placings: &[Placing],
    filled: usize,
) -> (Bags, Vec<[u32; MAX_COLORS]>) {
    let (mut before, mut next) = (Bags::default(), Vec::new());
    for (&bag, number) in bags.iter().zip(0..) {
        let pegs: usize = (0..MAX_COLORS).map(|color| usize::from(count_in(bag, color))).sum();
        for &Placing { color, .. } in placings {
            let count = count_in(bag, color);
            let with_one_less = (count > 0).then(|| bag - (1 << (4 * color)));
            let unchanged = (caps.absorbs(color, count) && pegs <= filled).then_some(bag);
            for source in with_one_less.into_iter().chain(unchanged) {
                let source = before.number(source) as usize;
                next.resize(before.list.len(), [NOWHERE; MAX_COLORS]);
                next[source][color] = number;
            }
        }
    }
    (before, next)
}

impl Stage {
    /// The fillings under `key` that a peg of `color` turns into `bag`.
    fn sources(&self, key: Key, bag: u32, color: usize) -> impl Iterator<Item = Fillings> {
        let group = self.before.keys.binary_search(&key).map_or(&[][..], |at| self.before.at(at));
        let after = self.bags_after[bag as usize];
        [after.wrapping_sub(1 << (4 * color)), after].into_iter().filter_map(move |source| {
            let source = *self.bags_before.numbers.get(&source)?;
            let at = group.binary_search_by_key(&source, |fillings| fillings.bag).ok()?;
            (self.next_bags[source as usize][color] == bag).then_some(group[at])
        })
    }
}

/// The fillings after a stage, in order of key. A placing adds a constant to each key before it, so
/// this is a merge of one sorted list for each colour.
pub(super) struct Growth<'a> {
    stage: &'a Stage,
    place: usize,
    /// For each placing, the next key that it makes, and the index of the key that it makes it from.
    heads: Vec<(Key, usize)>,
    /// For each bag, its index in `gathered`.
    slots: Vec<u32>,
    pub gathered: Vec<Fillings>,
    steps: usize,
}

impl<'a> Growth<'a> {
    fn new(stages: &'a [Stage]) -> Self {
        let place = stages.len() - 1;
        let stage = &stages[place];
        let heads = stage.placings.iter().map(|placing| head(stage, placing, 0)).collect();
        let slots = vec![NOWHERE; stage.bags_after.len()];
        Self { stage, place, heads, slots, gathered: Vec::new(), steps: 0 }
    }

    /// The work done since the last call.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    /// Walks on to the first key from `key` on, and returns that.
    #[inline]
    pub fn seek(&mut self, key: Key) -> Key {
        let mut first = NO_KEY;
        for (at, placing) in self.heads.iter_mut().zip(&self.stage.placings) {
            while at.0 < key {
                let next = head(self.stage, placing, at.1 + 1);
                self.steps += STEPS_PER_KEY / 4 * (next.1 - at.1);
                *at = next;
            }
            first = first.min(at.0);
        }
        self.steps += STEPS_PER_KEY;
        first
    }

    /// As [`seek`](Self::seek), for a key that may be far ahead.
    pub fn jump(&mut self, key: Key) {
        for (at, placing) in self.heads.iter_mut().zip(&self.stage.placings) {
            let from = self.stage.before.keys.partition_point(|&before| {
                // A key too small for a placing wraps to a negative number, and so counts as too low.
                (before.wrapping_add(placing.change) as i128) < key as i128
            });
            *at = head(self.stage, placing, from);
        }
    }

    /// The fillings of `key`, which the last seek returned.
    pub fn gather(&mut self, key: Key) -> &[Fillings] {
        self.gathered.drain(..).for_each(|fillings| self.slots[fillings.bag as usize] = NOWHERE);
        let stage = self.stage;
        for (&(_, index), placing) in
            self.heads.iter().zip(&stage.placings).filter(|(head, _)| head.0 == key)
        {
            let (sources, color) = (stage.before.at(index), placing.color);
            self.steps += STEPS_PER_FILLING * sources.len();
            for source in sources {
                let bag = stage.next_bags[source.bag as usize][color];
                let Some(slot) = self.slots.get_mut(bag as usize) else { continue };
                let cells = source.cells | 1 << (MAX_COLORS * self.place + color);
                let always = source.always | 1 << color;
                if let Some(merged) = self.gathered.get_mut(*slot as usize) {
                    merged.cells |= cells;
                    merged.count += source.count;
                    merged.always &= always;
                } else {
                    *slot = self.gathered.len() as u32;
                    self.gathered.push(Fillings { cells, count: source.count, bag, always });
                }
            }
        }
        &self.gathered
    }

    /// The gathered fillings that hold `bag`.
    pub fn with_bag(&self, bag: u32) -> Option<&Fillings> {
        self.gathered.get(self.slots[bag as usize] as usize)
    }
}

#[inline]
fn head(stage: &Stage, placing: &Placing, from: usize) -> (Key, usize) {
    let keys = &stage.before.keys;
    let found = (from..keys.len()).find(|&index| placing.suits(keys[index]));
    found.map_or((NO_KEY, keys.len()), |index| (keys[index].wrapping_add(placing.change), index))
}
