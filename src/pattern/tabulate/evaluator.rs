//! Gives the value of each position in a table: by a built-in game, by a rule file, or from examples.

use super::plan::{Form, TablePlan};
use crate::games::rule_file::{self, Play, RuleFile, Solver};
use crate::lang;
use crate::oracle::{Budget, Outcome, Printed, Reason, RuleOracle, Stop};
use crate::pattern::{DRAW, LOSS, Meaning, Piles, WIN};
use crate::problem::case::Case;
use crate::problem::schema::{Schema, Strictness, validate};
use crate::problem::{Binding, Method, Problem, rule_game};
use std::collections::HashMap;

/// A value, or `None` where the game or the bounds have no such position.
pub type Cell = Result<Option<u128>, Stop>;

pub struct Evaluator<'a> {
    pub plan: &'a TablePlan,
    pub meaning: Meaning,
    /// For a rule file's search, in place of its limit on steps.
    pub budget: Option<Budget>,
    schema: Schema<'a>,
    engine: Backend<'a>,
}

enum Backend<'a> {
    BuiltIn(Piles, &'a Binding),
    RuleFile(Box<RuleOracle<'a>>, &'a RuleFile),
    /// The answer to each case, by its label.
    Examples(HashMap<String, Printed>),
}

impl<'a> Evaluator<'a> {
    /// For `Method::Both`, this is the evaluator that is set against the usual one.
    pub fn new(plan: &'a TablePlan, method: Method) -> Result<Evaluator<'a>, String> {
        let problem = &plan.problem;
        if let Some(binding) = problem.binding() {
            let piles = Piles::new(binding.game, &plan.rule(binding), method.solver_for(binding.game))?;
            return Ok(Evaluator::with(plan, piles.meaning, Backend::BuiltIn(piles, binding)));
        }
        let game = problem.rule_game().ok_or("a table needs a game: give --game or --rule")?;
        let file = &game.file;
        let is_by_case = !matches!(plan.form, Form::States(_));
        let hooks = file.hooks();
        let has_brute_force = problem.has_own_answer && problem.has_fast_answer && !file.has_winner();
        if method != Method::Auto && file.play == Play::Unstated && !has_brute_force {
            return Err("the rule file has no moves() to search, so only --method auto applies".into());
        }
        if method == Method::Both
            && !(hooks.value.is_some() || is_by_case && hooks.first_wins.is_some() || has_brute_force)
        {
            return Err("--method both has nothing to compare: the rule file has no formula for this table".into());
        }
        let by = if method == Method::Auto { rule_file::Method::Formula } else { rule_file::Method::Search };
        let mut oracle = Box::new(RuleOracle::new(problem, game, by));
        let blank = plan.blank_case();
        for field in (0..blank.values.len()).filter(|&field| plan.pinned[field].is_some()) {
            oracle.solver.set_field(field, &rule_game::value_of(&problem.layout, &blank, field)?);
        }
        Ok(Evaluator::with(plan, meaning_in(problem, file, is_by_case), Backend::RuleFile(oracle, file)))
    }

    /// Knows only these cases, and whether the first player wins each.
    pub fn from_examples(plan: &'a TablePlan, examples: &[(Case, Printed)]) -> Evaluator<'a> {
        let answers = examples.iter().map(|(case, answer)| (label(plan, case), answer.clone())).collect();
        let has_numbers = examples.iter().any(|(_, answer)| matches!(answer, Printed::Number(_)));
        Evaluator::with(
            plan,
            if has_numbers { Meaning::SgValues } else { Meaning::Outcomes },
            Backend::Examples(answers),
        )
    }

    fn with(plan: &'a TablePlan, meaning: Meaning, engine: Backend<'a>) -> Evaluator<'a> {
        Evaluator { plan, meaning, budget: None, schema: Schema::new(&plan.problem), engine }
    }

    pub fn piles(&mut self) -> Option<&mut Piles> {
        if let Backend::BuiltIn(piles, _) = &mut self.engine { Some(piles) } else { None }
    }

    /// What the numbers of the table stand for, where they are not SG values.
    pub fn note(&self) -> Option<&'static str> {
        match (&self.engine, self.meaning) {
            (Backend::RuleFile(_, file), Meaning::Outcomes) if file.play == Play::Loopy => {
                Some("this game has no values, so 1 stands for a win, 0 for a loss and 2 for a draw")
            }
            (Backend::RuleFile(_, file), Meaning::Outcomes) if file.play == Play::Normal => {
                Some("first_wins() gives no values, so 1 stands for a win and 0 for a loss")
            }
            (_, Meaning::Outcomes) => Some("this game has no values, so 1 stands for a win and 0 for a loss"),
            (Backend::RuleFile(_, file), _) if file.play != Play::Normal => {
                Some("the values are what answer() returns")
            }
            (_, Meaning::SgValues) => None,
        }
    }

    /// The first number of each axis: `from`, or else its usual start, or 1 if the rule file fails at 0.
    pub fn first_numbers(&mut self, from: Option<u64>) -> Vec<u64> {
        let usual: Vec<u64> = self.plan.form.axes().iter().map(|axis| from.unwrap_or(axis.first)).collect();
        if from.is_some() || !matches!(self.engine, Backend::RuleFile(..)) {
            return usual;
        }
        let positive: Vec<u64> = usual.iter().map(|&first| first.max(1)).collect();
        let fails = |evaluator: &mut Evaluator, numbers: &[u64]| {
            matches!(evaluator.at(numbers), Err(Stop { reason: Reason::Fault, .. }))
        };
        let first_number = |axis: usize| {
            let mut on_the_edge = positive.clone();
            on_the_edge[axis] = usual[axis];
            if fails(self, &on_the_edge) { positive[axis] } else { usual[axis] }
        };
        (0..usual.len()).map(first_number).collect()
    }

    /// The value at a number for each axis.
    pub fn at(&mut self, numbers: &[u64]) -> Cell {
        if let Backend::BuiltIn(piles, _) = &mut self.engine {
            return piles.value_if_valid(numbers).map_err(out_of_reach);
        }
        let numbers: Vec<i64> = numbers.iter().map(|&number| signed(number)).collect::<Result<_, _>>()?;
        match (&self.plan.form, &mut self.engine) {
            (Form::Fields(_, fields), _) => {
                let case = self.plan.case_of(fields, &numbers);
                // A sequence needs every number, but a grid may have holes.
                let is_hole = fields.len() == 2 && !self.is_valid(&case, fields)?;
                if is_hole { Ok(None) } else { self.play(&case) }
            }
            (Form::States(_), Backend::RuleFile(oracle, _)) => {
                let state = match numbers[..] {
                    [number] => lang::Value::Int(number),
                    _ => lang::Value::Tuple(numbers.into_iter().map(lang::Value::Int).collect()),
                };
                oracle.solver.within_any(self.budget, |solver| match self.meaning {
                    Meaning::SgValues => unsigned(solver.value_of(&state)?.into()),
                    Meaning::Outcomes => Ok(Some(number_for(solver.outcome_of(&state)?))),
                })
            }
            _ => Ok(None),
        }
    }

    /// The value of a case, if the statement allows it.
    pub fn of_case(&mut self, case: &Case) -> Cell {
        if self.is_valid(case, &self.plan.shown_fields())? { self.play(case) } else { Ok(None) }
    }

    fn is_valid(&mut self, case: &Case, fields: &[usize]) -> Result<bool, Stop> {
        let is_in_bounds = |&field: &usize| validate(&self.schema, case, field..field + 1, Strictness::Stated).is_ok();
        if !fields.iter().all(is_in_bounds) {
            return Ok(false);
        }
        let Backend::RuleFile(oracle, _) = &mut self.engine else { return Ok(true) };
        oracle.is_valid(case, self.budget.unwrap_or_else(Budget::unlimited))
    }

    fn play(&mut self, case: &Case) -> Cell {
        match &mut self.engine {
            Backend::BuiltIn(piles, binding) => {
                piles.value_if_valid(&binding.position_of(case).numbers).map_err(out_of_reach)
            }
            Backend::Examples(answers) => answers
                .get(&label(self.plan, case))
                .map_or(Ok(None), |answer| own_answer(&self.plan.problem, answer.clone())),
            Backend::RuleFile(oracle, file) => {
                let problem = &self.plan.problem;
                oracle.set_case(case)?;
                oracle.solver.within_any(self.budget, |solver: &mut Solver| match self.meaning {
                    _ if !file.has_winner() => {
                        let hook = problem.printing_hook(solver.method).or(file.hooks().answer);
                        own_answer(problem, solver.winner_by(hook)?)
                    }
                    Meaning::SgValues => unsigned(solver.value()?.into()),
                    Meaning::Outcomes => Ok(Some(number_for(solver.outcome()?))),
                })
            }
        }
    }
}

fn meaning_in(problem: &Problem, file: &RuleFile, is_by_case: bool) -> Meaning {
    let program = file.program();
    let has_values = match problem.printing_hook(rule_file::Method::Search).or(program.hooks.answer) {
        _ if !is_by_case => file.play == Play::Normal,
        Some(answer) if !file.has_winner() => program.functions[answer].result != lang::Type::Bool,
        _ => file.play == Play::Normal && program.hooks.first_wins.is_none(),
    };
    if has_values { Meaning::SgValues } else { Meaning::Outcomes }
}

fn out_of_reach(refusal: String) -> Stop {
    Stop::new(Reason::Size, refusal)
}

fn signed(number: u64) -> Result<i64, Stop> {
    number.try_into().map_err(|_| Stop::fault("a rule file's numbers end at 2^63-1"))
}

fn unsigned(value: i128) -> Cell {
    value.try_into().map(Some).map_err(|_| Stop::fault(format!("a table cannot hold the negative value {value}")))
}

fn number_for(outcome: Outcome) -> u128 {
    u128::from(match outcome {
        Outcome::Win => WIN,
        Outcome::Loss => LOSS,
        Outcome::Draw => DRAW,
    })
}

fn own_answer(problem: &Problem, printed: Printed) -> Cell {
    if let Printed::Outcome(outcome) = printed {
        return Ok(Some(number_for(outcome)));
    }
    let text = problem.wording.text(&printed);
    let fault = |_| Stop::fault(format!("a table needs a bool or a number from answer(), not {text:?}"));
    unsigned(text.parse().map_err(fault)?)
}

/// A case as Python would write it: one field bare, and several with their names.
pub fn label(plan: &TablePlan, case: &Case) -> String {
    let layout = &plan.problem.layout;
    let fields = plan.shown_fields();
    let write = |&field: &usize| {
        let value = rule_game::value_of(layout, case, field).map_or("?".into(), |value| value.to_string());
        if fields.len() == 1 { value } else { format!("{}={value}", layout.fields[field].name) }
    };
    fields.iter().map(write).collect::<Vec<String>>().join(" ")
}
