//! `keypeg man`

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};

use super::help::{GROUPS, example};

const DESCRIPTION: &str = "Break a hidden row of coloured pegs. Each guess earns a black key peg \
    for each right colour in the right place, and a white one for each in the wrong place. Alone, \
    keypeg opens the board where you left it, and ? explains the keys. With options but no command, \
    it is keypeg play.";
/// The headings of the flags that several commands share. Each is listed once.
const SHARED: [&str; 2] = ["Rules", "Speed"];
const ENVIRONMENT: [(&str, &str); 2] = [
    ("KEYPEG_HOME", "The folder for stored games, in place of the platform's own"),
    ("NO_COLOR", "Draws the board without colour"),
];
const STATUSES: [(&str, &str); 4] = [
    ("0", "Done, a lost game included"),
    ("1", "The answer is no: no code fits, or a strategy fails"),
    ("2", "Bad usage or input, with the cause on standard error"),
    ("130", "keypeg tree was stopped by Ctrl-C"),
];

/// One page for all commands, where clap_mangen alone would make a page for each.
pub fn run(mut cli: Command) -> Result<()> {
    let out = &mut io::stdout().lock();
    cli.build();
    let whole = Man::new(cli.clone());
    whole.render_title(out)?;
    whole.render_name_section(out)?;
    let mut start = Roff::new();
    start.control("SH", ["SYNOPSIS"]).text([bold("keypeg "), italic("[COMMAND] [OPTIONS]")]);
    start.control("SH", ["DESCRIPTION"]).text([roman(DESCRIPTION)]);
    start.to_writer(out)?;
    for (heading, entries) in GROUPS {
        Roff::new().control("SH", [heading.to_uppercase().as_str()]).to_writer(out)?;
        for (command, (_, examples)) in
            entries.iter().filter_map(|entry| Some((cli.find_subcommand(entry.0)?, entry)))
        {
            write_command(command, examples, out)?;
        }
    }
    let tree = cli.find_subcommand("tree").expect("it has every shared flag");
    for heading in SHARED {
        Roff::new().control("SH", [heading.to_uppercase().as_str()]).to_writer(out)?;
        write_flags(tree, Some(heading), out)?;
    }
    for (heading, items) in [("ENVIRONMENT", &ENVIRONMENT[..]), ("EXIT STATUS", &STATUSES)] {
        let mut list = Roff::new();
        list.control("SH", [heading]);
        for &(term, meaning) in items {
            list.control("TP", []).text([bold(term)]).text([roman(meaning)]);
        }
        list.to_writer(out)?;
    }
    Ok(())
}

fn write_command(command: &Command, examples: &[&str], out: &mut dyn Write) -> io::Result<()> {
    let (name, mut start, mut end) = (command.get_name(), Roff::new(), Roff::new());
    let about = command.get_about().map(|about| format!("{about}."));
    let notes = command.get_after_help().map(ToString::to_string);
    let shared =
        SHARED.into_iter().filter(|&heading| flags(command, Some(heading)).next().is_some());
    let names = Vec::from_iter(shared.map(str::to_uppercase)).join(" and ");
    let shared = (!names.is_empty()).then(|| format!("It takes the flags under {names}."));
    let operands = Vec::from_iter(command.get_positionals().map(ToString::to_string));
    start.control("SS", [example(name, &operands.join(" ")).as_str()]);
    for sentence in about.into_iter().chain(notes).chain(shared) {
        start.text([roman(sentence)]);
    }
    end.control("PP", []);
    for arguments in examples {
        end.text([roman("$ "), italic(example(name, arguments))]).control("br", []);
    }
    start.to_writer(out)?;
    write_flags(command, None, out)?;
    end.to_writer(out)
}

fn flags<'a>(command: &'a Command, heading: Option<&'a str>) -> impl Iterator<Item = &'a Arg> {
    command.get_arguments().filter(move |flag| flag.get_help_heading() == heading)
}

/// Writes the flags of `command` that stand under `heading`, without a heading of their own.
fn write_flags(command: &Command, heading: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    // The others stay, hidden, since these may name them as conflicts.
    let command = command.clone().mut_args(|flag| {
        let is_help = flag.get_id() == "help";
        let is_hidden = is_help || flag.is_hide_set() || flag.get_help_heading() != heading;
        flag.hide(is_hidden)
    });
    let mut section = Vec::new();
    Man::new(command).render_options_section(&mut section)?;
    let section = String::from_utf8_lossy(&section);
    section
        .lines()
        .filter(|line| !line.starts_with(".SH"))
        .try_for_each(|line| writeln!(out, "{line}"))
}
