//! Bounding the guesses of a position with at least three secrets, by the parts that they make.

use fearless_simd::dispatch;

use crate::cost::{Cost, NEVER, Reach};
use crate::kernel::{Block, Kernel, LANES, Lanes, MAX_PARTS, Number, Packed, Parts, Run, Tray};
use crate::monitor::Stopped;
use crate::position::{Legal, Position, Thinning};
use crate::ranking::{Mark, Ranking};
use crate::rating::{Overflow, Rating};

const STEPS_PER_SURVEY: u64 = 300;
const STEPS_PER_HOPEFUL: u64 = 20;

pub(crate) struct Shortlist {
    /// Each guess that may cost less than the budget, after its bound, lowest first.
    pub hopeful: Vec<(Cost, Number)>,
    /// A bound for all the others.
    pub least_other: Cost,
    /// The position's branching, if it turned out lower than was known.
    pub branching: u32,
}

/// The least bound of any guess. No secret may settle the position.
pub(super) fn least_bound(kernel: &mut Kernel, position: &Position) -> Result<Cost, Stopped> {
    let count = position.secrets.len() as Cost;
    let Some(rating) = rating_by_sizes(position) else {
        let merit = scan_parts(kernel, position, Thinning::Quick, 0, |_, parts| parts.most_merit);
        return Ok(3 * count - Cost::from(merit));
    };
    let ranking = Ranking::new(position, &rating).with_handicap(1);
    let best = ranking.scan(kernel, Mark::under(NEVER), |mark| Mark::under(mark.rating))?;
    Ok((2 * count - 1 + best.rating).min(NEVER))
}

pub(crate) fn shortlist(
    kernel: &mut Kernel,
    position: &Position,
    budget: Cost,
) -> Result<Shortlist, Stopped> {
    let (count, mut hopeful) = (position.secrets.len() as Cost, Vec::new());
    let (mut least_other, mut branching) = (budget, position.reach.branching);
    if let Some(rating) = rating_by_sizes(position) {
        let bar = Mark::under(budget.saturating_sub(2 * count - 1));
        let ranking = Ranking::new(position, &rating);
        ranking.with_handicap(1).scan(kernel, bar, |mark| {
            hopeful.push((2 * count - 1 + mark.rating, mark.guess));
            bar
        })?;
    } else {
        let bar = (3 * count).saturating_sub(budget).min(u8::MAX as Cost - 1) as u8;
        let (level, mut most_parts) = (position.board.instructions.level(), bar.max(1));
        scan_parts(kernel, position, Thinning::Thorough, bar, |block, parts| {
            most_parts = most_parts.max(parts.most_without_win);
            let bound = |lane: usize| 3 * count - Cost::from(parts.merit.0[lane]);
            let lanes = Lanes::within(level, &parts.merit.0, bar + 1..=u8::MAX);
            hopeful.extend(lanes.map(|lane| (bound(lane), block.number(lane))));
            bar
        });
        branching = branching.min(most_parts.into());
        least_other = if bar == 0 { NEVER } else { least_other };
    }
    kernel.spend(STEPS_PER_HOPEFUL * hopeful.len() as u64);
    hopeful.sort_unstable();
    hopeful.dedup();
    Ok(Shortlist { hopeful, least_other, branching })
}

/// Shows `visit` each guess whose merit is over the bar, among others. `visit` may answer with a
/// higher bar, and the highest is returned. A guess costs at least three for each secret, less its
/// merit: the first secret of each part takes one more guess and the rest two.
#[inline]
fn scan_parts(
    kernel: &mut Kernel,
    position: &Position,
    thinning: Thinning,
    mut bar: u8,
    mut visit: impl FnMut(Block, &Parts) -> u8,
) -> u8 {
    let (board, secrets) = (position.board, position.secrets);
    kernel.spend(STEPS_PER_SURVEY);
    for block in position.possible_guesses(thinning).blocks() {
        bar = bar.max(visit(block, &kernel.parts(block, secrets)));
    }
    // The merit of a guess that cannot win is its number of parts.
    let ceiling = secrets.len().min(position.reach.branching as usize) as u8;
    if bar >= ceiling || board.legal == Legal::Secrets {
        return bar;
    }
    let pool = position.candidates(thinning);
    if !board.shape.is_classic() {
        let mut blocks = pool.blocks();
        while let Some(block) = blocks.next().filter(|_| bar < ceiling) {
            bar = bar.max(visit(block, &kernel.parts(block, secrets)));
        }
        return bar;
    }
    let runs = Run::all(board.shape, secrets);
    let most_parts = Vec::from_iter(pool.holdings().map(|bags| kernel.most_parts(bags, &runs).0));
    let level = board.instructions.level();
    // The bags with the most promise go first, as they are likeliest to raise the bar.
    let mut bags = (bar + 1..=ceiling).rev().flat_map(|parts| {
        let wanted = parts..=if parts == ceiling { u8::MAX } else { parts };
        most_parts.iter().zip((0..).step_by(LANES)).flat_map(move |(row, first)| {
            Lanes::within(level, row, wanted.clone()).map(move |lane| (parts, first + lane))
        })
    });
    let (mut tray, mut promise) = (Tray::new(&pool), ceiling);
    while promise > bar
        && let Some(block) = tray.fill(|| {
            let bag;
            (promise, bag) = bags.find(|(_, bag)| *bag < pool.bags())?;
            (promise > bar).then_some(bag)
        })
    {
        bar = bar.max(visit(block, &kernel.parts(block, secrets)));
    }
    bar
}

/// A guess costs at least two for each secret, less one if it can win, and this rating. Sizes add
/// to the bound only through parts of more than the branching, or of more than the depth allows.
fn rating_by_sizes(position: &Position) -> Option<Rating<'static>> {
    let (secrets, reach) = (position.secrets.len(), position.reach.next());
    let branching = reach.branching as usize;
    (secrets > 5 * branching || reach.depth <= 2 || secrets.min(branching) > MAX_PARTS).then(|| {
        let three = if secrets > u8::MAX.into() { reach.capacity(3) } else { u32::MAX };
        let most = reach.capacity(reach.depth.min(Reach::PLENTY));
        Rating::Overflow(Overflow { two: reach.capacity(2), three, most })
    })
}

/// A secret that splits the rest into singles costs 2n − 1, and cannot be beaten. Failing that, one
/// that leaves a single pair costs 2n, which is the least that any other guess can.
pub(super) fn settle_by_a_secret(position: &Position) -> Option<(Cost, Packed)> {
    let (secrets, shape) = (position.secrets, position.board.shape);
    if secrets.len() > position.reach.branching as usize + 2 || position.reach.depth < 2 {
        return None;
    }
    let least = 2 * secrets.len() as Cost - 1;
    dispatch!(position.board.instructions.level(), simd => {
        let mut runner_up = None;
        for guess in secrets {
            match shape.clashes(simd, guess, secrets, runner_up.is_none().into()) {
                0 => return Some((least, *guess)),
                1 => runner_up = runner_up.or(Some((least + 1, *guess))),
                _ => {}
            }
        }
        runner_up.filter(|_| position.reach.depth >= 3)
    })
}
