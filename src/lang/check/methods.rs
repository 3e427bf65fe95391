//! Types methods. Those of a list that change it are in [`super::changes`].

use super::expressions::Typed;
use super::inference::Checker;
use super::iterables::Items;
use super::outline::Meaning;
use super::types::Ty;
use crate::lang::library::{self, Form, Kind, METHODS, Operation, Way};
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind};
use crate::lang::tree::{Block, ExpressionKind, Reduction, Statement, StatementKind};
use crate::lang::{Place, Type};

impl Checker<'_> {
    pub fn method(&mut self, object: &Expr, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        if let Some(number) = self.counted_ones(object, call) {
            let number = self.number(number)?;
            return Ok(self.apply(&library::BIT_COUNT, vec![number], place));
        }
        let method = self.check_signature(call, METHODS)?;
        match (&method.form, method.name()) {
            (Form::Plain(operation), _) => self.plain_call(operation, Some(object), call),
            (Form::ByKind(ways), _) => self.method_of_kind(ways, object, call),
            (Form::Written, name) => {
                let text = self.string(object)?;
                let text = self.alias(Typed { expression: text, ty: Ty::Str });
                self.written(&on(text, name, call))
            }
            (_, "count") => self.search(&library::COUNT, &library::COUNT_SUBSTRING, object, call),
            (_, "index") => self.search(&library::INDEX_OF, &library::INDEX_OF_SUBSTRING, object, call),
            (_, "join") => self.join(object, call),
            _ => self.cache_clear(object, place),
        }
    }

    /// What gives nothing, as these statements.
    pub fn nothing_after(&mut self, steps: Block, place: Place) -> Typed {
        let nothing = self.typed(ExpressionKind::Blank, Ty::Nothing, place);
        Typed { expression: nothing.expression.after(steps), ..nothing }
    }

    fn cache_clear(&mut self, function: &Expr, place: Place) -> Result<Typed, Fault> {
        match function.as_name().map(|name| self.outline.meaning(name, self.scope.function)) {
            Some(Meaning::Function(id)) if self.outline.routines[id].def.cache.is_some() => {
                Ok(self.nothing_after(vec![Statement::bare(StatementKind::Forget(id), place)], place))
            }
            _ => fail(place, "only a function with `@cache` has `cache_clear`"),
        }
    }

    fn method_of_kind(&mut self, ways: &'static [(&[Kind], Way)], written: &Expr, call: &Call) -> Result<Typed, Fault> {
        let (name, place) = (call.name.text.as_str(), call.name.place);
        let (object, steps) = self.changed_object(written)?;
        let ty = self.types.outer(&object.ty);
        let Some((_, way)) = ways.iter().find(|(kinds, _)| ty.kind().is_some_and(|kind| kinds.contains(&kind))) else {
            return if matches!(ty, Ty::Unknown(_)) {
                Ok(self.postponed(place))
            } else {
                self.lacks_method(&object, name)
            };
        };
        let whole = object.expression.clone();
        let result = match (way, ty.kind()) {
            (Way::Special, _) if name == "copy" => {
                let items = if matches!(ty, Ty::Dict(..)) { self.entries(object)? } else { self.elements(object)? };
                self.reduce(Reduction::Collect, items.iterable, ty, place)
            }
            (Way::Special, _) => self.change_list(object, call)?,
            (Way::Reads(operation), _) => {
                let other = self.set_argument(&call.arguments[0])?;
                self.on_sets(operation, object, other, place)?
            }
            (Way::Changes(_), Some(Kind::Dict | Kind::Counter)) if call.arguments.len() == 2 => {
                let dict = self.alias(object);
                self.written(&on(dict, "pop_or", call))?
            }
            // `del` of a key that a Counter lacks is no error.
            (Way::Changes(_), Some(Kind::Counter)) if name == "pop" && call.is_qualified => {
                let mut call = on(self.alias(object), "pop_or", call);
                call.arguments.push(Expr::new(ExprKind::Int(0), place));
                self.written(&call)?
            }
            (Way::Changes(operation), kind) => {
                if kind == Some(Kind::Set) && name == "pop" {
                    self.note_order(written, &object.expression.ty.parts()[0], true)?;
                }
                self.change(operation, object, call)?
            }
            (Way::Written(function), Some(Kind::Counter)) if ["update", "subtract"].contains(&name) => {
                let counter = Some(self.alias(object));
                self.counting(function, counter, &call.arguments[0], call)?
            }
            (Way::Written(function), _) => {
                let object = self.alias(object);
                self.written(&on(object, function, call))?
            }
        };
        let takes_items_first = matches!(way, Way::Changes(_) | Way::Written(_));
        if takes_items_first && call.arguments.first().is_some_and(|items| self.is_iterator(items)) {
            let message =
                "Python would change this while the items still read it; write a loop, or make a list of them";
            self.demand_one_mention(&whole, &result.expression, place, message);
        }
        Ok(Typed { expression: result.expression.after(steps), ..result })
    }

    fn lacks_method<T>(&mut self, object: &Typed, name: &str) -> Result<T, Fault> {
        match self.types.outer(&object.ty) {
            Ty::Str | Ty::Tuple(_) | Ty::Sequence(_) | Ty::FrozenSet(_) if name != "copy" => self.cannot_change(object),
            _ => fail(
                object.expression.place,
                format!("this is {}, which has no `{name}`", self.types.describe(&object.ty)),
            ),
        }
    }

    /// A method of a set takes any iterable.
    pub fn set_argument(&mut self, items: &Expr) -> Result<Typed, Fault> {
        let as_set = |items: Expr| Expr::built_in("set", vec![items.clone()], items.place);
        if self.is_iterator(items) {
            return self.expression(&as_set(items.clone()));
        }
        let value = self.operand(items)?;
        if self.types.outer(&value.ty).is_set() {
            return Ok(value);
        }
        let alias = self.alias(value);
        self.expression(&as_set(alias))
    }

    /// `keys()`, `values()`, `items()` or `elements()`.
    pub fn iterator_method(&mut self, object: &Expr, call: &Call) -> Result<Items, Fault> {
        let name = self.check_signature(call, METHODS)?.name();
        if name == "elements" {
            return self.written_iterator(&on(object.clone(), name, call));
        }
        let dict = self.operand(object)?;
        let entries = self.entries(dict.clone())?;
        match name {
            "keys" => self.elements(dict),
            "items" => Ok(entries),
            _ => self.map_items(entries, |checker, entry| {
                let (ty, place) = (entry.ty.parts()[1].clone(), entry.expression.place);
                Ok(checker.typed(ExpressionKind::Member(Box::new(entry.expression), 1), ty, place))
            }),
        }
    }

    /// The `n` of `bin(n).count("1")`.
    fn counted_ones<'e>(&self, object: &'e Expr, call: &Call) -> Option<&'e Expr> {
        let ExprKind::Call(inner) = &object.kind else { return None };
        let ([number], [Expr { kind: ExprKind::Str(digit), .. }]) = (&inner.arguments[..], &call.arguments[..]) else {
            return None;
        };
        let is_plain = inner.keywords.is_empty() && call.keywords.is_empty();
        let is_hidden = self.is_variable("bin") || self.outline.callee(inner, self.scope.function).is_some();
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
        let Items { iterable, item } = self.iterable(&call.arguments[0]).and_then(|items| self.all_present(items))?;
        if !self.fits(&item, &Ty::Str) {
            let found = self.types.describe(&item);
            return fail(
                iterable.place,
                format!("`join` needs strings, but each item here is {found}; write `str(x) for x in xs`"),
            );
        }
        Ok(self.reduce(Reduction::Join { separator }, iterable, Ty::Str, call.name.place))
    }
}

/// A method's call as that of a function, whose first argument is the object.
fn on(object: Expr, function: &str, call: &Call) -> Call {
    Call { arguments: [&[object], &call.arguments[..]].concat(), ..call.renamed(function) }
}
