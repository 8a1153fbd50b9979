//! Rating finished games. A rating that is not made now is made by a later session.

use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use keypeg_game::history::SavedGame;
use serde::{Deserialize, Serialize};

use super::{Session, SessionTask};
use crate::store::{Note, Search};

/// A stored game whose choices are to be rated.
#[derive(Serialize, Deserialize)]
pub struct RatingRequest {
    number: i64,
    uid: String,
    game: ReviewInput,
}

#[derive(Serialize, Deserialize)]
pub struct Rating {
    number: i64,
    uid: String,
    /// It is `None` if the game cannot be rated.
    cost: Option<f64>,
}

/// How far a session has got with the games that were left unrated. It goes from the newest back.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum OldGames {
    #[default]
    NotBegun,
    BeingRated(i64),
    DoneFrom(i64),
    AllDone,
}

impl RatingRequest {
    /// There is none for a game that has its rating, or is not worth one.
    pub(super) fn new(number: i64, saved: &SavedGame) -> Option<Self> {
        let is_due = saved.game.view().is_worth_rating() && saved.choice_cost.is_none();
        is_due.then(|| Self { number, uid: saved.uid.clone(), game: ReviewInput::of(&saved.game) })
    }

    pub(super) fn answer(self, engine: &Engine) -> Rating {
        let cost = self.game.review(engine).ok().map(|review| review.choices());
        let cost = cost.map(|cost| (cost * 1e4).round() / 1e4);
        Rating { number: self.number, uid: self.uid, cost }
    }
}

impl Session {
    /// The task that rates the next game which an earlier session left unrated. There is one such
    /// task at a time.
    pub fn rate_old_game(&mut self) -> Option<SessionTask> {
        let store = self.store.get().ok().filter(|_| self.store.failure().is_none())?;
        let mut limit = match self.old_games {
            OldGames::NotBegun => i64::MAX,
            OldGames::DoneFrom(number) => number,
            OldGames::BeingRated(_) | OldGames::AllDone => return None,
        };
        self.old_games = OldGames::AllDone;
        loop {
            limit = store.find(Search::UnratedBefore(limit)).ok()?.pop()?;
            let saved = store.load(limit).ok();
            if let Some(request) = saved.and_then(|(saved, _)| RatingRequest::new(limit, &saved)) {
                self.old_games = OldGames::BeingRated(limit);
                return Some(SessionTask::Rate(request));
            }
        }
    }

    pub(super) fn store_rating(&mut self, Rating { number, uid, cost }: Rating) {
        let stored = self.store.get().and_then(|store| {
            // The site's games get other numbers if its storage is cleared.
            let is_the_same_game = store.load(number)?.0.uid == uid;
            let cost = cost.filter(|_| is_the_same_game);
            cost.map_or(Ok(()), |cost| store.annotate(number, Note::ChoiceCost(cost)))
        });
        if self.old_games == OldGames::BeingRated(number) {
            self.old_games =
                if stored.is_ok() { OldGames::DoneFrom(number) } else { OldGames::AllDone };
        }
    }
}
