//! What may be wrong when no code fits: a row, several rows, or the rules.

use keypeg_rules::{Clue, MAX_COLORS, Repeats, Rules};
use keypeg_solver::{Conflict, Count, Repair, Repairs, Slip, SolveError};

use crate::Engine;
use crate::wording::{self, capitalised};

/// Looser rules under which the clues would fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loosening {
    /// Whether the secret would repeat a colour.
    pub repeats: bool,
    /// Whether it would hold a blank.
    pub blanks: bool,
    /// How many more colours there would be.
    pub more_colors: usize,
    /// How many codes would fit.
    pub count: Count,
}

/// The ways out, for clues that no code fits.
#[derive(Clone, Debug)]
pub struct Trouble {
    /// Changes to one row.
    pub repairs: Repairs,
    /// The fewest rows that conflict, where that says more than the repairs do.
    pub conflict: Option<Conflict>,
    /// Changes to the rules.
    pub loosenings: Vec<Loosening>,
}

impl Trouble {
    pub(crate) fn new(rules: &Rules, clues: &[Clue], engine: &Engine) -> Result<Self, SolveError> {
        let evidence = engine.evidence(rules, clues);
        let repairs = evidence.repairs()?;
        let is_impossible_alone = |repair: &Repair| {
            repairs.list().iter().all(|other| other.index() == repair.index())
                && engine.evidence(rules, &[clues[repair.index()]]).count() == Ok(Count::Exact(0))
        };
        let conflict = if repairs.list().first().is_none_or(is_impossible_alone) {
            evidence.conflict()?
        } else {
            None
        };
        Ok(Self { repairs, conflict, loosenings: loosenings(rules, clues, engine)? })
    }

    /// Which rows conflict, and whether a change to one would do.
    pub fn diagnosis(&self, rules: &Rules, clues: &[Clue]) -> Vec<String> {
        let conflict = self.conflict.iter().map(|conflict| match conflict.indices() {
            &[index] => impossible(rules, index, &clues[index]),
            rows => format!(
                "{} cannot {} be right{}.",
                capitalised(&wording::rows(rows)),
                if rows.len() == 2 { "both" } else { "all" },
                if rows.len() > 2 && conflict.is_smallest() {
                    ", and no fewer rows conflict"
                } else {
                    ""
                }
            ),
        });
        let repairs = match (self.repairs.list(), self.repairs.is_complete()) {
            ([], true) => Some("No change to the key pegs of one row is enough."),
            ([], false) => Some("No change to one row was found, but the effort ran out."),
            (_, false) => Some("The effort ran out before every change to a row had been tried."),
            _ => None,
        };
        repairs.map(str::to_owned).into_iter().chain(conflict).collect()
    }

    /// A repair in a few words, for a list.
    pub fn describe(repair: &Repair, rules: &Rules, clues: &[Clue]) -> String {
        let slip = match repair.slip() {
            Slip::Swapped => " (black and white swapped)",
            Slip::CountedTwice => " (a repeated colour counted twice)",
            Slip::OffByOne => " (off by one)",
            _ => "",
        };
        let left = match repair.count() {
            Count::Exact(1) => format!("1 code, {}", rules.write_code(repair.example())),
            count => wording::codes(count),
        };
        let (given, right) = (clues[repair.index()].key_pegs(), repair.clue().key_pegs());
        format!("Row {}: {right}, not {given}{slip}, leaves {left}", repair.index() + 1)
    }
}

fn impossible(rules: &Rules, index: usize, clue: &Clue) -> String {
    let is_one_short = usize::from(clue.black()) + 1 == rules.pegs() && clue.white() == Some(1);
    format!(
        "Row {} is impossible: no secret gives {} the key pegs {}.{}",
        index + 1,
        rules.write_code(clue.guess()),
        clue.key_pegs(),
        if is_one_short {
            " With all others in place, the last peg has nowhere else to go."
        } else {
            ""
        }
    )
}

impl Loosening {
    /// A sentence that says so.
    pub fn describe(&self, rules: &Rules) -> String {
        let colors = rules.symbols().count();
        let changes = [
            self.repeats.then(|| "the secret may repeat a colour".to_owned()),
            self.blanks.then(|| "a hole may be left empty".to_owned()),
            (self.more_colors > 0)
                .then(|| format!("there are {} colours, not {colors}", colors + self.more_colors)),
        ];
        let changes = wording::listed(changes.into_iter().flatten(), "and");
        format!("If {changes}, {} would fit.", wording::codes(self.count))
    }
}

fn loosenings(
    rules: &Rules,
    clues: &[Clue],
    engine: &Engine,
) -> Result<Vec<Loosening>, SolveError> {
    let palette = rules.palette().len();
    // A colour that no clue has played is like any other such, so plain colours stand for all.
    let loosened = |repeats: bool, more_colors: usize| -> Result<Option<Loosening>, SolveError> {
        let kind = if repeats { Repeats::Yes } else { rules.repeats() };
        let builder =
            Rules::builder().pegs(rules.pegs()).colors(palette + more_colors).repeats(kind);
        let Ok(looser) = builder.build() else { return Ok(None) };
        let count = engine.evidence(&looser, clues).count()?;
        let some_fit = count.number() > 0 && !matches!(count, Count::AtMost(_));
        Ok(some_fit.then_some(Loosening { repeats, blanks: false, more_colors, count }))
    };
    let may_repeat = rules.repeats().in_secret();
    let mut found = Vec::from_iter(if may_repeat { None } else { loosened(true, 0)? });
    // With repeats, one new colour can fill every hole that more of them could.
    for more in 1..=if may_repeat { 1 } else { rules.pegs().min(MAX_COLORS - palette) } {
        if let Some(loosening) = loosened(false, more)? {
            let with_blanks = Loosening { blanks: true, more_colors: 0, ..loosening };
            found.extend((more == 1 && rules.blank().is_none()).then_some(with_blanks));
            found.push(loosening);
            break;
        }
    }
    if found.is_empty() && !may_repeat {
        found.extend(loosened(true, 1)?);
    }
    Ok(found)
}
