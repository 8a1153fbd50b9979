//! Random draws that repeat on every platform and in every release.

use keypeg_rules::{Code, Rules};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// A stream of draws. It uses ChaCha20's raw words only, since those alone are standardised.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha20Rng);

impl Rng {
    /// The stream with this key, which the caller takes from the system's entropy.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// The stream whose key is `seed`, little-endian, and then zeros.
    pub fn from_seed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key)
    }

    /// The key of a new stream, drawn from this one.
    pub fn key(&mut self) -> [u8; 32] {
        let mut key = [0; 32];
        self.0.fill_bytes(&mut key);
        key
    }

    /// A new stream, keyed by this one.
    pub fn fork(&mut self) -> Self {
        Self::from_key(self.key())
    }

    /// A uniform number below `bound`, which must not be 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Words past the last whole multiple of `bound` would favour the low results.
        let limit = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < limit {
                return word % bound;
            }
        }
    }

    /// A secret, uniform over those that `rules` allow.
    pub fn secret(&mut self, rules: &Rules) -> Code {
        if rules.words().is_some() {
            let place = self.below(rules.secret_count() as u32);
            return rules.secrets().nth(place as usize).expect("the list is that long");
        }
        let mut bag: Vec<_> = rules.palette().collect();
        let pegs = (0..rules.pegs()).map(|_| {
            let at = self.below(bag.len() as u32) as usize;
            if rules.repeats().in_secret() { bag[at] } else { bag.remove(at) }
        });
        Code::new(pegs).expect("rules have a legal number of pegs")
    }
}
