//! Makes a program stop where one of its tests first goes a given way. That shows which ways a run takes, at no cost to
//! any other run.

use super::rewrite::Part;
use super::tree::{Conversion, Expression, ExpressionKind, Statement, StatementKind};
use super::{Place, Program, Type};
use std::collections::BTreeSet;

/// A comparison or another test that the file spells out, and one of its outcomes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tripwire {
    pub place: Place,
    pub outcome: bool,
}

impl Tripwire {
    /// The error of a run that trips it has these words.
    pub fn message(self) -> String {
        format!("the test at {}:{} is {}.", self.place.line, self.place.column, self.outcome)
    }
}

fn is_test(value: &Expression) -> bool {
    use ExpressionKind::*;
    value.ty == Type::Bool
        && matches!(value.kind, Compare { .. } | Contains { .. } | Builtin(..) | Convert(Conversion::Truth, _))
}

impl Program {
    pub fn tripwires(&self) -> BTreeSet<Tripwire> {
        let mut all = BTreeSet::new();
        self.clone()
            .each_test(&mut |test| all.extend([false, true].map(|outcome| Tripwire { place: test.place, outcome })));
        all
    }

    pub fn with_tripwires(&self, tripwires: &BTreeSet<Tripwire>) -> Program {
        let mut program = self.clone();
        program.each_test(&mut |test| {
            let place = test.place;
            let [then, otherwise] = [true, false].map(|outcome| {
                let tripwire = tripwires.get(&Tripwire { place, outcome });
                let stop = tripwire.map(|tripwire| Statement::bare(StatementKind::Fail(tripwire.message()), place));
                Box::new(test.beside(ExpressionKind::Bool(outcome), Type::Bool).after(stop.into_iter().collect()))
            });
            test.wrap(|test| {
                let kind = ExpressionKind::Conditional { condition: Box::new(test), then, otherwise };
                Expression { kind, ty: Type::Bool, place }
            });
        });
        program
    }

    fn each_test(&mut self, visit: &mut dyn FnMut(&mut Expression)) {
        let functions = self.functions.iter_mut().filter(|function| !function.is_built_in);
        let bodies = functions.map(|function| Part::Block(&mut function.body));
        for whole in bodies.chain(self.globals.iter_mut().map(|global| Part::Expression(&mut global.value))) {
            whole.upwards(&mut |part| match part {
                Part::Expression(value) if is_test(value) => visit(value),
                _ => {}
            });
        }
    }
}
