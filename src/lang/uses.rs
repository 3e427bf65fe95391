//! Finds what each function and top-level assignment uses, and checks which may use what.

use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    ExpressionKind, FunctionId, Iterable, IterableKind, Local, Program, Question, Reduction, Uses,
};
use crate::lang::walk::Node;
use std::collections::BTreeSet;

pub fn fill_in(program: &mut Program) {
    for function in &mut program.functions {
        note_uses(Node::all_in(&function.body), &mut function.uses);
        note_locals(Node::all_in(&function.body), &mut function.locals, function.parameter_count);
    }
    for global in &mut program.globals {
        note_uses(Node::Expression(&global.value).and_below(), &mut global.uses);
        note_locals(Node::Expression(&global.value).and_below(), &mut global.locals, 0);
    }
    let direct = Direct {
        functions: program.functions.iter().map(|function| function.uses.clone()).collect(),
        globals: program.globals.iter().map(|global| global.uses.clone()).collect(),
    };
    for (id, function) in program.functions.iter_mut().enumerate() {
        function.uses = direct.closure(&function.uses);
        function.is_recursive = function.uses.functions.contains(&id);
    }
    program.globals.iter_mut().for_each(|global| global.uses = direct.closure(&global.uses));

    let solver_fields: BTreeSet<_> =
        program.hooks.of_states().flat_map(|id| program.functions[id].uses.fields.clone()).collect();
    let all = program.functions.iter_mut().map(|function| &mut function.uses);
    for uses in all.chain(program.globals.iter_mut().map(|global| &mut global.uses)) {
        if !uses.questions.is_empty() {
            uses.fields.extend(&solver_fields);
        }
    }
}

fn note_uses<'a>(nodes: impl Iterator<Item = Node<'a>>, uses: &mut Uses) {
    *uses = Uses { builtins: std::mem::take(&mut uses.builtins), ..Uses::default() };
    for node in nodes {
        match node {
            Node::Expression(expression) => match expression.kind {
                ExpressionKind::Field(field) => _ = uses.fields.insert(field),
                ExpressionKind::Global(global) => _ = uses.globals.insert(global),
                ExpressionKind::Call(function, _) => _ = uses.functions.insert(function),
                ExpressionKind::Ask(question, _) => _ = uses.questions.insert(question),
                _ => {}
            },
            Node::Iterable(&Iterable { kind: IterableKind::Call(id, _), .. }) => _ = uses.functions.insert(id),
            _ => {}
        }
    }
}

fn note_locals<'a>(nodes: impl Iterator<Item = Node<'a>>, locals: &mut [Local], parameter_count: usize) {
    let mut has_value: Vec<bool> = (0..locals.len()).map(|local| local < parameter_count).collect();
    locals.iter_mut().for_each(|local| (local.is_read, local.is_mutated, local.is_reassigned) = Default::default());
    for node in nodes {
        let Some(id) = node.named_local() else { continue };
        let local = &mut locals[id];
        let is_store = matches!(node, Node::Assigned(_) | Node::Changed(_));
        local.is_read |= !matches!(node, Node::Assigned(slot) if slot.indices.is_empty());
        local.is_mutated |= node.changes_a_list();
        if is_store && !node.changes_a_list() {
            local.is_reassigned |= std::mem::replace(&mut has_value[id], true);
        }
    }
}

/// What each function and global uses itself.
struct Direct {
    functions: Vec<Uses>,
    globals: Vec<Uses>,
}

impl Direct {
    fn closure(&self, start: &Uses) -> Uses {
        let mut all = Uses::default();
        let mut waiting = vec![start];
        while let Some(uses) = waiting.pop() {
            all.fields.extend(&uses.fields);
            all.questions.extend(&uses.questions);
            all.builtins.extend(&uses.builtins);
            waiting
                .extend(uses.functions.iter().filter(|&&id| all.functions.insert(id)).map(|&id| &self.functions[id]));
            waiting.extend(uses.globals.iter().filter(|&&id| all.globals.insert(id)).map(|&id| &self.globals[id]));
        }
        all
    }
}

pub fn check(program: &Program) -> Result<(), Fault> {
    for hook in [program.hooks.moves, program.hooks.wins_at_end].into_iter().flatten() {
        let function = &program.functions[hook];
        if !function.uses.questions.is_empty() {
            let is_question = |kind: &ExpressionKind| matches!(kind, ExpressionKind::Ask(..));
            let place = first_place(nodes_used_by(program, hook), is_question).unwrap_or(function.place);
            let cause = format!("the solver calls `{}`, so that cannot ask the solver", function.name);
            return fail(place, format!("{cause}; use `wins`, `draws` and `sg` in `answer()`"));
        }
    }
    check_misere(program)
}

fn nodes_used_by(program: &Program, id: FunctionId) -> impl Iterator<Item = Node<'_>> {
    let uses = &program.functions[id].uses;
    let functions = std::iter::once(id).chain(uses.functions.iter().copied());
    let globals = uses.globals.iter().flat_map(|&id| Node::Expression(&program.globals[id].value).and_below());
    functions.flat_map(|id| Node::all_in(&program.functions[id].body)).chain(globals)
}

fn first_place<'a>(
    mut nodes: impl Iterator<Item = Node<'a>>,
    is_wanted: impl Fn(&ExpressionKind) -> bool,
) -> Option<Place> {
    nodes.find_map(|node| match node {
        Node::Expression(expression) if is_wanted(&expression.kind) => Some(expression.place),
        _ => None,
    })
}

/// SG values hold only where the player without a move loses.
fn check_misere(program: &Program) -> Result<(), Fault> {
    if program.hooks.wins_at_end.is_none() {
        return Ok(());
    }
    if let Some(value) = program.hooks.value {
        return fail(
            program.functions[value].place,
            "a game with `wins_at_end` has no SG values; write `first_wins()` instead",
        );
    }
    let needs_values = |kind: &ExpressionKind| {
        matches!(kind, ExpressionKind::Ask(Question::Sg, _) | ExpressionKind::Reduce(Reduction::Parts, _))
    };
    match first_place(program.nodes(), needs_values) {
        Some(place) => fail(
            place,
            "a game with `wins_at_end` has no SG values, so no `parts` or `sg`; \
             keep all piles in one state, and ask `wins`",
        ),
        None => Ok(()),
    }
}
