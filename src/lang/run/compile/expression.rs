//! Expressions, as values in registers.

use super::{Compiler, Words};
use crate::lang::library;
use crate::lang::primitives::numbers::is_infinite;
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{Conversion, Expression, ExpressionKind, FunctionId, Operator, Question, Reduction};
use crate::lang::{INFINITY, Type};

impl Compiler<'_> {
    /// Registers that hold an expression's value. They may be a local's, and need not lie side by side.
    pub(super) fn value(&mut self, expression: &Expression) -> Words {
        match &expression.kind {
            ExpressionKind::Local(local) => {
                if let Some(owner) = self.frame.locals[*local].owner {
                    self.emit(Instruction::Load { to: owner, value: 0 });
                }
                let words = self.within_for(expression.place, |this| this.local(*local));
                if self.frame.locals[*local].is_assigned_in_passing { self.copy_of(&words) } else { words }
            }
            ExpressionKind::Convert(Conversion::BoolToInt | Conversion::Mix | Conversion::Retag, same) => {
                self.value(same)
            }
            ExpressionKind::Convert(Conversion::IsSome, optional) => self.value(optional)[..1].to_vec(),
            ExpressionKind::Convert(Conversion::Unwrap, optional) => {
                let words = self.value(optional);
                let message = "this is None, but a value is needed; test it with `is None` first";
                self.within(expression.place, |this| this.fail_unless(&Type::Bool, words[0], message));
                words[1..].to_vec()
            }
            ExpressionKind::Member(tuple, index) => {
                let Type::Tuple(members) = &tuple.ty else { unreachable!("only a tuple has members") };
                let start: usize = members[..*index].iter().map(width).sum();
                self.value(tuple)[start..][..width(&expression.ty)].to_vec()
            }
            _ => {
                let words = self.fresh_for(&expression.ty);
                self.put(expression, &words);
                words
            }
        }
    }

    /// As `value`, for a value of one word.
    pub(super) fn word(&mut self, expression: &Expression) -> Register {
        self.value(expression)[0]
    }

    pub(super) fn word_or(&mut self, expression: Option<&Expression>, default: i64) -> Register {
        match expression {
            Some(expression) => self.word(expression),
            None => self.number(default),
        }
    }

    /// As `value`, for a value that is only looked at, and neither kept nor changed.
    pub(super) fn borrow(&mut self, expression: &Expression) -> Words {
        if let ExpressionKind::Local(local) = expression.kind
            && !self.frame.locals[local].is_assigned_in_passing
        {
            return self.within_for(expression.place, |this| this.local(local));
        }
        match self.constant_row(expression) {
            Some(row) => vec![self.number(row)],
            None => self.value(expression),
        }
    }

    /// The first of some registers that hold these values side by side.
    pub(super) fn arguments<'e>(&mut self, values: impl IntoIterator<Item = &'e Expression>) -> Register {
        let values: Vec<&Expression> = values.into_iter().collect();
        let words = match values[..] {
            [value] => self.value(value),
            _ => {
                let words = self.fresh(values.iter().map(|value| width(&value.ty)).sum());
                self.put_each(values, &words);
                words
            }
        };
        self.side_by_side(&words)
    }

    pub(super) fn put_each<'e>(&mut self, values: impl IntoIterator<Item = &'e Expression>, mut to: &[Register]) {
        for value in values {
            self.put(value, &to[..width(&value.ty)]);
            to = &to[width(&value.ty)..];
        }
    }

    /// Works an expression out into registers that lie side by side, and that it does not read.
    pub(super) fn put(&mut self, expression: &Expression, to: &[Register]) {
        self.within(expression.place, |this| {
            this.put_here(expression, to);
            if this.program.has_infinity && may_pass_for_infinity(expression) {
                this.native_in_place(Native::CheckSize, &Type::Int, to);
            }
        });
    }

    fn put_here(&mut self, expression: &Expression, words: &[Register]) {
        use ExpressionKind::*;
        let to = words[0];
        match &expression.kind {
            Int(value) => self.emit(Instruction::Load { to, value: *value }),
            Bool(truth) => self.emit(Instruction::Load { to, value: i64::from(*truth) }),
            Str(text) => {
                let value = self.constant_string(text);
                self.emit(Instruction::Load { to, value });
            }
            Infinity => self.emit(Instruction::Load { to, value: INFINITY }),
            Blank => self.blank(&expression.ty, words),
            Block(steps, value) => {
                self.block(steps);
                self.put(value, words);
            }
            Convert(Conversion::Wrap, value) => {
                self.emit(Instruction::Load { to, value: 1 });
                self.put(value, &words[1..]);
            }
            Lend(slot) => {
                let from = self.load(slot);
                self.copy(&from, words);
            }
            Local(_) | Member(..) | Convert(Conversion::IsSome | Conversion::Unwrap, _) => {
                let from = self.value(expression);
                self.copy(&from, words);
            }
            Field(field) => {
                for (&to, slot) in words.iter().zip(self.slots[*field]..) {
                    self.emit(Instruction::Field { to, slot });
                }
            }
            Global(global) => {
                let routine = (self.program.functions.len() + global) as u32;
                for (&to, slot) in words.iter().zip(self.slots[self.program.fields.len() + global]..) {
                    self.emit(Instruction::Global { to, slot, routine });
                }
            }
            Tuple(members) => self.put_each(members, words),
            Slice { step: Some(_), .. } => self.slice_with_step(expression, to),
            List(_) | Format(_) | Slice { .. } | Binary(Operator::Concatenate, ..) => self.build_row(expression, to),
            Convert(Conversion::Truth, _) | Compare { .. } => self.truth(expression, to),
            Convert(Conversion::BoolToInt | Conversion::Mix | Conversion::Retag, same) => self.put(same, words),
            Convert(Conversion::StateToPosition | Conversion::TupleToSequence, value) => self.row_of(value, to),
            Convert(Conversion::IntToStr, number) => {
                let number = self.word(number);
                self.native(Native::Decimal, &Type::Int, &[number], to);
            }
            Convert(Conversion::StrToInt, digits) => {
                let arguments = [self.borrow(digits)[0], self.number(10)];
                self.builtin(&library::PARSE_INT, &Type::Str, &arguments, words);
            }
            Negate(number) => {
                let b = self.word(number);
                self.emit(Instruction::SubtractFromConstant { to, a: 0, b });
            }
            Invert(operand) | Not(operand) => {
                let a = self.word(operand);
                self.emit(Instruction::XorConstant { to, a, b: if expression.ty == Type::Bool { 1 } else { -1 } });
            }
            Binary(operator, left, right) => self.binary(*operator, left, right, to),
            And(left, right) | Or(left, right) => {
                let end = self.label();
                self.put(left, words);
                self.jump_if_truth(&left.ty, to, matches!(expression.kind, Or(..)), end);
                self.put(right, words);
                self.bind(end);
            }
            Contains { item, items } => self.contains(item, items, to),
            Conditional { condition, then, otherwise } => {
                let (other, end) = (self.label(), self.label());
                self.jump_if(condition, false, other);
                self.put(then, words);
                self.jump(end);
                self.bind(other);
                self.put(otherwise, words);
                self.bind(end);
            }
            Index { row, index } => {
                let handle = self.borrow(row)[0];
                self.check_box(row, handle);
                let index = self.value(index);
                self.look_up(&row.ty, handle, &index, words, false);
            }
            Pop { list, index } => {
                let arguments = [self.load(list)[0], self.word_or(index.as_deref(), -1)];
                self.native(Native::Pop, &self.stored_in(&list.ty), &arguments, to);
            }
            Call(function, arguments) => {
                let arguments = self.arguments(arguments);
                self.call(*function, arguments, to);
            }
            Builtin(operation, arguments) => {
                let values: Words = arguments.iter().flat_map(|argument| self.borrow(argument)).collect();
                self.builtin(operation, &arguments[0].ty, &values, words);
            }
            Change { operation, object, arguments } => {
                let mut values = self.load(object);
                values.extend(arguments.iter().flat_map(|argument| self.value(argument)));
                self.builtin(operation, &object.ty, &values, words);
            }
            Length(row) => {
                let handle = self.borrow(row)[0];
                self.length(&row.ty, handle, to);
            }
            Min(a, b) | Max(a, b) => {
                let (first, second) = (self.value(a), self.value(b));
                self.extreme(matches!(expression.kind, Min(..)), &a.ty, &first, &second, words);
            }
            Reduce(reduction, items) => self.reduce(reduction, items, &expression.ty, words),
            Ask(question, position) => self.ask(*question, position, to),
        }
    }

    /// Works a bool out by its jumps.
    fn truth(&mut self, condition: &Expression, to: Register) {
        let end = self.label();
        self.emit(Instruction::Load { to, value: 0 });
        self.jump_if(condition, false, end);
        self.emit(Instruction::Load { to, value: 1 });
        self.bind(end);
    }

    /// A new row that holds the words of one value.
    fn row_of(&mut self, value: &Expression, row: Register) {
        let from = self.arguments([value]);
        self.emit(Instruction::NewRow { to: row });
        self.emit(Instruction::Push { row, from, width: width(&value.ty) as u16 });
    }

    fn call(&mut self, function: FunctionId, arguments: Register, to: Register) {
        let routine = function as u32;
        let function = &self.program.functions[function];
        self.emit(match function.is_cached {
            true => Instruction::CallCached { to, arguments, width: width(&function.result) as u16, routine },
            false => Instruction::Call { to, arguments, routine },
        });
    }

    fn ask(&mut self, question: Question, position: &Expression, to: Register) {
        let position = match &position.kind {
            ExpressionKind::Convert(Conversion::StateToPosition, state) => state,
            _ => position,
        };
        let Some(formula) = self.formula else {
            let row = self.fresh_word();
            if position.ty == Type::Position {
                self.put(position, &[row]);
            } else {
                self.row_of(position, row);
            }
            return self.emit(Instruction::Ask { question, to, row });
        };
        self.value_by(formula, position, to);
        match question {
            Question::Sg => {}
            Question::Draws => self.emit(Instruction::Load { to, value: 0 }),
            Question::Wins => {
                let end = self.label();
                self.jump_if_truth(&Type::Int, to, false, end);
                self.emit(Instruction::Load { to, value: 1 });
                self.bind(end);
            }
        }
    }

    /// The xor of a function of each state of a position.
    fn value_by(&mut self, formula: FunctionId, position: &Expression, to: Register) {
        if position.ty != Type::Position {
            let state = self.arguments([position]);
            return self.call(formula, state, to);
        }
        let row = self.word(position);
        let cursor = self.cursor_over(row, &Type::Position);
        let state = self.fresh_for(&self.stored_in(&Type::Position));
        let value = self.fresh_word();
        self.emit(Instruction::Load { to, value: 0 });
        self.drive(&cursor, &state, &mut |this, _| {
            this.call(formula, state[0], value);
            this.emit(Instruction::Xor { to, a: to, b: value });
        });
    }
}

/// Whether it works out a whole number, which might be as large as the one that stands for `inf`.
fn may_pass_for_infinity(value: &Expression) -> bool {
    use ExpressionKind::*;
    match &value.kind {
        Int(number) => is_infinite(*number),
        Binary(..) | Invert(_) | Convert(Conversion::StrToInt, _) | Reduce(Reduction::Sum | Reduction::Xor, _) => {
            value.ty == Type::Int
        }
        Builtin(operation, _) => [library::PARSE_INT.rust, library::POW_MOD.rust].contains(&operation.rust),
        _ => false,
    }
}
