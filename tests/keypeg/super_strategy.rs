//! The committed strategy for 5 pegs of 8 colours, and the opening book that is taken from it.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use keypeg_rules::{Clue, Code, Preset, Rules};
use keypeg_solver::{Basis, Evidence, Fits, Node, Tree};

use crate::run::{Home, run};

const TOTAL: u64 = 178_292;
/// The book leaves smaller parts to the search, which may choose another guess that is as good.
const SMALLEST_IN_THE_BOOK: usize = 200;

fn strategy() -> String {
    read_to_string(GzDecoder::new(&include_bytes!("../../proofs/super.json.gz")[..])).unwrap()
}

fn total(node: &Node) -> u64 {
    node.secrets() as u64 + node.branches().map(|(_, next)| total(next)).sum::<u64>()
}

fn fits(rules: &Rules, clues: &[Clue]) -> Fits {
    Evidence::new(rules, clues).unwrap().fits().unwrap()
}

/// The same code with its holes turned round by two, and each colour changed for another.
fn renamed(code: &Code) -> Code {
    let mut pegs = Vec::from_iter(code.indices().iter().map(|color| (3 * color + 5) % 8));
    pegs.rotate_left(2);
    Code::from_indices(&pegs).unwrap()
}

#[test]
fn verify_confirms_its_total() {
    let figures = run("verify - --json", strategy()).events().remove(0);
    assert_eq!(figures["total"], TOTAL);
}

#[test]
fn the_first_two_guesses_are_advised_from_it() {
    let (rules, tree) = (Preset::Super.rules(), Tree::from_json(&strategy()).unwrap());
    let root = tree.root();
    let seconds = root.branches().map(|(keys, next)| (vec![Clue::new(*root.guess(), keys)], next));
    for (clues, node) in seconds.chain([(Vec::new(), root)]) {
        let advice = fits(&rules, &clues).advice().unwrap();
        assert_eq!((advice.basis(), advice.total()), (Basis::Optimal, Some(total(node))));
        assert!(advice.guess() == node.guess() || node.secrets() < SMALLEST_IN_THE_BOOK);
    }
}

#[test]
fn the_book_holds_under_other_names_for_colours_and_holes() {
    let (rules, tree) = (Preset::Super.rules(), Tree::from_json(&strategy()).unwrap());
    let opening = renamed(tree.root().guess());
    let sizes = |fits: &Fits, guess: &Code| {
        let mut keys = Vec::from_iter(fits.codes().iter().map(|code| rules.score(code, guess)));
        keys.sort_unstable();
        keys
    };
    let branches = tree.root().branches();
    for (keys, node) in branches.filter(|(_, node)| node.secrets() >= SMALLEST_IN_THE_BOOK) {
        let fits = fits(&rules, &[Clue::new(opening, keys)]);
        let advice = fits.advice().unwrap();
        assert_eq!(advice.total(), Some(total(node)));
        assert_eq!(sizes(&fits, advice.guess()), sizes(&fits, &renamed(node.guess())));
        let appraisal = fits.appraise(&renamed(node.guess())).unwrap();
        assert_eq!(appraisal.played(), appraisal.best());
        assert!(appraisal.played().is_exact());
    }
}

#[test]
fn the_book_is_shut_under_other_rules_and_after_other_openings() {
    for args in
        ["--hard", "--repeats guesses-only", "--without 1@1", "--scoring black", "12345=0-2"]
    {
        let answer = Home::new().json(&format!("solve --preset super --effort 1 {args}"));
        assert_eq!(answer["guess_optimal"], false, "{args}");
    }
}

#[test]
fn par_is_the_proven_figure_whatever_was_played() {
    for (opening, is_best) in [("86775", true), ("11112", false)] {
        let review = Home::new().json(&format!("review --preset super --effort 1 {opening}=5-0"));
        assert_eq!(review["par"], TOTAL as f64 / 32768.0);
        assert!(review["summary"].as_str().unwrap().contains("par is 5.44,"), "{review}");
        assert_eq!(review["rows"][0]["grade"] == "best", is_best, "{opening}");
    }
}
