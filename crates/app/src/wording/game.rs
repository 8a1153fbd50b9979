//! A game in progress, and its end.

use keypeg_clues::Without;
use keypeg_game::play::{Contradiction, Guesser, LessonStage, Mode, Move, Outcome, View};
use keypeg_game::reasoning::Claim;
use keypeg_rules::grammar::count;
use keypeg_rules::{Color, Rules, Terms};

use super::claims::statement;
use super::{daily, key_pegs, lesson, matches, phrases, rules, ways};
use crate::text::Text;

/// Where the player is, for the few sentences that depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Terminal,
    Page,
}

/// What kind of game this is, in a word or two.
pub fn title(view: &View) -> String {
    special_title(view).unwrap_or_else(|| rules::title(view.rules).to_owned())
}

/// The title of a game that is named for more than its rules.
pub(crate) fn special_title(view: &View) -> Option<String> {
    match view.mode {
        Mode::Usual { .. } | Mode::ForFriend => None,
        Mode::Amiga { .. } => Some("Amiga".to_owned()),
        Mode::Lesson => Some("Lesson".to_owned()),
        Mode::Daily(day) => {
            Some(format!("Daily {}, {}", rules::title(view.rules), daily::short_date(day.date)))
        }
        Mode::Puzzle { day: Some(day), .. } => {
            Some(format!("Daily puzzle, {}", daily::short_date(day.date)))
        }
        Mode::Puzzle { level: Some(level), .. } => Some(format!("Puzzle, level {level}")),
        Mode::Puzzle { .. } => Some("Puzzle".to_owned()),
        Mode::Match { .. } => Some(matches::title(view.origin.round()?, view.outcome.is_some())),
    }
}

/// The rules in words, with the tries in place of the rows where the kind of game sets those.
pub fn rules_in_play(view: &View) -> String {
    match view.mode.tries() {
        Some(tries) => format!("{}, {tries} tries", rules::without_rows(view.rules)),
        None if view.stated_rows() == view.rules.rows().stated() => view.rules.to_string(),
        None => format!("{}, {} rows", rules::without_rows(view.rules), view.row_limit()),
    }
}

/// What to do next.
pub(crate) fn prompt(view: &View, face: Face) -> Text {
    let to_scoreboard = "Done shows the scoreboard.";
    match (ending(view), view.origin.round(), view.mode.guesser()) {
        (Some(ending), None, _) => return text!("{} Choose New to play again.", ending),
        (Some(ending), ..) => return text!("{} {}", ending, to_scoreboard),
        (.., Guesser::Keypeg) => {
            return text!(
                "{}{}",
                matches::watch(view.rules),
                (face == Face::Terminal).then_some(" Enter skips to the end.")
            );
        }
        (_, Some(round), _) if view.unscored.is_some() => {
            return text!("{} Done leads there.", matches::score(round, view.rules));
        }
        _ if view.allows_play().is_err() => return to_scoreboard.into(),
        _ => {}
    }
    let (rules, row) = (view.rules, view.rows.len() + 1);
    let pegs = rules.terms().count(rules.pegs(), "{peg}");
    let next = match view.draft.empty_holes() {
        0 if face == Face::Page => "Choose Done to score this row.".into(),
        0 => "Press Enter or click Done to score this row.".into(),
        empty if empty < rules.pegs() => {
            text!("Place {}.", rules.terms().count(empty, "more {peg}"))
        }
        _ if !view.mode.is_guessing_game() && view.guesses() == 0 => {
            let rows = if row == 2 { "this row" } else { "these rows" };
            let idea =
                view.mode.level().filter(|_| rules.terms() == Terms::Pegs && !rules.is_variant());
            let advice = idea.map_or("Work it out, and place it.", |level| ways::level(level).1);
            text!(rules; "Exactly one {code} fits {}. {}", rows, advice)
        }
        _ if row == 1 && rules.words().is_some() => {
            text!("Guess the word of {} under the cover.", pegs)
        }
        _ if row == 1 => text!("Guess the {} under the cover.", pegs),
        _ => text!("Fill row {}.", row),
    };
    if row == view.row_limit() { text!("Last row! {}", next) } else { next }
}

/// The last row's key pegs in words.
pub fn last_feedback(view: &View) -> Option<Text> {
    let last = view.rows.last().filter(|_| view.guesses() > 0)?;
    let row = Text::row(view.rows.len() - 1).capitalised();
    Some(text!("{}: {}.", row, key_pegs::meaning(view.rules, last.feedback())))
}

/// The same, unless the lesson's instruction explains them.
pub(crate) fn unexplained_feedback(view: &View) -> Option<Text> {
    let stage = view.lesson_stage();
    let is_explained = matches!(stage, Some(LessonStage::SecondRow(_) | LessonStage::FittingRow));
    last_feedback(view).filter(|_| !is_explained)
}

/// What the move that `view` has just seen did, beyond its key pegs.
pub fn news(view: &View, step: Option<&Move>) -> Option<Text> {
    match step {
        Some(Move::Hint(_)) => Some("You asked for a hint.".into()),
        _ => help_given(view, step).or_else(|| ending(view).map(Text::from)),
    }
}

/// What that move did, if it was Cheat or the taking back of a row.
pub fn help_given(view: &View, step: Option<&Move>) -> Option<Text> {
    match step? {
        Move::Cheat(color) => Some(cheat(view.rules, *color)),
        Move::TakeBack => Some(text!("Row {} was taken back.", view.rows.len() + 1)),
        Move::Guess(_) | Move::Hint(_) | Move::Abort => None,
    }
}

pub(crate) const ONLY_A_ROW_TO_UNDO: &str =
    "Only a scored row is left to undo. Taking it back makes the game assisted.";

pub(crate) fn take_back_question(view: &View) -> Text {
    let streak = view.streak_day().map(|_| ", and not for your streak");
    let cost = (!view.is_assisted()).then(|| text!(" The game then counts as assisted{}.", streak));
    let has_begun_another = view.draft.empty_holes() < view.rules.pegs();
    let loss = has_begun_another.then_some(" The row that you have begun goes too.");
    text!("Take back {}?{}{}", Text::row(view.rows.len() - 1), loss, cost)
}

/// What Cheat showed.
pub fn cheat(rules: &Rules, color: Color) -> Text {
    text!("The secret holds {} somewhere.", Text::peg(rules, color))
}

/// What the player should keep in mind: the colours that Cheat has shown, and the pencil marks.
pub fn notes(view: &View) -> Vec<Text> {
    shown_by_cheat(view).into_iter().chain(marks(view)).collect()
}

pub(crate) fn shown_by_cheat(view: &View) -> Option<Text> {
    let shown = Text::listed(view.shown.iter().map(|&color| Text::peg(view.rules, color)));
    (!shown.is_empty()).then(|| text!("Assisted. In the secret: {}.", shown))
}

/// The pencil marks in a line, if there are any.
pub fn marks(view: &View) -> Option<Text> {
    let mut ticks = view.marks.claims(view.rules);
    ticks.retain(|claim| matches!(claim, Claim::At(..) | Claim::AtLeast(..)));
    let ticked = (!ticks.is_empty()).then(|| text!("Ticked: {}.", statement(view.rules, &ticks)));
    let crossed = colors_by_hole(view.rules, &view.marks.crossed(view.rules))
        .map(|colors| text!("Crossed out: {}.", colors));
    Some(Text::joined(crossed.into_iter().chain(ticked), " ")).filter(|marks| !marks.is_empty())
}

/// Such as `1 4 everywhere; 2 in hole 3`, unless nothing is marked.
pub(crate) fn colors_by_hole(rules: &Rules, without: &Without) -> Option<Text> {
    let list = |place: String, keep: &dyn Fn(Color) -> bool| {
        let crossed = rules.palette().filter(|&color| keep(color));
        let symbols = Text::joined(crossed.map(|color| Text::symbol(rules, color)), " ");
        (!symbols.is_empty()).then(|| text!("{} {}", symbols, place))
    };
    let everywhere = |color| without.has_everywhere(rules, color);
    let holes = (0..rules.pegs()).filter_map(|hole| {
        list(format!("in hole {}", hole + 1), &|color| {
            without.has(hole, color) && !everywhere(color)
        })
    });
    let lists =
        Text::joined(list("everywhere".to_owned(), &everywhere).into_iter().chain(holes), "; ");
    (!lists.is_empty()).then_some(lists)
}

pub(crate) fn hard_mode_refusal(
    rules: &Rules,
    Contradiction { row, would, did }: Contradiction,
) -> Text {
    text!(
        "Hard mode: this guess contradicts {}. If it were the secret, that row would have scored \
         {}, not {}.",
        Text::row(row),
        Text::key_pegs(rules, would),
        Text::key_pegs(rules, did),
    )
}

pub(crate) fn guard_warning(
    rules: &Rules,
    Contradiction { row, would, did }: Contradiction,
    face: Face,
) -> Text {
    text!(
        "This guess contradicts {}: if it were the secret, that row would be {}, not {}. {} again \
         to play it anyway.",
        Text::row(row),
        Text::key_pegs(rules, would),
        Text::key_pegs(rules, did),
        if face == Face::Page { "Choose Done" } else { "Enter it" },
    )
}

/// `unfinished` is the number of the first try, if it can be resumed.
pub(crate) fn second_try(rules: &Rules, unfinished: Option<i64>) -> Text {
    let way_back = unfinished
        .map(|number| format!(" For your first try, resume game {number} from the history."));
    text!(rules; "You have tried this {code} before, so this game is counted apart.{}", way_back)
}

pub fn abort_question(view: &View) -> String {
    match view.origin.round() {
        Some(_) => format!("Give up this game? That gives away {} points.", view.row_limit() + 1),
        None => "Give up this game and see the secret?".to_owned(),
    }
}

/// Why the game has no id to show.
pub fn no_id(view: &View) -> &'static str {
    match view.origin.round().filter(|_| view.outcome.is_none()) {
        Some(_) => "A game of a match has an id once it is over.",
        None => phrases::NO_ID,
    }
}

/// A heading for the end of a game.
pub fn headline(view: &View) -> Option<&'static str> {
    Some(match view.outcome? {
        Outcome::Won if view.origin.round().is_some() => "Solved",
        Outcome::Won => "You win!",
        Outcome::Lost => "Out of rows",
        Outcome::Aborted => "Game aborted",
    })
}

/// How the game ended, once it has.
pub fn ending(view: &View) -> Option<String> {
    let guesses = count(view.guesses(), "guess");
    let help = if view.is_assisted() { ", with help" } else { "" };
    let ending = match (view.mode, view.outcome?) {
        (Mode::Match { .. }, _) => matches::ending(view, view.origin.round()?)?,
        (Mode::Puzzle { .. }, Outcome::Won) => {
            text!("You solved the puzzle on try {}{}.", view.guesses(), help)
        }
        (Mode::Puzzle { .. }, Outcome::Aborted) => "You gave up on the puzzle.".into(),
        (_, Outcome::Aborted) => text!("You gave up after {}.", guesses),
        (Mode::Lesson, _) => lesson::ENDING.into(),
        (_, Outcome::Won) => text!(view.rules; "You {broke} the {code} in {}{}.", guesses, help),
        (_, Outcome::Lost) => text!(view.rules; "The {code} held out for {}.", guesses),
    };
    Some(ending.to_string())
}

/// How far the game has come, in a few words.
pub fn progress(view: &View) -> String {
    let row = view.rows.len() + 1;
    match (headline(view), view.mode.tries(), view.stated_rows()) {
        (Some(headline), ..) => headline.to_owned(),
        (_, Some(tries), _) => format!("try {} of {tries}", view.guesses() + 1),
        (.., Some(rows)) => format!("row {row} of {rows}"),
        (.., None) => format!("row {row}"),
    }
}
