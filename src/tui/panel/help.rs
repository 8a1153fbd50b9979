//! Help to read: the rules with all the controls, the hints so far, and a solution.

use keypeg_app::command::Command;
use keypeg_app::session::Messages;
use keypeg_app::text;
use keypeg_app::text::{Refused, Text};
use keypeg_app::{report, wording};
use keypeg_game::engine::Engine;
use keypeg_game::play::View;
use keypeg_game::puzzle::Puzzle;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reader::Reader;
use crate::tui::canvas::wrap;
use crate::tui::scene::Scene;
use crate::tui::theme::Depth;

const KEY_COLUMN: u16 = 12;

pub fn help() -> Reader {
    Reader::new("How to play", lines)
}

/// Each line of the hints for this board.
pub fn hints() -> Reader {
    Reader::new("Hints so far", |scene, width| {
        let Messages { wrong_marks, hints, .. } = scene.session.messages();
        let none = hints.is_empty().then(|| "You have asked for none on this row.".into());
        let lines = wrong_marks.into_iter().chain(wording::coach::indented(&hints)).chain(none);
        crate::system::wrapped(&Vec::from_iter(lines), width.into())
            .into_iter()
            .map(Line::from)
            .collect()
    })
}

fn lines(scene: &Scene, width: u16) -> Vec<Line<'static>> {
    let (rules, theme) = (scene.view.rules, scene.theme);
    let paragraph = |text: &str| [wrap(text, width, Style::new()), vec![Line::default()]].concat();
    let mut paragraphs = wording::rules::how_to_play(&scene.view);
    let legend = match theme.depth {
        Depth::None if rules.scoring().has_whites() => {
            rules.terms().fill("B is {black} and W is {white}")
        }
        _ => wording::key_pegs::glyph_legend(rules),
    };
    paragraphs[1] += &format!(" On the board, {legend}.");
    let mut lines: Vec<Line> = paragraphs.iter().flat_map(|text| paragraph(text)).collect();

    for (key, meaning) in keys(scene) {
        let words = wrap(&meaning, width.saturating_sub(KEY_COLUMN), Style::new());
        let keys = std::iter::once(key).chain(std::iter::repeat(String::new()));
        lines.extend(keys.zip(words).map(|(key, words)| {
            let key = Span::styled(format!("{key:<0$}", usize::from(KEY_COLUMN)), theme.accent);
            Line::from([vec![key], words.spans].concat())
        }));
    }
    lines.push(Line::default());
    lines.extend(paragraph(&rules.terms().fill(
        "With the mouse, click a {colour} and then a hole, or drag a {peg} from the palette or an \
         earlier row. Drag a {peg} off the row to remove it. A right click floats the palette at \
         the pointer, where its frame can be dragged; another docks it.",
    )));
    lines.extend(wrap(
        scene.view.id_to_share().map_or(wording::game::no_id(&scene.view).to_owned(), |id| {
            format!("To play this game again: keypeg --id {id}")
        }),
        width,
        theme.muted,
    ));
    lines
}

fn keys(scene: &Scene) -> Vec<(String, String)> {
    let rules = scene.view.rules;
    let peg_keys = rules.palette().map(|color| {
        let keys: Vec<String> = scene.keys.for_color(color).map(String::from).collect();
        let name = rules.symbols().name(color).unwrap_or(rules.symbol(color));
        if keys == [name] { name.to_owned() } else { format!("{}\u{a0}{name}", keys.join("/")) }
    });
    let peg_keys = text!(rules; "Place a {peg} and move on: {}", Text::joined(peg_keys, ", "));
    let name = |command| scene.keys.name(command);
    let others = [
        ("← → ↑ ↓".to_owned(), "Move along the row; change the {colour} in a hole"),
        ("Backspace".to_owned(), "Erase a {peg}"),
        (
            format!("{} {}", name(Command::Undo), name(Command::Redo)),
            "Undo and redo {peg}s and marks; past those, Undo offers to take a row back",
        ),
        (name(Command::Done), "Done: score the row"),
        (name(Command::Hold), "Hold a {peg} (*) for the next row, or let it go"),
        (name(Command::CopyLast), "Copy the last row"),
        (name(Command::Fill), "Fill the rest of the row with the last {colour} placed"),
        (
            name(Command::Marks),
            "Pencil marks: cross {colour}s out or tick them, for one hole or for all",
        ),
        (name(Command::Hint), "Hint, and again for a stronger one; the game is then assisted"),
        (name(Command::Review), "Review a finished game against perfect play"),
        (name(Command::Cheat), "Cheat: show a {colour} of the secret; the game is then assisted"),
        (name(Command::Abort), "Abort: give up and see the secret"),
        (name(Command::Configure), "Configure: edit the rules, between games"),
        (name(Command::New), "New game"),
        ("PgUp PgDn".to_owned(), "Scroll a tall board, as the wheel does"),
        (name(Command::Menu), "Menu: today's {code}, puzzles, history, statistics and settings"),
        (name(Command::Quit), "Quit; Ctrl-C always does"),
    ];
    let others = others.map(|(key, meaning)| (key, rules.terms().fill(meaning)));
    std::iter::once((rules.terms().fill("A {colour}"), peg_keys.to_string()))
        .chain(others)
        .collect()
}

/// A finished puzzle's rows, which the panel covers, and its solution.
pub fn solution(view: &View) -> Result<Reader, Refused> {
    let puzzle = Puzzle::new(view.rules.clone(), view.given().to_vec(), &Engine::default());
    let steps = report::puzzle::solution(&puzzle.map_err(Refused::because)?, false);
    let rows = report::answer::rows(view.rules, view.given()).into_iter().map(Text::from);
    Ok(Reader::plain("The solution", rows.chain([Text::default()]).chain(steps).collect()))
}
