//! Scoring codes that come with no rules.

use unicode_segmentation::UnicodeSegmentation;

use crate::notation::{Fault, is_number, words};
use crate::symbols::same_but_case;
use crate::{Code, CodeError, Feedback, MAX_COLORS, MAX_PEGS, Scoring, Symbols};

/// Scores two codes written in any symbols, with no rules to go by. Case makes no difference.
///
/// Spaces or commas part the pegs, as do hyphens between three or more; without them, each character
/// is a peg. The standard colours may be written one way in one code and another way in the other.
///
/// ```
/// use keypeg_rules::score_text;
///
/// assert_eq!(score_text("1234567791", "2134567891")?.to_string(), "7-2");
/// assert_eq!(score_text("cat dog", "dog dog")?.to_string(), "1-0");
/// assert_eq!(score_text("rgby", "1243")?.to_string(), "2-2");
/// # Ok::<(), keypeg_rules::CodeError>(())
/// ```
pub fn score_text(secret: &str, guess: &str) -> Result<Feedback, CodeError> {
    Scoring::Classic.score_text(secret, guess)
}

impl Scoring {
    /// As [`score_text`], under this scoring.
    pub fn score_text(self, secret: &str, guess: &str) -> Result<Feedback, CodeError> {
        let standard = Symbols::standard(MAX_COLORS).expect("the limit is a legal count");
        let (mut secret_pegs, mut guess_pegs) =
            (free_pegs(secret, Some(&standard))?, free_pegs(guess, Some(&standard))?);
        if secret_pegs.len() != guess_pegs.len() {
            // Beside `has`, `ash` is three letters and not a colour.
            (secret_pegs, guess_pegs) = (free_pegs(secret, None)?, free_pegs(guess, None)?);
        }
        let (secret, guess) = (secret_pegs, guess_pegs);
        if secret.len() != guess.len() {
            return Err(Fault::Unequal { secret: secret.len(), guess: guess.len() }.into());
        }
        let all = [secret.as_slice(), &guess].concat();
        let indices: Vec<u8> =
            match (as_standard(&secret, &standard), as_standard(&guess, &standard)) {
                (Some(secret), Some(guess)) => [secret, guess].concat(),
                _ => all
                    .iter()
                    .map(|peg| {
                        all.iter().take_while(|other| !same_but_case(other, peg)).count() as u8
                    })
                    .collect(),
            };
        let (secret, guess) = indices.split_at(secret.len());
        let code = |indices| Code::from_indices(indices).expect("their pegs have been counted");
        Ok(self.score(&code(secret), &code(guess)))
    }
}

fn free_pegs<'a>(text: &'a str, names: Option<&Symbols>) -> Result<Vec<&'a str>, Fault> {
    let mut pegs = words(text)?;
    if let [word] = pegs[..]
        && names.is_some()
        && word.matches('-').count() > 1
        && word.split('-').all(|peg| !peg.is_empty() && peg.chars().all(char::is_alphanumeric))
    {
        pegs = word.split('-').collect();
    } else if let [word] = pegs[..]
        && (is_number(word) || names.is_none_or(|names| names.find(word).is_none()))
    {
        pegs = word.graphemes(true).collect();
    }
    match pegs.len() {
        1..=MAX_PEGS => Ok(pegs),
        count => Err(Fault::OutOfRange(count)),
    }
}

/// A code that mixes numbers with A, B or C, as `1B3` does, is taken to count on in letters.
fn as_standard(pegs: &[&str], standard: &Symbols) -> Option<Vec<u8>> {
    let is_digit_letter =
        |peg: &&str| ["a", "b", "c"].iter().any(|letter| peg.eq_ignore_ascii_case(letter));
    let counts_on = pegs.iter().any(|peg| is_number(peg))
        && pegs.iter().any(is_digit_letter)
        && pegs.iter().all(|peg| is_number(peg) || is_digit_letter(peg));
    pegs.iter().map(|peg| standard.find(peg).filter(|_| !counts_on).map(|color| color.0)).collect()
}
