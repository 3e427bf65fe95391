//! Take min to max stones. SG(n) = (n mod (min + max)) / min, rounded down. So the values come in runs of min piles:
//! a move always leaves its run, never goes back a whole period, and can reach each earlier run of its period.

/// The pile's place in its period.
pub fn take_rest(min: u64, max: u64, pile: u64) -> u64 {
    min.checked_add(max).map_or(pile, |period| pile % period)
}

pub fn take_value(min: u64, max: u64, pile: u64) -> u64 {
    take_rest(min, max, pile) / min
}
