//! What some functions of a rule file say, without the ways to write it that make no difference.
//!
//! Those are comments, spacing, brackets, type hints, `@cache`, the order of definitions, the names of all but fields, and
//! how a constant is spelt. Rule files hold a checksum of this text, so a change to it makes every stored guess stale.

use super::tree::{
    Clause, Expression, ExpressionKind, FunctionId, GlobalId, IterableKind, Reduction, Statement, StatementKind, Target,
};
use super::walk::Node;
use super::{Program, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Definition {
    Function(FunctionId),
    Global(GlobalId),
}

struct Writer<'a> {
    program: &'a Program,
    /// In the order in which they were first named, which gives each its number.
    definitions: Vec<Definition>,
    text: String,
}

impl Program {
    /// Of these functions and all that they use, but for the body of `skipped`.
    pub fn meaning(&self, functions: &[FunctionId], skipped: FunctionId) -> String {
        let definitions = functions.iter().copied().map(Definition::Function).collect();
        let mut writer = Writer { program: self, definitions, text: String::new() };
        let mut written = 0;
        while let Some(&definition) = writer.definitions.get(written) {
            match definition {
                Definition::Function(function) if function == skipped => {}
                Definition::Function(function) => {
                    let function = &self.functions[function];
                    writer.text += &format!("def {}", function.parameter_count);
                    function.body.iter().for_each(|statement| writer.write(Node::Statement(statement)));
                }
                Definition::Global(global) => writer.write(Node::Expression(&self.globals[global].value)),
            }
            writer.text += "\n";
            written += 1;
        }
        writer.text
    }
}

fn is_comment(statement: &Statement) -> bool {
    matches!(statement.kind, StatementKind::Comment(_))
}

fn length_of(block: &[Statement]) -> usize {
    block.iter().filter(|statement| !is_comment(statement)).count()
}

fn shape_of(target: &Target) -> String {
    match target {
        Target::Slot(_) => "x".into(),
        Target::Unpack(targets, _) => format!("[{}]", targets.iter().map(shape_of).collect::<String>()),
        Target::Ignore => "_".into(),
    }
}

impl Writer<'_> {
    /// A label, which says all that the children do not, and then those.
    fn write(&mut self, node: Node) {
        let label = match node {
            Node::Statement(statement) if is_comment(statement) => return,
            Node::Statement(statement) => statement_label(&statement.kind),
            Node::Expression(expression) => match expression.constant() {
                Some(number) => return self.text += &format!("({} {number})", expression.ty),
                None => self.expression_label(expression),
            },
            Node::Iterable(iterable) => self.iterable_label(&iterable.kind),
            Node::Assigned(slot) | Node::Changed(slot) => format!("slot {}", slot.local),
        };
        self.text += &format!("({label}");
        node.children().into_iter().for_each(|child| self.write(child));
        self.text += ")";
    }

    fn number_of(&mut self, definition: Definition) -> usize {
        self.definitions.iter().position(|&known| known == definition).unwrap_or_else(|| {
            self.definitions.push(definition);
            self.definitions.len() - 1
        })
    }

    fn expression_label(&mut self, expression: &Expression) -> String {
        use ExpressionKind::*;
        match &expression.kind {
            Int(number) => number.to_string(),
            Bool(truth) => truth.to_string(),
            Str(text) => format!("{text:?}"),
            Infinity => "inf".into(),
            Blank => format!("blank {:?}", expression.ty),
            Change { operation, .. } => operation.rust.into(),
            Lend(_) => "lend".into(),
            Block(..) => "block".into(),
            Local(local) => format!("local {local}"),
            Global(global) => format!("global {}", self.number_of(Definition::Global(*global))),
            Field(field) => format!("field {}", self.program.fields[*field].name),
            Tuple(_) => "tuple".into(),
            List(_) => "list".into(),
            Format(_) => "format".into(),
            Convert(conversion, _) => format!("{conversion:?}"),
            Negate(_) => "-".into(),
            Invert(_) => "~".into(),
            Not(_) => "not".into(),
            Binary(operator, ..) => format!("{operator:?}"),
            And(..) => "and".into(),
            Or(..) => "or".into(),
            Compare { rest, .. } => rest.iter().map(|(comparison, _)| format!("{} ", comparison.symbol())).collect(),
            Contains { .. } => "in".into(),
            Conditional { .. } => "if else".into(),
            Member(_, member) => format!("member {member}"),
            Index { row, .. } => match row.ty {
                Type::Dict(missing, _) => format!("index {missing:?}"),
                _ => "index".into(),
            },
            Slice { start, stop, .. } => format!("slice {} {}", start.is_some(), stop.is_some()),
            Pop { .. } => "pop".into(),
            Call(function, _) => format!("call {}", self.number_of(Definition::Function(*function))),
            Builtin(operation, _) => operation.rust.into(),
            Length(_) => "len".into(),
            Min(..) => "min".into(),
            Max(..) => "max".into(),
            Reduce(Reduction::Collect, _) if expression.ty.element().is_none() => format!("{:?} of", expression.ty),
            Reduce(reduction, _) => format!("{} of", reduction_label(reduction)),
            Ask(question, _) => format!("{question:?}"),
        }
    }

    fn iterable_label(&mut self, kind: &IterableKind) -> String {
        use IterableKind::*;
        let clause_label = |clause: &Clause| match clause {
            Clause::For { target, .. } => format!("for {} ", shape_of(target)),
            Clause::If(_) => "if ".into(),
        };
        match kind {
            Range { start, .. } => format!("range {}", start.is_some()),
            Items(_) => "items".into(),
            Entries(_) => "entries".into(),
            Live(local) => format!("live {local}"),
            Reversed(_) => "reversed".into(),
            Enumerate { .. } => "enumerate".into(),
            Zip(_) => "zip".into(),
            Combinations { .. } => "combinations".into(),
            Product(_) => "product".into(),
            Power { .. } => "product repeat".into(),
            Comprehension { clauses, .. } => clauses.iter().map(clause_label).collect(),
            Call(function, _) => format!("call {}", self.number_of(Definition::Function(*function))),
        }
    }
}

fn statement_label(kind: &StatementKind) -> String {
    use StatementKind::*;
    match kind {
        Comment(_) | MissingReturn => String::new(),
        Assign { target, .. } => format!("{} =", shape_of(target)),
        Update { operator, .. } => format!("{operator:?} ="),
        Fail(_) => "fail".into(),
        Forget(_) => "forget".into(),
        Append { .. } => "append".into(),
        Extend { .. } => "extend".into(),
        Sort { .. } => "sort".into(),
        Evaluate(_) => "evaluate".into(),
        If { branches, .. } => branches.iter().map(|branch| format!("if {} ", length_of(&branch.body))).collect(),
        While { .. } => "while".into(),
        For { target, .. } => format!("for {}", shape_of(target)),
        Break => "break".into(),
        Continue => "continue".into(),
        Return(_) => "return".into(),
        Yield(_) => "yield".into(),
        YieldFrom(_) => "yield from".into(),
    }
}

fn reduction_label(reduction: &Reduction) -> &'static str {
    match reduction {
        Reduction::Collect => "list",
        Reduction::Sorted { .. } => "sorted",
        Reduction::Distinct => "distinct",
        Reduction::Sum => "sum",
        Reduction::Xor => "xor",
        Reduction::Mex => "mex",
        Reduction::Any => "any",
        Reduction::All => "all",
        Reduction::Min { .. } => "min",
        Reduction::Max { .. } => "max",
        Reduction::First { .. } => "next",
        Reduction::Join { .. } => "join",
        Reduction::Parts => "parts",
    }
}
