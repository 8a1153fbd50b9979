//! What had to be assumed, to be said beside the answer where it matters.

use keypeg_rules::grammar::count;
use keypeg_rules::{Clue, Feedback, Repeats, Rules, Scoring, Symbols};
use keypeg_solver::{Count, SolveError};

use crate::alphabet::{Source, USUAL_COLORS, digits};
use crate::box_colors;
use crate::guess::spell;
use crate::layout::Row;
use crate::stated::Stated;
use crate::vocabulary::pattern;
use crate::without::Without;
use crate::written::Counts;

/// Another way to take the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caveat {
    words: String,
    matters: Matters,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Matters {
    Always,
    /// If some codes fit, and under these rules another number of them would.
    IfOthersFit(Rules, Vec<Clue>),
    /// If no code fits, but some fit each of these lists of clues.
    IfTheseFit(Vec<Vec<Clue>>),
}

impl Caveat {
    /// Its words, if it matters now that `count` codes fit under `rules`.
    pub(crate) fn words(
        &self,
        rules: &Rules,
        without: &Without,
        count: Count,
        count_under: impl Fn(&Rules, &[Clue]) -> Result<Count, SolveError>,
    ) -> Result<Option<&str>, SolveError> {
        let matters = match &self.matters {
            Matters::Always => true,
            Matters::IfOthersFit(other, clues) => {
                // With other symbols, `without` would bar other colours.
                let is_comparable = without.is_empty() || other.symbols() == rules.symbols();
                let others = || count_under(other, clues);
                count.number() > 0
                    && (!is_comparable || ![count.number(), 0].contains(&others()?.number()))
            }
            Matters::IfTheseFit(lists) => {
                let mut fit = count == Count::Exact(0);
                for clues in lists {
                    fit = fit && count_under(rules, clues)?.number() > 0;
                }
                fit
            }
        };
        Ok(matters.then_some(&self.words))
    }
}

/// The caveats on symbols that the player left open.
pub fn on_symbols(
    rows: &[&Row],
    clues: &[Clue],
    rules: &Rules,
    source: Source,
    stated: &Stated,
) -> Vec<Caveat> {
    let guesses = || rows.iter().map(|row| row.guess.as_str());
    let under = |other: Option<Rules>, words: String| {
        let other = other?;
        let clue =
            |(guess, clue): (&str, &Clue)| Some(Clue::new(spell(guess, &other)?, clue.feedback()));
        let clues = guesses().zip(clues).map(clue).collect::<Option<_>>()?;
        Some(Caveat { words, matters: Matters::IfOthersFit(other, clues) })
    };
    let with = |symbols: Option<Symbols>| rules.to_builder().symbols(symbols?).build().ok();
    let named = box_colors::named(guesses());
    let highest =
        guesses().flat_map(str::chars).filter_map(|peg| peg.to_digit(10)).max().unwrap_or(0).max(8)
            as usize;
    let may_have_digits = stated.may_have_digits
        || rows.iter().any(|row| pattern!(r"bull|cow|\dA ?\dB").is_match(row.text));
    let symbols = match (source, named.len()) {
        (Source::Told, _) => None,
        (_, few @ 1..USUAL_COLORS) => Some(Caveat {
            words: format!("The clues name {}, so a box of six is assumed. If yours has another number, set that (as a flag, --colors N).", count(few, "colour")),
            matters: Matters::Always,
        }),
        (_, all @ USUAL_COLORS..) => under(with(box_colors::symbols(named, all + 1)), format!("The box is assumed to have just these {all} colours. If it has more, set them (as a flag, --colors N).")),
        (Source::Figures, _) if guesses().all(|guess| !guess.contains(['6', '7', '8', '9'])) && rules.find_color("0").is_some() && rules.pegs() == 4 => under(
            with(digits(USUAL_COLORS)),
            "The digits 0 to 9 are assumed. If your box has the colours 0 to 5, set those (as a flag, --symbols 012345).".to_owned(),
        ),
        (Source::Figures, _) if rules.find_color("0").is_some() => under(
            with(Symbols::standard(highest).ok()),
            format!("The digits 0 to 9 are assumed. If your box has the colours 1 to {highest}, set those (as a flag, --colors {highest})."),
        ),
        (Source::Usual, _) if rules.pegs() != 4 || may_have_digits => under(
            with(digits(10)),
            "The colours 1 to 6 are assumed. If there are more, set them (as a flag, --colors N, or for a lock --symbols 0123456789).".to_owned(),
        ),
        _ => None,
    };
    let shuns_repeats = rules.find_color("0").is_some()
        && rules.repeats().in_secret()
        && clues.iter().all(|clue| clue.guess().repeated_color().is_none());
    let repeats = under(
        rules
            .to_builder()
            .repeats(Repeats::No)
            .build()
            .ok()
            .filter(|_| shuns_repeats && rows.len() > 1),
        "A digit is assumed to be able to repeat. If all digits differ, forbid repeats (as a flag, --repeats no)."
            .to_owned(),
    );
    symbols.into_iter().chain(repeats).collect()
}

/// Where other rows give their whites, one that leaves them out may have had none.
pub fn on_missing_whites(rows: &[&Row], clues: &[Clue], rules: &Rules) -> Option<Caveat> {
    let is_unknown = |clue: &Clue| matches!(clue.feedback(), Feedback::Classic { white: None, .. });
    let is_left_out =
        |(row, clue): (&&Row, &Clue)| is_unknown(clue) && !row.line.text.contains('?');
    let first = rows.iter().zip(clues).position(is_left_out)?;
    let with_none = |(row, clue)| match is_left_out((row, clue)) {
        true => Clue::new(*clue.guess(), Feedback::new(clue.black(), 0)),
        false => *clue,
    };
    (!clues.iter().all(is_unknown)).then(|| Caveat {
        words: format!(
            "Row {} gives no whites, so they are taken as unknown. If it got none, write {}-0.",
            first + 1,
            clues[first].black()
        ),
        matters: Matters::IfOthersFit(
            rules.clone(),
            rows.iter().zip(clues).map(with_none).collect(),
        ),
    })
}

/// The other readings that might help if nothing fits.
pub fn on_rows(rows: &[&Row], clues: &[Clue], scoring: Scoring) -> Vec<Caveat> {
    let as_total = |(row, clue): (&&Row, &Clue)| match row.written.counts {
        Ok(Counts::Pair(black, Some(total)))
            if scoring == Scoring::Classic && clue.feedback() == Feedback::new(black, total) =>
        {
            Some(Clue::new(*clue.guess(), Feedback::new(black, total.checked_sub(black)?)))
        }
        _ => None,
    };
    let totals = rows.iter().zip(clues).map(as_total).collect::<Option<Vec<_>>>();
    let totals = totals.filter(|clues| !clues.is_empty()).map(|clues| Caveat {
        words: "They would fit if the second figure were a total of blacks and whites (as a flag, --notation black-total).".to_owned(),
        matters: Matters::IfTheseFit(vec![clues]),
    });
    let rows = Vec::from_iter(rows.iter().zip(clues));
    let puzzles = rows.chunk_by(|(_, before), (row, _)| !row.line.follows_break && !before.wins());
    let puzzles =
        Vec::from_iter(puzzles.map(|rows| Vec::from_iter(rows.iter().map(|(_, clue)| **clue))));
    let starts = puzzles
        .iter()
        .scan(1, |row, clues| Some(std::mem::replace(row, *row + clues.len()).to_string()));
    let words = format!(
        "They would fit as {} puzzles, which start at rows {}. Solve one at a time.",
        puzzles.len(),
        Vec::from_iter(starts.take(10)).join(", ")
    );
    let are_puzzles = puzzles.len() > 1 && puzzles.iter().all(|clues| clues.len() > 1);
    totals
        .into_iter()
        .chain(are_puzzles.then_some(Caveat { words, matters: Matters::IfTheseFit(puzzles) }))
        .collect()
}
