//! What `stress` tries next: more of the smallest cases, a larger size, or a size that it has tried.

use crate::inputs::{Grows, Growth, Size, Smallest, ladder};
use crate::oracle::Budget;
use crate::problem::Problem;
use std::time::Duration;

/// For a solver that answers everything. Few piles with large values come before many piles, as they shrink best.
const ROUNDS: [Size; 8] = [
    Size::within(20, 3, 6),
    Size::within(200, 6, 30),
    Size::within(200, 3, 3000),
    Size::within(500, 3, u64::MAX),
    Size::within(500, 4, u64::MAX),
    Size::within(500, 2, u64::MAX),
    Size::within(100, 12, u64::MAX),
    Size::within(20, 200, u64::MAX),
];
/// No input has many more numbers than this.
const NUMBERS: u64 = 1_000_000;
/// New sizes get up to this many times as long as those that come again.
const GROWTH_SHARE: u32 = 2;
/// The smallest cases get one of so many parts of the time.
const LISTING_PARTS: u32 = 3;
/// So many inputs of them come before any other, within that part. If there are only a few cases, they all do.
const FIRST_LISTINGS: u32 = 30;
const FEW_CASES: usize = 100;
const STEPS_TO_COUNT_THEM: u64 = 100_000;
/// The first of those inputs has up to so many cases. Each later one has twice as many, up to the second number.
const FIRST_LISTED_CASES: u64 = 10;
const MOST_LISTED_CASES: u64 = 200;

#[derive(Clone, Copy)]
pub enum Turn {
    /// Up to so many of the next smallest cases.
    Smallest(u64),
    Random(Size),
}

#[derive(Clone, Copy)]
enum Latest {
    Listing,
    NewSize,
    /// A place among the sizes that were reached.
    KnownSize(usize),
}

pub struct Schedule {
    pub growth: Growth,
    is_listing: bool,
    has_few_cases: bool,
    listings: u32,
    latest: Latest,
    /// The time that has gone to the smallest cases, to new sizes, and to sizes that came again.
    listing: Duration,
    growing: Duration,
    repeating: Duration,
    /// The time that has gone to each size that was reached.
    spent: Vec<Duration>,
}

impl Schedule {
    fn new(problem: Option<&Problem>, rows: Vec<Vec<Size>>) -> Schedule {
        let has_few_cases = problem.is_some_and(|problem| {
            let mut smallest = Smallest::new(problem, Budget::unlimited().with_steps(STEPS_TO_COUNT_THEM));
            smallest.nth(FEW_CASES).is_none() && smallest.is_complete()
        });
        Schedule {
            growth: Growth::along(rows.into_iter().map(|row| row.iter().map(|size| size.cut_to(NUMBERS)).collect())),
            is_listing: problem.is_some(),
            has_few_cases,
            listings: 0,
            latest: Latest::Listing,
            listing: Duration::ZERO,
            growing: Duration::ZERO,
            repeating: Duration::ZERO,
            spent: Vec::new(),
        }
    }

    pub fn of_one_size(size: Size) -> Schedule {
        Schedule::new(None, vec![vec![size; ROUNDS.len()]])
    }

    /// The rounds, and then the worst shapes.
    pub fn for_a_solver(problem: &Problem) -> Schedule {
        Schedule::new(Some(problem), vec![ROUNDS.into_iter().chain(worst_shapes()).collect()])
    }

    /// Three ladders side by side, since a brute force may be slow only for long lists, or only for large numbers.
    pub fn growing(problem: &Problem) -> Schedule {
        let both = ladder(problem, Grows::Both);
        let only = |grows| ladder(problem, grows).into_iter().filter(|size| !both.contains(size)).collect();
        let rows = vec![both.iter().copied().chain(worst_shapes()).collect(), only(Grows::Lists), only(Grows::Numbers)];
        Schedule::new(Some(problem), rows)
    }

    /// Of the known sizes, that one comes which has had the least time. Past the budget, only new sizes come.
    pub fn next(&mut self, budget: Budget) -> Option<Turn> {
        let is_late = budget.is_spent();
        let is_opening = self.listings < FIRST_LISTINGS && self.listing <= budget.time / LISTING_PARTS;
        let is_listing_due = self.listing * LISTING_PARTS <= self.listing + self.growing + self.repeating;
        if self.is_listing && (is_opening || !is_late && (self.has_few_cases || is_listing_due)) {
            self.latest = Latest::Listing;
            return Some(Turn::Smallest(
                (FIRST_LISTED_CASES << self.listings.min(FIRST_LISTINGS)).min(MOST_LISTED_CASES),
            ));
        }
        let is_growth_due = self.spent.len() < ROUNDS.len() || self.growing <= self.repeating * GROWTH_SHARE;
        if is_late || is_growth_due && self.growth.has_next() {
            self.latest = Latest::NewSize;
            return self.growth.next().map(Turn::Random);
        }
        let known = (0..self.spent.len()).min_by_key(|&known| self.spent[known])?;
        self.latest = Latest::KnownSize(known);
        Some(Turn::Random(self.growth.reached[known]))
    }

    /// How the latest turn went.
    pub fn record(&mut self, time: Duration, is_answered: bool) {
        match self.latest {
            Latest::Listing => {
                self.listing += time;
                self.listings += 1;
                self.is_listing = is_answered;
            }
            Latest::NewSize => {
                self.growing += time;
                // With a cost that only rises, the ladders take turns.
                self.growth.record(is_answered.then_some(self.spent.len() as u64 + 1));
                self.spent.extend(is_answered.then_some(time));
            }
            Latest::KnownSize(known) => {
                self.repeating += time;
                self.spent[known] += time;
            }
        }
    }
}

fn worst_shapes() -> [Size; 3] {
    Size::WORST.map(|(_, size)| size)
}
