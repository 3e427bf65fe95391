//! Writes out the `return None` at the end of each function whose result the file tests with `is None`. For any other
//! function, running past its end is taken for a mistake.

use crate::lang::syntax::{Expr, ExprKind, Module, Stmt, StmtKind, StmtPart};
use std::collections::HashSet;
use std::slice::from_mut;

pub fn return_none(module: &mut Module) {
    let mut tests = Tests::default();
    module.defs.iter_mut().for_each(|def| tests.block(&mut def.body));
    module.steps.iter_mut().for_each(|step| tests.block(from_mut(&mut step.statement)));
    let Tests { mut tested, results } = tests;
    let functions: Vec<String> =
        results.into_iter().filter(|(variable, _)| tested.contains(variable)).map(|(_, function)| function).collect();
    tested.extend(functions);
    for def in module.defs.iter_mut().filter(|def| tested.contains(&def.name.text) && !def.has_yield()) {
        if !matches!(def.body.last(), Some(Stmt { kind: StmtKind::Return(_), .. })) {
            def.body.push(Stmt::bare(StmtKind::Return(None), def.name.place));
        }
    }
}

#[derive(Default)]
struct Tests {
    /// The variables and the functions before an `is None`.
    tested: HashSet<String>,
    /// Each variable that gets the result of a call, and the function.
    results: Vec<(String, String)>,
}

impl Tests {
    fn block(&mut self, block: &mut [Stmt]) {
        for statement in block {
            if let StmtKind::Assign(targets, Expr { kind: ExprKind::Call(call), .. }) = &statement.kind {
                let variables = targets.iter().filter_map(Expr::as_name);
                self.results.extend(variables.map(|variable| (variable.into(), call.name.text.clone())));
            }
            for part in statement.parts() {
                match part {
                    StmtPart::Expr(value, _) => self.expression(value),
                    StmtPart::Block(inner) => self.block(inner),
                }
            }
        }
    }

    fn expression(&mut self, value: &mut Expr) {
        if let ExprKind::IsNone(tested) = &mut value.kind {
            self.tested.extend(tested.mentioned().cloned());
        }
        value.children().into_iter().for_each(|child| self.expression(child));
    }
}
