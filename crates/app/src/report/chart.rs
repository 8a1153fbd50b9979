//! Charts in block characters.

use std::fmt;

use keypeg_rules::grammar::grouped;

const MAX_BARS: usize = 20;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A line of a chart.
pub struct ChartLine {
    pub figures: String,
    /// Block characters.
    pub drawing: String,
}

impl fmt::Display for ChartLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.figures, self.drawing)
    }
}

/// A bar of this many eighths of a cell.
pub fn bar(eighths: usize) -> String {
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// The mean of each run of `values`, in few enough runs for a chart.
pub fn means(values: &[f64]) -> Vec<f64> {
    let runs = values.chunks(values.len().div_ceil(MAX_BARS).max(1));
    runs.map(|run| run.iter().sum::<f64>() / run.len() as f64).collect()
}

/// A cell for each run of `values`, as high as their mean.
pub(crate) fn sparkline(values: &[f64]) -> String {
    const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let means = means(values);
    let most = means.iter().copied().fold(f64::EPSILON, f64::max);
    means.iter().map(|mean| HEIGHTS[(7.0 * mean / most).round() as usize]).collect()
}

/// A heading and a bar for each length, or range of lengths, in about `width` cells.
/// `histogram[0]` counts the games of one guess.
pub fn lines(histogram: &[u64], unit: &str, width: usize) -> Vec<ChartLine> {
    let span = histogram.len().div_ceil(MAX_BARS).max(1);
    let sums: Vec<u64> = histogram.chunks(span).map(|games| games.iter().sum()).collect();
    let Some(most) = sums.iter().copied().max().filter(|&most| most > 0) else { return Vec::new() };
    let digits = grouped(most.into()).len().max(unit.len());
    let room = width.saturating_sub(digits + 13).max(1) as u64;
    let line = |(sum, index): (&u64, usize)| {
        let first = index * span + 1;
        let label =
            if span == 1 { first.to_string() } else { format!("{first}-{}", first + span - 1) };
        // Rounded up, so that one game still shows.
        let eighths = (sum * room * 8).div_ceil(most) as usize;
        let gap = if eighths > 0 { "  " } else { "" };
        ChartLine {
            figures: format!("{label:>9}  {:>digits$}{gap}", grouped((*sum).into())),
            drawing: bar(eighths),
        }
    };
    let heading =
        ChartLine { figures: format!("{:>9}  {unit:>digits$}", "Guesses"), drawing: String::new() };
    std::iter::once(heading).chain(sums.iter().zip(0..).map(line)).collect()
}
