//! The commands that the docs show, and the help that keypeg prints.

use crate::run::{Home, run};

const README: &str = include_str!("../../README.md");

/// The text of each block of `page` that is fenced as `language`.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The text of each page under `docs`.
fn docs() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let paths = folder.map(|file| file.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn console_examples_show_what_is_printed() {
    let pages = [docs(), vec![README.to_owned()]].concat();
    let examples = Vec::from_iter(pages.iter().flat_map(|page| blocks(page, "console")));
    assert!(examples.len() >= 10);
    for example in examples {
        let (args, shown) = example["$ keypeg ".len()..].split_once('\n').unwrap();
        let (typed, printed): (String, String) =
            shown.split_inclusive('\n').partition(|line| line.starts_with("> "));
        let output = run(args, typed.replace("> ", ""));
        assert_eq!(
            if output.status == 2 { output.stderr } else { output.stdout },
            printed,
            "{args}"
        );
    }
}

/// Each page has a folder with twelve unfinished games, and lists of words under the names shown.
#[test]
fn the_commands_of_every_page_work() {
    let mut commands = 0;
    for page in docs() {
        let home = Home::new();
        for list in ["secrets.txt", "more.txt", "wordlist_orig_hidden", "wordlist_orig_all"] {
            home.write(list, "salet crane plumb");
        }
        let script = String::from_iter(blocks(&page, "sh")).replace("\\\n", "");
        for seed in (0..12).filter(|_| script.contains("keypeg history")) {
            home.run(&format!("--save --seed {seed}"), "1122").ok();
        }
        // The README's test has the server, which never ends. Nor need a proof take its full time.
        let lines = script.lines().filter(|line| !line.starts_with("keypeg web"));
        for args in lines.filter_map(|line| line.split('#').next()?.strip_prefix("keypeg ")) {
            let args = Vec::from_iter(args.split_whitespace()).join(" ");
            let output = home.run(&args.replace("--time-limit 600", "--time-limit 2"), "");
            assert_eq!(output.status, 0, "{args}: {}", output.stderr);
            commands += 1;
        }
    }
    assert!(commands >= 14, "{commands}");
}

#[test]
fn the_json_that_the_docs_show_is_read_and_written() {
    let example = |page| blocks(page, "json").next().unwrap();
    let rules = example(include_str!("../../docs/scripting.md"));
    assert_eq!(run("--json", "").events()[0]["rules"].to_string(), rules.trim());
    let strategy = example(include_str!("../../docs/formats.md"));
    assert_eq!(run("verify - --json", strategy).events()[0]["total"], 3);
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
        ("match --opponent fair", "Hide a code for keypeg"),
        ("daily", "Daily"),
        ("puzzle --preset lock", "try 1 of 3"),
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
        let home = Home::new();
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
    assert_eq!(commands.len(), 23);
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
