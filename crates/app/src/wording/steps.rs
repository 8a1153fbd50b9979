//! Steps of reasoning in words, each of which a beginner can check by looking at the board.

use keypeg_game::reasoning::{Argument, Claim, Counting, Rows, Step, Way};
use keypeg_rules::grammar;
use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use super::claims::{ordinal, statement};
use super::key_pegs;
use crate::text::Text;

/// One thing to read, with what a face should light up meanwhile. Rows and holes count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepLine {
    pub text: Text,
    /// How many cases it is inside.
    pub depth: usize,
    pub rows: Vec<usize>,
    /// The pegs that it speaks of, each by its row and its hole.
    pub pegs: Vec<[usize; 2]>,
}

/// A way's name, and what it means.
pub fn way(way: Way) -> (&'static str, &'static str) {
    match way {
        Way::NoKeyPegs => ("No key pegs", "A row with no key pegs rules out all its colours."),
        Way::NoBlacks => ("No blacks", "With no black, none of a row's pegs is in place."),
        Way::OnlyPlace => {
            ("The only place left", "A hole with one colour left, or a colour with one hole.")
        }
        Way::TakingAway => {
            ("Taking away", "Set aside what you know, and see what must have earned the rest.")
        }
        Way::NoWhites => ("No whites", "With no white, a row's colour is in place or nowhere."),
        Way::AddingUp => ("Adding up", "Add up key pegs over rows, and see what room is left."),
        Way::TwoRows => {
            ("Two rows alike", "Where two rows differ a little, their key pegs tell why.")
        }
        Way::Case => ("Trying a case", "Suppose something, and follow it until it breaks."),
    }
}

fn noun(rules: &Rules, counting: Counting) -> String {
    rules.terms().fill(if counting == Counting::Blacks { "{black}" } else { "{key peg}" })
}

/// In words where it is small, since figures may be pegs.
fn count(number: usize, noun: &str) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six"];
    words.get(number).map_or_else(
        || grammar::count(number, noun),
        |word| format!("{word} {noun}{}", if number == 1 { "" } else { "s" }),
    )
}

/// Words the steps that were found for these rows.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub rules: &'a Rules,
    pub clues: &'a [Clue],
}

impl Narrator<'_> {
    /// A line for each step. A case has one to open it, one for each of its steps, and one to close it.
    pub fn lines(self, steps: &[Step]) -> Vec<StepLine> {
        let line = |text: Text| StepLine { text, ..StepLine::default() };
        let of_step = |step: &Step| {
            let Argument::Case(supposed, inner) = &step.argument else {
                let rows = step.argument.rows();
                return vec![StepLine {
                    pegs: self.pegs_named(step, &rows),
                    rows,
                    ..line(self.step(step))
                }];
            };
            let opening = line(text!("Suppose that {}.", self.say(&[*supposed])));
            let inner = self
                .lines(inner)
                .into_iter()
                .map(|line| StepLine { depth: line.depth + 1, ..line });
            let closing = line(text!("That cannot be, so {}.", self.say(&step.conclusions)));
            std::iter::once(opening).chain(inner).chain([closing]).collect()
        };
        steps.iter().flat_map(of_step).collect()
    }

    fn pegs_named(self, step: &Step, rows: &[usize]) -> Vec<[usize; 2]> {
        let claims = Vec::from_iter(step.cited().chain(step.conclusions.iter().copied()));
        let pegs = rows.iter().flat_map(|&row| {
            self.clues[row]
                .guess()
                .colors()
                .enumerate()
                .map(move |(hole, color)| (row, hole, color))
        });
        let is_about_holes =
            matches!(step.argument, Argument::Sum { counting: Counting::Blacks, .. });
        let names = |claim: &Claim, hole, color| {
            claim.color() == color
                && (!is_about_holes || claim.hole().is_none_or(|own| own == hole))
        };
        pegs.filter(|&(_, hole, color)| claims.iter().any(|claim| names(claim, hole, color)))
            .map(|(row, hole, _)| [row, hole])
            .collect()
    }

    fn say(self, claims: &[Claim]) -> Text {
        statement(self.rules, claims)
    }

    /// One step, apart from those of its case.
    pub fn step(self, step: &Step) -> Text {
        let (known, so) = (self.say(&step.premises), self.say(&step.conclusions));
        let with = |joint: &str| (!known.is_empty()).then(|| text!("{}{}", joint, known.clone()));
        let words = match step.argument {
            Argument::Sum { counting, rows: Rows::One(row), is_upper }
                if step.contradicts.is_some() && step.cited().count() > 0 =>
            {
                let (all, other) = (
                    self.say(&Vec::from_iter(step.cited())),
                    if is_upper { "more" } else { "fewer" },
                );
                return text!(
                    "{}. Then {} would have got {} {}s than it did.",
                    all,
                    Text::row(row),
                    other,
                    noun(self.rules, counting)
                )
                .capitalised();
            }
            Argument::InPlace(row) | Argument::NowhereElse(row)
                if step.contradicts.is_some() && step.cited().count() > 0 =>
            {
                let all = self.say(&Vec::from_iter(step.cited()));
                return text!(
                    self.rules; "{}. Then {} would have got a {white}, and it got none.",
                    all,
                    Text::row(row)
                )
                .capitalised();
            }
            Argument::Marked(row, mark) => {
                let clue = &self.clues[row];
                let is_cited = |color| step.conclusions.iter().any(|claim| claim.color() == color);
                let marks = clue.guess().colors().zip(clue.feedback().holes()).enumerate();
                let holes = marks.filter(|&(_, (color, got))| got == mark && is_cited(color));
                let got =
                    mark.map_or("no key peg".to_owned(), |_| format!("a {}", key_pegs::name(mark)));
                text!(
                    "{} got {} for {}, so {}.",
                    Text::row(row),
                    got,
                    key_pegs::holes(holes.map(|(hole, _)| hole)),
                    so
                )
            }
            Argument::Given => text!("You were told that {}.", so),
            Argument::Case(supposed, _) => {
                text!("Suppose that {}. That breaks down, so {}.", self.say(&[supposed]), so)
            }
            Argument::OnlyColor(hole) => {
                text!(
                    "{}. That leaves only {} for hole {}.",
                    known,
                    Text::peg(self.rules, step.conclusions[0].color()),
                    hole + 1
                )
            }
            Argument::OnlyHoles(_) if matches!(step.conclusions[0], Claim::AtMost(..)) => {
                text!("{}. With no more holes to take, {}.", known, so)
            }
            Argument::OnlyHoles(_) => text!("{}. Nowhere else is left, so {}.", known, so),
            Argument::InPlace(row) => text!(
                self.rules; "{} got no {white}, so whatever it has right is in place. As {}, {}.",
                Text::row(row),
                known,
                so
            ),
            Argument::NowhereElse(row) => {
                let blacks =
                    count(self.clues[row].black().into(), &noun(self.rules, Counting::Blacks));
                text!(
                    self.rules; "{} got {} and no {white}{}. So {}, or it would have got a {white}.",
                    Text::row(row),
                    blacks,
                    with(", and "),
                    so
                )
            }
            Argument::Sum { counting, rows, is_upper } => {
                let noun = &noun(self.rules, counting);
                let got = |row: usize| counting.of(&self.clues[row]).unwrap_or(0);
                let thus = if known.is_empty() {
                    text!("So {}", so.clone())
                } else {
                    text!("As {}, {}", known.clone(), so.clone())
                };
                match rows {
                    Rows::One(row) => match (got(row), counting) {
                        (0, Counting::KeyPegs) => {
                            text!(self.rules; "{} got {no key pegs}, so {}.", Text::row(row), so)
                        }
                        (0, _) => text!(
                            self.rules; "{} got no {black}, so none of its {peg}s is in place: {}.",
                            Text::row(row),
                            so
                        ),
                        (got, _) if is_upper => text!(
                            "{} got only {}{}. So {}, or it would have got more.",
                            Text::row(row),
                            count(got, noun),
                            with(", and "),
                            so
                        ),
                        (got, _) => text!(
                            "{} got {}{}. So {}, or it would have got {}.",
                            Text::row(row),
                            count(got, noun),
                            with(", but "),
                            so,
                            if got == 1 { "none" } else { "fewer" }
                        ),
                    },
                    Rows::Difference(more, fewer) => {
                        let gain = match got(more) - got(fewer) {
                            0 => format!("just as many {noun}s"),
                            gain => format!("{} more", count(gain, noun)),
                        };
                        text!(
                            "{}, and got {}. {}.",
                            self.difference(counting, more, fewer),
                            gain,
                            thus
                        )
                    }
                    Rows::Together([None, None]) if is_upper => text!(
                        self.rules; "{}. The {code} has only {}, so {}.",
                        known,
                        count(self.rules.pegs(), "hole"),
                        so
                    ),
                    Rows::Together([None, None]) => text!(
                        self.rules; "The {code} has {} to fill. {}.",
                        count(self.rules.pegs(), "hole"),
                        thus
                    ),
                    Rows::Together(_) => {
                        let rows = step.argument.rows();
                        let got: usize = rows.iter().map(|&row| got(row)).sum();
                        let sum = self.together(counting, &rows, got);
                        match (counting, is_upper) {
                            (Counting::KeyPegs, true) if got < self.rules.pegs() => {
                                text!("{}. {}, or more would be missing.", sum, thus)
                            }
                            (Counting::KeyPegs, false) => {
                                let once = (!self.rules.repeats().in_secret())
                                    .then_some(" without a repeat");
                                text!(
                                    "{}. There is no other way to make that up{}{}: {}.",
                                    sum,
                                    once,
                                    with(", as "),
                                    so
                                )
                            }
                            _ => text!("{}. {}.", sum, thus),
                        }
                    }
                }
            }
        };
        let but = step.contradicts.as_ref().map(|claims| match &claims[..] {
            [] => " But the rules do not allow that.".into(),
            claims => text!(" That clashes with what we have: {}.", self.say(claims)),
        });
        text!("{}{}", words, but).capitalised()
    }

    /// How `row` differs from `other`, in holes or in colours.
    fn difference(self, counting: Counting, row: usize, other: usize) -> Text {
        let (guess, other_guess) =
            (self.clues[row].guess().indices(), self.clues[other].guess().indices());
        if counting == Counting::Blacks {
            let holes =
                key_pegs::holes((0..guess.len()).filter(|&hole| guess[hole] != other_guess[hole]));
            return text!("{} differs from {} only in {}", Text::row(row), Text::row(other), holes);
        }
        let extra = |pegs: &[u8], beside: &[u8]| {
            let played = |pegs: &[u8], color: usize| {
                pegs.iter().filter(|&&peg| usize::from(peg) == color).count()
            };
            let extras = self.rules.palette().flat_map(|color| {
                (played(beside, color.index())..played(pegs, color.index()))
                    .map(move |earlier| (color, earlier))
            });
            Text::listed(extras.map(|(color, earlier)| {
                text!(
                    "{}{}",
                    (earlier > 0).then(|| format!("a {} ", ordinal(earlier))),
                    Text::peg(self.rules, color)
                )
            }))
        };
        text!(
            self.rules; "{} has the {colour}s of {}, but with {} in place of {}",
            Text::row(row),
            Text::row(other),
            extra(guess, other_guess),
            extra(other_guess, guess)
        )
    }

    fn together(self, counting: Counting, rows: &[usize], got: usize) -> Text {
        let (named, key_pegs) = (Text::rows(rows), count(got, &noun(self.rules, counting)));
        if counting == Counting::Blacks {
            return text!(
                self.rules; "{} agree in no hole and got {} between them, so {} must hold a {peg} of one or the other",
                named,
                key_pegs,
                count(got, "hole")
            );
        }
        let (keys, them) = match rows {
            [_] => (text!("got {}", key_pegs), "it"),
            _ => (text!(self.rules; "share no {colour} and got {} between them", key_pegs), "them"),
        };
        match self.rules.pegs().saturating_sub(got) {
            0 => {
                text!(self.rules; "{} {}, so every {peg} of the {code} is in {}", named, keys, them)
            }
            rest => text!(
                self.rules; "{} {}, so exactly {} of the {code} {} missing from {}",
                named,
                keys,
                count(rest, &self.rules.terms().fill("{peg}")),
                if rest == 1 { "is" } else { "are" },
                them
            ),
        }
    }
}
