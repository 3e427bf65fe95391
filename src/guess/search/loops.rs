//! Loops: one pass over a list with one number that it carries along, and perhaps a second that sums the first up.

use super::bank::{Bank, Column};
use super::costs;
use super::hashing::mix;
use super::rows::SAMPLE_ROWS;
use super::sequence::Sequence;
use super::task::{Kind, Role, Task};
use super::term::{Term, TermRef, Zipped, number};
use crate::pattern::vocabulary::{Binary, Unary};
use std::sync::Arc;
use std::time::Instant;

/// Steps are told apart on random numbers of up to this size.
const LARGEST_TRIED: u64 = 20;

/// The loops whose step costs at most so much, with their costs.
pub fn atoms(task: &Task, max_step_cost: usize, deadline: Instant) -> Vec<(usize, TermRef)> {
    let steps = steps(max_step_cost, deadline);
    let mut atoms = Vec::new();
    for (place, input) in task.inputs.iter().enumerate() {
        let list_cost = match input.role {
            Role::Given if input.kind == Kind::List => 0,
            Role::Derived { cost, .. } if input.kind == Kind::List && cost <= costs::MAX_LOOPED_LIST => cost,
            _ => continue,
        };
        for (views, view_cost) in costs::LOOP_VIEWS {
            let over: Zipped = Arc::new([Sequence::Input(place).views(views)]);
            for (step_cost, step) in &steps {
                for (summary, summary_cost) in costs::LOOP_SUMMARIES {
                    let term = Term::Loop { over: over.clone(), step: step.clone(), summary };
                    atoms.push((list_cost + view_cost + step_cost + summary_cost, Arc::new(term)));
                }
            }
        }
    }
    atoms.sort_by_key(|(cost, _)| *cost);
    atoms.truncate(costs::MAX_LOOPS);
    atoms
}

/// The different terms of an element and of `SoFar`.
fn steps(max_cost: usize, deadline: Instant) -> Vec<(usize, TermRef)> {
    let column = |term: TermRef, value_in: &dyn Fn(u64) -> i64| {
        let values: Vec<i32> = (0..SAMPLE_ROWS as u64).map(|row| value_in(row) as i32).collect();
        Column::new(term, &values, LARGEST_TRIED as f64)
    };
    let random = |seed: u64| (mix(seed) % (2 * LARGEST_TRIED)) as i64 - LARGEST_TRIED as i64;
    let mut atoms = vec![
        (costs::NAME, column(Arc::new(Term::SoFar), &|row| random(2 * row))),
        (costs::NAME, column(Arc::new(Term::Element(0)), &|row| random(2 * row + 1))),
    ];
    atoms.extend((0..=2).map(|value| (costs::of_constant(value), column(number(value), &|_| value))));
    let mut bank = Bank::new(atoms);
    while bank.next_cost() <= max_cost {
        bank.grow(Vec::new(), deadline);
    }
    bank.all().filter(|(_, step)| is_step(&step.term)).map(|(cost, step)| (cost, step.term.clone())).collect()
}

/// Whether it reads both, does more than a fold would, and lets nothing grow by a factor.
fn is_step(step: &TermRef) -> bool {
    let parts = step.parts();
    let is_tame = |part: &&TermRef| match &***part {
        Term::Binary(Binary::Multiply, left, right) => !left.contains(&Term::SoFar) && !right.contains(&Term::SoFar),
        Term::Binary(Binary::Add, left, right) => !left.contains(&Term::SoFar) || !right.contains(&Term::SoFar),
        Term::Unary(operation, _) => *operation == Unary::Abs,
        _ => true,
    };
    let is_fold = matches!(&**step, Term::Binary(Binary::Add | Binary::Min | Binary::Max, left, right)
        if [(left, right), (right, left)].iter().any(|(own, other)| ***own == Term::SoFar && !other.contains(&Term::SoFar))
            && ![left, right].iter().all(|operand| operand.operands().is_empty()));
    step.contains(&Term::SoFar) && step.contains(&Term::Element(0)) && parts.iter().all(is_tame) && !is_fold
}
