//! Types methods: those that give a value, and those that change a list.

use super::expressions::Typed;
use super::inference::Checker;
use super::iterables::Items;
use super::targets::Destination;
use super::types::Ty;
use crate::lang::Type;
use crate::lang::library::{self, Form, Operation};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind};
use crate::lang::tree::{ExpressionKind, Reduction, StatementKind};

fn changes_its_list(method: &Call) -> bool {
    library::find(library::METHODS, &method.name.text).is_some_and(|method| matches!(method.form, Form::Change))
}

impl Checker<'_> {
    pub fn method(&mut self, object: &Expr, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        if let Some(number) = self.counted_ones(object, call) {
            let number = self.number(number)?;
            return Ok(self.apply(&library::BIT_COUNT, vec![number], place));
        }
        let method = self.check_signature(call, library::METHODS)?;
        if let Form::Plain(operation) = &method.form {
            return self.plain_call(operation, Some(object), call);
        }
        match method.name() {
            "count" => self.search(&library::COUNT, &library::COUNT_SUBSTRING, object, call),
            "index" => self.search(&library::INDEX_OF, &library::INDEX_OF_SUBSTRING, object, call),
            "join" => self.join(object, call),
            "copy" => self.copy(object, call),
            "pop" => self.pop(object, call),
            "sort" => fail(place, "`sort` gives no value; write `sorted(xs)`, or put it on a line of its own"),
            name => fail(place, format!("`{name}` changes the list and gives no value; put it on a line of its own")),
        }
    }

    /// The `n` of `bin(n).count("1")`.
    fn counted_ones<'e>(&self, object: &'e Expr, call: &Call) -> Option<&'e Expr> {
        let ExprKind::Call(inner) = &object.kind else { return None };
        let ([number], [Expr { kind: ExprKind::Str(digit), .. }]) = (&inner.arguments[..], &call.arguments[..]) else {
            return None;
        };
        let is_plain = inner.keywords.is_empty() && call.keywords.is_empty();
        let is_hidden = self.is_variable("bin") || self.outline.callee(inner).is_some();
        (inner.name.text == "bin" && call.name.text == "count" && digit == "1" && is_plain && !is_hidden)
            .then_some(number)
    }

    fn search(
        &mut self,
        in_list: &'static Operation,
        in_string: &'static Operation,
        object: &Expr,
        call: &Call,
    ) -> Result<Typed, Fault> {
        let arguments = self.arguments_as(in_list.takes, Some(object), call)?;
        let operation = if arguments[0].ty == Type::Str { in_string } else { in_list };
        Ok(self.apply(operation, arguments, call.name.place))
    }

    fn join(&mut self, object: &Expr, call: &Call) -> Result<Typed, Fault> {
        let separator = Box::new(self.string(object)?);
        let Items { iterable, item } = self.iterable(&call.arguments[0])?;
        if !self.fits(&item, &Ty::Str) {
            let found = self.types.describe(&item);
            return fail(
                iterable.place,
                format!("`join` needs strings, but each item here is {found}; write `str(x) for x in xs`"),
            );
        }
        Ok(self.reduce(Reduction::Join { separator }, iterable, Ty::Str, call.name.place))
    }

    fn copy(&mut self, object: &Expr, call: &Call) -> Result<Typed, Fault> {
        let list = self.expression(object)?;
        if !matches!(self.types.outer(&list.ty), Ty::List(_) | Ty::Unknown(_)) {
            return self.wrong_type(&list, "only a list has `copy`; other values never change, so leave it out");
        }
        let Items { iterable, item } = self.elements(list)?;
        Ok(self.reduce(Reduction::Collect, iterable, Ty::list(item), call.name.place))
    }

    fn pop(&mut self, object: &Expr, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        if !self.scope.comprehension.is_empty() {
            return fail(place, "`pop` cannot be inside a comprehension; write a `for` loop");
        }
        let (list, element) = self.changed_list(object)?;
        let index = self.optional_number(call.arguments.first())?.map(Box::new);
        Ok(self.typed(ExpressionKind::Pop { list: list.slot, index }, element, place))
    }

    /// A list that is to be changed, and the type of its elements.
    fn changed_list(&mut self, object: &Expr) -> Result<(Destination, Ty), Fault> {
        let list = self.destination(object)?;
        let element = self.changed_element(&list.ty, object.place)?;
        Ok((list, element))
    }

    /// A call that is a whole statement.
    pub fn call_statement(&mut self, expression: &Expr) -> Result<StatementKind, Fault> {
        match &expression.kind {
            ExprKind::Method(object, call) if changes_its_list(call) => self.change(object, call),
            ExprKind::Call(call) if self.outline.gives_iterator(call) => {
                fail(expression.place, "this call alone does nothing; write `yield from` before it, or loop over it")
            }
            _ => Ok(StatementKind::Evaluate(self.expression(expression)?.expression)),
        }
    }

    fn change(&mut self, object: &Expr, call: &Call) -> Result<StatementKind, Fault> {
        let place = call.name.place;
        let name = self.check_signature(call, library::METHODS)?.name();
        let (list, element) = self.changed_list(object)?;
        match name {
            "append" => {
                let item = self.expression(&call.arguments[0])?;
                Ok(StatementKind::Append { item: self.store_element(&list, item)?.expression, list: list.slot })
            }
            "extend" => self.extend(list, &call.arguments[0]),
            "sort" => {
                self.check_comparable(&element, place)?;
                Ok(StatementKind::Sort { list: list.slot, reverse: self.reverse_keyword(call)? })
            }
            _ => {
                let index = Some(Box::new(self.plain_call(&library::INDEX_OF, Some(object), call)?.expression));
                Ok(StatementKind::Evaluate(
                    self.typed(ExpressionKind::Pop { list: list.slot, index }, element, place).expression,
                ))
            }
        }
    }

    pub fn extend(&mut self, list: Destination, items: &Expr) -> Result<StatementKind, Fault> {
        let items = self.iterable(items)?;
        let items = self.map_items(items, |checker, item| checker.store_element(&list, item))?;
        Ok(StatementKind::Extend { list: list.slot, items: items.iterable })
    }

    fn store_element(&mut self, list: &Destination, mut item: Typed) -> Result<Typed, Fault> {
        let place = item.expression.place;
        self.store_inside(list.holder, list.slot.indices.len() + 1, &item.ty, Some(&mut item.expression), place)?;
        Ok(Typed { ty: self.changed_element(&list.ty, list.slot.place)?, ..item })
    }
}
