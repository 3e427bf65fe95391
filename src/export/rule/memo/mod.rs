//! Which kind of memo suits the search, and each `@cache` function.

mod code;

pub use code::MemoCode;

use super::code::is_plain;
use super::plan::{Plan, Search};
use super::ranges::{Callee, Parameter, ValueRanges};
use super::syntax::Syntax;
use crate::lang::Type;
use crate::lang::tree::{Expression, ExpressionKind, Function, LocalId, Operator};
use crate::lang::walk::Node;
use crate::math::Interval;
use std::collections::BTreeMap;

/// Keys of more numbers than this would leave an array nearly empty.
const MOST_IN_ARRAY: usize = 4;
/// The longest array that has a default value in Rust.
const MOST_IN_KEY: usize = 32;
/// The share of the free memory that plain arrays may take, and the most bytes, which linkers allow.
const SHARE_OF_MEMORY: f64 = 0.75;
const MOST_BYTES: f64 = 1.5e9;
/// A search that fits a judge's limits fills only a small part of so many places.
const SPARSE: f64 = 5e8;
/// A range of more numbers than this is one that was not found.
const UNKNOWN: i128 = 1 << 62;
/// A search over longer lists, or with more moves from a state, has few states or is out of reach. A table of our own
/// would not change which.
const LONG_LIST: i128 = 64;
const MANY_MOVES: i128 = 100_000;
/// So many bytes of an array can be cleared in a few hundredths of a second.
const CLEARED_BYTES: f64 = 5e8;
/// An SG value is at most the number of moves. Up to so many, the cell has two bytes, and room to spare.
const MOVES_FOR_SHORT: i128 = 5000;

/// The type of what a memo holds for a key. It is 0 until it is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Byte,
    Short,
    Index,
    Number,
}

impl Cell {
    pub fn name(self, syntax: &Syntax) -> &'static str {
        match self {
            Cell::Byte => syntax.pick("char", "u8"),
            Cell::Short => syntax.pick("unsigned short", "u16"),
            Cell::Index => syntax.pick("int", "u32"),
            Cell::Number => syntax.pick("Int", "i64"),
        }
    }

    fn bytes(self) -> f64 {
        match self {
            Cell::Byte => 1.0,
            Cell::Short => 2.0,
            Cell::Index => 4.0,
            Cell::Number => 8.0,
        }
    }
}

enum Kind {
    /// A plain array, with a side for each number of the key.
    Table(Vec<Interval>),
    /// An array that grows.
    Grid,
    /// An array by the number at this place of the key, which is a bit mask.
    Mask(usize),
    Hash,
    /// A hash table for keys that are more than numbers.
    Packed,
    /// `std::map`, for the states of a search in C++.
    Map,
}

pub struct Memo {
    kind: Kind,
    pub cell: Cell,
    is_forgotten: bool,
}

/// `clearings` says how often each may be forgotten.
pub fn choose(
    plan: &Plan,
    ranges: &ValueRanges,
    free_bytes: f64,
    clearings: impl Fn(Callee) -> f64,
) -> BTreeMap<Callee, Memo> {
    let program = plan.program;
    let of_search = plan.search.and_then(|search| match search {
        Search::Formula => None,
        Search::Winner => Some(Cell::Byte),
        Search::Value if ranges.most_moves <= MOVES_FOR_SHORT => Some(Cell::Short),
        Search::Value | Search::Outcome => Some(Cell::Index),
    });
    let of_caches = plan.functions().filter(|&id| program.functions[id].is_cached).map(|id| {
        let cell = match program.functions[id].result {
            Type::Bool => Cell::Byte,
            Type::Int => Cell::Number,
            _ => Cell::Index,
        };
        (Callee::Function(id), cell)
    });
    let mut room = (free_bytes * SHARE_OF_MEMORY).min(MOST_BYTES);
    let mut memos = BTreeMap::new();
    for (callee, cell) in of_search.map(|cell| (Callee::Search, cell)).into_iter().chain(of_caches) {
        let key = key_types(plan, callee);
        let count = key.iter().map(count_numbers).sum();
        let numbers: Vec<Parameter> = ranges.parameters(program, callee).into_iter().take(count).collect();
        let bytes = cell.bytes() * places(numbers.iter().map(|number| number.range));
        let fits = bytes <= room && bytes * clearings(callee) <= CLEARED_BYTES;
        let has_only_numbers = count <= MOST_IN_KEY && key.iter().all(is_numbers);
        let own_kind =
            if has_only_numbers { kind_for(&numbers, fits, mask_of(plan, callee, count)) } else { Kind::Packed };
        let map_will_do = match own_kind {
            _ if callee != Callee::Search || plan.search == Some(Search::Outcome) || plan.syntax.is_rust() => false,
            Kind::Packed => (LONG_LIST + 1..UNKNOWN).contains(&ranges.longest_at_start(callee)),
            Kind::Hash => (MANY_MOVES..UNKNOWN).contains(&ranges.most_moves),
            _ => false,
        };
        let kind = if map_will_do { Kind::Map } else { own_kind };
        room -= if let Kind::Table(_) = kind { bytes } else { 0.0 };
        memos.insert(callee, Memo { kind, cell, is_forgotten: clearings(callee) > 0.0 });
    }
    memos
}

fn kind_for(numbers: &[Parameter], fits: bool, mask: Option<usize>) -> Kind {
    let known = |number: &Parameter| [number.range, number.at_start].into_iter().find(|range| range.len() < UNKNOWN);
    // A number that is larger than a bit's place is mostly a sum that the mask decides.
    let is_decided_by =
        |&mask: &usize| (0..numbers.len()).any(|other| other != mask && numbers[other].range.len() > i64::BITS.into());
    match mask.filter(|mask| (!fits || is_decided_by(mask)) && places(known(&numbers[*mask])) <= SPARSE) {
        Some(mask) => Kind::Mask(mask),
        None if numbers.len() > MOST_IN_ARRAY => Kind::Hash,
        None if fits => Kind::Table(numbers.iter().map(|number| side(number.range)).collect()),
        None if places(numbers.iter().filter_map(known)) > SPARSE => Kind::Hash,
        None => Kind::Grid,
    }
}

/// It starts at 0, unless it goes below.
fn side(range: Interval) -> Interval {
    Interval { low: range.low.min(0), high: range.high.max(0) }
}

fn places(ranges: impl IntoIterator<Item = Interval>) -> f64 {
    ranges.into_iter().map(|range| side(range).len() as f64).product()
}

pub fn key_types(plan: &Plan, callee: Callee) -> Vec<Type> {
    match callee {
        Callee::Search => plan.program.state.iter().cloned().collect(),
        Callee::Function(id) => {
            let function = &plan.program.functions[id];
            function.locals[..function.named_count].iter().map(|parameter| parameter.ty.clone()).collect()
        }
    }
}

pub fn is_numbers(ty: &Type) -> bool {
    is_plain(ty) && !ty.has(&|part| matches!(part, Type::Optional(_)))
}

fn count_numbers(ty: &Type) -> usize {
    if let Type::Tuple(members) = ty { members.iter().map(count_numbers).sum() } else { 1 }
}

/// Its place, if the search's states are a few numbers of which just one is used as a bit mask.
fn mask_of(plan: &Plan, callee: Callee, count: usize) -> Option<usize> {
    let moves = &plan.program.functions[plan.program.hooks.moves?];
    let is_apart = count == moves.parameter_count && (2..=MOST_IN_ARRAY).contains(&count);
    if callee != Callee::Search || plan.search == Some(Search::Outcome) || !is_apart {
        return None;
    }
    let masks: Vec<LocalId> = (0..count).filter(|&parameter| is_used_as_mask(moves, parameter)).collect();
    if let [mask] = masks[..] { Some(mask) } else { None }
}

/// Whether the function has a bit operator between the local and something that is no literal, as in `used >> i`.
/// A wrong guess only costs time.
fn is_used_as_mask(function: &Function, local: LocalId) -> bool {
    Node::all_in(&function.body).any(|node| {
        let Node::Expression(Expression { kind: ExpressionKind::Binary(operator, left, right), .. }) = node else {
            return false;
        };
        matches!(operator, Operator::BitAnd | Operator::BitOr | Operator::BitXor | Operator::ShiftRight)
            && matches!(left.kind, ExpressionKind::Local(operand) if operand == local)
            && !matches!(right.kind, ExpressionKind::Int(_))
    })
}

impl Memo {
    /// The linker must be told of them, since a method's call does not name its trait.
    pub fn rust_traits(&self) -> Vec<String> {
        let grows = !self.is_array();
        ["Memo"].into_iter().chain(grows.then_some("Growing")).map(String::from).collect()
    }

    pub fn is_array(&self) -> bool {
        matches!(self.kind, Kind::Table(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.kind, Kind::Map)
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.kind, Kind::Packed)
    }
}
