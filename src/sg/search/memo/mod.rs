//! A table from states to numbers.
//!
//! States go into a hash table. Whenever that has to grow, and the states turn out to fill a fair share of a box
//! such as `0..1024` by `0..8`, they move to an array for that box, which is smaller and several times as fast. Pairs of
//! which one number decides the other get an array by that number.

mod array;
mod decided;
mod hashed;

use super::{BYTES, Limit, STATES, Width};
use array::{Array, Side, cells_of};
use decided::Decided;
use hashed::HashTable;

/// An array may have this many cells for each state in the table, and never more than `MOST_CELLS`.
const CELLS_PER_STATE: usize = 32;
const MOST_CELLS: usize = BYTES / size_of::<u32>() - 1;
/// An array of up to `FEW_CELLS` costs so little that it may be emptier.
const FEW_CELLS: usize = 1 << 21;
const CELLS_PER_STATE_IF_FEW: usize = 128;

/// Every state has the entry 0 until it is set.
pub struct Memo {
    width: Width,
    states: usize,
    array: Array,
    /// These two have the states outside the array's box.
    decided: Decided,
    hashed: HashTable,
}

impl Memo {
    pub fn new(width: Width) -> Memo {
        Memo { width, states: 0, array: Array::default(), decided: Decided::default(), hashed: HashTable::new(width) }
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
            None => self.get_outside(state),
        }
    }

    #[inline(always)]
    fn get_outside(&self, state: &[i64]) -> u32 {
        self.decided.get(state).unwrap_or_else(|| self.hashed.get(state))
    }

    /// `get` for states of `N` numbers, in a form that a loop can keep in registers.
    #[inline(always)]
    pub fn reader<const N: usize>(&self) -> impl Fn(&[i64]) -> u32 {
        let in_array = self.array.reader::<N>();
        move |state| in_array(state).unwrap_or_else(|| self.get_outside(state))
    }

    /// The same, for those in the array alone.
    #[inline(always)]
    pub fn array_reader<const N: usize>(&self) -> impl Fn(&[i64]) -> Option<u32> {
        self.array.reader::<N>()
    }

    /// Gives a state an entry other than 0.
    #[inline]
    pub fn insert(&mut self, state: &[i64], entry: u32) -> Result<(), Limit> {
        if self.hashed.is_full() && self.array.index(state).is_none() {
            self.make_room()?;
        }
        let before = match self.array.index(state) {
            Some(index) => std::mem::replace(&mut self.array.cells[index], entry),
            None => self.insert_outside(state, entry)?,
        };
        self.states += usize::from(before == 0);
        Ok(())
    }

    /// Returns the entry that the state had.
    #[inline(always)]
    fn insert_outside(&mut self, state: &[i64], entry: u32) -> Result<u32, Limit> {
        let in_array = self.decided.get(state);
        if let Some(before) = self.decided.set(state, entry) {
            return Ok(before);
        }
        if self.hashed.count() >= STATES {
            return Err(Limit::States);
        }
        let hashed = self.hashed.insert(state, entry)?;
        Ok(in_array.unwrap_or(hashed))
    }

    /// Changes an entry other than 0, to 0 or to one below 2^15. That needs no memory.
    #[inline]
    pub fn update(&mut self, state: &[i64], entry: u32) {
        match self.array.index(state) {
            Some(index) => self.array.cells[index] = entry,
            None if self.decided.set(state, entry).is_some() => {}
            None => self.hashed.update(state, entry),
        }
        self.states -= usize::from(entry == 0);
    }

    /// Whether each state outside the box passes a test, with its entry.
    fn all_outside(&self, mut test: impl FnMut(&[i64], u32) -> bool) -> bool {
        self.decided.all(&mut test) && self.hashed.all(test)
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Limit> {
        if !matches!(self.width, Width::Fixed(_)) || self.hashed.count() * 8 <= self.states {
            return self.hashed.grow();
        }
        if let Some(sides) = self.better_box() {
            let mut array = Array::new(sides)?;
            self.array.for_each(|state, entry| array.set(state, entry));
            self.all_outside(|state, entry| {
                array.set(state, entry);
                true
            });
            (self.array, self.decided) = (array, Decided::default());
        } else if let Some(decided) = [0, 1].into_iter().find_map(|key| self.decided_by(key)) {
            self.decided = decided;
        } else {
            return self.hashed.grow();
        }
        self.hashed = HashTable::new(self.width);
        self.hashed.grow()
    }

    fn most_cells(&self) -> usize {
        let few_cells = FEW_CELLS.min(self.states * CELLS_PER_STATE_IF_FEW);
        self.states.saturating_mul(CELLS_PER_STATE).clamp(few_cells, MOST_CELLS)
    }

    /// An array by the number at this place, if that holds all the states outside the box and is not too empty.
    fn decided_by(&self, key: usize) -> Option<Decided> {
        let mut length = 0;
        let is_near = |state: &[i64], _| {
            length = length.max((state[key] as u64).saturating_add(1));
            length <= self.most_cells() as u64
        };
        if self.width != Width::Fixed(2) || !self.all_outside(is_near) {
            return None;
        }
        let mut decided = Decided::new(key, length.next_power_of_two() as usize).ok()?;
        self.all_outside(|state, entry| entry == 0 || decided.set(state, entry).is_some()).then_some(decided)
    }

    /// A box around all the states, if they fill enough of it.
    fn better_box(&self) -> Option<Vec<Side>> {
        let most_cells = self.most_cells();
        let mut sides = self.array.sides.clone();
        let side_near = |&number: &i64| Side::at(if number.unsigned_abs() < MOST_CELLS as u64 { 0 } else { number });
        let fits = self.all_outside(|state, _| {
            if sides.is_empty() {
                sides.extend(state.iter().map(side_near));
            }
            sides.iter_mut().zip(state).all(|(side, &number)| side.include(number, most_cells))
                && cells_of(&sides) <= most_cells
        });
        fits.then_some(sides)
    }
}
