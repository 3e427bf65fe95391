//! A built-in game as an oracle: its formula, or a table from its rule.

use super::{Answer, Budget, Oracle, Printed, Reason, Source, Stop};
use crate::games::{Rule, Solver};
use crate::problem::case::{Case, Value};
use crate::problem::{Ask, Binding, Method, Position, Problem, Question};

pub struct BuiltInOracle<'a> {
    problem: &'a Problem,
    binding: &'a Binding,
    method: Method,
    pub solver: Box<dyn Solver>,
    /// The rule of the latest case, and the fields that it was read from if the solver has it.
    pub rule: Rule,
    rule_fields: Option<Vec<Value>>,
}

impl<'a> BuiltInOracle<'a> {
    /// For [`Method::Both`], it is the solver that is set against the usual one.
    pub fn new(problem: &'a Problem, binding: &'a Binding, method: Method) -> BuiltInOracle<'a> {
        let solver = method.solver_for(binding.game);
        BuiltInOracle { problem, binding, method, solver, rule: Rule::default(), rule_fields: None }
    }

    /// Gives the solver the case's rule, unless it has it: a long set may have many queries.
    pub fn set_rule(&mut self, case: &Case) -> Result<(), Stop> {
        let fields = || self.binding.rule_fields().map(|field| &case.values[field]);
        if self.rule_fields.as_ref().is_some_and(|known| known.iter().eq(fields())) {
            return Ok(());
        }
        self.rule_fields = None;
        self.rule = self.binding.rule_of(case);
        (self.binding.game.check_rule)(&self.rule).map_err(Stop::fault)?;
        self.solver.set_rule(&self.rule).map_err(|refusal| Stop::new(Reason::Size, refusal))?;
        self.rule_fields = Some(fields().cloned().collect());
        Ok(())
    }

    /// Any answer about a position, under the latest rule.
    pub fn ask(&mut self, position: &mut Position, ask: Ask, budget: &mut Budget) -> Result<Printed, Stop> {
        let steps = self.solver.steps(&position.numbers);
        budget.with_steps(budget.steps.saturating_sub(steps)).check()?;
        budget.spend(steps);
        let game = self.binding.game;
        let mut question =
            Question { game, rule: &self.rule, solver: &mut *self.solver, position, steps: budget.steps };
        let printed = question.answer(ask, &self.problem.wording);
        budget.steps = question.steps;
        printed.map_err(|refusal| budget.check().err().unwrap_or(Stop::new(Reason::Size, refusal)))
    }
}

impl Oracle for BuiltInOracle<'_> {
    fn name(&self) -> &'static str {
        if self.method == self.problem.method { "the solver" } else { "the game's rule" }
    }

    fn source(&self) -> Source {
        if self.method == Method::Auto { Source::Theorem } else { Source::Rule }
    }

    fn answer(&mut self, case: &Case, budget: &mut Budget) -> Result<Answer, Stop> {
        self.set_rule(case)?;
        let mut position = self.binding.position_of(case);
        if self.method != Method::Auto && !position.huge.is_empty() {
            return Err(Stop::new(Reason::Size, "a pile of 2^64 or more is out of reach of a table"));
        }
        Ok(Answer { printed: self.ask(&mut position, self.problem.ask, budget)?, source: self.source() })
    }
}
