//! Gives a value to what holds it, which may have to become wider for that.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::types::Ty;
use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{Expression, ExpressionKind};

/// A part of a holder's type: each step of the path is an index into [`Ty::parts`].
#[derive(Clone)]
pub struct Inside {
    /// `None` for what has no name, or only a comprehension's.
    pub holder: Option<Holder>,
    pub path: Vec<usize>,
    pub ty: Ty,
}

impl Checker<'_> {
    pub fn whole(&mut self, holder: Holder) -> Inside {
        Inside { holder: Some(holder), path: Vec::new(), ty: self.type_of(holder) }
    }

    /// The place of an element or a key, which is part 0, or of a dict's value.
    pub fn part_of(&mut self, whole: &Inside, part: usize) -> Inside {
        let ty = self.types.outer(&whole.ty).parts().get(part).cloned().unwrap_or_else(|| self.types.unknown());
        Inside { holder: whole.holder, path: [&whole.path[..], &[part]].concat(), ty }
    }

    /// Where a value lies, as far as that can be told.
    pub fn inside_of(&mut self, value: &Expression, ty: &Ty) -> Inside {
        let mut path = Vec::new();
        let mut root = value;
        while let ExpressionKind::Index { row, .. } = &root.kind {
            path.insert(0, row.ty.parts().len().saturating_sub(1));
            root = row;
        }
        let holder = match root.kind {
            ExpressionKind::Local(local) => self.scope.holders.get(&local).copied(),
            ExpressionKind::Global(global) => Some(Holder::Global(global)),
            ExpressionKind::Call(function, _) => Some(Holder::Result(function)),
            _ => None,
        };
        Inside { holder, path, ty: ty.clone() }
    }

    /// Converts a value for the name, the parameter or the result that is to hold it.
    pub fn store(&mut self, holder: Holder, value: &mut Typed) -> Result<(), Fault> {
        let whole = self.whole(holder);
        self.store_inside(&whole, value)
    }

    pub fn store_inside(&mut self, place: &Inside, value: &mut Typed) -> Result<(), Fault> {
        let from = std::mem::replace(&mut value.ty, place.ty.clone());
        let is_stored = match place.holder {
            Some(holder) if self.representative(holder) == Holder::State => {
                self.coerce_to_state(&mut value.expression, &from)
            }
            _ => self.coerce_or_widen(&mut value.expression, &from, &place.ty),
        };
        if is_stored { Ok(()) } else { self.cannot_store(place, &from, value.expression.place) }
    }

    /// As `coerce`. A list or a set that is there already cannot be converted, so what holds it must become wider.
    pub fn coerce_or_widen(&mut self, value: &mut Expression, from: &Ty, to: &Ty) -> bool {
        let source = self.inside_of(value, from);
        let is_done = self.coerce(value, from, to);
        let (form, wanted) = (self.types.outer(from), self.types.outer(to));
        if !is_done && form.kind().is_some() && (form.has_form_of(&wanted) || form.is_set() && wanted.is_set()) {
            self.widen_inside(&source, &form.with_parts(wanted.parts().to_vec()));
        }
        is_done
    }

    pub fn cannot_store<T>(&mut self, place: &Inside, from: &Ty, at: Place) -> Result<T, Fault> {
        self.widen_inside(place, from);
        fail(at, self.mismatch(place, from))
    }

    fn widen_inside(&mut self, place: &Inside, other: &Ty) {
        if let Some(holder) = place.holder {
            let whole = self.type_of(holder);
            let wider = self.with_part(&whole, &place.path, other);
            self.widen(holder, &wider);
        }
    }

    fn with_part(&self, whole: &Ty, path: &[usize], part: &Ty) -> Ty {
        let Some((&first, rest)) = path.split_first() else { return part.clone() };
        let whole = self.types.outer(whole);
        let mut parts = whole.parts().to_vec();
        if let Some(inner) = parts.get_mut(first) {
            *inner = self.with_part(inner, rest, part);
        }
        whole.with_parts(parts)
    }

    fn mismatch(&mut self, place: &Inside, found: &Ty) -> String {
        let found_text = self.types.describe(found);
        if place.holder.is_some_and(|holder| holder == Holder::State || self.gives_positions(holder)) {
            let state = self.type_of(Holder::State);
            let moves = self.outline.hooks.moves.map(|id| self.outline.routines[id].def.parameter_names());
            let usual = format!(
                "give one value for each parameter of `moves({})`, or `parts(...)` of several states",
                moves.unwrap_or_default().join(", ")
            );
            let advice = self.advice(&state, found).unwrap_or(&usual);
            return format!("a state is {}, but this is {found_text}; {advice}", self.types.describe(&state));
        }
        let own = self.scope.holders.iter().find(|(_, holder)| Some(**holder) == place.holder);
        let name = own.map(|(&local, _)| &self.scope.locals[local].name);
        let (subject, usual) = match (place.holder, name) {
            _ if !place.path.is_empty() => {
                ("each item here is".to_owned(), "the items of a list, a set or a dict have one type")
            }
            (_, Some(name)) => (format!("`{name}` holds"), "where both values can reach a read, they need one type"),
            (Some(Holder::Result(id)), _) => {
                (format!("`{}` gives", self.routine(id).def.name.text), "a function gives values of one type")
            }
            (Some(Holder::Local(id, local)), _) => {
                let routine = self.routine(id);
                let subject = format!("the parameter `{}` of `{}` is", routine.locals[local], routine.def.name.text);
                (subject, "a function takes the same types in every call")
            }
            _ => ("this name is used as".to_owned(), "a name keeps its type"),
        };
        let advice = self.advice(&place.ty, found).map(|advice| format!("; {advice}")).unwrap_or_default();
        format!("{subject} {}, but this is {found_text}: {usual}{advice}", self.types.describe(&place.ty))
    }

    /// How to turn one of two types that do not agree into the other.
    pub fn advice(&self, left: &Ty, right: &Ty) -> Option<&'static str> {
        match (self.types.outer(left), self.types.outer(right)) {
            (Ty::Int, Ty::Bool) | (Ty::Bool, Ty::Int) => {
                Some("write `int(b)` for a bool as a number, or `n != 0` for a number as a bool")
            }
            (Ty::Int, Ty::Str) | (Ty::Str, Ty::Int) => {
                Some("write `str(n)` for a number as a string, or `int(s)` for a string as a number")
            }
            (Ty::List(_), Ty::Sequence(_)) | (Ty::Sequence(_), Ty::List(_)) => {
                Some("write `list(...)` around the tuple")
            }
            (Ty::List(_) | Ty::Sequence(_) | Ty::Tuple(_), set)
            | (set, Ty::List(_) | Ty::Sequence(_) | Ty::Tuple(_))
                if set.is_set() =>
            {
                Some("write `set(xs)` for a list as a set, or `sorted(s)` for a set as a list")
            }
            (Ty::Dict(first, _), Ty::Dict(second, _)) if first != second => {
                Some("make both in one way, as with `defaultdict(int, {0: 1})` or `Counter({0: 1})`")
            }
            (Ty::Nothing, _) | (_, Ty::Nothing) => Some("put the call on a line of its own"),
            (Ty::List(left), Ty::List(right)) => self.advice(&left, &right),
            (Ty::Tuple(left), Ty::Tuple(right)) if left.len() == right.len() => {
                left.iter().zip(right.iter()).find_map(|(left, right)| self.advice(left, right))
            }
            _ => None,
        }
    }

    /// Gives several values one type. `what` names them in the error.
    pub fn unite(&mut self, values: &mut [Typed], what: &str) -> Result<Ty, Fault> {
        let mut common: Option<Ty> = None;
        for value in values.iter() {
            common = match common {
                _ if self.must_wait_for(&value.ty) => common,
                None => Some(value.ty.clone()),
                Some(ty) if self.types.unify(&ty, &value.ty) => Some(ty),
                Some(ty) => match self.types.wider(&ty, &value.ty) {
                    Some(pattern) => Some(self.types.instantiate(&pattern)),
                    None => return Err(self.disagreement(what, &ty, value)),
                },
            };
        }
        let common = common.unwrap_or_else(|| self.types.unknown());
        for value in values {
            if !self.coerce_or_widen(&mut value.expression, &value.ty, &common) {
                return Err(self.disagreement(what, &common, value));
            }
        }
        Ok(common)
    }

    pub fn disagreement(&mut self, what: &str, other: &Ty, value: &Typed) -> Fault {
        let advice = self.advice(other, &value.ty).map(|advice| format!("; {advice}")).unwrap_or_default();
        let first = self.types.describe(other);
        let second = self.types.describe(&value.ty);
        Fault::new(
            value.expression.place,
            format!("{what} must have one type, but here are {first} and {second}{advice}"),
        )
    }
}
