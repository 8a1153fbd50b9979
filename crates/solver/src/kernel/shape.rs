//! A board's size and scoring, and the numbering of its replies.

use fearless_simd::{Simd, prelude::*, u8x64};
use keypeg_rules::{Feedback, KeyPeg, Rules, Scoring};

use super::lookup_table;

/// A feedback as a number. The win is always the last.
///
/// - Classic: T(black + white) + black, where T(n) = n(n + 1)/2, so the numbers have no gaps. The one
///   feedback that cannot occur, all but one black and one white, gives its number to the win.
/// - Black and total: the figure. The win under total comes after every figure.
/// - Places: a digit in base 3 for each hole, which is 2 for black and 1 for white.
pub(crate) type Reply = u32;

/// The most replies that fit in a byte, which are those of five holes scored by place.
pub(super) const MAX_BYTE_REPLIES: usize = 243;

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
            Scoring::Classic => (self.pegs + 1) * (self.pegs + 2) / 2 - 1,
        }
    }

    /// Whether a reply fits in a lane. If not, pairs are scored one at a time.
    #[inline(always)]
    pub fn has_byte_replies(self) -> bool {
        self.replies() <= MAX_BYTE_REPLIES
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
            Scoring::Black => Feedback::Black(reply as u8),
            Scoring::Total => Feedback::shared(reply as u8),
            Scoring::Places => Feedback::by_hole((0..self.pegs as u32).rev().map(|place| {
                [None, Some(KeyPeg::White), Some(KeyPeg::Black)]
                    [(reply / 3u32.pow(place) % 3) as usize]
            })),
            Scoring::Classic => {
                let shared = ((8 * reply + 1).isqrt() - 1) / 2;
                let black = reply - shared * (shared + 1) / 2;
                Feedback::new(black as u8, (shared - black) as u8)
            }
        }
    }
}

const TRIANGLE_NUMBERS: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120];

/// The reply with no blacks for each number of key pegs.
#[inline(always)]
pub(crate) fn first_replies<S: Simd>(simd: S, shared: u8x64<S>) -> u8x64<S> {
    let triangle: u8x64<S> = lookup_table(simd, &TRIANGLE_NUMBERS);
    triangle.swizzle_dyn_within_blocks(shared.saturating_sub(1)) + shared
}
