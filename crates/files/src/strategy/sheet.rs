//! A strategy as an indented sheet, to follow at a real board.

use std::io::{Result, Write};

use keypeg_app::wording;
use keypeg_game::grammar::count;
use keypeg_rules::{Rules, Scoring};
use keypeg_solver::{Node, Tree};

pub fn write(tree: &Tree, out: &mut dyn Write) -> Result<()> {
    let rules = tree.rules();
    writeln!(out, "A strategy for {}.", wording::rules::without_rows(rules))?;
    writeln!(
        out,
        "It takes {:.2} guesses on average, and at most {}.",
        tree.average(),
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
    write!(out, "1. ")?;
    write_node(rules, tree.root(), 1, out)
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
