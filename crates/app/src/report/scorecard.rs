//! A review's figures as a table with a chart, for the command line and the board alike.

use keypeg_game::coach::Review;
use keypeg_rules::grammar::grouped;
use keypeg_solver::Count;
use unicode_width::UnicodeWidthStr;

use super::chart;
use crate::wording::review::{choice_figure, luck_figure};

const GAP: &str = "  ";
const SHORTEST_BAR: usize = 6;
const LONGEST_BAR: usize = 24;

/// A line of the table, in the parts that are drawn in different ways.
pub struct ScorecardLine {
    pub number: String,
    pub guess: String,
    /// The key pegs, and the codes left before and after.
    pub counts: String,
    pub bar: String,
    pub choice: String,
    pub luck: String,
}

impl ScorecardLine {
    pub fn parts(&self) -> [&str; 6] {
        [&self.number, &self.guess, &self.counts, &self.bar, &self.choice, &self.luck]
    }
}

/// A count in at most a few characters.
pub fn short(count: Count) -> String {
    let (number, mark) = (count.number(), if count.is_exact() { "" } else { "~" });
    match number {
        ..1_000_000 => format!("{mark}{}", grouped(number)),
        1_000_000..1_000_000_000 => format!("{mark}{:.1} m", number as f64 / 1e6),
        1_000_000_000..1_000_000_000_000 => format!("{mark}{:.1} bn", number as f64 / 1e9),
        1_000_000_000_000..1_000_000_000_000_000 => format!("{mark}{:.1} tn", number as f64 / 1e12),
        _ => format!("{mark}{:.1e}", number as f64),
    }
}

/// The heading and a line for each row, in `width` cells if that can be. A guess gets `guess_width`
/// if that leaves room for the chart. Where room is short the chart is left out first, then the
/// guesses, and then the codes before.
pub fn table(review: &Review, guess_width: usize, width: usize) -> Vec<ScorecardLine> {
    let (rules, clues) = (&review.game.rules, &review.game.clues);
    let heading = ["Row", "Guess", "Keys", "Before", "After", "Choice", "Luck"].map(str::to_owned);
    let rows = review.rows.iter().zip(clues).zip(1..).map(|((row, clue), number): (_, usize)| {
        let (guess, counts) = (rules.write_code(&row.guess), [row.before, row.after].map(short));
        let [before, after] = counts;
        [
            number.to_string(),
            guess,
            clue.feedback().to_string(),
            before,
            after,
            choice_figure(row),
            luck_figure(row),
        ]
    });
    let cells = Vec::from_iter(std::iter::once(heading).chain(rows));
    let mut widths: [usize; 7] = std::array::from_fn(|column| {
        cells.iter().map(|row| row[column].width()).max().unwrap_or(0)
    });
    let plain = widths.iter().sum::<usize>() + 6 * GAP.len();
    let extra = guess_width.saturating_sub(widths[1]);
    let has_room_for_pegs = plain + extra + GAP.len() + SHORTEST_BAR <= width;
    let needed = if has_room_for_pegs { plain + extra } else { plain };
    widths[1] += needed - plain;
    let shows_before = plain - widths[1] - GAP.len() <= width;
    let bar_width = Some(width.saturating_sub(needed + GAP.len()).min(LONGEST_BAR))
        .filter(|&room| room >= SHORTEST_BAR);
    // Each guess divides the codes, so it is their logarithm that falls evenly.
    let bits = |count: Count| (count.number() as f64).log2();
    let shares =
        review.rows.iter().map(|row| bits(row.after) / bits(review.rows[0].before).max(1.0));
    let bars = shares.map(|share| {
        chart::bar((share * (8 * bar_width.unwrap_or(0)) as f64).ceil().max(1.0) as usize)
    });
    let bars = std::iter::once("Left".to_owned()).chain(bars);
    let line = |(row, bar): (&[String; 7], String)| {
        let right = |column: usize| format!("{GAP}{:>1$}", row[column], widths[column]);
        let left = |text: &str, width: usize| {
            format!("{GAP}{text}{}", " ".repeat(width.saturating_sub(text.width())))
        };
        ScorecardLine {
            number: format!("{:>1$}", row[0], widths[0]),
            guess: if needed <= width { left(&row[1], widths[1]) } else { String::new() },
            counts: [right(2), if shows_before { right(3) } else { String::new() }, right(4)]
                .concat(),
            bar: bar_width.map(|width| left(&bar, width)).unwrap_or_default(),
            choice: right(5),
            luck: right(6),
        }
    };
    cells.iter().zip(bars).map(line).collect()
}

pub fn lines(review: &Review, width: usize) -> Vec<String> {
    let guess = review.game.rules.write_code(&review.rows[0].guess).width();
    table(review, 0, width.max(guess + 72)).iter().map(|line| line.parts().concat()).collect()
}
