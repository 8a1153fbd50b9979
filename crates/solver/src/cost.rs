//! What a strategy costs, and the lower bound that follows from a set's size alone.

/// Guesses summed over secrets.
pub(crate) type Cost = u64;
/// The cost where no strategy fits the depth. It is above any real cost.
pub(crate) const NEVER: Cost = 1 << 30;

/// What limits the tree below a position.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The guesses that may still be played.
    pub depth: u8,
    /// No guess makes more parts than this, the winning one not counted. A subset cannot be split
    /// into more parts than its set, so what is found for a position holds for all after it.
    pub branching: u32,
}

impl Reach {
    pub const ANY_DEPTH: u8 = u8::MAX;
    /// A tree of this depth that branches at all has room for any board.
    pub const PLENTY: u8 = 24;

    /// The reach after one more guess.
    pub fn next(self) -> Self {
        let depth =
            if self.depth == Self::ANY_DEPTH { self.depth } else { self.depth.saturating_sub(1) };
        Self { depth, ..self }
    }

    /// The most secrets that can be found within `guesses` guesses: each guess finds one at most.
    /// [`Self::PLENTY`] or more stand for all that are left.
    pub fn capacity(self, guesses: u8) -> u32 {
        // Words that can only be tried one by one make a chain, which may be longer than that.
        if guesses >= Self::PLENTY && self.branching == 1 {
            return self.depth.into();
        }
        (0..guesses).fold(0, |below: u32, _| below.saturating_mul(self.branching).saturating_add(1))
    }

    /// The cost of a full tree over `secrets`: each game that outlasts a level takes one more guess.
    pub fn lower_bound(self, secrets: usize) -> Cost {
        let (secrets, mut found, mut cost) = (secrets as u64, 0, 0);
        for _ in 0..self.depth {
            cost += secrets - found;
            found = found * u64::from(self.branching) + 1;
            if found >= secrets {
                return cost;
            }
        }
        NEVER
    }
}
