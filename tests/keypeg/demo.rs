//! `keypeg demo`

use crate::board::{open, open_with};
use crate::run::run;

#[test]
fn the_board_does_what_the_narrator_says() {
    let mut pty = open("demo");
    for (on_the_board, step) in [
        "row 1 of 10",
        "360 possible secrets",
        "Place 1 more peg",
        "This row is unfinished",
        "repeats red (1)",
        "Row 1: 1 black, 2 white",
        "╭ Colours",
        "The secret holds",
        "Give up this game",
        "▋  1  ▍ ▋  3  ▍ ▋  5  ▍ ▋  2  ▍",
        "Row 1: 0 black, 2 white",
        "Row 2: 1 black, 1 white",
        "Row 3: 1 black, 3 white",
        "Press Enter",
        "You broke the code in 4 guesses",
    ]
    .into_iter()
    .zip(1..)
    {
        pty.see(&format!("Demo {step} of 15")).see(on_the_board).press(" ");
    }
    assert!(pty.ends_tidily().success());
}

#[test]
fn it_keeps_its_place_in_any_window_and_at_any_pace() {
    for size in [(140, 50), (50, 30), (10, 4)] {
        let mut pty = open_with("demo", size, &[]);
        pty.see("Demo")
            .press(&" ".repeat(13))
            .wait_until("a frame", |pty| size.0 < 50 || pty.text().contains("Demo 14"));
        pty.resize(100, 30).press(" ").see("You broke the code in 4 guesses.");
    }
}

#[test]
fn esc_leaves_and_a_pipe_is_refused() {
    assert!(open("demo").press("\x1b").ends_tidily().success());
    run("demo", "").assert_refused("needs a terminal");
}
