//! Growing a whole tree from a way of choosing one guess.

use crate::error::SolveError;
use crate::kernel::{Kernel, Packed};
use crate::limits::MAX_CODES;
use crate::position::Position;
use crate::ranking::Ranking;
use crate::rating::Rating;
use crate::solver::Solver;
use crate::threads;
use crate::tree::{Node, Tree};

/// Smaller positions are not worth handing to another thread.
const MIN_SECRETS_TO_SHARE: usize = 200;

/// Picks the guess to play in a position with more than one secret.
pub(crate) type Choose<'a> =
    dyn Fn(&mut Kernel, &Position) -> Result<Packed, SolveError> + Sync + 'a;

impl Solver {
    /// The tree that `run` grows on this solver's threads, from its position and any first guess.
    pub(crate) fn grow_tree(
        &self,
        run: impl FnOnce(&Position, Option<Packed>) -> Result<Node, SolveError> + Send,
    ) -> Result<Tree, SolveError> {
        let (opening, first) = (self.opening(MAX_CODES)?, self.first.as_ref().map(Packed::from));
        self.monitor.reset();
        let root = threads::install(self.threads, || run(&opening.position(), first))?;
        self.monitor.set_solved(root.secrets());
        let tree = Tree::new(self.rules.clone(), self.clues.clone(), root);
        if tree.worst() > self.depth.limit().into() { Err(SolveError::TooDeep) } else { Ok(tree) }
    }

    /// The tree that plays the guess which rates lowest. `rating` is given the number of secrets.
    pub(crate) fn rated_tree<'a>(
        &self,
        rating: impl FnOnce(usize) -> Rating<'a> + Send,
    ) -> Result<Tree, SolveError> {
        self.grow_tree(|root, first| {
            let rating = rating(root.secrets.len());
            grow(&mut root.board.kernel(), root, first, &|kernel, position| {
                Ok(Ranking::new(position, &rating).best(kernel)?)
            })
        })
    }
}

/// The tree from `position` on, opening with `guess` if one is given.
pub(crate) fn grow(
    kernel: &mut Kernel,
    position: &Position,
    guess: Option<Packed>,
    choose: &Choose,
) -> Result<Node, SolveError> {
    let (board, secrets) = (position.board, position.secrets.len());
    board.monitor.go_on()?;
    let guess = match (guess, position.secrets) {
        (Some(guess), _) => guess,
        (None, [only]) => return Ok(Node::new(only.code(board.shape), 1, Vec::new())),
        (None, _) => choose(kernel, position)?,
    };
    board.monitor.check(kernel)?;
    let partition = position.split(guess);
    let branch = |kernel: &mut Kernel, part| {
        let next = partition.position(part, kernel);
        let size = next.secrets.len();
        let node = grow(kernel, &next, None, choose)?;
        if secrets >= MIN_SECRETS_TO_SHARE && size < MIN_SECRETS_TO_SHARE {
            board.monitor.add_solved(size);
        }
        Ok((board.shape.feedback(partition.reply(part)), node))
    };
    let is_shared = secrets >= MIN_SECRETS_TO_SHARE && threads::count() > 1;
    let next: Result<Vec<_>, SolveError> = match is_shared {
        true => threads::map(partition.len(), |part| branch(&mut board.kernel(), part))
            .into_iter()
            .collect(),
        false => (0..partition.len()).map(|part| branch(kernel, part)).collect(),
    };
    Ok(Node::new(guess.code(board.shape), secrets, next?))
}
