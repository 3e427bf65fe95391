//! How a case or a state looks to the search.

use super::search::{Datum, Definition, Input, Kind, Role};
use crate::inputs::Explorer;
use crate::lang::{Type, Value};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::layout::Shape;
use crate::problem::rule_game::{fields_of, value_of};

/// `None` for a type that the search cannot read.
pub fn kind_of(ty: &Type) -> Option<Kind> {
    Some(match ty {
        Type::Int => Kind::Number,
        Type::Bool => Kind::Flag,
        Type::Str => Kind::Word,
        Type::List(element) => match kind_of(element)? {
            Kind::Number => Kind::List,
            Kind::Word => Kind::Words,
            Kind::List => Kind::Grid,
            Kind::Flag | Kind::Words | Kind::Grid => return None,
        },
        _ => return None,
    })
}

/// A value of this kind, as the search sees it.
pub fn datum_of(value: &Value, kind: Kind) -> Datum {
    match value {
        Value::Int(number) => Datum::Number(*number),
        Value::Bool(truth) => Datum::Number((*truth).into()),
        Value::List(rows) if matches!(kind, Kind::Grid | Kind::Words) => {
            Datum::Rows(rows.iter().map(numbers_in).collect())
        }
        _ => Datum::List(numbers_in(value)),
    }
}

fn numbers_in(value: &Value) -> Vec<i64> {
    match value {
        Value::Int(number) => vec![*number],
        Value::Bool(truth) => vec![(*truth).into()],
        Value::Str(text) => text.bytes().map(i64::from).collect(),
        Value::List(items) | Value::Tuple(items) | Value::Parts(items) => items.iter().flat_map(numbers_in).collect(),
        Value::None | Value::Set(_) | Value::Dict(_) => unreachable!("they have no kind"),
    }
}

/// A datum as Python would write it.
pub fn shown(datum: &Datum, kind: Kind) -> String {
    let list = |numbers: &[i64]| match kind {
        Kind::Word | Kind::Words => Value::Str(numbers.iter().map(|&code| char::from(code as u8)).collect()),
        _ => Value::List(numbers.iter().copied().map(Value::Int).collect()),
    };
    let value = match datum {
        Datum::Number(number) if kind == Kind::Flag => Value::Bool(*number != 0),
        Datum::Number(number) => Value::Int(*number),
        Datum::List(numbers) => list(numbers),
        Datum::Rows(rows) => Value::List(rows.iter().map(|row| list(row)).collect()),
    };
    value.to_string()
}

/// Some fields of a problem's layout, as inputs of the search.
#[derive(Clone)]
pub struct Fields {
    pub places: Vec<usize>,
    pub inputs: Vec<Input>,
}

impl Fields {
    /// Those that are wanted, less one that only counts queries.
    pub fn new(problem: &Problem, explorer: &Explorer, is_wanted: impl Fn(usize) -> bool) -> Result<Fields, String> {
        let (typed, _) = fields_of(&problem.layout, &problem.fixed)?;
        let mut fields = Fields { places: Vec::new(), inputs: Vec::new() };
        for (place, field) in problem.layout.fields.iter().enumerate() {
            let is_read = is_wanted(place) && explorer.query_count() != Some(place);
            let Some(kind) = kind_of(&typed[place].ty).filter(|_| is_read) else { continue };
            let (least, most) = explorer.widest_range(place);
            let (fewest_rows, most_rows) =
                field.shape.length().map_or((1, 1), |length| explorer.range_of_length(length));
            let has_empty_row = matches!(&field.shape, Shape::Rows(_, width) if explorer.range_of_length(width).0 < 1);
            let is_text = field.kind.is_word();
            let row_length = match kind {
                Kind::Grid => explorer.extent().0 as f64,
                Kind::Word | Kind::Words => most as f64,
                _ => 1.0,
            };
            fields.places.push(place);
            fields.inputs.push(Input {
                name: field.name.clone(),
                role: Role::Given,
                definition: Definition::default(),
                kind,
                magnitude: if is_text { u8::MAX.into() } else { least.unsigned_abs().max(most.unsigned_abs()) as f64 },
                longest: most_rows as f64 * row_length,
                may_be_empty: fewest_rows < 1 || has_empty_row,
            });
        }
        Ok(fields)
    }

    pub fn data_of(&self, problem: &Problem, case: &Case) -> Result<Vec<Datum>, String> {
        let datum =
            |(&place, input): (&usize, &Input)| Ok(datum_of(&value_of(&problem.layout, case, place)?, input.kind));
        self.places.iter().zip(&self.inputs).map(datum).collect()
    }
}
