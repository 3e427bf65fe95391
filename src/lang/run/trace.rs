//! Reads values out of the machine, for the host and for messages.

use super::cache::Table;
use super::machine::Machine;
use super::stack::{CALLER, HEADER, Point};
use crate::lang::primitives::fault::{Cause, Fault, Halt};
use crate::lang::primitives::shape::width;
use crate::lang::primitives::{deque, dict};
use crate::lang::tree::FunctionId;
use crate::lang::value::BRIEF;
use crate::lang::{Place, Type, Value, brief};

impl<T: Table> Machine<T> {
    /// The value in the first of these words. Its lists and strings end early once `room` elements have been read.
    pub(super) fn read(&self, ty: &Type, words: &[i64], room: &mut usize) -> Value {
        match ty {
            Type::Int => Value::Int(words[0]),
            Type::Bool => Value::Bool(words[0] != 0),
            Type::Str => {
                let codes = self.heap.row(words[0]);
                let length = codes.len().min(*room);
                *room -= length;
                Value::Str(codes[..length].iter().map(|&code| char::from(code as u8)).collect())
            }
            Type::Tuple(members) => Value::Tuple(self.read_each(members, words, room)),
            Type::List(element) => Value::List(self.read_row(element, self.heap.row(words[0]), room)),
            Type::Sequence(element) => Value::Tuple(self.read_row(element, self.heap.row(words[0]), room)),
            Type::Position => Value::position(self.read_row(self.state_type(), self.heap.row(words[0]), room)),
            Type::Set(element) | Type::FrozenSet(element) => {
                let mut items = self.read_row(element, self.heap.row(words[0]), room);
                items.sort();
                Value::Set(items)
            }
            Type::Deque(element) => Value::List(self.read_row(element, deque::elements(&self.heap, words[0]), room)),
            Type::Dict(_, types) => {
                let entries = dict::entries(&self.heap, words[0]).take(*room);
                let entry =
                    |words| (self.read(&types[0], words, room), self.read(&types[1], &words[width(&types[0])..], room));
                Value::Dict(entries.map(entry).collect())
            }
            Type::Optional(value) if words[0] != 0 => self.read(value, &words[1..], room),
            Type::Optional(_) | Type::Nothing => Value::None,
        }
    }

    fn read_each<'a>(
        &self,
        types: impl IntoIterator<Item = &'a Type>,
        mut words: &[i64],
        room: &mut usize,
    ) -> Vec<Value> {
        let mut values = Vec::new();
        for ty in types {
            values.push(self.read(ty, words, room));
            words = &words[width(ty)..];
        }
        values
    }

    fn read_row(&self, element: &Type, row: &[i64], room: &mut usize) -> Vec<Value> {
        let mut values = Vec::new();
        for words in row.chunks(width(element)) {
            let Some(left) = room.checked_sub(1) else { break };
            *room = left;
            values.push(self.read(element, words, room));
        }
        values
    }

    /// A fault of the instruction at `point`, with the call that it is in and the state that is being looked at.
    #[cold]
    pub(super) fn halt(&self, fault: Fault, point: Point) -> Halt {
        let mut halt = self.halt_at(fault, self.code.places[point.address as usize]);
        let hooks = &self.code.program.hooks;
        let takes_state = |function| [hooks.moves, hooks.wins_at_end, hooks.value].contains(&Some(function));
        let calls = std::iter::successors(Some(point), |call| {
            let caller = Point::from_word(self.stack.words[call.frame as usize + CALLER]);
            (caller != Point::HOST).then_some(caller)
        });
        for (depth, call) in calls.enumerate() {
            let function = self.code.routines.partition_point(|routine| routine.entry <= call.address) - 1;
            if (depth == 0 || takes_state(function))
                && let Some(text) = self.describe_call(function, call.frame as usize)
            {
                halt.error.message += &format!(", {} {text}", if depth == 0 { "in" } else { "from" });
            }
            if takes_state(function) {
                break;
            }
        }
        halt
    }

    #[cold]
    pub(super) fn halt_at(&self, fault: Fault, place: Place) -> Halt {
        let (cause, mut message) = *fault.0;
        if cause == Cause::Work {
            message = format!("there is no answer after {} steps", self.budget);
        }
        Halt { cause, error: self.code.program.source.error(place, message) }
    }

    /// As `moves(3, [1, 2])`. `None` for a global's routine.
    fn describe_call(&self, function: FunctionId, frame: usize) -> Option<String> {
        let function = self.code.program.functions.get(function).filter(|function| !function.is_built_in)?;
        let mut words = &self.stack.words[frame + HEADER..];
        let mut arguments = Vec::new();
        for parameter in &function.locals[..function.named_count] {
            arguments.push(brief(&self.read(&parameter.ty, words, &mut { BRIEF })));
            words = &words[width(&parameter.ty)..];
        }
        Some(format!("{}({})", function.name, arguments.join(", ")))
    }
}
