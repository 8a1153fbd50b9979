//! What the clauses of a sentence come to, in blacks and whites.
//!
//! Each clause counts the pegs of one class. A kind of key peg that is not named is taken to be
//! none, as people mean it, and counts that do not add up are refused.

use keypeg_rules::Feedback;

use crate::sentence::{Clause, Subject, Verdict};
use crate::unreadable::Unreadable;
use crate::vocabulary::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    InPlace,
    Misplaced,
    /// In the code, with no word on where.
    Present,
    Absent,
}

/// The class that `verdicts` put their pegs in. B counts as `b`.
pub fn class(verdicts: &[Verdict], b: Class) -> Result<Class, Unreadable> {
    let is_present =
        verdicts.iter().any(|verdict| matches!(verdict, Verdict::Right | Verdict::Present));
    if verdicts.iter().filter(|verdict| verdict.is_denial()).count() > 1 {
        return Err(Unreadable::StrayNot);
    }
    let mut found = None;
    for verdict in verdicts {
        let class = match verdict {
            Verdict::Black | Verdict::AOrS | Verdict::InPlace => Class::InPlace,
            Verdict::NotMisplaced if is_present => Class::InPlace,
            Verdict::White | Verdict::Misplaced | Verdict::NotInPlace => Class::Misplaced,
            Verdict::B => b,
            Verdict::Absent if is_present => return Err(Unreadable::Contradiction),
            Verdict::Absent => Class::Absent,
            Verdict::Right | Verdict::Present => continue,
            Verdict::NotMisplaced | Verdict::Denied => return Err(Unreadable::StrayNot),
        };
        if found.replace(class).is_some_and(|other| other != class) {
            return Err(Unreadable::Contradiction);
        }
    }
    found.or(is_present.then_some(Class::Present)).ok_or(Unreadable::StrayCount)
}

/// A class's count, the clause that gave it, and that clause's place in the sentence.
#[derive(Clone)]
struct Counted {
    count: u8,
    clause: Clause,
    at: usize,
}

/// The blacks and whites, for a writer whose B stands for `b`. The pegs that are called right beside
/// those in place are the total of both if `right_is_total`, and else the whites.
pub fn blacks_and_whites(
    clauses: &[Clause],
    pegs: u8,
    b: Class,
    right_is_total: bool,
) -> Result<Feedback, Unreadable> {
    let says = |verdict| clauses.iter().any(|clause| clause.says(verdict));
    let b_is_misplaced = says(Verdict::AOrS) || (says(Verdict::B) && says(Verdict::Black));
    if (b_is_misplaced || says(Verdict::White)) && b_is_misplaced != (b == Class::Misplaced) {
        return Err(Unreadable::OtherNotation);
    }
    key_pegs(count_classes(clauses, pegs, b)?, pegs, right_is_total)
}

pub fn blacks_only(black: u8) -> Feedback {
    Feedback::Classic { black, white: None }
}

/// The count of a sentence that tells of nothing but the pegs in place, or nothing but their total.
/// "Right" may mean either.
pub fn one_count(clauses: &[Clause], pegs: u8, is_total: bool) -> Result<Option<u8>, Unreadable> {
    Ok(match count_classes(clauses, pegs, Class::InPlace)? {
        [None, None, None, Some(absent)] if absent.count == pegs => Some(0),
        [Some(placed), None, None, _] if !is_total => Some(placed.count),
        [None, None, Some(right), _]
            if is_total
                || right.count == 0
                || right.clause.says(Verdict::Right)
                || right.clause.is_terse =>
        {
            Some(right.count)
        }
        _ => None,
    })
}

/// Gives the verdicts of "it", "they" and "both" to the pegs that these stand for.
fn without_pronouns(clauses: &[Clause], pegs: u8) -> Result<Vec<Clause>, Unreadable> {
    let mut joined: Vec<Clause> = Vec::new();
    for clause in clauses {
        let Some(last) = joined.last_mut() else {
            joined.push(clause.clone());
            continue;
        };
        let count = match last.subject {
            Subject::Count(count) | Subject::Others(count) => Some(count),
            Subject::All => Some(pegs),
            _ => None,
        };
        let is_unplaced =
            class(&last.verdicts, Class::InPlace) == Ok(Class::Present) && count != Some(0);
        let size = match clause.subject {
            Subject::Same(size) => size,
            Subject::All if is_unplaced => None,
            _ => {
                joined.push(clause.clone());
                continue;
            }
        };
        if (count == Some(0) && !last.verdicts.is_empty())
            || [size, clause.whole].into_iter().flatten().any(|size| count != Some(size))
        {
            return Err(Unreadable::Contradiction);
        }
        last.verdicts.extend(&clause.verdicts);
    }
    Ok(joined)
}

fn count_classes(
    clauses: &[Clause],
    pegs: u8,
    b: Class,
) -> Result<[Option<Counted>; 4], Unreadable> {
    let mut classes: [Option<Counted>; 4] = Default::default();
    let clauses = without_pronouns(clauses, pegs)?;
    for (at, clause) in clauses.iter().enumerate() {
        let [in_place, misplaced, present, _] =
            classes.each_ref().map(|class| class.as_ref().map(|class| class.count));
        let is_further = matches!(clause.subject, Subject::Others(_) | Subject::Rest);
        let class = match class(&clause.verdicts, b) {
            // "One is in its place, and the other is not."
            _ if clause.verdicts == [Verdict::Denied]
                && present.is_some()
                && in_place.is_some() =>
            {
                Class::Misplaced
            }
            _ if clause.verdicts == [Verdict::Denied]
                && is_further
                && clauses[0].says(Verdict::Right) =>
            {
                Class::Absent
            }
            // "One is in its place, and another is correct."
            Ok(Class::Present) if is_further && in_place.is_some() => Class::Misplaced,
            class => class?,
        };
        // "Of these digits" may mean those of the guess, but "of them" needs a group to be part of.
        let is_part_of_nothing =
            clause.is_part && clause.noun.is_none() && !clauses[0].is_part && present.is_none();
        if is_part_of_nothing
            || (is_further && at == 0)
            || clause.whole.is_some_and(|whole| whole != present.unwrap_or(pegs))
        {
            return Err(Unreadable::StrayCount);
        }
        let count = match clause.subject {
            Subject::Count(count) | Subject::Others(count) => count,
            Subject::Rest if class == Class::Absent => continue,
            Subject::Rest => {
                let placed = in_place.xor(misplaced).ok_or(Unreadable::Unplaced)?;
                present.unwrap_or(pegs).checked_sub(placed).ok_or(Unreadable::Contradiction)?
            }
            Subject::All | Subject::Same(_) => pegs,
        };
        if clause.subject == Subject::Count(0)
            && clause.verdicts.iter().any(|verdict| verdict.is_denial())
        {
            return Err(Unreadable::StrayNot);
        }
        match &mut classes[class as usize] {
            Some(earlier) if is_further => earlier.count = earlier.count.saturating_add(count),
            Some(_) => return Err(Unreadable::CountedTwice),
            slot => *slot = Some(Counted { count, clause: clause.clone(), at }),
        }
    }
    Ok(classes)
}

fn key_pegs(
    [in_place, misplaced, present, absent]: [Option<Counted>; 4],
    pegs: u8,
    right_is_total: bool,
) -> Result<Feedback, Unreadable> {
    let count = |class: &Option<Counted>| class.as_ref().map_or(0, |class| class.count);
    let (black, white, right) = (count(&in_place), count(&misplaced), count(&present));
    // Without this, "not in place" is true of a peg that is not in the code at all.
    let is_called_present = |class: &Counted| {
        [Verdict::Right, Verdict::Present, Verdict::White, Verdict::B]
            .iter()
            .any(|&verdict| class.clause.says(verdict))
    };
    let fits = |black: u8, white: u8| {
        (black.saturating_add(white) <= pegs).then_some(Feedback::new(black, white))
    };
    let key_pegs = match (&in_place, &misplaced, &present) {
        (None, None, None) => Feedback::new(0, 0),
        (None, None, Some(only)) => match only.clause.subject {
            _ if only.clause.is_terse
                && only.clause.verdicts == [Verdict::Right]
                && absent.is_none() =>
            {
                blacks_only(right)
            }
            Subject::Count(0) => Feedback::new(0, 0),
            Subject::All if only.clause.verdicts == [Verdict::Right] => Feedback::new(pegs, 0),
            _ => return Err(Unreadable::Unplaced),
        },
        (Some(only), None, None)
            if black == 0 && only.clause.says(Verdict::InPlace) && absent.is_none() =>
        {
            blacks_only(0)
        }
        (None, Some(only), None)
            if white == 0 && !only.clause.says(Verdict::White) && !only.clause.says(Verdict::B) =>
        {
            return Err(Unreadable::Unplaced);
        }
        (None, Some(only), None)
            if only.clause.subject == Subject::All && !is_called_present(only) =>
        {
            return Err(Unreadable::AllMisplaced);
        }
        (_, Some(moved), None)
            if moved.clause.says(Verdict::NotInPlace)
                && !is_called_present(moved)
                && (in_place.is_none() || black.saturating_add(white) == pegs) =>
        {
            return Err(Unreadable::Unplaced);
        }
        (.., None) => Feedback::new(black, white),
        // "Two are right, one is misplaced": the one is among the two, or else the two are in place.
        (None, Some(moved), Some(called_right)) => {
            let among = right.checked_sub(white).map(|black| Feedback::new(black, white));
            let besides = fits(right, white).filter(|_| called_right.clause.says(Verdict::Right));
            match (among, besides) {
                _ if moved.clause.is_part => among.ok_or(Unreadable::Contradiction)?,
                _ if matches!(moved.clause.subject, Subject::Others(_)) => {
                    besides.ok_or(Unreadable::Unplaced)?
                }
                _ if called_right.clause.is_terse
                    && moved.clause.is_terse
                    && called_right.clause.verdicts == [Verdict::Right] =>
                {
                    Feedback::new(right, white)
                }
                (Some(among), Some(besides)) if among != besides => {
                    return Err(Unreadable::Unplaced);
                }
                _ => among.or(besides).ok_or(Unreadable::Unplaced)?,
            }
        }
        // Some games call the whites "right colours", and others the blacks and whites together.
        (Some(placed), None, Some(called_right))
            if (called_right.clause.noun == Some(Term::Color) || placed.at < called_right.at)
                && !placed.clause.is_part
                && called_right.clause.verdicts == [Verdict::Right]
                && absent.is_none() =>
        {
            let white = if right_is_total { right.checked_sub(black) } else { Some(right) };
            Feedback::new(black, white.ok_or(Unreadable::OtherNotation)?)
        }
        (Some(_), _, Some(_)) => {
            let rest =
                right.checked_sub(black).filter(|&rest| misplaced.is_none() || rest == white);
            Feedback::new(black, rest.ok_or(Unreadable::Contradiction)?)
        }
    };
    let all = [key_pegs.black(), key_pegs.white(), count(&absent)].map(usize::from);
    let adds_up = absent.is_none() || all.iter().sum::<usize>() == usize::from(pegs);
    adds_up.then_some(key_pegs).ok_or(Unreadable::Unplaced)
}
