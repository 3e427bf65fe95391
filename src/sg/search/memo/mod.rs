//! A table from states to numbers.
//!
//! States go into a hash table. Whenever that has to grow, and the states turn out to fill a fair share of a box
//! such as `0..1024` by `0..8`, they move to an array for that box, which is smaller and several times as fast.

mod array;
mod hashed;

use super::{Limit, STATES, Width};
use array::{Array, Side, cells_of};
use hashed::HashTable;

/// An array may have this many cells for each state in the table, and never more than `MOST_CELLS`.
const CELLS_PER_STATE: usize = 32;
const MOST_CELLS: usize = 1 << 25;
/// An array of up to `FEW_CELLS` costs so little that it may be emptier.
const FEW_CELLS: usize = 1 << 21;
const CELLS_PER_STATE_IF_FEW: usize = 128;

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
        Memo { width, states: 0, array: Array::default(), hashed: HashTable::new(width) }
    }

    pub fn width(&self) -> Width {
        self.width
    }

    /// How many states have an entry other than 0.
    pub fn states(&self) -> usize {
        self.states
    }

    /// The numbers in the states that are too long for a slot.
    pub fn long_words(&self) -> usize {
        self.hashed.long_states.len()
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
        self.hashed.all(|state, entry| {
            array.set(state, entry);
            true
        });
        self.array = array;
        self.hashed = HashTable::new(self.width);
        self.hashed.grow()
    }

    /// A box around all the states, if they fill enough of it and enough of them would gain.
    fn better_box(&self) -> Option<Vec<Side>> {
        let Width::Fixed(width) = self.width else { return None };
        if self.hashed.count() * 8 <= self.states {
            return None;
        }
        let few_cells = FEW_CELLS.min(self.states * CELLS_PER_STATE_IF_FEW);
        let most_cells = (self.states * CELLS_PER_STATE).clamp(few_cells, MOST_CELLS) as i64;
        let mut sides = self.array.sides.clone();
        sides.resize(width, Side::ZERO);
        let is_near = |number: &i64| (1 - most_cells..most_cells).contains(number);
        let fits = self.hashed.all(|state, _| {
            if !state.iter().all(is_near) {
                return false;
            }
            sides.iter_mut().zip(state).for_each(|(side, &number)| side.include(number));
            cells_of(&sides) <= most_cells as usize
        });
        fits.then_some(sides)
    }
}
