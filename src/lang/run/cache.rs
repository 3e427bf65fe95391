//! The results of a function with `@cache`.

use super::key;
use crate::lang::primitives::fault::{Cause, Fault, HEAP_WORDS};
use crate::lang::primitives::heap::Heap;
use crate::lang::primitives::shape::Shape;
use crate::memory;

/// A map from keys to numbers, which the host supplies.
pub trait Table {
    /// Every key has `width` words. Without a width, a key's first word is its length.
    fn new(width: Option<usize>) -> Self;
    /// 0 for a key that has no number.
    fn get(&self, key: &[i64]) -> u32;
    /// False if the table is full.
    fn insert(&mut self, key: &[i64], number: u32) -> bool;
    fn footprint(&self) -> Footprint;
}

/// What a run holds in memory.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    /// The keys in its tables.
    pub keys: u64,
    /// The words beside those: of long keys, and of lists and strings.
    pub words: u64,
    /// The words of the deepest stack so far.
    pub stack: u64,
}

impl std::ops::Add for Footprint {
    type Output = Footprint;

    fn add(self, other: Footprint) -> Footprint {
        Footprint { keys: self.keys + other.keys, words: self.words + other.words, stack: self.stack + other.stack }
    }
}

pub struct Cache<T> {
    /// For some arguments, where their result starts in `results`, from 1.
    pub table: T,
    pub results: Vec<i64>,
    key: Vec<i64>,
}

impl<T: Table> Cache<T> {
    pub fn new(parameters: &Shape) -> Cache<T> {
        Cache { table: T::new(key::fixed_width(parameters)), results: Vec::new(), key: Vec::new() }
    }

    /// The words from the result for these arguments on.
    #[inline(always)]
    pub fn find(&mut self, heap: &mut Heap, parameters: &Shape, arguments: &[i64]) -> Result<Option<&[i64]>, Fault> {
        let place = self.table.get(key_of(heap, parameters, arguments, &mut self.key)?);
        Ok((place != 0).then(|| &self.results[place as usize - 1..]))
    }

    pub fn keep(
        &mut self,
        heap: &mut Heap,
        parameters: &Shape,
        arguments: &[i64],
        result: &[i64],
    ) -> Result<(), Fault> {
        let key = key_of(heap, parameters, arguments, &mut self.key)?;
        let has_room = self.results.len() < HEAP_WORDS && memory::reserve(&mut self.results, result.len()).is_ok();
        if !has_room || !self.table.insert(key, self.results.len() as u32 + 1) {
            *self = Cache::new(parameters);
            return Err(Fault::new(Cause::Size, "@cache has no room for more results"));
        }
        self.results.extend_from_slice(result);
        heap.results_kept += 1;
        Ok(())
    }
}

#[inline(always)]
fn key_of<'a>(heap: &mut Heap, shape: &Shape, words: &'a [i64], buffer: &'a mut Vec<i64>) -> Result<&'a [i64], Fault> {
    if key::fixed_width(shape).is_some() {
        return Ok(words);
    }
    buffer.clear();
    key::append(heap, shape, words, buffer)?;
    Ok(buffer)
}
