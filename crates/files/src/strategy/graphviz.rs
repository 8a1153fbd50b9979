//! A strategy as a Graphviz graph. A guess that can win has a double outline.

use std::io::{Result, Write};

use keypeg_rules::Rules;
use keypeg_solver::{Node, Tree};

const HEAD: &str = "digraph strategy {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n";

pub fn write(tree: &Tree, out: &mut dyn Write) -> Result<()> {
    write!(out, "{HEAD}")?;
    write_node(tree.rules(), tree.root(), &mut 0, out)?;
    writeln!(out, "}}")
}

fn write_node(rules: &Rules, node: &Node, numbered: &mut usize, out: &mut dyn Write) -> Result<()> {
    let own = *numbered;
    let label = rules
        .write_code(node.guess())
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;");
    writeln!(
        out,
        "  n{own} [label=\"{label}\"{}];",
        if node.can_win() { ", peripheries=2" } else { "" }
    )?;
    node.branches().try_for_each(|(feedback, next)| {
        *numbered += 1;
        writeln!(out, "  n{own} -> n{numbered} [label=\"{feedback}\"];")?;
        write_node(rules, next, numbered, out)
    })
}

/// The total and the number of secrets of a graph, if `text` is one just as [`write()`] writes them.
pub fn total_and_secrets(text: &str) -> Option<(u64, usize)> {
    let (mut depths, mut total, mut secrets) = (vec![1], 0, 0);
    for line in text.strip_prefix(HEAD)?.strip_suffix("}\n")?.lines() {
        let (subject, attributes) = line.strip_prefix("  n")?.split_once(" [label=\"")?;
        let (node, next) = subject.split_once(" -> n").unwrap_or((subject, ""));
        let depth = *depths.get(node.parse::<usize>().ok()?)?;
        if attributes.ends_with("\", peripheries=2];") {
            (total, secrets) = (total + depth, secrets + 1);
        } else if !attributes.ends_with("\"];") {
            return None;
        } else if !next.is_empty() {
            depths.push(depth + 1);
        }
    }
    Some((total, secrets))
}
