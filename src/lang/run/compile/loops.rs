//! Loops. A generator expression is compiled into the loop that takes its items, so it is lazy at no cost.

use super::cursor::is_pair_of_lists;
use super::{Compiler, Exits, Label, Words};
use crate::lang::Type;
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{Instruction, Register};
use crate::lang::tree::{Clause, Expression, Iterable, IterableKind, Target};

/// The item of one round of a loop.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    Words(&'a [Register]),
    /// The loop's body has yet to work it out.
    Expression(&'a Expression),
}

type Body<'a, 'p> = &'a mut dyn FnMut(&mut Compiler<'p>, Item, Exits);
/// Compiles a round whose item is in registers already, given the label for `continue`.
type Round<'a, 'p> = &'a mut dyn FnMut(&mut Compiler<'p>, Label);

impl<'p> Compiler<'p> {
    pub(super) fn item_words(&mut self, item: Item) -> Words {
        match item {
            Item::Words(words) => words.to_vec(),
            Item::Expression(expression) => self.value(expression),
        }
    }

    pub(super) fn item_side_by_side(&mut self, item: Item) -> Register {
        let words = self.item_words(item);
        self.side_by_side(&words)
    }

    /// Compiles a loop. It calls `body` once, for the code of a round.
    pub(super) fn for_each(&mut self, items: &Iterable, body: Body<'_, 'p>) {
        self.with_exit(items, |this, end| this.walk(items, None, end, body));
    }

    /// The same, where each item goes to a target first.
    pub(super) fn for_each_into(&mut self, target: &Target, items: &Iterable, body: &mut dyn FnMut(&mut Self, Exits)) {
        self.with_exit(items, |this, end| this.walk_into(target, items, end, body));
    }

    /// Gives a loop the label of its end. Leaving early drops the generators that it has opened.
    fn with_exit(&mut self, items: &Iterable, walk: impl FnOnce(&mut Self, Label)) {
        self.within(items.place, |this| {
            let end = this.label();
            let mark = opens_generator(items).then(|| this.fresh_word());
            if let Some(to) = mark {
                this.emit(Instruction::Mark { to });
            }
            walk(this, end);
            this.bind(end);
            if let Some(mark) = mark {
                this.emit(Instruction::Release { mark });
            }
        });
    }

    fn walk_into(&mut self, target: &Target, items: &Iterable, end: Label, body: &mut dyn FnMut(&mut Self, Exits)) {
        let variables = self.registers_of(target, &items.item).filter(|_| is_written_whole(items));
        let is_direct = variables.is_some();
        self.walk(items, variables, end, &mut |this, item, exits| {
            match item {
                Item::Words(_) if is_direct => {}
                Item::Words(words) => this.unpack(target, &items.item, words),
                Item::Expression(expression) => {
                    let words = this.fresh_for(&items.item);
                    this.put(expression, &words);
                    this.unpack(target, &items.item, &words);
                }
            }
            body(this, exits);
        });
    }

    /// The registers of a target of whole locals, if they lie side by side.
    fn registers_of(&self, target: &Target, ty: &Type) -> Option<Words> {
        let words = match (target, ty) {
            (Target::Slot(slot), _) if self.is_plain_variable(slot) => self.frame.locals[slot.local].words.clone(),
            (Target::Unpack(targets, _), Type::Tuple(members)) => {
                let each = targets.iter().zip(members).map(|(target, member)| self.registers_of(target, member));
                each.collect::<Option<Vec<Words>>>()?.concat()
            }
            _ => return None,
        };
        words.windows(2).all(|pair| pair[0] + 1 == pair[1]).then_some(words)
    }

    /// The loops over an iterable, which go on with the next instruction when it ends. Items that come in registers
    /// come in `to`, if that is given.
    fn walk(&mut self, items: &Iterable, to: Option<Words>, end: Label, body: Body<'_, 'p>) {
        self.within(items.place, |this| {
            if let IterableKind::Comprehension { clauses, element } = &items.kind {
                return this.walk_clauses(clauses, element, Exits { next: end, end }, body);
            }
            let to = to.unwrap_or_else(|| this.fresh_for(&items.item));
            let mut round = |this: &mut Self, next| body(this, Item::Words(&to), Exits { next, end });
            match &items.kind {
                IterableKind::Product(factors) => {
                    let rows: Vec<(Register, &Type)> =
                        factors.iter().map(|factor| (this.pool(factor), &factor.item)).collect();
                    this.walk_product(&rows, &to, end, &mut round);
                }
                IterableKind::Enumerate { items, start } if items.has_own_loops() => {
                    let count = this.counter(start.as_ref());
                    this.walk_to(items, &to[1..], end, &mut |this, next| {
                        this.take_count(count, to[0]);
                        round(this, next);
                    });
                }
                IterableKind::Zip(lanes) if Iterable::leader_of(lanes).is_some() => {
                    this.with_exit(items, |this, end| this.walk_zip(lanes, &to, end, &mut round));
                }
                _ => {
                    let cursor = this.cursor(items);
                    this.drive(&cursor, &to, &mut round);
                }
            }
        });
    }

    /// The same, where every item comes in `to`.
    fn walk_to(&mut self, items: &Iterable, to: &[Register], end: Label, round: Round<'_, 'p>) {
        self.walk(items, Some(to.to_vec()), end, &mut |this, item, exits| {
            let words = this.item_words(item);
            this.copy(&words, to);
            round(this, exits.next);
        });
    }

    /// As in Python, the leader is asked for an item only when each lane before it has given one.
    fn walk_zip(&mut self, lanes: &[Iterable], to: &[Register], end: Label, round: Round<'_, 'p>) {
        let leader = Iterable::leader_of(lanes).expect("the caller has seen it");
        let (earlier, later) = (self.lanes(&lanes[..leader]), self.lanes(&lanes[leader + 1..]));
        let (earlier_words, rest) = to.split_at(earlier.iter().map(|(_, width)| width).sum());
        let (own_words, later_words) = rest.split_at(width(&lanes[leader].item));
        self.take_from_each(&earlier, earlier_words, end);
        self.walk_to(&lanes[leader], own_words, end, &mut |this, _| {
            let next = this.label();
            this.take_from_each(&later, later_words, end);
            round(this, next);
            this.bind(next);
            this.take_from_each(&earlier, earlier_words, end);
        });
    }

    fn walk_clauses(&mut self, clauses: &[Clause], element: &Expression, exits: Exits, body: Body<'_, 'p>) {
        match clauses.split_first() {
            None => body(self, Item::Expression(element), exits),
            Some((Clause::If(condition), rest)) => {
                self.jump_if(condition, false, exits.next);
                self.walk_clauses(rest, element, exits, body);
            }
            Some((Clause::For { target, items }, rest)) => {
                self.walk_into(target, items, exits.end, &mut |this, exits| {
                    this.walk_clauses(rest, element, exits, body)
                });
            }
        }
    }

    fn walk_product(&mut self, rows: &[(Register, &Type)], to: &[Register], next: Label, round: Round<'_, 'p>) {
        let Some((&(row, item), rest)) = rows.split_first() else { return round(self, next) };
        let (here, further) = to.split_at(width(item));
        let cursor = self.cursor_over(row, &Type::list_of(item.clone()));
        self.drive(&cursor, here, &mut |this, next| this.walk_product(rest, further, next, round));
    }
}

fn opens_generator(items: &Iterable) -> bool {
    match &items.kind {
        IterableKind::Call(..) => true,
        IterableKind::Enumerate { items, .. } => opens_generator(items),
        IterableKind::Zip(lanes) => lanes.iter().any(opens_generator),
        IterableKind::Comprehension { clauses, .. } => {
            clauses.iter().any(|clause| matches!(clause, Clause::For { items, .. } if opens_generator(items)))
        }
        _ => false,
    }
}

/// Whether each round writes all of its item, and the end of the loop none of it.
fn is_written_whole(items: &Iterable) -> bool {
    match &items.kind {
        IterableKind::Zip(_) => is_pair_of_lists(items),
        IterableKind::Product(_) => false,
        IterableKind::Enumerate { items, .. } => is_written_whole(items),
        _ => true,
    }
}
