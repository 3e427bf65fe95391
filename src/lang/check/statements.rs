//! Types a function and its statements.

use super::inference::{Checker, Holder};
use super::outline::Origin;
use crate::lang::sharing::{Demand, Outer};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Expr, ExprKind, Stmt, StmtKind};
use crate::lang::tree::{Block, Branch, ExpressionKind, Function, FunctionId, Statement, StatementKind, Uses};
use crate::lang::{Type, build};
use std::mem::take;

const NAME_OF_SHARED_VALUE: &str = "assigned";

impl Checker<'_> {
    pub fn function(&mut self, id: FunctionId) -> Function {
        let routine = self.routine(id);
        let def = &routine.def;
        let place = def.name.place;

        self.enter_function(id);
        let mut body = self.block(&def.body);
        if routine.origin == Origin::Step {
            self.note_constant(id, &body);
        } else if !def.has_yield() {
            // The flow analysis removes it where it cannot be reached.
            body.extend(self.attempt(Self::end_of_function).map(|kind| Statement::bare(kind, place)));
        }
        let is_cached = def.cache.is_some() && !routine.is_generator;
        if is_cached {
            self.attempt(Self::check_cached);
        }
        self.notes.stand_ins.insert(id, take(&mut self.scope.stand_ins));
        let result = self.type_of(Holder::Result(id));
        Function {
            name: def.name.text.clone(),
            place,
            comments: def.comments.clone(),
            parameter_count: def.parameters.len(),
            named_count: def.parameters.len(),
            locals: self.leave_scope(),
            result: self.types.finished(&result),
            body,
            is_generator: routine.is_generator,
            is_cached,
            is_recursive: false,
            is_implicit: routine.origin == Origin::ImplicitStart,
            is_inner: routine.parent.is_some(),
            is_built_in: routine.origin == Origin::BuiltIn,
            has_effects: false,
            uses: Uses { builtins: take(&mut self.scope.builtins), ..Uses::default() },
        }
    }

    fn note_constant(&mut self, step: FunctionId, body: &Block) {
        let global = self.scope.stand_ins.keys().next().copied();
        if let ([Statement { kind: StatementKind::Assign { value, .. }, .. }], Some(Outer::Global(global))) =
            (&body[..], global)
            && self.outline.is_constant[step - self.outline.steps.start]
        {
            self.note_number(global, value);
        }
    }

    fn check_cached(&mut self) -> Result<(), Fault> {
        let (function, routine) = (self.scope.function, self.routine(self.scope.function));
        let Some(cache) = routine.def.cache else { return Ok(()) };
        if routine.gives_nothing() {
            return fail(cache.place, "this function gives nothing to remember; keep a set of what it has seen");
        }
        for (local, parameter) in routine.def.parameters.iter().enumerate() {
            let ty = self.type_of(Holder::Local(function, local));
            if self.types.finished(&ty).has(&|part| matches!(part, Type::Dict(..) | Type::Deque(_))) {
                return self.check_comparable(&ty, parameter.name.place);
            }
        }
        let owner = routine.parent;
        self.notes.demands.push(Demand::Cache { function, place: cache.place, is_bounded: cache.is_bounded, owner });
        Ok(())
    }

    pub fn block(&mut self, statements: &[Stmt]) -> Block {
        let mut block = Vec::new();
        for statement in statements {
            let mut comment = statement.comment.clone();
            let mut follows_blank_line = statement.follows_blank_line;
            let mut kinds = self.attempt(|checker| checker.statement(statement)).unwrap_or_default();
            if kinds.is_empty() {
                kinds.extend(comment.take().map(StatementKind::Comment));
            }
            for kind in kinds {
                let follows_blank_line = take(&mut follows_blank_line);
                block.push(Statement { kind, place: statement.place, comment: comment.take(), follows_blank_line });
            }
        }
        block
    }

    fn statement(&mut self, statement: &Stmt) -> Result<Vec<StatementKind>, Fault> {
        let kind = match &statement.kind {
            StmtKind::Pass => return Ok(Vec::new()),
            StmtKind::Docstring(lines) => return Ok(lines.iter().cloned().map(StatementKind::Comment).collect()),
            StmtKind::Several(block) => return Ok(kinds_of(self.block(block))),
            StmtKind::Assign(targets, value) => return self.assignments(targets, value),
            StmtKind::Return(value) => return self.return_statement(value.as_ref(), statement.place),
            StmtKind::Update(target, operator, value) => return self.update(target, *operator, value),
            StmtKind::Call(call) => return self.call_statement(call),
            // Each run of a `def` makes a new function, which remembers nothing yet.
            StmtKind::Def(def) => {
                let cached = self.outline.ids[*def].filter(|_| self.outline.module.defs[*def].cache.is_some());
                return Ok(cached.map(StatementKind::Forget).into_iter().collect());
            }
            StmtKind::Comment(text) => StatementKind::Comment(text.clone()),
            StmtKind::Fail(message) => StatementKind::Fail(message.clone()),
            StmtKind::If(written, otherwise) => {
                let mut branches = Vec::new();
                for (condition, body) in written {
                    branches.push(Branch { condition: self.condition(condition)?, body: self.block(body) });
                }
                StatementKind::If { branches, otherwise: self.block(otherwise) }
            }
            StmtKind::While(condition, body) => {
                StatementKind::While { condition: self.condition(condition)?, body: self.block(body) }
            }
            StmtKind::For(target, items, body) => {
                let (items, early) = self.loop_items(items)?;
                let target = self.target(target, &items.item, None)?;
                let body = [take(&mut self.scope.pending), self.block(body)].concat();
                self.demand_unchanged(early, &body);
                StatementKind::For { target, items: items.iterable, body }
            }
            StmtKind::Break => StatementKind::Break,
            StmtKind::Continue => StatementKind::Continue,
            StmtKind::Yield(value) => StatementKind::Yield(self.result(value)?),
            StmtKind::YieldFrom(items) => {
                StatementKind::YieldFrom(self.items_for(Holder::Result(self.scope.function), items)?)
            }
        };
        Ok(vec![kind])
    }

    /// A call that is a whole statement.
    fn call_statement(&mut self, call: &Expr) -> Result<Vec<StatementKind>, Fault> {
        if self.is_iterator(call) {
            return fail(call.place, "this call alone does nothing; write `yield from` before it, or loop over it");
        } else if matches!(&call.kind, ExprKind::Call(call) if call.name.text == "setrecursionlimit") {
            self.notes.as_python.idle_calls.push(call.bytes.clone());
            return Ok(Vec::new());
        }
        let mut value = self.expression_or_call(call)?.expression;
        let mut kinds = Vec::new();
        while let ExpressionKind::Block(steps, last) = value.kind {
            kinds.extend(kinds_of(steps));
            value = *last;
        }
        kinds.extend((!matches!(value.kind, ExpressionKind::Blank)).then_some(StatementKind::Evaluate(value)));
        Ok(kinds)
    }

    /// `a = b = value` becomes one assignment for each target.
    fn assignments(&mut self, targets: &[Expr], written: &Expr) -> Result<Vec<StatementKind>, Fault> {
        let mut steps = Block::new();
        let mut value = match targets {
            [Expr { kind: ExprKind::Tuple(_) | ExprKind::List(_), .. }] => self.unpackable(written)?,
            [Expr { kind: ExprKind::Slice(list, bounds), place, .. }]
                if self.is_iterator(written) || list.as_name().is_some() =>
            {
                let items = self.unpackable(written)?;
                let list = self.operand(list)?;
                let change = self.set_slice(list, &bounds[..], items, *place)?.expression;
                return Ok(vec![StatementKind::Evaluate(change)]);
            }
            _ => self.expression(written)?,
        };
        if targets.len() > 1 && !written.is_short_literal() {
            build::name_value(&mut self.scope.locals, &mut steps, NAME_OF_SHARED_VALUE, &mut value.expression);
        }
        for target in targets {
            let mut expression = value.expression.clone();
            let target = self.target(target, &value.ty, Some(&mut expression))?;
            steps.push(Statement::bare(StatementKind::Assign { target, value: expression }, written.place));
            steps.append(&mut self.scope.pending);
        }
        Ok(kinds_of(steps))
    }
}

fn kinds_of(block: Block) -> Vec<StatementKind> {
    block.into_iter().map(|statement| statement.kind).collect()
}
