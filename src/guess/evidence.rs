//! All that is known about a problem, and which questions are worth asking of it.

use super::Request;
use super::asker::Solved;
use super::collect::Collector;
use super::derived::{CaseInputs, terms_of_rule};
use super::duel::Duel;
use super::entries::Answered;
use super::fields::Fields;
use super::form::Form;
use super::parts::Parts;
use super::probes::probes;
use super::question::{Hook, Question, Subject};
use super::rule_text::Constants;
use super::search::{Datum, Example, Formula, Goal, Input, Kind, Rival, Role, Search, Task};
use super::states::States;
use super::threshold::{Probing, Threshold};
use super::trial::Trial;
use crate::games::rule_file::Play;
use crate::lang::Type;
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::case::Case;
use std::collections::{BTreeSet, HashSet};
use std::time::Instant;

/// Where cases have lists, only so many of the swept ones are examples: they are all of the shortest length.
const MOST_SHORTEST: usize = 60;

/// A formula that is second best waits for so many passes.
const SECOND_BEST_DELAY: usize = 2;

/// The examples that a `value` needs before it is looked for where `first_wins` would do.
const FEWEST_STATES: usize = 30;

/// So many of the spare cases that refute a formula become examples.
const MOST_REFUTING: usize = 40;

pub struct Evidence<'a> {
    request: &'a Request<'a>,
    problem: &'a Problem,
    collector: Collector<'a>,
    pub inputs: CaseInputs<'a>,
    pub states: Option<States<'a>>,
    parts: Option<Parts<'a>>,
    /// Cases of every size. Those that are quick are solved when the first formula is tested.
    pub probes: Vec<Case>,
    has_tried_probes: bool,
    /// Whether every case within the bounds has been solved.
    pub is_complete: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(request: &'a Request<'a>, mut collector: Collector<'a>, trial: &Trial) -> Result<Evidence<'a>, String> {
        let problem = request.problem;
        let is_searched = collector.asker.is_search();
        let probes = probes(request, &mut collector.explorer);
        let explorer = &collector.explorer;
        let inputs = CaseInputs::new(problem, Fields::new(problem, explorer, |_| true)?, trial, &probes);
        let mut states = None;
        let mut parts = None;
        if let Some(game) = problem.rule_game().filter(|game| is_searched && game.file.play == Play::Normal) {
            states = States::new(problem, game, explorer)?;
            let program = game.file.program();
            let has_own_start = program.hooks.start.is_some_and(|start| !program.functions[start].is_implicit);
            // Otherwise a part is a state, and `value` says more.
            if game.file.has_start() && (has_own_start || program.state != Some(Type::Int)) {
                parts = Parts::new(problem, explorer)?;
            }
        }
        let (has_tried_probes, is_complete) = (false, false);
        Ok(Evidence { request, problem, collector, inputs, states, parts, probes, has_tried_probes, is_complete })
    }

    pub fn limit_met(&self) -> Option<&String> {
        self.collector.asker.limit_met.as_ref()
    }

    /// Whether the examples come from the rule file.
    pub fn is_by_rule(&self) -> bool {
        self.collector.asker.is_search()
    }

    /// The cases that the oracle has answered, but for the spare ones.
    pub fn cases(&self) -> impl Iterator<Item = &Solved> {
        self.collector.swept.iter().chain(&self.collector.drawn)
    }

    pub fn all_cases(&self) -> impl Iterator<Item = &Solved> {
        self.cases().chain(&self.collector.spare)
    }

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

    /// A formula can only be as right as the oracle is.
    fn check_samples(&mut self, mut budget: Budget) -> Result<(), String> {
        let per_sample = budget.part(4).steps;
        let asker = &mut self.collector.asker;
        for sample in self.request.samples {
            if budget.is_spent() || !asker.is_search() {
                break;
            }
            let solved =
                budget.lend(per_sample, |left| asker.solve_in_turn(std::slice::from_ref(&sample.case), left))?;
            if let Some(claim) = solved.first().and_then(|solved| sample.objection_to(solved, self.problem)) {
                let place = &sample.place;
                return Err(format!(
                    "{place}: the sample says that {claim}, and the rule does not; mend the rule first"
                ));
            }
        }
        Ok(())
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

    /// The cases that are examples from the start.
    fn chosen_cases(&self) -> Vec<&Solved> {
        if self.is_complete {
            return self.all_cases().collect();
        }
        let swept = if self.collector.is_all_swept() { usize::MAX } else { MOST_SHORTEST };
        self.collector.swept.iter().take(swept).chain(&self.collector.drawn).collect()
    }

    fn answered<'s>(&self, cases: Vec<&'s Solved>) -> Result<Vec<Answered<'s>>, String> {
        let printing = cases.into_iter().filter_map(|solved| Some((&solved.case, solved.printed.as_deref()?)));
        printing.map(|(case, printed)| Ok((self.inputs.data_of(case)?, printed))).collect()
    }

    /// The examples for each formula. Only a winner and an answer take theirs from these cases.
    fn examples(&self, subject: &Subject, cases: Vec<&Solved>) -> Result<Vec<Vec<Example>>, String> {
        let examples = match subject {
            Subject::Answer(form) => return Ok(form.examples(&self.answered(cases)?)),
            Subject::State { .. } => {
                self.states.iter().flat_map(|states| &states.valued).map(|valued| valued.example.clone()).collect()
            }
            Subject::Part { .. } => self.parts.iter().flat_map(Parts::examples).collect(),
            Subject::Threshold(threshold) => {
                let example = |turn: &Case| {
                    let mut data = self.inputs.data_of(turn)?;
                    data[threshold.input] = Datum::Number(0);
                    Ok(Example { data, result: turn.number(threshold.field, 0) as i64 })
                };
                threshold.turns.iter().map(example).collect::<Result<_, String>>()?
            }
            // A draw is a result that no formula for a winner gives.
            Subject::Winner => {
                let example = |solved: &Solved| {
                    Ok(Example { data: self.inputs.data_of(&solved.case)?, result: solved.wins.map_or(-1, i64::from) })
                };
                cases.into_iter().map(example).collect::<Result<_, String>>()?
            }
        };
        Ok(vec![examples])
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

    /// Finds what a question needs beyond the cases, and gives it the new examples.
    fn update(&mut self, question: &mut Question, budget: Budget) -> Result<(), String> {
        match &mut question.subject {
            Subject::State { .. } => self.collect_states(budget)?,
            Subject::Part { .. } => self.collect_parts(budget)?,
            Subject::Threshold(threshold) => {
                let Collector { asker, explorer, drawn, .. } = &mut self.collector;
                threshold.collect(&mut Probing::new(asker, explorer, budget), drawn)?;
            }
            Subject::Winner | Subject::Answer(_) => {}
        }
        let mut examples = self.examples(&question.subject, self.chosen_cases())?;
        let spare = self.examples(&question.subject, self.collector.spare.iter().collect())?;
        for ((examples, spare), formula) in examples.iter_mut().zip(spare).zip(&question.found) {
            let is_refuting = |example: &Example| formula.as_ref().is_some_and(|formula| !formula.holds_on(example));
            examples.extend(spare.into_iter().filter(is_refuting).take(MOST_REFUTING));
        }
        question.searches.iter_mut().zip(examples).for_each(|(search, examples)| search.add(examples));
        Ok(())
    }

    /// Finds more examples for all the questions.
    pub fn extend(&mut self, questions: &mut [Question], budget: Budget) -> Result<(), String> {
        self.collector.collect(budget.part(2))?;
        questions.iter_mut().try_for_each(|question| self.update(question, budget.part(4)))
    }

    /// Finds new and larger examples that could refute the question's formulas, and adds them to its own.
    pub fn test(&mut self, question: &mut Question, formula: &Formula, budget: Budget) -> Result<(), String> {
        self.collector.collect(budget.part(2))?;
        if !std::mem::replace(&mut self.has_tried_probes, true) {
            self.collector.try_probes(&self.probes, budget.part(6))?;
        }
        if matches!(&question.subject, Subject::Winner)
            || matches!(&question.subject, Subject::Answer(form) if !form.is_list())
        {
            let is_number = question.searches[0].task.goal == Goal::Value;
            let classify = |case: &Case| {
                let data = self.inputs.data_for(formula, case).ok()?;
                formula.branch(&data).zip(if is_number { Some(0) } else { formula.evaluate(&data) })
            };
            self.collector.collect_by_kind(&classify, budget.part(2))?;
        }
        self.update(question, budget.part(2))
    }

    /// Adds examples that tell the question's formulas from their rivals. The result is a rival that is left, with the
    /// index of its formula, if the two differ in a case that is out of reach.
    pub fn settle_rivals(&mut self, question: &mut Question, budget: Budget) -> Result<Option<(usize, Rival)>, String> {
        let known = self.collector.drawn.len();
        let mut unsolved = self.probes.clone();
        let mut all = question.rivals(self.inputs.inputs.len());
        for (_, formula, rivals) in &all {
            unsolved.extend(self.collector.settle(
                &Duel { formula, inputs: &self.inputs },
                rivals,
                &self.probes,
                budget,
            )?);
        }
        if self.collector.drawn.len() > known {
            self.update(question, budget)?;
            all = question.rivals(self.inputs.inputs.len());
        }
        let solved: HashSet<&Case> = self.all_cases().map(|solved| &solved.case).collect();
        let (solved, unsolved): (Vec<&Case>, Vec<&Case>) = unsolved.iter().partition(|case| solved.contains(case));
        let left_of = |(index, formula, rivals): (usize, Formula, Vec<Rival>)| {
            let duel = Duel { formula: &formula, inputs: &self.inputs };
            let differs_in = |cases: &[&Case], rival: &Rival| cases.iter().any(|case| duel.tells_apart(rival, case));
            let rival = rivals.into_iter().find(|rival| !differs_in(&solved, rival) && differs_in(&unsolved, rival))?;
            Some((index, rival))
        };
        Ok(all.into_iter().find_map(left_of))
    }
}
