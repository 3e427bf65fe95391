//! A running program, as its host sees it.
//!
//! States cross to the host as *keys*: words that are equal exactly if the states are. A position is the keys of its
//! states, one after another.

use super::cache::{Cache, Footprint, Table};
use super::code::{Code, Register};
use super::execute::{CountCopies, Exit, Visit};
use super::key;
use super::lanes::Column;
use super::stack::{HEADER, Point, RESUME, Stack};
use crate::lang::primitives::fault::{Cause, Fault, Halt, ROW_WORDS};
use crate::lang::primitives::heap::Heap;
use crate::lang::primitives::numbers::{below_infinity, is_infinite};
use crate::lang::primitives::shape::Shape;
use crate::lang::tree::{FieldId, FunctionId, Question};
use crate::lang::{Place, Type, Value};
use crate::memory;
use std::convert::identity;
use std::sync::Arc;

/// The steps between two looks at the budget and at the heap.
const FUEL: i64 = 1 << 11;
/// The steps between two calls of the watcher.
const WATCH_STEPS: u64 = 1 << 16;

/// Takes the steps so far and the results that `@cache` has kept, and says whether to go on.
pub type Watcher = Box<dyn FnMut(u64, u64) -> bool>;

/// A call that waits for the host's [`Machine::reply`] to `wins`, `draws` or `sg`.
pub struct Asked {
    pub question: Question,
    point: Point,
    to: Register,
}

pub struct Machine<T> {
    pub(super) code: Arc<Code>,
    pub(super) stack: Stack,
    pub(super) heap: Heap,
    /// The words of the fields and the globals. A global has none until it is needed.
    pub(super) slots: Vec<Option<i64>>,
    /// One for each function.
    pub(super) caches: Vec<Cache<T>>,
    pub(super) state: Shape,
    /// Room for the keys of one position.
    pub(super) keys: Vec<i64>,
    /// Where on the stack the state is that `keys` was packed from, just after a generator has paused at it.
    pub(super) yielded: Option<usize>,
    /// Room for a loop that runs many rounds at once.
    pub(super) columns: Vec<Column>,
    /// The steps that the current task may take.
    pub(super) budget: u64,
    /// The frames of the generators that the host has opened.
    generators: Vec<u32>,
    /// The steps of the tasks before this one.
    past_work: u64,
    watcher: Option<Watcher>,
    next_watch: u64,
    /// The latest of the host's calls, and once it has returned, where its result is on the stack.
    called: FunctionId,
    result: usize,
}

impl<T: Table> Machine<T> {
    pub fn new(code: Arc<Code>) -> Machine<T> {
        let functions = &code.routines[..code.program.functions.len()];
        Machine {
            stack: Stack::new(),
            heap: Heap::new(&code.constants),
            slots: vec![None; code.slots.last().map_or(0, |&end| end as usize)],
            caches: functions.iter().map(|routine| Cache::new(&routine.key)).collect(),
            state: Shape::of([code.program.state.as_ref().unwrap_or(&Type::Int)], None),
            keys: Vec::new(),
            yielded: None,
            columns: Vec::new(),
            budget: 0,
            generators: Vec::new(),
            past_work: 0,
            watcher: None,
            next_watch: WATCH_STEPS,
            called: 0,
            result: 0,
            code,
        }
    }

    /// The words in every state's key, unless each key's first word is its length.
    pub fn key_width(&self) -> Option<usize> {
        key::fixed_width(&self.state)
    }

    pub(super) fn state_type(&self) -> &Type {
        self.code.program.state.as_ref().unwrap_or(&Type::Int)
    }

    pub fn set_watcher(&mut self, watcher: Watcher) {
        self.watcher = Some(watcher);
    }

    /// The steps since the machine was made.
    pub fn work(&self) -> u64 {
        self.past_work + (self.budget as i64 - self.heap.fuel - self.heap.reserve) as u64
    }

    pub fn results_kept(&self) -> u64 {
        self.heap.results_kept
    }

    pub fn footprint(&self) -> Footprint {
        let own = Footprint { keys: 0, words: self.heap.held_words as u64, stack: self.stack.words.len() as u64 };
        self.caches.iter().fold(own, |sum, cache| sum + cache.table.footprint())
    }

    /// Drops all unfinished calls, and starts a task that may take this many steps.
    pub fn begin(&mut self, budget: u64) {
        /// Leaves room to count words, and steps past the end.
        const MOST_STEPS: u64 = 1 << 56;
        self.past_work = self.work();
        self.budget = budget.min(MOST_STEPS);
        self.heap.fuel = FUEL.min(self.budget as i64);
        self.heap.reserve = self.budget as i64 - self.heap.fuel;
        self.stack.top = 0;
        self.generators.clear();
        self.yielded = None;
        self.collect_garbage();
    }

    /// Gives a field a value, and forgets all that was worked out from its old one. False if the two are equal.
    pub fn set_field(&mut self, field: FieldId, value: &Value) -> Result<bool, Halt> {
        let code = &*self.code;
        let ty = &code.program.fields[field].ty;
        // Storing a field is no work of the rule's.
        let fuel = self.heap.fuel;
        self.keys.clear();
        let mut stored = self.heap.store(value, ty, &mut self.keys);
        if code.program.has_infinity {
            stored = stored.and_then(|()| infinity_in(value).map_or(Ok(()), |number| below_infinity(number).map(drop)));
        }
        self.heap.fuel = fuel;
        let slots = &mut self.slots[code.slots[field] as usize..code.slots[field + 1] as usize];
        let is_same = match (&*slots, &self.keys[..]) {
            _ if stored.is_err() => false,
            (&[Some(old)], &[new]) if *ty == Type::Int => old == new,
            (old, new) => {
                let old: Vec<i64> = old.iter().flatten().copied().collect();
                self.heap.order(&Shape::of([ty], None), &old, new).is_eq()
            }
        };
        if is_same {
            return Ok(false);
        }
        slots.iter_mut().enumerate().for_each(|(index, slot)| *slot = stored.is_ok().then(|| self.keys[index]));
        self.forget_uses_of(field);
        stored.map(|()| true).map_err(|fault| self.halt_at(fault, Place::START))
    }

    fn forget_uses_of(&mut self, field: FieldId) {
        let Code { program, slots, routines, .. } = &*self.code;
        for (global, ends) in program.globals.iter().zip(slots[program.fields.len()..].windows(2)) {
            if global.uses.fields.contains(&field) {
                self.slots[ends[0] as usize..ends[1] as usize].fill(None);
            }
        }
        for (id, function) in program.functions.iter().enumerate() {
            if function.is_cached && function.uses.fields.contains(&field) {
                self.caches[id] = Cache::new(&routines[id].key);
            }
        }
    }

    /// Calls a function that takes no arguments, or those of the state with this key. Unless it asks the host
    /// something, its result can then be read.
    pub fn call(&mut self, function: FunctionId, state: &[i64]) -> Result<Option<Asked>, Halt> {
        let frame = self.enter(function, state)?;
        self.proceed(Point { address: self.code.routines[function].entry, frame }, function)
    }

    /// The position that a call has just asked about.
    pub fn asked_position(&self) -> &[i64] {
        &self.keys
    }

    /// Goes on with the call of `function` that asked.
    pub fn reply(&mut self, function: FunctionId, asked: Asked, answer: i64) -> Result<Option<Asked>, Halt> {
        self.stack.registers(asked.point.frame as usize)[asked.to] = answer;
        self.proceed(asked.point, function)
    }

    fn proceed(&mut self, mut point: Point, function: FunctionId) -> Result<Option<Asked>, Halt> {
        let mut unused: &mut dyn FnMut(&[i64]) -> bool = &mut |_: &[i64]| true;
        match self.run(&mut point, &mut unused, identity)? {
            Exit::Asked { question, position, to } => {
                self.keep_position(position).map_err(|fault| self.halt_before(fault, point))?;
                Ok(Some(Asked { question, point, to }))
            }
            Exit::Returned(result) => {
                self.called = function;
                self.result = result;
                Ok(None)
            }
            _ => unreachable!("a function does not yield"),
        }
    }

    /// Leaves the keys of a position in `keys`.
    fn keep_position(&mut self, row: i64) -> Result<(), Fault> {
        key::pack_row(&mut self.heap, &self.state, row, &mut self.keys)?;
        if self.state.is_flat {
            self.keys.clear();
            self.keys.extend_from_slice(self.heap.row(row));
        }
        Ok(())
    }

    /// The number or the bool that a call has just returned.
    pub fn result_word(&self) -> i64 {
        self.stack.words[self.result]
    }

    /// The value that a call has just returned.
    pub fn result(&self) -> Result<Value, Halt> {
        let function = &self.code.program.functions[self.called];
        let mut room = ROW_WORDS;
        let value = self.read(&function.result, &self.stack.words[self.result..], &mut room);
        if room == 0 {
            let fault = Fault::new(Cause::Size, format!("the result holds over {ROW_WORDS} values"));
            return Err(self.halt_at(fault, function.place));
        }
        if self.code.program.has_infinity && infinity_in(&value).is_some() {
            return Err(self.halt_at(Fault::infinite(), function.place));
        }
        Ok(value)
    }

    /// The state or the position that a call has just returned.
    pub fn result_position(&mut self) -> Result<&[i64], Halt> {
        let function = &self.code.program.functions[self.called];
        let place = function.place;
        let packed = if function.result == Type::Position {
            self.keep_position(self.result_word())
        } else {
            self.keys.clear();
            let words = &self.stack.words[self.result..][..self.state.width()];
            key::append(&mut self.heap, &self.state, words, &mut self.keys)
        };
        packed.map_err(|fault| self.halt_at(fault, place))?;
        Ok(&self.keys)
    }

    /// Starts a generator of states or positions on the state with this key. Generators nest: `resume` and `close`
    /// mean the latest one that is still open.
    #[inline]
    pub fn open(&mut self, generator: FunctionId, state: &[i64]) -> Result<(), Halt> {
        let frame = self.enter(generator, state)?;
        self.generators.push(frame);
        Ok(())
    }

    /// Hands positions to the visitor until it returns false. True if the generator has ended instead.
    #[inline]
    pub fn resume(&mut self, mut visit: impl Visit, copies: CountCopies) -> Result<bool, Halt> {
        let frame = *self.generators.last().expect("a generator is open");
        let address = self.stack.words[frame as usize + RESUME] as u32;
        self.yielded = None;
        match self.run(&mut Point { address, frame }, &mut visit, copies)? {
            Exit::Paused => Ok(false),
            Exit::Finished => Ok(true),
            _ => unreachable!("the host's generators ask no questions"),
        }
    }

    #[inline]
    pub fn close(&mut self) {
        self.yielded = None;
        self.stack.top = self.generators.pop().expect("a generator is open") as usize;
    }

    /// Makes the frame for one of the host's calls.
    #[inline]
    fn enter(&mut self, function: FunctionId, state: &[i64]) -> Result<u32, Halt> {
        self.try_enter(function, state)
            .map_err(|fault| self.halt_at(fault, self.code.program.functions[function].place))
    }

    #[inline]
    fn try_enter(&mut self, function: FunctionId, state: &[i64]) -> Result<u32, Fault> {
        self.heap.fuel -= 1;
        if self.heap.fuel < 0 {
            self.refuel()?;
        }
        memory::reserve(&mut self.generators, 1).map_err(|_| Fault::out_of_memory())?;
        let routine = &self.code.routines[function];
        let frame = self.stack.push(routine, Point::HOST, routine.entry as usize)?;
        let width = routine.width;
        if let Some(yielded) = self.yielded.take().filter(|_| self.keys == state) {
            self.stack.copy(yielded, frame + HEADER, width);
        } else if width > 0 {
            key::unpack(&mut self.heap, &self.state, state, &mut self.stack.words[frame + HEADER..][..width])?;
        }
        Ok(frame as u32)
    }

    #[inline(always)]
    fn run(&mut self, point: &mut Point, visit: &mut impl Visit, copies: CountCopies) -> Result<Exit, Halt> {
        loop {
            match self.execute(point, visit, copies) {
                Ok(Exit::OutOfFuel) => self.refuel().map_err(|fault| self.halt(fault, *point))?,
                // The commonest exit is made anew, as copying it would wait for the store of its tag.
                Ok(Exit::Paused) => return Ok(Exit::Paused),
                Ok(exit) => return Ok(exit),
                Err(fault) => return Err(self.halt_before(fault, *point)),
            }
        }
    }

    /// Takes more fuel from the budget. Every handle in use is then on the stack, so this is the time to collect.
    #[inline(never)]
    fn refuel(&mut self) -> Result<(), Fault> {
        self.heap.spend(0)?;
        let steps_left = self.heap.fuel + self.heap.reserve;
        self.heap.fuel = FUEL.min(steps_left);
        self.heap.reserve = steps_left - self.heap.fuel;
        self.collect_garbage();
        let work = self.work();
        if work >= self.next_watch {
            self.next_watch = work + WATCH_STEPS;
            if self.watcher.as_mut().is_some_and(|goes_on| !goes_on(work, self.heap.results_kept)) {
                return Err(Fault::new(Cause::Stopped, "stopped"));
            }
        }
        Ok(())
    }

    fn collect_garbage(&mut self) {
        if self.heap.needs_collection() {
            let frames = &self.stack.words[..self.stack.top];
            let results = self.caches.iter().flat_map(|cache| &cache.results);
            self.heap.collect(frames.iter().chain(self.slots.iter().flatten()).chain(results).copied());
        }
    }

    /// The position of these states.
    pub fn keys_of(&mut self, states: &[Value]) -> Result<Vec<i64>, Halt> {
        let code = Arc::clone(&self.code);
        let ty = code.program.state.as_ref().unwrap_or(&Type::Int);
        let mut words = Vec::new();
        let mut keys = Vec::new();
        let stored = states.iter().try_for_each(|state| self.heap.store(state, ty, &mut words));
        let packed = stored.and_then(|()| key::append_all(&mut self.heap, &self.state, &words, &mut keys));
        packed.map(|()| keys).map_err(|fault| self.halt_at(fault, Place::START))
    }

    /// The position whose states have these keys. A position of one part is that state.
    pub fn position<'a>(&mut self, keys: impl Iterator<Item = &'a [i64]>) -> Result<Value, Halt> {
        let mut words = vec![0; self.state.width()];
        let mut states = Vec::new();
        for key in keys {
            let unpacked = key::unpack(&mut self.heap, &self.state, key, &mut words);
            unpacked.map_err(|fault| self.halt_at(fault, Place::START))?;
            states.push(self.read(self.state_type(), &words, &mut { usize::MAX }));
        }
        Ok(Value::position(states))
    }

    fn halt_before(&self, fault: Fault, point: Point) -> Halt {
        self.halt(fault, Point { address: point.address - 1, ..point })
    }
}

/// A number in a field or an answer that is as large as `inf`.
fn infinity_in(value: &Value) -> Option<i64> {
    match value {
        Value::Int(number) => Some(*number).filter(|&number| is_infinite(number)),
        Value::List(items) | Value::Tuple(items) => items.iter().find_map(infinity_in),
        _ => None,
    }
}
