//! Goes through the typed tree in order to change it. [`super::walk`] has the same order.

use super::tree::{
    Block, Clause, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, LocalId, Reduction, Slot, Statement,
    StatementKind, Target,
};

pub enum Part<'a> {
    Block(&'a mut Block),
    Statement(&'a mut Statement),
    Expression(&'a mut Expression),
    Iterable(&'a mut Iterable),
    Slot(&'a mut Slot),
}

impl<'a> Part<'a> {
    /// Calls `change` on each part, before those that are inside it by then.
    pub fn downwards(mut self, change: &mut impl FnMut(Part)) {
        change(self.again());
        self.children().into_iter().for_each(|child| child.downwards(change));
    }

    /// Calls `change` on each part, after those inside it. It does not see what it adds.
    pub fn upwards(mut self, change: &mut impl FnMut(Part)) {
        self.again().children().into_iter().for_each(|child| child.upwards(change));
        change(self);
    }

    /// The same part, for a shorter time.
    pub fn again(&mut self) -> Part<'_> {
        match self {
            Part::Block(block) => Part::Block(block),
            Part::Statement(statement) => Part::Statement(statement),
            Part::Expression(expression) => Part::Expression(expression),
            Part::Iterable(iterable) => Part::Iterable(iterable),
            Part::Slot(slot) => Part::Slot(slot),
        }
    }

    /// The local that this part itself reads or writes.
    pub fn local(self) -> Option<&'a mut LocalId> {
        match self {
            Part::Slot(Slot { local, .. })
            | Part::Expression(Expression { kind: ExpressionKind::Local(local), .. })
            | Part::Iterable(Iterable { kind: IterableKind::Live(local), .. }) => Some(local),
            _ => None,
        }
    }

    /// The function that this part itself calls, and its arguments.
    pub fn call(self) -> Option<(&'a mut FunctionId, &'a mut Vec<Expression>)> {
        match self {
            Part::Expression(Expression { kind: ExpressionKind::Call(function, arguments), .. })
            | Part::Iterable(Iterable { kind: IterableKind::Call(function, arguments), .. }) => {
                Some((function, arguments))
            }
            _ => None,
        }
    }

    pub fn children(self) -> Vec<Part<'a>> {
        let mut children = Children(Vec::new());
        match self {
            Part::Block(block) => children.0.extend(block.iter_mut().map(Part::Statement)),
            Part::Statement(statement) => children.of_statement(&mut statement.kind),
            Part::Expression(expression) => children.of_expression(&mut expression.kind),
            Part::Iterable(iterable) => children.of_iterable(&mut iterable.kind),
            Part::Slot(slot) => _ = children.values(&mut slot.indices),
        }
        children.0
    }
}

/// Gives each local of these statements the number that `new` has for it.
pub fn renumber(block: &mut Block, new: &[LocalId]) {
    Part::Block(block).downwards(&mut |part| part.local().into_iter().for_each(|local| *local = new[*local]));
}

struct Children<'a>(Vec<Part<'a>>);

impl<'a> Children<'a> {
    fn add(&mut self, part: Part<'a>) -> &mut Self {
        self.0.push(part);
        self
    }

    fn value(&mut self, value: &'a mut Expression) -> &mut Self {
        self.add(Part::Expression(value))
    }

    fn values(&mut self, values: impl IntoIterator<Item = &'a mut Expression>) -> &mut Self {
        self.0.extend(values.into_iter().map(Part::Expression));
        self
    }

    fn items(&mut self, items: &'a mut Iterable) -> &mut Self {
        self.add(Part::Iterable(items))
    }

    fn target(&mut self, target: &'a mut Target) -> &mut Self {
        match target {
            Target::Slot(slot) => self.add(Part::Slot(slot)),
            Target::Unpack(targets, _) => targets.iter_mut().fold(self, Children::target),
            Target::Ignore => self,
        }
    }

    fn of_statement(&mut self, kind: &'a mut StatementKind) {
        use StatementKind::*;
        match kind {
            Comment(_) | Break | Continue | MissingReturn | Fail(_) | Forget(_) => self,
            Assign { target, value } => self.value(value).target(target),
            Update { slot, value, .. } | Append { list: slot, item: value } => self.value(value).add(Part::Slot(slot)),
            Extend { list, items } => self.items(items).add(Part::Slot(list)),
            Sort { list, reverse } => self.values(reverse).add(Part::Slot(list)),
            Evaluate(value) | Yield(value) => self.value(value),
            Return(value) => self.values(value),
            YieldFrom(items) => self.items(items),
            If { branches, otherwise } => {
                for branch in branches {
                    self.value(&mut branch.condition).add(Part::Block(&mut branch.body));
                }
                self.add(Part::Block(otherwise))
            }
            While { condition, body } => self.value(condition).add(Part::Block(body)),
            For { target, items, body } => self.items(items).target(target).add(Part::Block(body)),
        };
    }

    fn of_expression(&mut self, kind: &'a mut ExpressionKind) {
        use ExpressionKind::*;
        match kind {
            Int(_) | Bool(_) | Str(_) | Infinity | Blank | Local(_) | Global(_) | Field(_) => self,
            Tuple(values) | List(values) | Format(values) | Call(_, values) | Builtin(_, values) => self.values(values),
            Convert(_, value) | Negate(value) | Invert(value) | Not(value) | Length(value) => self.value(value),
            Member(value, _) | Ask(_, value) => self.value(value),
            Binary(_, left, right) | And(left, right) | Or(left, right) | Min(left, right) | Max(left, right) => {
                self.value(left).value(right)
            }
            Compare { first, rest } => self.value(first).values(rest.iter_mut().map(|(_, value)| value)),
            Contains { item, items } => self.value(item).items(items),
            Conditional { condition, then, otherwise } => self.value(condition).value(then).value(otherwise),
            Index { row, index } => self.value(row).value(index),
            Slice { row, start, stop, step } => {
                self.value(row).values([start, stop, step].into_iter().filter_map(|bound| bound.as_deref_mut()))
            }
            Pop { list, index } => self.values(index.as_deref_mut()).add(Part::Slot(list)),
            Change { object, arguments, .. } => self.values(arguments).add(Part::Slot(object)),
            Lend(slot) => self.add(Part::Slot(slot)),
            Block(block, value) => self.add(Part::Block(block)).value(value),
            Reduce(reduction, items) => self.items(items).values(argument_of(reduction)),
        };
    }

    fn of_iterable(&mut self, kind: &'a mut IterableKind) {
        use IterableKind::*;
        match kind {
            Range { start, stop, step } => self.values(start).value(stop).values(step),
            Items(row) | Entries(row) => self.value(row),
            Live(_) => self,
            Reversed(items) => self.items(items),
            Enumerate { items, start } => self.items(items).values(start),
            Zip(all) | Product(all) => all.iter_mut().fold(self, Children::items),
            Combinations { items, size } | Power { items, repeat: size } => self.items(items).value(size),
            Call(_, arguments) => self.values(arguments),
            Comprehension { clauses, element } => {
                for clause in clauses {
                    match clause {
                        Clause::For { target, items } => self.items(items).target(target),
                        Clause::If(condition) => self.value(condition),
                    };
                }
                self.value(element)
            }
        };
    }
}

fn argument_of(reduction: &mut Reduction) -> Option<&mut Expression> {
    match reduction {
        Reduction::Sorted { reverse: argument }
        | Reduction::Min { default: argument }
        | Reduction::Max { default: argument }
        | Reduction::First { default: argument } => argument.as_deref_mut(),
        Reduction::Join { separator } => Some(separator),
        _ => None,
    }
}
