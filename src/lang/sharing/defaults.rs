//! Reading a `defaultdict` adds the key. That is left out where nothing could tell, so that `graph[v]` changes nothing.

use super::levels::Summary;
use super::{Draft, Outer};
use crate::lang::rewrite::Part;
use crate::lang::tree::{Block, Conversion, Expression, ExpressionKind, Iterable, IterableKind};
use crate::lang::walk::Node;
use crate::lang::{Type, build};
use std::collections::BTreeSet;

/// `aliased` are the types of what is changed under a name that it was not made for, as in `row = d[k]; row.append(1)`.
pub fn add_keys_where_it_shows(draft: &mut Draft, aliased: &BTreeSet<Type>, summaries: &[Summary]) -> bool {
    let shown: BTreeSet<Type> = draft.program.nodes().filter_map(shown_keys).cloned().collect();
    let may_show = |part: &Type| aliased.contains(part) || shown.contains(part);
    let must_add_key = |dict: &Type| dict.adds_keys() && (shown.contains(dict) || dict.parts()[1].has(&may_show));
    let mut has_added = false;
    for (function, stand_ins) in
        draft.program.functions.iter_mut().zip(&mut draft.stand_ins).filter(|(function, _)| !function.is_built_in)
    {
        let locals = &mut function.locals;
        let mut add_key = |value: &mut Expression| {
            let (root, mut steps) = (value.root_mut(), Block::new());
            let outer = match root.kind {
                ExpressionKind::Global(global) => Some((Outer::Global(global), &draft.program.globals[global].name)),
                ExpressionKind::Local(_) => None,
                _ => {
                    build::name_value(locals, &mut steps, "table", root);
                    None
                }
            };
            if let Some((outer, name)) = outer {
                root.kind = ExpressionKind::Local(
                    *stand_ins.entry(outer).or_insert_with(|| build::add_local(locals, name, root.ty.clone())),
                );
            }
            value.kind = ExpressionKind::Lend(value.as_slot().expect("its root is a local"));
            value.wrap(|entry| entry.after(steps));
            has_added = true;
        };
        Part::Block(&mut function.body).downwards(&mut |mut part| {
            if let Some((callee, arguments)) = part.again().call() {
                let changed =
                    arguments.iter_mut().zip(&summaries[*callee].changes).filter(|(_, changes)| changes.levels > 0);
                changed
                    .map(|(argument, _)| argument)
                    .filter(|argument| reads_defaultdict(argument))
                    .for_each(&mut add_key);
            } else if let Part::Expression(value) = part
                && matches!(&value.kind, ExpressionKind::Index { row, .. } if must_add_key(&row.ty))
            {
                add_key(value);
            }
        });
    }
    has_added
}

/// The type of the dict, if the node looks at which keys one has.
pub fn shown_keys(node: Node<'_>) -> Option<&Type> {
    use ExpressionKind::*;
    let ty = match node {
        Node::Iterable(Iterable { kind: IterableKind::Items(dict) | IterableKind::Entries(dict), .. }) => &dict.ty,
        Node::Expression(Expression { kind: Length(dict) | Convert(Conversion::Truth, dict), .. }) => &dict.ty,
        Node::Expression(Expression { kind: And(..) | Or(..), ty, .. }) => ty,
        Node::Expression(Expression { kind: Change { object, arguments, .. }, .. }) if !arguments.is_empty() => {
            &object.ty
        }
        _ => return None,
    };
    ty.adds_keys().then_some(ty)
}

fn reads_defaultdict(value: &Expression) -> bool {
    let ExpressionKind::Index { row, .. } = &value.kind else { return false };
    row.ty.adds_keys() || row.ty.is_mutable() && reads_defaultdict(row)
}
