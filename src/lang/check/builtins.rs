//! Types the built-in functions that give a value.

use super::conversions::convert;
use super::expressions::{Typed, expressions_of};
use super::inference::{Checker, Holder};
use super::iterables::Items;
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::Call;
use crate::lang::tree::{Builtin, Conversion, Expression, ExpressionKind, IterableKind, Operator, Question, Reduction};
use crate::lang::{Place, Type, library};

const DECIMAL: i64 = 10;

/// `Builtin(a, b)` of the first two, then of that and the third, and so on.
fn nest(builtin: Builtin, operands: Vec<Expression>, place: Place) -> ExpressionKind {
    let join = |left: Expression, right| Expression {
        ty: left.ty.clone(),
        kind: ExpressionKind::Builtin(builtin, vec![left, right]),
        place,
    };
    operands.into_iter().reduce(join).expect("the signature asks for arguments").kind
}

impl Checker<'_> {
    pub fn builtin(&mut self, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        match self.check_signature(call, library::FUNCTIONS)? {
            "abs" => self.of_numbers(Builtin::Abs, Ty::Int, call),
            "isqrt" => self.of_numbers(Builtin::Isqrt, Ty::Int, call),
            "popcount" => self.of_numbers(Builtin::Popcount, Ty::Int, call),
            "ctz" => self.of_numbers(Builtin::Ctz, Ty::Int, call),
            "chr" => self.of_numbers(Builtin::Chr, Ty::Str, call),
            "is_prime" => self.of_numbers(Builtin::IsPrime, Ty::Bool, call),
            "divisors" => self.of_numbers(Builtin::Divisors, Ty::list(Ty::Int), call),
            "factors" => self.of_numbers(Builtin::Factors, Ty::list(Ty::Int), call),
            "pow" if call.arguments.len() == 3 => self.of_numbers(Builtin::PowMod, Ty::Int, call),
            "pow" => self.arithmetic(Operator::Power, call),
            "divmod" => self.divmod(call),
            "gcd" => self.numbers(call).map(|numbers| self.typed(nest(Builtin::Gcd, numbers, place), Ty::Int, place)),
            "digits" => self.digits(call),
            "len" => self.len(call),
            "ord" => {
                self.string(&call.arguments[0]).map(|letter| self.apply(Builtin::Ord, vec![letter], Ty::Int, place))
            }
            "int" => self.int(call),
            "bool" => self.condition(&call.arguments[0]).map(Typed::known),
            "str" => self.text_of(&call.arguments[0]).map(Typed::known),
            "bisect_left" => self.bisect(Builtin::BisectLeft, call),
            "bisect_right" => self.bisect(Builtin::BisectRight, call),
            "min" if call.arguments.len() > 1 => self.extreme(Builtin::Min, call),
            "max" if call.arguments.len() > 1 => self.extreme(Builtin::Max, call),
            "min" => self.pick(|default| Reduction::Min { default }, call),
            "max" => self.pick(|default| Reduction::Max { default }, call),
            "next" => self.pick(|default| Reduction::First { default }, call),
            "list" => self.collect(Reduction::Collect, Ty::list, call),
            "tuple" => self.collect(Reduction::Collect, Ty::sequence, call),
            "distinct" => self.collect(Reduction::Distinct, Ty::list, call),
            "sorted" => self
                .reverse_keyword(call)
                .and_then(|reverse| self.collect(Reduction::Sorted { reverse: reverse.map(Box::new) }, Ty::list, call)),
            "sum" => self.sum(call),
            "xor" => self.reduce_numbers(Reduction::Xor, call),
            "mex" => self.reduce_numbers(Reduction::Mex, call),
            "any" => self.reduce_conditions(Reduction::Any, call),
            "all" => self.reduce_conditions(Reduction::All, call),
            "parts" => self.parts(call),
            "wins" => self.ask(Question::Wins, Ty::Bool, call),
            "draws" => self.ask(Question::Draws, Ty::Bool, call),
            "sg" => self.ask(Question::Sg, Ty::Int, call),
            other => unreachable!("{other} is an iterator"),
        }
    }

    pub fn apply(&mut self, builtin: Builtin, arguments: Vec<Expression>, ty: Ty, place: Place) -> Typed {
        self.typed(ExpressionKind::Builtin(builtin, arguments), ty, place)
    }

    fn numbers(&mut self, call: &Call) -> Result<Vec<Expression>, Fault> {
        call.arguments.iter().map(|argument| self.number(argument)).collect()
    }

    fn of_numbers(&mut self, builtin: Builtin, ty: Ty, call: &Call) -> Result<Typed, Fault> {
        let arguments = self.numbers(call)?;
        Ok(self.apply(builtin, arguments, ty, call.name.place))
    }

    fn arithmetic(&mut self, operator: Operator, call: &Call) -> Result<Typed, Fault> {
        self.binary_operation(operator, &call.arguments[0], &call.arguments[1], call.name.place)
    }

    fn divmod(&mut self, call: &Call) -> Result<Typed, Fault> {
        let members = vec![self.arithmetic(Operator::FloorDivide, call)?, self.arithmetic(Operator::Modulo, call)?];
        Ok(self.tuple(members, call.name.place))
    }

    fn digits(&mut self, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let number = self.number(&call.arguments[0])?;
        let decimal = Expression { kind: ExpressionKind::Int(DECIMAL), ty: Type::Int, place };
        let base = self.optional_number(call.argument(1, "base"))?.unwrap_or(decimal);
        Ok(self.apply(Builtin::Digits, vec![number, base], Ty::list(Ty::Int), place))
    }

    fn len(&mut self, call: &Call) -> Result<Typed, Fault> {
        let mut row = self.expression(&call.arguments[0])?;
        self.as_row(&mut row, "only a list, a tuple or a string has a length")?;
        Ok(self.apply(Builtin::Len, vec![row.expression], Ty::Int, call.name.place))
    }

    fn int(&mut self, call: &Call) -> Result<Typed, Fault> {
        let value = self.expression(&call.arguments[0])?;
        if let Some(base) = self.optional_number(call.argument(1, "base"))? {
            let string = self.as_string(value)?;
            return Ok(self.apply(Builtin::ParseInt, vec![string, base], Ty::Int, call.name.place));
        }
        Ok(Typed::known(match self.types.outer(&value.ty) {
            Ty::Str | Ty::Unknown(_) => convert(Conversion::StrToInt, value.expression, Type::Int),
            _ => self.as_number(value)?,
        }))
    }

    fn bisect(&mut self, builtin: Builtin, call: &Call) -> Result<Typed, Fault> {
        let wanted = "a sorted list is needed";
        let mut row = self.expression(&call.arguments[0])?;
        if self.types.outer(&row.ty) == Ty::Str {
            return self.wrong_type(&row, wanted);
        }
        let element = self.as_row(&mut row, wanted)?;
        let item = self.expression(&call.arguments[1])?;
        let item = self.sought(item, &element)?;
        Ok(self.apply(builtin, vec![row.expression, item], Ty::Int, call.name.place))
    }

    /// `min` or `max` of several arguments.
    fn extreme(&mut self, builtin: Builtin, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let mut operands = self.expressions(&call.arguments)?;
        let ty = self.unite(&mut operands, &format!("the arguments of `{}`", call.name.text))?;
        self.check_comparable(&ty, place)?;
        Ok(self.typed(nest(builtin, expressions_of(operands), place), ty, place))
    }

    /// `min`, `max` or `next`: one of the items, or else the default.
    fn pick(&mut self, reduction: fn(Option<Box<Expression>>) -> Reduction, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let Items { iterable, mut item } = self.iterable(&call.arguments[0])?;
        if call.name.text != "next" {
            self.check_comparable(&item, place)?;
        } else if matches!(iterable.kind, IterableKind::Items(_) | IterableKind::Range { .. }) {
            return fail(iterable.place, "`next` needs a generator; for the first element of a list, write `xs[0]`");
        }
        let mut default = call.argument(1, "default").map(|default| self.expression(default)).transpose()?;
        if let Some(default) = &mut default {
            if self.must_wait_for(&item) {
                item = default.ty.clone();
            } else if !self.coerce(&mut default.expression, &default.ty, &item) {
                return Err(self.disagreement("the items and the default", &item, default));
            }
        }
        Ok(self.reduce(reduction(default.map(|default| Box::new(default.expression))), iterable, item, place))
    }

    fn collect(&mut self, reduction: Reduction, row_of: fn(Ty) -> Ty, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let Some(argument) = call.arguments.first() else { return Ok(self.empty(row_of, place)) };
        let Items { iterable, item } = self.iterable(argument)?;
        if !matches!(reduction, Reduction::Collect) {
            self.check_comparable(&item, place)?;
        }
        Ok(self.reduce(reduction, iterable, row_of(item), place))
    }

    pub fn reverse_keyword(&mut self, call: &Call) -> Result<Option<Expression>, Fault> {
        let Some(reverse) = call.keyword("reverse") else { return Ok(None) };
        let reverse = self.expression(reverse)?;
        match self.types.outer(&reverse.ty) {
            Ty::Bool | Ty::Int | Ty::Unknown(_) => self.as_truth(reverse).map(Some),
            _ => self.wrong_type(&reverse, "`reverse=` takes `True` or `False`"),
        }
    }

    fn sum(&mut self, call: &Call) -> Result<Typed, Fault> {
        let total = self.reduce_numbers(Reduction::Sum, call)?;
        Ok(match self.optional_number(call.argument(1, "start"))? {
            Some(start) => self.operation(Operator::Add, start, total.expression, Ty::Int, call.name.place),
            None => total,
        })
    }

    fn reduce_numbers(&mut self, reduction: Reduction, call: &Call) -> Result<Typed, Fault> {
        let items = self.iterable(&call.arguments[0])?;
        let numbers = self.numbers_of(items)?;
        Ok(self.reduce(reduction, numbers.iterable, Ty::Int, call.name.place))
    }

    fn reduce_conditions(&mut self, reduction: Reduction, call: &Call) -> Result<Typed, Fault> {
        let conditions = self.conditions(&call.arguments[0])?;
        Ok(self.reduce(reduction, conditions.iterable, Ty::Bool, call.name.place))
    }

    fn check_has_moves(&self, call: &Call) -> Result<(), Fault> {
        match self.outline.hooks.moves {
            Some(_) => Ok(()),
            None => fail(call.name.place, format!("`{}` needs a game; define `moves`", call.name.text)),
        }
    }

    fn parts(&mut self, call: &Call) -> Result<Typed, Fault> {
        self.check_has_moves(call)?;
        let states = self.items_for(Holder::State, &call.arguments[0])?;
        Ok(self.reduce(Reduction::Parts, states, Ty::Position, call.name.place))
    }

    fn ask(&mut self, question: Question, ty: Ty, call: &Call) -> Result<Typed, Fault> {
        self.check_has_moves(call)?;
        let mut position = self.expression(&call.arguments[0])?;
        if self.types.outer(&position.ty) != Ty::Position {
            self.store(Holder::State, &mut position)?;
        }
        Ok(self.typed(ExpressionKind::Ask(question, Box::new(position.expression)), ty, call.name.place))
    }
}
