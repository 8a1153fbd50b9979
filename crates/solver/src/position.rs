//! A point in a game as the searches see it: the secrets left, and the guesses worth trying.

use std::sync::Arc;

use fearless_simd::dispatch;
use keypeg_rules::{Clue, Code, Feedback, Rules, Scoring};

use crate::by_hole;
use crate::cost::{Cost, NEVER, Reach};
use crate::error::SolveError;
use crate::guesses::Guesses;
use crate::kernel::{InstructionSet, Kernel, Packed, Pool, Reply, Shape};
use crate::monitor::Monitor;
use crate::symmetry::{Alike, Symmetry};

/// A position tries one permutation of its symmetry for each this many secrets.
const SECRETS_PER_PERMUTATION: usize = 3;

/// How far a list of guesses is thinned by symmetry.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thinning {
    /// Only by lists that positions share. It is for work that takes little time over each guess.
    Quick,
    Thorough,
}

/// Which English words are tried as guesses. It is true of every other code.
pub(crate) type Wanted<'a> = &'a dyn Fn(&Code) -> bool;

/// Which guesses are legal.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legal {
    All,
    /// Hard mode, where the guesses that fit the feedback are the secrets left.
    Secrets,
    /// Hard mode where more codes may be guessed than may be the secret.
    Fitting,
}

/// What stays the same through a search.
#[derive(Clone)]
pub(crate) struct Board {
    pub shape: Shape,
    pub instructions: InstructionSet,
    pub monitor: Monitor,
    pub legal: Legal,
    pub guesses_repeat: bool,
    pub uses_symmetry: bool,
    /// The most memory for thinned lists of guesses.
    pub bytes_for_lists: usize,
}

#[derive(Clone)]
pub(crate) struct Position<'a> {
    pub board: &'a Board,
    /// Sorted by the colours that they hold, which saves the kernel work.
    pub secrets: &'a [Packed],
    guesses: &'a Guesses,
    /// Under [`Legal::Fitting`], the guesses that fit the rows played since the opening.
    fitting: Option<Arc<Pool>>,
    symmetry: &'a Symmetry<'a>,
    pub reach: Reach,
}

/// The position that a search starts from.
pub(crate) struct Opening {
    pub board: Board,
    reach: Reach,
    secrets: Vec<Packed>,
    guesses: Guesses,
    symmetry: Symmetry<'static>,
}

/// A position's secrets, sorted by their reply to a guess.
pub(crate) struct Partition<'a> {
    parent: &'a Position<'a>,
    pub guess: Packed,
    secrets: Vec<Packed>,
    /// Each reply that occurs, but for the win, with where its secrets start and end.
    parts: Vec<(Reply, u32, u32)>,
    symmetry: Symmetry<'a>,
}

impl Board {
    pub fn new(rules: &Rules, instructions: InstructionSet, monitor: &Monitor) -> Self {
        let legal = match rules.is_hard() {
            false => Legal::All,
            true if rules.guess_count() > rules.secret_count() => Legal::Fitting,
            true => Legal::Secrets,
        };
        Self {
            shape: Shape::of(rules),
            instructions,
            monitor: monitor.clone(),
            legal,
            guesses_repeat: rules.repeats().in_guesses(),
            uses_symmetry: rules.words().is_none(),
            bytes_for_lists: 32 << 20,
        }
    }

    /// Whether each hole's colours can be renamed apart from the others', with no change to any cost.
    pub fn renames_by_hole(&self) -> bool {
        let is_open = self.guesses_repeat && self.legal != Legal::Fitting;
        self.uses_symmetry && self.shape.scoring == Scoring::Black && is_open
    }

    pub fn kernel(&self) -> Kernel {
        Kernel::new(self.shape, self.instructions)
    }
}

/// The `wanted` guesses that may be played after `clues`, lowest first.
pub(crate) fn legal_guesses(rules: &Rules, clues: &[Clue], wanted: Wanted) -> Vec<Packed> {
    let legal = rules.guesses().filter(|guess| !rules.is_hard() || guess.fits(clues));
    legal.filter(wanted).map(|guess| Packed::from(&guess)).collect()
}

/// The same guesses in bags.
pub(crate) fn legal_pool(rules: &Rules, clues: &[Clue], wanted: Wanted) -> Pool {
    let shape = Shape::of(rules);
    if !shape.has_words && rules.repeats().in_guesses() && (!rules.is_hard() || clues.is_empty()) {
        return Pool::every(shape);
    }
    Pool::bagged(shape, legal_guesses(rules, clues, wanted))
}

impl Opening {
    /// The position after `clues`, with `depth` guesses left, among which is any `first` one.
    pub fn new(
        board: Board,
        rules: &Rules,
        clues: &[Clue],
        first: Option<Code>,
        depth: u8,
    ) -> Result<Self, SolveError> {
        let is_wanted = |guess: &Code| rules.is_for_strategies(guess) || first == Some(*guess);
        let guesses = legal_pool(rules, clues, &is_wanted);
        let mut secrets = Vec::with_capacity(guesses.len());
        let in_order = (0..guesses.bags()).rev().flat_map(|bag| guesses.bag(bag));
        secrets.extend(in_order.map(|index| guesses.get(index)));
        if board.shape.has_words || !rules.repeats().in_secret() || !clues.is_empty() {
            let is_secret = |code: Code| rules.check_secret(&code).is_ok() && code.fits(clues);
            secrets.retain(|code| is_secret(code.code(board.shape)));
        }
        if secrets.is_empty() {
            return Err(SolveError::NothingFits);
        }
        Ok(Self::of(board, guesses, secrets, clues.iter().map(|clue| clue.guess().into()), depth))
    }

    /// The position with these legal guesses and these secrets, after the rows `played`.
    pub fn of(
        board: Board,
        guesses: Pool,
        mut secrets: Vec<Packed>,
        played: impl Iterator<Item = Packed>,
        depth: u8,
    ) -> Self {
        secrets.sort_by_key(Packed::bag);
        let symmetry = if board.uses_symmetry {
            Symmetry::new(board.shape, played)
        } else {
            Symmetry::default()
        };
        let reach = Reach { depth, branching: board.shape.win() };
        let guesses = Guesses::new(guesses, board.bytes_for_lists);
        Self { board, secrets, guesses, symmetry, reach }
    }

    pub fn position(&self) -> Position<'_> {
        Position {
            board: &self.board,
            secrets: &self.secrets,
            guesses: &self.guesses,
            fitting: None,
            symmetry: &self.symmetry,
            reach: self.reach,
        }
    }
}

impl Position<'_> {
    pub fn lowest(&self) -> Packed {
        *self.secrets.iter().min().expect("a position has a secret")
    }

    /// The depth left. No game of n secrets needs more than n guesses, so a deeper limit is no limit.
    pub fn depth_that_binds(&self) -> u8 {
        let depth = self.reach.depth;
        if usize::from(depth) < self.secrets.len() { depth } else { Reach::ANY_DEPTH }
    }

    /// The sizes of the runs of secrets that only guessing each can tell apart, if there are such.
    /// Under [`Scoring::Total`], those are the orders of the same pegs. Words that are such may
    /// come in several runs, which only weakens a bound.
    fn anagrams(&self) -> Option<impl Iterator<Item = usize>> {
        let shape = self.board.shape;
        let are_anagrams = move |left: &Packed, right: &Packed| {
            let feedback = || Scoring::Total.score(&left.code(shape), &right.code(shape));
            left.counts == right.counts
                && (!shape.has_words || feedback() == Feedback::shared(shape.pegs as u8))
        };
        (shape.scoring == Scoring::Total)
            .then(|| self.secrets.chunk_by(are_anagrams).map(<[_]>::len))
    }

    /// A lower bound from the number of secrets, and whether it is the cost itself.
    #[inline]
    pub fn bound_by_size(&self) -> (Cost, bool) {
        let secrets = self.secrets.len();
        let mut bound = self.reach.lower_bound(secrets);
        // Playing either of two secrets reaches the bound.
        let mut is_exact = secrets <= 2;
        if let Some(anagrams) = self.anagrams() {
            // Each run is tried one by one, and all but one of them wait for the first guess.
            let (tries, longest) = anagrams.fold((0, 0), |(tries, longest), run| {
                (tries + run as Cost * (run as Cost + 1) / 2, run.max(longest))
            });
            let is_too_deep =
                self.reach.depth != Reach::ANY_DEPTH && longest > self.reach.depth.into();
            let least = if is_too_deep { NEVER } else { tries + (secrets - longest) as Cost };
            (bound, is_exact) = (bound.max(least).min(NEVER), is_exact || longest == secrets);
        }
        (bound, is_exact || bound >= NEVER)
    }

    /// The legal guesses, where the secrets alone do not settle which they are.
    pub fn own_legal_guesses(&self) -> impl Iterator<Item = Packed> {
        self.fitting.iter().flat_map(|pool| pool.iter())
    }

    /// The secrets as guesses, without those that symmetry makes needless.
    pub fn possible_guesses(&self, thinning: Thinning) -> Arc<Pool> {
        self.thin_own(Arc::new(Pool::new(self.board.shape, self.secrets)), thinning)
    }

    /// The legal guesses, without those that symmetry makes needless.
    pub fn candidates(&self, thinning: Thinning) -> Arc<Pool> {
        match self.board.legal {
            Legal::Secrets => self.possible_guesses(thinning),
            Legal::Fitting => self.thin_own(self.fitting().clone(), thinning),
            Legal::All => {
                let alike = self.alike();
                let pool = self.guesses.thinned(self.board.instructions.level(), alike);
                match thinning {
                    Thinning::Quick => pool,
                    Thinning::Thorough => self.permuted(pool, alike),
                }
            }
        }
    }

    /// Guesses among which are the best for any subset of the secrets.
    pub fn candidates_for_subsets(&self) -> Arc<Pool> {
        self.guesses.thinned(self.board.instructions.level(), Alike { fresh: 0, ..self.alike() })
    }

    /// Whether `guess`, which is a guess of this board, may be played here.
    pub fn allows(&self, guess: &Packed) -> bool {
        match self.board.legal {
            Legal::Secrets => self.secrets.contains(guess),
            Legal::Fitting => self.fitting().iter().any(|legal| legal == *guess),
            Legal::All => true,
        }
    }

    fn fitting(&self) -> &Arc<Pool> {
        self.fitting.as_ref().unwrap_or(self.guesses.all())
    }

    /// Thins a list that fits this position's feedback. Absent colours are left alone, since
    /// swapping one for another can make a guess stop fitting.
    fn thin_own(&self, mut pool: Arc<Pool>, thinning: Thinning) -> Arc<Pool> {
        if thinning == Thinning::Quick {
            return pool;
        }
        let alike = Alike { fresh: self.symmetry.fresh, ..Alike::default() };
        if alike.thins() {
            pool = Arc::new(alike.thin(self.board.instructions.level(), &pool));
        }
        self.permuted(pool, alike)
    }

    fn permuted(&self, mut pool: Arc<Pool>, alike: Alike) -> Arc<Pool> {
        if self.board.renames_by_hole() {
            pool = Arc::new(by_hole::thin(self.board.instructions.level(), &pool, self.secrets));
        }
        let effort = self.secrets.len() / SECRETS_PER_PERMUTATION;
        self.symmetry.thin(self.board.instructions.level(), pool, alike, effort)
    }

    fn alike(&self) -> Alike {
        let board = self.board;
        let held = self
            .secrets
            .iter()
            .fold(0, |held, secret| held | u128::from_le_bytes(secret.counts))
            .to_le_bytes();
        let absent =
            (0..board.shape.colors).filter(|&color| board.uses_symmetry && held[color] == 0);
        let absent = absent.fold(0, |colors, color| colors | 1 << color);
        Alike { fresh: self.symmetry.fresh & !absent, absent, may_repeat: board.guesses_repeat }
    }

    pub fn split(&self, guess: Packed) -> Partition<'_> {
        let shape = self.board.shape;
        let mut replies = vec![0; self.secrets.len()];
        dispatch!(self.board.instructions.level(), simd => {
            for (reply, secret) in replies.iter_mut().zip(self.secrets) {
                *reply = shape.reply(simd, &guess, secret);
            }
        });
        let (secrets, mut parts) = match shape.has_byte_replies() {
            true => sorted_by_counting(self.secrets, &replies, shape.replies()),
            false => sorted_by_comparing(self.secrets, &replies),
        };
        parts.pop_if(|(reply, ..)| *reply == shape.win());
        Partition {
            parent: self,
            guess,
            secrets,
            parts,
            symmetry: self.symmetry.after(shape, guess),
        }
    }
}

/// Secrets in the order of their replies, and each reply with where its secrets start and end.
type Sorted = (Vec<Packed>, Vec<(Reply, u32, u32)>);

#[inline]
fn sorted_by_counting(secrets: &[Packed], replies: &[Reply], possible: usize) -> Sorted {
    let mut ends = [0u32; 256];
    replies.iter().for_each(|&reply| ends[usize::from(reply as u8)] += 1);
    let (mut parts, mut start) = (Vec::with_capacity(possible.min(secrets.len())), 0);
    for (reply, end) in (0..).zip(&mut ends[..possible]) {
        let size = std::mem::replace(end, start);
        if size > 0 {
            parts.push((reply, start, start + size));
        }
        start += size;
    }
    let mut sorted = secrets.to_vec();
    for (&reply, secret) in replies.iter().zip(secrets) {
        let end = &mut ends[usize::from(reply as u8)];
        sorted[*end as usize] = *secret;
        *end += 1;
    }
    (sorted, parts)
}

fn sorted_by_comparing(secrets: &[Packed], replies: &[Reply]) -> Sorted {
    let (mut order, mut end) = (Vec::from_iter(replies.iter().copied().zip(0u32..)), 0);
    order.sort_unstable();
    let parts = order.chunk_by(|left, right| left.0 == right.0).map(|part| {
        end += part.len() as u32;
        (part[0].0, end - part.len() as u32, end)
    });
    (order.iter().map(|&(_, index)| secrets[index as usize]).collect(), parts.collect())
}

impl Partition<'_> {
    /// The number of parts, the winning one not counted.
    pub fn len(&self) -> usize {
        self.parts.len()
    }

    /// Whether every secret gives the same reply, and it is not a win.
    pub fn teaches_nothing(&self) -> bool {
        self.len() == 1 && self.secrets(0).len() == self.secrets.len()
    }

    pub fn reply(&self, part: usize) -> Reply {
        self.parts[part].0
    }

    pub fn secrets(&self, part: usize) -> &[Packed] {
        let (_, start, end) = self.parts[part];
        &self.secrets[start as usize..end as usize]
    }

    /// The position after the reply of `part`.
    pub fn position(&self, part: usize, kernel: &mut Kernel) -> Position<'_> {
        let (parent, board) = (self.parent, self.parent.board);
        let secrets = self.secrets(part);
        let fitting = (board.legal == Legal::Fitting && secrets.len() > 1).then(|| {
            Arc::new(parent.fitting().filter(board.instructions.level(), |block| {
                kernel.giving(block, &self.guess, self.reply(part)).0
            }))
        });
        Position {
            board,
            secrets,
            guesses: parent.guesses,
            fitting,
            symmetry: &self.symmetry,
            reach: parent.reach.next(),
        }
    }
}
