//! Which variables a tree uses and changes.

use super::tree::{Expr, Home, Loop, Statement, Variable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Declared,
    Read,
    Changed,
    /// It is a function, and its type is that of the result.
    Called,
}

type Visitor<'a> = dyn FnMut(&Variable, Use) + 'a;

/// Whether these statements read the local variable, or a member of it.
pub fn reads(block: &[Statement], local: &Variable) -> bool {
    let mut is_read = false;
    visit(block, &mut |variable, how| match &variable.home {
        Home::Member(object) => is_read |= *object == local.name,
        _ => is_read |= variable == local && matches!(how, Use::Read | Use::Changed),
    });
    is_read
}

pub fn changes(block: &[Statement], local: &Variable) -> bool {
    let mut is_changed = false;
    visit(block, &mut |variable, how| is_changed |= variable == local && how == Use::Changed);
    is_changed
}

/// Each variable once, in the order of first mention.
pub fn variables(block: &[Statement]) -> Vec<Variable> {
    let mut all = Vec::new();
    visit(block, &mut |variable, how| {
        if how != Use::Called && !all.contains(variable) {
            all.push(variable.clone());
        }
    });
    all
}

/// The names of the variables and the functions in these statements.
pub fn names(block: &[Statement]) -> Vec<String> {
    let mut names = Vec::new();
    visit(block, &mut |variable, _| names.push(variable.name.clone()));
    names
}

/// The block without the `Let`s that nothing uses.
pub fn without_unused(block: Vec<Statement>) -> Vec<Statement> {
    let mut kept = Vec::new();
    for statement in block.into_iter().rev() {
        if !matches!(&statement, Statement::Let(variable, _) if !reads(&kept, variable)) {
            kept.insert(0, statement.map_blocks(without_unused));
        }
    }
    kept
}

fn visit(block: &[Statement], visitor: &mut Visitor) {
    for statement in block {
        match statement {
            Statement::Comment(_) | Statement::Break | Statement::StopIfEnded => {}
            Statement::Let(variable, value) => {
                visitor(variable, Use::Declared);
                visit_expr(value, visitor);
            }
            Statement::Assign(variable, value)
            | Statement::XorInto(variable, value)
            | Statement::Push(variable, value)
            | Statement::Reserve(variable, value) => {
                visitor(variable, Use::Changed);
                visit_expr(value, visitor);
            }
            Statement::Run(call) => visit_expr(call, visitor),
            Statement::Read(targets) => {
                targets.iter().for_each(|target| visit_target(target, Use::Declared, visitor));
            }
            Statement::Print(values) | Statement::PrintBy(_, values) => visit_all(values, visitor),
            Statement::If(condition, then, otherwise) => {
                visit_expr(condition, visitor);
                visit(then, visitor);
                visit(otherwise, visitor);
            }
            Statement::Repeat(kind, body) => {
                visit_loop(kind, visitor);
                visit(body, visitor);
            }
        }
    }
}

fn visit_loop(kind: &Loop, visitor: &mut Visitor) {
    match kind {
        Loop::Forever => {}
        Loop::CountDown(times) => visitor(times, Use::Read),
        Loop::Below(counter, end) => {
            visitor(counter, Use::Declared);
            visit_expr(end, visitor);
        }
        Loop::From(counter, first, last) => {
            visitor(counter, Use::Declared);
            visit_expr(first, visitor);
            visit_all(last.as_slice(), visitor);
        }
    }
}

fn visit_target(target: &Expr, how: Use, visitor: &mut Visitor) {
    match target {
        Expr::Variable(variable) => visitor(variable, how),
        Expr::Element(list, index) => {
            visit_target(list, Use::Changed, visitor);
            visit_expr(index, visitor);
        }
        other => visit_expr(other, visitor),
    }
}

fn visit_all(exprs: &[Expr], visitor: &mut Visitor) {
    exprs.iter().for_each(|expr| visit_expr(expr, visitor));
}

fn visit_expr(expr: &Expr, visitor: &mut Visitor) {
    match expr {
        Expr::Number(_) | Expr::Bool(_) | Expr::Text(_) => {}
        Expr::Variable(variable) => visitor(variable, Use::Read),
        Expr::Not(inner) | Expr::Length(inner) | Expr::PowerOfTwo(inner) => visit_expr(inner, visitor),
        Expr::Binary(left, _, right) | Expr::Element(left, right) => {
            visit_expr(left, visitor);
            visit_expr(right, visitor);
        }
        Expr::Choice(parts) => visit_all(parts.as_slice(), visitor),
        Expr::Blank(_, exprs) | Expr::Listed(exprs) | Expr::New(_, exprs) => visit_all(exprs, visitor),
        Expr::Call(call) => {
            if let Some(object) = &call.object {
                visitor(object, Use::Read);
            } else {
                visitor(&Variable::local(&call.name, call.result.clone()), Use::Called);
            }
            visit_all(&call.arguments, visitor);
        }
    }
}
