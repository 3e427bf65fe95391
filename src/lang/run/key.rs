//! Values as the keys of a table.
//!
//! The key of a value without rows is its words. Any other value is packed: the key's length, and then bits. Each
//! row is its length and its elements. A row of numbers is written as what they have in common, and then for each
//! the run of bits in which they differ.

use crate::lang::primitives::fault::{Cause, Fault, ROW_WORDS};
use crate::lang::primitives::heap::{Heap, LETTERS, letter};
use crate::lang::primitives::set;
use crate::lang::primitives::shape::Shape;

/// A single number takes this many bits if it can, after a 0 bit.
const SMALL_BITS: u32 = 7;
/// Else a 1 bit and this many say how many bits it has, less one.
const SIZE_BITS: u32 = 6;
/// The size of a [`Spread`], up to 64, above its shift.
const SPREAD_BITS: u32 = 2 * SIZE_BITS + 1;

/// The number of words in every key of this shape, unless keys are packed.
pub fn fixed_width(shape: &Shape) -> Option<usize> {
    (shape.is_flat && shape.width() > 0).then_some(shape.width())
}

/// Appends the key of one value.
#[inline(always)]
pub fn append(heap: &mut Heap, shape: &Shape, words: &[i64], key: &mut Vec<i64>) -> Result<(), Fault> {
    if fixed_width(shape).is_some() {
        key.extend_from_slice(words);
        return Ok(());
    }
    set::settle_all(heap, shape, words);
    let start = key.len();
    key.push(0);
    let mut writer = Writer { heap, key, pending: 0, used: 0, words: 0 };
    for (&word, element) in words.iter().zip(&shape.words) {
        writer.word(word, element)?;
    }
    let Writer { pending, used, words, .. } = writer;
    if used > 0 {
        key.push(pending as i64);
    }
    key[start] = (key.len() - start) as i64;
    heap.charge(words);
    Ok(())
}

/// Appends the keys of values that lie side by side.
#[inline]
pub fn append_all(heap: &mut Heap, shape: &Shape, words: &[i64], keys: &mut Vec<i64>) -> Result<(), Fault> {
    let mut rest = words;
    while let Some((value, later)) = rest.split_at_checked(shape.width()).filter(|_| !rest.is_empty()) {
        append(heap, shape, value, keys)?;
        rest = later;
        if keys.len() > ROW_WORDS {
            return Err(too_large());
        }
    }
    Ok(())
}

/// Makes the value of a key again.
#[inline]
pub fn unpack(heap: &mut Heap, shape: &Shape, key: &[i64], words: &mut [i64]) -> Result<(), Fault> {
    if fixed_width(shape).is_some() {
        words.iter_mut().zip(key).for_each(|(word, number)| *word = *number);
        return Ok(());
    }
    let mut reader = Reader { key: &key[1..], position: 0 };
    for (word, element) in words.iter_mut().zip(&shape.words) {
        *word = reader.word(heap, element)?;
    }
    Ok(())
}

fn too_large() -> Fault {
    Fault::new(Cause::Size, format!("a position or a call to remember holds over {ROW_WORDS} values"))
}

/// Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3.
#[inline(always)]
fn zigzag(number: i64) -> u64 {
    (number << 1 ^ number >> 63) as u64
}

fn unzigzag(bits: u64) -> i64 {
    (bits >> 1) as i64 ^ -((bits & 1) as i64)
}

/// How the numbers of a row differ: each is `least`, plus a number of `size` bits shifted left by `shift`.
#[derive(Clone, Copy)]
struct Spread {
    least: i64,
    size: u32,
    shift: u32,
}

impl Spread {
    /// Takes only ANDs and ORs, which every processor can do on vectors.
    #[inline(always)]
    fn of(numbers: &[i64]) -> Spread {
        /// Keeps small negative numbers from differing in all their high bits.
        const BIAS: i64 = 128;
        let biased = numbers.iter().map(|number| number.wrapping_add(BIAS));
        let (in_all, in_any) = biased.fold((-1, 0), |(in_all, in_any), number| (in_all & number, in_any | number));
        let differing = (in_all ^ in_any) as u64;
        let shift = differing.trailing_zeros() % u64::BITS;
        Spread { least: in_all.wrapping_sub(BIAS), size: u64::BITS - (differing >> shift).leading_zeros(), shift }
    }

    /// How many of so many numbers are packed in one go. `None` if they are all the same.
    #[inline(always)]
    fn in_a_word(self, count: usize) -> Option<usize> {
        let room = (u64::BITS - self.shift) as usize;
        let size = self.size as usize;
        (size > 0).then(|| if count * size <= room { count } else { room / size })
    }

    /// The bits of some numbers, the first one's lowest. It takes four a step, so that few shifts wait for others.
    #[inline(always)]
    fn pack(self, numbers: &[i64]) -> u64 {
        let append = |bits: u64, number: &i64| bits.wrapping_shl(self.size) | number.wrapping_sub(self.least) as u64;
        let (fours, rest) = numbers.as_chunks::<4>();
        let append_four = |bits: u64, four: &[i64; 4]| bits.wrapping_shl(4 * self.size) | four.iter().rfold(0, append);
        fours.iter().rfold(rest.iter().rfold(0, append), append_four) >> self.shift
    }
}

struct Writer<'a> {
    heap: &'a Heap,
    key: &'a mut Vec<i64>,
    /// The lowest `used` bits of the next word.
    pending: u64,
    used: u32,
    /// How many words of rows have been read.
    words: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn bits(&mut self, bits: u64, count: u32) {
        self.pending |= bits << self.used;
        self.used += count;
        if self.used >= u64::BITS {
            self.key.push(self.pending as i64);
            self.used -= u64::BITS;
            self.pending = bits.unbounded_shr(count - self.used);
        }
    }

    #[inline(always)]
    fn number(&mut self, number: i64) {
        let bits = zigzag(number);
        if bits >> SMALL_BITS == 0 {
            self.bits(bits << 1, 1 + SMALL_BITS);
        } else {
            self.bits(u64::from(bits.ilog2()) << 1 | 1, 1 + SIZE_BITS);
            self.bits(bits, bits.ilog2() + 1);
        }
    }

    #[inline(always)]
    fn numbers(&mut self, numbers: &[i64]) {
        match *numbers {
            [] => return,
            [only] => return self.number(only),
            _ => {}
        }
        let spread @ Spread { least, size, shift } = Spread::of(numbers);
        self.number(least);
        self.bits(u64::from(size << SIZE_BITS | shift), SPREAD_BITS);
        let Some(in_a_word) = spread.in_a_word(numbers.len()) else { return };
        for chunk in numbers.chunks(in_a_word) {
            self.bits(spread.pack(chunk), size * chunk.len() as u32);
        }
    }

    /// A number, or a row of such elements.
    #[inline(always)]
    fn word(&mut self, word: i64, element: &Option<Shape>) -> Result<(), Fault> {
        let Some(element) = element else {
            self.number(word);
            return Ok(());
        };
        let row = self.heap.row(word);
        self.words += row.len() + 1;
        if self.words > ROW_WORDS {
            return Err(too_large());
        }
        self.number(row.len() as i64);
        if element.is_flat {
            self.numbers(row);
            return Ok(());
        }
        self.elements(element, row)
    }

    #[inline(never)]
    fn elements(&mut self, shape: &Shape, words: &[i64]) -> Result<(), Fault> {
        words.iter().zip(shape.repeated()).try_for_each(|(&word, element)| self.word(word, element))
    }
}

struct Reader<'a> {
    key: &'a [i64],
    /// The bits read so far.
    position: usize,
}

impl Reader<'_> {
    #[inline(always)]
    fn bits(&mut self, count: u32) -> u64 {
        let word = |index: usize| u128::from(self.key.get(index).map_or(0, |&word| word as u64));
        let index = self.position / 64;
        let bits = (word(index + 1) << 64 | word(index)) >> (self.position % 64);
        self.position += count as usize;
        bits as u64 & !u64::MAX.unbounded_shl(count)
    }

    fn number(&mut self) -> i64 {
        let size = if self.bits(1) == 0 { SMALL_BITS } else { self.bits(SIZE_BITS) as u32 + 1 };
        unzigzag(self.bits(size))
    }

    fn numbers(&mut self, count: usize, numbers: &mut Vec<i64>) {
        let least = self.number();
        let shift = self.bits(SIZE_BITS) as u32;
        let size = self.bits(SPREAD_BITS - SIZE_BITS) as u32;
        numbers.resize(count, least);
        let Some(in_a_word) = (Spread { least, size, shift }).in_a_word(count) else { return };
        for chunk in numbers.chunks_mut(in_a_word) {
            let mut bits = self.bits(size * chunk.len() as u32);
            for number in chunk {
                *number = least.wrapping_add(((bits & u64::MAX >> (u64::BITS - size)) << shift) as i64);
                bits = bits.wrapping_shr(size);
            }
        }
    }

    /// A number, or a new row of such elements.
    fn word(&mut self, heap: &mut Heap, element: &Option<Shape>) -> Result<i64, Fault> {
        let number = self.number();
        let Some(element) = element else { return Ok(number) };
        let length = number as usize;
        if element.is_flat && length == 1 {
            let number = self.number();
            // Nothing changes a state, so a letter's constant row will do for a list too.
            return if (0..LETTERS).contains(&number) { Ok(letter(number)) } else { heap.row_of(&[number]) };
        }
        let row = heap.new_row()?;
        let words = heap.room(row, length)?;
        if element.is_flat && length > 0 {
            self.numbers(length, words);
        } else {
            for inner in element.repeated().take(length) {
                let word = self.word(heap, inner)?;
                heap.row_mut(row).push(word);
            }
        }
        Ok(row)
    }
}

#[inline(never)]
pub fn pack<'a>(heap: &mut Heap, state: &Shape, words: &[i64], keys: &'a mut Vec<i64>) -> Result<&'a [i64], Fault> {
    keys.clear();
    append_all(heap, state, words, keys)?;
    Ok(keys)
}

/// The keys of a position's states.
pub fn pack_row<'a>(heap: &'a mut Heap, state: &Shape, row: i64, keys: &'a mut Vec<i64>) -> Result<&'a [i64], Fault> {
    heap.charge(heap.row(row).len());
    if state.is_flat {
        return Ok(heap.row(row));
    }
    // No state holds a position, so nothing misses the row meanwhile.
    let states = std::mem::take(heap.row_mut(row));
    let packed = pack(heap, state, &states, keys);
    *heap.row_mut(row) = states;
    packed
}
