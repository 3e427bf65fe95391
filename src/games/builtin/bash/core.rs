//! Bash's game: take 1 to max stones. SG(n) = n mod (max + 1), because a move can reach every smaller remainder and
//! cannot keep the remainder.

pub fn bash_value(max: u64, pile: u64) -> u64 {
    if pile <= max { pile } else { pile % (max + 1) }
}
