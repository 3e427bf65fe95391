//! Types expressions, other than operators and calls.

use super::inference::{Checker, Holder};
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind};
use crate::lang::tree::{Conversion, Expression, ExpressionKind, Reduction};
use crate::lang::{Place, Type, library};

/// An expression with its type as far as that is known.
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

pub fn convert(conversion: Conversion, value: Expression, ty: Type) -> Expression {
    Expression { place: value.place, kind: ExpressionKind::Convert(conversion, Box::new(value)), ty }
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
        let value = self.expression_of_kind(&expression.kind, expression.place);
        self.count_expression(expression.place)?;
        value
    }

    pub fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>) -> Result<Vec<Typed>, Fault> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression_of_kind(&mut self, kind: &ExprKind, place: Place) -> Result<Typed, Fault> {
        match kind {
            ExprKind::Int(number) => Ok(self.typed(ExpressionKind::Int(*number), Ty::Int, place)),
            ExprKind::Bool(truth) => Ok(self.typed(ExpressionKind::Bool(*truth), Ty::Bool, place)),
            ExprKind::Str(text) if text.is_ascii() => Ok(self.typed(ExpressionKind::Str(text.clone()), Ty::Str, place)),
            ExprKind::Str(_) => {
                fail(place, "a string can hold only ASCII; for other words in the output, use --win and --lose")
            }
            ExprKind::None => fail(place, library::NO_NONE),
            ExprKind::Format(pieces) => self.format(pieces, place),
            ExprKind::Name(name) => self.name(name, place),
            ExprKind::Tuple(members) if members.is_empty() => Ok(self.empty(Ty::sequence, place)),
            ExprKind::Tuple(members) => self.expressions(members).map(|members| self.tuple(members, place)),
            ExprKind::List(elements) if elements.is_empty() => Ok(self.empty(Ty::list, place)),
            ExprKind::List(elements) => self.list(elements, place),
            ExprKind::ListComprehension(inside) => {
                let items = self.comprehension(inside, place, Self::expression)?;
                Ok(self.reduce(Reduction::Collect, items.iterable, Ty::list(items.item), place))
            }
            ExprKind::Generator(_) => fail(
                place,
                "a generator can be used only once, so it cannot be kept or passed; write `[` and `]` around it",
            ),
            ExprKind::Unary(sign, operand) => self.unary(*sign, operand, place),
            ExprKind::Not(operand) => {
                let operand = Box::new(self.condition(operand)?);
                Ok(self.typed(ExpressionKind::Not(operand), Ty::Bool, place))
            }
            ExprKind::Binary(operator, left, right) => self.binary_operation(*operator, left, right, place),
            ExprKind::And(left, right) => self.logical(ExpressionKind::And, left, right, place),
            ExprKind::Or(left, right) => self.logical(ExpressionKind::Or, left, right, place),
            ExprKind::Compare(first, rest) => self.compare(first, rest, place),
            ExprKind::In(item, items) => self.contains(item, items, place),
            ExprKind::Conditional(operands) => self.conditional(operands, place),
            ExprKind::Index(row, index) => self.index(row, index, place),
            ExprKind::Slice(row, bounds) => self.slice(row, bounds, place),
            ExprKind::Call(call) => self.call(call),
            ExprKind::Method(object, call) => self.method(object, call),
            ExprKind::Spread(_) => fail(place, library::NO_SPREAD),
            ExprKind::Unpacked(value, length) => self.unpacked(value, *length),
        }
    }

    pub fn empty(&mut self, row_of: fn(Ty) -> Ty, place: Place) -> Typed {
        let ty = row_of(self.type_of(Holder::Empty(place)));
        self.typed(ExpressionKind::List(Vec::new()), ty, place)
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

    fn format(&mut self, pieces: &[Expr], place: Place) -> Result<Typed, Fault> {
        let pieces = pieces.iter().map(|piece| self.text_of(piece)).collect::<Result<_, _>>()?;
        Ok(self.typed(ExpressionKind::Format(pieces), Ty::Str, place))
    }

    /// `str(expression)`
    pub fn text_of(&mut self, expression: &Expr) -> Result<Expression, Fault> {
        let value = self.expression(expression)?;
        let place = expression.place;
        let word = |word: &str| Box::new(Expression { kind: ExpressionKind::Str(word.into()), ty: Type::Str, place });
        match self.types.outer(&value.ty) {
            Ty::Str => Ok(value.expression),
            Ty::Int | Ty::Unknown(_) => Ok(convert(Conversion::IntToStr, value.expression, Type::Str)),
            Ty::Bool => {
                let condition = Box::new(value.expression);
                let kind = ExpressionKind::Conditional { condition, then: word("True"), otherwise: word("False") };
                Ok(Expression { kind, ty: Type::Str, place })
            }
            _ => {
                self.wrong_type(&value, "only a number or a bool becomes text; write `\" \".join(str(x) for x in xs)`")
            }
        }
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Expr; 3], place: Place) -> Result<Typed, Fault> {
        let condition = Box::new(self.condition(condition)?);
        let mut results = [self.expression(then)?, self.expression(otherwise)?];
        let ty = self.unite(&mut results, "the two results of `a if c else b`")?;
        let [then, otherwise] = results.map(|result| Box::new(result.expression));
        Ok(self.typed(ExpressionKind::Conditional { condition, then, otherwise }, ty, place))
    }

    fn index(&mut self, row: &Expr, index: &Expr, place: Place) -> Result<Typed, Fault> {
        let mut row = self.expression(row)?;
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
        let element = self.as_row(&mut row, "only a list, a tuple or a string has an index")?;
        let index = Box::new(self.list_index(index)?);
        Ok(self.typed(ExpressionKind::Index { row: Box::new(row.expression), index }, element, place))
    }

    pub fn list_index(&mut self, index: &Expr) -> Result<Expression, Fault> {
        let index = self.expression(index)?;
        match self.types.outer(&index.ty) {
            Ty::Tuple(_) | Ty::Sequence(_) | Ty::List(_) => fail(index.expression.place, library::NO_KEYS),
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
        let mut value = self.expression(value)?;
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
