//! A puzzle's clues in words, as on a "crack the lock" picture.
//!
//! No row repeats a symbol, and each sentence counts that row's symbols and says "exactly". So the
//! words have one meaning, even if the code repeats a symbol.

use keypeg_game::puzzle::{Puzzle, PuzzleError};
use keypeg_rules::grammar::count;
use keypeg_rules::{Clue, Rules, Terms};
use serde::Serialize;

use super::claims::in_words;
use crate::text::Text;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Riddle {
    /// What the code is made of.
    rules: String,
    clues: Vec<RiddleClue>,
    /// All of it, as `solve` reads it.
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RiddleClue {
    symbols: Vec<String>,
    words: String,
}

pub(crate) const GRID_LEGEND: &str =
    "A line that begins with “Holes before” shows what each hole could hold before that step.";

fn noun(rules: &Rules) -> &'static str {
    let is_digit = |color| rules.symbol(color).parse::<u8>().is_ok_and(|digit| digit < 10);
    if rules.palette().all(is_digit) { "digit" } else { "colour" }
}

/// A solution speaks of key pegs, which the reader of a riddle has not met.
pub fn legend(rules: &Rules) -> String {
    let noun = noun(rules);
    let are_digits_colors = noun == "digit" && rules.terms() == Terms::Pegs;
    let names = if are_digits_colors { ", each digit a {colour}" } else { "" };
    rules.terms().fill(&format!(
        "Here each clue is called a row{names} and each place a hole. A row gets a {{key peg}} for each {noun} that is in the code: a {{black}} in the right place, or else a {{white}}."
    ))
}

impl Riddle {
    pub fn new(puzzle: &Puzzle) -> Result<Self, PuzzleError> {
        let rules = puzzle.rules();
        if !puzzle.is_a_riddle() {
            let suits = Puzzle::can_be_riddles(rules);
            return Err(if suits { PuzzleError::RowRepeats } else { PuzzleError::NoRiddle });
        }
        let clue = |clue: &Clue| RiddleClue {
            symbols: clue.guess().colors().map(|color| rules.symbol(color).to_owned()).collect(),
            words: Self::clue(rules, clue),
        };
        let line = |clue: &Clue| {
            format!("\n{}: {}", rules.write_code(clue.guess()), Self::clue(rules, clue))
        };
        let rules = Self::rules(rules);
        let text = rules.clone() + &String::from_iter(puzzle.clues().iter().map(line));
        Ok(Self { rules, clues: puzzle.clues().iter().map(clue).collect(), text })
    }

    /// What the code is made of.
    pub(crate) fn rules(rules: &Rules) -> String {
        let (noun, symbols) =
            (noun(rules), Vec::from_iter(rules.palette().map(|color| rules.symbol(color))));
        let nouns = Text::from(format!("{noun}s")).capitalised();
        let made_of = match noun == "digit" && "0123456789".contains(&symbols.concat()) {
            true => format!(
                "The code has {} from {} to {}. ",
                count(rules.pegs(), "digit"),
                symbols[0],
                symbols[symbols.len() - 1]
            ),
            false => format!("Length: {}.\n{nouns}: {}.\n", rules.pegs(), symbols.join(", ")),
        };
        match rules.repeats().in_secret() {
            true => format!("{made_of}{nouns} may repeat."),
            false => format!("{made_of}No {noun} repeats."),
        }
    }

    pub(crate) fn clue(rules: &Rules, clue: &Clue) -> String {
        let (black, white) = (usize::from(clue.black()), usize::from(clue.feedback().white()));
        let so_many =
            |count| format!("{} {}", in_words(count), if count == 1 { "is" } else { "are" });
        let (right, nouns) = (black + white, format!("of these {}s", noun(rules)));
        let all = match right {
            1 => "it is",
            2 => "both are",
            _ => "all are",
        };
        let start = match right {
            0 => return format!("None {nouns} is in the code."),
            1 => format!("Exactly one {nouns} is in the code"),
            _ => format!("Exactly {} {nouns} are in the code", in_words(right)),
        };
        match (black, white) {
            (_, 0) => format!("{start}, and {all} in the right place."),
            (0, _) => format!("{start}, but {all} in the wrong place."),
            _ => format!(
                "{start}: {} in the right place, and {} in the wrong place.",
                so_many(black),
                so_many(white)
            ),
        }
    }
}
