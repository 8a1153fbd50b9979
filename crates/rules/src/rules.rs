//! A rule set, and the codes that it allows.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::error::{Fault, RulesError};
use crate::grammar::count;
use crate::printable::quoted;
use crate::symbols::BLANK;
use crate::{Code, Color, Feedback, MAX_PEGS, MAX_ROWS, Scoring, Symbols, Terms, Words};

/// Where a colour may come more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Repeats {
    /// In the secret and in guesses.
    Yes,
    /// Nowhere.
    No,
    /// In guesses, but not in the secret.
    GuessesOnly,
}

impl Repeats {
    /// Every value.
    pub const ALL: [Self; 3] = [Self::Yes, Self::No, Self::GuessesOnly];

    /// `yes`, `no` or `guesses-only`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::GuessesOnly => "guesses-only",
        }
    }

    /// Whether the secret may repeat a colour.
    pub fn in_secret(self) -> bool {
        self == Self::Yes
    }

    /// Whether a guess may repeat a colour.
    pub fn in_guesses(self) -> bool {
        self != Self::No
    }
}

impl FromStr for Repeats {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Self::ALL.into_iter().find(|value| value.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| Fault::Repeats(quoted(text)).into())
    }
}

/// How many guesses a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rows {
    /// This many, from 1 to [`MAX_ROWS`].
    Limited(usize),
    /// [`MAX_ROWS`], on a board that shows no empty rows.
    Unlimited,
}

impl Rows {
    /// The number of guesses after which the game is lost.
    pub fn limit(self) -> usize {
        self.stated().unwrap_or(MAX_ROWS)
    }

    /// The number of rows, or `None` if unlimited.
    pub fn stated(self) -> Option<usize> {
        match self {
            Self::Limited(rows) => Some(rows),
            Self::Unlimited => None,
        }
    }
}

impl FromStr for Rows {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.eq_ignore_ascii_case("unlimited") {
            return Ok(Self::Unlimited);
        }
        text.parse().map(Self::Limited).map_err(|_| Fault::Rows(quoted(text)).into())
    }
}

/// A complete and playable rule set. Start from a [`Preset`](crate::Preset) or from [`Rules::builder`].
///
/// ```
/// use keypeg_rules::{Repeats, Rules};
///
/// let rules = Rules::builder().pegs(3).colors(5).repeats(Repeats::No).build()?;
/// assert_eq!(rules.secret_count(), 60);
/// assert_eq!(rules.to_string(), "3 pegs, 5 colours, no repeats, 10 rows");
/// # Ok::<(), keypeg_rules::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) pegs: usize,
    pub(crate) symbols: Symbols,
    pub(crate) rows: Rows,
    pub(crate) repeats: Repeats,
    pub(crate) blanks: bool,
    pub(crate) hard: bool,
    pub(crate) scoring: Scoring,
    pub(crate) words: Option<Words>,
}

impl Rules {
    /// The number of pegs in a code.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The colours' symbols, without the blank.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// How many guesses a player has.
    pub fn rows(&self) -> Rows {
        self.rows
    }

    /// Where a colour may come more than once.
    pub fn repeats(&self) -> Repeats {
        self.repeats
    }

    /// Whether a guess must fit all feedback so far.
    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// What a guess is told.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The list that the codes come from, in a word game. Its letters are the [`symbols`](Self::symbols).
    pub fn words(&self) -> Option<&Words> {
        self.words.as_ref()
    }

    /// Whether they have a word list or a scoring other than classic.
    pub fn is_variant(&self) -> bool {
        self.scoring != Scoring::Classic || self.words.is_some()
    }

    /// Scores `guess` against `secret` under these rules' scoring.
    pub fn score(&self, secret: &Code, guess: &Code) -> Feedback {
        self.scoring.score(secret, guess)
    }

    /// The colour that stands for an empty hole, if blanks are on.
    pub fn blank(&self) -> Option<Color> {
        self.blanks.then_some(Color(self.symbols.count() as u8))
    }

    /// All that a hole can hold: each colour, and then the blank if blanks are on.
    pub fn palette(&self) -> impl ExactSizeIterator<Item = Color> + Clone + use<> {
        (0..self.symbols.count() as u8 + u8::from(self.blanks)).map(Color)
    }

    /// The symbol of `color`: `_` for the blank, and `?` for a colour outside the palette.
    pub fn symbol(&self, color: Color) -> &str {
        let otherwise = if self.blank() == Some(color) { BLANK } else { "?" };
        self.symbols.get(color).unwrap_or(otherwise)
    }

    /// `color` as a sentence names it: `red (1)`, `the blank`, or a symbol of one's own.
    pub fn describe(&self, color: Color) -> String {
        match self.symbols.name(color) {
            Some(name) => format!("{name} ({})", self.symbol(color)),
            None if self.blank() == Some(color) => "the blank".to_owned(),
            None => self.symbol(color).to_owned(),
        }
    }

    /// The number of legal secrets.
    pub fn secret_count(&self) -> u128 {
        self.count(self.secret_words(), self.repeats.in_secret())
    }

    /// The number of legal first guesses.
    pub fn guess_count(&self) -> u128 {
        self.count(self.guess_words(), self.repeats.in_guesses())
    }

    /// Every legal secret, lowest first.
    pub fn secrets(&self) -> impl Iterator<Item = Code> + use<> {
        self.codes(self.secret_words(), self.repeats.in_secret())
    }

    /// Every legal first guess, lowest first.
    pub fn guesses(&self) -> impl Iterator<Item = Code> + use<> {
        self.codes(self.guess_words(), self.repeats.in_guesses())
    }

    pub(crate) fn secret_words(&self) -> Option<&Arc<[Code]>> {
        Some(&self.words.as_ref()?.list().secrets)
    }

    pub(crate) fn guess_words(&self) -> Option<&Arc<[Code]>> {
        Some(&self.words.as_ref()?.list().guesses)
    }

    fn count(&self, words: Option<&Arc<[Code]>>, repeats: bool) -> u128 {
        if let Some(list) = words {
            return if repeats { list.len() } else { self.codes(words, repeats).count() } as u128;
        }
        let colors = self.palette().len();
        (0..self.pegs).map(|hole| if repeats { colors } else { colors - hole } as u128).product()
    }

    fn codes(
        &self,
        words: Option<&Arc<[Code]>>,
        repeats: bool,
    ) -> impl Iterator<Item = Code> + use<> {
        let listed = words.cloned().map(|list| (0..list.len()).map(move |index| list[index]));
        let listed = listed.into_iter().flatten();
        let arranged = words.is_none().then(|| self.arrangements(repeats)).into_iter().flatten();
        listed.filter(move |word| repeats || word.repeated_color().is_none()).chain(arranged)
    }

    fn arrangements(&self, repeats: bool) -> impl Iterator<Item = Code> + use<> {
        let (pegs, colors) = (self.pegs, self.palette().len() as u8);
        let lowest_from = move |left: &[u8], from: u8| {
            (from..colors).find(|color| repeats || !left.contains(color))
        };
        let completed = move |mut row: [u8; MAX_PEGS], filled: usize| {
            for hole in filled..pegs {
                row[hole] = lowest_from(&row[..hole], 0)?;
            }
            Some(row)
        };
        let following = move |row: &[u8; MAX_PEGS]| {
            (0..pegs).rev().find_map(|hole| {
                let mut next = *row;
                next[hole] = lowest_from(&row[..hole], row[hole] + 1)?;
                completed(next, hole + 1)
            })
        };
        std::iter::successors(completed([0; MAX_PEGS], 0), following)
            .filter_map(move |row| Code::from_indices(&row[..pegs]))
    }

    /// What the game calls its pieces. They are for keypeg's own sentences.
    #[doc(hidden)]
    pub fn terms(&self) -> Terms {
        let is_bulls_and_cows = (self.scoring, self.repeats, self.rows)
            == (Scoring::Classic, Repeats::No, Rows::Unlimited)
            && self.symbols.iter().eq("0 1 2 3 4 5 6 7 8 9".split(' '));
        match self.words {
            Some(_) => Terms::Words,
            None if is_bulls_and_cows => Terms::BullsAndCows,
            None => Terms::Pegs,
        }
    }

    /// The phrases that `Display` joins: for the pegs, the colours, what may be played, and the rows.
    /// They are for keypeg's own sentences, and may change in any release.
    #[doc(hidden)]
    pub fn phrases(&self) -> [String; 4] {
        let (terms, colors) = (self.terms(), self.symbols.count());
        let blanks = if self.blanks { " and blanks" } else { "" };
        let codes = match &self.words {
            Some(words) if words.is_english() => "English words".to_owned(),
            Some(words) => format!("a list of {}", count(words.list().secrets.len(), "word")),
            None if terms == Terms::BullsAndCows => format!("0 to 9{blanks}"),
            None if self.symbols.is_standard() => format!("{colors} colours{blanks}"),
            None => format!("{colors} symbols{blanks}"),
        };
        let repeats = match self.repeats {
            Repeats::Yes => "repeats allowed",
            Repeats::No => "no repeats",
            Repeats::GuessesOnly => "repeats in guesses only",
        };
        let play = [Some(repeats), self.scoring.phrase(), self.hard.then_some("hard mode")];
        [
            terms.count(self.pegs, "{peg}"),
            codes,
            Vec::from_iter(play.into_iter().flatten()).join(", "),
            self.rows.stated().map_or("unlimited rows".to_owned(), |rows| count(rows, "row")),
        ]
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrases().join(", "))
    }
}
