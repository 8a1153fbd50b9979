//! A strategy as an indented sheet, to follow at a real board.

use std::io::{Result, Write};

use keypeg_app::wording;
use keypeg_rules::grammar::count;
use keypeg_rules::{Rules, Scoring};
use keypeg_solver::{Node, Tree};

const TITLE: &str = "A strategy for ";
/// The lines before the first guess.
const PREFACE_LINES: usize = 7;

pub fn heading(tree: &Tree) -> String {
    format!("{TITLE}{}.", wording::problem_of(tree))
}

pub fn write(tree: &Tree, out: &mut dyn Write) -> Result<()> {
    let rules = tree.rules();
    writeln!(out, "{}", heading(tree))?;
    writeln!(
        out,
        "It takes {:.2}{} guesses on average, and at most {}.",
        tree.average(),
        if tree.clues().is_empty() { "" } else { " more" },
        tree.worst()
    )?;
    writeln!(out, "{}\n", wording::rules::colors(rules))?;
    let form = if rules.scoring() == Scoring::Classic {
        "black-white"
    } else {
        &format!("as {}", rules.scoring().form().0)
    };
    writeln!(
        out,
        "Play the first guess. Then find your key pegs, written {form}, among the lines one"
    )?;
    writeln!(
        out,
        "step further in, and play the guess there. The number before them is the row.\n"
    )?;
    let row = tree.clues().len() + 1;
    write!(out, "{}{row}. ", "    ".repeat(row - 1))?;
    write_node(rules, tree.root(), row, out)
}

fn write_node(rules: &Rules, node: &Node, row: usize, out: &mut dyn Write) -> Result<()> {
    let guess = rules.write_code(node.guess());
    match node.secrets() {
        1 => writeln!(out, "{guess} wins")?,
        secrets => writeln!(out, "play {guess}  ({} left)", count(secrets, "code"))?,
    }
    node.branches().try_for_each(|(feedback, next)| {
        write!(out, "{}{}. after {feedback}: ", "    ".repeat(row), row + 1)?;
        write_node(rules, next, row + 1, out)
    })
}

/// The total of a sheet, if `text` is one with nothing added. A guess counts once for each code left.
pub fn total(text: &str) -> Option<u64> {
    let codes_left = |line: &str| {
        line.trim_start().split_once(". ")?.0.parse::<usize>().ok()?;
        match line.strip_suffix(" codes left)") {
            Some(start) => start.rsplit_once('(')?.1.replace(',', "").parse().ok(),
            None => line.ends_with(" wins").then_some(1_u32),
        }
    };
    let guesses = text.strip_prefix(TITLE)?.lines().skip(PREFACE_LINES);
    guesses
        .map(|line| codes_left(line).map(u64::from))
        .sum::<Option<u64>>()
        .filter(|&total| total > 0)
}
