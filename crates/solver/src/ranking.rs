//! Finding the guesses that rate best one move ahead, while rating few of the others.

use fearless_simd::dispatch;

use crate::kernel::{Block, Kernel, LANES, Lanes, Number, Packed, Pool, Run, Tray};
use crate::monitor::Stopped;
use crate::position::{Board, Legal, Position, Thinning};
use crate::rating::{Rated, Rating, WIN_BONUS};

const STEPS_PER_BAG: u64 = 30;
const FEW_SECRETS: usize = 8;
const FIRST_CREDIT: i32 = 4;

/// How a guess ranks, the lowest first: by its rating, then one that can win, then the lowest code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    pub rating: u64,
    pub cannot_win: bool,
    pub guess: Number,
}

impl Mark {
    pub const LAST: Self = Self::under(u64::MAX);

    /// The mark that only a lower rating beats.
    pub const fn under(rating: u64) -> Self {
        Self { rating, cannot_win: false, guess: Number::LOWEST }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Ranking<'a> {
    board: &'a Board,
    position: &'a Position<'a>,
    rating: &'a Rating<'a>,
    handicap: u64,
}

impl<'a> Ranking<'a> {
    pub fn new(position: &'a Position, rating: &'a Rating) -> Self {
        Self { board: position.board, position, rating, handicap: 0 }
    }

    /// Adds `handicap` to the rating of each guess that cannot win.
    pub fn with_handicap(self, handicap: u64) -> Self {
        Self { handicap, ..self }
    }

    pub fn best(&self, kernel: &mut Kernel) -> Result<Packed, Stopped> {
        if let Some(secret) = self.lowest_perfect_secret() {
            return Ok(secret);
        }
        Ok(self.scan(kernel, Mark::LAST, |mark| mark)?.guess.packed(self.board.shape))
    }

    /// The `width` best guesses by entropy, best first, with a bonus for those that can win. Of those
    /// that rate exactly alike only the lowest is kept, since they most likely differ only by symmetry.
    pub fn most_promising(self, kernel: &mut Kernel, width: usize) -> Result<Vec<Packed>, Stopped> {
        let mut best = Vec::<Mark>::new();
        self.with_handicap(WIN_BONUS).scan(kernel, Mark::LAST, |mark| {
            match best.binary_search_by_key(&mark.rating, |mark| mark.rating) {
                Ok(place) => best[place] = best[place].min(mark),
                Err(place) => best.insert(place, mark),
            }
            best.truncate(width);
            best.get(width - 1).copied().unwrap_or(Mark::LAST)
        })?;
        Ok(best.into_iter().map(|mark| mark.guess.packed(self.board.shape)).collect())
    }

    /// The lowest of a few secrets that splits the rest into singles, which is best by every built-in
    /// rating. Most positions of a tree have one, and are too small to be worth a block.
    fn lowest_perfect_secret(&self) -> Option<Packed> {
        let (shape, secrets) = (self.board.shape, self.position.secrets);
        if secrets.len() > FEW_SECRETS || matches!(self.rating, Rating::Own(_)) {
            return None;
        }
        dispatch!(self.board.instructions.level(), simd => {
            let mut lowest = None;
            for guess in secrets {
                if shape.clashes(simd, guess, secrets, 0) == 0 && lowest.is_none_or(|lowest| *guess < lowest) {
                    lowest = Some(*guess);
                }
            }
            lowest
        })
    }

    /// Hands `keep` each guess that beats the bar, some perhaps twice. `keep` answers with the bar
    /// from then on, and the last one is returned.
    pub fn scan(
        &self,
        kernel: &mut Kernel,
        mut bar: Mark,
        mut keep: impl FnMut(Mark) -> Mark,
    ) -> Result<Mark, Stopped> {
        let Self { board, position, .. } = *self;
        let thinning = if position.secrets.len() > LANES || board.renames_by_hole() {
            Thinning::Thorough
        } else {
            Thinning::Quick
        };
        for block in position.possible_guesses(thinning).blocks() {
            self.rate(kernel, block, &mut bar, &mut keep)?;
        }
        if board.legal == Legal::Secrets {
            return Ok(bar);
        }
        let Some(fewest_parts) = self.parts_to_beat(bar) else { return Ok(bar) };
        let pool = position.candidates(thinning);
        if !board.shape.is_classic() {
            for block in pool.blocks() {
                let before = bar;
                self.rate(kernel, block, &mut bar, &mut keep)?;
                if bar != before && self.parts_to_beat(bar).is_none() {
                    break;
                }
            }
            return Ok(bar);
        }
        let mut queue = self.bags_by_promise(kernel, &pool, fewest_parts, bar).into_iter();
        // Among few secrets, the number of parts alone rules out nearly every block. It is asked
        // for as long as that pays.
        let mut credit = FIRST_CREDIT;
        let (mut tray, mut needed) = (Tray::new(&pool), (bar, fewest_parts));
        while let Some(block) = tray.fill(|| {
            let hopeful = queue.by_ref().take_while(|&(best, _)| self.may_beat(best, bar));
            // A bag that can at best tie needs a lower code.
            let mut hopeful = hopeful.filter(|&(best, bag)| {
                self.may_beat(best + 1, bar) || self.mark(best, true, pool.first_of(bag)) < bar
            });
            hopeful.next().map(|(_, bag)| bag)
        }) {
            if needed.0 != bar {
                needed = (bar, self.parts_to_beat(bar).unwrap_or(u8::MAX));
            }
            if credit > 0 && kernel.parts(block, position.secrets).most_without_win < needed.1 {
                credit += 1;
            } else {
                credit -= 1;
                self.rate(kernel, block, &mut bar, &mut keep)?;
            }
        }
        Ok(bar)
    }

    fn rate(
        &self,
        kernel: &mut Kernel,
        block: Block,
        bar: &mut Mark,
        keep: &mut impl FnMut(Mark) -> Mark,
    ) -> Result<(), Stopped> {
        self.board.monitor.go_on_with(kernel)?;
        let Rated { ratings, wins } =
            self.rating.rate(kernel, block, self.position.secrets, bar.rating);
        let hopeful = dispatch!(self.board.instructions.level(), _simd => {
            let lanes = ratings.iter().zip(0..);
            lanes.fold(0, |mask, (&rating, lane)| mask | u64::from(rating <= bar.rating) << lane)
        });
        for lane in Lanes(hopeful & block.lanes()) {
            let mark = self.mark(ratings[lane], !wins.has(lane), Number::LOWEST);
            // Most lose without a look at their code.
            if mark < *bar
                && let mark = (Mark { guess: block.number(lane), ..mark })
                && mark < *bar
            {
                *bar = keep(mark);
            }
        }
        Ok(())
    }

    fn mark(&self, rating: u64, cannot_win: bool, guess: Number) -> Mark {
        let rating = rating.saturating_add(if cannot_win { self.handicap } else { 0 });
        Mark { rating, cannot_win, guess }
    }

    /// Whether a guess with this rating that cannot win beats the bar, if its code is low enough.
    fn may_beat(&self, rating: u64, bar: Mark) -> bool {
        self.mark(rating, true, Number::LOWEST) < bar
    }

    /// The fewest parts with which a guess that cannot win might beat the bar, if any will do.
    fn parts_to_beat(&self, bar: Mark) -> Option<u8> {
        let (shape, secrets) = (self.board.shape, self.position.secrets.len());
        let fewest = (1..=secrets.min(shape.replies() - 1) as u32).find(|&parts| {
            self.may_beat(
                self.rating.lower_bound(shape, [(secrets as u32, parts)].into_iter()),
                bar,
            )
        });
        fewest.map(|parts| parts.min(u8::MAX.into()) as u8)
    }

    /// Each bag whose guesses might beat the bar without a win, after the best rating that one can get,
    /// best first.
    fn bags_by_promise(
        &self,
        kernel: &mut Kernel,
        pool: &Pool,
        fewest_parts: u8,
        bar: Mark,
    ) -> Vec<(u64, usize)> {
        let (shape, secrets) = (self.board.shape, self.position.secrets);
        let (runs, mut bags) = (Run::all(shape, secrets), Vec::new());
        for (holdings, first) in pool.holdings().zip((0..).step_by(LANES)) {
            let (most_parts, totals) = kernel.totals(holdings, &runs, secrets.len());
            let lanes = Lanes::within(
                self.board.instructions.level(),
                &most_parts.0,
                fewest_parts..=u8::MAX,
            );
            for lane in lanes.take_while(|lane| first + lane < pool.bags()) {
                let parts = (0..).map(|total| shape.parts_of_total(total) as u32);
                let best = match self.rating {
                    Rating::Parts => shape.replies() as u64 - u64::from(most_parts.0[lane]),
                    _ => self.rating.lower_bound(shape, totals.of(lane).zip(parts)),
                };
                if self.may_beat(best, bar) {
                    bags.push((best, first + lane));
                }
            }
        }
        kernel.spend(STEPS_PER_BAG * bags.len() as u64);
        bags.sort_by_key(|&(best, _)| best);
        bags
    }
}
