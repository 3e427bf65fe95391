//! Types what is assigned to: names, elements, slices, and tuples of them.

use super::changes::Destination;
use super::expressions::Typed;
use super::inference::Checker;
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind, Stmt, StmtKind};
use crate::lang::tree::{Block, Comparison, Expression, ExpressionKind, Statement, StatementKind, Target};
use crate::lang::{Place, Type, build};

impl Checker<'_> {
    /// The target of an assignment or a loop, for a value of type `ty`. That value is converted, if it is given. What
    /// the tree has no target for gets a new local, and statements among the scope's `pending`.
    pub fn target(&mut self, target: &Expr, ty: &Ty, value: Option<&mut Expression>) -> Result<Target, Fault> {
        let place = target.place;
        match &target.kind {
            ExprKind::Name(name) if self.is_ignored(name) && self.scope.routine.locals.contains(name) => {
                Ok(Target::Ignore)
            }
            ExprKind::Tuple(targets) | ExprKind::List(targets) => match self.types.outer(ty) {
                _ if targets.iter().any(Expr::is_spread) => {
                    self.deferred(ty, place, |checker, all| checker.unpack_with_rest(targets, all))
                }
                Ty::Optional(_) | Ty::Str => self.deferred(ty, place, |checker, all| {
                    let all = checker.alias(all);
                    Ok(checker.block(&[Stmt::assignment(target.clone(), all)]))
                }),
                _ => self.unpack(targets, place, ty, value),
            },
            ExprKind::Slice(list, bounds) => self.deferred(ty, place, |checker, items| {
                let list = checker.operand(list)?;
                let change = checker.set_slice(list, &bounds[..], items, place)?.expression;
                Ok(vec![Statement::bare(StatementKind::Evaluate(change), place)])
            }),
            _ => {
                let Destination { slot, inside, mut steps } = self.destination(target)?;
                match value {
                    Some(value) if steps.is_empty() => {
                        let mut typed =
                            Typed { expression: value.beside(ExpressionKind::Blank, Type::Int), ty: ty.clone() };
                        std::mem::swap(value, &mut typed.expression);
                        self.store_inside(&inside, &mut typed)?;
                        *value = typed.expression;
                    }
                    None if steps.is_empty() && self.fits(ty, &inside.ty) => {}
                    _ => {
                        return self.deferred(ty, place, |checker, mut value| {
                            checker.store_inside(&inside, &mut value)?;
                            steps.push(Statement::bare(
                                StatementKind::Assign { target: Target::Slot(slot), value: value.expression },
                                place,
                            ));
                            Ok(steps)
                        });
                    }
                }
                Ok(Target::Slot(slot))
            }
        }
    }

    fn deferred(
        &mut self,
        ty: &Ty,
        place: Place,
        store: impl FnOnce(&mut Self, Typed) -> Result<Block, Fault>,
    ) -> Result<Target, Fault> {
        let finished = self.types.finished(ty);
        let local = self.scope.add_local("given", finished.clone());
        let value = self.typed(ExpressionKind::Local(local), ty.clone(), place);
        let steps = store(self, value)?;
        self.scope.pending.extend(steps);
        Ok(Target::Slot(build::whole(local, finished, place)))
    }

    /// `first, *rest, last = all`
    fn unpack_with_rest(&mut self, targets: &[Expr], all: Typed) -> Result<Block, Fault> {
        let place = all.expression.place;
        let at = |kind| Expr::new(kind, place);
        let number = |number: usize, sign: i64| at(ExprKind::Int(sign * number as i64));
        let is_tuple = matches!(self.types.outer(&all.ty), Ty::Tuple(_));
        let length = self.types.outer(&all.ty).parts().len();
        let all = Box::new(self.alias(all));
        let before = targets.iter().take_while(|target| !target.is_spread()).count();
        let after = targets.len() - before - 1;
        let member = |index| at(ExprKind::Index(all.clone(), Box::new(index)));
        let rest = match is_tuple {
            true => at(ExprKind::List(
                (before..length.saturating_sub(after)).map(|index| member(number(index, 1))).collect(),
            )),
            false => {
                let bounds = [Some(number(before, 1)), (after > 0).then(|| number(after, -1)), None];
                Expr::built_in("list", vec![at(ExprKind::Slice(all.clone(), Box::new(bounds)))], place)
            }
        };
        let size = if is_tuple { number(length, 1) } else { Expr::built_in("len", vec![(*all).clone()], place) };
        let is_short = at(ExprKind::Compare(Box::new(size), vec![(Comparison::Less, number(before + after, 1))]));
        let failure = Stmt::bare(StmtKind::Fail(format!("this needs at least {} values", before + after)), place);
        let mut steps = vec![Stmt::bare(StmtKind::If(vec![(is_short, vec![failure])], Vec::new()), place)];
        for (index, target) in targets.iter().enumerate() {
            steps.push(match &target.kind {
                ExprKind::Spread(target) if index == before => Stmt::assignment((**target).clone(), rest.clone()),
                _ if index < before => Stmt::assignment(target.clone(), member(number(index, 1))),
                _ => Stmt::assignment(target.clone(), member(number(targets.len() - index, -1))),
            });
        }
        Ok(self.block(&steps))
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
            Ty::Int | Ty::Bool | Ty::Nothing => "for pairs, loop over `enumerate(xs)`, `zip(xs, ys)` or `d.items()`",
            _ => "write `list(...)` or `sorted(...)` around it",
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
                let value = self.typed(ExpressionKind::Local(local), ty.clone(), place);
                if let Some(variable) = self.scope.bound.iter_mut().rfind(|variable| variable.name == *name) {
                    variable.value = Some(value);
                }
                Ok(Target::Slot(build::whole(local, finished, place)))
            }
            ExprKind::Tuple(targets) | ExprKind::List(targets) => {
                let types = self.member_types(ty, targets.len(), place)?;
                let checked = targets.iter().zip(&types).map(|(target, ty)| self.comprehension_target(target, ty));
                Ok(Target::Unpack(checked.collect::<Result<_, _>>()?, place))
            }
            _ => fail(place, "only names can follow this `for`; for the rest of a list, write `row[1:]`"),
        }
    }

    pub fn destination(&mut self, target: &Expr) -> Result<Destination, Fault> {
        let place = target.place;
        match &target.kind {
            ExprKind::Name(name) => {
                if self.is_ignored(name) && self.scope.routine.locals.contains(name) {
                    return self.name(name, place).map(|value| self.destination_of(value));
                }
                let local = self.assigned_local(name, place)?;
                let inside = self.whole(self.scope.holders[&local]);
                Ok(Destination {
                    slot: build::whole(local, self.types.finished(&inside.ty), place),
                    inside,
                    steps: Block::new(),
                })
            }
            ExprKind::Index(container, index) => {
                let (container, mut steps) = self.changed_object(container)?;
                let ty = self.types.outer(&container.ty);
                if !matches!(ty, Ty::List(_) | Ty::Deque(_) | Ty::Dict(..) | Ty::Unknown(_)) {
                    return self.cannot_change(&container);
                }
                let Destination { mut slot, inside, steps: more } = self.destination_of(container);
                steps.extend(more);
                slot.indices.push(match ty {
                    Ty::Dict(..) => {
                        let (mut key, keys) = (self.expression(index)?, self.part_of(&inside, 0));
                        self.check_key(&key.ty, index.place)?;
                        self.store_inside(&keys, &mut key).map(|()| key.expression)?
                    }
                    Ty::Unknown(_) => self.expression(index)?.expression,
                    _ => self.list_index(index)?,
                });
                let inside = self.part_of(&inside, ty.parts().len().saturating_sub(1));
                slot.ty = self.types.finished(&inside.ty);
                Ok(Destination { slot, inside, steps })
            }
            _ => fail(place, "only a name or an element can be changed so; give this a name first"),
        }
    }
}
