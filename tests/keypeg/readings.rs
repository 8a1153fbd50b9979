//! Model-written texts and word lists of the kinds that people really give `solve`.

use serde_json::Value;

use crate::run::{Home, Output, run};

fn run_on(file: &str, command: &str) -> Output {
    let (home, path) =
        (Home::new(), format!("{}/tests/data/readings/{file}", env!("CARGO_MANIFEST_DIR")));
    home.write(file, std::fs::read(path).unwrap());
    home.run(&format!("{} --json", command.replace("{}", file)), "")
}

/// Among English words, the count is of the common ones. A + joins the pegs of a code.
#[test]
fn each_is_read_rightly_or_refused_with_its_true_cause() {
    let cases = Vec::from_iter(include_str!("../data/readings/expected.tsv").lines().skip(1));
    assert_eq!(cases.len(), 45);
    for case in cases {
        let [file, command, count, expected] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}")
        };
        let output = run_on(file, command);
        if count.is_empty() {
            output.assert_refused(expected);
            continue;
        }
        let answer: Value = serde_json::from_str(&output.stdout).expect(&output.stderr);
        let found = answer.get("common").unwrap_or(&answer["count"]).to_string();
        assert_eq!(found.trim_matches('"'), count, "{file}");
        for code in expected.split_whitespace() {
            assert!(
                answer["codes"].as_array().unwrap().contains(&code.replace('+', " ").into()),
                "{file}: {code}"
            );
        }
    }
}

#[test]
fn a_won_game_is_reviewed_whatever_its_word() {
    let unknown = run("review slate=..... qzqzq=BBBBB --scoring places --json", "");
    for output in [run_on("rare-secret-review.txt", "review --file {}"), unknown] {
        let review: Value = serde_json::from_str(&output.ok()).unwrap();
        assert_eq!(review["won"], true);
    }
}

#[test]
fn a_rare_word_is_never_left_out_and_comes_after_the_common_ones() {
    let answer = Home::new().json("solve slate=..BBW");
    let words = answer["codes"].as_array().unwrap();
    assert_eq!((&words[0], &answer["common"]), (&"heath".into(), &1.into()));
    assert!(words.contains(&"death".into()), "{words:?}");
    assert!(!run("solve slate=..BBW", "").ok().contains("One word fits"));
}

#[test]
fn a_script_is_given_both_readings_and_the_flag_of_each() {
    run("solve mouse=bbbbb", "").assert_refused("--notation key-pegs");
    for (notation, row) in [("key-pegs", "mouse=BBBBB"), ("gyb", "mouse=.....")] {
        let answer = Home::new().json(&format!("solve mouse=bbbbb --notation {notation}"));
        assert_eq!(answer["clues"][0], row);
    }
    run("solve mouse=bbbbb --notation tiles", "").assert_refused("black-white, a-b");
}
