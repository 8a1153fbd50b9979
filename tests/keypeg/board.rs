//! The full-screen board, in a pseudo-terminal.

use insta::assert_snapshot;
use portable_pty::CommandBuilder;
use vt100::Color;

use crate::pty::{Pty, Spot};
use crate::run::{BINARY, Home};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
const PAGE_DOWN: &str = "\x1b[6~";

pub fn open_with(args: &str, size: (u16, u16), environment: &[(&str, &str)]) -> Pty {
    let home = Home::new();
    let mut pty = spawn(&home, args, size, environment);
    pty.keep_alive = Some(Box::new(home));
    pty
}

pub fn open_in(home: &Home, args: &str) -> Pty {
    let mut pty = spawn(home, args, (80, 24), &[]);
    pty.see("keypeg");
    pty
}

pub fn spawn(
    home: &Home,
    args: &str,
    (cols, rows): (u16, u16),
    environment: &[(&str, &str)],
) -> Pty {
    let mut command = CommandBuilder::new(BINARY);
    command.args(args.split_whitespace());
    command.env_clear();
    command.cwd(home.path());
    command.env("KEYPEG_HOME", home.path());
    command.env("TZ", "UTC");
    command.env("TERM", "xterm-256color");
    environment.iter().for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command, cols, rows)
}

pub fn open(args: &str) -> Pty {
    let mut pty = open_with(args, (80, 24), &[]);
    pty.see("keypeg");
    pty
}

/// Places on a board of four pegs and up to ten rows, which fills 24 lines.
fn hole(row: u16, hole: u16) -> Spot {
    (1 + 6 * hole, 24 - 2 * row)
}

fn swatch(pty: &mut Pty, color: u16) -> Spot {
    let (x, y) = pty.find("r     g     b");
    (x + 6 * (color - 1), y - 1)
}

fn click_row(pty: &mut Pty, row: u16, colors: [u16; 4]) {
    for (color, place) in colors.into_iter().zip(1..) {
        let swatch = swatch(pty, color);
        pty.click_at(swatch).click_at(hole(row, place));
    }
    pty.click("Done Enter");
}

#[test]
fn a_game_is_won_by_keys() {
    let mut pty = open("--secret 3632");
    assert_snapshot!("opening", pty.text());
    pty.press("1122\rrbyy\r3 526\r").see("Row 3: 1 black, 2 white.");
    assert_snapshot!("under_way", pty.text());
    pty.press(&format!("63{UP}{UP}\r")).see("You broke the code in 4 guesses.");
    assert_snapshot!("won", pty.text());
    pty.press("n").see("row 1 of 10").press("q");
    assert!(pty.ends_tidily().success());
}

#[test]
fn a_game_is_lost_by_keys() {
    let mut pty = open("--secret 3632 --rows 2");
    pty.press("1f\r")
        .see("Last row! Fill")
        .press(&format!("={RIGHT}{RIGHT}{LEFT}\x7f2\r"))
        .see("The secret was:");
    assert_snapshot!("lost", pty.text());
    pty.press("12").press("\r").see("Choose New");
}

#[test]
fn a_game_is_aborted_by_keys_after_a_question() {
    let mut pty = open("--secret 3333");
    pty.press("x").see("has not started").press("1122\r!").see("The secret holds ●3");
    pty.press("!").see("No colour is left").press("e").see("under way");
    pty.press("x").see("Give up this game").press("\r").see("row 2 of 10").see_no("Give up");
    pty.press("xy").see("You gave up after 1 guess.");
    assert_snapshot!("aborted", pty.text());
}

#[test]
fn a_game_is_won_by_mouse() {
    let mut pty = open("--secret 3632");
    click_row(&mut pty, 1, [3, 6, 2, 1]);
    pty.see("Row 1: 2 black, 1 white.");
    let blue = swatch(&mut pty, 3);
    pty.drag(hole(1, 1), hole(2, 1)).drag(hole(1, 2), hole(2, 2)).drag(hole(1, 3), hole(2, 3));
    pty.drag(blue, hole(2, 4)).drag(hole(2, 4), hole(2, 3)).see("Press Enter or click Done");
    pty.click("Done Enter").see("You broke the code in 2 guesses.");
    pty.click("New n").see("row 1 of 10").click("Quit q");
    assert!(pty.ends_tidily().success());
}

#[test]
fn a_game_is_lost_by_mouse() {
    let mut pty = open("--secret 3632");
    click_row(&mut pty, 1, [1, 1, 2, 2]);
    for row in 2..=10 {
        pty.see(&format!("row {row} of 10")).click("copy row").click("Done Enter");
    }
    pty.see("The code held out for 10 guesses.").click("OK").see("Choose New");
}

#[test]
fn a_game_is_aborted_by_mouse() {
    let mut pty = open("--secret 3632");
    click_row(&mut pty, 1, [1, 1, 2, 2]);
    pty.see("Row 1:")
        .click("Cheat")
        .see("Assisted")
        .click("Abort x")
        .click("Yes")
        .see("You gave up");
}

#[test]
fn the_palette_floats_moves_and_docks() {
    let mut pty = open("--secret 3632");
    pty.mouse(2, (4, 8), true).mouse(2, (4, 8), false);
    assert_eq!(pty.find("╭ Colours"), (4, 8));
    pty.drag((8, 8), (10, 5))
        .wait_until("a move", |pty| pty.text().lines().nth(5).unwrap().contains("Colours"));
    assert_snapshot!("floating_palette", pty.text());
    let yellow = swatch(&mut pty, 4);
    pty.click_at(yellow).see("place yellow (4)").click_at(hole(1, 2)).see("Place 3 more pegs.");
    pty.mouse(2, (0, 0), true).see_no("Colours");
}

#[test]
fn a_refusal_is_red_rings_the_bell_and_keeps_the_draft() {
    let bells = |pty: &Pty| pty.output.iter().filter(|&&byte| byte == 7).count();
    let mut pty =
        open_with("--preset amiga --secret 1234", (80, 24), &[("COLORTERM", "truecolor")]);
    let (x, y) = pty.see("keypeg").press("1231\r").find("may not repeat");
    assert!(x > 40 && y < 8);
    let Color::Rgb(red, green, _) = pty.screen().cell(y, x).unwrap().fgcolor() else { panic!() };
    assert!(red > 200 && green < 100);
    assert_eq!(bells(&pty), 1);
    pty.press("\t").click("Bell").see("Bell: off").click("Back to the board");
    pty.press("\x7f\r").see("Fill the empty hole").press("4\r").see("in 1 guess.");
    assert_eq!(bells(&pty), 1);
}

#[test]
fn configure_sets_every_rule_and_refuses_the_impossible() {
    let mut pty = open("");
    pty.press(&format!("e{RIGHT}{DOWN}99{DOWN}12{DOWN}{DOWN}{DOWN}{RIGHT}\r"))
        .see("need at least 12");
    assert_snapshot!("configure", pty.text());
    pty.press(&format!("{UP}{UP}11{DOWN}{DOWN}{DOWN} {DOWN} ")).see("479,001,600").click("Play");
    pty.see("row 1 of 99").see("12 pegs, 11 colours and").see("no repeats, hard mode");
}

#[test]
fn a_tall_board_follows_the_current_row_and_scrolls() {
    let mut pty = open("--pegs 12 --colors 12 --rows 99 --seed 1");
    pty.press(&"123456789twk\r".repeat(30)).see("row 31 of 99");
    assert_snapshot!("tall", pty.text());
    pty.press(&PAGE_DOWN.repeat(3)).see_no("▼").mouse(64, (9, 9), true).see("▼ 1 more");
    pty.press("1").see("▲ 68 more");
}

#[test]
fn the_board_fits_itself_to_the_window() {
    let mut pty = open("--secret 3632");
    pty.press("1122\r35").see("Row 1:").see("Place 2 more");
    pty.resize(120, 40).wait_until("large pegs", |pty| pty.text().contains("▋  3  ▍"));
    assert_snapshot!("large", pty.text());
    pty.resize(20, 6).see("too small").resize(40, 20).see("Row 1:").press("2").see("Place 1 more");
    assert_snapshot!("narrow", pty.text());
}

#[test]
fn the_largest_boards_fit_80_by_24() {
    for rules in
        ["--colors 16", "--colors 15 --blanks --hard", "--symbols aubergine,apricot,almond,世界"]
    {
        open(&format!("--pegs 16 --rows 9999 {rules}")).see("row 1 of 9999").see("Done Enter");
    }
}

#[test]
fn help_explains_the_rules_and_the_keys() {
    assert_snapshot!("help", open("--secret 3632").press("?").see("How to play").text());
}

#[test]
fn commands_give_way_to_pegs() {
    open("--symbols qxnef? --secret qxn?").press("qxn?\r").see("in 1 guess.");
}

#[test]
fn colours_keep_to_what_the_terminal_has() {
    let colors_under = |environment: &[(&str, &str)]| {
        let mut pty = open_with("--secret 3632", (80, 24), environment);
        pty.see("keypeg").press("3526\r").see("Row 1:");
        let cells = (0..24).flat_map(|y| (0..80).map(move |x| (y, x)));
        let cells = cells.map(|(y, x)| pty.screen().cell(y, x).unwrap());
        (cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect::<Vec<_>>(), pty.text())
    };
    let (colors, text) = colors_under(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]);
    assert!(colors.iter().all(|color| *color == Color::Default));
    assert_snapshot!("no_color", text);
    let (colors, _) = colors_under(&[("TERM", "xterm")]);
    assert!(colors.iter().all(|color| matches!(color, Color::Default | Color::Idx(..16))));
    let (colors, _) = colors_under(&[]);
    assert!(colors.iter().all(|color| matches!(color, Color::Idx(16..))));
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_sigterm() {
    assert!(open("").press("?").see("How to play").press("\x03").ends_tidily().success());
    assert!(open("").signal("TERM").ends_tidily().signal().is_some());
}

#[test]
fn plain_mode_prompts_on_a_terminal() {
    let mut pty = open_with("--plain --secret 3632", (80, 24), &[]);
    pty.see("Guess 1:").press("1122\r").see("Guess 2:").press("3632\r").see("You win!");
    assert!(pty.ends_tidily().success());
}
