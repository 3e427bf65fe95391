//! The last test of a guess: its text is run as part of the rule file, on all the examples, on the samples, at the
//! bounds, and on probes. So what is printed is what was tested, whatever the search believes it to mean.

use super::Request;
use super::asker::Solved;
use super::coverage;
use super::evidence::Evidence;
use super::induction::Induction;
use super::limits::{Extent, Limit, limits_of};
use super::moduli::is_like_a_modulus;
use super::question::{Hook, Question};
use super::rule_text;
use crate::games::rule_file::{Method, RuleFile, Solver};
use crate::lang::Script;
use crate::lang::tree::FunctionId;
use crate::oracle::{Budget, Printed, Reason, RuleOracle, Stop};
use crate::problem::case::Case;
use crate::problem::guess::{Guessed, Tie};
use crate::problem::rule_game::{fields_of, show_fields};
use crate::problem::{Ask, Problem, RuleGame};
use std::cell::Cell;
use std::collections::{BTreeSet, HashSet};

/// A formula that needs more steps for one case is too slow for a judge.
const MOST_STEPS: u64 = 300_000_000;
const MOST_STEPS_FOR_QUERIES: u64 = 2_000_000_000;

/// An `answer()` that needs more for the cases at the bounds is worth a formula of its own.
const STEPS_OF_OWN_ANSWER: u64 = 20_000_000;

/// So many letters of a case are shown.
const LONGEST_SHOWN: usize = 200;

const HOW_TO_REACH: &str = "A quicker rule or more --seconds may reach such a case; smaller --bounds leave it out";

/// What a guess that has passed was made for, and at how many positions beyond the examples the induction step held.
pub struct Passed {
    pub tie: Tie,
    pub steps_held: usize,
    /// Whether `answer()` is still too slow for the bounds, as the guess does not stand in for it.
    pub is_answer_slow: bool,
}

pub struct Trial<'a> {
    request: &'a Request<'a>,
    /// The rule file without any formula.
    rule: String,
    names: BTreeSet<String>,
    /// Whether the examples have been seen to exercise all of the rule.
    is_covered: Cell<bool>,
}

impl<'a> Trial<'a> {
    pub fn new(request: &'a Request<'a>) -> Trial<'a> {
        let problem = request.problem;
        let rule = rule_text::without_formulas(rule_text::rule_of(problem));
        let mut names = rule_text::names_defined_in(&rule);
        names.extend(problem.layout.fields.iter().map(|field| field.name.clone()));
        names.extend(problem.fixed.iter().map(|(name, _)| name.to_string()));
        Trial { request, rule, names, is_covered: Cell::new(false) }
    }

    /// The names that a guess must leave alone.
    pub fn names(&self) -> &BTreeSet<String> {
        &self.names
    }

    /// Runs the guess, and ties it to what it was run on. The error says what it failed on.
    pub fn run(&self, guess: &str, question: &Question, evidence: &Evidence) -> Result<Passed, String> {
        let problem = self.request.problem;
        let game = self.game_with(guess)?;
        let fast_answer = game.file.hooks().fast_answer.filter(|_| question.hook == Hook::FastAnswer);
        let mut run = Run { problem, oracle: RuleOracle::new(problem, &game, Method::Formula), fast_answer };
        for solved in evidence.all_cases() {
            let guessed = run.solve(&solved.case)?;
            let is_right =
                if fast_answer.is_some() { guessed.printed == solved.printed } else { guessed.wins == solved.wins };
            if !is_right {
                let case = &solved.case;
                let fields = show_fields(&problem.layout, case, 0..case.values.len());
                let more = if fields.len() > LONGEST_SHOWN { " ..." } else { "" };
                return Err(format!("it is wrong at {fields:.LONGEST_SHOWN$}{more}"));
            }
        }
        let is_value = question.hook == Hook::Value;
        for valued in evidence.states.iter().filter(|_| is_value).flat_map(|states| &states.valued) {
            if run.ask(&valued.case, |solver| solver.value_of(&valued.state))? != valued.example.result {
                return Err(format!("it is wrong on the state {}", valued.state));
            }
        }
        for sample in self.request.samples {
            let is_right = match (problem.ask, &sample.answer) {
                (Ask::Value, &Printed::Number(value)) if is_value => {
                    i128::from(run.ask(&sample.case, Solver::value)?) == value
                }
                _ => sample.objection_to(&run.solve(&sample.case)?, problem).is_none(),
            };
            if !is_right {
                return Err(format!("it is wrong on {}", sample.place));
            }
        }
        let at_bounds = evidence.at_bounds();
        run.try_at_bounds(at_bounds, is_value)?;
        let answer = game.file.hooks().answer.filter(|_| problem.has_own_answer && fast_answer.is_none());
        let mut budget = Budget::unlimited().with_steps(STEPS_OF_OWN_ANSWER);
        let is_answer_slow = answer.is_some()
            && at_bounds
                .concat()
                .iter()
                .any(|case| run.oracle.ask(case, &mut budget, |solver| solver.winner_by(answer)).is_err());
        let steps_held = self.probe(&game, question.hook, evidence)?;
        if steps_held == 0 && !evidence.is_complete {
            let of_answers = Extent { longest: 0, largest: question.magnitude() as u64 };
            self.check_limits(evidence, of_answers)?;
            self.check_moduli(evidence, of_answers)?;
        }
        let formula = game.file.program().functions.iter().position(|function| function.name == question.hook.name());
        let formula = formula.expect("a hook is always kept");
        Ok(Passed {
            tie: Guessed { layout: &problem.layout, game: &game, formula, wording: &problem.wording }
                .tie(&problem.bounds),
            steps_held,
            is_answer_slow,
        })
    }

    /// Tries the induction step from the probes, and gives how often it held. No part of the rule may act only on them.
    fn probe(&self, game: &RuleGame, hook: Hook, evidence: &Evidence) -> Result<usize, String> {
        let Some(rule) = self.request.problem.rule_game().filter(|_| evidence.is_by_rule()) else { return Ok(0) };
        let mut seen: HashSet<&Case> = evidence.cases().map(|solved| &solved.case).collect();
        let probes: Vec<&Case> = evidence.probes.iter().filter(|probe| seen.insert(probe)).collect();
        let mut induction = Induction::new(self.request, game, hook);
        if let Some(induction) = &mut induction {
            probes.iter().try_for_each(|probe| induction.try_from(probe))?;
        }
        let examples: Vec<&Case> = evidence.cases().map(|solved| &solved.case).collect();
        if !self.is_covered.get()
            && !evidence.is_complete
            && let Some(tripwire) = coverage::untried(self.request, rule, &examples, &probes)?
        {
            return Err(format!("{tripwire}, and was so in none of them. {HOW_TO_REACH}"));
        }
        self.is_covered.set(true);
        Ok(induction.map_or(0, |induction| induction.held))
    }

    /// No number of the rule may lie between the solved cases and the bounds, where the answers have this extent.
    fn check_limits(&self, evidence: &Evidence, of_answers: Extent) -> Result<(), String> {
        let (solved, possible) = (evidence.extent()?, evidence.extent_of_bounds().with(of_answers));
        let is_unreached = |limit: &Limit| possible.passes(limit) && !solved.passes(limit);
        let Some(limit) = self.limits(evidence).into_iter().find(is_unreached) else { return Ok(()) };
        let (number, line) = (limit.number, limit.place.line);
        Err(format!(
            "the number {number} at line {line} of the rule is within the bounds, and none of them came to it. {HOW_TO_REACH}"
        ))
    }

    /// The formula must stay below each modulus that all the solved answers are below, however large the fields were.
    fn check_moduli(&self, evidence: &Evidence, of_answers: Extent) -> Result<(), String> {
        let of_rule =
            self.limits(evidence).into_iter().map(|limit| limit.number).filter(|&number| is_like_a_modulus(number));
        let unreached = evidence.extent_of_answers().largest + 1..=of_answers.largest;
        match of_rule.chain(self.request.moduli.iter().copied()).find(|modulus| unreached.contains(modulus)) {
            Some(modulus) => Err(format!(
                "the answers may be taken modulo {modulus}, which it passes within the bounds, and none of them came to it. {HOW_TO_REACH}"
            )),
            None => Ok(()),
        }
    }

    /// Those of the rule file, if the examples come from it.
    fn limits(&self, evidence: &Evidence) -> Vec<Limit> {
        let rule = self.request.problem.rule_game().filter(|_| evidence.is_by_rule());
        rule.map_or(Vec::new(), |rule| limits_of(rule.file.program()))
    }

    /// The rule file with these definitions in place of its formulas.
    pub fn game_with(&self, guess: &str) -> Result<RuleGame, String> {
        let problem: &Problem = self.request.problem;
        let (fields, fixed) = fields_of(&problem.layout, &problem.fixed)?;
        let script = Script::parse("the guess", &format!("{}\n{guess}", self.rule));
        let program = script.and_then(|script| script.check(&fields)).map_err(|error| error.message)?;
        Ok(RuleGame { file: RuleFile::new(program, problem.wording.draw.is_some())?, fixed, path: None, guess: None })
    }
}

/// The rule file with the guess in it.
struct Run<'a> {
    problem: &'a Problem,
    oracle: RuleOracle<'a>,
    /// Set if that is what the guess defines.
    fast_answer: Option<FunctionId>,
}

impl Run<'_> {
    fn ask<T>(&mut self, case: &Case, question: impl FnOnce(&mut Solver) -> Result<T, Stop>) -> Result<T, Stop> {
        self.oracle.ask(case, &mut Budget::unlimited().with_steps(MOST_STEPS), question)
    }

    /// Nobody knows the answers there, but it must give some, without overflow and in time.
    fn try_at_bounds(&mut self, by_shape: &[Vec<Case>], is_value: bool) -> Result<(), String> {
        for cases in by_shape {
            for case in cases {
                match self.solve(case).map_err(|stop| stop.reason) {
                    // The user's own `start()` may be what fails.
                    Err(_) if is_value && self.ask(case, Solver::start).is_err() => break,
                    Err(Reason::Steps | Reason::Size) => return Err("it is too slow at the bounds".into()),
                    Err(_) => return Err("it overflows or fails at the bounds".into()),
                    Ok(_) => {}
                }
            }
            if let Some(case) = cases.last().filter(|_| !is_value)
                && self.steps_for_all_queries(case) > MOST_STEPS_FOR_QUERIES
            {
                return Err("it is too slow for so many queries".into());
            }
        }
        Ok(())
    }

    /// If each query of a case costs what this one does, now that the file's tables are built.
    fn steps_for_all_queries(&mut self, query: &Case) -> u64 {
        let queries = self
            .problem
            .layout
            .repeat()
            .map_or(1, |repeat| repeat.times_in(query).unwrap_or(self.problem.bounds.queries.most.into()));
        let before = self.oracle.solver.work();
        let steps = self.solve(query).map_or(0, |_| self.oracle.solver.work().since(before).cost());
        steps.saturating_mul(queries as u64)
    }

    fn solve(&mut self, case: &Case) -> Result<Solved, Stop> {
        let (problem, hook) = (self.problem, self.fast_answer);
        let mut solved = Solved::printing(case, &self.ask(case, |solver| solver.winner_by(hook))?, problem);
        solved.printed.take_if(|_| hook.is_none() && !problem.prints_outcomes());
        Ok(solved)
    }
}
