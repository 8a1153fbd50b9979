//! What follows from clues: the codes that fit, the next guess, and what may be wrong.

use keypeg_game::clues::{self, Diagnosis, Earned, Loosening, Recommendation, Solution};
use keypeg_game::grammar::grouped;
use keypeg_rules::{Clue, Code, Rules, Scoring};
use keypeg_solver::{Basis, Count, Repair, Slip};

use super::terms::in_terms;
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
pub fn codes(count: Count) -> String {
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
    format!("{before}{} code{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// How many codes fit, and which if it is one.
pub fn headline(Solution { rules, fits, .. }: &Solution) -> Text {
    let headline = match (fits.count(), fits.codes()) {
        (Count::Exact(0), _) => "No code fits these clues.".into(),
        (Count::Exact(1), [only]) => text!("One code fits: {}", Text::code(rules, only)),
        (Count::AtMost(_), _) => {
            "No code was found, but some may fit: the effort ran out first.".into()
        }
        (count, _) => {
            let note = (!count.is_exact()).then_some(" An exact count is beyond the effort.");
            text!("{} fit{}.{}", codes(count), (count.number() == 1).then_some("s"), note)
                .capitalised()
        }
    };
    headline.in_terms(rules)
}

/// The codes that fit, or that were found, if there are few and the headline does not name them.
pub(crate) fn few_codes(Solution { rules, fits, .. }: &Solution) -> Vec<Text> {
    let is_worth_listing = fits.codes().len() <= FEW && fits.count() != Count::Exact(1);
    let mut codes = if is_worth_listing { fits.codes().to_vec() } else { Vec::new() };
    codes.sort_unstable();
    codes.iter().map(|code| Text::code(rules, code)).collect()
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
        ("In the code", Text::listed(ground.colors_held().map(peg))),
        ("Not in the code", Text::listed(ground.colors_ruled_out().map(peg))),
        ("Settled", Text::listed(settled)),
    ]
    .into_iter()
    .filter(|(_, items)| !items.is_empty())
    .map(|(title, items)| text!("{}: {}.", title, items).in_terms(rules))
    .collect()
}

/// How well the guess tells the codes apart, as a clause.
pub(super) fn split(
    &Recommendation { largest_part, tried, is_sampled, .. }: &Recommendation,
) -> String {
    match largest_part {
        _ if is_sampled => format!(
            "it leaves about {}% of the codes at worst",
            (100 * largest_part).div_ceil(tried.max(1))
        ),
        1 => "its key pegs will tell you the code".to_owned(),
        _ => format!(
            "it leaves at most {} of the {} codes",
            grouped(largest_part as u128),
            grouped(tried as u128)
        ),
    }
}

/// Why the next guess is good, in a sentence, and in another if it cannot be the secret.
pub fn reasons(solution: &Solution) -> Vec<String> {
    let reasons = solution.advice.iter().flat_map(|advice| reasons_for(advice, solution));
    reasons.map(|reason| in_terms(&solution.rules, &reason)).collect()
}

fn reasons_for(advice: &Recommendation, solution: &Solution) -> Vec<String> {
    let (split, average) = (split(advice), advice.average.unwrap_or(0.0));
    let lacks_whites = solution.rules.scoring() == Scoring::Classic
        && !solution.clues.is_empty()
        && solution.clues.iter().all(|clue| clue.white().is_none());
    let split =
        if lacks_whites { format!("if you are told its whites too, {split}") } else { split };
    let why = match (advice.basis, advice.codes) {
        (Basis::Optimal, 1) => "It is the only code that fits.".to_owned(),
        (Basis::Optimal, 2) => "It is one of the two, and if it misses, the other wins.".to_owned(),
        (Basis::Optimal, _) => {
            format!("No guess wins sooner, at {average:.2} guesses on average: {split}.")
        }
        (Basis::Lookahead, _) => {
            format!(
                "It won soonest of those played out, at {average:.2} guesses on average: {split}."
            )
        }
        (Basis::Search, _) if advice.can_win => {
            "It fits, and too few codes were found to compare guesses.".to_owned()
        }
        (Basis::Search, _) => {
            return vec!["It is the nearest miss found, and its key pegs will help.".to_owned()];
        }
        _ => format!("It reveals the most of the guesses tried: {split}."),
    };
    let despite = match advice.basis {
        _ if advice.can_win => return vec![why],
        Basis::Optimal => "each code that could be takes longer on average".to_owned(),
        _ if advice.is_sampled => {
            "with so many codes left, a lucky hit is not worth playing for".to_owned()
        }
        _ => format!("what it reveals is worth more than a 1 in {} chance", grouped(advice.codes)),
    };
    vec![why, format!("It cannot be the secret, but {despite}.")]
}

/// A sentence for each peg of `guess`, on what it earns against `secret`.
pub fn peg_by_peg(rules: &Rules, secret: &Code, guess: &Code) -> Vec<Text> {
    let sentence = |((color, earned), hole): (_, usize)| {
        let verdict = match earned {
            Earned::Black if rules.scoring() == Scoring::Total => {
                "shared. It is in its place".to_owned()
            }
            Earned::White(other) if rules.scoring() == Scoring::Total => {
                format!("shared. The secret has it in hole {}", other + 1)
            }
            Earned::White(_) | Earned::Nothing(_) if rules.scoring() == Scoring::Black => {
                "nothing. It is not in its place".to_owned()
            }
            Earned::Black => "black. It is in its place".to_owned(),
            Earned::White(other) => format!("white. The secret has it in hole {}", other + 1),
            Earned::Nothing(0) => "nothing. It is not in the secret".to_owned(),
            Earned::Nothing(1) => {
                "nothing. The secret has just one, and another peg matches that".to_owned()
            }
            Earned::Nothing(held) => {
                format!("nothing. The secret has {held}, and other pegs match those")
            }
        };
        text!("Hole {} has {}: {}.", hole, Text::peg(rules, color), verdict).in_terms(rules)
    };
    clues::peg_by_peg(secret, guess).into_iter().zip(1..).map(sentence).collect()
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
            Text::key_pegs(rules, right.told()),
            Text::key_pegs(rules, solution.clues[index].told()),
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
        [] => "No code at all can do without those colours.".into(),
        rows if !without.is_empty() => {
            text!("Without those colours, no code fits {}.", Text::rows(rows))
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
        ([], true) => Some("No change to the key pegs of one row is enough."),
        ([], false) => Some("No change to one row was found, but the effort ran out."),
        (_, false) => Some("The effort ran out before every change to a row had been tried."),
        _ => None,
    };
    repairs.map(Text::from).into_iter().chain(conflict).map(|text| text.in_terms(rules)).collect()
}

/// A repair in a few words, for a list.
pub fn repair(Solution { rules, clues, .. }: &Solution, repair: &Repair) -> Text {
    let slip = match repair.slip() {
        Slip::Swapped => " (black and white swapped)",
        Slip::CountedTwice => " (a repeated colour counted twice)",
        Slip::OffByOne => " (off by one)",
        _ => "",
    };
    let left = match repair.count() {
        Count::Exact(1) => text!("1 code, {}", Text::code(rules, repair.example())),
        count => codes(count).into(),
    };
    let (given, right) = (
        Text::key_pegs(rules, clues[repair.index()].told()),
        Text::key_pegs(rules, repair.clue().told()),
    );
    text!(
        "{}: {}, not {}{}, leaves {}",
        Text::row(repair.index()).capitalised(),
        right,
        given,
        slip,
        left
    )
    .in_terms(rules)
}

/// The key pegs that a row should have had. That is certain where the secret is known.
pub fn correction(rules: &Rules, index: usize, right: &Clue, is_certain: bool) -> Text {
    let verb = if is_certain { "should be" } else { "was probably" };
    text!("{} {} {}", Text::row(index).capitalised(), verb, Text::key_pegs(rules, right.told()))
}

/// A sentence for each way in which looser rules would let the clues fit.
pub fn loosenings(rules: &Rules, found: &Diagnosis) -> Vec<Text> {
    let colors = rules.symbols().count();
    let sentence = |&Loosening { repeats, blanks, more_colors, rarer_word, count }: &Loosening| {
        if let Some(word) = rarer_word {
            let (count, word) = (codes(count), Text::code(rules, &word));
            return text!("If the secret is a rarer word, {} would fit, such as {}.", count, word)
                .in_terms(rules);
        }
        let changes = [
            repeats.then(|| "the secret may repeat a colour".to_owned()),
            blanks.then(|| "a hole may be left empty".to_owned()),
            (more_colors > 0)
                .then(|| format!("there are {} colours, not {colors}", colors + more_colors)),
        ];
        text!("If {}, {} would fit.", Text::listed(changes.into_iter().flatten()), codes(count))
            .in_terms(rules)
    };
    found.loosenings.iter().map(sentence).collect()
}

fn impossible(rules: &Rules, index: usize, clue: &Clue) -> Text {
    let is_one_short = usize::from(clue.black()) + 1 == rules.pegs() && clue.white() == Some(1);
    text!(
        "{} is impossible: no secret gives {} the key pegs {}.{}",
        Text::row(index).capitalised(),
        Text::code(rules, clue.guess()),
        Text::key_pegs(rules, clue.told()),
        is_one_short.then_some(" With all others in place, the last peg has nowhere else to go."),
    )
}
