//! What is shared, and what is changed: it takes a file's typed functions to a [`Program`] with that tree's promises,
//! and that to one for a language that copies its lists.
//!
//! `ownership` finds the changes that another name may see, and `carriers` which names those are. `setup` then sorts
//! the top level into what is worked out once and what each case needs anew, and `passing` hands each variable to the
//! functions that use it. So the machine and the exports know no variable that changes outside a function.

mod by_value;
mod carriers;
mod defaults;
mod effects;
mod flow;
mod infinity;
mod levels;
mod live;
mod mixing;
mod order;
mod ownership;
mod passing;
mod setup;
mod units;
mod views;

pub use by_value::{ByValue, by_value};

use super::source::Fault;
use super::tree::{ExpressionKind, FieldId, FunctionId, GlobalId, LocalId, Program};
use super::walk::Node;
use super::{Place, Type};
use carriers::{Cargo, Carriers};
use ownership::Findings;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A variable that a function may use and not have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outer {
    Local(FunctionId, LocalId),
    Global(GlobalId),
    Field(FieldId),
    /// The results of a function.
    Cache(FunctionId),
}

/// The locals through which a function names or changes variables outside it.
pub type StandIns = BTreeMap<Outer, LocalId>;

/// What the checker has left to be seen once all functions are known.
pub enum Demand {
    /// Neither an expression nor its calls change anything.
    NoEffects { place: Place, advice: &'static str, has_own: bool, calls: Vec<FunctionId> },
    /// Neither an expression nor its calls read a variable.
    Unread { variable: Outer, place: Place, message: &'static str, has_own: bool, calls: Vec<FunctionId> },
    /// A loop's body, which assigns or changes these variables and has these calls, leaves alone what its items read.
    Unchanged { reads: Reads, changed: BTreeSet<Outer>, calls: Vec<FunctionId> },
    /// No set is taken for a frozenset of this type.
    NoSetAs { ty: Type, place: Place },
    /// Our `@cache` does what Python's does. `owner` is the function around it.
    Cache { function: FunctionId, place: Place, is_bounded: bool, owner: Option<FunctionId> },
}

/// What an iterable reads, itself and by its calls.
pub struct Reads {
    pub variables: BTreeSet<Outer>,
    pub calls: Vec<FunctionId>,
    pub place: Place,
}

/// A file with its types. Its globals are blank, and its top-level statements are functions as yet.
pub struct Draft {
    pub program: Program,
    /// For each function.
    pub stand_ins: Vec<StandIns>,
    pub steps: Range<FunctionId>,
    /// For each step, the bytes of its line.
    pub lines: Vec<Range<usize>>,
    /// For each step, whether it is `name = value` for a name that nothing else assigns.
    pub is_constant: Vec<bool>,
    pub demands: Vec<Demand>,
}

impl Draft {
    fn ownership(&self) -> Findings {
        let captured: BTreeSet<&Outer> = self.stand_ins.iter().flat_map(StandIns::keys).collect();
        ownership::examine(&self.program.functions, &|function, local| {
            captured.contains(&Outer::Local(function, local))
                || self.stand_ins[function].values().any(|&own| own == local)
        })
    }

    /// The types of what is changed through a name that may have got it out of a dict.
    fn aliased_types(&self, findings: &Findings) -> BTreeSet<Type> {
        let mut carriers = Carriers::new(&self.program, &self.stand_ins);
        let mut types = BTreeSet::new();
        for (function, found) in findings.shared.iter().enumerate() {
            for (object, changed) in found.iter().filter_map(|found| found.object.as_ref()) {
                let is_direct = matches!(object.kind, ExpressionKind::Local(_)) && matches!(object.ty, Type::Dict(..));
                for ty in changed.iter().filter(|ty| !is_direct || **ty == object.ty) {
                    let own = carriers.tracers[function].carriers(Node::Expression(object), &Cargo::Object(ty.clone()));
                    if !matches!(object.kind, ExpressionKind::Local(_)) || carriers.origins(own, ty).len() > 1 {
                        types.insert(ty.clone());
                    }
                }
            }
        }
        types
    }
}

pub fn settle(mut draft: Draft) -> Result<Program, Fault> {
    let program = &mut draft.program;
    let top_level =
        program.fields.iter().map(|field| &field.name).chain(program.globals.iter().map(|global| &global.name));
    let top_level: Vec<&str> = top_level.map(String::as_str).collect();
    for (function, stand_ins) in program.functions.iter_mut().zip(&draft.stand_ins) {
        let hidden = if function.is_built_in { &[] } else { &top_level[..] };
        flow::check(function, |local| stand_ins.values().any(|&own| own == local), hidden)?;
        live::mark_live_lists(&mut function.body);
    }
    let mut findings = draft.ownership();
    let aliased = draft.aliased_types(&findings);
    if defaults::add_keys_where_it_shows(&mut draft, &aliased, &findings.summaries) {
        findings = draft.ownership();
    }
    let mut carriers = Carriers::new(&draft.program, &draft.stand_ins);
    mixing::check(&draft.program, &mut carriers)?;
    let effects = effects::of(&draft, &findings, &mut carriers);
    let infinite = if draft.program.has_infinity { carriers.reached_by(&Cargo::Infinity) } else { BTreeSet::new() };
    let tracers = carriers.tracers;

    effects::check_demands(&draft, &effects)?;
    effects::copy_states(&mut draft, &effects)?;
    let program = &mut draft.program;
    let mut of_functions = effects.iter().enumerate().filter(|(id, _)| !draft.steps.contains(id));
    program.has_shared_changes =
        findings.shared.iter().any(|found| !found.is_empty()) || of_functions.any(|(_, own)| own.has_any);
    for (id, function) in program.functions.iter_mut().enumerate() {
        function.has_effects = effects[id].has_any;
        if program.has_infinity {
            infinity::extend_arithmetic(function, &tracers[id], &infinite, program.hooks.value == Some(id));
        }
    }
    setup::settle(draft, &effects)
}
