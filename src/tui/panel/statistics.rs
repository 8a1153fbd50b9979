//! The statistics screen.

use jiff::civil::Date;
use keypeg_app::report::statistics::{charts, figures, missed_ways};
use keypeg_app::wording;
use keypeg_game::coach::Misses;
use keypeg_game::history::Tally;
use keypeg_rules::Rules;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reader::Reader;
use crate::tui::canvas::wrap;

/// The rules on the board come first.
pub fn statistics(
    mut tallies: Vec<(Rules, Tally)>,
    current: &Rules,
    today: Date,
    misses: Misses,
) -> Reader {
    tallies.sort_by_key(|(rules, _)| rules != current);
    Reader::new("Statistics", move |scene, width| {
        let mut lines = vec![Line::default()];
        for (rules, tally) in &tallies {
            if lines.len() > 1 {
                lines.push(Line::default());
            }
            lines.extend(wrap(wording::rules::heading(rules), width, scene.theme.accent));
            lines.extend(
                figures(tally, today).iter().flat_map(|text| wrap(text, width, Style::new())),
            );
            lines.extend(charts(tally, width.into()).into_iter().map(|line| {
                Line::from(vec![
                    Span::styled(line.figures, scene.theme.muted),
                    Span::styled(line.drawing, scene.theme.good),
                ])
            }));
        }
        for (place, text) in missed_ways(&misses).iter().enumerate() {
            lines.extend((place == 0).then(Line::default));
            lines.extend(wrap(
                text,
                width,
                if place == 0 { scene.theme.accent } else { Style::new() },
            ));
        }
        if tallies.is_empty() {
            lines.extend(wrap(wording::phrases::NO_FINISHED_GAMES, width, Style::new()));
        }
        lines
    })
}
