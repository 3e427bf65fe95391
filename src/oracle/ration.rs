//! Shares steps among many cases, so that those which are out of reach do not use them up.

use super::{Budget, Reason, Stop};
use crate::problem::case::Weight;

/// A case may always take these steps, and so many more for each number or letter: enough for a formula.
const FREE_STEPS: u64 = 300;
const FREE_STEPS_PER_ELEMENT: u64 = 50;

pub struct Ration {
    /// The steps that the cases share, beyond their free ones.
    pub pool: u64,
    /// Cases that were out of reach, and the steps from the pool that each had.
    too_heavy: Vec<(Weight, u64)>,
}

impl Ration {
    /// A search gets free steps for only so many elements.
    pub const SEARCHED_ELEMENTS: u64 = 200;

    pub fn new(pool: u64) -> Ration {
        Ration { pool, too_heavy: Vec::new() }
    }

    /// Asks about a case, with the free steps for so many `elements`, and one of so many `parts` of the pool. It gets
    /// nothing from the pool if a case that is no heavier was out of reach with about as much.
    pub fn ask<T>(
        &mut self,
        weight: Option<Weight>,
        elements: u64,
        parts: u64,
        budget: Budget,
        question: impl FnOnce(&mut Budget) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let free = FREE_STEPS + FREE_STEPS_PER_ELEMENT * elements;
        let part = self.pool / parts;
        let is_hopeless = weight.is_some_and(|Weight { length, sum }| {
            self.too_heavy
                .iter()
                .any(|(failed, steps)| failed.length <= length && failed.sum <= sum && part / 2 < *steps)
        });
        let allowed = free + if is_hopeless { 0 } else { part };
        let mut left = budget.with_steps(allowed);
        let answer = question(&mut left);
        let from_pool = (allowed - left.steps).saturating_sub(free);
        self.pool -= from_pool;
        let is_too_heavy = |stop: &Stop| stop.reason == Reason::Steps || stop.is_out_of_reach() && from_pool > 0;
        if !is_hopeless && part > 0 && answer.as_ref().is_err_and(is_too_heavy) {
            self.too_heavy.extend(weight.map(|weight| (weight, part)));
        }
        answer
    }
}
