//! The first step of generating: random values for a case's fields, each within its bound. It knows no game.

mod counts;
mod graphs;
mod lists;
mod numbers;
mod shares;
mod words;

pub use graphs::{TreeShape, draw_parents};
pub use lists::{distinct_numbers, sort};

use super::settle::fit_counts;
use super::size::{Aim, Size};
use crate::math::{Dice, Interval, Spread};
use crate::problem::case::{Case, Value};
use crate::problem::layout::{Kind, LIST_LIMIT, Repeat, Shape};
use crate::problem::schema::{EdgeList, Schema, Scope};
use graphs::draw_graph;
use std::sync::Arc;

/// At the limits, a vertex of a graph that is given by successors has about half this many.
const SUCCESSORS: i128 = 1000;

/// How one draw should turn out.
#[derive(Clone, Copy)]
pub struct Request {
    pub spread: Spread,
    /// Whether lists and words get a pattern, and trees an extreme shape.
    pub has_pattern: bool,
    /// Whether a tree must be a path, and the first list as long as it can be.
    pub is_deep: bool,
    /// Whether a count at its limit may be one less.
    pub may_be_one_short: bool,
    /// How many draws for this case were not valid.
    pub rejections: u64,
    /// Among how many cases the bounds on sums are shared.
    pub cases: u64,
}

/// What a field is to the game, as far as that bears on its numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is part of the position, or nothing is known.
    Position,
    /// It is part of the rule, and so is often much smaller than the position.
    Rule,
    /// The game does not look at it.
    Unused,
}

/// One draw of a case, or of a later query.
pub struct Drawer<'a, 'problem> {
    pub schema: &'a Schema<'problem>,
    /// For each field.
    pub purposes: &'a [Purpose],
    pub size: Size,
    pub request: Request,
    pub dice: &'a mut Dice,
    /// The queries in the case, once that is settled.
    pub queries: Option<u64>,
}

impl Drawer<'_, '_> {
    /// Fills the query's fields, and the head's too unless the number of queries is settled.
    ///
    /// The result may be invalid, and a list may be shorter than its count says. It is `None` if it came to nothing.
    pub fn draw(&mut self, case: &mut Case) -> Result<Option<Scope>, String> {
        let layout = self.schema.layout;
        let fields = if self.queries.is_some() { layout.query() } else { self.schema.all_fields() };
        for field in fields.clone() {
            if self.queries.is_none() && field == layout.query().start {
                let Some(queries @ 1..) = checked_length(self.count_queries(case))? else { return Ok(None) };
                self.queries = Some(queries as u64);
            }
            if !self.field(case, field)? {
                return Ok(None);
            }
        }
        Ok(Some(Scope { fields, queries: self.queries.unwrap_or(1) }))
    }

    /// False if its length is negative.
    fn field(&mut self, case: &mut Case, field: usize) -> Result<bool, String> {
        let layout = self.schema.layout;
        if let Some(listing @ Repeat::Range(first, last)) = layout.repeat()
            && field == layout.query().start
        {
            checked_length(listing.times_in(case).unwrap_or(0))?;
            case.values[field] = Value::Number(last.value_in(case, 0).max(first.value_in(case, 0)));
            return Ok(true);
        }
        if layout.fields[field].shape.is_rows() {
            checked_length(layout.fields[field].shape.length_in(case))?;
        }
        let Some(length) = checked_length(self.length(case, field))? else { return Ok(false) };
        let is_single = layout.fields[field].shape == Shape::Single;
        if let Some(graph) = self.schema.graph_of(field).filter(|graph| !graph.is_of_game()) {
            if field == graph.from.min(graph.to) {
                self.graph(case, graph, length)?;
            }
            return Ok(true);
        }
        case.values[field] = match layout.fields[field].kind {
            Kind::CheckedWord(_) => Value::Word(String::new()),
            Kind::Word if is_single => Value::Word(self.words(case, field, 1).remove(0)),
            Kind::Word => Value::Words(Arc::new(self.words(case, field, length))),
            _ if is_single => self.single(case, field),
            _ => Value::Numbers(Arc::new(self.numbers(case, field, length))),
        };
        Ok(true)
    }

    /// How many numbers or words a field gets.
    fn length(&mut self, case: &Case, field: usize) -> i128 {
        let shape = &self.schema.layout.fields[field].shape;
        let rows = shape.length_in(case);
        match shape {
            _ if rows < 0 => rows,
            Shape::Successors(_) if self.size.aim == Aim::Nothing => {
                2 * Interval { low: 0, high: 2 * rows }.any(self.dice)
            }
            Shape::Successors(_) => rows.saturating_mul(rows.min(SUCCESSORS)) & !1,
            _ => shape.size_in(case),
        }
    }

    /// The range of an element or a row, less the end that would leave a later field nothing: with `b=a+1..n`, `a` is not `n`.
    fn allowed(&self, case: &Case, field: usize, element: usize) -> Interval {
        let range = self.schema.range(case, field, element);
        if !self.schema.roles[field].limits_others {
            return range;
        }
        let mut numbers: Vec<i128> = self.numbers_before(case, field, element);
        let mut leaves_room = |number: i128| {
            let choices: [fn(usize, Interval) -> i128; 2] = [|_, range| range.low, |_, range| range.high];
            choices.into_iter().any(|choose| {
                numbers.truncate(field);
                numbers.push(number);
                self.schema.complete(&mut numbers, choose)
            })
        };
        let with_room = match [range.low, range.high].map(&mut leaves_room) {
            [true, false] => Interval { low: range.low, high: range.last_where(leaves_room) },
            [false, true] => Interval { low: range.last_where(|number| !leaves_room(number)) + 1, high: range.high },
            _ => range,
        };
        self.schema.bounds.fields[field].parity.trim(with_room)
    }

    /// A number for each earlier field: that of this element, or the length of its word.
    fn numbers_before(&self, case: &Case, field: usize, element: usize) -> Vec<i128> {
        let is_word = |earlier: usize| self.schema.layout.fields[earlier].kind.is_word();
        let number = |earlier: usize| {
            if is_word(earlier) { case.letters(earlier, element) as i128 } else { case.number(earlier, element) }
        };
        (0..field).map(number).collect()
    }

    fn tree_shape(&mut self) -> TreeShape {
        if self.request.is_deep { TreeShape::Path } else { TreeShape::any(self.dice, self.request.has_pattern) }
    }

    fn graph(&mut self, case: &mut Case, graph: &EdgeList, wanted: usize) -> Result<(), String> {
        if graph.kind.is_connected() {
            checked_length(self.schema.vertices(graph, case).len())?;
        }
        let shape = self.tree_shape();
        draw_edges(self.schema, self.dice, case, graph, wanted, shape);
        Ok(())
    }
}

/// Gives a graph about so many new edges, each the way round that the bounds want.
pub fn draw_edges(
    schema: &Schema,
    dice: &mut Dice,
    case: &mut Case,
    graph: &EdgeList,
    wanted: usize,
    shape: TreeShape,
) {
    let mut edges = draw_graph(dice, graph.kind, schema.vertices(graph, case), wanted as u64, shape);
    let far_end = &schema.bounds.fields[graph.to];
    if far_end.low.fields().contains(&graph.from) {
        edges.iter_mut().for_each(|edge| edge.sort_unstable());
    } else if far_end.high.fields().contains(&graph.from) {
        edges.iter_mut().for_each(|edge| edge.sort_unstable_by(|first, second| second.cmp(first)));
    }
    if schema.bounds.fields[graph.from].is_sorted {
        edges.sort_unstable();
    }
    graph.set_edges(schema.layout, case, &edges);
    fit_counts(schema, case, graph.from..graph.from + 1, 0);
}

/// `None` if it is negative, and an error if it is too long to keep.
fn checked_length(length: i128) -> Result<Option<usize>, String> {
    if length > LIST_LIMIT.into() {
        return Err(format!("the bounds allow a list of {length}, and the limit is {LIST_LIMIT}"));
    }
    Ok(usize::try_from(length).ok())
}
