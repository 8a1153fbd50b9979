//! Choosing how a match is played, and by whom.

use keypeg_app::match_setup::{MatchKind, MatchSetup};
use keypeg_app::wording::{self, matches};
use keypeg_game::play::{MAX_GAMES, MAX_NAME_CHARACTERS};
use keypeg_game::rng::Rng;
use keypeg_rules::Rules;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, cycled, footer, list_item, main_window};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

/// The lines of the form: the kind, the number of games, and then the names.
const KIND: usize = 0;
const GAMES: usize = 1;
const NAMES: usize = 2;
const REMARK_LINES: u16 = 8;

pub struct MatchSetupPanel {
    setup: MatchSetup,
    rules: Rules,
    focus: usize,
    /// Whether the next key adds to the name in focus, or starts it afresh.
    is_typing: bool,
}

impl MatchSetupPanel {
    pub fn new(setup: MatchSetup, rules: Rules) -> Self {
        Self { setup, rules, focus: KIND, is_typing: false }
    }

    fn lines(&self) -> Vec<String> {
        let MatchSetup { kind, players, games, .. } = &self.setup;
        let names =
            ["Player 1", "Player 2"].into_iter().zip(players).filter(|_| kind.strength().is_none());
        let choices =
            [format!("Play      ◂ {} ▸", matches::kind(*kind).0), format!("Games     ◂ {games} ▸")];
        choices.into_iter().chain(names.map(|(label, name)| format!("{label:<10}{name}"))).collect()
    }

    fn fault(&self) -> Option<String> {
        let round = self.setup.first_round(&self.rules, &mut Rng::from_seed(0));
        round.err().map(|error| error.to_string())
    }

    fn step(&mut self, by: isize) {
        let MatchSetup { kind, games, .. } = &mut self.setup;
        let place = MatchKind::ALL.iter().position(|other| other == kind).unwrap_or(0);
        match self.focus {
            KIND => *kind = MatchKind::ALL[cycled(place, by, MatchKind::ALL.len())],
            GAMES => *games = (*games / 2).saturating_add_signed(by).clamp(1, MAX_GAMES / 2) * 2,
            _ => {}
        }
    }
}

impl Panel for MatchSetupPanel {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        let width = content_width(canvas, 52);
        let area = main_window(canvas, "Match for two", width, NAMES as u16 + 3 + REMARK_LINES + 1);
        let about = format!(
            "{}\n\n{} The board: {}.",
            matches::kind(self.setup.kind).1,
            matches::RULES,
            wording::rules::without_rows(&self.rules)
        );
        let remark = match self.fault() {
            Some(fault) => wrap(fault, width, scene.theme.error),
            None => wrap(about, width, Style::new()),
        };
        canvas.within(Rect { height: area.height.saturating_sub(1), ..area }, |canvas| {
            for ((index, text), line) in self.lines().iter().enumerate().zip(area.rows()) {
                list_item(canvas, line, index, index == self.focus, text);
            }
            canvas.lines(Rect { y: area.y + NAMES as u16 + 3, ..area }, &remark);
        });
        footer(
            canvas,
            area,
            &[("Start", "Enter", Input::Enter), ("Cancel", "Esc", Input::Escape)],
            Some(0),
        );
    }

    fn handle(&mut self, input: Input) -> Reply {
        let (lines, was_typing) = (self.lines().len(), std::mem::take(&mut self.is_typing));
        let has_fault = self.fault().is_some();
        let name =
            self.focus.checked_sub(NAMES).and_then(|player| self.setup.players.get_mut(player));
        match (input, name) {
            (Input::Char(key), Some(name)) => {
                if !was_typing {
                    name.clear();
                }
                name.extend(
                    (name.chars().count() < MAX_NAME_CHARACTERS && !key.is_control())
                        .then_some(key),
                );
                self.is_typing = true;
            }
            (Input::Backspace, Some(name)) => {
                name.pop();
                self.is_typing = true;
            }
            (Input::Up, _) => self.focus = cycled(self.focus, -1, lines),
            (Input::Down, _) => self.focus = cycled(self.focus, 1, lines),
            (Input::Pick(index), _) if index != self.focus => self.focus = index,
            (Input::Right | Input::Char(' ') | Input::Pick(_), _) => self.step(1),
            (Input::Left, _) => self.step(-1),
            (Input::Enter, _) if has_fault => return Reply::Refuse,
            (Input::Enter, _) => return Reply::CloseAnd(Intent::PlanMatch(self.setup.clone())),
            (Input::Escape, _) => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }
}
