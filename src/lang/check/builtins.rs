//! Types the built-in functions that give a value.

use super::expressions::{Typed, convert, expressions_of};
use super::inference::{Checker, Holder};
use super::iterables::Items;
use super::types::Ty;
use crate::lang::library::{self, Form, Gives, Operation, Takes};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr};
use crate::lang::tree::{Conversion, Expression, ExpressionKind, IterableKind, Operator, Question, Reduction};
use crate::lang::{Place, Type};

type Pair = fn(Box<Expression>, Box<Expression>) -> ExpressionKind;

/// The pair of the first two, then of that and the third, and so on.
fn nest(pair: Pair, operands: Vec<Expression>, place: Place) -> ExpressionKind {
    let join = |left: Expression, right| Expression {
        ty: left.ty.clone(),
        kind: pair(Box::new(left), Box::new(right)),
        place,
    };
    operands.into_iter().reduce(join).expect("the signature asks for arguments").kind
}

impl Checker<'_> {
    pub fn builtin(&mut self, call: &Call) -> Result<Typed, Fault> {
        let builtin = self.check_signature(call, library::FUNCTIONS)?;
        if let Form::Plain(operation) = &builtin.form {
            return self.plain_call(operation, None, call);
        }
        match builtin.name() {
            "pow" if call.arguments.len() == 3 => self.plain_call(&library::POW_MOD, None, call),
            "pow" => self.arithmetic(Operator::Power, call),
            "divmod" => self.divmod(call),
            "gcd" => self.gcd(call),
            "len" => self.len(call),
            "int" => self.int(call),
            "bool" => self.condition(&call.arguments[0]).map(Typed::known),
            "str" => self.text_of(&call.arguments[0]).map(Typed::known),
            "min" if call.arguments.len() > 1 => self.extreme(ExpressionKind::Min, call),
            "max" if call.arguments.len() > 1 => self.extreme(ExpressionKind::Max, call),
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

    pub fn apply(&mut self, operation: &'static Operation, arguments: Vec<Expression>, place: Place) -> Typed {
        let ty = match operation.gives {
            Gives::Integer | Gives::Natural => Ty::Int,
            Gives::Bool => Ty::Bool,
            Gives::Str => Ty::Str,
            Gives::Numbers => Ty::list(Ty::Int),
        };
        self.typed(ExpressionKind::Builtin(operation, arguments), ty, place)
    }

    /// A call whose signature has been checked. A method has an `object`.
    pub fn plain_call(
        &mut self,
        operation: &'static Operation,
        object: Option<&Expr>,
        call: &Call,
    ) -> Result<Typed, Fault> {
        let arguments = self.arguments_as(operation.takes, object, call)?;
        Ok(self.apply(operation, arguments, call.name.place))
    }

    pub fn arguments_as(
        &mut self,
        takes: &[Takes],
        object: Option<&Expr>,
        call: &Call,
    ) -> Result<Vec<Expression>, Fault> {
        let mut given = object.into_iter().chain(&call.arguments).chain(call.keywords.iter().map(|(_, value)| value));
        let mut element = Ty::Int;
        let mut arguments = Vec::new();
        for &wanted in takes {
            arguments.push(match (wanted, given.next()) {
                (Takes::NumberOr(default), None) => {
                    Expression { kind: ExpressionKind::Int(default), ty: Type::Int, place: call.name.place }
                }
                (_, None) => unreachable!("the signature asks for this argument"),
                (Takes::Number | Takes::NumberOr(_), Some(number)) => self.number(number)?,
                (Takes::Text, Some(string)) => self.string(string)?,
                (Takes::Row, Some(row)) => {
                    let mut row = self.expression(row)?;
                    element = self.as_row(&mut row, "only a list, a tuple or a string can be searched")?;
                    row.expression
                }
                (Takes::SortedList, Some(list)) => {
                    let needed = "a sorted list is needed";
                    let mut list = self.expression(list)?;
                    if self.types.outer(&list.ty) == Ty::Str {
                        return self.wrong_type(&list, needed);
                    }
                    element = self.as_row(&mut list, needed)?;
                    list.expression
                }
                (Takes::Item, Some(item)) => self.expression(item).and_then(|item| self.sought(item, &element))?,
            });
        }
        Ok(arguments)
    }

    fn gcd(&mut self, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let numbers = call.arguments.iter().map(|argument| self.number(argument)).collect::<Result<_, _>>()?;
        let of_two: Pair = |a, b| ExpressionKind::Builtin(&library::GCD, vec![*a, *b]);
        Ok(self.typed(nest(of_two, numbers, place), Ty::Int, place))
    }

    fn arithmetic(&mut self, operator: Operator, call: &Call) -> Result<Typed, Fault> {
        self.binary_operation(operator, &call.arguments[0], &call.arguments[1], call.name.place)
    }

    fn divmod(&mut self, call: &Call) -> Result<Typed, Fault> {
        let members = vec![self.arithmetic(Operator::FloorDivide, call)?, self.arithmetic(Operator::Modulo, call)?];
        Ok(self.tuple(members, call.name.place))
    }

    fn len(&mut self, call: &Call) -> Result<Typed, Fault> {
        let mut row = self.expression(&call.arguments[0])?;
        self.as_row(&mut row, "only a list, a tuple or a string has a length")?;
        Ok(self.typed(ExpressionKind::Length(Box::new(row.expression)), Ty::Int, call.name.place))
    }

    fn int(&mut self, call: &Call) -> Result<Typed, Fault> {
        let value = self.expression(&call.arguments[0])?;
        if let Some(base) = self.optional_number(call.argument(1, "base"))? {
            let string = self.as_string(value)?;
            return Ok(self.apply(&library::PARSE_INT, vec![string, base], call.name.place));
        }
        Ok(Typed::known(match self.types.outer(&value.ty) {
            Ty::Str | Ty::Unknown(_) => convert(Conversion::StrToInt, value.expression, Type::Int),
            _ => self.as_number(value)?,
        }))
    }

    /// `min` or `max` of several arguments.
    fn extreme(&mut self, pair: Pair, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let mut operands = self.expressions(&call.arguments)?;
        let ty = self.unite(&mut operands, &format!("the arguments of `{}`", call.name.text))?;
        self.check_comparable(&ty, place)?;
        Ok(self.typed(nest(pair, expressions_of(operands), place), ty, place))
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
        let Some(start) = call.argument(1, "start") else { return Ok(total) };
        let start = self.expression(start)?;
        if self.types.outer(&start.ty) == Ty::Bool {
            self.bool_start = Some(start.expression.place);
        }
        let start = self.as_number(start)?;
        Ok(self.operation(Operator::Add, start, total.expression, Ty::Int, call.name.place))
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
