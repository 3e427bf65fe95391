//! Types arithmetic, comparisons and `and` and `or`.

use super::expressions::{Typed, expressions_of};
use super::inference::Checker;
use super::types::Ty;
use crate::lang::library;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind, Sign};
use crate::lang::tree::{Comparison, Expression, ExpressionKind, IterableKind, Operator};
use crate::lang::{Missing, Place, Type};

fn is_row(ty: &Ty) -> bool {
    matches!(ty, Ty::Str | Ty::List(_) | Ty::Sequence(_) | Ty::Tuple(_))
}

fn is_number(ty: &Ty) -> bool {
    matches!(ty, Ty::Int | Ty::Bool)
}

impl Checker<'_> {
    pub fn unary(&mut self, sign: Sign, operand: &Expr, place: Place) -> Result<Typed, Fault> {
        let operand = self.number(operand)?;
        let kind = match sign {
            Sign::Plus => operand.kind,
            Sign::Minus => ExpressionKind::Negate(Box::new(operand)),
            Sign::Tilde => ExpressionKind::Invert(Box::new(operand)),
        };
        Ok(self.typed(kind, Ty::Int, place))
    }

    pub fn binary_operation(
        &mut self,
        operator: Operator,
        left: &Expr,
        right: &Expr,
        place: Place,
    ) -> Result<Typed, Fault> {
        let [left, right] = [left, right].map(|side| match &side.kind {
            ExprKind::Method(_, call) if call.name.text == "keys" => self.set_argument(side),
            _ => self.operand(side),
        });
        self.binary(operator, left?, right?, place)
    }

    pub fn binary(&mut self, operator: Operator, left: Typed, right: Typed, place: Place) -> Result<Typed, Fault> {
        use Operator::*;
        let types = [self.types.outer(&left.ty), self.types.outer(&right.ty)];
        let has_unknown = types.iter().any(|ty| matches!(ty, Ty::Unknown(_)));
        match operator {
            Add | Subtract | BitAnd | BitOr if types.iter().all(|ty| matches!(ty, Ty::Dict(Missing::Zero, _))) => {
                self.of_two_counters(operator, [left, right], place)
            }
            Add if types.iter().any(is_row) => self.concatenate(left, right, place),
            Add if has_unknown && !types.iter().any(is_number) => Ok(self.postponed(place)),
            Multiply if is_row(&types[0]) => self.repeat(left, right, place),
            Multiply if is_row(&types[1]) => {
                self.may_swap(&left.expression, &right.expression);
                self.repeat(right, left, place)
            }
            Multiply if has_unknown => Ok(self.postponed(place)),
            Modulo if types[0] == Ty::Str => self.percent(&left.expression, right, place),
            Subtract | BitAnd | BitOr | BitXor if types.iter().any(Ty::is_set) => {
                self.of_two_sets(operator, left, right, place)
            }
            Subtract if has_unknown && !types.iter().any(is_number) && !self.flows_backwards => {
                Ok(self.postponed(place))
            }
            BitAnd | BitOr | BitXor if has_unknown && !types.contains(&Ty::Int) => Ok(self.postponed(place)),
            BitAnd | BitOr | BitXor if types == [Ty::Bool, Ty::Bool] => {
                Ok(self.operation(operator, left.expression, right.expression, Ty::Bool, place))
            }
            _ => {
                let left = self.as_number(left)?;
                let right = self.as_number(right)?;
                Ok(self.operation(operator, left, right, Ty::Int, place))
            }
        }
    }

    pub fn operation(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
        ty: Ty,
        place: Place,
    ) -> Typed {
        self.typed(ExpressionKind::Binary(operator, Box::new(left), Box::new(right)), ty, place)
    }

    fn concatenate(&mut self, left: Typed, right: Typed, place: Place) -> Result<Typed, Fault> {
        let mut rows = [left, right];
        let has_string = rows.iter().any(|row| self.types.outer(&row.ty) == Ty::Str);
        for row in &mut rows {
            let wanted = match has_string {
                true => "`+` joins a string only to a string; write `str(n)`, or `int(s)` to add",
                false => "`+` joins a list only to a list; write `xs + [x]`",
            };
            self.as_row(row, wanted)?;
        }
        // Python joins no list to a tuple.
        let [first, second] = rows.each_ref().map(|row| self.types.outer(&row.ty));
        if matches!((&first, second), (Ty::List(_), Ty::Sequence(_)) | (Ty::Sequence(_), Ty::List(_))) {
            return Err(self.disagreement("the two sides of `+`", &first, &rows[1]));
        }
        let ty = self.unite(&mut rows, "the two sides of `+`")?;
        let [left, right] = rows.map(|row| row.expression);
        Ok(self.operation(Operator::Concatenate, left, right, ty, place))
    }

    fn repeat(&mut self, mut row: Typed, times: Typed, place: Place) -> Result<Typed, Fault> {
        self.as_row(&mut row, "only a list, a tuple or a string can be repeated")?;
        let times = self.as_number(times)?;
        Ok(self.operation(Operator::Repeat, row.expression, times, row.ty, place))
    }

    /// `and` or `or` outside a condition, where its result is one of its operands.
    pub fn logical(&mut self, is_or: bool, left: &Expr, right: &Expr, place: Place) -> Result<Typed, Fault> {
        let mut operands = [self.expression(left)?, self.expression(right)?];
        if matches!(self.types.outer(&operands[0].ty), Ty::Optional(_)) {
            let [first, second] = operands;
            return self.logical_of_optional(is_or, first, second, place);
        }
        let ty = self.unite(&mut operands, "outside a condition, the two sides of `and` and `or`")?;
        if matches!(self.types.outer(&ty), Ty::Tuple(_) | Ty::Position) {
            return self
                .wrong_type(&operands[0], "`and` and `or` need something that can be false; write `a if c else b`");
        }
        let [left, right] = operands.map(|operand| Box::new(operand.expression));
        if matches!(self.types.outer(&ty), Ty::Optional(_)) {
            let [first, second] = [*left, *right].map(|expression| Typed { expression, ty: ty.clone() });
            return self.logical_of_optional(is_or, first, second, place);
        }
        Ok(self.typed(
            if is_or { ExpressionKind::Or(left, right) } else { ExpressionKind::And(left, right) },
            ty,
            place,
        ))
    }

    /// As `a if c else b`. What `or` gives of its first side is not `None`.
    fn logical_of_optional(
        &mut self,
        is_or: bool,
        mut first: Typed,
        second: Typed,
        place: Place,
    ) -> Result<Typed, Fault> {
        let steps = self.name_once("first", &mut first.expression);
        let condition = self.as_truth(first.clone())?;
        let results = if is_or { [self.present(first), second] } else { [second, first] };
        let choice = self.choice(condition, results, place)?;
        Ok(Typed { expression: choice.expression.after(steps), ..choice })
    }

    pub fn compare(&mut self, first: &Expr, rest: &[(Comparison, Expr)], place: Place) -> Result<Typed, Fault> {
        let mut operands = self.expressions(std::iter::once(first).chain(rest.iter().map(|(_, operand)| operand)))?;
        let comparisons = rest.iter().map(|(comparison, _)| *comparison);
        let is_ordered =
            comparisons.clone().any(|comparison| !matches!(comparison, Comparison::Equal | Comparison::NotEqual));
        if is_ordered {
            operands = operands.into_iter().map(|operand| self.present(operand)).collect();
        }
        let types: Vec<Ty> = operands.iter().map(|operand| self.types.outer(&operand.ty)).collect();
        if types.iter().any(Ty::is_set) && operands.iter().any(|operand| self.must_wait_for(&operand.ty)) {
            return Ok(self.typed(ExpressionKind::Blank, Ty::Bool, place));
        } else if let ([left, right], [(comparison, _)]) = (&types[..], rest)
            && (left.is_set() && right.is_set() || matches!((left, right), (Ty::Dict(..), Ty::Dict(..))))
        {
            return self.compare_containers(*comparison, operands, place);
        }
        if types.contains(&Ty::Bool) && (is_ordered || types.contains(&Ty::Int)) {
            operands = operands
                .into_iter()
                .map(|operand| self.as_number(operand).map(Typed::known))
                .collect::<Result<_, _>>()?;
        }
        let ty = self.unite(&mut operands, "values that are compared")?;
        if is_ordered { self.check_ordered(&ty, place) } else { self.check_comparable(&ty, place) }?;
        let mut operands = expressions_of(operands);
        let first = Box::new(operands.remove(0));
        Ok(self.typed(ExpressionKind::Compare { first, rest: comparisons.zip(operands).collect() }, Ty::Bool, place))
    }

    pub fn check_comparable(&mut self, ty: &Ty, place: Place) -> Result<(), Fault> {
        if self.types.holds_position(ty) {
            return fail(
                place,
                "positions cannot be compared, as they may be `parts`; ask `sg(...)` or `wins(...)` about them",
            );
        }
        if self.types.finished(ty).has(&|part| matches!(part, Type::Dict(..) | Type::Deque(_))) {
            return fail(place, "a dict or a deque cannot be compared or remembered here; make a tuple of its items");
        }
        Ok(())
    }

    pub fn check_ordered(&mut self, ty: &Ty, place: Place) -> Result<(), Fault> {
        if self.types.finished(ty).has(&|part| part.is_set() || matches!(part, Type::Optional(_))) {
            return fail(place, "sets and `None` have no order; compare something else, such as `sorted(s)` or -1");
        }
        self.check_comparable(ty, place)
    }

    pub fn contains(&mut self, item: &Expr, items: &Expr, place: Place) -> Result<Typed, Fault> {
        let item = self.expression(item)?;
        let mut items = self.unordered(match &items.kind {
            ExprKind::Call(set)
                if set.is_qualified
                    && set.name.text == "set"
                    && matches!(set.arguments[..], [Expr { kind: ExprKind::List(_), .. }]) =>
            {
                &set.arguments[0]
            }
            _ => items,
        })?;
        if items.iterable.lookup().is_some() {
            let item = Box::new(self.sought_key(item, &items.item)?);
            return Ok(self.typed(ExpressionKind::Contains { item, items: Box::new(items.iterable) }, Ty::Bool, place));
        }
        if let IterableKind::Items(string @ Expression { ty: Type::Str, .. }) = items.iterable.kind {
            let part = self.as_string(item)?;
            self.may_swap(&part, &string);
            return Ok(self.apply(&library::HAS_SUBSTRING, vec![string, part], place));
        }
        if (self.types.outer(&item.ty), self.types.outer(&items.item)) == (Ty::Int, Ty::Bool) {
            items = self.numbers_of(items)?;
        }
        if let (Ty::Sequence(_), Ty::Tuple(_)) = (self.types.outer(&item.ty), self.types.outer(&items.item)) {
            items = self.map_items(items, |checker, mut tuple| checker.as_row(&mut tuple, "").map(|_| tuple))?;
        }
        let item = Box::new(self.sought(item, &items.item)?);
        Ok(self.typed(ExpressionKind::Contains { item, items: Box::new(items.iterable) }, Ty::Bool, place))
    }

    /// Converts an item for comparing it with elements of this type.
    pub fn sought(&mut self, mut item: Typed, element: &Ty) -> Result<Expression, Fault> {
        self.check_comparable(element, item.expression.place)?;
        if !matches!(self.types.outer(element), Ty::Optional(_) | Ty::Unknown(_)) {
            item = self.present(item);
        }
        if (self.types.outer(&item.ty), self.types.outer(element)) == (Ty::Bool, Ty::Int) {
            return self.as_number(item);
        }
        if self.must_wait_for(element) || self.coerce(&mut item.expression, &item.ty, element) {
            return Ok(item.expression);
        }
        Err(self.disagreement("an item and the elements among which it is sought", element, &item))
    }
}
