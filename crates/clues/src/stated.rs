//! What a text states beside its rows: the size of the board, a rule for the code, or its notation.

use keypeg_rules::{MAX_COLORS, MAX_PEGS, Symbols};
use regex_lite::{Captures, Regex};

use crate::box_colors::is_color;
use crate::label::after_label;
use crate::meaning::{Class, class};
use crate::sentence::{Verdict, verdicts_in};
use crate::token::{is_number, words};
use crate::vocabulary::{Term, has, is_in, is_title, pattern, terms};
use crate::written::named_mark;

#[derive(Default)]
pub struct Stated {
    pub all_differ: bool,
    /// Digits that the code lacks, as `--without` takes them.
    pub without: Vec<String>,
    pub colors: Option<usize>,
    /// A length of the code that is not the board's.
    pub other_length: Option<usize>,
    pub symbols: Option<Symbols>,
    pub has_blanks: bool,
    pub names_digits: bool,
    /// Whether a title leaves it open if the pegs are the classic colours or the digits 0 to 9.
    pub may_have_digits: bool,
    /// The notation, if it is named clearly.
    pub notation: Option<&'static str>,
    /// Notations that may be meant as well as the usual ones.
    pub may_be: Vec<&'static str>,
    /// Marks, with what they are said to mean.
    pub legend: Vec<(char, Class)>,
}

/// Takes each match of `pattern` that `follow` accepts out of `text`.
fn take(text: &mut String, pattern: &Regex, mut follow: impl FnMut(&Captures) -> Option<()>) {
    let rest = |found: &Captures| follow(found).map_or(found[0].to_owned(), |()| " ".to_owned());
    *text = pattern.replace_all(text, rest).into_owned();
}

fn number(word: &str) -> Option<usize> {
    match terms(word)[..] {
        [Ok(Term::Figure(number) | Term::Number(number @ 2..))] => Some(number.into()),
        _ => word.starts_with("zero").then_some(0),
    }
}

impl Stated {
    /// Takes in a sentence about a code of so many `pegs`, and tells whether it states anything. It
    /// gives `None` if some of it may bear on the answer and is not understood.
    pub fn add(&mut self, text: &str, pegs: usize) -> Option<bool> {
        if let marks @ [_, ..] = &legend(text)[..] {
            self.legend.extend(marks);
            return self.add_order(text, true).map(|_| true);
        }
        let text = text
            .split_once(':')
            .filter(|(label, _)| after_label(label).is_empty())
            .map_or(text, |(_, rest)| rest);
        let whole = text
            .to_lowercase()
            .replace("can't", "cannot")
            .replace("n't", " not")
            .replace("'s", " is");
        let whole = pattern!(r"\b(?:dupe?|rep)s\b").replace_all(&whole, "repeats").into_owned();
        let mut rest = whole.clone();
        self.note_kind_of_game(&whole, pegs);
        take(&mut rest, pattern!("a key peg for each hole"), |_| {
            self.notation = Some("key-pegs");
            Some(())
        });
        self.take_size(&mut rest, pegs, text);
        let without_size = rest.clone();
        self.take_rules(&mut rest, pegs);
        let (is_a_title, is_a_question) = (is_title(&rest), rest.ends_with('?'));
        let is_content =
            |word: &str| !["plain", "piece", "secret", "verb"].iter().any(|list| is_in(list, word));
        let assertion = pattern!(r"(?:(?:<piece>|<secret>) +<verb>|\bit is (?:an?|not)\b)([^,;]*)");
        let is_a_spoiler = pattern!(r"(answer|solution) is \d{3,}\W*$").is_match(&rest);
        let is_asserted = !is_a_question
            && !is_a_spoiler
            && assertion.captures_iter(&rest).any(|found| words(&found[1]).any(is_content));
        let is_a_peg = |word: &str| {
            number(word).is_some() || (word.len() == 1 && !is_in("label", word) && word != "a")
        };
        let is_of_pegs = has("piece", &rest)
            || words(&rest).any(is_color)
            || (has("verb", &rest) && words(&rest).any(is_a_peg));
        let is_hedged = has("hedge", &rest)
            && (rest != without_size || (is_of_pegs && !is_a_title && !is_a_question));
        let is_half_read = rest != without_size && pattern!(r"\b\ds?\W*$").is_match(&rest);
        if is_asserted
            || is_hedged
            || is_half_read
            || (has("subset", &rest) && has("piece", &rest) && rest.contains(':'))
            || (has("condition", &rest) && (!is_a_title || has("piece", &rest)))
        {
            return None;
        }
        Some((!is_a_title && self.add_order(&rest, false)?) || rest != whole)
    }

    /// Notes the words in `text` that point to a kind of game, though they state no rule.
    fn note_kind_of_game(&mut self, text: &str, pegs: usize) {
        // "Digits in common" is a heading, whatever the digits are.
        self.names_digits |= text.contains("digit") && !has("total", text);
        if pattern!(r"\b(?:padlock|lock|passcode|(?:the|a|this|my) safe)\b").is_match(text) {
            // "Crack the lock" also heads puzzles on the classic board.
            if pegs == 4 && pattern!(r"\bcrack th\w+ lock").is_match(text) {
                self.may_have_digits = true;
            } else {
                self.names_digits = true;
            }
        }
        self.may_have_digits |= pattern!(r"bulls (?:and|&) cows|\bpin\b").is_match(text);
        if pattern!(r"\bw ?[/,-] ?b\b").is_match(text) {
            self.may_be.push("white-black");
        }
    }

    /// `text` is what is left of the sentence that was `typed`, in lower case.
    fn take_size(&mut self, text: &mut String, pegs: usize, typed: &str) {
        let (names_pieces, names_holes) =
            (has("piece", text), pattern!("peg|hole|slot|position|length").is_match(text));
        take(text, pattern!(r"\b(\d) ?[x×] ?([6-9])\b"), |found| {
            (number(&found[1])? == pegs).then(|| self.colors = number(&found[2]))
        });
        take(text, pattern!(r"\b([01a]) ?(?:-|to|through|and) ?(\d+|[b-z])\b"), |found| {
            let symbols = match (found[1].parse::<usize>(), found[2].parse::<usize>()) {
                (Ok(low), Ok(high @ ..=MAX_COLORS)) => {
                    Symbols::new((low..=high).map(|figure| figure.to_string()))
                }
                _ => Symbols::new(
                    (found[1].chars().next()?..=found[2].chars().next()?)
                        .map(|letter| letter.to_ascii_uppercase()),
                ),
            };
            self.symbols = Some(symbols.ok().filter(|_| names_pieces)?);
            Some(())
        });
        take(
            text,
            pattern!(
                r"(\w+)[- ](different |distinct |unique |possible |available |colou?red )?(<piece>)"
            ),
            |found| {
                let is_of_colors = ["col", "sym"].iter().any(|start| found[3].starts_with(start));
                match number(&found[1])? {
                    count if count == pegs && !(is_of_colors && names_holes) => {
                        self.all_differ |=
                            found.get(2).is_some_and(|word| word.as_str().starts_with(['d', 'u']))
                    }
                    count @ 2..=MAX_COLORS if is_of_colors => self.colors = Some(count),
                    10 if &found[3] == "digits" => {}
                    count @ 3..=MAX_PEGS if names_holes || found[0].contains('-') => {
                        self.other_length = Some(count);
                    }
                    _ => return None,
                }
                Some(())
            },
        );
        take(
            text,
            pattern!(
                r"(length|pegs|holes|colou?rs)(?: of| is|(?: go)? up to|:| ?=)? ?(\d+) *(?:$|[;.]|, *[a-z])"
            ),
            |found| {
                match number(&found[2])? {
                    count if found[1].starts_with('c') => self.colors = Some(count),
                    count => self.other_length = Some(count).filter(|&count| count != pegs),
                }
                Some(())
            },
        );
        let listed = text
            .rfind([':', '('])
            .or(text.rfind(" are ").or(text.rfind(" from ")).map(|at| at + 4));
        if let Some(at) = listed.filter(|&at| names_pieces && !has("subset", &text[..at])) {
            let end = text[at..].find(')').map_or(text.len(), |end| at + end);
            let pegs = text[at + 1..end]
                .split([' ', ',', '.', '[', ']', '"', '\''])
                .filter(|word| !["", "and", "or", "_"].contains(word));
            let is_a_peg = |peg: &str| is_color(peg) || peg.chars().count() == 1;
            let is_numbered = pegs.clone().zip(1..).all(|(peg, place)| peg.parse() == Ok(place));
            let as_typed = |peg| words(typed).rfind(|word| word.eq_ignore_ascii_case(peg));
            let as_typed =
                pegs.clone().map(|peg| as_typed(peg).filter(|_| peg.len() == 1).unwrap_or(peg));
            if (is_numbered || pegs.clone().all(is_a_peg))
                && let Some(symbols) =
                    Symbols::new(as_typed).ok().filter(|symbols| symbols.count() > 2)
            {
                self.symbols = Some(symbols);
                self.has_blanks |= text[at..end].contains('_');
                text.replace_range(at + 1..end, " ");
            }
        }
    }

    fn take_rules(&mut self, text: &mut String, pegs: usize) {
        let all_differ = pattern!(
            r"(?x)
            \b(?:no|without)\ (?:<piece>\ (?:\w+\ ){0,2})?(?:repeat|repetition|duplicate|double|twice|more\ than\ once)\w*(?:\ <piece>)?
            | \b(?:cannot|not|never)\ (?:\w+\ )?(?:repeat|duplicate)\w* | \b(?:repeat|repetition|duplicate)\w*\ (?:is|are)\ not\ allowed
            | \bwith\ (?:all\ )?(?:different|distinct|unique)\ <piece>
            | ^\W*(?:allow\ )?(?:repeat|repetition|duplicate)\w*(?:\ allowed)?\ ?[:=]\ ?(?:no|off|none|false|not\ allowed)\b
            | \bno\ two\ <piece>\ are\ (?:the\ same|alike|equal) | \b(?:each|every)\ <piece>\ (?:\w+\ ){1,4}once
            | (?:^\W*(?:the\ )?<piece>|\ball(?:\ the)?(?:\ <piece>)?|\b(?:each|every)\ <piece>|\band)\ (?:are\ |is\ |must\ be\ )?(?:all\ )?(?:differ(?:ent)?|distinct|unique)\b"
        );
        self.all_differ |= all_differ.is_match(text);
        take(text, all_differ, |_| Some(()));
        take(
            text,
            pattern!(
                r"(?:can|may) (?:be )?(?:repeat|duplicate)\w*|(?:repeat|repetition|duplicate)\w* (?:is |are )?(?:allowed|possible)|^\W*(?:allow )?(?:repeat|repetition|duplicate)\w* ?[:=] ?(?:yes|on|true|allowed)\b"
            ),
            |_| Some(()),
        );
        let blanks = pattern!(
            r"(?:^|[,;.:(]) *(?:(?:blank|empty hole)s? (?:are )?(?:allowed|possible)|holes? (?:can|may) be (?:left )?(?:empty|blank))|\bplay with blanks\b"
        );
        self.has_blanks |= blanks.is_match(text);
        take(text, blanks, |_| Some(()));
        let lacks = pattern!(
            r"\b(?:(?:no|not|cannot|never) (?:(leading|starts? with|begins? with)|(ends? with|ends? in)|contain|have|use)|(first) digit (?:is not|cannot be)|no) (?:an? |any )?((?:\d|zero)e?s?(?:(?:,|,? n?or) (?:an? )?(?:\d|zero)e?s?)*)\b"
        );
        take(text, lacks, |found| {
            let hole = found.get(1).or(found.get(3)).map(|_| 1).or(found.get(2).map(|_| pegs));
            let digits = found[4].replace("zero", "0");
            let item =
                |digit: &str| hole.map_or(digit.to_owned(), |hole| format!("{digit}@{hole}"));
            self.without.extend(digits.matches(char::is_numeric).map(item));
            Some(())
        });
        take(
            text,
            pattern!(
                r"(?:code|combination|the number|last digit) is (?:an )?(even|odd)(?: number)?\W*$"
            ),
            |found| {
                let others = if &found[1] == "even" { "13579" } else { "02468" };
                self.without.extend(others.chars().map(|digit| format!("{digit}@{pegs}")));
                Some(())
            },
        );
    }

    /// Takes what `text` says of the order of two figures, or of a total, and tells whether that is clear.
    fn add_order(&mut self, text: &str, is_legend: bool) -> Option<bool> {
        let verdicts =
            verdicts_in(&pattern!(r"\b(?:\w|close|near|almost)\b").replace_all(text, ""));
        let is_white = |verdict: &Verdict| match class(&[*verdict], Class::InPlace) {
            Ok(kind @ (Class::InPlace | Class::Misplaced)) => Some(kind == Class::Misplaced),
            _ => None,
        };
        let are_white = Vec::from_iter(verdicts.iter().filter_map(is_white));
        let (whites_lead, names_both) = (
            are_white.first() == Some(&true),
            are_white.contains(&true) && are_white.contains(&false),
        );
        let order = pattern!(r"\b(?:(first|before|then)|second|last|after)\b")
            .captures(text)
            .map(|found| found.get(1).is_some());
        let counts_right_ones = (has("piece", text) || words(text).count() == 1)
            && verdicts.iter().any(|verdict| matches!(verdict, Verdict::Right | Verdict::Present));
        if has("total", text) && are_white.is_empty() && terms(text).iter().all(Result::is_ok) {
            self.notation = Some("in-common");
        } else if has("total", text) || (counts_right_ones && !is_legend && !names_both) {
            self.may_be.extend(["in-common", "black-total", "total-black"]);
        } else if whites_lead && order == Some(true) {
            self.notation = Some("white-black");
        } else if (whites_lead && names_both) || (!are_white.is_empty() && order == Some(false)) {
            self.may_be.push("white-black");
        } else if whites_lead && !is_legend {
            return None;
        }
        Some(self.notation.is_some() && !verdicts.is_empty())
    }
}

/// The length that the line `text` gives the code.
pub fn length(text: &str) -> Option<usize> {
    let found = pattern!(
        r"(?:code has|^length:) (\d+)(?: digit|\W*$)|\b(\d+)[- ]digit (?:code|lock|number)"
    )
    .captures(text)?;
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}

/// The symbols that the line `text` gives the board, unless they are all figures.
pub fn own_symbols(text: &str) -> Option<Symbols> {
    let mut stated = Stated::default();
    stated.add(text, 0)?;
    stated.symbols.filter(|symbols| !symbols.iter().all(is_number))
}

/// Whether `text` names the colours that there are, though they may look like a guess.
pub fn is_palette(text: &str) -> bool {
    pattern!(r"^\W*(?:colou?rs|palette|symbols|digits|numbers|letters|rules)\b|\b(?:allowed|available|possible|choose|chosen)\b|(?:colou?rs|digits|symbols) are|^\d+ (?:colou?rs|digits), (?:\d+ (?:slot|hole|position|place)s|[01] ?- ?[5-9])\W*$").is_match(text)
}

/// The marks to which `text` gives a meaning, as in `G = right place, Y = wrong place`.
pub fn legend(text: &str) -> Vec<(char, Class)> {
    let head = pattern!(
        r#"(?:^|[,;:.(] *)(?:an? |each )?["']?([a-z]{3,6}|\S)["']?(?: (?:key )?(?:peg|pin|tile|square)s?)? *(?:=|:|means?|indicates?|is for) "#
    );
    let may_be_one = text.len() < 400
        && (text.contains(['=', ':']) || text.contains(" mean") || text.contains(" indicate"));
    let heads = Vec::from_iter(head.captures_iter(if may_be_one { text } else { "" }));
    let entry = |(at, found): (usize, &Captures)| {
        let end =
            heads.get(at + 1).and_then(|next| next.get(0)).map_or(text.len(), |next| next.start());
        let (name, meaning) =
            (found[1].to_lowercase(), text[found.get(0)?.end()..end].trim_end_matches('.'));
        let mark = named_mark(name.trim_end_matches('s'))
            .or(name.parse().ok())
            .or((name == "red").then_some('r'))?;
        let tile = [('🟩', Class::InPlace), ('🟨', Class::Misplaced), ('⬛', Class::Absent)]
            .into_iter()
            .find(|(tile, _)| named_mark(meaning) == Some(*tile));
        let counts = terms(meaning)
            .iter()
            .any(|term| matches!(term, Ok(Term::Figure(_) | Term::Number(_) | Term::All)));
        let meant =
            tile.map(|(_, class)| class).or(class(&verdicts_in(meaning), Class::InPlace).ok())?;
        (!counts && meaning.contains(char::is_alphabetic) && meaning.len() > 3)
            .then_some((mark, meant))
    };
    // The last peg of a guess has a comma before it, and a lone dash or star is a bullet.
    let is_a_row = |_: &_| {
        heads[0][0].starts_with([',', ';']) || (heads.len() == 1 && "-*>".contains(&heads[0][1]))
    };
    heads.iter().enumerate().filter(|head| !is_a_row(head)).filter_map(entry).collect()
}
