//! Opening a friend's link to a match.

use keypeg_game::matches::Link;
use keypeg_game::play::{Game, Guesser, Record};

use super::state::Session;
use crate::report::scoreboard::MatchGame;
use crate::text::{Refused, Tone};
use crate::wording::matches::{LINK_DOES_NOT_FIT, OLD_LINK, OWN_LINK};

impl Session {
    /// Takes in what is new in `link`. One that has nothing new only leads to the match.
    pub fn open_link(&mut self, mut link: Link) -> Result<(), Refused> {
        let Some(round) = link.first().and_then(|first| first.origin.round()).cloned() else {
            return Ok(());
        };
        let latest =
            self.games_of_match(&round).pop().filter(|latest| !is_overtaken(latest, &link));
        let known = latest.as_ref().and_then(|latest| Some((latest, latest.round()?)));
        let own_seating = known.map(|(_, own)| own.seating).filter(|&own| own != round.seating);
        // The player's own link has news if they made it on another device.
        own_seating.into_iter().for_each(|seating| link.seat(seating));
        match (known, link.played) {
            (Some((latest, own)), Some(played))
                if own.game == round.game && latest.game.view().outcome.is_none() =>
            {
                self.take_rows(latest, played)?;
            }
            (Some((latest, own)), _)
                if own.game >= round.game && !lacks_next(latest, &link.next) =>
            {
                return self
                    .return_to(latest, if own_seating.is_some() { OWN_LINK } else { OLD_LINK });
            }
            (Some((_, own)), _) if own.game >= round.game => {}
            (_, played) => played.map_or(Ok(()), |played| self.start(played))?,
        }
        self.notice = None;
        link.next.map_or(Ok(()), |next| self.start(next))
    }

    fn return_to(&mut self, latest: &MatchGame, why: &str) -> Result<(), Refused> {
        latest.number.map_or(Ok(()), |number| self.reopen(number))?;
        self.tell(Tone::News, why);
        Ok(())
    }

    /// Finishes a game as it was `played` elsewhere.
    fn take_rows(&mut self, waiting: &MatchGame, played: Record) -> Result<(), Refused> {
        let known = waiting.game.record();
        let is_the_same = (&known.rules, known.secret, &known.origin)
            == (&played.rules, played.secret, &played.origin);
        if !is_the_same || !played.moves.starts_with(&known.moves) {
            return Err(Refused::because(LINK_DOES_NOT_FIT));
        }
        waiting.number.map_or(Ok(()), |number| self.reopen(number))?;
        self.open.saved.game = Game::new(played)?;
        self.save()
    }
}

/// Whether keypeg was stopped after it had stored a link's rows, and before its code.
fn lacks_next(latest: &MatchGame, next: &Option<Record>) -> bool {
    let next = next.as_ref().and_then(|next| next.origin.round());
    next.is_some() && latest.game.view().next_round().as_ref() == next
}

/// Whether all that is known here is a first game with no move, which `link` has answered. Its maker
/// must have looked at their own link on this device.
fn is_overtaken(latest: &MatchGame, link: &Link) -> bool {
    let is_first =
        latest.round().is_some_and(|own| own.game == 1 && own.guesser() == Guesser::Here);
    is_first && latest.game.record().moves.is_empty() && link.played.is_some()
}
