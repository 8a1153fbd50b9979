//! The sentence for each kind of argument.

use keypeg_game::reasoning::{Argument, Claim, Counting, Exactly, Knowledge, Rows, Step};
use keypeg_rules::{Clue, Code, Color, KeyPeg, Rules};

use super::claims::{circumstances, either, in_words, ordinal, statement, strongest, times};
use super::key_pegs;
use crate::text::Text;

/// A step, or several alike that one glance takes in.
pub(super) struct Sentence<'a> {
    pub rules: &'a Rules,
    pub clues: &'a [Clue],
    pub step: &'a Step,
    pub rows: &'a [usize],
    pub conclusions: Vec<Claim>,
    /// The earlier facts to name. Any others have just been said, or stand in a grid.
    pub named: Vec<Claim>,
    pub is_in_a_case: bool,
}

pub(super) fn noun(rules: &Rules, counting: Counting) -> String {
    rules.terms().fill(if counting == Counting::Blacks { "{black}" } else { "{key peg}" })
}

fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", in_words(number), if number == 1 { "" } else { "s" })
}

impl Sentence<'_> {
    pub fn words(&self) -> Text {
        let (rules, so, named) = (self.rules, self.conclusion(), Text::rows(self.rows));
        let words = match self.step.argument {
            _ if self.step.contradicts.is_some() => return self.contradiction(),
            Argument::Given => text!("you were told that {}", so),
            Argument::Case(supposed, _) => {
                text!("suppose that {}. That breaks down, so {}", statement(rules, &[supposed]), so)
            }
            Argument::Marked(row, mark) => self.marked(row, mark),
            Argument::Exactly(ref exactly) => self.exactly(exactly),
            Argument::OnlyColor(hole) => {
                let color = Text::peg(rules, self.conclusions[0].color());
                text!("{}only {} is left for hole {}", self.lead(), color, hole + 1)
            }
            Argument::OnlyHoles(color) => self.only_holes(color),
            Argument::InPlace(_) | Argument::NowhereElse(_) => text!(
                rules; "{} got no {white}, so its {colour}s are in place or nowhere. {}",
                named,
                self.thus()
            ),
            Argument::Sum { counting, rows: Rows::One(row), is_upper } => {
                self.one_row(row, counting, is_upper)
            }
            Argument::Sum { counting, rows: Rows::Difference(more, fewer), .. } => {
                text!("{}. {}", self.difference(counting, more, fewer), self.thus())
            }
            Argument::Sum { counting, rows: Rows::Together(_), is_upper } => {
                text!("{}. {}", self.together(counting, is_upper), self.thus())
            }
        };
        text!("{}.", words)
    }

    fn conclusion(&self) -> Text {
        statement(self.rules, &self.conclusions)
    }

    fn got(&self, row: usize, counting: Counting) -> usize {
        counting.of(&self.clues[row]).unwrap_or(0)
    }

    /// What comes before a clause that rests on earlier facts.
    fn lead(&self) -> Text {
        match (&self.named[..], self.step.cited().count()) {
            ([], 0) => Text::default(),
            ([], _) => if self.is_in_a_case { "then " } else { "now " }.into(),
            (named, _) => text!("with {}, ", circumstances(self.rules, named)),
        }
    }

    /// The conclusion, as a sentence that follows the argument's own.
    fn thus(&self) -> Text {
        match &self.named[..] {
            [] => text!("So {}", self.conclusion()),
            named => text!("With {}, {}", circumstances(self.rules, named), self.conclusion()),
        }
    }

    fn contradiction(&self) -> Text {
        let (rules, named) = (self.rules, Text::rows(self.rows));
        let cannot_be = match self.named[..] {
            [] => "That cannot be.".into(),
            _ => text!("{}that cannot be.", self.lead()).capitalised(),
        };
        let fault = match self.step.argument {
            Argument::Sum { counting, rows: Rows::One(_), is_upper } => {
                let how = if is_upper { "many" } else { "few" };
                text!("{} would get too {} {}s", named, how, noun(rules, counting))
            }
            Argument::Sum { rows: Rows::Together([None, None]), is_upper, .. } => {
                text!(rules; "the {code} would have too {} {peg}s", if is_upper { "many" } else { "few" })
            }
            Argument::Sum { counting, rows: Rows::Difference(more, fewer), .. } => {
                return text!("{}. {}", self.difference(counting, more, fewer), cannot_be);
            }
            Argument::Sum { counting, is_upper, .. } => {
                return text!("{}. {}", self.together(counting, is_upper), cannot_be);
            }
            Argument::InPlace(_) | Argument::NowhereElse(_) => {
                text!(rules; "{} would get a {white}", named)
            }
            Argument::OnlyColor(hole) => text!(rules; "no {colour} is left for hole {}", hole + 1),
            Argument::OnlyHoles(color) => text!("there is no room for {}", Text::peg(rules, color)),
            Argument::Marked(..) => text!("{} would get other marks", named),
            _ => text!("it cannot be that {}", self.conclusion()),
        };
        text!("{}{}.", self.lead(), fault)
    }

    fn marked(&self, row: usize, mark: Option<KeyPeg>) -> Text {
        let clue = &self.clues[row];
        let is_cited = |color| self.conclusions.iter().any(|claim| claim.color() == color);
        let marks = clue.guess().colors().zip(clue.feedback().holes()).enumerate();
        let holes = marks.filter(|&(_, (color, got))| got == mark && is_cited(color));
        let holes = key_pegs::holes(holes.map(|(hole, _)| hole));
        let got = mark.map_or("no key peg".to_owned(), |_| format!("a {}", key_pegs::name(mark)));
        text!("{} got {} for {}, so {}", Text::row(row), got, holes, self.conclusion())
    }

    fn only_holes(&self, color: Color) -> Text {
        let (lead, peg) = (self.lead(), Text::peg(self.rules, color));
        match self.conclusions[0] {
            Claim::AtMost(_, 0) => text!("{}no hole is left for {}, so it is out", lead, peg),
            Claim::AtMost(_, most) => {
                text!("{}no hole is left for a {} {}", lead, ordinal(most), peg)
            }
            _ => {
                let holes =
                    key_pegs::holes(self.conclusions.iter().filter_map(|claim| claim.hole()));
                text!("{}{} can only go in {}", lead, peg, holes)
            }
        }
    }

    /// The pegs that `claims` put in the code: `red in holes 2 and 3` where blacks are counted, and
    /// else `red and blue twice`.
    fn pegs_of(&self, claims: &[Claim], counting: Counting) -> Text {
        if counting == Counting::Blacks {
            return circumstances(self.rules, claims);
        }
        let known = Knowledge::of(self.rules, claims);
        let held = known.palette().map(|color| (color, known.least[color.index()]));
        Text::listed(held.filter(|&(_, least)| least > 0).map(|(color, least)| {
            let often = (least > 1).then(|| format!(" {}", times(least)));
            text!("{}{}", Text::peg(self.rules, color), often)
        }))
    }

    fn one_row(&self, row: usize, counting: Counting, is_upper: bool) -> Text {
        let (rules, so, named) = (self.rules, self.conclusion(), Text::rows(self.rows));
        let got = self.got(row, counting);
        let key_pegs = count(got, &noun(rules, counting));
        match (got, counting) {
            (0, Counting::KeyPegs) => text!(rules; "{} got {no key pegs}, so {}", named, so),
            (0, Counting::Blacks) => {
                let its = if self.rows.len() == 1 { "its" } else { "their" };
                text!(rules; "{} got no {black}, so none of {} {peg}s is in place", named, its)
            }
            _ if !is_upper => {
                text!(
                    "{}{} needs {} for its {}",
                    self.lead(),
                    named,
                    self.pegs_of(&self.conclusions, counting),
                    key_pegs
                )
            }
            _ if self.step.premises.is_empty() => {
                text!("{} got only {}, so {}", named, key_pegs, so)
            }
            _ if self.earned_by_premises(row, counting) < got => {
                text!("{} got only {}. {}", named, key_pegs, self.thus())
            }
            _ => {
                let verb = if got == 1 { "is" } else { "are" };
                let source = match self.named.len() == strongest(&self.step.premises).len() {
                    true => text!("for {}", self.pegs_of(&self.named, counting)),
                    false => "accounted for".into(),
                };
                text!("{}'s {} {} {}, so {}", named, key_pegs, verb, source, so)
            }
        }
    }

    fn earned_by_premises(&self, row: usize, counting: Counting) -> usize {
        let (known, guess) =
            (Knowledge::of(self.rules, &self.step.premises), self.clues[row].guess());
        let played = |color| guess.colors().filter(|&peg| peg == color).count();
        match counting {
            Counting::Blacks => guess
                .colors()
                .enumerate()
                .filter(|&(hole, color)| known.has(Claim::At(hole, color)))
                .count(),
            Counting::KeyPegs => {
                known.palette().map(|color| played(color).min(known.least[color.index()])).sum()
            }
        }
    }

    fn exactly(&self, &Exactly { row, counting, ref holes, count: right }: &Exactly) -> Text {
        let (rules, pegs) = (self.rules, Vec::from_iter(self.clues[row].guess().colors()));
        let got = count(self.got(row, counting), &noun(rules, counting));
        let (so_many, verb) = (in_words(right), if right == 1 { "is" } else { "are" });
        let mut colors = Vec::from_iter(holes.iter().map(|&hole| pegs[hole]));
        let these = Text::from(Code::new(colors.clone()).map(|code| Text::code(rules, &code)));
        colors.sort_unstable();
        colors.dedup();
        let is_known =
            |color: &Color| self.step.premises.iter().any(|claim| claim.color() == *color);
        let are_colors =
            (right == 1 || colors.len() == holes.len()) && !colors.iter().any(is_known);
        let listed = Text::listed(colors.iter().map(|&color| Text::peg(rules, color)));
        let fact = match counting {
            Counting::KeyPegs if are_colors => {
                text!(rules; "exactly {} of {} {} in the {code}", so_many, listed, verb)
            }
            Counting::KeyPegs => {
                let other = colors.iter().any(is_known).then_some(" more");
                text!(rules; "the {code} has exactly {}{} of the {peg}s {}", so_many, other, these)
            }
            Counting::Blacks if right == 1 => {
                let place = |&hole: &usize| {
                    text!("{} is in hole {}", Text::peg(rules, pegs[hole]), hole + 1)
                };
                text!("either {}", either(holes.iter().map(place)))
            }
            Counting::Blacks => {
                text!(
                    "exactly {} of its {} are right",
                    so_many,
                    key_pegs::holes(holes.iter().copied())
                )
            }
        };
        text!("{} got {}, so {}{}", Text::row(row), got, self.lead(), fact)
    }

    /// How `row` differs from `other`, in holes or in colours, and what that gained it.
    fn difference(&self, counting: Counting, row: usize, other: usize) -> Text {
        let [guess, other_guess] = [row, other].map(|row| self.clues[row].guess().indices());
        let gain = match self.got(row, counting) - self.got(other, counting) {
            0 => format!("as many {}s", noun(self.rules, counting)),
            gain => format!("{} more", count(gain, &noun(self.rules, counting))),
        };
        let (row, other) = (Text::row(row), Text::row(other));
        if counting == Counting::Blacks {
            let holes = (0..guess.len()).filter(|&hole| guess[hole] != other_guess[hole]);
            return text!(
                "{} differs from {} only in {}, and got {}",
                row,
                other,
                key_pegs::holes(holes),
                gain
            );
        }
        let extra = |pegs: &[u8], beside: &[u8]| {
            let played = |pegs: &[u8], color: Color| {
                pegs.iter().filter(|&&peg| usize::from(peg) == color.index()).count()
            };
            let extras = self.rules.palette().filter_map(|color| {
                let (earlier, all) = (played(beside, color), played(pegs, color));
                let peg = Text::peg(self.rules, color);
                Some(match (earlier, all.checked_sub(earlier + 1)?) {
                    (0, 0) => peg,
                    (0, _) => text!("{} {}", peg, times(all)),
                    (_, 0) => text!("a {} {}", ordinal(earlier), peg),
                    (_, more) => text!("{} more {}", in_words(more + 1), peg),
                })
            });
            Text::listed(extras)
        };
        let (own, others) = (extra(guess, other_guess), extra(other_guess, guess));
        text!("{} has {} where {} has {}, and got {}", row, own, other, others, gain)
    }

    fn together(&self, counting: Counting, is_upper: bool) -> Text {
        let (rules, named) = (self.rules, Text::rows(self.rows));
        let got: usize = self.rows.iter().map(|&row| self.got(row, counting)).sum();
        let key_pegs = count(got, &noun(rules, counting));
        let (sum, them) = match (self.rows, counting) {
            ([], _) if is_upper => {
                return text!(rules; "the {code} has only {}", count(rules.pegs(), "hole"));
            }
            ([], _) => {
                return text!(rules; "the {code} has {} to fill", count(rules.pegs(), "hole"));
            }
            (_, Counting::Blacks) => {
                return text!(
                    "{} agree in no hole, so their {} need {}",
                    named,
                    key_pegs,
                    count(got, "hole")
                );
            }
            ([_], _) => (text!("{} got {}", named, key_pegs), "it"),
            _ => (text!(rules; "{} share no {colour} and got {} in all", named, key_pegs), "them"),
        };
        match rules.pegs().saturating_sub(got) {
            0 => text!(rules; "{}, so the whole {code} is in {}", sum, them),
            rest => {
                let (pegs, verb) = (
                    count(rest, &rules.terms().fill("{peg}")),
                    if rest == 1 { "is" } else { "are" },
                );
                text!(rules; "{}, so exactly {} of the {code} {} missing from {}", sum, pegs, verb, them)
            }
        }
    }
}
