//! What the table says of a built-in function or method.

use crate::lang::primitives::{fault::Fault, heap::Heap, shape::Shape};

pub struct Builtin {
    /// A call of it, as messages show it. It starts with the name, which a Python submission uses too. An argument
    /// with a `=` can be given by its name.
    pub usage: &'static str,
    pub origin: Origin,
    /// The fewest and the most arguments without a keyword. A method's object does not count.
    pub arguments: (usize, usize),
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
    /// Its code is the function of its name in `inline.py` or `written.py`.
    Written,
    /// The same, and it gives an iterable and no value.
    WrittenIterator,
    /// A method that depends on the kind of its object.
    ByKind(&'static [(&'static [Kind], Way)]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    List,
    Set,
    FrozenSet,
    Deque,
    /// Also a `defaultdict`.
    Dict,
    Counter,
}

pub enum Way {
    Special,
    Reads(&'static Operation),
    /// It changes its object.
    Changes(&'static Operation),
    /// The function of this name in `written.py`.
    Written(&'static str),
}

pub enum Constant {
    Infinity,
    Number(i64),
    Text(&'static str),
}

/// A function that the machine and the helpers of the submissions have code for.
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
/// For a result of several words, it gives a row of them.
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
    /// An element of the first argument, or a key of it.
    Item,
    /// The same, and the first argument keeps it.
    NewItem,
    /// A list of those.
    NewItems,
    /// A set, a deque, a dict or a list, as its row in the table says.
    Object,
    /// A set with the elements of the first argument's type.
    Set,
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
    /// An element of the first argument, or a value of it.
    Element,
    /// A new value of the first argument's type.
    Same,
    Nothing,
}

impl Operation {
    /// `helper` is its name in C++ and in Rust.
    pub const fn new(helper: &'static str, takes: &'static [Takes], gives: Gives, run: Run) -> Operation {
        Operation { takes, gives, run, cpp: helper, rust: helper }
    }
}

impl Builtin {
    pub const fn new(usage: &'static str, origin: Origin, fewest: usize, most: usize, form: Form) -> Builtin {
        Builtin { usage, origin, arguments: (fewest, most), form }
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

    pub fn is_iterator(&self) -> bool {
        matches!(self.form, Form::Iterator | Form::WrittenIterator)
    }

    /// The arguments that can be given by name, each with its place among all.
    pub fn keywords(&self) -> impl Iterator<Item = (usize, &'static str)> {
        let arguments = self.usage.split_once('(').map_or("", |(_, rest)| rest).split(", ").enumerate();
        arguments.filter_map(|(place, argument)| Some((place, argument.split_once('=')?.0)))
    }

    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}
