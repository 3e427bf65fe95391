//! Goes through the typed tree.

use super::Program;
use super::tree::{
    Clause, Expression, ExpressionKind, FunctionId, Iterable, IterableKind, LocalId, Reduction, Slot, Statement,
    StatementKind, Target,
};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Statement(&'a Statement),
    Expression(&'a Expression),
    Iterable(&'a Iterable),
    /// A slot that is given a value.
    Assigned(&'a Slot),
    /// A slot whose value is read and changed: by `+=`, `append`, `pop` and their kin.
    Changed(&'a Slot),
}

impl<'a> Node<'a> {
    /// Every node of these statements, each before those inside it.
    pub fn all_in(block: &'a [Statement]) -> impl Iterator<Item = Node<'a>> {
        block.iter().flat_map(|statement| Node::Statement(statement).and_below())
    }

    /// What a clause of a comprehension works out.
    pub fn of_clause(clause: &'a Clause) -> Node<'a> {
        match clause {
            Clause::If(condition) => Node::Expression(condition),
            Clause::For { items, .. } => Node::Iterable(items),
        }
    }

    /// This node, then all inside it.
    pub fn and_below(self) -> impl Iterator<Item = Node<'a>> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    /// The local that this node itself reads or writes.
    pub fn named_local(self) -> Option<LocalId> {
        match self {
            Node::Assigned(slot) | Node::Changed(slot) => Some(slot.local),
            Node::Expression(&Expression { kind: ExpressionKind::Local(local), .. })
            | Node::Iterable(&Iterable { kind: IterableKind::Live(local), .. }) => Some(local),
            _ => None,
        }
    }

    /// Whether it is a slot through which a list, a set or a dict is changed in place.
    pub fn changes_a_list(self) -> bool {
        match self {
            Node::Assigned(slot) => !slot.indices.is_empty(),
            Node::Changed(slot) => !slot.indices.is_empty() || slot.ty.is_mutable(),
            _ => false,
        }
    }

    /// The function that this node itself calls, and its arguments.
    pub fn call(self) -> Option<(FunctionId, &'a [Expression])> {
        match self {
            Node::Expression(Expression { kind: ExpressionKind::Call(function, arguments), .. })
            | Node::Iterable(Iterable { kind: IterableKind::Call(function, arguments), .. }) => {
                Some((*function, arguments))
            }
            _ => None,
        }
    }

    /// The nodes directly inside it. A value comes before the target that it is stored in.
    pub fn children(self) -> Vec<Node<'a>> {
        let mut children = Children(Vec::new());
        match self {
            Node::Statement(statement) => children.of_statement(&statement.kind),
            Node::Expression(expression) => children.of_expression(&expression.kind),
            Node::Iterable(iterable) => children.of_iterable(&iterable.kind),
            Node::Assigned(slot) | Node::Changed(slot) => _ = children.values(&slot.indices),
        }
        children.0
    }
}

impl Program {
    /// Whether working the node out may change something.
    pub fn has_effects(&self, node: Node) -> bool {
        node.and_below().any(|node| {
            node.changes_a_list() || node.call().is_some_and(|(function, _)| self.functions[function].has_effects)
        })
    }

    /// Every node of its functions and of its top-level assignments.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let in_functions = self.functions.iter().flat_map(|function| Node::all_in(&function.body));
        in_functions.chain(self.globals.iter().flat_map(|global| Node::Expression(&global.value).and_below()))
    }
}

impl Target {
    /// From left to right.
    pub fn slots(&self) -> Vec<&Slot> {
        match self {
            Target::Slot(slot) => vec![slot],
            Target::Unpack(targets, _) => targets.iter().flat_map(Target::slots).collect(),
            Target::Ignore => Vec::new(),
        }
    }
}

struct Children<'a>(Vec<Node<'a>>);

impl<'a> Children<'a> {
    fn add(&mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> &mut Self {
        self.0.extend(nodes);
        self
    }

    fn value(&mut self, value: &'a Expression) -> &mut Self {
        self.values([value])
    }

    fn values(&mut self, values: impl IntoIterator<Item = &'a Expression>) -> &mut Self {
        self.add(values.into_iter().map(Node::Expression))
    }

    fn items(&mut self, items: &'a Iterable) -> &mut Self {
        self.add([Node::Iterable(items)])
    }

    fn target(&mut self, target: &'a Target) -> &mut Self {
        self.add(target.slots().into_iter().map(Node::Assigned))
    }

    fn changed(&mut self, slot: &'a Slot) -> &mut Self {
        self.add([Node::Changed(slot)])
    }

    fn block(&mut self, block: &'a [Statement]) -> &mut Self {
        self.add(block.iter().map(Node::Statement))
    }

    fn of_statement(&mut self, kind: &'a StatementKind) {
        use StatementKind::*;
        match kind {
            Comment(_) | Break | Continue | MissingReturn | Fail(_) | Forget(_) => self,
            Assign { target, value } => self.value(value).target(target),
            Update { slot, value, .. } | Append { list: slot, item: value } => self.value(value).changed(slot),
            Extend { list, items } => self.items(items).changed(list),
            Sort { list, reverse } => self.values(reverse).changed(list),
            Evaluate(value) | Yield(value) => self.value(value),
            Return(value) => self.values(value),
            YieldFrom(items) => self.items(items),
            If { branches, otherwise } => {
                branches.iter().for_each(|branch| _ = self.value(&branch.condition).block(&branch.body));
                self.block(otherwise)
            }
            While { condition, body } => self.value(condition).block(body),
            For { target, items, body } => self.items(items).target(target).block(body),
        };
    }

    fn of_expression(&mut self, kind: &'a ExpressionKind) {
        use ExpressionKind::*;
        match kind {
            Int(_) | Bool(_) | Str(_) | Infinity | Blank | Local(_) | Global(_) | Field(_) => self,
            Tuple(values) | List(values) | Format(values) | Call(_, values) | Builtin(_, values) => self.values(values),
            Convert(_, value) | Negate(value) | Invert(value) | Not(value) | Length(value) => self.value(value),
            Member(value, _) | Ask(_, value) => self.value(value),
            Binary(_, left, right) | And(left, right) | Or(left, right) | Min(left, right) | Max(left, right) => {
                self.value(left).value(right)
            }
            Compare { first, rest } => self.value(first).values(rest.iter().map(|(_, value)| value)),
            Contains { item, items } => self.value(item).items(items),
            Conditional { condition, then, otherwise } => self.value(condition).value(then).value(otherwise),
            Index { row, index } => self.value(row).value(index),
            Slice { row, start, stop, step } => {
                self.value(row).values(start.as_deref()).values(stop.as_deref()).values(step.as_deref())
            }
            Pop { list, index } => self.values(index.as_deref()).changed(list),
            Change { object, arguments, .. } => self.values(arguments).changed(object),
            Lend(slot) => self.changed(slot),
            Block(block, value) => self.block(block).value(value),
            Reduce(reduction, items) => self.items(items).values(reduction.argument()),
        };
    }

    fn of_iterable(&mut self, kind: &'a IterableKind) {
        use IterableKind::*;
        match kind {
            Range { start, stop, step } => self.values(start).value(stop).values(step),
            Items(row) | Entries(row) => self.value(row),
            Live(_) => self,
            Reversed(items) => self.items(items),
            Enumerate { items, start } => self.items(items).values(start),
            Zip(all) | Product(all) => self.add(all.iter().map(Node::Iterable)),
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

impl Reduction {
    /// What it takes beside the items.
    pub fn argument(&self) -> Option<&Expression> {
        match self {
            Reduction::Sorted { reverse: argument }
            | Reduction::Min { default: argument }
            | Reduction::Max { default: argument }
            | Reduction::First { default: argument } => argument.as_deref(),
            Reduction::Join { separator } => Some(separator),
            _ => None,
        }
    }
}
