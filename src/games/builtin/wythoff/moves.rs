//! Wythoff's game has one losing pair for each difference, and each number is in one losing pair.

use super::{Moves, is_losing};

/// ⌊(n + 1) / φ⌋: write n as a sum of Fibonacci numbers, and put the one before in place of each.
pub fn over_phi(mut n: u64) -> u64 {
    let (mut before, mut term, mut sum) = (1, 1, 0);
    while term <= n && before <= n - term {
        (before, term) = (term, before + term);
    }
    while n > 0 {
        if term <= n {
            (n, sum) = (n - term, sum + before);
        }
        (before, term) = (term - before, before);
    }
    sum
}

/// The smaller pile of the losing pair with this difference, or the largest `u64` if that is less.
pub fn lower(gap: u64) -> u64 {
    gap.saturating_add(over_phi(gap.saturating_sub(1)))
}

pub fn wythoff_moves(a: u64, b: u64, found: &mut Moves) {
    let partner =
        |pile: u64| if is_losing(over_phi(pile), pile) { over_phi(pile) } else { pile.saturating_add(over_phi(pile)) };
    if partner(b) < a {
        found.add(&[partner(b), b]);
    }
    if partner(a) < b {
        found.add(&[a, partner(a)]);
    }
    let take = a.min(b).saturating_sub(lower(a.abs_diff(b)));
    if take > 0 {
        found.add(&[a - take, b - take]);
    }
}
