//! A point in a game as the searches see it: the secrets left, and the guesses worth trying.

use std::borrow::Cow;

use fearless_simd::dispatch;
use keypeg_rules::{Code, Feedback, Repeats, Rules, score};

use crate::SolveError;
use crate::exact::Reach;
use crate::kernel::{InstructionSet, Kernel, Packed, Pool, Shape};
use crate::symmetry::{Absent, Colors, Symmetry};

/// For fewer secrets than this, thinning the guesses costs more than it saves.
const FEWEST_TO_THIN: usize = 10;

/// Which guesses are legal.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legal {
    All,
    /// Hard mode, where the guesses that fit the feedback are the secrets left.
    Secrets,
    /// Hard mode with repeats in guesses only, where more guesses fit than secrets.
    Fitting,
}

/// What stays the same through a search.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub shape: Shape,
    pub instructions: InstructionSet,
    pub legal: Legal,
    guesses_repeat: bool,
    uses_symmetry: bool,
}

/// The guesses that a position hands down to those after it.
#[derive(Clone)]
pub(crate) struct Guesses {
    pool: Pool,
    /// The absent colours for which the pool has been thinned.
    absent: Colors,
}

pub(crate) struct Position<'a> {
    /// Sorted by the colours that they hold, which saves the kernel work.
    pub secrets: &'a [Packed],
    pub guesses: Cow<'a, Guesses>,
    pub symmetry: &'a Symmetry,
    pub reach: Reach,
}

/// The position that a search starts from.
pub(crate) struct Opening {
    reach: Reach,
    secrets: Vec<Packed>,
    guesses: Guesses,
    symmetry: Symmetry,
}

/// A position's secrets, sorted by their reply to a guess.
pub(crate) struct Partition {
    pub guess: Packed,
    secrets: Vec<Packed>,
    /// Each reply that occurs, but for the win, with where its secrets start and end.
    parts: Vec<(u8, u32, u32)>,
    symmetry: Symmetry,
}

impl Board {
    pub fn new(rules: &Rules, instructions: InstructionSet, uses_symmetry: bool) -> Self {
        let legal = match rules.repeats() {
            _ if !rules.is_hard() => Legal::All,
            Repeats::GuessesOnly => Legal::Fitting,
            _ => Legal::Secrets,
        };
        Self {
            shape: Shape::of(rules),
            instructions,
            legal,
            guesses_repeat: rules.repeats().in_guesses(),
            uses_symmetry,
        }
    }

    pub fn kernel(&self) -> Kernel {
        Kernel::new(self.shape, self.instructions)
    }
}

impl Opening {
    /// The position after `rows`, with `depth` guesses left.
    pub fn new(
        board: &Board,
        rules: &Rules,
        rows: &[(Code, Feedback)],
        depth: u8,
    ) -> Result<Self, SolveError> {
        let fits =
            |code: &Code| rows.iter().all(|(guess, feedback)| score(code, guess) == *feedback);
        let mut legal = Vec::with_capacity(rules.guess_count() as usize);
        legal.extend(
            rules
                .guesses()
                .filter(|code| !rules.is_hard() || fits(code))
                .map(|code| Packed::from(&code)),
        );
        let guesses = Guesses { pool: Pool::new(rules.pegs(), &legal), absent: 0 };
        let mut secrets = legal;
        if !rules.repeats().in_secret() || !rows.is_empty() {
            secrets.retain(|code| {
                rules.check_secret(&code.code(board.shape)).is_ok() && fits(&code.code(board.shape))
            });
        }
        if secrets.is_empty() {
            return Err(SolveError::NothingFits);
        }
        secrets.sort_by_key(|code| u128::from_be_bytes(code.counts));
        let start =
            if board.uses_symmetry { Symmetry::full(board.shape) } else { Symmetry::default() };
        let symmetry = rows
            .iter()
            .fold(start, |symmetry, (guess, _)| symmetry.after(board.shape, &guess.into()));
        Ok(Self {
            secrets,
            guesses,
            symmetry,
            reach: Reach { depth, branching: board.shape.win() },
        })
    }

    pub fn position(&self) -> Position<'_> {
        Position {
            secrets: &self.secrets,
            guesses: Cow::Borrowed(&self.guesses),
            symmetry: &self.symmetry,
            reach: self.reach,
        }
    }
}

impl Position<'_> {
    /// The same position, to change without changing this one.
    pub fn borrowed(&self) -> Position<'_> {
        Position { guesses: Cow::Borrowed(&self.guesses), ..*self }
    }

    pub fn lowest(&self) -> Packed {
        *self.secrets.iter().min().expect("a position has a secret")
    }

    /// The legal guesses, where the secrets alone do not settle which they are.
    pub fn own_legal_guesses(&self, board: &Board) -> impl Iterator<Item = Packed> {
        let pool = &self.guesses.pool;
        (0..if board.legal == Legal::Fitting { pool.len() } else { 0 }).map(|index| pool.get(index))
    }

    /// The secrets as guesses, lowest first, without those that symmetry makes needless.
    pub fn possible_guesses(&self, board: &Board) -> Pool {
        let mut secrets = self.secrets.to_vec();
        secrets.sort_unstable_by_key(|secret| u128::from_be_bytes(secret.colors));
        let pool = Pool::new(board.shape.pegs, &secrets);
        if pool.len() <= crate::kernel::LANES {
            return pool;
        }
        self.symmetry
            .reduce(
                board.instructions.level(),
                board.shape,
                &pool,
                Absent::default(),
                pool.len() / 8,
            )
            .unwrap_or(pool)
    }

    /// Drops the guesses that this position and all after it can do without.
    pub fn thin_guesses(&mut self, board: &Board) {
        if self.secrets.len() < FEWEST_TO_THIN {
            return;
        }
        let absent = self.absent(board);
        if absent.colors.count_ones() > self.guesses.absent.count_ones().max(1) {
            let pool = absent.reduce(board.instructions.level(), board.shape, &self.guesses.pool);
            self.guesses = Cow::Owned(Guesses { pool, absent: absent.colors });
        }
    }

    /// The legal guesses, lowest first, less some that symmetry shows to be needless.
    pub fn candidates(&self, board: &Board) -> Cow<'_, Pool> {
        if board.legal == Legal::Secrets {
            return Cow::Owned(self.possible_guesses(board));
        }
        let effort = self.secrets.len() / FEWEST_TO_THIN;
        let pool = &self.guesses.pool;
        let reduce = || {
            self.symmetry.reduce(
                board.instructions.level(),
                board.shape,
                pool,
                self.absent(board),
                effort,
            )
        };
        (effort > 0).then(reduce).flatten().map_or(Cow::Borrowed(pool), Cow::Owned)
    }

    fn absent(&self, board: &Board) -> Absent {
        // In hard mode, swapping one absent colour for another can make a guess illegal.
        if board.legal != Legal::All || !board.uses_symmetry {
            return Absent::default();
        }
        let held = self
            .secrets
            .iter()
            .fold(0, |held, secret| held | u128::from_le_bytes(secret.counts))
            .to_le_bytes();
        let absent = (0..board.shape.colors).filter(|&color| held[color] == 0);
        Absent {
            colors: absent.fold(0, |colors, color| colors | 1 << color),
            may_repeat: board.guesses_repeat,
        }
    }

    pub fn split(&self, board: &Board, guess: Packed) -> Partition {
        let shape = board.shape;
        let mut replies = vec![0; self.secrets.len()];
        dispatch!(board.instructions.level(), simd => {
            for (reply, secret) in replies.iter_mut().zip(self.secrets) {
                *reply = shape.reply(simd, &guess, secret);
            }
        });
        let mut ends = [0u32; 256];
        replies.iter().for_each(|&reply| ends[usize::from(reply)] += 1);
        let mut parts = Vec::with_capacity(shape.replies());
        let mut start = 0;
        for (reply, end) in (0..=shape.win()).zip(&mut ends) {
            let size = std::mem::replace(end, start);
            if size > 0 && reply != shape.win() {
                parts.push((reply, start, start + size));
            }
            start += size;
        }
        let mut secrets = self.secrets.to_vec();
        for (&reply, secret) in replies.iter().zip(self.secrets) {
            let end = &mut ends[usize::from(reply)];
            secrets[*end as usize] = *secret;
            *end += 1;
        }
        Partition { guess, secrets, parts, symmetry: self.symmetry.after(shape, &guess) }
    }
}

impl Partition {
    /// The number of parts, the winning one not counted.
    pub fn len(&self) -> usize {
        self.parts.len()
    }

    /// Whether every secret gives the same reply, and it is not a win.
    pub fn teaches_nothing(&self) -> bool {
        self.len() == 1 && self.secrets(0).len() == self.secrets.len()
    }

    pub fn reply(&self, part: usize) -> u8 {
        self.parts[part].0
    }

    pub fn secrets(&self, part: usize) -> &[Packed] {
        let (_, start, end) = self.parts[part];
        &self.secrets[start as usize..end as usize]
    }

    /// The position that `parent` becomes with the reply of `part`.
    pub fn position<'a>(
        &'a self,
        part: usize,
        parent: &'a Position,
        board: &Board,
        kernel: &mut Kernel,
    ) -> Position<'a> {
        let secrets = self.secrets(part);
        let mut guesses = Cow::Borrowed(&*parent.guesses);
        if board.legal == Legal::Fitting && secrets.len() > 2 {
            let pool = guesses.pool.filter(board.instructions.level(), |block| {
                let fits =
                    kernel.replies(block, &self.guess).0.map(|reply| reply == self.reply(part));
                fits.iter().rfold(0, |mask, &fits| mask << 1 | u64::from(fits))
            });
            guesses = Cow::Owned(Guesses { pool, absent: 0 });
        }
        Position { secrets, guesses, symmetry: &self.symmetry, reach: parent.reach.next() }
    }
}
