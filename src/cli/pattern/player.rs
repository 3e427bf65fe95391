//! Gives the value of each position in a table: by a built-in game, by a rule file, or from examples.

use super::subject::{Form, Subject};
use crate::games::rule_file::{self, Error, Outcome, Printed, RuleFile};
use crate::inputs::{Schema, Strictness, validate};
use crate::lang;
use crate::pattern::{DRAW, LOSS, Meaning, Piles, WIN};
use crate::problem::case::Case;
use crate::problem::{Binding, Method, rule_game};
use std::collections::HashMap;
use std::time::Instant;

/// A value, or `None` where the game or the bounds have no such position.
pub type Answer = Result<Option<u128>, Error>;

pub struct Player<'a> {
    pub subject: &'a Subject,
    pub meaning: Meaning,
    schema: Schema<'a>,
    engine: Engine<'a>,
}

enum Engine<'a> {
    BuiltIn(Piles, &'a Binding),
    RuleFile(Box<rule_file::Solver>, &'a RuleFile),
    /// Who wins each case, by its label.
    Examples(HashMap<String, bool>),
}

impl<'a> Player<'a> {
    /// For `Method::Both`, this is the player that is set against the usual one.
    pub fn new(subject: &'a Subject, method: Method) -> Result<Player<'a>, String> {
        let problem = &subject.problem;
        let schema = Schema::new(problem);
        if let Some(binding) = problem.binding() {
            let solver = match method {
                Method::Auto => (binding.game.solver)(),
                Method::Table => binding.game.solver_by_rule(),
                Method::Both => binding.game.solver_to_compare(),
            };
            let piles = Piles::new(binding.game, &subject.rule(binding), solver)?;
            return Ok(Player { subject, meaning: piles.meaning, schema, engine: Engine::BuiltIn(piles, binding) });
        }
        let game = problem.rule_game().ok_or("a table needs a game: give --game or --rule")?;
        let file = &game.file;
        let is_by_case = !matches!(subject.form, Form::States(_));
        if method != Method::Auto && !file.has_moves() {
            return Err("the rule file has no moves() to search, so only --method auto applies".into());
        }
        if method == Method::Both && !(file.has_value() || is_by_case && file.has_formula()) {
            return Err("--method both has nothing to compare: the rule file has no formula for this table".into());
        }
        let by = if method == Method::Auto { rule_file::Method::Formula } else { rule_file::Method::Search };
        let mut solver = Box::new(game.solver(by));
        let blank = subject.blank_case();
        for field in (0..blank.values.len()).filter(|&field| subject.pinned[field].is_some()) {
            solver.set_field(field, &rule_game::value_of(&problem.layout, &blank, field)?);
        }
        Ok(Player { subject, meaning: meaning_in(file, is_by_case), schema, engine: Engine::RuleFile(solver, file) })
    }

    /// Knows only these cases, and whether the first player wins each.
    pub fn from_examples(subject: &'a Subject, examples: &[(Case, bool)]) -> Player<'a> {
        let winners = examples.iter().map(|(case, wins)| (label(subject, case), *wins)).collect();
        let schema = Schema::new(&subject.problem);
        Player { subject, meaning: Meaning::Outcomes, schema, engine: Engine::Examples(winners) }
    }

    /// A rule file's search then ends in `Error::Stopped`.
    pub fn stop_at(&mut self, deadline: Instant) {
        if let Engine::RuleFile(solver, _) = &mut self.engine {
            solver.set_watcher(Box::new(move |_| Instant::now() < deadline));
        }
    }

    pub fn piles(&mut self) -> Option<&mut Piles> {
        if let Engine::BuiltIn(piles, _) = &mut self.engine { Some(piles) } else { None }
    }

    /// What the numbers of the table stand for, where they are not SG values.
    pub fn note(&self) -> Option<&'static str> {
        match (&self.engine, self.meaning) {
            (Engine::RuleFile(_, file), Meaning::Outcomes) if file.allows_draws() => {
                Some("this game has no values, so 1 stands for a win, 0 for a loss and 2 for a draw")
            }
            (Engine::RuleFile(_, file), Meaning::Outcomes) if file.has_values() => {
                Some("first_wins() gives no values, so 1 stands for a win and 0 for a loss")
            }
            (_, Meaning::Outcomes) => Some("this game has no values, so 1 stands for a win and 0 for a loss"),
            (Engine::RuleFile(_, file), _) if !file.has_values() => Some("the values are what answer() returns"),
            (_, Meaning::SgValues) => None,
        }
    }

    /// The first number of each axis: `from`, or else its usual start, or 1 if the rule file fails at 0.
    pub fn first_numbers(&mut self, from: Option<u64>) -> Vec<u64> {
        let usual: Vec<u64> = self.subject.form.axes().iter().map(|axis| from.unwrap_or(axis.first)).collect();
        if from.is_some() || !matches!(self.engine, Engine::RuleFile(..)) {
            return usual;
        }
        let positive: Vec<u64> = usual.iter().map(|&first| first.max(1)).collect();
        let fails = |player: &mut Player, numbers: &[u64]| matches!(player.at(numbers), Err(Error::Failed(_)));
        let first_number = |axis: usize| {
            let mut on_the_edge = positive.clone();
            on_the_edge[axis] = usual[axis];
            if fails(self, &on_the_edge) { positive[axis] } else { usual[axis] }
        };
        (0..usual.len()).map(first_number).collect()
    }

    /// The value at a number for each axis.
    pub fn at(&mut self, numbers: &[u64]) -> Answer {
        if let Engine::BuiltIn(piles, _) = &mut self.engine {
            return piles.value_if_valid(numbers).map_err(Error::OutOfReach);
        }
        let numbers: Vec<i64> = numbers.iter().map(|&number| signed(number)).collect::<Result<_, _>>()?;
        match (&self.subject.form, &mut self.engine) {
            (Form::Fields(_, fields), _) => {
                let case = self.subject.case_of(fields, &numbers);
                // A sequence needs every number, but a grid may have holes.
                let is_hole = fields.len() == 2 && !self.is_valid(&case, fields)?;
                if is_hole { Ok(None) } else { self.play(&case) }
            }
            (Form::States(_), Engine::RuleFile(solver, _)) => {
                let state = match numbers[..] {
                    [number] => lang::Value::Int(number),
                    _ => lang::Value::Tuple(numbers.into_iter().map(lang::Value::Int).collect()),
                };
                match self.meaning {
                    Meaning::SgValues => unsigned(solver.value_of(&state)?),
                    Meaning::Outcomes => Ok(Some(number_for(solver.outcome_of(&state)?))),
                }
            }
            _ => Ok(None),
        }
    }

    /// The value of a case, if the statement allows it.
    pub fn of_case(&mut self, case: &Case) -> Answer {
        if self.is_valid(case, &self.subject.shown_fields())? { self.play(case) } else { Ok(None) }
    }

    fn is_valid(&mut self, case: &Case, fields: &[usize]) -> Result<bool, Error> {
        let is_in_bounds = |&field: &usize| validate(&self.schema, case, field..field + 1, Strictness::Stated).is_ok();
        if !fields.iter().all(is_in_bounds) {
            return Ok(false);
        }
        let Engine::RuleFile(solver, _) = &mut self.engine else { return Ok(true) };
        set_fields(solver, self.subject, case)?;
        solver.is_valid()
    }

    fn play(&mut self, case: &Case) -> Answer {
        match &mut self.engine {
            Engine::BuiltIn(piles, binding) => {
                piles.value_if_valid(&binding.position_of(case).numbers).map_err(Error::OutOfReach)
            }
            Engine::Examples(winners) => Ok(winners.get(&label(self.subject, case)).map(|&wins| wins.into())),
            Engine::RuleFile(solver, file) => {
                set_fields(solver, self.subject, case)?;
                match self.meaning {
                    _ if !file.has_winner() => own_answer(solver.answer()?),
                    Meaning::SgValues => unsigned(solver.value()?),
                    Meaning::Outcomes => Ok(Some(number_for(solver.outcome()?))),
                }
            }
        }
    }
}

fn meaning_in(file: &RuleFile, is_by_case: bool) -> Meaning {
    let program = file.program();
    let has_values = match program.hooks.answer {
        _ if !is_by_case => file.has_values(),
        Some(answer) if !file.has_winner() => program.functions[answer].result != lang::Type::Bool,
        _ => file.has_values() && program.hooks.first_wins.is_none(),
    };
    if has_values { Meaning::SgValues } else { Meaning::Outcomes }
}

fn set_fields(solver: &mut rule_file::Solver, subject: &Subject, case: &Case) -> Result<(), Error> {
    rule_game::set_fields(solver, &subject.problem.layout, case, 0..case.values.len()).map_err(Error::Failed)
}

fn signed(number: u64) -> Result<i64, Error> {
    number.try_into().map_err(|_| Error::Failed("a rule file's numbers end at 2^63-1".into()))
}

fn unsigned(value: i64) -> Answer {
    value.try_into().map(Some).map_err(|_| Error::Failed(format!("a table cannot hold the negative value {value}")))
}

fn number_for(outcome: Outcome) -> u128 {
    u128::from(match outcome {
        Outcome::Win => WIN,
        Outcome::Loss => LOSS,
        Outcome::Draw => DRAW,
    })
}

fn own_answer(printed: Printed) -> Answer {
    match printed {
        Printed::Verdict(wins) => Ok(Some(wins.into())),
        Printed::Text(text) => {
            let no_number = |_| Error::Failed(format!("a table needs a bool or a number from answer(), not {text:?}"));
            unsigned(text.parse().map_err(no_number)?)
        }
    }
}

/// A case as Python would write it: one field bare, and several with their names.
pub fn label(subject: &Subject, case: &Case) -> String {
    let layout = &subject.problem.layout;
    let fields = subject.shown_fields();
    let write = |&field: &usize| {
        let value = rule_game::value_of(layout, case, field).map_or("?".into(), |value| value.to_string());
        if fields.len() == 1 { value } else { format!("{}={value}", layout.fields[field].name) }
    };
    fields.iter().map(write).collect::<Vec<String>>().join(" ")
}
