//! A review in words, which are kind as well as true.

use std::collections::BTreeSet;

use keypeg_game::coach::{Grade, Review, ReviewInput, RowReview, Slip, Split};
use keypeg_rules::grammar::{count, grouped};
use keypeg_rules::{Clue, Code, Rules};
use keypeg_solver::Count;

use super::claims::statement;
use super::clues::{Explanation, codes, peg_by_peg};
use super::purpose;
use crate::text::Text;

/// Luck of less than this, in guesses, is not worth a remark.
const LUCK_OF_NOTE: f64 = 0.25;

/// A choice that cost less than this, in guesses, needs no advice.
pub(crate) const NEARLY_BEST: f64 = 0.1;
const MAX_ROWS_NAMED: usize = 12;

/// "you", or the name of whoever else played, in the middle of a sentence.
fn player(game: &ReviewInput) -> &str {
    game.player.as_deref().unwrap_or("you")
}

/// The same at the start of one. A name keeps its spelling.
pub(super) fn player_first(game: &ReviewInput) -> &str {
    game.player.as_deref().unwrap_or("You")
}

/// The player's name as an owner, or else `your`.
pub(super) fn whose(game: &ReviewInput, your: &str) -> String {
    game.player.as_ref().map_or(your.to_owned(), |name| format!("{name}'s"))
}

fn hundredths(guesses: f64) -> i64 {
    (guesses * 100.0).round() as i64
}

fn figure(hundredths: i64) -> String {
    format!("{:.2}", hundredths.abs() as f64 / 100.0)
}

/// What the choice cost, for a column.
pub(crate) fn choice_figure(row: &RowReview) -> String {
    let mark = if row.is_exact { "" } else { "~" };
    match hundredths(row.choice()) {
        _ if row.is_best() => format!("{}best", mark),
        0 if row.choice() > 0.0 => format!("{}<0.01", mark),
        cost => format!("{}{}{}", mark, if cost < 0 { "-" } else { "" }, figure(cost)),
    }
}

/// The luck, for a column.
pub(crate) fn luck_figure(row: &RowReview) -> String {
    let luck = hundredths(row.luck);
    format!("{}{}", ["-", "", "+"][(luck.signum() + 1) as usize], figure(luck))
}

/// The choice in a word.
pub fn grade(row: &RowReview) -> &'static str {
    match row.grade() {
        _ if !row.is_legal => "Not allowed",
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Fair => "Fair",
        Grade::Weak => "Weak",
        Grade::Wasted => "Wasted",
    }
}

/// How good the choice was and what to do differently, without giving a better one away.
pub fn verdict(row: &RowReview, game: &ReviewInput) -> Text {
    let rules = &game.rules;
    let praise = if row.is_exact { "Best move" } else { "As good as any guess the coach found" };
    match (row.before, row.could_win) {
        (Count::Exact(1), true) => {
            text!(rules; "{} worked it out: only this {code} was left.", player_first(game))
        }
        _ if !row.is_legal => text!("These rules do not allow this guess.{}", misfit(row)),
        (_, true) if row.is_last_chance => {
            text!(rules; "Best move: on the last row, any {code} that fits is as good as another.")
        }
        (_, true) if row.is_best() => text!("{}.", praise),
        _ if row.is_best() => text!("{}, even though it could not win.", praise),
        _ if row.choice() < NEARLY_BEST => "Good: very nearly the best.".into(),
        _ => text!("{}. {}", grade(row), advice(row, game)),
    }
}

/// The earlier rows that the guess does not fit, in a sentence that follows another.
fn misfit(row: &RowReview) -> Option<Text> {
    match &row.contradicts[..] {
        [] => None,
        rows if rows.len() <= MAX_ROWS_NAMED => {
            Some(text!(" It does not fit {}.", Text::rows(rows)))
        }
        rows => Some(text!(" It does not fit {} earlier rows.", rows.len())),
    }
}

fn largest_part(split: &Split) -> usize {
    split.iter().map(|&(_, codes)| codes).max().unwrap_or(0)
}

fn colors(code: &Code) -> usize {
    BTreeSet::from_iter(code.colors()).len()
}

fn tests_one_color(row: &RowReview) -> bool {
    colors(&row.guess) == 1 && colors(&row.best) > 1
}

fn repeated_row(row: &RowReview, game: &ReviewInput) -> Option<usize> {
    row.contradicts.iter().copied().find(|&earlier| *game.clues[earlier].guess() == row.guess)
}

/// Whether the guess has a plainer fault than any fact that it went against.
pub(super) fn has_plain_fault(row: &RowReview, game: &ReviewInput) -> bool {
    repeated_row(row, game).is_some() || tests_one_color(row)
}

/// What to do differently.
pub(super) fn advice(row: &RowReview, game: &ReviewInput) -> Text {
    let (rules, player) = (&game.rules, player(game));
    let overlooked = row.slip.as_ref().map(|Slip { claim, rows }| {
        text!(" {} had shown that {}.", Text::rows(rows).capitalised(), statement(rules, &[*claim]))
    });
    let why_not = overlooked.clone().or_else(|| misfit(row));
    let repeated = repeated_row(row, game);
    let (worst, best_worst) = (largest_part(&row.split), largest_part(&row.best_split));
    match row.before {
        _ if row.is_last_chance => {
            text!(rules; "On the last row, play a {code} that fits: this one could not win.{}", why_not)
        }
        Count::Exact(1) => {
            text!(rules; "Only one {code} was left, so {} could have won here.{}", player, why_not)
        }
        _ if repeated.is_some() => {
            text!("It repeats {}, so it could tell {} nothing.", repeated.map(Text::row), player)
        }
        _ if row.split.len() == 1 => {
            text!(rules; "Its {key peg}s were certain beforehand, so it could tell {} nothing.{}", player, why_not)
        }
        _ if tests_one_color(row) => {
            text!(rules; "Test several {colour}s at once: a row of one {colour} tells you how often that comes, and no more.")
        }
        _ if overlooked.is_some()
            && row.slip.as_ref().is_some_and(|slip| slip.claim.holds_for(&row.best)) =>
        {
            text!("Keep to what is proven.{}", overlooked)
        }
        _ if !row.purpose.questions.is_empty() => {
            let [surely, likely] = ["would have", "would most likely have"]
                .map(|verb| format!("{verb} told {player}"));
            text!("A better guess {}.", purpose::clause(rules, &row.purpose, [&surely, &likely]))
        }
        _ if !row.could_win && row.best_could_win => {
            text!(rules; "A {code} that could win would have done better.{}", why_not)
        }
        _ if colors(&row.guess) + 2 <= colors(&row.best) => {
            text!(rules; "Test more {colour}s at once.")
        }
        _ if row.codes.len() > 1 && worst > best_worst => text!(
            rules; "It could leave {} of the {} {code}s, where another guess leaves {} at most. Look for one on which they differ more.",
            grouped(worst as u128),
            grouped(row.codes.len() as u128),
            grouped(best_worst as u128)
        ),
        _ => text!(rules; "Another guess would have told the {code}s apart a little better."),
    }
}

/// How keypeg plays against the same secret.
pub fn own_game(rules: &Rules, clues: &[Clue]) -> Option<Text> {
    let guesses = Text::joined(clues.iter().map(|clue| Text::code(rules, clue.guess())), ", ");
    (!clues.is_empty()).then(|| {
        text!(rules; "keypeg {breaks} this {code} in {}: {}.", count(clues.len(), "guess"), guesses)
    })
}

/// The codes that were left before a row.
pub fn codes_left(row: &RowReview, rules: &Rules) -> Vec<Text> {
    match &row.codes[..] {
        [] => vec![text!("There were {}, too many to list.", codes(rules, row.before))],
        left => vec![
            text!("{} could be the secret:", codes(rules, row.before)),
            Text::joined(left.iter().map(|code| Text::code(rules, code)), ", "),
        ],
    }
}

/// The better guess, if there was one.
pub fn better(row: &RowReview, rules: &Rules) -> Option<Text> {
    let (best, about) = (Text::code(rules, &row.best), (!row.is_exact).then_some("about "));
    match row.before {
        _ if row.is_best() => None,
        _ if row.choice() <= 0.0 => Some(text!("The best guess within the rules was {}.", best)),
        Count::Exact(1) => Some(text!(rules; "That {code} was {}.", best)),
        _ if row.is_last_chance => Some(text!(rules; "One {code} that fits is {}.", best)),
        _ => {
            // Close figures need more places to differ.
            let places = if row.choice() < 0.01 { 3 } else { 2 };
            let [best_cost, cost] =
                [row.best_cost, row.cost].map(|cost| format!("{cost:.places$}"));
            Some(text!(
                "Better was {}: {}{} guesses from here on average, against {}.",
                best,
                about,
                best_cost,
                cost
            ))
        }
    }
}

/// How the game adds up, in a sentence.
pub fn summary(review: &Review) -> String {
    let (par, choices) = (hundredths(review.par()), hundredths(review.choices()));
    let adds_up = review.is_won() && review.game.shown.is_empty();
    // Taken as the remainder, so that the rounded figures add up too.
    let luck = if adds_up {
        par + choices - 100 * review.rows.len() as i64
    } else {
        hundredths(review.luck())
    };
    let (player, whose) = (player_first(&review.game), whose(&review.game, "your"));
    let choices = match choices {
        0 => format!("{whose} choices cost nothing"),
        ..0 => format!("guesses outside the rules saved {}", figure(choices)),
        _ => format!("{whose} choices cost {}", figure(choices)),
    };
    let luck = match luck {
        0 => "chance came out even".to_owned(),
        ..0 => format!("chance cost {}", figure(luck)),
        _ => format!("chance saved {}", figure(luck)),
    };
    let (guesses, par) = (count(review.rows.len(), "guess"), figure(par));
    let about = if review.rows[0].is_best_cost_exact { "" } else { "about " };
    match (review.is_won(), adds_up) {
        (_, true) => {
            format!("{player} took {guesses}: par is {about}{par}, {choices}, and {luck}.")
        }
        (true, _) => format!(
            "You took {guesses} with Cheat's help. Par is {about}{par}, {choices}, and {luck}."
        ),
        _ => format!("Par is {about}{par}. In {guesses} {choices}, and {luck}."),
    }
}

/// The verdict on `row`, and on its key pegs if they were remarkable.
pub fn comment(review: &Review, row: usize) -> Text {
    let (figures, terms) = (&review.rows[row], review.game.rules.terms());
    let luck = match (review.game.wins(row), figures.before) {
        (true, Count::Exact(1)) => String::new(),
        (true, Count::Exact(codes)) => format!(" It won, at 1 chance in {}.", grouped(codes)),
        (true, _) => " It won.".to_owned(),
        _ if figures.after == Count::Exact(1) && figures.luck < 0.0 => String::new(),
        _ if figures.luck >= LUCK_OF_NOTE => terms.fill(" Its {key peg}s told more than usual."),
        _ if figures.luck <= -LUCK_OF_NOTE => terms.fill(" Its {key peg}s told less than usual."),
        _ => String::new(),
    };
    let advice_for = |row: &RowReview| {
        (row.is_legal && row.choice() >= NEARLY_BEST).then(|| advice(row, &review.game))
    };
    let own = advice_for(figures);
    let run = review.rows[..row]
        .iter()
        .rev()
        .take_while(|earlier| own.is_some() && advice_for(earlier) == own)
        .count();
    match run {
        0 => text!("{}{}", verdict(figures, &review.game), luck),
        _ => text!("{}, for the same reason as {}.{}", grade(figures), Text::row(row - run), luck),
    }
}

/// What the chart of a row's parts shows.
pub fn split_legend(rules: &Rules) -> Text {
    text!(rules; "Each bar is the {code}s that those {key peg}s would leave. Many short bars beat a few long ones.")
}

/// What the figures mean.
pub fn legend(review: &Review) -> String {
    let estimates = if review.is_exact() { "" } else { " Rows with ~ are estimates." };
    format!("Par is perfect play's average. Choice and luck are in guesses.{estimates}")
}

/// Why `row` got its key pegs, if the game showed the secret or a row found it.
pub fn why(game: &ReviewInput, row: usize) -> Option<Explanation> {
    let (rules, guess, secret) = (&game.rules, game.clues[row].guess(), game.known_secret()?);
    let (played, hidden) = (Text::code(rules, guess), Text::code(rules, &secret));
    Some(Explanation {
        heading: text!(
            "Against the secret {}, {} earns {}:",
            hidden,
            played,
            Text::key_pegs(rules, rules.score(&secret, guess))
        ),
        details: peg_by_peg(rules, &secret, guess),
    })
}
