//! Makes nodes of the typed tree that the file does not spell out.

use super::library::Operation;
use super::tree::{
    Block, Clause, Conversion, Expression, ExpressionKind, Function, Iterable, IterableKind, Local, LocalId, Reduction,
    Slot, Statement, StatementKind, Target, Uses,
};
use super::{Place, Type};

/// The name of a local for what is changed and lies in no variable.
pub const UNNAMED: &str = "changed";

impl Expression {
    /// Another expression at the same place.
    pub(super) fn beside(&self, kind: ExpressionKind, ty: Type) -> Expression {
        Expression { kind, ty, place: self.place }
    }

    /// Puts `wrap(self)` in its place.
    pub(super) fn wrap(&mut self, wrap: impl FnOnce(Expression) -> Expression) {
        let stand_in = self.beside(ExpressionKind::Blank, Type::Int);
        *self = wrap(std::mem::replace(self, stand_in));
    }

    pub(super) fn converted(self, conversion: Conversion, ty: Type) -> Expression {
        Expression { place: self.place, kind: ExpressionKind::Convert(conversion, Box::new(self)), ty }
    }

    pub(super) fn member(self, index: usize) -> Expression {
        let (ty, place) = (self.ty.parts()[index].clone(), self.place);
        Expression { kind: ExpressionKind::Member(Box::new(self), index), ty, place }
    }

    pub(super) fn at(self, index: Expression) -> Expression {
        let (ty, place) = (self.ty.indexed().cloned().unwrap_or(Type::Int), self.place);
        Expression { kind: ExpressionKind::Index { row: Box::new(self), index: Box::new(index) }, ty, place }
    }

    /// `[self]`
    pub(super) fn in_a_list(self) -> Expression {
        Expression { ty: Type::list_of(self.ty.clone()), place: self.place, kind: ExpressionKind::List(vec![self]) }
    }

    pub(super) fn items(self) -> Iterable {
        let (item, place) = (self.ty.item().cloned().unwrap_or(Type::Int), self.place);
        Iterable { kind: IterableKind::Items(self), item, place }
    }

    /// The value after these statements.
    pub(super) fn after(self, steps: Block) -> Expression {
        if steps.is_empty() {
            return self;
        }
        Expression { ty: self.ty.clone(), place: self.place, kind: ExpressionKind::Block(steps, Box::new(self)) }
    }

    /// Whether it is a constant or a name, which may be written twice.
    pub(super) fn is_atom(&self) -> bool {
        use ExpressionKind::*;
        matches!(self.kind, Int(_) | Bool(_) | Str(_) | Infinity | Local(_) | Global(_) | Field(_))
    }

    /// What `grid[i][j]` starts with, as far as it goes through what can be changed.
    pub(super) fn root_mut(&mut self) -> &mut Expression {
        if !matches!(&self.kind, ExpressionKind::Index { row, .. } if row.ty.is_mutable()) {
            return self;
        }
        let ExpressionKind::Index { row, .. } = &mut self.kind else { unreachable!("it has just been seen") };
        row.root_mut()
    }

    /// The slot that it reads, if it is a local or an element in one.
    pub(super) fn as_slot(&self) -> Option<Slot> {
        let (local, indices) = match &self.kind {
            ExpressionKind::Local(local) => (*local, Vec::new()),
            ExpressionKind::Lend(slot) => return Some(slot.clone()),
            ExpressionKind::Index { row, index } if row.ty.is_mutable() => {
                let Slot { local, mut indices, .. } = row.as_slot()?;
                indices.push((**index).clone());
                (local, indices)
            }
            _ => return None,
        };
        Some(Slot { local, indices, ty: self.ty.clone(), place: self.place })
    }
}

/// A built-in that gives a number.
pub fn applied(operation: &'static Operation, arguments: Vec<Expression>) -> Expression {
    Expression { place: arguments[0].place, kind: ExpressionKind::Builtin(operation, arguments), ty: Type::Int }
}

pub fn read(locals: &[Local], local: LocalId, place: Place) -> Expression {
    Expression { kind: ExpressionKind::Local(local), ty: locals[local].ty.clone(), place }
}

pub fn read_slot(locals: &[Local], slot: &Slot) -> Expression {
    slot.indices.iter().cloned().fold(read(locals, slot.local, slot.place), Expression::at)
}

/// The types on the way to the slot: that of its local first, and its own last.
pub fn types_on_path<'a>(locals: &'a [Local], slot: &Slot) -> impl Iterator<Item = &'a Type> + use<'a> {
    std::iter::successors(Some(&locals[slot.local].ty), |ty| ty.indexed()).take(slot.indices.len() + 1)
}

pub fn blank(ty: Type, place: Place) -> Expression {
    Expression { kind: ExpressionKind::Blank, ty, place }
}

pub fn whole(local: LocalId, ty: Type, place: Place) -> Slot {
    Slot { local, indices: Vec::new(), ty, place }
}

pub fn assign(local: LocalId, value: Expression) -> Statement {
    let place = value.place;
    Statement::bare(StatementKind::Assign { target: Target::Slot(whole(local, value.ty.clone(), place)), value }, place)
}

pub fn add_local(locals: &mut Vec<Local>, name: &str, ty: Type) -> LocalId {
    locals.push(Local::new(name, ty));
    locals.len() - 1
}

/// Works the value out among the `steps`, into a new local, and reads that in its place.
pub fn name_value(locals: &mut Vec<Local>, steps: &mut Block, name: &str, value: &mut Expression) {
    let local = add_local(locals, name, value.ty.clone());
    let reading = read(locals, local, value.place);
    steps.push(assign(local, std::mem::replace(value, reading)));
}

/// The same, unless it is an atom.
pub fn name_once(locals: &mut Vec<Local>, steps: &mut Block, name: &str, value: &mut Expression) {
    if !value.is_atom() {
        name_value(locals, steps, name, value);
    }
}

/// `change(item) for item in items`
pub fn each_changed(
    locals: &mut Vec<Local>,
    items: Iterable,
    change: impl FnOnce(&mut Vec<Local>, Expression) -> Expression,
) -> Iterable {
    let place = items.place;
    let local = add_local(locals, "item", items.item.clone());
    let item = read(locals, local, place);
    let element = change(locals, item);
    let clauses = vec![Clause::For { target: Target::Slot(whole(local, items.item.clone(), place)), items }];
    Iterable { item: element.ty.clone(), kind: IterableKind::Comprehension { clauses, element }, place }
}

/// A value that shares no list or set with this one, which is a field, a state or a position.
pub fn deep_copy(locals: &mut Vec<Local>, mut value: Expression) -> Expression {
    let (ty, place) = (value.ty.clone(), value.place);
    if !ty.has(&Type::is_mutable) {
        return value;
    }
    let mut steps = Block::new();
    let kind = match &ty {
        Type::Tuple(members) => {
            name_once(locals, &mut steps, "whole", &mut value);
            ExpressionKind::Tuple((0..members.len()).map(|at| deep_copy(locals, value.clone().member(at))).collect())
        }
        Type::Optional(inner) => {
            name_once(locals, &mut steps, "whole", &mut value);
            let copy = deep_copy(locals, value.clone().converted(Conversion::Unwrap, (**inner).clone()));
            ExpressionKind::Conditional {
                then: Box::new(copy.converted(Conversion::Wrap, ty.clone())),
                otherwise: Box::new(value.beside(ExpressionKind::Blank, ty.clone())),
                condition: Box::new(value.converted(Conversion::IsSome, Type::Bool)),
            }
        }
        _ if ty.parts()[0].has(&Type::is_mutable) => {
            ExpressionKind::Reduce(Reduction::Collect, Box::new(each_changed(locals, value.items(), deep_copy)))
        }
        _ => ExpressionKind::Reduce(Reduction::Collect, Box::new(value.items())),
    };
    Expression { kind, ty, place }.after(steps)
}

/// A function without parameters.
pub fn function(name: &str, locals: Vec<Local>, body: Block, result: Type, place: Place) -> Function {
    let (name, comments, uses) = (name.into(), Vec::new(), Uses::default());
    let [is_generator, is_cached, is_recursive, is_implicit, is_inner, is_built_in, has_effects] = Default::default();
    let (parameter_count, named_count) = (0, 0);
    Function {
        name,
        place,
        comments,
        parameter_count,
        named_count,
        locals,
        result,
        body,
        is_generator,
        is_cached,
        is_recursive,
        is_implicit,
        is_inner,
        is_built_in,
        has_effects,
        uses,
    }
}
