//! The moves on a row: plain takes, the smallest first, then splits, the smallest part first.

use super::{Known, Moves};

pub fn row_moves<V: Copy + Into<u64>>(rows: Known<V>, pile: u64, target: u64, found: &mut Moves) {
    let mut rests = Vec::new();
    for &(take, digit) in rows.takes.iter().filter(|take| take.0 <= pile) {
        if digit & (if take == pile { 1 } else { 2 }) != 0 && rows.value(pile - take) == target {
            found.add(&[pile - take]);
        }
        if digit & 4 != 0 {
            rests.push(pile - take);
        }
    }
    // Past the preperiod, a split that works comes back in every period.
    let last = rests.first().map_or(0, |rest| rest / 2);
    let (start, length) = rows.period.map_or((last + 1, 0), |found| (found.preperiod.max(1), found.period));
    let mut again = std::collections::VecDeque::new();
    for small in 1..(start + length).min(last + 1) {
        for &rest in rests.iter().filter(|&&rest| small <= rest / 2) {
            if found.is_open() && rows.value(small) ^ rows.value(rest - small) == target {
                found.add(&[small, rest - small]);
                again.extend(Some((small + length, rest)).filter(|_| small >= start));
            }
        }
        if !found.is_open() {
            return;
        }
    }
    while let (true, Some((small, rest))) = (found.is_open(), again.pop_front()) {
        if small <= rest / 2 {
            found.add(&[small, rest - small]);
            again.push_back((small + length, rest));
        }
    }
}
