//! The HP-41's Mastermind programs: how they pick a number, and what they display.

mod decimal;
#[cfg(test)]
mod tests;

use keypeg_rules::{Code, score};

use crate::rng::Rng;
pub use decimal::Decimal;

const MAX_DIGITS: usize = 10;

/// One of the five listings. The `a` and `b` ones differ only in speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    OneA,
    OneB,
    TwoA,
    TwoB,
    Three,
}

/// A seed or a guess that the calculator cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CalculatorError {
    #[error("The calculator would stop with OUT OF RANGE on this seed. Use one below 1.7e98.")]
    OutOfRange,
    #[error("A guess is a number made of the digits 1 to 9, with no 0 and nothing else.")]
    NotDigits,
    #[error("The hidden number has {digits} digits; this guess has {found}.")]
    WrongLength { digits: usize, found: usize },
    #[error("A guess has at most {MAX_DIGITS} digits; this one has {0}.")]
    TooLong(usize),
}

impl Program {
    pub const ALL: [Self; 5] = [Self::OneA, Self::OneB, Self::TwoA, Self::TwoB, Self::Three];

    /// Its name in the programs' document.
    pub fn name(self) -> &'static str {
        ["1a", "1b", "2a", "2b", "3"][self as usize]
    }

    /// The length of the hidden number, unless the first guess sets it.
    pub fn fixed_digits(self) -> Option<usize> {
        matches!(self, Self::OneA | Self::OneB).then_some(6)
    }
}

/// A calculator with one of the programs running.
pub struct Calculator {
    program: Program,
    max_digit: u8,
    r00: Decimal,
    /// None until a game's first guess.
    hidden: Option<Code>,
    guesses: u64,
}

/// A seed for a player who has chosen none.
pub fn random_seed(rng: &mut Rng) -> Decimal {
    Decimal::rounded(u128::from(1 + rng.below(999_999_999)), -9)
}

impl Calculator {
    /// One that runs `program` from the seed `r00`, and hides the digits from 1 to `max_digit`.
    pub fn new(program: Program, r00: Decimal, max_digit: u8) -> Result<Self, CalculatorError> {
        if !r00.to_degrees().is_in_range() {
            return Err(CalculatorError::OutOfRange);
        }
        Ok(Self { program, max_digit, r00, hidden: None, guesses: 0 })
    }

    /// What the register holds now. Each digit that is hidden moves it on.
    pub fn r00(&self) -> Decimal {
        self.r00
    }

    /// Whether every digit drawn from now on is a 1.
    pub fn is_stuck(&self) -> bool {
        next_r00(self.r00) == Decimal::ZERO
    }

    /// Plays a guess, and returns the display. After a win, the next guess starts a new game.
    pub fn guess(&mut self, text: &str) -> Result<String, CalculatorError> {
        let text = text.trim();
        if text.is_empty() || !text.bytes().all(|byte| matches!(byte, b'1'..=b'9')) {
            return Err(CalculatorError::NotDigits);
        }
        let set_length = self.hidden.map(|hidden| hidden.pegs()).or(self.program.fixed_digits());
        let (digits, found) = (set_length.unwrap_or(text.len()), text.len());
        if found != digits {
            return Err(CalculatorError::WrongLength { digits, found });
        }
        let indices = Vec::from_iter(text.bytes().map(|digit| digit - b'1'));
        let guess = Code::from_indices(&indices).filter(|_| found <= MAX_DIGITS);
        let guess = guess.ok_or(CalculatorError::TooLong(found))?;

        let hidden = self.hidden.unwrap_or_else(|| self.hide(digits));
        let guesses = self.guesses + 1;
        let won = guess == hidden;
        (self.hidden, self.guesses) = if won { (None, 0) } else { (Some(hidden), guesses) };
        let feedback = score(&hidden, &guess);
        Ok(match (self.program, won) {
            (Program::Three, false) => format!("{text}: {feedback}"),
            (Program::Three, true) => format!("{text}//{guesses}"),
            (_, false) => format!(" {text} {feedback}"),
            (_, true) => format!(" {text}//{guesses:02}"),
        })
    }

    fn hide(&mut self, digits: usize) -> Code {
        let mut indices: Vec<u8> = (0..digits).map(|_| self.draw_digit() - 1).collect();
        if self.program != Program::Three {
            indices.reverse();
        }
        Code::from_indices(&indices).expect("1 to 10 digits make a code")
    }

    fn draw_digit(&mut self) -> u8 {
        self.r00 = next_r00(self.r00);
        let scaled = self.r00.times(self.max_digit);
        match self.program {
            Program::Three => scaled.whole_part() + 1,
            // Adding first can round up into the next digit.
            _ => scaled.plus_one().whole_part(),
        }
    }
}

fn next_r00(r00: Decimal) -> Decimal {
    r00.to_degrees().fraction()
}
