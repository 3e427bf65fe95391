//! How large a rule's numbers can get on input within the stated bounds: an abstract interpretation by ranges.
//!
//! A function that calls itself, and the search, are run on ranges that hold the arguments of all their calls, again and
//! again until those stop growing. Any other function is run at each call. A range may be too wide, and is never too narrow.

mod expressions;
mod number;
mod run;
mod statements;
#[cfg(test)]
mod tests;
mod values;

use crate::lang::tree::FunctionId;
use crate::lang::{Program, Type};
use crate::math::Interval;
use crate::problem::bounds::Ranges;
use crate::problem::layout::Shape;
use crate::problem::{Problem, RuleGame};
use number::{Number, hull};
use run::Run;
use std::collections::BTreeMap;
use values::{ANY_LENGTH, Values};

/// So many passes come before the ranges are widened, and after it to narrow them again.
const EXACT_PASSES: usize = 6;

/// What gets arguments again and again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    /// Its argument is a state.
    Search,
    Function(FunctionId),
}

/// One of the numbers in a callee's arguments.
#[derive(Clone, Copy)]
pub struct Parameter {
    pub range: Interval,
    /// Its range in the calls that do not come from the callee itself.
    pub at_start: Interval,
    /// What the callee adds to it when it calls itself.
    pub step: Interval,
}

#[derive(Clone, PartialEq)]
struct Calls {
    arguments: Values,
    at_start: Values,
    steps: Vec<Interval>,
}

impl Calls {
    const NONE: Calls = Calls { arguments: Values::Nothing, at_start: Values::Nothing, steps: Vec::new() };
}

#[derive(Default)]
pub struct ValueRanges {
    calls: BTreeMap<Callee, Calls>,
    pub most_moves: i128,
    /// The largest argument of `is_prime`, `factors` and `divisors`.
    pub largest_factored: i128,
}

/// The functions that a submission calls.
pub struct Entries {
    /// `start`, or what gives the answer.
    pub main: Option<FunctionId>,
    /// Those that get each state.
    pub of_states: Vec<FunctionId>,
}

impl ValueRanges {
    pub fn new(program: &Program, fields: &[Values], entries: &Entries) -> ValueRanges {
        let mut run = Run::new(program, fields);
        let mut calls: BTreeMap<Callee, Calls> = BTreeMap::new();
        for pass in 0.. {
            let merge = if pass < EXACT_PASSES { Number::or } else { Number::widened };
            let mut has_grown = false;
            for (callee, new) in run.pass(entries, &calls).calls {
                let old = calls.remove(&callee).unwrap_or(Calls::NONE);
                let steps =
                    new.steps.iter().enumerate().map(|(at, &step)| hull(step, *old.steps.get(at).unwrap_or(&step)));
                let grown = Calls {
                    arguments: old.arguments.merged(&new.arguments, merge),
                    at_start: old.at_start.merged(&new.at_start, merge),
                    steps: steps.collect(),
                };
                has_grown |= grown != old;
                calls.insert(callee, grown);
            }
            if !has_grown || !run.has_fuel() {
                break;
            }
        }
        let wide = ValueRanges { calls, ..ValueRanges::default() };
        let narrowed = (0..EXACT_PASSES).fold(wide, |ranges, _| run.pass(entries, &ranges.calls));
        let unknown = ValueRanges { calls: BTreeMap::new(), most_moves: ANY_LENGTH, largest_factored: ANY_LENGTH };
        if run.has_fuel() { narrowed } else { unknown }
    }

    /// The numbers and bools of its arguments that are in no list, from left to right.
    pub fn parameters(&self, program: &Program, callee: Callee) -> Vec<Parameter> {
        let Calls { mut arguments, mut at_start, steps } = self.calls.get(&callee).cloned().unwrap_or(Calls::NONE);
        let ty = argument_type(program, callee);
        let numbers = arguments.numbers(&ty).into_iter().zip(at_start.numbers(&ty));
        let parameter = |(place, (number, first)): (usize, (&mut Number, &mut Number))| Parameter {
            range: number.range(),
            at_start: first.range(),
            step: steps.get(place).copied().unwrap_or(Number::ANY.step_from(0)),
        };
        numbers.enumerate().map(parameter).collect()
    }

    /// The length of the longest list or string in the arguments that it gets from outside.
    pub fn longest_at_start(&self, callee: Callee) -> i128 {
        self.calls.get(&callee).map_or(0, |calls| calls.at_start.longest_inside())
    }

    /// The most calls of a recursive function that can be under way at once, if that is known.
    pub fn depth(&self, program: &Program, id: FunctionId) -> Option<i128> {
        let function = &program.functions[id];
        let calls_back = |&other: &FunctionId| other != id && program.functions[other].uses.functions.contains(&id);
        let is_asked = program.hooks.value == Some(id);
        if function.uses.functions.iter().any(calls_back) || function.is_generator || is_asked {
            return None;
        }
        let parameters = self.parameters(program, Callee::Function(id));
        let always_moves = |parameter: &&Parameter| !parameter.step.contains(0);
        let by_one = parameters.iter().filter(always_moves).map(|parameter| parameter.range.len()).min();
        // A recursion that ends never comes back to the same arguments.
        let is_all_numbers = super::memo::is_numbers(&argument_type(program, Callee::Function(id)));
        let (one_way, others): (Vec<&Parameter>, Vec<&Parameter>) =
            parameters.iter().partition(|parameter| parameter.step.low >= 0 || parameter.step.high <= 0);
        let stages = 1 + one_way.iter().map(|parameter| parameter.range.len() - 1).sum::<i128>();
        let by_all = others.iter().map(|parameter| parameter.range.len()).fold(stages, i128::saturating_mul);
        by_one.into_iter().chain((is_all_numbers && !function.has_effects).then_some(by_all)).min()
    }
}

/// What each of the program's fields can be.
pub fn of_fields(problem: &Problem, game: &RuleGame) -> Vec<Values> {
    let ranges = Ranges::stated(&problem.layout, &problem.bounds);
    let of_layout = problem.layout.fields.iter().zip(&problem.bounds.fields).enumerate().map(|(id, (field, bound))| {
        let (low, high) = ranges.of_field(id);
        let token = match field.kind.is_word() {
            _ if !bound.is_stated || !bound.choices.is_empty() => Values::Any,
            true => Values::row(high, Values::Any),
            false => Values::between(low, high),
        };
        let row = |length, item| Values::row(ranges.of(length).1, item);
        match &field.shape {
            Shape::Single => token,
            Shape::List(length) => row(length, token),
            Shape::Grid(rows, width) | Shape::Rows(rows, width) => row(rows, row(width, token)),
            Shape::Successors(_) => Values::Any,
        }
    });
    of_layout.chain(game.fixed.iter().map(Values::of)).collect()
}

fn argument_type(program: &Program, callee: Callee) -> Type {
    match callee {
        Callee::Search => program.state.clone().unwrap_or(Type::Nothing),
        Callee::Function(id) => {
            Type::Tuple(program.functions[id].parameters().iter().map(|parameter| parameter.ty.clone()).collect())
        }
    }
}
