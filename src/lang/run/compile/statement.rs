//! Statements, and the targets of assignments.

use super::loops::Item;
use super::{Compiler, Exits, Words};
use crate::lang::Type;
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{
    Block, Branch, Expression, ExpressionKind, LocalId, Operator, Slot, Statement, StatementKind, Target,
};

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        for statement in block {
            self.within(statement.place, |this| this.statement(statement));
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match &statement.kind {
            StatementKind::Comment(_) => {}
            StatementKind::Assign { target, value } => self.assign(target, value),
            StatementKind::Update { slot, operator, value } => self.update(slot, *operator, value),
            StatementKind::Append { list, item } => {
                let row = self.load(list)[0];
                self.push(row, Item::Expression(item));
            }
            StatementKind::Extend { list, items } => {
                let row = self.load(list)[0];
                self.push_all(row, items);
            }
            StatementKind::Sort { list, reverse } => {
                let row = self.load(list)[0];
                self.sort(row, &self.stored_in(&list.ty), reverse.as_ref());
            }
            StatementKind::Evaluate(expression) => drop(self.value(expression)),
            StatementKind::If { branches, otherwise } => self.choose(branches, otherwise),
            StatementKind::While { condition, body } => self.repeat_while(condition, body),
            StatementKind::For { target, items, body } => {
                self.for_each_into(target, items, &mut |this, exits| this.loop_body(body, exits));
            }
            StatementKind::Break => self.jump(self.innermost_loop().end),
            StatementKind::Continue => self.jump(self.innermost_loop().next),
            StatementKind::Return(None) if self.frame.is_generator => self.emit(Instruction::Finish),
            StatementKind::Return(None) => self.emit(Instruction::Return { from: 0, width: 0 }),
            StatementKind::Return(Some(value)) => self.give_back(value),
            StatementKind::Yield(value) => self.hand_on(Item::Expression(value), &value.ty),
            StatementKind::YieldFrom(items) => {
                self.for_each(items, &mut |this, item, _| this.hand_on(item, &items.item))
            }
            StatementKind::MissingReturn => self.missing_return(),
            StatementKind::Fail(message) => self.fail(message),
            StatementKind::Forget(function) => self.emit(Instruction::Forget { routine: *function as u32 }),
        }
    }

    pub(super) fn missing_return(&mut self) {
        self.fail(
            "the function ends without `return`, where Python would give None; write `return None` if that is meant",
        );
    }

    fn innermost_loop(&self) -> Exits {
        *self.frame.loops.last().expect("the checker has seen the loop")
    }

    fn loop_body(&mut self, body: &Block, exits: Exits) {
        self.frame.loops.push(exits);
        self.block(body);
        self.frame.loops.pop();
    }

    fn choose(&mut self, branches: &[Branch], otherwise: &Block) {
        let end = self.label();
        for (index, branch) in branches.iter().enumerate() {
            let next = self.label();
            self.jump_if(&branch.condition, false, next);
            self.block(&branch.body);
            if index + 1 < branches.len() || !otherwise.is_empty() {
                self.jump(end);
            }
            self.bind(next);
        }
        self.block(otherwise);
        self.bind(end);
    }

    fn repeat_while(&mut self, condition: &Expression, body: &Block) {
        let test = self.label();
        let exits = Exits { next: self.label(), end: self.label() };
        self.bind(test);
        self.jump_if(condition, false, exits.end);
        self.loop_body(body, exits);
        self.bind(exits.next);
        self.emit(Instruction::Repeat { target: test });
        self.bind(exits.end);
    }

    fn give_back(&mut self, value: &Expression) {
        let from = self.arguments([value]);
        let width = width(&value.ty) as u16;
        if let Some(routine) = self.frame.cached {
            self.emit(Instruction::Remember { from, width, routine });
        }
        self.emit(Instruction::Return { from, width });
    }

    fn assign(&mut self, target: &Target, value: &Expression) {
        match (target, &value.kind) {
            (Target::Slot(slot), ExpressionKind::Binary(Operator::Concatenate, left, right))
                if self.owner_of(slot).is_some()
                    && matches!(left.kind, ExpressionKind::Local(local) if local == slot.local) =>
            {
                self.update(slot, Operator::Concatenate, right);
            }
            (Target::Slot(slot), _) if self.is_plain_variable(slot) && is_written_last(value) => {
                self.put(value, &self.frame.locals[slot.local].words.clone());
            }
            (Target::Slot(slot), _) if width(&slot.ty) == 1 => {
                let words = self.value(value);
                self.store(slot, &words);
            }
            _ => {
                // The value may name the locals that it is stored to, as in `a, b = b, a`.
                let words = self.fresh_for(&value.ty);
                self.put(value, &words);
                self.unpack(target, &value.ty, &words);
            }
        }
    }

    /// Stores a value, whose registers are not the target's, to a target.
    pub(super) fn unpack(&mut self, target: &Target, ty: &Type, mut words: &[Register]) {
        match (target, ty) {
            (Target::Ignore, _) => {}
            (Target::Slot(slot), _) => self.store(slot, words),
            (Target::Unpack(targets, _), Type::Tuple(members)) => {
                for (target, member) in targets.iter().zip(members) {
                    self.unpack(target, member, &words[..width(member)]);
                    words = &words[width(member)..];
                }
            }
            (Target::Unpack(targets, place), _) => self.within(*place, |this| this.unpack_row(targets, ty, words[0])),
        }
    }

    /// All elements are read before any is stored, as a target may lie in the row: `xs[1], xs[0] = xs`.
    fn unpack_row(&mut self, targets: &[Target], ty: &Type, row: Register) {
        let element = ty.element().expect("only a row is unpacked");
        let length = self.number(targets.len() as i64);
        self.native_in_place(Native::CheckLength, &self.stored_in(ty), &[row, length]);
        let elements: Vec<Words> = targets.iter().map(|_| self.fresh_for(element)).collect();
        for (index, words) in (0..).zip(&elements) {
            let index = self.number(index);
            self.element(ty, row, index, words[0]);
        }
        for (target, words) in targets.iter().zip(&elements) {
            self.unpack(target, element, words);
        }
    }

    /// Whether the slot is a whole local, and a store to it is no more than that.
    pub(super) fn is_plain_variable(&self, slot: &Slot) -> bool {
        slot.indices.is_empty() && self.frame.locals[slot.local].is_set.is_none()
    }

    /// What holds a slot, with its type, and the slot's index there. `None` for a whole local.
    fn holder(&mut self, slot: &Slot) -> Option<(Type, Register, Words)> {
        let (last, path) = slot.indices.split_last()?;
        let mut ty = self.frame.locals[slot.local].ty.clone();
        self.place = slot.place;
        let mut row = self.handle_in(slot.local);
        for index in path {
            let index = self.value(index);
            let inner = self.fresh_word();
            self.look_up(&ty, row, &index, &[inner], true);
            ty = ty.indexed().expect("a slot's path has only containers").clone();
            row = inner;
        }
        Some((ty, row, self.value(last)))
    }

    /// A register with what a local holds now, whatever the rest of the statement assigns.
    fn handle_in(&mut self, local: LocalId) -> Register {
        let words = self.local(local);
        if self.frame.locals[local].is_assigned_in_passing { self.copy_of(&words)[0] } else { words[0] }
    }

    /// The registers that hold a slot's value.
    pub(super) fn load(&mut self, slot: &Slot) -> Words {
        let Some((ty, row, index)) = self.holder(slot) else { return vec![self.handle_in(slot.local)] };
        let words = self.fresh_for(&slot.ty);
        self.look_up(&ty, row, &index, &words, true);
        words
    }

    fn store(&mut self, slot: &Slot, words: &[Register]) {
        let Some((ty, row, index)) = self.holder(slot) else {
            if let Some(to) = self.frame.locals[slot.local].is_set {
                self.emit(Instruction::Load { to, value: 1 });
            }
            return self.copy(words, &self.frame.locals[slot.local].words.clone());
        };
        if self.frame.locals[slot.local].is_box && slot.indices.len() == 1 {
            let is_filled = self.label();
            self.jump_if_truth(&ty, row, true, is_filled);
            self.push(row, Item::Words(words));
            self.bind(is_filled);
        }
        self.store_in(&ty, row, &index, words);
    }

    fn owner_of(&self, slot: &Slot) -> Option<Register> {
        let local = &self.frame.locals[slot.local];
        local.owner.filter(|_| slot.indices.is_empty() && !local.is_assigned_in_passing)
    }

    fn update(&mut self, slot: &Slot, operator: Operator, value: &Expression) {
        let holder = self.holder(slot);
        let register = match &holder {
            Some((ty, row, index)) => {
                let register = self.fresh_word();
                self.look_up(ty, *row, index, &[register], true);
                register
            }
            None => self.handle_in(slot.local),
        };
        match operator {
            Operator::Concatenate => self.lengthen(register, &slot.ty, self.owner_of(slot), value),
            _ => self.operate(operator, register, value, register),
        }
        if self.program.has_infinity && slot.ty == Type::Int {
            self.native_in_place(Native::CheckSize, &Type::Int, &[register]);
        }
        match holder {
            Some((ty, row, index)) => self.store_in(&ty, row, &index, &[register]),
            None => self.copy(&[register], &self.frame.locals[slot.local].words.clone()),
        }
    }

    /// `row += more`, for a row that others may hold. It is copied first, unless its owner says that none does.
    fn lengthen(&mut self, row: Register, ty: &Type, owner: Option<Register>, more: &Expression) {
        let more = self.word(more);
        let is_owned = self.label();
        let copy = match owner {
            Some(owner) => {
                self.emit(Instruction::IfEqual { a: row, b: owner, target: is_owned });
                owner
            }
            None => self.fresh_word(),
        };
        self.emit(Instruction::NewRow { to: copy });
        self.extend(copy, row, ty);
        self.bind(is_owned);
        self.extend(copy, more, ty);
        self.copy(&[copy], &[row]);
    }
}

/// Whether an expression's code writes its one register only when it has read all else, so that it may read it too.
fn is_written_last(value: &Expression) -> bool {
    use ExpressionKind::*;
    let is_plain = matches!(
        value.kind,
        Int(_) | Bool(_) | Binary(..) | Call(..) | Index { .. } | Builtin(..) | Length(_) | Min(..) | Max(..)
    );
    is_plain && matches!(value.ty, Type::Int | Type::Bool)
}
