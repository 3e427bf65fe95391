//! Type inference. The whole file is checked in rounds, each of which builds the tree with the types known so far,
//! until a round learns nothing.
//!
//! Types flow first from values to the names that hold them, then also backwards. What is unknown after that is never
//! given a value, and is taken for a number. A name that turns out to need a wider type (a position after a state, or
//! tuples of two lengths) is noted, and inference starts again with that.

use super::outline::Outline;
use super::scope::{Owner, Scope};
use super::types::{Ty, Types};
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    Conversion, Expression, ExpressionKind, Function, FunctionId, Global, GlobalId, LocalId, Program, Uses,
};
use crate::lang::walk::Node;
use crate::lang::{Place, Source, Type, limits};
use std::collections::{BTreeMap, HashSet};

const BOOL_START: &str = "this is a bool, and a sum of no items would stay one; write `int(b)` for a bool as a number";

/// Something that has one type in the whole file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Local(FunctionId, LocalId),
    Result(FunctionId),
    Global(GlobalId),
    /// The parameters of `moves`, together.
    State,
    /// The element of the `[]` or `()` at this place.
    Empty(Place),
}

pub struct Checker<'a> {
    pub outline: &'a Outline<'a>,
    pub types: Types,
    pub scope: Scope,
    /// Whether a value of unknown type takes the type that is wanted of it.
    pub flows_backwards: bool,
    /// Where `_` is a name like any other.
    pub reads_underscore: HashSet<Owner>,
    pub must_restart: bool,
    /// Where a bool is the `start` of a `sum`.
    pub bool_start: Option<Place>,
    holders: BTreeMap<Holder, Ty>,
    /// The pattern that a holder's type starts from.
    widened: BTreeMap<Holder, Ty>,
    /// Checking goes on after an error, because a wider type may still remove it.
    first_fault: Option<Fault>,
    tree_size: usize,
    work: usize,
}

/// Only as text does `True` differ from 1.
fn writes_numbers(program: &Program) -> bool {
    let is_written = |node: Node| {
        matches!(node, Node::Expression(Expression { kind: ExpressionKind::Convert(Conversion::IntToStr, _), .. }))
    };
    let mut answers = [program.hooks.answer, program.hooks.fast_answer].into_iter().flatten();
    answers.any(|answer| !matches!(program.functions[answer].result, Type::Bool | Type::Str))
        || program.nodes().any(is_written)
}

impl<'a> Checker<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Checker<'a> {
        Checker {
            outline,
            types: Types::default(),
            scope: Scope::new(Owner::Global(0)),
            flows_backwards: false,
            reads_underscore: HashSet::new(),
            must_restart: false,
            bool_start: None,
            holders: BTreeMap::new(),
            widened: BTreeMap::new(),
            first_fault: None,
            tree_size: 0,
            work: 0,
        }
    }

    pub fn infer(mut self, source: &Source) -> Result<Program, Fault> {
        loop {
            self.types.begin_round();
            self.work += std::mem::take(&mut self.tree_size);
            let globals = (0..self.outline.module.constants.len()).filter_map(|id| self.global(id)).collect();
            let functions = self.functions();
            let is_exhausted = self.work > limits::INFERENCE_WORK || self.types.has_overflowed;
            if is_exhausted {
                let message = "the types of this file take too long to work out; make it shorter";
                return Err(self.first_fault.unwrap_or(Fault::new(Place::START, message)));
            } else if self.must_restart {
                self.restart();
            } else if self.types.has_learned {
                continue;
            } else if let Some(fault) = self.first_fault {
                return Err(fault);
            } else if !self.flows_backwards {
                self.flows_backwards = true;
            } else if !self.assume_empty_lists_hold_numbers() && !self.types.assume_numbers() {
                let Outline { module, fields, hooks, .. } = *self.outline;
                let (source, header, fields) = (source.clone(), module.header.clone(), fields.to_vec());
                let program =
                    Program { source, header, fields, globals, functions, hooks, state: self.finished_state()? };
                return match self.bool_start {
                    Some(place) if writes_numbers(&program) => fail(place, BOOL_START),
                    _ => Ok(program),
                };
            }
        }
    }

    fn restart(&mut self) {
        self.types = Types::default();
        self.holders.clear();
        self.first_fault = None;
        self.flows_backwards = false;
        self.must_restart = false;
    }

    /// Tells whether there was one of unknown type.
    fn assume_empty_lists_hold_numbers(&mut self) -> bool {
        for (holder, element) in &self.holders {
            if matches!(holder, Holder::Empty(_)) && self.types.is_unknown(element) {
                self.types.unify(element, &Ty::Int);
            }
        }
        self.types.has_learned
    }

    fn finished_state(&mut self) -> Result<Option<Type>, Fault> {
        let Some(moves) = self.outline.hooks.moves else { return Ok(None) };
        let state = self.type_of(Holder::State);
        if self.types.holds_position(&state) {
            let message = "a state cannot hold `parts`; yield `parts(...)` as the whole result of a move";
            return fail(self.outline.defs[moves].name.place, message);
        }
        Ok(Some(self.types.finished(&state)))
    }

    fn global(&mut self, id: GlobalId) -> Option<Global> {
        let constant = &self.outline.module.constants[id];
        self.scope = Scope::new(Owner::Global(id));
        let value = self.attempt(|checker| {
            let mut value = checker.expression(&constant.value)?;
            checker.store(Holder::Global(id), &mut value)?;
            Ok(value.expression)
        })?;
        let (locals, builtins) = self.leave_scope();
        let uses = Uses { builtins, ..Uses::default() };
        let comments = constant.comments.clone();
        Some(Global { name: constant.name.text.clone(), place: constant.name.place, comments, locals, value, uses })
    }

    /// `start` goes first, so that it is a move of another type that gets the error.
    fn functions(&mut self) -> Vec<Function> {
        let mut order: Vec<FunctionId> = (0..self.outline.defs.len()).collect();
        order.sort_by_key(|&id| Some(id) != self.outline.hooks.start);
        let by_id: BTreeMap<FunctionId, Function> = order.into_iter().map(|id| (id, self.function(id))).collect();
        by_id.into_values().collect()
    }

    /// Runs one step of checking, and keeps its error for later.
    pub fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        let result = step(self);
        self.scope.comprehension.clear();
        result.map_err(|fault| _ = self.first_fault.get_or_insert(fault)).ok()
    }

    /// Counts an expression, and checks the limits that concern it.
    pub fn count_expression(&mut self, place: Place) -> Result<(), Fault> {
        self.tree_size += 1;
        if self.tree_size > limits::TREE_SIZE {
            return fail(place, "this expression is too large; give its parts names");
        }
        if self.types.has_overflowed {
            let limit = limits::TYPE_SIZE;
            return fail(
                place,
                format!("a type here has more than {limit} parts; use a list in place of a long tuple"),
            );
        }
        Ok(())
    }

    /// The holder whose type this one shares: a state is the same for every hook.
    pub fn representative(&self, holder: Holder) -> Holder {
        let hooks = self.outline.hooks;
        match (holder, hooks.moves) {
            (Holder::Local(function, local), Some(moves))
                if [hooks.wins_at_end, hooks.value].contains(&Some(function))
                    && local < self.outline.defs[moves].parameters.len() =>
            {
                Holder::Local(moves, local)
            }
            (Holder::Result(_), _) if self.gives_positions(holder) && !self.widened.contains_key(&holder) => {
                Holder::State
            }
            _ => holder,
        }
    }

    /// Whether it is the result of `moves` or of `start`.
    pub fn gives_positions(&self, holder: Holder) -> bool {
        let hooks = self.outline.hooks;
        matches!(holder, Holder::Result(function) if [hooks.moves, hooks.start].contains(&Some(function)))
    }

    fn state_parameters(&self) -> Vec<Holder> {
        let moves = self.outline.hooks.moves.into_iter();
        moves
            .flat_map(|id| (0..self.outline.defs[id].parameters.len()).map(move |local| Holder::Local(id, local)))
            .collect()
    }

    pub fn type_of(&mut self, holder: Holder) -> Ty {
        let holder = self.representative(holder);
        if let Some(ty) = self.holders.get(&holder) {
            return ty.clone();
        }
        let hooks = self.outline.hooks;
        let ty = match holder {
            Holder::State => match self.state_parameters().as_slice() {
                &[only] => self.type_of(only),
                several => Ty::Tuple(several.iter().map(|&parameter| self.type_of(parameter)).collect()),
            },
            Holder::Result(id) if hooks.value == Some(id) => Ty::Int,
            Holder::Result(id) if [hooks.wins_at_end, hooks.first_wins, hooks.valid].contains(&Some(id)) => Ty::Bool,
            _ => match self.widened.get(&holder) {
                Some(pattern) => self.types.instantiate(pattern),
                None => self.types.unknown(),
            },
        };
        self.types.has_learned = true;
        self.holders.insert(holder, ty.clone());
        ty
    }

    /// Starts again with a wider type for the holder, if there is one that would also take a value of type `other`.
    pub fn widen(&mut self, holder: Holder, other: &Ty) {
        let ty = self.type_of(holder);
        let Some(pattern) = self.types.wider(&ty, other) else { return };
        // A state whose type is not known yet would match any pattern, but it is never a position.
        let is_too_narrow = self.types.is_unknown(&ty) && pattern == Ty::Position || !self.types.matches(&ty, &pattern);
        if !is_too_narrow {
            return;
        }
        let parameters = self.state_parameters();
        let changes = match (self.representative(holder), &pattern) {
            (Holder::State, Ty::Position) if self.gives_positions(holder) => vec![(holder, pattern)],
            (Holder::State, _) if parameters.len() == 1 => vec![(parameters[0], pattern)],
            (Holder::State, Ty::Tuple(members)) => parameters.into_iter().zip(members.iter().cloned()).collect(),
            (Holder::State, _) => Vec::new(),
            (other, _) => vec![(other, pattern)],
        };
        for (holder, pattern) in changes {
            let is_in_state = self.state_parameters().contains(&holder);
            if !(is_in_state && pattern == Ty::Position) {
                self.must_restart |= self.widened.insert(holder, pattern.clone()) != Some(pattern);
            }
        }
    }
}
