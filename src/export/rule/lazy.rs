//! Top-level assignments that are worked out when they are first read, and how loops read them at full speed.
//!
//! Each is a function that tests a flag. Compilers cannot take that test out of a loop, so a function whose loops read
//! one keeps it *at hand*, behind a local flag.
//!
//! In Rust a value that is not plain is borrowed from a `RefCell`. So it is always read at hand, where the borrow lasts to
//! the end of the function. A function that returns a reference gets its caller's.

use super::code::{Code, Lines, is_plain};
use super::module::{Member, Procedure};
use super::operators::is_cheap;
use super::plan::{Definition, Plan};
use super::scope::Translator;
use crate::lang::Type;
use crate::lang::tree::{
    Clause, Comparison, Expression, ExpressionKind, FunctionId, GlobalId, Iterable, IterableKind, Statement,
    StatementKind,
};
use crate::lang::walk::Node;
use std::collections::BTreeSet;

/// The variable that keeps its value.
pub fn variable_name(plan: &Plan, global: GlobalId) -> String {
    plan.own_name(&format!("{}_value", plan.name(Definition::Global(global))))
}

/// The function through which it is read, and its variable.
pub fn translate(plan: &Plan, id: GlobalId) -> (Procedure, Member) {
    let syntax = &plan.syntax;
    let (definition, global) = (Definition::Global(id), &plan.program.globals[id]);
    let (name, variable, ty) = (plan.name(definition), variable_name(plan, id), &global.value.ty);
    let mut translator = Translator::new(plan, Some(definition), &global.locals);
    let mut steps = translator.keep_at_hand(Node::Expression(&global.value).and_below().collect());
    let value = translator.prepared(&mut steps, &global.value);
    let work = syntax.closure(&steps.then(Lines::returning(&syntax.stored(&value))), ty);
    let star = if syntax.is_rust() && is_plain(ty) { "*" } else { "" };
    let body = syntax.function_body(&Lines::returning(&format!("{star}{}.value_of({work})", syntax.member(&variable))));

    let type_name = syntax.type_name(ty);
    let attribute = if translator.may_store_in_vain { "#[allow(unused_assignments)]\n" } else { "" };
    let rust_result = if is_plain(ty) { type_name.clone() } else { format!("Ref<'_, {}>", syntax.referent_type(ty)) };
    let signature = syntax
        .pick(format!("inline const {type_name}& {name}()"), format!("{attribute}fn {name}(&self) -> {rust_result}"));
    let text = format!("{}{signature} {body}\n", Lines::comments(&global.comments).text);
    (
        Procedure { declarations: vec![(name.into(), signature)], text, is_generator: false },
        Member::new(variable, format!("Lazy<{type_name}>")),
    )
}

fn global_of(node: Node) -> Option<GlobalId> {
    if let Node::Expression(&Expression { kind: ExpressionKind::Global(id), .. }) = node { Some(id) } else { None }
}

/// The lazy globals that these nodes borrow in Rust: for themselves, or for a function that returns a reference.
fn borrowed_by<'t>(plan: &Plan, nodes: impl Iterator<Item = Node<'t>>) -> BTreeSet<GlobalId> {
    let mut waiting: Vec<Node> = nodes.filter(|_| plan.syntax.is_rust()).collect();
    let mut lenders_seen = BTreeSet::new();
    let mut borrowed: BTreeSet<GlobalId> = BTreeSet::new();
    while let Some(node) = waiting.pop() {
        let Node::Expression(expression) = node else { continue };
        match expression.kind {
            ExpressionKind::Global(id) if !is_plain(&expression.ty) => borrowed.extend(plan.lazy_globals.get(&id)),
            ExpressionKind::Call(id, _) if plan.lenders.contains(&id) && lenders_seen.insert(id) => {
                waiting.extend(Node::all_in(&plan.program.functions[id].body));
            }
            _ => {}
        }
    }
    borrowed
}

/// Those that the function gets from its caller, after its own parameters.
fn passed_to(plan: &Plan, function: FunctionId) -> BTreeSet<GlobalId> {
    let body = Node::all_in(&plan.program.functions[function].body);
    if plan.lenders.contains(&function) { borrowed_by(plan, body) } else { BTreeSet::new() }
}

/// The parts of the node that it may work out many times.
fn repeated_in(node: Node) -> Vec<Node> {
    match node {
        Node::Statement(Statement { kind: StatementKind::While { .. }, .. }) => node.children(),
        Node::Statement(Statement { kind: StatementKind::For { .. }, .. })
        | Node::Iterable(Iterable { kind: IterableKind::Comprehension { .. }, .. }) => node.children().split_off(1),
        _ => Vec::new(),
    }
}

/// Globals that are read whenever the node is worked out.
fn surely_read(node: Node) -> Vec<GlobalId> {
    use {ExpressionKind::*, StatementKind::*};
    let sure_children = match node {
        Node::Expression(Expression { kind: And(..) | Or(..) | Conditional { .. }, .. })
        | Node::Statement(Statement { kind: If { .. } | While { .. } | For { .. }, .. }) => 1,
        Node::Expression(Expression { kind: Compare { .. }, .. }) => 2,
        Node::Iterable(Iterable { kind: IterableKind::Comprehension { .. } | IterableKind::Zip(_), .. }) => 0,
        _ => usize::MAX,
    };
    node.children().into_iter().take(sure_children).flat_map(surely_read).chain(global_of(node)).collect()
}

/// The statements that each round of a loop gets to.
pub fn start_of_body(body: &[Statement]) -> Vec<Node<'_>> {
    use StatementKind::{Break, Continue, Return, Yield, YieldFrom};
    let leaves = |node| {
        matches!(node, Node::Statement(Statement { kind: Break | Continue | Return(_) | Yield(_) | YieldFrom(_), .. }))
    };
    let staying = body.iter().take_while(|&statement| !Node::Statement(statement).and_below().any(leaves)).count();
    body.iter().take(staying + 1).map(Node::Statement).collect()
}

/// What each round of a comprehension's loop starts with, given the clauses after its `for`.
pub fn start_of_round<'t>(later: &'t [Clause], element: &'t Expression) -> Vec<Node<'t>> {
    vec![later.first().map_or(Node::Expression(element), Node::of_clause)]
}

impl Translator<'_> {
    /// The parameters for what is [`passed_to`] the function. They last for `'a`, as its result does.
    pub fn take_at_hand(&mut self, function: FunctionId) -> Vec<String> {
        let passed = passed_to(self.plan, function);
        let parameter = |id: GlobalId| {
            let name = self.fresh_name(self.plan.name(Definition::Global(id)));
            let referent = self.syntax.referent_type(&self.plan.program.globals[id].value.ty);
            self.at_hand.insert(id, name.clone());
            format!("{name}: impl Fn() -> &'a {referent}")
        };
        passed.into_iter().map(parameter).collect()
    }

    /// The arguments for those parameters.
    pub fn pass_at_hand(&self, function: FunctionId) -> Vec<String> {
        passed_to(self.plan, function).iter().map(|id| format!("&{}", self.at_hand[id])).collect()
    }

    /// Declares a local for each lazy global that these nodes borrow, or that a loop among them reads.
    pub fn keep_at_hand(&mut self, nodes: Vec<Node>) -> Lines {
        let borrowed = borrowed_by(self.plan, nodes.iter().copied());
        let repeated = nodes.into_iter().flat_map(repeated_in).flat_map(Node::and_below).filter_map(global_of);
        let wanted = repeated.chain(borrowed.iter().copied());
        let new: BTreeSet<GlobalId> = wanted.filter(|id| !self.at_hand.contains_key(id)).collect();
        let mut lines = Lines::default();
        for &id in new.intersection(&self.plan.lazy_globals) {
            let function = self.plan.name(Definition::Global(id));
            let name = if self.syntax.is_rust() { self.fresh_name(function) } else { function.into() };
            let type_name = self.syntax.type_name(&self.plan.program.globals[id].value.ty);
            if borrowed.contains(&id) {
                lines.add(Lines::of(format!("let {name} = &mut None;")));
                lines.add(Lines::of(format!("let {name} = borrowed_in({name}, || self.{function}());")));
            } else {
                lines.add(Lines::of(self.syntax.pick(
                    format!("AtHand<{type_name}, {function}> {name};"),
                    format!("let {name} = at_hand(|| self.{function}());"),
                )));
            }
            self.at_hand.insert(id, name);
        }
        lines
    }

    pub fn read_lazy(&self, id: GlobalId, ty: &Type) -> Code {
        let function = self.syntax.member(self.plan.name(Definition::Global(id)));
        let read = format!("{}()", self.at_hand.get(&id).unwrap_or(&function));
        if is_plain(ty) { Code::term(read, ty) } else { self.syntax.lent_variable(&read, ty) }
    }

    /// Reads before a loop what its first round would read, if it has one. Then g++ drops their tests from the loop.
    pub fn read_ahead(&mut self, items: &Iterable, round: Vec<Node>) -> Lines {
        let read: BTreeSet<&String> =
            round.into_iter().flat_map(surely_read).filter_map(|id| self.at_hand.get(&id)).collect();
        let reads: Lines = read.into_iter().map(|name| Lines::of(format!("{name}();"))).collect();
        let has_round = match &items.kind {
            _ if self.syntax.is_rust() || reads.text.is_empty() => return Lines::default(),
            IterableKind::Range { start, stop, step: None } if start.iter().chain([stop]).all(is_cheap) => {
                let [start, stop, _] = self.range(start, stop, &None);
                self.comparison(&start, Comparison::Less, &stop)
            }
            IterableKind::Items(row) if is_cheap(row) && self.is_place(row) => {
                let row = self.expression(row);
                self.truth(&row, true)
            }
            _ => return Lines::default(),
        };
        self.syntax.when(&has_round.text, &reads)
    }
}
