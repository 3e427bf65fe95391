//! The types of the language, and its values as they pass between a program and its host.

use std::fmt::{self, Display, Formatter, Write};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Type {
    Int,
    Bool,
    Str,
    List(Box<Type>),
    /// Has at least one member.
    Tuple(Vec<Type>),
    /// A Python tuple whose length is not known, such as `combinations` yields. It is a list that never changes, and
    /// its value is a [`Value::Tuple`].
    Sequence(Box<Type>),
    /// A state, or `parts` of states. Its value is that of the state, or a [`Value::Parts`].
    Position,
}

impl Type {
    pub fn list_of(element: Type) -> Type {
        Type::List(Box::new(element))
    }

    /// The type of an element of a list, a sequence or a string.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::List(element) | Type::Sequence(element) => Some(element),
            Type::Str => Some(self),
            _ => None,
        }
    }
}

/// As a type hint of Python.
impl Display for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Type::Int => out.write_str("int"),
            Type::Bool => out.write_str("bool"),
            Type::Str => out.write_str("str"),
            Type::List(element) => write!(out, "list[{element}]"),
            Type::Tuple(members) => write!(out, "tuple[{}]", with_commas(members)),
            Type::Sequence(element) => write!(out, "tuple[{element}, ...]"),
            Type::Position => out.write_str("position"),
        }
    }
}

/// A name that the host gives a value in each case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
}

/// Values of one type are ordered as in Python.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    Int(i64),
    Bool(bool),
    /// ASCII.
    Str(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Parts(Vec<Value>),
}

impl Value {
    /// A position of one part is that state.
    pub fn position(mut states: Vec<Value>) -> Value {
        if states.len() == 1 { states.remove(0) } else { Value::Parts(states) }
    }
}

/// As Python's `repr`.
impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Value::Int(number) => write!(out, "{number}"),
            Value::Bool(true) => out.write_str("True"),
            Value::Bool(false) => out.write_str("False"),
            Value::Str(text) => write_quoted(out, text),
            Value::List(items) => write!(out, "[{}]", with_commas(items)),
            Value::Tuple(members) if members.len() == 1 => write!(out, "({},)", members[0]),
            Value::Tuple(members) => write!(out, "({})", with_commas(members)),
            Value::Parts(states) => write!(out, "parts([{}])", with_commas(states)),
        }
    }
}

fn with_commas(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn write_quoted(out: &mut Formatter, text: &str) -> fmt::Result {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    out.write_char(quote)?;
    for letter in text.chars() {
        match letter {
            '\n' => out.write_str("\\n")?,
            '\r' => out.write_str("\\r")?,
            '\t' => out.write_str("\\t")?,
            _ if letter == quote || letter == '\\' => write!(out, "\\{letter}")?,
            _ if letter.is_ascii_control() => write!(out, "\\x{:02x}", u32::from(letter))?,
            _ => out.write_char(letter)?,
        }
    }
    out.write_char(quote)
}

/// How many characters of a value a message shows.
pub const BRIEF: usize = 200;

/// A value as Python writes it, cut short if it is too long for a message.
pub fn brief(value: &Value) -> String {
    let mut text = value.to_string();
    if text.len() > BRIEF {
        text.truncate(BRIEF);
        text += "...";
    }
    text
}
