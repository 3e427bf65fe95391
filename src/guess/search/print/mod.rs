//! Writes a formula in the rule language.

mod expression;
mod helper;
mod list;

use super::formula::Formula;
use super::operation::Binary;
use super::task::{Goal, Task};
use super::term::{Shared, Term, binary, not};
use super::tidy::tidy;
use std::collections::BTreeSet;

/// Arms are joined by `and` and `or` while the expression is at most this long.
const LONGEST_JOINED: usize = 90;

/// A formula as text.
pub struct Printed {
    /// The lines of its function, without the `def` and not indented.
    pub body: Vec<String>,
    /// The definitions that it needs beside it, each as what it is for and its text.
    pub helpers: Vec<(String, String)>,
}

/// Writes the formula. The names that it makes up are neither inputs nor among `taken`.
pub fn print(formula: &Formula, task: &Task, taken: &BTreeSet<String>) -> Printed {
    let mut names = taken.clone();
    names.extend(task.inputs.iter().map(|input| input.name.clone()));
    let new_printer = || Printer { task, taken: &names, lines: Vec::new(), named: Vec::new(), helpers: Vec::new() };
    let mut arms: Vec<(Shared, Shared)> =
        formula.arms.iter().map(|arm| (tidy(&arm.guard.term, task), tidy(&arm.result.term, task))).collect();
    let mut otherwise = tidy(&formula.otherwise.term, task);
    while let Some((guard, result)) = arms.last()
        && let Some(joined) = join(guard, result, &otherwise, task)
        && new_printer().result(&joined).len() <= LONGEST_JOINED
    {
        otherwise = joined;
        arms.pop();
    }
    let mut printer = new_printer();
    for (guard, result) in &arms {
        let guard = printer.condition(guard);
        let result = printer.result(result);
        printer.lines.extend([format!("if {guard}:"), format!("    return {result}")]);
    }
    let otherwise = printer.result(&otherwise);
    printer.lines.push(format!("return {otherwise}"));
    Printed { body: printer.lines, helpers: printer.helpers }
}

/// `result if guard else otherwise` as one condition, if that needs only `and` or only `or`.
fn join(guard: &Shared, result: &Shared, otherwise: &Shared, task: &Task) -> Option<Shared> {
    let (operation, first, second) = match (&**result, &**otherwise) {
        (Term::Truth(true), Term::Truth(false)) => return Some(guard.clone()),
        (Term::Truth(false), Term::Truth(true)) => return Some(tidy(&not(guard), task)),
        (Term::Truth(true), _) => (Binary::Or, guard.clone(), otherwise),
        (Term::Truth(false), _) => (Binary::And, not(guard), otherwise),
        (_, Term::Truth(true)) => (Binary::Or, not(guard), result),
        (_, Term::Truth(false)) => (Binary::And, guard.clone(), result),
        _ => return None,
    };
    let is_mixed =
        |part: &Term| matches!(part, Term::Binary(inner @ (Binary::And | Binary::Or), ..) if *inner != operation);
    (!is_mixed(&first) && !is_mixed(second)).then(|| binary(operation, &tidy(&first, task), second))
}

struct Printer<'a> {
    task: &'a Task,
    taken: &'a BTreeSet<String>,
    /// The lines so far.
    lines: Vec<String>,
    /// The expressions that have been given a name, each after its name.
    named: Vec<(String, String)>,
    helpers: Vec<(String, String)>,
}

impl Printer<'_> {
    fn condition(&mut self, term: &Term) -> String {
        self.expression(term, None).text
    }

    fn result(&mut self, term: &Term) -> String {
        match self.task.goal {
            Goal::Winner => self.condition(term),
            Goal::Value => self.number(term, None).text,
        }
    }

    /// `wanted`, or the first name like it that is free.
    fn free_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| !self.taken.contains(name) && self.named.iter().all(|(used, _)| used != name);
        let numbered = (2..).map(|suffix| format!("{wanted}{suffix}"));
        std::iter::once(wanted.to_string()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Gives the expression a name, on a line before the current one, so that it is worked out once.
    fn name(&mut self, wanted: &str, expression: String) -> String {
        if let Some((name, _)) = self.named.iter().find(|(_, named)| *named == expression) {
            return name.clone();
        }
        let name = self.free_name(wanted);
        self.lines.push(format!("{name} = {expression}"));
        self.named.push((name.clone(), expression));
        name
    }
}
