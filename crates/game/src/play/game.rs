//! A game in progress.

use std::mem::take;

use keypeg_rules::{Clue, Code, Color, KeyPeg, Scoring};

use super::draft::{Draft, Edit};
use super::marks::{Mark, Marks};
use super::mode::Mode;
use super::origin::Origin;
use super::record::{Move, Record};
use super::refusal::{MAX_PUZZLE_ROWS, Refusal};
use super::round::Guesser;
use super::topic::{Told, Topic};
use super::view::{Outcome, View};
use crate::reasoning::Claim;
use crate::rng::Rng;

/// What a player asks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    Submit,
    /// Plays a whole row, as a person wrote it.
    Guess(String),
    Cheat,
    /// Takes a hint, which may mark these claims.
    Hint(Topic, Vec<Claim>),
    /// Marks a colour for one hole or for the whole code, or takes that mark off.
    Mark(Mark, Option<usize>, Color),
    ClearMarks,
    /// Puts the draft and the marks back as they once were in this game.
    Restore(Box<Workings>),
    /// Takes the last row off the board and back into the draft. The game is then assisted.
    TakeBack,
    Abort,
    /// The key pegs that the maker places by hand, as they lie beside the row.
    Score(Vec<Option<KeyPeg>>),
    /// keypeg's guess, in a game that it breaks.
    OpponentGuess(Code),
}

/// What a player may change freely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workings {
    pub draft: Draft,
    pub marks: Marks,
}

/// A game: its record, and what follows from it.
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    mode: Mode,
    id: Option<String>,
    rows: Vec<Clue>,
    shown: Vec<Color>,
    outcome: Option<Outcome>,
    told: Vec<Told>,
    helped: usize,
}

impl Game {
    /// Replays `record`, and refuses it if it could not have been played.
    pub fn new(mut record: Record) -> Result<Self, Refusal> {
        record.rules.check_secret(&record.secret)?;
        record.origin.round().map_or(Ok(()), |round| round.check()).map_err(Refusal::Match)?;
        let (moves, is_unscored) = (take(&mut record.moves), take(&mut record.is_unscored));
        let draft = record.draft.clone();
        let mut game = Self {
            mode: Mode::of(&record),
            id: record.id(),
            rows: given_rows(&record)?,
            shown: Vec::new(),
            outcome: None,
            told: Vec::new(),
            helped: 0,
            record,
        };
        for step in moves {
            game.play(step)?;
        }
        game.record.draft = draft;
        if is_unscored {
            let guess = game.record.draft.code().filter(|_| game.is_scored_by_hand());
            game.await_score(guess.ok_or(Refusal::NothingToScore)?)?;
        }
        Ok(game)
    }

    /// Notes that the player has tried this code before.
    pub fn mark_second_try(&mut self) {
        self.record.second_try = true;
    }

    /// The record so far, secret included. It is for storing; a face draws the [`view`](Self::view).
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn view(&self) -> View<'_> {
        let (is_over, is_keypegs) =
            (self.outcome.is_some(), self.mode.guesser() == Guesser::Keypeg);
        View {
            rules: &self.record.rules,
            mode: self.mode,
            id: self.id.as_deref().filter(|_| is_over || self.mode.allows_help()),
            rows: &self.rows,
            told: &self.told,
            helped: self.helped,
            marks: &self.record.marks,
            shown: &self.shown,
            draft: &self.record.draft,
            origin: &self.record.origin,
            second_try: self.record.second_try,
            outcome: self.outcome,
            unscored: self.record.draft.code().filter(|_| self.record.is_unscored),
            secret: (is_over || is_keypegs).then_some(self.record.secret),
        }
    }

    pub fn workings(&self) -> Workings {
        Workings { draft: self.record.draft.clone(), marks: self.record.marks }
    }

    /// The game as it stood after the first `moves` moves, with an empty draft.
    pub fn after(&self, moves: usize) -> Self {
        let mut record = Record {
            draft: Draft::new(&self.record.rules),
            is_unscored: false,
            ..self.record.clone()
        };
        record.moves.truncate(moves);
        Self::new(record).expect("these moves have been played")
    }

    /// Shows `look` each move from the one at `first` on, with the game just after it.
    pub fn replay(&self, first: usize, mut look: impl FnMut(&Move, &View)) {
        match self.record.moves.get(first..).unwrap_or_default() {
            [] => {}
            [last] => look(last, &self.view()),
            moves => {
                let mut game = self.after(first);
                for step in moves {
                    game.play(step.clone()).expect("these moves have been played");
                    look(step, &game.view());
                }
            }
        }
    }

    /// Carries out `action`, and returns the move that it made, if it made one.
    /// Cheat draws on `rng`.
    pub fn act(&mut self, action: &Action, rng: &mut Rng) -> Result<Option<Move>, Refusal> {
        match action {
            Action::Score(_) => {}
            Action::OpponentGuess(_) if self.mode.guesser() == Guesser::Keypeg => {}
            _ => self.view().allows_play()?,
        }
        let rules = &self.record.rules;
        let step = match action {
            Action::Score(key_pegs) => return self.take_score(key_pegs).map(Some),
            Action::OpponentGuess(guess) => Move::Guess(*guess),
            Action::Edit(edit) => {
                let last = self.rows.last().map(Clue::guess);
                return self.record.draft.edit(*edit, rules, last).map(|()| None);
            }
            Action::Submit => Move::Guess(self.record.draft.code().ok_or(Refusal::Unfinished {
                empty: self.record.draft.empty_holes(),
                blanks: rules.blank().is_some(),
            })?),
            Action::Guess(text) => Move::Guess(rules.parse_guess(text)?),
            Action::Cheat => Move::Cheat(self.draw_unshown(rng)?),
            Action::Hint(topic, claims) => {
                self.view().allows_hint()?;
                claims.iter().for_each(|&claim| self.record.marks.note(claim));
                Move::Hint(topic.clone())
            }
            &Action::Mark(mark, hole, color) => {
                return self.record.marks.toggle(rules, mark, hole, color).map(|()| None);
            }
            Action::ClearMarks => {
                self.view().allows_clearing_marks()?;
                self.record.marks = Marks::default();
                return Ok(None);
            }
            Action::Restore(workings) => {
                (self.record.draft, self.record.marks) = (workings.draft.clone(), workings.marks);
                return Ok(None);
            }
            Action::TakeBack => Move::TakeBack,
            Action::Abort => Move::Abort,
        };
        match step {
            Move::Guess(guess) if self.is_scored_by_hand() => {
                self.await_score(guess).map(|()| None)
            }
            step => self.play(step.clone()).map(|()| Some(step)),
        }
    }

    fn is_scored_by_hand(&self) -> bool {
        matches!(self.mode, Mode::Match { by_hand: true, .. })
    }

    fn await_score(&mut self, guess: Code) -> Result<(), Refusal> {
        self.check_guess(&guess)?;
        self.record.draft.copy(&guess);
        self.record.is_unscored = true;
        Ok(())
    }

    /// Plays the row that waits, if `key_pegs` are those that it has earned.
    fn take_score(&mut self, key_pegs: &[Option<KeyPeg>]) -> Result<Move, Refusal> {
        let guess = self.view().unscored.ok_or(Refusal::NothingToScore)?;
        let earned = self.record.rules.score(&self.record.secret, &guess);
        let (given, due) = (key_pegs, earned.tray(guess.pegs()));
        let count =
            |tray: &[Option<KeyPeg>], kind| tray.iter().filter(|&&peg| peg == Some(kind)).count();
        let [given_counts, due_counts] =
            [given, &due].map(|tray| [KeyPeg::Black, KeyPeg::White].map(|kind| count(tray, kind)));
        let is_right = match earned.scoring() {
            Scoring::Places => given == due,
            Scoring::Total => given.iter().flatten().count() == due.iter().flatten().count(),
            Scoring::Classic | Scoring::Black => given_counts == due_counts,
        };
        if !is_right {
            return Err(Refusal::WrongScore(earned));
        }
        self.record.is_unscored = false;
        self.play(Move::Guess(guess)).map(|()| Move::Guess(guess))
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Hint(ref topic) => self.add_hint(topic.clone())?,
            Move::TakeBack => self.take_back()?,
            Move::Guess(guess) => self.add_row(guess)?,
            Move::Cheat(color) => {
                self.view().allows_cheat()?;
                if !self.unshown().contains(&color) {
                    return Err(Refusal::NothingToShow);
                }
                self.shown.push(color);
            }
            Move::Abort => {
                self.view().has_started().and(self.view().allows_more_moves())?;
                self.outcome = Some(Outcome::Aborted);
            }
        }
        self.record.moves.push(step);
        Ok(())
    }

    fn add_hint(&mut self, topic: Topic) -> Result<(), Refusal> {
        self.view().allows_hint()?;
        if !topic.suits(&self.record.rules, &self.record.secret, self.rows.len()) {
            return Err(Refusal::FalseHint);
        }
        // A puzzle's hints rest on its given rows alone.
        let rows = if self.mode.is_guessing_game() { self.rows.len() } else { 0 };
        self.told.push(Told { topic, rows });
        self.helped += 1;
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        self.view().allows_take_back()?;
        self.rows.pop().inspect(|row| self.record.draft.copy(row.guess()));
        self.told.retain(|told| told.rows <= self.rows.len());
        self.helped += 1;
        Ok(())
    }

    fn check_guess(&self, guess: &Code) -> Result<(), Refusal> {
        self.view().allows_more_moves()?;
        self.record.rules.check_guess(guess)?;
        if self.record.rules.is_hard()
            && let Some(contradiction) = self.view().contradiction(guess)
        {
            return Err(Refusal::Contradicts(contradiction.row + 1));
        }
        Ok(())
    }

    fn add_row(&mut self, guess: Code) -> Result<(), Refusal> {
        self.check_guess(&guess)?;
        let limit = self.view().row_limit();
        let Record { rules, secret, draft, .. } = &mut self.record;
        self.rows.push(rules.clue(secret, guess));
        draft.advance();
        if guess == *secret {
            self.outcome = Some(Outcome::Won);
        } else if self.rows.len() == limit {
            self.outcome = Some(Outcome::Lost);
        }
        Ok(())
    }

    /// Each colour once and in the palette's order, so that a draw says nothing of place or number.
    fn unshown(&self) -> Vec<Color> {
        let Record { rules, secret, .. } = &self.record;
        let in_secret = |color: &Color| secret.colors().any(|peg| peg == *color);
        rules.palette().filter(in_secret).filter(|color| !self.shown.contains(color)).collect()
    }

    fn draw_unshown(&self, rng: &mut Rng) -> Result<Color, Refusal> {
        self.view().allows_cheat()?;
        match self.unshown().as_slice() {
            [] => Err(Refusal::NothingToShow),
            unshown => Ok(unshown[rng.below(unshown.len() as u32) as usize]),
        }
    }
}

fn given_rows(record: &Record) -> Result<Vec<Clue>, Refusal> {
    let Record { rules, secret, given, origin, .. } = record;
    given.iter().try_for_each(|guess| rules.check_guess(guess))?;
    let is_sound = given.len() <= MAX_PUZZLE_ROWS && !given.contains(secret);
    if !is_sound || given.is_empty() == matches!(origin, Origin::Puzzle { .. }) {
        return Err(Refusal::NoPuzzle);
    }
    Ok(given.iter().map(|&guess| rules.clue(secret, guess)).collect())
}
