//! The form of a problem's answers, and so which formulas it needs: the examples for each, and the code that joins them.

use super::entries::{Answered, Entries};
use super::search::{Datum, Example, Formula, Input, Printer, Role, Task, costs, free_name, term_of_sorted};
use super::template::{Slot, Templates, number_in};
use std::collections::BTreeSet;
use std::time::Instant;

/// About so many entries of lists are examples. The order of a sorted list is looked for in fewer.
const MOST_ENTRIES: usize = 6000;
const ENTRIES_FOR_ORDER: usize = 400;

/// The names of an answer's numbers, if they are free.
const VALUE_NAMES: [&str; 4] = ["first", "second", "third", "fourth"];

pub struct Form {
    /// Set if the answer is a list. The templates are then those of an entry.
    entries: Option<Entries>,
    templates: Templates,
    /// Set if every answer has the same few numbers. Each is then named, and the later ones may be made of the earlier.
    names: Vec<String>,
}

impl Form {
    /// The forms that these answers may have, the likeliest first. The task has the inputs of a case.
    pub fn all(task: &Task, cases: &[Answered], taken: &BTreeSet<String>, deadline: Instant) -> Vec<Form> {
        let free = |wanted: &str| free_name(wanted, |name| taken.contains(name));
        let of_whole = Templates::of(cases.iter().map(|(_, answer)| *answer));
        let entries = Entries::of(&task.inputs, cases, ["i", "j"].map(free));
        let Some(mut entries) = entries.filter(|_| of_whole.iter().all(|templates| templates.slots().len() > 1)) else {
            let form_of = |templates: Templates| {
                let slots = templates.slots();
                let count = if slots.len() > 1 && !slots.contains(&Slot::Which) { slots.len() } else { 0 };
                Form { entries: None, templates, names: VALUE_NAMES.into_iter().take(count).map(free).collect() }
            };
            return of_whole.into_iter().map(form_of).collect();
        };
        entries.order = entries.direction(cases).and_then(|is_falling| {
            let task = Task { inputs: [task.inputs.clone(), entries.inputs(&task.inputs)].concat(), ..task.clone() };
            let example = |(data, entry): Answered| Example { data, result: number_in(entry).unwrap_or(0) };
            let lists = some_lists(&entries, cases, ENTRIES_FOR_ORDER).into_iter();
            let lists: Vec<Vec<Example>> = lists.map(|list| list.into_iter().map(example).collect()).collect();
            let term = term_of_sorted(&task, &lists, deadline)?;
            let is_in_place =
                lists.iter().flatten().all(|example| term.evaluate(&example.data) == Some(example.result));
            (!is_in_place).then_some((term, is_falling))
        });
        let texts = some_lists(&entries, cases, MOST_ENTRIES).into_iter().flatten().map(|(_, entry)| entry);
        let form_of = |templates: Templates| Form { entries: Some(entries.clone()), templates, names: Vec::new() };
        Templates::of(texts).into_iter().map(form_of).collect()
    }

    pub fn is_list(&self) -> bool {
        self.entries.is_some()
    }

    /// A task for each formula, from the task that has the inputs of a case.
    pub fn tasks(&self, of_case: &Task) -> Vec<Task> {
        let largest = of_case
            .inputs
            .iter()
            .filter(|input| input.is_of_case())
            .map(|input| input.magnitude * input.longest)
            .fold(0.0, f64::max);
        let task_of = |(place, slot): (usize, Slot)| {
            let mut task = Task { goal: self.templates.goal_of(slot), ..of_case.clone() };
            task.inputs.extend(self.entries.iter().flat_map(|entries| entries.inputs(&of_case.inputs)));
            task.terms.extend(self.entries.iter().filter_map(|entries| Some(entries.order.clone()?.0)));
            let role = Role::Derived { cost: costs::EARLIER_VALUE, beside: Vec::new() };
            task.inputs
                .extend(self.names.iter().take(place).map(|name| Input::number(name.clone(), role.clone(), largest)));
            task
        };
        self.templates.slots().into_iter().enumerate().map(task_of).collect()
    }

    /// The examples for each formula.
    pub fn examples(&self, cases: &[Answered]) -> Vec<Vec<Example>> {
        let slots = self.templates.slots();
        let answered = self
            .entries
            .as_ref()
            .map_or_else(|| cases.to_vec(), |entries| some_lists(entries, cases, MOST_ENTRIES).concat());
        let mut examples = vec![Vec::new(); slots.len()];
        for (mut data, answer) in answered {
            for (&slot, examples) in slots.iter().zip(&mut examples) {
                let Some(result) = self.templates.result(slot, answer) else { continue };
                examples.push(Example { data: data.clone(), result });
                data.extend(self.names.first().map(|_| Datum::Number(result)));
            }
        }
        examples
    }

    /// What the formula that follows these earlier ones is given in a case with this data: once, or for some entries.
    pub fn data_after(&self, earlier: &[Option<Formula>], mut data: Vec<Datum>) -> Option<Vec<Vec<Datum>>> {
        for formula in earlier.iter().take(self.names.len()) {
            data.push(Datum::Number(formula.as_ref()?.evaluate(&data)?));
        }
        Some(self.entries.as_ref().map(|entries| entries.some_data(&data)).unwrap_or_else(|| vec![data]))
    }

    /// The lines that return the answer, after the printer's steps.
    pub fn statements<'a>(&self, printer: &mut Printer<'a>, formulas: &[(&'a Task, &Formula)]) -> Vec<String> {
        let has_choice = self.templates.slots()[0] == Slot::Which;
        let (task, first) = formulas[0];
        if !has_choice && formulas.len() == 1 && self.templates.are_numbers() && !self.is_list() {
            return printer.statements(first, &[]);
        }
        let mut numbers = Vec::new();
        for (place, (task, formula)) in formulas[usize::from(has_choice)..].iter().enumerate() {
            printer.turn_to(task);
            let code = printer.one_expression(formula, &[]);
            printer.needs.lines.extend(self.names.get(place).map(|name| format!("{name} = {code}")));
            numbers.push(self.names.get(place).cloned().unwrap_or(code));
        }
        printer.turn_to(task);
        let mut answers = self.templates.code(&numbers, !self.is_list());
        match &self.entries {
            None if has_choice => printer.statements(first, &answers),
            None => vec![format!("return {}", answers.remove(0))],
            Some(entries) => {
                let entry = if has_choice { printer.one_expression(first, &answers) } else { answers.remove(0) };
                vec![format!("return {}", entries.code(&task.inputs, &entry, self.templates.are_numbers()))]
            }
        }
    }
}

/// The entries of cases that are spread evenly over all, about so many in all. A case that alone has more than a
/// tenth of them is left out.
fn some_lists<'a>(entries: &Entries, cases: &[Answered<'a>], wanted: usize) -> Vec<Vec<Answered<'a>>> {
    let short: Vec<&Answered> = cases.iter().filter(|(_, answer)| entries.split(answer).len() <= wanted / 10).collect();
    let count: usize = short.iter().map(|(_, answer)| entries.split(answer).len()).sum();
    short.into_iter().step_by(count.div_ceil(wanted).max(1)).map(|(data, answer)| entries.each(data, answer)).collect()
}
