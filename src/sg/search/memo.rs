//! A table from states to numbers.
//!
//! States go into a hash table. Whenever that has to grow, and the states turn out to fill a fair share of a box
//! such as `0..1024` by `0..8`, they move to an array for that box, which is smaller and several times as fast.

use super::{Limit, STATES, Width, reserve};

const FEWEST_SLOTS: usize = 32;
/// An array may have this many cells for each state in the table, and never more than `MOST_CELLS`.
const CELLS_PER_STATE: usize = 32;
const MOST_CELLS: usize = 1 << 25;
const LOW_HALF: u64 = u32::MAX as u64;

/// Every state has the entry 0 until it is set.
pub struct Memo {
    width: Width,
    states: usize,
    array: Array,
    /// The states outside the array's box.
    hashed: HashTable,
}

impl Memo {
    pub fn new(width: Width) -> Memo {
        Memo { width, states: 0, array: Array::default(), hashed: HashTable::default() }
    }

    pub fn width(&self) -> Width {
        self.width
    }

    /// How many states have an entry other than 0.
    pub fn states(&self) -> usize {
        self.states
    }

    #[inline(always)]
    pub fn get(&self, state: &[i64]) -> u32 {
        match self.array.index(state) {
            Some(index) => self.array.cells[index],
            None => self.hashed.get(state),
        }
    }

    /// Gives a state an entry other than 0.
    #[inline]
    pub fn insert(&mut self, state: &[i64], entry: u32) -> Result<(), Limit> {
        if self.states >= STATES {
            return Err(Limit::States);
        }
        if self.hashed.is_full() && self.array.index(state).is_none() {
            self.make_room()?;
        }
        let before = match self.array.index(state) {
            Some(index) => std::mem::replace(&mut self.array.cells[index], entry),
            None => self.hashed.insert(state, entry)?,
        };
        self.states += usize::from(before == 0);
        Ok(())
    }

    /// Changes an entry other than 0. That needs no memory.
    #[inline]
    pub fn update(&mut self, state: &[i64], entry: u32) {
        match self.array.index(state) {
            Some(index) => self.array.cells[index] = entry,
            None => self.hashed.update(state, entry),
        }
        self.states -= usize::from(entry == 0);
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Limit> {
        let Some(sides) = self.better_box() else {
            return self.hashed.grow();
        };
        let mut array = Array::new(sides)?;
        self.array.for_each(|state, entry| array.set(state, entry));
        for (state, entry) in self.hashed.records() {
            array.set(state, entry);
        }
        self.array = array;
        self.hashed = HashTable::default();
        self.hashed.grow()
    }

    /// A box around all the states, if they fill enough of it and enough of them would gain.
    fn better_box(&self) -> Option<Vec<Side>> {
        let Width::Fixed(width) = self.width else { return None };
        if self.hashed.count * 8 <= self.states {
            return None;
        }
        let most_cells = MOST_CELLS.min(self.states * CELLS_PER_STATE) as i64;
        let mut sides = self.array.sides.clone();
        sides.resize(width, Side { low: 0, length: 1 });
        for (state, _) in self.hashed.records() {
            for (side, &number) in sides.iter_mut().zip(state) {
                if number <= -most_cells || number >= most_cells {
                    return None;
                }
                side.include(number);
            }
        }
        let cells = sides.iter().try_fold(1_usize, |cells, side| cells.checked_mul(side.length))?;
        (cells <= most_cells as usize).then_some(sides)
    }
}

/// One side of a box: `length` numbers from `low` on.
#[derive(Clone, Copy)]
struct Side {
    low: i64,
    length: usize,
}

impl Side {
    /// Moves an end out to a power of two, so that a box need not grow often.
    fn include(&mut self, number: i64) {
        let mut end = self.low + self.length as i64;
        if number < self.low {
            self.low = -(number.unsigned_abs().next_power_of_two() as i64);
        } else if number >= end {
            end = (number as u64 + 1).next_power_of_two() as i64;
        }
        self.length = (end - self.low) as usize;
    }
}

#[derive(Default)]
struct Array {
    sides: Vec<Side>,
    cells: Vec<u32>,
}

impl Array {
    fn new(sides: Vec<Side>) -> Result<Array, Limit> {
        Ok(Array { cells: zeros(sides.iter().map(|side| side.length).product())?, sides })
    }

    #[inline(always)]
    fn index(&self, state: &[i64]) -> Option<usize> {
        if self.sides.len() != state.len() {
            return None;
        }
        let mut index = 0;
        for (side, number) in self.sides.iter().zip(state) {
            let offset = number.wrapping_sub(side.low) as u64;
            if offset >= side.length as u64 {
                return None;
            }
            index = index * side.length + offset as usize;
        }
        Some(index)
    }

    fn set(&mut self, state: &[i64], entry: u32) {
        let index = self.index(state).expect("the box was made around this state");
        self.cells[index] = entry;
    }

    fn for_each(&self, mut visit: impl FnMut(&[i64], u32)) {
        let mut state = vec![0; self.sides.len()];
        for (mut index, &entry) in self.cells.iter().enumerate().filter(|&(_, &entry)| entry != 0) {
            for (side, number) in self.sides.iter().zip(&mut state).rev() {
                *number = side.low + (index % side.length) as i64;
                index /= side.length;
            }
            visit(&state, entry);
        }
    }
}

/// Open addressing with linear probing.
#[derive(Default)]
struct HashTable {
    /// 0, or the high half of a state's hash above the place of that state in `records`.
    slots: Vec<u64>,
    /// For each state, its length above its entry in one number, and then the state.
    records: Vec<i64>,
    count: usize,
}

impl HashTable {
    fn is_full(&self) -> bool {
        self.count * 4 >= self.slots.len() * 3
    }

    /// The place of a state in `records`, or else the slot that is free for it.
    #[inline(always)]
    fn find(&self, state: &[i64], hash: u64) -> Result<usize, usize> {
        let mask = self.slots.len().wrapping_sub(1);
        let mut index = hash as usize & mask;
        while let Some(&slot) = self.slots.get(index).filter(|&&slot| slot != 0) {
            let place = (slot & LOW_HALF) as usize;
            // Two states of different lengths differ in their first number.
            if slot >> 32 == hash && self.records[place..].iter().zip(state).all(|(kept, number)| kept == number) {
                return Ok(place);
            }
            index = (index + 1) & mask;
        }
        Err(index)
    }

    fn get(&self, state: &[i64]) -> u32 {
        self.find(state, hash(state)).map_or(0, |place| self.records[place - 1] as u32)
    }

    fn update(&mut self, state: &[i64], entry: u32) {
        if let Ok(place) = self.find(state, hash(state)) {
            self.records[place - 1] = header(state, entry);
        }
    }

    /// Returns the entry that the state had. The table must not be full.
    fn insert(&mut self, state: &[i64], entry: u32) -> Result<u32, Limit> {
        let hash = hash(state);
        match self.find(state, hash) {
            Ok(place) => Ok(std::mem::replace(&mut self.records[place - 1], header(state, entry)) as u32),
            Err(index) => {
                reserve(&mut self.records, 1 + state.len())?;
                self.records.push(header(state, entry));
                self.slots[index] = hash << 32 | self.records.len() as u64;
                self.records.extend_from_slice(state);
                self.count += 1;
                Ok(0)
            }
        }
    }

    fn grow(&mut self) -> Result<(), Limit> {
        let mut slots: Vec<u64> = zeros(FEWEST_SLOTS.max(2 * self.slots.len()))?;
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut index = (slot >> 32) as usize & mask;
            while slots[index] != 0 {
                index = (index + 1) & mask;
            }
            slots[index] = slot;
        }
        self.slots = slots;
        Ok(())
    }

    fn records(&self) -> impl Iterator<Item = (&[i64], u32)> {
        let mut rest = &self.records[..];
        std::iter::from_fn(move || {
            let (&header, after) = rest.split_first()?;
            let state;
            (state, rest) = after.split_at((header >> 32) as usize);
            Some((state, header as u32))
        })
    }
}

fn header(state: &[i64], entry: u32) -> i64 {
    (state.len() as i64) << 32 | i64::from(entry)
}

/// A hash of 32 bits.
#[inline(always)]
fn hash(state: &[i64]) -> u64 {
    /// 2^64 divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = MULTIPLIER;
    for &number in state {
        let product = u128::from(hash ^ number as u64) * u128::from(MULTIPLIER);
        hash = product as u64 ^ (product >> 64) as u64;
    }
    hash.wrapping_mul(MULTIPLIER) >> 32
}

fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>, Limit> {
    let mut table = Vec::new();
    reserve(&mut table, length)?;
    table.resize(length, T::default());
    Ok(table)
}
