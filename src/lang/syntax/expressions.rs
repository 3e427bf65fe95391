//! Parses operators, with Python's precedence.

use super::cursor::Parser;
use super::lexer::TokenKind;
use super::{Expr, ExprKind, Sign, Stmt};
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{Comparison, Operator};
use crate::lang::{Place, limits};

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    Or,
    And,
    Not,
    Compare,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Sign,
    Power,
}

/// A binary operator, its precedence, and the loosest that its right operand may have.
fn binary_operator(symbol: &str) -> Option<(Operator, Precedence, Precedence)> {
    use Precedence::*;
    Some(match symbol {
        "|" => (Operator::BitOr, BitOr, BitXor),
        "^" => (Operator::BitXor, BitXor, BitAnd),
        "&" => (Operator::BitAnd, BitAnd, Shift),
        "<<" => (Operator::ShiftLeft, Shift, Sum),
        ">>" => (Operator::ShiftRight, Shift, Sum),
        "+" => (Operator::Add, Sum, Product),
        "-" => (Operator::Subtract, Sum, Product),
        "*" => (Operator::Multiply, Product, Sign),
        "//" => (Operator::FloorDivide, Product, Sign),
        "%" => (Operator::Modulo, Product, Sign),
        "**" => (Operator::Power, Power, Sign),
        _ => return None,
    })
}

/// The operator of `+=` and its kin.
pub fn update_operator(symbol: &str) -> Option<Operator> {
    binary_operator(symbol.strip_suffix('=')?).map(|(operator, ..)| operator)
}

fn comparison(symbol: &str) -> Option<Comparison> {
    use Comparison::*;
    [Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual].into_iter().find(|known| known.symbol() == symbol)
}

pub fn node(kind: ExprKind, place: Place) -> Result<Expr, Fault> {
    let expression = Expr::new(kind, place);
    if expression.depth > limits::EXPRESSION_DEPTH {
        let limit = limits::EXPRESSION_DEPTH;
        return fail(place, format!("this expression is more than {limit} operations deep; give a part of it a name"));
    }
    Ok(expression)
}

impl Parser {
    /// An expression, or a tuple without brackets.
    pub fn expressions(&mut self) -> Result<Expr, Fault> {
        self.bare_tuple(Parser::expression)
    }

    /// What stands between `for` and `in`.
    pub fn loop_target(&mut self) -> Result<Expr, Fault> {
        self.bare_tuple(|parser| parser.operation(Precedence::BitOr))
    }

    fn bare_tuple(&mut self, member: fn(&mut Parser) -> Result<Expr, Fault>) -> Result<Expr, Fault> {
        let place = self.place();
        let first = self.spread_or(member)?;
        if self.symbol() != "," {
            return Ok(first);
        }
        let mut members = vec![first];
        while self.eat(",") && !self.is_at_end_of_expression() {
            members.push(self.spread_or(member)?);
        }
        node(ExprKind::Tuple(members), place)
    }

    /// What `parse` reads, with or without a `*` before it.
    pub fn spread_or(&mut self, parse: fn(&mut Parser) -> Result<Expr, Fault>) -> Result<Expr, Fault> {
        let place = self.place();
        if self.eat("*") { node(ExprKind::Spread(Box::new(parse(self)?)), place) } else { parse(self) }
    }

    pub fn is_at_end_of_expression(&self) -> bool {
        matches!(self.peek(0), TokenKind::Newline | TokenKind::End | TokenKind::Symbol("=" | ":" | ";" | "in"))
    }

    pub fn expression(&mut self) -> Result<Expr, Fault> {
        let start = self.offset();
        let expression = match self.peek(1) {
            _ if self.symbol() == "lambda" => self.nested(Parser::lambda),
            TokenKind::Symbol(":=") => self.nested(Parser::named_value),
            _ => self.conditional(),
        };
        Ok(self.spanned(start, expression?))
    }

    fn lambda(&mut self) -> Result<Expr, Fault> {
        let place = self.place();
        self.advance();
        let mut parameters = Vec::new();
        let mut has_more = !self.eat(":");
        while has_more {
            parameters.push(self.name()?);
            if self.symbol() == "=" {
                return fail(self.place(), "a `lambda` cannot have a default; write a `def`");
            }
            has_more = self.has_more_before(":")?;
        }
        node(ExprKind::Lambda(parameters, Box::new(self.expression()?)), place)
    }

    /// `name := value`
    fn named_value(&mut self) -> Result<Expr, Fault> {
        let name = self.name()?;
        self.advance();
        let target = Expr::name(&name.text, name.place);
        node(ExprKind::Block(vec![Stmt::assignment(target.clone(), self.expression()?)], Box::new(target)), name.place)
    }

    fn conditional(&mut self) -> Result<Expr, Fault> {
        let then = self.operation(Precedence::Or)?;
        let place = self.place();
        if !self.eat("if") {
            return Ok(then);
        }
        let condition = self.operation(Precedence::Or)?;
        self.expect("else")?;
        let otherwise = self.nested(Parser::expression)?;
        node(ExprKind::Conditional(Box::new([condition, then, otherwise])), place)
    }

    /// An expression whose operators bind at least as tightly as `loosest`.
    pub fn operation(&mut self, loosest: Precedence) -> Result<Expr, Fault> {
        let start = self.offset();
        let mut left = self.operand(loosest)?;
        loop {
            let place = self.place();
            let kind = if loosest <= Precedence::Or && self.eat("or") {
                ExprKind::Or(Box::new(left), self.right_operand(Precedence::And)?)
            } else if loosest <= Precedence::And && self.eat("and") {
                ExprKind::And(Box::new(left), self.right_operand(Precedence::Not)?)
            } else if loosest <= Precedence::Compare && self.is_at_comparison() {
                self.comparisons(left)?
            } else if let Some((operator, precedence, right)) = binary_operator(self.symbol())
                && loosest <= precedence
            {
                self.advance();
                ExprKind::Binary(operator, Box::new(left), self.right_operand(right)?)
            } else {
                return Ok(left);
            };
            left = self.spanned(start, node(kind, place)?);
        }
    }

    fn right_operand(&mut self, loosest: Precedence) -> Result<Box<Expr>, Fault> {
        self.nested(|parser| parser.operation(loosest)).map(Box::new)
    }

    fn is_at_comparison(&self) -> bool {
        comparison(self.symbol()).is_some() || matches!(self.symbol(), "in" | "not" | "is")
    }

    fn comparisons(&mut self, first: Expr) -> Result<ExprKind, Fault> {
        let place = self.place();
        let mut rest = Vec::new();
        while let Some(comparison) = comparison(self.symbol()) {
            self.advance();
            rest.push((comparison, *self.right_operand(Precedence::BitOr)?));
        }
        let kind = if rest.is_empty() && self.eat("is") {
            let is_negated = self.eat("not");
            let test = match self.symbol() {
                "None" => ExprKind::IsNone(Box::new(first)),
                "True" | "False" => ExprKind::IsBool(Box::new(first), self.symbol() == "True"),
                _ => return fail(place, "`is` goes only with `None`, `True` and `False`; write `==` or `!=`"),
            };
            self.advance();
            if is_negated { ExprKind::Not(Box::new(node(test, place)?)) } else { test }
        } else if rest.is_empty() {
            let is_negated = self.eat("not");
            self.expect("in")?;
            let search = ExprKind::In(Box::new(first), self.right_operand(Precedence::BitOr)?);
            if is_negated { ExprKind::Not(Box::new(node(search, place)?)) } else { search }
        } else {
            ExprKind::Compare(Box::new(first), rest)
        };
        if self.is_at_comparison() {
            return fail(self.place(), "`in` and `is` cannot be chained with a comparison; add brackets, or use `and`");
        }
        Ok(kind)
    }

    fn operand(&mut self, loosest: Precedence) -> Result<Expr, Fault> {
        let place = self.place();
        if loosest <= Precedence::Not && self.eat("not") {
            return node(ExprKind::Not(self.right_operand(Precedence::Not)?), place);
        }
        let sign = match self.symbol() {
            "+" => Sign::Plus,
            "-" => Sign::Minus,
            "~" => Sign::Tilde,
            _ => return self.atom_with_suffixes(),
        };
        self.advance();
        let operand = self.right_operand(Precedence::Sign)?;
        match operand.kind {
            ExprKind::Int(number) if sign == Sign::Minus => node(ExprKind::Int(-number), place),
            _ => node(ExprKind::Unary(sign, operand), place),
        }
    }
}
