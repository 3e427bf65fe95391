//! What writing a formula keeps track of: precedence, the names in use, and the definitions so far.

use super::super::sequence::Sequence;
use super::super::task::{Definition, Task};
use super::super::term::TermRef;
use super::helper::Helper;
use std::collections::BTreeSet;

/// How tightly an expression holds together, from the loosest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Either,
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
    let escaped = |letter: char| match letter {
        '\\' | '"' => format!("\\{letter}"),
        '\n' => "\\n".into(),
        _ if letter.is_ascii_control() => format!("\\x{:02x}", letter as u8),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// `wanted`, or the first name like it that is not taken.
pub fn free_name(wanted: &str, is_taken: impl Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|suffix| format!("{wanted}{suffix}"));
    std::iter::once(wanted.to_string()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// The names that a comprehension binds.
pub struct LoopNames<'a> {
    pub over: &'a [Sequence],
    pub elements: Vec<String>,
    pub index: String,
    pub so_far: String,
}

/// Writes the formulas of one function.
#[derive(Clone)]
pub struct Printer<'a> {
    pub(super) task: &'a Task,
    pub(super) taken: BTreeSet<String>,
    /// The code for each answer that a formula chooses from. Without any, a winner is a bool.
    pub(super) answers: Vec<String>,
    /// The terms that get a name.
    pub(super) to_name: Vec<TermRef>,
    /// The expressions that have one, each after its name.
    pub(super) named: Vec<(String, String)>,
    /// The steps, which work out the names and come first in the function, and the helpers beside it.
    pub needs: Definition,
}

impl Printer<'_> {
    pub fn free_name(&self, wanted: &str) -> String {
        free_name(wanted, |name| self.taken.contains(name) || self.named.iter().any(|(used, _)| used == name))
    }

    /// The input, after any steps that it needs.
    pub(super) fn input(&mut self, input: usize) -> Written {
        let input = &self.task.inputs[input];
        self.needs.extend(&input.definition);
        Written::new(if input.name.contains(' ') { Precedence::Sum } else { Precedence::Atom }, input.name.clone())
    }

    /// Gives the expression a name, in a step, so that it is worked out once.
    pub(super) fn name(&mut self, wanted: &str, expression: String) -> String {
        if let Some((name, _)) = self.named.iter().find(|(_, named)| *named == expression) {
            return name.clone();
        }
        let name = self.free_name(wanted);
        self.needs.lines.push(format!("{name} = {expression}"));
        self.named.push((name.clone(), expression));
        name
    }

    /// A call of the helper, whose definition is added unless it is there.
    pub(super) fn call(&mut self, helper: Helper, argument: &str) -> String {
        let name = self.free_name(helper.name);
        self.define(helper.purpose.into(), format!("def {name}{}", helper.definition));
        format!("{name}({argument})")
    }

    /// Defines a list of the primes up to `limit`, and gives its name.
    pub(super) fn define_primes(&mut self, limit: i64) -> String {
        let name = self.free_name("PRIMES");
        let text = format!("{name} = [p for p in range({}) if is_prime(p)]", limit + 1);
        self.define("the primes within the bounds".into(), text);
        name
    }

    fn define(&mut self, purpose: String, text: String) {
        if self.needs.helpers.iter().all(|(_, known)| *known != text) {
            self.needs.helpers.push((purpose, text));
        }
    }
}
