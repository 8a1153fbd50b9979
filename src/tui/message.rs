//! The heading, and the message area under it.

use keypeg_app::paint::paints;
use keypeg_app::session::Session;
use keypeg_app::text::{Message, Text, Tone};
use keypeg_app::{text, wording};
use keypeg_game::play::View;
use keypeg_rules::Rules;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrap};
use super::scene::Scene;
use super::theme::{Depth, Theme};

const DOT: &str = "●";

/// The game's name and the state of play, and under them the rules.
pub fn heading(view: &View, theme: &Theme, room: u16) -> Vec<Line<'static>> {
    titled(&wording::game::title(view), &wording::game::progress(view), view.rules, theme, room)
}

pub fn titled(
    title: &str,
    state: &str,
    rules: &Rules,
    theme: &Theme,
    room: u16,
) -> Vec<Line<'static>> {
    let mut title = Line::from(vec![
        Span::styled("keypeg", theme.accent),
        Span::styled(format!("  {title}"), Style::new().bold()),
    ]);
    let (beside, mut below) =
        (Span::raw(format!(" · {state}")), wording::rules::without_rows(rules));
    if title.width() + beside.width() <= room.into() {
        title.push_span(beside);
    } else {
        below = format!("{state} · {below}");
    }
    [vec![title], wrap(below, room, theme.muted)].concat()
}

/// `text` in lines, with a peg in place of a colour's name and number.
pub fn with_pegs(text: &Text, width: u16, style: Style, scene: &Scene) -> Vec<Line<'static>> {
    let (rules, mut dots) = (scene.view.rules, Vec::new());
    let paints = paints(rules);
    let words = text.parts().iter().map(|part| match part.pegs[..] {
        [color]
            if scene.theme.depth != Depth::None
                && part.words.ends_with(')')
                && color.index() < paints.len() =>
        {
            dots.push(Style::new().fg(scene.theme.peg(paints[color.index()]).0));
            format!("{DOT}{}", rules.symbol(color))
        }
        _ => part.words.clone(),
    });
    let (words, mut dots) = (String::from_iter(words), dots.into_iter());
    let paint = |line: Line| {
        let mut spans = Vec::new();
        for (index, piece) in line.to_string().split(DOT).enumerate() {
            spans.extend((index > 0).then(|| Span::styled(DOT, dots.next().unwrap_or_default())));
            spans.push(Span::raw(piece.to_owned()));
        }
        Line::from(spans).style(style)
    };
    wrap(words, width, style).into_iter().map(paint).collect()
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
    if is_framed(area) && canvas.theme.depth.is_plain() {
        canvas.frame(area, "", canvas.theme.card, Style::new());
    } else {
        canvas.fill(area, canvas.theme.card);
    }
    inside(area)
}

fn is_framed(card: Rect) -> bool {
    card.height >= 7
}

fn inside(card: Rect) -> Rect {
    card.inner(if is_framed(card) { Margin::new(2, 1) } else { Margin::new(1, 0) })
}

/// Whether all the messages fit on the card.
pub fn fit(scene: &Scene, card: Rect) -> bool {
    let height =
        |message: &Message| with_pegs(&message.text, inside(card).width, Style::new(), scene).len();
    scene.messages.iter().map(height).sum::<usize>() <= inside(card).height.into()
}

/// The session's messages, and on an empty board how pegs are placed.
pub fn for_board(session: &Session) -> Vec<Message> {
    let mut messages = session.messages().all();
    if let Some(Message { text, .. }) = messages.last_mut().filter(|_| session.is_untouched()) {
        *text = text!(session.view().rules; "{} Type {colour}s, or click a {colour} and then a hole.", text.clone());
    }
    messages
}

/// Draws the last feedback in words, the messages, what Cheat has shown and the marks. Where room is
/// short, the messages come before the others.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, messages, theme, .. } = scene;
    let inner = card(canvas, area);
    let wrapped = |message: &Message| {
        with_pegs(&message.text, inner.width, style(message.tone, theme), scene)
    };
    let mut lines = Vec::from_iter(messages.iter().flat_map(wrapped));
    let mut room = usize::from(inner.height).saturating_sub(lines.len());
    let mut fitted = |text: Option<Text>, style| {
        let mut lines =
            text.map(|text| with_pegs(&text, inner.width, style, scene)).unwrap_or_default();
        // Half a sentence is worse than none.
        lines.truncate(if lines.len() <= room { room } else { 0 });
        room -= lines.len();
        lines
    };
    let is_unsaved = scene.session.store_failure().is_some() && messages[0].tone != Tone::Error;
    let warning = fitted(is_unsaved.then(|| wording::phrases::GAME_NOT_SAVED.into()), theme.error);
    let feedback = fitted(wording::game::last_feedback(view), Style::new());
    let notes = scene
        .session
        .figures()
        .into_iter()
        .chain(wording::game::notes(view))
        .flat_map(|note| fitted(Some(note), theme.muted));
    let notes = Vec::from_iter(notes);
    if room > 0 && !feedback.is_empty() {
        lines.insert(0, Line::default());
    }
    canvas.lines(inner, &[feedback, lines, warning, notes].concat());
}
