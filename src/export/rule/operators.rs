//! Arithmetic and comparison, with Python's meaning.

use super::code::{Code, Form, Lines, Rank};
use super::jumps::Jump;
use super::scope::Translator;
use crate::lang::Type;
use crate::lang::tree::{Comparison, Expression, ExpressionKind, Operator};
use crate::lang::walk::Node;

/// The operator's symbol, if it means the same for all numbers in C++, Rust and Python.
pub fn common_symbol(operator: Operator) -> Option<(&'static str, Rank)> {
    match operator {
        Operator::Add => Some(("+", Rank::Sum)),
        Operator::Subtract => Some(("-", Rank::Sum)),
        Operator::Multiply => Some(("*", Rank::Product)),
        Operator::BitAnd => Some(("&", Rank::Bits)),
        Operator::BitOr => Some(("|", Rank::Bits)),
        Operator::BitXor => Some(("^", Rank::Bits)),
        _ => None,
    }
}

/// Whether working it out twice costs next to nothing, and changes nothing.
pub fn is_cheap(value: &Expression) -> bool {
    Node::Expression(value).and_below().all(|node| {
        use ExpressionKind::{Binary, Field, Global, Index, Int, Length, Local, Member, Negate, Str};
        let Node::Expression(Expression { kind, .. }) = node else { return false };
        matches!(
            kind,
            Int(_)
                | Str(_)
                | Local(_)
                | Field(_)
                | Global(_)
                | Negate(_)
                | Binary(..)
                | Member(..)
                | Length(_)
                | Index { .. }
        )
    })
}

fn as_power_of_two(operand: &Code) -> Option<i64> {
    operand.as_number().filter(|&number| number > 0 && number.count_ones() == 1)
}

impl Translator<'_> {
    /// For any operator but [`Operator::Concatenate`].
    pub fn binary(&self, operator: Operator, left: &Code, right: &Code) -> Code {
        let syntax = self.syntax;
        let number = left.number.zip(right.number).and_then(|(a, b)| operator.apply(a, b));
        let is_in_error = right.number.is_some() && number.is_none();
        let left = &if is_in_error { self.at_run_time(left) } else { left.clone() };
        let is_positive = |operand: &Code| operand.as_number().is_some_and(|number| number > 0);
        let is_short_shift = right.as_number().is_some_and(|bits| (0..63).contains(&bits));
        let helper = |name: &str| syntax.call(name, &[left.clone(), right.clone()], &left.ty);
        let result = match operator {
            Operator::FloorDivide if left.is_natural && is_positive(right) => {
                self.infix(left, "/", Rank::Product, right)
            }
            Operator::Modulo if left.is_natural && is_positive(right) => self.infix(left, "%", Rank::Product, right),
            Operator::ShiftLeft if is_positive(left) && (is_short_shift || right.form != Form::Literal) => {
                self.infix(&syntax.owned(left), "<<", Rank::Bits, right)
            }
            Operator::ShiftRight if is_short_shift => self.infix(left, ">>", Rank::Bits, right),
            Operator::FloorDivide => helper("floor_div"),
            Operator::Modulo => match as_power_of_two(right) {
                Some(power) => self.infix(left, "&", Rank::Bits, &Code::number(power - 1)),
                None => helper("floor_mod"),
            },
            Operator::ShiftLeft => helper("shift_left"),
            Operator::ShiftRight => helper("shift_right"),
            Operator::Power => helper("power"),
            Operator::Repeat => {
                helper(if syntax.is_rust() && left.ty == Type::Str { "repeated_text" } else { "repeated" })
            }
            _ => {
                let (symbol, rank) = common_symbol(operator).expect("the other operators are above");
                self.infix(left, symbol, rank, right)
            }
        };
        if left.ty == Type::Bool && !syntax.is_rust() {
            return Code::term(format!("bool({})", result.text), &left.ty);
        }
        let is_natural = match operator {
            Operator::Subtract => false,
            Operator::Modulo => right.is_natural,
            _ => left.is_natural && right.is_natural,
        };
        Code { is_natural, number, ..result }
    }

    /// `a * b % modulus`, where only the result needs to fit.
    pub fn product_modulo(&self, [a, b, modulus]: [Code; 3]) -> Code {
        let syntax = self.syntax;
        let code = match as_power_of_two(&modulus) {
            // The low bits of a product that wraps are right.
            Some(_) if syntax.is_rust() => {
                let (a, b) = (syntax.owned(&a).at_least(Rank::Term), b.text);
                Code::term(format!("{a}.wrapping_mul({b}).rem_euclid({})", modulus.text), &Type::Int)
            }
            Some(_) => Code::term(
                format!("Int(1ULL * {} * {} % {})", a.at_least(Rank::Prefix), b.at_least(Rank::Prefix), modulus.text),
                &Type::Int,
            ),
            None => syntax.call("product_mod", &[a, b, modulus.clone()], &Type::Int),
        };
        Code { is_natural: modulus.is_natural, ..code }
    }

    /// Hides a constant from C++, which warns of an overflow that it can foresee, even in a branch that never runs.
    pub fn at_run_time(&self, operand: &Code) -> Code {
        match operand.number {
            Some(_) if !self.syntax.is_rust() => {
                self.syntax.call("at_run_time", std::slice::from_ref(operand), &Type::Int)
            }
            _ => operand.clone(),
        }
    }

    fn infix(&self, left: &Code, symbol: &str, rank: Rank, right: &Code) -> Code {
        let are_literals = left.form == Form::Literal && right.form == Form::Literal;
        let left = if are_literals { self.syntax.owned(left) } else { left.clone() };
        let [least_left, least_right] = match rank {
            Rank::Comparison => [Rank::Sum, Rank::Sum],
            Rank::Sum => [Rank::Sum, Rank::Product],
            Rank::Product => [Rank::Product, Rank::Prefix],
            _ => [Rank::Prefix, Rank::Prefix],
        };
        Code::new(format!("{} {symbol} {}", left.at_least(least_left), right.at_least(least_right)), &left.ty, rank)
    }

    pub fn comparison(&self, left: &Code, comparison: Comparison, right: &Code) -> Code {
        let view = |side: &Code| if side.form == Form::Literal { side.clone() } else { self.syntax.viewed(side) };
        Code { ty: Type::Bool, ..self.infix(&view(left), comparison.symbol(), Rank::Comparison, &view(right)) }
    }

    /// `first < a <= b`
    pub fn chain(&mut self, first: &Expression, rest: &[(Comparison, Expression)]) -> Code {
        let middle = &rest[..rest.len() - 1];
        if middle.iter().all(|(_, operand)| is_cheap(operand)) {
            let lefts = [first].into_iter().chain(middle.iter().map(|(_, operand)| operand));
            let links = lefts.zip(rest).map(|(left, (comparison, right))| self.link(left, *comparison, right));
            return links.reduce(|all, link| all.connected(Rank::And, &link)).expect("a chain has a link");
        }
        self.returning(&Type::Bool, |this| {
            let mut steps = Lines::default();
            let mut left = this.expression(first);
            for (comparison, operand) in rest {
                let right = this.expression(operand);
                let right = this.keep(&mut steps, "operand", right);
                let fails = this.comparison(&left, *comparison, &right).negated();
                steps.add(this.syntax.when(&fails.text, &this.jump(Jump::Return(Code::truth(false)))));
                left = right;
            }
            steps.then(this.jump(Jump::Return(Code::truth(true))))
        })
    }

    fn link(&mut self, left: &Expression, comparison: Comparison, right: &Expression) -> Code {
        let [left, right] = if !self.syntax.is_rust() && is_character(left) && is_character(right) {
            [left, right].map(|side| self.character(side))
        } else {
            [left, right].map(|side| self.expression(side))
        };
        self.comparison(&left, comparison, &right)
    }

    /// What [`is_character`], as a `char` of C++.
    fn character(&mut self, letter: &Expression) -> Code {
        let text = match &letter.kind {
            ExpressionKind::Str(text) => format!("'{text}'"),
            ExpressionKind::Index { row, index } => {
                let row = self.syntax.owned(&self.expression(row));
                let index = self.expression(index);
                self.indexed(&row, &index, &Type::Int).text
            }
            _ => unreachable!("nothing else is a letter"),
        };
        Code::term(text, &Type::Int)
    }
}

/// Whether it is a letter that C++ can write as a `char` without an escape.
fn is_character(value: &Expression) -> bool {
    let is_escaped = |letter: char| letter.is_ascii_control() || "'\\".contains(letter);
    value.is_letter() && !matches!(&value.kind, ExpressionKind::Str(text) if text.contains(is_escaped))
}
