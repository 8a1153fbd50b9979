//! A point in a game as the searches see it: the secrets left, and the guesses worth trying.

use std::borrow::Cow;

use fearless_simd::dispatch;
use keypeg_rules::{Repeats, Rules};

use crate::kernel::{InstructionSet, Kernel, Packed, Pool, Shape};
use crate::symmetry::{Absent, Colors, Symmetry};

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

#[derive(Clone)]
pub(crate) struct Position<'a> {
    /// Sorted by the colours that they hold, which saves the kernel work.
    pub secrets: &'a [Packed],
    pub guesses: Cow<'a, Guesses>,
    pub symmetry: &'a Symmetry,
}

/// The position before the first guess.
pub(crate) struct Opening {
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
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let mut codes: Vec<Packed> = rules.guesses().map(|code| Packed::from(&code)).collect();
        let guesses = Guesses { pool: Pool::new(rules.pegs(), &codes), absent: 0 };
        if !rules.repeats().in_secret() {
            codes.retain(|code| code.counts.iter().all(|&count| count < 2));
        }
        codes.sort_by_key(|code| u128::from_be_bytes(code.counts));
        let symmetry =
            if board.uses_symmetry { Symmetry::full(board.shape) } else { Symmetry::default() };
        Self { secrets: codes, guesses, symmetry }
    }

    pub fn position(&self) -> Position<'_> {
        Position {
            secrets: &self.secrets,
            guesses: Cow::Borrowed(&self.guesses),
            symmetry: &self.symmetry,
        }
    }
}

impl Position<'_> {
    pub fn lowest(&self) -> Packed {
        *self.secrets.iter().min().expect("a position has a secret")
    }

    /// The secrets as guesses, without those that symmetry makes needless, in no useful order.
    pub fn possible_guesses(&self, board: &Board) -> Pool {
        let pool = Pool::new(board.shape.pegs, self.secrets);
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
        let absent = self.absent(board);
        if absent.colors.count_ones() > self.guesses.absent.count_ones().max(1) {
            let pool = absent.reduce(board.instructions.level(), board.shape, &self.guesses.pool);
            self.guesses = Cow::Owned(Guesses { pool, absent: absent.colors });
        }
    }

    /// The legal guesses, lowest first, less some that `effort` motions show to be needless. Under
    /// [`Legal::Secrets`], use [`possible_guesses`](Self::possible_guesses) instead.
    pub fn candidates(&self, board: &Board, effort: usize) -> Cow<'_, Pool> {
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
        Position { secrets, guesses, symmetry: &self.symmetry }
    }
}
