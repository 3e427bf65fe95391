//! Lists terms from the cheapest up, each with its column of values, and keeps one term for each column.

use super::hashing::{Fingerprints, fingerprint};
use super::operation::{Binary, Unary};
use super::parallel;
use super::term::{Shared, Term, binary, unary};
use std::ops::Range;
use std::time::Instant;

/// About how many terms one job tries.
const JOB_SIZE: usize = 1024;

/// What it costs more to apply one unusual function to the result of another, as in `ctz(ctz(n))`.
const NESTING_COST: usize = 2;

/// A term with its value in each row.
pub struct Entry {
    pub term: Shared,
    pub values: Box<[i32]>,
    /// A bound on its absolute value at the problem's bounds.
    pub magnitude: f64,
    pub least: i32,
    pub greatest: i32,
}

impl Entry {
    pub fn new(term: Shared, values: &[i32], magnitude: f64) -> Entry {
        let least = values.iter().copied().min().unwrap_or(0);
        let greatest = values.iter().copied().max().unwrap_or(0);
        Entry { term, values: values.into(), magnitude, least, greatest }
    }

    /// `None` if a value is too large for a column, or the term could overflow at the bounds.
    pub fn checked(term: Shared, values: &[i64], magnitude: f64) -> Option<Entry> {
        let values: Vec<i32> = values.iter().map(|&value| value.try_into().ok()).collect::<Option<_>>()?;
        is_safe(magnitude).then(|| Entry::new(term, &values, magnitude))
    }

    pub fn is_constant(&self) -> bool {
        self.least == self.greatest
    }

    fn largest_absolute(&self) -> f64 {
        self.least.unsigned_abs().max(self.greatest.unsigned_abs()).into()
    }
}

/// Whether numbers of this magnitude fit in the rule language's 64 bits.
pub fn is_safe(magnitude: f64) -> bool {
    magnitude < i64::MAX as f64
}

/// A term that is being tried. Most are dropped at once, so its tree is built only on demand.
pub struct Candidate<'a> {
    pub values: &'a [i32],
    pub magnitude: f64,
    pub term: &'a dyn Fn() -> Shared,
}

/// A share of the terms of one cost.
pub trait Job: Sync {
    /// How many terms it tries.
    fn size(&self) -> usize;
    fn run(&self, visit: &mut dyn FnMut(Candidate));
}

/// The terms kept so far.
#[derive(Default)]
pub struct Bank {
    /// By cost.
    levels: Vec<Vec<Entry>>,
    /// Terms that are not made of others, with their costs, until their level is reached.
    waiting: Vec<(usize, Entry)>,
    seen: Fingerprints,
}

impl Bank {
    pub fn new(atoms: Vec<(usize, Entry)>) -> Bank {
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

    pub fn level(&self, cost: usize) -> &[Entry] {
        self.levels.get(cost).map_or(&[], Vec::as_slice)
    }

    /// The atoms whose level has not been reached, with their costs.
    pub fn waiting(&self) -> &[(usize, Entry)] {
        &self.waiting
    }

    /// Adds the next level: its atoms, what operations make of cheaper terms, and what `others` give.
    pub fn grow(&mut self, others: Vec<Box<dyn Job + '_>>, deadline: Instant) {
        let cost = self.next_cost();
        let mut jobs = self.jobs(cost);
        jobs.extend(others);
        let found = parallel::map(&jobs, deadline, |job| self.new_entries(job.as_ref()));
        drop(jobs);
        let atoms = self.waiting.extract_if(.., |(atom_cost, _)| *atom_cost == cost);
        let atoms = atoms.map(|(_, atom)| (fingerprint(&atom.values), atom));
        let all = atoms.chain(found.into_iter().flatten());
        let level = all.filter(|(fingerprint, _)| self.seen.insert(*fingerprint)).map(|(_, entry)| entry).collect();
        self.levels.push(level);
    }

    fn new_entries(&self, job: &dyn Job) -> Vec<(u64, Entry)> {
        let mut entries = Vec::new();
        let mut seen_here = Fingerprints::default();
        job.run(&mut |candidate| {
            let fingerprint = fingerprint(candidate.values);
            if !self.seen.contains(&fingerprint) && seen_here.insert(fingerprint) {
                let entry = Entry::new((candidate.term)(), candidate.values, candidate.magnitude);
                if !entry.is_constant() {
                    entries.push((fingerprint, entry));
                }
            }
        });
        entries
    }

    /// All the ways to make a term of this cost by one operation on terms of the bank.
    pub fn jobs(&self, cost: usize) -> Vec<Box<dyn Job + '_>> {
        let mut jobs: Vec<Box<dyn Job>> = Vec::new();
        for (operation, own_cost) in Binary::COSTS {
            let operands_cost = cost.saturating_sub(own_cost);
            // The larger operand comes first, as in `n + 1`.
            for left_cost in (1..operands_cost).rev() {
                let right_cost = operands_cost - left_cost;
                let right = self.level(right_cost);
                if right.is_empty() || (operation.is_commutative() && left_cost < right_cost) {
                    continue;
                }
                for left in self.level(left_cost).chunks(JOB_SIZE.div_ceil(right.len())) {
                    jobs.push(Box::new(BinaryJob { operation, left, right }));
                }
            }
        }
        for (operation, own_cost) in Unary::COSTS {
            for is_nested in [false, true] {
                let operand_cost = cost.saturating_sub(own_cost + if is_nested { NESTING_COST } else { 0 });
                for operands in self.level(operand_cost).chunks(JOB_SIZE) {
                    jobs.push(Box::new(UnaryJob { operation, operands, is_nested }));
                }
            }
        }
        jobs
    }
}

struct UnaryJob<'a> {
    operation: Unary,
    operands: &'a [Entry],
    /// Whether it takes the operands that are themselves an unusual function, or the others.
    is_nested: bool,
}

impl Job for UnaryJob<'_> {
    fn size(&self) -> usize {
        self.operands.len()
    }

    fn run(&self, visit: &mut dyn FnMut(Candidate)) {
        let mut values = Vec::new();
        for operand in self.operands {
            let is_nested = matches!(*operand.term, Term::Unary(inner, _) if inner != Unary::Abs);
            let is_in_domain = (operand.least < 0) == (self.operation == Unary::Abs);
            let magnitude = self.operation.magnitude(operand.magnitude);
            if is_nested != self.is_nested || !is_in_domain || operand.is_constant() || !is_safe(magnitude) {
                continue;
            }
            let apply = |&value: &i32| i32::try_from(self.operation.apply(value.into())?).ok();
            values.clear();
            values.extend(operand.values.iter().map_while(apply));
            if values.len() == operand.values.len() {
                visit(Candidate { values: &values, magnitude, term: &|| unary(self.operation, &operand.term) });
            }
        }
    }
}

struct BinaryJob<'a> {
    operation: Binary,
    left: &'a [Entry],
    right: &'a [Entry],
}

impl Job for BinaryJob<'_> {
    fn size(&self) -> usize {
        self.left.len() * self.right.len()
    }

    fn run(&self, visit: &mut dyn FnMut(Candidate)) {
        let mut values = vec![0; self.right[0].values.len()];
        for left in self.left {
            for right in self.right {
                let magnitude = self.operation.magnitude(left.magnitude, right.magnitude);
                if is_safe(magnitude) && is_worth_trying(self.operation, left, right) {
                    combine(self.operation, &left.values, &right.values, &mut values);
                    let term = || binary(self.operation, &left.term, &right.term);
                    visit(Candidate { values: &values, magnitude, term: &term });
                }
            }
        }
    }
}

/// Whether the result is defined, fits in a column, and is something that a person might write.
fn is_worth_trying(operation: Binary, left: &Entry, right: &Entry) -> bool {
    let fits = operation.magnitude(left.largest_absolute(), right.largest_absolute()) < i32::MAX.into();
    let is_sensible = match operation {
        Binary::Divide | Binary::Modulo => {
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
        Binary::Modulo => each(left, right, results, i32::rem_euclid),
        Binary::Min => each(left, right, results, i32::min),
        Binary::Max => each(left, right, results, i32::max),
        Binary::Xor => each(left, right, results, |a, b| a ^ b),
        _ => each(left, right, results, |a, b| operation.apply(a.into(), b.into()).unwrap_or(0) as i32),
    }
}

/// The ranges of `length` places, in pieces of the size of a job.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(JOB_SIZE).map(move |start| start..length.min(start + JOB_SIZE))
}
