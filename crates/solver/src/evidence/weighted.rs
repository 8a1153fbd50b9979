//! Choosing among words of which some are likelier secrets than others.
//!
//! The exact search counts every secret alike, so this one estimates instead. It rates each guess by
//! the weights of its parts, and then follows the most promising ones for a further row.

use fearless_simd::dispatch;
use keypeg_rules::Code;

use super::{CLEARLY_BETTER, Evidence, Fits};
use crate::kernel::Packed;
use crate::monitor::Stopped;
use crate::position::{Board, legal_guesses};

/// The words past this many are the rarest, and together weigh too little to change a choice.
const MAX_SECRETS: usize = 3000;
/// The pairs of a guess and a secret that each of the two stages may score.
const PAIRS_TO_SCORE: u64 = 16_000_000;
const MAX_GUESSES_TO_FOLLOW: u64 = 24;

#[derive(Clone, Copy)]
struct Secret {
    word: Packed,
    weight: f64,
    /// Its weight times the logarithm of that, of which entropy is made.
    weighted_bits: f64,
}

/// The secrets that give a guess one reply.
#[derive(Clone, Copy, Default)]
struct Part {
    weight: f64,
    weighted_bits: f64,
    heaviest: f64,
}

pub(super) struct Weigher<'a> {
    evidence: &'a Evidence,
    board: Board,
    /// The heaviest come first.
    secrets: Vec<Secret>,
    /// The common words that may be played now.
    common: Vec<Packed>,
    bits_per_guess: f64,
}

impl Fits {
    pub(super) fn weigher(&self) -> Weigher<'_> {
        let evidence @ Evidence { rules, constraints, .. } = &self.evidence;
        let secret = |word: &Code| {
            let weight = f64::from(rules.weight(word));
            Secret { word: word.into(), weight, weighted_bits: weight * weight.log2() }
        };
        Weigher {
            evidence,
            board: evidence.board(),
            secrets: self.codes().iter().take(MAX_SECRETS).map(secret).collect(),
            common: legal_guesses(rules, &constraints.clues, &|word| !rules.is_rare(word)),
            bits_per_guess: self.gauge(),
        }
    }
}

impl Weigher<'_> {
    /// Up to `most` of the best guesses, each with the guesses that a game then takes on average.
    pub fn best(&self, most: usize) -> Result<Vec<(f64, Code)>, Stopped> {
        let Evidence { rules, constraints, .. } = self.evidence;
        let affordable = self.evidence.scaled(PAIRS_TO_SCORE) / self.secrets.len() as u64;
        // Among many secrets, no rare word is clearly better.
        let tries_all = affordable >= rules.guess_count() as u64 || rules.is_hard();
        let guesses = match tries_all {
            true => legal_guesses(rules, &constraints.clues, &|_| true),
            false => self.common.clone(),
        };
        let to_follow =
            (affordable / self.common.len().max(1) as u64).clamp(2, MAX_GUESSES_TO_FOLLOW);
        let mut parts = vec![Part::default(); self.board.shape.replies()];
        let mut rated = Vec::new();
        for guess in guesses {
            self.board.monitor.go_on()?;
            rated.push((
                self.estimate(guess, &self.secrets, &mut parts),
                guess.code(self.board.shape),
            ));
        }
        self.keep_best(&mut rated, most.max(to_follow as usize));
        for (cost, guess) in &mut rated {
            *cost = self.played_out((&*guess).into())?;
        }
        self.keep_best(&mut rated, most);
        Ok(rated)
    }

    fn keep_best(&self, rated: &mut Vec<(f64, Code)>, most: usize) {
        rated.sort_by_cached_key(|&(cost, guess)| {
            let handicap = if self.evidence.rules.is_rare(&guess) { CLEARLY_BETTER } else { 0.0 };
            // Rounding keeps a tie a tie where logarithms differ in their last bit.
            (((cost + handicap) * 1e6).round() as u64, guess)
        });
        rated.truncate(most);
    }

    /// The guesses that a game takes on average, with `guess` and then the best that is estimated.
    pub fn played_out(&self, guess: Packed) -> Result<f64, Stopped> {
        let shape = self.board.shape;
        let mut groups = vec![Vec::new(); shape.replies()];
        dispatch!(self.board.instructions.level(), simd => {
            for secret in &self.secrets {
                groups[shape.reply(simd, &guess, &secret.word) as usize].push(*secret);
            }
        });
        // The last reply is the win.
        groups.pop();
        let (mut parts, mut later) = (vec![Part::default(); shape.replies()], 0.0);
        for group in groups.iter().filter(|group| !group.is_empty()) {
            self.board.monitor.go_on()?;
            let mut estimate = |guess| self.estimate(guess, group, &mut parts);
            let mut best =
                group.iter().map(|secret| estimate(secret.word)).fold(f64::MAX, f64::min);
            // A word that cannot win takes two guesses at least, and hard mode forbids it.
            if best > 2.0 && !self.evidence.rules.is_hard() {
                best = self.common.iter().map(|&word| estimate(word)).fold(best, f64::min);
            }
            later += best * weight(group);
        }
        Ok(1.0 + later / weight(&self.secrets))
    }

    /// The same for `guess` among `secrets`, from its parts alone. It leaves `parts` empty again.
    fn estimate(&self, guess: Packed, secrets: &[Secret], parts: &mut [Part]) -> f64 {
        let shape = self.board.shape;
        dispatch!(self.board.instructions.level(), simd => {
            for secret in secrets {
                let part = &mut parts[shape.reply(simd, &guess, &secret.word) as usize];
                part.weight += secret.weight;
                part.weighted_bits += secret.weighted_bits;
                part.heaviest = part.heaviest.max(secret.weight);
            }
        });
        parts[shape.win() as usize] = Part::default();
        let filled = parts.iter_mut().filter(|part| part.weight > 0.0).map(std::mem::take);
        1.0 + filled.map(|part| self.guesses_for(part)).sum::<f64>() / weight(secrets)
    }

    /// The guesses that the secrets of `part` will take, each counted by its weight. The heaviest
    /// takes one, and the others take more as their entropy grows.
    fn guesses_for(&self, Part { weight, weighted_bits, heaviest }: Part) -> f64 {
        if weight == heaviest {
            return weight;
        }
        let bits = weight.log2() - weighted_bits / weight;
        let further = bits / self.bits_per_guess;
        weight + (weight - heaviest) * (1.0 + further * further).sqrt()
    }
}

fn weight(secrets: &[Secret]) -> f64 {
    secrets.iter().map(|secret| secret.weight).sum()
}
