//! Where a match stands, between its games and at its end.

use keypeg_app::report::scoreboard::{MatchStep, Scoreboard, ScoredGame};
use keypeg_app::session::Change;
use keypeg_app::text::Tone;
use keypeg_game::coach::ReviewInput;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::kit::{Panel, Reply, content_width, cycled, footer, list_item, main_window};
use super::replay::Replay;
use super::review::ReviewScreen;
use crate::tui::canvas::{self, Canvas, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::message;
use crate::tui::scene::Scene;

const MAX_GAMES_SHOWN: usize = 6;
const HOW_TO_OPEN: &str = "To open a link, paste it onto the board, or give it to keypeg --id.";

pub struct ScoreboardPanel {
    scoreboard: Scoreboard,
    /// The number of one of its games, if the match is looked at from the history.
    stored: Option<i64>,
    chosen: usize,
}

impl ScoreboardPanel {
    pub fn new(scoreboard: Scoreboard, stored: Option<i64>) -> Self {
        Self { chosen: scoreboard.games.len().saturating_sub(1), scoreboard, stored }
    }

    fn game(&self) -> Option<&ScoredGame> {
        self.scoreboard.games.get(self.chosen)
    }

    /// What Enter does, and its label.
    fn onward(&self) -> Option<(&'static str, Intent)> {
        let label = match (self.scoreboard.step, self.stored) {
            (MatchStep::Over, Some(_)) | (MatchStep::Wait, None) => return None,
            (_, Some(number)) => return Some(("Resume", Intent::Change(Change::Resume(number)))),
            (MatchStep::Make, _) => "Make it",
            (MatchStep::Ready, _) => "Ready",
            (MatchStep::Over, _) => return Some(("Rematch", Intent::GoOnInMatch)),
            _ => "Go on",
        };
        Some((label, Intent::GoOnInMatch))
    }

    /// A rematch has a key of its own, so that one Enter too many does not skip the result.
    fn onward_key(&self) -> (&'static str, Input) {
        if self.scoreboard.step == MatchStep::Over {
            ("r", Input::Char('r'))
        } else {
            ("Enter", Input::Enter)
        }
    }

    fn words(&self, scene: &Scene, width: u16) -> Vec<Line<'static>> {
        let Scoreboard { instruction, link, .. } = &self.scoreboard;
        let notice = scene
            .session
            .messages()
            .notice
            .filter(|notice| notice.tone != Tone::Prompt && self.stored.is_none());
        let notice = notice
            .into_iter()
            .flat_map(|notice| wrap(notice.text, width, message::style(notice.tone, scene.theme)));
        let instruction =
            instruction.iter().flat_map(|text| wrap(text, width, Style::new().bold()));
        let link = link.iter().flat_map(|id| wrap(id, width, scene.theme.accent));
        let how =
            self.scoreboard.link.iter().flat_map(|_| wrap(HOW_TO_OPEN, width, scene.theme.muted));
        notice.chain(instruction).chain(link).chain(how).collect()
    }
}

impl Panel for ScoreboardPanel {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let Scoreboard { heading, players, points, games, winner, link, .. } = &self.scoreboard;
        let width = content_width(canvas, 66);
        let (words, shown) = (self.words(scene, width), games.len().min(MAX_GAMES_SHOWN) as u16);
        let area = main_window(canvas, heading, width, 3 + shown + words.len() as u16 + 3);
        canvas.within(Rect { height: area.height.saturating_sub(1), ..area }, |canvas| {
            for (player, x) in [area.x, area.x + width / 2].into_iter().enumerate() {
                let style =
                    if *winner == Some(player) { scene.theme.good } else { Style::new().bold() };
                let half = Rect { x, width: width / 2, height: 1, ..area };
                canvas.centered(half, &players[player], style);
                canvas.centered(Rect { y: area.y + 1, ..half }, &points[player].to_string(), style);
            }
            let first = (self.chosen + 1).saturating_sub(shown.into());
            let list = Rect { y: area.y + 3, height: shown, ..area };
            for ((index, game), line) in games.iter().enumerate().skip(first).zip(list.rows()) {
                let gain = format!("{} +{}", players[game.maker], game.points);
                let mut text = format!("{}. {} {gain}", game.place, game.text);
                if canvas::width(&text) >= width {
                    text = format!("{}. {gain}", game.place);
                }
                list_item(canvas, line, index, index == self.chosen, &text);
            }
            canvas.lines(Rect { y: list.bottom() + 1, ..area }, &words);
        });
        let (key, input) = self.onward_key();
        let buttons = [
            self.onward().map(|(label, _)| (label, key, input)),
            link.as_ref().map(|_| ("Copy", "c", Input::Char('c'))),
            self.game().map(|_| ("Rows", "s", Input::Char('s'))),
            self.game().filter(|game| game.can_review).map(|_| ("Review", "v", Input::Char('v'))),
            Some(("Close", "Esc", Input::Escape)),
        ];
        footer(canvas, area, &Vec::from_iter(buttons.into_iter().flatten()), Some(0));
    }

    fn handle(&mut self, input: Input) -> Reply {
        let games = self.scoreboard.games.len();
        let reply = match input {
            _ if input == self.onward_key().1 => {
                self.onward().map(|(_, intent)| Reply::CloseAnd(intent))
            }
            Input::Up | Input::Down | Input::Pick(_) => {
                self.chosen = match input {
                    Input::Pick(index) => index,
                    _ => cycled(self.chosen, if input == Input::Up { -1 } else { 1 }, games),
                };
                None
            }
            Input::Char('c') => {
                self.scoreboard.link.as_ref().map(|id| Reply::StayAnd(Intent::Copy(id.clone())))
            }
            Input::Char('s') => self.game().map(|game| {
                Reply::Open(Box::new(Replay::at_its_end(
                    game.number.unwrap_or(0),
                    game.game.clone(),
                )))
            }),
            Input::Char('v') => {
                let game = self.game().filter(|game| game.can_review);
                game.map(|game| {
                    Reply::Open(Box::new(ReviewScreen::new(ReviewInput::of(&game.game))))
                })
            }
            Input::Escape | Input::Char('q') => Some(Reply::Close),
            _ => None,
        };
        reply.unwrap_or(Reply::Stay)
    }
}
