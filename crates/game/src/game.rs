//! A game in progress.

use keypeg_rules::{Code, Color, score};

use crate::{Chance, Command, Draft, Edit, Move, Outcome, Record, Refusal, Row, View, game_id};
use crate::{Message, Tone, wording};

/// What a player asks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the draft.
    Edit(Edit),
    /// Plays the draft.
    Submit,
    /// Plays a whole row, as a person wrote it.
    Guess(String),
    /// Shows a colour of the secret.
    Cheat,
    /// Gives up.
    Abort,
}

/// A game: its record, and what follows from it.
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    id: String,
    rows: Vec<Row>,
    shown: Vec<Color>,
    outcome: Option<Outcome>,
    draft: Draft,
    /// Stands in for the usual prompt until the next action.
    notice: Option<Message>,
    chance: Chance,
}

impl Game {
    /// Replays `record`, and refuses it if it could not have been played. Cheat draws on `chance`.
    pub fn new(mut record: Record, chance: Chance) -> Result<Self, Refusal> {
        record.rules.check_secret(&record.secret)?;
        let moves = std::mem::take(&mut record.moves);
        let mut game = Self {
            id: game_id(&record.rules, &record.secret),
            rows: Vec::new(),
            shown: Vec::new(),
            outcome: None,
            draft: Draft::new(&record.rules),
            notice: None,
            record,
            chance,
        };
        for step in moves {
            game.play(step)?;
        }
        Ok(game)
    }

    /// The record so far, secret included. It is for storing; a face draws the [`view`](Self::view).
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// All that the player may see.
    pub fn view(&self) -> View<'_> {
        View {
            rules: &self.record.rules,
            amiga: self.record.amiga,
            id: &self.id,
            rows: &self.rows,
            shown: &self.shown,
            draft: &self.draft,
            outcome: self.outcome,
            secret: self.outcome.map(|_| self.record.secret),
            notice: self.notice.as_ref(),
        }
    }

    /// Carries out `action`, and returns the move that it made, if it made one.
    /// A refusal also becomes the view's message.
    pub fn act(&mut self, action: &Action) -> Result<Option<Move>, Refusal> {
        self.notice = None;
        self.try_act(action).inspect_err(|refusal| self.tell(Tone::Error, refusal.to_string()))
    }

    /// Checks that `command` may be used now. A refusal also becomes the view's message.
    pub fn permit(&mut self, command: Command) -> Result<(), Refusal> {
        let verdict = self.view().allows(command);
        verdict.inspect_err(|refusal| self.tell(Tone::Error, refusal.to_string()))
    }

    /// Shows `text` as the message until the next action.
    pub fn tell(&mut self, tone: Tone, text: String) {
        self.notice = Some(Message { tone, text });
    }

    fn try_act(&mut self, action: &Action) -> Result<Option<Move>, Refusal> {
        self.view().allows(Command::Done)?;
        let rules = &self.record.rules;
        let step = match action {
            Action::Edit(edit) => {
                let last = self.rows.last().map(|row| &row.guess);
                return self.draft.edit(*edit, rules, last).map(|()| None);
            }
            Action::Submit => Move::Guess(self.draft.code().ok_or(Refusal::Unfinished {
                empty: self.draft.empty_holes(),
                blanks: rules.blank().is_some(),
            })?),
            Action::Guess(text) => Move::Guess(rules.parse_guess(text)?),
            Action::Cheat => Move::Cheat(self.draw_unshown()?),
            Action::Abort => Move::Abort,
        };
        self.play(step)?;
        if let Move::Cheat(color) = step {
            self.tell(Tone::News, wording::cheat(&self.record.rules, color));
        }
        Ok(Some(step))
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Guess(guess) => self.add_row(guess)?,
            Move::Cheat(color) => {
                self.view().allows(Command::Cheat)?;
                if !self.unshown().contains(&color) {
                    return Err(Refusal::NothingToShow);
                }
                self.shown.push(color);
            }
            Move::Abort => {
                self.view().allows(Command::Abort)?;
                self.outcome = Some(Outcome::Aborted);
            }
        }
        self.record.moves.push(step);
        Ok(())
    }

    fn add_row(&mut self, guess: Code) -> Result<(), Refusal> {
        self.view().allows(Command::Done)?;
        let Record { rules, secret, .. } = &self.record;
        rules.check_guess(&guess)?;
        if rules.is_hard() {
            for (row, number) in self.rows.iter().zip(1..) {
                let would = score(&guess, &row.guess);
                if would != row.feedback {
                    return Err(Refusal::Contradicts { row: number, would, did: row.feedback });
                }
            }
        }
        self.rows.push(Row { guess, feedback: score(secret, &guess) });
        self.draft.advance();
        if guess == *secret {
            self.outcome = Some(Outcome::Won);
        } else if self.rows.len() == rules.rows().limit() {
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

    fn draw_unshown(&mut self) -> Result<Color, Refusal> {
        self.view().allows(Command::Cheat)?;
        match self.unshown().as_slice() {
            [] => Err(Refusal::NothingToShow),
            unshown => Ok(unshown[self.chance.below(unshown.len() as u32) as usize]),
        }
    }
}
