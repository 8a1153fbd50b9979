//! Opening a friend's link to a match.

use keypeg_game::matches::Link;
use keypeg_game::play::{Game, Record};

use super::state::Session;
use crate::report::scoreboard::MatchGame;
use crate::text::{Refused, Tone};
use crate::wording::matches::{NOT_THE_CODE_THAT_WAS_SET, OLD_LINK, OWN_LINK};

impl Session {
    /// Takes in what is new in `link`. One's own link and an old one only lead to the match.
    pub fn open_link(&mut self, link: Link) -> Result<(), Refused> {
        let Some(round) = link.first().and_then(|first| first.origin.round()).cloned() else {
            return Ok(());
        };
        let latest = self.games_of_match(&round).pop();
        let known = latest.as_ref().and_then(|latest| Some((latest, latest.round()?)));
        match (known, link.played) {
            (Some((latest, own)), _) if own.seating != round.seating => {
                return self.return_to(latest, OWN_LINK);
            }
            (Some((latest, own)), Some(played))
                if own.game == round.game && latest.game.view().outcome.is_none() =>
            {
                self.take_rows(latest, played)?;
            }
            (Some((latest, own)), _)
                if own.game >= round.game && !lacks_next(latest, &link.next) =>
            {
                return self.return_to(latest, OLD_LINK);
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

    /// Finishes the game whose code was made here, as the friend has `played` it.
    fn take_rows(&mut self, waiting: &MatchGame, played: Record) -> Result<(), Refused> {
        if *waiting.game.record() != (Record { moves: Vec::new(), ..played.clone() }) {
            return Err(Refused::because(NOT_THE_CODE_THAT_WAS_SET));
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
