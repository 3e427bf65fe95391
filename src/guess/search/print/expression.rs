//! Writes terms, with the brackets that Python needs and those that a reader needs.

use super::super::atoms::text_of;
use super::super::operation::{Binary, Unary};
use super::super::sequence::{Fold, Sequence};
use super::super::term::Term;
use super::Printer;
use super::helper::Helper;
use super::list::Loop;

/// How tightly an expression holds together, from the loosest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

/// An expression as text.
pub struct Written {
    pub text: String,
    pub binding: Binding,
}

impl Written {
    pub fn new(binding: Binding, text: String) -> Written {
        Written { text, binding }
    }

    pub fn atom(text: String) -> Written {
        Written::new(Binding::Atom, text)
    }

    /// Its text, in brackets if it binds less tightly than `needed`.
    pub fn at_least(self, needed: Binding) -> String {
        if self.binding < needed { format!("({})", self.text) } else { self.text }
    }
}

/// A string literal.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Numbers with commas between them.
pub fn listed(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

impl Printer<'_> {
    /// The term as a number, also if it is a bool.
    pub(super) fn number(&mut self, term: &Term, inside: Option<&Loop>) -> Written {
        let written = self.expression(term, inside);
        if term.is_bool(self.task) { Written::atom(format!("int({})", written.text)) } else { written }
    }

    /// The term, inside a comprehension or not.
    pub(super) fn expression(&mut self, term: &Term, inside: Option<&Loop>) -> Written {
        match term {
            Term::Number(value) => Written::atom(value.to_string()),
            Term::Truth(truth) => Written::atom(if *truth { "True" } else { "False" }.to_string()),
            Term::Letter(letter) => Written::atom(quoted(&char::from(*letter).to_string())),
            Term::Input(input) => Written::atom(self.task.inputs[*input].name.clone()),
            Term::Element(list) => {
                Written::atom(inside.map(|inside| inside.elements[*list].clone()).unwrap_or_default())
            }
            Term::Place => Written::atom(inside.map(|inside| inside.place.clone()).unwrap_or_default()),
            Term::Unary(operation, operand) => self.unary(*operation, operand, inside),
            Term::Binary(operation, left, right) => self.binary(*operation, left, right, inside),
            Term::Not(condition) => self.negation(condition, inside),
            Term::Among(subject, members) => self.membership(subject, members, true, inside),
            Term::Table(table, index) => {
                Written::atom(format!("[{}][{}]", listed(table), self.number(index, inside).text))
            }
            Term::Length(list) => Written::atom(format!("len({})", self.sequence(list).text)),
            Term::At(list, index) => Written::atom(format!("{}[{index}]", self.sequence(list).at_least(Binding::Atom))),
            Term::Same(left, right) => self.sameness(left, "==", right),
            Term::Occurrences(word, text) => Written::atom(self.occurrences(word, text)),
            Term::Fold { fold, over, body, filter } => {
                let text = self.fold(*fold, over, body, filter.as_deref());
                // Inside a comprehension it would be worked out again for each element.
                Written::atom(if inside.is_some() { self.name(name_for(*fold), text) } else { text })
            }
            Term::FirstPlace(over, condition) => Written::atom(self.first_place(over, condition)),
            Term::CountBelow(series, subject) => self.call(&Helper::CountBelow(series), subject, inside),
            Term::InSeries(series, subject) => self.call(&Helper::InSeries(series), subject, inside),
        }
    }

    fn call(&mut self, helper: &Helper, argument: &Term, inside: Option<&Loop>) -> Written {
        let argument = self.number(argument, inside).text;
        Written::atom(format!("{}({argument})", self.define(helper)))
    }

    fn negation(&mut self, condition: &Term, inside: Option<&Loop>) -> Written {
        match condition {
            Term::Among(subject, members) => self.membership(subject, members, false, inside),
            Term::Same(left, right) => self.sameness(left, "!=", right),
            _ => Written::new(
                Binding::Not,
                format!("not {}", self.expression(condition, inside).at_least(Binding::Atom)),
            ),
        }
    }

    fn sameness(&mut self, left: &Sequence, sign: &str, right: &Sequence) -> Written {
        Written::new(Binding::Comparison, format!("{} {sign} {}", self.sequence(left).text, self.sequence(right).text))
    }

    fn membership(&mut self, subject: &Term, members: &[i64], is_in: bool, inside: Option<&Loop>) -> Written {
        let is_letter = match subject {
            Term::At(word, _) => word.is_text(self.task),
            Term::Element(list) => inside.is_some_and(|inside| inside.over[*list].is_text(self.task)),
            _ => false,
        };
        let subject = self.expression(subject, inside).at_least(Binding::Sum);
        let sign = match (members.len(), is_in) {
            (1, true) => "==",
            (1, false) => "!=",
            (_, true) => "in",
            (_, false) => "not in",
        };
        let members = match members {
            _ if is_letter => quoted(&text_of(members)),
            [only] => only.to_string(),
            _ => format!("({})", listed(members)),
        };
        Written::new(Binding::Comparison, format!("{subject} {sign} {members}"))
    }

    fn unary(&mut self, operation: Unary, operand: &Term, inside: Option<&Loop>) -> Written {
        let written = self.number(operand, inside);
        let n = written.text.clone();
        let is_name = matches!(operand, Term::Input(_) | Term::Element(_));
        Written::atom(match operation {
            Unary::Abs => format!("abs({n})"),
            Unary::Popcount => format!("popcount({n})"),
            Unary::TrailingZeros => format!("ctz({n})"),
            Unary::BitLength => format!("{}.bit_length()", written.at_least(Binding::Atom)),
            Unary::SquareRoot => format!("isqrt({n})"),
            Unary::FactorCount => format!("len(factors({n}))"),
            Unary::DistinctFactorCount => format!("len(distinct(factors({n})))"),
            Unary::LeastFactor => format!("min(factors({n}), default=1)"),
            Unary::GreatestFactor => format!("max(factors({n}), default=1)"),
            Unary::DivisorCount => format!("len(divisors({n}))"),
            Unary::DigitSum => format!("sum(digits({n}))"),
            Unary::IsPrime => format!("is_prime({n})"),
            Unary::LowestBit if is_name => return Written::new(Binding::Bits, format!("{n} & -{n}")),
            Unary::LowestBit => format!("{}({n})", self.define(&Helper::LowestBit)),
            Unary::OddPart => format!("{}({n})", self.define(&Helper::OddPart)),
            Unary::TriangularRoot => format!("{}({n})", self.define(&Helper::TriangularRoot)),
            Unary::Golden => format!("{}({n})", self.define(&Helper::Golden)),
            Unary::IsSquare => format!("{}({n})", self.define(&Helper::IsSquare)),
            Unary::PrimeCount => {
                let limit = operand.magnitude(self.task, inside.map_or(&[], |inside| inside.over));
                format!("{}({n})", self.define(&Helper::PrimeCount(limit as i64)))
            }
        })
    }

    fn binary(&mut self, operation: Binary, left: &Term, right: &Term, inside: Option<&Loop>) -> Written {
        if let Some(written) = self.quantifier(operation, left, right, inside) {
            return written;
        }
        // The sign, how tightly it binds, and how tightly its left and right operands must.
        let (sign, binding, left_needs, right_needs) = match operation {
            Binary::Min => return self.function("min", left, right, inside),
            Binary::Max => return self.function("max", left, right, inside),
            Binary::Gcd => return self.function("gcd", left, right, inside),
            Binary::Add => ("+", Binding::Sum, Binding::Sum, Binding::Product),
            Binary::Subtract => ("-", Binding::Sum, Binding::Sum, Binding::Product),
            Binary::Multiply => ("*", Binding::Product, Binding::Product, Binding::Atom),
            Binary::Divide => ("//", Binding::Product, Binding::Product, Binding::Atom),
            Binary::Modulo => ("%", Binding::Product, Binding::Product, Binding::Atom),
            Binary::Xor if matches!(left, Term::Binary(Binary::Xor, ..)) => {
                ("^", Binding::Bits, Binding::Bits, Binding::Atom)
            }
            Binary::Xor => ("^", Binding::Bits, Binding::Atom, Binding::Atom),
            Binary::BitAnd => ("&", Binding::Bits, Binding::Atom, Binding::Atom),
            Binary::BitOr => ("|", Binding::Bits, Binding::Atom, Binding::Atom),
            Binary::Equal => ("==", Binding::Comparison, Binding::Sum, Binding::Sum),
            Binary::NotEqual => ("!=", Binding::Comparison, Binding::Sum, Binding::Sum),
            Binary::Less => ("<", Binding::Comparison, Binding::Sum, Binding::Sum),
            Binary::AtMost => ("<=", Binding::Comparison, Binding::Sum, Binding::Sum),
            Binary::Greater => (">", Binding::Comparison, Binding::Sum, Binding::Sum),
            Binary::AtLeast => (">=", Binding::Comparison, Binding::Sum, Binding::Sum),
            Binary::And => ("and", Binding::And, Binding::And, Binding::And),
            Binary::Or => ("or", Binding::Or, Binding::Or, Binding::Or),
        };
        let write = if operation.gives_bool() { Self::expression } else { Self::number };
        let left = write(self, left, inside).at_least(left_needs);
        let right = write(self, right, inside).at_least(right_needs);
        Written::new(binding, format!("{left} {sign} {right}"))
    }

    fn function(&mut self, name: &str, left: &Term, right: &Term, inside: Option<&Loop>) -> Written {
        Written::atom(format!("{name}({}, {})", self.number(left, inside).text, self.number(right, inside).text))
    }
}

fn name_for(fold: Fold) -> &'static str {
    match fold {
        Fold::Sum => "total",
        Fold::Max => "largest",
        Fold::Min => "smallest",
        Fold::Xor => "nim_sum",
        Fold::Gcd => "common",
        Fold::Mex => "missing",
        Fold::DistinctCount => "kinds",
    }
}
