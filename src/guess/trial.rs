//! The last test of a guess: its text is run as part of the rule file, on all the examples, on the samples, and at the
//! bounds. So what is printed is what was tested, whatever the search believes it to mean.

use super::Request;
use super::evidence::Evidence;
use super::question::{Question, Subject};
use super::rule_text;
use crate::games::rule_file::{Error, Method, Outcome, RuleFile, Solver};
use crate::inputs::{Generator, Size};
use crate::lang::Script;
use crate::problem::case::Case;
use crate::problem::rule_game::{fields_of, set_fields};
use crate::problem::{Ask, Problem, RuleGame};
use std::collections::BTreeSet;

/// At the bounds, so many cases of each shape are tried, with lists no longer than this, and so many elements in all.
const CASES_AT_BOUNDS: usize = 40;
const LONGEST_AT_BOUNDS: u64 = 100_000;
const ELEMENTS_AT_BOUNDS: usize = 20_000;

/// A formula that needs more steps for one case is too slow for a judge.
const MOST_STEPS: u64 = 300_000_000;

/// A case of one of the folder's samples.
pub struct Sample {
    /// The file, and which of its answers this is.
    pub place: String,
    pub case: Case,
    /// The SG value if the problem asks for that. Otherwise 1 if the first player wins, and 0 if not.
    pub answer: i64,
}

impl Sample {
    /// Whether the first player wins, if the sample is about the game's winner or value.
    pub(super) fn wins(&self, problem: &Problem) -> Option<bool> {
        let is_about_the_game =
            !problem.has_own_answer || problem.rule_game().is_some_and(|game| !game.file.has_winner());
        is_about_the_game.then_some(self.answer != 0)
    }
}

pub struct Trial<'a> {
    request: &'a Request<'a>,
    /// The rule file without any formula.
    rule: String,
    names: BTreeSet<String>,
}

impl<'a> Trial<'a> {
    pub fn new(request: &'a Request<'a>) -> Trial<'a> {
        let problem = request.problem;
        let rule = rule_text::without_formulas(rule_text::rule_of(problem));
        let mut names = rule_text::names_defined_in(&rule);
        names.extend(problem.layout.fields.iter().map(|field| field.name.clone()));
        names.extend(problem.fixed.iter().map(|(name, _)| name.to_string()));
        Trial { request, rule, names }
    }

    /// The names that a guess must leave alone.
    pub fn names(&self) -> &BTreeSet<String> {
        &self.names
    }

    /// Runs the guess. The error says what it failed on.
    pub fn run(&self, guess: &str, question: &Question, evidence: &Evidence) -> Result<(), String> {
        let mut solver = self.solver_for(guess)?;
        for solved in evidence.cases() {
            self.set_case(&mut solver, &solved.case)?;
            if (solver.outcome()? == Outcome::Win) != solved.wins {
                return Err("it is wrong on a case".into());
            }
        }
        let is_value = matches!(question.subject, Subject::State { .. });
        for valued in evidence.states.iter().filter(|_| is_value).flat_map(|states| &states.valued) {
            self.set_case(&mut solver, &valued.case)?;
            if solver.value_of(&valued.state)? != valued.example.result {
                return Err(format!("it is wrong on the state {}", valued.state));
            }
        }
        self.run_on_samples(&mut solver, is_value)?;
        self.run_at_bounds(&mut solver, is_value)
    }

    fn solver_for(&self, guess: &str) -> Result<Solver, String> {
        let problem = self.request.problem;
        let (fields, fixed) = fields_of(&problem.layout, &problem.fixed)?;
        let script = Script::parse("the guess", &format!("{}\n{guess}", self.rule));
        let program = script.and_then(|script| script.check(&fields)).map_err(|error| error.message)?;
        let file = RuleFile::new(program, problem.rule_game().is_some_and(|game| game.file.allows_draws()))?;
        let mut solver = RuleGame { file, fixed, path: None }.solver(Method::Formula);
        solver.set_budget(MOST_STEPS);
        Ok(solver)
    }

    fn set_case(&self, solver: &mut Solver, case: &Case) -> Result<(), String> {
        set_fields(solver, &self.request.problem.layout, case, 0..case.values.len())
    }

    fn run_on_samples(&self, solver: &mut Solver, is_value: bool) -> Result<(), String> {
        let problem = self.request.problem;
        for sample in self.request.samples {
            let Some(wins) = sample.wins(problem) else { continue };
            self.set_case(solver, &sample.case)?;
            let is_right = match problem.ask {
                Ask::Value if is_value => solver.value()? == sample.answer,
                _ => (solver.outcome()? == Outcome::Win) == wins,
            };
            if !is_right {
                return Err(format!("it is wrong on {}", sample.place));
            }
        }
        Ok(())
    }

    /// Nobody knows the answers there, but it must give some, without overflow and in time.
    fn run_at_bounds(&self, solver: &mut Solver, is_value: bool) -> Result<(), String> {
        let samples: Vec<Case> = self.request.samples.iter().map(|sample| sample.case.clone()).collect();
        for (_, size) in &Size::WORST[1..] {
            let size = Size { cases: 1, count: size.count.min(LONGEST_AT_BOUNDS), ..size.unsteered() };
            let Ok(mut generator) = Generator::with_samples(self.request.problem, size, self.request.seed, &samples)
            else {
                continue;
            };
            let mut elements = 0;
            for _ in 0..CASES_AT_BOUNDS {
                let Some(case) = generator.next().ok().and_then(|mut queries| queries.pop()) else { break };
                self.set_case(solver, &case)?;
                // The user's own `start()` may be what fails.
                match solver.outcome() {
                    Err(_) if is_value && solver.start().is_err() => break,
                    Err(Error::OutOfReach(_)) => return Err("it is too slow at the bounds".into()),
                    Err(_) => return Err("it overflows or fails at the bounds".into()),
                    Ok(_) => {}
                }
                elements += case
                    .values
                    .iter()
                    .map(|value| value.len() + value.words().iter().map(String::len).sum::<usize>())
                    .sum::<usize>();
                if elements > ELEMENTS_AT_BOUNDS {
                    break;
                }
            }
        }
        Ok(())
    }
}
