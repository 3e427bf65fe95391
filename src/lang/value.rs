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
    Set(Box<Type>),
    FrozenSet(Box<Type>),
    Deque(Box<Type>),
    /// With the types of a key and of a value.
    Dict(Missing, Box<[Type; 2]>),
    /// Such a value, or `None`.
    Optional(Box<Type>),
    /// What a function without a result gives. Nothing holds it.
    Nothing,
}

/// What a dict does when a key that it lacks is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Missing {
    Error,
    /// A `Counter` gives 0, and adds no key.
    Zero,
    /// A `defaultdict` adds the key, with an empty value or 0.
    Blank,
    /// The same with this number.
    Number(i64),
}

/// Stands for `inf`, and its negative for `-inf`, in a file that names them.
pub const INFINITY: i64 = i64::MAX;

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

    /// The type of what a loop over it gets.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Type::Set(_) | Type::FrozenSet(_) | Type::Deque(_) | Type::Dict(..) => self.parts().first(),
            _ => self.element(),
        }
    }

    /// The type of `value[index]`.
    pub fn indexed(&self) -> Option<&Type> {
        match self {
            Type::Deque(_) | Type::Dict(..) => self.parts().last(),
            _ => self.element(),
        }
    }

    /// The types directly inside it.
    pub fn parts(&self) -> &[Type] {
        use Type::*;
        match self {
            List(part) | Sequence(part) | Set(part) | FrozenSet(part) | Deque(part) | Optional(part) => {
                std::slice::from_ref(part)
            }
            Tuple(members) => members,
            Dict(_, entry) => &entry[..],
            Int | Bool | Str | Position | Nothing => &[],
        }
    }

    /// Whether it, or a type anywhere inside it, passes the test.
    pub fn has(&self, test: &impl Fn(&Type) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.has(test))
    }

    /// Whether such a value can be changed in place.
    pub fn is_mutable(&self) -> bool {
        matches!(self, Type::List(_) | Type::Set(_) | Type::Deque(_) | Type::Dict(..))
    }

    /// Whether it is a `defaultdict`.
    pub fn adds_keys(&self) -> bool {
        matches!(self, Type::Dict(Missing::Blank | Missing::Number(_), _))
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Type::Set(_) | Type::FrozenSet(_))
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
            Type::Set(element) => write!(out, "set[{element}]"),
            Type::FrozenSet(element) => write!(out, "frozenset[{element}]"),
            Type::Deque(element) => write!(out, "deque[{element}]"),
            Type::Dict(_, entry) => write!(out, "dict[{}]", with_commas(&entry[..])),
            Type::Optional(value) => write!(out, "{value} | None"),
            Type::Nothing => out.write_str("None"),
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
    None,
    Int(i64),
    Bool(bool),
    /// ASCII.
    Str(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Parts(Vec<Value>),
    /// Ascending.
    Set(Vec<Value>),
    Dict(Vec<(Value, Value)>),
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
            Value::Set(items) if items.is_empty() => out.write_str("set()"),
            Value::Set(items) => write!(out, "{{{}}}", with_commas(items)),
            Value::Dict(entries) => {
                let entries: Vec<String> = entries.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(out, "{{{}}}", with_commas(&entries))
            }
            Value::None => out.write_str("None"),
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
