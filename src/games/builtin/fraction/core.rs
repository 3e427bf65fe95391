//! Take 1 to n / k stones from a pile of n, rounded down, where k is the divisor. SG(n) = n / k if k divides n, else
//! SG(n - n / k - 1). That is because n and the piles that it can become hold each value from 0 to n / k once.

/// Steps of one length are taken together: O(min(pile / divisor, divisor · log pile)).
pub fn fraction_value(divisor: u64, mut pile: u64) -> u64 {
    while pile % divisor != 0 {
        let step = pile / divisor + 1;
        pile -= ((pile % divisor - 1) / step + 1) * step;
    }
    pile / divisor
}
