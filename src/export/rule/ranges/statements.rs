//! Runs statements and loops on ranges, in place of values.

use super::number::Number;
use super::run::Run;
use super::values::{ANY_LENGTH, Values};
use crate::lang::tree::{
    Clause, Expression, Function, Iterable, IterableKind, Local, Slot, Statement, StatementKind, Target,
};

/// What the fields, and then the locals, can be at some point. `None` if no run gets there.
pub type Variables = Option<Vec<Values>>;

pub fn either(a: Variables, b: Variables) -> Variables {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.iter().zip(&b).map(|(a, b)| a.or(b)).collect()),
        (a, b) => a.or(b),
    }
}

/// One call of a function.
pub struct Frame {
    pub variables: Variables,
    /// Those with which the innermost loop is left by `break`, and goes on by `continue`.
    jumps: [Variables; 2],
    returned: Values,
    /// A row, also for the comprehension that is under way.
    yielded: Values,
}

impl Frame {
    pub fn new(variables: Variables) -> Frame {
        Frame { variables, jumps: [None, None], returned: Values::Nothing, yielded: Values::row_of(Vec::new()) }
    }
}

impl Run<'_> {
    /// Does some work in a frame of its own, whose first locals are the arguments.
    pub fn in_frame(&mut self, locals: &[Local], arguments: Vec<Values>, work: impl FnOnce(&mut Self)) -> Frame {
        let mut variables = [self.fields.to_vec(), arguments].concat();
        variables.resize(self.fields.len() + locals.len(), Values::Nothing);
        let caller = std::mem::replace(&mut self.frame, Frame::new(Some(variables)));
        work(self);
        std::mem::replace(&mut self.frame, caller)
    }

    /// For a generator, the result is a row of its items.
    pub fn run_body(&mut self, function: &Function, arguments: Vec<Values>) -> Values {
        let frame = self.in_frame(&function.locals, arguments, |this| this.block(&function.body));
        if function.is_generator { frame.yielded } else { frame.returned }
    }

    pub fn block(&mut self, block: &[Statement]) {
        for statement in block {
            if self.frame.variables.is_some() && self.has_fuel() {
                self.statement(&statement.kind);
            }
        }
    }

    fn statement(&mut self, statement: &StatementKind) {
        use StatementKind::*;
        match statement {
            Comment(_) | Forget(_) => {}
            Assign { target, value } => {
                let values = self.evaluate(value);
                self.assign(target, values);
            }
            Update { slot, operator, value } => {
                let earlier = self.held_in(slot);
                let right = self.evaluate(value);
                let left = earlier.or(&self.held_in(slot));
                self.store(slot, self.binary(&slot.ty, &left, *operator, &right));
            }
            Append { list, item } => {
                let item = self.evaluate(item);
                self.extend(list, &Values::row(1, item));
            }
            Extend { list, items } => {
                let items = self.items(items);
                self.extend(list, &items);
            }
            Sort { list, reverse } => list.indices.iter().chain(reverse).for_each(|value| _ = self.evaluate(value)),
            Evaluate(value) => _ = self.evaluate(value),
            If { branches, otherwise } => {
                let mut after = None;
                for branch in branches {
                    let failed = self.assume(&branch.condition);
                    self.block(&branch.body);
                    after = either(after, std::mem::replace(&mut self.frame.variables, failed));
                }
                self.block(otherwise);
                self.also(after);
            }
            While { condition, body } => self.repeat(&mut |this| {
                let failed = this.assume(condition);
                this.block(body);
                (ANY_LENGTH, failed)
            }),
            For { target, items, body } => self.for_each(target, items, &mut |this| this.block(body)),
            Break | Continue => {
                let jump = &mut self.frame.jumps[usize::from(matches!(statement, Continue))];
                *jump = either(jump.take(), self.frame.variables.take());
            }
            Return(value) => {
                let values = value.as_ref().map_or(Values::Any, |value| self.evaluate(value));
                self.frame.returned = self.frame.returned.or(&values);
                self.frame.variables = None;
            }
            Yield(value) => self.yield_one(value),
            YieldFrom(items) => self.frame.yielded = self.items(items).followed_by(&self.frame.yielded),
            MissingReturn | Fail(_) => self.frame.variables = None,
        }
    }

    /// A run may also get here with these variables.
    pub fn also(&mut self, variables: Variables) {
        self.frame.variables = either(self.frame.variables.take(), variables);
    }

    fn yield_one(&mut self, value: &Expression) {
        let item = self.evaluate(value);
        if self.frame.variables.is_some() {
            self.frame.yielded = self.frame.yielded.followed_by(&Values::row(1, item));
        }
    }

    fn assign(&mut self, target: &Target, values: Values) {
        match target {
            Target::Slot(slot) => self.store(slot, values),
            Target::Unpack(targets, _) => {
                targets.iter().enumerate().for_each(|(place, target)| self.assign(target, values.member(place)));
            }
            Target::Ignore => {}
        }
    }

    pub fn held_in(&mut self, slot: &Slot) -> Values {
        slot.indices.iter().for_each(|index| _ = self.evaluate(index));
        slot.indices.iter().fold(self.variable(self.fields.len() + slot.local), |row, _| row.item())
    }

    pub fn variable(&self, place: usize) -> Values {
        self.frame.variables.as_ref().map_or(Values::Nothing, |variables| variables[place].clone())
    }

    fn extend(&mut self, list: &Slot, items: &Values) {
        let longer = self.held_in(list).followed_by(items);
        self.change(list, longer);
    }

    /// The slot's list is changed in place.
    pub fn change(&mut self, slot: &Slot, values: Values) {
        self.store(slot, values);
        self.forget_shared_lists();
    }

    fn store(&mut self, slot: &Slot, values: Values) {
        slot.indices.iter().for_each(|index| _ = self.evaluate(index));
        let Some(variables) = &mut self.frame.variables else { return };
        let variable = &mut variables[self.fields.len() + slot.local];
        if slot.indices.is_empty() {
            return *variable = values;
        }
        // The other elements stay as they are.
        *variable = variable.or(&slot.indices.iter().fold(values, |item, _| Values::row(0, item)));
        self.forget_shared_lists();
    }

    /// After a change in place, which a second name may see.
    fn forget_shared_lists(&mut self) {
        if self.program.has_shared_changes {
            let locals = self.frame.variables.iter_mut().flatten().skip(self.fields.len());
            locals.filter(|values| !matches!(values, Values::Number(_))).for_each(|values| *values = Values::Any);
        }
    }

    /// Runs a loop's round until the ranges stop growing. It gives the most rounds, and the variables where the loop ends.
    fn repeat(&mut self, round: &mut dyn FnMut(&mut Self) -> (i128, Variables)) {
        let outer_jumps = std::mem::take(&mut self.frame.jumps);
        let before = self.frame.yielded.clone();
        let mut merge: fn(Number, Number) -> Number = Number::or;
        while let Some(at_start) = self.frame.variables.clone() {
            self.frame.yielded = Values::row_of(Vec::new());
            let (rounds, ended) = round(self);
            let [broken, continued] = std::mem::take(&mut self.frame.jumps);
            let at_end = either(self.frame.variables.take(), continued).unwrap_or(at_start.clone());
            let grown: Vec<Values> = at_start.iter().zip(&at_end).map(|(old, new)| old.merged(new, merge)).collect();
            if grown == at_start || !self.has_fuel() {
                let of_round = &self.frame.yielded;
                self.frame.yielded = before.followed_by(&Values::row(rounds * of_round.longest(), of_round.item()));
                self.frame.variables = either(ended, broken);
                break;
            }
            self.frame.variables = Some(grown);
            merge = Number::widened;
        }
        self.frame.jumps = outer_jumps;
    }

    /// The items are worked out in each round, since a generator sees what the body changes.
    fn for_each(&mut self, target: &Target, items: &Iterable, body: &mut dyn FnMut(&mut Self)) {
        self.repeat(&mut |this| {
            let unless_run = this.frame.variables.clone().filter(|_| !matches!(items.kind, IterableKind::Range { .. }));
            let row = this.items(items);
            this.also(unless_run);
            let ended = this.frame.variables.clone();
            if row.longest() > 0 {
                this.assign(target, row.item());
                body(this);
            }
            (row.longest(), ended)
        });
    }

    fn comprehension(&mut self, clauses: &[Clause], element: &Expression) {
        match clauses.split_first() {
            None => self.yield_one(element),
            Some((Clause::For { target, items }, later)) => {
                self.for_each(target, items, &mut |this| this.comprehension(later, element));
            }
            Some((Clause::If(condition), later)) => {
                let failed = self.assume(condition);
                self.comprehension(later, element);
                self.also(failed);
            }
        }
    }

    /// An iterable's items, as a row.
    pub fn items(&mut self, items: &Iterable) -> Values {
        use IterableKind::*;
        let mut number_or = |value: &Option<Expression>, otherwise: i64| {
            value.as_ref().map_or(Number::exactly(otherwise), |value| self.evaluate(value).number())
        };
        match &items.kind {
            Range { start, stop, step } => {
                let (start, step) = (number_or(start, 0), number_or(step, 1));
                range(start, self.evaluate(stop).number(), step)
            }
            Enumerate { items, start } => {
                let first = number_or(start, 0);
                let row = self.items(items);
                let index = first.plus(Number::between(0, row.longest() - 1));
                Values::row(row.longest(), Values::Tuple(vec![Values::Number(index), row.item()]))
            }
            Items(row) => self.evaluate(row),
            Entries(dict) => Values::row(self.evaluate(dict).longest(), Values::Any),
            Live(local) => Values::row(ANY_LENGTH, self.variable(self.fields.len() + local).item()),
            Reversed(items) => self.items(items),
            Zip(lanes) | Product(lanes) => {
                let rows: Vec<Values> = lanes.iter().map(|lane| self.items(lane)).collect();
                let lengths = rows.iter().map(Values::longest);
                let longest = match items.kind {
                    Zip(_) => lengths.fold(ANY_LENGTH, i128::min),
                    _ => lengths.fold(1, i128::saturating_mul),
                };
                Values::row(longest, Values::Tuple(rows.iter().map(Values::item).collect()))
            }
            Combinations { items, size } | Power { items, repeat: size } => {
                let row = self.items(items);
                let size = self.evaluate(size).number().range().high;
                let choices = row.longest().max(1).saturating_pow(size.clamp(0, i128::BITS.into()) as u32);
                Values::row(choices, Values::row(size, row.item()))
            }
            Comprehension { clauses, element } => {
                let outer = std::mem::replace(&mut self.frame.yielded, Values::row_of(Vec::new()));
                self.comprehension(clauses, element);
                std::mem::replace(&mut self.frame.yielded, outer)
            }
            Call(function, arguments) => {
                let arguments = self.evaluate_all(arguments);
                self.call(*function, arguments)
            }
        }
    }
}

fn range(start: Number, stop: Number, step: Number) -> Values {
    let one = Number::exactly(1);
    let from_to = |first: Number, last: Number, is_possible: bool| {
        let (count, item) = (last.minus(first).range().high + 1, first.or_more().and(last.or_less()));
        if is_possible && count > 0 { Values::row(count, Values::Number(item)) } else { Values::row_of(Vec::new()) }
    };
    from_to(start, stop.minus(one), step.range().high > 0).or(&from_to(stop.plus(one), start, step.range().low < 0))
}
