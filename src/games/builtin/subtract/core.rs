//! Subtraction games: take a number of stones that is in a set. SG(n) is the mex of SG(n - s), over the takes s.
//!
//! That depends only on a window of values as long as the largest take. So once such a window has come twice, the
//! values repeat for ever. If g divides every take, the pile n plays as n / g does with the takes divided by g.

use super::{Period, find_period};

const BLOCK: usize = 16;

pub struct Subtraction {
    /// The takes, the table and its period are all in units of this many stones.
    pub gcd: u64,
    takes: Vec<u64>,
    pub values: Vec<u32>,
    pub period: Option<Period>,
    /// With this, every winning pile gets the value 1, which is faster and is enough for a single pile.
    winners_only: bool,
    /// For each value, the last pile that had a move to it.
    seen_by: Vec<usize>,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Subtraction {
    pub fn new(set: &[u64], winners_only: bool) -> Subtraction {
        let gcd = set.iter().fold(0, |so_far, &take| gcd(so_far, take)).max(1);
        let mut takes: Vec<u64> = set.iter().map(|take| take / gcd).collect();
        takes.sort_unstable();
        Subtraction { gcd, takes, values: vec![0], period: None, winners_only, seen_by: vec![0; set.len() + 1] }
    }

    fn units(&self, pile: u64) -> u64 {
        if self.gcd == 1 { pile } else { pile / self.gcd }
    }

    /// Whether the table need not grow for this pile.
    pub fn knows(&self, pile: u64) -> bool {
        self.period.is_some() || self.units(pile) < self.values.len() as u64
    }

    pub fn value(&mut self, pile: u64) -> u64 {
        let units = self.units(pile);
        while !self.knows(pile) {
            let before = self.values.len();
            if !(self.winners_only && (before + BLOCK) as u64 <= units && self.push_block_of_winners()) {
                let value = self.next_value();
                self.values.push(value);
            }
            // Looking for a period pays while the pile is still far off, or once the table is large.
            let has_doubled = self.values.len().leading_zeros() < before.leading_zeros();
            if has_doubled && (before as u64 <= units / 32 || before >= 1 << 21) {
                self.prove();
            }
        }
        u64::from(self.values[self.period.map_or(units, |period| period.reduce(units)) as usize])
    }

    /// Adds a block of piles without a branch for each, unless one of them can move to another.
    fn push_block_of_winners(&mut self) -> bool {
        let first = self.values.len();
        let mut wins = [0; BLOCK];
        for &take in self.takes.iter().take_while(|&&take| take < (first + BLOCK) as u64) {
            if take < BLOCK as u64 || take > first as u64 {
                return false;
            }
            for (wins, left) in wins.iter_mut().zip(&self.values[first - take as usize..][..BLOCK]) {
                *wins |= 1 ^ left;
            }
        }
        self.values.extend_from_slice(&wins);
        true
    }

    fn next_value(&mut self) -> u32 {
        let values = &self.values;
        let pile = values.len();
        let takes = self.takes.iter().take_while(|&&take| take <= pile as u64);
        let mut options = takes.map(|&take| values[pile - take as usize]);
        if self.winners_only {
            return u32::from(options.any(|value| value == 0));
        }
        for value in options {
            self.seen_by[value as usize] = pile;
        }
        self.seen_by.iter().take_while(|&&by| by == pile).count() as u32
    }

    pub fn prove(&mut self) {
        let window = self.takes.last().copied().unwrap_or(0);
        if self.period.is_none() && window < self.values.len() as u64 {
            self.period = find_period(&self.values, |found| found.preperiod + found.period + window);
        }
    }

    /// One less than the period in stones, for which the table grows until it is proved.
    pub fn top(&mut self) -> u64 {
        self.value(u64::MAX);
        self.prove();
        self.period.map_or(0, |found| found.period * self.gcd - 1)
    }
}
