//! The key pegs that a guess can earn at all, before anything is known of the secret.

use keypeg_rules::{Code, Feedback, Rules};

/// The blacks and whites that some row of pegs gives `guess`, in order, whatever the scoring shows
/// of them. A word list is not consulted, since the secret of a real board may be missing from it.
pub fn possible_key_pegs(rules: &Rules, guess: &Code) -> Vec<Feedback> {
    let pegs = guess.pegs();
    let with_blacks = |black: usize| {
        let totals = possible_totals(rules, guess, black);
        let whites = (0..=pegs - black).filter(move |white| totals >> (black + white) & 1 == 1);
        whites.map(move |white| Feedback::new(black as u8, white as u8))
    };
    (0..=pegs).flat_map(with_blacks).collect()
}

/// A bit for each number of key pegs in all that can go with `black` blacks. The secret is built a
/// colour at a time, by how often it holds that colour, and how many of those are in place.
fn possible_totals(rules: &Rules, guess: &Code, black: usize) -> u32 {
    let pegs = guess.pegs();
    let most_held = if rules.repeats().in_secret() { pegs } else { 1 };
    let nothing = || vec![vec![0u32; black + 1]; pegs + 1];
    // By the secret's pegs so far, and the blacks among them.
    let mut totals = nothing();
    totals[0][0] = 1;
    for color in rules.palette() {
        let played = guess.colors().filter(|&peg| peg == color).count();
        let mut next = nothing();
        for held in 0..=most_held {
            // The pegs that are not in place need holes that the guess fills with another colour.
            let have_room = |in_place: &usize| held + played - 2 * in_place <= pegs - black;
            for in_place in (0..=held.min(played).min(black)).filter(have_room) {
                for (from, to) in totals.iter().zip(&mut next[held..]) {
                    for (from, to) in from.iter().zip(&mut to[in_place..]) {
                        *to |= from << held.min(played);
                    }
                }
            }
        }
        totals = next;
    }
    totals[pegs][black]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use keypeg_rules::{Repeats, score};

    use super::*;

    #[test]
    fn they_are_those_that_scoring_every_secret_gives() {
        for (pegs, colors) in [(1, 2), (2, 2), (3, 2), (3, 4), (4, 4), (4, 5), (5, 3), (6, 2)] {
            let codes = Vec::from_iter((0..usize::pow(colors, pegs)).map(|number| {
                let digit = |hole| (number / colors.pow(hole) % colors) as u8;
                Code::from_indices(&Vec::from_iter((0..pegs).map(digit))).unwrap()
            }));
            for repeats in [Repeats::Yes, Repeats::GuessesOnly] {
                let rules = Rules::builder().pegs(pegs as usize).colors(colors).repeats(repeats);
                let Ok(rules) = rules.build() else { continue };
                for guess in &codes {
                    let secrets = codes.iter().filter(|code| rules.check_secret(code).is_ok());
                    let scored = BTreeSet::from_iter(secrets.map(|secret| score(secret, guess)));
                    assert_eq!(BTreeSet::from_iter(possible_key_pegs(&rules, guess)), scored);
                }
            }
        }
    }
}
