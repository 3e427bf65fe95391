//! Grows inputs from tiny to the bounds, for as long as whatever answers them keeps up.

use super::size::Size;
use crate::problem::Problem;
use crate::problem::schema::Schema;
use std::collections::BTreeSet;

/// The longest list and the largest number on each rung of a ladder. The steps are small enough for a brute force to be
/// stopped in time.
const RUNGS: [(u64, u64); 17] = [
    (2, 3),
    (3, 5),
    (4, 7),
    (5, 10),
    (6, 15),
    (8, 25),
    (10, 50),
    (13, 100),
    (16, 300),
    (20, 1000),
    (30, 3000),
    (60, 20_000),
    (200, 100_000),
    (1000, 1_000_000),
    (5000, 30_000_000),
    (30_000, 1_000_000_000),
    (u64::MAX, u64::MAX),
];
/// The most cases, and about the most numbers, in an input on a ladder.
const CASES: u64 = 30;
const NUMBERS: u64 = 200_000;

/// The two sides of a grid of sizes.
const LENGTHS: [u64; 15] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 22, 30, 40];
#[rustfmt::skip]
const MAGNITUDES: [u64; 22] = [
    1, 2, 3, 4, 6, 9, 13, 20, 35, 70, 130, 300, 600, 1100, 2500, 5000, 10_000, 20_000, 70_000, 300_000, 1_100_000,
    1_000_000_000,
];

/// What grows from rung to rung. A brute force is often slow in only one of the two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grows {
    Both,
    Lists,
    Numbers,
}

/// It has at least one rung, and no two that the bounds make the same. What grows ends at the bounds.
pub fn ladder(problem: &Problem, grows: Grows) -> Vec<Size> {
    let (longest, largest) = Schema::new(problem).extent();
    let (least_count, least_number) = RUNGS[0];
    let mut rungs: Vec<Size> = Vec::new();
    for (count, number) in RUNGS {
        let count = if grows == Grows::Numbers { least_count } else { count };
        let number = if grows == Grows::Lists { least_number } else { number };
        let count = if count >= longest { u64::MAX } else { count };
        let number = if number >= largest { u64::MAX } else { number };
        rungs.push(Size::within(CASES, count, number).cut_to(NUMBERS));
    }
    rungs.dedup();
    rungs
}

/// Sizes, each of which is tried only once a smaller one before it has been answered.
#[derive(Default)]
pub struct Growth {
    /// Each size, and the places of those that follow it.
    sizes: Vec<(Size, Vec<usize>)>,
    /// The places of the sizes to try, ordered by the cost of the size before each.
    open: BTreeSet<(u64, usize)>,
    opened: BTreeSet<usize>,
    latest: (u64, usize),
    out_of_reach: Vec<(u64, usize)>,
    /// The sizes that have been answered, in the order tried.
    pub reached: Vec<Size>,
}

impl Growth {
    /// Several rows of ascending sizes, side by side.
    pub fn along(rows: impl IntoIterator<Item = Vec<Size>>) -> Growth {
        let mut growth = Growth::default();
        for row in rows.into_iter().filter(|row| !row.is_empty()) {
            let first = growth.sizes.len();
            let end = first + row.len();
            growth.open.insert((0, first));
            growth
                .sizes
                .extend(row.into_iter().zip(first + 1..).map(|(size, next)| (size, (next..end).take(1).collect())));
        }
        growth
    }

    /// Single cases of every short length and every magnitude, in fine steps.
    pub fn over_grid(problem: &Problem) -> Growth {
        let (longest, largest) = Schema::new(problem).extent();
        let mut growth = Growth { open: BTreeSet::from([(0, 0)]), ..Growth::default() };
        for length in LENGTHS {
            for magnitude in MAGNITUDES {
                let place = growth.sizes.len();
                let longer = (length < longest.min(LENGTHS[LENGTHS.len() - 1])).then_some(place + MAGNITUDES.len());
                let larger = (magnitude < largest.min(MAGNITUDES[MAGNITUDES.len() - 1])).then_some(place + 1);
                growth
                    .sizes
                    .push((Size::within(1, length, magnitude).unsteered(), longer.into_iter().chain(larger).collect()));
            }
        }
        growth
    }

    pub fn has_next(&self) -> bool {
        !self.open.is_empty()
    }

    /// A size that has not been answered yet. [`Growth::record`] says how it went.
    pub fn next(&mut self) -> Option<Size> {
        self.latest = self.open.pop_first()?;
        Some(self.sizes[self.latest.1].0)
    }

    /// What the latest size cost, or `None` if it was out of reach.
    pub fn record(&mut self, cost: Option<u64>) {
        let Some(cost) = cost else { return self.out_of_reach.push(self.latest) };
        let (size, followers) = &self.sizes[self.latest.1];
        self.reached.push(*size);
        self.open.extend(followers.iter().filter(|&&next| self.opened.insert(next)).map(|&next| (cost, next)));
    }

    /// The sizes that were out of reach will come again.
    pub fn retry(&mut self) {
        self.open.extend(self.out_of_reach.drain(..));
    }

    /// Whether every size has been answered.
    pub fn is_complete(&self) -> bool {
        self.open.is_empty() && self.out_of_reach.is_empty()
    }
}
