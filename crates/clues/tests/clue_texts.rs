//! Whole riddles and transcripts, in many wordings.

use keypeg_clues::{ClueReader, Colors, Notation, OpenRules, ParsedClues, ReadError};
use keypeg_game::engine::Engine;
use keypeg_rules::{Repeats, Rules};
use keypeg_solver::Count;

fn reader(open: OpenRules, text: &str) -> Result<ClueReader, ReadError> {
    let mut reader = ClueReader::new(open);
    reader.add_text(text);
    Ok(reader)
}

fn read(text: &str) -> Result<ParsedClues, ReadError> {
    reader(OpenRules::default(), text)?.finish()
}

fn written(rules: &Rules, parsed: &ParsedClues) -> String {
    Vec::from_iter(parsed.clues.iter().map(|clue| rules.write_clue(clue).replace(' ', ",")))
        .join(" ")
}

fn count(ParsedClues { rules, clues, without, .. }: &ParsedClues) -> Count {
    Engine::default().evidence_without(rules, clues, without).count().unwrap()
}

fn caveats(text: &str) -> String {
    let parsed = read(text).unwrap();
    parsed
        .caveats(count(&parsed), |rules, clues| {
            Engine::default().evidence_without(rules, clues, &parsed.without).count()
        })
        .unwrap()
        .join(" ")
}

#[test]
fn each_kind_of_text_is_read_rightly_or_refused() {
    let rows = Vec::from_iter(include_str!("data/clues/expected.tsv").lines().skip(1));
    assert_eq!(rows.len(), 35);
    for row in rows {
        let [file, must, clues, codes] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let text = std::fs::read_to_string(format!(
            "{}/tests/data/clues/{file}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        match read(&text) {
            Ok(parsed) => assert_eq!(
                (&*written(&parsed.rules, &parsed), count(&parsed)),
                (clues, Count::Exact(codes.parse().unwrap())),
                "{file}"
            ),
            Err(error) => {
                assert_eq!(must, "read-or-refuse", "{file}: {error}");
                assert_eq!(
                    error.to_string().contains("another language"),
                    file.starts_with("lang-"),
                    "{file}: {error}"
                );
            }
        }
    }
}

#[test]
fn so_are_other_wordings() {
    let rows = Vec::from_iter(include_str!("data/wordings.tsv").lines().skip(1));
    assert!(rows.len() > 170);
    let differs = |(text, expected): (&str, &str)| {
        let found = read(&text.replace("\\n", "\n").replace("\\t", "\t"))
            .map(|parsed| written(&parsed.rules, &parsed));
        let matches = match (&found, expected.strip_prefix('!')) {
            (Err(error), Some(cause)) => error.to_string().contains(cause),
            _ => found.as_deref() == Ok(expected),
        };
        let found = found.map_err(|error| error.to_string());
        (!matches).then(|| format!("{text:?} gave {found:?}, not {expected}\n"))
    };
    let faults = rows.iter().filter_map(|row| differs(row.split_once('\t').unwrap()));
    let faults = String::from_iter(faults);
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_stated_rule_is_followed_only_if_all_of_it_is_understood() {
    let with = |rule: &str| read(&format!("{rule}\n123 No digit is correct")).unwrap();
    for (rule, codes) in [
        ("Crack it", 343),
        ("All digits differ.", 210),
        ("The code has 3 digits, all different", 210),
        ("No digit may be repeated", 210),
        ("Each digit is used only once!", 210),
        ("Note: there are no repeats", 210),
        ("No two digits are the same", 210),
        ("A 3-digit code with no repeated digits", 210),
        ("The code doesn't start with 0", 294),
        ("The digits are from 1 to 9, and are distinct", 120),
        ("Digits 0-7", 125),
        ("The code is an odd number", 147),
        ("It does not end in 9", 294),
        ("There is no 7", 216),
        ("Try this 3-digit lock with 8 symbols", 125),
    ] {
        let parsed = with(rule);
        assert_eq!(
            (count(&parsed), parsed.notices[0].ends_with("as a rule.")),
            (Count::Exact(codes), codes != 343),
            "{rule}"
        );
    }
    assert_eq!(count(&with("Digits can repeat")), Count::Exact(343));
    for condition in [
        "Not all digits differ",
        "Digits may differ",
        "Two digits are different",
        "No digit is repeated next to itself",
        "The digits add up to 12",
        "The code is my year of birth",
        "Hint: it is a prime",
        "The code has 4 digits",
        "The first digit is between 1 and 5",
    ] {
        let refusal =
            read(&format!("{condition}\n123 No digit is correct")).map(|parsed| parsed.notices);
        assert!(
            refusal.as_ref().is_err_and(|error| error.to_string().starts_with("Line 1")),
            "{condition}: {refusal:?}"
        );
    }
    assert_eq!(read("All digits differ\n112=1-0").unwrap().rules.repeats(), Repeats::GuessesOnly);
}

#[test]
fn the_words_of_a_lock_mean_the_digits_0_to_9() {
    for (text, colors) in [
        ("123 One number is well placed", 10),
        ("123 Fermi", 10),
        ("123 1 black", 6),
        ("123=1-0", 6),
    ] {
        assert_eq!(read(text).unwrap().rules.symbols().count(), colors, "{text}");
    }
}

#[test]
fn colours_keep_the_spelling_that_was_typed() {
    for (text, symbols) in [
        ("Red Red Blue Blue = 1-0", "red green blue yellow orange purple"),
        ("🔴🔴🔵🟨 = 1-0", "🔴 🟢 🔵 🟨 🟠 🟣"),
        ("RRBB = 1-0", "R G B Y O P"),
        ("RRBB = 1-0\n1234 = 0-1", "1 2 3 4 5 6"),
        ("pink gray grey white black white", "pink gray white other1 other2 other3"),
    ] {
        assert_eq!(
            Vec::from_iter(read(text).unwrap().as_typed.symbols().iter()).join(" "),
            symbols
        );
    }
    let eight = OpenRules {
        usual: Rules::builder().colors(8),
        colors: Colors::Counted(8),
        ..OpenRules::default()
    };
    assert_eq!(
        reader(eight, "pink pink red black = 1-0")
            .unwrap()
            .finish()
            .unwrap()
            .rules
            .symbols()
            .count(),
        8
    );
}

#[test]
fn a_guess_at_the_rules_is_mentioned_where_it_matters() {
    for (text, mention) in [
        ("12345=2-1\n67788=0-1", "--colors 8"),
        ("231=0-0\n564=1-0", "--symbols 0123456789"),
        ("7930=0-2\n7258=0-1", "--repeats no"),
        ("pink pink red pink = 1-1", "name 2 colours, so a box of six"),
        ("1122=1-2\n3344=1-1\n1111=2-2\n2222=0-0\n5555=1-1", "were a total"),
        ("1122=1-0\n1344=0-1\n\n1122=0-0\n3456=1-2", "2 puzzles, which start at rows 1, 3"),
    ] {
        assert!(caveats(text).contains(mention), "{text}: {}", caveats(text));
    }
    for text in ["1122=1-0\n1344=0-1", "682=1-0\n614=0-1\n206=0-2", "1122=1-0\n\n1122=2-0"] {
        assert_eq!(caveats(text), "");
    }
}

#[test]
fn a_guess_is_kept_when_its_words_fail() {
    let mut reader = reader(OpenRules::default(), include_str!("data/clues/lang-de.txt")).unwrap();
    for (row, key_pegs) in ["1-0", "0 2", "nothing", "01"].into_iter().enumerate() {
        let Err(ReadError::KeyPegs(partly)) = reader.finish() else { panic!("row {row} was read") };
        assert_eq!((partly.unread[0].index, partly.rows.iter().flatten().count()), (row, row));
        reader.answer(row, key_pegs);
    }
    let parsed = reader.finish().unwrap();
    assert_eq!(written(&parsed.rules, &parsed), "370=1-0 679=0-2 854=0-0 978=0-1");
}

#[test]
fn the_manual_has_each_notation_with_true_examples() {
    let manual = include_str!("../../../docs/solving.md");
    fn quoted(cell: &str) -> Vec<&str> {
        cell.split('`').skip(1).step_by(2).collect()
    }
    for notation in Notation::all() {
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{}` |", notation.name)));
        let cells = Vec::from_iter(row.expect(notation.name).split('|'));
        for example in quoted(cells[2]) {
            let open = OpenRules { notation: Some(notation), ..OpenRules::default() };
            let parsed = ClueReader::new(open).add_clue(example).finish().expect(example);
            assert!(quoted(cells[3]).contains(&&*written(&parsed.rules, &parsed)), "{example}");
        }
    }
}
