//! Subtraction games: take a number of stones that is in a set. SG(n) is the mex of SG(n - s), over the takes s.

pub struct Subtraction {
    set: Vec<u64>,
    values: Vec<usize>,
}

impl Subtraction {
    pub fn new(set: &[u64]) -> Subtraction {
        Subtraction { set: set.to_vec(), values: Vec::new() }
    }

    pub fn value(&mut self, pile: u64) -> u64 {
        for next in self.values.len() as u64..=pile {
            let mut seen = vec![false; self.set.len() + 1];
            for take in self.set.iter().filter(|&&take| take <= next) {
                seen[self.values[(next - take) as usize]] = true;
            }
            self.values.push(seen.iter().take_while(|&&is_seen| is_seen).count());
        }
        self.values[pile as usize] as u64
    }
}
