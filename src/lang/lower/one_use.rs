//! Iterators that have a name. Python empties one as it is gone through, so it is accepted where that happens once.

use super::mentions;
use crate::lang::library::{self, FUNCTIONS};
use crate::lang::syntax::{Clause, Def, Expr, ExprKind, Module, Role, Stmt, StmtKind, StmtPart, free_names};
use std::slice::{from_mut, from_ref};

/// More than once.
const OFTEN: usize = 2;
const POPS: [&str; 3] = ["pop", "popleft", "heappop"];

/// Puts each generator that gets a name where the name is used.
pub fn move_generators(module: &mut Module) {
    let defined: Vec<(String, bool)> = module.defs.iter().map(|def| (def.name.text.clone(), def.has_yield())).collect();
    let is_iterator = |value: &Expr| match &value.kind {
        ExprKind::Call(call) => match defined.iter().find(|(name, _)| *name == call.name.text && !call.is_qualified) {
            Some(&(_, has_yield)) => has_yield,
            None => {
                call.name.text != "range"
                    && library::find(FUNCTIONS, &call.name.text).is_some_and(|row| row.is_iterator())
            }
        },
        kind => matches!(kind, ExprKind::Generator(_)),
    };
    for def in 0..module.defs.len() {
        let mut all = mentions(&module.defs[def].body);
        let outer = module.inside(Some(def)).into_iter().flat_map(|inner| module.defs[inner].outer_names());
        let own = &module.defs[def];
        all.extend(
            outer
                .chain(own.globals.iter().chain(&own.nonlocals).map(|name| name.text.clone()))
                .map(|name| (name, Role::Read)),
        );
        move_in(&mut module.defs[def].body, &is_iterator, &all);
    }
}

/// `all` are the names in the whole function.
fn move_in(block: &mut [Stmt], is_iterator: &dyn Fn(&Expr) -> bool, all: &[(String, Role)]) {
    for index in (0..block.len()).rev() {
        let (statement, later) = block[index..].split_first_mut().expect("the index is in the block");
        for part in statement.parts() {
            if let StmtPart::Block(inner) = part {
                move_in(inner, is_iterator, all);
            }
        }
        let StmtKind::Assign(targets, generator) = &statement.kind else { continue };
        let [Expr { kind: ExprKind::Name(name), .. }] = &targets[..] else { continue };
        let Some(last) = later.iter().rposition(|next| is_iterator(generator) && count(from_ref(next), name) > 0)
        else {
            continue;
        };
        let later = &mut later[..=last];
        let has_other_mentions = all.iter().filter(|(other, _)| other == name).count() != 1 + count(later, name);
        let own = mentions(from_ref(statement));
        let may_be_reordered = change_in_passing(&mut [from_ref(&*statement), &*later].concat());
        if has_other_mentions || may_be_reordered || most_uses(later, name) > 1 || !leads_straight_to(later, name, &own)
        {
            continue;
        }
        free_names(later, &mut |mention, _| {
            if mention.as_name() == Some(name) {
                *mention = generator.clone();
            }
        });
        statement.kind = StmtKind::Pass;
    }
}

/// Whether an expression of the statements themselves assigns a name, or takes an element out of something.
fn change_in_passing(block: &mut [Stmt]) -> bool {
    fn changes(value: &mut Expr) -> bool {
        let is_change = match &value.kind {
            ExprKind::Call(call) | ExprKind::Method(_, call) => POPS.contains(&call.name.text.as_str()),
            kind => matches!(kind, ExprKind::Block(..)),
        };
        is_change || value.children().into_iter().any(changes)
    }
    let mut parts = block.iter_mut().flat_map(Stmt::parts);
    parts.any(|part| if let StmtPart::Expr(value, _) = part { changes(value) } else { false })
}

fn count(block: &[Stmt], name: &str) -> usize {
    mentions(block).iter().filter(|(other, _)| other == name).count()
}

/// Whether nothing on the way to the name's use can change what the generator is made from, which are the `sources`.
fn leads_straight_to(block: &[Stmt], name: &str, sources: &[(String, Role)]) -> bool {
    let last = block.iter().rposition(|statement| count(from_ref(statement), name) > 0);
    let Some((last, before)) = last.map(|last| (&block[last], &block[..last])) else { return true };
    let is_harmless = |statement: &Stmt| {
        let touches =
            |(other, role): &(String, Role)| role.assigns() && sources.iter().any(|(source, _)| source == other);
        let stores_names = |inner: &&Stmt| match &inner.kind {
            StmtKind::Assign(targets, _) => targets.iter().all(|target| target.as_name().is_some()),
            kind => {
                !matches!(kind, StmtKind::Call(_) | StmtKind::Update(..) | StmtKind::Yield(_) | StmtKind::YieldFrom(_))
            }
        };
        crate::lang::syntax::all_statements(from_ref(statement)).iter().all(stores_names)
            && !mentions(from_ref(statement)).iter().any(touches)
    };
    before.iter().all(is_harmless)
        && match &last.kind {
            StmtKind::If(branches, otherwise) => branches
                .iter()
                .map(|(_, body)| body)
                .chain([otherwise])
                .all(|body| leads_straight_to(body, name, sources)),
            StmtKind::Several(inner) => leads_straight_to(inner, name, sources),
            _ => true,
        }
}

/// How often one run of these statements may read the name, before it is assigned.
fn most_uses(block: &mut [Stmt], name: &str) -> usize {
    let mut later = 0;
    for statement in block.iter_mut().rev() {
        let in_body = |body: &mut Vec<Stmt>| {
            let returns = matches!(body.last(), Some(Stmt { kind: StmtKind::Return(_), .. }));
            most_uses(body, name) + if returns { 0 } else { later }
        };
        later = match &mut statement.kind {
            StmtKind::If(branches, otherwise) => (branches.iter_mut())
                .rfold(in_body(otherwise), |rest, (test, body)| uses_in(test, name) + rest.max(in_body(body))),
            StmtKind::Assign(targets, value) if targets.iter().any(|target| target.as_name() == Some(name)) => {
                uses_in(value, name)
            }
            StmtKind::Assign(_, value) | StmtKind::Yield(value) if value.as_name() == Some(name) => OFTEN,
            StmtKind::While(..) => later + OFTEN * count(from_ref(statement), name),
            StmtKind::Several(inner) => later + most_uses(inner, name),
            _ => {
                let uses = statement.parts().into_iter().map(|part| match part {
                    StmtPart::Expr(value, _) => uses_in(value, name),
                    StmtPart::Block(body) => OFTEN * count(body, name),
                });
                later + uses.sum::<usize>()
            }
        };
    }
    later
}

fn uses_in(value: &mut Expr, name: &str) -> usize {
    let mut mentions = 0;
    value.free_names(Role::Read, &mut |mention, _| mentions += usize::from(mention.as_name() == Some(name)));
    let is_choice = matches!(value.kind, ExprKind::Conditional(_));
    let is_loop = matches!(value.kind, ExprKind::ListComprehension(_) | ExprKind::Generator(_));
    if mentions == 0 || matches!(value.kind, ExprKind::Name(_) | ExprKind::Block(..)) {
        return mentions;
    } else if matches!(value.kind, ExprKind::Lambda(..)) {
        return OFTEN;
    }
    let keeps = matches!(&value.kind, ExprKind::Tuple(_) | ExprKind::List(_))
        || matches!(&value.kind, ExprKind::Method(_, call) if call.name.text == "append");
    let in_child = if keeps { uses_in_kept } else { uses_in };
    let uses: Vec<usize> = value.children().into_iter().map(|child| in_child(child, name)).collect();
    match uses[..] {
        [test, then, otherwise] if is_choice => test + then.max(otherwise),
        [first, ref rest @ ..] if is_loop => first + OFTEN * rest.iter().sum::<usize>(),
        _ => uses.iter().sum(),
    }
}

/// The same for a value that is stored, and may then be gone through at any time.
fn uses_in_kept(value: &mut Expr, name: &str) -> usize {
    if value.as_name() == Some(name) { OFTEN } else { uses_in(value, name) }
}

/// Whether the function goes through this parameter at most once, so that a list will do for a generator.
pub fn is_used_once(def: &Def, parameter: usize) -> bool {
    most_uses(&mut def.body.clone(), &def.parameters[parameter].name.text) <= 1
}

/// Whether the function starts by taking all the items of this parameter, as in `seen = set(values)`.
pub fn is_drained_first(def: &Def, parameter: usize) -> bool {
    let first = def.body.iter().find(|first| !matches!(first.kind, StmtKind::Comment(_) | StmtKind::Docstring(_)));
    let Some(Stmt { kind: StmtKind::Assign(_, Expr { kind: ExprKind::Call(call), .. }), .. }) = first else {
        return false;
    };
    ["set", "frozenset", "list", "tuple", "sorted"].contains(&call.name.text.as_str())
        && call.arguments.first().and_then(Expr::as_name) == Some(&def.parameters[parameter].name.text)
}

/// Calls `runs` in place of each `groupby` whose groups are gone through at most once, and at once.
pub fn mark_groups(module: &mut Module) {
    if module.defs.iter().any(|def| def.name.text == "groupby") {
        return;
    }
    module.defs.iter_mut().for_each(|def| mark_in_block(&mut def.body));
    module.steps.iter_mut().for_each(|step| mark_in_block(from_mut(&mut step.statement)));
}

fn mark(target: &Expr, items: &mut Expr, uses: impl FnOnce(&str) -> usize) {
    if let (ExprKind::Tuple(names), ExprKind::Call(call)) = (&target.kind, &mut items.kind)
        && call.name.text == "groupby"
        && names.get(1).and_then(Expr::as_name).is_some_and(|group| uses(group) <= 1)
    {
        (call.name.text, call.is_qualified) = ("runs".into(), true);
    }
}

fn mark_in_block(block: &mut [Stmt]) {
    for statement in block {
        if let StmtKind::For(target, items, body) = &mut statement.kind {
            mark(target, items, |group| most_uses(body, group));
        }
        for part in statement.parts() {
            match part {
                StmtPart::Expr(value, _) => mark_in(value),
                StmtPart::Block(inner) => mark_in_block(inner),
            }
        }
    }
}

fn mark_in(value: &mut Expr) {
    if let ExprKind::ListComprehension(inside) | ExprKind::Generator(inside) = &mut value.kind {
        for index in 0..inside.clauses.len() {
            let (Clause::For(target, items), later) = inside.clauses[index..].split_first_mut().expect("in range")
            else {
                continue;
            };
            mark(target, items, |group| {
                let in_clause = |uses: usize, clause: &mut Clause| match clause {
                    Clause::If(test) => uses + uses_in(test, group),
                    Clause::For(_, items) => OFTEN * uses + uses_in(items, group),
                };
                later.iter_mut().rfold(uses_in_kept(&mut inside.element, group), in_clause)
            });
        }
    }
    value.children().into_iter().for_each(mark_in);
}
