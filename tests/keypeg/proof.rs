//! Long proofs: time limits, signals and checkpoints.

use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::run::{Home, run};

const CHECKPOINT: &str = include_str!("../data/checkpoint-v1.json");

/// Starts `args`, and returns once it has written a checkpoint that `is_far_enough`.
fn start_until(home: &Home, args: &str, is_far_enough: impl Fn(&str) -> bool) -> Child {
    let mut command = home.command(&format!("{args} --checkpoint kept"));
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    while !fs::read_to_string(home.path().join("kept"))
        .is_ok_and(|kept| !kept.is_empty() && is_far_enough(&kept))
    {
        assert!(child.try_wait().unwrap().is_none_or(|status| status.success()));
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

fn assert_is_unproven_and_verified(home: &Home, figures: &Value) {
    assert_eq!((&figures["proven"], &figures["upper"]), (&json!(false), &figures["total"]));
    assert!(figures["lower"].as_u64().unwrap() < figures["upper"].as_u64().unwrap());
    assert_eq!(home.run("verify best.json --json", "").events()[0]["total"], figures["total"]);
}

#[test]
fn a_time_limit_gives_a_whole_strategy_however_short_it_is() {
    for limit in ["0", "0.7"] {
        let home = Home::new();
        let args = format!("tree --preset super --time-limit {limit} --out best.json --json");
        assert_is_unproven_and_verified(&home, &home.run(&args, "").events()[0]);
    }
    let figures = run("tree --time-limit 9999 --json", "").events().remove(0);
    assert_eq!((&figures["proven"], &figures["total"]), (&json!(true), &json!(5625)));
}

#[cfg(unix)]
#[test]
fn a_signal_gives_the_best_strategy_so_far() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let home = Home::new();
        let child = start_until(&home, "tree --preset super --out best.json --json", |kept| {
            !kept.is_empty()
        });
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert_is_unproven_and_verified(&home, &serde_json::from_slice(&output.stdout).unwrap());
    }
}

#[test]
fn a_proof_that_is_killed_again_and_again_goes_on_to_the_same_total() {
    let (home, args) = (Home::new(), "tree --colors 8 --threads 1");
    let (mut kept, mut lower) = (String::new(), 0);
    for _ in 0..3 {
        let state =
            |kept: &str| serde_json::from_str::<Value>(kept).unwrap()["proof"]["state"].take();
        let mut child =
            start_until(&home, args, |now| now != kept || state(now)["root"]["lower"] == 20471);
        child.kill().unwrap();
        child.wait().unwrap();
        kept = fs::read_to_string(home.path().join("kept")).unwrap();
        let now = state(&kept)["root"]["lower"].as_u64().unwrap();
        assert!(now >= std::mem::replace(&mut lower, now));
    }
    let figures = home.run(&format!("{args} --checkpoint kept --json"), "").events().remove(0);
    assert_eq!((&figures["proven"], &figures["total"]), (&json!(true), &json!(20471)));
    assert!(figures["rules"]["colors"] == 8 && figures["seconds"].is_f64());

    // A finished proof needs no time at all.
    let again = home.run(&format!("{args} --checkpoint kept --time-limit 0 --json"), "").events();
    assert_eq!(
        (&again[0]["proven"], &again[0]["histogram"]),
        (&json!(true), &figures["histogram"])
    );
}

#[test]
fn a_second_run_on_one_checkpoint_is_refused_until_the_first_has_gone() {
    let (home, args) = (Home::new(), "tree --preset super --threads 1");
    let second = || home.run(&format!("{args} --checkpoint ./kept --time-limit 0"), "");
    // By then the file that the first run locked at its start has been replaced.
    let mut first = start_until(&home, args, |_| true);
    let refusal = second();
    first.kill().unwrap();
    first.wait().unwrap();
    refusal.assert_refused("Another run is using the checkpoint");
    second().ok();
}

#[test]
fn a_run_that_fails_leaves_no_checkpoint() {
    let home = Home::new();
    home.run("tree --pegs 9 --checkpoint kept", "").assert_refused("codes");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_first_format_of_checkpoints_is_resumed() {
    let home = Home::new();
    fs::write(home.path().join("kept"), CHECKPOINT).unwrap();
    let stopped = home.run("tree --colors 7 --checkpoint kept --time-limit 0 --json", "").events();
    let kept = &serde_json::from_str::<Value>(CHECKPOINT).unwrap()["proof"]["state"]["root"];
    assert!(stopped[0]["lower"].as_u64() >= kept["lower"].as_u64());
    let done = home.run("tree --colors 7 --rows 3 --checkpoint kept --json", "").events();
    assert_eq!((&done[0]["proven"], &done[0]["total"]), (&json!(true), &json!(11228)));
}

#[test]
fn a_file_that_cannot_be_trusted_is_refused_and_left_as_it_is() {
    let newer = CHECKPOINT.replace("\"checkpoint\":1", "\"checkpoint\":2");
    let edited = CHECKPOINT.replacen("\"lower\":1", "\"lower\":2", 1);
    for (file, flags, cause) in [
        (CHECKPOINT, "", "other rules: 4 pegs, 7 colours"),
        (CHECKPOINT, "--colors 7 --hard", "other rules"),
        (CHECKPOINT, "--colors 7 --first 1122", "Give the same ones"),
        (CHECKPOINT, "--colors 7 --max-depth least", "Give the same ones"),
        (&newer, "--colors 7", "format 2"),
        (&edited, "--colors 7", "has changed since it was written"),
        (&CHECKPOINT[..900], "--colors 7", "not a whole one"),
        (include_str!("../data/strategy-v1.json"), "", "not a checkpoint"),
        (CHECKPOINT, "--colors 7 --strategy knuth", "--checkpoint is for proofs"),
        (CHECKPOINT, "--colors 7 --out ./kept.json", "Give them a file each"),
    ] {
        let home = Home::new();
        fs::write(home.path().join("kept.json"), file).unwrap();
        home.run(&format!("tree --checkpoint kept.json {flags}"), "").assert_refused(cause);
        assert_eq!(fs::read_to_string(home.path().join("kept.json")).unwrap(), file);
    }
}

#[test]
fn the_least_depth_comes_before_the_least_total() {
    let figures = run("tree --strategy optimal --max-depth least --json", "").events().remove(0);
    assert_eq!(
        [&figures["worst"], &figures["total"], &figures["proven"]],
        [&json!(5), &json!(5626), &json!(true)]
    );

    let home = Home::new();
    let args = "tree --preset super --max-depth least --time-limit 0 --out best.json --json";
    assert_is_unproven_and_verified(&home, &home.run(args, "").events()[0]);
}

#[test]
fn bad_limits_name_their_cure() {
    for limit in ["-1", "soon", "nan", "inf", "1e99"] {
        run(&format!("tree --time-limit {limit}"), "").assert_refused("Give a number of seconds");
    }
    run("tree --max-depth most", "").assert_refused("or least");
}
