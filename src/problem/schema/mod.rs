//! A problem's layout and bounds, with what follows from the two together.

mod adjacency;
mod graph;
mod totals;
mod validate;

pub use graph::{Edge, EdgeList};
pub use totals::Totals;
pub use validate::{Strictness, validate};

use crate::math::Interval;
use crate::problem::bounds::{Bounds, GraphKind, Ranges, Sum};
use crate::problem::case::Case;
use crate::problem::expression::Expression;
use crate::problem::layout::{Layout, List, Repeat, Shape};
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
    /// It says how long a list, the rows of records or a word are, or how many vertices or queries there are.
    pub is_count: bool,
    /// It is named in the length of a word.
    pub counts_letters: bool,
    /// It is named in the bound of a later field.
    pub limits_others: bool,
    /// It divides the bound of a later field.
    pub divides_others: bool,
    /// It is named in a `sum(...)`.
    pub is_summed: bool,
    /// Its own bound differs from element to element, or from row to row.
    pub has_varying_bound: bool,
}

/// The part of a case that is being drawn or changed.
#[derive(Clone)]
pub struct Scope {
    /// All the fields for the first query. For a later one, those of the group.
    pub fields: Range<usize>,
    /// How many queries share the bounds on sums with this one, itself included.
    pub queries: u64,
}

impl<'a> Schema<'a> {
    pub fn new(problem: &'a Problem) -> Schema<'a> {
        Schema::within(problem, &problem.bounds)
    }

    /// With other bounds than the problem's own.
    pub fn within(problem: &'a Problem, bounds: &'a Bounds) -> Schema<'a> {
        let layout = &problem.layout;
        let graphs = EdgeList::all_in(problem, bounds);
        let is_named_by = |field: usize, other: usize| bounds.fields[other].names().contains(&field);
        let all = 0..layout.fields.len();
        let role = |field: usize| {
            let is_one_number = layout.fields[field].shape == Shape::Single && !layout.fields[field].kind.is_word();
            let bound = &bounds.fields[field];
            let counts_letters = all.clone().any(|word| layout.fields[word].kind.is_word() && is_named_by(field, word));
            let counts_vertices = graphs.iter().any(|graph| bounds.fields[graph.from].high.fields().contains(&field));
            Role {
                is_count: layout.is_count(field) || is_one_number && (counts_letters || counts_vertices),
                counts_letters,
                limits_others: all.clone().any(|other| is_named_by(field, other)),
                divides_others: bounds.fields.iter().any(|other| other.high.divisors().contains(&field)),
                is_summed: bounds.sums.iter().filter_map(Sum::expression).any(|term| term.fields().contains(&field)),
                has_varying_bound: bound
                    .parents_from
                    .or(layout.list_in(&bound.low))
                    .or(layout.list_in(&bound.high))
                    .is_some(),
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

    /// How many numbers and letters a case has, with all its queries.
    pub fn bulk_of(&self, queries: &[Case]) -> u64 {
        let in_later_queries: u64 = queries[1..].iter().map(|query| query.bulk(self.layout.query())).sum();
        queries[0].bulk(self.all_fields()) + in_later_queries
    }

    /// The fewest and the most cases in an input.
    pub fn cases(&self) -> (u64, u64) {
        if self.framing == Framing::One || self.layout.reads_nothing() {
            (1, 1)
        } else {
            (self.bounds.cases.fewest, self.bounds.cases.most)
        }
    }

    /// What the bounds allow for this element of a field, or in this row if it has rows: for a word, its length.
    #[inline]
    pub fn range(&self, case: &Case, field: usize, record: usize) -> Interval {
        self.trim(field, self.bounds.fields[field].range(self.layout, case, record))
    }

    /// To ends that have the field's parity. A word has at least one letter.
    #[inline]
    fn trim(&self, field: usize, range: Interval) -> Interval {
        let low = if self.layout.fields[field].kind.is_word() { range.low.max(1) } else { range.low };
        self.bounds.fields[field].parity.trim(Interval { low, ..range })
    }

    /// The same for one element, whose row is not known.
    pub fn range_of_element(&self, case: &Case, field: usize, element: usize) -> Interval {
        let list = self.layout.fields[field].shape.list_with(case, element);
        self.range(case, field, list.map_or(element, |list| list.record_of(element)))
    }

    /// The rows of a field, or else the whole of it.
    pub fn lists(&self, case: &Case, field: usize) -> impl Iterator<Item = List> {
        self.layout.fields[field].shape.lists_in(case, case.values[field].len())
    }

    /// [`Schema::range`], where each field stands for one number, and a word for its length.
    fn range_among(&self, numbers: &[i128], field: usize) -> Interval {
        let bound = &self.bounds.fields[field];
        let (least, most) = self.layout.number_range();
        let end = |end: &Expression| value_among(end, numbers).clamp(least, most);
        let Interval { low, high } = self.edges_among(numbers, field).unwrap_or(Interval { low: least, high: most });
        self.trim(field, Interval { low: end(&bound.low).max(low), high: end(&bound.high).min(high) })
    }

    /// How many edges a graph can have, if the field counts them and the vertices are known before it.
    fn edges_among(&self, numbers: &[i128], field: usize) -> Option<Interval> {
        let is_counted = |graph: &&EdgeList| {
            let [from, to] = [graph.from, graph.to].map(|end| &self.bounds.fields[end]);
            self.layout.fields[graph.from].shape == Shape::List(Expression::Field(field))
                && (&from.low, &from.high) == (&to.low, &to.high)
                && from.names().iter().all(|&named| named < field)
        };
        let graph = self.graphs.iter().find(is_counted)?;
        Some(graph.kind.edges_among(self.range_among(numbers, graph.from).len()))
    }

    /// Gives each field from `numbers.len()` on the member of its range that `choose` picks. False if a range is empty,
    /// and its list is not.
    pub fn complete(&self, numbers: &mut Vec<i128>, choose: impl Fn(usize, Interval) -> i128) -> bool {
        let mut is_possible = true;
        for field in numbers.len()..self.layout.fields.len() {
            let range = self.range_among(numbers, field);
            is_possible &= !range.is_empty() || self.size_among(numbers, field) == 0;
            numbers.push(choose(field, range));
        }
        is_possible
    }

    /// How many numbers or words a field has, where each earlier one stands for one number.
    fn size_among(&self, numbers: &[i128], field: usize) -> i128 {
        let length = |length: &Expression| value_among(length, numbers).max(0);
        match &self.layout.fields[field].shape {
            Shape::Single => 1,
            Shape::List(rows) | Shape::Successors(rows) => length(rows),
            Shape::Grid(rows, width) | Shape::Rows(rows, width) => length(rows).saturating_mul(length(width)),
        }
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

    /// Whether a case has a graph or a tree, in any form.
    pub fn has_graph(&self) -> bool {
        !self.graphs.is_empty() || self.bounds.fields.iter().any(|bound| bound.parents_from.is_some())
    }

    /// The graph that has this field among its edges.
    pub fn graph_of(&self, field: usize) -> Option<&EdgeList> {
        self.graphs.iter().find(|graph| graph.from == field || graph.to == field)
    }
}

fn value_among(expression: &Expression, numbers: &[i128]) -> i128 {
    expression.evaluate(&|field| numbers[field]).unwrap_or(i128::MAX)
}
