//! Seeded actions, keys, clicks and resizes, from the board and from every other screen.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use keypeg_app::host::SeededHost;
use keypeg_app::session::Session;
use keypeg_app::store::{BestEffortStore, MemoryStore};
use keypeg_app::wording::Face;
use keypeg_game::play::{Action, Edit, Mark, Record};
use keypeg_game::rng::Rng;
use keypeg_rules::{Color, Preset, Rows, Rules, Scoring, Words};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::app::App;
use crate::tui::intent::Intent;
use crate::tui::scene::Settings;
use crate::tui::theme::{Depth, ThemeName};

const INPUTS_PER_SITTING: usize = 250;
pub const DEPTHS: [Depth; 4] = [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True];

pub fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len() as u32) as usize].clone()
}

pub fn random_key(rng: &mut Rng) -> Event {
    use KeyCode::*;
    let code = match rng.below(7) {
        0..3 => Char(pick(
            rng,
            &['1', '2', '3', '4', 'f', '=', 'y', 'h', '/', 'v', 'm', 'p', 'r', 's', 'é'],
        )),
        3 => Char(char::from(32 + rng.below(95) as u8)),
        4 => Enter,
        _ => pick(rng, &[Up, Down, Left, Right, Esc, Backspace, Delete, PageUp, PageDown, End]),
    };
    Event::Key(code.into())
}

pub fn random_peg_key(rng: &mut Rng, app: &App) -> char {
    let palette = app.session.view().rules.palette();
    pick(rng, &Vec::from_iter(palette.flat_map(|color| app.keys.for_color(color))))
}

pub fn random_click(rng: &mut Rng, area: Rect) -> Event {
    use MouseButton::{Left, Right};
    use MouseEventKind::*;
    Event::Mouse(MouseEvent {
        kind: pick(
            rng,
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
        column: rng.below(u32::from(area.width) + 2) as u16,
        row: rng.below(u32::from(area.height) + 2) as u16,
        modifiers: KeyModifiers::NONE,
    })
}

/// Its holes and colours may lie off the board.
fn random_action(rng: &mut Rng, rules: &Rules) -> Action {
    let [hole, other] = [(); 2].map(|()| rng.below(rules.pegs() as u32 + 2) as usize);
    let color = Color::new(rng.below(16) as usize).unwrap();
    let actions = [
        Action::Guess(rules.write_code(&rng.secret(rules))),
        Action::Edit(Edit::Place(hole, color)),
        Action::Edit(Edit::Swap(hole, other)),
        Action::Edit(Edit::Clear(hole)),
        Action::Mark(Mark::Cross, Some(hole), color),
        Action::TakeBack,
        Action::Cheat,
        Action::Abort,
    ];
    pick(rng, &actions)
}

pub fn random_size(rng: &mut Rng) -> Rect {
    let [width, height] =
        pick(rng, &[[1, 1], [12, 6], [130, 45], [130, 45]]).map(|most| 1 + rng.below(most) as u16);
    pick(rng, &[Rect::new(0, 0, width, height), Rect::new(0, 0, 80, 24)])
}

pub fn frame(app: &mut App, area: Rect) -> Buffer {
    let mut buffer = Buffer::empty(area);
    app.draw(area, &mut buffer);
    buffer
}

pub fn session(record: Record, store: BestEffortStore, rng: &mut Rng) -> Option<Session> {
    let mut session =
        Session::new(store, SeededHost::new(rng.below(u32::MAX).into()), Face::Terminal);
    session.begin(record, rng.fork()).ok().map(|()| session)
}

/// The same game but for its secret, if another is found that gives the same key pegs.
fn twin(real: &Session, rng: &mut Rng) -> Option<Session> {
    let (view, record) = (real.view(), real.game().record());
    let mut twin = (0..20).find_map(|_| {
        let secret = Some(rng.secret(view.rules)).filter(|&secret| secret != record.secret)?;
        let twin = session(Record { secret, ..record.clone() }, BestEffortStore::default(), rng)?;
        (twin.view().rows == view.rows).then_some(twin)
    })?;
    if let Some(notice) = real.messages().notice {
        twin.tell(notice.tone, notice.text);
    }
    twin.choose_guard(real.has_guard());
    twin.choose_live_count(real.has_live_count());
    if let Some(text) = real.figures() {
        twin.accept(keypeg_app::session::Finding::Figures { text, asked_at: twin.state() }).ok()?;
    }
    Some(twin)
}

/// Checks that the frame would be the same under another secret, and says whether there was one.
fn compare_with_twin(app: &mut App, area: Rect, rng: &mut Rng) -> bool {
    // A twin cannot be given a hint. The coach's own tests show that hints give no secret away.
    if app.session.hint().is_some() {
        return false;
    }
    let Some(twin) = twin(&app.session, rng) else { return false };
    let (seen, game) = (frame(app, area), std::mem::replace(&mut app.session, twin));
    let other = frame(app, area);
    // Only the id may differ, which the help panel shows.
    let mut id = game.view().id.unwrap_or_default().chars();
    for (cell, other) in
        seen.content.iter().zip(&other.content).filter(|(cell, other)| cell != other)
    {
        let is_of_id = id.any(|digit| cell.symbol().starts_with(digit));
        assert!(app.has_panel() && is_of_id && cell.style() == other.style(), "{seen:?}");
    }
    app.session = game;
    true
}

fn play_at_random(seed: u64, boards: &[Rules], count: usize) {
    let (mut sittings, mut compared, mut ended) = (Rng::from_seed(seed), 0, 0);
    for rules in boards.iter().cycle().take(count) {
        let mut rng = sittings.fork();
        // A twin could not show the same history, so a sitting with a store has none.
        let has_store = rng.below(4) == 0;
        let store = if has_store {
            BestEffortStore::new(MemoryStore::default())
        } else {
            BestEffortStore::default()
        };
        let session =
            session(Record::new(rules.clone(), rng.secret(rules)), store, &mut rng).unwrap();
        let depth = pick(&mut rng, &DEPTHS);
        let mut app = App::new(session, Settings { bell: true, theme: ThemeName::Dark }, depth);
        let mut area = Rect::new(0, 0, 80, 24);
        for _ in 0..INPUTS_PER_SITTING {
            match rng.below(20) {
                0 | 1 => area = random_size(&mut rng),
                2 if !app.has_panel() => {
                    app.perform(Intent::Act(random_action(&mut rng, app.session.view().rules)))
                }
                3..8 => app.handle(&random_click(&mut rng, area)),
                _ => app.handle(&random_key(&mut rng)),
            }
            // Waiting keeps the run repeatable. On a large board the coach is left thinking.
            let odds = match app.session.view().rules.secret_count() {
                ..=100 => Some(1),
                101..=1296 => Some(100),
                _ => None,
            };
            let waits = odds.is_some_and(|odds| rng.below(odds) == 0);
            while waits && app.catch_up() {
                std::thread::yield_now();
            }
            let view = app.session.view();
            assert_eq!(view.secret.is_some(), view.outcome.is_some());
            ended += usize::from(view.outcome.is_some());
            if view.outcome.is_none()
                && !has_store
                && rng.below(8) == 0
                && compare_with_twin(&mut app, area, &mut rng)
            {
                compared += 1;
            } else {
                frame(&mut app, area);
            }
        }
    }
    assert!(compared > 5 * count && ended > 5 * count, "{compared} {ended}");
}

/// It has no ASCII letter, and so no key that the board could take for granted.
pub fn own_words() -> Rules {
    let words = Words::new("кот ток дом лес мир сон ßöé".split(' '), ["ёжи"]).unwrap();
    Rules::builder().words(words).build().unwrap()
}

fn small_boards() -> [Rules; 4] {
    let words = "red,pistachio-green,🔴,世界".parse().unwrap();
    let boards = [
        Rules::builder().pegs(1).colors(2).rows(Rows::Limited(1)),
        Rules::builder().pegs(2).colors(3).blanks(true).rows(Rows::Unlimited),
        Rules::builder().pegs(3).symbols(words).hard(true),
        Preset::Amiga.builder().pegs(3).colors(5).rows(Rows::Limited(3)),
    ];
    boards.map(|rules| rules.build().unwrap())
}

#[test]
fn small_boards_never_panic_or_show_the_secret() {
    play_at_random(0, &small_boards(), 20);
}

#[test]
fn nor_do_small_variants() {
    let scored = |scoring| Rules::builder().pegs(2).colors(4).scoring(scoring).build().unwrap();
    let boards = [Scoring::Black, Scoring::Total, Scoring::Places].map(scored);
    play_at_random(3, &[&boards[..], &[own_words()]].concat(), 12);
}

#[test]
#[ignore = "slow"]
fn small_boards_hold_in_a_long_run() {
    play_at_random(1, &small_boards(), 200);
}

#[test]
#[ignore = "slow"]
fn so_do_the_presets_and_the_largest_board() {
    let largest = Rules::builder().pegs(16).colors(15).blanks(true).rows(Rows::Limited(9999));
    play_at_random(
        2,
        &Vec::from_iter(Preset::all().map(Preset::rules).chain(largest.build())),
        100,
    );
}
