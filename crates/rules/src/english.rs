//! keypeg's English words. Seeds, ids and daily codes depend on them, so they never change.
//!
//! A file in `words/` has the secrets, an empty line, and the further guesses.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::word_list::List;

pub(crate) const LENGTHS: RangeInclusive<usize> = 4..=5;

/// Gives the file for words of a length. keypeg's static site sets it, to fetch a list when it is
/// first needed. It may change in any release.
#[cfg(all(feature = "_fetched-words", target_arch = "wasm32"))]
#[doc(hidden)]
pub static FETCH_WORDS: OnceLock<fn(usize) -> String> = OnceLock::new();

#[cfg(all(feature = "_fetched-words", target_arch = "wasm32"))]
fn file(length: usize) -> String {
    FETCH_WORDS.get().expect("a program with this feature says how to fetch")(length)
}

#[cfg(not(all(feature = "_fetched-words", target_arch = "wasm32")))]
fn file(length: usize) -> &'static str {
    [include_str!("../words/english-4.txt"), include_str!("../words/english-5.txt")]
        [length - LENGTHS.start()]
}

pub(crate) fn list(length: usize) -> &'static List {
    static LISTS: [OnceLock<List>; 2] = [const { OnceLock::new() }; 2];
    let kept = &LISTS[length - LENGTHS.start()];
    // A fetch that fails never returns, so it must not hold the lock.
    kept.get().unwrap_or_else(|| {
        let file = file(length);
        kept.get_or_init(|| {
            let (secrets, guesses) = file.split_once("\n\n").expect("it has both lists");
            List::new(secrets.lines(), guesses.lines()).expect("keypeg's lists are sound")
        })
    })
}
