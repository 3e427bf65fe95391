//! Counts a solver's work while it runs, and holds it to a budget.

use crate::games::Budget;
use std::cell::Cell;

/// What a new state costs beside its steps: a large memo is slow to look into.
const STEPS_PER_STATE: u64 = 80;

/// A solver's work since it was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// Rounds of loops, calls, and each four elements of a list that are made or read at once.
    pub steps: u64,
    /// The states that were searched, and the results that `@cache` kept.
    pub states: u64,
}

impl Work {
    pub fn since(self, earlier: Work) -> Work {
        Work { steps: self.steps - earlier.steps, states: self.states - earlier.states }
    }

    /// What it takes from a budget.
    pub fn cost(self) -> u64 {
        self.steps + STEPS_PER_STATE * self.states
    }
}

/// Shared by a solver, its search, and the watcher of its machine.
#[derive(Default)]
pub struct Meter {
    pub states_searched: Cell<u64>,
    /// The budget of the present question, if it has one, and the work before that question.
    pub budget: Cell<Option<(Budget, Work)>>,
}

impl Meter {
    /// With what the machine has counted.
    pub fn work(&self, steps: u64, results_kept: u64) -> Work {
        Work { steps, states: self.states_searched.get() + results_kept }
    }

    pub fn allows(&self, work: Work) -> bool {
        self.budget.get().is_none_or(|(mut budget, before)| {
            budget.spend(work.since(before).cost());
            !budget.is_spent()
        })
    }
}
