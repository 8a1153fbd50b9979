//! A board's size and scoring, the numbering of its replies, and scoring one pair.

use fearless_simd::{Simd, prelude::*, u8x16};
use keypeg_rules::{Feedback, KeyPeg, MAX_PEGS, Rules, Scoring};

use super::Packed;

/// A feedback as a number. The win is always the last.
///
/// - Classic: T(black + white) + black, where T(n) = n(n + 1)/2, so the numbers have no gaps. The one
///   feedback that cannot occur, all but one black and one white, gives its number to the win.
/// - Black and total: the figure. The win under total comes after every figure.
/// - Places: a digit in base 3 for each hole, which is 2 for black and 1 for white.
pub(crate) type Reply = u32;

/// The most replies that fit in a byte, which are those of five holes scored by place.
pub(super) const MOST_BYTE_REPLIES: usize = 243;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub pegs: usize,
    /// The blank included.
    pub colors: usize,
    pub scoring: Scoring,
    pub has_words: bool,
}

impl Shape {
    pub fn of(rules: &Rules) -> Self {
        let (scoring, has_words) = (rules.scoring(), rules.words().is_some());
        Self { pegs: rules.pegs(), colors: rules.palette().len(), scoring, has_words }
    }

    /// Whether it has colours, blacks and whites, which the tuned kernel and its bounds on bags need.
    #[inline(always)]
    pub fn is_classic(self) -> bool {
        self.scoring == Scoring::Classic && !self.has_words
    }

    #[inline(always)]
    pub fn replies(self) -> usize {
        match self.scoring {
            Scoring::Black => self.pegs + 1,
            Scoring::Total => self.pegs + 2,
            Scoring::Places => 3usize.pow(self.pegs as u32),
            _ => (self.pegs + 1) * (self.pegs + 2) / 2 - 1,
        }
    }

    /// Whether a reply fits in a lane. If not, pairs are scored one at a time.
    #[inline(always)]
    pub fn has_byte_replies(self) -> bool {
        self.replies() <= MOST_BYTE_REPLIES
    }

    #[inline(always)]
    pub fn win(self) -> Reply {
        self.replies() as Reply - 1
    }

    /// The classic replies with `total` key pegs, the win not counted.
    pub fn parts_of_total(self, total: usize) -> usize {
        if total < self.pegs { total + 1 } else { total - 1 }
    }

    pub fn feedback(self, reply: Reply) -> Feedback {
        match self.scoring {
            scoring if reply == self.win() => scoring.win(self.pegs),
            Scoring::Black => Feedback::blacks_only(reply as u8),
            Scoring::Total => Feedback::shared(reply as u8),
            Scoring::Places => Feedback::by_hole((0..self.pegs as u32).rev().map(|place| {
                [None, Some(KeyPeg::White), Some(KeyPeg::Black)]
                    [(reply / 3u32.pow(place) % 3) as usize]
            })),
            _ => {
                let shared = ((8 * reply + 1).isqrt() - 1) / 2;
                let black = reply - shared * (shared + 1) / 2;
                Feedback::new(black as u8, (shared - black) as u8)
            }
        }
    }

    /// The reply to one guess from one secret.
    #[inline(always)]
    pub fn reply<S: Simd>(self, simd: S, guess: &Packed, secret: &Packed) -> Reply {
        let load = |bytes| u8x16::load_array_ref(simd, bytes);
        let (hidden, unused_holes) = (load(&secret.colors), (MAX_PEGS - self.pegs) as u32);
        let in_place = load(&guess.colors).simd_eq(hidden).to_bitmask();
        let black = in_place.count_ones() - unused_holes;
        let classic = |shared: u32| (shared * (shared + 1) / 2 + black).min(self.win());
        if self.is_classic() {
            return classic(load(&guess.counts).min(load(&secret.counts)).reduce_sum().into());
        }
        let (mut unmatched, mut shared, mut places) = (!in_place, black, 0);
        for (hole, &color) in guess.colors[..self.pegs].iter().enumerate() {
            let is_black = in_place >> hole & 1;
            let matches = hidden.simd_eq(color).to_bitmask() & unmatched & is_black.wrapping_sub(1);
            unmatched ^= matches & matches.wrapping_neg();
            shared += u32::from(matches != 0);
            places = 3 * places + 2 * is_black as u32 + u32::from(matches != 0);
        }
        match self.scoring {
            Scoring::Black => black,
            Scoring::Total => shared + u32::from(black as usize == self.pegs),
            Scoring::Places => places,
            _ => classic(shared),
        }
    }

    /// How many of `secrets` give `guess` the reply of an earlier one. It stops counting past `most`.
    #[inline(always)]
    pub fn clashes<S: Simd>(self, simd: S, guess: &Packed, secrets: &[Packed], most: u64) -> u64 {
        if !self.has_byte_replies() {
            return (secrets.len() - self.parts(simd, guess, secrets).len()) as u64;
        }
        let (mut seen, mut clashes) = ([0u64; 4], 0);
        for secret in secrets {
            let reply = self.reply(simd, guess, secret);
            let word = &mut seen[reply as usize >> 6 & 3];
            clashes += *word >> (reply & 63) & 1;
            *word |= 1 << (reply & 63);
            if clashes > most {
                break;
            }
        }
        clashes
    }

    /// Each reply that `secrets` give `guess`, in order, with how many give it.
    #[inline(always)]
    pub fn parts<S: Simd>(self, simd: S, guess: &Packed, secrets: &[Packed]) -> Vec<(Reply, u32)> {
        let mut replies = vec![0; secrets.len()];
        for (reply, secret) in replies.iter_mut().zip(secrets) {
            *reply = self.reply(simd, guess, secret);
        }
        replies.sort_unstable();
        replies.chunk_by(PartialEq::eq).map(|part| (part[0], part.len() as u32)).collect()
    }
}
