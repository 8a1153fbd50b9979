//! A game in progress.

use keypeg_rules::{Clue, Code, Color};

use super::draft::{Draft, Edit};
use super::mode::Mode;
use super::origin::Origin;
use super::record::{Move, Record};
use super::refusal::{MAX_PUZZLE_ROWS, Refusal};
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
    Hint(Vec<Claim>),
    /// Crosses a colour out for one hole or for all, or takes that back.
    Cross(Option<usize>, Color),
    /// Ticks a colour for one hole or as being in the code, or takes that back.
    Tick(Option<usize>, Color),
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
    mode: Mode,
    id: Option<String>,
    rows: Vec<Clue>,
    shown: Vec<Color>,
    outcome: Option<Outcome>,
    /// At the start, and after each move.
    progress: Vec<Progress>,
    empty_draft: Draft,
}

impl Game {
    /// Replays `record`, and refuses it if it could not have been played.
    pub fn new(mut record: Record) -> Result<Self, Refusal> {
        record.rules.check_secret(&record.secret)?;
        let moves = std::mem::take(&mut record.moves);
        let draft = record.draft.clone();
        let mut game = Self {
            mode: Mode::of(&record),
            id: record.id(),
            rows: given_rows(&record)?,
            shown: Vec::new(),
            outcome: None,
            progress: vec![Progress { rows: record.given.len(), ..Progress::default() }],
            empty_draft: Draft::new(&record.rules),
            record,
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

    pub fn view(&self) -> View<'_> {
        let Progress { hints, hints_on_row, .. } = self.progress[self.record.moves.len()];
        View {
            rules: &self.record.rules,
            mode: self.mode,
            id: self.id.as_deref(),
            rows: &self.rows,
            hints,
            hints_on_row,
            marks: &self.record.marks,
            shown: &self.shown,
            draft: &self.record.draft,
            origin: &self.record.origin,
            second_try: self.record.second_try,
            outcome: self.outcome,
            secret: self.outcome.map(|_| self.record.secret),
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
            draft: &self.empty_draft,
            outcome: now.outcome.filter(|_| is_now),
            secret: now.secret.filter(|_| is_now),
            ..now
        }
    }

    /// Carries out `action`, and returns the move that it made, if it made one.
    /// Cheat draws on `rng`.
    pub fn act(&mut self, action: &Action, rng: &mut Rng) -> Result<Option<Move>, Refusal> {
        self.view().allows_play()?;
        let rules = &self.record.rules;
        let step = match action {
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
            Action::Hint(claims) => {
                self.view().allows_hint()?;
                claims.iter().for_each(|&claim| self.record.marks.note(&self.record.rules, claim));
                Move::Hint
            }
            Action::Cross(hole, color) | Action::Tick(hole, color) => {
                let is_tick = matches!(action, Action::Tick(..));
                return self.record.marks.toggle(rules, *hole, *color, is_tick).map(|()| None);
            }
            Action::Abort => Move::Abort,
        };
        self.play(step).map(|()| Some(step))
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            Move::Hint => self.view().allows_hint()?,
            Move::Guess(guess) => self.add_row(guess)?,
            Move::Cheat(color) => {
                self.view().allows_cheat_or_abort()?;
                if !self.unshown().contains(&color) {
                    return Err(Refusal::NothingToShow);
                }
                self.shown.push(color);
            }
            Move::Abort => {
                self.view().allows_cheat_or_abort()?;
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
        self.record.moves.push(step);
        Ok(())
    }

    fn add_row(&mut self, guess: Code) -> Result<(), Refusal> {
        self.view().allows_play()?;
        self.record.rules.check_guess(&guess)?;
        if self.record.rules.is_hard()
            && let Some(contradiction) = self.view().contradiction(&guess)
        {
            return Err(Refusal::Contradicts(contradiction.row + 1));
        }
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
        self.view().allows_cheat_or_abort()?;
        match self.unshown().as_slice() {
            [] => Err(Refusal::NothingToShow),
            unshown => Ok(unshown[rng.below(unshown.len() as u32) as usize]),
        }
    }
}

impl View<'_> {
    /// The action that takes a colour's mark round: from none to a cross, to a tick, and to none.
    pub fn next_mark(&self, hole: Option<usize>, color: Color) -> Action {
        if self.marks.is_crossed(self.rules, hole, color) || self.marks.is_ticked(hole, color) {
            Action::Tick(hole, color)
        } else {
            Action::Cross(hole, color)
        }
    }
}

fn given_rows(record: &Record) -> Result<Vec<Clue>, Refusal> {
    let Record { rules, secret, given, origin, .. } = record;
    given.iter().try_for_each(|guess| rules.check_guess(guess))?;
    let is_sound = given.len() <= MAX_PUZZLE_ROWS && !given.contains(secret);
    if !is_sound || given.is_empty() == (*origin == Origin::Puzzle) {
        return Err(Refusal::NoPuzzle);
    }
    Ok(given.iter().map(|&guess| rules.clue(secret, guess)).collect())
}
