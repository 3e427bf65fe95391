//! Lists that plain random draws would hardly ever give: distinct numbers, and the patterns that trip up solutions.

use crate::math::{Dice, Interval, Spread};
use crate::problem::case::Numbers;
use std::ops::Range;

/// The longest run of equal items, and the longest period, in a pattern.
const LONGEST_RUN: u64 = 6;
const LONGEST_PERIOD: u64 = 3;

/// So many different numbers in a random order, or the whole range if it has fewer.
pub fn distinct_numbers(dice: &mut Dice, range: Interval, spread: Spread, count: usize) -> Vec<i128> {
    let is_crowded = |range: Interval| range.len() <= 2 * count as i128;
    let mut numbers = Vec::new();
    if is_crowded(range) {
        numbers.extend(range.low..=range.high);
    }
    let mut spread = if is_crowded(range.part_for(spread)) { Spread::Even } else { spread };
    while !is_crowded(range) && numbers.len() < count {
        numbers.extend((numbers.len()..count).map(|_| range.draw(dice, spread)));
        numbers.sort_unstable();
        numbers.dedup();
        spread = Spread::Even;
    }
    dice.shuffle(&mut numbers);
    numbers.truncate(count);
    numbers
}

/// Gives random numbers or letters a pattern, using only the items that are there.
pub fn give_pattern<T: Copy>(dice: &mut Dice, items: &mut [T]) {
    let length = items.len();
    if length < 2 {
        return;
    }
    match dice.between(0, 4) {
        0 => items.fill(items[0]),
        1 => {
            let two = [items[0], items[1]];
            items.fill_with(|| dice.pick(&two));
        }
        2 => (0..length / 2).for_each(|index| items[length - 1 - index] = items[index]),
        3 => {
            let period = dice.between(2, LONGEST_PERIOD) as usize;
            (period..length).for_each(|index| items[index] = items[index - period]);
        }
        _ => {
            let run = dice.between(2, LONGEST_RUN);
            (1..length).filter(|_| !dice.one_in(run)).for_each(|index| items[index] = items[index - 1]);
        }
    }
}

/// The same, or one of the patterns that only numbers have. Many games are lost on these.
pub fn give_number_pattern(dice: &mut Dice, list: &mut Numbers, range: Interval) {
    let Some(last) = list.len().checked_sub(1) else { return };
    let somewhere = dice.between(0, last as u64) as usize;
    let least = range.nearest(1) as u64;
    match dice.between(0, 9) {
        0 => give_order(dice, list),
        1 => list.bits[..=somewhere].fill(least),
        2 => {
            let one_large = list.bits[somewhere];
            list.bits = range.up_to(3).draw_list(dice, Spread::Even, list.len());
            list.bits[somewhere] = one_large;
        }
        3 | 4 => make_xor_zero(list, range),
        _ => give_pattern(dice, &mut list.bits),
    }
}

/// Ascending or descending.
pub fn give_order(dice: &mut Dice, list: &mut Numbers) {
    sort(list, 0..list.len());
    if dice.one_in(2) {
        list.bits.reverse();
    }
}

/// Changes one number, if that can be done within the range.
fn make_xor_zero(list: &mut Numbers, range: Interval) {
    let xor = (0..list.len()).fold(0, |xor, index| xor ^ list.get(index));
    if let Some(index) = (0..list.len()).find(|&index| range.contains(list.get(index) ^ xor)) {
        list.bits[index] ^= xor as u64;
    }
}

/// A list with piles of 2^64 or more stays as it is.
pub fn sort(list: &mut Numbers, elements: Range<usize>) {
    if list.is_signed {
        list.bits[elements].sort_unstable_by_key(|&bits| bits as i64);
    } else if list.texts.is_empty() {
        list.bits[elements].sort_unstable();
    }
}
