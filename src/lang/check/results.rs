//! Types what a function returns or yields.

use super::expressions::Typed;
use super::inference::{Checker, Holder, Leniency};
use super::iterables::Items;
use super::types::Ty;
use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind, Name};
use crate::lang::tree::{Expression, ExpressionKind, Reduction, StatementKind};

impl Checker<'_> {
    /// What happens where a function without `yield` runs past its last statement.
    pub fn end_of_function(&mut self) -> Result<StatementKind, Fault> {
        let (id, hooks) = (self.scope.function, self.outline.hooks);
        let routine = self.routine(id);
        let Name { text: name, place } = &routine.def.name;
        if routine.def.returned_values().is_empty() && hooks.moves == Some(id) {
            return fail(*place, "`moves` gives nothing; `yield` the position that each move leaves");
        } else if routine.gives_nothing() && hooks.of_cases().chain(hooks.of_states()).any(|hook| hook == id) {
            return fail(*place, format!("`{name}` gives nothing; `return` its result"));
        }
        let result = self.type_of(Holder::Result(id));
        Ok(match self.types.outer(&result) {
            Ty::Nothing => StatementKind::Return(None),
            Ty::Optional(_) if !routine.is_generator => {
                StatementKind::Return(Some(self.typed(ExpressionKind::Blank, result, *place).expression))
            }
            _ => StatementKind::MissingReturn,
        })
    }

    pub fn return_statement(&mut self, value: Option<&Expr>, place: Place) -> Result<Vec<StatementKind>, Fault> {
        let id = self.scope.function;
        let routine = self.routine(id);
        let has_yield = routine.def.has_yield();
        let is_nothing = |value: &Expr| match &value.kind {
            ExprKind::List(items) | ExprKind::Tuple(items) => items.is_empty(),
            kind => matches!(kind, ExprKind::None),
        };
        Ok(match value {
            _ if has_yield && value.is_none_or(is_nothing) || routine.gives_nothing() => {
                vec![StatementKind::Return(None)]
            }
            _ if has_yield => {
                return fail(
                    place,
                    "in a function with `yield`, a returned value is lost; `yield` it, and then `return`",
                );
            }
            None if routine.is_generator => {
                return fail(place, "this returns `None`, which cannot be looped over; write `return []`");
            }
            Some(items) if routine.is_generator => {
                vec![StatementKind::YieldFrom(self.items_for(Holder::Result(id), items)?), StatementKind::Return(None)]
            }
            _ => vec![StatementKind::Return(Some(self.result(value.unwrap_or(&Expr::new(ExprKind::None, place)))?))],
        })
    }

    /// A value that the function returns or yields.
    pub fn result(&mut self, value: &Expr) -> Result<Expression, Fault> {
        let (id, hooks) = (self.scope.function, self.outline.hooks);
        let is_test = [hooks.first_wins, hooks.wins_at_end, hooks.valid].contains(&Some(id));
        let is_printed = [hooks.answer, hooks.fast_answer].contains(&Some(id));
        let is_only_hook = !self.outline.is_called(id);
        let mut value = match () {
            () if is_test && is_only_hook => return self.condition(value),
            () if is_printed && is_only_hook && self.leniency == Leniency::AnswersAsText => self.as_printed(value)?,
            () if is_printed || hooks.value == Some(id) => self.operand(value)?,
            () => self.expression(value)?,
        };
        if is_printed {
            self.make_printable(&mut value)?;
        }
        self.store(Holder::Result(id), &mut value).map(|()| value.expression)
    }

    /// The text of an answer. A bool stays, as it stands for a word of the problem.
    fn as_printed(&mut self, answer: &Expr) -> Result<Typed, Fault> {
        let place = answer.place;
        if let ExprKind::Conditional(parts) = &answer.kind {
            let condition = self.condition(&parts[0])?;
            let results = [self.as_printed(&parts[1])?, self.as_printed(&parts[2])?];
            return self.choice(condition, results, place);
        }
        let mut value = self.operand(answer)?;
        self.make_printable(&mut value)?;
        let ty = self.types.outer(&value.ty);
        let value = self.alias(value);
        match ty {
            Ty::Int => self.text_of(&value).map(Typed::known),
            Ty::List(_) | Ty::Sequence(_) => self.written(&Call::built_in("with_spaces", vec![value], place)),
            _ => self.expression(&value),
        }
    }

    fn make_printable(&mut self, answer: &mut Typed) -> Result<(), Fault> {
        let wanted = "`answer` gives a bool, a number, a string, or a flat list of numbers or strings; \
                      build a string with `join` or `f\"{a} {b}\"`";
        if matches!(self.types.outer(&answer.ty), Ty::Int | Ty::Bool) {
            return Ok(());
        }
        match self.as_row(answer, wanted).map(|element| self.types.outer(&element)) {
            Ok(Ty::Int | Ty::Str | Ty::Unknown(_)) => Ok(()),
            Ok(Ty::Optional(_)) => {
                let Items { iterable, item } =
                    self.elements(answer.clone()).and_then(|items| self.all_present(items))?;
                *answer = self.reduce(Reduction::Collect, iterable, Ty::list(item), answer.expression.place);
                self.make_printable(answer)
            }
            _ => self.wrong_type(answer, wanted),
        }
    }
}
