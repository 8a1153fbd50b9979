//! A sheet of puzzles to print, with the answers on a page of their own.

use keypeg_game::puzzle::Puzzle;
use keypeg_rules::{Clue, Code, Color, Rules};

use super::puzzle::solution;
use crate::text::Text;
use crate::wording::{self, key_pegs, riddle::Riddle};

pub const STYLE: &str = include_str!("worksheet.css");
/// Every sheet has this line, by which an earlier one is known.
pub const MARK: &str = r#"<meta name="generator" content="keypeg worksheet">"#;
/// The working grid lists the colours of a hole if there are no more than this.
const MAX_COLORS_LISTED: usize = 16;

/// `text` as it is written in HTML or SVG.
pub fn escaped(text: impl ToString) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A peg is its symbol in a box, which needs no colour.
fn peg(rules: &Rules, color: Color) -> String {
    format!("<b>{}</b>", escaped(rules.symbol(color)))
}

fn code(rules: &Rules, code: &Code) -> String {
    String::from_iter(code.colors().map(|color| peg(rules, color)))
}

fn sentence(rules: &Rules, text: &Text) -> String {
    let parts = text.parts().iter().map(|part| match &part.pegs[..] {
        [] => escaped(&part.words),
        colors => String::from_iter(colors.iter().map(|&color| peg(rules, color))),
    });
    format!("<p>{}</p>\n", String::from_iter(parts))
}

/// For each hole, its colours to cross off, and under them room for the answer.
fn working_grid(rules: &Rules) -> String {
    let symbols = Vec::from_iter(rules.palette().map(|color| escaped(rules.symbol(color))));
    let lines = symbols.chunks(symbols.len().div_ceil(2)).map(|line| line.join(" "));
    let listed = Vec::from_iter(lines.filter(|_| symbols.len() <= MAX_COLORS_LISTED)).join("<br>");
    let row = |cell: &str| format!("<tr>{}</tr>", format!("<td>{cell}</td>").repeat(rules.pegs()));
    format!(r#"<table class="work">{}{}</table>"#, row(&listed), row("&emsp;"))
}

fn task(puzzle: &Puzzle, number: usize, as_riddle: bool) -> String {
    let rules = puzzle.rules();
    let row = |(clue, row): (&Clue, usize)| {
        let words = match as_riddle {
            true => Riddle::clue(rules, clue),
            false => key_pegs::spoken(rules, clue.feedback()),
        };
        let guess = code(rules, clue.guess());
        format!(
            r#"<tr><th>{row}</th><td class="code">{guess}</td><td>{}</td></tr>"#,
            escaped(words)
        )
    };
    format!(
        r#"<section><h2>Puzzle {number} · level {}</h2>
<div class="task"><div><table>{}</table></div><div>{}</div></div><div class="notes"></div></section>
"#,
        puzzle.level(),
        String::from_iter(puzzle.clues().iter().zip(1..).map(row)),
        working_grid(rules),
    )
}

fn answer(puzzle: &Puzzle, number: usize) -> String {
    let rules = puzzle.rules();
    let steps = String::from_iter(solution(puzzle, false).iter().map(|line| sentence(rules, line)));
    format!(
        "<section><h2>Puzzle {number}: {}</h2>\n{steps}</section>\n",
        code(rules, puzzle.answer())
    )
}

/// The sheet, for a page that has its [`STYLE`]. All `puzzles` have the same rules.
pub fn body(puzzles: &[Puzzle], as_riddles: bool) -> String {
    let rules = puzzles[0].rules();
    let introduction = match as_riddles {
        true => format!(
            "{} Just one code fits all the clues of a puzzle. Cross off what cannot stand in each place, and write the code below.",
            Riddle::rules(rules).replace('\n', " ")
        ),
        false => format!(
            "{} {} {}",
            wording::rules::assumed(rules),
            key_pegs::how_they_are_earned(rules),
            rules.terms().fill("Just one {code} fits all the rows of a puzzle. Cross off what each hole cannot hold, and write the {code} below.")
        ),
    };
    let legend = as_riddles.then(|| wording::riddle::legend(rules));
    let numbered = || puzzles.iter().zip(1..);
    format!(
        r#"<div class="worksheet">
<p class="name">Name: ____________________</p><h1>Crack the code</h1><p>{}</p>
{}<div class="answers"><h1>Answers</h1><p>{}</p>
{}</div></div>
"#,
        escaped(introduction),
        String::from_iter(numbered().map(|(puzzle, number)| task(puzzle, number, as_riddles))),
        Text::joined(legend.into_iter().chain([wording::riddle::GRID_LEGEND.to_owned()]), " "),
        String::from_iter(numbered().map(|(puzzle, number)| answer(puzzle, number))),
    )
}

/// The same as a file that needs no other.
pub fn document(puzzles: &[Puzzle], as_riddles: bool) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
{MARK}
<meta name="viewport" content="width=device-width">
<title>Crack the code</title>
<style>
{STYLE}</style>
{}</html>
"#,
        body(puzzles, as_riddles)
    )
}
