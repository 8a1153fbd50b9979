//! What a dialect takes the guesses to be, and so what can be their key pegs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use keypeg_rules::Rules;

use crate::notation::Notation;
use crate::unreadable::Unreadable;
use crate::written::Written;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub pegs: usize,
    pub has_words: bool,
    /// The player's rules, or for words without a list those of English, if it has this length.
    pub usual: &'a Rules,
    /// Every board reads the same pieces of text, so each is worked out once.
    pub seen: &'a RefCell<HashMap<String, Rc<Written>>>,
}

impl Board<'_> {
    pub fn written(&self, text: &str) -> Rc<Written> {
        let mut seen = self.seen.borrow_mut();
        seen.entry(text.to_owned()).or_insert_with(|| Rc::new(Written::new(text))).clone()
    }

    pub fn is_known_word(&self, word: &str) -> bool {
        self.usual.words().is_some()
            && word.len() >= self.pegs
            && self.usual.parse_guess(word).is_ok()
    }

    /// Whether `written` was surely meant as key pegs.
    pub fn is_key_pegs(&self, written: &Written) -> bool {
        let dots = written.marks.iter().filter(|mark| ".-_".contains(**mark)).count();
        let is_echo = self.has_words
            && written.marks.len() == self.pegs
            && dots > 1
            && dots + written.marks.iter().filter(|mark| mark.is_alphabetic()).count() == self.pegs;
        matches!(written.counts, Ok(_) | Err(Unreadable::Date | Unreadable::Dashes))
            || is_echo
            || self.is_marks(written, 0)
    }

    /// Whether `written` has about a mark for each hole, but for so many `slips`.
    pub fn is_marks(&self, written: &Written, slips: usize) -> bool {
        let tried =
            Notation::all().filter(|notation| notation.is_tried(&[written], self.has_words));
        let is_near =
            written.marks.len() > 1 + slips && written.marks.len().abs_diff(self.pegs) <= 1 + slips;
        is_near
            && tried
                .filter_map(|notation| notation.strange_among(&written.marks))
                .any(|strange| strange <= slips)
    }

    /// Whether `word` is a row of marks, perhaps with a slip, though letters could spell a guess.
    pub fn is_marks_word(&self, word: &str) -> bool {
        let slips = usize::from(
            !word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U'])
                && !word.contains(char::is_numeric),
        );
        self.has_words && self.is_marks(&self.written(word), slips) && !self.is_known_word(word)
    }
}
