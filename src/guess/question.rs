//! The things that a guess can be for, and the searches for its formulas.

use super::form::Form;
use super::search::{Formula, NearMiss, Rival, Search};
use super::threshold::Threshold;
use crate::problem::Problem;
use std::time::Instant;

/// What the formulas give.
pub enum Subject {
    /// Who wins a case.
    Winner,
    /// What a case prints.
    Answer(Form),
    /// The number from which on a field gives the other of two answers.
    Threshold(Threshold),
    /// The SG value of a state, which has so many parameters.
    State { parameters: usize },
    /// The SG value of one element of these lists, where a case is the sum of its elements. The formula's first inputs
    /// are the elements, one for each list.
    Part { lists: Vec<String> },
}

pub struct Question {
    pub subject: Subject,
    pub hook: Hook,
    /// One for each formula. Only an answer may need several.
    pub searches: Vec<Search>,
    /// For each of those, its formula, until that is refuted.
    pub found: Vec<Option<Formula>>,
    /// The pass in which its search starts, so that a more useful formula comes first.
    pub first_pass: usize,
    /// Whether it is over: its formulas have made a guess, or it was the wrong question.
    pub is_settled: bool,
}

impl Question {
    /// One pass of each search that has no formula. It gives them all, once each has one.
    pub fn pass(&mut self, pass: usize, deadline: Instant) -> Option<Vec<Formula>> {
        let own_pass = pass - self.first_pass.min(1);
        self.complete(|search| search.pass(own_pass, deadline))
    }

    /// The same with the best formulas so far, however long they are.
    pub fn take_best(&mut self) -> Option<Vec<Formula>> {
        self.complete(Search::take_best)
    }

    fn complete(&mut self, find: impl Fn(&mut Search) -> Option<Formula>) -> Option<Vec<Formula>> {
        for (search, found) in self.searches.iter_mut().zip(&mut self.found) {
            *found = found.take().or_else(|| find(search));
        }
        self.found.iter().cloned().collect::<Option<_>>().filter(|_| !self.is_settled)
    }

    /// The formulas that were found, each with its index and its rivals. The values of states and parts have none.
    pub fn rivals(&self) -> Vec<(usize, Vec<Rival>)> {
        let is_of_cases = !matches!(self.subject, Subject::State { .. } | Subject::Part { .. });
        let found = self.searches.iter().zip(&self.found).enumerate().filter(|_| is_of_cases);
        found.filter_map(|(index, (search, found))| Some((index, found.as_ref()?.rivals(search.examples())))).collect()
    }

    /// A bound on what the formulas that were found give at the problem's bounds.
    pub fn magnitude(&self) -> f64 {
        let magnitudes = self
            .searches
            .iter()
            .zip(&self.found)
            .filter_map(|(search, found)| Some(found.as_ref()?.magnitude(&search.task)));
        magnitudes.fold(0.0, f64::max)
    }

    /// Drops the formulas that an example refutes, and says whether there were any.
    pub fn drop_refuted(&mut self) -> bool {
        for (search, found) in self.searches.iter().zip(&mut self.found) {
            found.take_if(|formula| !search.examples().iter().all(|example| formula.holds_on(example)));
        }
        self.found.contains(&None)
    }

    /// For formulas that have failed their trial together.
    pub fn drop_costliest(&mut self) {
        self.found.iter_mut().max_by_key(|found| found.as_ref().map(Formula::cost)).map(Option::take);
    }

    /// For each search, its formula or else the one that came closest.
    pub fn near_misses(&self) -> Option<Vec<NearMiss>> {
        let closest = |(search, found): (&Search, &Option<Formula>)| {
            found.clone().map(|formula| search.rated(formula)).or_else(|| search.near_miss())
        };
        self.searches.iter().zip(&self.found).map(closest).collect()
    }
}

/// The function of the rule file that a formula becomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hook {
    Value,
    FirstWins,
    FastAnswer,
}

impl Hook {
    /// Where `answer()` is the only rule, it stays the judge of the formula, so it must not call that.
    pub fn for_winner(problem: &Problem) -> Hook {
        let has_game = problem.rule_game().is_some_and(|game| game.file.has_start());
        let is_brute_force = problem.has_own_answer && !has_game && !Hook::is_first_wins_printed(problem);
        if is_brute_force { Hook::FastAnswer } else { Hook::FirstWins }
    }

    /// Whether `first_wins()` has a part in what a case prints.
    pub fn is_first_wins_printed(problem: &Problem) -> bool {
        let Some(game) = problem.rule_game().filter(|_| problem.has_own_answer) else { return true };
        let hooks = game.file.hooks();
        let calls =
            |(answer, callee): (usize, usize)| game.file.program().functions[answer].uses.functions.contains(&callee);
        hooks.answer.zip(hooks.first_wins).is_some_and(calls)
    }

    pub fn name(self) -> &'static str {
        match self {
            Hook::Value => "value",
            Hook::FirstWins => "first_wins",
            Hook::FastAnswer => "fast_answer",
        }
    }
}
