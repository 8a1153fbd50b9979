//! Choosing among a clue's cuts, or saying why none will do.

use keypeg_rules::{Clue, Code, Rules, Scoring};

use crate::guess::{Cut, code_among};
use crate::inference::Colors;
use crate::key_pegs::Written;
use crate::reading::{KeyPegs, Reading};
use crate::scorings;
use crate::unreadable::Unreadable;
use keypeg_rules::grammar::count;

pub fn example(scoring: Scoring) -> &'static str {
    if scoring == Scoring::Classic { "2-1" } else { scoring.form().1 }
}

/// How a clue is written.
pub fn form(scoring: Scoring) -> String {
    let form = if scoring == Scoring::Classic { "blacks-whites" } else { scoring.form().0 };
    format!("Write the guess, then {form}, as in 1234={}.", example(scoring))
}

/// A guess of the game, and what is said of it.
pub struct Chosen {
    pub guess: Code,
    pub cut: Cut,
    pub reading: Result<Reading, Unreadable>,
}

impl Chosen {
    /// The first of `cuts` whose guess suits `rules`.
    pub fn among(cuts: &[Cut], rules: &Rules) -> Option<Self> {
        let (cut, guess) = cuts
            .iter()
            .find_map(|cut| Some((cut, code_among(&cut.guess, std::slice::from_ref(rules))?)))?;
        Some(Self::new(guess, cut.clone()))
    }

    pub fn new(guess: Code, cut: Cut) -> Self {
        Self {
            guess,
            reading: cut.key_pegs.clone().and_then(|written| written.reading(guess.pegs())),
            cut,
        }
    }

    /// The clue, read in the light of the `other` rows, or why there is none.
    pub fn clue(&self, rules: &Rules, others: &[&Reading]) -> Result<Clue, String> {
        if rules.scoring() != Scoring::Classic {
            let feedback =
                self.cut.key_pegs.clone().and_then(|written| scorings::feedback(&written, rules));
            let clue = Clue::new(self.guess, feedback.map_err(|why| why.explain(rules))?);
            return rules.check_clue(&clue).map(|()| clue).map_err(|error| error.to_string());
        }
        let key_pegs = self
            .reading
            .as_ref()
            .map_err(Unreadable::clone)
            .and_then(|reading| reading.settled(others));
        let clue = key_pegs.map_err(|why| why.explain(rules))?.clue(self.guess);
        match (rules.check_clue(&clue), &self.cut.key_pegs) {
            (Ok(()), _) => Ok(clue),
            (_, Ok(Written::Bare(number @ 10..))) => Err(format!(
                "That is more key pegs than holes. If you mean {0} black and {1} white, write {0}-{1}.",
                number / 10,
                number % 10
            )),
            (Err(error), _) => Err(match self.as_total() {
                Some(clue) => {
                    format!("{error} If the second figure is a total, write {}.", clue.feedback())
                }
                None => error.to_string(),
            }),
        }
    }

    /// The clue if the second of its two figures counts blacks and whites together.
    pub fn as_total(&self) -> Option<Clue> {
        let Ok(Written::Pair(KeyPegs { black, white: Some(total) })) = self.cut.key_pegs else {
            return None;
        };
        let white = total.checked_sub(black).filter(|_| usize::from(total) <= self.guess.pegs())?;
        Some(KeyPegs::known(black, white).clue(self.guess))
    }
}

/// Why no cut of a clue has a guess of the game. `all` are the guesses of all clues.
pub fn unsuited(
    cuts: &[Cut],
    rules: &Rules,
    scoring: Scoring,
    colors: Colors,
    all: &[&str],
) -> String {
    // A guess with letters in it has probably swallowed a word.
    let Some(Cut { guess, .. }) = cuts
        .iter()
        .min_by_key(|cut| (cut.guess.contains(char::is_alphabetic), !cut.has_key_pegs()))
    else {
        return format!("That is not a clue. {}", form(scoring));
    };
    let pegs = rules.pegs();
    let is_number = |guess: &str| guess.bytes().all(|byte| byte.is_ascii_digit());
    let may_have_zeros =
        rules.symbols().is_packed() && (colors != Colors::Given || rules.find_color("0").is_some());
    let short = all.iter().filter(|other| is_number(other) && other.len() < pegs).count();
    match rules.parse_code(guess) {
        _ if guess.is_empty() => format!("The guess is missing. {}", form(scoring)),
        _ if guess.contains('.') && guess.parse::<f64>().is_ok() => {
            "A spreadsheet has made a number of the guess. Format its column as text.".to_owned()
        }
        _ if is_number(guess) && guess.len() < pegs && may_have_zeros => {
            let which = if short > 1 {
                format!("{short} of the {} guesses are too short, and may", all.len())
            } else {
                "It may".to_owned()
            };
            format!(
                "This guess has {}, and the code has {pegs}. {which} have lost a leading zero, as numbers do in a spreadsheet: if so, write {guess:0>pegs$}.",
                count(guess.len(), "peg")
            )
        }
        Err(error) if is_number(guess) && guess.len() == pegs + 1 && colors == Colors::Open => {
            format!(
                "{error} If it is the other guesses that have lost a leading zero, put theirs back."
            )
        }
        Err(error) if colors == Colors::Open && guess.contains(char::is_alphabetic) => {
            format!(
                "{error} For other colours, set the board's colours first (as a flag, --symbols RGBYKW)."
            )
        }
        Err(error) => error.to_string(),
        Ok(_) => {
            "The guess is spaced unevenly. Put a space between all its pegs, or none.".to_owned()
        }
    }
}
