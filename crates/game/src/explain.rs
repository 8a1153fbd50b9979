//! Why a guess got its key pegs, peg by peg.

use keypeg_rules::{Code, Rules};

/// A sentence for each peg of `guess`. Blacks are matched first, and then whites from the left.
pub fn peg_by_peg(rules: &Rules, secret: &Code, guess: &Code) -> Vec<String> {
    let (hidden, played) = (Vec::from_iter(secret.colors()), Vec::from_iter(guess.colors()));
    let mut is_matched: Vec<bool> = hidden.iter().zip(&played).map(|(a, b)| a == b).collect();
    let sentence = |(hole, &color)| {
        let unmatched = |other: &usize| hidden[*other] == color && !is_matched[*other];
        let verdict = if hidden.get(hole) == Some(&color) {
            "black. It is in its place".to_owned()
        } else if let Some(other) = (0..hidden.len()).find(unmatched) {
            is_matched[other] = true;
            format!("white. The secret has it in hole {}", other + 1)
        } else {
            match hidden.iter().filter(|&&peg| peg == color).count() {
                0 => "nothing. It is not in the secret".to_owned(),
                1 => "nothing. The secret has just one, and another peg matches that".to_owned(),
                held => format!("nothing. The secret has {held}, and other pegs match those"),
            }
        };
        format!("Hole {} has {}: {verdict}.", hole + 1, rules.describe(color))
    };
    played.iter().enumerate().map(sentence).collect()
}
