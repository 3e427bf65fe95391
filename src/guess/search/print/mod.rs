//! Writes a formula in the rule language.

mod expression;
mod helper;
mod list;
mod printer;

use super::formula::Formula;
use super::task::{Goal, Task};
use super::term::{Term, TermRef, binary, not};
use super::tidy::tidy;
use crate::pattern::vocabulary::Binary;
use printer::Printer;
use std::collections::BTreeSet;

/// Arms are joined by `and` and `or` while the expression is at most this long.
const LONGEST_JOINED: usize = 90;

/// A formula as text.
pub struct FormulaText {
    /// The lines of its function, without the `def` and not indented.
    pub body: Vec<String>,
    /// The definitions that it needs beside it, each as what it is for and its text.
    pub helpers: Vec<(String, String)>,
}

/// Writes the formula. The names that it makes up are neither inputs nor among `taken`.
pub fn print(formula: &Formula, task: &Task, taken: &BTreeSet<String>) -> FormulaText {
    let mut names = taken.clone();
    names.extend(task.inputs.iter().map(|input| input.name.clone()));
    let new_printer = || Printer { task, taken: &names, lines: Vec::new(), named: Vec::new(), helpers: Vec::new() };
    let mut arms: Vec<(TermRef, TermRef)> =
        formula.arms.iter().map(|arm| (tidy(&arm.guard.term, task), tidy(&arm.result.term, task))).collect();
    let mut otherwise = tidy(&formula.otherwise.term, task);
    while let Some((guard, result)) = arms.last()
        && let Some(joined) = join(guard, result, &otherwise, task)
        && result_text(&mut new_printer(), &joined).len() <= LONGEST_JOINED
    {
        otherwise = joined;
        arms.pop();
    }
    let mut printer = new_printer();
    for (guard, result) in &arms {
        let guard = printer.text(guard);
        let result = result_text(&mut printer, result);
        printer.lines.extend([format!("if {guard}:"), format!("    return {result}")]);
    }
    let otherwise = result_text(&mut printer, &otherwise);
    printer.lines.push(format!("return {otherwise}"));
    FormulaText { body: printer.lines, helpers: printer.helpers }
}

/// `result if guard else otherwise` as one condition, if that needs only `and` or only `or`.
fn join(guard: &TermRef, result: &TermRef, otherwise: &TermRef, task: &Task) -> Option<TermRef> {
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

fn result_text(printer: &mut Printer, term: &Term) -> String {
    if printer.task.goal == Goal::Winner { printer.text(term) } else { printer.number(term, None).text }
}
