//! Whether a table's values depend only on one property of the position, such as its number of 1 bits.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// The first position with each key fixes that key's value, and the others are predicted. This many predictions
/// must be right that the most common value would get wrong.
const TELLING_PREDICTIONS: usize = 16;
/// On average, at least this many positions must share a key.
const POSITIONS_PER_KEY: usize = 3;

/// The value of each key, if all positions with one key have one value, and there is evidence for that.
pub fn value_by_key(positions: impl Iterator<Item = (u64, u64)>) -> Option<BTreeMap<u64, u64>> {
    let mut by_key = BTreeMap::new();
    let mut predictions_by_value: BTreeMap<u64, usize> = BTreeMap::new();
    for (key, value) in positions {
        match by_key.entry(key) {
            Entry::Vacant(new) => _ = new.insert(value),
            Entry::Occupied(known) if *known.get() == value => *predictions_by_value.entry(value).or_default() += 1,
            Entry::Occupied(_) => return None,
        }
    }
    let predictions: usize = predictions_by_value.values().sum();
    let telling = predictions - predictions_by_value.values().max()?;
    let are_keys_shared = by_key.len() + predictions >= POSITIONS_PER_KEY * by_key.len();
    (telling >= TELLING_PREDICTIONS && are_keys_shared).then_some(by_key)
}

/// The `c` for which each value is its key plus `c`.
pub fn constant_offset(by_key: &BTreeMap<u64, u64>) -> Option<i128> {
    let mut offsets = by_key.iter().map(|(&key, &value)| i128::from(value) - i128::from(key));
    let first = offsets.next()?;
    (by_key.len() > 2 && offsets.all(|offset| offset == first)).then_some(first)
}
