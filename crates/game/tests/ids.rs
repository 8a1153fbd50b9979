//! Secrets from seeds, and game ids.

mod common;

use std::collections::{HashMap, HashSet};

use common::{any_rules, seeded};
use keypeg_game::engine::Engine;
use keypeg_game::id::{IdError, game_id};
use keypeg_game::play::Record;
use keypeg_game::rng::Rng;
use keypeg_rules::{Preset, Repeats, Rules};
use proptest::prelude::*;

fn parse_game_id(id: &str) -> Result<(Rules, keypeg_rules::Code), IdError> {
    Record::from_id(id, &Engine::default()).map(|record| (record.rules, record.secret))
}

#[test]
fn seed_zero_draws_on_the_published_chacha20_stream() {
    // RFC 8439, A.1: the zero key's first words are ade0b876 903df1a0 e56a5d40 28bd8653.
    let expected = [0xade0b876u32, 0x903df1a0, 0xe56a5d40, 0x28bd8653].map(|word| (word % 6) as u8);
    assert_eq!(Rng::from_seed(0).secret(&Preset::Classic.rules()).indices(), expected);
}

#[test]
fn seeds_and_ids_never_change() {
    let own = Rules::builder().symbols("red,pink".parse().unwrap()).blanks(true).hard(true);
    let all = Preset::all().take(7).map(Preset::rules).chain(own.build());
    let all = all.chain(Rules::builder().pegs(16).colors(16).repeats(Repeats::No).build());
    let games: Vec<String> = all
        .zip([1, 2, 3, 4, 5, 6, 7, 8, u64::MAX])
        .map(|(rules, seed)| {
            let secret = Rng::from_seed(seed).secret(&rules);
            format!("{} {}", rules.write_code(&secret), game_id(&rules, &secret).unwrap())
        })
        .collect();
    assert_eq!(
        games,
        [
            "6216 1ghgetna0bj7",
            "31326 1gfbtxdy008n2",
            "3524 1gn7e79wn3h3",
            "3164 1gkd8qk34eaa",
            "654532 1gksmrtg3yhtx1",
            "8241 1g2eqc29de73",
            "176 1gaxkym6be7",
            "red pink pink pink 1g7hzy5y5k7ffrg830ek6pd3f0ebxgt8e95",
            "16 2 4 10 3 13 5 12 8 1 9 6 11 7 14 15 1gbdcc3dde1y0wtjgs315ts2bezkcdb"
        ]
    );
}

#[test]
fn secrets_are_uniform() {
    for repeats in [Repeats::Yes, Repeats::No] {
        let rules =
            Rules::builder().pegs(3).colors(4).blanks(true).repeats(repeats).build().unwrap();
        let codes = rules.secret_count() as usize;
        let mut rng = Rng::from_seed(7);
        let mut seen: HashMap<_, f64> = HashMap::new();
        for _ in 0..codes * 200 {
            *seen.entry(rng.secret(&rules)).or_default() += 1.0;
        }
        assert!(rules.secrets().all(|secret| seen.contains_key(&secret)) && seen.len() == codes);
        let chi_squared: f64 = seen.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
        let freedom = codes as f64 - 1.0;
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}

#[test]
fn no_place_in_an_id_gives_a_peg_away() {
    let rules = Preset::Classic.rules();
    let games: Vec<_> =
        rules.secrets().map(|secret| (game_id(&rules, &secret).unwrap(), secret)).collect();
    for place in 2..12 {
        for hole in 0..4 {
            let pairs: HashSet<_> = games
                .iter()
                .map(|(id, secret)| (id.as_bytes()[place], secret.indices()[hole]))
                .collect();
            let characters: HashSet<_> = pairs.iter().map(|pair| pair.0).collect();
            assert!(pairs.len() > characters.len() * 5, "place {place}, hole {hole}");
        }
    }
}

#[test]
fn every_slip_of_one_key_is_refused() {
    let rules = Preset::Classic.rules();
    for secret in rules.secrets().step_by(40) {
        let id: Vec<char> = game_id(&rules, &secret).unwrap().chars().collect();
        let mut slips = Vec::new();
        for at in 0..id.len() {
            slips.push([&id[..at], &id[at + 1..]].concat());
            slips.push(id[..at].to_vec());
            for key in ('0'..='9').chain('a'..='z').filter(|&key| !"ilo".contains(key)) {
                slips.push([&id[..at], &[key], &id[at + 1..]].concat());
                slips.push([&id[..at], &[key], &id[at..]].concat());
            }
            let mut swapped = id.clone();
            swapped.swap(at, at.saturating_sub(1));
            slips.push(swapped);
        }
        for slip in slips.into_iter().filter(|slip| *slip != id) {
            let verdict = parse_game_id(&String::from_iter(&slip));
            assert!(matches!(verdict, Err(IdError::Mistyped | IdError::Character)), "{slip:?}");
        }
    }
}

#[test]
fn letters_that_look_like_digits_and_the_end_of_a_sentence_are_forgiven() {
    let game = parse_game_id("1ghgetna0bj7").unwrap();
    for typed in [
        "IghgetnaObj7",
        "lghgetnaobj7",
        "LGHGETNA0BJ7.",
        "http://127.0.0.1:4146/#/id/1ghgetna0bj7.",
    ] {
        assert_eq!(parse_game_id(typed).as_ref(), Ok(&game), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_id_gives_back_its_rules_and_secret(rules in any_rules(), seed: u64) {
        let secret = Rng::from_seed(seed).secret(&rules);
        let id = game_id(&rules, &secret).unwrap();
        // The preset kids has no number, so its id spells the rules out.
        prop_assert!(matches!(rules.preset(), None | Some(Preset::Kids)) || id.len() <= 14);
        prop_assert_eq!(parse_game_id(&format!(" {}\n", id.to_uppercase())), Ok((rules, secret)));
    }
}
