//! A match for two. Names are users' text, so they only ever fill a gap.

use keypeg_game::history::Rivalry;
use keypeg_game::play::{Guesser, Outcome, Round, Seating, View};
use keypeg_rules::grammar::count;
use keypeg_rules::{Code, Feedback, Rules};

use super::key_pegs;
use crate::match_setup::{MatchKind, YOU_AND_KEYPEG};
use crate::text::Text;

pub const RULES: &str = "One makes a code, the other breaks it, and then you swap. The maker gets a point for each row, and one more if the code holds.";
pub(crate) const LINK_DOES_NOT_FIT: &str = "That link has this game played otherwise than it was here. To go on from the link, open it on another device or in a private window.";
pub(crate) const OWN_LINK: &str = "That is your own link. This is where the match stands.";
pub(crate) const OLD_LINK: &str =
    "You have opened that link before, or another for its turn. This is where the match stands.";

/// Its name, and what it means.
pub fn kind(kind: MatchKind) -> (&'static str, &'static str) {
    match kind {
        MatchKind::OneDevice => {
            ("At one device", "You pass it back and forth, and keypeg scores the rows.")
        }
        MatchKind::ByHand => (
            "One device, by hand",
            "The maker scores each row, as at the real board, and keypeg referees.",
        ),
        MatchKind::Link => ("By link", "You send each other links. You are player 1."),
        MatchKind::Gentle => ("keypeg, gentle", "It forgets older rows, as a beginner does."),
        MatchKind::Fair => ("keypeg, fair", "It plays a random code that fits every row."),
        MatchKind::Perfect => ("keypeg, perfect", "It plays the best guess known."),
    }
}

/// Whether the player with this index is spoken to as "you".
fn is_you(round: &Round, player: usize) -> bool {
    matches!(round.seating, Seating::Keypeg { .. }) && round.players[player] == YOU_AND_KEYPEG[0]
}

/// A player's name, in the middle of a sentence.
fn name(round: &Round, player: usize) -> &str {
    if is_you(round, player) { "you" } else { &round.players[player] }
}

fn whose(round: &Round, player: usize) -> String {
    if is_you(round, player) { "Your".to_owned() } else { format!("{}'s", round.players[player]) }
}

pub(crate) fn title(round: &Round, is_over: bool) -> String {
    format!("{} {}", whose(round, round.breaker()), if is_over { "game" } else { "turn" })
}

/// Such as `North 4, South 0`.
pub fn points(round: &Round) -> String {
    let Round { players: [one, other], points, .. } = round;
    format!("{one} {}, {other} {}", points[0], points[1])
}

pub fn place(round: &Round) -> String {
    format!("Game {} of {}", round.game, round.games)
}

/// Where the match stands, beside a game that is being played.
pub(crate) fn standing(view: &View) -> Option<Text> {
    let round = view.round_so_far()?;
    Some(text!("{}. {}.", place(&round), points(&round)))
}

pub fn winner(round: &Round) -> Option<usize> {
    let [one, other] = round.points;
    (one != other).then_some(usize::from(other > one))
}

/// The result of a match that is over.
pub fn result(round: &Round) -> String {
    match winner(round) {
        None => "A draw".to_owned(),
        Some(player) if is_you(round, player) => "You win".to_owned(),
        Some(player) => format!("{} wins", round.players[player]),
    }
}

/// How a game went, once it is over.
pub(crate) fn game(view: &View, round: &Round) -> Option<Text> {
    let (breaker, guesses) =
        (round.players[round.breaker()].as_str(), count(view.guesses(), "guess"));
    Some(match view.outcome? {
        Outcome::Won => text!(view.rules; "{} {broke} the {code} in {}.", breaker, guesses),
        Outcome::Lost => text!("{} ran out of rows.", breaker),
        Outcome::Aborted => text!("{} gave up.", breaker),
    })
}

/// The same, with what it is worth.
pub(crate) fn ending(view: &View, round: &Round) -> Option<Text> {
    let points = count(view.points_won(), "point");
    Some(text!("{} That is {} for {}.", game(view, round)?, points, name(round, round.maker())))
}

/// What the maker of `round` is asked to do.
pub fn make(round: &Round, rules: &Rules) -> Text {
    let (maker, breaker) = (name(round, round.maker()), name(round, round.breaker()));
    match (round.seating, round.guesser()) {
        (Seating::OneDevice { .. }, _) => {
            text!(rules; "{}, hide a {code} while {} looks away.", maker, breaker)
        }
        (_, Guesser::Here) => text!(rules; "Now keypeg hides a {code} for you."),
        _ => text!(rules; "Hide a {code} for {}.", breaker),
    }
}

/// The secret that `text` spells, or why it is none. The usual refusal would quote it.
pub fn read_secret(rules: &Rules, text: &str) -> Result<Code, String> {
    rules.parse_secret(text).map_err(|_| match rules.parse_code(text) {
        Ok(_) if rules.words().is_some() => {
            "That is not one of the words that can be the secret. Choose a more common one."
                .to_owned()
        }
        Ok(_) => "The secret of this game repeats no colour. Change one.".to_owned(),
        Err(_) => format!(
            "The secret needs {} of this board.",
            rules.terms().count(rules.pegs(), "{peg}")
        ),
    })
}

/// What is said before the breaker begins.
pub(crate) fn ready(round: &Round, rules: &Rules) -> Text {
    match round.seating {
        Seating::OneDevice { .. } => {
            text!(rules; "The {code} is hidden. Pass the device to {}.", name(round, round.breaker()))
        }
        _ => {
            let (maker, breaker) = (name(round, round.maker()), name(round, round.breaker()));
            text!(rules; "{} has hidden a {code} for {}.", maker, breaker)
        }
    }
}

pub fn score(round: &Round, rules: &Rules) -> Text {
    text!(rules; "{}, place the {key peg}s for this row.", name(round, round.maker()))
}

pub(crate) fn wrong_score(rules: &Rules, earned: Feedback) -> Text {
    text!("The referee counts {}. Place those.", key_pegs::spoken(rules, earned))
}

pub(crate) fn watch(rules: &Rules) -> Text {
    text!(rules; "keypeg is working on your {code}.")
}

/// What to do with the link that goes out after `round`.
pub(crate) fn send(round: &Round, is_last: bool) -> Text {
    match is_last {
        true => text!("Send {} the link, to show how it ended.", name(round, round.maker())),
        false => text!(
            "Send {} the link, and open the one that comes back.",
            name(round, round.breaker())
        ),
    }
}

/// Such as `You 2, keypeg (fair) 1, with 1 draw.`
pub fn rivalry(Rivalry { players: [one, other], strength, won, drawn }: &Rivalry) -> String {
    let strength = strength.map(|strength| format!(" ({})", strength.name())).unwrap_or_default();
    let draws = if *drawn > 0 {
        format!(", with {}", count(*drawn as usize, "draw"))
    } else {
        String::new()
    };
    format!("{one} {}, {other}{strength} {}{draws}.", won[0], won[1])
}
