//! The day's home: its dailies, with their streaks and a calendar.

use jiff::{Timestamp, Unit, ZonedDateTime};
use keypeg_app::report::today::{CalendarDay, Daily, DayState, Today};
use keypeg_app::session::{Change, Session};
use keypeg_game::play::Record;
use keypeg_game::puzzle::Wanted;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::kit::{Panel, Reply, content_width, cycled, footer, list_item, main_window};
use crate::system::host;
use crate::tui::canvas::{Canvas, Target, wrap};
use crate::tui::intent::{Input, Intent};
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

const WEEKDAYS: &str = "Mo   Tu   We   Th   Fr   Sa   Su";
const LEGEND: &str = "✓ won on its day, + won otherwise, × lost, … begun. ←→ pick a day.";
/// The weekdays, five weeks and the legend, with a line above and below.
const CALENDAR_LINES: u16 = 10;
/// A click on a day is told from one on a daily by this.
const FIRST_DAY: usize = 1000;

pub struct TodayPanel {
    today: Today,
    chosen: usize,
    /// How many days before today the chosen one is.
    days_back: usize,
}

/// Such as `5 h 20 min`.
fn time_to_midnight() -> Option<String> {
    let now = ZonedDateTime::new(Timestamp::now(), host::time_zone());
    let left = now.until((Unit::Hour, &now.tomorrow().ok()?.start_of_day().ok()?)).ok()?;
    Some(format!("{} h {} min", left.get_hours(), left.get_minutes()))
}

impl TodayPanel {
    pub fn new(session: &Session) -> Self {
        Self { today: session.dailies(Some(session.own_rules())), chosen: 0, days_back: 0 }
    }

    fn daily(&self) -> &Daily {
        &self.today.dailies[self.chosen]
    }

    fn chosen_day(&self) -> usize {
        self.daily().days.len() - 1 - self.days_back
    }

    fn play(&self) -> Reply {
        let Daily { rules, is_puzzle, days, .. } = self.daily();
        let (rules, date) = (rules.clone(), days[self.chosen_day()].date);
        Reply::CloseAnd(match is_puzzle {
            true => Intent::MakePuzzle(rules, Wanted::Daily(date)),
            false => Intent::Change(Change::Given(Box::new(Record::daily(rules, date)))),
        })
    }

    fn draw_calendar(&self, canvas: &mut Canvas, area: Rect) {
        canvas.text(area.x + 1, area.y, WEEKDAYS, canvas.theme.muted);
        for (index, CalendarDay { date, state, month }) in self.daily().days.iter().enumerate() {
            let (mark, style) = match state {
                DayState::New => (' ', Style::new()),
                DayState::Begun => ('…', Style::new()),
                DayState::Won => ('✓', canvas.theme.good),
                DayState::Done => ('+', Style::new()),
                DayState::Lost => ('×', canvas.theme.error),
            };
            let (style, marker) = if index == self.chosen_day() {
                (canvas.theme.main_button, '›')
            } else {
                (style, ' ')
            };
            let cell =
                Rect::new(area.x + 5 * (index % 7) as u16, area.y + 1 + (index / 7) as u16, 4, 1);
            canvas.text(cell.x, cell.y, &format!("{marker}{:>2}{mark}", date.day()), style);
            if let Some(month) = month {
                let label = format!("{:<12}", format!("{} {month}", date.day()));
                canvas.text(area.x + WEEKDAYS.len() as u16 + 5, cell.y, &label, canvas.theme.muted);
            }
            canvas.target(cell, Target::Panel(Input::Pick(FIRST_DAY + index)));
        }
        canvas.lines(Rect { y: area.y + 6, ..area }, &wrap(LEGEND, area.width, canvas.theme.muted));
    }
}

impl Panel for TodayPanel {
    fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, _: &Layout) {
        if scene.session.today() != self.today.date {
            *self = Self::new(scene.session);
        }
        let (width, dailies) = (content_width(canvas, 68), &self.today.dailies);
        let area =
            main_window(canvas, "Today", width, 2 + dailies.len() as u16 + CALENDAR_LINES + 1);
        let list = Rect {
            y: area.y + 2,
            height: area.height.saturating_sub(3 + CALENDAR_LINES).max(1),
            ..area
        };
        let widest = |column: fn(&Daily) -> &String| {
            dailies.iter().map(|daily| column(daily).chars().count()).max().unwrap_or(0)
        };
        let (titles, statuses) = (widest(|daily| &daily.title), widest(|daily| &daily.status));
        canvas.within(area, |canvas| {
            let next =
                time_to_midnight().map(|time| format!(" · the next in {time}")).unwrap_or_default();
            let heading = wrap(format!("{}{next}", self.today.heading), width, Style::new().bold());
            canvas.lines(Rect { height: 2, ..area }, &heading);
            let first = (self.chosen + 1).saturating_sub(list.height.into());
            for ((index, daily), line) in dailies.iter().enumerate().skip(first).zip(list.rows()) {
                let Daily { title, status, streak, .. } = daily;
                list_item(
                    canvas,
                    line,
                    index,
                    index == self.chosen,
                    &format!("{title:<titles$}  {status:<statuses$}  {streak}"),
                );
            }
            self.draw_calendar(canvas, Rect { y: list.bottom() + 1, ..area });
        });
        let share = self.daily().share.as_ref().map(|_| ("Share", "s", Input::Char('s')));
        let buttons = [("Open", "Enter", Input::Enter)].into_iter().chain(share);
        footer(
            canvas,
            area,
            &Vec::from_iter(buttons.chain([("Close", "Esc", Input::Escape)])),
            Some(0),
        );
    }

    fn handle(&mut self, input: Input) -> Reply {
        let (dailies, days) = (self.today.dailies.len(), self.daily().days.len());
        match input {
            Input::Up => self.chosen = cycled(self.chosen, -1, dailies),
            Input::Down => self.chosen = cycled(self.chosen, 1, dailies),
            Input::Left => self.days_back = (self.days_back + 1).min(days - 1),
            Input::Right => self.days_back = self.days_back.saturating_sub(1),
            Input::Pick(day @ FIRST_DAY..) => {
                self.days_back = (days - 1).saturating_sub(day - FIRST_DAY)
            }
            Input::Pick(index) if index != self.chosen => self.chosen = index.min(dailies - 1),
            Input::Pick(_) | Input::Enter => return self.play(),
            Input::Char('s') => {
                return self
                    .daily()
                    .share
                    .clone()
                    .map_or(Reply::Refuse, |result| Reply::CloseAnd(Intent::Copy(result)));
            }
            Input::Escape | Input::Char('q') => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }
}
