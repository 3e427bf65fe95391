//! A problem's layout and bounds, with what follows from the two together.

mod adjacency;
mod graph;
mod validate;

pub use graph::{Edge, EdgeList};
pub use validate::{Strictness, validate};

use crate::math::Interval;
use crate::problem::bounds::{Bound, Bounds, GraphKind, Ranges};
use crate::problem::case::Case;
use crate::problem::expression::Expression;
use crate::problem::layout::{Layout, Repeat, Shape};
use crate::problem::{Framing, Problem};
use std::ops::Range;

pub struct Schema<'a> {
    pub layout: &'a Layout,
    pub bounds: &'a Bounds,
    pub framing: Framing,
    pub graphs: Vec<EdgeList>,
    /// For each field.
    pub roles: Vec<Role>,
}

/// How a field bears on the others.
#[derive(Clone, Copy)]
pub struct Role {
    /// It says how long a list or a word is, or how many vertices or queries there are.
    pub is_count: bool,
    /// It is named in the length of a word.
    pub counts_letters: bool,
    /// It is named in the bound of a later field.
    pub limits_others: bool,
    /// Its own bound names a list, and so differs from element to element.
    pub has_varying_bound: bool,
}

/// The part of a case that is being drawn or changed.
#[derive(Clone)]
pub struct Scope {
    /// All the fields for the first query. For a later one, those of the group.
    pub fields: Range<usize>,
    /// How many queries share the bound `total` with this one, itself included.
    pub queries: u64,
}

fn names(bound: &Bound) -> Vec<usize> {
    [bound.low.fields(), bound.high.fields()].concat()
}

impl<'a> Schema<'a> {
    pub fn new(problem: &'a Problem) -> Schema<'a> {
        Schema::within(problem, &problem.bounds)
    }

    /// With other bounds than the problem's own.
    pub fn within(problem: &'a Problem, bounds: &'a Bounds) -> Schema<'a> {
        let layout = &problem.layout;
        let graphs = EdgeList::all_in(problem, bounds);
        let is_named_by = |field: usize, other: usize| names(&bounds.fields[other]).contains(&field);
        let all = 0..layout.fields.len();
        let role = |field: usize| {
            let is_single = layout.fields[field].shape == Shape::Single;
            let counts_letters = all.clone().any(|word| layout.fields[word].kind.is_word() && is_named_by(field, word));
            let counts_vertices = graphs.iter().any(|graph| bounds.fields[graph.from].high.fields().contains(&field));
            Role {
                is_count: layout.is_count(field) || is_single && (counts_letters || counts_vertices),
                counts_letters,
                limits_others: all.clone().any(|other| is_named_by(field, other)),
                has_varying_bound: names(&bounds.fields[field])
                    .iter()
                    .any(|&named| layout.fields[named].shape != Shape::Single),
            }
        };
        let roles = all.clone().map(role).collect();
        Schema { layout, bounds, framing: problem.framing(), graphs, roles }
    }

    pub fn all_fields(&self) -> Range<usize> {
        0..self.layout.fields.len()
    }

    /// Those of these fields that are in the input. The number that a listing runs through is not.
    pub fn written(&self, fields: Range<usize>) -> Range<usize> {
        if self.layout.is_listing() { fields.start..self.layout.head().end.min(fields.end) } else { fields }
    }

    /// The fewest and the most cases in an input.
    pub fn cases(&self) -> (u64, u64) {
        if self.framing == Framing::One || self.layout.reads_nothing() {
            (1, 1)
        } else {
            (self.bounds.cases.fewest, self.bounds.cases.most)
        }
    }

    /// What the bounds allow for this element of a field: for a word, its length.
    #[inline]
    pub fn range(&self, case: &Case, field: usize, element: usize) -> Interval {
        let (low, high) = self.bounds.fields[field].range(self.layout, case, element);
        Interval { low, high }
    }

    /// The same, where each field stands for one number.
    pub fn range_among(&self, numbers: &[i128], field: usize) -> Interval {
        let bound = &self.bounds.fields[field];
        let (least, most) = self.layout.number_range();
        let end = |end: &Expression| value_among(end, numbers).clamp(least, most);
        Interval { low: end(&bound.low), high: end(&bound.high) }
    }

    /// Gives each field from `numbers.len()` on the member of its range that `choose` picks. False if a range is empty.
    pub fn complete(&self, numbers: &mut Vec<i128>, choose: fn(Interval) -> i128) -> bool {
        let mut is_possible = true;
        for field in numbers.len()..self.layout.fields.len() {
            let range = self.range_among(numbers, field);
            is_possible &= !range.is_empty();
            numbers.push(choose(range));
        }
        is_possible
    }

    /// The longest list or word, and the largest number, that the bounds allow.
    pub fn extent(&self) -> (u64, u64) {
        let ranges = Ranges::assumed(self.layout, self.bounds);
        let mut longest = if self.layout.repeat() == Some(&Repeat::Zeros) { self.bounds.queries.most } else { 0 };
        let mut largest = 0;
        for field in self.all_fields() {
            let (low, high) = ranges.of_field(field);
            let magnitude = Interval { low, high }.magnitude();
            if self.roles[field].is_count || self.layout.fields[field].kind.is_word() {
                longest = longest.max(magnitude);
            } else {
                largest = largest.max(magnitude);
            }
        }
        (longest, if self.layout.is_listing() { longest.max(largest) } else { largest })
    }

    /// What a case adds to the bound `total`, if it has so many queries like this one.
    pub fn total_with(&self, case: &Case, queries: u64) -> u64 {
        let of_query = self.bounds.total_of(self.layout, case, self.layout.query());
        self.total_of_head(case).saturating_add(of_query.saturating_mul(queries))
    }

    /// What a case with these queries adds to the bound `total`.
    pub fn total_of(&self, queries: &[Case]) -> u64 {
        let of_queries = queries.iter().map(|query| self.bounds.total_of(self.layout, query, self.layout.query()));
        of_queries.fold(self.total_of_head(&queries[0]), u64::saturating_add)
    }

    pub fn total_of_head(&self, case: &Case) -> u64 {
        if self.layout.group.is_some() { self.bounds.total_of(self.layout, case, self.layout.head()) } else { 0 }
    }

    /// What [`Schema::total_with`] will be, where each field stands for a number, or a word field for a length.
    pub fn total_among(&self, numbers: &[i128], queries: u64) -> i128 {
        let of_fields = |fields: Range<usize>| -> i128 {
            self.layout.records(fields).map(|record| self.elements_among(numbers, record)).fold(0, i128::saturating_add)
        };
        let (of_head, of_query) = match &self.bounds.position_size {
            Some(size) => (0, value_among(size, numbers)),
            None if self.layout.group.is_none() => (0, of_fields(self.all_fields())),
            None => (of_fields(self.layout.head()), of_fields(self.layout.query())),
        };
        of_head.saturating_add(of_query.saturating_mul(queries.into()))
    }

    fn elements_among(&self, numbers: &[i128], record: Range<usize>) -> i128 {
        let words = record.clone().filter(|&field| self.layout.fields[field].kind.is_word());
        let letters: i128 = words.map(|field| numbers[field]).sum();
        let length = |length: &Expression| value_among(length, numbers).max(0);
        match &self.layout.fields[record.start].shape {
            Shape::Single => letters,
            Shape::List(rows) | Shape::Successors(rows) => length(rows).saturating_mul(letters.max(1)),
            Shape::Grid(rows, columns) => length(rows).saturating_mul(length(columns)),
        }
    }

    /// The fewest queries that a case with this head can have. A listing counts as one.
    pub fn fewest_queries(&self, case: &Case) -> u64 {
        self.fewest_queries_among(&self.all_fields().map(|field| case.number(field, 0)).collect::<Vec<i128>>())
    }

    /// The same, given its numbers.
    pub fn fewest_queries_among(&self, numbers: &[i128]) -> u64 {
        let fewest = match self.layout.repeat() {
            Some(Repeat::Times(times)) => value_among(times, numbers).clamp(0, u64::MAX.into()) as u64,
            Some(Repeat::Zeros) => self.bounds.queries.fewest,
            Some(Repeat::Range(..)) | None => 1,
        };
        fewest.max(1)
    }

    /// The range of `from`, and of `to` as far as that does not name `from`: `u=1..n-1 v=u+1..n` has n vertices.
    pub fn vertices(&self, graph: &EdgeList, case: &Case) -> Interval {
        let mut vertices = self.range(case, graph.from, 0);
        if graph.is_of_game() && graph.kind == GraphKind::Tree {
            vertices.high = vertices.low + (case.values[graph.from].len() / 2) as i128;
            return vertices;
        }
        let bound = &self.bounds.fields[graph.to];
        let other = self.range(case, graph.to, 0);
        if !bound.low.fields().contains(&graph.from) {
            vertices.low = vertices.low.min(other.low);
        }
        if !bound.high.fields().contains(&graph.from) {
            vertices.high = vertices.high.max(other.high);
        }
        vertices
    }

    /// The graph that has this field among its edges.
    pub fn graph_of(&self, field: usize) -> Option<&EdgeList> {
        self.graphs.iter().find(|graph| graph.from == field || graph.to == field)
    }
}

pub fn value_among(expression: &Expression, numbers: &[i128]) -> i128 {
    expression.evaluate(&|field| numbers[field]).unwrap_or(i128::MAX)
}
