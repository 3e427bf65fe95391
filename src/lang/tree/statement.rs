//! The statements of a checked rule file.

use super::{Expression, FunctionId, Iterable, LocalId, Operator};
use crate::lang::{Place, Type};

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement<Kind = StatementKind> {
    pub kind: Kind,
    pub place: Place,
    /// The comment at the end of its first line, without the `#`.
    pub comment: Option<String>,
    pub follows_blank_line: bool,
}

impl<Kind> Statement<Kind> {
    pub fn bare(kind: Kind, place: Place) -> Statement<Kind> {
        Statement { kind, place, comment: None, follows_blank_line: false }
    }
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
    /// `list += items`. Each item is appended as it comes.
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
    /// Has a value, except in a generator and in a function that gives nothing.
    Return(Option<Expression>),
    Yield(Expression),
    YieldFrom(Iterable),
    /// An error when it is reached: the function has come to its end, where Python would return `None`.
    MissingReturn,
    /// An error with this message.
    Fail(String),
    /// `function.cache_clear()`
    Forget(FunctionId),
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

/// A local, or an element of its nested lists, deques and dicts: `x`, `grid[i][j]`. Indices may be negative.
#[derive(Clone, Debug)]
pub struct Slot {
    pub local: LocalId,
    pub indices: Vec<Expression>,
    /// The type of what it holds.
    pub ty: Type,
    pub place: Place,
}
