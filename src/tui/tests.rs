//! What cannot be reached from outside the binary: a panic, and more input than a terminal takes.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use keypeg_game::{Chance, Record};
use keypeg_rules::{Preset, Rows, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Settings};
use super::theme::{Depth, ThemeName};
use crate::session::Session;
use crate::store::Keeper;

#[cfg(unix)]
#[allow(dead_code, reason = "the binary's tests use the rest")]
#[path = "../../tests/keypeg/pty.rs"]
mod pty;

#[cfg(unix)]
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const CHILD: &str = "KEYPEG_TEST_PANIC";
    if std::env::var_os(CHILD).is_some() {
        // Leaked, so that the hook alone has to do the work.
        std::mem::forget(super::Terminal::open().unwrap());
        panic!("on purpose");
    }
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores", "--nocapture"]);
    command.env(CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut pty = pty::Pty::spawn(command, 80, 40);
    assert!(!pty.ends_tidily().success());
    assert!(pty.text().contains("on purpose"));
}

fn pick<T: Clone>(chance: &mut Chance, items: &[T]) -> T {
    items[chance.below(items.len() as u32) as usize].clone()
}

fn random_event(chance: &mut Chance, area: Rect) -> Event {
    use KeyCode::*;
    use MouseEventKind as Kind;
    let left = MouseButton::Left;
    let key = match chance.below(10) {
        0..3 => Char(pick(chance, &['1', '2', '3', '4', 'f', '=', 'y', 'h', '/', 'v', 'm', 'p'])),
        3 => Char(char::from(32 + chance.below(95) as u8)),
        4 => Enter,
        5 | 6 => {
            pick(chance, &[Up, Down, Left, Right, Esc, Backspace, Delete, PageUp, PageDown, End])
        }
        _ => {
            let kinds = [
                Kind::Down(left),
                Kind::Drag(left),
                Kind::Up(left),
                Kind::Down(MouseButton::Right),
            ];
            return Event::Mouse(MouseEvent {
                kind: pick(
                    chance,
                    &[&kinds[..], &kinds[..3], &[Kind::ScrollUp, Kind::ScrollDown]].concat(),
                ),
                column: chance.below(u32::from(area.width) + 2) as u16,
                row: chance.below(u32::from(area.height) + 2) as u16,
                modifiers: KeyModifiers::NONE,
            });
        }
    };
    Event::Key(key.into())
}

#[test]
fn random_input_at_random_sizes_never_panics_or_shows_the_secret() {
    let mut chance = Chance::from_seed(1);
    let words = "red,green,pink,pistachio-green,🔴,世界".parse().unwrap();
    let unusual = [
        Rules::builder().pegs(1).colors(2).rows(Rows::Limited(1)),
        Rules::builder().pegs(16).colors(15).blanks(true).rows(Rows::Limited(9999)),
        Rules::builder().symbols(words).hard(true),
    ];
    let all: Vec<Rules> = Preset::all()
        .map(Preset::rules)
        .chain(unusual.map(|rules| rules.build().unwrap()))
        .collect();
    for rules in all.iter().cycle().take(40) {
        let record = Record::new(rules.clone(), chance.secret(rules));
        let depth = pick(&mut chance, &[Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True]);
        let settings = Settings { bell: true, theme: ThemeName::Dark };
        let mut app = App::new(
            Session::new(Keeper::default(), record, chance.fork())
                .unwrap()
                .drawing_on(chance.fork()),
            settings,
            depth,
        );
        let mut area = Rect::new(0, 0, 80, 24);
        for _ in 0..250 {
            if chance.below(10) == 0 {
                area = Rect::new(0, 0, 1 + chance.below(130) as u16, 1 + chance.below(45) as u16);
            }
            app.catch_up();
            app.draw(area, &mut Buffer::empty(area));
            app.handle(&random_event(&mut chance, area));
            let view = app.session.view();
            assert_eq!(view.secret.is_some(), view.outcome.is_some());
        }
    }
}
