//! Translates an expression.

use super::code::{Code, Form, Rank, is_plain};
use super::plan::{Definition, Search};
use super::scope::Translator;
use crate::lang::Type;
use crate::lang::library::{Gives, Operation, Takes};
use crate::lang::tree::{
    Comparison, Conversion, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, Local, Operator, Question,
    Reduction,
};
use crate::lang::walk::Node;

/// Whether it is a variable, or a member of one.
pub fn is_variable(value: &Expression) -> bool {
    match &value.kind {
        ExpressionKind::Local(_) | ExpressionKind::Field(_) | ExpressionKind::Global(_) => true,
        ExpressionKind::Member(whole, _) => is_variable(whole),
        _ => false,
    }
}

impl Translator<'_> {
    pub fn expression(&mut self, value: &Expression) -> Code {
        Code { ty: value.ty.clone(), ..self.untyped(value) }
    }

    pub fn expression_or(&mut self, value: Option<&Expression>, default: i64) -> Code {
        value.map_or(Code::number(default), |value| self.expression(value))
    }

    pub fn expressions(&mut self, values: &[Expression]) -> Vec<Code> {
        values.iter().map(|value| self.expression(value)).collect()
    }

    fn untyped(&mut self, value: &Expression) -> Code {
        let syntax = self.syntax;
        let plan = self.plan;
        let ty = &value.ty;
        match &value.kind {
            ExpressionKind::Int(number) => Code::number(*number),
            ExpressionKind::Bool(holds) => Code::truth(*holds),
            ExpressionKind::Str(text) => syntax.string(text),
            ExpressionKind::Infinity => Code::constant("INFINITE", ty),
            ExpressionKind::Blank => syntax.blank(ty),
            ExpressionKind::Local(local) => self.variable(*local),
            ExpressionKind::Lend(slot) => self.in_block(|this, steps| syntax.copied(&this.slot(steps, slot))),
            ExpressionKind::Global(id) if plan.is_constant(*id) => {
                let number = plan.program.globals[*id].value.constant();
                Code { number, ..Code::constant(plan.name(Definition::Global(*id)), ty) }
            }
            ExpressionKind::Global(id) if plan.lazy_globals.contains(id) => self.read_lazy(*id, ty),
            ExpressionKind::Global(id) => Code::constant(syntax.member(plan.name(Definition::Global(*id))), ty),
            ExpressionKind::Field(id) => Code::constant(syntax.member(plan.name(Definition::Field(*id))), ty),
            ExpressionKind::Tuple(members) => syntax.tuple(&self.expressions(members)),
            ExpressionKind::List(items) => syntax.list(&self.expressions(items), ty),
            ExpressionKind::Format(parts) => self.concatenation(&parts.iter().collect::<Vec<_>>(), ty),
            ExpressionKind::Convert(conversion, inner) => self.convert(*conversion, inner, ty),
            ExpressionKind::Negate(number) => self.prefixed("-", number, i64::checked_neg),
            ExpressionKind::Invert(number) => self.prefixed(syntax.pick("~", "!"), number, |bits| Some(!bits)),
            ExpressionKind::Not(inner) => match &inner.kind {
                ExpressionKind::Convert(Conversion::Truth, tested) => {
                    let tested = self.expression(tested);
                    self.truth(&tested, false)
                }
                _ => self.expression(inner).negated(),
            },
            ExpressionKind::Binary(Operator::Concatenate, ..) => self.concatenation(&[value], ty),
            ExpressionKind::Binary(Operator::Modulo, product, modulus)
                if matches!(product.kind, ExpressionKind::Binary(Operator::Multiply, ..)) =>
            {
                let ExpressionKind::Binary(_, a, b) = &product.kind else { unreachable!("it has just been seen") };
                let operands = [a, b, modulus].map(|operand| self.expression(operand));
                self.product_modulo(operands)
            }
            ExpressionKind::Binary(operator, left, right) => match value.constant() {
                // These would be calls of a helper, which cannot stand in a constant.
                Some(number) if *operator == Operator::Power => Code::number(number),
                Some(number) if *operator == Operator::ShiftLeft && !matches!(left.kind, ExpressionKind::Int(1..)) => {
                    Code::number(number)
                }
                _ => {
                    let [left, right] = [left, right].map(|operand| self.expression(operand));
                    self.binary(*operator, &left, &right)
                }
            },
            ExpressionKind::And(..)
            | ExpressionKind::Or(..)
            | ExpressionKind::Conditional { .. }
            | ExpressionKind::Index { .. }
                if self.is_place(value) =>
            {
                self.place(value)
            }
            ExpressionKind::And(left, right) => self.connective(Rank::And, left, right),
            ExpressionKind::Or(left, right) => self.connective(Rank::Or, left, right),
            ExpressionKind::Compare { first, rest } => self.chain(first, rest),
            ExpressionKind::Contains { item, items } => self.contains(item, items),
            ExpressionKind::Conditional { condition, then, otherwise } => {
                let [condition, then, otherwise] = [condition, then, otherwise].map(|part| self.expression(part));
                self.choice(&condition, &then, &otherwise, false)
            }
            ExpressionKind::Member(tuple, index) => {
                let tuple = self.expression(tuple);
                self.member(&tuple, *index)
            }
            ExpressionKind::Index { row, index } => {
                let [row, index] = [row, index].map(|part| self.expression(part));
                self.element(&row, &index)
            }
            ExpressionKind::Slice { row, start, stop, step } => {
                let row = self.expression(row);
                let [start, stop, step] = [start, stop, step].map(|end| end.as_ref().map(|end| self.expression(end)));
                self.slice(row, start, stop, step)
            }
            ExpressionKind::Pop { list, index } => self.in_block(|this, steps| {
                let index = index.as_ref().map_or(Code::number(-1), |index| this.operand_for(steps, list, index));
                let list = this.slot(steps, list);
                Code::term(format!("pop_at({}{}, {})", syntax.pick("", "&mut "), list.text, index.text), ty)
            }),
            ExpressionKind::Call(function, arguments) => self.call(*function, arguments, ty),
            ExpressionKind::Builtin(operation, arguments) => self.builtin(operation, arguments, ty),
            ExpressionKind::Length(row) => {
                let row = self.expression(row);
                self.length(&row)
            }
            ExpressionKind::Min(a, b) | ExpressionKind::Max(a, b) => {
                let [a, b] = [a, b].map(|operand| self.expression(operand));
                self.extreme(if matches!(value.kind, ExpressionKind::Min(..)) { "min" } else { "max" }, &a, &b)
            }
            ExpressionKind::Reduce(..) | ExpressionKind::Change { .. } | ExpressionKind::Block(..) => {
                self.in_block(|this, steps| this.prepared(steps, value))
            }
            ExpressionKind::Ask(question, position) => self.ask(*question, position),
        }
    }

    /// A list or a position that is only gone through. One that is written out stays on the stack.
    pub fn passing_row(&mut self, row: &Expression) -> Code {
        match &row.kind {
            ExpressionKind::List(items) if !items.is_empty() => self.syntax.array(&self.expressions(items), &row.ty),
            ExpressionKind::Convert(Conversion::StateToPosition, state) => {
                self.syntax.array(&[self.expression(state)], &row.ty)
            }
            ExpressionKind::Reduce(Reduction::Parts, states) => match &**states {
                Iterable { kind: IterableKind::Items(list), .. } if matches!(list.kind, ExpressionKind::List(_)) => {
                    self.passing_row(list)
                }
                _ => self.expression(row),
            },
            _ => self.expression(row),
        }
    }

    fn prefixed(&mut self, symbol: &str, operand: &Expression, apply: fn(i64) -> Option<i64>) -> Code {
        let operand = self.syntax.owned(&self.expression(operand));
        let number = operand.number.and_then(apply);
        let operand = if number.is_none() { self.at_run_time(&operand) } else { operand };
        Code { number, ..Code::new(format!("{symbol}{}", operand.at_least(Rank::Term)), &Type::Int, Rank::Prefix) }
    }

    fn convert(&mut self, conversion: Conversion, inner: &Expression, ty: &Type) -> Code {
        let syntax = self.syntax;
        let value = self.expression(inner);
        match conversion {
            Conversion::Mix | Conversion::Retag if inner.ty != Type::Bool => value,
            Conversion::Wrap => Code::term(
                format!("{}({})", syntax.pick(syntax.type_name(ty), "Some".into()), syntax.owned(&value).text),
                ty,
            ),
            Conversion::Unwrap => self.unwrapped(&value, ty),
            Conversion::IsSome => {
                Code::term(format!("{}.{}", value.at_least(Rank::Term), syntax.pick("is_some", "is_some()")), ty)
            }
            Conversion::BoolToInt | Conversion::Mix | Conversion::Retag => {
                syntax.call(syntax.pick("Int", "i64::from"), &[value], ty).natural()
            }
            Conversion::Truth => self.truth(&value, true),
            Conversion::StateToPosition => syntax.list(&[value], ty),
            Conversion::TupleToSequence => self.in_block(|this, steps| {
                let length = if let Type::Tuple(members) = &inner.ty { members.len() } else { 0 };
                let tuple = this.keep(steps, "members", value);
                syntax.list(&(0..length).map(|index| this.member(&tuple, index)).collect::<Vec<Code>>(), ty)
            }),
            Conversion::IntToStr if syntax.is_rust() => {
                Code::term(format!("{}.to_string()", syntax.owned(&value).at_least(Rank::Term)), ty)
            }
            Conversion::IntToStr => syntax.call("std::to_string", &[value], ty),
            Conversion::StrToInt => syntax.call("parse_int", &[value, Code::number(10)], ty),
        }
    }

    /// Whether the truth of the value is the `wanted` one.
    pub fn truth(&self, value: &Code, wanted: bool) -> Code {
        let (test, means) = match value.ty {
            Type::Int => {
                let comparison = if wanted { Comparison::NotEqual } else { Comparison::Equal };
                return self.comparison(value, comparison, &Code::number(0));
            }
            Type::Bool => (value.clone(), true),
            _ => {
                let row = self.syntax.pick(self.syntax.owned(value), value.clone()).at_least(Rank::Term);
                (Code::term(format!("{row}.{}()", self.syntax.pick("empty", "is_empty")), &Type::Bool), false)
            }
        };
        if means == wanted { test } else { test.negated() }
    }

    /// `and` or `or`, which give one of their operands.
    fn connective(&mut self, rank: Rank, left: &Expression, right: &Expression) -> Code {
        let first = self.expression(left);
        if left.ty == Type::Bool {
            return first.connected(rank, &self.expression(right));
        }
        self.in_block(|this, steps| {
            let first = this.keep(steps, "first", first);
            let second = this.expression(right);
            this.choice(&this.truth(&first, rank == Rank::Or), &first, &second, false)
        })
    }

    pub fn choice(&self, condition: &Code, then: &Code, otherwise: &Code, are_places: bool) -> Code {
        let syntax = self.syntax;
        let is_shared = are_places || then.is_lasting && otherwise.is_lasting && !is_plain(&then.ty);
        let [first, second] =
            [then, otherwise].map(|branch| if is_shared { syntax.viewed(branch) } else { syntax.owned(branch) });
        let text = syntax.pick(
            format!("{} ? {} : {}", condition.at_least(Rank::Or), first.at_least(Rank::Or), second.text),
            format!("if {} {} else {}", condition.text, braced(&first), braced(&second)),
        );
        // In C++, a choice between two places is a place.
        let form = if first.form == second.form { first.form } else { Form::Fresh };
        let is_natural = then.is_natural && otherwise.is_natural;
        Code { form, is_natural, ..Code::new(text, &then.ty, Rank::Choice) }
    }

    /// For a function or a generator of the file. What a loop around it changes is copied.
    pub fn arguments(&mut self, function: FunctionId, arguments: &[Expression]) -> Vec<String> {
        let (syntax, function) = (self.syntax, &self.plan.program.functions[function]);
        let argument = |(value, parameter): (&Expression, &Local)| match &value.kind {
            ExpressionKind::Lend(slot) if parameter.is_lent => syntax.lent_to_change(&self.slot_as_it_is(slot)),
            _ if parameter.is_lent => syntax.lent_to_change(&syntax.copied(&self.expression(value))),
            _ if function.is_generator => {
                let code = self.expression(value);
                syntax.lent(&self.stable(Node::Expression(value), code))
            }
            _ => syntax.lent(&self.expression(value)),
        };
        arguments.iter().zip(function.parameters()).map(argument).collect()
    }

    fn call(&mut self, function: FunctionId, arguments: &[Expression], ty: &Type) -> Code {
        let syntax = self.syntax;
        let name = syntax.member(self.plan.name(Definition::Function(function)));
        let own = self.arguments(function, arguments);
        if self.plan.lenders.contains(&function) {
            let call = format!("{name}({})", [own, self.pass_at_hand(function)].concat().join(", "));
            return Code { is_lasting: false, ..syntax.lent_variable(&call, ty) };
        }
        let call = Code::term(format!("{name}({})", own.join(", ")), ty);
        if self.plan.program.functions[function].is_cached && !is_plain(ty) {
            // It returns a reference in C++, and an `Rc` in Rust.
            let shared = Code::new(format!("*{}", call.text), ty, Rank::Prefix);
            return Code { form: Form::Place, ..syntax.pick(call, shared) };
        }
        call
    }

    fn ask(&mut self, question: Question, position: &Expression) -> Code {
        let syntax = self.syntax;
        let has_parts = position.ty == Type::Position;
        let argument = match has_parts {
            true => syntax.lent(&self.passing_row(position)),
            false => syntax.owned(&self.expression(position)).text,
        };
        let call = |name: &str, ty: Type| Code::term(format!("{}({argument})", syntax.member(name)), &ty);
        let value = call(if has_parts { "sg_of_parts" } else { "sg" }, Type::Int);
        match (question, self.plan.search) {
            (Question::Sg, _) => value,
            (Question::Wins, Some(Search::Value | Search::Formula)) => self.truth(&value, true),
            (Question::Wins, _) => call("wins", Type::Bool),
            (Question::Draws, _) => call("draws", Type::Bool),
        }
    }

    pub fn builtin(&mut self, operation: &Operation, arguments: &[Expression], ty: &Type) -> Code {
        let helper = self.syntax.pick(operation.cpp, operation.rust);
        let arguments = self.expressions(arguments);
        let call = match operation.takes {
            [_, Takes::Item] => {
                self.syntax.call(helper, &[arguments[0].clone(), self.syntax.sought(&arguments[1])], ty)
            }
            _ => self.syntax.call(helper, &arguments, ty),
        };
        Code { is_natural: operation.gives == Gives::Natural, ..call }
    }

    /// `end` is `min` or `max`.
    pub fn extreme(&self, end: &str, first: &Code, second: &Code) -> Code {
        let [a, b] = [first, second].map(|operand| self.syntax.owned(operand).text);
        let call = Code::term(format!("{}::{end}({a}, {b})", self.syntax.pick("std", "Ord")), &first.ty);
        // In C++ it gives a reference, perhaps to a temporary.
        let is_reference = !self.syntax.is_rust() && !is_plain(&first.ty);
        let result = if is_reference { self.syntax.copied(&Code::variable(call.text, &first.ty)) } else { call };
        Code { is_natural: first.is_natural && second.is_natural, ..result }
    }
}

/// For a place in Rust that needs braces.
fn braced(value: &Code) -> String {
    if value.rank == Rank::Block { value.text.clone() } else { format!("{{ {} }}", value.text) }
}
