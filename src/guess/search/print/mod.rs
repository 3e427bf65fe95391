//! Writes a formula in the rule language.

mod expression;
mod helper;
mod list;
mod printer;

pub use printer::{Printer, free_name, quoted};

use super::formula::Formula;
use super::task::{Goal, Role, Task};
use super::term::{Term, TermRef, binary, either, not};
use super::tidy::tidy;
use crate::pattern::vocabulary::Binary;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Arms are joined by `and` and `or` while the expression is at most this long. In a longer one, each pass gets a name.
const LONGEST_EXPRESSION: usize = 90;
/// A term that is used twice gets a name if its text is longer than this.
const LONGEST_REPEATED: usize = 10;

/// Guards with their results, and the last result.
type Chain = (Vec<(TermRef, TermRef)>, TermRef);

impl<'a> Printer<'a> {
    /// The names that it makes up are neither inputs nor among `taken`.
    pub fn new(task: &'a Task, taken: &BTreeSet<String>) -> Printer<'a> {
        let mut taken = taken.clone();
        taken.extend(task.inputs.iter().map(|input| input.name.clone()));
        let (answers, to_name, named, needs) = Default::default();
        Printer { task, taken, answers, to_name, named, needs }
    }

    /// Goes on with a formula for another task, whose inputs have the same names.
    pub fn turn_to(&mut self, task: &'a Task) {
        self.taken.extend(task.inputs.iter().map(|input| input.name.clone()));
        self.task = task;
    }

    /// The lines that return the formula's result, not indented. `answers` has the code of those that it chooses from.
    pub fn statements(&mut self, formula: &Formula, answers: &[String]) -> Vec<String> {
        let (mut arms, mut otherwise) = self.chain(formula, answers);
        while let Term::Either(guard, result, rest) = (*otherwise).clone()
            && (matches!(*rest, Term::Either(..)) || self.length_of(&otherwise) > LONGEST_EXPRESSION)
        {
            arms.push((guard, result));
            otherwise = rest;
        }
        let mut lines = Vec::new();
        for (guard, result) in &arms {
            lines.extend([format!("if {}:", self.text(guard)), format!("    return {}", self.result(result))]);
        }
        lines.push(format!("return {}", self.result(&otherwise)));
        lines
    }

    /// The same as one expression.
    pub fn one_expression(&mut self, formula: &Formula, answers: &[String]) -> String {
        let (arms, otherwise) = self.chain(formula, answers);
        let whole: TermRef = arms.iter().rfold(otherwise, |rest, (guard, result)| either(guard, result, &rest));
        self.result(&whole)
    }

    /// The formula as it is to be written. This also settles which of its terms get a name.
    fn chain(&mut self, formula: &Formula, answers: &[String]) -> Chain {
        let task = self.task;
        self.answers = answers.to_vec();
        let mut arms: Vec<(TermRef, TermRef)> =
            formula.arms.iter().map(|arm| (tidy(&arm.guard.term, task), tidy(&arm.result.term, task))).collect();
        let mut otherwise = tidy(&formula.otherwise.term, task);
        while let Some((guard, result)) = arms.last()
            && let Some(joined) = join(guard, result, &otherwise, task)
            && self.length_of(&joined) <= LONGEST_EXPRESSION
        {
            otherwise = joined;
            arms.pop();
        }
        if task.goal == Goal::Winner && !answers.is_empty() {
            arms.iter_mut()
                .map(|arm| &mut arm.1)
                .chain([&mut otherwise])
                .for_each(|result| *result = as_answer(result));
        }
        let terms: Vec<&TermRef> =
            arms.iter().flat_map(|(guard, result)| [guard, result]).chain([&otherwise]).collect();
        self.choose_names(&terms);
        (arms, otherwise)
    }

    /// Names what is used twice, and the passes of a long expression. For a list, all that is the same for each entry
    /// and may take time gets a name, and nothing else does.
    fn choose_names(&mut self, terms: &[&TermRef]) {
        let is_of_entry = |input: usize| matches!(self.task.inputs[input].role, Role::OfEntry { .. });
        let is_for_list = (0..self.task.inputs.len()).any(is_of_entry);
        let parts: Vec<&TermRef> = terms.iter().flat_map(|term| term.parts()).collect();
        if is_for_list {
            let reads_list =
                |part: &&TermRef| part.is_pass() || matches!(***part, Term::Length(_) | Term::At(..) | Term::Same(..));
            return self.to_name.extend(parts.into_iter().filter(reads_list).cloned());
        }
        let inner = parts.iter().flat_map(|part| part.bodies()).flat_map(Term::parts);
        self.to_name.extend(inner.filter(|part| part.is_pass() && parts.contains(part)).cloned());
        let mut seen: Vec<&TermRef> = Vec::new();
        let mut waiting = terms.to_vec();
        while let Some(part) = waiting.pop() {
            let is_number =
                !part.is_bool(self.task) && !matches!(**part, Term::Input(_) | Term::Answer(_) | Term::Either(..));
            if is_number && seen.contains(&part) && self.length_of(part) > LONGEST_REPEATED {
                self.to_name.push(part.clone());
            } else {
                seen.push(part);
                waiting.extend(part.operands());
            }
        }
        for term in terms {
            if self.length_of(term) > LONGEST_EXPRESSION {
                let is_long_pass = |part: &&TermRef| part.is_pass() && self.length_of(part) > LONGEST_REPEATED;
                self.to_name.extend(Vec::from_iter(term.parts().into_iter().filter(is_long_pass).cloned()));
            }
        }
    }

    fn length_of(&self, term: &Term) -> usize {
        self.clone().text(term).len()
    }

    fn result(&mut self, term: &Term) -> String {
        if self.task.goal == Goal::Value { self.number(term, None).text } else { self.text(term) }
    }
}

/// A winner as one of two answers.
fn as_answer(winner: &TermRef) -> TermRef {
    let answer = |wins: bool| Arc::new(Term::Answer(wins.into()));
    if let Term::Truth(wins) = **winner { answer(wins) } else { either(winner, &answer(true), &answer(false)) }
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
