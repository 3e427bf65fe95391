//! Values as the keys of a table.
//!
//! The key of a value without rows is its words. Any other value is packed: the key's length, and then bits. Each
//! row is its length and its elements. A row of numbers is written as its least one and the differences from that, in
//! as many bits each as the largest difference needs.

use super::fault::{Cause, Fault, ROW_WORDS};
use super::heap::{Heap, LETTERS, letter};
use super::shape::Shape;

/// A single number takes this many bits if it can, after a 0 bit.
const SMALL_BITS: u32 = 7;
/// Else a 1 bit and this many say how many bits it has, less one.
const SIZE_BITS: u32 = 6;

/// The number of words in every key of this shape, unless keys are packed.
pub fn fixed_width(shape: &Shape) -> Option<usize> {
    (shape.is_flat && shape.width() > 0).then_some(shape.width())
}

/// Appends the key of one value.
#[inline]
pub fn append(heap: &mut Heap, shape: &Shape, words: &[i64], key: &mut Vec<i64>) -> Result<(), Fault> {
    if fixed_width(shape).is_some() {
        key.extend_from_slice(words);
        return Ok(());
    }
    let start = key.len();
    key.push(0);
    let mut writer = Writer { heap, key, pending: 0, used: 0, words: 0 };
    writer.elements(shape, words)?;
    let Writer { pending, used, words, .. } = writer;
    if used > 0 {
        key.push(pending as i64);
    }
    key[start] = (key.len() - start) as i64;
    heap.charge(words);
    Ok(())
}

/// Appends the keys of values that lie side by side.
pub fn append_all(heap: &mut Heap, shape: &Shape, words: &[i64], keys: &mut Vec<i64>) -> Result<(), Fault> {
    for value in words.chunks(shape.width()) {
        append(heap, shape, value, keys)?;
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
        let first = match *numbers {
            [] => return,
            [only] => return self.number(only),
            [first, ..] => first,
        };
        let (least, greatest) =
            numbers.iter().fold((first, first), |ends, &number| (ends.0.min(number), ends.1.max(number)));
        let size = u64::BITS - greatest.abs_diff(least).leading_zeros();
        self.number(least);
        self.number(size.into());
        let Some(in_a_word) = u64::BITS.checked_div(size) else { return };
        for chunk in numbers.chunks(in_a_word as usize) {
            let bits =
                chunk.iter().rfold(0_u64, |bits, &number| bits.wrapping_shl(size) | number.wrapping_sub(least) as u64);
            self.bits(bits, size * chunk.len() as u32);
        }
    }

    fn elements(&mut self, shape: &Shape, words: &[i64]) -> Result<(), Fault> {
        for (&word, element) in words.iter().zip(shape.repeated()) {
            let Some(element) = element else {
                self.number(word);
                continue;
            };
            let row = self.heap.row(word);
            self.words += row.len() + 1;
            if self.words > ROW_WORDS {
                return Err(too_large());
            }
            self.number(row.len() as i64);
            if element.is_flat {
                self.numbers(row);
            } else {
                self.elements(element, row)?;
            }
        }
        Ok(())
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
        let size = self.number() as u32;
        numbers.resize(count, least);
        let Some(in_a_word) = u64::BITS.checked_div(size) else { return };
        for chunk in numbers.chunks_mut(in_a_word as usize) {
            let mut bits = self.bits(size * chunk.len() as u32);
            for number in chunk {
                *number = least.wrapping_add((bits & u64::MAX >> (u64::BITS - size)) as i64);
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
