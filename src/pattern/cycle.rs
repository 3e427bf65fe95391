//! The least period of a sequence, plain or arithmetic, where there is evidence for one.

use std::ops::Range;

use super::{Sequence, Stored};

/// A period with this many different values is less likely to be chance.
const VARIED: usize = 4;
/// The fewest values that a period must predict. These leave noise about 1 chance in 100,000.
const FEWEST_IF_VARIED: u64 = 15;
const FEWEST_OTHERWISE: u64 = 20;

/// From pile `preperiod` on, `value(n + period) = value(n) + saltus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub preperiod: u64,
    pub period: u64,
    pub saltus: u64,
}

impl Cycle {
    /// The cycle that the values end in, if it is convincing. O(n) time, O(1) memory.
    pub fn observe(piles: Range<u64>, value: impl Fn(u64) -> u64) -> Option<Cycle> {
        Cycle::of_last_half(piles.clone(), &value).filter(|cycle| cycle.values_lacking(piles, &value) == 0)
    }

    /// The cycle of least period that predicts the last half of the values. By the theorem of Fine and Wilf any
    /// other is a multiple of it, with the same preperiod.
    ///
    /// A saltus cancels in the steps from one value to the next, so a rolling hash of those (Karp and Rabin) slides
    /// back from the end to propose periods, and the values themselves decide.
    pub fn of_last_half(piles: Range<u64>, value: impl Fn(u64) -> u64) -> Option<Cycle> {
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        let step_to = |pile: u64| {
            let step = value(pile).wrapping_sub(value(pile - 1));
            // A product only carries upwards, so the high bits would hardly count.
            step.wrapping_add(step >> 32)
        };
        let push = |hash: u64, pile: u64| hash.wrapping_mul(BASE).wrapping_add(step_to(pile));
        let half = (piles.end - piles.start) / 2;
        let middle = piles.start + half;
        let mut wanted = 0;
        let mut oldest_weight = 1u64;
        for pile in (middle + 1..piles.end).rev() {
            wanted = push(wanted, pile);
            oldest_weight = oldest_weight.wrapping_mul(BASE);
        }
        let mut hash = wanted;
        for period in 1..=half {
            let oldest = step_to(piles.end - period).wrapping_mul(oldest_weight);
            hash = push(hash, middle + 1 - period).wrapping_sub(oldest);
            if hash == wanted
                && let Some(cycle) = Cycle::with_period(period, &piles, &value)
                && cycle.preperiod + period <= middle
            {
                return Some(cycle);
            }
        }
        None
    }

    /// The cycle that holds furthest back from the last value. `None` if the values fall.
    fn with_period(period: u64, piles: &Range<u64>, value: impl Fn(u64) -> u64) -> Option<Cycle> {
        let last = piles.end - 1;
        let saltus = value(last).checked_sub(value(last - period))?;
        let breaks = |&pile: &u64| value(pile + period).checked_sub(value(pile)) != Some(saltus);
        let last_break = (piles.start..piles.end - period).rfind(breaks);
        Some(Cycle { preperiod: last_break.map_or(piles.start, |pile| pile + 1), period, saltus })
    }

    /// How many more values the cycle must predict, to outweigh those that it takes to state it.
    ///
    /// As many again will do, as in the Guy-Smith theorem, for a plain period of varied values. Others need twice as
    /// many: a sparse sequence has long constant stretches, and the Fibonacci word and ⌊nφ⌋ keep to a false period
    /// for 2.62 times its length.
    pub fn values_lacking(self, piles: Range<u64>, value: impl Fn(u64) -> u64) -> u64 {
        let stated = self.preperiod + self.period - piles.start;
        let predicted = (piles.end - piles.start).saturating_sub(stated);
        let needed = match (self.is_varied(piles.end, value), self.saltus) {
            (true, 0) => stated.max(FEWEST_IF_VARIED),
            (true, _) => (2 * stated).max(FEWEST_IF_VARIED),
            (false, _) => (2 * stated).max(FEWEST_OTHERWISE),
        };
        needed.saturating_sub(predicted)
    }

    fn is_varied(self, end: u64, value: impl Fn(u64) -> u64) -> bool {
        let mut different = Vec::new();
        for pile in (self.preperiod..end).take(VARIED * self.period as usize) {
            if !different.contains(&value(pile)) {
                different.push(value(pile));
            }
            if different.len() == VARIED {
                return true;
            }
        }
        false
    }

    /// Whether a pile's value is not what the cycle, run backwards, would give it. False if the values cannot tell.
    pub fn is_exception<V: Stored>(self, sequence: Sequence<V>, pile: u64) -> bool {
        let periods = self.preperiod.saturating_sub(pile).div_ceil(self.period);
        let later_pile = pile.saturating_add(periods.saturating_mul(self.period));
        let growth = u128::from(periods) * u128::from(self.saltus);
        let expected = u128::from(sequence.value(pile)) + growth;
        sequence.get(later_pile).is_some_and(|later| u128::from(later) != expected)
    }

    /// The plain cycle that predicts the most values, however few those are. O(n) time and memory.
    pub fn best_fit(sequence: Sequence) -> Option<Cycle> {
        let reversed: Vec<u64> = sequence.values.iter().rev().copied().collect();
        let predicted = z_function(&reversed);
        // Of equal maxima this finds the last, which is the least period.
        let period = (1..reversed.len()).rev().max_by_key(|&period| predicted[period])?;
        let preperiod = sequence.end() - (predicted[period] + period) as u64;
        Some(Cycle { preperiod, period: period as u64, saltus: 0 })
    }
}

/// For each index from 1, how many values from there on equal those from the start.
fn z_function(values: &[u64]) -> Vec<usize> {
    let mut lengths = vec![0; values.len()];
    let mut matched = 0..0;
    for index in 1..values.len() {
        let mut length = if index < matched.end { lengths[index - matched.start].min(matched.end - index) } else { 0 };
        while values.get(index + length) == Some(&values[length]) {
            length += 1;
        }
        lengths[index] = length;
        if index + length > matched.end {
            matched = index..index + length;
        }
    }
    lengths
}
