//! One pass over a rule's functions, and the calls that it finds.

use super::number::{Number, hull};
use super::statements::Frame;
use super::values::Values;
use super::{Callee, Calls, Entries, ValueRanges, argument_type};
use crate::lang::tree::{Branch, Comparison, ExpressionKind, FunctionId, GlobalId, Statement, StatementKind};
use crate::lang::walk::Node;
use crate::lang::{Program, Type};
use std::collections::BTreeMap;

/// Expressions and statements that may be run. Past that, nothing is known.
const FUEL: u32 = 300_000;

pub(super) struct Run<'a> {
    pub program: &'a Program,
    pub fields: &'a [Values],
    fuel: u32,
    /// The one whose parameters the numbers are measured from.
    running: Option<Callee>,
    pub frame: Frame,
    globals: BTreeMap<GlobalId, Values>,
    /// By the pass that is under way.
    pub found: ValueRanges,
}

impl<'a> Run<'a> {
    pub fn new(program: &'a Program, fields: &'a [Values]) -> Run<'a> {
        let (globals, found) = Default::default();
        Run { program, fields, fuel: FUEL, running: None, frame: Frame::new(None), globals, found }
    }

    pub fn has_fuel(&mut self) -> bool {
        self.fuel = self.fuel.saturating_sub(1);
        self.fuel > 0
    }

    /// Runs the main function, and each callee on the arguments that are known so far.
    pub fn pass(&mut self, entries: &Entries, calls: &BTreeMap<Callee, Calls>) -> ValueRanges {
        let program = self.program;
        self.globals.clear();
        self.running = None;
        if let Some(main) = entries.main {
            let result = self.call(main, Vec::new());
            if program.hooks.start == Some(main) {
                self.ask(&result, &program.functions[main].result);
            }
        }
        for (&callee, calls) in calls {
            self.running = Some(callee);
            let mut arguments = calls.arguments.clone();
            let end = self.end_of_count(callee, calls);
            for (place, number) in arguments.numbers(&argument_type(program, callee)).into_iter().enumerate() {
                let end = end.filter(|&(counter, _)| counter == place).map_or(Number::ANY, |(_, end)| end.or_less());
                *number = number.and(end).as_parameter(place);
            }
            let members = |id: FunctionId| (0..program.functions[id].parameter_count).map(|at| arguments.member(at));
            match callee {
                Callee::Function(id) => _ = self.run_body(&program.functions[id], members(id).collect()),
                Callee::Search => {
                    for &hook in &entries.of_states {
                        let is_whole = program.functions[hook].parameter_count == 1;
                        let arguments = if is_whole { vec![arguments.clone()] } else { members(hook).collect() };
                        let options = self.call(hook, arguments);
                        if program.hooks.moves == Some(hook) {
                            self.found.most_moves = options.longest();
                            self.ask(&options.item(), &program.functions[hook].result);
                        }
                    }
                }
            }
        }
        std::mem::take(&mut self.found)
    }

    /// A parameter's place, and what it cannot pass: it goes up by at most 1, and the callee opens with `if i == n: return`.
    fn end_of_count(&mut self, callee: Callee, calls: &Calls) -> Option<(usize, Number)> {
        let id = if let Callee::Function(id) = callee { id } else { self.program.hooks.moves? };
        let function = &self.program.functions[id];
        let first = function.body.iter().find(|statement| !matches!(statement.kind, StatementKind::Comment(_)))?;
        let StatementKind::If { branches, .. } = &first.kind else { return None };
        let Branch { condition, body } = &branches[0];
        let ExpressionKind::Compare { first: counter, rest } = &condition.kind else { return None };
        let (&ExpressionKind::Local(place), [(Comparison::Equal, end)]) = (&counter.kind, &rest[..]) else {
            return None;
        };
        let goes_on = |node: Node| node.call().is_some_and(|(id, _)| self.program.functions[id].is_recursive);
        let only_returns = matches!(&body[..], [Statement { kind: StatementKind::Return(_), .. }]);
        let is_fixed = Node::Expression(end).and_below().all(|node| node.named_local().is_none() && !goes_on(node));
        let is_among_numbers =
            function.parameters().get(..=place)?.iter().all(|local| matches!(local.ty, Type::Int | Type::Bool));
        if !only_returns || Node::all_in(body).any(goes_on) || !is_fixed || !is_among_numbers {
            return None;
        }
        let mut last = Number::ANY;
        self.in_frame(&[], Vec::new(), |this| last = this.evaluate(end).number());
        let start = calls.at_start.clone().numbers(&argument_type(self.program, callee))[place].range();
        let is_stepwise = calls.steps.get(place).is_none_or(|step| step.high <= 1);
        (is_stepwise && start.high <= last.range().low).then_some((place, last))
    }

    pub fn global(&mut self, id: GlobalId) -> Values {
        if !self.globals.contains_key(&id) {
            let global = &self.program.globals[id];
            let running = self.running.take();
            let mut values = Values::Nothing;
            self.in_frame(&global.locals, Vec::new(), |this| values = this.evaluate(&global.value));
            self.running = running;
            self.globals.insert(id, values);
        }
        self.globals[&id].clone()
    }

    pub fn call(&mut self, id: FunctionId, arguments: Vec<Values>) -> Values {
        let function = &self.program.functions[id];
        if function.is_recursive || function.is_cached {
            self.record(Callee::Function(id), Values::Tuple(arguments.clone()));
        }
        if function.is_recursive { Values::Any } else { self.run_body(function, arguments) }
    }

    /// The search gets a state, or the states of a position.
    pub fn ask(&mut self, values: &Values, ty: &Type) {
        self.record(Callee::Search, if *ty == Type::Position { values.item() } else { values.clone() });
    }

    fn record(&mut self, callee: Callee, mut arguments: Values) {
        let is_reached = !matches!(&arguments, Values::Tuple(members) if members.contains(&Values::Nothing));
        if arguments == Values::Nothing || !is_reached {
            return;
        }
        let ty = argument_type(self.program, callee);
        let calls = self.found.calls.entry(callee).or_insert(Calls::NONE);
        if self.running != Some(callee) {
            calls.at_start = calls.at_start.or(&arguments.absolute());
        } else {
            for (place, number) in arguments.numbers(&ty).into_iter().enumerate() {
                let step = number.step_from(place);
                calls.steps.resize(calls.steps.len().max(place + 1), step);
                calls.steps[place] = hull(calls.steps[place], step);
                *number = number.beyond_parameter(place);
            }
        }
        calls.arguments = calls.arguments.or(&arguments.absolute());
    }
}
