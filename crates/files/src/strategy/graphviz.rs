//! A strategy as a Graphviz graph. A guess that can win has a double outline.

use std::io::{Result, Write};

use keypeg_rules::Rules;
use keypeg_solver::{Node, Tree};

pub fn write(tree: &Tree, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "digraph strategy {{\n  rankdir=LR;\n  node [shape=box, style=rounded];")?;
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
