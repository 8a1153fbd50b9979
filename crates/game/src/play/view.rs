//! All that a player may see of a game.

use jiff::civil::Date;
use keypeg_rules::{Clue, Code, Color, Feedback, MAX_ROWS, Rules};
use serde::Serialize;

use super::draft::Draft;
use super::marks::Marks;
use super::mode::{Mode, Standing};
use super::origin::Origin;
use super::refusal::{MAX_HELP, Refusal};
use super::round::{Guesser, Round};
use super::topic::{Told, Topic};
use crate::id::daily_id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Aborted,
}

/// A row that would have scored otherwise if some guess were the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The row, from 0.
    pub row: usize,
    /// The key pegs that it would have got.
    pub would: Feedback,
    /// Those that it did get.
    pub did: Feedback,
}

#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub rules: &'a Rules,
    pub mode: Mode,
    pub origin: &'a Origin,
    /// Whether the player had tried this code before.
    pub second_try: bool,
    /// The id by which this game can be played again. It carries the secret, scrambled. A game
    /// with a word list of its own has none, nor has a match's game until it is over.
    pub id: Option<&'a str>,
    /// The rows on the board, oldest first.
    pub rows: &'a [Clue],
    /// The hints that rest on these rows, oldest first.
    pub told: &'a [Told],
    /// How many hints were given, and rows taken back.
    pub helped: usize,
    pub marks: &'a Marks,
    /// The colours that Cheat has shown, oldest first.
    pub shown: &'a [Color],
    pub draft: &'a Draft,
    /// The guess whose key pegs the maker has yet to place.
    pub unscored: Option<Code>,
    pub outcome: Option<Outcome>,
    /// It shows once the game is over, and to its maker while keypeg guesses.
    pub secret: Option<Code>,
}

impl View<'_> {
    pub fn given(&self) -> &[Clue] {
        &self.rows[..self.mode.given_rows()]
    }

    pub fn guesses(&self) -> usize {
        self.rows.len() - self.mode.given_rows()
    }

    /// The rows on the board, given ones included, unless they are unlimited.
    pub fn stated_rows(&self) -> Option<usize> {
        let own =
            self.mode.tries().or(self.rules.rows().stated()).or(self.mode.rows_if_unlimited());
        Some(self.mode.given_rows() + own?)
    }

    /// The number of rows after which the game is lost.
    pub fn row_limit(&self) -> usize {
        self.stated_rows().unwrap_or(MAX_ROWS)
    }

    /// Whether the first row has been accepted and the game has not ended.
    pub fn is_under_way(&self) -> bool {
        self.guesses() > 0 && self.outcome.is_none()
    }

    pub fn is_assisted(&self) -> bool {
        !self.shown.is_empty() || self.helped > 0
    }

    /// The hints for the board as it stands, oldest first. A puzzle's last from try to try.
    pub fn topics(&self) -> Vec<Topic> {
        let is_for_now =
            |told: &&Told| !self.mode.is_guessing_game() || told.rows == self.rows.len();
        self.told.iter().filter(is_for_now).map(|told| told.topic.clone()).collect()
    }

    pub fn standing(&self) -> Standing {
        match self.mode.standing() {
            None | Some(Standing::Puzzle) if self.second_try => Standing::SecondTry,
            Some(standing) => standing,
            None if self.is_assisted() => Standing::Assisted,
            None => Standing::Counted,
        }
    }

    /// The date of a daily's first try, if it was begun on that date. Only those make a streak.
    pub fn streak_day(&self) -> Option<Date> {
        self.origin.day().filter(|day| day.on_the_day && !self.second_try).map(|day| day.date)
    }

    /// The id to pass on. A daily's opens as the friend's own daily, and spoils nothing.
    pub fn id_to_share(&self) -> Option<String> {
        match self.origin.day() {
            Some(day) => daily_id(self.rules, day.date, !self.mode.is_guessing_game()),
            None => self.id.map(str::to_owned),
        }
    }

    /// Whether the cost of its choices says something of the player: it is over, and all their own.
    pub fn is_worth_rating(&self) -> bool {
        let is_unaided = !self.is_assisted() && !self.second_try;
        self.allows_review().is_ok() && is_unaided && self.mode.shows_own_choices()
    }

    /// The first row by which `guess` cannot be the secret.
    pub fn contradiction(&self, guess: &Code) -> Option<Contradiction> {
        let row = guess.contradicts(self.rows).next()?;
        let would = self.rules.score(guess, self.rows[row].guess());
        Some(Contradiction { row, would, did: self.rows[row].feedback() })
    }

    /// What a finished game of a match gives its maker: a point a row, and one more if the code
    /// was not broken. Giving up costs as much as running out of rows.
    pub fn points_won(&self) -> usize {
        match self.outcome {
            None => 0,
            Some(Outcome::Won) => self.rows.len(),
            Some(Outcome::Lost | Outcome::Aborted) => self.row_limit() + 1,
        }
    }

    /// The match as it stands with this game's points.
    pub fn round_so_far(&self) -> Option<Round> {
        let mut round = self.origin.round()?.clone();
        round.points[round.maker()] += self.points_won();
        Some(round)
    }

    /// The place of the match's next game, once this one is over.
    pub fn next_round(&self) -> Option<Round> {
        let round =
            self.round_so_far().filter(|round| self.outcome.is_some() && !round.is_last())?;
        Some(Round { game: round.game + 1, ..round })
    }

    /// Whether nothing is left to play, of the game or of its match.
    pub fn is_all_over(&self) -> bool {
        self.outcome.is_some() && self.next_round().is_none()
    }

    pub(super) fn allows_more_moves(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |_| Err(Refusal::Over))
    }

    /// Refuses unless it is the turn of a breaker who is here.
    pub fn allows_play(&self) -> Result<(), Refusal> {
        self.allows_more_moves()?;
        let is_own_turn = self.mode.guesser() == Guesser::Here && self.unscored.is_none();
        if is_own_turn { Ok(()) } else { Err(Refusal::OthersTurn) }
    }

    fn allows_help(&self) -> Result<(), Refusal> {
        if self.mode.allows_help() { self.allows_play() } else { Err(Refusal::NoHelpInMatch) }
    }

    /// Before the first row there is nothing to give up, except in a match.
    pub(super) fn has_started(&self) -> Result<(), Refusal> {
        let has_started = !self.rows.is_empty() || self.origin.round().is_some();
        if has_started { Ok(()) } else { Err(Refusal::NotStarted) }
    }

    pub fn allows_cheat(&self) -> Result<(), Refusal> {
        self.has_started().and(self.allows_help())
    }

    pub fn allows_abort(&self) -> Result<(), Refusal> {
        self.has_started().and(self.allows_play())
    }

    /// Whether there may be another hint, and if not, why.
    pub fn allows_hint(&self) -> Result<(), Refusal> {
        self.allows_help()?;
        if self.helped < MAX_HELP { Ok(()) } else { Err(Refusal::TooMuchHelp) }
    }

    pub fn allows_take_back(&self) -> Result<(), Refusal> {
        self.allows_hint()?;
        if self.guesses() > 0 { Ok(()) } else { Err(Refusal::NothingToTakeBack) }
    }

    pub fn allows_clearing_marks(&self) -> Result<(), Refusal> {
        self.allows_play()?;
        if self.marks.is_empty() { Err(Refusal::NoMarks) } else { Ok(()) }
    }

    /// Whether it is a puzzle that is over, whose solution takes the place of a review.
    pub fn has_solution(&self) -> bool {
        self.outcome.is_some() && !self.mode.is_guessing_game()
    }

    /// Whether the game can be reviewed: it is over, has a row, and had choices.
    pub fn allows_review(&self) -> Result<(), Refusal> {
        if self.has_solution() {
            return Err(Refusal::PuzzleHasNoReview);
        }
        let is_ready = self.outcome.is_some() && !self.rows.is_empty();
        if is_ready { Ok(()) } else { Err(Refusal::NothingToReview) }
    }
}
