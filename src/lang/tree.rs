//! A rule file after checking: names are resolved, every expression has a type, and every conversion is written out.
//!
//! The checker promises this much to whatever runs or translates the tree:
//!
//! - Types agree exactly. A value is never stored, passed, returned, yielded or compared as another type than its own.
//! - A local is assigned before it is read.
//! - No list is changed while anything else refers to it, so a copy and a reference give the same result. But a
//!   list may be changed after it was passed to the solver or to a `@cache` function, which must remember a copy.
//! - The order in which operands are worked out decides only which error comes first. `and`, `or`, `a if c else b`
//!   and chained comparisons must still skip what Python skips.
//! - The body of a `for` changes no list that its iterable goes through or was given (but see [`IterableKind::Live`]),
//!   and no local that a generator expression in it reads late. The rest of the iterable is worked out before the loop,
//!   and the body may change what that names: `for i in range(len(xs))`, `for x in xs[:]`, `for x in xs: xs = ...`.
//! - Only functions that a hook or a top-level assignment can reach are here.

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

/// The functions whose names have a meaning. There is at least one of `moves`, `first_wins` and `answer`.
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

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub place: Place,
    /// The comment at the end of its first line, without the `#`.
    pub comment: Option<String>,
    pub follows_blank_line: bool,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    /// A line with only a comment, without the `#`. `pass` leaves no statement, so a block may be empty.
    Comment(String),
    /// The whole value is worked out first. Then the targets are stored from left to right, each with its indices as
    /// they are by then.
    Assign {
        target: Target,
        value: Expression,
    },
    /// `slot += value` and its kin, where the slot is no list.
    Update {
        slot: Slot,
        operator: Operator,
        value: Expression,
    },
    Append {
        list: Slot,
        item: Expression,
    },
    /// `list += items`. The items do not read the list, unless they are a whole list: [`IterableKind::Items`].
    Extend {
        list: Slot,
        items: Iterable,
    },
    Sort {
        list: Slot,
        reverse: Option<Expression>,
    },
    /// A call whose result is dropped, such as `xs.pop()`.
    Evaluate(Expression),
    /// `if` and each `elif`, then `else`.
    If {
        branches: Vec<Branch>,
        otherwise: Block,
    },
    While {
        condition: Expression,
        body: Block,
    },
    For {
        target: Target,
        items: Iterable,
        body: Block,
    },
    Break,
    Continue,
    /// Has a value, except in a generator.
    Return(Option<Expression>),
    Yield(Expression),
    YieldFrom(Iterable),
    /// An error when it is reached: the function has come to its end, where Python would return `None`.
    MissingReturn,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub condition: Expression,
    pub body: Block,
}

/// What a value is assigned to.
#[derive(Clone, Debug)]
pub enum Target {
    Slot(Slot),
    /// Takes a tuple of this length; or a list or a sequence, which is an error if its length is another.
    Unpack(Vec<Target>, Place),
    /// `_`, where nothing reads it.
    Ignore,
}

/// A local, or an element of its nested lists: `x`, `grid[i][j]`. Indices may be negative.
#[derive(Clone, Debug)]
pub struct Slot {
    pub local: LocalId,
    pub indices: Vec<Expression>,
    /// The type of what it holds.
    pub ty: Type,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub ty: Type,
    pub place: Place,
}

/// Below, a *row* is a list, a sequence or a string. An element of a string is a string.
#[derive(Clone, Debug)]
pub enum ExpressionKind {
    /// May be negative.
    Int(i64),
    Bool(bool),
    Str(String),
    Local(LocalId),
    Global(GlobalId),
    Field(FieldId),
    /// Has at least one member.
    Tuple(Vec<Expression>),
    /// A list or a sequence, as the type says. `(1, 2)` is a sequence where it is iterated or searched.
    List(Vec<Expression>),
    /// An f-string: these strings, joined.
    Format(Vec<Expression>),
    Convert(Conversion, Box<Expression>),
    /// `-number`
    Negate(Box<Expression>),
    /// `~number`
    Invert(Box<Expression>),
    /// `not bool`
    Not(Box<Expression>),
    Binary(Operator, Box<Expression>, Box<Expression>),
    /// Both sides have the type of the whole, mostly bool. Of another type, it is the left if that is false.
    And(Box<Expression>, Box<Expression>),
    /// Both sides have the type of the whole, mostly bool. Of another type, it is the left if that is true.
    Or(Box<Expression>, Box<Expression>),
    /// `first < a <= b`. All have one type, which holds no position. Two bools meet only in `==` and `!=`.
    Compare {
        first: Box<Expression>,
        rest: Vec<(Comparison, Expression)>,
    },
    /// `item in items`; `not in` is `Not` of this. For two strings there is [`Builtin::HasSubstring`].
    Contains {
        item: Box<Expression>,
        items: Box<Iterable>,
    },
    Conditional {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Box<Expression>,
    },
    /// A member of a tuple, counted from 0.
    Member(Box<Expression>, usize),
    /// `row[index]`. The index may be negative.
    Index {
        row: Box<Expression>,
        index: Box<Expression>,
    },
    Slice {
        row: Box<Expression>,
        start: Option<Box<Expression>>,
        stop: Option<Box<Expression>>,
        step: Option<Box<Expression>>,
    },
    /// `list.pop()` or `list.pop(index)`: the only expression with an effect. It is never inside a comprehension, and
    /// apart from `index`, nothing else in its statement's expressions names the list.
    Pop {
        list: Slot,
        index: Option<Box<Expression>>,
    },
    /// A function that is no generator, with an argument for each parameter.
    Call(FunctionId, Vec<Expression>),
    Builtin(Builtin, Vec<Expression>),
    /// A function of the items of an iterable.
    Reduce(Reduction, Box<Iterable>),
    /// `wins`, `draws` or `sg`, of a state or of a position.
    Ask(Question, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    BoolToInt,
    /// Whether a number is not 0, or a row is not empty. Also `bool(x)`.
    Truth,
    StateToPosition,
    /// From a tuple whose members have one type.
    TupleToSequence,
    /// `str(number)`
    IntToStr,
    /// `int(string)`: spaces around it, a sign, and digits with single `_` between them. Else an error.
    StrToInt,
}

/// On two numbers, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    FloorDivide,
    Modulo,
    /// Also `pow(a, b)`.
    Power,
    ShiftLeft,
    ShiftRight,
    /// Also on two bools, giving a bool; and so are the next two.
    BitAnd,
    BitOr,
    BitXor,
    /// `row + row`
    Concatenate,
    /// `row * number`, with the row always on the left.
    Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Wins,
    Draws,
    Sg,
}

/// A built-in function or method with its arguments, of which a method's object is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Builtin {
    /// (row)
    Len,
    /// (number)
    Abs,
    /// (a, b) of one type that holds no position. More arguments nest.
    Min,
    /// As `Min`.
    Max,
    /// (string of one letter)
    Ord,
    /// (number from 0 to 127)
    Chr,
    /// (base, exponent, modulus). The result has the sign of the modulus.
    PowMod,
    /// (string, base from 2 to 36): `int(s, 2)`.
    ParseInt,
    /// (a, b), never negative. More arguments nest.
    Gcd,
    /// (number)
    Isqrt,
    /// (list or sequence, item)
    BisectLeft,
    /// (list or sequence, item)
    BisectRight,
    /// (list or sequence, item)
    Count,
    /// (list or sequence, item): an error if it is not there.
    IndexOf,
    /// (string, part): those that do not overlap.
    CountSubstring,
    /// (string, part): an error if it is not there.
    IndexOfSubstring,
    /// (string, part): `part in string`.
    HasSubstring,
    /// (string, part)
    StartsWith,
    /// (string, part)
    EndsWith,
    /// (number), of its absolute value.
    BitLength,
    /// (number), of its absolute value.
    BitCount,
    /// (number). For this and all below, a negative number is an error.
    Popcount,
    /// (number)
    Ctz,
    /// (number)
    Divisors,
    /// (number)
    Factors,
    /// (number)
    IsPrime,
    /// (number, base of 2 or more)
    Digits,
}

#[derive(Clone, Debug)]
pub enum Reduction {
    /// A list or a sequence, as the type says: a list comprehension, `list(..)`, `tuple(..)`, `xs.copy()`.
    Collect,
    Sorted {
        reverse: Option<Box<Expression>>,
    },
    Distinct,
    /// Of numbers, as are the next two.
    Sum,
    Xor,
    /// The least number from 0 up that is no item.
    Mex,
    /// Of bools. Stops at the first that is true.
    Any,
    /// Of bools. Stops at the first that is false.
    All,
    /// With no items and no default it is an error, and so are the next two.
    Min {
        default: Option<Box<Expression>>,
    },
    Max {
        default: Option<Box<Expression>>,
    },
    /// `next(items, default)`: takes only the first.
    First {
        default: Option<Box<Expression>>,
    },
    /// Of strings.
    Join {
        separator: Box<Expression>,
    },
    /// Of states.
    Parts,
}

/// What a loop or a reduction goes through. It is no value: it is used once, where it is written.
#[derive(Clone, Debug)]
pub struct Iterable {
    pub kind: IterableKind,
    pub item: Type,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum IterableKind {
    Range {
        start: Option<Expression>,
        stop: Expression,
        step: Option<Expression>,
    },
    /// The elements of a row.
    Items(Expression),
    /// A local list that the body of the `for` changes but never assigns: `for v in queue: queue.append(w)`. Each round
    /// takes the next index, while that is below the length that the list has by then. It stands directly in a `for`,
    /// or in an `Enumerate` or a `Zip` there.
    Live(LocalId),
    /// Of a `Range` or of `Items`.
    Reversed(Box<Iterable>),
    /// Yields tuples.
    Enumerate {
        items: Box<Iterable>,
        start: Option<Expression>,
    },
    /// Of one or more. Yields tuples.
    Zip(Vec<Iterable>),
    /// Yields sequences.
    Combinations {
        items: Box<Iterable>,
        size: Expression,
    },
    /// `product(a, b)`, of one or more. Yields tuples.
    Product(Vec<Iterable>),
    /// `product(items, repeat=n)`. Yields sequences.
    Power {
        items: Box<Iterable>,
        repeat: Expression,
    },
    /// A generator expression, or the inside of a list comprehension. The first clause is a `For`.
    Comprehension {
        clauses: Vec<Clause>,
        element: Expression,
    },
    /// A generator function, with an argument for each parameter.
    Call(FunctionId, Vec<Expression>),
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a comprehension has few clauses")]
pub enum Clause {
    For { target: Target, items: Iterable },
    If(Expression),
}
