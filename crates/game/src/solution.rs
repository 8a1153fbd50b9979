//! What follows from some clues, in figures and in words.

use std::collections::BTreeMap;

use keypeg_rules::{Clue, Code, Color, Rules, score};
use keypeg_solver::{Advice, Basis, Count, Fits, SolveError};

use crate::wording::{self, capitalised, grouped, listed};
use crate::{Engine, Trouble, peg_by_peg};

/// Up to this many codes are few enough to read.
const FEW: usize = 36;

/// The codes that fit some clues, and what to do next.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The rules.
    pub rules: Rules,
    /// The clues.
    pub clues: Vec<Clue>,
    /// The codes that fit.
    pub fits: Fits,
    /// The next guess, unless there is nothing to find.
    pub advice: Option<Advice>,
    /// What may be wrong, if nothing fits.
    pub trouble: Option<Trouble>,
}

impl Solution {
    /// Works it out. It fails only if it is stopped.
    pub fn new(rules: &Rules, clues: &[Clue], engine: &Engine) -> Result<Self, SolveError> {
        let fits = engine.evidence(rules, clues).fits()?;
        let advice = match fits.advice() {
            Err(SolveError::NothingFits) => None,
            advice => Some(advice?),
        };
        let trouble = (fits.count() == Count::Exact(0)).then(|| Trouble::new(rules, clues, engine));
        let (rules, clues) = (rules.clone(), clues.to_vec());
        Ok(Self { rules, clues, fits, advice, trouble: trouble.transpose()? })
    }

    /// The guess of the last row that is all black.
    pub fn winning_guess(&self) -> Option<&Code> {
        let wins = |clue: &&Clue| usize::from(clue.black()) == self.rules.pegs();
        self.clues.iter().rfind(wins).map(Clue::guess)
    }

    /// How many codes fit, and which if it is one.
    pub fn headline(&self) -> String {
        match (self.fits.count(), self.fits.codes()) {
            (Count::Exact(0), _) => "No code fits these clues.".to_owned(),
            (Count::Exact(1), [only]) => format!("One code fits: {}", self.rules.write_code(only)),
            (Count::AtMost(_), _) => {
                "No code was found, but some may fit: the effort ran out first.".to_owned()
            }
            (count, _) => {
                let verb = if count.number() == 1 { "fits" } else { "fit" };
                let note =
                    if count.is_exact() { "" } else { " An exact count is beyond the effort." };
                format!("{} {verb}.{note}", capitalised(&wording::codes(count)))
            }
        }
    }

    /// The codes that fit, or that were found, if there are few and the headline does not name them.
    pub fn few_codes(&self) -> Vec<String> {
        let mut codes = self.fits.codes().to_vec();
        codes.sort_unstable();
        let is_worth_listing = codes.len() <= FEW && self.fits.count() != Count::Exact(1);
        codes.iter().filter(|_| is_worth_listing).map(|code| self.rules.write_code(code)).collect()
    }

    /// The colours that are in or out and the holes that are settled, where several codes fit.
    pub fn certainties(&self) -> Vec<String> {
        let (rules, fits) = (&self.rules, &self.fits);
        let Some(ground) = fits.common_ground().filter(|_| fits.count().number() > 1) else {
            return Vec::new();
        };
        let holes: Vec<Vec<Color>> =
            (0..rules.pegs()).map(|hole| ground.colors_in(hole).collect()).collect();
        let described = |color| rules.describe(color);
        let settled = holes.iter().zip(1..).filter(|(colors, _)| colors.len() == 1);
        let settled =
            settled.map(|(colors, hole)| format!("hole {hole} is {}", described(colors[0])));
        [
            ("In the code", listed(ground.colors_held().map(described), "and")),
            ("Not in the code", listed(ground.colors_ruled_out().map(described), "and")),
            ("Settled", listed(settled, "and")),
        ]
        .into_iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(title, items)| format!("{title}: {items}."))
        .collect()
    }

    /// Why the advice is good, and why so even if it cannot be the secret.
    pub fn reasons(&self) -> Vec<String> {
        let Some(advice) = &self.advice else { return Vec::new() };
        reasons(&self.fits, advice, could_win(&self.rules, &self.clues, &[], advice.guess()))
    }

    /// The rows to which `secret` gives other key pegs, each as it should be.
    pub fn misjudged(&self, secret: &Code) -> Vec<(usize, Clue)> {
        let wrong = self.clues.iter().enumerate().filter(|(_, clue)| !clue.fits(secret));
        wrong
            .map(|(index, clue)| (index, Clue::new(*clue.guess(), score(secret, clue.guess()))))
            .collect()
    }

    /// The clues held against `secret`: a paragraph of lines for each row that was misjudged.
    pub fn against(&self, secret: &Code) -> Vec<Vec<String>> {
        let (rules, name) = (&self.rules, self.rules.write_code(secret));
        let paragraph = |(index, right): (usize, Clue)| {
            let verdict = format!(
                "Row {} was misjudged: against {name}, {} earns {}, not {}.",
                index + 1,
                rules.write_code(right.guess()),
                right.key_pegs(),
                self.clues[index].key_pegs()
            );
            [vec![verdict], peg_by_peg(rules, secret, right.guess())].concat()
        };
        let mut paragraphs: Vec<_> = self.misjudged(secret).into_iter().map(paragraph).collect();
        if paragraphs.is_empty() {
            paragraphs.push(vec![format!("Every row is right for the secret {name}.")]);
        }
        paragraphs.extend(rules.check_secret(secret).err().map(|error| vec![error.to_string()]));
        paragraphs
    }
}

/// Whether `guess` could be the secret, given `clues` and the colours `shown`.
pub(crate) fn could_win(rules: &Rules, clues: &[Clue], shown: &[Color], guess: &Code) -> bool {
    rules.check_secret(guess).is_ok()
        && clues.iter().all(|clue| clue.fits(guess))
        && shown.iter().all(|&color| guess.colors().any(|peg| peg == color))
}

/// How well `guess` tells `fits` apart, as a clause.
pub(crate) fn split(fits: &Fits, guess: &Code) -> String {
    let mut parts: BTreeMap<_, usize> = BTreeMap::new();
    fits.codes().iter().for_each(|code| *parts.entry(score(code, guess)).or_default() += 1);
    let (largest, codes) = (parts.into_values().max().unwrap_or(0), fits.codes().len());
    match largest {
        _ if !fits.is_listed() => {
            format!(
                "it leaves about {}% of the codes at worst",
                (100 * largest).div_ceil(codes.max(1))
            )
        }
        1 => "its key pegs will tell you the code".to_owned(),
        _ => format!(
            "it leaves at most {} of the {} codes",
            grouped(largest as u128),
            grouped(codes as u128)
        ),
    }
}

/// Why `advice` is good among `fits`, in a sentence, and in another if it cannot win.
fn reasons(fits: &Fits, advice: &Advice, can_win: bool) -> Vec<String> {
    let (count, split) = (fits.count().number(), split(fits, advice.guess()));
    let average = advice.total().map_or(0.0, |total| total as f64 / count as f64);
    let why = match advice.basis() {
        Basis::Optimal if count == 1 => "It is the only code that fits.".to_owned(),
        Basis::Optimal if count == 2 => {
            "It is one of the two, and if it misses, the other wins.".to_owned()
        }
        Basis::Optimal => {
            format!("No guess wins sooner, at {average:.2} guesses on average: {split}.")
        }
        Basis::Lookahead => {
            format!(
                "It won soonest of those played out, at {average:.2} guesses on average: {split}."
            )
        }
        Basis::Search if can_win => {
            "It fits, and too few codes were found to compare guesses.".to_owned()
        }
        Basis::Search => {
            return vec!["It is the nearest miss found, and its key pegs will help.".to_owned()];
        }
        _ => format!("It reveals the most of the guesses tried: {split}."),
    };
    let despite = match advice.basis() {
        _ if can_win => return vec![why],
        Basis::Optimal => "each code that could be takes longer on average".to_owned(),
        _ if fits.is_listed() => {
            format!("what it reveals is worth more than a 1 in {} chance", grouped(count))
        }
        _ => "with so many codes left, a lucky hit is not worth playing for".to_owned(),
    };
    vec![why, format!("It cannot be the secret, but {despite}.")]
}
