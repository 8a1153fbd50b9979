//! What leads up to a guess or its key pegs: bullets, words such as `Hint`, and a row's number.

use crate::token::{is_number, words};
use crate::vocabulary::{is_in, pattern};

const BULLETS: &str = " \t*•◦▪‣#%>\"'`|([{:,;①②③④⑤⑥⑦⑧⑨⑩🔑🔒🔓🔐🔹🔸";

pub fn after_label(text: &str) -> &str {
    let (mut rest, mut has_words, mut has_number) = (text, false, false);
    loop {
        has_words |= rest.trim_start().starts_with('#');
        rest = rest.trim_start_matches(|c| BULLETS.contains(c));
        let after = rest.trim_start_matches(char::is_alphanumeric);
        let word = &rest[..rest.len() - after.len()];
        let is_figure = is_number(word) && word.len() <= 2;
        let is_numeral = !has_number && (is_figure || word.len() == 1 || is_in("numeral", word));
        let is_ordinal = ["st", "nd", "rd", "th"]
            .iter()
            .any(|end| word.strip_suffix(end).is_some_and(is_number));
        if rest.starts_with("- ") || rest.starts_with("->") {
            rest = &rest[1..];
        } else if is_ordinal || (is_in("label", word) && !after.starts_with('=')) {
            (rest, has_words) = (after, true);
        } else if is_numeral
            && (after.starts_with([')', ':', '\t']) || after.starts_with(". ") || after == ".")
        {
            (rest, has_number) = (&after[1..], true);
        } else if is_numeral && is_figure && has_words {
            (rest, has_number) = (after, true);
        } else {
            return rest;
        }
    }
}

/// Whether `text` may come before a guess. Any words may, if they end as a label does.
pub fn is_lead_in(text: &str) -> bool {
    let text = pattern!(
        r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?/\d\d?/\d\d,|\d\d?:\d\d\b|^\d{3}[.)] "
    )
    .replace_all(text, "");
    let (introduction, label) = text.split_at(text.rfind([':', '?']).map_or(0, |at| at + 1));
    let may_hold_a_guess =
        pattern!(r"\d{3}|\b\w\W+\w\W+\w\b|=|[^\x00-\u{2fff}]{2}|(?-i)\b[RGBYOP]{3}")
            .is_match(introduction);
    let rest = after_label(label).trim_end_matches(|c| BULLETS.contains(c) || "=-".contains(c));
    let is_row_number = rest.len() <= 2 && is_number(rest);
    let is_in_words = !rest.contains(|c: char| c.is_numeric() || !c.is_ascii())
        && words(label).next_back().is_some_and(|last| is_in("label", last));
    !may_hold_a_guess && (rest.is_empty() || is_row_number || is_in_words)
}
