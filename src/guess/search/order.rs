//! For an answer that is a sorted list: the term that its entries are the values of, in some order.

use super::bank::{Bank, Column};
use super::hashing::mix;
use super::task::{Example, Task};
use super::term::TermRef;
use super::{atoms, costs};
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
    bank.find(costs::EFFORT_FOR_ORDER, deadline, |values| checksum(values) == wanted).map(|(_, term)| term)
}
