//! Subtraction games: take a number of stones that is in a set. SG(n) is the mex of SG(n - s), over the takes s.
//!
//! That depends only on a window of values as long as the largest take. So once such a window has come twice, the
//! values repeat for ever. If g divides every take, the pile n plays as n / g does with the takes divided by g.

use super::{Period, find_period};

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
        let gcd = set.iter().copied().fold(0, gcd).max(1);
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
            let value = self.next_value();
            self.values.push(value);
            // Looking for a period pays only while the pile is still far off.
            if self.values.len().is_power_of_two() && self.values.len() as u64 <= units / 8 {
                self.prove();
            }
        }
        u64::from(self.values[self.period.map_or(units, |period| period.reduce(units)) as usize])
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
