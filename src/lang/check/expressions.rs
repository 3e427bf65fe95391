//! Types expressions, other than operators and calls.

use super::inference::{Checker, Holder, Site};
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind, Stmt};
use crate::lang::tree::{Comparison, Conversion, Expression, ExpressionKind, Operator, Reduction};
use crate::lang::{Place, Type};

/// An expression with its type as far as that is known.
#[derive(Clone)]
pub struct Typed {
    pub expression: Expression,
    pub ty: Ty,
}

impl Typed {
    /// For an expression whose type has no unknown part.
    pub fn known(expression: Expression) -> Typed {
        Typed { ty: Ty::from(&expression.ty), expression }
    }
}

pub fn expressions_of(values: impl IntoIterator<Item = Typed>) -> Vec<Expression> {
    values.into_iter().map(|value| value.expression).collect()
}

impl Checker<'_> {
    pub fn typed(&mut self, kind: ExpressionKind, ty: Ty, place: Place) -> Typed {
        Typed { expression: Expression { kind, ty: self.types.finished(&ty), place }, ty }
    }

    /// Stands for an expression that a later round will build, when its operands' types are known.
    pub fn postponed(&mut self, place: Place) -> Typed {
        let ty = self.types.unknown();
        self.typed(ExpressionKind::Int(0), ty, place)
    }

    pub fn expression(&mut self, expression: &Expr) -> Result<Typed, Fault> {
        let value = self.expression_or_call(expression)?;
        if self.types.outer(&value.ty) == Ty::Nothing {
            return fail(expression.place, "this gives no value; put it on a line of its own");
        }
        Ok(value)
    }

    /// The same, where it may give nothing.
    pub fn expression_or_call(&mut self, expression: &Expr) -> Result<Typed, Fault> {
        let early = self.scope.early.len();
        let value = self.expression_of_kind(expression);
        // The loops inside a value have ended by the time that it is used.
        self.scope.early.truncate(early);
        self.count_expression(expression.place)?;
        value
    }

    pub fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>) -> Result<Vec<Typed>, Fault> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression_of_kind(&mut self, expression: &Expr) -> Result<Typed, Fault> {
        let place = expression.place;
        let site = self.site(place, expression.bytes.start);
        match &expression.kind {
            _ if self.is_iterator(expression) => self.iterator_as_value(expression),
            ExprKind::Int(number) => Ok(self.typed(ExpressionKind::Int(*number), Ty::Int, place)),
            ExprKind::Bool(truth) => Ok(self.typed(ExpressionKind::Bool(*truth), Ty::Bool, place)),
            ExprKind::Str(text) if text.is_ascii() => Ok(self.typed(ExpressionKind::Str(text.clone()), Ty::Str, place)),
            ExprKind::Str(_) => {
                fail(place, "a string can hold only ASCII; for other words in the output, use --win and --lose")
            }
            ExprKind::None => {
                let ty = Ty::optional(self.type_of(Holder::Empty(site, 0)));
                Ok(self.typed(ExpressionKind::Blank, ty, place))
            }
            ExprKind::Tuple(items) if items.iter().any(Expr::is_spread) => {
                self.expression(&Expr::built_in("tuple", vec![spread_out(items, place)], place))
            }
            ExprKind::List(items) if items.iter().any(Expr::is_spread) => self.expression(&spread_out(items, place)),
            ExprKind::Format(pieces) => self.format(pieces, place),
            ExprKind::Name(name) => self.name(name, place),
            ExprKind::Tuple(members) if members.is_empty() => Ok(self.empty(Ty::sequence, site)),
            ExprKind::Tuple(members) => self.expressions(members).map(|members| self.tuple(members, place)),
            ExprKind::List(elements) if elements.is_empty() => Ok(self.empty(Ty::list, site)),
            ExprKind::List(elements) => self.list(elements, place),
            ExprKind::ListComprehension(inside) => {
                let items = self.comprehension(inside, place, Self::expression)?;
                Ok(self.reduce(Reduction::Collect, items.iterable, Ty::list(items.item), place))
            }
            ExprKind::Generator(_) => unreachable!("it is an iterator"),
            ExprKind::Unary(sign, operand) => self.unary(*sign, operand, place),
            ExprKind::Not(operand) => {
                let operand = Box::new(self.condition(operand)?);
                Ok(self.typed(ExpressionKind::Not(operand), Ty::Bool, place))
            }
            ExprKind::Binary(operator, left, right) => self.binary_operation(*operator, left, right, place),
            ExprKind::And(left, right) => self.logical(false, left, right, place),
            ExprKind::Or(left, right) => self.logical(true, left, right, place),
            ExprKind::Compare(first, rest) => self.compare(first, rest, place),
            ExprKind::In(item, items) => self.contains(item, items, place),
            ExprKind::Conditional(operands) => self.conditional(operands, place),
            ExprKind::Index(row, index) => self.index(row, index, place),
            ExprKind::Slice(row, bounds) => self.slice(row, bounds, place),
            ExprKind::Call(call) => self.call(call),
            ExprKind::Method(object, call) => self.method(object, call),
            ExprKind::Apply(function, call) => self.application(function, call),
            ExprKind::Attribute(object, name) => {
                let module = object.as_name().filter(|module| !self.is_variable(module));
                self.constant(Some(module.unwrap_or_default()), &name.text, name.place)
            }
            ExprKind::Lambda(..) => {
                fail(place, "a `lambda` can only get one name, or go to `key=`, `map` and their kin")
            }
            ExprKind::IsNone(value) => self.is_none(value, place),
            ExprKind::IsBool(value, truth) => self.is_bool(value, *truth, place),
            ExprKind::Block(steps, value) => self.block_with_value(steps, value),
            ExprKind::Spread(_) => fail(place, "`*` cannot unpack here; write the values out, or use a loop"),
            ExprKind::Unpacked(value, length) => self.unpacked(value, *length),
        }
    }

    pub fn empty(&mut self, container_of: fn(Ty) -> Ty, site: Site) -> Typed {
        let ty = container_of(self.type_of(Holder::Empty(site, 0)));
        let is_row = matches!(ty, Ty::List(_) | Ty::Sequence(_));
        self.typed(if is_row { ExpressionKind::List(Vec::new()) } else { ExpressionKind::Blank }, ty, site.1)
    }

    pub fn infinity(&mut self, place: Place) -> Typed {
        self.names_infinity = true;
        self.typed(ExpressionKind::Infinity, Ty::Int, place)
    }

    fn is_none(&mut self, value: &Expr, place: Place) -> Result<Typed, Fault> {
        let mut value = self.expression(value)?;
        if !matches!(self.types.outer(&value.ty), Ty::Optional(_)) {
            let optional = Type::Optional(Box::new(value.expression.ty.clone()));
            value.expression.wrap(|value| value.converted(Conversion::Wrap, optional));
        }
        Ok(self.typed(
            ExpressionKind::Not(Box::new(value.expression.converted(Conversion::IsSome, Type::Bool))),
            Ty::Bool,
            place,
        ))
    }

    fn is_bool(&mut self, value: &Expr, truth: bool, place: Place) -> Result<Typed, Fault> {
        let value = self.expression(value)?;
        let held = self.present(value.clone()).ty;
        if !matches!(self.types.outer(&held), Ty::Bool | Ty::Unknown(_)) {
            return self.wrong_type(&value, "`is` needs a bool here; write `==`");
        }
        let value = self.alias(value);
        self.compare(&value, &[(Comparison::Equal, Expr::new(ExprKind::Bool(truth), place))], place)
    }

    fn block_with_value(&mut self, steps: &[Stmt], value: &Expr) -> Result<Typed, Fault> {
        let steps = self.block(steps);
        let Typed { expression, ty } = self.expression(value)?;
        Ok(Typed { expression: expression.after(steps), ty })
    }

    pub fn tuple(&mut self, members: Vec<Typed>, place: Place) -> Typed {
        let ty = Ty::Tuple(members.iter().map(|member| member.ty.clone()).collect());
        self.typed(ExpressionKind::Tuple(expressions_of(members)), ty, place)
    }

    fn list(&mut self, elements: &[Expr], place: Place) -> Result<Typed, Fault> {
        let mut elements = self.expressions(elements)?;
        let element = self.unite(&mut elements, "the elements of a list")?;
        Ok(self.typed(ExpressionKind::List(expressions_of(elements)), Ty::list(element), place))
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Expr; 3], place: Place) -> Result<Typed, Fault> {
        let tested = name_that_is_not_none(condition);
        let condition = self.condition(condition)?;
        let mut result =
            |value: &Expr, truth: bool| match tested.is_some() && tested == value.as_name().zip(Some(truth)) {
                true => self.operand(value),
                false => self.expression(value),
            };
        let results = [result(then, true)?, result(otherwise, false)?];
        self.choice(condition, results, place)
    }

    pub fn choice(&mut self, condition: Expression, mut results: [Typed; 2], place: Place) -> Result<Typed, Fault> {
        let ty = self.unite(&mut results, "the two results of `a if c else b`")?;
        let [then, otherwise] = results.map(|result| Box::new(result.expression));
        Ok(self.typed(ExpressionKind::Conditional { condition: Box::new(condition), then, otherwise }, ty, place))
    }

    fn index(&mut self, row: &Expr, index: &Expr, place: Place) -> Result<Typed, Fault> {
        let mut row = self.operand(row)?;
        if let (Ty::Tuple(members), &ExprKind::Int(written)) = (self.types.outer(&row.ty), &index.kind) {
            let length = members.len() as i64;
            if !(-length..length).contains(&written) {
                return fail(
                    index.place,
                    format!("this tuple has the indices 0 to {}, so {written} is outside it", length - 1),
                );
            }
            let member = written.rem_euclid(length) as usize;
            return Ok(self.typed(
                ExpressionKind::Member(Box::new(row.expression), member),
                members[member].clone(),
                place,
            ));
        }
        let (index, element) = match self.types.outer(&row.ty) {
            Ty::Dict(_, entry) => (self.key(&row, index)?, entry[1].clone()),
            Ty::Deque(element) => (self.number(index)?, Ty::clone(&element)),
            Ty::Unknown(_) => (self.expression(index)?.expression, self.types.unknown()),
            _ => {
                let element =
                    self.as_row(&mut row, "only a list, a tuple, a string, a deque or a dict has an index")?;
                (self.list_index(index)?, element)
            }
        };
        Ok(self.typed(ExpressionKind::Index { row: Box::new(row.expression), index: Box::new(index) }, element, place))
    }

    pub fn list_index(&mut self, index: &Expr) -> Result<Expression, Fault> {
        let index = self.expression(index)?;
        match self.types.outer(&index.ty) {
            Ty::Tuple(_) | Ty::Sequence(_) | Ty::List(_) => {
                self.wrong_type(&index, "the index of a list is one number; write `grid[i][j]`, or use a dict")
            }
            _ => self.as_number(index),
        }
    }

    fn slice(&mut self, row: &Expr, [start, stop, step]: &[Option<Expr>; 3], place: Place) -> Result<Typed, Fault> {
        let mut row = self.expression(row)?;
        self.as_row(&mut row, "only a list, a tuple or a string can be sliced")?;
        let mut bound = |bound: &Option<Expr>| self.optional_number(bound.as_ref()).map(|bound| bound.map(Box::new));
        let kind = ExpressionKind::Slice {
            row: Box::new(row.expression),
            start: bound(start)?,
            stop: bound(stop)?,
            step: bound(step)?,
        };
        Ok(self.typed(kind, row.ty, place))
    }

    fn unpacked(&mut self, value: &Expr, length: usize) -> Result<Typed, Fault> {
        let mut value = self.unpackable(value)?;
        match self.types.outer(&value.ty) {
            Ty::List(element) | Ty::Sequence(element) if length > 0 => {
                self.unpack_as_tuple(&mut value.expression, &element, length);
                value.ty = Ty::Tuple(vec![Ty::clone(&element); length].into());
            }
            _ => _ = self.member_types(&value.ty, length, value.expression.place)?,
        }
        Ok(value)
    }
}

/// `[a, *b]` as `[a] + list(b)`.
pub fn spread_out(items: &[Expr], place: Place) -> Expr {
    let list = |run: &[Expr]| match &run[0].kind {
        ExprKind::Spread(items) => Expr::built_in("list", vec![(**items).clone()], place),
        _ => Expr::new(ExprKind::List(run.to_vec()), place),
    };
    let runs = items.chunk_by(|first, second| !first.is_spread() && !second.is_spread());
    let joined = |left, right| Expr::new(ExprKind::Binary(Operator::Add, Box::new(left), Box::new(right)), place);
    runs.map(list).reduce(joined).expect("one item has a `*`")
}

/// The name that a condition tests, and the outcome that shows it not to be `None`.
fn name_that_is_not_none(condition: &Expr) -> Option<(&str, bool)> {
    match &condition.kind {
        ExprKind::Not(inner) => name_that_is_not_none(inner).map(|(name, truth)| (name, !truth)),
        ExprKind::IsNone(value) => value.as_name().zip(Some(false)),
        _ => condition.as_name().zip(Some(true)),
    }
}
