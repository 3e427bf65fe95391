//! What an expression of any type can be.

use super::number::Number;
use crate::lang::{Type, Value};

/// The length of a row of which nothing is known.
pub const ANY_LENGTH: i128 = i64::MAX as i128;

#[derive(Clone, PartialEq)]
pub enum Values {
    /// Those of a variable that is not set, or of an empty list's items.
    Nothing,
    Any,
    /// Also a bool.
    Number(Number),
    Tuple(Vec<Values>),
    /// A list, a string, a set, a position or an iterable.
    Row {
        longest: i128,
        item: Box<Values>,
    },
}

impl Values {
    pub fn between(low: i128, high: i128) -> Values {
        Values::Number(Number::between(low, high))
    }

    pub fn row(longest: i128, item: Values) -> Values {
        Values::Row { longest: longest.clamp(0, ANY_LENGTH), item: Box::new(item) }
    }

    pub fn row_of(items: Vec<Values>) -> Values {
        Values::row(items.len() as i128, items.iter().fold(Values::Nothing, |all, item| all.or(item)))
    }

    pub fn of(value: &Value) -> Values {
        match value {
            Value::Int(number) => Values::Number(Number::exactly(*number)),
            Value::Str(text) => Values::row(text.len() as i128, Values::Any),
            Value::List(items) => Values::row_of(items.iter().map(Values::of).collect()),
            _ => Values::Any,
        }
    }

    pub fn number(&self) -> Number {
        if let Values::Number(number) = self { *number } else { Number::ANY }
    }

    pub fn longest(&self) -> i128 {
        if let Values::Row { longest, .. } = self { *longest } else { ANY_LENGTH }
    }

    /// Of the rows that it is known to be or to hold.
    pub fn longest_inside(&self) -> i128 {
        match self {
            Values::Row { longest, item } => item.longest_inside().max(*longest),
            Values::Tuple(members) => members.iter().map(Values::longest_inside).max().unwrap_or(0),
            _ => 0,
        }
    }

    pub fn item(&self) -> Values {
        if let Values::Row { item, .. } = self { (**item).clone() } else { Values::Any }
    }

    /// Of a tuple, or of a row that is unpacked.
    pub fn member(&self, place: usize) -> Values {
        if let Values::Tuple(members) = self { members.get(place).cloned().unwrap_or(Values::Any) } else { self.item() }
    }

    /// A row with the items of both.
    pub fn followed_by(&self, more: &Values) -> Values {
        Values::row(self.longest() + more.longest(), self.item().or(&more.item()))
    }

    pub fn or(&self, other: &Values) -> Values {
        self.merged(other, Number::or)
    }

    /// What holds both. `merge` gives that for numbers and for lengths.
    pub fn merged(&self, other: &Values, merge: fn(Number, Number) -> Number) -> Values {
        match (self, other) {
            (Values::Nothing, only) | (only, Values::Nothing) => only.clone(),
            (Values::Number(a), Values::Number(b)) => Values::Number(merge(*a, *b)),
            (Values::Tuple(a), Values::Tuple(b)) if a.len() == b.len() => {
                Values::Tuple(a.iter().zip(b).map(|(a, b)| a.merged(b, merge)).collect())
            }
            (Values::Row { item: a, .. }, Values::Row { item: b, .. }) => {
                let [own, others] = [self, other].map(|row| Number::between(0, row.longest()));
                Values::row(merge(own, others).range().high, a.merged(b, merge))
            }
            _ => Values::Any,
        }
    }

    /// Without what is known of the parameters.
    pub fn absolute(&self) -> Values {
        match self {
            Values::Number(number) => Values::Number(number.absolute()),
            Values::Tuple(members) => Values::Tuple(members.iter().map(Values::absolute).collect()),
            Values::Row { longest, item } => Values::row(*longest, item.absolute()),
            other => other.clone(),
        }
    }

    /// Its numbers and bools that are in no row, from left to right.
    pub fn numbers(&mut self, ty: &Type) -> Vec<&mut Number> {
        *self = match ty {
            Type::Int => Values::Number(self.number()),
            Type::Bool => Values::between(0, 1),
            Type::Tuple(members) => Values::Tuple((0..members.len()).map(|place| self.member(place)).collect()),
            _ => return Vec::new(),
        };
        match self {
            Values::Number(number) => vec![number],
            Values::Tuple(members) => {
                members.iter_mut().zip(ty.parts()).flat_map(|(one, ty)| one.numbers(ty)).collect()
            }
            _ => Vec::new(),
        }
    }
}
