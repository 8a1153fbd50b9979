//! The outside of an id: its alphabet, version, scrambling and checksum.

use super::error::{IdError, MAX_ID_BYTES};

/// Crockford's base 32, which has no u, and reads the look-alikes i, l and o as 1, 1 and 0.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const VERSION: u8 = 1;
const CHECK_DIGITS: usize = 5;
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);
const SCRAMBLE_PASSES: usize = 4;

/// The id of a kind and a body, which are digits below 32.
pub fn seal(kind: u8, mut body: Vec<u8>) -> String {
    scramble(&mut body);
    let mut digits = [&[VERSION, kind], body.as_slice()].concat();
    digits.extend(check_digits(&digits));
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// The kind and the body.
pub fn open(id: &str) -> Result<(u8, Vec<u8>), IdError> {
    if id.len() > MAX_ID_BYTES {
        return Err(IdError::TooLong);
    }
    let id = id.replace(|c: char| c == '-' || c.is_whitespace(), "").to_ascii_lowercase();
    // A message often has a full stop after a link, or brackets or quotes around it.
    let id =
        id.trim_matches(|c: char| !c.is_alphanumeric()).replace(['i', 'l'], "1").replace('o', "0");
    let digit = |byte| ALPHABET.iter().position(|&other| other == byte).map(|at| at as u8);
    let digits: Vec<u8> = id.bytes().map(digit).collect::<Option<_>>().ok_or(IdError::Character)?;
    let is_sound = |(checked, check): &(&[u8], &_)| **check == check_digits(checked);
    let (checked, _) = digits.split_last_chunk().filter(is_sound).ok_or(IdError::Mistyped)?;
    let [VERSION, kind, body @ ..] = checked else { return Err(IdError::Newer) };
    let mut body = body.to_vec();
    unscramble(&mut body);
    Ok((*kind, body))
}

fn check_digits(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    let sum = CHECKSUM.checksum(digits);
    std::array::from_fn(|place| (sum >> (5 * place) & 31) as u8)
}

/// Makes each digit depend on all the others, so that like secrets get unlike ids. This keeps a
/// secret from a glance, and not from a program.
fn scramble(digits: &mut [u8]) {
    for _ in 0..SCRAMBLE_PASSES {
        mask(digits, |plain, _| plain);
        digits.reverse();
    }
}

fn unscramble(digits: &mut [u8]) {
    for _ in 0..SCRAMBLE_PASSES {
        digits.reverse();
        mask(digits, |_, plain| plain);
    }
}

/// XORs each digit with a hash of the plain digits before it. `plain` picks the plain one of a
/// digit's values before and after.
fn mask(digits: &mut [u8], plain: fn(u8, u8) -> u8) {
    let mut hash = digits.len() as u32;
    for digit in digits {
        hash = (hash ^ hash >> 15).wrapping_add(1).wrapping_mul(0x9E37_79B1);
        let before = *digit;
        *digit ^= (hash >> 27) as u8;
        hash ^= u32::from(plain(before, *digit));
    }
}
