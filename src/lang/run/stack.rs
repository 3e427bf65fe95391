//! The frames of the calls that have not finished.
//!
//! A frame is a header of two words, then the parameters, then the other registers. The parameters keep their values,
//! for `@cache` and for messages.

use super::code::{Address, Register, Routine};
use crate::lang::primitives::fault::{Cause, Fault, STACK_WORDS};
use crate::lang::primitives::heap::copy_words;
use crate::memory;
use std::ops::{Index, IndexMut};

/// The header's word for the [`Point`] that a `Return`, a `Yield` or a `Finish` goes back to.
pub const CALLER: usize = 0;
/// The header's word for where on the stack a function's result goes.
pub const RESULT: usize = 1;
/// In a generator's frame, that word is the address at which it goes on.
pub const RESUME: usize = 1;
pub const HEADER: usize = 2;

/// As many words as a [`Register`] can name. The stack always has as many past any frame's start, so that reading a
/// register needs no check.
const WINDOW: usize = 1 << Register::BITS;

/// A place in a run: the next instruction, and where its frame starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub address: Address,
    pub frame: u32,
}

impl Point {
    /// The caller of a frame that the host made.
    pub const HOST: Point = Point { address: Address::MAX, frame: u32::MAX };

    #[inline(always)]
    pub fn to_word(self) -> i64 {
        i64::from(self.address) << 32 | i64::from(self.frame)
    }

    #[inline(always)]
    pub fn from_word(word: i64) -> Point {
        Point { address: (word >> 32) as Address, frame: word as u32 }
    }
}

pub struct Stack {
    pub words: Vec<i64>,
    /// Where the last frame ends.
    pub top: usize,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { words: vec![0; 2 * WINDOW], top: 0 }
    }

    #[inline(always)]
    pub fn registers(&mut self, frame: usize) -> Registers<'_> {
        Registers(self.words[frame..].first_chunk_mut().expect("a window follows each frame's start"))
    }

    /// Adds a frame with this header, and returns where it starts.
    #[inline(always)]
    pub fn push(&mut self, routine: &Routine, caller: Point, second_word: usize) -> Result<usize, Fault> {
        let frame = self.top;
        if frame + WINDOW > self.words.len() {
            self.grow()?;
        }
        self.top += routine.size;
        self.words[frame + CALLER] = caller.to_word();
        self.words[frame + RESULT] = second_word as i64;
        Ok(frame)
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) -> Result<(), Fault> {
        if self.top >= STACK_WORDS {
            return Err(Fault::new(Cause::Size, "the calls go too deep: they would take over 1 GB"));
        }
        memory::reserve(&mut self.words, WINDOW).map_err(|_| Fault::out_of_memory())?;
        self.words.resize(self.words.len() + WINDOW, 0);
        Ok(())
    }

    /// Copies words between two frames. They are mostly one or two, for which a call of `memmove` would not pay.
    #[inline(always)]
    pub fn copy(&mut self, from: usize, to: usize, count: usize) {
        match count {
            1 => self.words[to] = self.words[from],
            // One wide read would wait for two writes to reach the cache.
            2 => (0..2).for_each(|word| self.words[to + word] = self.words[from + word]),
            _ => self.words.copy_within(from..from + count, to),
        }
    }
}

/// The registers of one frame.
pub struct Registers<'a>(pub &'a mut [i64; WINDOW]);

impl Registers<'_> {
    #[inline(always)]
    pub fn run(&self, first: Register, width: u16) -> &[i64] {
        &self.0[usize::from(first)..][..usize::from(width)]
    }

    #[inline(always)]
    pub fn set_run(&mut self, first: Register, words: &[i64]) {
        copy_words(&mut self.0[usize::from(first)..][..words.len()], words);
    }
}

impl Index<Register> for Registers<'_> {
    type Output = i64;

    #[inline(always)]
    fn index(&self, register: Register) -> &i64 {
        &self.0[usize::from(register)]
    }
}

impl IndexMut<Register> for Registers<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.0[usize::from(register)]
    }
}
