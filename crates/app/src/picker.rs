//! How a player gives key pegs under each scoring: by a counter or two, or by a mark for each hole.

use keypeg_rules::{Feedback, KeyPeg, Rules, Scoring};
use serde::{Deserialize, Serialize};

/// The value of a counter that is no number: whites that are unknown, or the win under totals.
pub const OTHER: u8 = u8::MAX;
/// A hole's mark, by its value.
pub const MARKS: [Option<KeyPeg>; 3] = [None, Some(KeyPeg::White), Some(KeyPeg::Black)];

/// A number of key pegs to give.
pub struct Counter {
    pub name: String,
    /// One key peg of its kind.
    pub sample: Feedback,
    /// The sign and the name of its value [`OTHER`], if it has that.
    pub other: Option<[&'static str; 2]>,
}

/// The counters of the scoring. One with none takes a mark for each hole.
pub fn counters(rules: &Rules) -> Vec<Counter> {
    let counter = |name, sample, other| Counter { name: rules.terms().fill(name), sample, other };
    match rules.scoring() {
        Scoring::Black => vec![counter("Black", Feedback::Black(1), None)],
        Scoring::Total => vec![counter("Total", Feedback::shared(1), Some(["Won", "Won"]))],
        Scoring::Places => Vec::new(),
        Scoring::Classic => vec![
            counter("{Black}", Feedback::new(1, 0), None),
            counter("{White}", Feedback::new(0, 1), Some(["?", "Whites unknown"])),
        ],
    }
}

/// One key peg of each kind that the scoring has.
pub fn samples(rules: &Rules) -> Vec<Feedback> {
    match rules.scoring() {
        Scoring::Places => {
            [KeyPeg::Black, KeyPeg::White].map(|kind| Feedback::by_hole([Some(kind)])).into()
        }
        _ => counters(rules).into_iter().map(|counter| counter.sample).collect(),
    }
}

/// How they are typed, a key at a time.
pub fn how_to_type(rules: &Rules) -> String {
    rules.terms().fill(match rules.scoring() {
        Scoring::Black => "Type how many are in place.",
        Scoring::Total => "Type how many are shared, or w for the win.",
        Scoring::Places => "Type b, w or a dot for each hole.",
        Scoring::Classic => "Type {black}s, then {white}s: 2-1 or bbw.",
    })
}

/// The same where letters place pegs, so that only digits are free.
pub fn how_to_type_digits(rules: &Rules) -> String {
    rules.terms().fill(match rules.scoring() {
        Scoring::Black | Scoring::Total => "Or type the number.",
        Scoring::Places => {
            "Or type a digit a hole: 2 in place, 1 elsewhere, 0 neither. Enter is Done."
        }
        Scoring::Classic => "Or type the {black}s, and then the {white}s.",
    })
}

/// Key pegs as far as they have been given. Each *dial* is a counter or a hole's mark. Marks have one
/// more dial after them, which says that they are done, since a hole with no key peg takes no tap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picker {
    scoring: Scoring,
    dials: Vec<Option<u8>>,
}

impl Picker {
    /// One in which nothing has been given.
    pub fn new(rules: &Rules) -> Self {
        let dials = match counters(rules).len() {
            0 => rules.pegs() + 1,
            counters => counters,
        };
        Self { scoring: rules.scoring(), dials: vec![None; dials] }
    }

    pub fn of(feedback: Feedback) -> Self {
        let mark = |key_peg| MARKS.iter().take_while(|&&other| other != key_peg).count() as u8;
        let dials = match feedback {
            Feedback::Classic { black, white } => vec![black, white.unwrap_or(OTHER)],
            Feedback::Black(black) => vec![black],
            Feedback::Total { is_win, shared } => vec![if is_win { OTHER } else { shared }],
            Feedback::Places(places) => places.iter().map(mark).chain([0]).collect(),
        };
        Self { scoring: feedback.scoring(), dials: dials.into_iter().map(Some).collect() }
    }

    /// As much of it as says something under `rules`, which may have another scoring.
    pub fn under(&self, rules: &Rules) -> Self {
        let (empty, given) = (Self::new(rules), self.feedback(rules.pegs()));
        if (self.scoring, self.dials.len()) == (empty.scoring, empty.dials.len()) {
            return self.clone();
        }
        let is_win = self.is_whole() && given == self.scoring.win(rules.pegs());
        let known =
            [given.in_place(), given.in_common()].map(|count| count.filter(|_| self.is_whole()));
        match (rules.scoring(), known) {
            (scoring, _) if is_win => Self::of(scoring.win(rules.pegs())),
            (Scoring::Classic, [Some(black), Some(all)]) => {
                Self::of(Feedback::new(black, all - black))
            }
            (Scoring::Classic | Scoring::Black, [Some(count), _])
            | (Scoring::Total, [_, Some(count)]) => empty.with(0, count),
            _ => empty,
        }
    }

    /// The value that a tap gives the mark of `hole`.
    pub fn next_mark(&self, hole: usize) -> u8 {
        (self.dial(hole).unwrap_or(0) % MARKS.len() as u8 + 1) % MARKS.len() as u8
    }

    /// The dial that a typed digit sets.
    pub fn next_dial(&self) -> Option<usize> {
        self.dials.iter().position(Option::is_none)
    }

    pub fn dial(&self, dial: usize) -> Option<u8> {
        *self.dials.get(dial)?
    }

    pub fn with(mut self, dial: usize, value: u8) -> Self {
        self.dials.get_mut(dial).into_iter().for_each(|own| *own = Some(value));
        self
    }

    pub fn is_begun(&self) -> bool {
        self.dials.iter().any(Option::is_some)
    }

    pub fn is_whole(&self) -> bool {
        match self.scoring {
            Scoring::Places => self.dials.last().is_some_and(Option::is_some),
            _ => !self.dials.contains(&None),
        }
    }

    /// The feedback for a code of `pegs` pegs, with none where nothing has been given.
    pub fn feedback(&self, pegs: usize) -> Feedback {
        let value = |dial| self.dial(dial).unwrap_or(0);
        match self.scoring {
            Scoring::Black => Feedback::Black(value(0)),
            Scoring::Total if value(0) == OTHER => self.scoring.win(pegs),
            Scoring::Total => Feedback::shared(value(0)),
            Scoring::Places => Feedback::by_hole(
                (0..pegs).map(|hole| MARKS[usize::from(value(hole)) % MARKS.len()]),
            ),
            Scoring::Classic => Feedback::Classic {
                black: value(0),
                white: Some(value(1)).filter(|&white| white != OTHER),
            },
        }
    }

    /// Whether the counters that are set agree with one of the `possible` blacks and whites.
    pub fn is_among(&self, possible: &[Feedback], pegs: usize) -> bool {
        let given = self.feedback(pegs);
        possible.iter().any(|other| match given {
            Feedback::Classic { black, white } => {
                self.dial(0).is_none_or(|_| black == other.black())
                    && self.dial(1).and(white).is_none_or(|white| white == other.white())
            }
            _ if !self.is_begun() => true,
            Feedback::Black(_) | Feedback::Total { is_win: true, .. } => {
                given.black() == other.black()
            }
            Feedback::Total { shared, .. } => Some(shared) == other.in_common(),
            Feedback::Places(_) => true,
        })
    }

    /// The picker once `dial` is set, unless no secret could give that. Setting the blacks clears
    /// whites that no longer fit, and a win sets the whites to 0.
    pub fn with_if_possible(
        &self,
        rules: &Rules,
        possible: &[Feedback],
        dial: usize,
        value: u8,
    ) -> Option<Self> {
        let alone = Self::new(rules).with(dial, value);
        if alone.feedback(rules.pegs()) == Scoring::Classic.win(rules.pegs()) {
            return Some(alone.with(1, 0)).filter(|won| won.is_among(possible, rules.pegs()));
        }
        let ways = [Some(self.clone().with(dial, value)), (dial == 0).then_some(alone)];
        ways.into_iter().flatten().find(|way| way.is_among(possible, rules.pegs()))
    }
}
