//! The instructions of the machine, and a compiled program.

use super::lanes::LaneLoop;
use crate::lang::library::Run;
use crate::lang::primitives::shape::Shape;
use crate::lang::tree::Question;
use crate::lang::{Place, Program};

/// A word of the running call's frame.
pub type Register = u16;
/// An index into [`Code::instructions`]. Until the compiler has finished, it is the number of a label.
pub type Address = u32;

/// Stands for a bound of a slice that is left out.
pub const ABSENT: Register = Register::MAX;

/// A compiled rule file. It does not change, and any number of machines can run it.
pub struct Code {
    pub(super) program: Program,
    pub(super) instructions: Vec<Instruction>,
    /// For the foot of a loop that can run many rounds at once, how.
    pub(super) lane_loops: Vec<Option<Box<LaneLoop>>>,
    /// For each instruction, what it was compiled from.
    pub(super) places: Vec<Place>,
    /// The program's functions, then one routine for each of its globals. Their entries ascend.
    pub(super) routines: Vec<Routine>,
    pub(super) shapes: Vec<Shape>,
    /// The rows that every heap starts with: the strings of one letter, the empty one, then the file's constants.
    pub(super) constants: Vec<Vec<i64>>,
    /// Those of `Fail`.
    pub(super) messages: Vec<String>,
    /// Where each field and then each global starts among the words outside the stack, and where the last ends.
    pub(super) slots: Vec<u32>,
}

impl Code {
    pub fn program(&self) -> &Program {
        &self.program
    }
}

pub struct Routine {
    pub entry: Address,
    /// The words of its frame.
    pub size: usize,
    /// Where its variables end, and the registers for intermediate values start.
    pub variables: usize,
    /// The words of its parameters.
    pub width: usize,
    /// Of the parameters that are the key of `@cache`.
    pub key: Shape,
}

/// `to` is written and all other registers are read. `width` is the words of a value, which lie side by side.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Instruction {
    Load { to: Register, value: i64 },
    Move { to: Register, from: Register },
    Field { to: Register, slot: u32 },
    /// Runs the routine first, if the slot has no value.
    Global { to: Register, slot: u32, routine: u32 },
    SetGlobal { from: Register, slot: u32 },

    Add { to: Register, a: Register, b: Register },
    Subtract { to: Register, a: Register, b: Register },
    Multiply { to: Register, a: Register, b: Register },
    Divide { to: Register, a: Register, b: Register },
    Modulo { to: Register, a: Register, b: Register },
    /// `a * b % modulus`
    MultiplyModulo { to: Register, a: Register, b: Register, modulus: Register },
    Power { to: Register, a: Register, b: Register },
    ShiftLeft { to: Register, a: Register, b: Register },
    ShiftRight { to: Register, a: Register, b: Register },
    And { to: Register, a: Register, b: Register },
    Or { to: Register, a: Register, b: Register },
    Xor { to: Register, a: Register, b: Register },
    Min { to: Register, a: Register, b: Register },
    Max { to: Register, a: Register, b: Register },
    AddConstant { to: Register, a: Register, b: i64 },
    SubtractFromConstant { to: Register, a: i64, b: Register },
    MultiplyConstant { to: Register, a: Register, b: i64 },
    /// `b` is positive.
    DivideConstant { to: Register, a: Register, b: i64 },
    /// `b` is positive.
    ModuloConstant { to: Register, a: Register, b: i64 },
    AndConstant { to: Register, a: Register, b: i64 },
    XorConstant { to: Register, a: Register, b: i64 },
    /// `b` is below 64.
    ShiftRightConstant { to: Register, a: Register, b: u8 },
    /// `1 << b`
    Bit { to: Register, b: Register },
    /// `a >> b & 1`
    TestBit { to: Register, a: Register, b: Register },

    Jump { target: Address },
    /// A jump back, which costs a step.
    Repeat { target: Address },
    IfLess { a: Register, b: Register, target: Address },
    IfAtMost { a: Register, b: Register, target: Address },
    IfEqual { a: Register, b: Register, target: Address },
    IfUnequal { a: Register, b: Register, target: Address },
    IfBelowConstant { a: Register, b: i64, target: Address },
    IfAboveConstant { a: Register, b: i64, target: Address },
    IfConstant { a: Register, b: i64, target: Address },
    IfNotConstant { a: Register, b: i64, target: Address },
    /// Jumps if `row[index] == b` is `equal`. For a string, `b` is a letter's code.
    IfElement { row: Register, index: Register, b: i32, equal: bool, target: Address },
    /// Jumps if the equality of two rows without handles is `equal`.
    IfSameRow { a: Register, b: Register, equal: bool, target: Address },

    // Each of these jumps if there is another item, at the cost of a step. `cursor` starts the registers named.
    /// (next, stop)
    NextNumber { to: Register, cursor: Register, target: Address },
    /// The same for a loop that starts with an `IfElement` on its number, which jumps back here. It passes over the
    /// numbers for which that would happen.
    NextMatch { to: Register, cursor: Register, target: Address },
    /// (next, how many are left, step)
    NextStep { to: Register, cursor: Register, target: Address },
    /// (row, next word)
    NextWord { to: Register, cursor: Register, target: Address },
    /// (row, next word)
    NextElement { to: Register, cursor: Register, width: u16, target: Address },
    /// (string, next word)
    NextLetter { to: Register, cursor: Register, target: Address },
    /// (row, next word), for `enumerate`: writes the index too.
    NextIndexed { to: Register, cursor: Register, is_string: bool, target: Address },
    /// (row, next word, second row), for `zip` of two lists of words.
    NextPair { to: Register, cursor: Register, target: Address },
    /// (the frame that `Open` made)
    NextYielded { to: Register, cursor: Register, target: Address },

    NewRow { to: Register },
    Length { to: Register, row: Register, width: u16 },
    Word { to: Register, row: Register, index: Register },
    Element { to: Register, row: Register, index: Register, width: u16 },
    Letter { to: Register, row: Register, index: Register },
    SetElement { from: Register, row: Register, index: Register, width: u16 },
    Push { row: Register, from: Register, width: u16 },
    /// Appends `source[start:stop]`.
    Extend { row: Register, source: Register, start: Register, stop: Register, width: u16 },
    /// Makes `source[:stop] + middle + source[start:]`.
    Splice { to: Register, source: Register, stop: Register, middle: Register, start: Register, width: u16 },
    /// The arguments lie side by side. `shape` is that of a row's element, or of the values compared.
    Native { native: Native, to: Register, arguments: Register, shape: u16 },
    /// The same for a built-in function.
    Builtin { run: Run, to: Register, arguments: Register, shape: u16 },

    Call { to: Register, arguments: Register, routine: u32 },
    CallCached { to: Register, arguments: Register, width: u16, routine: u32 },
    Return { from: Register, width: u16 },
    /// Keeps the result that a cached routine is about to return.
    Remember { from: Register, width: u16, routine: u32 },
    /// Clears a cached routine's results.
    Forget { routine: u32 },
    /// Makes a generator's frame.
    Open { to: Register, arguments: Register, routine: u32 },
    Yield { from: Register, width: u16 },
    /// Yields a position whose states lie in registers. The host gets them without a row being made.
    YieldStates { from: Register, width: u16 },
    YieldPosition { row: Register },
    /// How many copies of some states to yield, in place of `times`. The host may want fewer.
    Copies { to: Register, times: Register },
    /// The end of a generator.
    Finish,
    /// Notes where the stack ends.
    Mark { to: Register },
    /// Drops the generators that were opened since a `Mark`.
    Release { mark: Register },
    /// Hands a question about a position to the host.
    Ask { question: Question, to: Register, row: Register },
    Fail { message: u32 },
}

// The main loop reads one of these at each step.
const _: () = assert!(size_of::<Instruction>() <= 16);

/// The work that is done outside the machine's main loop, with its arguments.
#[derive(Clone, Copy, Debug)]
pub enum Native {
    /// (a, b) gives -1, 0 or 1.
    Order,
    /// (row, item) gives a bool.
    Has,
    /// (start, stop, step, item) gives a bool.
    RangeHas,
    /// (start, stop, step) become the cursor of `NextStep`.
    Steps,
    /// Turns such a cursor round.
    ReverseSteps,
    /// (row, start, stop, step, whether there is a start, whether there is a stop)
    Slice,
    /// (row, times)
    Repeat,
    /// (row, index)
    Pop,
    /// (row, reverse), in place.
    Sort,
    /// (row) that is sorted, in place.
    Deduplicate,
    /// (row, length)
    CheckLength,
    /// (row of numbers), as are the next four. `Least` and `Greatest` need an item.
    Sum,
    XorAll,
    Mex,
    Least,
    Greatest,
    /// (row of strings, separator)
    Join,
    /// (number)
    Decimal,
    /// (number) is an error if it would be taken for `inf`.
    CheckSize,
    /// (row), in place: a set as one run.
    Settle,
    /// (the words of a key and a value)
    NewDict,
    /// (dict, key) gives whether there is such a key, and then its value.
    LookUp,
    /// (dict, key, value)
    Store,
    /// (list)
    NewDeque,
    /// (deque)
    DequeLength,
    /// (deque, index)
    DequeElement,
    /// (deque, index, element)
    SetDequeElement,
    /// (set, 0, 0) gives whether there is a next element, and then that. It moves on in place, as do the next four.
    NextInSet,
    NextInDeque,
    /// It gives a key and its value.
    NextInDict,
    /// (row, size, 0) gives the same of the combinations.
    NextCombination,
    /// The same for `product(row, repeat=size)`.
    NextTuple,
}

impl Instruction {
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        use Instruction::*;
        match self {
            Jump { target }
            | Repeat { target }
            | IfLess { target, .. }
            | IfAtMost { target, .. }
            | IfEqual { target, .. }
            | IfUnequal { target, .. }
            | IfBelowConstant { target, .. }
            | IfAboveConstant { target, .. }
            | IfConstant { target, .. }
            | IfNotConstant { target, .. }
            | IfElement { target, .. }
            | IfSameRow { target, .. }
            | NextNumber { target, .. }
            | NextStep { target, .. }
            | NextWord { target, .. }
            | NextElement { target, .. }
            | NextLetter { target, .. }
            | NextIndexed { target, .. }
            | NextPair { target, .. }
            | NextYielded { target, .. } => Some(target),
            _ => None,
        }
    }
}
