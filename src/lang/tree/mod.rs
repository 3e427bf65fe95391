//! A rule file after checking: names are resolved, every expression has a type, and every conversion is written out.
//!
//! The checker promises this much to whatever runs or translates the tree:
//!
//! - Types agree exactly. A value is never stored, passed, returned, yielded or compared as another type than its own.
//! - A local is assigned before it is read.
//! - Nothing, not even a comment, follows a statement that no path runs past.
//! - No list is changed while anything else refers to it, so a copy and a reference give the same result. But a
//!   list may be changed after it was passed to the solver or to a `@cache` function, which must remember a copy.
//! - The order in which operands are worked out decides only which error comes first. `and`, `or`, `a if c else b`
//!   and chained comparisons must still skip what Python skips.
//! - The body of a `for` changes no list that its iterable goes through or was given (but see [`IterableKind::Live`]),
//!   and no local that a generator expression in it reads late. The rest of the iterable is worked out before the loop,
//!   and the body may change what that names: `for i in range(len(xs))`, `for x in xs[:]`, `for x in xs: xs = ...`.
//! - Only functions that a hook or a top-level assignment can reach are here.

mod expression;
mod iterable;
mod statement;

pub use expression::{Comparison, Conversion, Expression, ExpressionKind, Operator, Question};
pub use iterable::{Clause, Copied, Iterable, IterableKind, Reduction};
pub use statement::{Block, Branch, Slot, Statement, StatementKind, Target};

use super::{Field, Place, Source, Type};
use std::collections::BTreeSet;

/// An index into [`Program::functions`].
pub type FunctionId = usize;
/// An index into [`Program::globals`].
pub type GlobalId = usize;
/// An index into [`Program::fields`].
pub type FieldId = usize;
/// An index into the `locals` of the function or global that holds the expression.
pub type LocalId = usize;

/// A whole rule file.
#[derive(Clone, Debug)]
pub struct Program {
    pub source: Source,
    /// The lines of the comment or docstring that opens the file.
    pub header: Vec<String>,
    pub fields: Vec<Field>,
    /// In the file's order. Each uses only those before it.
    pub globals: Vec<Global>,
    /// In the file's order.
    pub functions: Vec<Function>,
    pub hooks: Hooks,
    /// The type of the one parameter of `moves`, or the tuple of several. `None` without `moves`.
    pub state: Option<Type>,
}

impl Program {
    /// Whether the function can be called while it runs: by itself, or as `value` by a question that it asks.
    pub fn can_nest(&self, id: FunctionId) -> bool {
        let function = &self.functions[id];
        function.is_recursive || self.hooks.value == Some(id) && !function.uses.questions.is_empty()
    }
}

/// The functions whose names have a meaning. There is at least one of `moves`, `first_wins` and the answers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks {
    /// Always a generator, of states or of positions.
    pub moves: Option<FunctionId>,
    /// Returns a state or a position. If the file has none, the checker writes it from the fields. It is `None` only
    /// if that cannot be done and the file has `answer` or `first_wins`.
    pub start: Option<FunctionId>,
    /// Returns a bool.
    pub wins_at_end: Option<FunctionId>,
    /// Returns a number.
    pub value: Option<FunctionId>,
    /// Returns a bool.
    pub first_wins: Option<FunctionId>,
    /// Returns a bool, a number, a string, or a list or sequence of numbers or of strings.
    pub answer: Option<FunctionId>,
    /// Returns the same. A `fast_answer` that another hook calls is an ordinary function.
    pub fast_answer: Option<FunctionId>,
    /// Returns a bool.
    pub valid: Option<FunctionId>,
}

/// A top-level assignment.
#[derive(Clone, Debug)]
pub struct Global {
    pub name: String,
    pub place: Place,
    /// The lines of the comments above it and beside it.
    pub comments: Vec<String>,
    /// The variables of the comprehensions in `value`.
    pub locals: Vec<Local>,
    pub value: Expression,
    pub uses: Uses,
}

/// A `def`.
#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub place: Place,
    /// The lines of the comments above it and beside it, and of its docstring.
    pub comments: Vec<String>,
    /// How many of the first `locals` are its parameters.
    pub parameter_count: usize,
    pub locals: Vec<Local>,
    /// What it returns, or for a generator what it yields.
    pub result: Type,
    /// Unless it is a generator, no path runs past the end.
    pub body: Block,
    pub is_generator: bool,
    /// Whether it has `@cache`. A generator never has.
    pub is_cached: bool,
    /// Whether it can call itself, directly or through others.
    pub is_recursive: bool,
    /// Whether it is a `start` that the checker wrote.
    pub is_implicit: bool,
    pub uses: Uses,
}

impl Function {
    pub fn parameters(&self) -> &[Local] {
        &self.locals[..self.parameter_count]
    }
}

/// All that a function or a global uses, itself or through the functions and globals that it names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Uses {
    /// With a question to the solver come the fields of `moves`, `wins_at_end` and `value`.
    pub fields: BTreeSet<FieldId>,
    pub globals: BTreeSet<GlobalId>,
    pub functions: BTreeSet<FunctionId>,
    pub questions: BTreeSet<Question>,
    /// Built-in functions and methods, by their names in Python: `gcd`, `parts`, `bit_count`.
    pub builtins: BTreeSet<&'static str>,
}

/// A parameter or a variable. That of a comprehension is a local of its own, whose name may be another's too.
#[derive(Clone, Debug)]
pub struct Local {
    pub name: String,
    pub ty: Type,
    /// Whether more than one place gives it a value. Being a parameter counts as one, and so does each `+=`.
    pub is_reassigned: bool,
    /// Whether its list is changed in place.
    pub is_mutated: bool,
    pub is_read: bool,
}
