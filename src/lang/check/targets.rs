//! Types what is assigned to: names, elements, and tuples of them.

use super::inference::{Checker, Holder};
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind};
use crate::lang::tree::{Expression, ExpressionKind, Slot, Target};
use crate::lang::{Place, Type};

/// A slot, with the local that it lies in and its type as far as that is known.
pub struct Destination {
    pub slot: Slot,
    pub holder: Holder,
    pub ty: Ty,
}

impl Checker<'_> {
    /// The target of an assignment or a loop, for a value of type `ty`. That value is converted, if it is given.
    pub fn target(&mut self, target: &Expr, ty: &Ty, value: Option<&mut Expression>) -> Result<Target, Fault> {
        match &target.kind {
            ExprKind::Name(name) if self.is_ignored(name) => Ok(Target::Ignore),
            ExprKind::Tuple(targets) | ExprKind::List(targets) => self.unpack(targets, target.place, ty, value),
            _ => {
                let Destination { slot, holder, .. } = self.destination(target)?;
                let place = value.as_ref().map_or(target.place, |value| value.place);
                self.store_inside(holder, slot.indices.len(), ty, value, place)?;
                Ok(Target::Slot(slot))
            }
        }
    }

    fn unpack(
        &mut self,
        targets: &[Expr],
        place: Place,
        ty: &Ty,
        value: Option<&mut Expression>,
    ) -> Result<Target, Fault> {
        let types = self.member_types(ty, targets.len(), place)?;
        let mut checked = Vec::new();
        if let Some(Expression { kind: ExpressionKind::Tuple(members), ty, .. }) = value {
            for ((target, ty), member) in targets.iter().zip(&types).zip(members.iter_mut()) {
                checked.push(self.target(target, ty, Some(member))?);
            }
            *ty = Type::Tuple(members.iter().map(|member| member.ty.clone()).collect());
        } else {
            for (target, ty) in targets.iter().zip(&types) {
                checked.push(self.target(target, ty, None)?);
            }
        }
        Ok(Target::Unpack(checked, place))
    }

    /// The types that a value gives when it is unpacked to `count` targets.
    pub fn member_types(&mut self, ty: &Ty, count: usize, place: Place) -> Result<Vec<Ty>, Fault> {
        let advice = match self.types.outer(ty) {
            _ if count == 0 => "name at least one",
            Ty::Tuple(members) if members.len() == count => return Ok(members.to_vec()),
            Ty::List(element) | Ty::Sequence(element) => return Ok(vec![Ty::clone(&element); count]),
            Ty::Unknown(_) => return Ok((0..count).map(|_| self.types.unknown()).collect()),
            Ty::Tuple(_) => "write one name for each member",
            Ty::Position => "it may be `parts`, so only `wins` and `sg` can look into it",
            Ty::Str => "write `list(s)`",
            Ty::Int | Ty::Bool => "for pairs, loop over `enumerate(xs)` or `zip(xs, ys)`",
        };
        fail(place, format!("{} cannot be unpacked into {count} names; {advice}", self.types.describe(ty)))
    }

    pub fn comprehension_target(&mut self, target: &Expr, ty: &Ty) -> Result<Target, Fault> {
        let place = target.place;
        match &target.kind {
            ExprKind::Name(name) if self.is_ignored(name) => Ok(Target::Ignore),
            ExprKind::Name(name) => {
                let finished = self.types.finished(ty);
                let local = self.scope.add_local(name, finished.clone());
                if let Some(variable) = self.scope.comprehension.iter_mut().rfind(|variable| variable.name == *name) {
                    variable.local = Some((local, ty.clone()));
                }
                Ok(Target::Slot(Slot { local, indices: Vec::new(), ty: finished, place }))
            }
            ExprKind::Tuple(targets) | ExprKind::List(targets) => {
                let types = self.member_types(ty, targets.len(), place)?;
                let checked = targets.iter().zip(&types).map(|(target, ty)| self.comprehension_target(target, ty));
                Ok(Target::Unpack(checked.collect::<Result<_, _>>()?, place))
            }
            _ => fail(place, "only names can follow this `for`"),
        }
    }

    pub fn destination(&mut self, target: &Expr) -> Result<Destination, Fault> {
        let place = target.place;
        match &target.kind {
            ExprKind::Name(name) => {
                self.note_read(name);
                let Some((local, holder)) = self.scope.local(name) else {
                    self.name(name, place)?;
                    let advice = format!(
                        "to remember results, use `@cache`; or change a copy that no other call sees, `own = {name}[:]`"
                    );
                    return fail(
                        place,
                        format!("`{name}` is not a local of this function, so it cannot be changed; {advice}"),
                    );
                };
                let ty = self.type_of(holder);
                Ok(Destination {
                    slot: Slot { local, indices: Vec::new(), ty: self.types.finished(&ty), place },
                    holder,
                    ty,
                })
            }
            ExprKind::Index(list, index) => {
                let mut destination = self.destination(list)?;
                destination.ty = self.changed_element(&destination.ty, list.place)?;
                destination.slot.ty = self.types.finished(&destination.ty);
                destination.slot.indices.push(self.list_index(index)?);
                Ok(destination)
            }
            ExprKind::Slice(..) => fail(place, "a slice cannot be changed; write `xs = xs[:i] + new + xs[j:]`"),
            _ => fail(place, "only a name or an element of a named list can be changed; give this a name first"),
        }
    }

    /// The type of the elements of a list that is changed.
    pub fn changed_element(&mut self, list: &Ty, place: Place) -> Result<Ty, Fault> {
        let advice = match self.types.outer(list) {
            Ty::List(element) => return Ok(Ty::clone(&element)),
            Ty::Unknown(_) => return Ok(self.types.unknown()),
            Ty::Str => "; build a new string: `s = s[:i] + c + s[i + 1:]`",
            Ty::Tuple(_) | Ty::Sequence(_) => "; make a list of it first: `xs = list(t)`",
            _ => "",
        };
        fail(place, format!("this is {}, but only a list can be changed{advice}", self.types.describe(list)))
    }
}
