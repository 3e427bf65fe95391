//! Arithmetic as statements write it, in lengths and bounds: `2e5`, `2^31-1`, `n+m-1`, `n*(n-1)/2`, `len(s)`.

use super::case::Case;
use super::cursor::{Cursor, Mistake, Parsed};

/// The most numbers, names and brackets in one expression.
const MOST_TERMS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Constant(i128),
    /// The number in this field of the layout.
    Field(usize),
    /// The letters of the word in this field.
    Length(usize),
    Binary(Box<Expression>, Operator, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Rounding down. A divisor below 1 counts as 1, so that `m=1..1e5/n` has an end for every n.
    Divide,
    /// Of 2, unless both sides are constant.
    Power,
}

/// A name, as an expression uses it.
#[derive(Clone, Copy)]
pub enum Name<'a> {
    Number(&'a str),
    /// In `len(...)`.
    Word(&'a str),
}

/// Says what a name stands for, or why it cannot be used.
pub type Names<'a> = &'a mut dyn FnMut(Name) -> Result<Expression, String>;

impl Operator {
    pub fn symbol(self) -> &'static str {
        match self {
            Operator::Add => "+",
            Operator::Subtract => "-",
            Operator::Multiply => "*",
            Operator::Divide => "/",
            Operator::Power => "^",
        }
    }

    pub(super) fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div_euclid(right.max(1)),
            Operator::Power => left.checked_pow(right.try_into().ok()?),
        }
    }

    fn precedence(self) -> u8 {
        match self {
            Operator::Add | Operator::Subtract => 0,
            Operator::Multiply | Operator::Divide => 1,
            Operator::Power => 2,
        }
    }
}

impl Expression {
    /// Reads as much as is an expression. Parts without a field are worked out at once.
    pub fn parse(cursor: &mut Cursor, names: Names) -> Parsed<Expression> {
        ExpressionParser { cursor, names, terms: 0 }.sum()
    }

    /// The same, for the whole of a text.
    pub fn parse_all(text: &str, names: Names) -> Result<Expression, String> {
        let mut cursor = Cursor::new(text);
        let expression = Expression::parse(&mut cursor, names).map_err(|mistake| mistake.cause)?;
        if cursor.rest().is_empty() && !text.contains(',') {
            Ok(expression)
        } else {
            Err(format!("{text:?} is not a whole number, such as 100, 2e5 or 2^31-1"))
        }
    }

    /// A number without names.
    pub fn parse_constant(text: &str) -> Option<i128> {
        Expression::parse_all(text, &mut |_| Err(String::new())).ok()?.constant()
    }

    pub fn constant(&self) -> Option<i128> {
        if let Expression::Constant(number) = *self { Some(number) } else { None }
    }

    /// The value, where each field stands for a number, or a word for its length. `None` past 128 bits.
    pub fn evaluate(&self, number_in: &impl Fn(usize) -> i128) -> Option<i128> {
        self.evaluate_with(number_in, number_in)
    }

    fn evaluate_with(&self, number_in: &impl Fn(usize) -> i128, letters_in: &impl Fn(usize) -> i128) -> Option<i128> {
        match self {
            Expression::Constant(number) => Some(*number),
            Expression::Field(field) => Some(number_in(*field)),
            Expression::Length(field) => Some(letters_in(*field)),
            Expression::Binary(left, operator, right) => {
                operator.apply(left.evaluate_with(number_in, letters_in)?, right.evaluate_with(number_in, letters_in)?)
            }
        }
    }

    /// The value in a case, where a list stands for its `element`. Past 128 bits it is `i128::MAX`.
    #[inline]
    pub fn value_in(&self, case: &Case, element: usize) -> i128 {
        let letters_in = |field: usize| case.letters(field, element) as i128;
        self.evaluate_with(&|field| case.number(field, element), &letters_in).unwrap_or(i128::MAX)
    }

    /// The fields that it names, from the left.
    pub fn fields(&self) -> Vec<usize> {
        match self {
            Expression::Constant(_) => Vec::new(),
            Expression::Field(field) | Expression::Length(field) => vec![*field],
            Expression::Binary(left, _, right) => [left.fields(), right.fields()].concat(),
        }
    }

    /// The fields that it divides by.
    pub fn divisors(&self) -> Vec<usize> {
        match self {
            Expression::Binary(left, Operator::Divide, right) => [left.divisors(), right.fields()].concat(),
            Expression::Binary(left, _, right) => [left.divisors(), right.divisors()].concat(),
            _ => Vec::new(),
        }
    }

    pub fn with(self, operator: Operator, right: Expression) -> Expression {
        Expression::Binary(Box::new(self), operator, Box::new(right))
    }

    /// As it can be read again.
    pub fn show(&self, name_of: &impl Fn(usize) -> String) -> String {
        let side = |side: &Expression, least: u8| match side {
            Expression::Binary(_, inner, _) if inner.precedence() < least => format!("({})", side.show(name_of)),
            _ => side.show(name_of),
        };
        match self {
            Expression::Constant(number) => number.to_string(),
            Expression::Field(field) => name_of(*field),
            Expression::Length(field) => format!("len({})", name_of(*field)),
            Expression::Binary(left, operator, right) => {
                let precedence = operator.precedence();
                format!("{}{}{}", side(left, precedence), operator.symbol(), side(right, precedence + 1))
            }
        }
    }
}

struct ExpressionParser<'a, 'text> {
    cursor: &'a mut Cursor<'text>,
    names: Names<'a>,
    terms: usize,
}

impl ExpressionParser<'_, '_> {
    fn sum(&mut self) -> Parsed<Expression> {
        self.chain([Operator::Add, Operator::Subtract], ExpressionParser::product)
    }

    fn product(&mut self) -> Parsed<Expression> {
        self.chain([Operator::Multiply, Operator::Divide], ExpressionParser::power)
    }

    fn chain(&mut self, operators: [Operator; 2], operand: fn(&mut Self) -> Parsed<Expression>) -> Parsed<Expression> {
        let start = self.cursor.offset();
        let mut left = operand(self)?;
        while let Some(operator) = operators.into_iter().find(|operator| self.cursor.eat(operator.symbol())) {
            left = combine(left, operator, operand(self)?).map_err(|cause| Mistake::at(start, cause))?;
        }
        Ok(left)
    }

    fn power(&mut self) -> Parsed<Expression> {
        let start = self.cursor.offset();
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return Err(Mistake::at(start, format!("an expression has at most {MOST_TERMS} terms")));
        }
        let combined = if self.cursor.eat("-") {
            combine(Expression::Constant(0), Operator::Subtract, self.power()?)
        } else if self.cursor.eat("+") {
            Ok(self.power()?)
        } else {
            let base = self.term()?;
            if self.cursor.eat("^") { combine(base, Operator::Power, self.power()?) } else { Ok(base) }
        };
        combined.map_err(|cause| Mistake::at(start, cause))
    }

    fn term(&mut self) -> Parsed<Expression> {
        let start = self.cursor.offset();
        if self.cursor.eat("(") {
            let inner = self.sum()?;
            self.cursor.expect(")", "to close the bracket")?;
            return Ok(inner);
        }
        let is_name = self.cursor.is_at_name();
        let term = match self.cursor.word() {
            "len" if self.cursor.eat("(") => {
                let word = self.cursor.word();
                self.cursor.expect(")", "after the word's name")?;
                (self.names)(Name::Word(word))
            }
            name if is_name => (self.names)(Name::Number(name)),
            digits => number(digits),
        };
        term.map_err(|cause| Mistake::at(start, cause))
    }
}

/// `100` or `2e5`.
fn number(word: &str) -> Result<Expression, String> {
    let (digits, zeros) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    if [digits, zeros].iter().any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit())) {
        return Err("expected an earlier name, or a number such as 100 or 2e5".into());
    }
    let value = || digits.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(zeros.parse().ok()?)?);
    value().map(Expression::Constant).ok_or(TOO_LARGE.into())
}

const TOO_LARGE: &str = "the number does not fit in 64 bits";

fn combine(left: Expression, operator: Operator, right: Expression) -> Result<Expression, String> {
    match (left.constant(), operator, right.constant()) {
        (_, Operator::Divide, Some(..=0)) => Err("only a positive number can divide".into()),
        (Some(left), _, Some(right)) => operator.apply(left, right).map(Expression::Constant).ok_or(TOO_LARGE.into()),
        (base, Operator::Power, _) if base != Some(2) => Err("a power with a name in it must be a power of 2".into()),
        _ => Ok(left.with(operator, right)),
    }
}
