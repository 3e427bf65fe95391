//! The values of Fibonacci Nim have no known formula. They depend on the pile and on the quota, the most that may be
//! taken from it, and grow with the quota.

use super::Moves;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A pile that is left by ever larger takes passes through its values in order. Following those changes, and not every
/// take, makes a pile cost O(value · log n).
pub struct Quotas {
    factor: u64,
    /// For each pile, the least quota at which its value passes 0, passes 1, and so on.
    pub steps: Vec<Vec<u32>>,
    /// Each pile's value when left by a take from the newest pile, and when that next changes.
    now: Vec<usize>,
    changes: BinaryHeap<Reverse<(usize, usize)>>,
    /// For each value, the piles that have it or once had it.
    holders: Vec<BinaryHeap<usize>>,
}

impl Quotas {
    pub fn new(factor: u64) -> Quotas {
        Quotas { factor, steps: Vec::new(), now: Vec::new(), changes: BinaryHeap::new(), holders: Vec::new() }
    }

    fn under(&self, pile: usize, quota: u64) -> usize {
        self.steps[pile].partition_point(|&step| u64::from(step) <= quota)
    }

    pub fn value(&mut self, pile: u64) -> u64 {
        for next in self.steps.len()..=pile as usize {
            while let Some(&Reverse((_, left))) = self.changes.peek().filter(|change| change.0.0 == next) {
                self.changes.pop();
                let value = self.under(left, self.factor.saturating_mul((next - left) as u64));
                self.now[left] = value;
                self.holders.resize(self.holders.len().max(value + 1), BinaryHeap::new());
                self.holders[value].push(left);
                let take = self.steps[left].get(value).map(|&step| (u64::from(step) - 1) / self.factor + 1);
                self.changes.extend(take.map(|take| Reverse((left + take as usize, left))));
            }
            let now = &self.now;
            let mut quota = 0;
            let steps = self.holders.iter_mut().enumerate().map_while(|(value, holders)| {
                while now[*holders.peek()?] != value {
                    holders.pop();
                }
                quota = quota.max(next - holders.peek()?);
                Some(quota as u32)
            });
            self.steps.push(steps.collect());
            self.now.push(0);
            self.changes.push(Reverse((next + 1, next)));
        }
        self.under(pile as usize, pile.saturating_sub(1)) as u64
    }

    pub fn moves(&self, pile: u64, target: u64, found: &mut Moves) {
        let value = |left: u64| self.under(left as usize, self.factor.saturating_mul(pile - left)) as u64;
        (1..pile).rev().filter(|&left| value(left) == target).for_each(|left| found.add(&[left]));
    }
}
