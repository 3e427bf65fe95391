//! Types the built-in functions that give a value.

use super::calls::NAME_A_PART;
use super::expressions::{Typed, expressions_of};
use super::inference::{Checker, Holder};
use super::iterables::Items;
use super::types::Ty;
use crate::lang::library::{self, Builtin, Form, Gives, Operation, Takes};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind};
use crate::lang::tree::{Conversion, Expression, ExpressionKind, IterableKind, Operator, Question, Reduction};
use crate::lang::walk::Node;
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
        if let Some(call) = self.without_spread(call)? {
            return self.written(&call);
        } else if self.is_xor_of_two(call) {
            return self.written(&call.renamed("xor_of_two"));
        }
        let builtin = match self.row_of(call)? {
            Some(Builtin { form: Form::Plain(operation), .. }) => return self.plain_call(operation, None, call),
            Some(builtin @ Builtin { form: Form::Special, .. }) => builtin,
            None if call.name.text == "present" => return self.operand(&call.arguments[0]),
            _ => return self.written(call),
        };
        match builtin.name() {
            "min" | "max" | "sorted" if call.keyword("key").is_some() => self.by_key(call),
            "set" => self.collect_set(Ty::set, call),
            "frozenset" => self.collect_set(Ty::frozen_set, call),
            "deque" => self.collect(Ty::deque, call),
            "dict" | "defaultdict" | "Counter" => self.dict(call),
            "deepcopy" => self.deep_copy(call),
            "float" => self.float(call),
            "format" => self.with_spec(&call.arguments[0], &call.arguments[1]),
            "setrecursionlimit" => {
                fail(call.name.place, "this gives no value; remove it, as calls can go millions deep")
            }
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
            "list" => self.collect(Ty::list, call),
            "tuple" => self.collect(Ty::sequence, call),
            "distinct" => self.in_order(Reduction::Distinct, call),
            "sorted" => self
                .reverse_keyword(call)
                .and_then(|reverse| self.in_order(Reduction::Sorted { reverse: reverse.map(Box::new) }, call)),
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

    /// `xor` of the module `operator`, where ours takes a list.
    fn is_xor_of_two(&self, call: &Call) -> bool {
        let is_imported = self.outline.module.imports.iter().any(|name| name.text == "xor");
        call.name.text == "xor" && (call.is_qualified || is_imported)
    }

    /// `min`, `max` or `sorted` with a key. Several arguments are as a list of them.
    fn by_key(&mut self, call: &Call) -> Result<Typed, Fault> {
        let mut call = call.renamed(&format!("{}_by_key", call.name.text));
        if call.arguments.len() > 1 {
            call.arguments = vec![Expr::new(ExprKind::List(call.arguments), call.name.place)];
        }
        self.written(&call)
    }

    fn float(&mut self, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let text =
            if let ExprKind::Str(text) = &call.arguments[0].kind { text.to_ascii_lowercase() } else { String::new() };
        if !["inf", "infinity"].contains(&text.strip_prefix(['+', '-']).unwrap_or(&text)) {
            return fail(place, "the only floats are `float(\"inf\")` and its negative; use whole numbers");
        }
        let infinity = self.infinity(place);
        Ok(if text.starts_with('-') {
            self.typed(ExpressionKind::Negate(Box::new(infinity.expression)), Ty::Int, place)
        } else {
            infinity
        })
    }

    /// For an operation whose result has one type.
    pub fn apply(&mut self, operation: &'static Operation, arguments: Vec<Expression>, place: Place) -> Typed {
        let ty = match operation.gives {
            Gives::Integer | Gives::Natural => Ty::Int,
            Gives::Bool => Ty::Bool,
            Gives::Str => Ty::Str,
            Gives::Numbers => Ty::list(Ty::Int),
            Gives::Element | Gives::Same | Gives::Nothing => unreachable!("that is an operation of a container"),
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
                    self.check_ordered(&element, call.name.place)?;
                    list.expression
                }
                (Takes::Item, Some(item)) => self.expression(item).and_then(|item| self.sought(item, &element))?,
                _ => unreachable!("that is an operation of a container"),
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
        self.demand_no_effects(Node::Expression(&members[0].expression), call.name.place, NAME_A_PART);
        Ok(self.tuple(members, call.name.place))
    }

    fn len(&mut self, call: &Call) -> Result<Typed, Fault> {
        let mut row = match &call.arguments[0].kind {
            ExprKind::Method(dict, view) if ["keys", "values", "items"].contains(&view.name.text.as_str()) => {
                self.operand(dict)?
            }
            _ => self.operand(&call.arguments[0])?,
        };
        if self.types.outer(&row.ty).kind().is_none() {
            self.as_row(&mut row, "only a list, a tuple, a string, a set, a deque or a dict has a length")?;
        }
        Ok(self.typed(ExpressionKind::Length(Box::new(row.expression)), Ty::Int, call.name.place))
    }

    fn int(&mut self, call: &Call) -> Result<Typed, Fault> {
        let value = self.operand(&call.arguments[0])?;
        if let Some(base) = self.optional_number(call.argument(1, "base"))? {
            let string = self.as_string(value)?;
            return Ok(self.apply(&library::PARSE_INT, vec![string, base], call.name.place));
        }
        Ok(Typed::known(match self.types.outer(&value.ty) {
            Ty::Str | Ty::Unknown(_) => value.expression.converted(Conversion::StrToInt, Type::Int),
            // Only by this does a bool among numbers become a number, and `inf` an error.
            Ty::Int if self.types.may_mix || self.names_infinity => {
                self.apply(&library::FINITE, vec![value.expression], call.name.place).expression
            }
            _ => self.as_number(value)?,
        }))
    }

    /// `min` or `max` of several arguments.
    fn extreme(&mut self, pair: Pair, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        if let Some(default) = call.keyword("default") {
            return fail(default.place, "`default=` goes with one list or generator, and not with several arguments");
        }
        let mut operands =
            call.arguments.iter().map(|argument| self.operand(argument)).collect::<Result<Vec<_>, _>>()?;
        let ty = self.unite(&mut operands, &format!("the arguments of `{}`", call.name.text))?;
        self.check_ordered(&ty, place)?;
        Ok(self.typed(nest(pair, expressions_of(operands), place), ty, place))
    }

    /// `min`, `max` or `next`: one of the items, or else the default.
    fn pick(&mut self, reduction: fn(Option<Box<Expression>>) -> Reduction, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let mut items;
        if call.name.text == "next" {
            items = self.iterable(&call.arguments[0])?;
            if matches!(
                items.iterable.kind,
                IterableKind::Items(_) | IterableKind::Entries(_) | IterableKind::Range { .. }
            ) {
                return fail(
                    items.iterable.place,
                    "`next` needs a generator; for the first element of a list, write `xs[0]`",
                );
            }
        } else {
            items = self.unordered(&call.arguments[0]).and_then(|items| self.all_present(items))?;
            self.check_ordered(&items.item, place)?;
        }
        let Some(default) = call.argument(1, "default") else {
            return Ok(self.reduce(reduction(None), items.iterable, items.item, place));
        };
        let mut default = self.expression(default)?;
        if let IterableKind::Items(list) = &items.iterable.kind {
            self.may_swap(list, &default.expression);
        }
        let mut converted = default.expression.clone();
        if self.must_wait_for(&items.item) {
            let is_none = matches!(self.types.outer(&default.ty), Ty::Optional(_));
            items.item = if is_none { Ty::optional(items.item) } else { default.ty.clone() };
        } else if self.coerce(&mut converted, &default.ty, &items.item) {
            default = Typed { expression: converted, ty: items.item.clone() };
        } else {
            let Some(wider) =
                self.types.wider(&items.item, &default.ty).map(|pattern| self.types.instantiate(&pattern))
            else {
                return Err(self.disagreement("the items and the default", &items.item, &default));
            };
            items = self.map_items(items, |checker, mut item| {
                match checker.coerce(&mut item.expression, &item.ty, &wider) {
                    true => Ok(Typed { ty: wider.clone(), ..item }),
                    false => Err(checker.disagreement("the items and the default", &wider, &item)),
                }
            })?;
        }
        if !self.coerce(&mut default.expression, &default.ty, &items.item) {
            return Err(self.disagreement("the items and the default", &items.item, &default));
        }
        Ok(self.reduce(reduction(Some(Box::new(default.expression))), items.iterable, items.item, place))
    }

    fn collect(&mut self, container_of: fn(Ty) -> Ty, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let Some(argument) = call.arguments.first() else {
            return Ok(self.empty(container_of, self.site(place, call.offset)));
        };
        let Items { iterable, item } = self.iterable(argument)?;
        Ok(self.reduce(Reduction::Collect, iterable, container_of(item), place))
    }

    fn in_order(&mut self, reduction: Reduction, call: &Call) -> Result<Typed, Fault> {
        let Items { iterable, item } = self.unordered(&call.arguments[0]).and_then(|items| self.all_present(items))?;
        self.check_ordered(&item, call.name.place)?;
        Ok(self.reduce(reduction, iterable, Ty::list(item), call.name.place))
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
            self.notes.bool_start = Some(start.expression.place);
        }
        let start = self.as_number(start)?;
        Ok(self.operation(Operator::Add, start, total.expression, Ty::Int, call.name.place))
    }

    fn reduce_numbers(&mut self, reduction: Reduction, call: &Call) -> Result<Typed, Fault> {
        let items = self.unordered(&call.arguments[0])?;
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
