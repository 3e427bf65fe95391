//! A rule file as a game: its hooks, its fields and the search behind `wins`, `draws` and `sg`.

mod bridge;
mod builtin;
mod by_search;
mod meter;
mod moves;
mod solver;
mod stops;

pub use builtin::builtin_rule;
pub use meter::Work;
pub use moves::WinningMove;
pub use solver::Solver;

use crate::lang::run::Code;
use crate::lang::tree::{FieldId, FunctionId, Hooks, Question};
use crate::lang::{Program, Value};
use std::sync::Arc;

/// The steps that one question may take, unless it has a budget.
pub const MOST_STEPS: u64 = 1_000_000_000;

/// A checked rule file, ready to run. Clones share it, also between threads; each thread makes its own [`Solver`].
#[derive(Clone)]
pub struct RuleFile {
    by_formula: Arc<Code>,
    by_search: Arc<Code>,
    /// The formulas that even [`Method::Search`] runs, as no search can stand in for them.
    kept_formulas: Vec<FunctionId>,
    pub play: Play,
}

/// The kind of game that a file's `moves` make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Who cannot move loses, so positions have SG values.
    Normal,
    /// `wins_at_end` says who wins in a state without moves.
    Misere,
    /// Play may go on for ever, which is a draw.
    Loopy,
    /// The file has no `moves`.
    Unstated,
}

/// What answers in place of `value` and `first_wins`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Those functions themselves, where the file has them.
    Formula,
    /// The search, where the file has `moves`.
    Search,
}

/// The states of a position. A state is a position of one part.
pub fn parts_of(position: &Value) -> &[Value] {
    match position {
        Value::Parts(states) => states,
        state => std::slice::from_ref(state),
    }
}

impl RuleFile {
    /// `allows_draws` says whether play may return to a state.
    pub fn new(program: Program, allows_draws: bool) -> Result<RuleFile, String> {
        if allows_draws {
            check_for_draws(&program)?;
        }
        let hooks = program.hooks;
        let play = match hooks {
            Hooks { moves: None, .. } => Play::Unstated,
            _ if allows_draws => Play::Loopy,
            Hooks { wins_at_end: Some(_), .. } => Play::Misere,
            _ => Play::Normal,
        };
        let by_formula = Arc::new(Code::compile(program, hooks.value)?);
        let mut kept_formulas: Vec<FunctionId> = hooks.value.into_iter().chain(hooks.first_wins).collect();
        let mut by_search = Arc::clone(&by_formula);
        if !kept_formulas.is_empty() {
            let mut program = by_formula.program().clone();
            let replaced = by_search::replace_formulas(&mut program);
            kept_formulas.retain(|formula| !replaced.contains(formula));
            by_search = Arc::new(Code::compile(program, None)?);
        }
        Ok(RuleFile { by_formula, by_search, kept_formulas, play })
    }

    pub fn hooks(&self) -> Hooks {
        self.program().hooks
    }

    pub fn program(&self) -> &Program {
        self.by_formula.program()
    }

    fn code(&self, method: Method) -> Arc<Code> {
        Arc::clone(match method {
            Method::Formula => &self.by_formula,
            Method::Search => &self.by_search,
        })
    }

    /// Whether a case has a first position, from which the search finds its outcome.
    pub fn has_start(&self) -> bool {
        self.play != Play::Unstated && self.hooks().start.is_some()
    }

    /// Whether a case has an outcome, and not only an `answer()`.
    pub fn has_winner(&self) -> bool {
        self.hooks().first_wins.is_some() || self.has_start()
    }

    /// The names of the formulas that run under this method when `function` is called.
    pub fn formulas_behind(&self, function: FunctionId, method: Method) -> Vec<&str> {
        let Hooks { moves, start, wins_at_end, value, first_wins, fast_answer, .. } = self.hooks();
        let functions = &self.program().functions;
        let calls = |caller: FunctionId, callee| caller == callee || functions[caller].uses.functions.contains(&callee);
        let mut callers = vec![function];
        if Some(function) == start || !functions[function].uses.questions.is_empty() {
            callers.extend([moves, wins_at_end, value].into_iter().flatten());
        }
        let runs = |formula: &FunctionId| method == Method::Formula || self.kept_formulas.contains(formula);
        let formulas = fast_answer.into_iter().chain([first_wins, value].into_iter().flatten().filter(runs));
        let called = formulas.filter(|&formula| callers.iter().any(|&caller| calls(caller, formula)));
        called.map(|formula| functions[formula].name.as_str()).collect()
    }

    /// The fields that `moves`, `wins_at_end` and `value` use, in order.
    pub fn rule_fields(&self) -> Vec<FieldId> {
        let hooks = &self.program().hooks;
        let rule = [hooks.moves, hooks.wins_at_end, hooks.value].into_iter().flatten();
        let mut fields: Vec<FieldId> = rule.flat_map(|id| self.program().functions[id].uses.fields.clone()).collect();
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    pub fn solver(&self, method: Method) -> Solver {
        Solver::new(self, method)
    }
}

/// A game that may go on for ever has no SG values.
fn check_for_draws(program: &Program) -> Result<(), String> {
    let functions = program.functions.iter().map(|function| (function.place, &function.uses, function.is_implicit));
    let globals = program.globals.iter().map(|global| (global.place, &global.uses, false));
    for (place, uses, is_implicit) in functions.chain(globals) {
        let cause = match uses.builtins.contains("parts") {
            true if is_implicit => "with --draw, the piles cannot be parts; define start(), which returns one state",
            true => "a game with --draw has no `parts`; put the whole position into one state",
            false if uses.questions.contains(&Question::Sg) => "a game with --draw has no `sg`; use `wins` and `draws`",
            false => continue,
        };
        return Err(program.source.error(place, cause).into());
    }
    match program.hooks.value {
        Some(value) => {
            let cause = "a game with --draw has no `value`; remove it, and the search will answer";
            Err(program.source.error(program.functions[value].place, cause).into())
        }
        None => Ok(()),
    }
}
