//! Checks that types agree exactly in a tree, as the checker promises.

use crate::lang::Type;
use crate::lang::tree::{
    Clause, Conversion, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, Local, Operator, Program,
    Reduction, Slot, StatementKind, Target,
};
use crate::lang::walk::Node;

/// Whether every node of the program is well typed.
pub fn are_kept(program: &Program) -> bool {
    let in_functions = program.functions.iter().all(|function| {
        let owner = Owner { program, locals: &function.locals, result: &function.result };
        Node::all_in(&function.body).all(|node| owner.node(node))
    });
    let in_globals = program.globals.iter().all(|global| {
        let owner = Owner { program, locals: &global.locals, result: &global.value.ty };
        Node::Expression(&global.value).and_below().all(|node| owner.node(node))
    });
    in_functions && in_globals
}

fn all_are<'a>(values: impl IntoIterator<Item = &'a Expression>, ty: &Type) -> bool {
    values.into_iter().all(|value| value.ty == *ty)
}

/// The type of `container[index]`.
fn indexed<'a>(container: &'a Type, index: &Type) -> Option<&'a Type> {
    let key = if let Type::Dict(_, entry) = container { &entry[0] } else { &Type::Int };
    container.indexed().filter(|_| index == key)
}

fn takes(target: &Target, ty: &Type) -> bool {
    match (target, ty) {
        (Target::Ignore, _) => true,
        (Target::Slot(slot), _) => slot.ty == *ty,
        (Target::Unpack(targets, _), Type::Tuple(members)) => {
            targets.len() == members.len() && targets.iter().zip(members).all(|(target, member)| takes(target, member))
        }
        (Target::Unpack(targets, _), Type::List(element) | Type::Sequence(element)) => {
            targets.iter().all(|target| takes(target, element))
        }
        _ => false,
    }
}

struct Owner<'a> {
    program: &'a Program,
    locals: &'a [Local],
    result: &'a Type,
}

impl Owner<'_> {
    fn node(&self, node: Node) -> bool {
        match node {
            Node::Statement(statement) => self.statement(&statement.kind),
            Node::Expression(expression) => self.expression(expression),
            Node::Iterable(iterable) => self.iterable(iterable),
            Node::Assigned(slot) | Node::Changed(slot) => self.slot(slot),
        }
    }

    fn slot(&self, slot: &Slot) -> bool {
        let held =
            slot.indices.iter().try_fold(&self.locals[slot.local].ty, |container, index| indexed(container, &index.ty));
        held == Some(&slot.ty)
    }

    fn call(&self, id: FunctionId, arguments: &[Expression], result: &Type, is_iterated: bool) -> bool {
        let function = &self.program.functions[id];
        let wanted = function.parameters().iter().map(|parameter| &parameter.ty);
        function.is_generator == is_iterated
            && function.result == *result
            && wanted.eq(arguments.iter().map(|argument| &argument.ty))
    }

    fn is_state(&self, ty: &Type) -> bool {
        self.program.state.as_ref() == Some(ty)
    }

    fn statement(&self, kind: &StatementKind) -> bool {
        use StatementKind::*;
        match kind {
            Assign { target, value } => takes(target, &value.ty),
            Update { operator: Operator::Repeat, value, .. } => value.ty == Type::Int,
            Update { slot, value, .. } => slot.ty == value.ty,
            Append { list, item } => list.ty == Type::list_of(item.ty.clone()),
            Extend { list, items } => list.ty == Type::list_of(items.item.clone()),
            If { branches, .. } => all_are(branches.iter().map(|branch| &branch.condition), &Type::Bool),
            While { condition, .. } => condition.ty == Type::Bool,
            For { target, items, .. } => takes(target, &items.item),
            Return(Some(value)) | Yield(value) => value.ty == *self.result,
            YieldFrom(items) => items.item == *self.result,
            _ => true,
        }
    }

    fn expression(&self, expression: &Expression) -> bool {
        use ExpressionKind::*;
        let ty = &expression.ty;
        match &expression.kind {
            Int(_) | Infinity => *ty == Type::Int,
            Local(local) => *ty == self.locals[*local].ty,
            Global(global) => *ty == self.program.globals[*global].value.ty,
            Tuple(members) => *ty == Type::Tuple(members.iter().map(|member| member.ty.clone()).collect()),
            List(elements) => ty.element().is_some_and(|element| all_are(elements, element)),
            Format(pieces) => all_are(pieces, &Type::Str),
            Convert(conversion, value) => self.conversion(*conversion, &value.ty, ty),
            Negate(operand) | Invert(operand) | Not(operand) => operand.ty == *ty,
            Binary(Operator::Repeat, row, times) => row.ty == *ty && times.ty == Type::Int,
            Binary(_, left, right) | And(left, right) | Or(left, right) => left.ty == *ty && right.ty == *ty,
            Compare { first, rest } => all_are(rest.iter().map(|(_, operand)| operand), &first.ty),
            Contains { item, items } => item.ty == items.item,
            Conditional { condition, then, otherwise } => {
                condition.ty == Type::Bool && then.ty == *ty && otherwise.ty == *ty
            }
            Member(tuple, index) => matches!(&tuple.ty, Type::Tuple(members) if members[*index] == *ty),
            Index { row, index } => indexed(&row.ty, &index.ty) == Some(ty),
            Lend(slot) => slot.ty == *ty,
            Block(_, value) => value.ty == *ty,
            Slice { row, .. } => row.ty == *ty && ty.element().is_some(),
            Pop { list, .. } => list.ty.element() == Some(ty),
            Call(function, arguments) => self.call(*function, arguments, ty, false),
            Reduce(Reduction::Collect | Reduction::Sorted { .. } | Reduction::Distinct, items) => match ty {
                Type::Dict(_, entry) => items.item == Type::Tuple(entry.to_vec()),
                _ => ty.item() == Some(&items.item),
            },
            Reduce(Reduction::Parts, items) => self.is_state(&items.item),
            Reduce(reduction, items) => items.item == *ty && all_are(reduction.argument(), ty),
            Ask(_, position) => position.ty == Type::Position || self.is_state(&position.ty),
            Bool(_) | Str(_) | Blank | Field(_) | Change { .. } | Builtin(..) | Length(_) | Min(..) | Max(..) => true,
        }
    }

    fn conversion(&self, conversion: Conversion, from: &Type, to: &Type) -> bool {
        match (conversion, from, to) {
            (Conversion::BoolToInt, Type::Bool, Type::Int)
            | (Conversion::IntToStr, Type::Int, Type::Str)
            | (Conversion::StrToInt, Type::Str, Type::Int) => true,
            (Conversion::Truth, _, Type::Bool) => *from == Type::Int || from.item().is_some(),
            (Conversion::Wrap, _, Type::Optional(held)) => **held == *from,
            (Conversion::Unwrap, Type::Optional(held), _) => **held == *to,
            (Conversion::IsSome, Type::Optional(_), Type::Bool) => true,
            (Conversion::Mix | Conversion::Retag, ..) => from.parts().len() == to.parts().len(),
            (Conversion::StateToPosition, _, Type::Position) => self.is_state(from),
            (Conversion::TupleToSequence, Type::Tuple(members), Type::Sequence(element)) => {
                members.iter().all(|member| member == &**element)
            }
            _ => false,
        }
    }

    fn iterable(&self, iterable: &Iterable) -> bool {
        use IterableKind::*;
        let item = &iterable.item;
        match &iterable.kind {
            Range { start, stop, step } => all_are(start.iter().chain([stop]).chain(step), &Type::Int),
            Items(row) => row.ty.item() == Some(item),
            Entries(dict) => matches!(&dict.ty, Type::Dict(_, entry) if *item == Type::Tuple(entry.to_vec())),
            Live(local) => self.locals[*local].ty.element() == Some(item),
            Reversed(inner) => inner.item == *item,
            Enumerate { items, .. } => *item == Type::Tuple(vec![Type::Int, items.item.clone()]),
            Zip(all) | Product(all) => *item == Type::Tuple(all.iter().map(|inner| inner.item.clone()).collect()),
            Combinations { items, .. } | Power { items, .. } => *item == Type::Sequence(Box::new(items.item.clone())),
            Call(function, arguments) => self.call(*function, arguments, item, true),
            Comprehension { clauses, element } => {
                let is_sound = |clause: &Clause| match clause {
                    Clause::For { target, items } => takes(target, &items.item),
                    Clause::If(condition) => condition.ty == Type::Bool,
                };
                element.ty == *item && clauses.iter().all(is_sound)
            }
        }
    }
}
