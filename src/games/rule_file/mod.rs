//! A rule file as a game: its hooks, its fields and the search behind `wins`, `draws` and `sg`.

mod bridge;
mod builtin;
mod by_search;
mod error;
mod moves;
mod solver;

pub use crate::sg::search::Outcome;
pub use builtin::builtin_rule;
pub use error::Error;
pub use moves::WinningMove;
pub use solver::Solver;

use crate::lang::run::Code;
use crate::lang::tree::{FieldId, Question};
use crate::lang::{Program, Value};
use std::sync::Arc;

/// The steps that one question may take, unless [`Solver::set_budget`] says otherwise.
///
/// A step is a round of a loop, a call, or four elements of a list made or read at once.
pub const WORK: u64 = 1_000_000_000;

/// A checked rule file, ready to run. Clones share it, also between threads; each thread makes its own [`Solver`].
#[derive(Clone)]
pub struct RuleFile {
    by_formula: Arc<Code>,
    by_search: Arc<Code>,
    allows_draws: bool,
}

/// What answers in place of `value` and `first_wins`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Those functions themselves, where the file has them.
    Formula,
    /// The search, where the file has `moves`.
    Search,
}

/// What `answer()` returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    /// Asks for the winning or the losing word.
    Verdict(bool),
    /// Has no line end of its own.
    Text(String),
}

/// How far a solver has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The steps since the solver was made.
    pub work: u64,
    /// The states searched since the rule last changed.
    pub states: u64,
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
        let by_formula = Arc::new(Code::compile(program, hooks.value)?);
        let by_search = match hooks.value.or(hooks.first_wins) {
            Some(_) => Arc::new(Code::compile(by_search::without_formulas(by_formula.program().clone()), None)?),
            None => Arc::clone(&by_formula),
        };
        Ok(RuleFile { by_formula, by_search, allows_draws })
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

    pub fn allows_draws(&self) -> bool {
        self.allows_draws
    }

    pub fn has_moves(&self) -> bool {
        self.program().hooks.moves.is_some()
    }

    /// Whether the file defines `value`.
    pub fn has_value(&self) -> bool {
        self.program().hooks.value.is_some()
    }

    /// Whether the file defines `value` or `first_wins`.
    pub fn has_formula(&self) -> bool {
        self.has_value() || self.program().hooks.first_wins.is_some()
    }

    pub fn has_valid(&self) -> bool {
        self.program().hooks.valid.is_some()
    }

    pub fn has_answer(&self) -> bool {
        self.program().hooks.answer.is_some()
    }

    /// Whether a case has an outcome, and not only an `answer()`.
    pub fn has_winner(&self) -> bool {
        let hooks = &self.program().hooks;
        hooks.first_wins.is_some() || hooks.moves.is_some() && hooks.start.is_some()
    }

    /// Whether positions have SG values: there are moves, no draws, and who cannot move loses.
    pub fn has_values(&self) -> bool {
        self.has_moves() && self.program().hooks.wins_at_end.is_none() && !self.allows_draws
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
