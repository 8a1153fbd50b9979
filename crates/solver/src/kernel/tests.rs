//! Every back end against the plain scorer, at every tail length of guesses and of secrets.

use keypeg_rules::{Feedback, MAX_COLORS, MAX_PEGS, score};

use super::passes::{BYTE_RUN, NIBBLE_RUN};
use super::*;

/// Codes from a fixed linear congruential stream.
fn codes(shape: Shape, count: usize, mut state: u64) -> Vec<Packed> {
    let mut color = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((state >> 33) % shape.colors as u64) as u8
    };
    (0..count).map(|_| Packed::new((0..shape.pegs).map(|_| color()))).collect()
}

fn classic(pegs: usize, colors: usize) -> Shape {
    Shape { pegs, colors, scoring: keypeg_rules::Scoring::Classic, has_words: false }
}

fn check(instructions: InstructionSet, shape: Shape, guesses: &[Packed], secrets: &[Packed]) {
    let mut kernel = Kernel::new(shape, instructions);
    let pool = Pool::new(shape, guesses);
    for block in pool.blocks() {
        let parts = kernel.parts(block, secrets);
        let sizes = kernel.sizes(block, secrets);
        let squares = sizes.fold(|sum: u32, size| sum + size * size);
        for (lane, &square) in squares[..block.len()].iter().enumerate() {
            let guess = block.get(lane);
            let plain: Vec<Feedback> = secrets
                .iter()
                .map(|secret| score(&secret.code(shape), &guess.code(shape)))
                .collect();
            let size_of = |reply| {
                plain.iter().filter(|&&feedback| feedback == shape.feedback(reply)).count() as u32
            };
            let expected: Vec<u32> = (0..=shape.win()).map(size_of).collect();
            let case = format!(
                "{instructions:?} {shape:?}, {} guesses, {} secrets",
                guesses.len(),
                secrets.len()
            );
            assert_eq!(expected.iter().sum::<u32>() as usize, secrets.len(), "{case}");
            assert_eq!(sizes.of(lane).collect::<Vec<_>>(), expected, "{case}");
            assert_eq!(square, expected.iter().map(|size| size * size).sum::<u32>(), "{case}");
            let (count, wins) = (
                expected.iter().filter(|&&size| size > 0).count() as u8,
                u8::from(secrets.contains(&guess)),
            );
            assert_eq!(parts.merit.0[lane], count + wins, "{case}");
            assert_eq!((parts.count.0[lane], parts.wins.has(lane)), (count, wins == 1), "{case}");
            assert!(
                parts.most_merit >= count + wins && parts.most_without_win >= count - wins,
                "{case}"
            );
            let reply =
                dispatch!(instructions.level(), simd => shape.reply(simd, &guess, &secrets[0]));
            assert_eq!(shape.feedback(reply), plain[0], "{case}");
        }
    }
}

#[test]
fn every_tail_length() {
    let shape = classic(5, 3);
    for instructions in InstructionSet::available() {
        for guesses in 1..=2 * LANES + 1 {
            check(instructions, shape, &codes(shape, guesses, 1), &codes(shape, 17, 2));
        }
        for secrets in 1..=2 * BYTE_RUN + NIBBLE_RUN + 1 {
            check(instructions, shape, &codes(shape, 2, secrets as u64), &codes(shape, secrets, 3));
        }
    }
}

#[test]
fn every_board_size() {
    for instructions in InstructionSet::available() {
        for (pegs, colors) in
            (1..=MAX_PEGS).flat_map(|pegs| [2, 7, MAX_COLORS].map(|colors| (pegs, colors)))
        {
            let shape = classic(pegs, colors);
            let guesses = codes(shape, LANES, 4);
            // Wins, and reversals for replies with every peg a key peg.
            let mut secrets = [codes(shape, 20, 5), guesses[..9].to_vec()].concat();
            secrets.extend(
                guesses[..9]
                    .iter()
                    .map(|guess| Packed::new(guess.colors[..pegs].iter().rev().copied())),
            );
            check(instructions, shape, &guesses, &secrets);
        }
    }
}

#[test]
fn counters_do_not_overflow_when_all_secrets_reply_alike() {
    let shape = classic(4, 6);
    for instructions in InstructionSet::available() {
        for count in [NIBBLE_RUN + 1, BYTE_RUN, BYTE_RUN + 1, 3000] {
            check(
                instructions,
                shape,
                &codes(shape, 9, 6),
                &vec![Packed::new([0, 1, 2, 2]); count],
            );
        }
    }
}

#[test]
fn a_filter_keeps_the_order() {
    let shape = classic(3, 16);
    for instructions in InstructionSet::available() {
        for (count, mask) in (0..200).zip([0, u64::MAX, 0x8f00_ff31_0000_a5a5].into_iter().cycle())
        {
            let guesses = codes(shape, count, 7);
            let kept = Pool::new(shape, &guesses).filter(instructions.level(), |_| mask);
            let expected = guesses.iter().zip(0..).filter(|(_, at)| mask >> (at % LANES) & 1 == 1);
            let expected: Vec<Packed> = expected.map(|(guess, _)| *guess).collect();
            assert!(kept.iter().eq(expected));
        }
    }
}

#[test]
fn bags_hold_every_code_once_and_stay_apart_in_a_filter() {
    for (pegs, colors) in [(1, 5), (3, 16), (5, 4), (9, 2)] {
        let (shape, level) = (classic(pegs, colors), InstructionSet::default().level());
        let every = Pool::every(shape);
        let mut codes = Vec::from_iter(every.iter());
        codes.sort_unstable();
        codes.dedup();
        assert_eq!(codes.len(), colors.pow(pegs as u32));
        assert!(Pool::bagged(shape, codes).iter().eq(every.iter()));
        for pool in [&every, &every.filter(level, |_| 0xf0ff_0000_0001_8421)] {
            let expected = Pool::new(shape, &Vec::from_iter(pool.iter()));
            let bags = |pool: &Pool| Vec::from_iter((0..pool.bags()).map(|bag| pool.bag(bag)));
            assert_eq!(bags(pool), bags(&expected));

            let (mut tray, mut odd_bags) = (Tray::new(pool), (1..pool.bags()).step_by(2));
            let mut wanted = odd_bags.clone().flat_map(|bag| pool.bag(bag));
            while let Some(block) = tray.fill(|| odd_bags.next()) {
                assert!(
                    (0..block.len())
                        .all(|lane| block.get(lane) == pool.get(wanted.next().unwrap()))
                );
            }
            assert_eq!(wanted.next(), None);
        }
    }
}

#[test]
fn totals_are_the_plain_scorers_and_bound_the_parts_of_every_order() {
    let sizes =
        [(1, 9, 5), (3, 16, 40), (4, 6, 255), (5, 3, 256), (6, 2, 3000), (7, 7, 9), (16, 16, 70)];
    for (instructions, (pegs, colors, count)) in
        InstructionSet::available().into_iter().flat_map(|set| sizes.map(|size| (set, size)))
    {
        let shape = classic(pegs, colors);
        let (pool, mut secrets) =
            (Pool::bagged(shape, codes(shape, 150, 8)), codes(shape, count, 9));
        secrets.sort_by_key(Packed::bag);
        let (mut kernel, runs) = (Kernel::new(shape, instructions), Run::all(shape, &secrets));
        for bag in 0..pool.bags() {
            let (holdings, lane) = (pool.holdings().nth(bag / LANES).unwrap(), bag % LANES);
            let (most_parts, totals) = kernel.totals(holdings, &runs, count);
            for guess in pool.bag(bag).map(|index| pool.get(index)) {
                let plain =
                    secrets.iter().map(|secret| score(&secret.code(shape), &guess.code(shape)));
                let mut expected = vec![0; pegs + 1];
                plain.clone().for_each(|key| expected[usize::from(key.black() + key.white())] += 1);
                assert_eq!(Vec::from_iter(totals.of(lane)), expected, "{instructions:?} {shape:?}");
                let parts = std::collections::BTreeSet::from_iter(plain).len();
                assert!(secrets.contains(&guess) || parts <= most_parts.0[lane].into());
            }
        }
    }
}
