//! An array with a cell for each state in a box.

use crate::sg::search::{Limit, reserve};

/// One side of a box: `length` numbers from `low` on. It has grown from `origin`.
#[derive(Clone, Copy)]
pub struct Side {
    origin: i64,
    low: i64,
    length: usize,
}

impl Side {
    /// Holds only this number.
    pub fn at(origin: i64) -> Side {
        Side { origin, low: origin, length: 1 }
    }

    /// Moves an end out to a power of two from the origin, or to one and a half of one, so that a box need not grow often.
    /// False if the number is `far` away or more.
    pub fn include(&mut self, number: i64, far: usize) -> bool {
        let rounded = |size: u64| size.next_multiple_of((size.next_power_of_two() / 4).max(1)) as i64;
        let distance = number.wrapping_sub(self.origin);
        if distance.unsigned_abs() >= far as u64 {
            return false;
        }
        let mut start = self.low.wrapping_sub(self.origin);
        let mut end = start + self.length as i64;
        if distance < start {
            start = -rounded(distance.unsigned_abs());
        } else if distance >= end {
            end = rounded(distance as u64 + 1);
        }
        (self.low, self.length) = (self.origin.wrapping_add(start), (end - start) as usize);
        true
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

    /// Gives the cell of a state of `N` numbers, if it is in the box.
    #[inline(always)]
    pub fn reader<const N: usize>(&self) -> impl Fn(&[i64]) -> Option<u32> {
        let sides: [Side; N] = self.sides[..].try_into().unwrap_or([Side { length: 0, ..Side::at(0) }; N]);
        let cells = &self.cells[..];
        move |state| {
            let index =
                (0..N).try_fold(0, |index, at| Some(index * sides[at].length + sides[at].offset(state[at])?))?;
            cells.get(index).copied()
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
                *number = side.low.wrapping_add((index % side.length) as i64);
                index /= side.length;
            }
            visit(&state, entry);
        }
    }
}
