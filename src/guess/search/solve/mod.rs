//! Results that are too long to be listed, but can be solved for from the stored terms.

mod compare;
mod invert;
mod linear;

use super::bank::{Bank, Column};
use super::formula::Priced;
use super::piece::Piece;
use super::rows::Rows;
use super::sample::Sample;
use super::sequence::Fold;
use super::term::Term;
use super::{costs, parallel, style};
use crate::pattern::vocabulary::Binary;
use std::collections::HashSet;
use std::time::Instant;

/// A stored term, and its cost.
type Stored<'a> = (usize, &'a Column);

pub struct Solver<'a> {
    sample: &'a Sample<'a>,
    /// The cheapest first.
    stored: Vec<Stored<'a>>,
    effort: usize,
    deadline: Instant,
}

impl<'a> Solver<'a> {
    pub fn new(bank: &'a Bank, sample: &'a Sample, effort: usize, deadline: Instant) -> Solver<'a> {
        let mut stored: Vec<Stored> =
            bank.all().map(|(cost, column)| (cost + style::trick_cost(&column.term), column)).collect();
        stored.sort_by_key(|(cost, _)| *cost);
        Solver { sample, stored, effort, deadline }
    }

    /// Numbers that are right in all the rows, or in all that one branch of a formula may take.
    pub fn numbers(&self, conditions: &[Piece], results: &[Piece]) -> Vec<Piece> {
        let summands = self.likeliest(self.effort.isqrt() * costs::SUMMANDS_PER_ROOT_OF_EFFORT, is_summand);
        let operands = self.likeliest(self.effort.isqrt() * costs::OPERANDS_PER_ROOT_OF_EFFORT, |_| true);
        let solve = |&branch: &Rows| {
            let rows = branch.listed();
            let mut found =
                invert::solutions(self.sample, if branch == self.sample.all { &self.stored } else { &operands }, &rows);
            found.extend(linear::solution(self.sample, &summands, &rows));
            found.into_iter().filter_map(|priced| self.as_result(priced)).collect::<Vec<Piece>>()
        };
        parallel::map(&self.branches(conditions, results), self.deadline, solve).concat()
    }

    /// All the rows; those that the best results so far leave; and each side of the guards that tell best where those
    /// results are too small or too large.
    fn branches(&self, conditions: &[Piece], results: &[Piece]) -> Vec<Rows> {
        let all = self.sample.all;
        let mut best: Vec<&Piece> = results.iter().collect();
        best.sort_by_cached_key(|result| (result.rows & all).count() + result.cost);
        best.truncate(costs::MAX_CORRECTED);
        let errors_of = |result: &&Piece| {
            let values =
                Vec::from_iter(self.sample.examples.iter().map(|example| result.subject.evaluate(&example.data)));
            let is_too_small = Rows::such_that(|row| values[row] < Some(self.sample.results[row].into()));
            [is_too_small, result.rows & !is_too_small]
        };
        let errors: Vec<Rows> = best.iter().flat_map(errors_of).collect();
        let bits_saved = |guard: &Piece| {
            let bits_in =
                |side: Rows, errors: Rows| bits_to_choose((side & all & errors).count(), (side & all).count());
            let saved =
                |&errors: &Rows| bits_in(all, errors) - bits_in(guard.rows, errors) - bits_in(!guard.rows, errors);
            errors.iter().map(saved).fold(0.0, f64::max) - costs::PER_GUARD_COST * guard.cost as f64
        };
        let mut guards: Vec<(f64, Rows)> =
            conditions.iter().take(costs::GUARDS_RATED).map(|guard| (bits_saved(guard), guard.rows)).collect();
        guards.sort_by(|a, b| b.0.total_cmp(&a.0));
        let count = self.effort.isqrt() / costs::ROOT_OF_EFFORT_PER_GUARD;
        let cheapest = conditions.iter().map(|guard| guard.rows).take(count);
        let sides = guards.into_iter().map(|(_, rows)| rows).take(count).chain(cheapest).flat_map(|rows| [rows, !rows]);
        let branches =
            [all].into_iter().chain(best.iter().map(|result| result.rows)).chain(sides).map(|rows| rows & all);
        let mut seen = HashSet::new();
        branches.filter(|&rows| rows.count() >= costs::MIN_SOLVED_ROWS && seen.insert(rows)).collect()
    }

    /// So many of the terms that are wanted. Atoms and passes come first, since nothing else can stand in for them.
    fn likeliest(&self, count: usize, is_wanted: fn(&Column) -> bool) -> Vec<Stored<'a>> {
        let mut terms: Vec<Stored> = self.stored.iter().copied().filter(|(_, column)| is_wanted(column)).collect();
        terms.sort_by_key(|&(cost, column)| cost + if column.term.operands().is_empty() { 0 } else { costs::COMPOUND });
        terms.truncate(count);
        terms
    }

    fn as_result(&self, Priced { term, cost }: Priced) -> Option<Piece> {
        let value_in = |example: &&super::Example| i32::try_from(term.evaluate(&example.data)?).ok();
        let values: Vec<i32> = self.sample.examples.iter().map(value_in).collect::<Option<_>>()?;
        Some(Piece::new(self.sample.wrong_rows(&values), cost, term, None))
    }
}

/// A sum or a multiple of other terms adds nothing to them.
fn is_summand(column: &Column) -> bool {
    let is_number = |term: &Term| matches!(term, Term::Number(_));
    match &*column.term {
        Term::Binary(Binary::Add | Binary::Subtract, ..) => false,
        Term::Fold { fold: Fold::Sum, body, filter: None, .. }
            if matches!(**body, Term::Binary(Binary::Add | Binary::Subtract, ..)) =>
        {
            false
        }
        Term::Binary(Binary::Multiply, left, right) => !is_number(left) && !is_number(right),
        _ => !column.is_constant(),
    }
}

/// About the bits that it takes to say which of so many rows are chosen.
fn bits_to_choose(chosen: usize, rows: usize) -> f64 {
    [chosen, rows - chosen]
        .into_iter()
        .filter(|&count| count > 0)
        .map(|count| count as f64 * (rows as f64 / count as f64).log2())
        .sum()
}
