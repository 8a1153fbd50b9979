//! The statistics screen.

use jiff::civil::Date;
use keypeg_game::{Tally, wording};
use keypeg_rules::Rules;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reader::Reader;
use crate::report::statistics::{NO_FINISHED_GAMES, charts, figures};
use crate::tui::canvas::wrap;

/// The rules on the board come first.
pub fn statistics(mut tallies: Vec<(Rules, Tally)>, current: &Rules, today: Date) -> Reader {
    tallies.sort_by_key(|(rules, _)| rules != current);
    Reader::new("Statistics", move |scene, width| {
        let mut lines = vec![Line::default()];
        for (rules, tally) in &tallies {
            if lines.len() > 1 {
                lines.push(Line::default());
            }
            lines.extend(wrap(&wording::rules_heading(rules), width, scene.theme.accent));
            lines.extend(
                figures(tally, today).iter().flat_map(|text| wrap(text, width, Style::new())),
            );
            lines.extend(charts(tally, width.into()).iter().map(|line| {
                let (figures, bar) =
                    line.split_at(line.find(|c: char| !c.is_ascii()).unwrap_or(line.len()));
                Line::from(vec![
                    Span::styled(figures.to_owned(), scene.theme.muted),
                    Span::styled(bar.to_owned(), scene.theme.good),
                ])
            }));
        }
        if tallies.is_empty() {
            lines.extend(wrap(NO_FINISHED_GAMES, width, Style::new()));
        }
        lines
    })
}
