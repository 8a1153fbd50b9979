//! Counting the codes that fit, without listing them, by a meet in the middle.
//!
//! Clues see only two things in half of a code: its *bag* of colours, and its blacks for each clue,
//! packed into a *key*. Two halves make a code that fits if their keys are equal and their bags are
//! partners. So the count is a sum of products, and any code can be read off by its rank in that sum.

mod bags;
mod blacks;
mod half;

use keypeg_rules::{Clue, Code, MAX_PEGS};

use crate::budget::Budget;
use crate::common_ground::CommonGround;
use crate::constraints::Constraints;
use crate::monitor::Stopped;
use bags::{Pairing, Partners};
use blacks::{Key, NO_KEY, Side};
use half::{Colors, Fillings, Growth, Half};

/// The least work between two bookmarks.
const STEPS_PER_BOOKMARK: u64 = 4096;
/// A search in a list of partners costs about as much as this many steps along it.
const STEPS_PER_SEARCH: usize = 16;

/// The codes that fit some constraints, numbered from 0.
pub(crate) struct Census {
    pub count: u128,
    pub ground: CommonGround,
    pegs: usize,
    halves: [Half; 2],
    partners: Partners,
    /// Some keys, each with the number of codes under lower keys.
    bookmarks: Vec<(Key, u128)>,
}

/// Takes out of `clues` those that a census has no room to follow.
pub(crate) fn take_surplus(clues: &mut Vec<Clue>) -> Vec<Clue> {
    // The top bit stays clear, so that keys can be compared as signed numbers.
    let (mut bits, mut lanes) = (Key::BITS - 1, bags::MAX_CLUES);
    let is_surplus = |clue: &mut Clue| {
        let has_room = lanes > 0 && bits >= blacks::width(clue);
        if has_room {
            (bits, lanes) = (bits - blacks::width(clue), lanes - 1);
        }
        !has_room
    };
    clues.extract_if(.., is_surplus).collect()
}

impl Census {
    /// The constraints have two pegs at least, and no [surplus](take_surplus) of clues.
    pub fn new(constraints: &Constraints, budget: &mut Budget) -> Result<Self, Stopped> {
        let pegs = constraints.shape.pegs;
        // Alternate holes, since guesses such as 111222 would make unlike halves of neighbours.
        let holes: [Vec<usize>; 2] = [0, 1].map(|first| (first..pegs).step_by(2).collect());
        let Pairing { caps, bags: [left, right], partners } =
            bags::pair(constraints, holes.each_ref().map(Vec::len), budget)?;
        let halves = [
            Half::new(constraints, Side::Left, &holes[0], caps, left.list, budget)?,
            Half::new(constraints, Side::Right, &holes[1], caps, right.list, budget)?,
        ];
        let mut join = Join::new(&halves, &partners);
        let (mut count, mut bookmarks, mut marked_at) = (0, Vec::new(), u64::MAX);
        let mut seen = Seen { cells: [0; 2], always: Colors::MAX };
        while let Some(key) = join.next_key(budget)? {
            if marked_at - budget.left() >= STEPS_PER_BOOKMARK {
                bookmarks.push((key, count));
                marked_at = budget.left();
            }
            count += join.tally(&mut seen, budget)?;
        }
        let mut ground = CommonGround::of(constraints.shape.colors, &[]);
        ground.held = seen.always.into();
        for (half, cells) in halves.iter().zip(seen.cells) {
            half.holes(cells).for_each(|(hole, colors)| ground.possible[hole] = colors.into());
        }
        Ok(Self { count, ground, pegs, halves, partners, bookmarks })
    }

    /// The codes with these ranks, which are in order and below the count.
    pub fn codes(&self, ranks: impl IntoIterator<Item = u128>) -> Vec<Code> {
        let (mut ranks, mut codes) = (ranks.into_iter().peekable(), Vec::new());
        let (mut join, mut passed) = (Join::new(&self.halves, &self.partners), 0);
        // The count has been through all of this within its own budget.
        let monitor = Default::default();
        let mut budget = Budget::new(u64::MAX, &monitor);
        while let Some(&rank) = ranks.peek() {
            let at = self.bookmarks.partition_point(|&(_, before)| before <= rank) - 1;
            let (key, before) = self.bookmarks[at];
            if key > join.from {
                join.jump(key);
                passed = before;
            }
            let Ok(Some(key)) = join.next_key(&mut budget) else { break };
            for left in &join.left.gathered {
                let end = passed + u128::from(left.count) * u128::from(join.completions(left));
                if ranks.peek().is_some_and(|&rank| rank < end) {
                    for right in join.partners_of(left) {
                        let pairs = u128::from(left.count) * u128::from(right.count);
                        while let Some(rank) = ranks.next_if(|&rank| rank < passed + pairs) {
                            codes.push(self.code(key, [left, right], (rank - passed) as u64));
                        }
                        passed += pairs;
                    }
                }
                passed = end;
            }
        }
        codes
    }

    fn code(&self, key: Key, [left, right]: [&Fillings; 2], rank: u64) -> Code {
        let mut code = [0; MAX_PEGS];
        self.halves[0].write(key, *left, rank / right.count, &mut code);
        self.halves[1].write(key, *right, rank % right.count, &mut code);
        Code::from_indices(&code[..self.pegs]).expect("each hole was given a colour")
    }
}

/// What the codes counted so far show: the colours in each half's holes, and those that all hold.
struct Seen {
    cells: [u128; 2],
    always: Colors,
}

/// A walk through the keys that both halves have.
struct Join<'a> {
    left: Growth<'a>,
    right: Growth<'a>,
    partners: &'a Partners,
    /// For each right bag, the count of its fillings under the current key.
    right_counts: Vec<u64>,
    /// The lowest key not yet passed.
    from: Key,
}

impl<'a> Join<'a> {
    fn new([left, right]: &'a [Half; 2], partners: &'a Partners) -> Self {
        let right_counts = vec![0; right.bags()];
        Self { left: left.growth(), right: right.growth(), partners, right_counts, from: 0 }
    }

    fn jump(&mut self, key: Key) {
        self.left.jump(key);
        self.right.jump(key);
        self.from = key;
    }

    /// Moves on to the next key, and gathers both halves' fillings.
    fn next_key(&mut self, budget: &mut Budget) -> Result<Option<Key>, Stopped> {
        let key = loop {
            budget.spend(self.left.take_steps() + self.right.take_steps())?;
            let key = self.left.seek(self.from);
            if key == NO_KEY {
                return Ok(None);
            }
            self.from = self.right.seek(key);
            match self.from {
                NO_KEY => return Ok(None),
                on_right if on_right == key => break key,
                _ => {}
            }
        };
        self.from = key + 1;
        self.left.gather(key);
        self.right.gathered.iter().for_each(|right| self.right_counts[right.bag as usize] = 0);
        for right in self.right.gather(key) {
            self.right_counts[right.bag as usize] = right.count;
        }
        Ok(Some(key))
    }

    /// Counts the codes under the current key.
    fn tally(&self, seen: &mut Seen, budget: &mut Budget) -> Result<u128, Stopped> {
        let right_cells = self.right.gathered.iter().fold(0, |cells, right| cells | right.cells);
        let mut count = 0;
        for left in &self.left.gathered {
            let searches = STEPS_PER_SEARCH * self.right.gathered.len();
            budget.spend(STEPS_PER_SEARCH + searches.min(self.partners.of(left.bag).len()))?;
            let completions = self.completions(left);
            if completions == 0 {
                continue;
            }
            count += u128::from(left.count) * u128::from(completions);
            seen.cells[0] |= left.cells;
            if right_cells & !seen.cells[1] != 0 || seen.always & !left.always != 0 {
                for right in self.partners_of(left) {
                    seen.cells[1] |= right.cells;
                    seen.always &= left.always | right.always;
                }
            }
        }
        Ok(count)
    }

    /// Whether looking up each gathered right bag is quicker than going through `partners`.
    fn searches(&self, partners: &[u32]) -> bool {
        STEPS_PER_SEARCH * self.right.gathered.len() < partners.len()
    }

    /// The number of right halves that go with each of `left`.
    fn completions(&self, left: &Fillings) -> u64 {
        match self.partners.of(left.bag) {
            bags if self.searches(bags) => self.partners_of(left).map(|right| right.count).sum(),
            bags => bags.iter().map(|&bag| self.right_counts[bag as usize]).sum(),
        }
    }

    fn partners_of(&self, left: &Fillings) -> impl Iterator<Item = &Fillings> {
        let bags = self.partners.of(left.bag);
        let (searched, walked) =
            if self.searches(bags) { (&*self.right.gathered, &[][..]) } else { (&[][..], bags) };
        let searched = searched.iter().filter(|right| bags.binary_search(&right.bag).is_ok());
        searched.chain(walked.iter().filter_map(|&bag| self.right.with_bag(bag)))
    }
}
