//! How far the inputs of a stress test got.

use crate::problem::case::{Case, Value};
use crate::problem::layout::Layout;

#[derive(Default)]
pub struct Largest {
    /// For each field, its largest number without the sign, or its longest word.
    of_fields: Vec<u128>,
}

impl Largest {
    pub fn extend_to(&mut self, input: &[Vec<Case>]) {
        for queries in input {
            self.of_fields.resize(queries[0].values.len(), 0);
            for (index, query) in queries.iter().enumerate() {
                for (field, value) in query.values.iter().enumerate() {
                    // A long list before the group is shared by all the queries.
                    if index == 0 || *value != queries[0].values[field] {
                        self.of_fields[field] = self.of_fields[field].max(magnitude(value));
                    }
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.of_fields.is_empty()
    }

    /// `n=12, a=1000, s of 8 letters (not all in one case)`.
    pub fn show(&self, layout: &Layout) -> String {
        let texts: Vec<String> = (layout.fields.iter().zip(&self.of_fields))
            .map(|(field, largest)| match field.kind.is_word() {
                true => format!("{} of {largest} letters", field.name),
                false => format!("{}={largest}", field.name),
            })
            .collect();
        texts.join(", ") + if texts.len() > 1 { " (not all in one case)" } else { "" }
    }
}

fn magnitude(value: &Value) -> u128 {
    let largest = match value {
        Value::Number(number) => Some(number.unsigned_abs()),
        Value::Numbers(list) => (0..list.len()).map(|element| list.get(element).unsigned_abs()).max(),
        Value::Word(_) | Value::Words(_) => value.words().iter().map(|word| word.len() as u128).max(),
    };
    largest.unwrap_or(0)
}
