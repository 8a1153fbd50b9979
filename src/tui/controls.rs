//! The buttons, and the list of the main keys.

use keypeg_app::command::Command;
use keypeg_game::play::{Action, Edit, Guesser};
use ratatui::layout::Rect;

use super::canvas::{Canvas, Emphasis, Target, button_width, width};
use super::grid::Grid;
use super::intent::Intent;
use super::scene::Scene;

/// Once the game is over, Review or Solution takes the place of Hint.
fn buttons(scene: &Scene) -> [(&'static str, Command); 9] {
    let help = match scene.view.allows_review() {
        Ok(()) => ("Review", Command::Review),
        _ if scene.view.has_solution() => ("Solution", Command::Review),
        _ => ("Hint", Command::Hint),
    };
    [
        ("Done", Command::Done),
        help,
        ("Cheat", Command::Cheat),
        ("Configure", Command::Configure),
        ("Abort", Command::Abort),
        ("New", Command::New),
        ("Menu", Command::Menu),
        ("Help", Command::Help),
        ("Quit", Command::Quit),
    ]
}

pub fn button_grid(scene: &Scene, room: u16) -> Grid {
    let widths =
        buttons(scene).map(|(label, command)| button_width(label, &scene.keys.name(command)));
    Grid::new(&widths, room, 1).stretched(room)
}

pub fn draw_buttons(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let button = |(label, command)| {
        let emphasis = match (command, scene.view.outcome) {
            _ if scene.session.check(command).is_err() => Emphasis::Disabled,
            (Command::Done, None) if scene.view.draft.empty_holes() == 0 => Emphasis::Main,
            (Command::New, Some(_)) => Emphasis::Main,
            _ => Emphasis::Normal,
        };
        let target = Target::Button(Intent::Command(command));
        Button { label, key: scene.keys.name(command), emphasis, target }
    };
    draw_button_grid(canvas, area, buttons(scene).map(button).into());
}

pub struct Button {
    pub label: &'static str,
    pub key: String,
    pub emphasis: Emphasis,
    pub target: Target,
}

/// Draws `buttons` over the whole height of `area`.
pub fn draw_button_grid(canvas: &mut Canvas, area: Rect, buttons: Vec<Button>) {
    let widths =
        Vec::from_iter(buttons.iter().map(|button| button_width(button.label, &button.key)));
    let grid = Grid::new(&widths, area.width, 1).stretched(area.width);
    let pitch = area.height.div_ceil(grid.lines()).clamp(1, 2);
    for (button, cell) in buttons.into_iter().zip(grid.cells(area.x, area.y, pitch)) {
        canvas.button(cell, button.label, &button.key, button.emphasis, button.target);
    }
}

/// Each main key with what it does, and what a click on it does.
fn main_keys(scene: &Scene) -> [(String, &'static str, Intent); 6] {
    let edit = |edit| Intent::Act(Action::Edit(edit));
    let command = |command, words| (scene.keys.name(command), words, Intent::Command(command));
    [
        (peg_keys(scene), "place", edit(Edit::NextColor)),
        ("Bksp".to_owned(), "erase", edit(Edit::Erase)),
        command(Command::Marks, "marks"),
        command(Command::Hold, "hold"),
        command(Command::CopyLast, "copy row"),
        command(Command::Fill, "fill row"),
    ]
}

/// The keys that place pegs, in short: the palette has them all.
fn peg_keys(scene: &Scene) -> String {
    let rules = scene.view.rules;
    let colors = rules.palette().take(rules.symbols().count());
    let key = |color| {
        let keys = || scene.keys.for_color(color);
        // A word list's letters have no stand-ins.
        keys().find(char::is_ascii).or(keys().next().filter(|_| rules.words().is_some()))
    };
    let keys = Vec::from_iter(colors.filter_map(key));
    let [first, second, ..] = keys[..] else { return String::from_iter(keys) };
    let run = keys.iter().zip(first..).take_while(|(key, next)| *key == next).count();
    let more = if run < keys.len() { "…" } else { "" };
    if run > 1 {
        format!("{first}-{}{more}", keys[run - 1])
    } else {
        format!("{first} {second}…")
    }
}

pub fn key_grid(scene: &Scene, room: u16) -> Grid {
    let widths = main_keys(scene).map(|(key, words, _)| width(&key) + 1 + width(words));
    Grid::new(&widths, room.saturating_sub(1), 1).stretched(room.saturating_sub(1))
}

pub fn draw_keys(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    if scene.view.mode.guesser() != Guesser::Here {
        return;
    }
    let grid = key_grid(scene, area.width);
    for ((key, words, intent), cell) in
        main_keys(scene).into_iter().zip(grid.cells(area.x + 1, area.y, 1))
    {
        canvas.text(cell.x, cell.y, &key, canvas.theme.accent);
        canvas.text(cell.x + width(&key) + 1, cell.y, words, canvas.theme.muted);
        canvas.target(cell, Target::Button(intent));
    }
}
