//! What the loops of a checked rule file go through, and the functions of those items.

use super::{Expression, ExpressionKind, FunctionId, LocalId, Operator, Target};
use crate::lang::library::{self, Operation};
use crate::lang::walk::Node;
use crate::lang::{Place, Type};

#[derive(Clone, Debug)]
pub enum Reduction {
    /// What the type says: a comprehension, `list(..)`, `set(..)`, `xs.copy()`. A dict is made of pairs.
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
#[allow(clippy::large_enum_variant, reason = "a file has few loops")]
pub enum IterableKind {
    Range {
        start: Option<Expression>,
        stop: Expression,
        step: Option<Expression>,
    },
    /// The elements of a row or a deque, those of a set in ascending order, or the keys of a dict.
    Items(Expression),
    /// `dict.items()`. Yields tuples.
    Entries(Expression),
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

/// What an iterable has many copies of.
pub enum Copied<'a> {
    /// `items * n`
    Items(&'a Expression),
    /// `item for _ in range(n)`
    Item(&'a Expression),
}

impl Iterable {
    /// The list, if the items are just those of one.
    pub fn whole_list(&self) -> Option<&Expression> {
        match &self.kind {
            IterableKind::Items(row) if matches!(row.ty, Type::List(_) | Type::Sequence(_)) => Some(row),
            _ => None,
        }
    }

    /// The set, if the items are just those of one.
    pub fn whole_set(&self) -> Option<&Expression> {
        match &self.kind {
            IterableKind::Items(set) if set.ty.is_set() => Some(set),
            _ => None,
        }
    }

    /// The operation for `in` and its object, if the items are those of a set or the keys of a dict.
    pub fn lookup(&self) -> Option<(&'static Operation, &Expression)> {
        match &self.kind {
            IterableKind::Items(dict @ Expression { ty: Type::Dict(..), .. }) => Some((&library::IN_DICT, dict)),
            _ => self.whole_set().map(|set| (&library::IN_SET, set)),
        }
    }

    /// Whether its items come out of loops of its own, which may be endless, or fail at an item that nobody asks for.
    pub fn has_own_loops(&self) -> bool {
        match &self.kind {
            IterableKind::Call(..) | IterableKind::Comprehension { .. } | IterableKind::Product(_) => true,
            IterableKind::Enumerate { items, .. } => items.has_own_loops(),
            IterableKind::Zip(lanes) => lanes.iter().any(Iterable::has_own_loops),
            _ => false,
        }
    }

    /// The lane of a `zip` in whose loops the others are taken. It may never start, so it must have no `pop`.
    pub fn leader_of(lanes: &[Iterable]) -> Option<usize> {
        let pops = |lane| Node::Iterable(lane).and_below().any(Node::changes_a_list);
        lanes.iter().position(|lane| lane.has_own_loops() && !pops(lane))
    }

    /// What is copied and how often, if the items are written as copies.
    pub fn copies(&self) -> Option<(Copied<'_>, &Expression)> {
        match &self.kind {
            IterableKind::Items(list) if list.ty != Type::Str => match &list.kind {
                ExpressionKind::Binary(Operator::Repeat, items, times) => Some((Copied::Items(items), times)),
                ExpressionKind::Reduce(Reduction::Collect, items) if self.whole_list().is_some() => items.copies(),
                _ => None,
            },
            IterableKind::Comprehension { clauses, element } => {
                let [Clause::For { target: Target::Ignore, items }] = &clauses[..] else { return None };
                let IterableKind::Range { start: None, stop, step: None } = &items.kind else { return None };
                Some((Copied::Item(element), stop))
            }
            _ => None,
        }
    }
}
