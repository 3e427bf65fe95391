//! How large the bounds let an input be, and so how a submission reads it.

use super::tree::Reader;
use crate::problem::bounds::{Bounds, Ranges, Span, Sum, Term};
use crate::problem::expression::{Expression, Operator};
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
    // A built-in game's time is all reading. A rule's is mostly its own, so there the bounds must ask for a fast reader.
    let expected = if problem.rule_game().is_some() { Extent::assumed(problem).numbers() } else { numbers };
    if expected > ORDINARY {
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
            Some(Repeat::Times(times)) => return self.sum_of(times, self.cases(), &self.sums_in(self.layout.head())),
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
            Shape::Grid(rows, width) | Shape::Rows(rows, width) => self.most(&product(rows, width)),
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
        let total = self.bounds.sums.iter().find(|sum| sum.term == Term::Elements);
        let total = total.map_or(f64::INFINITY, |total| total.most as f64);
        let sums = self.sums_in(fields.clone());
        let in_field = |field: usize| {
            let tokens = self.tokens_in(field, times, &sums);
            let bound = &self.bounds.fields[field];
            let is_position = self.bounds.position_size.is_none() || field + 1 == self.layout.fields.len();
            match self.layout.fields[field].shape {
                _ if self.layout.fields[field].kind.is_word() && bound.choices.is_empty() => {
                    tokens.min(total) + self.letters_in(field, times, &sums).min(total) / LETTERS_PER_NUMBER
                }
                _ if bound.digits.is_some() => tokens * bound.digits.unwrap_or(0) as f64 / LETTERS_PER_NUMBER,
                Shape::List(_) | Shape::Rows(..) if is_position => tokens.min(total),
                Shape::Grid(..) if is_position => tokens.min(2.0 * total),
                _ => tokens,
            }
        };
        fields.map(in_field).sum()
    }

    fn tokens_in(&self, field: usize, times: f64, sums: &[&Sum]) -> f64 {
        match &self.layout.fields[field].shape {
            Shape::List(length) => self.sum_of(length, times, sums),
            Shape::Rows(rows, width) if self.layout.list_in(width).is_some() => {
                self.sum_of(width, self.sum_of(rows, times, sums), sums)
            }
            Shape::Grid(rows, width) | Shape::Rows(rows, width) => self.sum_of(&product(rows, width), times, sums),
            Shape::Single | Shape::Successors(_) => times * self.length(field),
        }
    }

    fn letters_in(&self, field: usize, times: f64, sums: &[&Sum]) -> f64 {
        let letters = Expression::Length(field);
        let by_words = self.sum_of(&letters, self.tokens_in(field, times, sums), sums);
        match &self.layout.fields[field].shape {
            Shape::List(words) => by_words.min(self.sum_of(&product(words, self.upper_end(&letters)), times, sums)),
            Shape::Single => by_words.min(self.sum_of(self.upper_end(&letters), times, sums)),
            _ => by_words,
        }
    }

    /// The bounds on sums that these fields add to.
    fn sums_in(&self, fields: Range<usize>) -> Vec<&Sum> {
        self.bounds.sums.iter().filter(|sum| sum.counts_in(&fields)).collect()
    }

    /// The most that an expression adds up to, if it comes so many times. No part of it is taken to be negative.
    fn sum_of(&self, term: &Expression, times: f64, sums: &[&Sum]) -> f64 {
        let sum_of = |term: &Expression| self.sum_of(term, times, sums);
        let by_parts = match term {
            Expression::Binary(left, Operator::Add, right) => sum_of(left) + sum_of(right),
            Expression::Binary(left, Operator::Subtract | Operator::Divide, _) => sum_of(left),
            Expression::Binary(left, Operator::Multiply, right) => {
                (sum_of(left) * self.most(right)).min(self.most(left) * sum_of(right))
            }
            _ => f64::INFINITY,
        };
        let stated = sums.iter().filter(|sum| sum.expression().is_some_and(|whole| is_part_of(term, whole)));
        stated.map(|sum| sum.most as f64).fold(by_parts.min(times * self.most(term)), f64::min)
    }

    /// With `m=1..1e5/n`, that of `n*m` is 1e5.
    fn most(&self, expression: &Expression) -> f64 {
        let mut most = self.ranges.of(expression).1 as f64;
        if let Expression::Binary(left, Operator::Multiply, right) = expression {
            for (factor, other) in [(left, right), (right, left)] {
                if let Expression::Binary(dividend, Operator::Divide, divisor) = self.upper_end(factor)
                    && divisor == other
                {
                    most = most.min(self.most(dividend));
                }
            }
        }
        most
    }

    /// For a field, the upper end of its stated range. Anything else is its own.
    fn upper_end<'e>(&'e self, expression: &'e Expression) -> &'e Expression {
        match *expression {
            Expression::Field(field) | Expression::Length(field) if self.bounds.fields[field].is_stated => {
                &self.bounds.fields[field].high
            }
            _ => expression,
        }
    }
}

fn product(left: &Expression, right: &Expression) -> Expression {
    left.clone().with(Operator::Multiply, right.clone())
}

/// Whether it is the whole, in either order, or one of the whole's terms or factors.
fn is_part_of(part: &Expression, whole: &Expression) -> bool {
    let Expression::Binary(left, operator @ (Operator::Add | Operator::Multiply), right) = whole else {
        return part == whole;
    };
    let swapped = (**right).clone().with(*operator, (**left).clone());
    part == whole || *part == swapped || is_part_of(part, left) || is_part_of(part, right)
}
