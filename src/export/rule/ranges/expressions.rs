//! Works expressions out on ranges, and narrows the variables by conditions.

use super::number::Number;
use super::run::Run;
use super::statements::{Variables, either};
use super::values::Values;
use crate::lang::Type;
use crate::lang::library::{ABS, Gives, LEFT_OUT, Operation};
use crate::lang::tree::{Comparison, Conversion, Expression, ExpressionKind, Operator, Reduction};
use crate::lang::walk::Node;

impl Run<'_> {
    pub fn evaluate_all<'e>(&mut self, values: impl IntoIterator<Item = &'e Expression>) -> Vec<Values> {
        values.into_iter().map(|value| self.evaluate(value)).collect()
    }

    pub fn evaluate(&mut self, value: &Expression) -> Values {
        if self.frame.variables.is_none() || !self.has_fuel() {
            return Values::Nothing;
        }
        match (self.values_of(value), &value.ty) {
            (_, Type::Bool) => Values::between(0, 1),
            (_, Type::Dict(..) | Type::Optional(_)) => Values::Any,
            (Values::Number(number), _) if number.is_impossible() => {
                self.frame.variables = None;
                Values::Nothing
            }
            (values, _) => values,
        }
    }

    fn number(&mut self, value: &Expression) -> Number {
        self.evaluate(value).number()
    }

    fn values_of(&mut self, value: &Expression) -> Values {
        use ExpressionKind::*;
        match &value.kind {
            Int(number) => Values::Number(Number::exactly(*number)),
            Str(text) => Values::row(text.len() as i128, Values::Any),
            Blank if value.ty.element().is_some() => Values::row_of(Vec::new()),
            Bool(_) | Infinity | Blank => Values::Any,
            Local(local) => self.variable(self.fields.len() + local),
            Field(field) => self.variable(*field),
            Global(global) => self.global(*global),
            Tuple(members) => Values::Tuple(self.evaluate_all(members)),
            List(items) => Values::row_of(self.evaluate_all(items)),
            Convert(conversion, inner) => converted(self.evaluate(inner), *conversion, inner),
            Negate(inner) => Values::Number(Number::exactly(0).minus(self.number(inner))),
            Invert(inner) => Values::Number(Number::exactly(-1).minus(self.number(inner))),
            Binary(operator, left, right) => {
                let (left, right) = (self.evaluate(left), self.evaluate(right));
                self.binary(&value.ty, &left, *operator, &right)
            }
            Min(a, b) if value.ty == Type::Int => Values::Number(self.number(a).min(self.number(b))),
            Max(a, b) if value.ty == Type::Int => Values::Number(self.number(a).max(self.number(b))),
            Min(a, b) | Max(a, b) => self.evaluate(a).or(&self.evaluate(b)),
            And(left, right) | Or(left, right) if value.ty != Type::Bool => {
                self.evaluate(left).or(&self.perhaps(|this| this.evaluate(right)))
            }
            And(..) | Or(..) | Not(_) | Compare { .. } => {
                let failed = self.assume(value);
                self.also(failed);
                Values::Any
            }
            Conditional { condition, then, otherwise } => {
                let failed = self.assume(condition);
                let values = self.evaluate(then);
                let after = std::mem::replace(&mut self.frame.variables, failed);
                let values = values.or(&self.evaluate(otherwise));
                self.also(after);
                values
            }
            Contains { item, items } => {
                self.evaluate(item);
                self.perhaps(|this| this.items(items))
            }
            Member(tuple, place) => self.evaluate(tuple).member(*place),
            Index { row: whole, index } => {
                let (row, place) = (self.evaluate(whole), self.number(index));
                // Any other index is an error.
                if whole.ty.element().is_some() {
                    self.narrow(index, place.and(Number::between(-row.longest(), row.longest() - 1)));
                }
                row.item()
            }
            Slice { row, start, stop, step } => {
                let row = self.evaluate(row);
                self.evaluate_all([start, stop, step].into_iter().flatten().map(|bound| &**bound));
                row
            }
            Pop { list, index } => {
                self.evaluate_all(index.as_deref());
                self.held_in(list).item()
            }
            Change { object, arguments, .. } => {
                self.evaluate_all(arguments);
                self.change(object, Values::Any);
                Values::Any
            }
            Lend(slot) => {
                self.change(slot, Values::Any);
                Values::Any
            }
            Format(texts) => Values::row(self.evaluate_all(texts).iter().map(Values::longest).sum(), Values::Any),
            Block(block, result) => {
                self.block(block);
                self.evaluate(result)
            }
            Call(function, arguments) => {
                let arguments = self.evaluate_all(arguments);
                self.call(*function, arguments)
            }
            Builtin(operation, arguments) => {
                let values = self.evaluate_all(arguments);
                if ["isqrt", "factors", "divisors"].contains(&operation.cpp) {
                    self.narrow(&arguments[0], Number::exactly(0).or_more());
                }
                self.builtin(operation, &values)
            }
            Length(row) => Values::between(0, self.evaluate(row).longest()),
            Reduce(reduction, items) => {
                let row = self.perhaps(|this| this.items(items));
                let argument = reduction.argument().map(|argument| self.perhaps(|this| this.evaluate(argument)));
                reduced(row, reduction, &argument.unwrap_or(Values::Nothing))
            }
            Ask(_, position) => {
                let values = self.evaluate(position);
                self.ask(&values, &position.ty);
                Values::Number(Number::exactly(0).or_more())
            }
        }
    }

    /// Work that may be left out.
    fn perhaps(&mut self, work: impl FnOnce(&mut Self) -> Values) -> Values {
        let before = self.frame.variables.clone();
        let values = work(self);
        self.also(before);
        values
    }

    pub fn binary(&self, result: &Type, left: &Values, operator: Operator, right: &Values) -> Values {
        match operator {
            Operator::Concatenate => left.followed_by(right),
            Operator::Repeat => Values::row(left.longest() * right.number().range().high, left.item()),
            _ if *result == Type::Int => Values::Number(left.number().apply(operator, right.number())),
            _ => Values::Any,
        }
    }

    fn builtin(&mut self, operation: &Operation, arguments: &[Values]) -> Values {
        const BITS: i128 = i64::BITS as i128;
        /// No number below 2^63 has more.
        const MOST_DIVISORS: i128 = 161_280;
        let first = arguments.first().map_or(Number::ANY, Values::number);
        let largest = first.range().high.max(0);
        let at_most_first = |least: i64| Values::Number(first.or_less().and(Number::exactly(least).or_more()));
        if ["is_prime", "factors", "divisors"].contains(&operation.cpp) {
            self.found.largest_factored = self.found.largest_factored.max(largest);
        }
        match operation.cpp {
            "divisors" => Values::row(MOST_DIVISORS.min(2 * largest.isqrt()), at_most_first(1)),
            "factors" => Values::row(BITS, at_most_first(2)),
            "digits" => Values::row(BITS, Values::between(0, arguments[1].number().range().high - 1)),
            "isqrt" => Values::Number(first.down_to_zero().and(Number::between(0, largest.isqrt()))),
            "popcount" | "ctz" | "bit_length" => Values::between(0, BITS),
            "bisect_left" | "bisect_right" | "index_of" | "count_of" => Values::between(0, arguments[0].longest()),
            "gcd" => {
                let sizes = arguments.iter().map(|argument| argument.number().range().magnitude());
                Values::between(0, sizes.fold(0, u64::max).into())
            }
            LEFT_OUT => arguments[0].clone(),
            name if name == ABS.cpp => Values::between(0, first.range().magnitude().into()),
            _ if operation.gives == Gives::Natural => Values::Number(Number::exactly(0).or_more()),
            _ => Values::Any,
        }
    }

    /// Goes on where the condition holds, and returns the variables for where it does not.
    pub fn assume(&mut self, condition: &Expression) -> Variables {
        use ExpressionKind::*;
        match &condition.kind {
            Not(inner) => {
                let failed = self.assume(inner);
                std::mem::replace(&mut self.frame.variables, failed)
            }
            And(left, right) => either(self.assume(left), self.assume(right)),
            Or(left, right) => {
                let failed = self.assume(left);
                let held = std::mem::replace(&mut self.frame.variables, failed);
                let failed = self.assume(right);
                self.also(held);
                failed
            }
            Compare { first, rest } => {
                let mut left = (&**first, self.number(first));
                let mut failed = None;
                for (comparison, right) in rest {
                    // `x < (x := y)` says nothing of the new `x`.
                    let is_known = !Node::Expression(right).and_below().any(may_assign);
                    let right = (right, self.number(right));
                    let here = if is_known {
                        self.assume_order(left, *comparison, right)
                    } else {
                        self.frame.variables.clone()
                    };
                    failed = either(failed, here);
                    left = right;
                }
                failed
            }
            Convert(Conversion::Truth, number) if number.ty == Type::Int => {
                let zero = Expression { kind: Int(0), ty: Type::Int, place: number.place };
                let number = (&**number, self.number(number));
                self.assume_order(number, Comparison::NotEqual, (&zero, Number::exactly(0)))
            }
            _ => {
                self.evaluate(condition);
                self.frame.variables.clone()
            }
        }
    }

    fn assume_order(&mut self, left: Operand, comparison: Comparison, right: Operand) -> Variables {
        let before = self.frame.variables.clone();
        if left.0.ty != Type::Int {
            return before;
        }
        self.narrow_both(left, comparison.negated(), right);
        let failed = std::mem::replace(&mut self.frame.variables, before);
        self.narrow_both(left, comparison, right);
        failed
    }

    fn narrow_both(&mut self, (left, a): Operand, comparison: Comparison, (right, b): Operand) {
        let one = Number::exactly(1);
        let (for_left, for_right) = match comparison {
            Comparison::Equal => (b, a),
            Comparison::NotEqual => (a.other_than(b), b.other_than(a)),
            Comparison::Less => (b.minus(one).or_less(), a.plus(one).or_more()),
            Comparison::LessOrEqual => (b.or_less(), a.or_more()),
            Comparison::Greater => (b.plus(one).or_more(), a.minus(one).or_less()),
            Comparison::GreaterOrEqual => (b.or_more(), a.or_less()),
        };
        self.narrow(left, a.and(for_left));
        self.narrow(right, b.and(for_right));
    }

    /// Takes what follows for the variables, if the expression has such a number.
    fn narrow(&mut self, value: &Expression, number: Number) {
        if number.is_impossible() {
            self.frame.variables = None;
        }
        let place = match &value.kind {
            ExpressionKind::Local(local) => self.fields.len() + local,
            ExpressionKind::Field(field) => *field,
            ExpressionKind::Binary(operator @ (Operator::Add | Operator::Subtract), left, right)
                if is_sum_of_names(value) =>
            {
                let (a, b) = (self.number(left), self.number(right));
                let adds = *operator == Operator::Add;
                self.narrow(left, if adds { number.minus(b) } else { number.plus(b) });
                return self.narrow(right, if adds { number.minus(a) } else { a.minus(number) });
            }
            _ => return,
        };
        let Some(variables) = &mut self.frame.variables else { return };
        let narrowed = variables[place].number().and(number);
        variables[place] = Values::Number(narrowed);
        if narrowed.is_impossible() {
            self.frame.variables = None;
        }
    }
}

/// A side of a comparison, and what it can be.
type Operand<'a> = (&'a Expression, Number);

fn may_assign(node: Node) -> bool {
    matches!(node, Node::Assigned(_) | Node::Changed(_))
}

fn is_sum_of_names(value: &Expression) -> bool {
    use ExpressionKind::*;
    match &value.kind {
        Binary(Operator::Add | Operator::Subtract, left, right) => is_sum_of_names(left) && is_sum_of_names(right),
        kind => matches!(kind, Int(_) | Local(_) | Field(_) | Global(_)),
    }
}

fn converted(values: Values, conversion: Conversion, from: &Expression) -> Values {
    match (conversion, values) {
        (Conversion::BoolToInt | Conversion::Retag, values) => values,
        (Conversion::StateToPosition, state) => Values::row(1, state),
        (Conversion::TupleToSequence, Values::Tuple(members)) => Values::row_of(members),
        (Conversion::StrToInt, _) if from.is_letter() => Values::between(0, 9),
        _ => Values::Any,
    }
}

fn reduced(row: Values, reduction: &Reduction, argument: &Values) -> Values {
    use Reduction::*;
    let item = row.item().number();
    match reduction {
        Collect | Sorted { .. } | Distinct | Parts => row,
        Min { .. } | Max { .. } | First { .. } => row.item().or(argument),
        Sum => Values::Number(item.apply(Operator::Multiply, Number::between(0, row.longest()))),
        Xor => Values::Number(item.apply(Operator::BitXor, item)),
        Mex => Values::between(0, row.longest()),
        Any | All | Join { .. } => Values::Any,
    }
}
