//! How large the bounds let an input be, and so how a submission reads it.

use super::tree::Reader;
use crate::problem::bounds::{Bounds, Ranges, Span};
use crate::problem::expression::Expression;
use crate::problem::layout::{Layout, Repeat, Shape};
use crate::problem::{Framing, Problem};
use std::ops::Range;

/// Up to so many numbers and answers, how they are read and printed makes no difference.
const FEW: f64 = 2000.0;
/// Up to a million numbers, a language's ordinary means take a tenth of a second at the most.
const ORDINARY: f64 = 1e6;
/// So many letters of a word take as long to read as a number does.
const LETTERS_PER_NUMBER: f64 = 20.0;

pub fn reader(problem: &Problem) -> Reader {
    let extent = Extent::stated(problem);
    let numbers = extent.numbers();
    if numbers > ORDINARY {
        Reader::Fast
    } else if numbers + extent.answers() > FEW {
        Reader::Unsynced
    } else {
        Reader::Plain
    }
}

/// Upper bounds, which are 2^63 or more where nothing is known.
pub struct Extent<'a> {
    problem: &'a Problem,
    layout: &'a Layout,
    bounds: &'a Bounds,
    ranges: Ranges,
    /// Whether a bound counts that is only assumed.
    trusts_assumed: bool,
}

impl Extent<'_> {
    /// By the bounds that are stated, and by the assumed ones where none is.
    pub fn assumed(problem: &Problem) -> Extent<'_> {
        let Problem { layout, bounds, .. } = problem;
        Extent { problem, layout, bounds, ranges: Ranges::assumed(layout, bounds), trusts_assumed: true }
    }

    pub fn stated(problem: &Problem) -> Extent<'_> {
        let Problem { layout, bounds, .. } = problem;
        Extent { problem, layout, bounds, ranges: Ranges::stated(layout, bounds), trusts_assumed: false }
    }

    pub fn cases(&self) -> f64 {
        if self.problem.framing == Some(Framing::One) { 1.0 } else { self.most_of(self.bounds.cases) }
    }

    /// In the whole input.
    pub fn answers(&self) -> f64 {
        let queries = match self.layout.repeat() {
            None => 1.0,
            Some(Repeat::Zeros) => self.most_of(self.bounds.queries),
            Some(Repeat::Times(times)) => self.most(times),
            Some(Repeat::Range(first, last)) => self.most(last) - self.ranges.of(first).0 as f64 + 1.0,
        };
        self.cases() * queries
    }

    /// The largest number in a field, or the length of its longest word.
    pub fn largest(&self, field: usize) -> f64 {
        self.ranges.of_field(field).1 as f64
    }

    pub fn largest_of(&self, fields: &[usize]) -> f64 {
        fields.iter().map(|&field| self.largest(field)).fold(0.0, f64::max)
    }

    /// The elements of a field.
    pub fn length(&self, field: usize) -> f64 {
        match &self.layout.fields[field].shape {
            Shape::Single => 1.0,
            Shape::List(length) => self.most(length),
            Shape::Grid(rows, columns) => self.most(rows) * self.most(columns),
            Shape::Successors(vertices) => self.most(vertices).powi(2) / 2.0,
        }
    }

    fn most_of(&self, span: Span) -> f64 {
        if span.is_stated || self.trusts_assumed { span.most as f64 } else { f64::INFINITY }
    }

    /// In the whole input.
    pub fn numbers(&self) -> f64 {
        let head = self.numbers_in(self.layout.head(), self.cases());
        let reads_queries = self.layout.group.is_some() && !self.layout.is_listing();
        if reads_queries { head + self.numbers_in(self.layout.query(), self.answers()) } else { head }
    }

    /// In these fields, if they come so many times.
    fn numbers_in(&self, fields: Range<usize>, times: f64) -> f64 {
        let total = self.bounds.total as f64;
        let in_field = |field: usize| {
            let tokens = times * self.length(field);
            let bound = &self.bounds.fields[field];
            let is_position = self.bounds.position_size.is_none() || field + 1 == self.layout.fields.len();
            match self.layout.fields[field].shape {
                _ if self.layout.fields[field].kind.is_word() && bound.choices.is_empty() => {
                    tokens.min(total) + (tokens * self.largest(field)).min(total) / LETTERS_PER_NUMBER
                }
                _ if bound.digits.is_some() => tokens * bound.digits.unwrap_or(0) as f64 / LETTERS_PER_NUMBER,
                Shape::List(_) if is_position => tokens.min(total),
                Shape::Grid(..) if is_position => tokens.min(2.0 * total),
                _ => tokens,
            }
        };
        fields.map(in_field).sum()
    }

    fn most(&self, expression: &Expression) -> f64 {
        self.ranges.of(expression).1 as f64
    }
}
