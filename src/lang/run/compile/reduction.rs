//! The functions of an iterable, and `in`.

use super::Compiler;
use super::loops::Item;
use crate::lang::Type;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{Comparison, Expression, Iterable, IterableKind, Reduction};

impl Compiler<'_> {
    pub(super) fn reduce(&mut self, reduction: &Reduction, items: &Iterable, ty: &Type, words: &[Register]) {
        let to = words[0];
        match reduction {
            Reduction::Collect | Reduction::Parts => self.collect_as(ty, items, to),
            Reduction::Sorted { reverse } => {
                self.collect(items, to);
                self.sort(to, &items.item, reverse.as_deref());
            }
            Reduction::Distinct => {
                self.collect(items, to);
                self.make_distinct(to, &items.item);
            }
            Reduction::Mex => self.on_list(Native::Mex, items, to),
            Reduction::Sum if items.whole_list().is_some() => self.on_list(Native::Sum, items, to),
            Reduction::Xor if items.whole_list().is_some() => self.on_list(Native::XorAll, items, to),
            Reduction::Sum => self.fold(items, to, |b| Instruction::Add { to, a: to, b }),
            Reduction::Xor => self.fold(items, to, |b| Instruction::Xor { to, a: to, b }),
            Reduction::Any => self.find_truth(items, true, to),
            Reduction::All => self.find_truth(items, false, to),
            Reduction::Min { .. } | Reduction::Max { .. } | Reduction::First { .. } => {
                self.pick(reduction, items, words)
            }
            Reduction::Join { separator } => {
                let arguments = [self.borrow_all(items), self.borrow(separator)[0]];
                self.native(Native::Join, &Type::Str, &arguments, to);
            }
        }
    }

    fn on_list(&mut self, native: Native, items: &Iterable, to: Register) {
        let row = self.borrow_all(items);
        self.native(native, &items.item, &[row], to);
    }

    /// Starts at 0, and takes in each item by an instruction.
    fn fold(&mut self, items: &Iterable, to: Register, take: impl Fn(Register) -> Instruction) {
        self.emit(Instruction::Load { to, value: 0 });
        self.for_each(items, &mut |this, item, _| {
            let item = this.item_words(item)[0];
            this.emit(take(item));
        });
    }

    /// `wanted` if an item is, and else its opposite.
    fn find_truth(&mut self, items: &Iterable, wanted: bool, to: Register) {
        self.emit(Instruction::Load { to, value: i64::from(!wanted) });
        self.for_each(items, &mut |this, item, exits| {
            match item {
                Item::Expression(condition) => this.jump_if(condition, !wanted, exits.next),
                Item::Words(words) => this.jump_if_truth(&Type::Bool, words[0], !wanted, exits.next),
            }
            this.emit(Instruction::Load { to, value: i64::from(wanted) });
            this.jump(exits.end);
        });
    }

    /// `min`, `max` or `next`. Without an item it is the default, or an error.
    fn pick(&mut self, reduction: &Reduction, items: &Iterable, to: &[Register]) {
        let found = self.number(0);
        let default = reduction.argument();
        if let Some(default) = default {
            self.put(default, to);
        }
        match reduction {
            Reduction::First { .. } => self.find_first(items, to, found),
            _ => self.find_extreme(matches!(reduction, Reduction::Min { .. }), items, to, found),
        }
        if default.is_none() {
            let message = match reduction {
                Reduction::Min { .. } => "min() of no items; give it a default=",
                Reduction::Max { .. } => "max() of no items; give it a default=",
                _ => "next() of no items; give it a default",
            };
            self.fail_unless(&Type::Bool, found, message);
        }
    }

    fn find_first(&mut self, items: &Iterable, to: &[Register], found: Register) {
        self.for_each(items, &mut |this, item, exits| {
            let item = this.item_words(item);
            this.copy(&item, to);
            this.emit(Instruction::Load { to: found, value: 1 });
            this.jump(exits.end);
        });
    }

    fn find_extreme(&mut self, is_least: bool, items: &Iterable, to: &[Register], found: Register) {
        if items.whole_list().is_some() && items.item == Type::Int {
            let row = self.borrow_all(items);
            let end = self.label();
            self.emit(Instruction::Length { to: found, row, width: 1 });
            self.jump_if_truth(&Type::Int, found, false, end);
            self.native(if is_least { Native::Least } else { Native::Greatest }, &Type::Int, &[row], to[0]);
            return self.bind(end);
        }
        self.for_each(items, &mut |this, item, _| {
            let item = this.item_words(item);
            let is_later = this.label();
            this.jump_if_truth(&Type::Int, found, true, is_later);
            this.copy(&item, to);
            this.emit(Instruction::Load { to: found, value: 1 });
            this.bind(is_later);
            this.extreme(is_least, &items.item, to, &item, to);
        });
    }

    /// `item in items`
    pub(super) fn contains(&mut self, item: &Expression, items: &Iterable, to: Register) {
        let wanted = self.borrow(item);
        if let Some((operation, container)) = items.lookup() {
            let arguments = [self.borrow(container), wanted].concat();
            return self.builtin(operation, &container.ty, &arguments, &[to]);
        }
        if items.whole_list().is_some() {
            let row = self.borrow_all(items);
            return self.native(Native::Has, &items.item, &[&[row], &wanted[..]].concat(), to);
        }
        if matches!(items.kind, IterableKind::Range { .. }) {
            let range = self.whole_range(items);
            return self.native(Native::RangeHas, &Type::Int, &[range, wanted].concat(), to);
        }
        self.emit(Instruction::Load { to, value: 0 });
        self.for_each(items, &mut |this, item, exits| {
            let item = this.item_words(item);
            this.jump_if_compared(&items.item, &item, Comparison::NotEqual, &wanted, exits.next);
            this.emit(Instruction::Load { to, value: 1 });
            this.jump(exits.end);
        });
    }
}
