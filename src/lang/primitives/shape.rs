//! How a type is laid out in words.

use crate::lang::Type;

/// For each word of a value: the shape of an element if the word is a row's handle, else `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub words: Vec<Option<Shape>>,
    /// Whether no word is a handle.
    pub is_flat: bool,
    /// Whether it is that of a set's element.
    pub is_in_set: bool,
}

impl Shape {
    /// The shape of these values side by side. A position is a row of states. An optional value is a bool and a value,
    /// which is blank for `None`. A deque or a dict counts as a number, as nothing compares it or makes it a key.
    pub fn of<'a>(types: impl IntoIterator<Item = &'a Type>, state: Option<&Type>) -> Shape {
        let mut words = Vec::new();
        for ty in types {
            match ty {
                Type::Int | Type::Bool | Type::Nothing | Type::Deque(_) | Type::Dict(..) => words.push(None),
                Type::Optional(value) => words.extend(Shape::of([&Type::Bool, value], state).words),
                Type::Set(element) | Type::FrozenSet(element) => {
                    words.push(Some(Shape { is_in_set: true, ..Shape::of([&**element], state) }));
                }
                Type::Str => words.push(Some(Shape::of([&Type::Int], None))),
                Type::List(element) | Type::Sequence(element) => words.push(Some(Shape::of([&**element], state))),
                Type::Tuple(members) => words.extend(Shape::of(members, state).words),
                Type::Position => words.push(Some(Shape::of([state.unwrap_or(&Type::Int)], None))),
            }
        }
        Shape { is_flat: words.iter().all(Option::is_none), is_in_set: false, words }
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
        Type::Optional(value) => 1 + width(value),
        _ => 1,
    }
}
