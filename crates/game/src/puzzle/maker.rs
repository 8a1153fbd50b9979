//! Making up a puzzle: rows are added until one code fits, and then those to spare are taken out.

use keypeg_rules::{Clue, Code, Color, Rules, Scoring, score};
use keypeg_solver::{Count, SolveError};

use crate::engine::Engine;
use crate::play::MAX_PUZZLE_ROWS;
use crate::reasoning::Level;
use crate::rng::Rng;

/// So many secrets are drawn to find one with few anagrams.
const DRAWS_UNDER_TOTAL: usize = 20_000;
/// More would make a long puzzle, which is slow to rate.
const FEW_ANAGRAMS: usize = 12;

/// Each attempt costs more on a larger board.
pub fn attempts(rules: &Rules) -> usize {
    match rules.secret_count().ilog2() {
        // With one peg, every puzzle rules out a colour a row, so the first is as good as any.
        _ if rules.pegs() == 1 => 1,
        bits if rules.is_variant() => (60_000 >> bits.min(16)).clamp(2, 60),
        // So few codes make few puzzles, and those have all come up by then.
        ..=4 => 200,
        5..=9 => 6000,
        10..=20 => 600,
        21..=28 => 40,
        29..=34 => 10,
        _ => 2,
    }
}

pub struct Maker<'a> {
    pub rules: &'a Rules,
    /// The same with any known word as a secret, since a player cannot tell which words are common.
    pub open_rules: Rules,
    pub engine: &'a Engine,
    pub rng: &'a mut Rng,
    pub answer: Option<Code>,
    /// Whether no guess may repeat a colour.
    pub has_distinct_pegs: bool,
}

impl Maker<'_> {
    /// A puzzle's rows and its answer, unless it came out too long.
    pub fn attempt(&mut self, level: Level) -> Result<Option<(Vec<Clue>, Code)>, SolveError> {
        let answer = self.answer.unwrap_or_else(|| self.answer());
        let mut clues = Vec::new();
        // A row seldom tells more than five bits, and so few rows are the dearest to count.
        while 5 * clues.len() < self.rules.secret_count().ilog2() as usize
            || !self.is_unique(&clues)?
        {
            let guess = self.guess(&answer, level);
            let guess = self.rival_past(&guess, &answer, &clues).unwrap_or(guess);
            clues.extend((guess != answer).then(|| self.rules.clue(&answer, guess)));
            if (self.rules.is_variant() || self.has_distinct_pegs)
                && clues.len() > 2 * MAX_PUZZLE_ROWS
            {
                return Ok(None);
            }
        }
        for row in (0..clues.len()).rev() {
            let fewer = [&clues[..row], &clues[row + 1..]].concat();
            clues = if self.is_unique(&fewer)? { fewer } else { clues };
        }
        Ok((clues.len() <= MAX_PUZZLE_ROWS).then_some((clues, answer)))
    }

    /// Totals cannot tell anagrams apart, so each anagram of the answer costs a row.
    fn answer(&mut self) -> Code {
        let first = self.rng.secret(self.rules);
        if self.rules.scoring() != Scoring::Total || self.rules.words().is_some() {
            return first;
        }
        let orders = |code: &Code| {
            let pegs = code.indices();
            let alike =
                |hole: usize| pegs[..=hole].iter().filter(|&&peg| peg == pegs[hole]).count();
            (0..pegs.len()).fold(1, |orders, hole| orders * (hole + 1) / alike(hole))
        };
        let draws = (0..DRAWS_UNDER_TOTAL.min(self.rules.secret_count() as usize))
            .map(|_| self.rng.secret(self.rules));
        // A code of one colour would be no puzzle.
        draws
            .filter(|code| orders(code) > 1)
            .min_by_key(|code| orders(code).max(FEW_ANAGRAMS))
            .unwrap_or(first)
    }

    /// A better guess, if `guess` rules out none of the other codes that fit: one of those, or a common
    /// word that rules it out. Among words and anagrams, random guesses would take too long to hit on it.
    fn rival_past(&self, guess: &Code, answer: &Code, clues: &[Clue]) -> Option<Code> {
        if self.rules.words().is_none() && self.rules.scoring() != Scoring::Total {
            return None;
        }
        let row = self.rules.clue(answer, *guess);
        let is_rival = |code: &Code| code != answer && code.fits(clues);
        let mut rivals = self.open_rules.secrets().filter(is_rival);
        let rival = rivals
            .next()
            .filter(|first| row.fits(first) && rivals.all(|other| row.fits(&other)))?;
        if !self.rules.is_rare(&rival) {
            return Some(rival);
        }
        let rules_it_out =
            |word: &Code| word != answer && !self.rules.clue(answer, *word).fits(&rival);
        let from_guess_on = self.rules.secrets().skip_while(|word| word < guess);
        from_guess_on.chain(self.rules.secrets()).find(rules_it_out).or(Some(rival))
    }

    fn is_unique(&self, clues: &[Clue]) -> Result<bool, SolveError> {
        Ok(self.engine.evidence(&self.open_rules, clues).count()? == Count::Exact(1))
    }

    fn random_guess(&mut self) -> Code {
        if !self.has_distinct_pegs {
            return self.rng.secret(self.rules);
        }
        let mut colors = Vec::from_iter(self.rules.palette());
        let mut draw = |_| colors.swap_remove(self.rng.below(colors.len() as u32) as usize);
        Code::new((0..self.rules.pegs()).map(&mut draw).collect::<Vec<Color>>())
            .expect("a board has a hole")
    }

    /// Of a few random guesses, the one whose row says the most by itself: more are tried for a lower
    /// level.
    fn guess(&mut self, answer: &Code, level: Level) -> Code {
        let pegs = self.rules.pegs();
        let tries = match level {
            _ if level <= Level::NO_BLACKS => 3 * pegs * pegs,
            _ if level <= Level::NO_WHITES => pegs * pegs,
            _ if level <= Level::SHORT_CASE => pegs.saturating_sub(2).pow(2),
            _ => 1,
        };
        let likes_few = self.rng.below(3) == 0;
        let likes_whites = self.rng.below(2) == 0 && level > Level::RULING_OUT;
        let plainness = |guess: &Code| {
            let feedback = score(answer, guess);
            let (black, white) = (i32::from(feedback.black()), i32::from(feedback.white()));
            match (likes_few, likes_whites) {
                (true, _) => -black - white,
                (_, true) => white - 3 * black,
                _ => black - 3 * white,
            }
        };
        let guesses =
            Vec::from_iter((0..=self.rng.below(tries.max(1) as u32)).map(|_| self.random_guess()));
        guesses.into_iter().max_by_key(plainness).unwrap_or(*answer)
    }
}
