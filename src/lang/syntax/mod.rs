//! A rule file as it is written, and the parser that reads it.

mod atoms;
mod cursor;
mod definitions;
mod expressions;
mod imports;
mod lexer;
mod literals;
mod names;
pub mod spans;
mod statements;
mod survey;
mod top_level;

pub use atoms::member_call;
pub use names::{Role, StmtPart, free_names};
pub use survey::survey;

use super::source::Fault;
use super::tree::{Comparison, Operator, Statement};
use super::{Place, limits};
use std::ops::Range;

pub fn parse(text: &str) -> Result<Module, Fault> {
    let (tokens, comments, mistakes) = lexer::tokens_and_comments(text);
    mistakes.into_iter().next().map_or_else(|| cursor::Parser::new(tokens, comments).module(), Err)
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub header: Vec<String>,
    pub imports: Vec<Name>,
    pub steps: Vec<Step>,
    /// Inner functions too, in the file's order.
    pub defs: Vec<Def>,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub place: Place,
}

/// A top-level statement.
#[derive(Clone, Debug)]
pub struct Step {
    pub statement: Stmt,
    pub comments: Vec<String>,
    /// The bytes of its line, with those of its blocks.
    pub line: Range<usize>,
    /// Whether it works out a default of the `def` that is its line.
    pub is_default: bool,
}

#[derive(Clone, Debug)]
pub struct Def {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Stmt>,
    pub comments: Vec<String>,
    pub cache: Option<Cache>,
    /// The function that it is inside, in [`Module::defs`].
    pub parent: Option<usize>,
    /// The names after `global`.
    pub globals: Vec<Name>,
    pub nonlocals: Vec<Name>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cache {
    pub place: Place,
    /// Whether Python would drop old results.
    pub is_bounded: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    pub default: Option<Expr>,
}

pub type Stmt = Statement<StmtKind>;

#[derive(Clone, Debug)]
pub enum StmtKind {
    Comment(String),
    /// A string that is a whole statement, by lines.
    Docstring(Vec<String>),
    Pass,
    /// `a = b = value`
    Assign(Vec<Expr>, Expr),
    Update(Expr, Operator, Expr),
    Call(Expr),
    If(Vec<(Expr, Vec<Stmt>)>, Vec<Stmt>),
    While(Expr, Vec<Stmt>),
    For(Expr, Expr, Vec<Stmt>),
    Break,
    Continue,
    Return(Option<Expr>),
    Yield(Expr),
    YieldFrom(Expr),
    /// An inner function, in [`Module::defs`].
    Def(usize),
    /// What a false `assert` comes to.
    Fail(String),
    /// One statement of the file, in plainer ones.
    Several(Vec<Stmt>),
}

/// The statements of a block and of all blocks in it.
pub fn all_statements(block: &[Stmt]) -> Vec<&Stmt> {
    let mut found = Vec::new();
    for statement in block {
        found.push(statement);
        match &statement.kind {
            StmtKind::If(branches, otherwise) => {
                found.extend(branches.iter().flat_map(|(_, body)| all_statements(body)));
                found.extend(all_statements(otherwise));
            }
            StmtKind::While(_, body) | StmtKind::For(_, _, body) | StmtKind::Several(body) => {
                found.extend(all_statements(body))
            }
            _ => {}
        }
    }
    found
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub place: Place,
    /// Empty if the file does not spell it out.
    pub bytes: Range<usize>,
    /// How deep the operations in it lie inside each other.
    depth: usize,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Int(i64),
    Bool(bool),
    Str(String),
    None,
    Format(Vec<Expr>),
    Name(String),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    ListComprehension(Box<Comprehension>),
    Generator(Box<Comprehension>),
    Unary(Sign, Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    In(Box<Expr>, Box<Expr>),
    /// The condition, then the two results.
    Conditional(Box<[Expr; 3]>),
    Index(Box<Expr>, Box<Expr>),
    /// The start, the stop and the step.
    Slice(Box<Expr>, Box<[Option<Expr>; 3]>),
    Call(Box<Call>),
    Method(Box<Expr>, Box<Call>),
    /// `object.name`, not called.
    Attribute(Box<Expr>, Name),
    /// A call of what is no plain name. The call's own name is only its place.
    Apply(Box<Expr>, Box<Call>),
    Lambda(Vec<Name>, Box<Expr>),
    IsNone(Box<Expr>),
    /// `value is True`
    IsBool(Box<Expr>, bool),
    /// Statements, and then a value: `name := value` is one.
    Block(Vec<Stmt>, Box<Expr>),
    /// `*items`
    Spread(Box<Expr>),
    /// The value of a top-level `a, b = value`, as a tuple of this length.
    Unpacked(Box<Expr>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Plus,
    Minus,
    Tilde,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: Name,
    /// Whether it is written as `math.gcd`, so that no name of the file hides it.
    pub is_qualified: bool,
    pub arguments: Vec<Expr>,
    pub keywords: Vec<(Name, Expr)>,
    /// With its place, this tells it from all other calls.
    pub offset: usize,
}

#[derive(Clone, Debug)]
pub struct Comprehension {
    pub element: Expr,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub enum Clause {
    For(Expr, Expr),
    If(Expr),
}

impl Expr {
    pub fn new(kind: ExprKind, place: Place) -> Expr {
        let depth = kind.depth();
        Expr { kind, place, bytes: 0..0, depth }
    }

    pub fn name(text: &str, place: Place) -> Expr {
        Expr::new(ExprKind::Name(text.into()), place)
    }

    /// A call of a built-in, which no name of the file hides.
    pub fn built_in(name: &str, arguments: Vec<Expr>, place: Place) -> Expr {
        Expr::new(ExprKind::Call(Box::new(Call::built_in(name, arguments, place))), place)
    }

    pub fn as_name(&self) -> Option<&str> {
        if let ExprKind::Name(name) = &self.kind { Some(name) } else { None }
    }

    pub fn is_spread(&self) -> bool {
        matches!(self.kind, ExprKind::Spread(_))
    }

    /// The names that it gives values, as the target of an assignment.
    pub fn assigned_names(&self) -> Vec<(&str, Place)> {
        match &self.kind {
            ExprKind::Name(name) => vec![(name, self.place)],
            ExprKind::Tuple(targets) | ExprKind::List(targets) => {
                targets.iter().flat_map(Expr::assigned_names).collect()
            }
            ExprKind::Spread(rest) => rest.assigned_names(),
            _ => Vec::new(),
        }
    }

    /// Whether it is a constant that may be written out again wherever it is used.
    pub fn is_short_literal(&self) -> bool {
        match &self.kind {
            ExprKind::Str(text) => text.len() <= limits::REPEATED_LETTERS,
            ExprKind::Tuple(members) => members.is_empty(),
            kind => matches!(kind, ExprKind::Int(_) | ExprKind::Bool(_) | ExprKind::None),
        }
    }
}

impl ExprKind {
    fn depth(&self) -> usize {
        use ExprKind::*;
        match self {
            Int(_) | Bool(_) | Str(_) | None | Name(_) => 0,
            Format(items) | Tuple(items) | List(items) => 1 + deepest(items),
            ListComprehension(inside) | Generator(inside) => inside.depth(),
            Unary(_, operand) | Not(operand) | Spread(operand) | Unpacked(operand, _) => 1 + operand.depth,
            Attribute(operand, _) | Lambda(_, operand) | IsNone(operand) | IsBool(operand, _) => 1 + operand.depth,
            Block(steps, value) => match steps.first().map(|step| &step.kind) {
                Some(StmtKind::Assign(_, first)) => 1 + first.depth.max(value.depth),
                _ => 1 + value.depth,
            },
            Binary(_, left, right) | And(left, right) | Or(left, right) | In(left, right) | Index(left, right) => {
                1 + left.depth.max(right.depth)
            }
            Compare(first, rest) => rest.len() + first.depth.max(deepest(rest.iter().map(|(_, operand)| operand))),
            Conditional(operands) => 1 + deepest(operands.iter()),
            Slice(row, bounds) => 1 + row.depth.max(deepest(bounds.iter().flatten())),
            Call(call) => call.depth(),
            Method(object, call) | Apply(object, call) => call.depth().max(1 + object.depth),
        }
    }
}

impl Module {
    /// One at the top level.
    pub fn def(&self, name: &str) -> Option<&Def> {
        self.defs.iter().find(|def| def.name.text == name && def.parent.is_none())
    }
}

impl Def {
    pub fn new(name: Name, parameters: Vec<Parameter>, body: Vec<Stmt>) -> Def {
        let (comments, globals, nonlocals) = Default::default();
        Def { name, parameters, body, comments, cache: None, parent: None, globals, nonlocals }
    }

    pub fn parameter_names(&self) -> Vec<&str> {
        self.parameters.iter().map(|parameter| parameter.name.text.as_str()).collect()
    }

    pub fn has_yield(&self) -> bool {
        let yields = |statement: &&Stmt| matches!(statement.kind, StmtKind::Yield(_) | StmtKind::YieldFrom(_));
        all_statements(&self.body).iter().any(yields)
    }

    pub fn returned_values(&self) -> Vec<&Expr> {
        let statements = all_statements(&self.body).into_iter();
        statements
            .filter_map(|statement| if let StmtKind::Return(value) = &statement.kind { value.as_ref() } else { None })
            .collect()
    }
}

impl Stmt {
    pub fn assignment(target: Expr, value: Expr) -> Stmt {
        let place = target.place;
        Stmt::bare(StmtKind::Assign(vec![target], value), place)
    }
}

/// Starts the end of a name that the file does not spell out, which tells it from others of the same start.
pub const MARK: char = '#';

/// The name as the file has it.
pub fn unmarked(name: &str) -> &str {
    name.split(MARK).next().unwrap_or(name)
}

impl Call {
    pub fn built_in(name: &str, arguments: Vec<Expr>, place: Place) -> Call {
        let name = Name { text: name.into(), place };
        Call { name, is_qualified: true, arguments, keywords: Vec::new(), offset: 0 }
    }

    /// The same call of another built-in.
    pub fn renamed(&self, name: &str) -> Call {
        Call { name: Name { text: name.into(), place: self.name.place }, is_qualified: true, ..self.clone() }
    }

    pub fn keyword(&self, name: &str) -> Option<&Expr> {
        self.keywords.iter().find(|(keyword, _)| keyword.text == name).map(|(_, value)| value)
    }

    /// An argument that may be given by its place or by its name.
    pub fn argument(&self, index: usize, name: &str) -> Option<&Expr> {
        self.arguments.get(index).or(self.keyword(name))
    }

    /// Each argument counts, because `min(a, b, c)` becomes `min(min(a, b), c)`.
    fn depth(&self) -> usize {
        let keywords = self.keywords.iter().map(|(_, value)| value);
        self.arguments.len().max(1) + deepest(self.arguments.iter().chain(keywords))
    }
}

impl Comprehension {
    /// Each clause counts, because it is a block around the next.
    fn depth(&self) -> usize {
        let clause_depth = |clause: &Clause| match clause {
            Clause::For(target, items) => target.depth.max(items.depth),
            Clause::If(condition) => condition.depth,
        };
        self.clauses.len() + self.clauses.iter().map(clause_depth).fold(self.element.depth, usize::max)
    }
}

fn deepest<'a>(expressions: impl IntoIterator<Item = &'a Expr>) -> usize {
    expressions.into_iter().map(|expression| expression.depth).max().unwrap_or(0)
}
