//! An array for states of two numbers, where one decides the other: a bit mask, say, and the sum of what it has taken.

use crate::sg::search::{Limit, reserve};

#[derive(Clone, Copy, Default)]
struct Cell {
    other: i16,
    entry: u16,
}

/// Holds the first state with each value of the deciding number, if its other number and its entry fit in 16 bits.
#[derive(Default)]
pub struct Decided {
    /// The place of the deciding number in a state.
    key: usize,
    cells: Vec<Cell>,
}

impl Decided {
    pub fn new(key: usize, length: usize) -> Result<Decided, Limit> {
        let mut cells = Vec::new();
        reserve(&mut cells, length)?;
        cells.resize(length, Cell::default());
        Ok(Decided { key, cells })
    }

    /// The index of a state's cell, and its other number.
    #[inline(always)]
    fn place(&self, state: &[i64]) -> Option<(usize, i16)> {
        let &[a, b] = state else { return None };
        let (key, other) = if self.key == 0 { (a, b) } else { (b, a) };
        Some((usize::try_from(key).ok().filter(|&index| index < self.cells.len())?, other.try_into().ok()?))
    }

    /// `None` if the state may be elsewhere.
    #[inline(always)]
    pub fn get(&self, state: &[i64]) -> Option<u32> {
        let (index, other) = self.place(state)?;
        let cell = self.cells[index];
        (cell.entry == 0 || cell.other == other && cell.entry != u16::MAX).then_some(cell.entry.into())
    }

    /// Returns the entry that the state had, or `None` if the new one must go elsewhere. A cell that is taken stays so,
    /// since an empty one says that no state with its number is anywhere.
    #[inline(always)]
    pub fn set(&mut self, state: &[i64], entry: u32) -> Option<u32> {
        let before = self.get(state)?;
        let (index, other) = self.place(state)?;
        let narrow = u16::try_from(entry).ok().filter(|&entry| entry != 0).unwrap_or(u16::MAX);
        self.cells[index] = Cell { other, entry: narrow };
        (narrow != u16::MAX).then_some(before)
    }

    pub fn all(&self, mut test: impl FnMut(&[i64], u32) -> bool) -> bool {
        (0..).zip(&self.cells).filter(|(_, cell)| ![0, u16::MAX].contains(&cell.entry)).all(|(key, cell)| {
            let other = cell.other.into();
            test(&if self.key == 0 { [key, other] } else { [other, key] }, cell.entry.into())
        })
    }
}
