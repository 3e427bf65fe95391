//! Grundy's game: split a pile into two unequal piles. A pile's value is the mex of its splits; no formula is known.

/// O(n²).
pub struct Splits(Vec<u32>);

impl Splits {
    pub fn new() -> Splits {
        Splits(vec![0])
    }

    pub fn value(&mut self, pile: u64) -> u64 {
        for next in self.0.len()..=pile as usize {
            let mut seen = vec![false; next + 1];
            for small in 1..(next + 1) / 2 {
                seen[(self.0[small] ^ self.0[next - small]) as usize] = true;
            }
            self.0.push(seen.iter().take_while(|&&seen| seen).count() as u32);
        }
        u64::from(self.0[pile as usize])
    }

    pub fn wins(&mut self, pile: u64) -> bool {
        is_known_to_win(pile) || self.value(pile) != 0
    }
}

/// No pile from 1223 to a million loses. That is computed, not proved, so it says nothing of larger piles.
pub fn is_known_to_win(pile: u64) -> bool {
    (1223..=1_000_000).contains(&pile)
}
