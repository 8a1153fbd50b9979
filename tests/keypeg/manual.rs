//! The commands that the docs show, and the help that keypeg prints.

use crate::run::run;

const README: &str = include_str!("../../README.md");

/// The text of each block of `page` that is fenced as `language`.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn console_examples_show_what_is_printed() {
    for (page, examples) in [
        (README, 1),
        (include_str!("../../docs/solving.md"), 5),
        (include_str!("../../docs/coach.md"), 2),
        (include_str!("../../docs/family.md"), 1),
    ] {
        assert_eq!(blocks(page, "console").count(), examples);
        for example in blocks(page, "console") {
            let (args, printed) = example["$ keypeg ".len()..].split_once('\n').unwrap();
            assert_eq!(run(args, "").stdout, printed, "{args}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_readmes_commands_work_on_a_terminal() {
    let shown = [
        ("", "Classic · row 1"),
        ("web", "http://127.0.0.1:"),
        ("--preset super --hard", "hard mode"),
        ("--preset bulls --plain", "4 digits"),
        ("--preset word", "4 letters"),
        ("daily", "Daily"),
        ("puzzle --preset lock", "Puzzle · try 1"),
        ("review", "Par is"),
        ("stats", "Classic"),
        ("lesson", "Lesson"),
        ("amiga g5 t12 c8", "row 1 of 12"),
        ("hp41 --r00 1", "Your first guess sets its length"),
        ("solve", "Think of a code"),
        ("tree --strategy optimal --out best.txt", "5625 guesses"),
        ("completions bash", "complete -F"),
        ("man", "EXIT STATUS"),
    ];
    let commands = blocks(README, "sh").flat_map(str::lines).filter_map(|line| {
        let command = line.split(['#', '>', '|']).next()?;
        let args = command.strip_prefix("cargo run --release").or(command.strip_prefix("keypeg"))?;
        Some(args.trim().trim_start_matches("-- "))
    });
    assert_eq!(Vec::from_iter(commands), shown.map(|(args, _)| args));
    for (args, text) in shown {
        let home = crate::run::Home::new();
        home.run("--save --seed 1", "1122\n6216\n").ok();
        // Without a PATH, no browser can be opened.
        crate::board::spawn(&home, args, (100, 40), &[("PATH", "")]).see(text);
    }
}

#[test]
fn help_leads_with_playing_and_every_command_is_explained_everywhere() {
    let (help, man) = (run("--help", "").ok(), run("man", "").ok());
    assert_eq!(help.lines().find(|line| line.ends_with(':')), Some("Play:"));
    let commands =
        help.lines().filter_map(|line| line.strip_prefix("  keypeg ")?.split(' ').next());
    let commands = Vec::from_iter(commands.filter(|command| !command.is_empty()));
    assert_eq!(commands.len(), 22);
    assert!(
        ![&help, &man, README].iter().any(|text| text.contains("man -l")),
        "macOS has no man -l"
    );
    let scripts = ["bash", "zsh", "fish", "elvish", "powershell"]
        .map(|shell| run(&format!("completions {shell}"), "").ok());
    for command in commands {
        let own = run(&format!("{command} --help"), "").ok();
        assert!(own.contains(&format!("Examples:\n  keypeg {command}")), "{own}");
        assert!(man.contains(&format!(".SS \"keypeg {command}")), "{command}");
        for flag in own.split_whitespace().filter_map(|word| word.strip_prefix("--")) {
            let flag = flag.trim_end_matches(|c: char| !c.is_alphanumeric());
            assert!(scripts.iter().all(|script| script.contains(flag)), "{flag}");
            let is_implied = ["help", "colours"].contains(&flag);
            assert!(
                is_implied || man.contains(&format!("\\-{}", flag.replace('-', "\\-"))),
                "{flag}"
            );
        }
    }
}
