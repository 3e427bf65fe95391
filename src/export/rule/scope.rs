//! The state of the walk through one function: its variables, and how they get their values.
//!
//! A local of Python lives in the whole function. Here it is declared in the smallest block that needs it.

use super::code::{Code, Form, Lines, is_plain};
use super::flow;
use super::jumps::Frame;
use super::plan::{Definition, Plan, nodes_of};
use super::syntax::{Syntax, Usage};
use crate::lang::Type;
use crate::lang::tree::{GlobalId, Local, LocalId, Statement, Target};
use crate::lang::walk::Node;
use std::collections::{BTreeMap, BTreeSet};

pub struct Translator<'a> {
    pub plan: &'a Plan<'a>,
    pub syntax: &'a Syntax,
    pub locals: &'a [Local],
    /// The variable of each local that is declared by now.
    pub variables: Vec<Option<Code>>,
    /// The locals that refer to their lists and do not own them, whether they are declared by now or not.
    pub references: BTreeSet<LocalId>,
    /// The local through which each of these lazy globals is read.
    pub at_hand: BTreeMap<GlobalId, String>,
    /// Whether the function returns a reference.
    pub lends: bool,
    pub gives_nothing: bool,
    /// The names of the variables that are in scope.
    pub in_scope: Vec<String>,
    /// Names that no variable of the function may take from now on.
    pub kept_free: Vec<String>,
    /// The loops around the statement, the outermost first.
    pub frames: Vec<Frame>,
    /// For each `for` and `while` around the statement, the index of its first frame.
    pub loop_starts: Vec<usize>,
    /// The locals that the body changes of the `for` whose iterable this is.
    pub unstable: Vec<LocalId>,
    /// Whether the function yields through a callback of one fixed type, as it must if it calls itself.
    pub has_fixed_callback: bool,
    /// Whether a call of that callback has been written.
    pub has_yielded: bool,
    /// Whether a value may be stored and never read. Python allows that, and Rust warns of it.
    pub may_store_in_vain: bool,
}

/// What is assigned to a target. A tuple that is taken apart at once need not be made.
pub enum Item {
    One(Code),
    Several(Vec<Item>),
    /// The target has its value already, or wants none.
    Bound,
}

/// A target, and the statements that see the variables which it declares. Those of a comprehension have none.
#[derive(Clone, Copy)]
pub struct Binding<'a> {
    pub target: &'a Target,
    whole_target: &'a Target,
    block: Option<&'a [Statement]>,
}

impl<'a> Binding<'a> {
    pub fn new(target: &'a Target, block: Option<&'a [Statement]>) -> Binding<'a> {
        Binding { target, whole_target: target, block }
    }

    /// The part that takes this member of a tuple, if the tuple is taken apart.
    pub fn part(self, index: usize) -> Option<Binding<'a>> {
        match self.target {
            Target::Unpack(targets, _) => Some(Binding { target: targets.get(index)?, ..self }),
            _ => None,
        }
    }
}

impl<'a> Translator<'a> {
    pub fn new(plan: &'a Plan<'a>, definition: Option<Definition>, locals: &'a [Local]) -> Translator<'a> {
        // In Rust, only a constant can be hidden by a variable, and must not be.
        let visible: Vec<Definition> = if plan.syntax.is_rust() {
            plan.globals().filter(|&id| plan.is_constant(id)).map(Definition::Global).collect()
        } else {
            definition
                .into_iter()
                .flat_map(|own| nodes_of(plan.program, own))
                .filter_map(Definition::named_by)
                .collect()
        };
        Translator {
            plan,
            syntax: &plan.syntax,
            locals,
            variables: vec![None; locals.len()],
            references: BTreeSet::new(),
            at_hand: BTreeMap::new(),
            lends: matches!(definition, Some(Definition::Function(id)) if plan.lenders.contains(&id)),
            gives_nothing: false,
            in_scope: Vec::new(),
            kept_free: visible.into_iter().map(|other| plan.name(other).into()).collect(),
            frames: Vec::new(),
            loop_starts: Vec::new(),
            unstable: Vec::new(),
            has_fixed_callback: false,
            has_yielded: false,
            may_store_in_vain: locals.iter().any(|local| local.is_reassigned),
        }
    }

    /// Translates something whose variables are gone afterwards.
    pub fn scoped<T>(&mut self, translate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.variables.clone(), self.references.clone());
        let names = self.in_scope.len();
        let result = translate(self);
        (self.variables, self.references) = outer;
        self.in_scope.truncate(names);
        result
    }

    fn is_taken(&self, name: &str) -> bool {
        self.in_scope.iter().chain(&self.kept_free).any(|taken| taken == name)
    }

    /// A name for a variable of our own, which leaves the user's names to the user.
    pub fn fresh_name(&mut self, wanted: &str) -> String {
        let is_users = |name: &str| self.locals.iter().any(|local| local.name == name);
        let name = self.plan.names.free(wanted, |name| self.is_taken(name) || is_users(name));
        self.in_scope.push(name.clone());
        name
    }

    pub fn name_for(&mut self, local: LocalId, usage: Usage) -> String {
        let name = self.plan.names.free(&self.locals[local].name, |name| self.is_taken(name));
        self.in_scope.push(name.clone());
        if self.syntax.is_rust() && !usage.is_read { format!("_{name}") } else { name }
    }

    pub fn variable(&self, local: LocalId) -> Code {
        let variable = self.variables[local].clone().expect("a local is assigned before it is read");
        if self.is_pointer(local) { self.pointee(&variable.text, &variable.ty) } else { variable }
    }

    pub fn usage(&self, local: LocalId, binding: Binding) -> Usage {
        let Some(block) = binding.block else {
            let places = binding.whole_target.slots().iter().filter(|slot| slot.local == local).count();
            return Usage { is_read: self.locals[local].is_read, is_changed: places > 1 };
        };
        let in_target = binding.whole_target.slots().into_iter().flat_map(|slot| Node::Assigned(slot).and_below());
        flow::usage(local, in_target.chain(Node::all_in(block)), 1)
    }

    /// Declares a variable of this name. It only refers to a list or a string that outlasts it.
    fn declare(&mut self, name: String, value: &Code, usage: Usage) -> (Lines, Code) {
        let syntax = self.syntax;
        let ty = &value.ty;
        if value.is_lasting && !usage.is_changed && !is_plain(ty) {
            let lines = syntax.declare(&name, &syntax.lent_type(ty), usage, &syntax.lent(value));
            return (lines, syntax.lent_variable(&name, ty));
        }
        let lines = syntax.declare(&name, &syntax.type_name(ty), usage, &syntax.stored(value));
        let is_lasting = !usage.is_changed;
        (lines, Code { is_lasting, is_natural: is_lasting && value.is_natural, ..Code::variable(name, ty) })
    }

    /// Works the value out now, into a variable that is declared among the `steps`, unless it lasts as it is.
    pub fn keep(&mut self, steps: &mut Lines, wanted_name: &str, value: Code) -> Code {
        if value.is_lasting { value } else { self.own_variable(steps, wanted_name, &value, Usage::READ) }
    }

    /// Declares a variable of our own among the `steps`.
    pub fn own_variable(&mut self, steps: &mut Lines, wanted_name: &str, first: &Code, usage: Usage) -> Code {
        let name = self.fresh_name(wanted_name);
        let (lines, variable) = self.declare(name, first, usage);
        steps.add(lines);
        variable
    }

    /// Whether the target is a new local that is read and never changed.
    pub fn can_name_loop(&self, binding: Binding) -> bool {
        let Target::Slot(slot) = binding.target else { return false };
        let usage = self.usage(slot.local, binding);
        self.variables[slot.local].is_none() && usage.is_read && !usage.is_changed
    }

    /// Names the variable of a loop: after its target if it can be that local itself. `as_code` makes a name a value.
    pub fn loop_variable(
        &mut self,
        binding: Option<Binding>,
        wanted_name: &str,
        as_code: impl FnOnce(&str) -> Code,
    ) -> (String, Usage, Item) {
        if let Some(binding) = binding {
            match binding.target {
                Target::Ignore => {
                    let name = if self.syntax.is_rust() { "_".into() } else { self.fresh_name("each") };
                    return (name, Usage { is_read: false, is_changed: false }, Item::Bound);
                }
                Target::Slot(slot) if self.variables[slot.local].is_none() => {
                    let usage = self.usage(slot.local, binding);
                    if !usage.is_changed {
                        let name = self.name_for(slot.local, usage);
                        self.variables[slot.local] = Some(as_code(&name));
                        return (name, usage, Item::Bound);
                    }
                }
                _ => {}
            }
        }
        let name = self.fresh_name(wanted_name);
        let item = Item::One(as_code(&name));
        (name, Usage::READ, item)
    }

    pub fn value_of(&self, item: Item) -> Code {
        match item {
            Item::One(code) => code,
            Item::Several(items) => {
                self.syntax.tuple(&items.into_iter().map(|item| self.value_of(item)).collect::<Vec<Code>>())
            }
            Item::Bound => unreachable!("only a target is bound"),
        }
    }

    /// Stores the item, from left to right.
    pub fn bind(&mut self, binding: Binding, item: Item) -> Lines {
        match (binding.target, item) {
            (_, Item::Bound) => Lines::default(),
            (Target::Ignore, item) => self.syntax.discard(&self.value_of(item)),
            (Target::Unpack(..), Item::Several(items)) => (items.into_iter().enumerate())
                .filter_map(|(index, item)| Some(self.bind(binding.part(index)?, item)))
                .collect(),
            (Target::Unpack(targets, _), Item::One(value)) => {
                let mut steps = Lines::default();
                let whole = self.keep(&mut steps, "values", value);
                let part = |index: usize| match whole.ty {
                    Type::Tuple(_) => self.member(&whole, index),
                    _ => self.element(&whole, &Code::number(index as i64)),
                };
                let parts = (0..targets.len()).map(part).map(Item::One).collect();
                steps.then(self.bind(binding, Item::Several(parts)))
            }
            (Target::Slot(slot), item) => {
                let value = Code { ty: slot.ty.clone(), ..self.value_of(item) };
                match &self.variables[slot.local] {
                    None => self.declare_local(slot.local, self.usage(slot.local, binding), value),
                    Some(pointer) if self.is_pointer(slot.local) => {
                        Lines::of(format!("{} = {};", pointer.text, self.address(&value)))
                    }
                    Some(_) => {
                        let mut steps = Lines::default();
                        let place = self.slot(&mut steps, slot);
                        steps.then(self.syntax.assign(&place, &value))
                    }
                }
            }
        }
    }

    fn declare_local(&mut self, local: LocalId, usage: Usage, value: Code) -> Lines {
        let is_reference = self.references.contains(&local);
        if is_reference && usage.is_changed {
            return self.declare_pointer(local, usage, Some(&value));
        }
        let name = self.name_for(local, usage);
        let (lines, variable) =
            self.declare(name, &Code { is_lasting: value.is_lasting || is_reference, ..value }, usage);
        self.variables[local] = Some(variable);
        lines
    }

    /// Declares the locals that get their first value inside this statement, and are needed after it.
    pub fn declare_ahead(&mut self, statement: &Statement, later: &[Statement]) -> Lines {
        let mut lines = Lines::default();
        for local in Node::Statement(statement).and_below().filter_map(flow::written) {
            if self.variables[local].is_none() && flow::needs(later, local) {
                let usage = flow::usage(local, Node::Statement(statement).and_below().chain(Node::all_in(later)), 0);
                self.may_store_in_vain = true;
                if self.references.contains(&local) {
                    lines.add(self.declare_pointer(local, usage, None));
                    continue;
                }
                let name = self.name_for(local, usage);
                let ty = &self.locals[local].ty;
                lines.add(self.syntax.declare_blank(&name, &self.syntax.type_name(ty), usage.is_read));
                self.variables[local] = Some(Code::variable(name, ty));
            }
        }
        lines
    }

    /// Whether the loop that goes through it changes a local that it was made from.
    pub fn is_unstable(&self, node: Node) -> bool {
        self.unstable.iter().any(|&local| flow::mentions(node, local))
    }

    /// A copy of the value, if it [`Self::is_unstable`].
    pub fn stable(&self, node: Node, value: Code) -> Code {
        let is_at_risk = self.is_unstable(node);
        if is_at_risk && value.form != Form::Fresh && !is_plain(&value.ty) { self.syntax.copied(&value) } else { value }
    }
}
