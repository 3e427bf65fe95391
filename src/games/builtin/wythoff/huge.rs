//! Wythoff's game on piles of any size. The losing pairs are (⌊dφ⌋, ⌊dφ⌋ + d), and ⌊dφ⌋ = d + ⌊d / φ⌋.

use super::Big;

/// ⌊(n + 1) / φ⌋: write n as a sum of Fibonacci numbers, and put the one before in place of each.
pub fn big_over_phi(mut n: Big) -> Big {
    let (mut before, mut term, mut sum) = (Big::new("1"), Big::new("1"), Big::new("0"));
    while term.is_below(&n) {
        before = before.plus(&term);
        std::mem::swap(&mut before, &mut term);
    }
    while !n.0.is_empty() {
        if !n.is_below(&term) {
            (n, sum) = (n.minus(&term), sum.plus(&before));
        }
        term = term.minus(&before);
        std::mem::swap(&mut before, &mut term);
    }
    sum
}

/// The smaller pile of the losing pair with this difference.
pub fn big_lower(gap: &Big) -> Big {
    if gap.0.is_empty() { gap.clone() } else { big_over_phi(gap.clone().minus(&Big::new("1"))).plus(gap) }
}

pub fn digits_are_losing(a: &str, b: &str) -> bool {
    let (a, b) = (Big::new(a), Big::new(b));
    let (low, high) = if a.is_below(&b) { (a, b) } else { (b, a) };
    big_lower(&high.minus(&low)) == low
}
