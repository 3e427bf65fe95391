//! An array with a cell for each state in a box.

use crate::sg::search::{Limit, reserve};

/// One side of a box: `length` numbers from `low` on.
#[derive(Clone, Copy)]
pub struct Side {
    low: i64,
    length: usize,
}

impl Side {
    /// Holds only 0.
    pub const ZERO: Side = Side { low: 0, length: 1 };

    /// Moves an end out to a power of two, so that a box need not grow often.
    pub fn include(&mut self, number: i64) {
        let mut end = self.low + self.length as i64;
        if number < self.low {
            self.low = -(number.unsigned_abs().next_power_of_two() as i64);
        } else if number >= end {
            end = (number as u64 + 1).next_power_of_two() as i64;
        }
        self.length = (end - self.low) as usize;
    }

    #[inline(always)]
    fn offset(&self, number: i64) -> Option<usize> {
        let offset = number.wrapping_sub(self.low) as u64;
        (offset < self.length as u64).then_some(offset as usize)
    }
}

pub fn cells_of(sides: &[Side]) -> usize {
    sides.iter().fold(1, |cells, side| cells.saturating_mul(side.length))
}

#[derive(Default)]
pub struct Array {
    pub sides: Vec<Side>,
    pub cells: Vec<u32>,
}

impl Array {
    pub fn new(sides: Vec<Side>) -> Result<Array, Limit> {
        let mut cells = Vec::new();
        reserve(&mut cells, cells_of(&sides))?;
        cells.resize(cells_of(&sides), 0);
        Ok(Array { sides, cells })
    }

    #[inline(always)]
    pub fn index(&self, state: &[i64]) -> Option<usize> {
        match (&self.sides[..], state) {
            ([side], &[number]) => side.offset(number),
            ([rows, columns], &[row, column]) => Some(rows.offset(row)? * columns.length + columns.offset(column)?),
            ([], _) => None,
            (sides, _) => sides
                .iter()
                .zip(state)
                .try_fold(0, |index, (side, &number)| Some(index * side.length + side.offset(number)?)),
        }
    }

    pub fn set(&mut self, state: &[i64], entry: u32) {
        let index = self.index(state).expect("the box was made around this state");
        self.cells[index] = entry;
    }

    pub fn for_each(&self, mut visit: impl FnMut(&[i64], u32)) {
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
