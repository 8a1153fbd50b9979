//! Where a match stands, and what comes next in it.

use keypeg_game::matches::{Link, Opponent};
use keypeg_game::play::{Game, Guesser, Round, Seating};
use keypeg_rules::Rules;
use serde::Serialize;

use crate::text::Text;
use crate::wording::matches;

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MatchStep {
    /// The next game's code, from a player who is here.
    Make,
    /// A word from the player, before keypeg hides the next game's code.
    KeypegMakes,
    /// The breaker, to take the device.
    Ready,
    Break,
    /// The key pegs, from the maker.
    Score,
    /// keypeg's next guess.
    Watch,
    /// A friend's link.
    Wait,
    Over,
}

/// A game of a match, with its number if it is stored.
#[derive(Clone)]
pub struct MatchGame {
    pub number: Option<i64>,
    pub game: Game,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scoreboard {
    pub step: MatchStep,
    /// The game that is on or comes next, or else the result.
    pub heading: String,
    pub instruction: Option<Text>,
    pub players: [String; 2],
    pub points: [usize; 2],
    /// Once the match is over, unless it is a draw.
    pub winner: Option<usize>,
    /// Those that are over and known here, oldest first.
    pub games: Vec<ScoredGame>,
    pub is_by_link: bool,
    /// The id to send to the friend now.
    pub link: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredGame {
    /// Its place in the match, from 1.
    pub place: usize,
    /// Its number in the history.
    pub number: Option<i64>,
    pub text: Text,
    pub maker: usize,
    pub points: usize,
    pub can_review: bool,
    #[serde(skip)]
    pub game: Game,
}

impl MatchGame {
    pub(crate) fn round(&self) -> Option<&Round> {
        self.game.record().origin.round()
    }
}

impl MatchStep {
    /// `has_taken_seat` says whether the breaker has said that they are ready.
    pub(crate) fn of(game: &Game, has_taken_seat: bool) -> Option<Self> {
        let view = game.view();
        let is_begun = !view.rows.is_empty()
            || view.draft.empty_holes() < view.rules.pegs()
            || !view.marks.is_empty();
        Some(match (view.origin.round()?.guesser(), view.next_round()) {
            (_, Some(next)) if Opponent::secret(&next, view.rules).is_some() => Self::KeypegMakes,
            (_, Some(next)) if next.guesser() != Guesser::Here || !is_by_link(&next) => Self::Make,
            // The friend's code came with this game's rows, and is missing only from a damaged store.
            (_, Some(_)) => Self::Wait,
            _ if view.outcome.is_some() => Self::Over,
            (Guesser::Keypeg, _) => Self::Watch,
            (Guesser::Away, _) => Self::Wait,
            _ if view.unscored.is_some() => Self::Score,
            _ if has_taken_seat || is_begun => Self::Break,
            _ => Self::Ready,
        })
    }
}

fn is_by_link(round: &Round) -> bool {
    matches!(round.seating, Seating::Link { .. })
}

impl Scoreboard {
    /// That of the match whose `latest` game comes after these `earlier` ones, if it is a match's.
    pub(crate) fn new(
        earlier: &[MatchGame],
        latest: &MatchGame,
        has_taken_seat: bool,
    ) -> Option<Self> {
        let (view, step) = (latest.game.view(), MatchStep::of(&latest.game, has_taken_seat)?);
        let round = view.next_round().or(view.round_so_far())?;
        let link = outgoing_link(earlier.last(), &latest.game, &round, step);
        let is_over = step == MatchStep::Over;
        Some(Self {
            step,
            heading: if is_over { matches::result(&round) } else { matches::place(&round) },
            instruction: instruction(step, &round, view.rules, link.is_some()),
            winner: matches::winner(&round).filter(|_| is_over),
            games: earlier.iter().chain([latest]).filter_map(scored).collect(),
            is_by_link: is_by_link(&round),
            link,
            players: round.players,
            points: round.points,
        })
    }
}

fn scored(MatchGame { number, game }: &MatchGame) -> Option<ScoredGame> {
    let view = game.view();
    let round = view.origin.round()?;
    Some(ScoredGame {
        place: round.game,
        number: *number,
        text: matches::game(&view, round)?,
        maker: round.maker(),
        points: view.points_won(),
        can_review: view.allows_review().is_ok(),
        game: game.clone(),
    })
}

fn outgoing_link(
    before: Option<&MatchGame>,
    latest: &Game,
    round: &Round,
    step: MatchStep,
) -> Option<String> {
    let own = Some(latest.record().clone());
    let link = match (step, round.guesser()) {
        (MatchStep::Wait, Guesser::Away) if round.game == 1 => Link { played: None, next: own },
        (MatchStep::Wait, Guesser::Away) => {
            let played = before.filter(|before| {
                before.round().is_some_and(|before| before.game + 1 == round.game)
            })?;
            Link { played: Some(played.game.record().clone()), next: own }
        }
        (MatchStep::Over, Guesser::Here) if is_by_link(round) => Link { played: own, next: None },
        _ => return None,
    };
    link.id()
}

fn instruction(step: MatchStep, round: &Round, rules: &Rules, has_link: bool) -> Option<Text> {
    match step {
        MatchStep::Make | MatchStep::KeypegMakes => Some(matches::make(round, rules)),
        MatchStep::Ready => Some(matches::ready(round, rules)),
        MatchStep::Score => Some(matches::score(round, rules)),
        MatchStep::Watch => Some(matches::watch(rules)),
        MatchStep::Wait | MatchStep::Over if has_link => {
            Some(matches::send(round, step == MatchStep::Over))
        }
        MatchStep::Wait => Some("Open the last link that you were sent.".into()),
        MatchStep::Break | MatchStep::Over => None,
    }
}
