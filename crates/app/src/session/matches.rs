//! Playing a match. All that there is to keep of one is in its games.

use keypeg_game::matches::Opponent;
use keypeg_game::play::{Record, Round};
use keypeg_rules::{Code, Rules};

use super::state::Session;
use super::task::SessionTask;
use crate::match_setup::MatchSetup;
use crate::report::scoreboard::{MatchGame, MatchStep, Scoreboard};
use crate::store::{Preference, Search};
use crate::text::Refused;

impl Session {
    /// What was chosen for the last match.
    pub fn match_setup(&self) -> MatchSetup {
        self.preference(Preference::Match).unwrap_or_default()
    }

    /// What would play this game's match again.
    pub fn rematch(&self) -> Option<MatchSetup> {
        Some(MatchSetup::rematch(self.view().origin.round()?, self.match_setup()))
    }

    /// Remembers `setup`, and gives the round that begins once its code is made.
    pub fn plan_match(&mut self, setup: &MatchSetup, rules: &Rules) -> Result<Round, Refused> {
        let round = setup.first_round(rules, &mut self.entropy()).map_err(Refused::because)?;
        self.set_preference(Preference::Match, setup);
        Ok(round)
    }

    pub fn match_step(&self) -> Option<MatchStep> {
        MatchStep::of(self.game(), self.turn.has_taken_seat)
    }

    pub fn scoreboard(&self) -> Option<Scoreboard> {
        self.view().origin.round()?;
        Scoreboard::new(&self.earlier_in_match, &self.as_match_game(), self.turn.has_taken_seat)
    }

    /// That of the match of a stored game, if it has one.
    pub fn stored_scoreboard(&self, number: i64) -> Option<Scoreboard> {
        let games = self.games_of_match(self.stored_game(number).ok()?.view().origin.round()?);
        let (latest, earlier) = games.split_last()?;
        Scoreboard::new(earlier, latest, false)
    }

    /// Notes that the breaker has the device.
    pub fn take_seat(&mut self) {
        (self.turn.has_taken_seat, self.notice) = (true, None);
    }

    /// The secret, while its maker has a row to score.
    pub fn peek(&self) -> Option<Code> {
        self.view().unscored.map(|_| self.game().record().secret)
    }

    /// The task that finds keypeg's next guess, while it is its turn.
    pub fn ask_opponent(&self) -> Option<SessionTask> {
        Some(SessionTask::Guess {
            opponent: Opponent::of(&self.view())?,
            asked_at: self.move_stamp(),
        })
    }

    /// The match's next game, with this secret or else keypeg's.
    pub(super) fn next_in_match(&self, secret: Option<Code>) -> Result<Record, Refused> {
        let (view, step) = (self.view(), self.match_step());
        let round = view
            .next_round()
            .filter(|_| matches!(step, Some(MatchStep::Make | MatchStep::KeypegMakes)));
        let round = round.ok_or(Refused::because("No match is waiting for a code."))?;
        let secret = Opponent::secret(&round, view.rules).or(secret);
        let secret = secret.ok_or(Refused::because("Make a code first."))?;
        Ok(Record::of_match(round, view.rules.clone(), secret))
    }

    fn as_match_game(&self) -> MatchGame {
        MatchGame { number: self.open.slot.map(|slot| slot.number), game: self.game().clone() }
    }

    /// The games of the match of `round` that are known here, in order, each as far as it has been played.
    pub(super) fn games_of_match(&self, round: &Round) -> Vec<MatchGame> {
        let numbers =
            self.store.get().and_then(|store| store.find(Search::Match(round))).unwrap_or_default();
        let stored =
            |number| Some(MatchGame { number: Some(number), game: self.stored_game(number).ok()? });
        let mut games = Vec::from_iter(numbers.into_iter().filter_map(stored));
        // The store may be failing, or absent.
        games.extend(self.earlier_in_match.iter().cloned().chain([self.as_match_game()]));
        games.retain(|game| game.round().is_some_and(|own| own.key == round.key));
        let place = |game: &MatchGame| game.round().map(|round| round.game);
        games.sort_by_key(|game| (place(game), game.game.view().outcome.is_none()));
        games.dedup_by_key(|game| place(game));
        games
    }
}
