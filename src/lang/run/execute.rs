//! The machine's main loop.

use super::cache::{Cache, Table};
use super::code::{ABSENT, Address, Instruction, Register};
use super::key::{pack, pack_row};
use super::lanes::Context;
use super::machine::Machine;
use super::native;
use super::stack::{CALLER, HEADER, Point, RESULT, RESUME, Registers};
use crate::lang::primitives::fault::Fault;
use crate::lang::primitives::heap::{copy_words, letter};
use crate::lang::primitives::list::{locate, slice_bound};
use crate::lang::primitives::numbers::{self, fits};
use crate::lang::tree::Question;
use crate::memory;

/// What gets the keys of each yielded position's states. The main loop is compiled for each kind, with it inside.
pub trait Visit {
    /// Whether the generator should go on at once.
    fn visit(&mut self, position: &[i64]) -> Result<bool, Fault>;

    /// Itself, if it takes many positions in one go.
    fn as_list(&mut self) -> Option<&mut MoveList> {
        None
    }
}

impl<V: FnMut(&[i64]) -> bool> Visit for V {
    #[inline(always)]
    fn visit(&mut self, position: &[i64]) -> Result<bool, Fault> {
        Ok(self(position))
    }
}

/// Appends each position as its length and its words, until there are `enough` words.
pub struct MoveList {
    pub words: Vec<i64>,
    pub enough: usize,
}

impl Visit for &mut MoveList {
    #[inline(always)]
    fn visit(&mut self, position: &[i64]) -> Result<bool, Fault> {
        memory::reserve(&mut self.words, 1 + position.len()).map_err(|_| Fault::out_of_memory())?;
        self.words.push(position.len() as i64);
        // The words have just been written one by one, and a wider read would wait for them to reach the cache.
        position.iter().for_each(|&word| self.words.push(word));
        Ok(self.words.len() < self.enough)
    }

    #[inline(always)]
    fn as_list(&mut self) -> Option<&mut MoveList> {
        Some(self)
    }
}

/// Takes the `n` of `yield parts(states * n)`, and gives the number of copies that the host wants to see.
pub type CountCopies = fn(i64) -> i64;

/// Why the main loop has handed control back.
pub enum Exit {
    /// The host's call has returned, and its result starts at this word of the stack.
    Returned(usize),
    /// The host's generator has a value that the visitor wants to stop at.
    Paused,
    /// The host's generator has ended.
    Finished,
    Asked {
        question: Question,
        position: i64,
        to: Register,
    },
    OutOfFuel,
}

impl<T: Table> Machine<T> {
    /// Runs from `point`, and leaves it after the last instruction that was started.
    ///
    /// This is one long `match`, so that the address and the frame stay in the processor's registers.
    #[inline(never)]
    pub(super) fn execute(
        &mut self,
        point: &mut Point,
        visit: &mut impl Visit,
        copies: CountCopies,
    ) -> Result<Exit, Fault> {
        use Instruction::*;
        let Machine { code, stack, heap, slots, caches, state, keys, yielded, columns, .. } = self;
        let code = &**code;
        let instructions = &code.instructions[..];
        let mut address = point.address as usize;
        let mut frame = point.frame as usize;
        let mut r = stack.registers(frame);

        let exit = loop {
            /// `?`, for a loop that has to save its point.
            macro_rules! attempt {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(fault) => break Err(fault),
                    }
                };
            }
            /// Goes to an address at the cost of a step.
            macro_rules! step_to {
                ($target:expr) => {{
                    address = $target as usize;
                    heap.fuel -= 1;
                    if heap.fuel < 0 {
                        break Ok(Exit::OutOfFuel);
                    }
                }};
            }
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        address = $target as usize;
                    } else {
                        // A branch is predicted, while a conditional move would make the next fetch wait.
                        std::hint::black_box(());
                    }
                };
            }
            macro_rules! switch_to {
                ($frame:expr) => {{
                    frame = $frame as usize;
                    r = stack.registers(frame);
                }};
            }
            /// Calls a routine, which returns to the address `$back`.
            macro_rules! call {
                ($routine:expr, $arguments:expr, $to:expr, $back:expr) => {{
                    let routine = &code.routines[$routine as usize];
                    let caller = Point { address: $back as Address, frame: frame as u32 };
                    let callee = attempt!(stack.push(routine, caller, frame + usize::from($to)));
                    stack.copy(frame + usize::from($arguments), callee + HEADER, routine.width);
                    switch_to!(callee);
                    step_to!(routine.entry);
                }};
            }
            macro_rules! next_number {
                ($to:expr, $cursor:expr, $target:expr) => {{
                    let next = r[$cursor];
                    if next < r[$cursor + 1] {
                        r[$cursor] = next + 1;
                        r[$to] = next;
                        step_to!($target);
                    }
                }};
            }
            /// Hands the states in these words to the host.
            macro_rules! yield_to_host {
                ($from:expr, $width:expr) => {{
                    heap.fuel -= 1;
                    let words = r.run($from, $width);
                    let position = if state.is_flat { words } else { attempt!(pack(heap, state, words, keys)) };
                    if !attempt!(visit.visit(position)) {
                        r.0[RESUME] = address as i64;
                        let is_packed_state = !state.is_flat && usize::from($width) == state.width();
                        *yielded = is_packed_state.then_some(frame + usize::from($from));
                        break Ok(Exit::Paused);
                    }
                    if let Some(list) = visit.as_list().filter(|_| state.is_flat)
                        && let Some(lanes) = &code.lane_loops[address]
                        && lanes.has_many_left(&r, heap)
                    {
                        lanes.run(&mut r, Context { heap, slots, columns }, list);
                    }
                    // Mostly a loop's foot comes next, and a branch is cheaper than the jump through the table.
                    if let NextNumber { to, cursor, target } = instructions[address] {
                        address += 1;
                        next_number!(to, cursor, target);
                    }
                }};
            }
            /// Hands the words from a register on to the loop that runs this generator.
            macro_rules! yield_to_loop {
                ($from:expr, $width:expr) => {{
                    let caller = Point::from_word(r.0[CALLER]);
                    r.0[RESUME] = address as i64;
                    let NextYielded { to, target, .. } = instructions[caller.address as usize - 1] else {
                        unreachable!("only a loop runs a generator")
                    };
                    stack.copy(frame + usize::from($from), caller.frame as usize + usize::from(to), $width);
                    switch_to!(caller.frame);
                    step_to!(target);
                }};
            }

            let instruction = &instructions[address];
            address += 1;
            match *instruction {
                Load { to, value } => r[to] = value,
                Move { to, from } => r[to] = r[from],
                Field { to, slot } => r[to] = attempt!(slots[slot as usize].ok_or_else(field_without_value)),
                Global { to, slot, routine } => match slots[slot as usize] {
                    Some(word) => r[to] = word,
                    None => call!(routine, to, to, address - 1),
                },
                SetGlobal { from, slot } => slots[slot as usize] = Some(r[from]),

                Add { to, a, b } => r[to] = attempt!(fits(r[a].checked_add(r[b]))),
                Subtract { to, a, b } => r[to] = attempt!(fits(r[a].checked_sub(r[b]))),
                Multiply { to, a, b } => r[to] = attempt!(fits(r[a].checked_mul(r[b]))),
                Divide { to, a, b } => r[to] = attempt!(numbers::divide(r[a], r[b])),
                Modulo { to, a, b } => r[to] = attempt!(numbers::modulo(r[a], r[b])),
                MultiplyModulo { to, a, b, modulus } => {
                    r[to] = attempt!(numbers::multiply_modulo(r[a], r[b], r[modulus]))
                }
                Power { to, a, b } => r[to] = attempt!(numbers::power(r[a], r[b])),
                ShiftLeft { to, a, b } => r[to] = attempt!(numbers::shift_left(r[a], r[b])),
                ShiftRight { to, a, b } => r[to] = attempt!(numbers::shift_right(r[a], r[b])),
                And { to, a, b } => r[to] = r[a] & r[b],
                Or { to, a, b } => r[to] = r[a] | r[b],
                Xor { to, a, b } => r[to] = r[a] ^ r[b],
                Min { to, a, b } => r[to] = r[a].min(r[b]),
                Max { to, a, b } => r[to] = r[a].max(r[b]),
                AddConstant { to, a, b } => r[to] = attempt!(fits(r[a].checked_add(b))),
                SubtractFromConstant { to, a, b } => r[to] = attempt!(fits(a.checked_sub(r[b]))),
                MultiplyConstant { to, a, b } => r[to] = attempt!(fits(r[a].checked_mul(b))),
                DivideConstant { to, a, b } => r[to] = r[a].div_euclid(b),
                ModuloConstant { to, a, b } => r[to] = r[a].rem_euclid(b),
                AndConstant { to, a, b } => r[to] = r[a] & b,
                XorConstant { to, a, b } => r[to] = r[a] ^ b,
                ShiftRightConstant { to, a, b } => r[to] = r[a] >> b,
                Bit { to, b } => r[to] = attempt!(numbers::shift_left(1, r[b])),
                TestBit { to, a, b } => r[to] = attempt!(numbers::shift_right(r[a], r[b])) & 1,

                Jump { target } => address = target as usize,
                Repeat { target } => step_to!(target),
                IfLess { a, b, target } => jump_if!(r[a] < r[b], target),
                IfAtMost { a, b, target } => jump_if!(r[a] <= r[b], target),
                IfEqual { a, b, target } => jump_if!(r[a] == r[b], target),
                IfUnequal { a, b, target } => jump_if!(r[a] != r[b], target),
                IfBelowConstant { a, b, target } => jump_if!(r[a] < b, target),
                IfAboveConstant { a, b, target } => jump_if!(r[a] > b, target),
                IfConstant { a, b, target } => jump_if!(r[a] == b, target),
                IfNotConstant { a, b, target } => jump_if!(r[a] != b, target),
                IfElement { row, index, b, equal, target } => {
                    let words = heap.row(r[row]);
                    jump_if!((words[attempt!(locate(words, r[index], 1))] == b.into()) == equal, target);
                }
                IfSameRow { a, b, equal, target } => jump_if!(heap.is_same_row(r[a], r[b]) == equal, target),

                NextNumber { to, cursor, target } => next_number!(to, cursor, target),
                NextMatch { to, cursor, target } => {
                    let next = r[cursor];
                    if next < r[cursor + 1] {
                        let IfElement { row, b, equal, .. } = instructions[target as usize] else {
                            unreachable!("the compiler has seen it")
                        };
                        // The last number is not passed over, as the loop's variable keeps it.
                        let ahead = heap.row(r[row]).get(next as usize..(r[cursor + 1] - 1) as usize).unwrap_or(&[]);
                        let passed = ahead.iter().take_while(|&&word| (word == b.into()) == equal).count() as i64;
                        let has_matched = (passed as usize) < ahead.len();
                        heap.fuel -= passed;
                        r[cursor] = next + passed + 1;
                        r[to] = next + passed;
                        step_to!(target + Address::from(has_matched));
                    }
                }
                NextStep { to, cursor, target } => {
                    if r[cursor + 1] != 0 {
                        r[to] = r[cursor];
                        r[cursor] = r[cursor].wrapping_add(r[cursor + 2]);
                        r[cursor + 1] = r[cursor + 1].wrapping_sub(1);
                        step_to!(target);
                    }
                }
                NextWord { to, cursor, target } => {
                    if let Some(&word) = heap.row(r[cursor]).get(r[cursor + 1] as usize) {
                        r[cursor + 1] += 1;
                        r[to] = word;
                        step_to!(target);
                    }
                }
                NextElement { to, cursor, width, target } => {
                    let start = r[cursor + 1] as usize;
                    if let Some(element) = heap.row(r[cursor]).get(start..start + usize::from(width)) {
                        r[cursor + 1] += i64::from(width);
                        r.set_run(to, element);
                        step_to!(target);
                    }
                }
                NextLetter { to, cursor, target } => {
                    if let Some(&code) = heap.row(r[cursor]).get(r[cursor + 1] as usize) {
                        r[cursor + 1] += 1;
                        r[to] = letter(code);
                        step_to!(target);
                    }
                }
                NextIndexed { to, cursor, is_string, target } => {
                    let index = r[cursor + 1];
                    if let Some(&word) = heap.row(r[cursor]).get(index as usize) {
                        r[cursor + 1] = index + 1;
                        r[to] = index;
                        r[to + 1] = if is_string { letter(word) } else { word };
                        step_to!(target);
                    }
                }
                NextPair { to, cursor, target } => {
                    let index = r[cursor + 1];
                    let [first, second] = [cursor, cursor + 2].map(|row| heap.row(r[row]).get(index as usize));
                    if let (Some(&first), Some(&second)) = (first, second) {
                        r[cursor + 1] = index + 1;
                        r[to] = first;
                        r[to + 1] = second;
                        step_to!(target);
                    }
                }
                NextYielded { cursor, .. } => {
                    let caller = Point { address: address as Address, frame: frame as u32 };
                    switch_to!(r[cursor]);
                    r.0[CALLER] = caller.to_word();
                    address = r.0[RESUME] as usize;
                }

                NewRow { to } => r[to] = attempt!(heap.new_row()),
                Length { to, row, width: 1 } => r[to] = heap.row(r[row]).len() as i64,
                Length { to, row, width } => r[to] = (heap.row(r[row]).len() / usize::from(width)) as i64,
                Word { to, row, index } => {
                    let words = heap.row(r[row]);
                    r[to] = words[attempt!(locate(words, r[index], 1))];
                }
                Element { to, row, index, width } => {
                    let words = heap.row(r[row]);
                    let start = attempt!(locate(words, r[index], width.into()));
                    r.set_run(to, &words[start..][..width.into()]);
                }
                Letter { to, row, index } => {
                    let codes = heap.row(r[row]);
                    r[to] = letter(codes[attempt!(locate(codes, r[index], 1))]);
                }
                SetElement { from, row, index, width } => {
                    let words = heap.row_mut(r[row]);
                    let start = attempt!(locate(words, r[index], width.into()));
                    copy_words(&mut words[start..][..width.into()], r.run(from, width));
                }
                Push { row, from, width: 1 } => attempt!(heap.room(r[row], 1)).push(r[from]),
                Push { row, from, width } => {
                    attempt!(heap.room(r[row], width.into())).extend_from_slice(r.run(from, width));
                }
                Extend { row, source, start, stop, width } => {
                    let length = heap.row(r[source]).len();
                    let start = if start == ABSENT { 0 } else { slice_bound(r[start], width.into(), length) };
                    let stop = if stop == ABSENT { length } else { slice_bound(r[stop], width.into(), length) };
                    attempt!(heap.extend(r[row], r[source], start..stop.max(start)))
                }
                Splice { to, source, stop, middle, start, width } => {
                    let length = heap.row(r[source]).len();
                    let [stop, start] = [stop, start].map(|bound| slice_bound(r[bound], width.into(), length));
                    r[to] = attempt!(heap.splice(r[source], stop, r[middle], start));
                }
                Native { native, to, arguments, shape } => {
                    attempt!(native::run(native, heap, &code.shapes[shape as usize], r.0, arguments.into(), to.into()));
                }
                Builtin { run, to, arguments, shape } => {
                    r[to] = attempt!(run(heap, &code.shapes[shape as usize], &r.0[arguments.into()..]));
                }

                Call { to, arguments, routine } => call!(routine, arguments, to, address),
                CallCached { to, arguments, width, routine } => {
                    let parameters = &code.routines[routine as usize].key;
                    let words = r.run(arguments, parameters.width() as u16);
                    match attempt!(caches[routine as usize].find(heap, parameters, words)) {
                        Some(result) => r.set_run(to, &result[..width.into()]),
                        None => call!(routine, arguments, to, address),
                    }
                }
                Remember { from, width, routine } => {
                    let parameters = &code.routines[routine as usize].key;
                    let arguments = r.run(HEADER as Register, parameters.width() as u16);
                    attempt!(caches[routine as usize].keep(heap, parameters, arguments, r.run(from, width)));
                }
                Forget { routine } => caches[routine as usize] = Cache::new(&code.routines[routine as usize].key),
                Return { from, width } => {
                    let caller = Point::from_word(r.0[CALLER]);
                    let to = r.0[RESULT] as usize;
                    stack.top = frame;
                    if caller == Point::HOST {
                        break Ok(Exit::Returned(frame + usize::from(from)));
                    }
                    stack.copy(frame + usize::from(from), to, width.into());
                    switch_to!(caller.frame);
                    address = caller.address as usize;
                }
                Open { to, arguments, routine } => {
                    let routine = &code.routines[routine as usize];
                    let generator = attempt!(stack.push(routine, Point::HOST, routine.entry as usize));
                    stack.copy(frame + usize::from(arguments), generator + HEADER, routine.width);
                    switch_to!(frame);
                    r[to] = generator as i64;
                    step_to!(address);
                }
                Yield { from, width } | YieldStates { from, width } if is_run_by_host(&r) => {
                    yield_to_host!(from, width);
                }
                Yield { from, width } => yield_to_loop!(from, width.into()),
                YieldStates { from, width } => {
                    r[from] = attempt!(heap.row_of(r.run(from, width)));
                    yield_to_loop!(from, 1);
                }
                YieldPosition { row } if is_run_by_host(&r) => {
                    heap.fuel -= 1;
                    if !attempt!(visit.visit(attempt!(pack_row(heap, state, r[row], keys)))) {
                        r.0[RESUME] = address as i64;
                        break Ok(Exit::Paused);
                    }
                }
                YieldPosition { row } => yield_to_loop!(row, 1),
                Copies { to, times } => r[to] = if is_run_by_host(&r) { copies(r[times]) } else { r[times] },
                Finish => {
                    let caller = Point::from_word(r.0[CALLER]);
                    if caller == Point::HOST {
                        break Ok(Exit::Finished);
                    }
                    stack.top = frame;
                    switch_to!(caller.frame);
                    address = caller.address as usize;
                }
                Mark { to } => {
                    let top = stack.top;
                    switch_to!(frame);
                    r[to] = top as i64;
                }
                Release { mark } => {
                    stack.top = r[mark] as usize;
                    switch_to!(frame);
                }
                Ask { question, to, row } => break Ok(Exit::Asked { question, position: r[row], to }),
                Fail { message } => break Err(Fault::mistake(&*code.messages[message as usize])),
            }
        };
        *point = Point { address: address as Address, frame: frame as u32 };
        exit
    }
}

#[inline(always)]
fn is_run_by_host(registers: &Registers) -> bool {
    registers.0[CALLER] == Point::HOST.to_word()
}

#[cold]
fn field_without_value() -> Fault {
    Fault::mistake("this field has no value here")
}
