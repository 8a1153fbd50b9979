//! Guesses that are bound to do equally well, and keeping only the lowest of them.
//!
//! A guess is dropped only when a lower one does just as well and is as much a possible secret. So
//! the lowest of the best guesses always survives, however few of the symmetries are used.

use std::sync::{Arc, OnceLock};

use fearless_simd::{Level, Simd, dispatch, mask8x64, prelude::*, u8x64};
use keypeg_rules::{MAX_COLORS, MAX_PEGS, Scoring};

use crate::kernel::{Block, Packed, Pool, Shape, lookup_table};

/// Beyond this many pegs there are too many orders to list, and only swaps of two are used.
const MAX_PEGS_PERMUTED: usize = 7;
const IN_ORDER: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A set of colours, a bit for each.
type Colors = u16;

/// A reordering of the pegs, with the renaming of colours under which every guess so far is unchanged.
#[derive(Clone, Copy)]
struct Permutation {
    /// For each hole, the hole whose peg moves there.
    source: [u8; MAX_PEGS],
    /// Each colour's new name. Colours not yet played keep theirs.
    renamed: [u8; MAX_COLORS],
}

const IDENTITY: Permutation = Permutation { source: IN_ORDER, renamed: IN_ORDER };

/// What the guesses so far cannot tell apart.
#[derive(Default)]
pub(crate) struct Symmetry<'a> {
    /// The colours not yet played, which are interchangeable.
    pub fresh: Colors,
    /// Worked out on first use, since most positions are dropped before that.
    permutations: OnceLock<Vec<Permutation>>,
    before: Option<(&'a Symmetry<'a>, Packed)>,
}

/// The colours that are interchangeable in a position.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Alike {
    /// Not yet played, and not absent.
    pub fresh: Colors,
    /// Held by no secret left.
    pub absent: Colors,
    /// Whether a guess may repeat a colour, so that one absent colour can stand in for all.
    pub may_repeat: bool,
}

impl Symmetry<'_> {
    /// The symmetry after `played`, which is all of it before the first guess.
    pub fn new(shape: Shape, played: impl Iterator<Item = Packed>) -> Self {
        let mut sources = vec![IN_ORDER];
        for last in 1..shape.pegs {
            let bases =
                if shape.pegs <= MAX_PEGS_PERMUTED { sources.clone() } else { vec![IN_ORDER] };
            for (mut source, other) in
                bases.into_iter().flat_map(|base| (0..last).map(move |other| (base, other)))
            {
                source.swap(other, last);
                sources.push(source);
            }
        }
        // Swaps go first, as they thin a list the most.
        sources.sort_by_key(|source| {
            source.iter().zip(IN_ORDER).filter(|(from, to)| *from != to).count()
        });
        let permutations: Vec<Permutation> =
            sources[1..].iter().map(|&source| Permutation { source, ..IDENTITY }).collect();
        let start = Self {
            fresh: Colors::MAX >> (MAX_COLORS - shape.colors),
            permutations: OnceLock::from(permutations),
            before: None,
        };
        played.fold(start, |symmetry, guess| Self {
            fresh: symmetry.after(shape, guess).fresh,
            permutations: symmetry.keeping(shape, &guess).into(),
            before: None,
        })
    }

    /// What is left of this symmetry once `guess` has been played.
    pub fn after(&self, shape: Shape, guess: Packed) -> Symmetry<'_> {
        let fresh = guess.colors[..shape.pegs]
            .iter()
            .fold(self.fresh, |fresh, color| fresh & !(1 << (color % 16)));
        Symmetry { fresh, permutations: OnceLock::new(), before: Some((self, guess)) }
    }

    fn permutations(&self, shape: Shape) -> &[Permutation] {
        self.permutations.get_or_init(|| {
            self.before.map(|(before, guess)| before.keeping(shape, &guess)).unwrap_or_default()
        })
    }

    /// The permutations that also leave `guess` unchanged, each with a name for its fresh colours.
    fn keeping(&self, shape: Shape, guess: &Packed) -> Vec<Permutation> {
        // Marks by place move with the pegs, so the secrets left are not the same in another order.
        if shape.scoring == Scoring::Places {
            return Vec::new();
        }
        let colors = &guess.colors[..shape.pegs];
        let keeping_guess = |permutation: &Permutation| {
            let mut permutation = *permutation;
            let (mut unnamed, mut unused) = (self.fresh, self.fresh);
            for (&source, &wanted) in permutation.source.iter().zip(colors) {
                let color = colors[usize::from(source)];
                let name = &mut permutation.renamed[usize::from(color)];
                if unnamed >> color & unused >> wanted & 1 == 1 {
                    (*name, unnamed, unused) = (wanted, unnamed ^ 1 << color, unused ^ 1 << wanted);
                } else if unnamed >> color & 1 == 1 || *name != wanted {
                    return None;
                }
            }
            Some(permutation)
        };
        self.permutations(shape).iter().filter_map(keeping_guess).collect()
    }

    /// `pool` without the guesses that a permutation makes lower. It uses at most `effort` permutations, each of
    /// which costs about as much as scoring a few secrets.
    pub fn thin(
        &self,
        level: Level,
        mut pool: Arc<Pool>,
        alike: Alike,
        effort: usize,
    ) -> Arc<Pool> {
        let shape = pool.shape;
        if effort == 0 || self.permutations(shape).is_empty() {
            return pool;
        }
        let sieve = Sieve::new(shape, alike);
        let mut permutations = self.permutations(shape);
        permutations = &permutations[..permutations.len().min(effort)];
        // A few permutations at a time, so that the later ones meet a shorter list.
        let mut batch = 2;
        while let Some(some) =
            permutations.split_off(..batch.min(permutations.len())).filter(|some| !some.is_empty())
        {
            pool = Arc::new(sieve.apply(level, &pool, some));
            batch *= 2;
        }
        pool
    }
}

impl Alike {
    /// Whether any two colours are interchangeable.
    pub fn thins(self) -> bool {
        self.fresh.count_ones() > 1 || self.absent.count_ones() > 1
    }

    /// The same with one colour less, which thins a list less.
    pub fn wider(self) -> Self {
        let without_lowest = |colors: Colors| colors & colors.wrapping_sub(1);
        match self.fresh {
            0 => Self { absent: without_lowest(self.absent), ..self },
            _ => Self { fresh: 0, ..self },
        }
    }

    /// `pool` without the guesses that a renaming among these colours makes lower.
    pub fn thin(self, level: Level, pool: &Pool) -> Pool {
        Sieve::new(pool.shape, self).apply(level, pool, &[IDENTITY])
    }
}

/// Interchangeable colours, as lookup tables.
struct Class {
    /// All ones for each colour in the class.
    holds: [u8; MAX_COLORS],
    members: [u8; MAX_COLORS],
}

impl Class {
    fn new(colors: Colors) -> Self {
        let mut class = Self { holds: [0; MAX_COLORS], members: [0; MAX_COLORS] };
        for (member, color) in
            class.members.iter_mut().zip((0..16).filter(|color| colors >> color & 1 == 1))
        {
            (*member, class.holds[usize::from(color)]) = (color, u8::MAX);
        }
        class
    }

    /// Renames the class's colours so that they first appear in order, which is the lowest way.
    #[inline(always)]
    fn put_in_order<S: Simd>(&self, simd: S, pegs: &mut [u8x64<S>], before: &[u8x64<S>]) {
        let holds: u8x64<S> = lookup_table(simd, &self.holds);
        let members: u8x64<S> = lookup_table(simd, &self.members);
        let mut met = u8x64::splat(simd, 0);
        for hole in 0..pegs.len() {
            let mut is_new = holds.swizzle_dyn_within_blocks(before[hole]).simd_eq(u8::MAX);
            let mut name = is_new.select(members.swizzle_dyn_within_blocks(met & 15), pegs[hole]);
            for earlier in 0..hole {
                let same = before[earlier].simd_eq(before[hole]);
                name = same.select(pegs[earlier], name);
                is_new &= !same;
            }
            met = is_new.select(met + 1, met);
            pegs[hole] = name;
        }
    }
}

/// Finds the guesses that a permutation, and then the lowest naming of colours, makes lower.
struct Sieve {
    pegs: usize,
    classes: Vec<Class>,
    /// The colour that stands in for each.
    stand_ins: [u8; MAX_COLORS],
}

impl Sieve {
    fn new(shape: Shape, Alike { fresh, absent, may_repeat }: Alike) -> Self {
        let (merged, renamed) = if may_repeat { (absent, 0) } else { (0, absent) };
        let classes =
            [fresh, renamed].into_iter().filter(|colors| colors.count_ones() > 1).map(Class::new);
        let stand_in = |color: u8| {
            if merged >> color & 1 == 1 { merged.trailing_zeros() as u8 } else { color }
        };
        Self { pegs: shape.pegs, classes: classes.collect(), stand_ins: IN_ORDER.map(stand_in) }
    }

    fn apply(&self, level: Level, pool: &Pool, permutations: &[Permutation]) -> Pool {
        let with_stand_ins = |permutation: &Permutation| Permutation {
            renamed: permutation.renamed.map(|color| self.stand_ins[usize::from(color)]),
            ..*permutation
        };
        let permutations: Vec<Permutation> = permutations.iter().map(with_stand_ins).collect();
        let mut masks =
            dispatch!(level, simd => self.survivors(simd, pool, &permutations)).into_iter();
        pool.filter(level, |_| masks.next().unwrap_or(0))
    }

    #[inline(always)]
    fn survivors<S: Simd>(&self, simd: S, pool: &Pool, permutations: &[Permutation]) -> Vec<u64> {
        let mut rows = [[u8x64::splat(simd, 0); MAX_PEGS]; 2];
        let mut masks = Vec::new();
        for block in pool.blocks() {
            let mut mask = u64::MAX;
            for permutation in permutations {
                mask &= !self.lowered(simd, block, permutation, &mut rows);
            }
            masks.push(mask);
        }
        masks
    }

    #[inline(always)]
    fn lowered<S: Simd>(
        &self,
        simd: S,
        block: Block,
        permutation: &Permutation,
        [moved, image]: &mut [[u8x64<S>; MAX_PEGS]; 2],
    ) -> u64 {
        let renamed: u8x64<S> = lookup_table(simd, &permutation.renamed);
        for hole in 0..self.pegs {
            let source = u8x64::load_array_ref(simd, block.column(permutation.source[hole].into()));
            moved[hole] = renamed.swizzle_dyn_within_blocks(source);
            image[hole] = moved[hole];
        }
        for class in &self.classes {
            class.put_in_order(simd, &mut image[..self.pegs], moved);
        }
        let mut lower = mask8x64::splat(simd, false);
        for hole in (0..self.pegs).rev() {
            let own = u8x64::load_array_ref(simd, block.column(hole));
            lower = image[hole].simd_lt(own) | (image[hole].simd_eq(own) & lower);
        }
        lower.to_bitmask()
    }
}
