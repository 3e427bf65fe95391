//! What the table says of a built-in function or method.

use crate::lang::primitives::{fault::Fault, heap::Heap, shape::Shape};

pub struct Builtin {
    /// A call of it, as messages show it. It starts with the name, which a Python submission uses too.
    pub usage: &'static str,
    pub origin: Origin,
    /// The fewest and the most arguments without a keyword. A method's object does not count.
    pub arguments: (usize, usize),
    /// The name by which the first optional argument can be given.
    pub keyword: Option<&'static str>,
    pub form: Form,
}

pub enum Origin {
    Python,
    Module(&'static str),
    /// With what it gives, in the words of the manual.
    Ours(#[allow(dead_code, reason = "a test holds the manual to it")] &'static str),
    /// It makes a position, or asks the solver about one.
    Solver,
}

pub enum Form {
    /// The checker, the interpreter and the exports need only this row.
    Plain(Operation),
    /// The checker has a rule of its own for it.
    Special,
    /// As `Special`, and it gives an iterable and no value.
    Iterator,
    /// As `Special`, and it is a method that changes its list and gives no value.
    Change,
}

/// A function of fixed types that changes nothing.
#[derive(Debug)]
pub struct Operation {
    /// A method's object is the first.
    pub takes: &'static [Takes],
    pub gives: Gives,
    pub run: Run,
    /// The function that a submission calls, in `export/rule/cpp` or in the standard library.
    pub cpp: &'static str,
    /// The same for `export/rule/rust`.
    pub rust: &'static str,
}

/// Gets the shape of the first argument's elements, and the words of the arguments. Other words may follow them.
pub type Run = fn(&mut Heap, &Shape, &[i64]) -> Result<i64, Fault>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Number,
    /// A number that is this one if it is left out.
    NumberOr(i64),
    Text,
    /// A list, a tuple or a string.
    Row,
    /// A list or a tuple.
    SortedList,
    /// An element of the argument before it.
    Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    Integer,
    /// A number that is never negative, which an export may divide and index by as it is.
    Natural,
    Bool,
    Str,
    /// A new list.
    Numbers,
}

impl Operation {
    /// `helper` is its name in C++ and in Rust.
    pub const fn new(helper: &'static str, takes: &'static [Takes], gives: Gives, run: Run) -> Operation {
        Operation { takes, gives, run, cpp: helper, rust: helper }
    }
}

impl Builtin {
    pub const fn new(usage: &'static str, origin: Origin, fewest: usize, most: usize, form: Form) -> Builtin {
        Builtin { usage, origin, arguments: (fewest, most), keyword: None, form }
    }

    /// Only the last argument can have a default.
    pub const fn plain(usage: &'static str, origin: Origin, operation: Operation) -> Builtin {
        let most = operation.takes.len();
        let optional = matches!(operation.takes.last(), Some(Takes::NumberOr(_))) as usize;
        Builtin::new(usage, origin, most - optional, most, Form::Plain(operation))
    }

    pub const fn plain_method(usage: &'static str, operation: Operation) -> Builtin {
        let function = Builtin::plain(usage, Origin::Python, operation);
        Builtin { arguments: (function.arguments.0 - 1, function.arguments.1 - 1), ..function }
    }

    pub const fn with_keyword(self, keyword: &'static str) -> Builtin {
        Builtin { keyword: Some(keyword), ..self }
    }

    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}
