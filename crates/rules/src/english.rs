//! keypeg's English words. Seeds, ids and daily codes depend on them, so they never change.
//!
//! A file in `words/` has the secrets, an empty line, and the further guesses.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::word_list::List;

pub(crate) const LENGTHS: RangeInclusive<usize> = 4..=5;

const FILES: [&str; 2] =
    [include_str!("../words/english-4.txt"), include_str!("../words/english-5.txt")];

pub(crate) fn list(length: usize) -> &'static List {
    static LISTS: [OnceLock<List>; 2] = [const { OnceLock::new() }; 2];
    let index = length - LENGTHS.start();
    LISTS[index].get_or_init(|| {
        let (secrets, guesses) = FILES[index].split_once("\n\n").expect("it has both lists");
        List::new(secrets.lines(), guesses.lines()).expect("keypeg's lists are sound")
    })
}
