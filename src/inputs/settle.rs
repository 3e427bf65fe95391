//! After a change to a case, brings its counts, orders and bounds back in step.

use super::draw::sort;
use super::resize::{resize_word, set_number, word_mut};
use crate::math::Interval;
use crate::problem::case::{Case, Value};
use crate::problem::expression::Expression;
use crate::problem::layout::{Kind, LIST_LIMIT, List, Repeat, Shape};
use crate::problem::schema::Schema;
use std::collections::HashSet;
use std::ops::Range;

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
            _ => settle_numbers(schema, case, field),
        }
    }
}

fn settle_words(schema: &Schema, case: &mut Case, field: usize, at: usize) {
    let bound = &schema.bounds.fields[field];
    let filler = bound.letters.as_ref().map_or(b'a', |letters| letters[0]);
    for list in Vec::from_iter(schema.lists(case, field)) {
        for element in list.elements.clone() {
            let length = case.letters(field, element) as i128;
            let lengths = schema.range(case, field, list.record_of(element));
            let allowed = bound.parity.nearest(lengths, length).clamp(1, LIST_LIMIT.into());
            if allowed != length
                && let Some(word) = word_mut(&mut case.values[field], element)
            {
                resize_word(word, at, allowed as usize, filler);
            }
        }
    }
}

pub fn settle_numbers(schema: &Schema, case: &mut Case, field: usize) {
    let bound = &schema.bounds.fields[field];
    for list in Vec::from_iter(schema.lists(case, field)) {
        if bound.is_distinct && bound.parents_from.is_none() {
            settle_distinct(schema, case, field, &list);
            continue;
        }
        for element in list.elements.clone() {
            let number = case.number(field, element);
            let allowed = bound.parity.nearest(schema.range(case, field, list.record_of(element)), number);
            if allowed != number {
                set_number(case, field, element, allowed);
            }
        }
    }
}

/// If numbers repeat or are not allowed, each becomes its rank. So what is left of a permutation is one again.
fn settle_distinct(schema: &Schema, case: &mut Case, field: usize, list: &List) {
    let parity = schema.bounds.fields[field].parity;
    let range = schema.range(case, field, list.record_of(0));
    let mut order: Vec<usize> = list.elements.clone().collect();
    let mut seen = HashSet::new();
    if order
        .iter()
        .map(|&element| case.number(field, element))
        .all(|number| range.contains(number) && parity.allows(number) && seen.insert(number))
    {
        return;
    }
    order.sort_by_key(|&element| case.number(field, element));
    for (rank, element) in (0..).zip(order) {
        set_number(case, field, element, range.low + rank * parity.step());
    }
}

/// Sorts those of these fields that the bounds want sorted. Edges, and the lengths of rows, go with other lists.
pub fn sort_lists(schema: &Schema, case: &mut Case, fields: Range<usize>) {
    let is_alone = |field: usize| schema.graph_of(field).is_none() && !schema.roles[field].is_count;
    for field in fields.filter(|&field| schema.bounds.fields[field].is_sorted && is_alone(field)) {
        for List { elements, .. } in Vec::from_iter(schema.lists(case, field)) {
            match (&case.values[field], &schema.layout.fields[field].shape) {
                (Value::Numbers(_), Shape::List(_) | Shape::Rows(..)) => {
                    sort(case.values[field].numbers_mut(), elements)
                }
                (Value::Words(_), _) => case.values[field].words_mut()[elements].sort_unstable(),
                _ => {}
            }
        }
    }
}

/// Sets counts, from the field `first` on, to what the lists among `fields` hold. False if no counts fit them all.
pub fn fit_counts(schema: &Schema, case: &mut Case, fields: Range<usize>, first: usize) -> bool {
    let fits = |case: &Case, field: usize| match &schema.layout.fields[field].shape {
        Shape::Single | Shape::Successors(_) => true,
        shape => shape.size_in(case) == case.values[field].len() as i128,
    };
    for field in fields.clone() {
        let shape = &schema.layout.fields[field].shape;
        if let Shape::List(rows) | Shape::Grid(rows, _) = shape
            && !fits(case, field)
        {
            let actual = case.values[field].len() as i128 / shape.width_in(case).max(1);
            solve_for_count(case, rows, actual, first);
        }
    }
    fields.into_iter().all(|field| fits(case, field))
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
