//! Lists and strings. A sum such as `a[:i] + [x] + a[i + 1:]` is built as one row, with none for its terms.

use super::Compiler;
use super::loops::Item;
use crate::lang::Type;
use crate::lang::library;
use crate::lang::primitives::heap::{handle, letter};
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{ABSENT, Instruction, Native, Register};
use crate::lang::tree::{Expression, ExpressionKind, Iterable, IterableKind, Operator, Reduction};
use crate::lang::walk::Node;

impl Compiler<'_> {
    pub(super) fn constant_string(&mut self, text: &str) -> i64 {
        match text.as_bytes() {
            &[code] => letter(code.into()),
            codes => self.add_constant(codes.iter().copied().map(i64::from).collect()),
        }
    }

    fn add_constant(&mut self, row: Vec<i64>) -> i64 {
        self.constants.push(row);
        handle(self.constants.len() - 1)
    }

    /// The handle of a list of constants that has no lists in it. Whoever takes it must not change it.
    pub(super) fn constant_row(&mut self, list: &Expression) -> Option<i64> {
        let ExpressionKind::List(elements) = &list.kind else { return None };
        let mut words = Vec::new();
        elements.iter().try_for_each(|element| self.constant_words(element, &mut words))?;
        Some(self.add_constant(words))
    }

    fn constant_words(&mut self, value: &Expression, words: &mut Vec<i64>) -> Option<()> {
        match &value.kind {
            ExpressionKind::Str(text) => words.push(self.constant_string(text)),
            ExpressionKind::Tuple(members) => {
                members.iter().try_for_each(|member| self.constant_words(member, words))?
            }
            _ => words.push(value.constant()?),
        }
        Some(())
    }

    /// `row[index]`, for a row of this type.
    pub(super) fn element(&mut self, ty: &Type, row: Register, index: Register, to: Register) {
        self.emit(match self.stride(ty) {
            _ if *ty == Type::Str => Instruction::Letter { to, row, index },
            1 => Instruction::Word { to, row, index },
            width => Instruction::Element { to, row, index, width },
        });
    }

    pub(super) fn build_row(&mut self, expression: &Expression, row: Register) {
        if let Some([source, stop, middle, start]) = as_splice(expression)
            && !self.program.has_effects(Node::Expression(expression))
        {
            return self.within(expression.place, |this| {
                let source = this.borrow(source)[0];
                let stop = this.word(stop);
                let middle = this.borrow(middle)[0];
                let start = this.word(start);
                let width = this.stride(&expression.ty);
                this.emit(Instruction::Splice { to: row, source, stop, middle, start, width });
            });
        }
        self.emit(Instruction::NewRow { to: row });
        self.append(row, expression);
    }

    /// Appends the elements of a list or a string to a row that the expression does not read.
    fn append(&mut self, row: Register, expression: &Expression) {
        self.within(expression.place, |this| match &expression.kind {
            ExpressionKind::Binary(Operator::Concatenate, left, right)
                if this.program.has_effects(Node::Expression(right)) =>
            {
                let sources = [this.word(left), this.word(right)];
                sources.into_iter().for_each(|source| this.extend(row, source, &expression.ty));
            }
            ExpressionKind::Binary(Operator::Concatenate, left, right) => {
                this.append(row, left);
                this.append(row, right);
            }
            ExpressionKind::Format(strings) => strings.iter().for_each(|string| this.append(row, string)),
            ExpressionKind::List(elements) => {
                elements.iter().for_each(|element| this.push(row, Item::Expression(element)));
            }
            ExpressionKind::Reduce(Reduction::Collect, items) => this.push_all(row, items),
            ExpressionKind::Str(text) if text.len() == 1 => {
                let from = this.number(text.as_bytes()[0].into());
                this.emit(Instruction::Push { row, from, width: 1 });
            }
            ExpressionKind::Slice { row: source, start, stop, step: None } => {
                let source = this.borrow(source)[0];
                let start = start.as_ref().map_or(ABSENT, |start| this.word(start));
                let stop = stop.as_ref().map_or(ABSENT, |stop| this.word(stop));
                this.emit(Instruction::Extend { row, source, start, stop, width: this.stride(&expression.ty) });
            }
            _ => {
                let source = this.borrow(expression)[0];
                this.extend(row, source, &expression.ty);
            }
        });
    }

    /// Appends a whole row of this type.
    pub(super) fn extend(&mut self, row: Register, source: Register, ty: &Type) {
        self.emit(Instruction::Extend { row, source, start: ABSENT, stop: ABSENT, width: self.stride(ty) });
    }

    pub(super) fn push(&mut self, row: Register, item: Item) {
        self.within(self.place, |this| {
            let width = match item {
                Item::Words(words) => words.len(),
                Item::Expression(expression) => width(&expression.ty),
            };
            let from = this.item_side_by_side(item);
            this.emit(Instruction::Push { row, from, width: width as u16 });
        });
    }

    /// Appends all the items to a list.
    pub(super) fn push_all(&mut self, row: Register, items: &Iterable) {
        let Some(list) = items.whole_list().or(items.whole_set()) else {
            return self.for_each(items, &mut |this, item, _| this.push(row, item));
        };
        let source = self.iterated(list);
        self.extend(row, source, &list.ty);
    }

    /// Makes a new list of the items.
    pub(super) fn collect(&mut self, items: &Iterable, row: Register) {
        match &items.kind {
            IterableKind::Items(list) if items.whole_list().is_some() => self.build_row(list, row),
            IterableKind::Reversed(forward) if matches!(forward.kind, IterableKind::Items(_)) => {
                self.collect(forward, row);
                let nothing = self.fresh_word();
                self.builtin(&library::REVERSE, &Type::list_of(items.item.clone()), &[row], &[nothing]);
            }
            _ => {
                self.emit(Instruction::NewRow { to: row });
                self.push_all(row, items);
            }
        }
    }

    /// A list of the items, which is only looked at.
    pub(super) fn borrow_all(&mut self, items: &Iterable) -> Register {
        if let Some(list) = items.whole_list() {
            return self.borrow(list)[0];
        }
        let row = self.fresh_word();
        self.collect(items, row);
        row
    }

    pub(super) fn sort(&mut self, row: Register, element: &Type, reverse: Option<&Expression>) {
        let is_reversed = self.word_or(reverse, 0);
        self.native_in_place(Native::Sort, element, &[row, is_reversed]);
    }

    pub(super) fn slice_with_step(&mut self, slice: &Expression, to: Register) {
        let ExpressionKind::Slice { row, start, stop, step } = &slice.kind else { unreachable!("this is a slice") };
        let source = self.borrow(row)[0];
        let arguments = self.fresh(4);
        self.copy(&[source], &arguments);
        for (bound, &register) in [start, stop, step].into_iter().zip(&arguments[1..]) {
            if let Some(bound) = bound {
                self.put(bound, &[register]);
            }
        }
        let are_given = [self.number(start.is_some().into()), self.number(stop.is_some().into())];
        self.native(Native::Slice, &self.stored_in(&row.ty), &[&arguments[..], &are_given].concat(), to);
    }
}

/// The `a`, `i`, `middle` and `j` of `a[:i] + middle + a[j:]`, which is how most moves change a list or a string.
fn as_splice(expression: &Expression) -> Option<[&Expression; 4]> {
    use ExpressionKind::{Binary, Local, Slice};
    let Binary(Operator::Concatenate, front, tail) = &expression.kind else { return None };
    let Binary(Operator::Concatenate, head, middle) = &front.kind else { return None };
    let Slice { row, start: None, stop: Some(stop), step: None } = &head.kind else { return None };
    let Slice { row: other, start: Some(start), stop: None, step: None } = &tail.kind else { return None };
    matches!((&row.kind, &other.kind), (Local(a), Local(b)) if a == b).then_some([row, stop, middle, start])
}
