//! Moves in games where a pile is worth its size, except that each multiple of `block` swaps with the pile before it.

use super::Moves;

/// Adds the take, if any, that leaves the value `target`.
pub fn swapped_take(block: u64, pile: u64, target: u128, found: &mut Moves) {
    let rest = target % u128::from(block);
    let left = target + u128::from(rest == u128::from(block - 1)) - u128::from(rest == 0 && target > 0);
    if left < u128::from(pile) {
        found.add(&[left as u64]);
    }
}

/// The smaller parts of the splits of `pile` in two with the value `target`: the first `most`, in ascending order.
///
/// In whole blocks, the two values have a known sum and xor. That fixes the bits they share, and the bits of the xor
/// may be dealt out freely.
pub fn swapped_halves(block: u64, pile: u64, target: u128, most: u64) -> Vec<u64> {
    // By its remainder: what a part's SG value adds to its size, and the remainder of that value.
    let shift = |rest: u64| i64::from(rest == block - 1) - i64::from(rest == 0);
    let low = |rest: u64| (rest as i64 + shift(rest)) as u64 % block;
    let xor = (target / u128::from(block)) as i64;
    let mut smaller = Vec::new();
    for rest in 0..block.min(pile) {
        let other = (pile - rest) % block;
        let twice_shared = ((pile - rest) / block) as i64 + shift(rest) + shift(other) - xor;
        if low(rest) ^ low(other) != target as u64 % block || twice_shared < 0 || twice_shared & (2 * xor + 1) != 0 {
            continue;
        }
        // Every subset of the bits of the xor, in ascending order.
        let deals = std::iter::successors(Some(0), |&dealt| Some((dealt - xor) & xor).filter(|&next| next != 0));
        let blocks = deals.map(|dealt| twice_shared / 2 + dealt - shift(rest)).filter(|&blocks| blocks >= 0);
        let parts = blocks.map(|blocks| blocks as u128 * u128::from(block) + u128::from(rest));
        let parts = parts.take_while(|&part| part <= u128::from(pile / 2)).map(|part| part as u64);
        smaller.extend(parts.zip(0..most).map(|(part, _)| part));
    }
    smaller.sort_unstable();
    smaller
}
