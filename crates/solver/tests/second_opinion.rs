//! The solver's least totals against those of a plain search, which shares no code with it.
//!
//! The plain search scores by itself, and has no symmetry and no memo. Its only bound is that one
//! secret of a set takes a guess, and each of the others at least two.

use std::cell::Cell;

use keypeg_rules::{Code, Rules, Scoring};
use keypeg_solver::{Solver, Strategy};

const WIN: u8 = 63;
const MAX_STEPS: usize = 100_000_000;

#[derive(Clone, Copy)]
struct Board {
    pegs: usize,
    colors: usize,
    has_whites: bool,
}

impl Board {
    fn codes(self) -> Vec<Vec<u8>> {
        let peg =
            |number: usize, peg: usize| (number / self.colors.pow(peg as u32) % self.colors) as u8;
        let code = |number| (0..self.pegs).map(|at| peg(number, at)).collect();
        (0..self.colors.pow(self.pegs as u32)).map(code).collect()
    }

    fn reply(self, guess: &[u8], secret: &[u8]) -> u8 {
        let black = guess.iter().zip(secret).filter(|(one, other)| one == other).count();
        let (mut unmatched, mut total) = ([0u8; 8], 0);
        for &color in secret.iter().filter(|_| self.has_whites) {
            unmatched[usize::from(color)] += 1;
        }
        for &color in guess {
            let left = &mut unmatched[usize::from(color)];
            total += usize::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        if black == self.pegs { WIN } else { (8 * black + total) as u8 }
    }
}

struct PlainSearch {
    /// For each guess, the reply of each secret. The secrets themselves are the first guesses.
    replies: Vec<Vec<u8>>,
    /// Some positions would take hours. Once this is 0, the search ends and its result is void.
    steps_left: Cell<usize>,
}

impl PlainSearch {
    /// The least total for `set` if that is under `limit`, and else `limit`.
    fn cost(&self, set: &[usize], mut limit: usize) -> usize {
        let size = set.len();
        let own = set.iter().map(|&secret| &self.replies[secret]);
        for (replies, tried) in own.chain(&self.replies).zip(0..) {
            // A guess that cannot win takes two for each secret.
            if limit <= 2 * size - usize::from(tried < size) || self.steps_left.get() == 0 {
                break;
            }
            self.steps_left.update(|steps| steps.saturating_sub(size));
            let seen = set.iter().fold(0u64, |seen, &secret| seen | 1 << replies[secret]);
            let (parts, wins) = (seen.count_ones() as usize, (seen >> WIN) as usize);
            let bound = 3 * size - parts - wins;
            if bound < limit && (parts > 1 || wins == 1) {
                limit = self.cost_of_guess(set, replies, bound, limit);
            }
        }
        limit
    }

    fn cost_of_guess(
        &self,
        set: &[usize],
        replies: &[u8],
        mut total: usize,
        limit: usize,
    ) -> usize {
        let mut sorted = set.to_vec();
        sorted.sort_by_key(|&secret| replies[secret]);
        let mut parts =
            Vec::from_iter(sorted.chunk_by(|&one, &other| replies[one] == replies[other]));
        parts.sort_by_key(|part| part.len());
        parts.retain(|part| part.len() > 2);
        // Whether a part reaches its bound is quick to tell, since only its own secrets can do that.
        parts.retain(|part| self.cost(part, 2 * part.len()) == 2 * part.len());
        total += parts.len();
        for part in parts {
            if total >= limit {
                break;
            }
            let others = total - 2 * part.len();
            total = others + self.cost(part, limit - others);
        }
        total.min(limit)
    }
}

/// Plays seeded guesses against a seeded secret until `most` codes are left, or fewer. If over half
/// of that many are, and the plain search can finish, it compares the two.
fn is_compared(board: Board, most: usize, seed: u64) -> bool {
    let (codes, mut state) = (board.codes(), seed);
    let mut draw = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        &codes[(state >> 33) as usize % codes.len()]
    };
    let scoring = if board.has_whites { Scoring::Classic } else { Scoring::Black };
    let rules =
        Rules::builder().pegs(board.pegs).colors(board.colors).scoring(scoring).build().unwrap();
    let (secret, mut left, mut solver) =
        (draw(), Vec::from_iter(&codes), Solver::new(&rules).threads(1));
    while left.len() > most {
        let guess = draw();
        left.retain(|code| board.reply(guess, code) == board.reply(guess, secret));
        let [secret, guess] = [secret, guess].map(|code| Code::from_indices(code).unwrap());
        solver = solver.after(guess, rules.score(&secret, &guess));
    }
    if 2 * left.len() <= most {
        return false;
    }
    let replies = |guess: &Vec<u8>| left.iter().map(|secret| board.reply(guess, secret)).collect();
    let replies = left.iter().copied().chain(&codes).map(replies).collect();
    let plain = PlainSearch { replies, steps_left: Cell::new(MAX_STEPS) };
    let total = solver.tree(Strategy::Optimal).unwrap().total() as usize;
    // It must find a strategy with that total, and none under it.
    let found = plain.cost(&Vec::from_iter(0..left.len()), total + 1);
    let has_finished = plain.steps_left.get() > 0;
    assert!(found == total || !has_finished, "seed {seed}: {found}, and not {total}");
    has_finished
}

fn compare(board: Board, most: usize, positions: usize) {
    let compared = (0..100 * positions as u64).filter(|&seed| is_compared(board, most, seed));
    assert_eq!(compared.take(positions).count(), positions);
}

const SUPER: Board = Board { pegs: 5, colors: 8, has_whites: true };

fn blacks_only(pegs: usize, colors: usize) -> Board {
    Board { pegs, colors, has_whites: false }
}

#[test]
fn a_few_positions_cost_the_same() {
    compare(SUPER, 40, 5);
    compare(blacks_only(4, 4), 14, 5);
}

#[test]
#[ignore = "slow"]
fn so_do_two_hundred_of_five_pegs_and_eight_colors() {
    compare(SUPER, 90, 200);
}

#[test]
fn so_do_those_of_blacks_only_boards() {
    for (pegs, colors) in [(3, 4), (3, 7), (4, 3), (4, 5), (4, 6), (5, 3)] {
        compare(blacks_only(pegs, colors), 30, 20);
    }
}
