//! The grammar of key pegs in words: `2 black, 1 white`, `1A2B`, `One digit is right but misplaced`.
//!
//! Terms are bound into verdicts, as "wrong" and "place" are, and each verdict goes to the pegs that
//! it speaks of. A term that is left over makes the sentence unreadable.

use crate::unreadable::Unreadable;
use crate::vocabulary::{Term, has, terms};

/// What is said of some pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Black,
    White,
    AOrS,
    B,
    InPlace,
    Misplaced,
    NotInPlace,
    NotMisplaced,
    /// In the code, and in some games also in place.
    Right,
    /// In the code.
    Present,
    Absent,
    /// The "not" of "and the other is not".
    Denied,
}

impl Verdict {
    pub fn is_denial(self) -> bool {
        matches!(self, Self::NotInPlace | Self::NotMisplaced | Self::Denied)
    }
}

/// The pegs that are spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Count(u8),
    /// So many besides those of the earlier clauses.
    Others(u8),
    All,
    Rest,
    /// Those of the clause before, of which there must be so many if the word tells.
    Same(Option<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    pub subject: Subject,
    pub verdicts: Vec<Verdict>,
    /// Whether the subject is part of a larger group, as in "one of them".
    pub is_part: bool,
    /// The size of that group, as in "one of the three".
    pub whole: Option<u8>,
    /// Whether it is a figure and a verdict alone, as in a score, and follows no "but".
    pub is_terse: bool,
    /// The word for its pegs, if it has one, such as "digits".
    pub noun: Option<Term>,
}

impl Clause {
    fn new(subject: Subject) -> Self {
        Self {
            subject,
            verdicts: Vec::new(),
            is_part: false,
            whole: None,
            is_terse: false,
            noun: None,
        }
    }

    pub fn says(&self, verdict: Verdict) -> bool {
        self.verdicts.contains(&verdict)
    }
}

/// A verdict, or a term that is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Says(Verdict),
    Other(Term),
}

impl Item {
    fn count(&self) -> Option<u8> {
        if let Self::Other(Term::Figure(count) | Term::Number(count)) = self {
            Some(*count)
        } else {
            None
        }
    }
}

/// The verdicts in `text`, whatever else it says.
pub fn verdicts_in(text: &str) -> Vec<Verdict> {
    let known = terms(text).into_iter().flatten().filter(|&term| term != Term::Code);
    let verdict = |item| if let Item::Says(verdict) = item { Some(verdict) } else { None };
    items(&Vec::from_iter(known)).into_iter().flatten().filter_map(verdict).collect()
}

/// Whether `text` gives a verdict on some number of pegs, whatever else it says.
pub fn counts_pegs(text: &str) -> bool {
    use Term::*;
    let all = terms(text);
    // Amid other words, a lone letter is no key peg.
    let is_prose = all.iter().any(Result::is_err);
    let is_verdict = |item: &Item| match item {
        Item::Says(Verdict::AOrS | Verdict::B) => !is_prose,
        other => matches!(other, Item::Says(_)),
    };
    let known = Vec::from_iter(all.iter().flatten().copied().filter(|&term| term != Code));
    known
        .iter()
        .any(|term| matches!(term, Figure(_) | Number(_) | All | Both | Neither | Another | Rest))
        && items(&known).map_or(true, |items| items.iter().any(is_verdict))
}

/// Whether `text` speaks of key pegs or of the code without counting any, as `Bulls and Cows` does.
pub fn is_heading(text: &str) -> bool {
    use Term::*;
    let known = Vec::from_iter(terms(text).into_iter().flatten());
    let counts = |term: &Term| matches!(term, Figure(_) | Number(_) | Empty | Win);
    let is_bare = known.contains(&Code) || !known.iter().any(counts);
    is_bare && !counts_pegs(text) && !has("lock", text) || known.ends_with(&[Digit, Code])
}

/// Whether `text` can only be the rest of a sentence about key pegs.
pub fn goes_on(text: &str) -> bool {
    use Term::*;
    let all = terms(text);
    let is_known = all.iter().all(Result::is_ok) && !verdicts_in(text).is_empty();
    match all.iter().find(|term| **term != Ok(Filler)) {
        Some(Ok(And | But | Another | Rest | Both | Neither)) => is_known || counts_pegs(text),
        Some(Ok(It | They | Of | Not | Wrong | Place | Misplaced)) => is_known,
        Some(Ok(Right)) => is_known && all.contains(&Ok(Place)),
        _ => false,
    }
}

/// Binds the terms into verdicts where they make one, and drops the fillers.
fn items(terms: &[Term]) -> Result<Vec<Item>, Unreadable> {
    use Term::*;
    let is_article = |at: usize| {
        let follows_figure = at > 0 && matches!(terms[at - 1], Figure(_));
        terms[at] == A
            && !follows_figure
            && !matches!(terms.get(at + 1), None | Some(Figure(_) | B | And | Filler))
    };
    let is_of_place = |at: usize| matches!(terms[at + 1..], [Place, ..] | [_, Place, ..]);
    let terms = (0..terms.len()).map(|at| match is_article(at) {
        true if is_of_place(at) => Filler,
        true => Number(1),
        false => terms[at],
    });
    let terms = Vec::from_iter(terms.filter(|&term| term != Filler));
    let (mut items, mut rest) = (Vec::new(), &terms[..]);
    while let [first, after @ ..] = rest {
        let (item, after) = match (first, verdict(rest), verdict(after)) {
            (_, Some((verdict, after)), _) => (Item::Says(verdict), after),
            (Not, _, Some((verdict, after))) => {
                (Item::Says(denied(verdict).ok_or(Unreadable::StrayNot)?), after)
            }
            (Not, ..) if matches!(after, [] | [And | But, ..]) => {
                (Item::Says(Verdict::Denied), after)
            }
            (Not, ..) => return Err(Unreadable::StrayNot),
            _ => (Item::Other(*first), after),
        };
        items.push(item);
        rest = after;
    }
    Ok(items)
}

/// The verdict that `terms` start with, and the terms after it.
fn verdict(terms: &[Term]) -> Option<(Verdict, &[Term])> {
    use Term::*;
    Some(match terms {
        [Right | Same | InPlace, Place, rest @ ..] | [Place, Right | Same | InPlace, rest @ ..] => {
            (Verdict::InPlace, rest)
        }
        [Wrong | Different | Another | Misplaced, Place, rest @ ..]
        | [Place, Wrong | Different | Misplaced, rest @ ..] => (Verdict::Misplaced, rest),
        [Place, Not, Right, rest @ ..] | [Place, Not, rest @ ..]
            if matches!(rest, [] | [And | But, ..]) =>
        {
            (Verdict::NotInPlace, rest)
        }
        [Place | InPlace, rest @ ..] => (Verdict::InPlace, rest),
        [Misplaced, rest @ ..] => (Verdict::Misplaced, rest),
        [Black, rest @ ..] => (Verdict::Black, rest),
        [White, rest @ ..] => (Verdict::White, rest),
        [A | S, rest @ ..] => (Verdict::AOrS, rest),
        [B, rest @ ..] => (Verdict::B, rest),
        [Right, rest @ ..] => (Verdict::Right, rest),
        [Present | Code, rest @ ..] | [Of, Code, rest @ ..] => (Verdict::Present, rest),
        [Wrong | Absent | Empty, rest @ ..] => (Verdict::Absent, rest),
        _ => return None,
    })
}

fn denied(verdict: Verdict) -> Option<Verdict> {
    match verdict {
        Verdict::InPlace => Some(Verdict::NotInPlace),
        Verdict::Misplaced => Some(Verdict::NotMisplaced),
        Verdict::Right | Verdict::Present => Some(Verdict::Absent),
        _ => None,
    }
}

pub fn clauses(terms: &[Term]) -> Result<Vec<Clause>, Unreadable> {
    let counted = |subject, verdict| Clause { verdicts: vec![verdict], ..Clause::new(subject) };
    let words = Vec::from_iter(
        terms.iter().copied().filter(|term| !matches!(term, Term::And | Term::Filler)),
    );
    let how_many = |kinds: [Term; 2]| {
        Subject::Count(words.iter().filter(|word| kinds.contains(word)).count() as u8)
    };
    let is_a_word_a_peg = words.iter().all(|word| match word {
        Term::InPlace | Term::Misplaced => words.len() > 1,
        other => matches!(other, Term::Black | Term::White | Term::Empty),
    });
    match words[..] {
        [] => Err(Unreadable::Missing),
        [Term::Win] => Ok(vec![counted(Subject::All, Verdict::Black)]),
        [Term::Number(0)] | [Term::Number(0), Term::Peg | Term::Color | Term::Digit] => {
            Ok(vec![counted(Subject::All, Verdict::Absent)])
        }
        _ if is_a_word_a_peg => Ok(vec![
            counted(how_many([Term::Black, Term::InPlace]), Verdict::Black),
            counted(how_many([Term::White, Term::Misplaced]), Verdict::White),
        ]),
        _ => gather(&counts_first(items(terms)?)),
    }
}

/// Turns `black 2, white 1` and `(black, white) 2, 1` into `2 black, 1 white`.
fn counts_first(mut items: Vec<Item>) -> Vec<Item> {
    items.retain(|item| *item != Item::Other(Term::And));
    let is_count = |item: &Item| item.count().is_some();
    match items[..] {
        [first @ Item::Says(_), second @ Item::Says(_), one, two]
        | [one, two, first @ Item::Says(_), second @ Item::Says(_)]
            if [one, two].iter().all(|item| matches!(item, Item::Other(Term::Figure(_)))) =>
        {
            return vec![one, first, two, second];
        }
        [first, .., last] if is_count(&last) && !is_count(&first) => {
            items.split_inclusive_mut(is_count).for_each(|run| run.rotate_right(1))
        }
        _ => {}
    }
    items
}

/// Gives each verdict to the subject before it.
fn gather(items: &[Item]) -> Result<Vec<Clause>, Unreadable> {
    use Item::Other;
    use Term::*;
    let (mut clauses, mut rest) = (Vec::<Clause>::new(), items);
    // "The code holds two of them" says of the first subject that it is present.
    let mut early = Vec::new();
    let mut follows_but = false;
    while let [item, after @ ..] = rest {
        rest = after;
        let next_count = after.first().and_then(Item::count);
        let mut clause = Clause::new(Subject::All);
        match (*item, clauses.last_mut()) {
            (Other(Figure(count) | Number(count)), _) => clause.subject = Subject::Count(count),
            (Other(Another), _) => clause.subject = Subject::Others(next_count.unwrap_or(1)),
            (Other(All), _) => clause.whole = next_count,
            (Other(Rest), _) => clause.subject = Subject::Rest,
            (Other(Neither), last) => {
                (clause.subject, clause.whole, clause.is_part) =
                    (Subject::Count(0), last.and(Some(2)), true)
            }
            (Other(Both), None) => clause.subject = Subject::Count(2),
            (Other(Both), _) => clause.subject = Subject::Same(Some(2)),
            (Other(It | They), None) => continue,
            (Other(It | They), _) if matches!(after, [Other(Both | All), ..]) => continue,
            (Other(It), _) => clause.subject = Subject::Same(Some(1)),
            (Other(They), _) => clause.subject = Subject::Same(None),
            (Item::Says(Verdict::Present), None) => {
                early.push(Verdict::Present);
                continue;
            }
            (Item::Says(_), None) => return Err(Unreadable::NoCount),
            (other, last) => {
                follows_but |= other == Other(But);
                rest = last.map_or(Ok(after), |last| qualify(last, other, after))?;
                continue;
            }
        }
        if matches!(item, Other(Another | All)) && next_count.is_some() {
            rest = &after[1..];
        }
        clause.is_terse = matches!(item, Other(Figure(_))) && !follows_but;
        clause.verdicts.append(&mut early);
        clauses.push(clause);
    }
    // A count that nothing is said of may be a peg of the guess.
    let is_taken_up = |at: usize| {
        clauses.get(at + 1).is_some_and(|next| matches!(next.subject, Subject::Same(_)))
    };
    match clauses.len() {
        0 => Err(Unreadable::NoCount),
        all if (0..all).any(|at| clauses[at].verdicts.is_empty() && !is_taken_up(at)) => {
            Err(Unreadable::StrayCount)
        }
        _ => Ok(clauses),
    }
}

/// Adds what `item` says to `clause`, and gives the items that are left after it.
fn qualify<'a>(
    clause: &mut Clause,
    item: Item,
    after: &'a [Item],
) -> Result<&'a [Item], Unreadable> {
    use Item::Other;
    match (item, after) {
        (Item::Says(verdict), _) => clause.verdicts.push(verdict),
        (Other(Term::Of), [Other(Term::They), rest @ ..]) => {
            clause.is_part = true;
            return Ok(rest);
        }
        (Other(Term::Of), [whole, rest @ ..])
            if whole.count().is_some() && clause.verdicts.is_empty() =>
        {
            (clause.is_part, clause.whole) = (true, whole.count());
            return Ok(rest);
        }
        (Other(noun @ (Term::Digit | Term::Peg | Term::Color)), _) => {
            (clause.is_terse, clause.noun) = (false, Some(noun))
        }
        (Other(Term::Of), [Other(Term::Digit | Term::Peg | Term::Color), ..])
        | (Other(Term::But), _) => {}
        (Other(Term::Of), _) => return Err(Unreadable::StrayCount),
        _ => return Err(Unreadable::Contradiction),
    }
    Ok(after)
}
