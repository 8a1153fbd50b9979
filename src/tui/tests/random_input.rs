//! 100,000 seeded actions, keys, clicks and resizes.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use keypeg_game::{Action, Chance, Edit, Game, Hint, Record, View};
use keypeg_rules::{Color, Preset, Rows, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::session::Session;
use crate::store::{Keeper, Store};
use crate::tui::app::{App, Intent, Settings};
use crate::tui::theme::{Depth, ThemeName};

const SITTINGS: usize = 200;
const INPUTS_A_SITTING: usize = 250;

fn pick<T: Clone>(chance: &mut Chance, items: &[T]) -> T {
    items[chance.below(items.len() as u32) as usize].clone()
}

fn random_key(chance: &mut Chance) -> Event {
    use KeyCode::*;
    let code = match chance.below(7) {
        0..3 => Char(pick(
            chance,
            &['1', '2', '3', '4', 'f', '=', 'y', 'h', '/', 'v', 'm', 'p', 'r', 's', 'é'],
        )),
        3 => Char(char::from(32 + chance.below(95) as u8)),
        4 => Enter,
        _ => pick(chance, &[Up, Down, Left, Right, Esc, Backspace, Delete, PageUp, PageDown, End]),
    };
    Event::Key(code.into())
}

fn random_click(chance: &mut Chance, area: Rect) -> Event {
    use MouseButton::{Left, Right};
    use MouseEventKind::*;
    Event::Mouse(MouseEvent {
        kind: pick(
            chance,
            &[
                Down(Left),
                Down(Left),
                Drag(Left),
                Up(Left),
                Up(Left),
                Down(Right),
                ScrollUp,
                ScrollDown,
            ],
        ),
        column: chance.below(u32::from(area.width) + 2) as u16,
        row: chance.below(u32::from(area.height) + 2) as u16,
        modifiers: KeyModifiers::NONE,
    })
}

/// Its holes and colours may lie off the board.
fn random_action(chance: &mut Chance, rules: &Rules) -> Action {
    let [hole, other] = [(); 2].map(|()| chance.below(rules.pegs() as u32 + 2) as usize);
    let color = Color::new(chance.below(16) as usize).unwrap();
    let actions = [
        Action::Guess(rules.write_code(&chance.secret(rules))),
        Action::Edit(Edit::Place(hole, color)),
        Action::Edit(Edit::Swap(hole, other)),
        Action::Edit(Edit::Clear(hole)),
        Action::Cross(Some(hole), color),
        Action::Cheat,
        Action::Abort,
    ];
    pick(chance, &actions)
}

fn random_size(chance: &mut Chance) -> Rect {
    let [width, height] = pick(chance, &[[1, 1], [12, 6], [130, 45], [130, 45]])
        .map(|most| 1 + chance.below(most) as u16);
    pick(chance, &[Rect::new(0, 0, width, height), Rect::new(0, 0, 80, 24)])
}

fn frame(app: &mut App, area: Rect) -> Buffer {
    let mut buffer = Buffer::empty(area);
    app.draw(area, &mut buffer);
    buffer
}

/// The same game but for its secret, if another is found that gives the same key pegs.
fn twin(game: &Game, chance: &mut Chance) -> Option<Game> {
    let View { rules, rows, hint, notice, .. } = game.view();
    let mut twin = (0..20).find_map(|_| {
        let secret = Some(chance.secret(rules)).filter(|&secret| secret != game.record().secret)?;
        let twin = Game::new(Record { secret, ..game.record().clone() }, chance.fork()).ok()?;
        (twin.view().rows == rows).then_some(twin)
    })?;
    if let Some(text) = hint {
        twin.show_hint(Hint { text: text.to_owned(), proof: None, marks: Default::default() });
    }
    notice.into_iter().for_each(|notice| twin.tell(notice.tone, notice.text.clone()));
    Some(twin)
}

/// Checks that the frame would be the same under another secret, and says whether there was one.
fn compare_with_twin(app: &mut App, area: Rect, chance: &mut Chance) -> bool {
    let Some(twin) = twin(app.session.game(), chance) else { return false };
    let (seen, game) = (frame(app, area), std::mem::replace(app.session.game(), twin));
    let other = frame(app, area);
    // Only the id may differ, which the help panel shows.
    let mut id = game.view().id.chars();
    for (cell, other) in
        seen.content.iter().zip(&other.content).filter(|(cell, other)| cell != other)
    {
        let is_of_id = id.any(|digit| cell.symbol().starts_with(digit));
        assert!(app.panel.is_some() && is_of_id && cell.style() == other.style(), "{seen:?}");
    }
    *app.session.game() = game;
    true
}

fn play_at_random(seed: u64, boards: &[Rules]) {
    let (mut sittings, mut compared, mut ended) = (Chance::from_seed(seed), 0, 0);
    for rules in boards.iter().cycle().take(SITTINGS) {
        // Cheat in a later game, and the daily code, are not seeded. Apart, these streams keep that
        // from changing the inputs that follow.
        let (mut chance, mut twins) = (sittings.fork(), sittings.fork());
        let record = Record::new(rules.clone(), chance.secret(rules));
        let keeper =
            if chance.below(4) == 0 { Store::in_memory().into() } else { Keeper::default() };
        let session =
            Session::new(keeper, record, chance.fork()).unwrap().drawing_on(chance.fork());
        let depth = pick(&mut chance, &[Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True]);
        let mut app = App::new(session, Settings { bell: true, theme: ThemeName::Dark }, depth);
        let mut area = Rect::new(0, 0, 80, 24);
        for _ in 0..INPUTS_A_SITTING {
            match chance.below(20) {
                0 | 1 => area = random_size(&mut chance),
                2 if app.panel.is_none() => {
                    app.perform(Intent::Act(random_action(&mut chance, app.session.view().rules)))
                }
                3..8 => app.handle(&random_click(&mut chance, area)),
                _ => app.handle(&random_key(&mut chance)),
            }
            // Waiting keeps the run repeatable. On a large board the coach is left thinking.
            let odds = match app.session.view().rules.secret_count() {
                ..=100 => Some(1),
                101..=1296 => Some(100),
                _ => None,
            };
            let waits = odds.is_some_and(|odds| chance.below(odds) == 0);
            while waits && app.catch_up() {
                std::thread::yield_now();
            }
            let view = app.session.view();
            assert_eq!(view.secret.is_some(), view.outcome.is_some());
            ended += usize::from(view.outcome.is_some());
            if view.outcome.is_none()
                && twins.below(10) == 0
                && compare_with_twin(&mut app, area, &mut twins)
            {
                compared += 1;
            } else {
                frame(&mut app, area);
            }
        }
    }
    assert!(compared > 1000 && ended > 1000, "{compared} {ended}");
}

#[test]
fn small_boards_never_panic_or_show_the_secret() {
    let words = "red,pistachio-green,🔴,世界".parse().unwrap();
    let boards = [
        Rules::builder().pegs(1).colors(2).rows(Rows::Limited(1)),
        Rules::builder().pegs(2).colors(3).blanks(true).rows(Rows::Unlimited),
        Rules::builder().pegs(3).symbols(words).hard(true),
        Preset::Amiga.builder().pegs(3).colors(5).rows(Rows::Limited(3)),
    ];
    play_at_random(1, &boards.map(|rules| rules.build().unwrap()));
}

#[test]
fn nor_do_the_presets_and_the_largest_board() {
    let largest = Rules::builder().pegs(16).colors(15).blanks(true).rows(Rows::Limited(9999));
    play_at_random(2, &Vec::from_iter(Preset::all().map(Preset::rules).chain(largest.build())));
}
