//! The closed list of ways to write key pegs. `docs/solving.md` has it as a table.

use keypeg_rules::{Clue, Code, Feedback, KeyPeg, MAX_PEGS, Rules, Scoring};

use crate::error::ReadError;
use crate::meaning::{Class, blacks_and_whites, blacks_only, one_count};
use crate::unreadable::Unreadable;
use crate::written::{Counts, Written};

const DARK: &str = "●⚫⬤•⬛■";
const RED: &str = "🔴🟥";
const WHITE: &str = "w○⚪◯⬜□";
const EMPTY: &str = "._-·➖";

#[derive(Debug, PartialEq)]
pub struct Notation {
    pub name: &'static str,
    /// What it takes for granted, as a clause.
    pub means: &'static str,
    form: Form,
    /// The marks for a black, for a white, and for a hole with no key peg.
    marks: [&'static str; 3],
    pub(crate) tried: Tried,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Blacks and whites, where two figures count these. `Present` is their total.
    Pair(Class, Class),
    /// As blacks and whites usually are, but the letter B is misplaced.
    LetterB,
    /// As blacks and whites usually are, but the pegs that are called right include those in place.
    RightIsTotal,
    /// One figure under this scoring.
    Figure(Scoring),
    /// A mark for each hole.
    Holes,
    /// The guess again, with a capital for a black, a small letter for a white, and else a dot.
    Echo,
}

/// When a notation is tried though nobody has chosen it.
#[derive(Debug, PartialEq)]
pub(crate) enum Tried {
    Always,
    /// If the rows have a mark of each of these sets.
    Beside(&'static [&'static str]),
    /// With words, or if the rows have a coloured tile.
    AsTiles,
    /// With words, and with a notice if it is taken, since programs differ.
    Aloud,
    /// If the text speaks of such an order.
    IfStated,
}

#[rustfmt::skip]
static ALL: [Notation; 19] = {
    use {Class::*, Form::*, Tried::*};
    const USUAL: Form = Pair(InPlace, Misplaced);
    const PEGS: [&str; 3] = ["+bkr●⚫⬤•⬛■", WHITE, ""];
    const fn row(name: &'static str, form: Form, marks: [&'static str; 3], tried: Tried, means: &'static str) -> Notation {
        Notation { name, means, form, marks, tried }
    }
    [
        row("black-white", USUAL, PEGS, Always, "the counts are of blacks and then of whites"),
        row("a-b", LetterB, ["", "", ""], Always, "A or S is in its place, and B is misplaced"),
        row("right-total", RightIsTotal, PEGS, Always, "those that are called right include those in place"),
        row("red-white", USUAL, [RED, WHITE, DARK], Beside(&[RED]), "red marks are in place, and dark ones are empty holes"),
        row("red-dark", USUAL, [RED, DARK, ""], Beside(&[RED, DARK]), "red marks are in place, and dark ones are misplaced"),
        row("dark-red", USUAL, [DARK, RED, ""], Beside(&[RED, DARK]), "dark marks are in place, and red ones are misplaced"),
        row("white-black", Pair(Misplaced, InPlace), PEGS, IfStated, "the whites come first"),
        row("black-total", Pair(InPlace, Present), PEGS, IfStated, "the second figure is the total of blacks and whites"),
        row("total-black", Pair(Present, InPlace), PEGS, IfStated, "the first figure is the total of blacks and whites"),
        row("in-place", Figure(Scoring::Black), PEGS, Always, "the figure counts those in the right place"),
        row("in-common", Figure(Scoring::Total), PEGS, Always, "the figure counts all that are shared"),
        row("key-pegs", Holes, ["b●■⚫🔴", "w○□⚪", "._-·x"], Always, "the marks are black and white key pegs"),
        row("gyb", Holes, ["g🟩🟢", "y🟨🟡", "b⬛⬜⚫⚪"], AsTiles, "the marks are green, yellow and black tiles"),
        row("gyw", Holes, ["g🟩🟢", "y🟨🟡", "w⬛⬜"], AsTiles, "the marks are green, yellow and white tiles"),
        row("gyx", Holes, ["g🟩🟢", "y🟨🟡", "xn._-·⬛⬜"], AsTiles, "G is green, Y is yellow, and the rest is grey"),
        row("orange-blue", Holes, ["🟧", "🟦", "⬛⬜"], AsTiles, "orange is in its place, and blue is misplaced"),
        row("cpa", Holes, ["c", "p", "a"], Aloud, "C is correct, P is present, and A is absent"),
        row("210", Holes, ["2", "1", "0"], Aloud, "2 is green, 1 is yellow, and 0 is grey"),
        row("echo", Echo, ["", "", EMPTY], Aloud, "a capital is green, a small letter is yellow, and a dot is grey"),
    ]
};

impl Notation {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        ALL.iter()
    }

    pub fn named(name: &str) -> Result<&'static Self, ReadError> {
        Self::all().find(|notation| notation.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = Vec::from_iter(Self::all().map(|notation| notation.name)).join(", ");
            ReadError::Other(format!("There is no such notation. Use one of {names}."))
        })
    }

    pub fn scoring(&self) -> Scoring {
        match self.form {
            Form::Figure(scoring) => scoring,
            Form::Holes | Form::Echo => Scoring::Places,
            _ => Scoring::Classic,
        }
    }

    pub(crate) fn is_tried(&self, rows: &[&Written], has_words: bool) -> bool {
        let has = |set: &str| {
            rows.iter()
                .flat_map(|row| &row.marks)
                .any(|mark| set.contains(mark.to_ascii_lowercase()))
        };
        match self.tried {
            Tried::Always => true,
            Tried::Beside(sets) => sets.iter().all(|set| has(set)),
            Tried::AsTiles => has_words || rows.iter().any(|row| has_tiles(&row.marks)),
            Tried::Aloud => has_words,
            Tried::IfStated => false,
        }
    }

    pub(crate) fn meaning_of(&self, mark: char) -> Option<Class> {
        let place = self.marks.iter().position(|set| set.contains(mark.to_ascii_lowercase()));
        let is_misplaced = self.form == Form::LetterB && mark == 'b';
        place
            .map(|place| [Class::InPlace, Class::Misplaced, Class::Absent][place])
            .or(is_misplaced.then_some(Class::Misplaced))
    }

    /// How many of `marks` this notation does not know, if it has a mark for each hole.
    pub(crate) fn strange_among(&self, marks: &[char]) -> Option<usize> {
        (self.form == Form::Holes)
            .then(|| marks.iter().filter(|&&mark| self.meaning_of(mark).is_none()).count())
    }

    /// The clue that `written` makes with `guess`, under `rules` with this notation's scoring.
    pub(crate) fn read(
        &self,
        written: &Written,
        guess: &Code,
        rules: &Rules,
    ) -> Result<Clue, Unreadable> {
        let (pegs, scoring) = (rules.pegs(), self.scoring());
        let is_all = |black| match &written.counts {
            Ok(Counts::Words(clauses))
                if written.marks.len() != pegs || scoring != Scoring::Places =>
            {
                blacks_and_whites(clauses, pegs as u8, Class::InPlace, false)
                    == Ok(Feedback::new(black, 0))
            }
            _ => false,
        };
        let feedback = match self.form {
            _ if scoring != Scoring::Classic && is_all(pegs as u8) => Some(scoring.win(pegs)),
            Form::Holes | Form::Echo if is_all(0) && written.scoring.is_none() => {
                Some(Feedback::by_hole(vec![None; pegs]))
            }
            Form::Holes => self.read_holes(&written.marks, pegs)?,
            Form::Echo => read_echo(&written.marks, &rules.write_code(guess)),
            Form::Figure(scoring) => read_figure(written, scoring, pegs as u8)?,
            _ => self.read_counts(written, rules)?,
        };
        let clue = Clue::new(*guess, feedback.ok_or(Unreadable::OtherNotation)?);
        let Err(error) = rules.check_clue(&clue) else { return Ok(clue) };
        Err(Unreadable::Impossible(match written.counts {
            Ok(Counts::Figure(both @ 10..)) if scoring == Scoring::Classic => {
                format!(
                    "{error} If you mean {0} black and {1} white, write {0}-{1}.",
                    both / 10,
                    both % 10
                )
            }
            Ok(Counts::Pair(black, Some(total)))
                if black <= total && usize::from(total) <= pegs =>
            {
                format!("{error} If the second figure is a total, write {black}-{}.", total - black)
            }
            _ => error.to_string(),
        }))
    }

    fn read_counts(
        &self,
        written: &Written,
        rules: &Rules,
    ) -> Result<Option<Feedback>, Unreadable> {
        let (pegs, counts) = (rules.pegs() as u8, written.counts.clone()?);
        Ok(match (counts, self.form) {
            // `0/5` of five letters is how a terminal lock says that none is right.
            (Counts::Pair(_, Some(whole)), _)
                if written.is_faint() && rules.words().is_some() && whole == pegs =>
            {
                None
            }
            (Counts::Pair(first, Some(second)), form) => match form {
                Form::Pair(Class::Misplaced, _) => Some(Feedback::new(second, first)),
                Form::Pair(Class::Present, _) => {
                    first.checked_sub(second).map(|white| Feedback::new(second, white))
                }
                Form::Pair(_, Class::Present) => {
                    second.checked_sub(first).map(|white| Feedback::new(first, white))
                }
                _ => Some(Feedback::new(first, second)),
            },
            _ if written.scoring == Some(Scoring::Black) => None,
            (Counts::Figure(_), Form::Pair(Class::Misplaced | Class::Present, _)) => None,
            (Counts::Figure(black) | Counts::Pair(black, None), _) => {
                written.scoring.is_none().then_some(blacks_only(black))
            }
            (Counts::Signed(black, white), _) => Some(Feedback::new(black, white)),
            (Counts::Tally(marks), _) => self.read_tally(&marks, pegs.into()),
            (Counts::Words(clauses), form) => {
                let b = if form == Form::LetterB { Class::Misplaced } else { Class::InPlace };
                Some(blacks_and_whites(&clauses, pegs, b, form == Form::RightIsTotal)?)
            }
        })
    }

    fn read_tally(&self, marks: &str, pegs: usize) -> Option<Feedback> {
        // Marks for empty holes come last, and fill the row up.
        let [black, white, filler] = self.marks;
        let marks =
            marks.trim_end_matches(|mark| marks.chars().count() == pegs && filler.contains(mark));
        let [black, white, empty] =
            [black, white, EMPTY].map(|set| marks.matches(|mark| set.contains(mark)).count());
        (black + white + empty == marks.chars().count())
            .then_some(Feedback::new(black as u8, white as u8))
    }

    fn read_holes(&self, marks: &[char], pegs: usize) -> Result<Option<Feedback>, Unreadable> {
        let key_peg = |&mark: &char| match self.meaning_of(mark)? {
            Class::InPlace => Some(Some(KeyPeg::Black)),
            class => Some((class == Class::Misplaced).then_some(KeyPeg::White)),
        };
        let known = Vec::from_iter(marks.iter().map_while(key_peg));
        match (known.len(), &marks[known.len()..]) {
            (0, []) => Err(Unreadable::Missing),
            (count @ ..=MAX_PEGS, [] | ['.']) if 2 * count > pegs => {
                Ok(Some(Feedback::by_hole(known)))
            }
            (2.., rest @ [_, ..]) => Err(Unreadable::UnknownMarks(String::from_iter(rest))),
            _ => Ok(None),
        }
    }
}

pub fn has_tiles(marks: &[char]) -> bool {
    let is_a_tile = |mark: &char| "gy🟩🟨🟢🟡⬛⬜".contains(mark.to_ascii_lowercase());
    marks.iter().any(is_a_tile) && marks.iter().all(|mark| !"aeiouAEIOU".contains(*mark))
}

fn read_figure(
    written: &Written,
    scoring: Scoring,
    pegs: u8,
) -> Result<Option<Feedback>, Unreadable> {
    let is_total = scoring == Scoring::Total;
    let figure = match written.counts.clone()? {
        Counts::Pair(part, Some(whole)) => (written.is_faint() && whole == pegs).then_some(part),
        _ if written.scoring.is_some_and(|shown| shown != scoring) => None,
        Counts::Figure(figure) => Some(figure),
        Counts::Pair(black, None) if !is_total => Some(black),
        Counts::Words(clauses) => one_count(&clauses, pegs, is_total)?,
        _ => None,
    };
    Ok(figure.map(if is_total { Feedback::shared } else { Feedback::Black }))
}

fn read_echo(marks: &[char], guess: &str) -> Option<Feedback> {
    let key_peg = |(mark, letter): (&char, char)| match mark {
        _ if EMPTY.contains(*mark) => Some(None),
        _ if !mark.to_lowercase().eq([letter]) || mark.is_numeric() => None,
        _ => Some(Some(if mark.is_uppercase() { KeyPeg::Black } else { KeyPeg::White })),
    };
    let is_echo =
        marks.len() == guess.chars().count() && !marks.iter().all(|mark| mark.is_lowercase());
    let key_pegs = marks.iter().zip(guess.chars()).map(key_peg).collect::<Option<Vec<_>>>();
    key_pegs.filter(|_| is_echo).map(Feedback::by_hole)
}
