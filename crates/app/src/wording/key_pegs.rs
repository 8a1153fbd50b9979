//! Key pegs in words and in pictures. All that differs by the scoring is here.

use keypeg_rules::{Feedback, KeyPeg, Rules, Scoring, Terms};

use crate::text::{Part, Text};

impl Text {
    /// Key pegs as they are written, such as `1-0`.
    pub fn key_pegs(rules: &Rules, feedback: Feedback) -> Self {
        let key_pegs = Some(spoken(rules, feedback));
        Part { words: feedback.to_string(), key_pegs, ..Part::default() }.into()
    }
}

/// The scoring in a list to choose from.
pub fn title(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Black => "Blacks only",
        Scoring::Total => "Totals only",
        Scoring::Places => "One for each hole",
        Scoring::Classic => "Blacks and whites",
    }
}

/// Such as `1 black, 2 white`.
pub fn spoken(rules: &Rules, feedback: Feedback) -> String {
    let so_many = |count: u8, template| match rules.terms() {
        terms @ Terms::BullsAndCows => terms.count(count.into(), template),
        terms => format!("{count} {}", terms.fill(template)),
    };
    match feedback {
        Feedback::Classic { black, white } => {
            let unknown = || rules.terms().fill("{white}s unknown");
            let white = white.map_or_else(unknown, |white| so_many(white, "{white}"));
            format!("{}, {white}", so_many(black, "{black}"))
        }
        Feedback::Total { is_win: false, shared } => format!("{shared} shared"),
        Feedback::Total { .. } | Feedback::Black(_) => format!("{} in place", feedback.black()),
        Feedback::Places(places) => Vec::from_iter(places.iter().map(name)).join(", "),
    }
}

pub fn name(key_peg: Option<KeyPeg>) -> &'static str {
    match key_peg {
        Some(KeyPeg::Black) => "black",
        Some(KeyPeg::White) => "white",
        None => "none",
    }
}

/// What a peg that would earn `key_peg` on the classic board counts as, if it counts.
pub(super) fn earned_by(rules: &Rules, key_peg: KeyPeg) -> Option<String> {
    match (rules.scoring(), key_peg) {
        (Scoring::Total, _) => Some("shared".to_owned()),
        (Scoring::Black, KeyPeg::White) => None,
        (_, KeyPeg::Black) => Some(rules.terms().fill("{black}")),
        (_, KeyPeg::White) => Some(rules.terms().fill("{white}")),
    }
}

/// Such as `hole 1` or `holes 1 and 3`, from places that count from 0.
pub(crate) fn holes(places: impl Iterator<Item = usize>) -> Option<String> {
    let numbers = Vec::from_iter(places.map(|place| place + 1));
    let noun = if numbers.len() == 1 { "hole" } else { "holes" };
    (!numbers.is_empty()).then(|| format!("{noun} {}", Text::listed(numbers)))
}

/// What they say of the guess, to follow the number of its row.
pub(super) fn meaning(rules: &Rules, feedback: Feedback) -> Text {
    let (black, white) = (usize::from(feedback.black()), usize::from(feedback.white()));
    let both = |clauses: [Option<Text>; 2]| Text::joined(clauses.into_iter().flatten(), ", and ");
    let marked = |wanted| {
        let marks = feedback.holes().enumerate();
        holes(marks.filter(|(_, mark)| *mark == Some(wanted)).map(|(hole, _)| hole))
    };
    let meaning = match feedback {
        _ if black == rules.pegs() => text!(rules; "every {peg} is right"),
        _ if feedback.in_common() == Some(0) => {
            text!(rules; "none of those {colour}s is in the secret")
        }
        Feedback::Black(0) => text!(rules; "no {peg} is in the right place"),
        Feedback::Total { shared, .. } if usize::from(shared) == rules.pegs() => {
            text!(rules; "the secret has all those {peg}s, in another order")
        }
        Feedback::Total { shared, .. } => {
            text!(rules; "the secret has {} of those {peg}s, in place or not", usize::from(shared))
        }
        Feedback::Places(_) => both([
            marked(KeyPeg::Black).map(|holes| text!(rules; "the right {colour} in {}", holes)),
            marked(KeyPeg::White).map(|holes| text!(rules; "a misplaced {colour} in {}", holes)),
        ]),
        Feedback::Classic { .. } | Feedback::Black(_) => {
            let count = |count, noun| (count > 0).then(|| rules.terms().count(count, noun));
            both([
                count(black, "{peg}").map(|pegs| text!("{} in the right place", pegs)),
                count(white, "right {colour}").map(|pegs| text!("{} in the wrong place", pegs)),
            ])
        }
    };
    match feedback {
        Feedback::Classic { .. } => text!("{}. {}", spoken(rules, feedback), meaning.capitalised()),
        _ => meaning,
    }
}

/// How a guess is scored, as a paragraph.
pub fn how_they_are_earned(rules: &Rules) -> String {
    rules.terms().fill(match rules.scoring() {
        Scoring::Black => {
            "Each guess earns a black key peg for each right {colour} in the right place, and nothing for one in the wrong place. Key pegs don't say which {peg}s earned them."
        }
        Scoring::Total => {
            "Each guess earns a key peg for each {peg} that it shares with the secret, in the right place or not. No {peg} counts twice, and only the right order wins."
        }
        Scoring::Places => {
            "Each hole of a guess has its own key peg: black if its {colour} is in the right place, white if that belongs elsewhere, and else none. No {peg} counts twice, and whites are given from the left."
        }
        Scoring::Classic if rules.terms() == Terms::BullsAndCows => {
            "Each guess earns hits: a bull for each right digit in the right place, and a cow for each right digit in the wrong place. They don't say which digits earned them."
        }
        Scoring::Classic => {
            "Each guess earns key pegs: a black one for each right {colour} in the right place, and a white one for each right {colour} in the wrong place. No {peg} counts twice, and key pegs don't say which {peg}s earned them."
        }
    })
}

/// How they are typed, and an example that suits the board.
pub fn form(rules: &Rules) -> (String, String) {
    match (rules.scoring(), rules.scoring().form()) {
        (Scoring::Classic, _) => (rules.terms().fill("{black}s-{white}s"), "1-0".to_owned()),
        (Scoring::Places, (form, _)) => (
            form.to_owned(),
            "B.W".chars().chain(std::iter::repeat('.')).take(rules.pegs()).collect(),
        ),
        (Scoring::Total, (form, _)) => (format!("{form} (or win)"), "1".to_owned()),
        (Scoring::Black, (form, _)) => (form.to_owned(), "1".to_owned()),
    }
}

/// A black and a white in a terminal. Each scoring has shapes of its own.
pub fn glyphs(scoring: Scoring) -> [&'static str; 2] {
    match scoring {
        Scoring::Black => ["◆", ""],
        Scoring::Total => ["●", "◐"],
        Scoring::Places => ["■", "□"],
        Scoring::Classic => ["●", "○"],
    }
}

/// What the [`glyphs`] are, as a clause.
pub fn glyph_legend(rules: &Rules) -> String {
    rules.terms().fill(match rules.scoring() {
        Scoring::Black => "each is a ◆",
        Scoring::Total => "each is a ◐",
        Scoring::Places => "black is the solid square and white is the open one",
        Scoring::Classic => "{black} is the solid dot and {white} is the ring",
    })
}

/// As emoji, to paste to friends.
pub(crate) fn pictures(rules: &Rules, feedback: Feedback) -> String {
    let [black, white, none] = match feedback {
        Feedback::Classic { .. } => ["⚫", "⚪", "➖"],
        Feedback::Black(_) => ["🔷", "", "➖"],
        Feedback::Total { .. } => ["⚫", "🌓", "➖"],
        Feedback::Places(_) => ["🟩", "🟨", "⬛"],
    };
    let picture = |key_peg| match key_peg {
        Some(KeyPeg::Black) => black,
        Some(KeyPeg::White) => white,
        None => none,
    };
    feedback.tray(rules.pegs()).into_iter().map(picture).collect()
}
