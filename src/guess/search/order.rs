//! For an answer that is a sorted list: the term that its entries are the values of, in some order.

use super::bank::{Bank, Candidate, Column};
use super::hashing::mix;
use super::task::{Example, Task};
use super::term::TermRef;
use super::{atoms, costs, parallel};
use std::time::Instant;

/// Each list has an example for each entry. Its results are the right ones, but not in the right places.
pub fn term_of_sorted(task: &Task, lists: &[Vec<Example>], deadline: Instant) -> Option<TermRef> {
    let entries = lists.iter().zip(0..).flat_map(|(list, id)| list.iter().map(move |example| (mix(id), example)));
    let (salts, examples): (Vec<u64>, Vec<&Example>) = entries.unzip();
    // It is the same for any order within each list.
    let checksum = |values: &[i32]| {
        values.iter().zip(&salts).fold(0u64, |sum, (&value, salt)| sum.wrapping_add(mix(value as u64 ^ salt)))
    };
    let wanted = checksum(&Vec::from_iter(examples.iter().map(|example| example.result as i32)));
    let column_of = |(cost, term): (usize, TermRef)| Some((cost, Column::of(&term, task, &examples)?));
    let mut bank = Bank::new(atoms::of(task, &lists.concat()).terms.into_iter().filter_map(column_of).collect());
    while bank.size() < costs::MAX_STORED_FOR_ORDER && bank.next_cost() < costs::MAX_TERM {
        bank.grow(Vec::new(), deadline);
    }
    if let Some((_, column)) = bank.all().find(|(_, column)| checksum(&column.values) == wanted) {
        return Some(column.term.clone());
    }
    let mut effort_left = costs::EFFORT_FOR_ORDER;
    let jobs: Vec<_> = (bank.next_cost()..costs::MAX_TERM)
        .flat_map(|cost| bank.jobs(cost))
        .take_while(|job| {
            effort_left = effort_left.saturating_sub(job.size);
            effort_left > 0
        })
        .collect();
    let found = parallel::map(&jobs, deadline, |job| {
        let mut found = None;
        (job.run)(&mut |candidate: Candidate| {
            if found.is_none() && checksum(candidate.values) == wanted {
                found = Some((candidate.term)());
            }
        });
        found
    });
    found.into_iter().flatten().next()
}
