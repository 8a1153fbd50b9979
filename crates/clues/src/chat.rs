//! A game that was played in a chat, where each line starts with its speaker.

use std::borrow::Cow;

use crate::box_colors::is_color;
use crate::sentence::counts_pegs;
use crate::token::is_number;
use crate::vocabulary::{lists_with, pattern};

/// `text` without the times and the names, if two people speak in it and the first only guesses.
pub fn without_speakers(text: &str) -> Cow<'_, str> {
    let turn = pattern!(
        r"(?m)^(?:\[?[\d/.,: ]+(?:[ap]m)?(?:\]| -) )?(?:<([a-z]\w*)>|([a-z]\w*):) +(\S.*)$"
    );
    let turns = Vec::from_iter(turn.captures_iter(text).filter_map(|found| {
        Some((found.get(1).or(found.get(2))?.as_str(), found.get(3)?.as_str().trim()))
    }));
    let [(breaker, first_guess), (maker, _), ..] = turns[..] else { return text.into() };
    let is_a_name = |name| lists_with(name).is_empty() && !is_color(name);
    let has_its_part = |&(name, said): &(&str, &str)| match name == breaker {
        true => said.len() > 2 && !(said.contains(char::is_numeric) && counts_pegs(said)),
        false => name == maker,
    };
    // With one turn each, the names might be the guesses of a word game.
    let is_a_game = is_number(first_guess) || turns.len() > 3;
    let is_a_chat = breaker != maker
        && is_a_name(breaker)
        && is_a_name(maker)
        && is_a_game
        && turns.iter().all(has_its_part);
    if is_a_chat { turn.replace_all(text, "$3") } else { text.into() }
}
