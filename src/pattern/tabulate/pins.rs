//! When solving, `--with` cannot name a field of the input. For a table of a rule file it can, and pins that field.

use crate::lang;
use crate::problem::case::Value;
use crate::problem::expression::Expression;
use crate::problem::fixed::Fixed;
use crate::problem::layout::{Layout, Shape};
use crate::problem::rule_game;

/// For each field of the layout, its value if it is pinned. A list also pins the field that is its length.
pub fn pinned_values(layout: &Layout, pins: &Fixed) -> Result<Vec<Option<Value>>, String> {
    let mut pinned = vec![None; layout.fields.len()];
    let (fields, values) = rule_game::fields_of(&Layout::default(), pins)?;
    for (pin, value) in fields.iter().zip(values) {
        let index = layout.field_named(&pin.name).ok_or(format!("the layout has no field {}", pin.name))?;
        let field = &layout.fields[index];
        let value = match (value, &field.shape, field.kind.is_word()) {
            (lang::Value::Int(number), Shape::Single, false) => Value::Number(number.into()),
            (lang::Value::Str(word), Shape::Single, true) => Value::Word(word),
            (lang::Value::Int(number), Shape::List(_), false) => list_of([number]),
            (lang::Value::List(numbers), Shape::List(_), false) => list_of(numbers.iter().filter_map(as_number)),
            _ => {
                return Err(format!(
                    "--with {0}: a value of the type {1} does not suit the field {0}",
                    pin.name, pin.ty
                ));
            }
        };
        if let Some(&Expression::Field(length)) = field.shape.length() {
            pinned[length] = Some(Value::Number(value.len() as i128));
        }
        pinned[index] = Some(value);
    }
    Ok(pinned)
}

fn as_number(value: &lang::Value) -> Option<i64> {
    if let lang::Value::Int(number) = value { Some(*number) } else { None }
}

pub fn list_of(numbers: impl IntoIterator<Item = i64>) -> Value {
    let mut value = Value::Number(0);
    let list = value.numbers_mut();
    list.is_signed = true;
    numbers.into_iter().for_each(|number| list.push(number.into()));
    value
}
