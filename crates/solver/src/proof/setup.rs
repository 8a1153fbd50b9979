//! What a proof is of, and the ways into its positions: paths, and strategies as lists of guesses.

use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use crate::cost::{Cost, Reach};
use crate::error::SolveError;
use crate::grow::Choose;
use crate::kernel::{Kernel, Number, Packed, Shape};
use crate::limits::MAX_CODES_TO_PROVE;
use crate::position::{Opening, Position};
use crate::solver::{Depth, Solver};
use crate::tree::{MAX_GAME_LENGTH, Node};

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
pub(super) struct FlatTree {
    pub cost: Cost,
    pub guesses: Vec<Number>,
}

pub(super) struct Setup {
    pub solver: Solver,
    pub problem: Problem,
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
        let (clues, first) = (self.rows.clone(), self.first.map(code));
        Solver { clues, first, depth: self.depth, ..Solver::new(&self.rules) }
    }
}

impl Setup {
    pub fn new(solver: &Solver) -> Result<Self, SolveError> {
        let opening = solver.opening(MAX_CODES_TO_PROVE)?;
        let number = |code| Packed::from(code).number(opening.board.shape);
        let problem = Problem {
            rules: solver.rules.clone(),
            rows: solver.clues.clone(),
            first: solver.first.as_ref().map(number),
            depth: solver.depth,
        };
        Ok(Self { solver: solver.clone(), problem, opening })
    }

    pub fn kernel(&self) -> Kernel {
        self.opening.board.kernel()
    }

    pub fn root(&self, depth: u8) -> Position<'_> {
        let mut root = self.opening.position();
        root.reach = Reach { depth, ..root.reach };
        root
    }

    /// `guess`, if it may be played in `position`.
    pub fn legal(&self, position: &Position, guess: Number) -> Option<Packed> {
        let packed = guess.packed(position.board.shape);
        let is_legal = self.problem.rules.check_guess(&packed.code(position.board.shape)).is_ok()
            && position.allows(&packed);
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
        let partition = position.split(self.legal(position, guess)?);
        if part as usize >= partition.len() || path.len() > MAX_GAME_LENGTH {
            return None;
        }
        let next = partition.position(part as usize, kernel);
        self.follow(kernel, &next, rest, work)
    }

    /// The tree that `guesses` stand for, if they are legal and find every secret within the depth.
    pub fn replay(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guesses: &[Number],
    ) -> Option<Node> {
        let (mut guesses, depth) =
            (guesses.iter(), MAX_GAME_LENGTH.min(position.reach.depth.into()));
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
        let (shape, depth) = (position.board.shape, depth.checked_sub(1)?);
        let partition = position.split(self.legal(position, *guesses.next()?)?);
        let mut branches = Vec::with_capacity(partition.len());
        for part in 0..partition.len() {
            let node = match partition.secrets(part) {
                [only] if depth > 0 => Node::new(only.code(shape), 1, Vec::new()),
                _ => {
                    let next = partition.position(part, kernel);
                    self.replay_within(kernel, &next, guesses, depth)?
                }
            };
            branches.push((shape.feedback(partition.reply(part)), node));
        }
        Some(Node::new(partition.guess.code(shape), position.secrets.len(), branches))
    }

    /// `guesses` with what they cost when they are played, so that no cost is taken on trust.
    pub fn with_cost(
        &self,
        kernel: &mut Kernel,
        position: &Position,
        guesses: Vec<Number>,
    ) -> Option<FlatTree> {
        Some(FlatTree { cost: self.replay(kernel, position, &guesses)?.total(), guesses })
    }
}

/// The guesses of the strategy that plays `first` if one is given, and else what `choose` says.
pub(super) fn record(
    kernel: &mut Kernel,
    position: &Position,
    first: Option<Packed>,
    choose: &Choose,
) -> Result<Vec<Number>, SolveError> {
    let first = first.map_or_else(|| choose(kernel, position), Ok)?;
    let (mut guesses, partition) =
        (vec![first.number(position.board.shape)], position.split(first));
    for part in (0..partition.len()).filter(|&part| partition.secrets(part).len() > 1) {
        let next = partition.position(part, kernel);
        guesses.extend(record(kernel, &next, None, choose)?);
    }
    Ok(guesses)
}
