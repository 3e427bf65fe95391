//! Values as the keys of a table.
//!
//! The key of a value without rows is its words. Any other value is packed: the key's length, and then bits. Each
//! row is its length and its elements, and a run of numbers takes as many bits each as its largest one needs.

use super::fault::{Cause, Fault, ROW_WORDS};
use super::heap::Heap;
use super::shape::Shape;

/// The bits that say how many bits each number of a run takes.
const SIZE_BITS: u32 = 7;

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
    fn numbers(&mut self, numbers: &[i64]) {
        let size = u64::BITS - numbers.iter().fold(0, |all, &number| all | zigzag(number)).leading_zeros();
        self.bits(size.into(), SIZE_BITS);
        numbers.iter().for_each(|&number| self.bits(zigzag(number), size));
    }

    fn elements(&mut self, shape: &Shape, words: &[i64]) -> Result<(), Fault> {
        for (&word, element) in words.iter().zip(shape.repeated()) {
            let Some(element) = element else {
                self.numbers(&[word]);
                continue;
            };
            let row = self.heap.row(word);
            self.words += row.len() + 1;
            if self.words > ROW_WORDS {
                return Err(too_large());
            }
            self.numbers(&[row.len() as i64]);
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
        let size = self.bits(SIZE_BITS) as u32;
        unzigzag(self.bits(size))
    }

    /// A number, or a new row of such elements.
    fn word(&mut self, heap: &mut Heap, element: &Option<Shape>) -> Result<i64, Fault> {
        let number = self.number();
        let Some(element) = element else { return Ok(number) };
        let length = number as usize;
        let row = heap.new_row()?;
        let words = heap.room(row, length)?;
        if element.is_flat {
            let size = self.bits(SIZE_BITS) as u32;
            words.extend((0..length).map(|_| unzigzag(self.bits(size))));
        } else {
            for inner in element.repeated().take(length) {
                let word = self.word(heap, inner)?;
                heap.row_mut(row).push(word);
            }
        }
        Ok(row)
    }
}
