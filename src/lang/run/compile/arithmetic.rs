//! Binary operators. A constant operand goes into the instruction where there is one for that.

use super::Compiler;
use crate::lang::Type;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{Expression, ExpressionKind, Operator};

impl Compiler<'_> {
    /// Any operator but `Concatenate`.
    pub(super) fn binary(&mut self, operator: Operator, left: &Expression, right: &Expression, to: Register) {
        use Operator::*;
        match (operator, left.constant(), &left.kind) {
            (Add | Multiply | BitAnd | BitXor, Some(_), _) if right.constant().is_none() => {
                self.binary(operator, right, left, to);
            }
            (Subtract, Some(a), _) => {
                let b = self.word(right);
                self.emit(Instruction::SubtractFromConstant { to, a, b });
            }
            (Modulo, _, ExpressionKind::Binary(Multiply, a, b)) => {
                let [a, b, modulus] = [a, b, right].map(|operand| self.word(operand));
                self.emit(Instruction::MultiplyModulo { to, a, b, modulus });
            }
            (ShiftLeft, Some(1), _) => {
                let b = self.word(right);
                self.emit(Instruction::Bit { to, b });
            }
            (BitAnd, _, ExpressionKind::Binary(ShiftRight, bits, index)) if right.constant() == Some(1) => {
                let (a, b) = (self.word(bits), self.word(index));
                self.emit(Instruction::TestBit { to, a, b });
            }
            _ => {
                let a = self.borrow(left)[0];
                self.operate(operator, a, right, to);
            }
        }
    }

    /// As `binary`, with the left operand in a register.
    pub(super) fn operate(&mut self, operator: Operator, a: Register, right: &Expression, to: Register) {
        if let Some(instruction) = right.constant().and_then(|b| with_constant(operator, to, a, b)) {
            return self.emit(instruction);
        }
        let b = self.word(right);
        self.emit(match operator {
            Operator::Add => Instruction::Add { to, a, b },
            Operator::Subtract => Instruction::Subtract { to, a, b },
            Operator::Multiply => Instruction::Multiply { to, a, b },
            Operator::FloorDivide => Instruction::Divide { to, a, b },
            Operator::Modulo => Instruction::Modulo { to, a, b },
            Operator::Power => Instruction::Power { to, a, b },
            Operator::ShiftLeft => Instruction::ShiftLeft { to, a, b },
            Operator::ShiftRight => Instruction::ShiftRight { to, a, b },
            Operator::BitAnd => Instruction::And { to, a, b },
            Operator::BitOr => Instruction::Or { to, a, b },
            Operator::BitXor => Instruction::Xor { to, a, b },
            Operator::Repeat => return self.native(Native::Repeat, &Type::Int, &[a, b], to),
            Operator::Concatenate => unreachable!("rows are joined as they are built"),
        });
    }
}

fn with_constant(operator: Operator, to: Register, a: Register, b: i64) -> Option<Instruction> {
    let is_power_of_two = b > 0 && b.count_ones() == 1;
    Some(match operator {
        Operator::Add => Instruction::AddConstant { to, a, b },
        Operator::Subtract => Instruction::AddConstant { to, a, b: b.checked_neg()? },
        Operator::Multiply => Instruction::MultiplyConstant { to, a, b },
        Operator::FloorDivide if is_power_of_two => Instruction::ShiftRightConstant { to, a, b: b.ilog2() as u8 },
        Operator::FloorDivide if b > 0 => Instruction::DivideConstant { to, a, b },
        Operator::Modulo if is_power_of_two => Instruction::AndConstant { to, a, b: b - 1 },
        Operator::Modulo if b > 0 => Instruction::ModuloConstant { to, a, b },
        Operator::Power if b == 2 => Instruction::Multiply { to, a, b: a },
        Operator::ShiftLeft if (0..63).contains(&b) => Instruction::MultiplyConstant { to, a, b: 1 << b },
        Operator::ShiftRight if b >= 0 => Instruction::ShiftRightConstant { to, a, b: b.min(63) as u8 },
        Operator::BitAnd => Instruction::AndConstant { to, a, b },
        Operator::BitXor => Instruction::XorConstant { to, a, b },
        _ => return None,
    })
}
