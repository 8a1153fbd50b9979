//! A game in progress.

use keypeg_rules::{Code, Color, Feedback, score};

use crate::puzzle::MAX_PUZZLE_ROWS;
use crate::{Chance, Command, Draft, Edit, Move, Outcome, Record, Refusal, Row, View, game_id};
use crate::{Hint, Message, Origin, Tone, puzzle_id, wording};

/// All three steps on each row of the longest game.
pub(crate) const MAX_HINTS: usize = 30_000;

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
    /// Asks for a hint, which a [`HintRequest`](crate::HintRequest) then works out.
    Hint,
    /// Crosses a colour out for one hole or for all, or takes that back.
    Cross(Option<usize>, Color),
    /// Gives up.
    Abort,
}

/// How much there is to see after some moves.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    rows: usize,
    shown: usize,
    hints: usize,
    hints_on_row: usize,
}

/// A game: its record, and what follows from it.
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    id: String,
    rows: Vec<Row>,
    shown: Vec<Color>,
    outcome: Option<Outcome>,
    /// At the start, and after each move.
    progress: Vec<Progress>,
    hint: Option<String>,
    has_guard: bool,
    /// The guess that the guard has just refused, and will let through next time.
    guarded: Option<Code>,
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
            id: String::new(),
            rows: given_rows(&record)?,
            shown: Vec::new(),
            outcome: None,
            progress: vec![Progress { rows: record.given.len(), ..Progress::default() }],
            hint: None,
            has_guard: false,
            guarded: None,
            empty_draft: Draft::new(&record.rules),
            notice: None,
            record,
            chance,
        };
        game.id = match game.record.origin {
            Origin::Puzzle => puzzle_id(&game.record.rules, &game.view().clues()),
            _ => game_id(&game.record.rules, &game.record.secret),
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

    /// Sets whether a guess that contradicts a row is refused the first time.
    pub fn set_guard(&mut self, has_guard: bool) {
        self.has_guard = has_guard;
    }

    /// Shows `hint` until the next row, and makes its marks. It must be for the game as it stands.
    pub fn show_hint(&mut self, hint: Hint) {
        self.record.marks.add(&hint.marks);
        (self.hint, self.notice) = (Some(hint.text), None);
    }

    /// The record so far, secret included. It is for storing; a face draws the [`view`](Self::view).
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// All that the player may see.
    pub fn view(&self) -> View<'_> {
        let Progress { hints, hints_on_row, .. } = self.progress[self.record.moves.len()];
        View {
            rules: &self.record.rules,
            amiga: self.record.amiga,
            id: &self.id,
            rows: &self.rows,
            given: self.record.given.len(),
            hints,
            hints_on_row,
            hint: self.hint.as_deref(),
            marks: &self.record.marks,
            shown: &self.shown,
            draft: &self.record.draft,
            origin: &self.record.origin,
            second_try: self.record.second_try,
            outcome: self.outcome,
            secret: self.outcome.map(|_| self.record.secret),
            notice: self.notice.as_ref(),
        }
    }

    /// All that the player could see after the first `moves` moves, but for the draft and the marks.
    pub fn view_after(&self, moves: usize) -> View<'_> {
        let is_now = moves >= self.record.moves.len();
        let Progress { rows, shown, hints, hints_on_row } =
            self.progress[moves.min(self.record.moves.len())];
        let now = self.view();
        View {
            rows: &self.rows[..rows],
            shown: &self.shown[..shown],
            hints,
            hints_on_row,
            hint: None,
            draft: &self.empty_draft,
            outcome: now.outcome.filter(|_| is_now),
            secret: now.secret.filter(|_| is_now),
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
            Action::Hint => Move::Hint,
            Action::Cross(hole, color) => {
                return self.record.marks.toggle(rules, *hole, *color).map(|()| None);
            }
            Action::Abort => Move::Abort,
        };
        if let Move::Guess(guess) = step {
            self.guard(guess)?;
        }
        self.play(step)?;
        if let (Move::Cheat(_), Some(news)) = (step, wording::last_cheat(&self.view())) {
            self.tell(Tone::News, news);
        }
        Ok(Some(step))
    }

    fn guard(&mut self, guess: Code) -> Result<(), Refusal> {
        self.record.rules.check_guess(&guess)?;
        let insists = self.guarded.replace(guess) == Some(guess);
        let is_watchful = self.has_guard && !insists && !self.record.rules.is_hard();
        match is_watchful.then(|| self.contradiction(&guess)).flatten() {
            Some((row, would, did)) => Err(Refusal::Guarded { row, would, did }),
            None => Ok(()),
        }
    }

    /// The first row, from 1, that would have scored otherwise if `guess` were the secret; what it
    /// would have scored; and what it did.
    fn contradiction(&self, guess: &Code) -> Option<(usize, Feedback, Feedback)> {
        let mut scored = self
            .rows
            .iter()
            .zip(1..)
            .map(|(row, number)| (number, score(guess, &row.guess), row.feedback));
        scored.find(|(_, would, did)| would != did)
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Hint => self.view().allows(Command::Hint)?,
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
        let (before, is_hint) = (self.progress[self.record.moves.len()], step == Move::Hint);
        self.progress.push(Progress {
            rows: self.rows.len(),
            shown: self.shown.len(),
            hints: before.hints + usize::from(is_hint),
            hints_on_row: if is_hint { before.hints_on_row + 1 } else { 0 },
        });
        (self.hint, self.guarded) = (None, None);
        self.record.moves.push(step);
        Ok(())
    }

    fn add_row(&mut self, guess: Code) -> Result<(), Refusal> {
        self.view().allows(Command::Done)?;
        self.record.rules.check_guess(&guess)?;
        if self.record.rules.is_hard()
            && let Some((row, would, did)) = self.contradiction(&guess)
        {
            return Err(Refusal::Contradicts { row, would, did });
        }
        let limit = self.view().row_limit();
        let Record { secret, draft, .. } = &mut self.record;
        self.rows.push(Row { guess, feedback: score(secret, &guess) });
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

    fn draw_unshown(&mut self) -> Result<Color, Refusal> {
        self.view().allows(Command::Cheat)?;
        match self.unshown().as_slice() {
            [] => Err(Refusal::NothingToShow),
            unshown => Ok(unshown[self.chance.below(unshown.len() as u32) as usize]),
        }
    }
}

/// The rows that a puzzle starts with.
fn given_rows(record: &Record) -> Result<Vec<Row>, Refusal> {
    let Record { rules, secret, given, origin, .. } = record;
    given.iter().try_for_each(|guess| rules.check_guess(guess))?;
    let is_sound = given.len() <= MAX_PUZZLE_ROWS && !given.contains(secret);
    if !is_sound || given.is_empty() == (*origin == Origin::Puzzle) {
        return Err(Refusal::NoPuzzle);
    }
    Ok(given.iter().map(|&guess| Row { guess, feedback: score(secret, &guess) }).collect())
}
