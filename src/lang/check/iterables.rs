//! Types what loops and reductions go through.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::scope::Variable;
use super::types::Ty;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{self, Call, Comprehension, Expr, ExprKind};
use crate::lang::tree::{Clause, ExpressionKind, Iterable, IterableKind, Reduction, Slot, Target};
use crate::lang::{Place, library};

const NAME_OF_ITEM: &str = "item";

/// An iterable with the type of its items as far as that is known.
pub struct Items {
    pub iterable: Iterable,
    pub item: Ty,
}

impl Checker<'_> {
    fn items(&mut self, kind: IterableKind, item: Ty, place: Place) -> Items {
        Items { iterable: Iterable { kind, item: self.types.finished(&item), place }, item }
    }

    pub fn reduce(&mut self, reduction: Reduction, items: Iterable, ty: Ty, place: Place) -> Typed {
        self.typed(ExpressionKind::Reduce(reduction, Box::new(items)), ty, place)
    }

    pub fn iterable(&mut self, expression: &Expr) -> Result<Items, Fault> {
        match &expression.kind {
            ExprKind::Generator(inside) => self.comprehension(inside, expression.place, Self::expression),
            ExprKind::Call(call) if self.outline.is_iterator(expression) => self.iterator(call),
            _ => {
                let row = self.expression(expression)?;
                self.elements(row)
            }
        }
    }

    pub fn elements(&mut self, mut row: Typed) -> Result<Items, Fault> {
        let wanted = match self.types.outer(&row.ty) {
            Ty::Int => "something to go through is needed, such as a list or `range(n)`",
            _ => "something to go through is needed, such as a list",
        };
        let item = self.as_row(&mut row, wanted)?;
        let place = row.expression.place;
        Ok(self.items(IterableKind::Items(row.expression), item, place))
    }

    fn iterator(&mut self, call: &Call) -> Result<Items, Fault> {
        let place = call.name.place;
        self.check_not_hidden(call)?;
        if let Some(function) = self.outline.callee(call) {
            let arguments = self.arguments(function, call)?;
            let item = self.type_of(Holder::Result(function));
            return Ok(self.items(IterableKind::Call(function, arguments), item, place));
        }
        let name = self.check_signature(call, library::FUNCTIONS)?.name();
        let (kind, item) = match name {
            "range" => (self.range(call)?, Ty::Int),
            "reversed" => self.reversed(call)?,
            "enumerate" => {
                let Items { iterable, item } = self.iterable(&call.arguments[0])?;
                let start = self.optional_number(call.argument(1, "start"))?;
                (IterableKind::Enumerate { items: Box::new(iterable), start }, Ty::Tuple([Ty::Int, item].into()))
            }
            "zip" => self.side_by_side(IterableKind::Zip, call)?,
            "combinations" => {
                let Items { iterable, item } = self.iterable(&call.arguments[0])?;
                let size = self.number(&call.arguments[1])?;
                (IterableKind::Combinations { items: Box::new(iterable), size }, Ty::sequence(item))
            }
            _ => self.product(call)?,
        };
        Ok(self.items(kind, item, place))
    }

    fn range(&mut self, call: &Call) -> Result<IterableKind, Fault> {
        let first = self.number(&call.arguments[0])?;
        Ok(match self.optional_number(call.arguments.get(1))? {
            Some(stop) => {
                IterableKind::Range { start: Some(first), stop, step: self.optional_number(call.arguments.get(2))? }
            }
            None => IterableKind::Range { start: None, stop: first, step: None },
        })
    }

    fn reversed(&mut self, call: &Call) -> Result<(IterableKind, Ty), Fault> {
        let Items { iterable, item } = self.iterable(&call.arguments[0])?;
        if !matches!(iterable.kind, IterableKind::Range { .. } | IterableKind::Items(_)) {
            return fail(iterable.place, "`reversed` needs a list, a string or a range; write `list(...)` around this");
        }
        Ok((IterableKind::Reversed(Box::new(iterable)), item))
    }

    fn side_by_side(
        &mut self,
        join: fn(Vec<Iterable>) -> IterableKind,
        call: &Call,
    ) -> Result<(IterableKind, Ty), Fault> {
        let all: Vec<Items> =
            call.arguments.iter().map(|argument| self.iterable(argument)).collect::<Result<_, _>>()?;
        let item = Ty::Tuple(all.iter().map(|items| items.item.clone()).collect());
        Ok((join(all.into_iter().map(|items| items.iterable).collect()), item))
    }

    fn product(&mut self, call: &Call) -> Result<(IterableKind, Ty), Fault> {
        match (call.keyword("repeat"), call.arguments.as_slice()) {
            (None, _) => self.side_by_side(IterableKind::Product, call),
            (Some(repeat), [only]) => {
                let Items { iterable, item } = self.iterable(only)?;
                Ok((
                    IterableKind::Power { items: Box::new(iterable), repeat: self.number(repeat)? },
                    Ty::sequence(item),
                ))
            }
            (Some(repeat), _) => fail(repeat.place, "`repeat=` goes with one list; write `product(xs, repeat=n)`"),
        }
    }

    /// `check_element` types the expression before the first `for`.
    pub fn comprehension(
        &mut self,
        inside: &Comprehension,
        place: Place,
        check_element: fn(&mut Self, &Expr) -> Result<Typed, Fault>,
    ) -> Result<Items, Fault> {
        let outer_count = self.scope.comprehension.len();
        let mut clauses = Vec::new();
        for clause in &inside.clauses {
            clauses.push(match clause {
                syntax::Clause::If(condition) => Clause::If(self.condition(condition)?),
                syntax::Clause::For(target, items) => {
                    let Items { iterable, item } = self.iterable(items)?;
                    // Only the first iterable is outside the comprehension's own scope.
                    if clauses.is_empty() {
                        self.declare_variables(inside)?;
                    }
                    Clause::For { target: self.comprehension_target(target, &item)?, items: iterable }
                }
            });
        }
        let Typed { expression: element, ty } = check_element(self, &inside.element)?;
        self.scope.comprehension.truncate(outer_count);
        Ok(self.items(IterableKind::Comprehension { clauses, element }, ty, place))
    }

    fn declare_variables(&mut self, inside: &Comprehension) -> Result<(), Fault> {
        let outer_count = self.scope.comprehension.len();
        for clause in &inside.clauses {
            let syntax::Clause::For(target, _) = clause else { continue };
            for (name, place) in target.assigned_names() {
                let is_repeated = self.scope.comprehension[outer_count..].iter().any(|variable| variable.name == name);
                if is_repeated && !self.is_ignored(name) {
                    return fail(place, format!("`{name}` is a variable of this comprehension twice; rename one"));
                }
                self.scope.comprehension.push(Variable { name: name.to_owned(), local: None });
            }
        }
        Ok(())
    }

    /// Converts each item. If that changes anything, the result is a comprehension.
    pub fn map_items(
        &mut self,
        items: Items,
        convert: impl FnOnce(&mut Self, Typed) -> Result<Typed, Fault>,
    ) -> Result<Items, Fault> {
        let Items { iterable, item } = items;
        let place = iterable.place;
        if let IterableKind::Comprehension { clauses, element } = iterable.kind {
            let Typed { expression: element, ty } = convert(self, Typed { expression: element, ty: item })?;
            return Ok(self.items(IterableKind::Comprehension { clauses, element }, ty, place));
        }
        let local = self.scope.add_local(NAME_OF_ITEM, iterable.item.clone());
        let unconverted = self.typed(ExpressionKind::Local(local), item.clone(), place);
        let Typed { expression: element, ty } = convert(self, unconverted)?;
        if matches!(element.kind, ExpressionKind::Local(_)) {
            self.scope.locals.pop();
            return Ok(Items { iterable, item });
        }
        let target = Target::Slot(Slot { local, indices: Vec::new(), ty: iterable.item.clone(), place });
        let clauses = vec![Clause::For { target, items: iterable }];
        Ok(self.items(IterableKind::Comprehension { clauses, element }, ty, place))
    }

    pub fn numbers_of(&mut self, items: Items) -> Result<Items, Fault> {
        self.map_items(items, |checker, item| checker.as_number(item).map(Typed::known))
    }

    /// The truth of each item, for `any` and `all`.
    pub fn conditions(&mut self, expression: &Expr) -> Result<Items, Fault> {
        if let ExprKind::Generator(inside) = &expression.kind {
            return self.comprehension(inside, expression.place, |checker, element| {
                checker.condition(element).map(Typed::known)
            });
        }
        let items = self.iterable(expression)?;
        self.map_items(items, |checker, item| checker.as_truth(item).map(Typed::known))
    }

    /// Items that are converted for a holder.
    pub fn items_for(&mut self, holder: Holder, expression: &Expr) -> Result<Iterable, Fault> {
        let items = self.iterable(expression)?;
        let stored = self.map_items(items, |checker, mut item| checker.store(holder, &mut item).map(|()| item))?;
        Ok(stored.iterable)
    }
}
