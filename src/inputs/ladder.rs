//! Sizes that grow from tiny to the bounds, in steps small enough for a brute force to be stopped in time.

use super::schema::Schema;
use super::size::Size;
use crate::problem::Problem;

/// The longest list and the largest number on each rung.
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
const CASES: u64 = 30;
const BUDGET: u64 = 200_000;

/// What grows from rung to rung. A brute force is often slow in only one of the two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    Both,
    Lists,
    Numbers,
}

/// Lists and numbers grow together. The last rung is as large as the bounds.
pub fn ladder(problem: &Problem) -> Vec<Size> {
    ladder_of(problem, Growth::Both)
}

/// It has at least one rung, and no two that the bounds make the same.
pub fn ladder_of(problem: &Problem, growth: Growth) -> Vec<Size> {
    let (longest, largest) = Schema::new(problem).extent();
    let (least_count, least_number) = RUNGS[0];
    let mut rungs: Vec<Size> = Vec::new();
    for (count, number) in RUNGS {
        let count = if growth == Growth::Numbers { least_count } else { count };
        let number = if growth == Growth::Lists { least_number } else { number };
        let count = if count >= longest { u64::MAX } else { count };
        let number = if number >= largest { u64::MAX } else { number };
        rungs.push(Size::within(CASES, count, number).cut_to(BUDGET));
    }
    rungs.dedup();
    rungs
}
