//! What a reader has made of its sources.

use keypeg_rules::{Clue, Code, CodeError, Feedback, Rules, Scoring};
use keypeg_solver::{Count, SolveError};

use crate::caveats::Caveat;
use crate::guess::{pegs_of, spell};
use crate::token::plain;
use crate::without::Without;

/// Clues, and the rules under which they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedClues {
    /// The rules, with what was open taken from the clues.
    pub rules: Rules,
    /// The same rules, with keypeg's standard colours spelled as the clues spell them.
    pub as_typed: Rules,
    pub clues: Vec<Clue>,
    /// The colours that the secret is known not to have in each hole.
    pub without: Without,
    /// What the player should check: each line that was passed over, and what may be misread.
    pub notices: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl ParsedClues {
    /// Clues that needed no reading.
    pub fn new(rules: Rules, clues: Vec<Clue>, without: Without) -> Self {
        let (notices, caveats) = (Vec::new(), Vec::new());
        Self { as_typed: rules.clone(), rules, clues, without, notices, caveats }
    }

    /// The same with other clues. The caveats go, since they are about the clues as they were typed.
    pub fn with_clues(self, clues: Vec<Clue>) -> Self {
        Self { clues, caveats: Vec::new(), ..self }
    }

    /// A code, such as the secret, in any spelling that a guess may have.
    pub fn read_code(&self, text: &str) -> Result<Code, CodeError> {
        let spelled = || spell(&pegs_of(&plain(text, &self.rules), &self.rules), &self.rules);
        self.rules.parse_code(text).or_else(|error| spelled().ok_or(error))
    }

    /// What to say beside the answer that `count` codes fit: each assumption that it turns on.
    /// `count_under` counts the codes that fit other rules or clues, with the same colours ruled out.
    pub fn caveats(
        &self,
        count: Count,
        count_under: impl Fn(&Rules, &[Clue]) -> Result<Count, SolveError>,
    ) -> Result<Vec<String>, SolveError> {
        let words = self.caveats.iter().filter_map(|caveat| {
            caveat.words(&self.rules, &self.without, count, &count_under).transpose()
        });
        words.map(|words| words.map(str::to_owned)).collect()
    }
}

/// `rules` for the game that `clues` come from. Its secret may be any English word that keypeg
/// knows, or the one that won.
pub fn played_elsewhere(rules: &Rules, clues: &[Clue]) -> Rules {
    rules.with_any_known_word(clues.iter().rfind(|clue| clue.wins()).map(|clue| *clue.guess()))
}

/// Under [`Scoring::Total`], a figure that counts every peg means another order of them. It is
/// taken for the win where it is the last clue and no other order can fit.
pub fn settle_win(rules: &Rules, clues: &mut [Clue]) {
    let Some((last, earlier)) = clues.split_last_mut() else { return };
    if last.feedback() != Feedback::shared(rules.pegs() as u8) {
        return;
    }
    let rules = rules.with_any_known_word(Some(*last.guess()));
    if rules.check_secret(last.guess()).is_ok()
        && last.guess().fits(earlier)
        && !rules.secrets().any(|code| last.fits(&code) && code.fits(earlier))
    {
        *last = Clue::new(*last.guess(), Scoring::Total.win(rules.pegs()));
    }
}
