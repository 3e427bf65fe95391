//! The bank: terms listed from the cheapest up. Of all terms with the same value in each row, it stores the first.

use super::check::{Check, LARGEST_THRESHOLD};
use super::hashing::{Fingerprints, fingerprint};
use super::magnitude::{self, is_safe};
use super::task::{Example, Task};
use super::term::{Term, TermRef, binary, unary};
use super::{costs, parallel};
use crate::pattern::vocabulary::{Binary, Unary};
use std::time::Instant;

/// A term with its value in each row.
#[derive(Clone)]
pub struct Column {
    pub term: TermRef,
    pub values: Box<[i32]>,
    /// A bound on its absolute value at the problem's bounds.
    pub magnitude: f64,
    pub least: i32,
    pub greatest: i32,
}

impl Column {
    pub fn new(term: TermRef, values: &[i32], magnitude: f64) -> Column {
        let least = values.iter().copied().min().unwrap_or(0);
        let greatest = values.iter().copied().max().unwrap_or(0);
        Column { term, values: values.into(), magnitude, least, greatest }
    }

    /// `None` if a value is too large for a column, or the term could overflow at the bounds.
    pub fn checked(term: TermRef, values: &[i64], magnitude: f64) -> Option<Column> {
        let values: Vec<i32> = values.iter().map(|&value| value.try_into().ok()).collect::<Option<_>>()?;
        is_safe(magnitude).then(|| Column::new(term, &values, magnitude))
    }

    /// The term's values in these examples. `None` as for [`Column::checked`], or if it is a constant in disguise.
    pub fn of(term: &TermRef, task: &Task, examples: &[&Example]) -> Option<Column> {
        let values: Vec<i64> = examples.iter().map(|example| term.evaluate(&example.data)).collect::<Option<_>>()?;
        let column = Column::checked(term.clone(), &values, term.magnitude(task, &[]))?;
        (!column.is_constant() || matches!(**term, Term::Number(_))).then_some(column)
    }

    pub fn is_constant(&self) -> bool {
        self.least == self.greatest
    }

    /// The result of an operation on it and another, if that is worth trying.
    pub fn with(&self, operation: Binary, other: &Column) -> Option<Column> {
        let mut result = None;
        let mut keep = |candidate: Candidate| {
            result = Some(Column::new((candidate.term)(), candidate.values, candidate.magnitude))
        };
        try_binary(operation, std::slice::from_ref(self), std::slice::from_ref(other), &mut keep);
        result
    }

    /// Its values in these rows.
    pub fn at<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = i32> + 'a {
        rows.iter().map(|&row| self.values[row])
    }

    fn largest_absolute(&self) -> f64 {
        self.least.unsigned_abs().max(self.greatest.unsigned_abs()).into()
    }

    /// Whether the check makes sense for it, and can go both ways.
    pub fn suits(&self, check: Check) -> bool {
        match check {
            _ if self.is_constant() => false,
            Check::Equals(value) => (self.least..=self.greatest).contains(&value),
            Check::Above(value) => (self.least..self.greatest).contains(&value),
            Check::Odd => self.least < 0 || self.greatest > 1,
            Check::Either { modulus, .. } => self.term.modulus() == Some(modulus.into()),
            Check::PowerOfTwo | Check::Prime | Check::Square => self.least >= 0 && self.greatest > LARGEST_THRESHOLD,
        }
    }
}

/// A term that is being tried. Most are dropped at once, so its tree is built only on demand.
pub struct Candidate<'a> {
    pub values: &'a [i32],
    pub magnitude: f64,
    pub term: &'a dyn Fn() -> TermRef,
}

pub type Visit<'a> = &'a mut dyn FnMut(Candidate);

/// Some of the terms of one cost, for one core to try.
pub struct Job<'a> {
    /// How many terms it tries.
    pub size: usize,
    pub run: Box<dyn Fn(Visit) + Sync + 'a>,
}

impl<'a> Job<'a> {
    pub fn new(size: usize, run: impl Fn(Visit) + Sync + 'a) -> Job<'a> {
        Job { size, run: Box::new(run) }
    }
}

#[derive(Default)]
pub struct Bank {
    /// The terms of each cost.
    levels: Vec<Vec<Column>>,
    /// The atoms whose level has not been reached, with their costs.
    waiting: Vec<(usize, Column)>,
    seen: Fingerprints,
}

impl Bank {
    pub fn new(atoms: Vec<(usize, Column)>) -> Bank {
        Bank { waiting: atoms, ..Bank::default() }
    }

    /// How many terms it holds.
    pub fn size(&self) -> usize {
        self.seen.len()
    }

    /// The cost of the level that `grow` adds.
    pub fn next_cost(&self) -> usize {
        self.levels.len()
    }

    pub fn level(&self, cost: usize) -> &[Column] {
        self.levels.get(cost).map_or(&[], Vec::as_slice)
    }

    /// Its terms and then the waiting atoms, with their costs.
    pub fn all(&self) -> impl Iterator<Item = (usize, &Column)> {
        let stored =
            self.levels.iter().enumerate().flat_map(|(cost, level)| level.iter().map(move |column| (cost, column)));
        stored.chain(self.waiting.iter().map(|(cost, column)| (*cost, column)))
    }

    /// Adds the next level: its atoms, what operations make of cheaper terms, and what `others` give.
    pub fn grow(&mut self, others: Vec<Job>, deadline: Instant) {
        let cost = self.next_cost();
        let mut jobs = self.jobs(cost);
        jobs.extend(others);
        let found = parallel::map(&jobs, deadline, |job| self.new_columns(job));
        drop(jobs);
        let atoms = self.waiting.extract_if(.., |(atom_cost, _)| *atom_cost == cost);
        let atoms = atoms.map(|(_, atom)| (fingerprint(&atom.values), atom));
        let all = atoms.chain(found.into_iter().flatten());
        let level = all.filter(|(fingerprint, _)| self.seen.insert(*fingerprint)).map(|(_, column)| column).collect();
        self.levels.push(level);
    }

    /// The cheapest term whose values are wanted, with its cost, of about so many. The bank grows as far as that needs.
    pub fn find(
        &mut self,
        effort: usize,
        deadline: Instant,
        is_wanted: impl Fn(&[i32]) -> bool + Sync,
    ) -> Option<(usize, TermRef)> {
        while self.size() < effort / costs::TRIED_PER_STORED && self.next_cost() < costs::MAX_TERM {
            self.grow(Vec::new(), deadline);
        }
        if let Some((cost, column)) = self.all().find(|(_, column)| is_wanted(&column.values)) {
            return Some((cost, column.term.clone()));
        }
        let mut effort_left = effort;
        let is_affordable = |(_, job): &(usize, Job)| {
            effort_left = effort_left.saturating_sub(job.size);
            effort_left > 0
        };
        let of_cost = |cost: usize| self.jobs(cost).into_iter().map(move |job| (cost, job));
        let jobs: Vec<(usize, Job)> =
            (self.next_cost()..costs::MAX_TERM).flat_map(of_cost).take_while(is_affordable).collect();
        let first_in = |(cost, job): &(usize, Job)| {
            let mut found = None;
            (job.run)(&mut |candidate| {
                if found.is_none() && is_wanted(candidate.values) {
                    found = Some((*cost, (candidate.term)()));
                }
            });
            found
        };
        parallel::map(&jobs, deadline, first_in).into_iter().flatten().next()
    }

    fn new_columns(&self, job: &Job) -> Vec<(u64, Column)> {
        let mut columns = Vec::new();
        let mut seen_here = Fingerprints::default();
        (job.run)(&mut |candidate| {
            let fingerprint = fingerprint(candidate.values);
            if !self.seen.contains(&fingerprint) && seen_here.insert(fingerprint) {
                let column = Column::new((candidate.term)(), candidate.values, candidate.magnitude);
                if !column.is_constant() {
                    columns.push((fingerprint, column));
                }
            }
        });
        columns
    }

    /// All the ways to make a term of this cost by one operation on terms of the bank.
    pub fn jobs(&self, cost: usize) -> Vec<Job<'_>> {
        let mut jobs = Vec::new();
        for (operation, own_cost) in costs::BINARY {
            let is_commutative =
                !matches!(operation, Binary::Subtract | Binary::Divide | Binary::DivideUp | Binary::Modulo);
            let operands_cost = cost.saturating_sub(own_cost);
            // The larger operand comes first, as in `n + 1`.
            for left_cost in (1..operands_cost).rev() {
                let right_cost = operands_cost - left_cost;
                let right = self.level(right_cost);
                if right.is_empty() || (is_commutative && left_cost < right_cost) {
                    continue;
                }
                for left in self.level(left_cost).chunks(costs::JOB_SIZE.div_ceil(right.len())) {
                    jobs.push(Job::new(left.len() * right.len(), move |visit| {
                        try_binary(operation, left, right, visit)
                    }));
                }
            }
        }
        for (operation, own_cost) in costs::UNARY {
            for is_nested in [false, true] {
                let operand_cost = cost.saturating_sub(own_cost + if is_nested { costs::NESTING } else { 0 });
                for operands in self.level(operand_cost).chunks(costs::JOB_SIZE) {
                    jobs.push(Job::new(operands.len(), move |visit| try_unary(operation, operands, is_nested, visit)));
                }
            }
        }
        jobs
    }
}

/// `takes_nested` says whether it takes the operands that are themselves an unusual function, or the others.
fn try_unary(operation: Unary, operands: &[Column], takes_nested: bool, visit: Visit) {
    let mut values = Vec::new();
    for operand in operands {
        let is_nested = matches!(*operand.term, Term::Unary(inner, _) if inner != Unary::Abs);
        let is_in_domain = (operand.least < 0) == (operation == Unary::Abs);
        let magnitude = magnitude::of_unary(operation, operand.magnitude);
        if is_nested != takes_nested || !is_in_domain || operand.is_constant() || !is_safe(magnitude) {
            continue;
        }
        values.clear();
        values.extend(operand.values.iter().map_while(|&value| operation.apply(value)));
        if values.len() == operand.values.len() {
            visit(Candidate { values: &values, magnitude, term: &|| unary(operation, &operand.term) });
        }
    }
}

fn try_binary(operation: Binary, lefts: &[Column], rights: &[Column], visit: Visit) {
    let mut values = vec![0; rights[0].values.len()];
    for left in lefts {
        for right in rights {
            let magnitude = magnitude::of_binary(operation, left.magnitude, right.magnitude);
            if is_safe(magnitude) && is_worth_trying(operation, left, right) {
                combine(operation, &left.values, &right.values, &mut values);
                visit(Candidate { values: &values, magnitude, term: &|| binary(operation, &left.term, &right.term) });
            }
        }
    }
}

/// Whether the result is defined, fits in a column, and is something that a person might write.
fn is_worth_trying(operation: Binary, left: &Column, right: &Column) -> bool {
    let fits = magnitude::of_binary(operation, left.largest_absolute(), right.largest_absolute()) < i32::MAX.into();
    let is_sensible = match operation {
        Binary::Divide | Binary::DivideUp | Binary::Modulo => {
            let is_difference = matches!(*left.term, Term::Binary(Binary::Subtract, ..));
            right.least > 0 && !left.is_constant() && (left.least >= 0 || is_difference)
        }
        Binary::Xor | Binary::BitAnd | Binary::BitOr | Binary::Gcd => left.least >= 0 && right.least >= 0,
        _ => true,
    };
    fits && is_sensible && !(left.is_constant() && right.is_constant())
}

/// Applies the operation row by row. Each has a loop of its own, which the compiler turns into vector instructions.
fn combine(operation: Binary, left: &[i32], right: &[i32], results: &mut [i32]) {
    fn each(left: &[i32], right: &[i32], results: &mut [i32], apply: impl Fn(i32, i32) -> i32) {
        for ((result, &a), &b) in results.iter_mut().zip(left).zip(right) {
            *result = apply(a, b);
        }
    }
    match operation {
        Binary::Add => each(left, right, results, i32::wrapping_add),
        Binary::Subtract => each(left, right, results, i32::wrapping_sub),
        Binary::Multiply => each(left, right, results, i32::wrapping_mul),
        Binary::Divide => each(left, right, results, i32::div_euclid),
        Binary::DivideUp => each(left, right, results, |a, b| -(-a).div_euclid(b)),
        Binary::Modulo => each(left, right, results, i32::rem_euclid),
        Binary::Min => each(left, right, results, i32::min),
        Binary::Max => each(left, right, results, i32::max),
        Binary::Xor => each(left, right, results, |a, b| a ^ b),
        Binary::BitAnd => each(left, right, results, |a, b| a & b),
        Binary::BitOr => each(left, right, results, |a, b| a | b),
        _ => each(left, right, results, |a, b| operation.apply(a, b).unwrap_or(0)),
    }
}
