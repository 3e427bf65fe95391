//! Types what loops and reductions go through.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::outline::Origin;
use super::scope::Variable;
use super::types::Ty;
use crate::lang::library::Form;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{self, Call, Comprehension, Expr, ExprKind};
use crate::lang::tree::{
    Clause, Conversion, ExpressionKind, FunctionId, Iterable, IterableKind, Reduction, SetOrder, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Place, Type, build};

const NAME_OF_ITEM: &str = "item";

/// An iterable with the type of its items as far as that is known.
pub struct Items {
    pub iterable: Iterable,
    pub item: Ty,
}

impl Checker<'_> {
    pub fn items(&mut self, kind: IterableKind, item: Ty, place: Place) -> Items {
        Items { iterable: Iterable { kind, item: self.types.finished(&item), place }, item }
    }

    pub fn reduce(&mut self, reduction: Reduction, items: Iterable, ty: Ty, place: Place) -> Typed {
        self.typed(ExpressionKind::Reduce(reduction, Box::new(items)), ty, place)
    }

    pub fn is_iterator(&self, expression: &Expr) -> bool {
        self.outline.is_iterator(expression, self.scope.function)
    }

    pub fn iterable(&mut self, expression: &Expr) -> Result<Items, Fault> {
        let items = self.unordered(expression)?;
        if items.iterable.whole_set().is_some() {
            self.note_order(expression, &items.iterable.item, false)?;
        }
        Ok(items)
    }

    /// Notes a set whose order Python must be told.
    pub fn note_order(&mut self, set: &Expr, element: &Type, is_popped: bool) -> Result<(), Fault> {
        let is_nested = element.has(&|part| part.is_set() || matches!(part, Type::Optional(_)));
        if self.scope.routine.origin == Origin::BuiltIn || set.bytes.is_empty() {
            return fail(set.place, "this goes through a set; write `sorted(...)` around that");
        }
        self.notes.as_python.set_orders.insert(SetOrder {
            start: set.bytes.start,
            end: set.bytes.end,
            is_popped,
            is_nested,
        });
        Ok(())
    }

    /// An iterable whose order makes no difference.
    pub fn unordered(&mut self, expression: &Expr) -> Result<Items, Fault> {
        match &expression.kind {
            ExprKind::Generator(inside) => self.comprehension(inside, expression.place, Self::expression),
            ExprKind::Call(call) if self.is_iterator(expression) => self.iterator(call),
            ExprKind::Method(object, call) if self.is_iterator(expression) => self.iterator_method(object, call),
            _ => {
                let row = self.expression(expression)?;
                self.elements(row)
            }
        }
    }

    /// A range is as a tuple of its numbers. Any other iterator is empty after one use.
    pub fn iterator_as_value(&mut self, expression: &Expr) -> Result<Typed, Fault> {
        let Items { iterable, .. } = self.iterable(expression)?;
        if !matches!(iterable.kind, IterableKind::Range { .. }) {
            let (what, advice) = match &expression.kind {
                ExprKind::Call(call) | ExprKind::Method(_, call) => {
                    (format!("what `{}` gives", call.name.text), "`list(...)`")
                }
                _ => ("a generator".into(), "`[` and `]`"),
            };
            return fail(
                expression.place,
                format!("{what} can be kept only for one use, right after; write {advice} around it"),
            );
        }
        let numbers = self.reduce(Reduction::Collect, iterable, Ty::list(Ty::Int), expression.place).expression;
        Ok(Typed::known(numbers.converted(Conversion::Mix, Type::Sequence(Box::new(Type::Int)))))
    }

    /// A value that is to be taken apart.
    pub fn unpackable(&mut self, value: &Expr) -> Result<Typed, Fault> {
        let as_list = |value: Expr| Expr::built_in("list", vec![value.clone()], value.place);
        if self.is_iterator(value) {
            return self.expression(&as_list(value.clone()));
        }
        let typed = self.operand(value)?;
        if !matches!(self.types.outer(&typed.ty), Ty::Str | Ty::Set(_) | Ty::FrozenSet(_) | Ty::Deque(_)) {
            return Ok(typed);
        }
        let mut alias = self.alias(typed);
        alias.bytes = value.bytes.clone();
        self.expression(&as_list(alias))
    }

    pub fn elements(&mut self, row: Typed) -> Result<Items, Fault> {
        let mut row = self.present(row);
        let wanted = match self.types.outer(&row.ty) {
            Ty::Int => "something to go through is needed, such as a list or `range(n)`",
            _ => "something to go through is needed, such as a list",
        };
        let item = match self.types.outer(&row.ty) {
            container if container.kind().is_some() => container.parts()[0].clone(),
            _ => self.as_row(&mut row, wanted)?,
        };
        let place = row.expression.place;
        Ok(self.items(IterableKind::Items(row.expression), item, place))
    }

    fn iterator(&mut self, call: &Call) -> Result<Items, Fault> {
        let place = call.name.place;
        self.check_not_hidden(call)?;
        if let Some(function) = self.outline.callee(call, self.scope.function) {
            return self.generator_call(function, call);
        }
        if let Some(call) = self.without_spread(call)? {
            return self.written_iterator(&call);
        }
        let row = self.row_of(call)?;
        let Some(name) = row.filter(|row| matches!(row.form, Form::Iterator)).map(|row| row.name()) else {
            return self.written_iterator(call);
        };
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
            "product" => self.product(call)?,
            _ => {
                let message = "a group can be gone through only once; write `for key, group in groupby(xs)`, and `list(group)` first";
                return fail(place, message);
            }
        };
        Ok(self.items(kind, item, place))
    }

    pub fn generator_call(&mut self, function: FunctionId, call: &Call) -> Result<Items, Fault> {
        let arguments = self.arguments(function, call)?;
        let item = self.type_of(Holder::Result(function));
        Ok(self.items(IterableKind::Call(function, arguments), item, call.name.place))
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
        let is_row = matches!(&iterable.kind, IterableKind::Items(row) if row.ty.element().is_some() || self.types.is_unknown(&item));
        if !is_row && !matches!(iterable.kind, IterableKind::Range { .. }) {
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
        for lane in all.iter().filter(|lane| call.name.text == "zip" && lane.iterable.has_own_loops()).skip(1) {
            self.note_early(&lane.iterable);
            self.demand_no_calls_with_effects(
                Node::Iterable(&lane.iterable),
                false,
                lane.iterable.place,
                "write `list(...)` around it",
            );
        }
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
        let outer_count = self.scope.bound.len();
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
        self.scope.bound.truncate(outer_count);
        Ok(self.items(IterableKind::Comprehension { clauses, element }, ty, place))
    }

    fn declare_variables(&mut self, inside: &Comprehension) -> Result<(), Fault> {
        let outer_count = self.scope.bound.len();
        for clause in &inside.clauses {
            let syntax::Clause::For(target, _) = clause else { continue };
            for (name, place) in target.assigned_names() {
                let is_repeated = self.scope.bound[outer_count..].iter().any(|variable| variable.name == name);
                if is_repeated && !self.is_ignored(name) {
                    return fail(place, format!("`{name}` is a variable of this comprehension twice; rename one"));
                }
                self.scope.bound.push(Variable { name: name.to_owned(), value: None });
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
        let target = Target::Slot(build::whole(local, iterable.item.clone(), place));
        let clauses = vec![Clause::For { target, items: iterable }];
        Ok(self.items(IterableKind::Comprehension { clauses, element }, ty, place))
    }

    pub fn numbers_of(&mut self, items: Items) -> Result<Items, Fault> {
        self.map_items(items, |checker, item| checker.as_number(item).map(Typed::known))
    }

    /// The items where none is `None`.
    pub fn all_present(&mut self, items: Items) -> Result<Items, Fault> {
        self.map_items(items, |checker, item| Ok(checker.present(item)))
    }

    /// The truth of each item, for `any` and `all`.
    pub fn conditions(&mut self, expression: &Expr) -> Result<Items, Fault> {
        if let ExprKind::Generator(inside) = &expression.kind {
            return self.comprehension(inside, expression.place, |checker, element| {
                checker.condition(element).map(Typed::known)
            });
        }
        let items = self.unordered(expression)?;
        self.map_items(items, |checker, item| checker.as_truth(item).map(Typed::known))
    }

    /// Items that are converted for a holder.
    pub fn items_for(&mut self, holder: Holder, expression: &Expr) -> Result<Iterable, Fault> {
        let items = self.iterable(expression)?;
        let stored = self.map_items(items, |checker, mut item| checker.store(holder, &mut item).map(|()| item))?;
        Ok(stored.iterable)
    }
}
