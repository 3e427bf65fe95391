//! The values of a state of two numbers.

mod draw;
mod laws;
mod losing_pairs;
mod picture;

use std::ops::Range;

use super::{LOSS, Meaning};

pub use losing_pairs::LosingPairs;

/// The most numbers along a side, from 0 to 2000.
pub const MAX_SIDE: u64 = 2001;

/// Displays as `key: value` lines.
pub struct Grid {
    /// The first number goes across, and the second up.
    pub names: [String; 2],
    pub meaning: Meaning,
    pub across: Range<u64>,
    pub up: Range<u64>,
    /// Column by column. `None` where there is no such position.
    cells: Vec<Option<u64>>,
}

/// A position and its value.
#[derive(Clone, Copy)]
pub struct Square {
    pub x: u64,
    pub y: u64,
    pub value: u64,
}

impl Grid {
    /// A grid with no position yet. Neither range may be empty.
    pub fn new(names: [&str; 2], across: Range<u64>, up: Range<u64>, meaning: Meaning) -> Result<Grid, String> {
        let width = across.end - across.start;
        let height = up.end - up.start;
        if width.saturating_mul(height) > MAX_SIDE * MAX_SIDE {
            return Err(format!("a grid of {width} by {height} is past the limit of {MAX_SIDE} by {MAX_SIDE} cells"));
        }
        let cells = vec![None; (width * height) as usize];
        Ok(Grid { names: names.map(String::from), meaning, across, up, cells })
    }

    fn index(&self, x: u64, y: u64) -> Option<usize> {
        let height = self.up.end - self.up.start;
        let is_inside = self.across.contains(&x) && self.up.contains(&y);
        is_inside.then(|| ((x - self.across.start) * height + (y - self.up.start)) as usize)
    }

    pub fn get(&self, x: u64, y: u64) -> Option<u64> {
        self.cells[self.index(x, y)?]
    }

    /// A position outside the grid is left out.
    pub fn set(&mut self, x: u64, y: u64, value: u64) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] = Some(value);
        }
    }

    /// Ascending by x, then by y.
    fn cells(&self) -> impl Iterator<Item = Square> + Clone {
        let column = move |x: u64| self.up.clone().filter_map(move |y| Some(Square { x, y, value: self.get(x, y)? }));
        self.across.clone().flat_map(column)
    }

    fn last(&self) -> u64 {
        self.across.end.max(self.up.end) - 1
    }

    fn has_values(&self) -> bool {
        self.meaning == Meaning::SgValues && self.cells.iter().any(|&value| value > Some(1))
    }

    /// Whether (x, y) loses just when (y, x) does.
    fn is_symmetric(&self) -> bool {
        let loses = |value: u64| value == LOSS;
        self.across == self.up
            && self.cells().all(|cell| self.get(cell.y, cell.x).map(loses) == Some(loses(cell.value)))
    }
}

/// The first `count` numbers of a range, or all of it.
fn first(range: &Range<u64>, count: u64) -> Range<u64> {
    range.start..range.end.min(range.start.saturating_add(count))
}
