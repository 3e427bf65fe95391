//! The first step of generating: random values for a case's fields, each within its bound. It knows no game.

mod counts;
mod graphs;
mod lists;
mod words;

pub use lists::sort;

use super::resize::fit_counts;
use super::size::{Aim, Size};
use crate::math::{Dice, Interval, Spread};
use crate::problem::bounds::GraphKind;
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::layout::{Kind, LIST_LIMIT, Repeat, Shape};
use crate::problem::schema::{EdgeList, Schema, Scope};
use graphs::{TreeShape, draw_graph};
use std::sync::Arc;

/// At the limits, a vertex of a graph that is given by successors has about half this many.
const SUCCESSORS: i128 = 1000;

/// How one draw should turn out.
#[derive(Clone, Copy)]
pub struct Request {
    pub spread: Spread,
    /// Whether lists and words get a pattern, and trees an extreme shape.
    pub has_pattern: bool,
    /// Whether a tree must be a path.
    pub is_deep: bool,
    /// Whether a count at its limit may be one less.
    pub may_be_one_short: bool,
    /// How many draws for this case were not valid.
    pub rejections: u64,
    /// How much of the bound `total` the case may use.
    pub share: u64,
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
            _ => Value::Numbers(Arc::new(self.list(case, field, length))),
        };
        Ok(true)
    }

    /// How many numbers or words a field gets.
    fn length(&mut self, case: &Case, field: usize) -> i128 {
        let shape = &self.schema.layout.fields[field].shape;
        let rows = shape.length().map_or(1, |length| length.value_in(case, 0));
        match shape {
            _ if rows < 0 => rows,
            Shape::Successors(_) if self.size.aim == Aim::Nothing => {
                2 * Interval { low: 0, high: 2 * rows }.any(self.dice)
            }
            Shape::Successors(_) => rows.saturating_mul(rows.min(SUCCESSORS)) & !1,
            _ => rows.saturating_mul(shape.width_in(case)),
        }
    }

    fn spread_of(&mut self, field: usize) -> Spread {
        let is_single = self.schema.layout.fields[field].shape == Shape::Single;
        let is_at_limits = self.size.aim != Aim::Nothing && self.request.rejections == 0;
        match self.purposes[field] {
            _ if self.schema.graph_of(field).is_some() => Spread::Even,
            Purpose::Unused if is_at_limits => Spread::Top,
            Purpose::Rule if self.request.spread != Spread::Top && self.dice.one_in(2) => {
                Spread::Below(self.dice.next())
            }
            _ if is_at_limits && is_single && self.schema.roles[field].limits_others && self.size.aim == Aim::Traps => {
                Spread::Top
            }
            _ if is_at_limits && is_single && self.size.aim == Aim::Singles => Spread::Top,
            _ => self.request.spread,
        }
    }

    fn single(&mut self, case: &Case, field: usize) -> Value {
        let allowed = self.allowed(case, field, 0);
        if self.schema.roles[field].is_count {
            return Value::Number(self.count(case, field, allowed));
        }
        let range = allowed.up_to(self.size.number);
        let spread = self.spread_of(field);
        match self.huge_digits(field, range, spread) {
            Some(digits) => self.huge_number(digits).map_or_else(Value::Word, |number| Value::Number(number.into())),
            None if spread == Spread::Top && self.dice.one_in(4) => Value::Number(range.high),
            None => Value::Number(range.draw(self.dice, spread)),
        }
    }

    fn list(&mut self, case: &Case, field: usize, length: usize) -> Numbers {
        let bound = &self.schema.bounds.fields[field];
        let spread = self.spread_of(field);
        let allowed = self.allowed(case, field, 0);
        let least_room = if bound.is_distinct { 2 * length as u64 } else { 0 };
        let range = allowed.up_to(self.size.number.max(least_room));
        let mut list = Numbers { is_signed: self.schema.layout.is_signed, ..Numbers::default() };
        if self.schema.roles[field].has_varying_bound {
            for element in 0..length {
                list.push(self.allowed(case, field, element).up_to(self.size.number).draw(self.dice, spread));
            }
        } else if let Some(digits) = self.huge_digits(field, range, spread) {
            for _ in 0..length {
                match self.huge_number(digits) {
                    Ok(number) => list.push(number.into()),
                    Err(text) => list.push_text(text),
                }
            }
        } else if bound.is_distinct {
            list.bits =
                lists::distinct_numbers(self.dice, range, spread, length).iter().map(|&number| number as u64).collect();
            if self.request.has_pattern && self.dice.one_in(2) {
                lists::give_order(self.dice, &mut list);
            }
        } else {
            list.bits = range.draw_list(self.dice, spread, length);
            if self.request.has_pattern {
                lists::give_number_pattern(self.dice, &mut list, range);
            }
        }
        if bound.has_one && list.len() > 0 && !list.bits.contains(&1) {
            let place = self.dice.between(0, list.len() as u64 - 1) as usize;
            list.bits[place] = 1;
        }
        if bound.is_sorted {
            sort(&mut list);
        }
        list
    }

    /// The range of an element, less the end that would leave a later field nothing: with `b=a+1..n`, `a` is not `n`.
    fn allowed(&self, case: &Case, field: usize, element: usize) -> Interval {
        let range = self.schema.range(case, field, element);
        if !self.schema.roles[field].limits_others {
            return range;
        }
        let mut numbers: Vec<i128> = (0..field).map(|earlier| case.number(earlier, element)).collect();
        let mut leaves_room = |number: i128| {
            let choices: [fn(Interval) -> i128; 2] = [|range| range.low, |range| range.high];
            choices.into_iter().any(|choose| {
                numbers.truncate(field);
                numbers.push(number);
                self.schema.complete(&mut numbers, choose)
            })
        };
        match [range.low, range.high].map(&mut leaves_room) {
            [true, false] => Interval { low: range.low, high: range.last_where(leaves_room) },
            [false, true] => Interval { low: range.last_where(|number| !leaves_room(number)) + 1, high: range.high },
            _ => range,
        }
    }

    /// How many digits the numbers get, if they are to pass 64 bits.
    fn huge_digits(&self, field: usize, range: Interval, spread: Spread) -> Option<usize> {
        let most = self.schema.bounds.fields[field].digits.filter(|_| range.high == u64::MAX.into())?;
        match spread {
            Spread::Edges => None,
            Spread::Below(choice) => Some(1 + choice as usize % most),
            Spread::Even | Spread::Top => Some(most),
        }
    }

    /// A number of so many digits: as text, if it is 2^64 or more.
    fn huge_number(&mut self, digits: usize) -> Result<u64, String> {
        let digit = |place: usize| char::from(b'0' + self.dice.between(u64::from(place == 0), 9) as u8);
        let text: String = (0..digits).map(digit).collect();
        text.parse().map_err(|_| text)
    }

    fn graph(&mut self, case: &mut Case, graph: &EdgeList, wanted: usize) -> Result<(), String> {
        let vertices = self.schema.vertices(graph, case);
        if graph.kind == GraphKind::Tree {
            checked_length(vertices.len())?;
        }
        let shape =
            if self.request.is_deep { TreeShape::Path } else { TreeShape::any(self.dice, self.request.has_pattern) };
        let mut edges = draw_graph(self.dice, graph.kind, vertices, wanted as u64, shape);
        let far_end = &self.schema.bounds.fields[graph.to];
        if far_end.low.fields().contains(&graph.from) {
            edges.iter_mut().for_each(|edge| edge.sort_unstable());
        } else if far_end.high.fields().contains(&graph.from) {
            edges.iter_mut().for_each(|edge| edge.sort_unstable_by(|first, second| second.cmp(first)));
        }
        if self.schema.bounds.fields[graph.from].is_sorted {
            edges.sort_unstable();
        }
        graph.set_edges(self.schema.layout, case, &edges);
        fit_counts(self.schema, case, graph.from..graph.from + 1, 0);
        Ok(())
    }
}

/// `None` if it is negative, and an error if it is too long to keep.
fn checked_length(length: i128) -> Result<Option<usize>, String> {
    if length > LIST_LIMIT.into() {
        return Err(format!("the bounds allow a list of {length}, and the limit is {LIST_LIMIT}"));
    }
    Ok(usize::try_from(length).ok())
}
