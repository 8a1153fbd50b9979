//! Every screen, under every kind of rules.

use crossterm::event::{Event, KeyCode};
use keypeg_app::command::Command::{self, *};
use keypeg_app::store::{BestEffortStore, MemoryStore};
use keypeg_game::play::{Action, Record};
use keypeg_game::rng::Rng;
use keypeg_rules::{Preset, Rules, Scoring};
use ratatui::layout::Rect;

use super::random_input::*;
use crate::tui::app::App;
use crate::tui::intent::Intent;
use crate::tui::scene::Settings;
use crate::tui::theme::ThemeName;

const USUAL: Rect = Rect::new(0, 0, 80, 24);

/// A key, and what the screen then says. The first key of a screen is none.
type Visit = &'static [(char, &'static str)];

const fn command(command: Command) -> Option<Intent> {
    Some(Intent::Command(command))
}

/// Each screen: whether the game ends first, what opens it, and a visit of its parts. With no
/// intent, it is the screen that ends a game.
const SCREENS: [(bool, Option<Intent>, Visit); 14] = [
    (false, command(Marks), &[('\0', "Space")]),
    (false, command(Help), &[('\0', "Each "), (' ', "Back")]),
    (false, command(Menu), &[('\0', "Break my code")]),
    (false, command(Abort), &[('\0', "Yes")]),
    (false, command(New), &[('\0', "New game")]),
    (false, Some(Intent::SetUpMatch(None)), &[('\0', "At one device"), ('\n', "Hide it")]),
    (
        false,
        Some(Intent::BreakMyCode),
        &[('\0', "row 1"), ('0', "row 1"), ('\n', "row 2"), ('d', "What the rows show")],
    ),
    (false, Some(Intent::Puzzles), &[('\0', "Ruling out")]),
    (false, Some(Intent::Practice), &[('\0', "My row")]),
    (true, None, &[('\0', "in 3 guesses")]),
    (
        true,
        command(Review),
        &[('\0', "Retry"), ('s', " Split "), ('\x1b', "Retry"), ('w', " Why ")],
    ),
    (true, command(Configure), &[('\0', "Scoring")]),
    (
        true,
        Some(Intent::History(None)),
        &[('\0', "1 of 1"), ('\n', "move 1 of 3"), (' ', "move 2 of 3"), ('v', "Retry")],
    ),
    (true, Some(Intent::Statistics), &[('\0', "Played 1, won 1")]),
];

fn text_of(app: &mut App) -> String {
    frame(app, USUAL).content.iter().map(|cell| cell.symbol()).collect()
}

/// Opens each screen after two guesses, reads it, and goes on from there at random.
fn visit_every_screen(rules: &Rules) {
    let mut rng = Rng::from_seed(4);
    for (ends, intent, visit) in SCREENS {
        let secret = rng.secret(rules);
        let store = BestEffortStore::new(MemoryStore::default());
        let session = session(Record::new(rules.clone(), secret), store, &mut rng).unwrap();
        let depth = pick(&mut rng, &DEPTHS);
        let mut app = App::new(session, Settings { bell: true, theme: ThemeName::Dark }, depth);
        let misses = std::iter::repeat_with(|| rng.secret(rules)).filter(|&code| code != secret);
        for guess in misses.take(2).chain(ends.then_some(secret)) {
            app.perform(Intent::Act(Action::Guess(rules.write_code(&guess))));
        }
        intent.into_iter().for_each(|intent| app.perform(intent));
        for &(key, wanted) in visit {
            let code = match key {
                '\0' => KeyCode::Null,
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                key => KeyCode::Char(key),
            };
            app.handle(&Event::Key(code.into()));
            while app.panels.last_mut().expect(wanted).catch_up() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            frame(&mut app, random_size(&mut rng));
            let text = text_of(&mut app);
            assert!(text.contains(wanted) && !text.contains('{'), "{rules}: {wanted} in {text}");
        }
        for _ in 0..30 {
            let event = match rng.below(8) {
                0 => Event::Paste(rules.write_code(&rng.secret(rules))),
                1 | 2 => Event::Key(KeyCode::Char(random_peg_key(&mut rng, &app)).into()),
                3 | 4 => random_click(&mut rng, USUAL),
                _ => random_key(&mut rng),
            };
            app.handle(&event);
            assert!(!text_of(&mut app).contains("too small"), "{rules}: {event:?}");
        }
    }
}

#[test]
fn every_screen_takes_the_family() {
    let presets = [Preset::Kids, Preset::Easy, Preset::Word, Preset::Jotto, Preset::Bulls];
    let scored = |scoring| Rules::builder().scoring(scoring).build().unwrap();
    let others = [scored(Scoring::Black), scored(Scoring::Total), own_words()];
    presets.map(Preset::rules).iter().chain(&others).for_each(visit_every_screen);
}
