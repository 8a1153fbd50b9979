//! The statistics screen.

use keypeg_app::report::statistics::StatisticsReport;
use keypeg_app::wording;
use keypeg_rules::Rules;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reader::Reader;
use crate::tui::canvas::wrap;

/// The rules on the board come first.
pub fn statistics(mut report: StatisticsReport, current: &Rules) -> Reader {
    report.by_rules.sort_by_key(|part| part.rules != *current);
    Reader::new("Statistics", move |scene, width| {
        let mut lines = vec![Line::default()];
        for part in &report.by_rules {
            if lines.len() > 1 {
                lines.push(Line::default());
            }
            lines.extend(wrap(wording::rules::heading(&part.rules), width, scene.theme.accent));
            lines.extend(part.figures.iter().flat_map(|text| wrap(text, width, Style::new())));
            lines.extend(part.charts(width.into()).into_iter().map(|line| {
                Line::from(vec![
                    Span::styled(line.figures, scene.theme.muted),
                    Span::styled(line.drawing, scene.theme.good),
                ])
            }));
        }
        for (heading, part) in report.closing_parts() {
            lines.extend((lines.len() > 1).then(Line::default));
            lines.extend(wrap(heading, width, scene.theme.accent));
            lines.extend(part.iter().flat_map(|text| wrap(text, width, Style::new())));
        }
        if lines.len() == 1 {
            lines.extend(wrap(wording::phrases::NO_FINISHED_GAMES, width, Style::new()));
        }
        lines
    })
}
