//! All that is known about a problem, and which questions are worth asking of it.

use super::Request;
use super::asker::Solved;
use super::collect::Collector;
use super::parts::Parts;
use super::question::{Fields, Hook, Question, Subject};
use super::rule_text::Constants;
use super::search::{Datum, Example, Formula, Goal, Input, Kind, Search, Task};
use super::states::States;
use super::text::grouped;
use crate::games::rule_file::Play;
use crate::lang::Type;
use crate::oracle::Budget;
use crate::problem::case::Case;
use crate::problem::{Ask, Problem};

/// Where cases have lists, only so many of the swept ones are examples: they are all of the shortest length.
const MOST_SHORTEST: usize = 60;

/// A formula that is second best waits for so many passes.
const SECOND_BEST_DELAY: usize = 2;

/// The examples that a `value` needs before it is looked for where `first_wins` would do.
const FEWEST_STATES: usize = 30;

pub struct Evidence<'a> {
    request: &'a Request<'a>,
    problem: &'a Problem,
    collector: Collector<'a>,
    fields: Fields,
    pub states: Option<States<'a>>,
    parts: Option<Parts<'a>>,
}

impl<'a> Evidence<'a> {
    pub fn new(request: &'a Request<'a>, collector: Collector<'a>) -> Result<Evidence<'a>, String> {
        let problem = request.problem;
        let is_searched = collector.asker.is_search();
        let explorer = &collector.explorer;
        let fields = Fields::new(problem, explorer, |_| true)?;
        let mut states = None;
        let mut parts = None;
        if let Some(game) = problem.rule_game().filter(|game| is_searched && game.file.play == Play::Normal) {
            states = States::new(problem, game, explorer)?;
            let program = game.file.program();
            let has_own_start = program.hooks.start.is_some_and(|start| !program.functions[start].is_implicit);
            // Otherwise a part is a state, and `value` says more.
            if has_own_start || program.state != Some(Type::Int) {
                parts = Parts::new(problem, explorer)?;
            }
        }
        Ok(Evidence { request, problem, collector, fields, states, parts })
    }

    pub fn limit_met(&self) -> Option<&String> {
        self.collector.asker.limit_met.as_ref()
    }

    /// Whether the examples come from the rule file.
    pub fn is_by_rule(&self) -> bool {
        self.collector.asker.is_search()
    }

    /// The cases that the oracle has answered.
    pub fn cases(&self) -> impl Iterator<Item = &Solved> {
        self.collector.swept.iter().chain(&self.collector.drawn)
    }

    /// Collects the first examples, and gives the questions in the order of their use.
    pub fn first_questions(&mut self, budget: Budget) -> Result<Vec<Question>, String> {
        self.collector.collect(budget)?;
        self.check_samples(budget.part(8))?;
        let needs_values = self.problem.has_own_answer || !matches!(self.problem.ask, Ask::Winner);
        let mut questions = Vec::new();
        let mut is_sum = false;
        if self.states.is_some() {
            self.collect_states(budget.part(3))?;
        }
        if let Some(states) = &self.states {
            is_sum = states.is_sum;
            let is_first_choice = is_sum || needs_values;
            let is_plain =
                states.parameters.iter().all(|parameter| matches!(parameter.kind, Kind::Number | Kind::Flag));
            if is_first_choice || (is_plain && states.valued.len() >= FEWEST_STATES) {
                let subject = Subject::State { parameters: states.parameters.len() };
                let inputs = [&states.parameters[..], &states.fields.inputs].concat();
                questions.push(self.question(subject, inputs, if is_first_choice { 0 } else { SECOND_BEST_DELAY })?);
            }
        }
        if needs_values && !questions.is_empty() {
            return Ok(questions);
        }
        self.collect_parts(budget.part(4))?;
        if let Some(parts) = &self.parts
            && parts.add_up(&self.collector.drawn)?
        {
            let lists = parts.lists.inputs.iter().map(|list| list.name.clone()).collect();
            questions.push(self.question(Subject::Part { lists }, parts.inputs(), 1)?);
        }
        questions.push(self.question(
            Subject::Winner,
            self.fields.inputs.clone(),
            if is_sum { SECOND_BEST_DELAY } else { 0 },
        )?);
        questions.sort_by_key(|question| question.first_pass);
        Ok(questions)
    }

    /// A formula can only be as right as the oracle is.
    fn check_samples(&mut self, mut budget: Budget) -> Result<(), String> {
        let per_sample = budget.part(4);
        for sample in self.request.samples {
            let Some(expected) = sample.wins(self.problem).filter(|_| !budget.is_spent()) else { continue };
            if !self.collector.asker.is_search() {
                break;
            }
            let mut left = per_sample;
            let winners = self.collector.asker.winners(std::slice::from_ref(&sample.case), &mut left)?;
            budget.spend(per_sample.steps - left.steps);
            if winners.first().is_some_and(|&wins| wins != expected) {
                let outcome = if expected { "wins" } else { "loses" };
                return Err(format!(
                    "{}: the sample says that the first player {outcome}, and the rule does not; mend the rule first",
                    sample.place
                ));
            }
        }
        Ok(())
    }

    fn question(&self, subject: Subject, inputs: Vec<Input>, first_pass: usize) -> Result<Question, String> {
        let goal = if subject == Subject::Winner { Goal::Winner } else { Goal::Value };
        let constants = Constants::of(self.problem);
        let (numbers, strings) = (constants.likely_numbers(), constants.strings);
        let search = Search::new(Task { inputs, goal, numbers, strings }, self.examples(&subject)?, self.request.seed);
        let hook = if matches!(subject, Subject::State { .. }) { Hook::Value } else { Hook::for_winner(self.problem) };
        Ok(Question { subject, hook, search, first_pass })
    }

    fn examples(&self, subject: &Subject) -> Result<Vec<Example>, String> {
        Ok(match subject {
            Subject::State { .. } => {
                self.states.iter().flat_map(|states| &states.valued).map(|valued| valued.example.clone()).collect()
            }
            Subject::Part { .. } => self.parts.iter().flat_map(Parts::examples).collect(),
            Subject::Winner => self.winners()?,
        })
    }

    fn winners(&self) -> Result<Vec<Example>, String> {
        let swept =
            self.collector.swept.iter().take(if self.collector.is_all_swept() { usize::MAX } else { MOST_SHORTEST });
        let example = |solved: &Solved| {
            Ok(Example { data: self.fields.data_of(self.problem, &solved.case)?, result: solved.wins.into() })
        };
        swept.chain(&self.collector.drawn).map(example).collect()
    }

    fn collect_states(&mut self, budget: Budget) -> Result<(), String> {
        let Collector { asker, swept, drawn, .. } = &mut self.collector;
        let Some(states) = &mut self.states else { return Ok(()) };
        states.collect(asker, swept, budget.part(2))?;
        states.collect(asker, drawn, budget.part(2))
    }

    fn collect_parts(&mut self, budget: Budget) -> Result<(), String> {
        let Collector { asker, swept, .. } = &mut self.collector;
        self.parts.as_mut().map_or(Ok(()), |parts| parts.collect(asker, swept, budget))
    }

    /// Finds more examples for all the questions.
    pub fn extend(&mut self, questions: &mut [Question], budget: Budget) -> Result<(), String> {
        self.collector.collect(budget.part(2))?;
        for question in questions {
            match question.subject {
                Subject::State { .. } => self.collect_states(budget.part(4))?,
                Subject::Part { .. } => self.collect_parts(budget.part(4))?,
                Subject::Winner => {}
            }
            question.search.add(self.examples(&question.subject)?);
        }
        Ok(())
    }

    /// Finds new and larger examples that could refute the formula, and adds them to the question's.
    pub fn test(&mut self, question: &mut Question, formula: &Formula, budget: Budget) -> Result<(), String> {
        self.collector.collect(budget.part(2))?;
        match question.subject {
            Subject::State { .. } => self.collect_states(budget.part(2))?,
            Subject::Part { .. } => self.collect_parts(budget.part(2))?,
            Subject::Winner => {
                let classify = |case: &Case| {
                    let data = self.fields.data_of(self.problem, case).ok()?;
                    formula.branch(&data).zip(formula.evaluate(&data))
                };
                self.collector.collect_by_kind(&classify, budget.part(2))?;
            }
        }
        question.search.add(self.examples(&question.subject)?);
        Ok(())
    }

    /// On how many examples the question's formula held, and up to what size.
    pub fn summary(&self, question: &Question) -> Result<String, String> {
        let mut summary = match question.subject {
            Subject::State { .. } => sizes("states", &question.search.task.inputs, question.search.examples()),
            Subject::Winner => sizes("cases", &self.fields.inputs, question.search.examples()),
            Subject::Part { .. } => {
                let example =
                    |solved: &Solved| Ok(Example { data: self.fields.data_of(self.problem, &solved.case)?, result: 0 });
                sizes("cases", &self.fields.inputs, &self.cases().map(example).collect::<Result<Vec<_>, String>>()?)
            }
        };
        for (name, value) in self.problem.fixed.iter() {
            summary += &format!(", and only for {name}={}", value.escape_debug());
        }
        Ok(summary + if self.request.samples.is_empty() { "." } else { ", and on the samples." })
    }
}

/// Such as "1,234 cases, with n up to 9, a[i] up to 30".
fn sizes(what: &str, inputs: &[Input], examples: &[Example]) -> String {
    let mut limits = Vec::new();
    for (place, Input { name, kind, .. }) in inputs.iter().enumerate() {
        let limit = |shown: String, measure: fn(&Datum) -> u64| {
            let most = examples.iter().map(|example| measure(&example.data[place])).max();
            format!("{shown} up to {}", grouped(most.unwrap_or(0)))
        };
        let is_length = |other: usize| {
            examples.iter().all(|example| example.data[other] == Datum::Number(example.data[place].length() as i64))
        };
        match kind {
            Kind::Flag => {}
            Kind::Number => limits.push(limit(name.clone(), Datum::largest_number)),
            Kind::Word => limits.push(limit(format!("len({name})"), Datum::length)),
            Kind::Words => limits.push(limit(format!("the letters in {name}"), Datum::length)),
            Kind::Grid => limits.push(limit(format!("{name}[i][j]"), Datum::largest_number)),
            Kind::List => {
                if !(0..inputs.len()).any(is_length) {
                    limits.push(limit(format!("len({name})"), Datum::length));
                }
                limits.push(limit(format!("{name}[i]"), Datum::largest_number));
            }
        }
    }
    let count = format!("{} {what}", grouped(examples.len() as u64));
    if limits.is_empty() { count } else { format!("{count}, with {}", limits.join(", ")) }
}
