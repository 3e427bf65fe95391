//! Valid cases near others, for a caller that chooses its own cases.

use super::change::{Change, changed, is_changeable};
use super::gate::Gate;
use super::resize::set_number;
use super::schema::Scope;
use crate::math::Dice;
use crate::problem::Problem;
use crate::problem::bounds::Ranges;
use crate::problem::case::{Case, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::Repeat;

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
            query.values[field] = Value::Number(self.ranges.of_field(field).0.max(1));
        }
        query
    }

    /// The case with one number replaced. It may not be valid.
    pub fn with_number(case: &Case, field: usize, element: usize, number: i128) -> Case {
        let mut case = case.clone();
        set_number(&mut case, field, element, number);
        case
    }

    /// The case, if it is valid.
    pub fn admit(&mut self, case: Case) -> Option<Case> {
        let schema = &self.gate.schema;
        let queries = schema.layout.repeat().and_then(|repeat| repeat.times_in(&case)).unwrap_or(1);
        let scope = Scope { fields: schema.all_fields(), queries: queries.try_into().ok()? };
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
