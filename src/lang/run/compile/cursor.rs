//! Iterables that give an item on demand. A loop tests for its next item at its foot, so a round takes one jump.

use super::{Compiler, Label, Words};
use crate::lang::Type;
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{Expression, ExpressionKind, Iterable, IterableKind};

/// A register here is the first of those that the instruction for the next item names.
pub enum Cursor {
    Numbers(Register),
    Steps(Register),
    Elements(Register),
    Letters(Register),
    Generator(Register),
    Indexed {
        cursor: Register,
        is_string: bool,
    },
    Pairs(Register),
    /// Takes the elements of a row from the last to the first.
    Backwards {
        row: Register,
        ty: Type,
        indices: Register,
        index: Register,
    },
    /// `result` is whether the native has found an item, and then that.
    Native {
        native: Native,
        element: Type,
        arguments: Words,
        result: Words,
    },
    Counted {
        count: Register,
        items: Box<Cursor>,
    },
    Zipped(Vec<Lane>),
}

/// An argument of `zip`, with the width of its item.
type Lane = (Cursor, usize);

impl Compiler<'_> {
    /// A loop over a cursor. `round` compiles the body, given the label for `continue`.
    pub(super) fn drive(&mut self, cursor: &Cursor, to: &[Register], round: &mut dyn FnMut(&mut Self, Label)) {
        let (body, next, end) = (self.label(), self.label(), self.label());
        let place = self.place;
        self.jump(next);
        self.bind(body);
        self.complete(cursor, to, end);
        self.within(place, |this| round(this, next));
        self.bind(next);
        self.advance(cursor, to, body);
        self.bind(end);
    }

    pub(super) fn cursor(&mut self, items: &Iterable) -> Cursor {
        match &items.kind {
            IterableKind::Range { start, stop, step }
                if step.as_ref().is_none_or(|step| step.constant() == Some(1)) =>
            {
                Cursor::Numbers(self.range(start.as_ref(), stop, None)[0])
            }
            IterableKind::Range { .. } => Cursor::Steps(self.steps(items)[0]),
            IterableKind::Items(set @ Expression { ty: Type::Set(_), .. }) => self.inside(Native::NextInSet, set),
            IterableKind::Items(deque @ Expression { ty: Type::Deque(_), .. }) => {
                self.inside(Native::NextInDeque, deque)
            }
            IterableKind::Items(dict @ Expression { ty: Type::Dict(..), .. }) | IterableKind::Entries(dict) => {
                self.inside(Native::NextInDict, dict)
            }
            IterableKind::Items(row) => {
                let handle = self.iterated(row);
                self.cursor_over(handle, &row.ty)
            }
            IterableKind::Live(local) => {
                let list = self.local(*local)[0];
                self.cursor_over(list, &self.frame.locals[*local].ty.clone())
            }
            IterableKind::Reversed(forward) => self.reversed(forward),
            IterableKind::Enumerate { items, start } => self.counted(items, start.as_ref()),
            IterableKind::Zip(lanes) if is_pair_of_lists(items) => {
                let cursor = self.snapshot(&lanes[0]);
                self.number(0);
                let second_row = self.fresh_word();
                let row = self.borrow_all(&lanes[1]);
                self.copy(&[row], &[second_row]);
                Cursor::Pairs(cursor)
            }
            IterableKind::Zip(lanes) => Cursor::Zipped(self.lanes(lanes)),
            IterableKind::Combinations { items, size } => self.choices(Native::NextCombination, items, size),
            IterableKind::Power { items, repeat } => self.choices(Native::NextTuple, items, repeat),
            IterableKind::Call(generator, arguments) => {
                let to = self.fresh_word();
                let arguments = self.arguments(arguments);
                self.emit(Instruction::Open { to, arguments, routine: *generator as u32 });
                Cursor::Generator(to)
            }
            IterableKind::Product(_) | IterableKind::Comprehension { .. } => self.listed(items),
        }
    }

    /// `enumerate`
    fn counted(&mut self, items: &Iterable, start: Option<&Expression>) -> Cursor {
        match self.cursor(items) {
            Cursor::Letters(cursor) if start.is_none() => Cursor::Indexed { cursor, is_string: true },
            Cursor::Elements(cursor) if start.is_none() && width(&items.item) == 1 => {
                Cursor::Indexed { cursor, is_string: false }
            }
            items => Cursor::Counted { count: self.counter(start), items: Box::new(items) },
        }
    }

    /// A fresh register with the first count of `enumerate`.
    pub(super) fn counter(&mut self, start: Option<&Expression>) -> Register {
        let count = self.number(0);
        if let Some(start) = start {
            self.put(start, &[count]);
        }
        count
    }

    pub(super) fn take_count(&mut self, count: Register, to: Register) {
        self.copy(&[count], &[to]);
        self.emit(Instruction::AddConstant { to: count, a: count, b: 1 });
    }

    /// A cursor over a set, a deque or a dict.
    fn inside(&mut self, native: Native, container: &Expression) -> Cursor {
        let handle = self.word(container);
        let arguments = vec![self.copy_of(&[handle])[0], self.number(0), self.number(0)];
        let result = self.fresh(1 + container.ty.parts().iter().map(width).sum::<usize>());
        Cursor::Native { native, element: self.stored_in(&container.ty), arguments, result }
    }

    /// As `snapshot`, for what takes all its items before it gives one, and so misses later changes. Both give the last
    /// register in use, so that a cursor's state can lie side by side with it.
    pub(super) fn pool(&mut self, items: &Iterable) -> Register {
        if !self.program.has_shared_changes {
            return self.snapshot(items);
        }
        let row = self.fresh_word();
        self.collect(items, row);
        self.copy_of(&[row])[0]
    }

    /// A cursor over a list of all the items, which are worked out first.
    fn listed(&mut self, items: &Iterable) -> Cursor {
        let row = self.snapshot(items);
        self.cursor_over(row, &Type::list_of(items.item.clone()))
    }

    /// A list of the items, in a register that no assignment changes.
    pub(super) fn snapshot(&mut self, items: &Iterable) -> Register {
        let row = self.borrow_all(items);
        self.copy_of(&[row])[0]
    }

    /// Arguments of `zip` that do not lead it. The frames of generators must nest, so two cannot run side by side.
    pub(super) fn lanes(&mut self, lanes: &[Iterable]) -> Vec<Lane> {
        let mut cursor = |items: &Iterable| if items.has_own_loops() { self.listed(items) } else { self.cursor(items) };
        lanes.iter().map(|items| (cursor(items), width(&items.item))).collect()
    }

    /// Writes the next item of each lane, or jumps to `end` at the first that has none.
    pub(super) fn take_from_each(&mut self, lanes: &[Lane], mut words: &[Register], end: Label) {
        for (lane, width) in lanes {
            let found = self.label();
            self.advance(lane, &words[..*width], found);
            self.jump(end);
            self.bind(found);
            self.complete(lane, &words[..*width], end);
            words = &words[*width..];
        }
    }

    /// A row that a loop goes through. The loop holds it, so `+=` must no longer append to it in place.
    pub(super) fn iterated(&mut self, row: &Expression) -> Register {
        let handle = if matches!(row.kind, ExpressionKind::Local(_)) { self.word(row) } else { self.borrow(row)[0] };
        if row.ty.is_set() {
            self.native_in_place(Native::Settle, &self.stored_in(&row.ty), &[handle]);
        }
        handle
    }

    pub(super) fn cursor_over(&mut self, row: Register, ty: &Type) -> Cursor {
        let cursor = self.copy_of(&[row])[0];
        self.number(0);
        if *ty == Type::Str { Cursor::Letters(cursor) } else { Cursor::Elements(cursor) }
    }

    /// Fresh registers with the start, the stop, and the step if one is given.
    pub(super) fn range(&mut self, start: Option<&Expression>, stop: &Expression, step: Option<&Expression>) -> Words {
        let words = self.fresh(2 + usize::from(step.is_some()));
        match start {
            Some(start) => self.put(start, &words[..1]),
            None => self.emit(Instruction::Load { to: words[0], value: 0 }),
        }
        self.put_each([stop].into_iter().chain(step), &words[1..]);
        words
    }

    /// Fresh registers with the start, the stop and the step of a range.
    pub(super) fn whole_range(&mut self, range: &Iterable) -> Words {
        let IterableKind::Range { start, stop, step } = &range.kind else { unreachable!("this is a range") };
        let mut words = self.range(start.as_ref(), stop, step.as_ref());
        if step.is_none() {
            words.push(self.number(1));
        }
        words
    }

    fn steps(&mut self, range: &Iterable) -> Words {
        let words = self.whole_range(range);
        self.native_in_place(Native::Steps, &Type::Int, &words);
        words
    }

    fn reversed(&mut self, forward: &Iterable) -> Cursor {
        let IterableKind::Items(row) = &forward.kind else {
            let steps = self.steps(forward);
            self.native_in_place(Native::ReverseSteps, &Type::Int, &steps);
            return Cursor::Steps(steps[0]);
        };
        let handle = self.iterated(row);
        let handle = self.copy_of(&[handle])[0];
        let [indices, count, _] = [self.fresh_word(), self.fresh_word(), self.number(-1)];
        self.length(&row.ty, handle, count);
        self.emit(Instruction::AddConstant { to: indices, a: count, b: -1 });
        Cursor::Backwards { row: handle, ty: row.ty.clone(), indices, index: self.fresh_word() }
    }

    fn choices(&mut self, native: Native, items: &Iterable, size: &Expression) -> Cursor {
        let arguments = vec![self.pool(items), self.fresh_word(), self.number(0)];
        self.put(size, &arguments[1..2]);
        Cursor::Native { native, element: items.item.clone(), arguments, result: self.fresh(2) }
    }

    /// Jumps to `target` if there may be another item. `complete` must follow there.
    fn advance(&mut self, cursor: &Cursor, words: &[Register], target: Label) {
        let to = words[0];
        match cursor {
            &Cursor::Numbers(cursor) => self.emit(Instruction::NextNumber { to, cursor, target }),
            &Cursor::Steps(cursor) => self.emit(Instruction::NextStep { to, cursor, target }),
            &Cursor::Elements(cursor) if words.len() == 1 => self.emit(Instruction::NextWord { to, cursor, target }),
            &Cursor::Elements(cursor) => {
                self.emit(Instruction::NextElement { to, cursor, width: words.len() as u16, target });
            }
            &Cursor::Letters(cursor) => self.emit(Instruction::NextLetter { to, cursor, target }),
            &Cursor::Indexed { cursor, is_string } => {
                self.emit(Instruction::NextIndexed { to, cursor, is_string, target })
            }
            &Cursor::Pairs(cursor) => self.emit(Instruction::NextPair { to, cursor, target }),
            &Cursor::Generator(cursor) => self.emit(Instruction::NextYielded { to, cursor, target }),
            &Cursor::Backwards { indices, index, .. } => {
                self.emit(Instruction::NextStep { to: index, cursor: indices, target });
            }
            Cursor::Native { native, element, arguments, result } => {
                let end = self.label();
                self.native(*native, element, arguments, result[0]);
                self.jump_if_truth(&Type::Bool, result[0], false, end);
                self.emit(Instruction::Repeat { target });
                self.bind(end);
            }
            Cursor::Counted { items, .. } => self.advance(items, &words[1..], target),
            Cursor::Zipped(lanes) => self.advance(&lanes[0].0, &words[..lanes[0].1], target),
        }
    }

    /// Writes the rest of an item, or jumps to `end` if there is none after all.
    fn complete(&mut self, cursor: &Cursor, words: &[Register], end: Label) {
        match cursor {
            Cursor::Backwards { row, ty, index, .. } => self.element(ty, *row, *index, words[0]),
            Cursor::Native { result, .. } => self.copy(&result[1..], words),
            Cursor::Counted { count, items } => {
                self.complete(items, &words[1..], end);
                self.take_count(*count, words[0]);
            }
            Cursor::Zipped(lanes) => {
                let (first, width) = &lanes[0];
                self.complete(first, &words[..*width], end);
                self.take_from_each(&lanes[1..], &words[*width..], end);
            }
            _ => {}
        }
    }
}

/// Whether this is `zip` of two lists whose elements take one word.
pub fn is_pair_of_lists(items: &Iterable) -> bool {
    matches!(&items.kind, IterableKind::Zip(lanes) if lanes.len() == 2 && lanes.iter().all(|items| items.whole_list().is_some()))
        && width(&items.item) == 2
}
