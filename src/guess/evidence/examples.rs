//! The examples for a question, and the new ones that test its formulas.

use super::super::asker::Solved;
use super::super::collect::Collector;
use super::super::duel::Duel;
use super::super::entries::Answered;
use super::super::parts::Parts;
use super::super::question::{Question, Subject};
use super::super::search::{Datum, Example, Formula, Goal, Rival};
use super::super::threshold::Probing;
use super::Evidence;
use crate::oracle::Budget;
use crate::problem::case::Case;
use std::collections::HashSet;

/// Where cases have lists, only so many of the swept ones are examples: they are all of the shortest length.
const MOST_SHORTEST: usize = 60;

/// So many of the spare cases that refute a formula become examples.
const MOST_REFUTING: usize = 40;
/// A longer one would slow the search down, and only counts in the trial.
const LONGEST_REFUTING: u64 = 500;

impl Evidence<'_> {
    /// The cases that are examples from the start.
    pub(super) fn chosen_cases(&self) -> Vec<&Solved> {
        if self.is_complete {
            return self.all_cases().collect();
        }
        let swept = if self.collector.is_all_swept() { usize::MAX } else { MOST_SHORTEST };
        self.collector.swept.iter().take(swept).chain(&self.collector.drawn).collect()
    }

    pub(super) fn answered<'s>(&self, cases: Vec<&'s Solved>) -> Result<Vec<Answered<'s>>, String> {
        let printing = cases.into_iter().filter_map(|solved| Some((&solved.case, solved.printed.as_deref()?)));
        printing.map(|(case, printed)| Ok((self.inputs.data_of(case)?, printed))).collect()
    }

    /// The examples for each formula. Only a winner and an answer take theirs from these cases.
    pub(super) fn examples(&self, subject: &Subject, cases: Vec<&Solved>) -> Result<Vec<Vec<Example>>, String> {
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

    pub(super) fn collect_states(&mut self, budget: Budget) -> Result<(), String> {
        let Collector { asker, swept, drawn, .. } = &mut self.collector;
        let Some(states) = &mut self.states else { return Ok(()) };
        states.collect(asker, swept, budget.part(2))?;
        states.collect(asker, drawn, budget.part(2))
    }

    pub(super) fn collect_parts(&mut self, budget: Budget) -> Result<(), String> {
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
        let is_short = |solved: &&Solved| solved.case.weight().length <= LONGEST_REFUTING;
        let spare = self.examples(&question.subject, self.collector.spare.iter().filter(is_short).collect())?;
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
            let largest: Vec<Case> = self.at_bounds().iter().filter_map(|cases| cases.last().cloned()).collect();
            self.collector.try_probes(&self.probes, &largest, budget.part(6));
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
        let mut all = question.rivals();
        for (index, rivals) in &all {
            let duel = Duel { question, index: *index, inputs: &self.inputs };
            unsolved.extend(self.collector.settle(&duel, rivals, &self.probes, budget)?);
        }
        if self.collector.drawn.len() > known {
            self.update(question, budget)?;
            all = question.rivals();
        }
        let solved: HashSet<&Case> = self.all_cases().map(|solved| &solved.case).collect();
        let (solved, unsolved): (Vec<&Case>, Vec<&Case>) = unsolved.iter().partition(|case| solved.contains(case));
        let left_of = |(index, rivals): (usize, Vec<Rival>)| {
            let duel = Duel { question, index, inputs: &self.inputs };
            let differs_in = |cases: &[&Case], rival: &Rival| cases.iter().any(|case| duel.tells_apart(rival, case));
            let rival = rivals.into_iter().find(|rival| !differs_in(&solved, rival) && differs_in(&unsolved, rival))?;
            Some((index, rival))
        };
        Ok(all.into_iter().find_map(left_of))
    }
}
