//! Makes a case longer or shorter, and keeps its counts, lists and bounds in step.

use super::draw::sort;
use crate::math::Interval;
use crate::problem::bounds::GraphKind;
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::{Kind, LIST_LIMIT, Repeat, Shape};
use crate::problem::schema::{EdgeList, Schema};
use std::collections::HashSet;
use std::ops::Range;

/// In a list of words, only so many are resized one by one.
const RESIZED_WORDS: usize = 20;

/// Something in a case that can be made longer or shorter by itself.
#[derive(Clone, Copy)]
pub enum Axis {
    /// A count, with all the lists, words and vertices that it counts.
    Count(usize),
    Letters {
        field: usize,
        element: usize,
    },
    /// The edges of a graph that is given by successors.
    Edges(usize),
}

impl Axis {
    /// Those in these fields. The number of queries is none.
    pub fn all(schema: &Schema, case: &Case, fields: Range<usize>) -> Vec<Axis> {
        let of_queries =
            if let Some(Repeat::Times(times)) = schema.layout.repeat() { times.fields() } else { Vec::new() };
        let mut axes = Vec::new();
        for field in fields.filter(|field| !of_queries.contains(field)) {
            let bound = &schema.bounds.fields[field];
            match (schema.layout.fields[field].kind, &schema.layout.fields[field].shape) {
                _ if schema.roles[field].is_count => axes.push(Axis::Count(field)),
                (_, Shape::Successors(_)) => axes.push(Axis::Edges(field)),
                (Kind::Word, _) if bound.choices.is_empty() && bound.low != bound.high => {
                    let words = case.values[field].len().min(RESIZED_WORDS);
                    axes.extend((0..words).map(|element| Axis::Letters { field, element }));
                }
                _ => {}
            }
        }
        axes
    }

    pub fn field(self) -> usize {
        match self {
            Axis::Count(field) | Axis::Letters { field, .. } | Axis::Edges(field) => field,
        }
    }

    pub fn length(self, case: &Case) -> usize {
        match self {
            Axis::Count(field) => case.number(field, 0).clamp(0, isize::MAX as i128) as usize,
            Axis::Letters { field, element } => case.values[field].words().get(element).map_or(0, String::len),
            Axis::Edges(field) => case.values[field].len() / 2,
        }
    }

    /// The case at another length. It loses a stretch from `at` on, or the stretch before `at` is repeated.
    pub fn resized(self, schema: &Schema, case: &Case, at: usize, length: usize) -> Option<Case> {
        let mut resized = case.clone();
        match self {
            Axis::Count(field) => {
                resized.values[field] = Value::Number(length as i128);
                for graph in &schema.graphs {
                    follow_vertices(schema, graph, case, &mut resized, at)?;
                }
                let step = length.abs_diff(self.length(case));
                for list in field + 1..schema.layout.fields.len() {
                    follow_count(schema, list, case, &mut resized, at, step)?;
                }
            }
            Axis::Letters { field, element } => {
                resize_word(word_mut(&mut resized.values[field], element)?, at, length, b'a')
            }
            Axis::Edges(field) => splice(&mut resized.values[field].numbers_mut().bits, 2 * at, 2 * length, 0),
        }
        settle(schema, &mut resized, self.field() + 1..schema.layout.fields.len(), at);
        Some(resized)
    }
}

/// Takes out of a graph the vertices that a smaller count has no room for.
fn follow_vertices(schema: &Schema, graph: &EdgeList, before: &Case, after: &mut Case, at: usize) -> Option<()> {
    let vertices = schema.vertices(graph, before);
    let lost = if graph.kind == GraphKind::Tree && graph.is_of_game() {
        let edges = schema.layout.fields[graph.from].shape.length()?;
        edges.value_in(before, 0) - edges.value_in(after, 0)
    } else {
        vertices.len() - schema.vertices(graph, after).len()
    };
    if lost <= 0 {
        return Some(());
    }
    let first = (vertices.low + at as i128).min(vertices.high + 1 - lost);
    let edges = graph.without(graph.edges(before), vertices, first..first + lost)?;
    graph.set_edges(schema.layout, after, &edges);
    fit_counts(schema, after, graph.from..graph.from + 1, 0).then_some(())
}

/// Gives a list the length that its counts now say. One of them has moved by `step`.
fn follow_count(schema: &Schema, field: usize, before: &Case, after: &mut Case, at: usize, step: usize) -> Option<()> {
    let shape = &schema.layout.fields[field].shape;
    let (Shape::List(rows) | Shape::Grid(rows, _)) = shape else { return Some(()) };
    let length = |length: i128| usize::try_from(length).ok().filter(|&length| length as u64 <= LIST_LIMIT);
    let rows = length(rows.value_in(after, 0))?;
    let width = length(shape.width_in(after))?;
    let old_width = length(shape.width_in(before))?;
    let wanted = length((rows * width) as i128)?;
    let old_length = after.values[field].len();
    if old_length == wanted && old_width == width {
        return Some(());
    }
    // In `a[2*n]`, or in a grid, each step of the count is several elements.
    let first = at.saturating_mul((old_length.abs_diff(wanted) / step.max(1)).max(1));
    if schema.layout.fields[field].kind.is_word() {
        splice(after.values[field].words_mut(), first, wanted, String::new());
        return Some(());
    }
    let list = after.values[field].numbers_mut();
    if old_width != width {
        let resize_row = |row: &[u64]| {
            let mut row = row.to_vec();
            splice(&mut row, at, width, 0);
            row
        };
        list.bits = list.bits.chunks(old_width.max(1)).flat_map(resize_row).collect();
        splice(&mut list.bits, at.saturating_mul(width), wanted, 0);
    } else {
        splice_numbers(list, first, wanted)?;
    }
    Some(())
}

/// Cuts the items from `at` on, or repeats those before `at`, until there are `length`.
fn splice<T: Clone>(items: &mut Vec<T>, at: usize, length: usize, filler: T) {
    let old_length = items.len();
    if length <= old_length {
        let at = at.min(length);
        items.drain(at..at + old_length - length);
    } else if old_length == 0 {
        items.resize(length, filler);
    } else {
        let at = at.min(old_length);
        let added = length - old_length;
        let source = (at + old_length - added % old_length) % old_length;
        let copy: Vec<T> = items.iter().cycle().skip(source).take(added).cloned().collect();
        items.splice(at..at, copy);
    }
}

/// A list with piles of 2^64 or more can only be cut.
fn splice_numbers(list: &mut Numbers, at: usize, length: usize) -> Option<()> {
    if !list.texts.is_empty() {
        let removed = list.len().checked_sub(length)?;
        let cut = at.min(length)..at.min(length) + removed;
        list.texts.retain(|text| !cut.contains(&text.0));
        list.texts.iter_mut().filter(|text| text.0 >= cut.end).for_each(|text| text.0 -= removed);
    }
    splice(&mut list.bits, at, length, 0);
    Some(())
}

fn resize_word(word: &mut String, at: usize, length: usize, filler: u8) {
    change_letters(word, |letters| splice(letters, at, length, filler));
}

/// Changes a word of ASCII letters as a list.
pub fn change_letters(word: &mut String, change: impl FnOnce(&mut Vec<u8>)) {
    let mut letters = std::mem::take(word).into_bytes();
    change(&mut letters);
    *word = String::from_utf8_lossy(&letters).into();
}

pub fn word_mut(value: &mut Value, element: usize) -> Option<&mut String> {
    match value {
        Value::Word(word) => Some(word),
        Value::Words(_) => value.words_mut().get_mut(element),
        Value::Number(_) | Value::Numbers(_) => None,
    }
}

/// Sets an element of a list, or a single number.
pub fn set_number(case: &mut Case, field: usize, element: usize, number: i128) {
    match &mut case.values[field] {
        list @ Value::Numbers(_) => {
            let list = list.numbers_mut();
            list.texts.retain(|text| text.0 != element);
            list.bits[element] = number as u64;
        }
        single => *single = Value::Number(number),
    }
}

/// Brings these fields back within bounds that have moved, with as little change as it can. Words change at `at`.
pub fn settle(schema: &Schema, case: &mut Case, fields: Range<usize>, at: usize) {
    for field in fields {
        match (schema.layout.repeat(), schema.layout.fields[field].kind) {
            (Some(Repeat::Range(first, last)), _) if field == schema.layout.query().start => {
                case.values[field] = Value::Number(last.value_in(case, 0).max(first.value_in(case, 0)));
            }
            (_, Kind::Word) => settle_words(schema, case, field, at),
            _ if schema.roles[field].is_count || schema.graph_of(field).is_some() => {}
            _ if matches!(case.values[field], Value::Word(_)) => {}
            _ if schema.bounds.fields[field].is_distinct => settle_distinct(schema, case, field),
            _ => settle_numbers(schema, case, field),
        }
    }
}

fn settle_words(schema: &Schema, case: &mut Case, field: usize, at: usize) {
    let filler = schema.bounds.fields[field].letters.as_ref().map_or(b'a', |letters| letters[0]);
    for element in 0..case.values[field].len() {
        let length = case.values[field].words()[element].len() as i128;
        let allowed = schema.range(case, field, element).nearest(length).clamp(1, LIST_LIMIT.into());
        if allowed != length
            && let Some(word) = word_mut(&mut case.values[field], element)
        {
            resize_word(word, at, allowed as usize, filler);
        }
    }
}

fn settle_numbers(schema: &Schema, case: &mut Case, field: usize) {
    for element in 0..case.values[field].len() {
        let number = case.number(field, element);
        let allowed = schema.range(case, field, element).nearest(number);
        if allowed != number {
            set_number(case, field, element, allowed);
        }
    }
}

/// If numbers repeat or are out of range, each becomes its rank. So what is left of a permutation is one again.
fn settle_distinct(schema: &Schema, case: &mut Case, field: usize) {
    let range = schema.range(case, field, 0);
    let mut order: Vec<usize> = (0..case.values[field].len()).collect();
    let mut seen = HashSet::new();
    if order
        .iter()
        .map(|&element| case.number(field, element))
        .all(|number| range.contains(number) && seen.insert(number))
    {
        return;
    }
    order.sort_by_key(|&element| case.number(field, element));
    for (rank, element) in (range.low..).zip(order) {
        set_number(case, field, element, rank);
    }
}

/// Sorts those of these fields that the bounds want sorted.
pub fn sort_lists(schema: &Schema, case: &mut Case, fields: Range<usize>) {
    for field in fields.filter(|&field| schema.bounds.fields[field].is_sorted && schema.graph_of(field).is_none()) {
        match (&case.values[field], &schema.layout.fields[field].shape) {
            (Value::Numbers(_), Shape::List(_)) => sort(case.values[field].numbers_mut()),
            (Value::Words(_), _) => case.values[field].words_mut().sort_unstable(),
            _ => {}
        }
    }
}

/// Sets counts, from the field `first` on, to what the lists among `fields` hold. False if no counts fit them all.
pub fn fit_counts(schema: &Schema, case: &mut Case, fields: Range<usize>, first: usize) -> bool {
    let misfit = |case: &Case, field: usize| {
        let shape = &schema.layout.fields[field].shape;
        let (Shape::List(rows) | Shape::Grid(rows, _)) = shape else { return None };
        let width = shape.width_in(case);
        let length = case.values[field].len() as i128;
        (rows.value_in(case, 0).saturating_mul(width) != length).then(|| (rows, length / width.max(1)))
    };
    for field in fields.clone() {
        if let Some((rows, actual)) = misfit(case, field) {
            solve_for_count(case, rows, actual, first);
        }
    }
    fields.into_iter().all(|field| misfit(case, field).is_none())
}

/// Changes one field that the expression names, from the field `first` on, so that it has this value.
pub fn solve_for_count(case: &mut Case, expression: &Expression, value: i128, first: usize) -> bool {
    if expression.value_in(case, 0) == value {
        return true;
    }
    for count in expression.fields().into_iter().rev().filter(|&count| count >= first) {
        let with =
            |guess: i128| expression.evaluate(&|field| if field == count { guess } else { case.number(field, 0) });
        let counts = Interval { low: 0, high: i64::MAX.into() };
        let found = counts.last_where(|guess| with(guess).is_some_and(|result| result <= value));
        if with(found) == Some(value) {
            case.values[count] = Value::Number(found);
            return true;
        }
    }
    false
}
