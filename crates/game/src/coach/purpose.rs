//! What a guess finds out: the questions about the secret that its key pegs answer.

use std::collections::BTreeMap;

use keypeg_rules::{Code, Color, Rules};

/// Among more codes than this, no one question is worth naming.
const MAX_CODES: usize = 20_000;
/// A question is likely to be answered if it is for this many thirds of the codes.
const LIKELY_THIRDS: usize = 2;
const MAX_QUESTIONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether the code has this colour at least so many times.
    Holds(Color, usize),
    /// Whether this hole has this colour.
    IsAt(usize, Color),
    /// Which holes have this colour, which is known to be in the code.
    Where(Color),
    /// Which colour this hole has.
    What(usize),
    HowMany(Color),
}

impl Question {
    /// In the order in which they are preferred, where they tell as much.
    fn all(rules: &Rules) -> Vec<Self> {
        let (colors, holes) = (|| rules.palette(), || 0..rules.pegs());
        let holds = [1, 2]
            .into_iter()
            .flat_map(|times| colors().map(move |color| Self::Holds(color, times)));
        let is_at = holes().flat_map(|hole| colors().map(move |color| Self::IsAt(hole, color)));
        let open = colors().map(Self::Where).chain(holes().map(Self::What));
        holds.chain(open).chain(colors().map(Self::HowMany)).chain(is_at).collect()
    }

    /// A number that is the same for two codes just when they give the same answer.
    fn answer(self, code: &Code) -> u32 {
        let holes_of = |color| {
            code.colors()
                .enumerate()
                .map(|(hole, peg)| u32::from(peg == color) << hole)
                .sum::<u32>()
        };
        match self {
            Self::Holds(color, times) => u32::from(holes_of(color).count_ones() as usize >= times),
            Self::IsAt(hole, color) => holes_of(color) >> hole & 1,
            Self::Where(color) => holes_of(color),
            Self::What(hole) => code.indices()[hole].into(),
            Self::HowMany(color) => holes_of(color).count_ones(),
        }
    }

    /// How many of the codes lie in parts that agree on it.
    fn answered_for(self, parts: &[Vec<Code>]) -> usize {
        let agrees =
            |part: &&Vec<Code>| part.iter().all(|code| self.answer(code) == self.answer(&part[0]));
        parts.iter().filter(agrees).map(Vec::len).sum()
    }
}

/// What a guess is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Purpose {
    /// The most telling of the questions that it answers. There may be none.
    pub questions: Vec<Question>,
    /// Whether it answers them whatever its key pegs are, and not only most likely.
    pub is_sure: bool,
}

fn parts<K: Ord>(codes: &[Code], key: impl Fn(&Code) -> K) -> Vec<Vec<Code>> {
    let mut parts = BTreeMap::<K, Vec<Code>>::new();
    codes.iter().for_each(|code| parts.entry(key(code)).or_default().push(*code));
    parts.into_values().collect()
}

impl Purpose {
    /// That of `guess`, where `codes` are all that fit. A question that its `rival` answers as often
    /// is left out.
    pub fn new(rules: &Rules, codes: &[Code], guess: &Code, rival: Option<&Code>) -> Self {
        if !(2..=MAX_CODES).contains(&codes.len()) {
            return Self::default();
        }
        let split = |guess: &Code| parts(codes, |code| rules.score(code, guess));
        let (own, rivals) = (split(guess), rival.map(split));
        let is_plain = |question: &Question| match question {
            Question::Where(_) => codes.iter().all(|code| question.answer(code) > 0),
            _ => true,
        };
        let answered = Question::all(rules)
            .into_iter()
            .filter(is_plain)
            .map(|question| (question, question.answered_for(&own)));
        let answered = Vec::from_iter(answered.filter(|&(question, count)| {
            rivals.as_ref().is_none_or(|rivals| question.answered_for(rivals) < count)
        }));
        let among = |least: usize| {
            let questions = answered.iter().filter(|(_, count)| *count >= least);
            most_telling(&Vec::from_iter(questions.map(|(question, _)| *question)), codes)
        };
        match among(codes.len()) {
            sure if !sure.is_empty() => Self { questions: sure, is_sure: true },
            _ => {
                let likely = among((codes.len() * LIKELY_THIRDS).div_ceil(3));
                Self { questions: likely.into_iter().take(1).collect(), is_sure: false }
            }
        }
    }
}

/// Those of `questions` whose answers together leave the fewest codes. Each must rule out a tenth.
fn most_telling(questions: &[Question], codes: &[Code]) -> Vec<Question> {
    let left_after = |asked: &[Question]| {
        let answers =
            |code: &Code| Vec::from_iter(asked.iter().map(|question| question.answer(code)));
        parts(codes, answers).iter().map(|part| part.len().pow(2)).sum::<usize>()
    };
    let mut asked = Vec::new();
    while asked.len() < MAX_QUESTIONS {
        let with =
            |question: &Question| (left_after(&[&asked[..], &[*question]].concat()), *question);
        match questions.iter().map(with).min_by_key(|(left, _)| *left) {
            Some((left, question)) if 10 * left <= 9 * left_after(&asked) => asked.push(question),
            _ => break,
        }
    }
    asked
}
