//! How a type is laid out in words.

use crate::lang::Type;

/// For each word of a value: the shape of an element if the word is a row's handle, else `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub words: Vec<Option<Shape>>,
    /// Whether no word is a handle.
    pub is_flat: bool,
}

impl Shape {
    /// The shape of these values side by side. A position is a row of states.
    pub fn of<'a>(types: impl IntoIterator<Item = &'a Type>, state: Option<&Type>) -> Shape {
        let mut words = Vec::new();
        for ty in types {
            match ty {
                Type::Int | Type::Bool => words.push(None),
                Type::Str => words.push(Some(Shape::of([&Type::Int], None))),
                Type::List(element) | Type::Sequence(element) => words.push(Some(Shape::of([&**element], state))),
                Type::Tuple(members) => words.extend(Shape::of(members, state).words),
                Type::Position => words.push(Some(Shape::of([state.unwrap_or(&Type::Int)], None))),
            }
        }
        Shape { is_flat: words.iter().all(Option::is_none), words }
    }

    pub fn width(&self) -> usize {
        self.words.len()
    }

    /// The shape of each word in a row of such elements.
    pub fn repeated(&self) -> impl Iterator<Item = &Option<Shape>> {
        self.words.iter().cycle()
    }
}

/// How many words a value of this type takes.
pub fn width(ty: &Type) -> usize {
    match ty {
        Type::Tuple(members) => members.iter().map(width).sum(),
        _ => 1,
    }
}
