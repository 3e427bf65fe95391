//! Take 1 to ⌊pile / divisor⌋ stones. A pile and the piles it can become hold each value up to that quotient once. So a
//! multiple of the divisor has the quotient as its value, and any other pile has that of the pile just out of reach.

/// Steps of one length are taken together: O(min(pile / divisor, divisor · log pile)).
pub fn fraction_value(divisor: u64, mut pile: u64) -> u64 {
    while pile % divisor != 0 {
        let step = pile / divisor + 1;
        pile -= ((pile % divisor - 1) / step + 1) * step;
    }
    pile / divisor
}
