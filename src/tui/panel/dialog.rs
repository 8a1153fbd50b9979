//! Panels that say something and wait for a choice: the end of a game, and questions.

use keypeg_app::command::Command;
use keypeg_app::keys::Keys;
use keypeg_app::report::statistics::daily_spread;
use keypeg_app::session::{Change, Session};
use keypeg_app::wording;
use keypeg_game::play::{Action, Outcome};
use keypeg_game::puzzle::Wanted;
use keypeg_game::reasoning::Way;
use keypeg_rules::{Code, Preset};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::kit::{Panel, Reply, content_width, cycled, footer, window};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::grid::Grid;
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::peg::{Face, Size};
use crate::tui::scene::Scene;

const WIDTH: u16 = 34;
const LONGEST_FIGURES: &str = "Par is about 10.00, and keypeg takes 10 guesses.";

struct Choice {
    label: &'static str,
    key: String,
    /// What follows the closing of the dialog.
    intent: Option<Intent>,
}

fn choice(label: &'static str, key: &str, intent: impl Into<Option<Intent>>) -> Choice {
    Choice { label, key: key.to_owned(), intent: intent.into() }
}

pub struct Dialog {
    title: &'static str,
    text: String,
    is_good_news: bool,
    secret: Option<Code>,
    small_print: Vec<String>,
    choices: Vec<Choice>,
    focus: usize,
}

pub fn ending(session: &Session, keys: &Keys) -> Dialog {
    let view = &session.view();
    let command = |label, command| choice(label, &keys.name(command), Intent::Command(command));
    let mut choices = vec![match view.origin.round() {
        Some(_) => choice("Next", "Enter", Intent::Scoreboard(None)),
        None => choice("OK", "Enter", None),
    }];
    choices.extend(match session.next_level() {
        _ if wording::daily::not_todays(view, session.today()).is_some() => {
            Some(choice("Today", "t", Intent::Today))
        }
        Some(level) => {
            Some(choice("Next", "p", Intent::MakePuzzle(view.rules.clone(), Wanted::Level(level))))
        }
        None => view.allows_review().is_ok().then(|| command("Review", Command::Review)),
    });
    let result = wording::daily::result(view);
    choices.extend(result.map(|result| choice("Share", "s", Intent::Copy(result))));
    choices.extend(match view.has_solution() {
        // "Solution" would not fit beside a daily's other buttons.
        true => Some(command("Steps", Command::Review)),
        false => view.origin.round().is_none().then(|| command("New", Command::New)),
    });
    choices.push(command("Quit", Command::Quit));
    let old = wording::daily::not_todays(view, session.today()).map(|text| text.to_string());
    let record =
        old.into_iter().chain(session.record_line()).chain(daily_spread(&session.daily_spread()));
    // An id in symbols of one's own can fill a screen; the help panel has room for it.
    let id = view
        .id_to_share()
        .map(|id| format!("Game id {id}"))
        .filter(|line| line.len() <= 2 * usize::from(WIDTH));
    Dialog {
        title: wording::game::headline(view).unwrap_or_default(),
        text: format!("{}\nThe secret was:", wording::game::ending(view).unwrap_or_default()),
        is_good_news: view.outcome == Some(Outcome::Won),
        secret: view.secret,
        small_print: record.chain(id).collect(),
        choices,
        focus: 0,
    }
}

/// `worst` is the way of reasoning that the player misses most.
pub fn choose_practice(worst: Option<Way>) -> Dialog {
    let way = worst.unwrap_or(Way::TakingAway);
    let (title, meaning) = wording::ways::way(way);
    let choices = vec![
        choice("My row", "r", Intent::PractiseRow),
        choice("Puzzle", "p", Intent::MakePuzzle(Preset::Classic.rules(), Wanted::Way(way))),
    ];
    let which = if worst.is_some() {
        "the way of reasoning that you miss most"
    } else {
        "one way of reasoning"
    };
    asking(
        "Practice",
        &format!(
            "Try one of your costliest rows again, or a puzzle for {which}.\n{title}: {meaning}"
        ),
        choices,
    )
}

pub fn confirm_abort(text: &str) -> Dialog {
    question("Abort", text, Intent::Act(Action::Abort))
}

pub fn confirm_help(text: &str, command: Command) -> Dialog {
    question("Help", text, Intent::TakeHelp(command))
}

pub fn confirm_take_back(text: &str) -> Dialog {
    question("Take back", text, Intent::Act(Action::TakeBack))
}

pub fn confirm_leaving(text: &str, then: Change) -> Dialog {
    question("New game", text, Intent::Confirmed(then))
}

fn question(title: &'static str, text: &str, yes: Intent) -> Dialog {
    asking(title, text, vec![choice("Yes", "y", yes), choice("No", "n", None)])
}

/// The focus starts on the second choice.
fn asking(title: &'static str, text: &str, choices: Vec<Choice>) -> Dialog {
    Dialog {
        title,
        text: text.to_owned(),
        is_good_news: false,
        secret: None,
        small_print: Vec::new(),
        choices,
        focus: 1,
    }
}

impl Panel for Dialog {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        let theme = scene.theme;
        let width = content_width(canvas, WIDTH.max(layout.message.width.saturating_sub(4)));
        let centered = |text: &str, style| {
            wrap(text, width, style).into_iter().map(Line::centered).collect::<Vec<_>>()
        };
        let text = centered(&self.text, if self.is_good_news { theme.good } else { Style::new() });
        let mut small_print = Vec::new();
        if self.secret.is_some() && scene.session.has_figures() {
            let figures = scene.session.figures().map(|figures| figures.to_string());
            small_print.extend(figures.iter().flat_map(|text| centered(text, theme.muted)));
            // They come late, and must not move the buttons from under the pointer.
            small_print.resize(wrap(LONGEST_FIGURES, width, theme.muted).len(), Line::default());
        }
        small_print.extend(self.small_print.iter().flat_map(|text| centered(text, theme.muted)));

        let holes = self.secret.map_or(0, |secret| secret.pegs());
        let row_of = |size| {
            let pegs = layout.board.pegs.resized(size);
            (Grid::new(&vec![pegs.width(); holes], width, 1), pegs)
        };
        let roomy = [Size::Large, Size::Medium].map(row_of).into_iter();
        let (grid, pegs) =
            (roomy.filter(|_| canvas.area().height >= 16).find(|(grid, _)| grid.lines() == 1))
                .unwrap_or_else(|| row_of(Size::Compact));
        let secret_height = if holes == 0 { 0 } else { grid.lines() * pegs.height() + 1 };

        let above = text.len() as u16 + 2;
        let below = small_print.len() as u16 + u16::from(!small_print.is_empty()) + 1;
        let height = above + secret_height + below;
        // Away from the board, so that the rows stay in sight.
        let area = match layout.side() {
            Some(side) => {
                canvas.fill(side, theme.page);
                window(canvas, side, self.title, width, height)
            }
            None => window(canvas, layout.message, self.title, width, height),
        };
        canvas.within(area, |canvas| {
            canvas.lines(Rect { y: area.y + 1, ..area }, &text);
            let cells = grid.cells(
                area.x + width.saturating_sub(grid.width()) / 2,
                area.y + above,
                pegs.height(),
            );
            for (color, cell) in self.secret.iter().flat_map(Code::colors).zip(cells) {
                pegs.draw(canvas, cell.x, cell.y, Face::Peg(color));
            }
            canvas.lines(Rect { y: area.y + above + secret_height, ..area }, &small_print);
        });
        let choices = self.choices.iter().enumerate();
        let buttons: Vec<_> = choices
            .map(|(index, choice)| (choice.label, choice.key.as_str(), Input::Pick(index)))
            .collect();
        footer(canvas, area, &buttons, Some(self.focus));
    }

    fn handle(&mut self, input: Input) -> Reply {
        let chosen = match input {
            Input::Left | Input::Up | Input::Right | Input::Down => {
                let step = if matches!(input, Input::Left | Input::Up) { -1 } else { 1 };
                self.focus = cycled(self.focus, step, self.choices.len());
                None
            }
            Input::Escape => return Reply::Close,
            Input::Enter => self.choices.get(self.focus),
            Input::Pick(index) => self.choices.get(index),
            Input::Char(key) => {
                self.choices.iter().find(|choice| choice.key.eq_ignore_ascii_case(&key.to_string()))
            }
            _ => None,
        };
        chosen.map_or(Reply::Stay, |choice| {
            choice.intent.clone().map_or(Reply::Close, Reply::CloseAnd)
        })
    }
}
