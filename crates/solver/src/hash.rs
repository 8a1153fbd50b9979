//! Mixing bits, for hashes of sets that are sums over their members.

/// A one-to-one mixing of bits, so that a sum of these tells sets apart.
pub(crate) fn scatter(mut bits: u128) -> u128 {
    const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
    bits ^= ODD;
    for _ in 0..2 {
        bits = (bits ^ bits >> 64).wrapping_mul(ODD);
    }
    bits ^ bits >> 64
}

/// Spreads small numbers apart, and leaves room to add another.
pub(crate) fn mix(number: u64) -> u64 {
    let number = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (number ^ number >> 29) >> 1
}
