//! Types a function and its statements.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::outline::returned_values;
use super::types::Ty;
use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind, Name, Stmt, StmtKind};
use crate::lang::tree::{
    Block, Branch, Expression, ExpressionKind, Function, FunctionId, Operator, Slot, Statement, StatementKind, Target,
    Uses,
};

const NAME_OF_SHARED_VALUE: &str = "assigned";

/// Stands for a statement that a later round will build.
const POSTPONED: StatementKind = StatementKind::MissingReturn;

impl Checker<'_> {
    pub fn function(&mut self, id: FunctionId) -> Function {
        let def = self.outline.defs[id];
        let place = def.name.place;

        self.enter_function(id, def);
        let mut body = self.block(&def.body, id);
        if !self.outline.has_yield[id] {
            // The flow analysis removes it where it cannot be reached.
            body.push(Statement::bare(StatementKind::MissingReturn, place));
            self.attempt(|checker| checker.check_returns_something(id));
        }
        let (locals, builtins) = self.leave_scope();
        let result = self.type_of(Holder::Result(id));
        let is_generator = self.outline.is_generator[id];
        Function {
            name: def.name.text.clone(),
            place,
            comments: def.comments.clone(),
            parameter_count: def.parameters.len(),
            locals,
            result: self.types.finished(&result),
            body,
            is_generator,
            is_cached: def.cache.is_some() && !is_generator,
            is_recursive: false,
            is_implicit: self.outline.implicit_start == Some(id),
            uses: Uses { builtins, ..Uses::default() },
        }
    }

    fn check_returns_something(&self, id: FunctionId) -> Result<(), Fault> {
        let def = self.outline.defs[id];
        let Name { text: name, place } = &def.name;
        if !returned_values(def).is_empty() {
            Ok(())
        } else if self.outline.hooks.moves == Some(id) {
            fail(*place, "`moves` gives nothing; `yield` the position that each move leaves")
        } else {
            fail(*place, format!("`{name}` gives nothing, and cannot change anything outside it; `return` its result"))
        }
    }

    fn block(&mut self, statements: &[Stmt], id: FunctionId) -> Block {
        let mut block = Vec::new();
        for statement in statements {
            let mut comment = statement.comment.clone();
            let mut follows_blank_line = statement.follows_blank_line;
            let mut kinds = self.attempt(|checker| checker.statement(statement, id)).unwrap_or_default();
            if kinds.is_empty() {
                kinds.extend(comment.take().map(StatementKind::Comment));
            }
            for kind in kinds {
                let follows_blank_line = std::mem::take(&mut follows_blank_line);
                block.push(Statement { kind, place: statement.place, comment: comment.take(), follows_blank_line });
            }
        }
        block
    }

    fn statement(&mut self, statement: &Stmt, id: FunctionId) -> Result<Vec<StatementKind>, Fault> {
        let kind = match &statement.kind {
            StmtKind::Pass => return Ok(Vec::new()),
            StmtKind::Docstring(lines) => return Ok(lines.iter().cloned().map(StatementKind::Comment).collect()),
            StmtKind::Assign(targets, value) => return self.assignments(targets, value),
            StmtKind::Return(value) => return self.return_statement(value.as_ref(), statement.place, id),
            StmtKind::Comment(text) => StatementKind::Comment(text.clone()),
            StmtKind::Update(target, operator, value) => self.update(target, *operator, value)?,
            StmtKind::Call(call) => self.call_statement(call)?,
            StmtKind::If(written, otherwise) => {
                let mut branches = Vec::new();
                for (condition, body) in written {
                    branches.push(Branch { condition: self.condition(condition)?, body: self.block(body, id) });
                }
                StatementKind::If { branches, otherwise: self.block(otherwise, id) }
            }
            StmtKind::While(condition, body) => {
                StatementKind::While { condition: self.condition(condition)?, body: self.block(body, id) }
            }
            StmtKind::For(target, items, body) => {
                let items = self.iterable(items)?;
                let target = self.target(target, &items.item, None)?;
                StatementKind::For { target, items: items.iterable, body: self.block(body, id) }
            }
            StmtKind::Break => StatementKind::Break,
            StmtKind::Continue => StatementKind::Continue,
            StmtKind::Yield(value) => StatementKind::Yield(self.result(value, id)?),
            StmtKind::YieldFrom(items) => StatementKind::YieldFrom(self.items_for(Holder::Result(id), items)?),
        };
        Ok(vec![kind])
    }

    /// `a = b = value` becomes one assignment for each target.
    fn assignments(&mut self, targets: &[Expr], written: &Expr) -> Result<Vec<StatementKind>, Fault> {
        let mut assignments = Vec::new();
        let mut value = self.expression(written)?;
        if targets.len() > 1 && !written.is_short_literal() {
            let place = written.place;
            let ty = value.expression.ty.clone();
            let local = self.scope.add_local(NAME_OF_SHARED_VALUE, ty.clone());
            let shared = Expression { kind: ExpressionKind::Local(local), ty: ty.clone(), place };
            let target = Target::Slot(Slot { local, indices: Vec::new(), ty, place });
            assignments.push(StatementKind::Assign { target, value: std::mem::replace(&mut value.expression, shared) });
        }
        for target in targets {
            let mut expression = value.expression.clone();
            let target = self.target(target, &value.ty, Some(&mut expression))?;
            assignments.push(StatementKind::Assign { target, value: expression });
        }
        Ok(assignments)
    }

    fn update(&mut self, target: &Expr, operator: Operator, value: &Expr) -> Result<StatementKind, Fault> {
        let destination = self.destination(target)?;
        let place = target.place;
        match (self.types.outer(&destination.ty), operator) {
            (Ty::List(_), Operator::Add) => return self.extend(destination, value),
            (Ty::List(_), _) => return fail(place, "a list has only `+=`; write `xs = xs * n`"),
            // It may be a list, which could take what is no value.
            (Ty::Unknown(_), _) if self.outline.is_iterator(value) => return Ok(POSTPONED),
            _ => {}
        }
        let old = self.expression(target)?;
        let value = self.expression(value)?;
        if self.types.is_unknown(&old.ty) {
            return Ok(POSTPONED);
        }
        let Typed { expression: new, ty } = self.binary(operator, old, value, place)?;
        self.store_inside(destination.holder, destination.slot.indices.len(), &ty, None, place)?;
        Ok(match new.kind {
            ExpressionKind::Binary(operator, _, value) => {
                StatementKind::Update { slot: destination.slot, operator, value: *value }
            }
            _ => POSTPONED,
        })
    }

    fn return_statement(
        &mut self,
        value: Option<&Expr>,
        place: Place,
        id: FunctionId,
    ) -> Result<Vec<StatementKind>, Fault> {
        let has_yield = self.outline.has_yield[id];
        let is_generator = self.outline.is_generator[id];
        let is_nothing = |value: &Expr| match &value.kind {
            ExprKind::List(items) | ExprKind::Tuple(items) => items.is_empty(),
            kind => matches!(kind, ExprKind::None),
        };
        Ok(match value {
            _ if has_yield && value.is_none_or(is_nothing) => vec![StatementKind::Return(None)],
            _ if has_yield => {
                return fail(
                    place,
                    "in a function with `yield`, a returned value is lost; `yield` it, and then `return`",
                );
            }
            None if is_generator => {
                return fail(place, "this returns `None`, which cannot be looped over; write `return []`");
            }
            None => return fail(place, "this `return` needs a value, as there is no `None`"),
            Some(items) if is_generator => {
                vec![StatementKind::YieldFrom(self.items_for(Holder::Result(id), items)?), StatementKind::Return(None)]
            }
            Some(value) => vec![StatementKind::Return(Some(self.result(value, id)?))],
        })
    }

    /// A value that a function returns or yields.
    fn result(&mut self, value: &Expr, id: FunctionId) -> Result<Expression, Fault> {
        let hooks = self.outline.hooks;
        let is_test = [hooks.first_wins, hooks.wins_at_end, hooks.valid].contains(&Some(id));
        if is_test && !self.outline.is_called(&self.outline.defs[id].name.text) {
            return self.condition(value);
        }
        let mut value = self.expression(value)?;
        let is_printed = [hooks.answer, hooks.fast_answer].contains(&Some(id));
        if is_printed {
            self.make_printable(&mut value)?;
        }
        let stored = self.store(Holder::Result(id), &mut value);
        stored.map_err(|mut fault| {
            if is_printed {
                fault.message += "; each answer can also be a string, such as `f\"{a} {b}\"`";
            }
            fault
        })?;
        Ok(value.expression)
    }

    fn make_printable(&mut self, answer: &mut Typed) -> Result<(), Fault> {
        let wanted = "`answer` gives a bool, a number, a string, or a flat list of numbers or strings; \
                      build a string with `join` or `f\"{a} {b}\"`";
        if matches!(self.types.outer(&answer.ty), Ty::Int | Ty::Bool) {
            return Ok(());
        }
        match self.as_row(answer, wanted).map(|element| self.types.outer(&element)) {
            Ok(Ty::Int | Ty::Str | Ty::Unknown(_)) => Ok(()),
            _ => self.wrong_type(answer, wanted),
        }
    }
}
