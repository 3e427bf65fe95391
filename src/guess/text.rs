//! A formula as definitions of a rule file, with the comments that say what it is.

use super::fields::shown;
use super::question::{Hook, Question, Subject};
use super::search::term::{Term, binary};
use super::search::{Formula, Goal, NearMiss, Printer, Rival, Task, free_name};
use super::template::Templates;
use crate::pattern::vocabulary::Binary;
use crate::problem::Wording;
use crate::problem::guess::{HELPER_COMMENT, Tie, mark_line};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Comments are folded to this width.
const COMMENT_WIDTH: usize = 100;

/// The names that the elements of a record get, if they are free.
const ELEMENT_NAMES: [&str; 4] = ["x", "y", "z", "w"];

/// What the text of a guess depends on, beside its formulas.
pub struct Setting<'a> {
    /// The names that it must leave alone.
    pub taken: &'a BTreeSet<String>,
    pub wording: &'a Wording,
}

/// The function for the question's formulas, and its helpers with their comments.
pub fn definitions(question: &Question, formulas: &[Formula], Setting { taken, wording }: &Setting) -> String {
    let mut task = question.searches[0].task.clone();
    let free = |wanted: &str| free_name(wanted, |name| taken.contains(name));
    if let Subject::Part { lists } = &question.subject {
        for (input, wanted) in task.inputs.iter_mut().zip(ELEMENT_NAMES).take(lists.len()) {
            input.name = free(wanted);
        }
    }
    if let Subject::Threshold(_) = question.subject {
        task.goal = Goal::Winner;
    }
    let mut printer = Printer::new(&task, taken);
    let statements = match &question.subject {
        Subject::Answer(form) => {
            let tasks = question.searches.iter().map(|search| &search.task);
            form.statements(&mut printer, &Vec::from_iter(tasks.zip(formulas)))
        }
        Subject::Threshold(threshold) => {
            let [below, above] = &threshold.answers;
            let is_winner = question.hook == Hook::FirstWins;
            let comparison = if is_winner && *below == wording.win { Binary::Less } else { Binary::AtLeast };
            let field = Arc::new(Term::Input(threshold.input));
            let formula = formulas[0].clone().with_results(|turn| binary(comparison, &field, turn));
            printer.statements(
                &formula,
                &if is_winner { Vec::new() } else { Templates::whole([below, above]).code(&[], false) },
            )
        }
        _ => printer.statements(&formulas[0], &[]),
    };
    let body = [printer.needs.lines, statements].concat();
    let mut helpers = printer.needs.helpers;
    let function = match &question.subject {
        Subject::State { parameters } => function("value", &first_names(&task, *parameters), &body),
        Subject::Part { lists } => {
            let elements = first_names(&task, lists.len());
            let value = match (&body[..], body[0].strip_prefix("return ")) {
                ([_], Some(expression)) => expression.to_string(),
                _ => {
                    let name = free("part_value");
                    helpers.insert(0, ("the SG value of one part".into(), function(&name, &elements, &body)));
                    format!("{name}({elements})")
                }
            };
            let over = if let [list] = &lists[..] { list.clone() } else { format!("zip({})", lists.join(", ")) };
            function("first_wins", "", &[format!("return xor({value} for {elements} in {over}) != 0")])
        }
        _ => function(question.hook.name(), "", &body),
    };
    let helpers: String =
        helpers.iter().map(|(purpose, text)| format!("\n{HELPER_COMMENT} {purpose}\n{text}\n")).collect();
    format!("{function}\n{helpers}")
}

/// How a rival differs from the question's formula of this index.
pub fn difference(question: &Question, index: usize, rival: &Rival, setting: &Setting) -> String {
    let mut printer = Printer::new(&question.searches[index].task, setting.taken);
    format!("`{}` for `{}`", printer.text(&rival.replacement), printer.text(&rival.replaced))
}

fn first_names(task: &Task, count: usize) -> String {
    task.inputs[..count].iter().map(|input| input.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn function(name: &str, parameters: &str, body: &[String]) -> String {
    format!("def {name}({parameters}):\n    {}", body.join("\n    "))
}

/// The definitions under the comment of a guess. `summary` says what it held on.
pub fn as_guess(definitions: &str, summary: &str, tie: &Tie) -> String {
    format!("{}{}\n{}\n{definitions}", folded(summary), tie.line(), mark_line(definitions))
}

/// A near miss, all in comments so that it cannot be used by mistake. `objection` is what its trial failed on, if it had one.
pub fn as_near_miss(
    question: &Question,
    near_misses: &[NearMiss],
    objection: Option<&str>,
    setting: &Setting,
) -> String {
    let worst = near_misses.iter().position(|near_miss| !near_miss.wrong.is_empty()).unwrap_or(0);
    let (search, near_miss) = (&question.searches[worst], &near_misses[worst]);
    let examples = search.examples();
    let count = grouped(examples.len() as u64);
    let flaw = match (near_miss.wrong.first(), objection) {
        (Some(&first), _) => {
            let inputs = search.task.case_of(&examples[first]);
            let values: Vec<String> =
                inputs.map(|(input, datum)| format!("{} = {}", input.name, shown(datum, input.kind))).collect();
            format!(
                "it is wrong on {} of {count} examples, first at {}",
                grouped(near_miss.wrong.len() as u64),
                values.join(", ")
            )
        }
        (None, Some(objection)) => format!("it fits {count} examples, but {objection}"),
        (None, None) => format!("it fits {count} examples, but they are too few to trust it"),
    };
    let definitions =
        definitions(question, &Vec::from_iter(near_misses.iter().map(|near_miss| near_miss.formula.clone())), setting);
    let code: String = definitions.lines().map(|line| format!("{}\n", format!("#   {line}").trim_end())).collect();
    folded(&format!("# A near miss, NOT to be submitted: {flaw}.")) + &code
}

/// A comment, on as many lines as it needs.
fn folded(comment: &str) -> String {
    let mut lines = vec![String::new()];
    for word in comment.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line += word,
            Some(line) if line.len() + word.len() < COMMENT_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n") + "\n"
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
