//! The induction step of a formula's proof, tried on single positions of any size. It needs one move, and no search.
//!
//! A losing position has no move to a losing one, and a winning position has one. A value is the mex of its options' values.

use super::Request;
use super::question::Hook;
use crate::games::rule_file::{Method, Play, Solver, parts_of};
use crate::inputs::Explorer;
use crate::lang::{self, brief};
use crate::oracle::{Budget, RuleOracle, Stop};
use crate::problem::case::{Case, Value};
use crate::problem::rule_game::value_of;
use crate::problem::{Problem, RuleGame};
use std::collections::HashSet;

/// So many moves from a position are looked at. Where that settles nothing, a few positions get a longer look.
const MOVES: usize = 3000;
const MOVES_OF_A_LONG_LOOK: usize = 200_000;

/// A position of more parts is not looked at.
const MOST_PARTS: usize = 300;

/// In the usual time, the steps for all first looks and for one, and for all long looks.
const STEPS: u64 = 30_000_000;
const STEPS_PER_LOOK: u64 = 300_000;
const STEPS_OF_LONG_LOOKS: u64 = 30_000_000;

/// From a winning position, play goes on to the losing one, and then once more: those are rare among random positions.
const MOVES_PLAYED: usize = 3;

/// About what it costs to make a case of an option, and each of its elements, in steps.
const STEPS_PER_OPTION: u64 = 60;
const STEPS_PER_ELEMENT: u64 = 4;

/// What the formula says of the options of one position.
enum Step {
    /// With an option to go on from.
    Holds(Option<Box<Spot>>),
    Fails,
    /// An option was out of the bounds, or is no case.
    Unknown,
    TooManyMoves,
}

/// A position, and a case that starts in it or in a larger one under the same rule.
#[derive(Clone)]
struct Spot {
    case: Case,
    position: lang::Value,
}

pub struct Induction<'a> {
    problem: &'a Problem,
    game: &'a RuleGame,
    /// It answers by the formula.
    oracle: RuleOracle<'a>,
    explorer: Explorer<'a>,
    is_value: bool,
    /// What is left for the first looks, for the long ones, and for the one that is being taken.
    first_looks: Budget,
    long_looks: Budget,
    budget: Budget,
    /// The positions at which the step held.
    pub held: usize,
}

impl<'a> Induction<'a> {
    /// `None` if the formula is not about the game of `moves`.
    pub fn new(request: &Request<'a>, game: &'a RuleGame, hook: Hook) -> Option<Induction<'a>> {
        let problem = request.problem;
        let budget = |steps: u64| Budget::unlimited().with_steps(request.steps(steps));
        let has_step = game.file.has_start() && game.file.play != Play::Loopy && hook != Hook::FastAnswer;
        has_step.then(|| Induction {
            problem,
            game,
            oracle: RuleOracle::new(problem, game, Method::Formula),
            explorer: Explorer::new(problem),
            is_value: hook == Hook::Value,
            first_looks: budget(STEPS),
            long_looks: budget(STEPS_OF_LONG_LOOKS),
            budget: budget(0),
            held: 0,
        })
    }

    /// The error names a position, at or just after the start of the case, where the step fails.
    pub fn try_from(&mut self, case: &Case) -> Result<(), String> {
        let start = self.first_looks.lend(STEPS_PER_LOOK, |left| self.oracle.ask(case, left, Solver::start));
        let Ok(start) = start else { return Ok(()) };
        let position = if self.is_value { parts_of(&start).last().cloned() } else { Some(start) };
        let mut next = position.map(|position| Box::new(Spot { case: case.clone(), position }));
        for _ in 0..MOVES_PLAYED {
            let Some(spot) = next.take() else { break };
            let (mut first_looks, mut long_looks) = (self.first_looks, self.long_looks);
            let mut step = first_looks.lend(STEPS_PER_LOOK, |left| self.look(&spot, MOVES, left));
            if matches!(step, Ok(Step::TooManyMoves)) {
                step = long_looks.lend(u64::MAX, |left| self.look(&spot, MOVES_OF_A_LONG_LOOK, left));
            }
            (self.first_looks, self.long_looks) = (first_looks, long_looks);
            match step {
                Ok(Step::Holds(option)) => (self.held, next) = (self.held + 1, option),
                Ok(Step::Fails) => return Err(format!("one move from {} refutes it", brief(&spot.position))),
                // The rule itself may be too slow there, or overflow.
                Ok(Step::Unknown | Step::TooManyMoves) | Err(_) => {}
            }
        }
        Ok(())
    }

    fn ask<T>(&mut self, case: &Case, question: impl FnOnce(&mut Solver) -> Result<T, Stop>) -> Result<T, Stop> {
        self.oracle.ask(case, &mut self.budget, question)
    }

    fn look(&mut self, spot: &Spot, most_moves: usize, budget: &mut Budget) -> Result<Step, Stop> {
        self.budget = *budget;
        let step = self.step(spot, most_moves);
        *budget = self.budget;
        step
    }

    fn step(&mut self, spot: &Spot, most_moves: usize) -> Result<Step, Stop> {
        let parts = parts_of(&spot.position).len();
        if parts > MOST_PARTS {
            return Ok(Step::Unknown);
        }
        let bulk = spot.case.bulk(0..spot.case.values.len()).max(parts as u64).max(1);
        let is_last_look = most_moves > MOVES;
        // Half of the steps are for what the formula says of the options.
        let affordable = self.budget.steps / 2 / (bulk * STEPS_PER_ELEMENT);
        let most_moves = most_moves.min(affordable as usize).max(1);
        let options = self.ask(&spot.case, |solver| options_of(solver, &spot.position, most_moves))?;
        self.budget.spend(options.len() as u64 * bulk * STEPS_PER_ELEMENT);
        let is_whole = options.len() < most_moves;
        if !is_whole && is_last_look {
            return Ok(Step::TooManyMoves);
        }
        if self.is_value {
            self.step_of_value(spot, options, is_whole)
        } else {
            self.step_of_winner(spot, options, is_whole)
        }
    }

    fn step_of_value(&mut self, spot: &Spot, options: Vec<lang::Value>, is_whole: bool) -> Result<Step, Stop> {
        let value = self.ask(&spot.case, |solver| solver.value_of(&spot.position))?;
        let mut values = HashSet::new();
        for option in &options {
            values.insert(self.ask(&spot.case, |solver| solver.value_of(option))?);
        }
        let mex = (0..).find(|value| !values.contains(value));
        Ok(match () {
            () if values.contains(&value) || is_whole && mex != Some(value) => Step::Fails,
            () if is_whole => Step::Holds(None),
            () => Step::TooManyMoves,
        })
    }

    fn step_of_winner(&mut self, spot: &Spot, options: Vec<lang::Value>, is_whole: bool) -> Result<Step, Stop> {
        let wins = self.wins(&spot.case)?;
        if options.is_empty() && self.game.file.play == Play::Misere {
            return Ok(Step::Unknown);
        }
        let Some(fields) = self.fields_of_members(spot) else { return Ok(Step::Unknown) };
        let (mut last, mut are_all_known) = (None, true);
        for position in options {
            let Some(option) = self.as_case(spot, &fields, position)? else {
                are_all_known = false;
                continue;
            };
            if !self.wins(&option.case)? {
                return Ok(if wins { Step::Holds(Some(Box::new(option))) } else { Step::Fails });
            }
            last = Some(Box::new(option));
        }
        Ok(match () {
            () if !are_all_known => Step::Unknown,
            () if !is_whole => Step::TooManyMoves,
            () if wins => Step::Fails,
            () => Step::Holds(last),
        })
    }

    fn wins(&mut self, case: &Case) -> Result<bool, Stop> {
        Ok(self.ask(case, |solver| solver.winner_by(None))?.wins() == Some(true))
    }

    /// The arguments of `moves` in a state, or all the parts of a sum as one.
    fn members<'v>(&self, position: &'v lang::Value) -> &'v [lang::Value] {
        let program = self.game.file.program();
        let has_several = program.hooks.moves.is_some_and(|moves| program.functions[moves].parameters().len() > 1);
        match position {
            lang::Value::Tuple(members) if has_several => members,
            _ => std::slice::from_ref(position),
        }
    }

    /// For each member of the position, the field that seems to give it. `None` if no member has one.
    fn fields_of_members(&self, spot: &Spot) -> Option<Vec<Option<usize>>> {
        let layout = &self.problem.layout;
        let rule_fields = self.game.file.rule_fields();
        let is_free = |field: &usize| !rule_fields.contains(field) && !self.explorer.is_count(*field);
        let mut free: Vec<usize> = (0..layout.fields.len()).filter(is_free).collect();
        let field_of = |member: &lang::Value| {
            let is_alike = |&field: &usize| {
                value_of(layout, &spot.case, field).is_ok_and(|value| sorted_leaves(&value) == sorted_leaves(member))
            };
            free.iter().position(is_alike).map(|index| free.remove(index))
        };
        let fields: Vec<Option<usize>> = self.members(&spot.position).iter().map(field_of).collect();
        fields.iter().any(Option::is_some).then_some(fields)
    }

    /// A valid case that starts in this option, under the same rule. Its `start()` says whether the `fields` were right.
    fn as_case(&mut self, spot: &Spot, fields: &[Option<usize>], position: lang::Value) -> Result<Option<Spot>, Stop> {
        self.budget.spend(STEPS_PER_OPTION);
        self.budget.check()?;
        let mut case = spot.case.clone();
        for (field, member) in fields.iter().zip(self.members(&position)) {
            field.iter().for_each(|&field| put(member, &mut case.values[field]));
        }
        let Some(case) = self.explorer.admit(case) else { return Ok(None) };
        let is_same = |&field: &usize| case.values.get(field) == spot.case.values.get(field);
        let has_same_rule = self.game.file.rule_fields().iter().all(is_same);
        let starts_there = has_same_rule && parts_of(&self.ask(&case, Solver::start)?) == parts_of(&position);
        Ok(starts_there.then_some(Spot { case, position }))
    }
}

/// The first positions that one move leaves.
fn options_of(solver: &mut Solver, position: &lang::Value, most: usize) -> Result<Vec<lang::Value>, Stop> {
    let lang::Value::Parts(parts) = position else { return solver.moves_of(position, most) };
    let mut options = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let with_others =
            |left: &lang::Value| lang::Value::Parts([&parts[..index], parts_of(left), &parts[index + 1..]].concat());
        options.extend(solver.moves_of(part, most - options.len())?.iter().map(with_others));
    }
    Ok(options)
}

/// The numbers, bools and strings in a value.
fn leaves(value: &lang::Value) -> Vec<&lang::Value> {
    match value {
        lang::Value::List(items) | lang::Value::Tuple(items) | lang::Value::Parts(items) => {
            items.iter().flat_map(leaves).collect()
        }
        _ => vec![value],
    }
}

fn sorted_leaves(value: &lang::Value) -> Vec<String> {
    let mut texts: Vec<String> = leaves(value).into_iter().map(lang::Value::to_string).collect();
    texts.sort_unstable();
    texts
}

/// Gives a field what a member holds, as far as that is of the field's kind.
fn put(member: &lang::Value, field: &mut Value) {
    let leaves = leaves(member);
    let mut numbers =
        leaves.iter().filter_map(|leaf| if let lang::Value::Int(number) = leaf { Some(*number) } else { None });
    let mut words =
        leaves.iter().filter_map(|leaf| if let lang::Value::Str(word) = leaf { Some(word.clone()) } else { None });
    match field {
        Value::Number(number) => *number = numbers.next().unwrap_or_default().into(),
        Value::Word(word) => *word = words.next().unwrap_or_default(),
        Value::Numbers(_) => field.numbers_mut().bits = numbers.map(|number| number as u64).collect(),
        Value::Words(_) => *field.words_mut() = words.collect(),
    }
}
