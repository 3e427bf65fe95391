//! Translates a statement.

use super::cache;
use super::code::{Code, Form, Lines, Rank, is_plain};
use super::flow;
use super::jumps::{FrameKind, Jump};
use super::lazy;
use super::loops::Body;
use super::operators::common_symbol;
use super::plan::Definition;
use super::references::is_branching;
use super::scope::{Binding, Item, Translator};
use super::stack;
use crate::lang::Type;
use crate::lang::tree::{
    Branch, Expression, ExpressionKind, Iterable, IterableKind, Operator, Reduction, Slot, Statement, StatementKind,
    Target,
};
use crate::lang::walk::Node;

/// The `if` for an assignment that [`is_branching`].
fn as_branches(statement: &Statement) -> Option<Statement> {
    let StatementKind::Assign { target, value } = &statement.kind else { return None };
    let ExpressionKind::Conditional { condition, then, otherwise } = &value.kind else { return None };
    let bare = |kind| Statement::bare(kind, statement.place);
    let block = |value: &Expression| vec![bare(StatementKind::Assign { target: target.clone(), value: value.clone() })];
    is_branching(target, value).then(|| {
        let branches = vec![Branch { condition: (**condition).clone(), body: block(then) }];
        bare(StatementKind::If { branches, otherwise: block(otherwise) })
    })
}

impl<'a> Translator<'a> {
    pub fn block(&mut self, block: &[Statement]) -> Lines {
        self.scoped(|this| this.statements(block, block.len()))
    }

    /// The first `count` statements. The others only show what becomes of their variables.
    pub fn statements(&mut self, block: &[Statement], count: usize) -> Lines {
        let mut lines = Lines::default();
        for (index, statement) in block[..count].iter().enumerate() {
            if statement.follows_blank_line && index > 0 {
                lines.add(Lines::of(""));
            }
            lines.add(Lines::comments(statement.comment.as_slice()));
            self.find_references(&block[index..]);
            lines.add(self.statement(statement, &block[index + 1..]));
        }
        lines
    }

    fn statement(&mut self, statement: &Statement, later: &[Statement]) -> Lines {
        if let Some(branches) = as_branches(statement) {
            return self.statement(&branches, later);
        }
        let syntax = self.syntax;
        let mut steps = match statement.kind {
            StatementKind::If { .. } | StatementKind::While { .. } | StatementKind::For { .. } => {
                self.declare_ahead(statement, later)
            }
            _ => Lines::default(),
        };
        let last = match &statement.kind {
            StatementKind::Comment(text) => Lines::comment(text),
            StatementKind::Assign { target, value } => self.assign(&mut steps, target, value, later),
            StatementKind::Update { slot, operator, value } => self.update(&mut steps, slot, *operator, value),
            StatementKind::Append { list, item } => {
                let item = self.operand_for(&mut steps, list, item);
                syntax.push(&self.slot(&mut steps, list), &item)
            }
            StatementKind::Extend { list, items } => {
                let more = self.collect(&mut steps, items);
                let more = self.apart_from(&mut steps, list, Node::Iterable(items), more);
                let list = self.slot(&mut steps, list);
                self.lengthen(&list, &more)
            }
            StatementKind::Sort { list, reverse } => {
                let list = self.slot(&mut steps, list);
                syntax.assign(&list, &self.sorted(&list, reverse.as_ref()))
            }
            StatementKind::Evaluate(value) if value.ty == Type::Nothing => {
                Lines::of(format!("{};", self.prepared(&mut steps, value).text))
            }
            StatementKind::Forget(id) if self.plan.used.contains_key(&Definition::Function(*id)) => {
                cache::clear(self.plan, *id)
            }
            StatementKind::Forget(_) => Lines::default(),
            StatementKind::Evaluate(value) => match (&value.kind, self.expression(value)) {
                (ExpressionKind::Pop { .. }, call) if call.rank == Rank::Term => Lines::of(format!("{};", call.text)),
                (_, value) => syntax.discard(&value),
            },
            StatementKind::If { branches, otherwise } => self.branch(branches, otherwise),
            StatementKind::While { condition, body } => self.repeat(condition, body),
            StatementKind::For { target, items, body } => {
                self.read_ahead(items, lazy::start_of_body(body)).then(self.go_over(target, items, body))
            }
            StatementKind::Break => self.jump(Jump::Out(self.loop_starts.last().copied().unwrap_or(0))),
            StatementKind::Continue => self.next_round(),
            StatementKind::Return(None) => self.jump(Jump::End),
            StatementKind::Return(Some(value)) if self.lends => Lines::returning(&syntax.lent(&self.place(value))),
            StatementKind::Return(Some(value)) => {
                let mut result = self.prepared(&mut steps, value);
                if self.can_give_away(value) {
                    result.form = Form::Fresh;
                }
                self.jump(Jump::Return(result))
            }
            StatementKind::Yield(value) => {
                let is_passing = value.ty == Type::Position && (syntax.is_rust() || !self.has_fixed_callback);
                let item = if is_passing { self.passing_row(value) } else { self.prepared(&mut steps, value) };
                self.give(&Code { ty: value.ty.clone(), ..item })
            }
            StatementKind::YieldFrom(items) => {
                self.each_or_call(items, None, true, &mut |this, item| this.give(&this.value_of(item)))
            }
            StatementKind::MissingReturn | StatementKind::Fail(_) => syntax.fail(),
        };
        steps.then(last)
    }

    /// Whether it is a local that owns its value, and that can be returned without a copy.
    fn can_give_away(&self, value: &Expression) -> bool {
        let ExpressionKind::Local(local) = value.kind else { return false };
        !self.variable(local).is_lasting
            && !self.is_pointer(local)
            && !self.locals[local].is_lent
            && !self.is_in_callback()
    }

    fn give(&mut self, item: &Code) -> Lines {
        let syntax = self.syntax;
        self.has_yielded = true;
        let argument = if item.ty == Type::Position { syntax.lent(item) } else { syntax.owned(item).text };
        let call = match self.has_fixed_callback {
            true => stack::checked_yield(syntax, &argument),
            false => format!("{}({argument})", syntax.pick("yield", "yield_")),
        };
        syntax.when(&call, &self.jump(Jump::Stop))
    }

    fn assign(&mut self, steps: &mut Lines, target: &Target, value: &Expression, later: &[Statement]) -> Lines {
        let item = match (target, &value.kind) {
            (Target::Slot(slot), ExpressionKind::Binary(Operator::Concatenate, left, right))
                if slot.ty == Type::Str
                    && slot.indices.is_empty()
                    && matches!(left.kind, ExpressionKind::Local(local) if local == slot.local) =>
            {
                return self.update(steps, slot, Operator::Concatenate, right);
            }
            (Target::Slot(slot), ExpressionKind::Reduce(Reduction::Collect, items))
                if self.can_collect_into(slot, items) =>
            {
                return self.collect_into(slot, self.usage(slot.local, Binding::new(target, Some(later))), items);
            }
            (Target::Slot(slot), _) if !slot.indices.is_empty() => Item::One(self.operand_for(steps, slot, value)),
            (Target::Unpack(parts, _), ExpressionKind::Tuple(members)) => {
                let pairs = parts.iter().zip(members);
                Item::Several(pairs.map(|pair| Item::One(self.member_for(steps, target, value, pair))).collect())
            }
            _ => Item::One(self.place_for(steps, target, value, false).unwrap_or_else(|| {
                let code = self.prepared(steps, value);
                // A result stays in its cache until the next answer.
                let is_cached = matches!(value.kind, ExpressionKind::Call(id, _) if self.plan.keeps_results(id));
                let is_kept = is_cached && !is_plain(&code.ty) && matches!(target, Target::Slot(_));
                Code { is_lasting: code.is_lasting || is_kept, ..code }
            })),
        };
        self.bind(Binding::new(target, Some(later)), item)
    }

    /// The member of a tuple that goes to a part of the target. It is worked out first if a store could change it.
    fn member_for(
        &mut self,
        steps: &mut Lines,
        target: &Target,
        tuple: &Expression,
        (part, member): (&Target, &Expression),
    ) -> Code {
        let syntax = self.syntax;
        let slots = target.slots();
        let is_entangled =
            flow::pops(member) || slots.iter().any(|slot| flow::mentions(Node::Expression(member), slot.local));
        if let Some(place) = self.place_for(steps, part, member, is_entangled) {
            return place;
        }
        let mut code = self.expression(member);
        if !is_entangled || code.is_lasting {
            return code;
        } else if is_plain(&code.ty) {
            return self.keep(steps, "next", code);
        }
        // As in `a, b = b, a`, a list may move out of a local that gets another one, and is not named again.
        if let ExpressionKind::Local(local) = member.kind {
            let nodes = slots.iter().map(|slot| Node::Assigned(slot)).chain([Node::Expression(tuple)]);
            let mentions = nodes.flat_map(Node::and_below).filter(|node| node.named_local() == Some(local)).count();
            if flow::binds(target, local) && mentions == 2 && !self.is_pointer(local) {
                let take =
                    syntax.pick(format!("std::move({})", code.text), format!("std::mem::take(&mut {})", code.text));
                code = Code::term(take, &code.ty);
            }
        }
        let next = self.keep(steps, "next", code);
        Code::term(syntax.pick(format!("std::move({})", next.text), next.text), &next.ty)
    }

    fn update(&mut self, steps: &mut Lines, slot: &Slot, operator: Operator, value: &Expression) -> Lines {
        let syntax = self.syntax;
        let value = self.operand_for(steps, slot, value);
        let place = self.slot(steps, slot);
        match (operator, common_symbol(operator)) {
            (_, Some((symbol, _))) if slot.ty == Type::Int => {
                Lines::of(format!("{} {symbol}= {};", place.text, value.text))
            }
            (Operator::Concatenate, _) if slot.ty == Type::Str => {
                Lines::of(format!("{} += {};", place.text, syntax.pick(value.text.clone(), syntax.lent(&value))))
            }
            (Operator::Concatenate, _) => self.lengthen(&place, &value),
            _ => syntax.assign(&place, &self.binary(operator, &place, &value)),
        }
    }

    fn lengthen(&self, list: &Code, more: &Code) -> Lines {
        Lines::of(self.syntax.pick(
            format!("extend({}, {});", list.text, more.text),
            format!("{}.extend_from_slice({});", list.at_least(Rank::Term), self.syntax.lent(more)),
        ))
    }

    fn branch(&mut self, branches: &[Branch], otherwise: &[Statement]) -> Lines {
        if let ([Branch { condition, body }], []) = (branches, otherwise) {
            let condition = self.expression(condition).text;
            return self.syntax.when(&condition, &self.block(body));
        }
        let mut arms: Vec<(String, Lines)> = Vec::new();
        for Branch { condition, body } in branches {
            let keyword = if arms.is_empty() { "if" } else { "else if" };
            arms.push((self.syntax.heading(keyword, &self.expression(condition).text), self.block(body)));
        }
        if !otherwise.is_empty() {
            arms.push(("else".into(), self.block(otherwise)));
        }
        let texts: Vec<String> = arms.iter().map(|(heading, body)| format!("{heading} {}", body.braced())).collect();
        let is_closed = !otherwise.is_empty() && arms.iter().all(|(_, body)| body.is_closed);
        Lines { is_closed, ..Lines::compound(texts.join(" ")) }
    }

    fn repeat(&mut self, condition: &Expression, body: &[Statement]) -> Lines {
        let is_endless = condition.is_always_true();
        let heading = match is_endless {
            true => self.syntax.pick("while (true)", "loop").into(),
            false => self.syntax.heading("while", &self.expression(condition).text),
        };
        self.loop_starts.push(self.frames.len());
        let lines = self.in_loop(&heading, |this| this.block(body));
        self.loop_starts.pop();
        Lines { is_closed: is_endless && !flow::breaks(body), ..lines }
    }

    fn go_over(&mut self, target: &Target, items: &Iterable, body: &[Statement]) -> Lines {
        let binding = Binding::new(target, Some(body));
        let in_target = target.slots().into_iter().map(|slot| slot.local);
        let outer = std::mem::replace(
            &mut self.unstable,
            Node::all_in(body).filter_map(flow::written).chain(in_target).collect(),
        );
        self.loop_starts.push(self.frames.len());
        let is_plain_body = !flow::breaks(body) && !flow::returns(body);
        let lines = self.each_or_call(items, Some(binding), is_plain_body, &mut |this, item| {
            this.unstable.clear();
            this.bind(binding, item).then(this.block(body))
        });
        self.unstable = outer;
        self.loop_starts.pop();
        lines
    }

    /// A plain body has no `break` and no `return`.
    fn each_or_call(
        &mut self,
        items: &Iterable,
        binding: Option<Binding>,
        is_plain: bool,
        body: Body<'_, 'a>,
    ) -> Lines {
        match items.kind {
            IterableKind::Combinations { .. } | IterableKind::Power { .. } | IterableKind::Call(..) if is_plain => {
                self.generate(items, binding, FrameKind::PlainCallback, body)
            }
            _ => self.each(items, binding, body),
        }
    }
}
