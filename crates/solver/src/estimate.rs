//! Finding and roughly counting codes where a census is out of reach, by population annealing.
//!
//! A code's *misfit* is the number of key pegs by which it misses the clues. A crowd of codes
//! starts out uniform, and the penalty for misfit rises in stages: the crowd is drawn anew by
//! weight, and each member takes a random walk. The product of the mean weights tracks how many
//! codes the crowd stands for.

use std::collections::BTreeSet;

use fastrand::Rng;
use fearless_simd::dispatch;
use keypeg_rules::{Code, MAX_COLORS, MAX_PEGS};

use crate::constraints::Constraints;
use crate::kernel::{InstructionSet, Packed};
use crate::monitor::{Monitor, Stopped};
use crate::threads;

const CROWD: usize = 2048;
const STAGES: usize = 48;
/// Each stage multiplies the weight of one key peg of misfit by this.
const COOLING: f64 = 0.915;
const STEPS_PER_MOVE: u64 = 16;
/// Further clues are only checked at the end.
const LANES: usize = 64;

type PerClue = [u8; LANES];

pub(crate) struct Estimate {
    /// Codes that fit, each once.
    pub found: Vec<Code>,
    /// How many fit in all, if the crowd settled on any.
    pub count: Option<f64>,
    /// The code that misses the clues least, of those not yet played.
    pub nearest: Option<Code>,
}

/// The clues, a lane for each.
struct Field<'a> {
    constraints: &'a Constraints,
    /// 1 where the guess has this colour in this hole.
    matches: [[PerClue; MAX_COLORS]; MAX_PEGS],
    /// How often the guess holds this colour, or 0 if the whites are unknown.
    played: [PerClue; MAX_COLORS],
    black: PerClue,
    shared: PerClue,
}

#[derive(Clone, Copy)]
struct Walker {
    code: Packed,
    black: PerClue,
    shared: PerClue,
    misfit: u32,
}

impl<'a> Field<'a> {
    fn new(constraints: &'a Constraints) -> Self {
        let none = [0; LANES];
        let played = [none; MAX_COLORS];
        let mut field =
            Self { constraints, matches: [played; MAX_PEGS], played, black: none, shared: none };
        for (lane, clue) in constraints.clues.iter().take(LANES).enumerate() {
            field.black[lane] = clue.black();
            field.shared[lane] = clue.feedback().in_common().unwrap_or(0);
            for (hole, color) in clue.guess().colors().enumerate() {
                field.matches[hole][color.index()][lane] = 1;
                field.played[color.index()][lane] += u8::from(clue.white().is_some());
            }
        }
        field
    }

    fn random_walker(&self, rng: &mut Rng) -> Walker {
        let pegs = self.constraints.shape.pegs;
        let mut walker =
            Walker { code: Packed::new([]), black: [0; LANES], shared: [0; LANES], misfit: 0 };
        let mut colors: Vec<u8> = (0..self.constraints.shape.colors as u8).collect();
        for hole in 0..pegs {
            let at = rng.u8(..colors.len() as u8).into();
            let color = if self.constraints.repeats { colors[at] } else { colors.swap_remove(at) };
            self.put(&mut walker, hole, color);
        }
        Walker { misfit: self.misfit(&walker), ..walker }
    }

    #[inline(always)]
    fn put(&self, walker: &mut Walker, hole: usize, color: u8) {
        walker.code.colors[hole] = color;
        let color = usize::from(color) % MAX_COLORS;
        let count = walker.code.counts[color];
        walker.code.counts[color] += 1;
        for lane in 0..LANES {
            walker.black[lane] += self.matches[hole][color][lane];
            walker.shared[lane] += u8::from(self.played[color][lane] > count);
        }
    }

    #[inline(always)]
    fn take(&self, walker: &mut Walker, hole: usize) -> u8 {
        let color = usize::from(walker.code.colors[hole]) % MAX_COLORS;
        walker.code.counts[color] -= 1;
        let count = walker.code.counts[color];
        for lane in 0..LANES {
            walker.black[lane] -= self.matches[hole][color][lane];
            walker.shared[lane] -= u8::from(self.played[color][lane] > count);
        }
        color as u8
    }

    #[inline(always)]
    fn misfit(&self, walker: &Walker) -> u32 {
        let distance = |from: &PerClue, to: &PerClue| -> u32 {
            from.iter().zip(to).map(|(from, to)| u32::from(from.abs_diff(*to))).sum()
        };
        let mut misfit =
            distance(&walker.black, &self.black) + distance(&walker.shared, &self.shared);
        let Packed { colors, counts } = walker.code;
        for (barred, color) in self.constraints.barred.iter().zip(colors) {
            misfit += (barred >> (color % 16) & 1) as u32;
        }
        if self.constraints.held != 0 {
            let lacks =
                |&color: &usize| self.constraints.held >> color & 1 == 1 && counts[color] == 0;
            misfit += (0..MAX_COLORS).filter(lacks).count() as u32;
        }
        misfit
    }

    /// Takes `moves` Metropolis steps, and returns the last code met that fits. `odds` has the
    /// chance of accepting each rise in misfit, out of 2³².
    #[inline(always)]
    fn walk(&self, walker: &mut Walker, moves: u64, odds: &[u64], rng: &mut Rng) -> Option<Packed> {
        let (pegs, colors) =
            (self.constraints.shape.pegs as u64, self.constraints.shape.colors as u64);
        let mut fitting = None;
        for _ in 0..moves {
            let bits = rng.u64(..);
            let below = |bound: u64, from: u32| (((bits >> from) & 0x7fff) * bound) >> 15;
            let (hole, mut next) = (below(pegs, 0) as usize, *walker);
            let old = self.take(&mut next, hole);
            if bits >> 31 & 1 == 1 {
                let other = below(pegs, 15) as usize;
                if other == hole {
                    continue;
                }
                let color = self.take(&mut next, other);
                self.put(&mut next, other, old);
                self.put(&mut next, hole, color);
            } else {
                let color = below(colors, 15) as usize;
                if !self.constraints.repeats && next.code.counts[color] > 0 {
                    continue;
                }
                self.put(&mut next, hole, color as u8);
            }
            next.misfit = self.misfit(&next);
            let rise = next.misfit.saturating_sub(walker.misfit) as usize;
            if odds.get(rise).is_some_and(|&odds| bits >> 32 < odds) {
                *walker = next;
                fitting = if walker.misfit == 0 { Some(walker.code) } else { fitting };
            }
        }
        fitting
    }
}

/// `base` to each power from 0 up. Only the basic operations give the same floats everywhere.
fn powers(base: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(1.0), move |power| Some(power * base))
}

/// Draws a new crowd in proportion to `weights`, at even intervals.
fn redraw(crowd: &[Walker], weights: &[f64], rng: &mut Rng) -> Vec<Walker> {
    let interval = weights.iter().sum::<f64>() / CROWD as f64;
    let (mut drawn, mut reached) = (Vec::with_capacity(CROWD), rng.f64() * interval);
    for (walker, weight) in crowd.iter().zip(weights) {
        reached += weight;
        drawn.resize(((reached / interval) as usize).max(drawn.len()), *walker);
    }
    drawn
}

/// Anneals for about `steps` on a board of `secrets` secrets.
pub(crate) fn estimate(
    constraints: &Constraints,
    secrets: u128,
    steps: u64,
    instructions: InstructionSet,
    monitor: &Monitor,
) -> Result<Estimate, Stopped> {
    let (field, mut rng) = (Box::new(Field::new(constraints)), Rng::with_seed(0));
    let moves = steps / STEPS_PER_MOVE / (CROWD * STAGES) as u64;
    let mut crowd: Vec<Walker> = (0..CROWD).map(|_| field.random_walker(&mut rng)).collect();
    let (mut stood_for, mut met) = (secrets as f64, Vec::new());
    let coolings: Vec<f64> = powers(COOLING).take(2 * LANES * MAX_PEGS).collect();
    for weight_per_peg in powers(COOLING).skip(1).take(STAGES) {
        monitor.go_on()?;
        let weight = |walker: &Walker| coolings[(walker.misfit as usize).min(coolings.len() - 1)];
        let weights: Vec<f64> = crowd.iter().map(weight).collect();
        stood_for *= weights.iter().sum::<f64>() / crowd.len() as f64;
        let drawn = redraw(&crowd, &weights, &mut rng);
        let odds: Vec<u64> = powers(weight_per_peg)
            .take(64)
            .map(|odds| (odds * (1u64 << 32) as f64) as u64)
            .collect();
        let seed = rng.u64(..);
        let walks = threads::map(drawn.len(), |index| {
            let (mut walker, mut rng) = (drawn[index], Rng::with_seed(seed ^ index as u64).fork());
            let fitting = dispatch!(instructions.level(), _simd => field.walk(&mut walker, moves, &odds, &mut rng));
            (walker, fitting)
        });
        met.extend(walks.iter().filter_map(|(_, fitting)| *fitting));
        crowd = walks.into_iter().map(|(walker, _)| walker).collect();
    }
    let code = |packed: &Packed| packed.code(constraints.shape);
    let settled = crowd.iter().filter(|walker| constraints.are_met_by(&code(&walker.code))).count();
    let found: BTreeSet<Code> =
        met.iter().map(code).filter(|code| constraints.are_met_by(code)).collect();
    let is_new =
        |walker: &&Walker| constraints.clues.iter().all(|clue| *clue.guess() != code(&walker.code));
    let nearest = crowd.iter().filter(is_new).min_by_key(|walker| walker.misfit);
    Ok(Estimate {
        found: found.into_iter().collect(),
        count: (settled > 0).then(|| stood_for * settled as f64 / crowd.len() as f64),
        nearest: nearest.map(|walker| code(&walker.code)),
    })
}
