//! A rule file after checking: names are resolved, every expression has a type, and every conversion is written out.
//!
//! The checker promises this much to whatever runs or translates the tree:
//!
//! - Types agree exactly. A value is never stored, passed, returned, yielded or compared as another type than its own.
//! - A local is assigned before it is read, unless it [`Local::may_be_unset`].
//! - Nothing, not even a comment, follows a statement that no path runs past.
//! - Lists, sets, deques and dicts are shared as in Python, and operands are worked out in Python's order.
//!   [`crate::lang::by_value`] gives the tree for a language that copies them.
//! - Nothing changes a field or a global, or a result that `@cache` keeps for the next case. What the file changes of
//!   those is a local of the hook, and goes to other functions as an argument. So do the names that an inner function
//!   takes from around it.
//! - Only functions that a hook or a top-level assignment can reach are here.

mod expression;
mod iterable;
mod statement;

pub use expression::{Comparison, Conversion, Expression, ExpressionKind, Operator, Question};
pub use iterable::{Clause, Copied, Iterable, IterableKind, Reduction};
pub use statement::{Block, Branch, Slot, Statement, StatementKind, Target};

use super::{Field, Place, Source, Type};
use std::collections::BTreeSet;
use std::ops::Range;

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
    /// None uses itself.
    pub globals: Vec<Global>,
    /// In the file's order.
    pub functions: Vec<Function>,
    pub hooks: Hooks,
    /// The type of the one parameter of `moves`, or the tuple of several. `None` without `moves`.
    pub state: Option<Type>,
    pub has_infinity: bool,
    /// Whether something is changed while another name, or a loop, refers to it.
    pub has_shared_changes: bool,
    pub as_python: AsPython,
}

/// What Python itself must be told, to run the file's text as the solver runs the tree. Ranges are bytes of that text.
#[derive(Clone, Debug, Default)]
pub struct AsPython {
    /// The top-level lines that are no definitions, imports or assignments of a [`Global`] by itself.
    pub statements: Vec<Range<usize>>,
    /// Each comes after those that it needs.
    pub setups: Vec<Setup>,
    /// The calls that mean nothing here.
    pub idle_calls: Vec<Range<usize>>,
    pub set_orders: BTreeSet<SetOrder>,
    /// Whether `moves` and its kin must get states of their own, of exactly their type, and yield copies.
    pub copies_states: bool,
}

/// Some of the top-level statements, which run together.
#[derive(Clone, Debug)]
pub struct Setup {
    pub runs: Runs,
    /// The fields that get a new copy of their value first.
    pub fields: Vec<FieldId>,
    /// The `@cache` functions that are cleared first.
    pub caches: Vec<FunctionId>,
    pub statements: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runs {
    /// When this is to be worked out.
    For(GlobalId),
    /// Before each call of this hook.
    Before(FunctionId),
}

/// A set whose order matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SetOrder {
    pub start: usize,
    pub end: usize,
    /// Whether it is the object of `pop`, and not gone through.
    pub is_popped: bool,
    /// Whether its elements hold sets or `None`, which Python cannot sort.
    pub is_nested: bool,
}

impl Program {
    /// Whether the function can be called while it runs: by itself, or as `value` by a question that it asks.
    pub fn can_nest(&self, id: FunctionId) -> bool {
        let function = &self.functions[id];
        function.is_recursive || self.hooks.value == Some(id) && !function.uses.questions.is_empty()
    }
}

impl Hooks {
    /// Those that the search calls with a state.
    pub fn of_states(&self) -> impl Iterator<Item = FunctionId> + use<> {
        [self.moves, self.wins_at_end, self.value].into_iter().flatten()
    }

    /// Those that are called once for a case.
    pub fn of_cases(&self) -> impl Iterator<Item = FunctionId> + use<> {
        [self.start, self.first_wins, self.answer, self.fast_answer, self.valid].into_iter().flatten()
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

/// A top-level name. One that no other definition reads may have a blank value.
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
    /// How many of those the `def` names. They alone are the key of `@cache`.
    pub named_count: usize,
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
    /// Whether its `def` is inside another.
    pub is_inner: bool,
    /// Whether it is one use of a built-in that is written in the language.
    pub is_built_in: bool,
    /// Whether a call may change something that was there before it.
    pub has_effects: bool,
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
    /// Whether some path reads it before it has a value, which is then an error.
    pub may_be_unset: bool,
    /// Whether it is a list of one element, through which other functions assign a variable.
    pub is_box: bool,
    /// Whether it is a parameter whose changes the caller sees, in a program [`crate::lang::by_value`].
    pub is_lent: bool,
}

impl Local {
    pub fn new(name: &str, ty: Type) -> Local {
        let [is_reassigned, is_mutated, is_read, may_be_unset, is_box, is_lent] = Default::default();
        Local { name: name.into(), ty, is_reassigned, is_mutated, is_read, may_be_unset, is_box, is_lent }
    }
}
