//! The key pegs that a guess earns under each scoring.

use std::iter::repeat_n;

use crate::{Code, MAX_LETTERS, MAX_PEGS, Scoring};

/// What one peg of a guess has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyPeg {
    /// It is in its place.
    Black,
    /// The secret has its colour elsewhere.
    White,
}

/// What a guess is told, with a case for each [`Scoring`]. It has one form as text, and one as JSON.
///
/// ```
/// use keypeg_rules::{Feedback, Scoring};
///
/// let feedback: Feedback = "2-1".parse()?;
/// assert_eq!(feedback, Feedback::new(2, 1));
/// assert_eq!((feedback.in_place(), feedback.in_common()), (Some(2), Some(3)));
///
/// let total = Scoring::Total.parse_feedback("3", 4)?;
/// assert_eq!((total.in_place(), total.in_common()), (None, Some(3)));
/// assert_eq!(Scoring::Total.win(4).to_string(), "win");
/// # Ok::<(), keypeg_rules::FeedbackError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feedback {
    /// Written `2-1`, or `2-?`.
    Classic {
        /// Pegs of the right colour in the right hole.
        black: u8,
        /// Pegs of a right colour in a wrong hole. A clue may leave them unknown.
        white: Option<u8>,
    },
    /// The number of blacks.
    Black(u8),
    /// Written as the number shared, or as `win`.
    Total {
        /// Another order of the secret's pegs shares them all too, and is no win.
        is_win: bool,
        /// The pegs that the guess and the secret share, wherever they stand.
        shared: u8,
    },
    /// Written `B.W.`.
    Places(Places),
}

/// A key peg or none for each hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Places {
    // The counts come first, so that these sort as blacks and whites do.
    black: u8,
    white: u8,
    holes: u8,
    /// Two bits for each hole, the first highest: its place in `KEY_PEGS`. As bytes they keep a
    /// `Feedback` within one word.
    bits: [u8; 4],
}

const KEY_PEGS: [Option<KeyPeg>; 3] = [None, Some(KeyPeg::White), Some(KeyPeg::Black)];

impl Places {
    /// What each hole has earned, from the left.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Option<KeyPeg>> + Clone {
        let bits = u32::from_be_bytes(self.bits);
        (0..self.holes).rev().map(move |place| KEY_PEGS[(bits >> (2 * place) & 3) as usize])
    }
}

impl Feedback {
    /// Classic feedback of `black` and `white` key pegs.
    pub const fn new(black: u8, white: u8) -> Self {
        Self::Classic { black, white: Some(white) }
    }

    /// Feedback under [`Scoring::Total`] for a guess that has not won.
    pub const fn shared(shared: u8) -> Self {
        Self::Total { is_win: false, shared }
    }

    /// Feedback under [`Scoring::Places`], from the left and for up to [`MAX_PEGS`] holes.
    pub fn by_hole(key_pegs: impl IntoIterator<Item = Option<KeyPeg>>) -> Self {
        let (mut places, mut bits) = (Places::default(), 0);
        for key_peg in key_pegs.into_iter().take(MAX_PEGS) {
            let (is_black, is_white) =
                (key_peg == Some(KeyPeg::Black), key_peg == Some(KeyPeg::White));
            places.black += u8::from(is_black);
            places.white += u8::from(is_white);
            places.holes += 1;
            bits = bits << 2 | u32::from(is_black) << 1 | u32::from(is_white);
        }
        Self::Places(Places { bits: bits.to_be_bytes(), ..places })
    }

    /// The scoring that gives such feedback.
    pub const fn scoring(self) -> Scoring {
        match self {
            Self::Classic { .. } => Scoring::Classic,
            Self::Black(_) => Scoring::Black,
            Self::Total { .. } => Scoring::Total,
            Self::Places(_) => Scoring::Places,
        }
    }

    /// How many pegs are in their place, if it tells that.
    pub fn in_place(self) -> Option<u8> {
        match self {
            Self::Classic { black, .. } | Self::Black(black) => Some(black),
            Self::Total { is_win, shared } => is_win.then_some(shared),
            Self::Places(places) => Some(places.black),
        }
    }

    /// How many pegs the guess and the secret have in common, in place or not, if it tells that.
    pub fn in_common(self) -> Option<u8> {
        match self {
            Self::Classic { black, white } => white.map(|white| black.saturating_add(white)),
            Self::Black(_) => None,
            Self::Total { shared, .. } => Some(shared),
            Self::Places(places) => Some(places.black + places.white),
        }
    }

    /// The pegs that it shows to be in their place. A guess has won just when these are all.
    pub fn black(self) -> u8 {
        self.in_place().unwrap_or(0)
    }

    /// The pegs that it shows to be of a right colour in a wrong hole.
    pub fn white(self) -> u8 {
        self.in_common().zip(self.in_place()).map_or(0, |(all, black)| all - black)
    }

    /// What each hole has earned under [`Scoring::Places`]. Other scorings tell of no hole.
    pub fn holes(self) -> impl ExactSizeIterator<Item = Option<KeyPeg>> + Clone {
        match self {
            Self::Places(places) => places.iter(),
            _ => Places::default().iter(),
        }
    }

    /// The key pegs as they lie beside a row of `holes` holes: each with its hole, or else the blacks
    /// first. A peg that is only known to be shared lies there as a white.
    pub fn tray(self, holes: usize) -> Vec<Option<KeyPeg>> {
        if let Self::Places(places) = self {
            return places.iter().collect();
        }
        let others = self.in_common().map_or(0, |all| all - self.black());
        let blacks = repeat_n(Some(KeyPeg::Black), self.black().into());
        let mut tray = Vec::from_iter(blacks.chain(repeat_n(Some(KeyPeg::White), others.into())));
        tray.resize(holes, None);
        tray
    }

    /// What `guess` would be told against `secret`, as far as this feedback tells.
    pub fn rescored(self, secret: &Code, guess: &Code) -> Self {
        match self {
            Self::Classic { white: None, .. } => {
                Self::Classic { black: Scoring::Black.score(secret, guess).black(), white: None }
            }
            _ => self.scoring().score(secret, guess),
        }
    }
}

impl Scoring {
    /// Scores `guess` against `secret`, as far as the shorter of them goes.
    pub fn score(self, secret: &Code, guess: &Code) -> Feedback {
        let holes = || secret.indices().iter().zip(guess.indices());
        let (mut unmatched, mut black) = ([0u8; MAX_LETTERS], 0);
        for (&hidden, &played) in holes() {
            black += u8::from(hidden == played);
            unmatched[usize::from(hidden)] += u8::from(hidden != played);
        }
        let mut is_white = |(&hidden, &played): (&u8, &u8)| {
            let left = &mut unmatched[usize::from(played)];
            let is_white = hidden != played && *left > 0;
            *left -= u8::from(is_white);
            is_white
        };
        let mut white = || holes().map(|hole| u8::from(is_white(hole))).sum::<u8>();
        match self {
            Self::Classic => Feedback::new(black, white()),
            Self::Black => Feedback::Black(black),
            Self::Total => Feedback::Total {
                is_win: usize::from(black) == holes().len(),
                shared: black + white(),
            },
            Self::Places => Feedback::by_hole(holes().map(|hole| match is_white(hole) {
                true => Some(KeyPeg::White),
                false => (hole.0 == hole.1).then_some(KeyPeg::Black),
            })),
        }
    }

    /// The feedback that wins a game of `pegs` pegs.
    pub fn win(self, pegs: usize) -> Feedback {
        let code = Code::from_indices(&[0; MAX_PEGS][..pegs.clamp(1, MAX_PEGS)]);
        let code = code.expect("it has a legal length");
        self.score(&code, &code)
    }
}

/// Scores `guess` against `secret` with blacks and whites. No peg on either side earns more than
/// one key peg. [`Rules::score`](crate::Rules::score) follows the rules' own scoring.
///
/// Codes of different lengths are compared as far as the shorter goes.
///
/// ```
/// use keypeg_rules::{Feedback, Preset, score};
///
/// let rules = Preset::Classic.rules();
/// let (secret, guess) = (rules.parse_secret("1234")?, rules.parse_guess("1111")?);
/// assert_eq!(score(&secret, &guess), Feedback::new(1, 0));
/// # Ok::<(), keypeg_rules::CodeError>(())
/// ```
pub fn score(secret: &Code, guess: &Code) -> Feedback {
    Scoring::Classic.score(secret, guess)
}
