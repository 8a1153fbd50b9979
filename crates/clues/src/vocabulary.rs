//! Every word that a clue may hold, and what it does there. To teach keypeg a word, add it here.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::token::{Shape, tokens};

/// What a word does in a sentence about key pegs, or in a column's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// A count in figures.
    Figure(u8),
    /// A count in words.
    Number(u8),
    All,
    Both,
    Neither,
    /// One peg, or a count of them, apart from those spoken of before.
    Another,
    Rest,
    It,
    They,
    Of,
    /// The letter A, which is also an article.
    A,
    /// The letter B, which is an exact hit in some games and a misplaced one in others.
    B,
    /// The letter S. As beside A, B is then a misplaced hit.
    S,
    Black,
    White,
    /// No key peg.
    Empty,
    Win,
    Right,
    Wrong,
    /// These two mean right and wrong, but only of a place.
    Same,
    Different,
    Place,
    InPlace,
    Misplaced,
    Present,
    Absent,
    /// The secret, as in "in the code".
    Code,
    Not,
    /// What a lock has, which shows that the digits 0 to 9 are in play.
    Digit,
    Peg,
    Color,
    /// A word or a mark that ends a part of the sentence.
    And,
    But,
    /// A word that adds nothing.
    Filler,
}

use Term::*;

/// Words and phrases, in lower case and apart by commas. A plural in -s need not be listed.
const VOCABULARY: &[(Term, &str)] = &[
    (Number(0), "zero, no, none, nothing, not one, not a single, not any, not even one"),
    (Number(1), "one, a single, an, un, une, uno, una, um, uma, ein, eine"),
    (Number(2), "two, a pair of, deux, dos, dois, duas, due, zwei"),
    (Number(3), "three, trois, tres, três, tre, drei"),
    (Number(4), "four, quatre, cuatro, quatro, quattro, vier"),
    (Number(5), "five"),
    (Number(6), "six"),
    (Number(7), "seven"),
    (Number(8), "eight"),
    (Number(9), "nine"),
    (Number(10), "ten"),
    (Number(11), "eleven"),
    (Number(12), "twelve"),
    (All, "all, every, everything, each, each one, every one"),
    (Both, "both"),
    (Neither, "neither, neither one"),
    (Another, "another, the other, a second, the second, one more, one other, the remaining one"),
    (
        Rest,
        "the others, others, all others, all the others, the rest, rest, everything else, \
            the other digits, the other numbers, the remaining digits, the remaining numbers",
    ),
    (It, "it, that one, that digit, that number"),
    (They, "they, them, which, that, these, those"),
    (Of, "of, out of"),
    (A, "a"),
    (B, "b"),
    (S, "s"),
    (
        Black,
        "black, red, bull, hit, strike, fermi, eat, dead, k, r, h, ●, ⚫, ⬤, ⬛, 🔴, 🐂, \
             toro, touro, taureau, taureaux, tori, bulle, bullen, stier, stiere, stieren, byk, byki, byków, \
             бык, быка, быки, быков, fija, muerto, morto, noir, noire, negro, negra, preto, preta, nero, neri, \
             schwarz, schwarze, schwarzer, zwart, zwarte, bien placé, bien placée, bien place, \
             bien colocado, bien colocada, ヒット, イート, 스트라이크",
    ),
    (
        White,
        "white, cow, blow, ball, pico, bite, injured, w, c, ○, ⚪, ◯, ⬜, 🐄, 🐮, \
             vaca, vache, mucca, mucche, kuh, kühe, koe, koeien, krowa, krowy, krów, корова, коровы, коров, \
             pica, herido, ferido, blanc, blanche, blanco, blanca, branco, branca, bianco, bianchi, \
             weiß, weiße, weißer, weiss, weisse, wit, witte, mal placé, mal placée, mal place, \
             mal colocado, mal colocada, ブロー, ブロウ, バイト, 볼",
    ),
    (Empty, "bagel, out, empty, nano, miss, misses, 낫싱, 아웃"),
    (Win, "win, won, solved, got it"),
    (Right, "right, correct, correctly, rightly, well, good, proper, properly, valid"),
    (Wrong, "wrong, wrongly, incorrect, incorrectly, badly, bad, improperly, poorly, invalid"),
    (Same, "same"),
    (Different, "different, other, differently"),
    (
        Place,
        "place, placed, placement, position, positioned, spot, slot, location, located, \
             situated, order, ordered, hole, column, index",
    ),
    (
        InPlace,
        "exact, exactly right, exactly correct, exactly placed, perfect, perfectly, full, spot on, \
               where it should be, where they should be, where it belongs, where they belong",
    ),
    (
        Misplaced,
        "misplaced, mispositioned, displaced, elsewhere, somewhere else, near, close, almost, partial, \
                 partially, inexact, out of place, out of its place, out of their place, out of position, out of order",
    ),
    (
        Present,
        "present, appear, belong, included, occur, exist, used, found, match, matches, matched, \
               matching, shared, common, total",
    ),
    (Absent, "absent, missing"),
    (Code, "code, combination, combo, secret, solution, password, passcode, lock"),
    (Not, "not"),
    (Digit, "digit, number, numeral, figure"),
    (Peg, "peg, letter, pin, symbol, value, character, ones"),
    (Color, "colour, color"),
    (And, "and, with, plus, also, while, y, e, et, und, en, i, и, と"),
    (But, "but, yet, though, although, however, albeit"),
    (
        Filler,
        "is, are, was, were, be, being, do, does, has, have, had, contain, sit, stand, lie, \
              the, its, their, own, this, here, there, in, in both, at, on, to, part, x, key, \
              only, just, exactly, precisely, at all, completely, totally, too, as well, \
              you, your, my, we, get, got, give, gave, earn, scored, guess, guessed, \
              score, result, grade, verdict, outcome, text, feedback, response, reply, answer, hint, clue",
    ),
];

/// The words that may come before a guess, as in `Your guess is` and `Hint 2:`.
pub const LEAD_IN: &str = "row guess clue try turn attempt hint move round step code number combination \
    when if enter entering trying input your my the next final is was in for with i you guessed tried played entered player computer \
    first second third fourth fifth sixth seventh eighth ninth tenth last";

/// The titles of a column of guesses. Of two, as in `attempt, guess`, the earlier here is meant.
pub const GUESS_TITLES: &str = "guess code combination essai proposition combinaison intento tentativa \
    tentativo versuch tipp 予想 추측 attempt try peg colour color number digit sequence clue word";
pub const FEEDBACK_TITLES: &str =
    "feedback result verdict grade outcome score response reply answer hint key clue likeness";
/// The titles of columns that are no part of a guess.
pub const ASIDE_TITLES: &str = "row no nr n turn move round note comment date";
/// After these, a figure names a hole: `peg 1`.
pub const HOLE_TITLES: &str = "peg p hole pos position slot digit colour color d g c guess";

const LONGEST_PHRASE: usize = 4;
/// These end a part of a sentence, and the others only join its words.
const STOPS: &str = ",;.!?()[]{}|/&";
const JOINS: &str = ":=->\"'*_`×";

static TERMS: LazyLock<HashMap<&str, Term>> = LazyLock::new(|| {
    let entries = |&(term, words): &(Term, &'static str)| {
        words.split(',').map(move |words| (words.trim(), term))
    };
    VOCABULARY.iter().flat_map(entries).collect()
});

static PHRASE_STARTS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| TERMS.keys().filter_map(|words| Some(words.split_once(' ')?.0)).collect());

fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word)
}

/// The place of `word`, in any case and number, in a list that is apart by spaces.
pub fn place_among(list: &str, word: &str) -> Option<usize> {
    let word = word.to_lowercase();
    let singular = singular(&word);
    list.split_ascii_whitespace().position(|listed| listed == word || listed == singular)
}

pub fn is_among(list: &str, word: &str) -> bool {
    place_among(list, word).is_some()
}

/// A count of key pegs, in figures and without a leading zero.
pub fn amount(text: &str) -> Option<u8> {
    let is_plain =
        text.bytes().all(|byte| byte.is_ascii_digit()) && (text == "0" || !text.starts_with('0'));
    text.parse().ok().filter(|&count| is_plain && count < 100)
}

/// The terms of `text`, with each word or mark that is not known as it was written.
pub fn terms(text: &str) -> Vec<Result<Term, String>> {
    let text = text
        .replace("n't", " not")
        .replace("N'T", " NOT")
        .replace("t's ", "t is ")
        .replace("'re ", " are ");
    // A plus adds two counts, but straight after a figure it means "or more".
    let mut tokens = tokens(&text);
    tokens.dedup_by(|plus, before| plus.text == "+" && before.shape != Shape::Digits);
    tokens.retain(|token| token.shape != Shape::Space && !JOINS.contains(token.text));
    let words = Vec::from_iter(tokens.iter().map(|token| token.text.to_lowercase()));
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let longest = if PHRASE_STARTS.contains(word.as_str()) { LONGEST_PHRASE } else { 1 };
        let phrase = (1..=longest).rev().find_map(|length| {
            let phrase = words.get(at..at + length)?.join(" ");
            Some((*TERMS.get(&*phrase).or_else(|| TERMS.get(singular(&phrase)))?, length))
        });
        let other = || amount(word).map(Figure).or(STOPS.contains(word).then_some(And));
        terms.push(
            phrase.map(|(term, _)| term).or_else(other).ok_or_else(|| tokens[at].text.to_owned()),
        );
        at += phrase.map_or(1, |(_, length)| length);
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_is_listed_once_and_can_be_reached() {
        for (term, words) in VOCABULARY {
            for words in words.split(',') {
                assert_eq!(terms(words), [Ok(*term)], "{words}");
            }
        }
    }
}
