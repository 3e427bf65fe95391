//! Goes through the arguments of `zip` side by side.

use super::code::{Code, Lines};
use super::jumps::Jump;
use super::loops::{Body, Row, is_row};
use super::scope::{Binding, Item, Translator};
use super::syntax::Usage;
use crate::lang::tree::{Comparison, Expression, Iterable, IterableKind, Operator};

/// An argument of `zip` that is taken by index.
enum Lane {
    Row(Row),
    /// The start, the stop and the step of a range that ascends. It may be too long to be listed.
    Range([Code; 3]),
}

fn is_small_step(step: &Expression) -> bool {
    step.constant().is_some_and(|step| (1..=u32::MAX.into()).contains(&step))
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
        match &items.kind {
            IterableKind::Range { start, stop, step } if step.as_ref().is_none_or(is_small_step) => {
                let bounds = self.range(start, stop, step);
                Lane::Range(bounds.map(|bound| self.keep(steps, "bound", bound)))
            }
            _ => Lane::Row(self.row(steps, items)),
        }
    }

    fn has_item(&self, lane: &Lane, index: &Code) -> Code {
        match lane {
            Lane::Row(row) => self.comparison(index, Comparison::Less, &self.length(&row.code)),
            Lane::Range(bounds @ [_, stop, _]) => {
                self.comparison(&self.number_in(bounds, index), Comparison::Less, stop)
            }
        }
    }

    fn item_in(&self, lane: &Lane, index: &Code) -> Item {
        match lane {
            Lane::Row(row) => self.items_at(std::slice::from_ref(row), index).remove(0),
            Lane::Range(bounds) => Item::One(self.number_in(bounds, index)),
        }
    }

    fn number_in(&self, [start, _, step]: &[Code; 3], index: &Code) -> Code {
        let way =
            if step.as_number() == Some(1) { index.clone() } else { self.binary(Operator::Multiply, index, step) };
        if start.as_number() == Some(0) { way } else { self.binary(Operator::Add, start, &way) }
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
