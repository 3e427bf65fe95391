//! Small random changes to a case. They leave its counts alone, and may leave its bounds.

use super::resize::{change_letters, set_number, word_mut};
use crate::games::Big;
use crate::math::{Dice, Interval};
use crate::problem::bounds::USUAL_LETTERS;
use crate::problem::case::{Case, Value};
use crate::problem::layout::Kind;
use crate::problem::schema::Schema;

/// The farthest that a step moves a number.
const LONGEST_STEP: i128 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// One number by 1 or in one bit, or one letter.
    Slight,
    /// Also a longer step, a swap, a copy of another number, or a part of one number moved to another.
    Any,
}

/// Whether a small change can be made to this field.
pub fn is_changeable(schema: &Schema, case: &Case, field: usize) -> bool {
    !schema.roles[field].is_count
        && schema.written(schema.all_fields()).contains(&field)
        && schema.graph_of(field).is_none_or(|graph| graph.is_of_game())
        && !matches!(schema.layout.fields[field].kind, Kind::CheckedWord(_))
        && case.values[field].len() > 0
}

/// The case with a change to one of these fields, all of which are changeable.
pub fn changed(schema: &Schema, dice: &mut Dice, case: &Case, fields: &[usize], change: Change) -> Case {
    let mut changed = case.clone();
    let field = dice.pick(fields);
    let element = any_index(dice, case.values[field].len());
    let step = schema.bounds.fields[field].parity.step();
    if schema.layout.fields[field].kind.is_word() {
        change_word(schema, dice, &mut changed, field, element);
    } else if let Some(digits) = huge_mut(&mut changed.values[field], element) {
        *digits = Big::new(digits).plus(&(step as u64).into()).to_string();
    } else if change == Change::Slight || dice.one_in(3) {
        let number = slightly_changed(dice, case.number(field, element), step);
        put(schema, &mut changed, field, element, number);
    } else {
        change_number(schema, dice, &mut changed, fields, (field, element));
    }
    changed
}

pub fn any_index(dice: &mut Dice, length: usize) -> usize {
    dice.between(0, length.saturating_sub(1) as u64) as usize
}

/// The digits of a pile of 2^64 or more.
pub fn huge_mut(value: &mut Value, element: usize) -> Option<&mut String> {
    match value {
        Value::Word(digits) => Some(digits),
        Value::Numbers(list) if !list.texts.is_empty() => {
            value.numbers_mut().texts.iter_mut().find(|text| text.0 == element).map(|text| &mut text.1)
        }
        _ => None,
    }
}

/// Sets a number to the nearest that its bound allows.
fn put(schema: &Schema, case: &mut Case, field: usize, element: usize, number: i128) {
    let allowed = schema.bounds.fields[field].parity.nearest(schema.range_of_element(case, field, element), number);
    set_number(case, field, element, allowed);
}

fn slightly_changed(dice: &mut Dice, number: i128, step: i128) -> i128 {
    match dice.between(0, 3) {
        0 => number + step,
        1 => number - step,
        _ => number ^ 1 << dice.between(0, (number.abs() | 1).ilog2().into()),
    }
}

fn change_number(
    schema: &Schema,
    dice: &mut Dice,
    case: &mut Case,
    fields: &[usize],
    (field, element): (usize, usize),
) {
    let other_field =
        Some(dice.pick(fields)).filter(|&other| !schema.layout.fields[other].kind.is_word()).unwrap_or(field);
    let other_field = if case.values[field].len() > 1 && !dice.one_in(4) { field } else { other_field };
    let other_element = any_index(dice, case.values[other_field].len());
    let number = case.number(field, element);
    let other = case.number(other_field, other_element);
    let step = Interval { low: -LONGEST_STEP, high: LONGEST_STEP }.any(dice);
    let is_distinct = schema.bounds.fields[field].is_distinct;
    let (number, other) = match dice.between(0, 4) {
        _ if is_distinct && dice.one_in(2) => (other, number),
        0 => (other, number),
        1 => (other, other),
        2 => (number + step, other - step),
        3 => (Interval { low: number.min(0), high: number.max(0) }.any(dice), other),
        _ => (number + step, other),
    };
    put(schema, case, other_field, other_element, other);
    put(schema, case, field, element, number);
}

fn change_word(schema: &Schema, dice: &mut Dice, case: &mut Case, field: usize, element: usize) {
    let bound = &schema.bounds.fields[field];
    let lengths = schema.range_of_element(case, field, element);
    let Some(word) = word_mut(&mut case.values[field], element) else { return };
    if !bound.choices.is_empty() {
        return word.clone_from(&bound.choices[any_index(dice, bound.choices.len())]);
    }
    let letter = dice.pick(bound.letters.as_deref().unwrap_or(USUAL_LETTERS));
    change_letters(word, |letters| {
        let last = letters.len() - 1;
        let place = if dice.one_in(4) { dice.pick(&[0, last]) } else { any_index(dice, letters.len()) };
        let other = any_index(dice, letters.len());
        match dice.between(0, 4) {
            0 if (last as i128) >= lengths.low.max(1) => _ = letters.remove(place),
            1 => letters.swap(place, other),
            2 => letters[place] = letters[other],
            _ => letters[place] = letter,
        }
    });
}
