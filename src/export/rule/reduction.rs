//! `sum`, `any`, `sorted`, list comprehensions and the other functions of an iterable.

use super::code::{Code, Lines, Rank};
use super::flow;
use super::jumps::Jump;
use super::scope::Translator;
use super::syntax::Usage;
use crate::export::question::Wanted;
use crate::lang::Type;
use crate::lang::tree::{
    Comparison, Copied, Expression, ExpressionKind, Iterable, IterableKind, Operator, Reduction, Slot, Statement,
    StatementKind,
};
use crate::lang::walk::Node;

impl Translator<'_> {
    /// The value, with the loop that it needs among the `steps`, which must run just before it.
    pub fn prepared(&mut self, steps: &mut Lines, value: &Expression) -> Code {
        match &value.kind {
            ExpressionKind::Reduce(reduction, items) => {
                Code { ty: value.ty.clone(), ..self.reduce(steps, reduction, items, &value.ty) }
            }
            ExpressionKind::Change { operation, object, arguments } => {
                self.change(steps, operation, object, arguments, &value.ty)
            }
            ExpressionKind::Block(block, last) => {
                let count = block.len();
                let all =
                    [&block[..], &[Statement::bare(StatementKind::Evaluate((**last).clone()), last.place)]].concat();
                let outer = (self.variables.clone(), self.references.clone());
                steps.add(self.statements(&all, count));
                let last = self.prepared(steps, last);
                (self.variables, self.references) = outer;
                last
            }
            _ => self.expression(value),
        }
    }

    /// The items as a list that no loop around it changes.
    pub fn collected(&mut self, steps: &mut Lines, items: &Iterable) -> Code {
        let list = self.collect(steps, items);
        match items.whole_list() {
            Some(_) => self.stable(Node::Iterable(items), list),
            None => Code { is_lasting: true, ..Code::variable(list.text, &list.ty) },
        }
    }

    /// A value that needs statements before it, as one expression.
    pub fn in_block(&mut self, translate: impl FnOnce(&mut Self, &mut Lines) -> Code) -> Code {
        let mut steps = Lines::default();
        let value = self.scoped(|this| translate(this, &mut steps));
        self.syntax.block(steps, &value)
    }

    fn reduce(&mut self, steps: &mut Lines, reduction: &Reduction, items: &Iterable, ty: &Type) -> Code {
        let syntax = self.syntax;
        match reduction {
            Reduction::Collect if ty.element().is_none() => self.collect_as(steps, items, ty),
            Reduction::Collect => self.collect(steps, items),
            Reduction::Parts => self.parts(steps, items),
            Reduction::Sorted { reverse } => {
                let list = self.collect(steps, items);
                self.sorted(&list, reverse.as_deref())
            }
            Reduction::Distinct => Code::term(format!("distinct({})", syntax.stored(&self.collect(steps, items))), ty),
            Reduction::Mex => syntax.call("mex", &[self.collect(steps, items)], ty).natural(),
            Reduction::Join { separator } => {
                syntax.call("joined", &[self.collect(steps, items), self.expression(separator)], ty)
            }
            Reduction::Sum if items.whole_list().is_some() => syntax.call("sum_of", &[self.collect(steps, items)], ty),
            Reduction::Sum => self.fold(steps, items, "+="),
            Reduction::Xor => self.fold(steps, items, "^="),
            Reduction::Min { default } => self.best(steps, items, "min", default.as_deref()),
            Reduction::Max { default } => self.best(steps, items, "max", default.as_deref()),
            Reduction::Any => self.returning(ty, |this| this.find(items, true, &|_, holds| holds)),
            Reduction::All => self.returning(ty, |this| this.find(items, false, &|_, holds| holds.negated())),
            Reduction::First { default } => self.returning(ty, |this| this.first(items, default.as_deref())),
        }
    }

    /// Returns the first item. A default with an effect has that even if there is an item.
    fn first(&mut self, items: &Iterable, default: Option<&Expression>) -> Lines {
        let mut lines = Lines::default();
        let default = default.map(|default| match self.expression(default) {
            code if flow::pops(default) => self.keep(&mut lines, "otherwise", code),
            code => code,
        });
        lines.add(self.each(items, None, &mut |this, item| this.jump(Jump::Return(this.value_of(item)))));
        lines.then(default.map_or(self.syntax.fail(), |default| self.jump(Jump::Return(default))))
    }

    /// Two equal parts cancel out, so `parts(states * times)` needs at most one copy, unless moves are counted.
    fn parts(&mut self, steps: &mut Lines, states: &Iterable) -> Code {
        let Some((copied, times)) = states.copies().filter(|_| self.plan.wanted != Wanted::Count) else {
            return self.collect(steps, states);
        };
        let times = self.expression(times);
        let parity = Code::new(format!("{} % 2", times.at_least(Rank::Product)), &Type::Int, Rank::Product);
        match copied {
            Copied::Items(list) => {
                let list = self.expression(list);
                self.binary(Operator::Repeat, &list, &parity)
            }
            Copied::Item(state) => {
                let list = self.empty_list(steps, &states.item);
                let state = self.expression(state);
                steps.add(self.syntax.when(&format!("{} == 1", parity.text), &self.syntax.push(&list, &state)));
                list
            }
        }
    }

    pub fn sorted(&mut self, list: &Code, reverse: Option<&Expression>) -> Code {
        let items = self.syntax.stored(list);
        let text = match reverse {
            None => format!("sorted({items})"),
            Some(reverse) => format!("sorted_in_order({items}, {})", self.expression(reverse).text),
        };
        Code::term(text, &list.ty)
    }

    pub fn collect(&mut self, steps: &mut Lines, items: &Iterable) -> Code {
        if let Some(list) = items.whole_list() {
            return self.expression(list);
        }
        let list = self.empty_list(steps, &items.item);
        steps.add(self.push_each(&list, items));
        list
    }

    /// Whether it is a new local of its own, which can be filled in place of a list that is then copied.
    pub fn can_collect_into(&self, slot: &Slot, items: &Iterable) -> bool {
        let is_new = self.variables[slot.local].is_none() && !self.references.contains(&slot.local);
        let is_list = self.locals[slot.local].ty == Type::list_of(items.item.clone());
        is_new && is_list && items.whole_list().is_none() && !flow::mentions(Node::Iterable(items), slot.local)
    }

    pub fn collect_into(&mut self, slot: &Slot, usage: Usage, items: &Iterable) -> Lines {
        let list = Code::variable(self.name_for(slot.local, usage), &slot.ty);
        let declaration = self.syntax.declare_blank(&list.text, &self.syntax.type_name(&list.ty), true);
        let filling = self.push_each(&list, items);
        self.variables[slot.local] = Some(Code { is_lasting: !usage.is_changed, ..list });
        declaration.then(filling)
    }

    fn push_each(&mut self, list: &Code, items: &Iterable) -> Lines {
        self.each(items, None, &mut |this, item| this.syntax.push(list, &this.value_of(item)))
    }

    fn empty_list(&mut self, steps: &mut Lines, item: &Type) -> Code {
        let list = Code::term(self.fresh_name("items"), &Type::list_of(item.clone()));
        steps.add(self.syntax.declare_blank(&list.text, &self.syntax.type_name(&list.ty), true));
        list
    }

    fn fold(&mut self, steps: &mut Lines, items: &Iterable, operator: &str) -> Code {
        let total = self.own_variable(steps, "total", &Code::number(0), Usage::CHANGED);
        steps.add(self.each(items, None, &mut |this, item| {
            Lines::of(format!("{} {operator} {};", total.text, this.value_of(item).text))
        }));
        total
    }

    /// `end` is `min` or `max`.
    fn best(&mut self, steps: &mut Lines, items: &Iterable, end: &str, default: Option<&Expression>) -> Code {
        let syntax = self.syntax;
        let ty = &items.item;
        if items.whole_list().is_some() && default.is_none() {
            return syntax.call(&format!("{end}_of"), &[self.collect(steps, items)], ty);
        }
        let best = self.fresh_name("best");
        let is_better = if end == "min" { "<" } else { ">" };
        steps.add(syntax.declare_blank(&best, &syntax.optional_type(ty), true));
        steps.add(self.each(items, None, &mut |this, item| {
            let value = syntax.some(&this.value_of(item));
            let next = this.fresh_name("candidate");
            let declaration = syntax.pick(syntax.type_name(ty), "let".into());
            let is_first = syntax.pick(format!("!{best}"), format!("{best}.is_none()"));
            let test = format!("{is_first} || {next} {is_better} {}{best}", syntax.pick("*", ""));
            let update = syntax.when(&test, &Lines::of(format!("{best} = {next};")));
            Lines::of(format!("{declaration} {next} = {value};")).then(update)
        }));
        let text = match default.map(|default| self.expression(default)) {
            Some(default) => {
                format!("{best}.{}({})", syntax.pick("value_or", "unwrap_or"), syntax.owned(&default).text)
            }
            None => format!("{best}.{}()", syntax.pick("value", "unwrap")),
        };
        Code::term(text, ty)
    }

    /// Returns `if_found` at the first item that passes the test, and else the opposite.
    fn find(&mut self, items: &Iterable, if_found: bool, test: &dyn Fn(&Self, Code) -> Code) -> Lines {
        let lines = self.each(items, None, &mut |this, item| {
            let passes = test(this, this.value_of(item));
            this.syntax.when(&passes.text, &this.jump(Jump::Return(Code::truth(if_found))))
        });
        lines.then(self.jump(Jump::Return(Code::truth(!if_found))))
    }

    pub fn contains(&mut self, item: &Expression, items: &Iterable) -> Code {
        let item = self.expression(item);
        if let IterableKind::Range { start, stop, step } = &items.kind {
            let [start, stop, step] = self.range(start, stop, step);
            return self.syntax.call("in_range", &[item, start, stop, step], &Type::Bool);
        }
        if let Some((helper, list)) =
            items.lookup().map(|(has, whole)| (has.rust, whole)).or(items.whole_list().map(|list| ("contains", list)))
        {
            return self.syntax.call(helper, &[self.passing_row(list), self.syntax.sought(&item)], &Type::Bool);
        }
        self.returning(&Type::Bool, |this| {
            let mut steps = Lines::default();
            let wanted = this.keep(&mut steps, "wanted", item);
            steps.then(this.find(items, true, &|this, other| this.comparison(&other, Comparison::Equal, &wanted)))
        })
    }
}
