//! What follows from clues: the codes that fit, the next guess, and what may be wrong.

use keypeg_game::solving::{self, Diagnosis, Earned, Loosening, Recommendation, Solution};
use keypeg_rules::grammar::grouped;
use keypeg_rules::{Clue, Code, Feedback, KeyPeg, Rules};
use keypeg_solver::{Basis, Count, Repair, Slip};

use super::key_pegs;
use crate::text::Text;

/// Up to this many codes are few enough to read.
const FEW: usize = 36;

/// A sentence, and those that spell it out.
pub struct Explanation {
    pub heading: Text,
    pub details: Vec<Text>,
}

impl Explanation {
    pub fn lines(self) -> Vec<Text> {
        std::iter::once(self.heading).chain(self.details).collect()
    }
}

/// `1 code`, `1,296 codes`, `about 52,000 codes`.
pub fn codes(rules: &Rules, count: Count) -> String {
    let (number, before) = match count {
        Count::Exact(number) => (number, ""),
        Count::AtLeast(number) => (number, "at least "),
        Count::AtMost(number) => (number, "at most "),
        // Only the first digits of an estimate mean anything.
        _ => {
            let unit = 10u128.pow(count.number().checked_ilog10().unwrap_or(0).saturating_sub(1));
            ((count.number() + unit / 2) / unit * unit, "about ")
        }
    };
    let noun = rules.terms().fill(if number == 1 { "{code}" } else { "{code}s" });
    format!("{before}{} {noun}", grouped(number))
}

/// How many codes fit, and which if it is one.
pub fn headline(solution @ Solution { rules, fits, .. }: &Solution) -> Text {
    match (fits.count(), fits.codes()) {
        (Count::Exact(0), _) => text!(rules; "No {code} fits these clues."),
        (Count::Exact(1), [only]) => text!(rules; "One {code} fits: {}", Text::code(rules, only)),
        (Count::AtMost(_), _) => {
            text!(rules; "No {code} was found, but some may fit: the effort ran out first.")
        }
        (count, _) => {
            let note = (!count.is_exact()).then_some(" An exact count is beyond the effort.");
            let (verb, common) = ((count.number() == 1).then_some("s"), common(solution.common()));
            text!("{} fit{}{}.{}", codes(rules, count), verb, common, note).capitalised()
        }
    }
}

/// How many of some English words are common, as a clause that follows their count.
pub fn common(common: Option<usize>) -> Option<String> {
    Some(match common? {
        0 => ", none of them common".to_owned(),
        common => format!(", {} of them common", grouped(common as u128)),
    })
}

/// The codes that fit, or that were found, if there are few and the headline does not name them.
/// Of many English words, it gives the likeliest if the common ones are few.
pub(crate) fn few_codes(solution @ Solution { rules, fits, .. }: &Solution) -> Vec<Text> {
    let listed = match (fits.count(), fits.codes().len(), solution.common()) {
        (Count::Exact(1), ..) => 0,
        (_, all @ ..=FEW, _) => all,
        (.., Some(..=FEW)) => FEW,
        _ => 0,
    };
    let codes = solution.in_order(&fits.codes()[..listed]);
    let rest = Some(fits.codes().len() - listed).filter(|&rest| rest > 0 && listed > 0);
    let rest = rest.map(|rest| text!("and {} rarer", grouped(rest as u128)));
    codes.iter().map(|code| Text::code(rules, code)).chain(rest).collect()
}

/// The colours that are in or out and the holes that are settled, where several codes fit.
pub fn certainties(Solution { rules, fits, .. }: &Solution) -> Vec<Text> {
    let Some(ground) = fits.common_ground().filter(|_| fits.count().number() > 1) else {
        return Vec::new();
    };
    let peg = |color| Text::peg(rules, color);
    let settled =
        (0..rules.pegs()).filter_map(|hole| match Vec::from_iter(ground.colors_in(hole))[..] {
            [color] => Some(text!("hole {} is {}", hole + 1, peg(color))),
            _ => None,
        });
    [
        (text!(rules; "In the {code}"), Text::listed(ground.colors_held().map(peg))),
        (text!(rules; "Not in the {code}"), Text::listed(ground.colors_ruled_out().map(peg))),
        ("Settled".into(), Text::listed(settled)),
    ]
    .into_iter()
    .filter(|(_, items)| !items.is_empty())
    .map(|(title, items)| text!("{}: {}.", title, items))
    .collect()
}

/// How well the guess tells the codes apart, as a clause.
pub(super) fn split(rules: &Rules, advice: &Recommendation) -> Text {
    let &Recommendation { largest_part, tried, is_sampled, .. } = advice;
    match largest_part {
        _ if is_sampled => {
            let percent = (100 * largest_part).div_ceil(tried.max(1));
            text!(rules; "it leaves about {}% of the {code}s at worst", percent)
        }
        1 => text!(rules; "its {key peg}s will tell you the {code}"),
        _ => {
            let [most, all] = [largest_part, tried].map(|codes| grouped(codes as u128));
            text!(rules; "it leaves at most {} of the {} {code}s", most, all)
        }
    }
}

/// Why the next guess is good, in a sentence, and in another if it cannot be the secret.
pub fn reasons(Solution { rules, clues, fits, advice, .. }: &Solution) -> Vec<Text> {
    let Some(advice) = advice else { return Vec::new() };
    let lacks_whites =
        |clue: &Clue| matches!(clue.feedback(), Feedback::Classic { white: None, .. });
    let proviso = (!clues.is_empty() && clues.iter().all(lacks_whites))
        .then(|| text!(rules; "if you are told its {white}s too, "));
    let is_likelier =
        fits.codes().last().is_some_and(|last| rules.weight(last) < rules.weight(&advice.guess));
    let average = format!("{:.2}", advice.average.unwrap_or(0.0));
    let split = text!("{}{}", proviso, split(rules, advice));
    let why = match (advice.basis, advice.codes) {
        (Basis::Optimal, 1) => text!(rules; "It is the only {code} that fits."),
        (Basis::Optimal, 2) if is_likelier => "It is the more familiar of the two.".into(),
        (Basis::Optimal, 2) => "It is one of the two, and if it misses, the other wins.".into(),
        (Basis::Optimal, _) => {
            text!("No guess wins sooner, at {} guesses on average: {}.", average, split)
        }
        (Basis::BestCommonWord, _) => {
            text!("No common word wins sooner, at {} guesses on average: {}.", average, split)
        }
        (Basis::Weighted, _) => {
            text!("It should win soonest, if familiar words are the likeliest: {}.", split)
        }
        (Basis::Lookahead, _) => {
            text!(
                "It won soonest of those played out, at {} guesses on average: {}.",
                average,
                split
            )
        }
        (Basis::Search, _) if advice.can_win => {
            text!(rules; "It fits, and too few {code}s were found to compare guesses.")
        }
        (Basis::Search, _) => {
            return vec![
                text!(rules; "It is the nearest miss found, and its {key peg}s will help."),
            ];
        }
        _ => text!("It reveals the most of the guesses tried: {}.", split),
    };
    let despite = match advice.basis {
        _ if advice.can_win => return vec![why],
        Basis::Optimal => text!(rules; "no {code} that could be does better on average"),
        Basis::Weighted => "what it reveals is worth more than the chance of a hit".into(),
        _ if advice.is_sampled => {
            text!(rules; "with so many {code}s left, a lucky hit is not worth playing for")
        }
        _ => text!("what it reveals is worth more than a 1 in {} chance", grouped(advice.codes)),
    };
    vec![why, text!("It cannot be the secret, but {}.", despite)]
}

/// A sentence for each peg of `guess`, on what it earns against `secret`.
pub fn peg_by_peg(rules: &Rules, secret: &Code, guess: &Code) -> Vec<Text> {
    let sentence = |((color, earned), hole): (_, usize)| {
        let earns = |key_peg| key_pegs::earned_by(rules, key_peg);
        let verdict = match (earned, earns(KeyPeg::White)) {
            (Earned::Black, _) => text!("{}. It is in its place", earns(KeyPeg::Black)),
            (_, None) => "nothing. It is not in its place".into(),
            (Earned::White(other), white) => {
                text!("{}. The secret has it in hole {}", white, other + 1)
            }
            (Earned::Nothing(0), _) => "nothing. It is not in the secret".into(),
            (Earned::Nothing(1), _) => {
                text!(rules; "nothing. The secret has just one, and another {peg} matches that")
            }
            (Earned::Nothing(held), _) => {
                text!(rules; "nothing. The secret has {}, and other {peg}s match those", held)
            }
        };
        text!("Hole {} has {}: {}.", hole, Text::peg(rules, color), verdict)
    };
    solving::peg_by_peg(secret, guess).into_iter().zip(1..).map(sentence).collect()
}

/// The clues held against `secret`: an explanation for each row that was misjudged.
pub fn against(solution: &Solution, secret: &Code) -> Vec<Explanation> {
    let (rules, name) = (&solution.rules, || Text::code(&solution.rules, secret));
    let misjudged = |(index, right): (usize, Clue)| Explanation {
        heading: text!(
            "{} was misjudged: against {}, {} earns {}, not {}.",
            Text::row(index).capitalised(),
            name(),
            Text::code(rules, right.guess()),
            Text::key_pegs(rules, right.feedback()),
            Text::key_pegs(rules, solution.clues[index].feedback()),
        ),
        details: peg_by_peg(rules, secret, right.guess()),
    };
    let alone = |heading| Explanation { heading, details: Vec::new() };
    let mut found = Vec::from_iter(solution.misjudged(secret).into_iter().map(misjudged));
    if found.is_empty() {
        found.push(alone(text!("Every row is right for the secret {}.", name())));
    }
    found.extend(rules.check_secret(secret).err().map(|error| alone(error.to_string().into())));
    found
}

/// Whether a change to one row would do, and which rows conflict.
pub fn diagnosis(
    Solution { rules, clues, without, .. }: &Solution,
    found: &Diagnosis,
) -> Vec<Text> {
    let conflict = found.conflict.iter().map(|conflict| match conflict.indices() {
        [] => text!(rules; "No {code} at all can do without those {colour}s."),
        rows if !without.is_empty() => {
            text!(rules; "Without those {colour}s, no {code} fits {}.", Text::rows(rows))
        }
        &[index] if rules.words().is_some() => {
            text!("No word that keypeg has fits {}.", Text::row(index))
        }
        &[index] => impossible(rules, index, &clues[index]),
        rows @ [_, _] => text!("{} cannot both be right.", Text::rows(rows)).capitalised(),
        rows => {
            let fewer = if conflict.is_smallest() {
                ", and no fewer rows conflict"
            } else {
                ". The effort ran out before fewer rows were ruled out"
            };
            text!("{} cannot all be right{}.", Text::rows(rows), fewer).capitalised()
        }
    });
    let repairs = match (found.repairs.list(), found.repairs.is_complete()) {
        ([], true) => Some("No change to the {key peg}s of one row is enough."),
        ([], false) => Some("No change to one row was found, but the effort ran out."),
        (_, false) => Some("The effort ran out before every change to a row had been tried."),
        _ => None,
    };
    let repairs = repairs.map(|template| rules.terms().fill(template).into());
    let ruled_out = found.ruled_out.map(|count| {
        text!("The rows agree: but for what is ruled out, {} would fit.", codes(rules, count))
    });
    ruled_out.into_iter().chain(repairs).chain(conflict).collect()
}

/// A repair in a few words, for a list.
pub fn repair(Solution { rules, clues, .. }: &Solution, repair: &Repair) -> Text {
    let slip = match repair.slip() {
        Slip::Swapped => " ({black} and {white} swapped)",
        Slip::CountedTwice => " (a repeated {colour} counted twice)",
        Slip::OffByOne => " (off by one)",
        _ => "",
    };
    let left = match repair.count() {
        Count::Exact(1) => text!(rules; "1 {code}, {}", Text::code(rules, repair.example())),
        count => codes(rules, count).into(),
    };
    let (given, right) = (
        Text::key_pegs(rules, clues[repair.index()].feedback()),
        Text::key_pegs(rules, repair.clue().feedback()),
    );
    text!(
        "{}: {}, not {}{}, leaves {}",
        Text::row(repair.index()).capitalised(),
        right,
        given,
        rules.terms().fill(slip),
        left
    )
}

/// The key pegs that a row should have had. That is certain where the secret is known.
pub fn correction(rules: &Rules, index: usize, right: &Clue, is_certain: bool) -> Text {
    let proviso = (!is_certain).then_some("If just one row is wrong, ");
    let key_pegs = Text::key_pegs(rules, right.feedback());
    text!("{}{} should be {}", proviso, Text::row(index), key_pegs).capitalised()
}

pub const RULED_OUT_IN_DOUBT: &str = "Either what is ruled out is wrong, or a row is. ";

/// Several changes to one of `rows` would each do.
pub fn doubt(rows: &[usize]) -> Text {
    text!(
        "Several fixes are possible, in {}. Check {}, give the secret, or play on to settle it.",
        Text::rows(rows),
        if rows.len() == 1 { "it" } else { "them" }
    )
}

/// A sentence for each way in which looser rules would let the clues fit.
pub fn loosenings(rules: &Rules, found: &Diagnosis) -> Vec<Text> {
    let colors = rules.symbols().count();
    let sentence = |&Loosening { repeats, blanks, more_colors, rarer_word, count }: &Loosening| {
        if let Some(word) = rarer_word {
            let (count, word) = (codes(rules, count), Text::code(rules, &word));
            return text!(
                "If the secret is one of the further guesses, {} would fit, such as {}.",
                count,
                word
            );
        }
        let changes = [
            repeats.then(|| text!(rules; "the secret may repeat a {colour}")),
            blanks.then(|| "a hole may be left empty".into()),
            (more_colors > 0).then(
                || text!(rules; "there are {} {colour}s, not {}", colors + more_colors, colors),
            ),
        ];
        text!(
            "If {}, {} would fit.",
            Text::listed(changes.into_iter().flatten()),
            codes(rules, count)
        )
    };
    let unknown = "Or the secret is a word that keypeg does not know, such as a name.";
    let unknown = rules.has_weights().then(|| unknown.into());
    found.loosenings.iter().map(sentence).chain(unknown).collect()
}

fn impossible(rules: &Rules, index: usize, clue: &Clue) -> Text {
    let is_one_short = usize::from(clue.black()) + 1 == rules.pegs() && clue.white() == Some(1);
    text!(
        rules; "{} is impossible: no secret gives {} the {key peg}s {}.{}",
        Text::row(index).capitalised(),
        Text::code(rules, clue.guess()),
        Text::key_pegs(rules, clue.feedback()),
        is_one_short.then(|| text!(rules; " With all others in place, the last {peg} has nowhere else to go.")),
    )
}
