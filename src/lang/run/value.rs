//! A value as the host sees it: a field that goes in, or a state or an answer that comes out.

use std::fmt::{self, Display, Formatter, Write};

/// How many characters of a value a message shows.
const BRIEF: usize = 200;

/// A value of the language. `Display` writes it as Python's `repr` does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    Number(i64),
    Bool(bool),
    Text(String),
    Tuple(Vec<Value>),
    List(Vec<Value>),
    /// A position made by `parts`: the states of its independent games.
    Parts(Vec<Value>),
}

impl Value {
    /// A list of numbers.
    pub fn numbers(numbers: &[i64]) -> Value {
        Value::List(numbers.iter().copied().map(Value::Number).collect())
    }

    /// The states of a position. A state is a position of one part.
    pub fn parts(&self) -> &[Value] {
        match self {
            Value::Parts(states) => states,
            state => std::slice::from_ref(state),
        }
    }

    /// The value, cut short if it is too long for a message.
    pub fn brief(&self) -> String {
        let text = self.to_string();
        match text.char_indices().nth(BRIEF) {
            Some((cut, _)) => format!("{}...", &text[..cut]),
            None => text,
        }
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => write!(out, "{number}"),
            Value::Bool(truth) => out.write_str(if *truth { "True" } else { "False" }),
            Value::Text(text) => write_quoted(out, text),
            Value::Tuple(items) => write_items(out, "(", items, if items.len() == 1 { ",)" } else { ")" }),
            Value::List(items) => write_items(out, "[", items, "]"),
            Value::Parts(states) => write_items(out, "parts([", states, "])"),
        }
    }
}

fn write_items(out: &mut Formatter, opening: &str, items: &[Value], closing: &str) -> fmt::Result {
    out.write_str(opening)?;
    for (index, item) in items.iter().enumerate() {
        write!(out, "{}{item}", if index == 0 { "" } else { ", " })?;
    }
    out.write_str(closing)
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
