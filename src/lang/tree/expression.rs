//! The expressions of a checked rule file.

use super::{Block, FieldId, FunctionId, GlobalId, Iterable, LocalId, Reduction, Slot};
use crate::lang::library::Operation;
use crate::lang::primitives::numbers;
use crate::lang::{INFINITY, Place, Type};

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
    /// `inf`. Where it may come, [`crate::lang::library::ADD_EXTENDED`] and its kin stand for the arithmetic.
    Infinity,
    /// The empty value of its type: 0, `False`, `None`, a new row, set or dict without items, or a tuple of those.
    Blank,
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
    /// `item in items`, also for a set and the keys of a dict; `not in` is `Not` of this.
    /// For two strings there is [`crate::lang::library::HAS_SUBSTRING`].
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
    /// `row[index]`, where the index may be negative; or the same of a deque or a dict. It adds no key that the
    /// program could see.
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
    /// `list.pop()` or `list.pop(index)`
    Pop {
        list: Slot,
        index: Option<Box<Expression>>,
    },
    /// Any other built-in that changes its object.
    Change {
        operation: &'static Operation,
        object: Slot,
        arguments: Vec<Expression>,
    },
    /// What the slot holds, reached as a change reaches it, so that a `defaultdict` gets the key. In a program
    /// [`crate::lang::by_value`] it is also each argument that its function changes.
    Lend(Slot),
    /// Statements that always run to their end, and then a value.
    Block(Block, Box<Expression>),
    /// A function that is no generator, with an argument for each parameter.
    Call(FunctionId, Vec<Expression>),
    /// A built-in function or method, with an argument for each that it takes.
    Builtin(&'static Operation, Vec<Expression>),
    /// `len(row)`, or the same of a set, a deque or a dict.
    Length(Box<Expression>),
    /// `min(a, b)`, of one type that holds no position. More arguments nest.
    Min(Box<Expression>, Box<Expression>),
    /// As `Min`.
    Max(Box<Expression>, Box<Expression>),
    /// A function of the items of an iterable.
    Reduce(Reduction, Box<Iterable>),
    /// `wins`, `draws` or `sg`, of a state or of a position.
    Ask(Question, Box<Expression>),
}

impl Expression {
    /// Its value, if it is made of numbers and of the globals that are. `globals` has the values of those.
    pub fn number(&self, globals: &[Option<i64>]) -> Option<i64> {
        match &self.kind {
            ExpressionKind::Int(number) => Some(*number),
            ExpressionKind::Infinity => Some(INFINITY),
            ExpressionKind::Global(id) => *globals.get(*id)?,
            ExpressionKind::Negate(inner) => inner.number(globals)?.checked_neg(),
            ExpressionKind::Binary(operator, left, right) => {
                operator.apply(left.number(globals)?, right.number(globals)?)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    BoolToInt,
    /// Whether a number is not 0, or what has a length is not empty. Also `bool(x)`.
    Truth,
    StateToPosition,
    /// From a tuple whose members have one type.
    TupleToSequence,
    /// `str(number)`
    IntToStr,
    /// `int(string)`: spaces around it, a sign, and digits with single `_` between them. Else an error.
    StrToInt,
    /// Makes an optional value.
    Wrap,
    /// Takes what an optional value holds. `None` is an error.
    Unwrap,
    /// `value is not None`
    IsSome,
    /// Changes only the type: a list among tuples, a set among frozensets, a bool among numbers. The checker has
    /// seen that nothing depends on the difference.
    Mix,
    /// The same for a state, which the search hands on as its type says.
    Retag,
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

impl Operator {
    /// Its result for two numbers, unless that is an error.
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::FloorDivide => numbers::divide(a, b).ok(),
            Operator::Modulo => numbers::modulo(a, b).ok(),
            Operator::Power => numbers::power(a, b).ok(),
            Operator::ShiftLeft => numbers::shift_left(a, b).ok(),
            Operator::ShiftRight => numbers::shift_right(a, b).ok(),
            Operator::BitAnd => Some(a & b),
            Operator::BitOr => Some(a | b),
            Operator::BitXor => Some(a ^ b),
            Operator::Concatenate | Operator::Repeat => None,
        }
    }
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

impl Comparison {
    /// The one that holds where this does not.
    pub fn negated(self) -> Comparison {
        match self {
            Comparison::Equal => Comparison::NotEqual,
            Comparison::NotEqual => Comparison::Equal,
            Comparison::Less => Comparison::GreaterOrEqual,
            Comparison::LessOrEqual => Comparison::Greater,
            Comparison::Greater => Comparison::LessOrEqual,
            Comparison::GreaterOrEqual => Comparison::Less,
        }
    }

    /// In Python, C++ and Rust alike.
    pub fn symbol(self) -> &'static str {
        match self {
            Comparison::Equal => "==",
            Comparison::NotEqual => "!=",
            Comparison::Less => "<",
            Comparison::LessOrEqual => "<=",
            Comparison::Greater => ">",
            Comparison::GreaterOrEqual => ">=",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Wins,
    Draws,
    Sg,
}
impl Expression {
    /// The value of a number or a bool that is written with constants alone, such as `10**9 + 7`.
    pub fn constant(&self) -> Option<i64> {
        match &self.kind {
            ExpressionKind::Int(number) => Some(*number),
            ExpressionKind::Bool(truth) => Some(i64::from(*truth)),
            ExpressionKind::Binary(
                operator @ (Operator::Add
                | Operator::Subtract
                | Operator::Multiply
                | Operator::Power
                | Operator::ShiftLeft),
                left,
                right,
            ) => right.constant().and_then(|right| operator.apply(left.constant()?, right)),
            _ => None,
        }
    }

    /// Whether it is plainly a string of one letter.
    pub fn is_letter(&self) -> bool {
        match &self.kind {
            ExpressionKind::Str(text) => text.len() == 1,
            ExpressionKind::Index { row, .. } => row.ty == Type::Str,
            _ => false,
        }
    }

    /// Whether it is the condition of `while True` or `while 1`.
    pub fn is_always_true(&self) -> bool {
        match &self.kind {
            ExpressionKind::Bool(truth) => *truth,
            ExpressionKind::Convert(Conversion::Truth, number) => matches!(number.kind, ExpressionKind::Int(1..)),
            _ => false,
        }
    }
}
