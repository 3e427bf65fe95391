//! Goes through the names of statements and expressions, in the order in which Python meets them.

use super::{Call, Clause, Expr, ExprKind, Stmt, StmtKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Read,
    Assigned,
    /// Read and then assigned, as by `+=`.
    Updated,
    /// The expression is the whole call.
    Called,
}

pub enum StmtPart<'a> {
    Expr(&'a mut Expr, Role),
    Block(&'a mut Vec<Stmt>),
}

impl Stmt {
    pub fn parts(&mut self) -> Vec<StmtPart<'_>> {
        use StmtKind::*;
        let read = |value| StmtPart::Expr(value, Role::Read);
        let assigned = |target| StmtPart::Expr(target, Role::Assigned);
        match &mut self.kind {
            Comment(_) | Docstring(_) | Pass | Break | Continue | Def(_) | Fail(_) => Vec::new(),
            Assign(targets, value) => [read(value)].into_iter().chain(targets.iter_mut().map(assigned)).collect(),
            Update(target, _, value) => vec![read(value), StmtPart::Expr(target, Role::Updated)],
            Call(value) | Yield(value) | YieldFrom(value) => vec![read(value)],
            Return(value) => value.iter_mut().map(read).collect(),
            If(branches, otherwise) => {
                let branches = branches.iter_mut().flat_map(|(test, body)| [read(test), StmtPart::Block(body)]);
                branches.chain([StmtPart::Block(otherwise)]).collect()
            }
            While(condition, body) => vec![read(condition), StmtPart::Block(body)],
            For(target, items, body) => vec![read(items), assigned(target), StmtPart::Block(body)],
            Several(block) => vec![StmtPart::Block(block)],
        }
    }
}

impl Call {
    fn values(&mut self) -> impl Iterator<Item = &mut Expr> {
        self.arguments.iter_mut().chain(self.keywords.iter_mut().map(|(_, value)| value))
    }
}

impl Expr {
    /// The expressions directly inside it, those in the statements of a block apart.
    pub fn children(&mut self) -> Vec<&mut Expr> {
        use ExprKind::*;
        match &mut self.kind {
            Int(_) | Bool(_) | Str(_) | None | Name(_) => Vec::new(),
            Format(items) | Tuple(items) | List(items) => items.iter_mut().collect(),
            Unary(_, inner) | Not(inner) | Spread(inner) | Unpacked(inner, _) | IsNone(inner) | IsBool(inner, _) => {
                vec![inner]
            }
            Attribute(inner, _) | Lambda(_, inner) | Block(_, inner) => vec![inner],
            Binary(_, left, right) | And(left, right) | Or(left, right) | In(left, right) | Index(left, right) => {
                vec![left, right]
            }
            Compare(first, rest) => [&mut **first].into_iter().chain(rest.iter_mut().map(|(_, next)| next)).collect(),
            Conditional(operands) => operands.iter_mut().collect(),
            Slice(row, bounds) => [&mut **row].into_iter().chain(bounds.iter_mut().flatten()).collect(),
            Call(call) => call.values().collect(),
            Method(object, call) | Apply(object, call) => [&mut **object].into_iter().chain(call.values()).collect(),
            ListComprehension(inside) | Generator(inside) => {
                let clauses = inside.clauses.iter_mut().flat_map(|clause| match clause {
                    Clause::For(target, items) => vec![items, target],
                    Clause::If(condition) => vec![condition],
                });
                clauses.chain([&mut inside.element]).collect()
            }
        }
    }

    /// The name that it is, or that it calls.
    pub fn mentioned(&mut self) -> Option<&mut String> {
        match &mut self.kind {
            ExprKind::Name(name) => Some(name),
            ExprKind::Call(call) if !call.is_qualified => Some(&mut call.name.text),
            _ => None,
        }
    }

    /// As [`free_names`], where the whole has this role.
    pub fn free_names(&mut self, role: Role, visit: &mut dyn FnMut(&mut Expr, Role)) {
        Walk { bound: Vec::new(), visit }.expression(self, role);
    }
}

/// Visits each name and each call of one, unless a comprehension or a `lambda` binds that name.
pub fn free_names(block: &mut [Stmt], visit: &mut dyn FnMut(&mut Expr, Role)) {
    Walk { bound: Vec::new(), visit }.block(block);
}

struct Walk<'a> {
    bound: Vec<String>,
    visit: &'a mut dyn FnMut(&mut Expr, Role),
}

impl Walk<'_> {
    fn block(&mut self, block: &mut [Stmt]) {
        for part in block.iter_mut().flat_map(Stmt::parts) {
            match part {
                StmtPart::Expr(expression, role) => self.expression(expression, role),
                StmtPart::Block(inner) => self.block(inner),
            }
        }
    }

    fn expression(&mut self, expression: &mut Expr, role: Role) {
        let outer_count = self.bound.len();
        let mut inner_role = Role::Read;
        let mut done = 0;
        match &mut expression.kind {
            ExprKind::Tuple(_) | ExprKind::List(_) | ExprKind::Spread(_) => inner_role = role,
            ExprKind::Block(steps, _) => self.block(steps),
            ExprKind::Lambda(parameters, _) => self.bound.extend(parameters.iter().map(|name| name.text.clone())),
            ExprKind::ListComprehension(inside) | ExprKind::Generator(inside) => {
                // Only the first iterable is outside the comprehension's own scope.
                if let Some(Clause::For(_, first)) = inside.clauses.first_mut() {
                    self.expression(first, Role::Read);
                    done = 1;
                }
                for clause in &inside.clauses {
                    if let Clause::For(target, _) = clause {
                        self.bound.extend(target.assigned_names().into_iter().map(|(name, _)| name.to_owned()));
                    }
                }
            }
            _ => {}
        }
        expression.children().into_iter().skip(done).for_each(|child| self.expression(child, inner_role));
        self.bound.truncate(outer_count);
        let role = if matches!(expression.kind, ExprKind::Call(_)) { Role::Called } else { role };
        if expression.mentioned().is_some_and(|name| !self.bound.contains(name)) {
            (self.visit)(expression, role);
        }
    }
}
