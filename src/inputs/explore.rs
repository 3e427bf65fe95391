//! Valid cases for a caller that chooses its own: the smallest ones, and those near others.

use super::change::{Change, changed, is_changeable};
use super::gate::Gate;
use super::referee::Rejection;
use super::smallest::Smallest;
use crate::math::{Dice, Interval};
use crate::oracle::{Budget, Reference};
use crate::problem::Problem;
use crate::problem::bounds::Ranges;
use crate::problem::case::{Case, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::Repeat;
use crate::problem::schema::{Scope, Totals};

/// Works on single queries, each with the fields before it.
pub struct Explorer<'a> {
    gate: Gate<'a>,
    ranges: Ranges,
}

impl<'a> Explorer<'a> {
    pub fn new(problem: &'a Problem) -> Explorer<'a> {
        Explorer { gate: Gate::new(problem, false), ranges: Ranges::assumed(&problem.layout, &problem.bounds) }
    }

    /// The longest list or word, and the largest number, that the bounds allow.
    pub fn extent(&self) -> (u64, u64) {
        self.gate.schema.extent()
    }

    /// The least and the most that a field's numbers can be in any case. For a word, its length.
    pub fn widest_range(&self, field: usize) -> (i128, i128) {
        self.ranges.of_field(field)
    }

    /// The least and the most that a length can be in any case.
    pub fn range_of_length(&self, length: &Expression) -> (i128, i128) {
        self.ranges.of(length)
    }

    pub fn is_count(&self, field: usize) -> bool {
        self.gate.schema.roles[field].is_count
    }

    /// The most that each count can be.
    pub fn count_bounds(&self) -> impl Iterator<Item = u64> {
        let counts = self.gate.schema.all_fields().filter(|&field| self.is_count(field));
        counts.map(|field| self.widest_range(field).1.max(0) as u64)
    }

    /// The field that does nothing but count the queries, if there is one.
    pub fn query_count(&self) -> Option<usize> {
        let schema = &self.gate.schema;
        let Some(Repeat::Times(Expression::Field(field))) = schema.layout.repeat() else { return None };
        let has_other_use = schema.roles[*field].limits_others
            || schema.layout.fields.iter().any(|list| list.shape.counts().contains(field));
        (!has_other_use).then_some(*field)
    }

    /// The query, as one of as few as its case can have.
    pub fn alone(&self, mut query: Case) -> Case {
        if let Some(field) = self.query_count() {
            let (low, high) = self.ranges.of_field(field);
            let parity = self.gate.schema.bounds.fields[field].parity;
            query.values[field] = Value::Number(parity.nearest(Interval { low: low.max(1), high }, 1));
        }
        query
    }

    /// The case, if it is valid.
    pub fn admit(&mut self, case: Case) -> Option<Case> {
        let schema = &self.gate.schema;
        let scope = Scope { fields: schema.all_fields(), queries: schema.fewest_queries(&case) };
        self.gate.admit(case, &scope).ok()
    }

    /// The case with a small random change, if that is valid.
    pub fn neighbour(&mut self, case: &Case, dice: &mut Dice) -> Option<Case> {
        let schema = &self.gate.schema;
        let fields: Vec<usize> = schema.all_fields().filter(|&field| is_changeable(schema, case, field)).collect();
        if fields.is_empty() {
            return None;
        }
        let changed = changed(schema, dice, case, &fields, Change::Any);
        self.admit(changed)
    }
}

/// Sets the formula against the rule on the smallest cases, until it is seen to be wrong or the budget is spent. The
/// result is how many the rule answered.
pub fn judge_formula(problem: &Problem, reference: &mut Reference, mut budget: Budget) -> u64 {
    let mut explorer = Explorer::new(problem);
    explorer.gate.budget = budget;
    let mut answered = 0;
    let mut smallest = Smallest::new(problem, budget);
    while reference.has_formula()
        && !budget.is_spent()
        && let Some(case) = smallest.next()
    {
        let Some(case) = explorer.admit(case) else { continue };
        if reference.answer_by_rule(&case, &mut budget).is_err() {
            break;
        }
        answered += 1;
    }
    answered
}

/// Whole inputs that hold the smallest cases, each once and in order.
pub struct SmallestInputs<'a> {
    smallest: Smallest<'a>,
    gate: Gate<'a>,
    /// A case for which the input before had no room.
    left_over: Option<Vec<Case>>,
    has_gaps: bool,
}

impl<'a> SmallestInputs<'a> {
    pub fn new(problem: &'a Problem) -> SmallestInputs<'a> {
        let gate = Gate::new(problem, false);
        let has_gaps = problem.layout.group.is_some();
        SmallestInputs { smallest: Smallest::new(problem, Budget::unlimited()), gate, left_over: None, has_gaps }
    }

    /// An input of up to so many cases, or of more if the bounds demand that. If finding them takes more than the
    /// budget, the listing ends.
    pub fn next(&mut self, wanted: u64, budget: Budget) -> Option<Vec<Vec<Case>>> {
        self.smallest.budget = budget;
        self.gate.budget = budget;
        let (fewest, most) = self.gate.schema.cases();
        let mut input = Vec::new();
        let mut totals = Totals::default();
        while (input.len() as u64) < wanted.max(fewest).min(most)
            && let Some(case) = self.left_over.take().or_else(|| self.next_case())
        {
            if !totals.add_case(&self.gate.schema, &case) {
                self.left_over = Some(case);
                break;
            }
            input.push(case);
        }
        let filled = self.filled_up(input);
        self.has_gaps |= filled.is_none() && self.left_over.is_some();
        filled
    }

    /// An input that has only this case or query, as often as the bounds demand.
    pub fn of_one(&self, case: Case) -> Option<Vec<Vec<Case>>> {
        self.filled_up(vec![self.with_queries(case)])
    }

    /// Whether every case that the bounds allow has been in an input.
    pub fn is_complete(&self) -> bool {
        self.smallest.is_complete() && self.left_over.is_none() && !self.has_gaps
    }

    fn next_case(&mut self) -> Option<Vec<Case>> {
        while !self.gate.schema.layout.is_listing() {
            let case = self.smallest.next()?;
            let scope =
                Scope { fields: self.gate.schema.all_fields(), queries: self.gate.schema.fewest_queries(&case) };
            match self.gate.judge(case, &scope) {
                Ok(judged) => return Some(self.with_queries(judged.case)),
                Err(rejection) => self.has_gaps |= matches!(rejection, Rejection::Stopped(_)),
            }
        }
        None
    }

    fn with_queries(&self, query: Case) -> Vec<Case> {
        let queries = self.gate.schema.fewest_queries(&query);
        vec![query; queries as usize]
    }

    /// Repeats the first case until there are as many as the bounds demand. `None` if a sum has no room for that.
    fn filled_up(&self, mut input: Vec<Vec<Case>>) -> Option<Vec<Vec<Case>>> {
        let schema = &self.gate.schema;
        input.resize(input.len().max(schema.cases().0 as usize), input.first()?.clone());
        schema.keeps_to_sums(&input).then_some(input)
    }
}
