//! Bash's game: take 1 to `max` stones. From a multiple of `max + 1` no move reaches another, and from any other pile
//! the moves reach every smaller remainder, so a pile is worth its remainder.

pub fn bash_value(max: u64, pile: u64) -> u64 {
    if pile <= max { pile } else { pile % (max + 1) }
}
