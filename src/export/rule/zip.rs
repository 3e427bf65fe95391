//! Goes through the arguments of `zip` side by side.

use super::code::{Code, Lines};
use super::jumps::Jump;
use super::loops::{Body, Row, is_row};
use super::scope::{Binding, Item, Translator};
use super::syntax::Usage;
use crate::lang::Type;
use crate::lang::tree::{Comparison, Iterable, IterableKind};

/// An argument of `zip` that is taken by index.
enum Lane {
    Row(Row),
    /// It may be too long to be listed. If it is reversed, `first` is its last number.
    Range {
        first: Code,
        step: Code,
        length: Code,
        is_reversed: bool,
    },
}

impl<'a> Translator<'a> {
    /// One source leads, and is lazy. The others are taken by index.
    pub fn zip(&mut self, sources: &[Iterable], binding: Option<Binding>, body: Body<'_, 'a>) -> Lines {
        let mut steps = Lines::default();
        let generator = Iterable::leader_of(sources);
        let Some(leader) = generator.or_else(|| sources.iter().position(|source| !is_row(source))) else {
            let rows: Vec<Row> = sources.iter().map(|source| self.row(&mut steps, source)).collect();
            return steps.then(self.by_index(&rows, None, &mut |this, _, items| body(this, Item::Several(items))));
        };
        let others = sources[..leader].iter().chain(&sources[leader + 1..]);
        let lanes: Vec<Lane> = others.map(|source| self.lane(&mut steps, source)).collect();
        let binding = binding.and_then(|binding| binding.part(leader));
        if lanes.is_empty() {
            return self.each(&sources[leader], binding, &mut |this, item| body(this, Item::Several(vec![item])));
        }
        // As in Python, a generator is asked for an item only when each lane before it has one.
        let (earlier, later) = lanes.split_at(generator.unwrap_or(0));
        let counter = self.own_variable(&mut steps, "counter", &Code::number(0), Usage::CHANGED);
        let first_frame = self.frames.len();
        let rounds = self.each(&sources[leader], binding, &mut |this, item| {
            let (mut lines, index) = this.take_next(&counter);
            let index = index.natural();
            lines.add(this.leave_at_end(later, &index, first_frame));
            let mut items: Vec<Item> = lanes.iter().map(|lane| this.item_in(lane, &index)).collect();
            items.insert(leader, item);
            let ending = this.leave_at_end(earlier, &counter, first_frame);
            lines.then(this.round_with_ending(ending, |this| body(this, Item::Several(items))))
        });
        let if_started = |rounds: Lines, lane| self.syntax.when(&self.has_item(lane, &counter).text, &rounds);
        steps.then(earlier.iter().fold(rounds, if_started))
    }

    fn lane(&mut self, steps: &mut Lines, items: &Iterable) -> Lane {
        let (forward, is_reversed) = match &items.kind {
            IterableKind::Reversed(inner) => (&**inner, true),
            _ => (items, false),
        };
        let IterableKind::Range { start, stop, step } = &forward.kind else { return Lane::Row(self.row(steps, items)) };
        let bounds = self.range(start, stop, step).map(|bound| self.keep(steps, "bound", bound));
        let length = self.syntax.call("range_length", &bounds, &Type::Int);
        let last = self.syntax.call("range_last", &bounds, &Type::Int);
        let [start, stop, step] = bounds;
        let is_plain = start.as_number() == Some(0) && step.as_number() == Some(1);
        let length = if is_plain { stop } else { self.keep(steps, "length", length) };
        let first = if is_reversed { self.keep(steps, "last", last) } else { start };
        Lane::Range { first, step, length, is_reversed }
    }

    fn has_item(&self, lane: &Lane, index: &Code) -> Code {
        match lane {
            Lane::Row(row) => self.comparison(index, Comparison::Less, &self.length(&row.code)),
            Lane::Range { length, .. } => self.comparison(index, Comparison::Less, length),
        }
    }

    fn item_in(&self, lane: &Lane, index: &Code) -> Item {
        match lane {
            Lane::Row(row) => self.items_at(std::slice::from_ref(row), index).remove(0),
            Lane::Range { first, step, is_reversed, .. } => Item::One(match (first.as_number(), step.as_number()) {
                (Some(0), Some(1)) => index.clone(),
                _ => {
                    let count =
                        Code::term(format!("{}{}", if *is_reversed { "-" } else { "" }, index.text), &Type::Int);
                    self.syntax.call("after_steps", &[first.clone(), step.clone(), count], &Type::Int)
                }
            }),
        }
    }

    /// Leaves a frame if one of the lanes has no item with this index.
    fn leave_at_end(&mut self, lanes: &[Lane], index: &Code, frame: usize) -> Lines {
        let mut lines = Lines::default();
        for lane in lanes {
            let has_ended = self.has_item(lane, index).negated();
            lines.add(self.syntax.when(&has_ended.text, &self.jump(Jump::Out(frame))));
        }
        lines
    }
}
