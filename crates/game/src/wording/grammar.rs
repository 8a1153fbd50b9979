//! Numbers, plurals and lists in English.

use keypeg_solver::Count;

/// `1 peg`, `2 pegs`, `3 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number as u128))
}

/// `number` with commas between its thousands.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `a`, `a and b`, `a, b and c`, with `last` in place of the "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, start @ [_, ..])) => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
}

/// `row 1` or `rows 1 and 3`, from places that count from 0.
pub fn rows(indices: &[usize]) -> String {
    let numbers = listed(indices.iter().map(|index| index + 1), "and");
    format!("row{} {numbers}", if indices.len() == 1 { "" } else { "s" })
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1 code`, `1,296 codes`, `about 52,000 codes`.
pub fn codes(count: Count) -> String {
    let (number, before) = match count {
        Count::Exact(number) => (number, ""),
        Count::AtLeast(number) => (number, "at least "),
        Count::AtMost(number) => (number, "at most "),
        // Only the first digits of an estimate mean anything.
        _ => {
            let unit = 10u128.pow(count.number().checked_ilog10().unwrap_or(0).saturating_sub(1));
            ((count.number() + unit / 2) / unit * unit, "about ")
        }
    };
    format!("{before}{} code{}", grouped(number), if number == 1 { "" } else { "s" })
}
