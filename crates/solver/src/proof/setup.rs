//! What a proof is of, and the ways into its positions: paths, and strategies as lists of guesses.

use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use crate::cost::{Cost, Reach};
use crate::error::SolveError;
use crate::kernel::{Kernel, Number, Packed, Shape};
use crate::position::{Board, Opening, Position};
use crate::solver::{Depth, MAX_CODES_TO_PROVE, Solver};
use crate::tree::{LONGEST_GAME, Node};

/// The settings of a solver that decide its result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Problem {
    pub rules: Rules,
    rows: Vec<Clue>,
    pub first: Option<Number>,
    pub depth: Depth,
}

/// The guesses that lead to a position, each with the place of its reply among those that occur.
pub(super) type Path = Vec<(Number, u32)>;

/// A strategy: its first guess, and then the strategy for each part that has more than one secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Line {
    pub cost: Cost,
    pub guesses: Vec<Number>,
}

pub(super) struct Setup {
    pub solver: Solver,
    pub problem: Problem,
    pub board: Board,
    opening: Opening,
}

impl Problem {
    /// Whether the two have the same strategies. The symbols and the number of rows make no difference.
    pub fn has_board_of(&self, other: &Self) -> bool {
        let board = |rules: &Rules| {
            (
                rules.pegs(),
                rules.palette().len(),
                rules.blank(),
                rules.repeats(),
                rules.is_hard(),
                rules.scoring(),
            )
        };
        board(&self.rules) == board(&other.rules) && self.rules.words() == other.rules.words()
    }

    pub fn is(&self, other: &Self) -> bool {
        self.has_board_of(other)
            && (&self.rows, self.first, self.depth) == (&other.rows, other.first, other.depth)
    }

    pub fn solver(&self) -> Solver {
        let shape = Shape::of(&self.rules);
        let code = |guess: Number| guess.packed(shape).code(shape);
        let row = |clue: &Clue| (*clue.guess(), clue.told());
        let (rows, first) = (self.rows.iter().map(row).collect(), self.first.map(code));
        Solver { rows, first, depth: self.depth, ..Solver::new(&self.rules) }
    }
}

impl Setup {
    pub fn new(solver: &Solver) -> Result<Self, SolveError> {
        let (board, opening) = solver.opening(MAX_CODES_TO_PROVE)?;
        let number = |code| Packed::from(code).number(board.shape);
        let rows = solver.rows.iter();
        let problem = Problem {
            rules: solver.rules.clone(),
            rows: rows.map(|&(guess, feedback)| Clue::new(guess, feedback)).collect(),
            first: solver.first.as_ref().map(number),
            depth: solver.depth,
        };
        Ok(Self { solver: solver.clone(), problem, board, opening })
    }

    pub fn root(&self, depth: u8) -> Position<'_> {
        let mut root = self.opening.position();
        root.reach = Reach { depth, ..root.reach };
        root
    }

    /// `guess`, if it may be played in `position`.
    pub fn legal(&self, position: &Position, guess: Number) -> Option<Packed> {
        let packed = guess.packed(self.board.shape);
        let is_legal = self.problem.rules.check_guess(&packed.code(self.board.shape)).is_ok()
            && position.allows(&self.board, &packed);
        is_legal.then_some(packed)
    }

    /// Runs `work` on the position that `path` leads to from `position`, if it leads anywhere.
    pub fn follow<T>(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        path: &[(Number, u32)],
        work: impl FnOnce(&mut Kernel, &Position) -> Option<T>,
    ) -> Option<T> {
        let Some((&(guess, part), rest)) = path.split_first() else {
            return work(kernel, position);
        };
        let partition = position.split(&self.board, self.legal(position, guess)?);
        if part as usize >= partition.len() || path.len() > LONGEST_GAME {
            return None;
        }
        let next = partition.position(part as usize, position, &self.board, kernel);
        self.follow(kernel, &next, rest, work)
    }

    /// The guesses of the strategy that plays `first`, and from then on what `choose` says.
    pub fn record<E>(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        first: Packed,
        choose: &impl Fn(&mut Kernel, &Position) -> Result<Packed, E>,
    ) -> Result<Vec<Number>, E> {
        let mut guesses = vec![first.number(self.board.shape)];
        let partition = position.split(&self.board, first);
        for part in (0..partition.len()).filter(|&part| partition.secrets(part).len() > 1) {
            let next = partition.position(part, position, &self.board, kernel);
            let guess = choose(kernel, &next)?;
            guesses.extend(self.record(kernel, &next, guess, choose)?);
        }
        Ok(guesses)
    }

    /// The tree that `guesses` stand for, if they are legal and find every secret within the depth.
    pub fn replay(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guesses: &[Number],
    ) -> Option<Node> {
        let (mut guesses, depth) = (guesses.iter(), LONGEST_GAME.min(position.reach.depth.into()));
        let node = self.replay_within(kernel, position, &mut guesses, depth)?;
        guesses.next().is_none().then_some(node)
    }

    fn replay_within(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guesses: &mut std::slice::Iter<Number>,
        depth: usize,
    ) -> Option<Node> {
        let (shape, depth) = (self.board.shape, depth.checked_sub(1)?);
        let partition = position.split(&self.board, self.legal(position, *guesses.next()?)?);
        let mut branches = Vec::with_capacity(partition.len());
        for part in 0..partition.len() {
            let node = match partition.secrets(part) {
                [only] if depth > 0 => Node::new(only.code(shape), 1, Vec::new()),
                _ => {
                    let next = partition.position(part, position, &self.board, kernel);
                    self.replay_within(kernel, &next, guesses, depth)?
                }
            };
            branches.push((shape.feedback(partition.reply(part)), node));
        }
        Some(Node::new(partition.guess.code(shape), position.secrets.len(), branches))
    }

    /// `guesses` with what they cost when they are played, so that no cost is taken on trust.
    pub fn line(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guesses: Vec<Number>,
    ) -> Option<Line> {
        Some(Line { cost: self.replay(kernel, position, &guesses)?.total(), guesses })
    }
}
