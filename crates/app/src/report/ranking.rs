//! The best guesses side by side, with the size of each part.

use std::collections::BTreeSet;

use keypeg_rules::{Feedback, Rules, Scoring};
use keypeg_solver::Ranked;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

/// A table with a column for each guess and a row for each reply, cut into pieces that fit `width`.
pub fn lines(rules: &Rules, ranking: &[Ranked], width: usize) -> Vec<String> {
    let Some(first) = ranking.first() else { return Vec::new() };
    let parts = ranking.iter().flat_map(Ranked::parts);
    let replies: BTreeSet<Feedback> = parts.map(|(reply, _)| reply).collect();
    let column = |ranked: &Ranked| {
        let sizes = || ranked.parts().map(|(_, size)| size);
        let size = |reply| ranked.parts().find(|part| part.0 == reply).map_or(0, |part| part.1);
        let figures = replies.iter().copied().map(size).chain([sizes().len()]).chain(sizes().max());
        let average = |total| format!("{:.4}", total as f64 / sizes().sum::<usize>() as f64);
        let cells = [rules.write_code(ranked.guess())].into_iter();
        let cells = cells.chain(figures.map(|figure| figure.to_string()));
        Vec::from_iter(cells.chain(ranked.total().map(average)))
    };
    let title = if rules.scoring() == Scoring::Classic { "{Black}-{white}" } else { "Key pegs" };
    let mut labels = vec![rules.terms().fill(title)];
    labels.extend(replies.iter().map(|&reply| reply.to_string()));
    labels.extend(["Parts", "Largest"].map(str::to_owned));
    labels.extend(first.total().map(|_| "Average".to_owned()));

    let columns = Vec::from_iter(ranking.iter().map(column));
    let step = 2 + columns.iter().flatten().map(|cell| cell.width()).max().unwrap_or(0);
    let (margin, order) = (
        labels.iter().map(String::len).max().unwrap_or(0),
        match first.total() {
            Some(_) => "the guesses that a game then takes on average, with perfect play",
            None => "entropy, since their averages are too much work to prove",
        },
    );
    let mut lines = vec![format!("The best guesses, ranked by {order}.")];
    lines.push(
        rules
            .terms()
            .fill("Each figure is the number of {code}s that give the guess those {key peg}s."),
    );
    for columns in columns.chunks((width.saturating_sub(margin) / step).max(1)) {
        lines.push(String::new());
        lines.extend(labels.iter().enumerate().map(|(row, label)| {
            let cell = |column: &Vec<String>| " ".repeat(step - column[row].width()) + &column[row];
            format!("{label:margin$}{}", columns.iter().map(cell).collect::<String>())
        }));
    }
    lines
}

pub fn json(rules: &Rules, ranking: &[Ranked]) -> Value {
    let entry = |ranked: &Ranked| {
        let parts = ranked.parts().map(|(reply, size)| (reply.to_string(), size.into()));
        let guess = rules.write_code(ranked.guess());
        json!({"guess": guess, "parts": Map::from_iter(parts), "total": ranked.total()})
    };
    ranking.iter().map(entry).collect()
}
