//! How a guess and the best guess divide the codes, side by side.

use std::collections::BTreeMap;

use keypeg_game::coach::RowReview;
use keypeg_rules::{Feedback, Rules};

use super::chart;
use crate::text::Text;
use crate::wording;

const BAR: usize = 16;

/// For each feedback, the codes that give it to the guess and to the best guess.
pub fn parts(row: &RowReview) -> BTreeMap<Feedback, [usize; 2]> {
    let mut parts = BTreeMap::<_, [usize; 2]>::new();
    for (side, split) in [&row.split, &row.best_split].into_iter().enumerate() {
        split
            .iter()
            .for_each(|&(feedback, codes)| parts.entry(feedback).or_default()[side] = codes);
    }
    parts
}

/// The chart, and the codes that were left.
pub fn lines(row: &RowReview, rules: &Rules) -> Vec<Text> {
    let (parts, sides) = (parts(row), if row.best == row.guess { 1 } else { 2 });
    let most = parts.values().flatten().copied().max().unwrap_or(1);
    let margin = parts.keys().map(|keys| keys.holes().len()).fold(5, usize::max);
    let line = |keys: String, cells: [String; 2]| {
        let cells = String::from_iter(
            cells[..sides].iter().map(|cell| format!("  {cell:<width$}", width = BAR + 7)),
        );
        Text::from(format!("{keys:<margin$}{}", cells.trim_end()))
    };
    let names = [
        format!("Played, {}", rules.write_code(&row.guess)),
        format!("Best, {}", rules.write_code(&row.best)),
    ];
    let bars = parts.iter().map(|(feedback, codes)| {
        line(
            feedback.to_string(),
            codes.map(|codes| {
                if codes == 0 {
                    String::new()
                } else {
                    format!("{codes:>6} {}", chart::bar((codes * BAR * 8).div_ceil(most)))
                }
            }),
        )
    });
    let sample = (!row.before.is_exact()
        || parts.values().map(|codes| codes[0] as u128).sum::<u128>() < row.before.number())
    .then_some(" They are counted in a sample.");
    let heading = [
        text!("{}{}", wording::review::split_legend(rules), sample),
        Text::default(),
        line("Keys".to_owned(), names),
    ];
    heading
        .into_iter()
        .chain(bars)
        .chain([Text::default()])
        .chain(wording::review::codes_left(row, rules))
        .collect()
}
