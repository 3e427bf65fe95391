//! Gives a value the type that its place wants, by a conversion where Python's result stays the same.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::iterables::Items;
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind};
use crate::lang::tree::{
    Block, Clause, Conversion, Expression, ExpressionKind, Iterable, IterableKind, Operator, Reduction, Target,
};
use crate::lang::{Type, build};

const NAME_OF_MEMBER: &str = "member";

impl Checker<'_> {
    /// Whether nothing can be said about a value of this type yet.
    pub fn must_wait_for(&self, ty: &Ty) -> bool {
        !self.flows_backwards && self.types.is_unknown(ty)
    }

    /// Whether a value of type `from` is one of type `to` as it is.
    pub fn fits(&mut self, from: &Ty, to: &Ty) -> bool {
        self.must_wait_for(from) || self.types.unify(from, to)
    }

    /// Converts a value of type `from`. Tells whether that is possible.
    pub fn coerce(&mut self, value: &mut Expression, from: &Ty, to: &Ty) -> bool {
        if self.fits(from, to) {
            return true;
        }
        let is_done = match (self.types.outer(from), self.types.outer(to), &mut value.kind) {
            (Ty::Nothing, ..) => false,
            (_, Ty::Position, _) => {
                let is_state = self.coerce_to_state(value, from);
                value.wrap(|state| state.converted(Conversion::StateToPosition, Type::Position));
                is_state
            }
            (Ty::Optional(_), Ty::Optional(_), ExpressionKind::Blank) => true,
            (Ty::Optional(inner), Ty::Optional(_), _) => self.coerce_optional(value, &inner, to),
            (_, Ty::Optional(to), _) => {
                let is_done = self.coerce(value, from, &to);
                value.wrap(|inner| inner.converted(Conversion::Wrap, Type::Int));
                is_done
            }
            (Ty::Tuple(from), Ty::Tuple(to), ExpressionKind::Tuple(members)) if from.len() == to.len() => {
                (0..from.len()).all(|index| self.coerce(&mut members[index], &from[index], &to[index]))
            }
            (Ty::Tuple(from), Ty::Sequence(to), ExpressionKind::Tuple(members)) => {
                let is_done = members.iter_mut().zip(from.iter()).all(|(member, from)| self.coerce(member, from, &to));
                value.kind = ExpressionKind::List(std::mem::take(members));
                is_done
            }
            (Ty::Tuple(members), Ty::Sequence(to), _) if members.iter().all(|member| self.fits(member, &to)) => {
                value.wrap(|tuple| tuple.converted(Conversion::TupleToSequence, Type::Int));
                true
            }
            (Ty::Tuple(members), Ty::Tuple(_) | Ty::Sequence(_), kind) if !matches!(kind, ExpressionKind::Tuple(_)) => {
                let steps = self.name_once("members", value);
                value.kind = ExpressionKind::Tuple(
                    (0..members.len()).map(|index| self.member(value, index, &members[index])).collect(),
                );
                let is_done = self.coerce(value, from, to);
                value.wrap(|tuple| tuple.after(steps));
                is_done
            }
            (Ty::Bool, Ty::Int, _) if self.types.may_mix => {
                value.wrap(|truth| truth.converted(Conversion::Mix, Type::Int));
                true
            }
            (from, to, _) => {
                from.has_form_of(&to) && self.coerce_items(value, &from, &to) || self.mix(value, &from, &to)
            }
        };
        value.ty = self.types.finished(to);
        is_done
    }

    fn member(&mut self, tuple: &Expression, index: usize, ty: &Ty) -> Expression {
        self.typed(ExpressionKind::Member(Box::new(tuple.clone()), index), ty.clone(), tuple.place).expression
    }

    /// Reads the value through a new local, unless it is a name or a constant. The result assigns that local.
    pub fn name_once(&mut self, name: &str, value: &mut Expression) -> Block {
        let mut steps = Block::new();
        build::name_once(&mut self.scope.locals, &mut steps, name, value);
        steps
    }

    /// `None if value is None else convert(value)`
    fn coerce_optional(&mut self, value: &mut Expression, inner: &Ty, to: &Ty) -> bool {
        let steps = self.name_once("value", value);
        let mut then = value.clone().converted(Conversion::Unwrap, self.types.finished(inner));
        let is_done = self.coerce(&mut then, inner, to);
        let otherwise = Box::new(then.beside(ExpressionKind::Blank, then.ty.clone()));
        let condition = Box::new(value.clone().converted(Conversion::IsSome, Type::Bool));
        *value = value
            .beside(ExpressionKind::Conditional { condition, then: Box::new(then), otherwise }, self.types.finished(to))
            .after(steps);
        is_done
    }

    /// The items of a list, a set or a dict can be converted only where it is made.
    fn coerce_items(&mut self, value: &mut Expression, from: &Ty, to: &Ty) -> bool {
        let item_of = |ty: &Ty| match ty {
            Ty::Dict(_, entry) => Some(Ty::Tuple(entry.clone())),
            _ => ty.parts().first().cloned(),
        };
        let (Some(item), Some(wanted)) = (item_of(from), item_of(to)) else { return false };
        match &mut value.kind {
            ExpressionKind::Blank => true,
            ExpressionKind::List(elements) => elements.iter_mut().all(|element| self.coerce(element, &item, &wanted)),
            ExpressionKind::Binary(Operator::Repeat, row, _) => self.coerce(row, from, to),
            ExpressionKind::Binary(Operator::Concatenate, left, right)
            | ExpressionKind::Conditional { then: left, otherwise: right, .. } => {
                self.coerce(left, from, to) && self.coerce(right, from, to)
            }
            ExpressionKind::Reduce(Reduction::Collect, items) => {
                items.item = self.types.finished(&wanted);
                if let IterableKind::Items(list @ Expression { kind: ExpressionKind::List(_), .. }) = &mut items.kind {
                    return self.coerce(list, &Ty::list(item), &Ty::list(wanted));
                }
                let mut is_done = true;
                let iterable = Iterable { item: self.types.finished(&item), ..(**items).clone() };
                let converted = self.map_items(Items { iterable, item }, |checker, mut item| {
                    is_done = checker.coerce(&mut item.expression, &item.ty, &wanted);
                    Ok(Typed { ty: wanted.clone(), ..item })
                });
                converted.map(|converted| **items = converted.iterable).is_ok() && is_done
            }
            _ => false,
        }
    }

    /// Takes a list for a tuple, or a set for a frozenset.
    fn mix(&mut self, value: &mut Expression, from: &Ty, to: &Ty) -> bool {
        let is_frozen_form = matches!((from, to), (Ty::List(_), Ty::Sequence(_)) | (Ty::Set(_), Ty::FrozenSet(_)));
        if !self.types.may_mix
            || !(self.is_frozen(from, to)
                || is_frozen_form && self.coerce(value, from, &from.with_parts(to.parts().to_vec())))
        {
            return false;
        }
        self.notes.as_python.copies_states |= self.is_for_search;
        let conversion = if self.is_for_search { Conversion::Retag } else { Conversion::Mix };
        value.wrap(|mixed| mixed.converted(conversion, Type::Int));
        true
    }

    /// Whether `to` is the type `from`, with tuples for some of its lists and frozensets for some of its sets.
    fn is_frozen(&mut self, from: &Ty, to: &Ty) -> bool {
        match (self.types.outer(from), self.types.outer(to)) {
            (Ty::List(from) | Ty::Sequence(from), Ty::Sequence(to)) | (Ty::Set(from), Ty::FrozenSet(to)) => {
                self.is_frozen(&from, &to)
            }
            _ => self.fits(from, to),
        }
    }

    pub fn coerce_to_state(&mut self, value: &mut Expression, from: &Ty) -> bool {
        let hooks = self.outline.hooks;
        let Some(moves) = hooks.moves else { return false };
        let state = self.type_of(Holder::State);
        let parameter_count = self.outline.routines[moves].def.parameters.len();
        let only_search_sees_it =
            [hooks.moves, hooks.start].into_iter().flatten().all(|id| !self.outline.is_called(id));
        let outer = std::mem::replace(&mut self.is_for_search, only_search_sees_it);
        let is_done = match self.types.outer(from) {
            Ty::Position => false,
            Ty::List(element) if parameter_count > 1 && self.types.may_mix => {
                let row = Ty::sequence(Ty::clone(&element));
                self.coerce(value, from, &row) && self.coerce_to_state(value, &row)
            }
            Ty::Sequence(element) if parameter_count > 1 => {
                self.unpack_as_tuple(value, &element, parameter_count);
                state.parts().iter().all(|member| self.fits(&element, member))
            }
            _ => !self.types.holds_position(&state) && self.coerce(value, from, &state),
        };
        self.is_for_search = outer;
        if !is_done {
            self.widen(Holder::State, from);
        }
        is_done
    }

    /// Makes a tuple of a list or a sequence, as `next((a, b) for a, b in [row])`, which checks the length.
    pub fn unpack_as_tuple(&mut self, row: &mut Expression, element: &Ty, length: usize) {
        let place = row.place;
        let member = self.types.finished(element);
        let ty = Type::Tuple(vec![member.clone(); length]);
        let name = |number| format!("{NAME_OF_MEMBER}{number}");
        let locals: Vec<_> = (1..=length).map(|number| self.scope.add_local(&name(number), member.clone())).collect();
        let slot = |&local| Target::Slot(build::whole(local, member.clone(), place));
        let read = |&local| Expression { kind: ExpressionKind::Local(local), ty: member.clone(), place };
        let target = Target::Unpack(locals.iter().map(slot).collect(), place);
        let element =
            Expression { kind: ExpressionKind::Tuple(locals.iter().map(read).collect()), ty: ty.clone(), place };
        row.wrap(|row| {
            let clauses = vec![Clause::For { target, items: row.in_a_list().items() }];
            let tuples = Iterable { kind: IterableKind::Comprehension { clauses, element }, item: ty.clone(), place };
            Expression { kind: ExpressionKind::Reduce(Reduction::First { default: None }, Box::new(tuples)), ty, place }
        });
    }

    /// The error for a value of a type that its place cannot take.
    pub fn wrong_type<T>(&mut self, value: &Typed, wanted: &str) -> Result<T, Fault> {
        fail(value.expression.place, format!("this is {}, but {wanted}", self.types.describe(&value.ty)))
    }

    /// The value where it is not `None`, which is an error when it is met.
    pub fn present(&mut self, value: Typed) -> Typed {
        let Ty::Optional(inner) = self.types.outer(&value.ty) else { return value };
        Typed {
            expression: value.expression.converted(Conversion::Unwrap, self.types.finished(&inner)),
            ty: Ty::clone(&inner),
        }
    }

    /// An expression whose value is needed for more than being kept.
    pub fn operand(&mut self, expression: &Expr) -> Result<Typed, Fault> {
        self.expression(expression).map(|value| self.present(value))
    }

    pub fn number(&mut self, expression: &Expr) -> Result<Expression, Fault> {
        let value = self.expression(expression)?;
        self.as_number(value)
    }

    pub fn optional_number(&mut self, expression: Option<&Expr>) -> Result<Option<Expression>, Fault> {
        expression.map(|expression| self.number(expression)).transpose()
    }

    pub fn as_number(&mut self, value: Typed) -> Result<Expression, Fault> {
        let value = self.present(value);
        match self.types.outer(&value.ty) {
            Ty::Bool => Ok(value.expression.converted(Conversion::BoolToInt, Type::Int)),
            Ty::Str => self.wrong_type(
                &value,
                "a number is needed; write `int(s)` for its digits, or `ord(c)` for a letter's code",
            ),
            _ if self.fits(&value.ty, &Ty::Int) => Ok(value.expression),
            _ => self.wrong_type(&value, "a number is needed"),
        }
    }

    pub fn string(&mut self, expression: &Expr) -> Result<Expression, Fault> {
        let value = self.expression(expression)?;
        self.as_string(value)
    }

    pub fn as_string(&mut self, value: Typed) -> Result<Expression, Fault> {
        let value = self.present(value);
        match self.types.outer(&value.ty) {
            Ty::Int => self.wrong_type(&value, "a string is needed; write `str(n)`"),
            _ if self.fits(&value.ty, &Ty::Str) => Ok(value.expression),
            _ => self.wrong_type(&value, "a string is needed"),
        }
    }

    /// An expression of which only the truth matters, so that `and` and `or` may join any types.
    pub fn condition(&mut self, expression: &Expr) -> Result<Expression, Fault> {
        let mut operand = |operand| self.condition(operand).map(Box::new);
        let kind = match &expression.kind {
            ExprKind::And(left, right) => ExpressionKind::And(operand(left)?, operand(right)?),
            ExprKind::Or(left, right) => ExpressionKind::Or(operand(left)?, operand(right)?),
            ExprKind::Conditional(operands) => ExpressionKind::Conditional {
                condition: operand(&operands[0])?,
                then: operand(&operands[1])?,
                otherwise: operand(&operands[2])?,
            },
            _ => {
                let value = self.expression(expression)?;
                return self.as_truth(value);
            }
        };
        Ok(Expression { kind, ty: Type::Bool, place: expression.place })
    }

    pub fn as_truth(&mut self, mut value: Typed) -> Result<Expression, Fault> {
        match self.types.outer(&value.ty) {
            Ty::Bool => Ok(value.expression),
            Ty::Position => self.wrong_type(&value, "a condition is needed; write `wins(...)` around it"),
            Ty::Tuple(_) => self.wrong_type(&value, "a condition is needed; join conditions with `and` or `or`"),
            Ty::Optional(inner) if matches!(self.types.outer(&inner), Ty::Tuple(_)) => {
                Ok(value.expression.converted(Conversion::IsSome, Type::Bool))
            }
            Ty::Optional(_) => {
                let steps = self.name_once("value", &mut value.expression);
                let is_some = value.expression.clone().converted(Conversion::IsSome, Type::Bool);
                let inner = self.present(value);
                let both = ExpressionKind::And(Box::new(is_some.clone()), Box::new(self.as_truth(inner)?));
                Ok(is_some.beside(both, Type::Bool).after(steps))
            }
            _ => Ok(value.expression.converted(Conversion::Truth, Type::Bool)),
        }
    }

    /// The value as a list, a sequence or a string, with the type of its elements. `wanted` is for the error.
    pub fn as_row(&mut self, value: &mut Typed, wanted: &str) -> Result<Ty, Fault> {
        match self.types.outer(&value.ty) {
            Ty::List(element) | Ty::Sequence(element) => Ok(Ty::clone(&element)),
            Ty::Str => Ok(Ty::Str),
            Ty::Unknown(_) => Ok(self.types.unknown()),
            Ty::Optional(_) => {
                *value = self.present(value.clone());
                self.as_row(value, wanted)
            }
            Ty::Tuple(members) => {
                let any_sequence = Ty::sequence(members[0].clone());
                let row = self.types.wider(&value.ty, &any_sequence).map(|pattern| self.types.instantiate(&pattern));
                match row {
                    Some(row) if self.coerce(&mut value.expression, &value.ty, &row) => {
                        value.ty = row;
                        Ok(value.ty.parts()[0].clone())
                    }
                    _ => {
                        self.wrong_type(value, "only a tuple of one type can be used as a list; unpack it: `a, b = t`")
                    }
                }
            }
            _ => self.wrong_type(value, wanted),
        }
    }
}
