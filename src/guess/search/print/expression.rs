//! Writes terms, with the brackets that Python needs and those that a reader needs.

use super::super::sequence::{Fold, Sequence};
use super::super::term::{Term, text_of};
use super::helper::{Helper, first_members, listing};
use super::printer::{LoopNames, Precedence, Printer, Written, quoted};
use crate::pattern::join;
use crate::pattern::vocabulary::{Binary, Python, Unary, fill};

impl Printer<'_> {
    /// The term, outside any comprehension.
    pub fn text(&mut self, term: &Term) -> String {
        self.expression(term, None).text
    }

    /// The term as a number, also if it is a bool.
    pub(super) fn number(&mut self, term: &Term, inside: Option<&LoopNames>) -> Written {
        let written = self.expression(term, inside);
        if term.is_bool(self.task) { Written::atom(format!("int({})", written.text)) } else { written }
    }

    /// The term, inside a comprehension or not.
    pub(super) fn expression(&mut self, term: &Term, inside: Option<&LoopNames>) -> Written {
        let written = self.spelled_out(term, inside);
        // Inside a comprehension, a pass would be made again for each element.
        let gets_name = if inside.is_some() { term.is_pass() } else { self.to_name.iter().any(|own| **own == *term) };
        let has_name = self.named.iter().any(|(name, _)| *name == written.text);
        if gets_name && !has_name { Written::atom(self.name(self.name_for(term), written.text)) } else { written }
    }

    fn spelled_out(&mut self, term: &Term, inside: Option<&LoopNames>) -> Written {
        match term {
            Term::Number(value) => Written::atom(value.to_string()),
            Term::Answer(index) => Written::new(Precedence::Sum, self.answers[*index as usize].clone()),
            Term::SoFar => Written::atom(inside.map(|inside| inside.so_far.clone()).unwrap_or_default()),
            Term::Either(condition, then, otherwise) => {
                let [then, condition] =
                    [then, condition].map(|part| self.expression(part, inside).at_least(Precedence::Or));
                let otherwise = self.expression(otherwise, inside).text;
                Written::new(Precedence::Either, format!("{then} if {condition} else {otherwise}"))
            }
            Term::Loop { over, step, summary } => Written::atom(self.one_pass(over, step, *summary)),
            Term::Truth(truth) => Written::atom(if *truth { "True" } else { "False" }.to_string()),
            Term::Letter(letter) => Written::atom(quoted(&char::from(*letter).to_string())),
            Term::Input(input) => self.input(*input),
            Term::Element(list) => {
                Written::atom(inside.map(|inside| inside.elements[*list].clone()).unwrap_or_default())
            }
            Term::Index => Written::atom(inside.map(|inside| inside.index.clone()).unwrap_or_default()),
            Term::Unary(operation, operand) => self.unary(*operation, operand, inside),
            Term::Binary(operation, left, right) => self.binary(*operation, left, right, inside),
            Term::Not(condition) => self.negation(condition, inside),
            Term::Among(subject, members) => self.membership(subject, members, true, inside),
            Term::Table(table, index) => {
                let entry = |&entry: &i64| self.answers.get(entry as usize).map_or(entry.to_string(), String::clone);
                let entries = join(table.iter().map(entry));
                Written::atom(format!("[{entries}][{}]", self.number(index, inside).text))
            }
            Term::Length(list) => Written::atom(format!("len({})", self.sequence(list).text)),
            Term::At(list, index) => {
                Written::atom(format!("{}[{index}]", self.sequence(list).at_least(Precedence::Atom)))
            }
            Term::Same(left, right) => self.sameness(left, "==", right),
            Term::Occurrences(word, text) => Written::atom(self.occurrences(word, text)),
            Term::Fold { fold, over, body, filter } => Written::atom(self.fold(*fold, over, body, filter.as_deref())),
            Term::FirstIndex(over, condition) => Written::atom(self.first_index(over, condition)),
            Term::CountBelow(ends, subject) => {
                let purpose = &format!("which run n is in, from 0. The runs end at {}, ...", first_members(ends));
                let definition = &format!("(n):\n{}\n    return sum(end < n for end in ends)", listing(ends, "ends"));
                let n = self.number(subject, inside).text;
                Written::atom(self.call(Helper { name: "run_of", purpose, definition }, &n))
            }
            Term::InSeries(series, subject) => {
                let purpose = &format!("whether n is one of {}, ...", first_members(series));
                let definition = &format!("(n):\n{}\n    return n in series", listing(series, "series"));
                let n = self.number(subject, inside).text;
                Written::atom(self.call(Helper { name: "in_series", purpose, definition }, &n))
            }
        }
    }

    fn negation(&mut self, condition: &Term, inside: Option<&LoopNames>) -> Written {
        match condition {
            Term::Among(subject, members) => self.membership(subject, members, false, inside),
            Term::Same(left, right) => self.sameness(left, "!=", right),
            _ => Written::new(
                Precedence::Not,
                format!("not {}", self.expression(condition, inside).at_least(Precedence::Atom)),
            ),
        }
    }

    fn sameness(&mut self, left: &Sequence, sign: &str, right: &Sequence) -> Written {
        Written::new(
            Precedence::Comparison,
            format!("{} {sign} {}", self.sequence(left).text, self.sequence(right).text),
        )
    }

    fn membership(&mut self, subject: &Term, members: &[i64], is_in: bool, inside: Option<&LoopNames>) -> Written {
        let is_letter = match subject {
            Term::At(word, _) => word.is_text(self.task),
            Term::Element(list) => inside.is_some_and(|inside| inside.over[*list].is_text(self.task)),
            _ => false,
        };
        let subject = self.expression(subject, inside).at_least(Precedence::Sum);
        let sign = match (members.len(), is_in) {
            (1, true) => "==",
            (1, false) => "!=",
            (_, true) => "in",
            (_, false) => "not in",
        };
        let members = match members {
            _ if is_letter => quoted(&text_of(members)),
            [only] => only.to_string(),
            _ => format!("({})", join(members)),
        };
        Written::new(Precedence::Comparison, format!("{subject} {sign} {members}"))
    }

    fn unary(&mut self, operation: Unary, operand: &Term, inside: Option<&LoopNames>) -> Written {
        let needed = if operation == Unary::BitLength { Precedence::Atom } else { Precedence::Or };
        let n = self.number(operand, inside).at_least(needed);
        if operation == Unary::LowestBit && matches!(operand, Term::Input(_) | Term::Element(_)) {
            return Written::new(Precedence::Bits, format!("{n} & -{n}"));
        }
        let (name, mut result) = match operation.python() {
            Python::Inline(text) => return Written::atom(fill(text, &[&n])),
            Python::Helper(name, result) => (name, result.to_string()),
        };
        if operation == Unary::PrimeCount {
            let limit = operand.magnitude(self.task, inside.map_or(&[], |inside| inside.over));
            result = fill(&result, &[&self.define_primes(limit as i64)]);
        }
        let definition = &format!("(n):\n    return {result}");
        Written::atom(self.call(Helper { name, purpose: operation.name(), definition }, &n))
    }

    fn binary(&mut self, operation: Binary, left: &Term, right: &Term, inside: Option<&LoopNames>) -> Written {
        use Precedence::*;
        if let Some(written) = self.quantifier(operation, left, right, inside) {
            return written;
        }
        if let (Binary::Subtract, Term::Number(0)) = (operation, left) {
            return Written::new(Sum, format!("-{}", self.number(right, inside).at_least(Atom)));
        }
        // How tightly it binds, and how tightly its left and right operands must.
        let (precedence, left_needs, right_needs) = match operation {
            Binary::Min | Binary::Max | Binary::Gcd => (Atom, Or, Or),
            Binary::Multiply | Binary::Divide | Binary::Modulo => (Product, Product, Atom),
            Binary::Add | Binary::Subtract => (Sum, Sum, Product),
            Binary::Xor if matches!(left, Term::Binary(Binary::Xor, ..)) => (Bits, Bits, Atom),
            Binary::Xor | Binary::BitAnd | Binary::BitOr => (Bits, Atom, Atom),
            Binary::And => (And, And, And),
            Binary::Or => (Or, Or, Or),
            _ => (Comparison, Sum, Sum),
        };
        let write = if operation.gives_bool() { Self::expression } else { Self::number };
        let left = write(self, left, inside).at_least(left_needs);
        let right = write(self, right, inside).at_least(right_needs);
        Written::new(precedence, fill(operation.python(), &[&left, &right]))
    }

    fn name_for(&self, term: &Term) -> &'static str {
        match term {
            Term::Fold { fold: Fold::Sum, body, .. } if body.is_bool(self.task) => "matches",
            Term::Fold { fold: Fold::Sum, .. } => "total",
            Term::Fold { fold: Fold::Max, .. } | Term::Binary(Binary::Max, ..) => "largest",
            Term::Fold { fold: Fold::Min, .. } | Term::Binary(Binary::Min, ..) => "smallest",
            Term::Fold { fold: Fold::Xor, .. } => "nim_sum",
            Term::Fold { fold: Fold::Or, .. } => "bits",
            Term::Fold { fold: Fold::Gcd, .. } => "common",
            Term::Fold { fold: Fold::Mex, .. } => "missing",
            Term::Fold { fold: Fold::DistinctCount, .. } => "kinds",
            Term::Fold { fold: Fold::FirstShare, .. } => "first_share",
            Term::Fold { fold: Fold::SecondShare, .. } => "second_share",
            Term::FirstIndex(..) => "place",
            Term::Occurrences(..) => "matches",
            Term::Binary(Binary::Modulo, ..) => "remainder",
            Term::Binary(Binary::Subtract, ..) => "lead",
            _ => "part",
        }
    }
}
