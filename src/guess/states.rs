//! Examples for `value`: the states that cases start in, and those that play leads to, with their SG values.

use super::asker::{Asker, Solved};
use super::fields::{Fields, datum_of, kind_of};
use super::search::{Datum, Example, Input, Kind, Role};
use crate::games::rule_file::parts_of;
use crate::inputs::Explorer;
use crate::lang::Value;
use crate::oracle::Budget;
use crate::problem::case::Case;
use crate::problem::{Problem, RuleGame};
use std::collections::HashSet;

/// From each case, play is followed through at most so many new states, by at most so many moves from each.
const STATES_PER_CASE: usize = 24;
const MOVES_PER_STATE: usize = 12;

/// No more states are taken from one list of cases at a time.
const MOST_NEW_STATES: usize = 10_000;

/// A state, with a case whose fields it was valued under.
pub struct Valued {
    pub case: Case,
    pub state: Value,
    pub example: Example,
}

pub struct States<'a> {
    problem: &'a Problem,
    /// The parameters of `moves`.
    pub parameters: Vec<Input>,
    /// The fields that the rule reads.
    pub fields: Fields,
    pub valued: Vec<Valued>,
    /// Whether a case has started in several parts.
    pub is_sum: bool,
    seen: HashSet<Vec<Datum>>,
}

impl<'a> States<'a> {
    /// `None` if no case starts in a state, or its states are of a type that the search cannot read.
    pub fn new(problem: &'a Problem, game: &RuleGame, explorer: &Explorer) -> Result<Option<States<'a>>, String> {
        let program = game.file.program();
        let Some(moves) = program.hooks.moves.filter(|_| game.file.has_start()) else {
            return Ok(None);
        };
        // A state is taken to be no larger than the case that it comes from. The trial at the bounds checks that.
        let (longest, largest) = explorer.extent();
        let mut parameters = Vec::new();
        for parameter in program.functions[moves].parameters() {
            let Some(kind) = kind_of(&parameter.ty) else { return Ok(None) };
            let magnitude = if kind == Kind::Flag { 1.0 } else { longest.max(largest) as f64 };
            let number = Input::number(parameter.name.clone(), Role::Given, magnitude);
            parameters.push(Input { kind, longest: longest as f64, may_be_empty: true, ..number });
        }
        let rule_fields = game.file.rule_fields();
        let is_hidden =
            |field: usize| parameters.iter().any(|parameter| parameter.name == problem.layout.fields[field].name);
        let fields = Fields::new(problem, explorer, |field| rule_fields.contains(&field) && !is_hidden(field))?;
        Ok(Some(States { problem, parameters, fields, valued: Vec::new(), is_sum: false, seen: HashSet::new() }))
    }

    /// Values the states of these cases that are new, as far as the budget allows.
    pub fn collect(&mut self, asker: &mut Asker, cases: &[Solved], mut budget: Budget) -> Result<(), String> {
        let enough = self.valued.len() + MOST_NEW_STATES;
        let per_case = budget.part(8).steps;
        for Solved { case, .. } in cases {
            if budget.is_spent() || self.valued.len() >= enough {
                break;
            }
            budget.lend(per_case, |left| self.collect_from(asker, case, left))?;
        }
        Ok(())
    }

    fn collect_from(&mut self, asker: &mut Asker, case: &Case, budget: &mut Budget) -> Result<(), String> {
        let field_data = self.fields.data_of(self.problem, case)?;
        let Some(start) = asker.ask(case, budget, |solver| solver.start())? else { return Ok(()) };
        self.is_sum |= parts_of(&start).len() > 1;
        let enough = self.valued.len() + parts_of(&start).len() + STATES_PER_CASE;
        let mut waiting = std::collections::VecDeque::from(parts_of(&start).to_vec());
        while self.valued.len() < enough
            && let Some(state) = waiting.pop_front()
        {
            let data = [self.data_of(&state), field_data.clone()].concat();
            if self.seen.contains(&data) {
                continue;
            }
            let Some(result) = asker.ask(case, budget, |solver| solver.value_of(&state))? else { break };
            let positions =
                asker.ask(case, budget, |solver| solver.moves_of(&state, MOVES_PER_STATE))?.unwrap_or_default();
            waiting.extend(positions.iter().flat_map(parts_of).cloned());
            self.seen.insert(data.clone());
            self.valued.push(Valued { case: case.clone(), state, example: Example { data, result } });
        }
        Ok(())
    }

    fn data_of(&self, state: &Value) -> Vec<Datum> {
        let arguments = match state {
            Value::Tuple(members) if self.parameters.len() > 1 => members,
            _ => std::slice::from_ref(state),
        };
        arguments.iter().zip(&self.parameters).map(|(value, parameter)| datum_of(value, parameter.kind)).collect()
    }
}
