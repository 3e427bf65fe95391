//! When solving, `--with` cannot name a field of the input. For a table of a rule file it can, and pins that field.

use crate::cli::resolve;
use crate::lang;
use crate::options::Args;
use crate::problem::case::Value;
use crate::problem::expression::Expression;
use crate::problem::fixed::Fixed;
use crate::problem::layout::{Layout, Shape};
use crate::problem::{Problem, rule_game};

/// The problem, and the `--with` options of the command line if they name fields of its layout.
pub fn problem_and_pins(args: Args) -> Result<(Problem, Fixed), String> {
    let resolve = |mut args: Args| {
        let resolved = resolve::problem(&mut args).map_err(|mistake| mistake.replace("--with: ", ""))?;
        args.finish(0).map(|_| resolved.problem)
    };
    let mut without_pins = args.clone();
    let pins = Fixed::new(&without_pins.values("--with")?)?;
    let mistake = match resolve(args) {
        Ok(problem) => return Ok((problem, Fixed::default())),
        Err(mistake) => mistake,
    };
    let has_the_fields = |problem: &Problem| {
        problem.rule_game().is_some() && pins.names().all(|name| problem.layout.field_named(name).is_some())
    };
    let problem = pins.names().next().and_then(|_| resolve(without_pins).ok()).filter(has_the_fields);
    Ok((problem.ok_or(mistake)?, pins))
}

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
