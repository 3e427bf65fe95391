//! Goes through an iterable with plain loops, so that it is lazy and makes no list.

use super::code::{Code, Form, Lines, Rank, is_plain};
use super::expression::is_variable;
use super::flow;
use super::jumps::FrameKind;
use super::lazy;
use super::plan::Definition;
use super::scope::{Binding, Item, Translator};
use super::syntax::Usage;
use crate::lang::Type;
use crate::lang::tree::{Clause, Comparison, Expression, Iterable, IterableKind};
use crate::lang::walk::Node;

/// Gives the statements for one item. It is called once.
pub type Body<'b, 'a> = &'b mut dyn FnMut(&mut Translator<'a>, Item) -> Lines;

/// A list or a string that is gone through by index.
pub struct Row {
    pub code: Code,
    /// Whether the loop may change it.
    is_live: bool,
}

pub fn is_row(items: &Iterable) -> bool {
    matches!(&items.kind, IterableKind::Items(row) if row.ty.element().is_some())
        || matches!(items.kind, IterableKind::Live(_))
}

impl<'a> Translator<'a> {
    /// The body must bind its item to the `binding`, if there is one.
    pub fn each(&mut self, items: &Iterable, binding: Option<Binding>, body: Body<'_, 'a>) -> Lines {
        match &items.kind {
            IterableKind::Range { start, stop, step } => {
                let bounds = self.range(start, stop, step);
                self.count(bounds, false, binding, body)
            }
            IterableKind::Items(dict @ Expression { ty: Type::Dict(..), .. }) => {
                let dict = self.expression(dict);
                self.go_through(&self.keys_of(&dict), binding, body)
            }
            IterableKind::Entries(dict) => self.entries(dict, body),
            IterableKind::Items(row) if row.ty != Type::Str => {
                if let Some(lines) = self.go_through_places(row, body) {
                    return lines;
                }
                let code = self.passing_row(row);
                self.go_through(&self.stable(Node::Expression(row), code), binding, body)
            }
            IterableKind::Items(_) | IterableKind::Live(_) => {
                let mut steps = Lines::default();
                let rows = [self.row(&mut steps, items)];
                steps.then(self.by_index(&rows, None, &mut |this, _, mut items| body(this, items.remove(0))))
            }
            IterableKind::Reversed(inner) => self.backwards(inner, binding, body),
            IterableKind::Enumerate { items, start } => self.enumerate(items, start.as_ref(), binding, body),
            IterableKind::Zip(sources) => self.zip(sources, binding, body),
            IterableKind::Product(sources) => {
                let mut steps = Lines::default();
                let rows: Vec<Code> = sources.iter().map(|source| self.list_row(&mut steps, source)).collect();
                steps.then(self.product(&rows, &[], body))
            }
            IterableKind::Comprehension { clauses, element } => self.clauses(clauses, element, body),
            IterableKind::Combinations { .. } | IterableKind::Power { .. } | IterableKind::Call(..) => {
                self.generate(items, binding, FrameKind::Callback, body)
            }
        }
    }

    /// Its start, stop and step.
    pub fn range(&mut self, start: &Option<Expression>, stop: &Expression, step: &Option<Expression>) -> [Code; 3] {
        [self.expression_or(start.as_ref(), 0), self.expression(stop), self.expression_or(step.as_ref(), 1)]
    }

    fn count(&mut self, bounds: [Code; 3], is_reversed: bool, binding: Option<Binding>, body: Body<'_, 'a>) -> Lines {
        let syntax = self.syntax;
        let [start, stop, step] = &bounds;
        let is_natural = match step.as_number() {
            Some(1..) => start.is_natural,
            Some(_) => stop.is_natural || stop.as_number() == Some(-1),
            None => false,
        };
        // A plain loop of C++ takes one step past the end, which must not pass 64 bits.
        let is_plain_loop = !is_reversed
            && step.as_number().is_some_and(|step| {
                let has_room = stop.number.is_some_and(|stop| stop.checked_add(step).is_some());
                step == 1 || !syntax.is_rust() && (step == -1 || step < 0 && is_natural || has_room)
            });
        self.scoped(|this| {
            let as_code = |name: &str| Code { is_natural, ..Code::constant(name, &Type::Int) };
            let (name, usage, item) = this.loop_variable(binding, "i", as_code);
            let heading = if is_plain_loop {
                this.counting_heading(&name, &bounds)
            } else {
                let range =
                    syntax.call(if is_reversed { "range_backwards" } else { "range_by" }, &bounds, &Type::Int).text;
                syntax.pick(
                    format!("for ({} : {range})", syntax.typed_name(&name, "Int", usage)),
                    format!("for {name} in {range}"),
                )
            };
            this.in_loop(&heading, |this| body(this, item))
        })
    }

    /// The step is a literal, and in Rust it is 1.
    fn counting_heading(&mut self, name: &str, [start, stop, step]: &[Code; 3]) -> String {
        if self.syntax.is_rust() {
            let start = if stop.form == Form::Literal { self.syntax.owned(start) } else { start.clone() };
            return format!("for {name} in {}..{}", start.at_least(Rank::Sum), stop.at_least(Rank::Sum));
        }
        let mut variables = format!("Int {name} = {}", start.text);
        let mut end = stop.at_least(Rank::Sum);
        if !stop.is_lasting {
            end = self.fresh_name("stop");
            variables += &format!(", {end} = {}", stop.text);
        }
        let rest = match step.as_number() {
            Some(1) => format!("{name} < {end}; {name}++"),
            Some(-1) => format!("{name} > {end}; {name}--"),
            Some(0..) => format!("{name} < {end}; {name} += {}", step.text),
            _ => format!("{name} > {end}; {name} += {}", step.text),
        };
        format!("for ({variables}; {rest})")
    }

    /// A loop over a list that stays as it is.
    pub fn go_through(&mut self, list: &Code, binding: Option<Binding>, body: Body<'_, 'a>) -> Lines {
        let syntax = self.syntax;
        let ty = syntax.element_type(&list.ty);
        self.scoped(|this| {
            let as_code = |name: &str| match is_plain(&ty) {
                true => Code::constant(name, &ty),
                false => Code { is_lasting: true, ..syntax.referred(name.into(), &ty) },
            };
            let (name, usage, item) = this.loop_variable(binding, "item", as_code);
            let heading = syntax.pick(
                format!("for ({} : {})", syntax.typed_name(&name, &syntax.lent_type(&ty), usage), list.text),
                format!("for {}{name} in {}.iter()", if is_plain(&ty) { "&" } else { "" }, list.at_least(Rank::Term)),
            );
            this.in_loop(&heading, |this| body(this, item))
        })
    }

    fn backwards(&mut self, items: &Iterable, binding: Option<Binding>, body: Body<'_, 'a>) -> Lines {
        if let IterableKind::Range { start, stop, step } = &items.kind {
            let bounds = self.range(start, stop, step);
            return self.count(bounds, true, binding, body);
        }
        let mut steps = Lines::default();
        let list = self.collected(&mut steps, items);
        let reversed = Code::term(format!("reversed({})", self.syntax.owned(&list).text), &list.ty);
        steps.then(self.go_through(&reversed, binding, body))
    }

    /// The items as a row that has a name.
    pub fn row(&mut self, steps: &mut Lines, items: &Iterable) -> Row {
        match &items.kind {
            IterableKind::Live(local) => Row { code: self.variable(*local), is_live: true },
            IterableKind::Items(row) if is_row(items) => {
                if let Some(code) = self.kept_view(steps, row) {
                    return Row { code, is_live: false };
                }
                let code = self.expression(row);
                let code = self.stable(Node::Expression(row), code);
                let code = match code.form {
                    Form::Place if is_variable(row) => Code { is_lasting: true, ..code },
                    Form::Place | Form::Reference if self.is_place(row) => self.refer_to(steps, "row", code),
                    _ => self.keep(steps, "row", code),
                };
                Row { code, is_live: false }
            }
            _ => Row { code: self.list_row(steps, items), is_live: false },
        }
    }

    fn list_row(&mut self, steps: &mut Lines, items: &Iterable) -> Code {
        let list = self.collected(steps, items);
        self.keep(steps, "row", list)
    }

    pub fn items_at(&self, rows: &[Row], index: &Code) -> Vec<Item> {
        let item = |row: &Row| {
            let element = self.element(&row.code, index);
            Item::One(if row.is_live { self.syntax.owned(&element) } else { element })
        };
        rows.iter().map(item).collect()
    }

    /// A loop over the indices that all the rows have.
    pub fn by_index(
        &mut self,
        rows: &[Row],
        index_name: Option<Binding>,
        body: &mut dyn FnMut(&mut Self, Code, Vec<Item>) -> Lines,
    ) -> Lines {
        self.scoped(|this| {
            let as_code = |name: &str| Code::constant(name, &Type::Int).natural();
            let (name, _, _) = this.loop_variable(index_name, "i", as_code);
            let index = as_code(&name);
            let lengths = rows.iter().map(|row| this.length(&row.code));
            let shortest = lengths.reduce(|first, second| this.extreme("min", &first, &second)).expect("one or more");
            let has_index = this.comparison(&index, Comparison::Less, &shortest);
            let mut lines = Lines::default();
            let heading = if !this.syntax.is_rust() {
                format!("for (Int {name} = 0; {}; {name}++)", has_index.text)
            } else if rows.iter().any(|row| row.is_live) {
                lines = this.syntax.when(&has_index.negated().text, &Lines::of("break;"));
                format!("for {name} in 0_i64..")
            } else {
                format!("for {name} in 0..{}", shortest.at_least(Rank::Bits))
            };
            this.in_loop(&heading, |this| {
                let items = this.items_at(rows, &index);
                lines.then(body(this, index, items))
            })
        })
    }

    fn enumerate(
        &mut self,
        items: &Iterable,
        start: Option<&Expression>,
        binding: Option<Binding>,
        body: Body<'_, 'a>,
    ) -> Lines {
        let mut steps = Lines::default();
        if is_row(items) && start.is_none() {
            let rows = [self.row(&mut steps, items)];
            let counter = binding.and_then(|binding| binding.part(0)).filter(|&part| self.can_name_loop(part));
            return steps.then(self.by_index(&rows, counter, &mut |this, index, mut items| {
                items.insert(0, if counter.is_some() { Item::Bound } else { Item::One(index) });
                body(this, Item::Several(items))
            }));
        }
        let first = self.expression_or(start, 0);
        let counter = self.own_variable(&mut steps, "counter", &first, Usage::CHANGED);
        steps.then(self.each(items, binding.and_then(|binding| binding.part(1)), &mut |this, item| {
            let (lines, index) = this.take_next(&counter);
            lines.then(body(this, Item::Several(vec![Item::One(index), item])))
        }))
    }

    /// The counter's value before it is raised. That comes first in a round, which `continue` may cut short.
    pub fn take_next(&mut self, counter: &Code) -> (Lines, Code) {
        let mut lines = Lines::default();
        let index = self.keep(&mut lines, "index", counter.clone());
        self.may_store_in_vain = true;
        (lines.then(Lines::of(format!("{} += 1;", counter.text))), index)
    }

    fn product(&mut self, rows: &[Code], chosen: &[Code], body: Body<'_, 'a>) -> Lines {
        let Some((row, later_rows)) = rows.split_first() else {
            return body(self, Item::Several(chosen.iter().cloned().map(Item::One).collect()));
        };
        self.go_through(row, None, &mut |this, item| {
            let chosen = [chosen, &[this.value_of(item)]].concat();
            this.product(later_rows, &chosen, body)
        })
    }

    fn clauses(&mut self, clauses: &[Clause], element: &Expression, body: Body<'_, 'a>) -> Lines {
        match clauses {
            [] => {
                let element = self.expression(element);
                body(self, Item::One(element))
            }
            [Clause::If(condition), later @ ..] => {
                let condition = self.expression(condition);
                self.syntax.when(&condition.text, &self.clauses(later, element, body))
            }
            [Clause::For { target, items }, later @ ..] => {
                let binding = Binding::new(target, None);
                let ahead = self.read_ahead(items, lazy::start_of_round(later, element));
                let outer = self.unstable.clone();
                self.unstable.extend(flow::written_in_rounds(later, element));
                let rounds = self.each(items, Some(binding), &mut |this, item| {
                    this.unstable.truncate(outer.len());
                    this.bind(binding, item).then(this.clauses(later, element, body))
                });
                self.unstable = outer;
                ahead.then(rounds)
            }
        }
    }

    /// A call of a generator, with the body as its callback.
    pub fn generate(
        &mut self,
        items: &Iterable,
        binding: Option<Binding>,
        kind: FrameKind,
        body: Body<'_, 'a>,
    ) -> Lines {
        let syntax = self.syntax;
        let mut steps = Lines::default();
        let (function, mut arguments) = self.generator_call(&mut steps, items);
        let callback = |this: &mut Self| {
            let (parameter, item) = this.callback_parameter(&items.item, binding);
            let mut lines = body(this, item);
            if !lines.is_closed {
                lines.add(Lines::returning("false"));
            }
            let start = syntax.pick(format!("[&]({parameter}) -> bool"), format!("&mut |{parameter}|"));
            format!("{start} {}", syntax.function_body(&lines))
        };
        steps.then(self.in_callback(kind, |this| {
            arguments.push(this.scoped(callback));
            format!("{function}({})", arguments.join(", "))
        }))
    }

    fn generator_call(&mut self, steps: &mut Lines, items: &Iterable) -> (String, Vec<String>) {
        let (helper, items, size) = match &items.kind {
            IterableKind::Combinations { items, size } => ("combinations", items, size),
            IterableKind::Power { items, repeat } => ("product_of", items, repeat),
            IterableKind::Call(function, arguments) => {
                return (
                    self.syntax.member(self.plan.name(Definition::Function(*function))),
                    self.arguments(*function, arguments),
                );
            }
            _ => unreachable!("no other iterable takes a callback"),
        };
        (
            helper.into(),
            [self.collected(steps, items), self.expression(size)].map(|argument| self.syntax.lent(&argument)).into(),
        )
    }

    fn callback_parameter(&mut self, ty: &Type, binding: Option<Binding>) -> (String, Item) {
        let syntax = self.syntax;
        if *ty == Type::Position {
            let name = self.fresh_name("states");
            let position = syntax.pick(
                Code::term(format!("{}({name}.begin(), {name}.end())", syntax.type_name(ty)), ty),
                syntax.lent_variable(&name, ty),
            );
            let type_name = syntax.pick("const auto&".into(), syntax.lent_type(ty));
            return (syntax.typed_name(&name, &type_name, Usage::READ), Item::One(position));
        }
        let (name, usage, item) = self.loop_variable(binding, "item", |name| Code::constant(name, ty));
        (syntax.typed_name(&name, &syntax.pick(syntax.lent_type(ty), syntax.type_name(ty)), usage), item)
    }
}
