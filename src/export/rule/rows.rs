//! The parts of lists, strings and tuples: reading them, changing them, and joining them.

use super::code::{Code, Form, Lines, Rank, is_plain};
use super::expression::is_variable;
use super::flow;
use super::scope::Translator;
use super::syntax::Usage;
use crate::lang::tree::{Expression, ExpressionKind, Operator, Slot};
use crate::lang::walk::Node;
use crate::lang::{Missing, Type};

impl Translator<'_> {
    pub fn length(&self, row: &Code) -> Code {
        let length = match self.syntax.is_rust() {
            true => Code::new(format!("{}.len() as i64", row.at_least(Rank::Term)), &Type::Int, Rank::Bits),
            false => self.syntax.call("len", std::slice::from_ref(row), &Type::Int),
        };
        length.natural()
    }

    pub fn member(&self, tuple: &Code, index: usize) -> Code {
        let Type::Tuple(members) = &tuple.ty else { unreachable!("only a tuple has members") };
        let text = self
            .syntax
            .pick(format!("std::get<{index}>({})", tuple.text), format!("{}.{index}", tuple.at_least(Rank::Term)));
        self.part_of(tuple, Code::variable(text, &members[index]), true)
    }

    pub fn element(&self, row: &Code, index: &Code) -> Code {
        let syntax = self.syntax;
        if let Type::Dict(missing, entry) = &row.ty {
            return self.value_in(row, index, *missing, &entry[1]);
        } else if row.ty == Type::Str {
            let letter = syntax.call("letter_at", &[row.clone(), index.clone()], &Type::Str);
            return Code { form: syntax.pick(Form::Fresh, Form::Reference), ..letter };
        }
        let element = self.indexed(row, index, &syntax.element_type(&row.ty));
        if element.ty == Type::Bool && !syntax.is_rust() {
            // A vector of bools gives out proxies.
            return Code::term(format!("bool({})", element.text), &Type::Bool);
        }
        self.part_of(row, element, index.is_lasting)
    }

    /// The part lasts if the whole does. That of a temporary is copied before it goes.
    pub fn part_of(&self, whole: &Code, part: Code, is_fixed: bool) -> Code {
        if whole.form == Form::Fresh && !is_plain(&part.ty) {
            return self.syntax.copied(&part);
        }
        Code { is_lasting: whole.is_lasting && is_fixed, ..part }
    }

    pub fn indexed(&self, row: &Code, index: &Code, element: &Type) -> Code {
        if !index.is_natural {
            let helper = if self.syntax.is_rust() && matches!(row.ty, Type::Deque(_)) { "in_deque" } else { "at" };
            return self
                .syntax
                .referred(self.syntax.call(helper, &[row.clone(), index.clone()], element).text, element);
        }
        let place = if self.syntax.is_rust() && index.form != Form::Literal {
            format!("{} as usize", index.at_least(Rank::Prefix))
        } else if index.text.starts_with('[') {
            // In C++, `[[` would open an attribute, and not an index that starts with a lambda.
            format!("({})", index.text)
        } else {
            index.text.clone()
        };
        Code::variable(format!("{}[{place}]", row.at_least(Rank::Term)), element)
    }

    pub fn slice(&self, row: Code, start: Option<Code>, stop: Option<Code>, step: Option<Code>) -> Code {
        let syntax = self.syntax;
        let ty = row.ty.clone();
        let helper = if syntax.is_rust() && ty == Type::Str { "substring" } else { "slice" };
        match (start, stop, step) {
            (None, None, None) => row,
            (start, stop, None) => {
                let ends = [row, start.unwrap_or(Code::number(0)), stop.unwrap_or(Code::term("END", &Type::Int))];
                Code { form: syntax.pick(Form::Fresh, Form::Reference), ..syntax.call(helper, &ends, &ty) }
            }
            (start, stop, Some(step)) => {
                let none = syntax.pick("Maybe<Int>()", "None");
                let [start, stop] =
                    [start, stop].map(|end| Code::term(end.map_or(none.into(), |end| syntax.some(&end)), &Type::Int));
                syntax.call(&format!("{helper}_by"), &[row, start, stop, step], &ty)
            }
        }
    }

    /// These rows as one. A chain of `+` makes no rows on the way.
    pub fn concatenation(&mut self, rows: &[&Expression], ty: &Type) -> Code {
        let mut waiting: Vec<&Expression> = rows.iter().rev().copied().collect();
        let mut parts = Vec::new();
        let mut has_views = false;
        while let Some(row) = waiting.pop() {
            match &row.kind {
                ExpressionKind::Binary(Operator::Concatenate, left, right) => waiting.extend([&**right, &**left]),
                ExpressionKind::Slice { step: None, .. } if !self.syntax.is_rust() && !self.plan.has_map() => {
                    has_views = true;
                    parts.push(self.view(row));
                }
                _ => parts.push(self.passing_row(row)),
            }
        }
        let syntax = self.syntax;
        match parts.as_slice() {
            [] => syntax.string(""),
            [only] if !has_views => only.clone(),
            _ if syntax.is_rust() => {
                let views: Vec<String> = parts.iter().map(|part| syntax.viewed(part).text).collect();
                Code::term(format!("[{}].concat()", views.join(", ")), ty)
            }
            [first, second, ..] if *ty == Type::Str && !has_views => {
                let start = if second.form == Form::Literal { syntax.owned(first) } else { first.clone() };
                let operands = [&start].into_iter().chain(&parts[1..]).map(|part| part.at_least(Rank::Product));
                Code::new(operands.collect::<Vec<String>>().join(" + "), ty, Rank::Sum)
            }
            _ => syntax.call(&format!("concat<{}>", syntax.type_name(ty)), &parts, ty),
        }
    }

    /// A slice without a step, not copied. In C++ it can only be gone through and indexed.
    fn view(&mut self, slice: &Expression) -> Code {
        match &slice.kind {
            ExpressionKind::Slice { row, start, stop, .. } if !self.syntax.is_rust() => {
                let whole = self.expression(row);
                let start = self.expression_or(start.as_deref(), 0);
                let stop = stop.as_ref().map_or(Code::term("END", &Type::Int), |stop| self.expression(stop));
                self.syntax.call("view", &[whole, start, stop], &slice.ty)
            }
            _ => self.syntax.viewed(&self.expression(slice)),
        }
    }

    /// Gives a name to a [`Self::view`], if this is a slice of a list of numbers that does not change.
    pub fn kept_view(&mut self, steps: &mut Lines, slice: &Expression) -> Option<Code> {
        let ExpressionKind::Slice { row, step: None, .. } = &slice.kind else { return None };
        let is_of_numbers = matches!(&row.ty, Type::List(element) if **element == Type::Int);
        if !is_of_numbers || !is_variable(row) || !self.expression(row).is_lasting {
            return None;
        }
        let view = self.view(slice);
        let name = self.fresh_name("row");
        steps.add(self.syntax.declare(&name, self.syntax.pick("auto", "&[i64]"), Usage::READ, &view.text));
        Some(self.syntax.lent_variable(&name, &slice.ty))
    }

    /// The place that a statement changes. Indices that must be worked out first go among the `steps`.
    pub fn slot(&mut self, steps: &mut Lines, slot: &Slot) -> Code {
        let mut place = self.variable(slot.local);
        for index in &slot.indices {
            let code = self.expression(index);
            let is_entangled = flow::mentions(Node::Expression(index), slot.local) || flow::pops(index);
            let index = if is_entangled { self.keep(steps, "index", code) } else { code };
            place = self.to_change(&place, &index);
        }
        place
    }

    /// The same for an argument, whose indices have no need of that.
    pub fn slot_as_it_is(&mut self, slot: &Slot) -> Code {
        let indices = self.expressions(&slot.indices);
        indices.iter().fold(self.variable(slot.local), |place, index| self.to_change(&place, index))
    }

    /// `whole[index]`, to be changed.
    fn to_change(&self, whole: &Code, index: &Code) -> Code {
        let syntax = self.syntax;
        let element = whole.ty.indexed().expect("a slot's path has only containers");
        let (helper, more) = match whole.ty {
            Type::Dict(Missing::Number(number), _) => ("entry_or", format!(", {}", Code::number(number).text)),
            Type::Dict(..) => ("entry_of", String::new()),
            _ if !syntax.is_rust() || index.is_natural => return self.indexed(whole, index, element),
            Type::Deque(_) => ("in_deque_mut", String::new()),
            _ => ("at_mut", String::new()),
        };
        let call = format!("{helper}({}, {}{more})", syntax.lent_to_change(whole), syntax.stored(index));
        Code {
            form: Form::Place,
            ..syntax.pick(Code::term(&call, element), Code::new(format!("*{call}"), element, Rank::Prefix))
        }
    }

    /// A value for changing the slot. If it reads the same list, it is worked out first.
    pub fn operand_for(&mut self, steps: &mut Lines, slot: &Slot, value: &Expression) -> Code {
        let code = self.prepared(steps, value);
        self.apart_from(steps, slot, Node::Expression(value), code)
    }

    pub fn apart_from(&mut self, steps: &mut Lines, slot: &Slot, source: Node, value: Code) -> Code {
        if is_plain(&self.locals[slot.local].ty) || !flow::mentions(source, slot.local) || value.is_lasting {
            return value;
        }
        Code { form: Form::Fresh, is_lasting: false, ..self.keep(steps, "operand", value) }
    }
}
