//! A formula as definitions of a rule file, with the comments that say what it is.

use super::question::{Question, Subject, shown};
use super::search::{Formula, NearMiss, Task, print};
use crate::problem::guess::{HELPER_COMMENT, SUMMARY_COMMENT, Tie, mark_line};
use std::collections::BTreeSet;

/// Comments are folded to this width.
const COMMENT_WIDTH: usize = 100;

/// The names that the elements of a record get, if they are free.
const ELEMENT_NAMES: [&str; 4] = ["x", "y", "z", "w"];

/// The formula's function, and its helpers with their comments. They use no name that is `taken`.
pub fn definitions(question: &Question, formula: &Formula, taken: &BTreeSet<String>) -> String {
    let mut task = question.search.task.clone();
    let free = |wanted: &str| {
        let numbered = (2..).map(|suffix| format!("{wanted}{suffix}"));
        std::iter::once(wanted.to_string()).chain(numbered).find(|name| !taken.contains(name)).unwrap_or_default()
    };
    if let Subject::Part { lists } = &question.subject {
        for (input, wanted) in task.inputs.iter_mut().zip(ELEMENT_NAMES).take(lists.len()) {
            input.name = free(wanted);
        }
    }
    let mut printed = print(formula, &task, taken);
    let function = match &question.subject {
        Subject::Winner => function(question.hook.name(), "", &printed.body),
        Subject::State { parameters } => function("value", &first_names(&task, *parameters), &printed.body),
        Subject::Part { lists } => {
            let elements = first_names(&task, lists.len());
            let value = match (&printed.body[..], printed.body[0].strip_prefix("return ")) {
                ([_], Some(expression)) => expression.to_string(),
                _ => {
                    let name = free("part_value");
                    printed
                        .helpers
                        .insert(0, ("the SG value of one part".into(), function(&name, &elements, &printed.body)));
                    format!("{name}({elements})")
                }
            };
            let over = if let [list] = &lists[..] { list.clone() } else { format!("zip({})", lists.join(", ")) };
            function("first_wins", "", &[format!("return xor({value} for {elements} in {over}) != 0")])
        }
    };
    let helpers: String =
        printed.helpers.iter().map(|(purpose, text)| format!("\n{HELPER_COMMENT} {purpose}\n{text}\n")).collect();
    format!("{function}\n{helpers}")
}

fn first_names(task: &Task, count: usize) -> String {
    task.inputs[..count].iter().map(|input| input.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn function(name: &str, parameters: &str, body: &[String]) -> String {
    format!("def {name}({parameters}):\n    {}", body.join("\n    "))
}

/// The definitions under the comment of a guess. `summary` says what it held on.
pub fn as_guess(definitions: &str, summary: &str, tie: &Tie) -> String {
    let summary = folded(&format!("{SUMMARY_COMMENT} it held on {summary}"));
    format!("{summary}{}\n{}\n{definitions}", tie.line(), mark_line(definitions))
}

/// A near miss, all in comments so that it cannot be used by mistake. `objection` is what its trial failed on, if it had one.
pub fn as_near_miss(
    question: &Question,
    near_miss: &NearMiss,
    objection: Option<&str>,
    taken: &BTreeSet<String>,
) -> String {
    let examples = question.search.examples();
    let count = grouped(examples.len() as u64);
    let flaw = match (near_miss.wrong.first(), objection) {
        (Some(&first), _) => {
            let inputs = question.search.task.inputs.iter().zip(&examples[first].data);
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
    let definitions = definitions(question, &near_miss.formula, taken);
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
