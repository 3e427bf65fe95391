//! Conditions and comparisons, as jumps.

use super::{Compiler, Label, Words};
use crate::lang::Type;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{Comparison, Conversion, Expression, ExpressionKind};

/// One side of a comparison.
#[derive(Clone)]
enum Side {
    Constant(i64),
    Words(Words),
}

impl Compiler<'_> {
    /// Jumps if a condition is `wanted`, and else goes on.
    pub(super) fn jump_if(&mut self, condition: &Expression, wanted: bool, target: Label) {
        self.within(condition.place, |this| match &condition.kind {
            ExpressionKind::Bool(truth) if *truth == wanted => this.jump(target),
            ExpressionKind::Bool(_) => {}
            ExpressionKind::Not(opposite) => this.jump_if(opposite, !wanted, target),
            ExpressionKind::And(left, right) | ExpressionKind::Or(left, right) => {
                let deciding = matches!(condition.kind, ExpressionKind::Or(..));
                let end = this.label();
                this.jump_if(left, deciding, if deciding == wanted { target } else { end });
                this.jump_if(right, wanted, target);
                this.bind(end);
            }
            ExpressionKind::Convert(Conversion::Truth, operand) => {
                let word = this.borrow(operand)[0];
                this.jump_if_truth(&operand.ty, word, wanted, target);
            }
            ExpressionKind::Compare { first, rest } => match (&first.kind, equality_with_constant(first, rest)) {
                (ExpressionKind::Index { row, index }, Some((b, equal))) if row.ty.element().is_some() => {
                    this.within(first.place, |this| {
                        let row = this.borrow(row)[0];
                        let index = this.word(index);
                        this.emit(Instruction::IfElement { row, index, b, equal: equal == wanted, target });
                    })
                }
                _ => this.jump_if_chain(first, rest, wanted, target),
            },
            _ => {
                let word = this.word(condition);
                this.jump_if_truth(&condition.ty, word, wanted, target);
            }
        });
    }

    /// Jumps if Python's `bool` of a value is `wanted`.
    pub(super) fn jump_if_truth(&mut self, ty: &Type, word: Register, wanted: bool, target: Label) {
        let a = match ty {
            Type::Int | Type::Bool => word,
            Type::Tuple(_) => self.number(1),
            Type::Deque(_) | Type::Dict(..) => {
                let to = self.fresh_word();
                self.length(ty, word, to);
                to
            }
            _ => {
                let to = self.fresh_word();
                self.emit(Instruction::Length { to, row: word, width: 1 });
                to
            }
        };
        self.emit(match wanted {
            true => Instruction::IfNotConstant { a, b: 0, target },
            false => Instruction::IfConstant { a, b: 0, target },
        });
    }

    fn side(&mut self, expression: &Expression, are_letters: bool) -> Side {
        match &expression.kind {
            ExpressionKind::Str(text) if are_letters => Side::Constant(self.constant_string(text)),
            _ => expression.constant().map_or_else(|| Side::Words(self.borrow(expression)), Side::Constant),
        }
    }

    fn jump_if_chain(&mut self, first: &Expression, rest: &[(Comparison, Expression)], wanted: bool, target: Label) {
        let end = self.label();
        // The handles of single letters are in the order of their codes.
        let are_letters = first.is_letter() && rest.iter().all(|(_, operand)| operand.is_letter());
        let ty = if are_letters { &Type::Int } else { &first.ty };
        let mut left = self.side(first, are_letters);
        for (index, (comparison, operand)) in rest.iter().enumerate() {
            let right = self.side(operand, are_letters);
            let (comparison, target) = match (wanted, index + 1 == rest.len()) {
                (true, true) => (*comparison, target),
                (true, false) => (comparison.negated(), end),
                (false, _) => (comparison.negated(), target),
            };
            match (left, &right) {
                (Side::Words(a), Side::Words(b)) => self.jump_if_compared(ty, &a, comparison, b, target),
                (Side::Words(a), &Side::Constant(b)) => self.jump_if_against(a[0], comparison, b, target),
                (Side::Constant(a), Side::Words(b)) => self.jump_if_against(b[0], mirrored(comparison), a, target),
                (Side::Constant(a), &Side::Constant(b)) => {
                    let a = self.number(a);
                    self.jump_if_against(a, comparison, b, target);
                }
            }
            left = right;
        }
        self.bind(end);
    }

    /// Jumps if a comparison of two values of this type holds.
    pub(super) fn jump_if_compared(
        &mut self,
        ty: &Type,
        left: &[Register],
        comparison: Comparison,
        right: &[Register],
        target: Label,
    ) {
        let (a, b) = (left[0], right[0]);
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        match &self.shape(ty).words[..] {
            [None] => self.emit(match comparison {
                Comparison::Equal => Instruction::IfEqual { a, b, target },
                Comparison::NotEqual => Instruction::IfUnequal { a, b, target },
                Comparison::Less => Instruction::IfLess { a, b, target },
                Comparison::LessOrEqual => Instruction::IfAtMost { a, b, target },
                Comparison::Greater => Instruction::IfLess { a: b, b: a, target },
                Comparison::GreaterOrEqual => Instruction::IfAtMost { a: b, b: a, target },
            }),
            [Some(element)] if element.is_flat && !element.is_in_set && is_equality => {
                self.emit(Instruction::IfSameRow { a, b, equal: comparison == Comparison::Equal, target });
            }
            _ => {
                let order = self.fresh_word();
                self.native(Native::Order, ty, &[left, right].concat(), order);
                self.jump_if_against(order, comparison, 0, target);
            }
        }
    }

    /// Jumps if a comparison of a number with a constant holds.
    fn jump_if_against(&mut self, a: Register, comparison: Comparison, b: i64, target: Label) {
        self.emit(match comparison {
            Comparison::Equal => Instruction::IfConstant { a, b, target },
            Comparison::NotEqual => Instruction::IfNotConstant { a, b, target },
            Comparison::Less => Instruction::IfBelowConstant { a, b, target },
            Comparison::Greater => Instruction::IfAboveConstant { a, b, target },
            Comparison::LessOrEqual if b < i64::MAX => Instruction::IfBelowConstant { a, b: b + 1, target },
            Comparison::GreaterOrEqual if b > i64::MIN => Instruction::IfAboveConstant { a, b: b - 1, target },
            Comparison::LessOrEqual | Comparison::GreaterOrEqual => Instruction::Jump { target },
        });
    }

    /// The least or the greatest of two values. `to` may be the first of them.
    pub(super) fn extreme(
        &mut self,
        is_least: bool,
        ty: &Type,
        first: &[Register],
        second: &[Register],
        to: &[Register],
    ) {
        if matches!(ty, Type::Int | Type::Bool) {
            let (to, a, b) = (to[0], first[0], second[0]);
            return self.emit(if is_least { Instruction::Min { to, a, b } } else { Instruction::Max { to, a, b } });
        }
        let end = self.label();
        let keeps_first = if is_least { Comparison::LessOrEqual } else { Comparison::GreaterOrEqual };
        self.copy(first, to);
        self.jump_if_compared(ty, first, keeps_first, second, end);
        self.copy(second, to);
        self.bind(end);
    }
}

/// The number or the letter's code, and true for `== number` or false for `!= number`.
fn equality_with_constant(first: &Expression, rest: &[(Comparison, Expression)]) -> Option<(i32, bool)> {
    let [(comparison @ (Comparison::Equal | Comparison::NotEqual), operand)] = rest else { return None };
    let number = match &operand.kind {
        ExpressionKind::Str(text) if text.len() == 1 && first.is_letter() => text.as_bytes()[0].into(),
        _ => operand.constant()?,
    };
    Some((number.try_into().ok()?, *comparison == Comparison::Equal))
}

/// The same comparison with its sides swapped.
fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::LessOrEqual => Comparison::GreaterOrEqual,
        Comparison::Greater => Comparison::Less,
        Comparison::GreaterOrEqual => Comparison::LessOrEqual,
        Comparison::Equal | Comparison::NotEqual => comparison,
    }
}
