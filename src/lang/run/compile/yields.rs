//! `yield`. The usual ways to write a position have code of their own, since a search spends its time here.

use super::Compiler;
use super::loops::Item;
use crate::lang::Type;
use crate::lang::primitives::shape::width;
use crate::lang::run::code::{Instruction, Native, Register};
use crate::lang::tree::{Conversion, Copied, Expression, ExpressionKind, IterableKind, Reduction};
use crate::lang::walk::Node;

impl Compiler<'_> {
    pub(super) fn hand_on(&mut self, item: Item, ty: &Type) {
        if let Item::Expression(position) = item {
            if let Some(states) = listed_states(position) {
                return self.yield_states(states);
            }
            if let ExpressionKind::Reduce(Reduction::Parts, states) = &position.kind
                && let Some((copied, times)) = states.copies()
                && !self.program.has_effects(Node::Iterable(states))
            {
                let row = self.copies(copied, times);
                return self.emit(Instruction::YieldPosition { row });
            }
        }
        let from = self.item_side_by_side(item);
        self.emit(match ty {
            Type::Position => Instruction::YieldPosition { row: from },
            _ => Instruction::Yield { from, width: width(ty) as u16 },
        });
    }

    fn yield_states(&mut self, states: &[Expression]) {
        let width = states.len() as u16 * self.stride(&Type::Position);
        let words = self.fresh(width.max(1).into());
        self.put_each(states, &words);
        self.emit(Instruction::YieldStates { from: words[0], width });
    }

    /// A position with as many copies as its taker wants.
    fn copies(&mut self, copied: Copied, times: &Expression) -> Register {
        let times = self.word(times);
        let [row, count] = [self.fresh_word(), self.fresh_word()];
        self.emit(Instruction::Copies { to: count, times });
        match copied {
            Copied::Items(states) => self.put(states, &[row]),
            Copied::Item(state) => {
                let end = self.label();
                self.emit(Instruction::NewRow { to: row });
                self.emit(Instruction::IfBelowConstant { a: count, b: 1, target: end });
                self.push(row, Item::Expression(state));
                self.bind(end);
            }
        }
        self.native(Native::Repeat, &Type::Int, &[row, count], row);
        row
    }
}

/// The states of a position that is written out: one state, or `parts([a, b])`.
fn listed_states(position: &Expression) -> Option<&[Expression]> {
    /// A longer list is better made as a row.
    const MOST_WORDS: usize = 64;
    let states = match &position.kind {
        ExpressionKind::Convert(Conversion::StateToPosition, state) => std::slice::from_ref(&**state),
        ExpressionKind::Reduce(Reduction::Parts, items) => match &items.kind {
            IterableKind::Items(Expression { kind: ExpressionKind::List(states), .. }) => states,
            _ => return None,
        },
        _ => return None,
    };
    (states.iter().map(|state| width(&state.ty)).sum::<usize>() <= MOST_WORDS).then_some(states)
}
