//! Names a list or a string where it lies, as Python does, and so spares a copy.
//!
//! A *place* is an expression whose value lies in a variable, such as `grid[i]` or `a if turn else b`. A local that
//! only ever gets places refers to them, if no variable that holds one changes in the meantime. It is a *pointer* if it
//! gets more than one.

use super::code::{Code, Form, Lines, Rank, is_plain, is_slice};
use super::expression::is_variable;
use super::flow;
use super::loops::Body;
use super::scope::{Item, Translator};
use super::syntax::Usage;
use crate::lang::tree::{
    Conversion, Expression, ExpressionKind, FunctionId, LocalId, Statement, StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Program, Type};
use std::collections::BTreeSet;

/// The locals that its value may lie in, if it is a place. `lenders` are the functions whose calls are places.
fn holders(value: &Expression, lenders: &BTreeSet<FunctionId>) -> Option<Vec<LocalId>> {
    use ExpressionKind::*;
    let parts: Vec<&Expression> = match &value.kind {
        _ if is_plain(&value.ty) => return None,
        Local(local) => return Some(vec![*local]),
        Field(_) | Global(_) => Vec::new(),
        Call(function, _) if lenders.contains(function) => Vec::new(),
        _ if is_empty_row(value) => Vec::new(),
        Member(whole, _) => vec![whole],
        Index { row, .. } if row.ty != Type::Str && !is_empty_row(row) => match &row.kind {
            List(items) => items.iter().collect(),
            _ => vec![row],
        },
        Conditional { then, otherwise, .. } => vec![then, otherwise],
        Convert(Conversion::Mix | Conversion::Retag, same) => vec![same],
        And(left, right) | Or(left, right) if is_variable(left) => vec![left, right],
        _ => return None,
    };
    Some(parts.into_iter().map(|part| holders(part, lenders)).collect::<Option<Vec<_>>>()?.concat())
}

fn is_empty_row(value: &Expression) -> bool {
    matches!(&value.kind, ExpressionKind::List(items) if items.is_empty())
        || matches!(&value.kind, ExpressionKind::Str(text) if text.is_empty())
}

/// The functions that return a reference, since all that they return lies in fields and globals.
pub fn lenders(program: &Program) -> BTreeSet<FunctionId> {
    let hooks = &program.hooks;
    let lends = |id: FunctionId, lenders: &BTreeSet<FunctionId>| {
        let function = &program.functions[id];
        let is_hook = [hooks.start, hooks.answer, hooks.fast_answer].contains(&Some(id));
        let allows_it = |node| match node {
            Node::Statement(Statement { kind: StatementKind::Return(Some(value)), .. }) => {
                holders(value, lenders).is_some_and(|locals| locals.is_empty())
            }
            // The loop may be a callback, which cannot pass a reference on.
            Node::Statement(Statement { kind: StatementKind::For { body, .. }, .. }) => !flow::returns(body),
            _ => true,
        };
        !(is_hook || function.is_generator || function.is_cached || function.is_recursive || is_plain(&function.result))
            && function.parameters().iter().all(|parameter| is_plain(&parameter.ty))
            && Node::all_in(&function.body).all(allows_it)
    };
    let mut lenders = BTreeSet::new();
    while let Some(id) = (0..program.functions.len()).find(|&id| !lenders.contains(&id) && lends(id, &lenders)) {
        lenders.insert(id);
    }
    lenders
}

/// Whether it is as `x, y = (a, b) if turn else (b, a)` with lists. That is translated as an `if`, so it makes no tuple.
pub fn is_branching(target: &Target, value: &Expression) -> bool {
    let ExpressionKind::Conditional { then, otherwise, .. } = &value.kind else { return false };
    let is_written_out =
        |part: &Expression| matches!(part.kind, ExpressionKind::Tuple(_)) || is_branching(target, part);
    matches!(target, Target::Unpack(..)) && !is_plain(&value.ty) && (is_written_out(then) || is_written_out(otherwise))
}

/// The parts of an assignment that are translated each by itself.
fn pairs<'t>(target: &'t Target, value: &'t Expression) -> Vec<(&'t Target, &'t Expression)> {
    match (target, &value.kind) {
        (Target::Unpack(targets, _), ExpressionKind::Tuple(members)) => targets.iter().zip(members).collect(),
        (_, ExpressionKind::Conditional { then, otherwise, .. }) if is_branching(target, value) => {
            [pairs(target, then), pairs(target, otherwise)].concat()
        }
        _ => vec![(target, value)],
    }
}

/// The values that the local is given or taken out of. `None` if it is also changed in another way.
fn sources(statements: &[Statement], local: LocalId) -> Option<Vec<&Expression>> {
    let mut sources = Vec::new();
    for node in Node::all_in(statements) {
        match node {
            Node::Statement(Statement { kind: StatementKind::Assign { target, value }, .. }) => {
                let parts = pairs(target, value).into_iter();
                sources.extend(parts.filter(|(part, _)| flow::binds(part, local)).map(|(_, source)| source));
            }
            Node::Statement(Statement { kind: StatementKind::For { target, .. }, .. })
                if flow::binds(target, local) =>
            {
                return None;
            }
            _ if node.named_local() == Some(local) && (node.changes_a_list() || matches!(node, Node::Changed(_))) => {
                return None;
            }
            _ => {}
        }
    }
    Some(sources).filter(|sources| !sources.is_empty() || !flow::writes(statements, local))
}

impl<'a> Translator<'a> {
    pub fn is_place(&self, value: &Expression) -> bool {
        holders(value, &self.plan.lenders).is_some()
    }

    pub fn is_pointer(&self, local: LocalId) -> bool {
        self.references.contains(&local) && self.variables[local].as_ref().is_some_and(|variable| !variable.is_lasting)
    }

    /// Notes which of the new locals of the first of these statements are references. The rest of its block follows.
    pub fn find_references(&mut self, statements: &[Statement]) {
        let first = &statements[0];
        let has_value = matches!(&first.kind, StatementKind::Assign { target, value } if !is_branching(target, value));
        for local in Node::Statement(first).and_below().filter_map(flow::written).collect::<BTreeSet<LocalId>>() {
            if self.variables[local].is_none() {
                self.try_reference(local, has_value, statements);
            }
        }
    }

    /// Makes a new local a reference if it can be one, together with the new locals that it gets its values from.
    /// `has_value` says that it is declared with its first value.
    pub fn try_reference(&mut self, local: LocalId, has_value: bool, statements: &[Statement]) -> Option<()> {
        let mut group = BTreeSet::new();
        let mut owners = BTreeSet::new();
        let mut waiting = vec![local];
        while let Some(next) = waiting.pop() {
            if self.references.contains(&next) {
                continue;
            } else if self.variables[next].is_some() {
                owners.insert(next);
            } else if group.insert(next) {
                // Rust has a blank reference only to a slice.
                let ty = &self.locals[next].ty;
                let can_start = is_slice(ty) || next == local && has_value;
                if is_plain(ty) || !can_start {
                    return None;
                }
                for source in sources(statements, next)? {
                    waiting.extend(holders(source, &self.plan.lenders)?);
                }
            }
        }
        let in_use = self.while_in_use(group.clone(), statements);
        owners.iter().all(|&owner| !flow::writes(in_use, owner)).then(|| self.references.extend(group))
    }

    /// The statements up to the last that names one of these locals, or a local that may refer to the same list.
    fn while_in_use<'s>(&self, mut locals: BTreeSet<LocalId>, statements: &'s [Statement]) -> &'s [Statement] {
        let mut end = 0;
        for (index, statement) in statements.iter().enumerate() {
            let nodes = || Node::Statement(statement).and_below();
            if nodes().filter_map(Node::named_local).any(|local| locals.contains(&local)) {
                let assigned = nodes().filter(|node| !node.changes_a_list()).filter_map(flow::written);
                locals.extend(assigned.filter(|&local| !is_plain(&self.locals[local].ty)));
                end = index + 1;
            }
        }
        &statements[..end]
    }

    /// Translates what [`Self::is_place`], so that a reference to it can be kept.
    pub fn place(&mut self, value: &Expression) -> Code {
        let syntax = self.syntax;
        let ty = &value.ty;
        match &value.kind {
            _ if syntax.is_rust() && *ty == Type::Str && is_empty_row(value) => syntax.string(""),
            _ if is_empty_row(value) => {
                let (row, element) = (syntax.type_name(ty), syntax.type_name(&syntax.element_type(ty)));
                syntax
                    .lent_variable(&syntax.pick(format!("empty_row<{row}>()"), format!("empty_row::<{element}>()")), ty)
            }
            ExpressionKind::Conditional { condition, then, otherwise } => {
                let condition = self.expression(condition);
                let [then, otherwise] = [then, otherwise].map(|branch| self.place(branch));
                self.choice(&condition, &then, &otherwise, true)
            }
            ExpressionKind::And(left, right) | ExpressionKind::Or(left, right) => {
                let [left, right] = [left, right].map(|operand| self.place(operand));
                self.choice(&self.truth(&left, matches!(value.kind, ExpressionKind::Or(..))), &left, &right, true)
            }
            ExpressionKind::Index { row, index } => match &row.kind {
                ExpressionKind::List(items) => {
                    let (pointers, index) = (self.pointers(items), self.expression(index).text);
                    let pointer =
                        syntax.pick(format!("at({pointers}, {index})"), format!("pointer_at(&{pointers}, {index})"));
                    self.pointee(&pointer, ty)
                }
                _ => {
                    let (row, index) = (self.place(row), self.expression(index));
                    Code { ty: ty.clone(), ..self.element(&row, &index) }
                }
            },
            ExpressionKind::Convert(_, same) => Code { ty: ty.clone(), ..self.place(same) },
            _ => self.expression(value),
        }
    }

    /// The value for a target. Where that has a reference in it, the value is a place.
    pub fn place_for(
        &mut self,
        steps: &mut Lines,
        target: &Target,
        value: &Expression,
        is_early: bool,
    ) -> Option<Code> {
        target.slots().iter().find(|slot| self.references.contains(&slot.local))?;
        let place = self.place(value);
        let needs_name = is_early || matches!(target, Target::Unpack(..));
        Some(if needs_name { self.refer_to(steps, "next", place) } else { place })
    }

    /// Names a place whose holders stay as they are for as long as the name is used.
    pub fn refer_to(&mut self, steps: &mut Lines, wanted_name: &str, place: Code) -> Code {
        if place.is_lasting {
            return place;
        }
        self.own_variable(steps, wanted_name, &Code { is_lasting: true, ..place }, Usage::READ)
    }

    /// Declares a pointer, perhaps without a value.
    pub fn declare_pointer(&mut self, local: LocalId, usage: Usage, first: Option<&Code>) -> Lines {
        let name = self.name_for(local, usage);
        let ty = &self.locals[local].ty;
        let type_name = self.pointer_type(ty);
        self.variables[local] = Some(Code::variable(&name, ty));
        match first {
            Some(place) => self.syntax.declare(&name, &type_name, usage, &self.address(place)),
            None => self.syntax.declare_blank(&name, &type_name, usage.is_read),
        }
    }

    fn pointer_type(&self, ty: &Type) -> String {
        self.syntax.pick(format!("const {}*", self.syntax.type_name(ty)), self.syntax.lent_type(ty))
    }

    pub fn address(&self, place: &Code) -> String {
        self.syntax.pick(format!("&{}", place.at_least(Rank::Prefix)), self.syntax.lent(place))
    }

    pub fn pointee(&self, pointer: &str, ty: &Type) -> Code {
        self.syntax.pick(
            Code { form: Form::Place, ..Code::new(format!("*{pointer}"), ty, Rank::Prefix) },
            Code { form: Form::Reference, ..Code::term(pointer, ty) },
        )
    }

    /// An array of pointers to one or more places.
    fn pointers(&mut self, items: &[Expression]) -> String {
        let syntax = self.syntax;
        let places: Vec<Code> = items.iter().map(|item| self.place(item)).collect();
        let pointer = |place: &Code| syntax.pick(self.address(place), syntax.viewed(place).text);
        let listed = places.iter().map(pointer).collect::<Vec<String>>().join(", ");
        let array = format!("std::array<{}, {}>", self.pointer_type(&items[0].ty), items.len());
        syntax.pick(format!("{array}{{{{{listed}}}}}"), format!("[{listed}]"))
    }

    /// A loop such as `for side in (a, b)`, if the row is a list of places that the loop leaves as they are.
    pub fn go_through_places(&mut self, row: &Expression, body: Body<'_, 'a>) -> Option<Lines> {
        let ExpressionKind::List(items) = &row.kind else { return None };
        let ty = &items.first()?.ty;
        if self.is_unstable(Node::Expression(row)) || !items.iter().all(|item| self.is_place(item)) {
            return None;
        }
        let pointers = self.pointers(items);
        Some(self.scoped(|this| {
            let name = this.fresh_name("item");
            let heading =
                this.syntax.pick(format!("for (const auto* {name} : {pointers})"), format!("for {name} in {pointers}"));
            let item = Code { is_lasting: true, ..this.pointee(&name, ty) };
            this.in_loop(&heading, |this| body(this, Item::One(item)))
        }))
    }
}
