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
    empty_draft: Draft,
    /// Stands in for the usual prompt until the next action.
    notice: Option<Message>,
    chance: Chance,
}

impl Game {
    /// Replays `record`, and refuses it if it could not have been played. Cheat draws on `chance`.
    pub fn new(mut record: Record, chance: Chance) -> Result<Self, Refusal> {
        record.rules.check_secret(&record.secret)?;
        let moves = std::mem::take(&mut record.moves);
        let draft = record.draft.clone();
        let mut game = Self {
            id: game_id(&record.rules, &record.secret),
            rows: Vec::new(),
            shown: Vec::new(),
            outcome: None,

            empty_draft: Draft::new(&record.rules),
            notice: None,
            record,
            chance,
        };
        for step in moves {
            game.play(step)?;
        }
        game.record.draft = draft;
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

    /// All that the player may see.
    pub fn view(&self) -> View<'_> {
        View {
            rules: &self.record.rules,
            amiga: self.record.amiga,
            id: &self.id,
            rows: &self.rows,
            shown: &self.shown,
            draft: &self.record.draft,
            origin: &self.record.origin,
            second_try: self.record.second_try,
            outcome: self.outcome,
            secret: self.outcome.map(|_| self.record.secret),
            notice: self.notice.as_ref(),
        }
    }

    /// All that the player could see after the first `moves` moves, but for the draft.
    pub fn view_after(&self, moves: usize) -> View<'_> {
        let (made, later) = self.record.moves.split_at(moves.min(self.record.moves.len()));
        let rows = made.iter().filter(|step| matches!(step, Move::Guess(_))).count();
        let now = self.view();
        View {
            rows: &self.rows[..rows],
            shown: &self.shown[..(made.len() - rows).min(self.shown.len())],
            draft: &self.empty_draft,
            outcome: now.outcome.filter(|_| later.is_empty()),
            secret: now.secret.filter(|_| later.is_empty()),
            notice: None,
            ..now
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
                return self.record.draft.edit(*edit, rules, last).map(|()| None);
            }
            Action::Submit => Move::Guess(self.record.draft.code().ok_or(Refusal::Unfinished {
                empty: self.record.draft.empty_holes(),
                blanks: rules.blank().is_some(),
            })?),
            Action::Guess(text) => Move::Guess(rules.parse_guess(text)?),
            Action::Cheat => Move::Cheat(self.draw_unshown()?),
            Action::Abort => Move::Abort,
        };
        self.play(step)?;
        if let (Move::Cheat(_), Some(news)) = (step, wording::last_cheat(&self.view())) {
            self.tell(Tone::News, news);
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
        let Record { rules, secret, draft, .. } = &mut self.record;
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
        draft.advance();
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
