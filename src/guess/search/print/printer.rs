//! What writing a formula keeps track of: precedence, the names in use, and the definitions so far.

use super::super::sequence::Sequence;
use super::super::task::Task;
use super::helper::Helper;
use std::collections::BTreeSet;

/// How tightly an expression holds together, from the loosest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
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
    pub precedence: Precedence,
}

impl Written {
    pub fn new(precedence: Precedence, text: String) -> Written {
        Written { text, precedence }
    }

    pub fn atom(text: String) -> Written {
        Written::new(Precedence::Atom, text)
    }

    /// Its text, in brackets if it binds less tightly than `needed`.
    pub fn at_least(self, needed: Precedence) -> String {
        if self.precedence < needed { format!("({})", self.text) } else { self.text }
    }
}

/// A string literal.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The names that a comprehension binds.
pub struct LoopNames<'a> {
    pub over: &'a [Sequence],
    pub elements: Vec<String>,
    pub index: String,
}

pub struct Printer<'a> {
    pub task: &'a Task,
    pub taken: &'a BTreeSet<String>,
    /// The lines so far.
    pub lines: Vec<String>,
    /// The expressions that have been given a name, each after its name.
    pub named: Vec<(String, String)>,
    pub helpers: Vec<(String, String)>,
}

impl Printer<'_> {
    /// `wanted`, or the first name like it that is free.
    pub fn free_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| !self.taken.contains(name) && self.named.iter().all(|(used, _)| used != name);
        let numbered = (2..).map(|suffix| format!("{wanted}{suffix}"));
        std::iter::once(wanted.to_string()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Gives the expression a name, on a line before the current one, so that it is worked out once.
    pub fn name(&mut self, wanted: &str, expression: String) -> String {
        if let Some((name, _)) = self.named.iter().find(|(_, named)| *named == expression) {
            return name.clone();
        }
        let name = self.free_name(wanted);
        self.lines.push(format!("{name} = {expression}"));
        self.named.push((name.clone(), expression));
        name
    }

    /// A call of the helper, whose definition is added unless it is there.
    pub fn call(&mut self, helper: Helper, argument: &str) -> String {
        let name = self.free_name(helper.name);
        self.define(helper.purpose.into(), format!("def {name}{}", helper.definition));
        format!("{name}({argument})")
    }

    /// Defines a list of the primes up to `limit`, and gives its name.
    pub fn define_primes(&mut self, limit: i64) -> String {
        let name = self.free_name("PRIMES");
        let text = format!("{name} = [p for p in range({}) if is_prime(p)]", limit + 1);
        self.define("the primes within the bounds".into(), text);
        name
    }

    fn define(&mut self, purpose: String, text: String) {
        if self.helpers.iter().all(|(_, known)| *known != text) {
            self.helpers.push((purpose, text));
        }
    }
}
