//! Fibonacci Nim: take at most `factor` times the last take; the first take is not the whole pile.
//!
//! Each losing pile is the last one plus the least losing pile that is at least a `factor`-th of it: the Fibonacci
//! numbers for a factor of 2. Any pile is a sum of them, each over `factor` times the next, and taking the smallest wins.

pub struct Fibonacci {
    pub factor: u64,
    pub losing: Vec<u64>,
    /// The losing pile that was added last time.
    addend: usize,
}

impl Fibonacci {
    pub fn new(factor: u64) -> Fibonacci {
        Fibonacci { factor, losing: vec![1], addend: 0 }
    }

    /// The largest losing pile up to `pile`, which is at least 1.
    pub fn floor(&mut self, pile: u64) -> u64 {
        let mut last = self.losing[self.losing.len() - 1];
        while last < pile {
            while self.losing[self.addend].saturating_mul(self.factor) < last {
                self.addend += 1;
            }
            last = match last.checked_add(self.losing[self.addend]) {
                Some(next) => next,
                None => break,
            };
            self.losing.push(last);
        }
        self.losing[self.losing.partition_point(|&losing| losing <= pile) - 1]
    }

    pub fn wins(&mut self, pile: u64) -> bool {
        pile > 0 && self.floor(pile) < pile
    }
}
