//! Taking from the clues what the player left open in the rules.

use keypeg_rules::{MAX_COLORS, MAX_PEGS, Repeats, Rules, RulesBuilder, RulesError, Symbols};

use crate::box_colors;
use crate::guess::{Cut, code_among};
use crate::key_pegs::Written;
use crate::stated_rules::StatedRules;

pub const DIGITS: &str = "0123456789ABCDEF";
/// The colours of the usual box.
pub const USUAL_COLORS: usize = 6;

/// Where the symbols came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Usual,
    /// The wording of a lock, or a rule that the text states.
    Words,
    Figures,
    ColorNames,
}

/// What the player has said of the symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    /// Nothing.
    Open,
    /// How many there are.
    Counted(usize),
    /// Which they are.
    Given,
}

/// Rules of which the clues may settle some.
#[derive(Clone, Debug)]
pub struct OpenRules {
    /// The rules, with the usual values where they are open.
    pub usual: RulesBuilder,
    pub pegs_are_open: bool,
    pub scoring_is_open: bool,
    /// How far the symbols are open.
    pub colors: Colors,
    /// A code, such as the secret, that the rules should allow too.
    pub code: Option<String>,
    /// Colours that the secret lacks, such as `0@1` for no 0 in hole 1.
    pub without: Vec<String>,
}

/// Nothing is settled.
impl Default for OpenRules {
    fn default() -> Self {
        Self {
            usual: Rules::builder(),
            pegs_are_open: true,
            scoring_is_open: true,
            colors: Colors::Open,
            code: None,
            without: Vec::new(),
        }
    }
}

impl From<&Rules> for OpenRules {
    fn from(rules: &Rules) -> Self {
        Self {
            usual: rules.to_builder(),
            pegs_are_open: false,
            scoring_is_open: false,
            colors: Colors::Given,
            code: None,
            without: Vec::new(),
        }
    }
}

impl OpenRules {
    /// Rules that have the usual symbols, though perhaps not the right pegs.
    pub(crate) fn with_usual_symbols(&self) -> Result<Rules, RulesError> {
        self.usual.clone().build().or_else(|error| match self.pegs_are_open {
            true => self.usual.clone().pegs(1).build().or(Err(error)),
            false => Err(error),
        })
    }

    /// These rules with what the text states of them, where the player has not said otherwise.
    fn following(&self, stated: StatedRules) -> Self {
        let (usual, colors) = match (self.colors, stated.range) {
            (Colors::Open, Some((0, highest))) => (
                self.usual
                    .clone()
                    .symbols(digits(usize::from(highest) + 1).expect("a range has digits")),
                Colors::Given,
            ),
            (Colors::Open, Some((_, count))) if (2..=MAX_COLORS).contains(&count.into()) => {
                (self.usual.clone().colors(count.into()), Colors::Counted(count.into()))
            }
            _ => return self.clone(),
        };
        Self { usual, colors, ..self.clone() }
    }

    fn box_of<'a>(&'a self, guesses: impl Iterator<Item = &'a str>) -> Option<Symbols> {
        let named = Some(box_colors::named(guesses.chain(self.code.as_deref())))
            .filter(|named| !named.is_empty())?;
        box_colors::symbols(
            named,
            if let Colors::Counted(count) = self.colors { count } else { USUAL_COLORS },
        )
    }

    /// The sets of symbols to try, the likeliest first.
    fn symbol_sets(&self, rows: &[&[Cut]], is_a_lock: bool) -> Vec<(Source, RulesBuilder)> {
        let guesses = || rows.iter().filter_map(|cuts| Some(cuts.first()?.guess.as_str()));
        let numbers =
            guesses().flat_map(|guess| guess.split(' ')).filter_map(|peg| peg.parse().ok());
        let highest = numbers.filter(|number| (10..=MAX_COLORS).contains(number)).max();
        let of_a_lock = digits(10)
            .filter(|_| is_a_lock && [Colors::Open, Colors::Counted(10)].contains(&self.colors));
        let figures = match self.colors {
            Colors::Open => [digits(10), highest.and_then(|count| Symbols::standard(count).ok())],
            Colors::Counted(count) if guesses().any(|guess| guess.contains('0')) => {
                [digits(count), None]
            }
            _ => [None, None],
        };
        let of_a_box = self
            .box_of(rows.iter().copied().flatten().map(|cut| cut.guess.as_str()))
            .filter(|_| self.colors != Colors::Given);
        let with =
            |source, symbols: Option<Symbols>| Some((source, self.usual.clone().symbols(symbols?)));
        let [digits, numbers] = figures.map(|symbols| with(Source::Figures, symbols));
        let sets = [
            with(Source::Words, of_a_lock),
            Some((Source::Usual, self.usual.clone())),
            digits,
            numbers,
            with(Source::ColorNames, of_a_box),
        ];
        let mut sets = Vec::from_iter(sets.into_iter().flatten());
        // Underscores round every guess are Markdown's.
        let is_markup =
            rows.len() > 1 && guesses().all(|guess| guess.starts_with('_') && guess.ends_with('_'));
        if self.pegs_are_open && guesses().any(|guess| guess.contains('_')) && !is_markup {
            sets.extend(sets.clone().into_iter().map(|(source, set)| (source, set.blanks(true))));
        }
        sets
    }

    /// The rules under which the most rows can be read.
    pub(crate) fn settle(
        &self,
        rows: &[&[Cut]],
        stated: StatedRules,
    ) -> Result<(Rules, Source), RulesError> {
        let open = self.following(stated);
        let usual = open.with_usual_symbols()?;
        let is_of_a_lock =
            |cut: &Cut| matches!(cut.key_pegs, Ok(Written::Words { is_of_a_lock: true, .. }));
        let lacks_a_digit =
            self.without.iter().any(|lacked| lacked.starts_with(['0', '7', '8', '9']));
        let is_a_lock = stated.names_digits
            || stated.no_leading_zero
            || lacks_a_digit
            || rows.iter().copied().flatten().any(is_of_a_lock);
        let only = if open.pegs_are_open {
            length_before_zeros_were_lost(rows)
        } else {
            Some(usual.pegs())
        };
        let mut best = ((0, false, 0), Source::Usual, open.usual.clone());
        for (source, set) in open.symbol_sets(rows, is_a_lock) {
            let votes = open.votes(rows, &set);
            // Of two lengths, a tie goes to the longer: the other may have lost a leading zero.
            let rank = |pegs: usize| {
                (
                    votes[pegs].0 + votes[pegs].1,
                    votes[pegs].1 == rows.len() && pegs == usual.pegs(),
                    pegs,
                )
            };
            let rank =
                (1..=MAX_PEGS).filter(|&pegs| only.is_none_or(|only| only == pegs)).map(rank).max();
            if let Some(rank) = rank.filter(|rank| rank.0 > best.0.0) {
                best = (rank, source, set.pegs(rank.2));
            }
        }
        let (_, source, set) = best;
        let rules = set.clone().build()?;
        // A cut that was not chosen may have taken key pegs, such as `black white`, for colours.
        let chosen = rows
            .iter()
            .copied()
            .flatten()
            .filter(|cut| code_among(&cut.guess, std::slice::from_ref(&rules)).is_some());
        match open.box_of(chosen.map(|cut| cut.guess.as_str())) {
            Some(symbols) if source == Source::ColorNames => {
                Ok((set.symbols(symbols).build()?, source))
            }
            _ => Ok((rules, if open.colors == self.colors { source } else { Source::Words })),
        }
    }

    /// For each number of pegs, the rows whose guess suits it, and those that are sound with it.
    fn votes(&self, rows: &[&[Cut]], set: &RulesBuilder) -> [(usize, usize); MAX_PEGS + 1] {
        let boards = Vec::from_iter(
            (1..=MAX_PEGS)
                .filter_map(|pegs| set.clone().pegs(pegs).repeats(Repeats::Yes).build().ok()),
        );
        let mut votes = [(0, 0); MAX_PEGS + 1];
        for cuts in rows {
            let mut suited = Vec::from_iter(
                cuts.iter().filter_map(|cut| Some((code_among(&cut.guess, &boards)?.pegs(), cut))),
            );
            let has_key_pegs = suited.iter().any(|(_, cut)| cut.has_key_pegs());
            suited.retain(|(_, cut)| cut.has_key_pegs() == has_key_pegs);
            for (pegs, votes) in votes.iter_mut().enumerate() {
                if let Some((_, cut)) = suited.iter().find(|(length, _)| *length == pegs) {
                    *votes = (votes.0 + 1, votes.1 + usize::from(cut.is_possible(pegs)));
                }
            }
        }
        if let Some(code) = self.code.as_ref().and_then(|code| code_among(code, &boards)) {
            votes[code.pegs()].0 += 1;
        }
        votes
    }
}

pub fn digits(count: usize) -> Option<Symbols> {
    Symbols::new(DIGITS.chars().take(count)).ok()
}

/// The length of the longest guess, if the shorter ones look like numbers that have lost their zeros.
fn length_before_zeros_were_lost(rows: &[&[Cut]]) -> Option<usize> {
    let guesses = Vec::from_iter(rows.iter().filter_map(|cuts| Some(cuts.first()?.guess.as_str())));
    let longest = guesses.iter().max_by_key(|guess| (guess.len(), guess.starts_with('0')))?;
    let are_numbers = guesses.iter().all(|guess| guess.bytes().all(|byte| byte.is_ascii_digit()));
    (are_numbers && longest.len() <= MAX_PEGS && (longest.starts_with('0') || longest.len() == 3))
        .then_some(longest.len())
}
