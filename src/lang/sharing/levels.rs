//! Which lists a value shares with the locals that it is made from, and which lists in it are new.
//!
//! Lists are told apart by their *level*: a list is at level 0 of itself, its elements are at level 1, and so on.
//! A tuple adds no level. Here a set, a deque and a dict are lists too, whose elements are a dict's values.

use crate::lang::Type;
use crate::lang::tree::{
    Clause, Conversion, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, LocalId, Operator, Reduction,
    Target,
};
use std::collections::BTreeSet;

pub type Level = u8;

/// Deeper than any list.
pub const NO_LEVEL: Level = Level::MAX;

/// The lists in a local from this level down.
#[derive(Clone, Copy)]
pub struct Share {
    pub local: LocalId,
    pub level: Level,
}

/// What a caller must know about a function.
#[derive(Clone, PartialEq)]
pub struct Summary {
    /// How many levels of its result are new.
    pub new_levels: Level,
    /// For each parameter, the first level that the result may share.
    pub shared_from: Vec<Level>,
    /// For each parameter, what the function changes of it.
    pub changes: Vec<Changes>,
    /// Whether it may store its arguments somewhere else than in its result.
    pub may_store: bool,
}

#[derive(Clone, PartialEq)]
pub struct Changes {
    /// How many levels. None if it is 0.
    pub levels: Level,
    pub types: BTreeSet<Type>,
    /// How many levels are shared with nothing afterwards, if they were not before.
    pub left_owned: Level,
}

/// How many levels of a type can hold a list.
fn list_levels(ty: &Type) -> Level {
    match ty {
        Type::Position => NO_LEVEL,
        _ => {
            let inside = ty.parts().iter().map(list_levels).max().unwrap_or(0);
            let is_level = ty.is_mutable() || inside > 0 && matches!(ty, Type::Sequence(_));
            inside.saturating_add(is_level.into())
        }
    }
}

pub struct Sharing<'a> {
    pub summaries: &'a [Summary],
    pub shares: Vec<Share>,
}

impl Sharing<'_> {
    /// Notes what is shared if the lists of this value are kept from `level` down.
    pub fn keep(&mut self, value: &Expression, level: Level) {
        use ExpressionKind::*;
        if level >= list_levels(&value.ty) {
            return;
        }
        let in_elements = level.saturating_sub(1);
        match &value.kind {
            Local(local) => self.shares.push(Share { local: *local, level }),
            Tuple(values) => self.keep_all(values, level),
            List(elements) => self.keep_all(elements, in_elements),
            Convert(Conversion::Wrap | Conversion::Unwrap, inner) | Block(_, inner) => self.keep(inner, level),
            Convert(_, inner) => self.keep(inner, 0),
            Lend(slot) => self.shares.push(Share { local: slot.local, level: level + slot.indices.len() as Level }),
            Member(tuple, _) => self.keep(tuple, level),
            Index { row, .. } => self.keep(row, level + 1),
            Slice { row, .. } | Binary(Operator::Repeat, row, _) => self.keep(row, level.max(1)),
            Binary(_, left, right) => self.keep_all([&**left, right], level.max(1)),
            Min(left, right) | Max(left, right) => self.keep_all([&**left, right], level),
            And(left, right) | Or(left, right) | Conditional { then: left, otherwise: right, .. } => {
                self.keep_all([&**left, right], level);
            }
            // The element leaves its list. What it shares with the others there is not counted as the list's own.
            Pop { .. } | Change { .. } => {}
            Call(function, arguments) => self.keep_arguments(*function, arguments),
            Reduce(Reduction::Collect | Reduction::Sorted { .. } | Reduction::Distinct, items) => {
                self.keep_items(items, in_elements)
            }
            Reduce(Reduction::Parts, states) => self.keep_items(states, 0),
            Reduce(reduction, items) => {
                self.keep_items(items, level);
                self.keep_all(reduction.argument(), level);
            }
            _ => {}
        }
    }

    fn keep_all<'e>(&mut self, values: impl IntoIterator<Item = &'e Expression>, level: Level) {
        values.into_iter().for_each(|value| self.keep(value, level));
    }

    pub fn keep_arguments(&mut self, function: FunctionId, arguments: &[Expression]) {
        for (argument, &level) in arguments.iter().zip(&self.summaries[function].shared_from) {
            self.keep(argument, level);
        }
    }

    /// The same for each item of an iterable.
    pub fn keep_items(&mut self, items: &Iterable, level: Level) {
        if level >= list_levels(&items.item) {
            return;
        }
        match &items.kind {
            IterableKind::Range { .. } => {}
            IterableKind::Items(row) | IterableKind::Entries(row) => self.keep(row, level + 1),
            IterableKind::Live(local) => self.shares.push(Share { local: *local, level: level + 1 }),
            IterableKind::Reversed(inner) | IterableKind::Enumerate { items: inner, .. } => {
                self.keep_items(inner, level)
            }
            IterableKind::Zip(all) | IterableKind::Product(all) => {
                all.iter().for_each(|inner| self.keep_items(inner, level))
            }
            IterableKind::Combinations { items, .. } | IterableKind::Power { items, .. } => {
                self.keep_items(items, level.saturating_sub(1));
            }
            IterableKind::Call(function, arguments) => self.keep_arguments(*function, arguments),
            IterableKind::Comprehension { clauses, element } => {
                let first = self.shares.len();
                self.keep(element, level);
                for clause in clauses.iter().rev() {
                    if let Clause::For { target, items } = clause {
                        self.keep_items(items, self.kept_level(target, first));
                    }
                }
            }
        }
    }

    /// The first level that the shares from `first` on keep of a comprehension's variables.
    fn kept_level(&self, target: &Target, first: usize) -> Level {
        let slots = target.slots();
        let kept = self.shares[first..].iter().filter(|share| slots.iter().any(|slot| slot.local == share.local));
        kept.map(|share| share.level).min().unwrap_or(NO_LEVEL)
    }
}

/// The first level of a value that a target keeps: unpacking a list keeps only its elements.
pub fn level_kept_by(target: &Target, value: &Type) -> Level {
    match (target, value) {
        (Target::Ignore, _) => NO_LEVEL,
        (Target::Unpack(targets, _), Type::List(_))
            if targets.iter().all(|target| matches!(target, Target::Slot(_) | Target::Ignore)) =>
        {
            1
        }
        _ => 0,
    }
}

/// How many levels of a value hold only lists that nothing else refers to.
pub fn new_levels(value: &Expression, summaries: &[Summary]) -> Level {
    use ExpressionKind::*;
    let of = |inner: &Expression| new_levels(inner, summaries);
    match &value.kind {
        Blank => NO_LEVEL,
        Block(_, value) => of(value),
        _ if !value.ty.is_mutable() => 0,
        Reduce(Reduction::Collect, pairs) if matches!(value.ty, Type::Dict(..)) => {
            new_levels_of_values(pairs, summaries).saturating_add(1)
        }
        List(elements) => elements.iter().map(of).min().unwrap_or(NO_LEVEL).saturating_add(1),
        Slice { row, .. } => of(row).max(1),
        Binary(Operator::Concatenate, left, right) => of(left).min(of(right)).max(1),
        Binary(..) | Builtin(..) => 1,
        And(left, right) | Or(left, right) | Conditional { then: left, otherwise: right, .. } => {
            of(left).min(of(right))
        }
        Call(function, _) => summaries[*function].new_levels,
        Reduce(Reduction::Collect | Reduction::Sorted { .. } | Reduction::Distinct, items) => {
            new_levels_of_items(items, summaries).saturating_add(1)
        }
        _ => 0,
    }
}

pub fn new_levels_of_items(items: &Iterable, summaries: &[Summary]) -> Level {
    match &items.kind {
        IterableKind::Items(row) => new_levels(row, summaries).saturating_sub(1),
        IterableKind::Comprehension { element, .. } => new_levels(element, summaries),
        _ => 0,
    }
}

/// The same for the second members of the pairs that a dict is made of.
fn new_levels_of_values(pairs: &Iterable, summaries: &[Summary]) -> Level {
    let of_pair = |pair: &Expression| match &pair.kind {
        ExpressionKind::Tuple(members) => new_levels(&members[1], summaries),
        _ => 0,
    };
    match &pairs.kind {
        IterableKind::Comprehension { element, .. } => of_pair(element),
        IterableKind::Items(Expression { kind: ExpressionKind::List(all), .. }) => {
            all.iter().map(of_pair).min().unwrap_or(NO_LEVEL)
        }
        _ => 0,
    }
}
