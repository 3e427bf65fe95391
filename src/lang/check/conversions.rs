//! Gives a value the type that its place wants, by a conversion where Python's result stays the same.

use super::expressions::{Typed, convert};
use super::inference::{Checker, Holder};
use super::outline::parameter_names;
use super::scope::Owner;
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind};
use crate::lang::tree::{
    Clause, Conversion, Expression, ExpressionKind, Iterable, IterableKind, Reduction, Slot, Target,
};
use crate::lang::{Place, Type};

const NAME_OF_MEMBER: &str = "member";

/// Puts `wrap(value)` in the place of `value`.
fn rewrite(value: &mut Expression, wrap: impl FnOnce(Expression) -> Expression) {
    let stand_in = Expression { kind: ExpressionKind::Int(0), ty: Type::Int, place: value.place };
    *value = wrap(std::mem::replace(value, stand_in));
}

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
            (_, Ty::Position, _) => {
                let is_state = self.coerce_to_state(value, from);
                rewrite(value, |state| convert(Conversion::StateToPosition, state, Type::Position));
                is_state
            }
            (Ty::Tuple(from), Ty::Tuple(to), ExpressionKind::Tuple(members)) if from.len() == to.len() => {
                (0..from.len()).all(|index| self.coerce(&mut members[index], &from[index], &to[index]))
            }
            (Ty::Tuple(from), Ty::Sequence(to), ExpressionKind::Tuple(members)) => {
                let is_done = members.iter_mut().zip(from.iter()).all(|(member, from)| self.coerce(member, from, &to));
                value.kind = ExpressionKind::List(std::mem::take(members));
                is_done
            }
            (Ty::Tuple(from), Ty::Sequence(to), _) => {
                rewrite(value, |tuple| convert(Conversion::TupleToSequence, tuple, Type::Int));
                from.iter().all(|member| self.fits(member, &to))
            }
            (Ty::List(from), Ty::List(to), kind) | (Ty::Sequence(from), Ty::Sequence(to), kind) => {
                self.coerce_elements(kind, &from, &to)
            }
            _ => false,
        };
        value.ty = self.types.finished(to);
        is_done
    }

    /// A list can be converted only where it is made.
    fn coerce_elements(&mut self, list: &mut ExpressionKind, from: &Ty, to: &Ty) -> bool {
        match list {
            ExpressionKind::List(elements) => elements.iter_mut().all(|element| self.coerce(element, from, to)),
            ExpressionKind::Reduce(Reduction::Collect, items) => {
                items.item = self.types.finished(to);
                match &mut items.kind {
                    IterableKind::Comprehension { element, .. } => self.coerce(element, from, to),
                    _ => false,
                }
            }
            _ => false,
        }
    }

    fn coerce_to_state(&mut self, value: &mut Expression, from: &Ty) -> bool {
        let Some(moves) = self.outline.hooks.moves else { return false };
        let state = self.type_of(Holder::State);
        let parameter_count = self.outline.defs[moves].parameters.len();
        let is_done = match self.types.outer(from) {
            Ty::Position => false,
            Ty::Sequence(element) if parameter_count > 1 => {
                self.unpack_as_tuple(value, &element, parameter_count);
                state.parts().iter().all(|member| self.fits(&element, member))
            }
            _ => !self.types.holds_position(&state) && self.coerce(value, from, &state),
        };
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
        let slot = |&local| Target::Slot(Slot { local, indices: Vec::new(), ty: member.clone(), place });
        let read = |&local| Expression { kind: ExpressionKind::Local(local), ty: member.clone(), place };
        let target = Target::Unpack(locals.iter().map(slot).collect(), place);
        let element =
            Expression { kind: ExpressionKind::Tuple(locals.iter().map(read).collect()), ty: ty.clone(), place };
        rewrite(row, |row| {
            let item = row.ty.clone();
            let list = Expression { ty: Type::list_of(item.clone()), kind: ExpressionKind::List(vec![row]), place };
            let clauses =
                vec![Clause::For { target, items: Iterable { kind: IterableKind::Items(list), item, place } }];
            let tuples = Iterable { kind: IterableKind::Comprehension { clauses, element }, item: ty.clone(), place };
            Expression { kind: ExpressionKind::Reduce(Reduction::First { default: None }, Box::new(tuples)), ty, place }
        });
    }

    /// Converts a value for the name, the parameter or the result that is to hold it.
    pub fn store(&mut self, holder: Holder, value: &mut Typed) -> Result<(), Fault> {
        let place = value.expression.place;
        self.store_inside(holder, 0, &value.ty, Some(&mut value.expression), place)?;
        value.ty = self.type_of(holder);
        Ok(())
    }

    /// The same for a place `depth` lists deep in the holder. Without an expression, as for the items of a loop,
    /// nothing can be converted.
    pub fn store_inside(
        &mut self,
        holder: Holder,
        depth: usize,
        from: &Ty,
        value: Option<&mut Expression>,
        place: Place,
    ) -> Result<(), Fault> {
        let whole = self.type_of(holder);
        let as_whole = (0..depth).fold(from.clone(), |element, _| Ty::list(element));
        let mut wanted = whole.clone();
        for _ in 0..depth {
            let Ty::List(element) = self.types.outer(&wanted) else { return Ok(()) };
            wanted = Ty::clone(&element);
        }
        let is_stored = match value {
            Some(value) if self.representative(holder) == Holder::State => self.coerce_to_state(value, from),
            Some(value) => self.coerce(value, from, &wanted),
            None => self.fits(from, &wanted),
        };
        if is_stored {
            return Ok(());
        }
        self.widen(holder, &as_whole);
        fail(place, self.mismatch(holder, depth, &wanted, from))
    }

    fn mismatch(&mut self, holder: Holder, depth: usize, wanted: &Ty, found: &Ty) -> String {
        let outline = self.outline;
        let found_text = self.types.describe(found);
        if holder == Holder::State || self.gives_positions(holder) {
            let state = self.type_of(Holder::State);
            let parameters = outline.hooks.moves.map(|id| parameter_names(outline.defs[id])).unwrap_or_default();
            let usual = format!(
                "give one value for each parameter of `moves({})`, or `parts(...)` of several states",
                parameters.join(", ")
            );
            let advice = self.advice(&state, found).unwrap_or(&usual);
            return format!("a state is {}, but this is {found_text}; {advice}", self.types.describe(&state));
        }
        let (subject, usual) = match holder {
            Holder::Result(id) => {
                (format!("`{}` gives", outline.defs[id].name.text), "a function gives values of one type")
            }
            Holder::Local(id, local) if self.scope.owner == Owner::Function(id) => {
                let name = &self.scope.locals[local].name;
                match depth {
                    0 => (format!("`{name}` holds"), "a name keeps its type, so use another name"),
                    _ => (format!("each element here of `{name}` is"), "the elements of a list have one type"),
                }
            }
            Holder::Local(id, local) => {
                let def = outline.defs[id];
                let subject = format!("the parameter `{}` of `{}` is", def.parameters[local].name.text, def.name.text);
                (subject, "a function takes the same types in every call")
            }
            _ => ("this name is used as".to_owned(), "a name keeps its type"),
        };
        let advice = self.advice(wanted, found).map(|advice| format!("; {advice}")).unwrap_or_default();
        format!("{subject} {}, but this is {found_text}: {usual}{advice}", self.types.describe(wanted))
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
            if !self.coerce(&mut value.expression, &value.ty, &common) {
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

    /// The error for a value of a type that its place cannot take.
    pub fn wrong_type<T>(&mut self, value: &Typed, wanted: &str) -> Result<T, Fault> {
        fail(value.expression.place, format!("this is {}, but {wanted}", self.types.describe(&value.ty)))
    }

    pub fn number(&mut self, expression: &Expr) -> Result<Expression, Fault> {
        let value = self.expression(expression)?;
        self.as_number(value)
    }

    pub fn optional_number(&mut self, expression: Option<&Expr>) -> Result<Option<Expression>, Fault> {
        expression.map(|expression| self.number(expression)).transpose()
    }

    pub fn as_number(&mut self, value: Typed) -> Result<Expression, Fault> {
        match self.types.outer(&value.ty) {
            Ty::Bool => Ok(convert(Conversion::BoolToInt, value.expression, Type::Int)),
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

    pub fn as_truth(&mut self, value: Typed) -> Result<Expression, Fault> {
        match self.types.outer(&value.ty) {
            Ty::Bool => Ok(value.expression),
            Ty::Position => self.wrong_type(&value, "a condition is needed; write `wins(...)` around it"),
            Ty::Tuple(_) => self.wrong_type(&value, "a condition is needed; join conditions with `and` or `or`"),
            _ => Ok(convert(Conversion::Truth, value.expression, Type::Bool)),
        }
    }

    /// The value as a list, a sequence or a string, with the type of its elements. `wanted` is for the error.
    pub fn as_row(&mut self, value: &mut Typed, wanted: &str) -> Result<Ty, Fault> {
        match self.types.outer(&value.ty) {
            Ty::List(element) | Ty::Sequence(element) => Ok(Ty::clone(&element)),
            Ty::Str => Ok(Ty::Str),
            Ty::Unknown(_) => Ok(self.types.unknown()),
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
