//! The rows of a running program, and the count of the work done on them.
//!
//! Handles are copied freely, and now and then the rows that nothing reaches are found by marking. A word counts as a
//! handle if it looks like one: at worst, a number keeps a row alive. A freed row keeps a small buffer for the next,
//! so most rows are made without the allocator.

use super::fault::{Cause, Fault, HEAP_WORDS, ROW_WORDS};
use super::set;
use super::shape::Shape;
use crate::lang::{Type, Value};
use crate::memory;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

/// The high half of every handle. The low half is the row's index.
const TAG: i64 = 0x6b2d_51c7 << 32;
/// The first rows are the strings of one ASCII letter.
pub const LETTERS: i64 = 128;
/// The row after those, which is empty. It is what each handle in a `None` stands for.
pub const EMPTY: i64 = TAG | LETTERS;
/// A freed row keeps a buffer of up to this many words.
const KEPT_WORDS: usize = 64;
/// What a row takes beside its elements.
const ROW_OVERHEAD: usize = 6;
/// The fewest words made between two collections.
const LEAST_GARBAGE: usize = 1 << 12;
/// Reading or writing this many words of a row is one step.
pub const WORDS_PER_STEP: usize = 4;

pub fn handle(index: usize) -> i64 {
    TAG | index as i64
}

#[inline(always)]
pub fn letter(code: i64) -> i64 {
    TAG | code
}

#[inline(always)]
fn index_of(handle: i64) -> usize {
    handle as u32 as usize
}

#[derive(Default)]
pub struct Heap {
    rows: Vec<Vec<i64>>,
    /// How many of the first rows are constants.
    constants: usize,
    free: Vec<u32>,
    is_marked: Vec<bool>,
    pub held_words: usize,
    /// The words that may still be made before a collection pays.
    credit: isize,
    /// The steps until the machine next looks at its budget. Work on rows takes it below 0.
    pub fuel: i64,
    /// The steps of the budget beyond `fuel`.
    pub reserve: i64,
    /// How many results `@cache` has kept since the machine was made.
    pub results_kept: u64,
    /// For each large set that is not in order as a whole, where its second run starts. See [`set`].
    pub second_runs: BTreeMap<i64, usize>,
}

impl Heap {
    pub fn new(constants: &[Vec<i64>]) -> Heap {
        Heap { rows: constants.to_vec(), constants: constants.len(), credit: LEAST_GARBAGE as isize, ..Heap::default() }
    }

    /// Counts work on this many words, where that is too little to need a check.
    #[inline(always)]
    pub fn charge(&mut self, words: usize) {
        self.fuel -= (words / WORDS_PER_STEP) as i64;
    }

    /// Counts work that could go on for long without the machine's own check.
    pub fn spend(&mut self, words: usize) -> Result<(), Fault> {
        self.charge(words);
        if self.fuel + self.reserve < 0 { Err(Fault::new(Cause::Work, "")) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn row(&self, handle: i64) -> &[i64] {
        &self.rows[index_of(handle)]
    }

    /// The row must not grow through this.
    #[inline(always)]
    pub fn row_mut(&mut self, handle: i64) -> &mut Vec<i64> {
        &mut self.rows[index_of(handle)]
    }

    #[inline(always)]
    pub fn new_row(&mut self) -> Result<i64, Fault> {
        self.credit -= ROW_OVERHEAD as isize;
        self.fuel -= 1;
        match self.free.pop() {
            Some(index) => Ok(handle(index as usize)),
            None => self.add_row(),
        }
    }

    #[inline(never)]
    fn add_row(&mut self) -> Result<i64, Fault> {
        self.hold(ROW_OVERHEAD)?;
        // A collection then needs no memory of its own.
        let count = self.rows.len() + 1;
        let unmarked = count - self.is_marked.len();
        memory::reserve(&mut self.rows, 1)
            .and_then(|()| memory::reserve(&mut self.free, count))
            .and_then(|()| memory::reserve(&mut self.is_marked, unmarked))
            .map_err(|_| Fault::out_of_memory())?;
        self.rows.push(Vec::new());
        Ok(handle(self.rows.len() - 1))
    }

    pub fn row_of(&mut self, words: &[i64]) -> Result<i64, Fault> {
        let row = self.new_row()?;
        self.room(row, words.len())?.extend_from_slice(words);
        Ok(row)
    }

    /// What a built-in gives for some words of a row: the word if it is one, and else a row of them.
    pub fn result_in(&mut self, source: i64, words: Range<usize>) -> Result<i64, Fault> {
        if words.len() == 1 {
            return Ok(self.row(source)[words.start]);
        }
        let row = self.new_row()?;
        self.extend(row, source, words).map(|()| row)
    }

    /// Puts `new` in the place of some words of a row.
    pub fn replace(&mut self, row: i64, old: Range<usize>, new: &[i64]) -> Result<(), Fault> {
        let words = self.room(row, new.len())?;
        let moved = if old.len() == new.len() { 0 } else { words.len() - old.end };
        words.splice(old, new.iter().copied());
        // A move within a row is several times as fast as other work on it.
        self.charge(moved / WORDS_PER_STEP);
        Ok(())
    }

    pub fn string(&mut self, text: &str) -> Result<i64, Fault> {
        if let &[code] = text.as_bytes() {
            return Ok(letter(code.into()));
        }
        let row = self.new_row()?;
        self.room(row, text.len())?.extend(text.bytes().map(|code| i64::from(code) % LETTERS));
        Ok(row)
    }

    pub fn text(&self, string: i64) -> String {
        self.row(string).iter().map(|&code| char::from(code as u8)).collect()
    }

    /// A row, with room for `more` words.
    #[inline(always)]
    pub fn room(&mut self, handle: i64, more: usize) -> Result<&mut Vec<i64>, Fault> {
        let row = &self.rows[index_of(handle)];
        if row.capacity() - row.len() < more {
            self.grow(handle, more)?;
        }
        self.charge(more);
        Ok(self.row_mut(handle))
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, handle: i64, more: usize) -> Result<(), Fault> {
        const LEAST_CAPACITY: usize = 4;
        let row = &self.rows[index_of(handle)];
        let (length, capacity) = (row.len(), row.capacity());
        if length.saturating_add(more) > ROW_WORDS {
            return Err(Fault::new(Cause::Size, format!("a list or a string would hold over {ROW_WORDS} values")));
        }
        let wanted = (length + more).max(2 * capacity).clamp(LEAST_CAPACITY, ROW_WORDS);
        memory::reserve_exact(self.row_mut(handle), wanted - length).map_err(|_| Fault::out_of_memory())?;
        let added = self.row_mut(handle).capacity() - capacity;
        self.credit -= added as isize;
        self.hold(added)
    }

    fn hold(&mut self, words: usize) -> Result<(), Fault> {
        self.held_words += words;
        if self.held_words > HEAP_WORDS {
            self.credit = -1;
            return Err(Fault::new(Cause::Size, "the lists and strings would take over 1 GB"));
        }
        Ok(())
    }

    /// Appends some words of `source`, which may be the row itself.
    #[inline(always)]
    pub fn extend(&mut self, row: i64, source: i64, words: Range<usize>) -> Result<(), Fault> {
        self.room(row, words.len())?;
        match self.rows.get_disjoint_mut([index_of(row), index_of(source)]) {
            Ok([row, source]) => row.extend_from_slice(&source[words]),
            Err(_) => self.row_mut(row).extend_from_within(words),
        }
        Ok(())
    }

    /// A new row: the words of `source` before `stop`, those of `middle`, and those of `source` from `start` on.
    #[inline(never)]
    pub fn splice(&mut self, source: i64, stop: usize, middle: i64, start: usize) -> Result<i64, Fault> {
        let row = self.new_row()?;
        let length = stop + self.row(middle).len() + self.row(source).len() - start;
        let mut words = std::mem::take(self.room(row, length)?);
        let [source, middle] = [source, middle].map(|handle| self.row(handle));
        if length == source.len() {
            // One copy of a length that seldom changes is quicker than three that vary.
            words.extend_from_slice(source);
            copy_words(&mut words[stop..start], middle);
        } else {
            [&source[..stop], middle, &source[start..]].into_iter().for_each(|part| words.extend_from_slice(part));
        }
        *self.row_mut(row) = words;
        Ok(row)
    }

    /// Whether two rows without handles are equal.
    #[inline(always)]
    pub fn is_same_row(&mut self, a: i64, b: i64) -> bool {
        if a == b || (index_of(a) | index_of(b)) < LETTERS as usize {
            return a == b;
        }
        let (a, b) = (self.row(a), self.row(b));
        if a.len() != b.len() {
            return false;
        }
        let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let is_same = common == a.len();
        self.charge(common);
        is_same
    }

    /// Python's order of two runs of elements of this shape.
    pub fn order(&self, shape: &Shape, a: &[i64], b: &[i64]) -> Ordering {
        if shape.is_flat {
            return a.cmp(b);
        }
        for ((&a, &b), word) in a.iter().zip(b).zip(shape.repeated()) {
            let order = match word {
                Some(element) if a != b => self.order(element, self.row(a), self.row(b)),
                _ => a.cmp(&b),
            };
            if order.is_ne() {
                return order;
            }
        }
        a.len().cmp(&b.len())
    }

    /// Spends the work of going `times` times through a row and all the rows in it. Rows that share their inner rows
    /// can stand for far more words than there is memory.
    pub fn spend_on(&mut self, row: i64, element: &Shape, times: usize) -> Result<(), Fault> {
        let length = self.row(row).len();
        self.spend(length * times)?;
        if !element.is_flat {
            for (index, word) in (0..length).zip(element.repeated()) {
                if let Some(inner) = word {
                    self.fuel -= 1;
                    self.spend_on(self.row(row)[index], inner, times)?;
                }
            }
        }
        Ok(())
    }

    /// Spends the work of reading a value.
    pub fn spend_on_value(&mut self, shape: &Shape, words: &[i64]) -> Result<(), Fault> {
        for (&word, element) in words.iter().zip(&shape.words) {
            if let Some(element) = element {
                self.spend_on(word, element, 1)?;
            }
        }
        Ok(())
    }

    /// The indices at which a row has an item. The words are the row and the item.
    pub fn matches<'a>(&'a mut self, shape: &'a Shape, words: &'a [i64]) -> Result<impl Iterator<Item = usize>, Fault> {
        let (row, item) = (words[0], &words[1..=shape.width()]);
        self.spend_on(row, shape, 1)?;
        set::settle_row(self, row, shape);
        set::settle_all(self, shape, item);
        let heap = &*self;
        let is_item = move |element: &[i64]| match shape.is_flat {
            true => element.iter().zip(item).all(|(a, b)| a == b),
            false => heap.order(shape, element, item).is_eq(),
        };
        let elements = heap.row(row).chunks(shape.width()).enumerate();
        Ok(elements.filter(move |(_, element)| is_item(element)).map(|(index, _)| index))
    }

    pub fn needs_collection(&self) -> bool {
        self.credit < 0
    }

    /// Frees the rows that these words do not reach.
    pub fn collect(&mut self, roots: impl Iterator<Item = i64>) {
        // The list of free rows is made anew, so meanwhile it holds the rows to be scanned.
        let Heap { rows, is_marked, free: reached, .. } = self;
        reached.clear();
        is_marked.clear();
        is_marked.resize(rows.len(), false);
        is_marked[..self.constants].fill(true);
        let mut scanned = 0;
        let mut mark = |word: i64, reached: &mut Vec<u32>| {
            scanned += 1;
            if word >> 32 == TAG >> 32 && is_marked.get(index_of(word)) == Some(&false) {
                is_marked[index_of(word)] = true;
                reached.push(word as u32);
                scanned += ROW_OVERHEAD;
            }
        };
        roots.for_each(|word| {
            mark(word, reached);
            while let Some(index) = reached.pop() {
                rows[index as usize].iter().for_each(|&word| mark(word, reached));
            }
        });
        self.sweep();
        let headroom = HEAP_WORDS.saturating_sub(self.held_words) / 2;
        self.credit = (scanned + self.rows.len()).min(headroom).max(LEAST_GARBAGE) as isize;
    }

    fn sweep(&mut self) {
        self.second_runs.retain(|&set, _| self.is_marked[index_of(set)]);
        for (index, (row, &is_marked)) in self.rows.iter_mut().zip(&self.is_marked).enumerate().rev() {
            if !is_marked {
                if row.capacity() > KEPT_WORDS {
                    self.held_words -= row.capacity();
                    *row = Vec::new();
                }
                row.clear();
                self.free.push(index as u32);
            }
        }
    }

    /// Appends the words of a value of this type.
    pub fn store(&mut self, value: &Value, ty: &Type, words: &mut Vec<i64>) -> Result<(), Fault> {
        match (value, ty) {
            (Value::Int(number), Type::Int) => words.push(*number),
            (Value::Bool(truth), Type::Bool) => words.push(i64::from(*truth)),
            (Value::Str(text), Type::Str) if text.is_ascii() => words.push(self.string(text)?),
            (Value::Tuple(members), Type::Tuple(types)) if members.len() == types.len() => {
                members.iter().zip(types).try_for_each(|(member, ty)| self.store(member, ty, words))?;
            }
            (Value::None, Type::Optional(inner)) => {
                words.push(0);
                words.extend(Shape::of([&**inner], None).words.iter().map(|row| row.as_ref().map_or(0, |_| EMPTY)));
            }
            (_, Type::Optional(inner)) => {
                words.push(1);
                self.store(value, inner, words)?;
            }
            (Value::List(items) | Value::Tuple(items), Type::List(element) | Type::Sequence(element))
            | (Value::Set(items), Type::Set(element) | Type::FrozenSet(element)) => {
                let start = words.len();
                items.iter().try_for_each(|item| self.store(item, element, words))?;
                let row = self.row_of(&words[start..])?;
                words.truncate(start);
                words.push(row);
            }
            _ => return Err(Fault::mistake(format!("{value} is not of the type {ty}"))),
        }
        Ok(())
    }
}

/// As `copy_from_slice`, without a call for the usual widths.
#[inline(always)]
pub fn copy_words(to: &mut [i64], from: &[i64]) {
    match (to, from) {
        ([to], [from]) => *to = *from,
        ([first, second], &[a, b]) => (*first, *second) = (a, b),
        (to, from) => to.copy_from_slice(from),
    }
}
