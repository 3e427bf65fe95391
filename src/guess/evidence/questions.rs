//! Which questions are worth asking of a problem.

use super::super::asker::Solved;
use super::super::collect::Collector;
use super::super::derived::terms_of_rule;
use super::super::form::Form;
use super::super::question::{Hook, Question, Subject};
use super::super::rule_text::Constants;
use super::super::search::{Goal, Input, Kind, Role, Search, Task};
use super::super::threshold::{Probing, Threshold};
use super::Evidence;
use crate::oracle::Budget;
use std::collections::BTreeSet;
use std::time::Instant;

/// A formula that is second best waits for so many passes.
const SECOND_BEST_DELAY: usize = 2;

/// The examples that a `value` needs before it is looked for where `first_wins` would do.
const FEWEST_STATES: usize = 30;

impl Evidence<'_> {
    /// Collects the first examples, and gives the questions in the order of their use.
    pub fn first_questions(&mut self, budget: Budget) -> Result<Vec<Question>, String> {
        self.collector.collect(budget)?;
        self.is_complete = self.collector.collect_smallest(budget.part(16))?;
        self.check_samples(budget.part(8))?;
        let needs_values = !self.problem.prints_outcomes();
        let mut questions = Vec::new();
        let mut is_sum = false;
        self.collect_states(budget.part(3))?;
        if let Some(states) = &self.states {
            is_sum = states.is_sum;
            let is_first_choice = is_sum || needs_values;
            let is_plain =
                states.parameters.iter().all(|parameter| matches!(parameter.kind, Kind::Number | Kind::Flag));
            if is_first_choice || (is_plain && states.valued.len() >= FEWEST_STATES) {
                let subject = Subject::State { parameters: states.parameters.len() };
                let task = self.task([&states.parameters[..], &states.fields.inputs].concat(), Goal::Value, false);
                questions.push(self.question(
                    subject,
                    vec![task],
                    if is_first_choice { 0 } else { SECOND_BEST_DELAY },
                )?);
            }
        }
        let has_winners =
            self.all_cases().all(|solved| solved.wins.is_some()) && (!needs_values || questions.is_empty());
        let prints_winners = has_winners
            && (Hook::is_first_wins_printed(self.problem) || Hook::for_winner(self.problem) == Hook::FastAnswer);
        let of_case = self.task(self.inputs.inputs.clone(), Goal::Winner, self.is_complete);
        if !prints_winners {
            let cases = self.answered(self.chosen_cases())?;
            let forms = Form::all(&of_case, &cases, &self.inputs.taken, Instant::now() + budget.time);
            for (first_pass, form) in forms.into_iter().enumerate() {
                let tasks = form.tasks(&of_case);
                questions.push(self.question(Subject::Answer(form), tasks, first_pass)?);
            }
        }
        if has_winners {
            self.collect_parts(budget.part(4))?;
            let delay = if prints_winners { 0 } else { SECOND_BEST_DELAY };
            if let Some(parts) = &self.parts
                && parts.add_up(&self.collector.drawn)?
            {
                let lists = parts.lists.inputs.iter().map(|list| list.name.clone()).collect();
                let task = self.task(parts.inputs(), Goal::Value, false);
                questions.push(self.question(Subject::Part { lists }, vec![task], 1 + delay)?);
            }
            questions.push(self.question(
                Subject::Winner,
                vec![of_case],
                if is_sum { SECOND_BEST_DELAY } else { delay },
            )?);
        }
        questions.sort_by_key(|question| question.first_pass);
        Ok(questions)
    }

    /// Where a case is more than a few numbers and has one of two answers: a question for the first field with a threshold.
    pub fn threshold_question(&mut self, first_pass: usize, budget: Budget) -> Result<Option<Question>, String> {
        let answers: BTreeSet<Option<&String>> = self.cases().map(|solved| solved.printed.as_ref()).collect();
        if answers.len() != 2 || !self.is_by_rule() || self.collector.is_all_swept() {
            return Ok(None);
        }
        let Collector { asker, explorer, drawn, .. } = &mut self.collector;
        let given = &self.inputs.given;
        let is_free =
            |&input: &usize| given.inputs[input].kind == Kind::Number && !explorer.is_count(given.places[input]);
        let free: Vec<usize> = (0..given.inputs.len()).filter(is_free).collect();
        for &input in &free {
            let mut probing = Probing::new(asker, explorer, budget.part(4 * free.len() as u64));
            let Some(mut threshold) = Threshold::find(input, given.places[input], &mut probing, drawn)? else {
                continue;
            };
            threshold.collect(&mut Probing::new(asker, explorer, budget), drawn)?;
            if threshold.is_refuted {
                continue;
            }
            let mut task = self.task(self.inputs.inputs.clone(), Goal::Value, false);
            task.inputs[input].role = Role::Unread;
            return self.question(Subject::Threshold(threshold), vec![task], first_pass).map(Some);
        }
        Ok(None)
    }

    fn task(&self, inputs: Vec<Input>, goal: Goal, is_complete: bool) -> Task {
        let constants = Constants::of(self.problem);
        let terms = terms_of_rule(self.problem, &inputs);
        Task { inputs, goal, numbers: constants.likely_numbers(), strings: constants.strings, terms, is_complete }
    }

    fn question(&self, subject: Subject, tasks: Vec<Task>, first_pass: usize) -> Result<Question, String> {
        let examples = self.examples(&subject, self.chosen_cases())?;
        let search_for = |(task, examples)| Search::new(task, examples, self.request.seed);
        let searches: Vec<Search> = tasks.into_iter().zip(examples).map(search_for).collect();
        let is_winner =
            |solved: &Solved| solved.wins.map(|wins| self.problem.wording.word(wins)) == solved.printed.as_deref();
        let hook = match subject {
            Subject::State { .. } => Hook::Value,
            Subject::Answer(_) => Hook::FastAnswer,
            Subject::Threshold(_) if !Hook::is_first_wins_printed(self.problem) || !self.cases().all(is_winner) => {
                Hook::FastAnswer
            }
            _ => Hook::for_winner(self.problem),
        };
        Ok(Question { subject, hook, found: vec![None; searches.len()], searches, first_pass, is_settled: false })
    }
}
