//! Cut a sheet in two along a grid line; who cuts off a 1 by 1 square wins. A strip 1 wide hands over that win, so the
//! game is to cut sheets into parts at least 2 by 2. A sheet's value is the mex of its cuts.

/// O(n³) up to sides of n.
pub struct Sheets(Vec<Vec<u32>>);

impl Sheets {
    pub fn new() -> Sheets {
        Sheets(Vec::new())
    }

    pub fn value(&mut self, a: u64, b: u64) -> u64 {
        for long in self.0.len()..=a.max(b) as usize {
            self.0.push(Vec::new());
            for short in 0..=long {
                let mut seen = vec![false; 2 * long + 2];
                for &(side, other) in &[(long, short), (short, long)] {
                    let values = &self.0[other];
                    (2..side / 2 + 1).for_each(|cut| seen[(values[cut] ^ values[side - cut]) as usize] = true);
                }
                let value = seen.iter().take_while(|&&seen| seen).count() as u32;
                self.0[long].push(value);
                if short < long {
                    self.0[short].push(value);
                }
            }
        }
        u64::from(self.0[a as usize][b as usize])
    }
}
