//! Scoring one guess against one secret at a time, where a block would not pay.

use fearless_simd::{Simd, prelude::*, u8x16};
use keypeg_rules::{MAX_PEGS, Scoring};

use super::{Packed, Reply, Shape};

impl Shape {
    /// The reply to one guess from one secret.
    #[inline(always)]
    pub fn reply<S: Simd>(self, simd: S, guess: &Packed, secret: &Packed) -> Reply {
        let load = |bytes| u8x16::load_array_ref(simd, bytes);
        let (hidden, unused_holes) = (load(&secret.colors), (MAX_PEGS - self.pegs) as u32);
        let in_place = load(&guess.colors).simd_eq(hidden).to_bitmask();
        let black = in_place.count_ones() - unused_holes;
        let classic = |shared: u32| (shared * (shared + 1) / 2 + black).min(self.win());
        if self.is_classic() {
            return classic(load(&guess.counts).min(load(&secret.counts)).reduce_sum().into());
        }
        let (mut unmatched, mut shared, mut places) = (!in_place, black, 0);
        for (hole, &color) in guess.colors[..self.pegs].iter().enumerate() {
            let is_black = in_place >> hole & 1;
            let matches = hidden.simd_eq(color).to_bitmask() & unmatched & is_black.wrapping_sub(1);
            unmatched ^= matches & matches.wrapping_neg();
            shared += u32::from(matches != 0);
            places = 3 * places + 2 * is_black as u32 + u32::from(matches != 0);
        }
        match self.scoring {
            Scoring::Black => black,
            Scoring::Total => shared + u32::from(black as usize == self.pegs),
            Scoring::Places => places,
            Scoring::Classic => classic(shared),
        }
    }

    /// How many of `secrets` give `guess` the reply of an earlier one. It stops counting past `most`.
    #[inline(always)]
    pub fn clashes<S: Simd>(self, simd: S, guess: &Packed, secrets: &[Packed], most: u64) -> u64 {
        if !self.has_byte_replies() {
            return (secrets.len() - self.parts(simd, guess, secrets).len()) as u64;
        }
        let (mut seen, mut clashes) = ([0u64; 4], 0);
        for secret in secrets {
            let reply = self.reply(simd, guess, secret);
            let word = &mut seen[reply as usize >> 6 & 3];
            clashes += *word >> (reply & 63) & 1;
            *word |= 1 << (reply & 63);
            if clashes > most {
                break;
            }
        }
        clashes
    }

    /// Each reply that `secrets` give `guess`, in order, with how many give it.
    #[inline(always)]
    pub fn parts<S: Simd>(self, simd: S, guess: &Packed, secrets: &[Packed]) -> Vec<(Reply, u32)> {
        let mut replies = vec![0; secrets.len()];
        for (reply, secret) in replies.iter_mut().zip(secrets) {
            *reply = self.reply(simd, guess, secret);
        }
        replies.sort_unstable();
        replies.chunk_by(PartialEq::eq).map(|part| (part[0], part.len() as u32)).collect()
    }
}
