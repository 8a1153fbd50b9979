//! How long a first hint takes, in games and in puzzles.

use std::time::{Duration, Instant};

use keypeg_game::coach::HintRequest;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Game, Record};
use keypeg_game::puzzle::{Difficulty, Order, Wanted};
use keypeg_game::rng::Rng;
use keypeg_rules::{Preset, Rules};

const SEEDS: u64 = 100;

fn time_hint(game: &Game) -> Duration {
    let start = Instant::now();
    HintRequest::new(&game.view(), true).answer(&Engine::default()).expect("nothing stops it");
    start.elapsed()
}

/// A hint after each of the first six rows, which are random.
fn in_a_game(rules: &Rules, rng: &mut Rng) -> Vec<Duration> {
    let mut game =
        Game::new(Record::new(rules.clone(), rng.secret(rules))).expect("a legal secret");
    let play = |_| {
        game.act(&Action::Guess(rules.write_code(&rng.secret(rules))), rng).ok()?;
        Some(time_hint(&game))
    };
    (0..6).map_while(play).collect()
}

fn in_a_puzzle(rules: &Rules, rng: &mut Rng) -> Vec<Duration> {
    let puzzle =
        Order::new(rules, Wanted::Difficulty(Difficulty::Hard)).make(rng, &Engine::default());
    vec![time_hint(&Game::new(puzzle.expect("a small board").record()).expect("a legal puzzle"))]
}

fn main() {
    for preset in [Preset::Classic, Preset::Super, Preset::Bulls] {
        for (name, run) in
            [("games", in_a_game as fn(&Rules, &mut Rng) -> _), ("hard puzzles", in_a_puzzle)]
        {
            let mut times = Vec::from_iter(
                (0..SEEDS).flat_map(|seed| run(&preset.rules(), &mut Rng::from_seed(seed))),
            );
            times.sort_unstable();
            let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
            println!("{}, {name}: median {median:.1?}, slowest {slowest:.1?}", preset.name());
        }
    }
}
