//! Makes a case longer or shorter, and keeps its counts, lists and bounds in step.

use super::settle::{fit_counts, settle, settle_numbers};
use crate::problem::bounds::GraphKind;
use crate::problem::case::{Case, Numbers, Value};
use crate::problem::layout::{Kind, LIST_LIMIT, Repeat, Shape};
use crate::problem::schema::{EdgeList, Schema};
use std::ops::Range;

/// Of the words in a list, and of the rows of records, only so many are resized one by one.
const RESIZED_ONE_BY_ONE: usize = 20;

/// Something in a case that can be made longer or shorter by itself.
#[derive(Clone, Copy)]
pub enum Axis {
    /// A count, with all the lists, words and vertices that it counts. In a list of counts, each has its own rows.
    Count {
        field: usize,
        element: usize,
    },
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
            let elements = 0..case.values[field].len().min(RESIZED_ONE_BY_ONE);
            match (schema.layout.fields[field].kind, &schema.layout.fields[field].shape) {
                _ if schema.roles[field].is_count => {
                    axes.extend(elements.map(|element| Axis::Count { field, element }))
                }
                (_, Shape::Successors(_)) => axes.push(Axis::Edges(field)),
                (Kind::Word, _) if bound.choices.is_empty() && bound.low != bound.high => {
                    axes.extend(elements.map(|element| Axis::Letters { field, element }));
                }
                _ => {}
            }
        }
        axes
    }

    pub fn field(self) -> usize {
        match self {
            Axis::Count { field, .. } | Axis::Letters { field, .. } | Axis::Edges(field) => field,
        }
    }

    pub fn length(self, case: &Case) -> usize {
        match self {
            Axis::Count { field, element } => case.number(field, element).clamp(0, isize::MAX as i128) as usize,
            Axis::Letters { field, element } => case.letters(field, element),
            Axis::Edges(field) => case.values[field].len() / 2,
        }
    }

    /// By how much its length can change at the least.
    pub fn step(self, schema: &Schema) -> usize {
        if let Axis::Edges(_) = self { 1 } else { schema.bounds.fields[self.field()].parity.step() as usize }
    }

    /// The case at another length. It loses a stretch from `at` on, or the stretch before `at` is repeated.
    pub fn resized(self, schema: &Schema, case: &Case, at: usize, length: usize) -> Option<Case> {
        let mut resized = case.clone();
        match self {
            Axis::Count { field, element } if element >= case.values[field].len() => return None,
            Axis::Count { field, element } => {
                set_number(&mut resized, field, element, length as i128);
                for graph in &schema.graphs {
                    follow_vertices(schema, graph, case, &mut resized, at)?;
                }
                let step = length.abs_diff(self.length(case));
                for list in field + 1..schema.layout.fields.len() {
                    follow_count(schema, list, case, &mut resized, at, step)?;
                    if schema.roles[list].is_count && schema.layout.fields[list].shape != Shape::Single {
                        settle_numbers(schema, &mut resized, list);
                    }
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
    match shape {
        Shape::Single | Shape::Successors(_) => return Some(()),
        Shape::Rows(..) => return follow_rows(shape, field, before, after, at, step),
        Shape::List(_) | Shape::Grid(..) => {}
    }
    let width = as_length(shape.width_in(after))?;
    let old_width = as_length(shape.width_in(before))?;
    let wanted = as_length(shape.size_in(after))?;
    let old_length = after.values[field].len();
    if old_length == wanted && old_width == width {
        return Some(());
    }
    let first = first_element(at, old_length.abs_diff(wanted), step);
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
    } else if let Some(first_vertex) = schema.bounds.fields[field].parents_from.filter(|_| wanted < old_length) {
        // The same vertices go as in `a[n]`, or else the same records as in the other columns.
        let is_column = schema.layout.fields[field].record.len() > 1;
        let vertex = (first + if is_column { first_vertex } else { 1 }).min(wanted + first_vertex).max(2);
        drop_vertices(&mut list.bits, first_vertex, vertex..vertex + old_length - wanted)?;
    } else {
        splice_numbers(list, first, wanted)?;
    }
    Some(())
}

fn as_length(length: i128) -> Option<usize> {
    usize::try_from(length).ok().filter(|&length| length as u64 <= LIST_LIMIT)
}

/// Where a list changes, by so many elements, if a count changes at `at` by `step`. In `a[2*n]`, or in a grid, each step
/// of the count is several elements.
fn first_element(at: usize, elements: usize, step: usize) -> usize {
    at.saturating_mul((elements / step.max(1)).max(1))
}

/// Rows go or are repeated with their records, and then each gets the length that its counts now say.
fn follow_rows(shape: &Shape, field: usize, before: &Case, after: &mut Case, at: usize, step: usize) -> Option<()> {
    fn rebuilt<T: Clone + Default>(all: &[T], rows: &[(Range<usize>, usize)], at: usize) -> Vec<T> {
        let resized = |(old, length): &(Range<usize>, usize)| {
            let mut row = all[old.clone()].to_vec();
            splice(&mut row, at, *length, T::default());
            row
        };
        rows.iter().flat_map(resized).collect()
    }
    let records = as_length(shape.length_in(after))?;
    let size = as_length(shape.size_in(after))?;
    let mut old: Vec<Range<usize>> =
        shape.lists_in(before, before.values[field].len()).map(|row| row.elements).collect();
    let first = first_element(at, old.len().abs_diff(records), step);
    splice(&mut old, first, records, 0..0);
    let rows: Vec<_> = old.into_iter().zip(shape.lists_in(after, size).map(|row| row.elements.len())).collect();
    match &before.values[field] {
        Value::Numbers(all) if all.texts.is_empty() => {
            after.values[field].numbers_mut().bits = rebuilt(&all.bits, &rows, at)
        }
        Value::Words(all) => *after.values[field].words_mut() = rebuilt(all, &rows, at),
        _ => return None,
    }
    Some(())
}

/// Takes vertices other than the root out of a list of parents. Their children move up, and the later vertices close
/// the gap.
fn drop_vertices(parents: &mut Vec<u64>, first_vertex: usize, dropped: Range<usize>) -> Option<()> {
    let places = dropped.start - first_vertex..dropped.end - first_vertex;
    parents.get(places.clone())?;
    for place in places.start..parents.len() {
        parents[place] = match parents[place] as usize {
            parent if dropped.contains(&parent) => parents[parent - first_vertex],
            parent if parent >= dropped.end => (parent - dropped.len()) as u64,
            parent => parent as u64,
        };
    }
    parents.drain(places);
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

pub fn resize_word(word: &mut String, at: usize, length: usize, filler: u8) {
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
