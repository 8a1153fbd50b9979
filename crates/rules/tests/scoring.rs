//! Scoring, against published pairs and a slow twin.

use keypeg_rules::{Clue, Code, Feedback, Scoring, score, score_text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Scores as a person does: cross out the exact pairs, then pair off what is left.
fn slow_score(secret: &[u8], guess: &[u8]) -> Feedback {
    let inexact = || secret.iter().zip(guess).filter(|(s, g)| s != g);
    let mut unpaired: Vec<u8> = inexact().map(|(s, _)| *s).collect();
    let black = secret.len() - unpaired.len();
    let mut white = 0;
    for (_, peg) in inexact() {
        if let Some(at) = unpaired.iter().position(|other| other == peg) {
            unpaired.remove(at);
            white += 1;
        }
    }
    Feedback::new(black as u8, white)
}

/// Marks each hole as a person does: blacks first, then whites from the left while pegs are left.
fn slow_marks(secret: &[u8], guess: &[u8]) -> String {
    let mut unpaired =
        Vec::from_iter(secret.iter().zip(guess).filter(|(s, g)| s != g).map(|(s, _)| s));
    let mark = |(own, peg)| match unpaired.iter().position(|other| *other == peg) {
        _ if own == peg => 'B',
        Some(at) => {
            unpaired.remove(at);
            'W'
        }
        None => '.',
    };
    secret.iter().zip(guess).map(mark).collect()
}

fn pair(colors: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = (Vec<u8>, Vec<u8>)> {
    (1..=16usize, colors).prop_flat_map(|(pegs, colors)| {
        let code = proptest::collection::vec(0..colors, pegs);
        (code.clone(), code)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn agrees_with_the_slow_twin_either_way_round((secret, guess) in pair(2..=16)) {
        let (a, b) = (Code::from_indices(&secret).unwrap(), Code::from_indices(&guess).unwrap());
        prop_assert_eq!(score(&a, &b), slow_score(&secret, &guess));
        prop_assert_eq!(score(&b, &a), slow_score(&secret, &guess));
    }

    #[test]
    fn so_does_each_other_scoring_and_only_the_secret_wins((secret, guess) in pair(2..=6)) {
        let (a, b) = (Code::from_indices(&secret).unwrap(), Code::from_indices(&guess).unwrap());
        let classic = slow_score(&secret, &guess);
        let total = if a == b { "win".to_owned() } else { (classic.black() + classic.white()).to_string() };
        for (scoring, text) in [
            (Scoring::Black, classic.black().to_string()),
            (Scoring::Total, total),
            (Scoring::Places, slow_marks(&secret, &guess)),
        ] {
            let feedback = scoring.score(&a, &b);
            prop_assert_eq!(feedback == scoring.win(a.pegs()), a == b);
            if a != b {
                prop_assert_eq!(&feedback.to_string(), &text);
                prop_assert_eq!(scoring.parse_feedback(&text, a.pegs()), Ok(feedback));
            }
        }
    }

    #[test]
    fn free_symbols_agree_with_the_slow_twin((secret, guess) in pair(2..=32)) {
        let write = |code: &[u8]| -> String {
            code.iter().map(|&peg| char::from_u32(0x430 + u32::from(peg)).unwrap()).collect()
        };
        prop_assert_eq!(score_text(&write(&secret), &write(&guess)), Ok(slow_score(&secret, &guess)));
    }
}

#[test]
fn published_pairs_score_as_listed() {
    let rows: Vec<&str> = include_str!("data/scores.tsv").lines().skip(2).collect();
    assert_eq!(rows.len(), 13);
    for row in rows {
        let [secret, guess, feedback] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        assert_eq!(score_text(secret, guess).unwrap(), feedback.parse().unwrap(), "{row}");
    }
}

#[test]
fn free_symbols_are_read_as_people_mean_them() {
    for (secret, guess, feedback) in [
        ("RGBY", "rgyb", "2-2"),
        ("1 10 12 3", "10 1 12 4", "1-2"),
        ("red, green", "gr", "0-2"),
        ("red", "blue", "0-0"),
        ("1B3", "133", "2-0"),
        ("1234", "r g b 4", "4-0"),
        ("ash", "has", "0-3"),
        ("042", "420", "0-3"),
        ("12", "21", "0-2"),
        ("1_3_", "__31", "2-2"),
        ("abcdefghijklmnop", "qrstuvwxyz012345", "0-0"),
    ] {
        assert_eq!(score_text(secret, guess).unwrap().to_string(), feedback, "{secret} {guess}");
    }
}

#[test]
fn free_codes_must_be_of_one_legal_length() {
    let reason = |secret, guess| score_text(secret, guess).unwrap_err().to_string();
    assert!(reason("1234", "123").contains("of 4 and the guess of 3"));
    assert!(reason("", "").contains("1 to 16 pegs"));
    assert!(reason("11111111111111111", "11111111111111111").contains("this one has 17"));
}

#[test]
fn a_total_with_some_blacks_is_not_taken_for_a_win() {
    let read = |black: u8| {
        let json = format!(r#"{{"guess": [0, 1, 2, 3], "black": {black}, "total": 4}}"#);
        serde_json::from_str::<Clue>(&json).ok().map(|clue| clue.wins())
    };
    assert_eq!([0, 1, 4].map(read), [Some(false), None, Some(true)]);
}
