//! Rating finished games. A rating that is not made now is made by a later session.

use super::state::{OldGames, Session};
use super::task::{Rating, RatingRequest, SessionTask};
use crate::store::{Note, Search};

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
