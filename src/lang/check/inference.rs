//! Type inference. The whole file is checked in rounds, each of which builds the tree with the types known so far,
//! until a round learns nothing.
//!
//! Types flow first from values to the names that hold them, then also backwards. What is unknown after that is never
//! given a value, and is taken for a number. A name that turns out to need a wider type (a position after a state, or
//! tuples of two lengths) is noted, and inference starts again with that.

use super::outline::{Outline, Routine};
use super::scope::Scope;
use super::types::{Ty, Types};
use crate::lang::sharing::{Demand, Draft, Outer};
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    AsPython, Conversion, Expression, ExpressionKind, FieldId, Function, FunctionId, Global, GlobalId, LocalId,
    Program, Uses,
};
use crate::lang::walk::Node;
use crate::lang::{Place, Source, Type, build, limits};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

const BOOL_START: &str = "this is a bool, and a sum of no items would stay one; write `int(b)` for a bool as a number";

/// Something that has one type in the whole file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Local(FunctionId, LocalId),
    Result(FunctionId),
    Global(GlobalId),
    /// The parameters of `moves`, together.
    State,
    Field(FieldId),
    /// A variable of a built-in that is written out, by its number.
    Temporary(usize),
    /// A part of the type of the `[]`, `set()` or `None` at this site.
    Empty(Site, usize),
}

/// Tells an expression from all others: its function, its place and a byte of its own text.
pub type Site = (FunctionId, Place, usize);

/// What is allowed so that the types agree. Each is tried only if those before it fail, as it costs speed or messages.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leniency {
    Exact,
    /// Each of a local's webs has a type of its own.
    SplitNames,
    /// See [`Conversion::Mix`].
    Mix,
    /// An answer may be a number in one place, and a string or a list in another.
    AnswersAsText,
}

/// What a round finds out beside the tree.
#[derive(Default)]
pub struct Notes {
    /// Where a bool is the `start` of a `sum`.
    pub bool_start: Option<Place>,
    pub as_python: AsPython,
    pub demands: Vec<Demand>,
    pub used_copies: HashSet<FunctionId>,
    /// For each function, the locals that stand for variables outside it.
    pub stand_ins: BTreeMap<FunctionId, BTreeMap<Outer, LocalId>>,
}

pub struct Checker<'a> {
    pub outline: &'a Outline<'a>,
    pub types: Types,
    pub scope: Scope,
    /// Whether a value of unknown type takes the type that is wanted of it.
    pub flows_backwards: bool,
    /// Where `_` is a name like any other.
    pub reads_underscore: HashSet<FunctionId>,
    pub must_restart: bool,
    pub leniency: Leniency,
    pub notes: Notes,
    pub temporaries: HashMap<(FunctionId, String), usize>,
    /// The copies of built-ins that are written in the language. Their ids follow those of the outline.
    pub copies: Vec<Rc<Routine>>,
    pub copy_ids: HashMap<(Site, &'static str), FunctionId>,
    /// Whether the value that is being converted goes to the search.
    pub is_for_search: bool,
    pub names_infinity: bool,
    /// The constants that are plain numbers.
    pub numbers: HashMap<GlobalId, i64>,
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
    pub fn new(outline: &'a Outline<'a>, leniency: Leniency) -> Checker<'a> {
        Checker {
            outline,
            types: Types::new(leniency >= Leniency::Mix),
            scope: Scope::new(0, Rc::clone(&outline.routines[0])),
            flows_backwards: false,
            reads_underscore: HashSet::new(),
            must_restart: false,
            leniency,
            notes: Notes::default(),
            temporaries: HashMap::new(),
            copies: Vec::new(),
            copy_ids: HashMap::new(),
            is_for_search: false,
            names_infinity: false,
            numbers: HashMap::new(),
            holders: BTreeMap::new(),
            widened: BTreeMap::new(),
            first_fault: None,
            tree_size: 0,
            work: 0,
        }
    }

    pub fn infer(mut self, source: &Source) -> Result<Draft, Fault> {
        loop {
            self.types.begin_round();
            self.work += std::mem::take(&mut self.tree_size);
            (self.notes, self.first_fault) = Default::default();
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
                return self.draft(source, functions);
            }
        }
    }

    fn draft(mut self, source: &Source, functions: Vec<Function>) -> Result<Draft, Fault> {
        let Outline { module, fields, hooks, .. } = *self.outline;
        let globals = (0..self.outline.globals.len()).map(|id| self.blank_global(id)).collect();
        let state = self.finished_state()?;
        let Notes { bool_start, as_python, demands, mut stand_ins, .. } = self.notes;
        let (source, header, fields) = (source.clone(), module.header.clone(), fields.to_vec());
        let (has_infinity, has_shared_changes) = (self.names_infinity, false);
        let program = Program {
            source,
            header,
            fields,
            globals,
            functions,
            hooks,
            state,
            has_infinity,
            has_shared_changes,
            as_python,
        };
        if let Some(place) = bool_start.filter(|_| writes_numbers(&program)) {
            return fail(place, BOOL_START);
        }
        let stand_ins = (0..program.functions.len()).map(|id| stand_ins.remove(&id).unwrap_or_default()).collect();
        let steps = self.outline.steps.clone();
        let lines = module.steps.iter().map(|step| step.line.clone()).collect();
        Ok(Draft { program, stand_ins, steps, lines, is_constant: self.outline.is_constant.clone(), demands })
    }

    pub fn routine(&self, id: FunctionId) -> Rc<Routine> {
        let own = &self.outline.routines;
        Rc::clone(own.get(id).unwrap_or_else(|| &self.copies[id - own.len()]))
    }

    pub fn site(&self, place: Place, byte: usize) -> Site {
        (self.scope.function, place, byte)
    }

    fn restart(&mut self) {
        self.types = Types::new(self.types.may_mix);
        self.holders.clear();
        self.flows_backwards = false;
        self.must_restart = false;
    }

    /// Tells whether there was one of unknown type.
    fn assume_empty_lists_hold_numbers(&mut self) -> bool {
        for (holder, element) in &self.holders {
            if matches!(holder, Holder::Empty(..)) && self.types.is_unknown(element) {
                self.types.unify(element, &Ty::Int);
            }
        }
        self.types.has_learned
    }

    fn finished_state(&mut self) -> Result<Option<Type>, Fault> {
        let Some(moves) = self.outline.hooks.moves else { return Ok(None) };
        let state = self.type_of(Holder::State);
        let place = self.outline.routines[moves].def.name.place;
        if self.types.holds_position(&state) {
            return fail(place, "a state cannot hold `parts`; yield `parts(...)` as the whole result of a move");
        }
        self.check_comparable(&state, place)?;
        Ok(Some(self.types.finished(&state)))
    }

    /// Its value stands in a step as yet.
    fn blank_global(&mut self, id: GlobalId) -> Global {
        let name = &self.outline.globals[id].name;
        let ty = self.type_of(Holder::Global(id));
        let value = self.typed(ExpressionKind::Blank, ty, name.place).expression;
        let (comments, locals) = Default::default();
        Global { name: name.text.clone(), place: name.place, comments, locals, value, uses: Uses::default() }
    }

    /// The top level goes first, and then `start`, so that it is a move of another type that gets the error.
    fn functions(&mut self) -> Vec<Function> {
        let outline = self.outline;
        let mut order: Vec<FunctionId> = (0..outline.routines.len()).collect();
        order.sort_by_key(|&id| (!outline.steps.contains(&id), Some(id) != outline.hooks.start));
        let by_id: BTreeMap<FunctionId, Function> = order.into_iter().map(|id| (id, self.function(id))).collect();
        let mut functions: Vec<Function> = by_id.into_values().collect();
        while functions.len() < outline.routines.len() + self.copies.len() {
            // One that an earlier round wanted has no caller to give it types.
            let id = functions.len();
            let stub = || build::function("", Vec::new(), Vec::new(), Type::Int, Place::START);
            functions.push(if self.notes.used_copies.contains(&id) { self.function(id) } else { stub() });
        }
        functions
    }

    /// Runs one step of checking, and keeps its error for later.
    pub fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        let (bound, pending) = (self.scope.bound.len(), std::mem::take(&mut self.scope.pending));
        let result = step(self);
        self.scope.bound.truncate(bound);
        self.scope.pending = pending;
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
                    && local < self.outline.routines[moves].def.parameters.len() =>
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
            .flat_map(|id| {
                (0..self.outline.routines[id].def.parameters.len()).map(move |local| Holder::Local(id, local))
            })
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
            Holder::Result(id) if self.routine(id).gives_nothing() => Ty::Nothing,
            Holder::Field(field) => Ty::from(&self.outline.fields[field].ty),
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
            (Holder::State | Holder::Field(_), _) => Vec::new(),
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
