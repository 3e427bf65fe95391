//! Northcott's game: each row holds a piece of either player, which slides along it but cannot pass the other. A retreat
//! is undone by following it, so the gap between the pieces is a Nim pile.

pub fn northcott_value(a: u64, b: u64) -> u64 {
    a.abs_diff(b) - 1
}
