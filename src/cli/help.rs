//! The commands in groups, with their examples, for `--help` and the manual page.

use clap::Command;
use clap::builder::styling::Styles;
use clap::error::{ContextKind, ErrorKind};

/// A command's name, and the arguments of its examples. The overview shows the first.
type Examples = (&'static str, &'static [&'static str]);

pub const GROUPS: [(&str, &[Examples]); 5] = [
    (
        "Play",
        &[
            ("play", &["--preset super", "--pegs 3 --colors 8 --hard", "--preset bulls --plain"]),
            ("web", &["", "--port 8080 --no-open"]),
            (
                "match",
                &["--opponent fair", "--players North,South --games 4", "--link --players Ann,Bo"],
            ),
            ("daily", &["", "--preset super --date 2026-12-25"]),
            ("puzzle", &["--preset lock", "--difficulty easy --seed 1 --solution"]),
            ("share", &["", "--preset lock"]),
            ("lesson", &[""]),
            ("demo", &[""]),
        ],
    ),
    (
        "Play the originals",
        &[
            ("amiga", &["g5 t12 c8", "--tooltypes settings.txt"]),
            ("hp41", &["--r00 1", "--program 1a --max-digit 7"]),
        ],
    ),
    (
        "Your games",
        &[
            ("review", &["", "--game 12 --no-spoilers", "1122=1-0 1344=0-1 3632=4-0"]),
            ("practice", &[""]),
            ("stats", &["", "--json"]),
            ("history", &["", "--replay 12"]),
            ("export", &["--out games.jsonl"]),
            ("import", &["games.jsonl"]),
        ],
    ),
    (
        "Solve",
        &[
            (
                "solve",
                &[
                    "1122=1-0 1344=0-1",
                    "682=1-0 614=0-1 206=0-2",
                    "--file clues.csv",
                    "--preset super",
                ],
            ),
            ("score", &["1234 1122"]),
            ("tree", &["--strategy knuth", "--strategy optimal --out best.json", "--compare"]),
            ("verify", &["best.json"]),
            ("bench", &["", "--only games --full"]),
        ],
    ),
    (
        "Set up",
        &[
            ("completions", &["bash", "fish > ~/.config/fish/completions/keypeg.fish"]),
            ("man", &["> keypeg.1", "> keypeg.1 && man ./keypeg.1"]),
        ],
    ),
];

const BARE: &str = "Open the board where you left it";
const EXAMPLE_WIDTH: usize = 32;

pub fn example(name: &str, arguments: &str) -> String {
    format!("keypeg {name} {arguments}").trim_end().to_owned()
}

/// The command line as it is parsed. clap cannot group commands, so its own list of them is hidden.
pub fn with_overview(mut cli: Command) -> Command {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let line = |name: &str, arguments: &str, about: &str| {
        let gap = " ".repeat(EXAMPLE_WIDTH.saturating_sub(example(name, arguments).len()));
        let command = format!("{literal}{}{literal:#} {arguments}", example(name, ""));
        format!("  {}{gap}  {about}\n", command.trim_end())
    };
    let mut overview = String::new();
    for (heading, entries) in GROUPS {
        let bare = if overview.is_empty() { line("", "", BARE) } else { String::new() };
        overview += &format!("{header}{heading}:{header:#}\n{bare}");
        for &(name, examples) in entries {
            cli = cli.mut_subcommand(name, |command| {
                overview += &line(
                    name,
                    examples[0],
                    &command.get_about().cloned().unwrap_or_default().to_string(),
                );
                let notes = command.get_after_help().map(|notes| format!("{notes}\n\n"));
                let examples =
                    examples.iter().map(|arguments| format!("\n  {}", example(name, arguments)));
                let examples =
                    format!("{header}Examples:{header:#}{}", String::from_iter(examples));
                command.hide(true).after_help(notes.unwrap_or_default() + &examples)
            });
        }
        overview.push('\n');
    }
    let more = "keypeg COMMAND --help explains each. Without a command, keypeg takes these:";
    cli.override_usage("keypeg [COMMAND] [OPTIONS]").help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{overview}{more}\n\n{{all-args}}"
    ))
}

/// What was probably meant by a word that stands where only a command can.
pub fn tip_for(error: &clap::Error, cli: &Command) -> Option<String> {
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    Some(if cli.find_subcommand(&word).is_some() {
        "Flags go after the command, as in: keypeg daily --preset super".to_owned()
    } else if word.contains('=') {
        format!("To solve from clues: keypeg solve {word}")
    } else if keypeg_game::id::read_id(&word).is_ok() {
        format!("To play that id: keypeg --id {word}")
    } else if error.kind() == ErrorKind::ArgumentConflict {
        format!("No flag takes '{word}' there. Switches such as --blanks and --hard take no value.")
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_group_and_examples_that_parse() {
        let entries = || GROUPS.iter().flat_map(|(_, entries)| entries.iter());
        let cli = <crate::cli::Cli as clap::CommandFactory>::command();
        assert!(cli.get_subcommands().map(Command::get_name).eq(entries().map(|entry| entry.0)));
        for (name, examples) in entries() {
            for example in examples.iter().map(|arguments| example(name, arguments)) {
                let words = example.split(' ').take_while(|word| ![">", "|"].contains(word));
                with_overview(cli.clone()).try_get_matches_from(words).expect(&example);
            }
        }
    }
}
