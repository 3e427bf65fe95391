//! The values of Wythoff's game have no known formula. A pair's value is the mex of its row, column and diagonal.

/// O(n³ / 64) up to piles of n.
pub struct WythoffGrid {
    /// By the larger pile, then the smaller.
    values: Vec<Vec<u32>>,
    /// The values met so far beside each pile, and at each difference, as sets of bits.
    lines: Vec<Vec<u64>>,
    diagonals: Vec<Vec<u64>>,
}

impl WythoffGrid {
    pub fn new() -> WythoffGrid {
        WythoffGrid { values: Vec::new(), lines: Vec::new(), diagonals: Vec::new() }
    }

    pub fn value(&mut self, a: u64, b: u64) -> u64 {
        for high in self.values.len()..=a.max(b) as usize {
            self.lines.push(Vec::new());
            self.diagonals.push(Vec::new());
            // No value passes the sum of the piles.
            self.lines.iter_mut().chain(&mut self.diagonals).for_each(|set| set.resize(high / 32 + 1, 0));
            let mut row = Vec::new();
            for low in 0..=high {
                let seen =
                    |word: usize| self.lines[low][word] | self.lines[high][word] | self.diagonals[high - low][word];
                let word = (0..=high / 32).take_while(|&word| seen(word) == u64::MAX).count();
                let bit = seen(word).trailing_ones();
                self.lines[low][word] |= 1 << bit;
                self.lines[high][word] |= 1 << bit;
                self.diagonals[high - low][word] |= 1 << bit;
                row.push(64 * word as u32 + bit);
            }
            self.values.push(row);
        }
        u64::from(self.values[a.max(b) as usize][a.min(b) as usize])
    }
}
