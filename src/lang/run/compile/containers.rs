//! Sets, deques, dicts and optional values.

use super::{Compiler, Words};
use crate::lang::library::{Gives, Operation};
use crate::lang::primitives::dict;
use crate::lang::primitives::heap::EMPTY;
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::Iterable;
use crate::lang::{Missing, Type};

impl Compiler<'_> {
    pub(super) fn blank(&mut self, ty: &Type, mut words: &[Register]) {
        let to = words[0];
        match ty {
            Type::Tuple(members) => {
                for member in members {
                    self.blank(member, &words[..width(member)]);
                    words = &words[width(member)..];
                }
            }
            Type::Dict(_, entry) => {
                let entry_width = self.number(entry.iter().map(width).sum::<usize>() as i64);
                self.native(Native::NewDict, &Type::Int, &[entry_width], to);
            }
            Type::Deque(_) => {
                self.emit(Instruction::NewRow { to });
                self.native(Native::NewDeque, &Type::Int, &[to], to);
            }
            Type::List(_) | Type::Set(_) => self.emit(Instruction::NewRow { to }),
            _ => {
                for (&to, row) in words.iter().zip(self.shape(ty).words) {
                    self.emit(Instruction::Load { to, value: row.map_or(0, |_| EMPTY) });
                }
            }
        }
    }

    /// A new row, set, deque or dict of the items.
    pub(super) fn collect_as(&mut self, ty: &Type, items: &Iterable, to: Register) {
        if let Type::Dict(_, entry) = ty {
            self.blank(ty, &[to]);
            return self.for_each(items, &mut |this, item, _| {
                let words = this.item_words(item);
                this.native_in_place(Native::Store, &entry[0], &[&[to], &words[..]].concat());
            });
        }
        self.collect(items, to);
        if let Type::Deque(_) = ty {
            self.native(Native::NewDeque, &Type::Int, &[to], to);
        } else if ty.is_set() && items.whole_set().is_none() {
            self.make_distinct(to, &items.item);
        }
    }

    pub(super) fn make_distinct(&mut self, row: Register, element: &Type) {
        self.sort(row, element, None);
        self.native_in_place(Native::Deduplicate, element, &[row]);
    }

    pub(super) fn length(&mut self, ty: &Type, row: Register, to: Register) {
        match ty {
            Type::Deque(element) => self.native(Native::DequeLength, element, &[row], to),
            Type::Dict(..) => {
                let index = self.number(dict::LENGTH as i64);
                self.emit(Instruction::Word { to, row, index });
            }
            _ => self.emit(Instruction::Length { to, row, width: self.stride(ty) }),
        }
    }

    /// `container[index]`. A `defaultdict` gets a key that it lacks only if it `is_changed`.
    pub(super) fn look_up(
        &mut self,
        ty: &Type,
        container: Register,
        index: &[Register],
        to: &[Register],
        is_changed: bool,
    ) {
        let arguments: Words = [&[container], index].concat();
        let (missing, [key, value]) = match ty {
            Type::Dict(missing, entry) => (*missing, &**entry),
            Type::Deque(element) => return self.native(Native::DequeElement, element, &arguments, to[0]),
            _ => return self.element(ty, container, index[0], to[0]),
        };
        let (found, end) = (self.fresh(1 + to.len()), self.label());
        self.native(Native::LookUp, key, &arguments, found[0]);
        self.jump_if_truth(&Type::Bool, found[0], true, end);
        match missing {
            Missing::Error => self.fail("the dict lacks this key; test it with `in`, or write `d.get(key, default)`"),
            Missing::Number(value) => self.emit(Instruction::Load { to: found[1], value }),
            Missing::Zero | Missing::Blank => self.blank(value, &found[1..]),
        }
        if is_changed && ty.adds_keys() {
            self.store_in(ty, container, index, &found[1..]);
        }
        self.bind(end);
        self.copy(&found[1..], to);
    }

    /// `container[index] = words`
    pub(super) fn store_in(&mut self, ty: &Type, container: Register, index: &[Register], words: &[Register]) {
        let native = match ty {
            Type::Dict(..) => Native::Store,
            Type::Deque(_) => Native::SetDequeElement,
            _ => {
                let from = self.side_by_side(words);
                return self.emit(Instruction::SetElement {
                    from,
                    row: container,
                    index: index[0],
                    width: words.len() as u16,
                });
            }
        };
        self.native_in_place(native, &self.stored_in(ty), &[&[container], index, words].concat());
    }

    /// `first` is the type of the first argument.
    pub(super) fn builtin(&mut self, operation: &Operation, first: &Type, arguments: &[Register], to: &[Register]) {
        let (shape, arguments) = (self.shape_index(&self.stored_in(first)), self.side_by_side(arguments));
        self.emit(Instruction::Builtin { run: operation.run, to: to[0], arguments, shape });
        if operation.gives == Gives::Element && to.len() > 1 {
            let index = self.number(0);
            self.emit(Instruction::Element { to: to[0], row: to[0], index, width: to.len() as u16 });
        }
    }
}
