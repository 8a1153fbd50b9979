//! Noticing that the player has met a game's secret before.

use keypeg_game::play::{Game, Origin, Record};

use super::state::Session;
use crate::store::Search;
use crate::text::Tone;
use crate::wording;

impl Session {
    /// Marks the game as a second try if an earlier one has shown or set its secret.
    pub(super) fn notice_second_try(&mut self) {
        let own = self.open.slot.map(|slot| slot.number);
        let mut tries = self.tries_at(self.game().record()).into_iter();
        if let Some((number, first)) =
            tries.find(|(number, game)| Some(*number) != own && has_shown_something(game))
        {
            self.count_apart(first.view().outcome.is_none().then_some(number));
        }
    }

    /// Marks a game that is resumed, if a later try has shown its secret in the meantime.
    pub(super) fn notice_shown_secret(&mut self) {
        let mut tries = self.tries_at(self.game().record()).into_iter();
        if !self.view().second_try && tries.any(|(_, game)| game.view().outcome.is_some()) {
            self.count_apart(None);
        }
    }

    /// `unfinished` is the number of the first try, if it can be resumed.
    fn count_apart(&mut self, unfinished: Option<i64>) {
        self.open.saved.game.mark_second_try();
        self.tell(Tone::News, wording::game::second_try(self.view().rules, unfinished));
    }

    /// Whether there is a try at this code to go back to.
    pub fn has_unfinished_try(&self, record: &Record) -> bool {
        self.unfinished_try(record).is_some()
    }

    /// The try at this code to go back to, with its number: the first that has shown the player
    /// something, if it is unfinished, or else one under the same rules that is not begun.
    pub(super) fn unfinished_try(&self, record: &Record) -> Option<(i64, Game)> {
        let (begun, waiting): (Vec<_>, Vec<_>) =
            self.tries_at(record).into_iter().partition(|(_, game)| has_shown_something(game));
        let has_its_rules = |game: &Game| game.record().rules == record.rules;
        // A link stands for its rules too, but a daily code is one code under any.
        let first = begun.into_iter().next().filter(|(_, game)| {
            game.view().outcome.is_none() && (record.draw_key().is_some() || has_its_rules(game))
        });
        let is_the_same =
            |game: &Game| has_its_rules(game) && game.record().origin == record.origin;
        first.or_else(|| waiting.into_iter().find(|(_, game)| is_the_same(game)))
    }

    /// The number of the first finished try at `record`, if that is a daily.
    pub(super) fn finished_daily(&self, record: &Record) -> Option<i64> {
        let date = |record: &Record| record.origin.day().map(|day| day.date);
        let is_done =
            |game: &Game| game.view().outcome.is_some() && date(game.record()) == date(record);
        let mut tries = date(record).map(|_| self.tries_at(record))?.into_iter();
        tries.find(|(_, game)| is_done(game)).map(|(number, _)| number)
    }

    /// The stored games that are bound to have the secret of `record`, oldest first.
    fn tries_at(&self, record: &Record) -> Vec<(i64, Game)> {
        let is_asked_for =
            !matches!(record.origin, Origin::Random | Origin::Chosen { .. } | Origin::Match(_));
        let Some(store) = self.store.get().ok().filter(|_| is_asked_for) else { return Vec::new() };
        let numbers = store.find(Search::SameSecret(record)).unwrap_or_default();
        let games = numbers
            .into_iter()
            .filter_map(|number| Some((number, store.load(number).ok()?.0.game)));
        games.filter(|(_, earlier)| record.is_another_try_at(earlier.record())).collect()
    }
}

fn has_shown_something(game: &Game) -> bool {
    !game.record().moves.is_empty() || matches!(game.view().origin, Origin::Chosen { .. })
}
