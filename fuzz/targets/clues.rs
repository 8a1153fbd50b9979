//! A file of clues, whose first line may name the rules. What is read is written back, and reads
//! the same.

#![no_main]

use keypeg_app::sheet::Sheet;
use keypeg_clues::{ClueReader, OpenRules, ParsedClues, ReadError};
use keypeg_files::text_file;
use keypeg_fuzz::{check_message, rules_in};

fn read(open: OpenRules, text: &str, is_argument: bool) -> Result<ParsedClues, ReadError> {
    let mut reader = ClueReader::new(open);
    if is_argument {
        reader.add_clue(text)
    } else {
        reader.add_text(text)
    };
    if let Err(ReadError::KeyPegs(partly)) = reader.finish() {
        partly.unread.iter().for_each(|row| check_message(&row.cause));
        partly
            .unread
            .iter()
            .for_each(|row| reader.answer(row.index, ["0-1", "", "?"][text.len() % 3]));
    }
    reader.finish()
}

/// Only a choice of readings takes several lines, one for each.
fn check_error(error: &ReadError) {
    let readings = match error {
        ReadError::Ambiguous { readings, .. } => readings.len(),
        _ => 0,
    };
    error.to_string().splitn(readings + 1, '\n').for_each(|line| check_message(&line));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text_file::decode(bytes);
    let named = text.split_once('\n').and_then(|(first, rest)| Some((rules_in(first)?, rest)));
    let (open, text) = match &named {
        Some((rules, rest)) => (OpenRules::from(rules), *rest),
        None => (OpenRules::default(), &*text),
    };
    let mut sheet = Sheet::new(open.usual.clone().build().unwrap(), &[], Default::default());
    for line in text.lines() {
        match sheet.read_line(line) {
            Ok(action) => sheet.act(action).err().iter().for_each(check_message),
            Err(reason) => check_message(&reason),
        }
    }
    let Ok(ParsedClues { rules, clues, notices, .. }) =
        read(open, text, bytes.len().is_multiple_of(4)).inspect_err(check_error)
    else {
        return;
    };
    notices.iter().for_each(check_message);
    let written = String::from_iter(clues.iter().map(|clue| rules.write_clue(clue) + "\n"));
    let again = read(OpenRules::from(&rules), &written, false);
    assert_eq!(again.map(|parsed| parsed.clues), Ok(clues), "{rules:?}\n{written}");
});
