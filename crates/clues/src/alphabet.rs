//! The symbols or the words that spell the guesses of a text.

use keypeg_rules::grammar::count;
use keypeg_rules::{Code, MAX_COLORS, Repeats, Rules, RulesBuilder, Scoring, Symbols, Words};

use crate::accents::with_accents;
use crate::board::Board;
use crate::box_colors;
use crate::guess::spell;
use crate::layout::{Layout, Row};
use crate::open_rules::{Colors, OpenRules};
use crate::stated::Stated;
use crate::token::is_number;

/// The colours of the usual box.
pub const USUAL_COLORS: usize = 6;
/// Guesses of only these letters are pegs, unless they are words too.
const PEG_LETTERS: [&str; 2] = ["abcdefghij", "rgbyopcmltwkv"];
const OTHER_COLORS: &str =
    " For other colours, set the board's colours first (as a flag, --symbols RGBYKW).";
pub const NO_WORDS: &str = "The words to choose from are missing. List them before the clues (or as a flag, --words FILE).";

/// Where the symbols came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The player, the wording of a lock, or a rule that the text states.
    Told,
    Usual,
    Figures,
    ColorNames,
    Listed,
    English,
}

pub struct Alphabet {
    /// They have classic scoring.
    pub rules: Rules,
    pub source: Source,
    /// The guess of each row, if it spells that.
    pub codes: Vec<Option<Code>>,
}

pub fn digits(count: usize) -> Option<Symbols> {
    Symbols::new("0123456789ABCDEF".chars().take(count)).ok()
}

/// The first alphabet that spells the most guesses. They all agree on the rows, so the likeliest
/// is taken, and a caveat tells where that matters.
pub fn settle(
    open: &OpenRules,
    board: Board,
    layout: &Layout,
    stated: &Stated,
) -> Result<Alphabet, String> {
    let letters = || layout.rows.iter().flat_map(|row| row.guess.split_inclusive(|_| true));
    let spells_all = |symbols: &Symbols| letters().all(|letter| symbols.find(letter).is_some());
    let candidates = match board.has_words && !stated.symbols.as_ref().is_some_and(spells_all) {
        true => vec![words(open, board, layout)?],
        false => symbols(open, layout, stated),
    };
    let alphabet = |(source, builder): (Source, RulesBuilder)| {
        let rules = builder.pegs(board.pegs).scoring(Scoring::Classic).build()?;
        let code =
            |row: &Row| with_accents(&row.guess, &rules).or_else(|| spell(&row.guess, &rules));
        let codes =
            Vec::from_iter(layout.rows.iter().map(|row| code(row).filter(|_| !row.is_misfit)));
        let has_repeats = codes.iter().flatten().any(|code| code.repeated_color().is_some());
        let repeats = if has_repeats { Repeats::GuessesOnly } else { Repeats::No };
        let repeats = if stated.all_differ && rules.repeats().in_secret() {
            repeats
        } else {
            rules.repeats()
        };
        rules.to_builder().repeats(repeats).build().map(|rules| Alphabet { rules, source, codes })
    };
    let unspelled = |Alphabet { rules, codes, .. }: &Alphabet| {
        codes
            .iter()
            .copied()
            .chain(open.code.iter().map(|code| spell(code, rules)))
            .filter(Option::is_none)
            .count()
    };
    let best = candidates
        .into_iter()
        .map(alphabet)
        .min_by_key(|found| found.as_ref().map_or(usize::MAX, unspelled));
    best.ok_or("A game has 2 to 16 colours.")?.map_err(|error| error.to_string())
}

/// The sets of symbols to try, the likeliest first.
fn symbols(open: &OpenRules, layout: &Layout, stated: &Stated) -> Vec<(Source, RulesBuilder)> {
    let guesses = || layout.rows.iter().map(|row| row.guess.as_str()).chain(open.code.as_deref());
    let is_of_a_lock = |row: &Row| {
        row.written.is_of_a_lock || row.line.in_table.iter().any(|(_, header)| header.names_digits)
    };
    let lacks_a_digit = open
        .without
        .iter()
        .chain(&stated.without)
        .any(|item| item.starts_with(['0', '7', '8', '9']));
    let of_a_lock = digits(10)
        .filter(|_| stated.names_digits || lacks_a_digit || layout.rows.iter().any(is_of_a_lock));
    let numbers = guesses().flat_map(|guess| guess.split(' ')).filter_map(|peg| peg.parse().ok());
    let highest = numbers.filter(|number| (10..=MAX_COLORS).contains(number)).max();
    let standard = |count| Symbols::standard(count).ok();
    let named = |count| box_colors::symbols(box_colors::named(guesses()), count);
    let sets = match (open.colors, &stated.symbols, stated.colors) {
        (Colors::Given, ..) => return vec![(Source::Told, open.usual.clone())],
        (Colors::Open, Some(own), _) => {
            // keypeg's standard colours have names and initials too.
            let is_standard = |set: &Symbols| own.iter().all(|symbol| set.find(symbol).is_some());
            vec![(Source::Told, standard(own.count()).filter(is_standard).or(Some(own.clone())))]
        }
        (Colors::Counted(count), ..) | (_, _, Some(count)) => {
            [of_a_lock.filter(|_| count == 10), standard(count), digits(count), named(count)]
                .map(|set| (Source::Told, set))
                .into()
        }
        _ => vec![
            (Source::Told, of_a_lock),
            (Source::Usual, standard(USUAL_COLORS)),
            (Source::Figures, digits(10)),
            (Source::Figures, highest.and_then(standard)),
            (Source::ColorNames, named(USUAL_COLORS)),
        ],
    };
    let has_blanks =
        stated.has_blanks || (open.pegs.is_none() && guesses().any(|guess| guess.contains('_')));
    let usual = if has_blanks { open.usual.clone().blanks(true) } else { open.usual.clone() };
    sets.into_iter()
        .filter_map(|(source, set)| Some((source, usual.clone().symbols(set?))))
        .collect()
}

fn are_peg_letters(layout: &Layout) -> bool {
    let letters = || layout.rows.iter().flat_map(|row| row.guess.chars());
    PEG_LETTERS.iter().any(|set| letters().all(|letter| set.contains(letter.to_ascii_lowercase())))
}

/// Whether the guesses are words, and not letters that stand for pegs. A game that was played
/// elsewhere may know other words than keypeg, but then it marks each letter.
fn is_english(board: Board, layout: &Layout) -> bool {
    let rows = || layout.rows.iter().filter(|row| !row.is_misfit);
    let known = rows().filter(|row| board.is_known_word(&row.guess)).count();
    let has_marks = rows().any(|row| board.is_marks(&row.written, 0));
    known == rows().count()
        || (!are_peg_letters(layout) && (has_marks || 2 * known >= rows().count()))
}

fn words(
    open: &OpenRules,
    board: Board,
    layout: &Layout,
) -> Result<(Source, RulesBuilder), String> {
    let guesses = layout.rows.iter().filter(|row| !row.is_misfit).map(|row| &row.guess);
    let (source, words) = match Words::english(board.pegs) {
        _ if open.colors == Colors::Given => return Ok((Source::Told, open.usual.clone())),
        _ if !layout.listed.is_empty() => {
            let words = Words::new(layout.listed.iter().chain(guesses), [""; 0]);
            (Source::Listed, words.map_err(|error| error.to_string())?)
        }
        Some(english) if is_english(board, layout) => (Source::English, english),
        None if !are_peg_letters(layout) => {
            return Err(format!(
                "keypeg's English words have 4 or 5 letters, and this has {}. {NO_WORDS}",
                board.pegs
            ));
        }
        _ => {
            return Err(format!(
                "Its guess is no word that keypeg knows, and not in its colours.{OTHER_COLORS} For words, choose them (as a flag, --preset word or --words FILE)."
            ));
        }
    };
    Ok((source, open.usual.clone().words(words)))
}

impl Alphabet {
    /// Why it does not spell `guess`, which is among the rows of `layout`.
    pub fn unsuited(&self, guess: &str, layout: &Layout, open: &OpenRules) -> String {
        let (rules, pegs) = (&self.rules, self.rules.pegs());
        let may_have_zeros = rules.symbols().is_packed()
            && (open.colors != Colors::Given || rules.find_color("0").is_some());
        let is_short = |guess: &str| is_number(guess) && guess.len() < pegs && may_have_zeros;
        let (short, all) =
            (layout.rows.iter().filter(|row| is_short(&row.guess)).count(), layout.rows.len());
        let Err(error) = rules.parse_code(guess) else {
            return "Its guess is not set off clearly. Space its pegs evenly, and put an = after them.".to_owned();
        };
        let cure = match guess {
            "" => return "The guess is missing. Write it before its key pegs.".to_owned(),
            _ if guess.contains('.') && guess.parse::<f64>().is_ok() => {
                return "A spreadsheet has made a number of the guess. Format its column as text."
                    .to_owned();
            }
            _ if is_short(guess) => &format!(
                " {} of the {} may have lost a leading zero, as numbers do in a spreadsheet: if so, write {guess:0>pegs$}.",
                short,
                count(all, "guess")
            ),
            _ if open.colors != Colors::Open => "",
            _ if is_number(guess) && guess.len() == pegs + 1 => {
                " If it is the other guesses that have lost a leading zero, put theirs back."
            }
            _ if self.source == Source::English && !guess.is_ascii() => {
                " For another language, give its words (as a flag, --words FILE)."
            }
            _ if rules.words().is_none() && guess.contains(char::is_alphabetic) => OTHER_COLORS,
            _ => "",
        };
        format!("{error}{cure}")
    }
}
