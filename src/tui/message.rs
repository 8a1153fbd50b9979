//! The heading, and the message area under it.

use keypeg_game::{Tone, View, wording};
use keypeg_rules::Rules;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrap};
use super::theme::Theme;

/// The game's name and the state of play, and under them the rules.
pub fn heading(view: &View, theme: &Theme, room: u16) -> Vec<Line<'static>> {
    titled(&view.title(), &wording::progress(view), view.rules, theme, room)
}

pub fn titled(
    title: &str,
    state: &str,
    rules: &Rules,
    theme: &Theme,
    room: u16,
) -> Vec<Line<'static>> {
    let title = Line::from(vec![
        Span::styled("keypeg", theme.accent),
        Span::styled(format!("  {title}"), Style::new().bold()),
        Span::raw(format!(" · {state}")),
    ]);
    [vec![title], wrap(&wording::rules_but_rows(rules), room, theme.muted)].concat()
}

pub fn style(tone: Tone, theme: &Theme) -> Style {
    match tone {
        Tone::Prompt => Style::new().bold(),
        Tone::News => theme.good,
        Tone::Error => theme.error,
    }
}

/// Draws the card on which messages go, and returns the area for their text.
pub fn card(canvas: &mut Canvas, area: Rect) -> Rect {
    let framed = area.height >= 7;
    if framed && canvas.theme.depth.is_plain() {
        canvas.frame(area, "", canvas.theme.card, Style::new());
    } else {
        canvas.fill(area, canvas.theme.card);
    }
    area.inner(if framed { Margin::new(2, 1) } else { Margin::new(1, 0) })
}

/// Draws the last feedback in words, the message, what Cheat has shown and the marks. Where room is short,
/// the message comes before the others.
pub fn draw(canvas: &mut Canvas, area: Rect, view: &View) {
    let theme = canvas.theme;
    let mut message = view.message();
    if view.is_untouched() {
        message.text.push_str(" Type colours, or click a colour and then a hole.");
    }
    let (style, inner) = (style(message.tone, theme), card(canvas, area));
    let mut lines = wrap(&message.text, inner.width, style);
    let mut room = usize::from(inner.height).saturating_sub(lines.len());
    let mut fitted = |text: Option<String>, style| {
        let mut lines = text.map(|text| wrap(&text, inner.width, style)).unwrap_or_default();
        // Half a sentence is worse than none.
        lines.truncate(if lines.len() <= room { room } else { 0 });
        room -= lines.len();
        lines
    };
    let feedback = fitted(wording::last_feedback(view), Style::new());
    let notes = wording::notes(view).into_iter().flat_map(|note| fitted(Some(note), theme.muted));
    let notes = Vec::from_iter(notes);
    if room > 0 && !feedback.is_empty() {
        lines.insert(0, Line::default());
    }
    canvas.lines(inner, &[feedback, lines, notes].concat());
}
