//! A rule file as an oracle: its search, or its formula.

use super::{Answer, Budget, Oracle, Reason, Source, Stop};
use crate::games::rule_file::{MOST_STEPS, Method, Solver};
use crate::problem::case::{Case, Value, Weight};
use crate::problem::layout::Shape;
use crate::problem::rule_game::value_of;
use crate::problem::{Problem, RuleGame};
use std::ops::{Add, Range};

pub struct RuleOracle<'a> {
    problem: &'a Problem,
    game: &'a RuleGame,
    pub solver: Solver,
    source: Source,
    /// The fields that the solver has, and their weights.
    fields: Vec<Option<(Value, Weight)>>,
}

impl<'a> RuleOracle<'a> {
    pub fn new(problem: &'a Problem, game: &'a RuleGame, method: Method) -> RuleOracle<'a> {
        RuleOracle {
            problem,
            game,
            solver: game.solver(method),
            source: if problem.formula(method).is_some() { Source::Formula } else { Source::Rule },
            fields: vec![None; problem.layout.fields.len()],
        }
    }

    /// Passes on only the fields that have changed. Rows also change with the counts before them.
    pub fn set_case(&mut self, case: &Case) -> Result<(), Stop> {
        let layout = &self.problem.layout;
        let mut changed = Vec::new();
        for (field, value) in case.values.iter().enumerate() {
            let shape = &layout.fields[field].shape;
            let has_new_sides = matches!(shape, Shape::Grid(..) | Shape::Rows(..))
                && shape.counts().iter().any(|side| changed.contains(side));
            if has_new_sides || self.fields[field].as_ref().is_none_or(|(known, _)| known != value) {
                changed.push(field);
                self.solver.set_field(field, &value_of(layout, case, field).map_err(Stop::fault)?);
                self.fields[field] = Some((value.clone(), value.weight()));
            }
        }
        Ok(())
    }

    /// Of these fields of the latest case.
    pub fn weight(&self, fields: Range<usize>) -> Weight {
        self.fields[fields].iter().flatten().map(|&(_, weight)| weight).fold(Weight::default(), Weight::add)
    }

    /// Any question about a case, or about states under its rule.
    pub fn ask<T>(
        &mut self,
        case: &Case,
        budget: &mut Budget,
        question: impl FnOnce(&mut Solver) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        self.set_case(case)?;
        self.solver.within(budget, question)
    }

    /// What `valid()` says. It is a fault if that cannot tell, unless it only ran out of time.
    pub fn is_valid(&mut self, case: &Case, budget: Budget) -> Result<bool, Stop> {
        if self.game.file.hooks().valid.is_none() {
            return Ok(true);
        }
        self.set_case(case)?;
        let validity = self.solver.within(&mut budget.with_steps(MOST_STEPS), Solver::is_valid);
        validity.map_err(|stop| if stop.reason == Reason::Time { stop } else { Stop::fault(stop) })
    }
}

impl Oracle for RuleOracle<'_> {
    fn name(&self) -> &'static str {
        "the rule file"
    }

    fn source(&self) -> Source {
        self.source
    }

    fn answer(&mut self, case: &Case, budget: &mut Budget) -> Result<Answer, Stop> {
        let problem = self.problem;
        Ok(Answer { printed: self.ask(case, budget, |solver| problem.answer_by(solver))?, source: self.source })
    }
}
