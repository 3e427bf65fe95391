//! Types with parts that are not known yet, and unification, which finds those parts.

use crate::lang::library::Kind;
use crate::lang::{Missing, Type, limits};
use std::rc::Rc;

/// A [`Type`] while it is being inferred.
#[derive(Clone, Debug, PartialEq)]
pub enum Ty {
    Unknown(usize),
    Int,
    Bool,
    Str,
    Position,
    List(Rc<Ty>),
    Sequence(Rc<Ty>),
    Tuple(Rc<[Ty]>),
    Set(Rc<Ty>),
    FrozenSet(Rc<Ty>),
    Deque(Rc<Ty>),
    Dict(Missing, Rc<[Ty]>),
    Optional(Rc<Ty>),
    Nothing,
}

/// An unknown part of a pattern, which belongs to no [`Types`].
const HOLE: Ty = Ty::Unknown(usize::MAX);

impl Ty {
    pub fn list(element: Ty) -> Ty {
        Ty::List(Rc::new(element))
    }

    pub fn sequence(element: Ty) -> Ty {
        Ty::Sequence(Rc::new(element))
    }

    pub fn set(element: Ty) -> Ty {
        Ty::Set(Rc::new(element))
    }

    pub fn frozen_set(element: Ty) -> Ty {
        Ty::FrozenSet(Rc::new(element))
    }

    pub fn deque(element: Ty) -> Ty {
        Ty::Deque(Rc::new(element))
    }

    pub fn optional(value: Ty) -> Ty {
        Ty::Optional(Rc::new(value))
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Ty::Set(_) | Ty::FrozenSet(_))
    }

    /// Which methods it has.
    pub fn kind(&self) -> Option<Kind> {
        Some(match self {
            Ty::List(_) => Kind::List,
            Ty::Set(_) => Kind::Set,
            Ty::FrozenSet(_) => Kind::FrozenSet,
            Ty::Deque(_) => Kind::Deque,
            Ty::Dict(Missing::Zero, _) => Kind::Counter,
            Ty::Dict(..) => Kind::Dict,
            _ => return None,
        })
    }

    pub fn parts(&self) -> &[Ty] {
        use Ty::*;
        match self {
            List(part) | Sequence(part) | Set(part) | FrozenSet(part) | Deque(part) | Optional(part) => {
                std::slice::from_ref(part)
            }
            Tuple(parts) | Dict(_, parts) => parts,
            _ => &[],
        }
    }

    /// The same form with these parts.
    pub fn with_parts(&self, parts: Vec<Ty>) -> Ty {
        let only = || Rc::new(parts[0].clone());
        match self {
            Ty::List(_) => Ty::List(only()),
            Ty::Sequence(_) => Ty::Sequence(only()),
            Ty::Set(_) => Ty::Set(only()),
            Ty::FrozenSet(_) => Ty::FrozenSet(only()),
            Ty::Deque(_) => Ty::Deque(only()),
            Ty::Optional(_) => Ty::Optional(only()),
            Ty::Tuple(_) => Ty::Tuple(parts.into()),
            Ty::Dict(missing, _) => Ty::Dict(*missing, parts.into()),
            _ => self.clone(),
        }
    }

    fn map_parts(&self, map: impl FnMut(&Ty) -> Ty) -> Ty {
        if self.parts().is_empty() { self.clone() } else { self.with_parts(self.parts().iter().map(map).collect()) }
    }

    pub fn has_form_of(&self, other: &Ty) -> bool {
        match (self, other) {
            (Ty::Dict(own, _), Ty::Dict(others, _)) => own == others,
            _ => {
                std::mem::discriminant(self) == std::mem::discriminant(other)
                    && self.parts().len() == other.parts().len()
            }
        }
    }

    fn contains(&self, part: &Ty) -> bool {
        self == part || self.parts().iter().any(|inner| inner.contains(part))
    }

    fn to_type(&self) -> Type {
        match self {
            Ty::Unknown(_) | Ty::Int => Type::Int,
            Ty::Bool => Type::Bool,
            Ty::Str => Type::Str,
            Ty::Position => Type::Position,
            Ty::List(element) => Type::list_of(element.to_type()),
            Ty::Sequence(element) => Type::Sequence(Box::new(element.to_type())),
            Ty::Tuple(members) => Type::Tuple(members.iter().map(Ty::to_type).collect()),
            Ty::Set(element) => Type::Set(Box::new(element.to_type())),
            Ty::FrozenSet(element) => Type::FrozenSet(Box::new(element.to_type())),
            Ty::Deque(element) => Type::Deque(Box::new(element.to_type())),
            Ty::Dict(missing, entry) => Type::Dict(*missing, Box::new([entry[0].to_type(), entry[1].to_type()])),
            Ty::Optional(value) => Type::Optional(Box::new(value.to_type())),
            Ty::Nothing => Type::Nothing,
        }
    }

    fn noun(&self, plural: &str) -> String {
        match self {
            Ty::Unknown(_) => format!("value{plural}"),
            Ty::Int => format!("number{plural}"),
            Ty::Bool => format!("bool{plural}"),
            Ty::Str => format!("string{plural}"),
            Ty::Position => format!("position{plural}"),
            Ty::List(element) => format!("list{plural} of {}", element.noun("s")),
            Ty::Sequence(element) => format!("tuple{plural} of {}", element.noun("s")),
            Ty::Set(element) => format!("set{plural} of {}", element.noun("s")),
            Ty::FrozenSet(element) => format!("frozenset{plural} of {}", element.noun("s")),
            Ty::Deque(element) => format!("deque{plural} of {}", element.noun("s")),
            Ty::Dict(missing, entry) => {
                let name = match missing {
                    Missing::Error => "dict",
                    Missing::Zero => "Counter",
                    Missing::Blank | Missing::Number(_) => "defaultdict",
                };
                format!("{name}{plural} from {} to {}", entry[0].noun("s"), entry[1].noun("s"))
            }
            Ty::Optional(value) => format!("{} or None", value.noun(plural)),
            Ty::Nothing => format!("call{plural} without a result"),
            Ty::Tuple(members) => {
                format!(
                    "tuple{plural} ({})",
                    members.iter().map(|member| member.noun("")).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}

impl From<&Type> for Ty {
    fn from(ty: &Type) -> Ty {
        match ty {
            Type::Int => Ty::Int,
            Type::Bool => Ty::Bool,
            Type::Str => Ty::Str,
            Type::Position => Ty::Position,
            Type::List(element) => Ty::list(Ty::from(&**element)),
            Type::Sequence(element) => Ty::sequence(Ty::from(&**element)),
            Type::Tuple(members) => Ty::Tuple(members.iter().map(Ty::from).collect()),
            Type::Set(element) => Ty::set(Ty::from(&**element)),
            Type::FrozenSet(element) => Ty::frozen_set(Ty::from(&**element)),
            Type::Deque(element) => Ty::deque(Ty::from(&**element)),
            Type::Dict(missing, entry) => Ty::Dict(*missing, entry.iter().map(Ty::from).collect()),
            Type::Optional(value) => Ty::optional(Ty::from(&**value)),
            Type::Nothing => Ty::Nothing,
        }
    }
}

/// What is known about each unknown.
#[derive(Default)]
pub struct Types {
    known: Vec<Option<Ty>>,
    /// How many unknowns there were when this round began. Later ones mostly stand for one expression in one round.
    older: usize,
    /// Whether this round has found something that the next can use.
    pub has_learned: bool,
    /// Whether a type has passed [`limits::TYPE_SIZE`], and has been cut short.
    pub has_overflowed: bool,
    /// Whether a list may be taken for a tuple, a set for a frozenset, and a bool for a number.
    pub may_mix: bool,
}

impl Types {
    pub fn new(may_mix: bool) -> Types {
        Types { may_mix, ..Types::default() }
    }

    pub fn begin_round(&mut self) {
        self.older = self.known.len();
        self.has_learned = false;
    }

    pub fn unknown(&mut self) -> Ty {
        self.known.push(None);
        Ty::Unknown(self.known.len() - 1)
    }

    /// The type with its outermost part as far as it is known.
    pub fn outer(&self, ty: &Ty) -> Ty {
        let mut ty = ty;
        while let Ty::Unknown(id) = ty
            && let Some(known) = &self.known[*id]
        {
            ty = known;
        }
        ty.clone()
    }

    pub fn is_unknown(&self, ty: &Ty) -> bool {
        matches!(self.outer(ty), Ty::Unknown(_))
    }

    /// The type with all that is known filled in.
    fn resolved(&mut self, ty: &Ty) -> Ty {
        let mut room = limits::TYPE_SIZE;
        self.resolved_within(ty, &mut room)
    }

    fn resolved_within(&mut self, ty: &Ty, room: &mut usize) -> Ty {
        let outer = self.outer(ty);
        if outer.parts().len() >= *room {
            self.has_overflowed = true;
            return Ty::Int;
        }
        *room -= outer.parts().len();
        outer.map_parts(|part| self.resolved_within(part, room))
    }

    /// The type for the tree. What is still unknown counts as a number.
    pub fn finished(&mut self, ty: &Ty) -> Type {
        self.resolved(ty).to_type()
    }

    /// In words: "a list of numbers".
    pub fn describe(&mut self, ty: &Ty) -> String {
        format!("a {}", self.resolved(ty).noun(""))
    }

    pub fn holds_position(&mut self, ty: &Ty) -> bool {
        self.resolved(ty).contains(&Ty::Position)
    }

    /// Makes two types the same, or else changes nothing.
    pub fn unify(&mut self, left: &Ty, right: &Ty) -> bool {
        let left = self.resolved(left);
        let right = self.resolved(right);
        let mut bound = Vec::new();
        let is_unified = self.unify_parts(&left, &right, &mut bound);
        for id in bound {
            if is_unified {
                self.has_learned |= id < self.older;
            } else {
                self.known[id] = None;
            }
        }
        is_unified
    }

    fn unify_parts(&mut self, left: &Ty, right: &Ty, bound: &mut Vec<usize>) -> bool {
        let (id, ty) = match (self.outer(left), self.outer(right)) {
            (Ty::Unknown(left), Ty::Unknown(right)) if left == right => return true,
            (Ty::Unknown(left), Ty::Unknown(right)) => (left.max(right), Ty::Unknown(left.min(right))),
            (Ty::Unknown(id), ty) | (ty, Ty::Unknown(id)) => (id, self.resolved(&ty)),
            (left, right) => {
                let mut parts = left.parts().iter().zip(right.parts());
                return left.has_form_of(&right) && parts.all(|(left, right)| self.unify_parts(left, right, bound));
            }
        };
        if self.has_overflowed || ty.contains(&Ty::Unknown(id)) {
            return false;
        }
        self.known[id] = Some(ty);
        bound.push(id);
        true
    }

    /// Takes every unknown for a number. Tells whether there was one.
    pub fn assume_numbers(&mut self) -> bool {
        let has_unknown = self.known.contains(&None);
        self.known.iter_mut().for_each(|known| _ = known.get_or_insert(Ty::Int));
        has_unknown
    }

    /// A pattern of the type that both can be converted to: a position for a state, a sequence for tuples,
    /// an optional value for `None`.
    pub fn wider(&mut self, left: &Ty, right: &Ty) -> Option<Ty> {
        wider_pattern(&pattern(&self.resolved(left)), &pattern(&self.resolved(right)), self.may_mix)
    }

    /// The pattern with new unknowns in its holes.
    pub fn instantiate(&mut self, pattern: &Ty) -> Ty {
        if *pattern == HOLE { self.unknown() } else { pattern.map_parts(|part| self.instantiate(part)) }
    }

    /// Whether the known parts of a type already are what a pattern asks for.
    pub fn matches(&self, ty: &Ty, pattern: &Ty) -> bool {
        let ty = self.outer(ty);
        *pattern == HOLE
            || matches!(ty, Ty::Unknown(_))
            || ty.has_form_of(pattern)
                && ty.parts().iter().zip(pattern.parts()).all(|(part, pattern)| self.matches(part, pattern))
    }
}

fn pattern(ty: &Ty) -> Ty {
    if matches!(ty, Ty::Unknown(_)) { HOLE } else { ty.map_parts(pattern) }
}

fn wider_pattern(left: &Ty, right: &Ty, may_mix: bool) -> Option<Ty> {
    let wider = |left: &Ty, right: &Ty| wider_pattern(left, right, may_mix);
    let is_row = |ty: &Ty| matches!(ty, Ty::Tuple(_) | Ty::Sequence(_)) || may_mix && matches!(ty, Ty::List(_));
    let common = || left.parts().iter().chain(right.parts()).try_fold(HOLE, |element, part| wider(&element, part));
    match (left, right) {
        (Ty::Unknown(_), known) | (known, Ty::Unknown(_)) => Some(known.clone()),
        (Ty::Position, _) | (_, Ty::Position) => Some(Ty::Position),
        _ if left.has_form_of(right) => {
            let parts = left.parts().iter().zip(right.parts()).map(|(left, right)| wider(left, right));
            parts.collect::<Option<_>>().map(|parts| left.with_parts(parts))
        }
        (Ty::Optional(value), other) | (other, Ty::Optional(value)) => wider(value, other).map(Ty::optional),
        _ if is_row(left) && is_row(right) => common().map(Ty::sequence),
        _ if may_mix && left.is_set() && right.is_set() => common().map(Ty::frozen_set),
        (Ty::Int, Ty::Bool) | (Ty::Bool, Ty::Int) if may_mix => Some(Ty::Int),
        _ => None,
    }
}
