//! A set that holds 1 to m-1 and no multiple of m: a move reaches each smaller remainder by m, and never keeps the
//! remainder. So that is the pile's value, as in Bash's game.

pub struct Subtraction {
    modulus: u64,
}

impl Subtraction {
    pub fn new(set: &[u64]) -> Subtraction {
        Subtraction { modulus: (1..).find(|take| !set.contains(take)).unwrap_or(1) }
    }

    pub fn value(&self, pile: u64) -> u64 {
        pile % self.modulus
    }
}
