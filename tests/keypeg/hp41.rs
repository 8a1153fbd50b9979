//! `keypeg hp41`

use std::collections::BTreeMap;

use crate::run::run;

/// Plays the guess that starts each display, and expects those displays.
#[track_caller]
fn assert_displays(args: &str, displays: &[&str]) {
    let guesses =
        displays.iter().map(|line| line.trim_start().split([' ', ':', '/']).next().unwrap());
    let output = run(&format!("hp41 {args}"), guesses.collect::<Vec<_>>().join("\n")).ok();
    assert_eq!(output.lines().collect::<Vec<_>>(), displays, "{args}");
}

#[test]
fn the_documents_three_games_play_as_printed() {
    let six = " 111111 1-0, 122222 1-0, 133333 3-0, 133444 1-2, 155335 2-1, 166363 4-0, 167373 3-1, 186383 4-0, 196393//09";
    let seven = " 1111111 1-0, 1222222 0-1, 3133333 3-0, 3134444 1-3, 4153355 3-1, 4163636 2-3, 4176373 5-0, 4186383 5-0, 4196393//09";
    let m_code = "1111111: 1-0,1222222: 0-1,3133333: 2-1,3413444: 2-2,3451355: 1-3,3314666: 1-4,4613377: 0-5,3866431: 2-3,3936149: 4-3,3936914//10";
    for (program, game) in [("--program 1a", six), ("--program 2a", seven), ("", m_code)] {
        assert_displays(&format!("{program} --r00 1"), &game.split(',').collect::<Vec<_>>());
    }
}

#[test]
fn sittings_match_the_rom() {
    let mut sittings: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for row in include_str!("../data/hp41-games.tsv").lines().skip(2) {
        let row: Vec<&str> = row.split('\t').collect();
        sittings.entry((row[0], row[1], row[2])).or_default().push(row[4].trim_matches(['[', ']']));
    }
    assert_eq!(sittings.len(), 23);
    for ((_, program, seed), displays) in sittings {
        assert_displays(&format!("--program {program} --r00 {seed}"), &displays);
    }
}

#[test]
fn the_variant_hides_smaller_digits_and_takes_any() {
    assert_displays("--program 1A --r00 1 --max-digit 7", &[" 999999 0-0", " 175273//02"]);
}

#[test]
fn a_bad_guess_is_refused_on_stderr_and_costs_no_turn() {
    let output = run("hp41 --r00 1", "101\n12345678912\n1x\n\n111\r\n1111\n\x1b[2J\n 393 \n");
    assert_eq!(output.stderr.lines().count(), 6, "{}", output.stderr);
    assert_eq!(output.ok(), "111: 0-0\n393//2\n");
    assert!(run("hp41 --program 1b --r00 1", "12345\n").stderr.contains("has 6 digits"));
}

#[test]
fn all_nines_work_as_a_first_guess() {
    assert_displays(
        "--program 2a --r00 0",
        &[" 999999999 0-0", " 111111111//02", " 9999999999 0-0", " 1111111111//02"],
    );
}

#[test]
fn a_seed_that_sticks_plays_ones_with_one_warning() {
    for seed in ["0", "3.141592654", "20261225"] {
        let output = run(&format!("hp41 --r00 {seed}"), "1111\n11\n");
        assert_eq!(output.stderr.matches("warning").count(), 1);
        assert_eq!(output.ok(), "1111//1\n11//1\n");
    }
    assert_eq!(run("hp41 --r00 0,5", "1111\n").stderr, "");
}

#[test]
fn a_random_seed_is_shown_and_gives_the_same_game_again() {
    let guesses = "1122334455\n6677889912\n1234567891\n";
    let first = run("hp41", guesses);
    let seed = first.stderr.lines().next().unwrap().strip_prefix("R00 = ").unwrap();
    assert_eq!(run(&format!("hp41 --r00 {seed}"), guesses).ok(), first.stdout);
}

#[test]
fn unfit_seeds_are_refused() {
    for (seed, cause) in
        [("-1", "negative"), ("-.5", "negative"), ("one", "such as"), ("1e99", "OUT OF RANGE")]
    {
        run(&format!("hp41 --r00 {seed}"), "").assert_refused(cause);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_help_and_a_prompt() {
    let mut pty = crate::board::open_with("hp41 --r00 1", (100, 24), &[]);
    pty.see("first guess sets its length").see(">").press("393691\r").see("393691//1");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_told_which_program_is_running() {
    crate::board::open_with("hp41 --program 2b --r00 1", (80, 24), &[])
        .see("Program 2b is running.");
}
