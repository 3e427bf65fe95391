//! The work on rows and ranges that has no instruction of its own.

use super::code::Native;
use crate::lang::primitives::fault::Fault;
use crate::lang::primitives::heap::{Heap, WORDS_PER_STEP, copy_words};
use crate::lang::primitives::list::{self, locate};
use crate::lang::primitives::numbers::{self, fits, not_negative};
use crate::lang::primitives::shape::Shape;
use crate::lang::primitives::{deque, dict, set, text};
use crate::memory;
use std::cmp::Ordering;

/// Runs a native on the registers from `first` on, and writes its result from `to` on.
#[inline(never)]
pub fn run(
    native: Native,
    heap: &mut Heap,
    shape: &Shape,
    registers: &mut [i64],
    first: usize,
    to: usize,
) -> Result<(), Fault> {
    let arguments = &mut registers[first..];
    let row = arguments[0];
    registers[to] = match native {
        Native::Order => order(heap, shape, arguments)? as i64,
        Native::Has => i64::from(heap.matches(shape, arguments)?.next().is_some()),
        Native::RangeHas => i64::from(range_has(arguments)?),
        Native::Slice => slice(heap, shape.width(), arguments)?,
        Native::Repeat => repeat(heap, row, arguments[1])?,
        Native::Join => text::join(heap, row, arguments[1])?,
        Native::Decimal => heap.string(&arguments[0].to_string())?,
        Native::Sum => {
            let sum: i128 = numbers_of(heap, row).map(i128::from).sum();
            fits(sum.try_into().ok())?
        }
        Native::XorAll => numbers_of(heap, row).fold(0, |sum, number| sum ^ number),
        Native::Least => numbers_of(heap, row).min().unwrap_or_default(),
        Native::Greatest => numbers_of(heap, row).max().unwrap_or_default(),
        Native::Mex => mex(heap, row)?,
        Native::Pop => {
            let index = arguments[1];
            return pop(heap, row, index, &mut registers[to..to + shape.width()]);
        }
        Native::NewDict => dict::new(heap, arguments[0])?,
        Native::NewDeque => deque::new(heap, row)?,
        Native::DequeLength => (deque::elements(heap, row).len() / shape.width()) as i64,
        Native::DequeElement => {
            let element = deque::element(heap, shape.width(), arguments)?;
            copy_words(&mut registers[to..][..element.len()], element);
            return Ok(());
        }
        Native::LookUp => put_after(dict::value(heap, shape, arguments)?, &mut registers[to..]),
        Native::NextInSet => put_after(set::next(heap, shape, arguments)?, &mut registers[to..]),
        Native::NextInDeque => put_after(deque::next(heap, shape.width(), arguments)?, &mut registers[to..]),
        Native::NextInDict => put_after(dict::next(heap, arguments)?, &mut registers[to..]),
        Native::NextCombination | Native::NextTuple => {
            let choice = next_choice(native, heap, shape.width(), arguments)?;
            put_after(choice.as_ref().map(std::slice::from_ref), &mut registers[to..])
        }
        _ => return run_in_place(native, heap, shape, arguments),
    };
    Ok(())
}

/// Writes what was found from the second register on, and gives whether something was.
fn put_after(found: Option<&[i64]>, registers: &mut [i64]) -> i64 {
    found.inspect(|words| copy_words(&mut registers[1..=words.len()], words)).is_some().into()
}

/// The natives that have no result.
fn run_in_place(native: Native, heap: &mut Heap, shape: &Shape, arguments: &mut [i64]) -> Result<(), Fault> {
    match (native, arguments) {
        (Native::Steps, [start, stop, step, ..]) => *stop = numbers::range_length(*start, *stop, *step)? as i64,
        (Native::ReverseSteps, [next, count, step, ..]) => {
            *next = next.wrapping_add(count.wrapping_sub(1).wrapping_mul(*step));
            *step = step.wrapping_neg();
        }
        (Native::Sort, &mut [row, is_reversed, ..]) => {
            sort(heap, shape, row)?;
            if is_reversed != 0 {
                list::reverse(heap, shape, &[row])?;
            }
        }
        (Native::CheckSize, &mut [number, ..]) => _ = numbers::below_infinity(number)?,
        (Native::Settle, &mut [row, ..]) => set::settle(heap, shape, row),
        (Native::Store, words) => dict::store(heap, shape, words)?,
        (Native::SetDequeElement, words) => {
            copy_words(deque::element(heap, shape.width(), words)?, &words[2..][..shape.width()]);
        }
        (Native::Deduplicate, &mut [row, ..]) => deduplicate(heap, shape, row),
        (Native::CheckLength, &mut [row, wanted, ..]) => {
            let length = heap.row(row).len() / shape.width();
            if length as i64 != wanted {
                return Err(Fault::mistake(format!("{length} values cannot be unpacked into {wanted} names")));
            }
        }
        _ => unreachable!("{native:?} has a result"),
    }
    Ok(())
}

fn numbers_of(heap: &mut Heap, row: i64) -> impl Iterator<Item = i64> {
    heap.charge(heap.row(row).len());
    heap.row(row).iter().copied()
}

fn order(heap: &mut Heap, shape: &Shape, arguments: &[i64]) -> Result<Ordering, Fault> {
    let (a, b) = arguments[..2 * shape.width()].split_at(shape.width());
    heap.spend_on_value(shape, a)?;
    set::settle_all(heap, shape, &arguments[..2 * shape.width()]);
    Ok(heap.order(shape, a, b))
}

fn range_has(arguments: &[i64]) -> Result<bool, Fault> {
    let [start, stop, step, item] = [0, 1, 2, 3].map(|index| arguments[index]);
    numbers::range_length(start, stop, step)?;
    let is_between = if step > 0 { start <= item && item < stop } else { stop < item && item <= start };
    Ok(is_between && item.abs_diff(start) % step.unsigned_abs() == 0)
}

fn slice(heap: &mut Heap, width: usize, arguments: &[i64]) -> Result<i64, Fault> {
    let [source, start, stop, step, has_start, has_stop] = [0, 1, 2, 3, 4, 5].map(|index| arguments[index]);
    let length = (heap.row(source).len() / width) as i64;
    let (first, last) = if step > 0 { (0, length) } else { (length - 1, -1) };
    let clamp = |index: i64| (if index < 0 { index + length } else { index }).clamp(first.min(last), first.max(last));
    let start = if has_start == 0 { first } else { clamp(start) };
    let stop = if has_stop == 0 { last } else { clamp(stop) };
    let count = numbers::range_length(start, stop, step)? as usize;
    let row = heap.new_row()?;
    let mut words = std::mem::take(heap.room(row, count * width)?);
    let elements = heap.row(source);
    for index in 0..count as i64 {
        let first_word = (start + index * step) as usize * width;
        elements[first_word..first_word + width].iter().for_each(|&word| words.push(word));
    }
    *heap.row_mut(row) = words;
    Ok(row)
}

fn repeat(heap: &mut Heap, source: i64, times: i64) -> Result<i64, Fault> {
    let row = heap.new_row()?;
    let length = heap.row(source).len();
    let total = length.saturating_mul(times.max(0) as usize);
    heap.room(row, total)?;
    // The room has been charged for, and may have been all that the budget had.
    heap.spend(0)?;
    heap.extend(row, source, 0..length.min(total))?;
    let words = heap.row_mut(row);
    while words.len() < total {
        words.extend_from_within(..words.len().min(total - words.len()));
    }
    Ok(row)
}

fn pop(heap: &mut Heap, row: i64, index: i64, element: &mut [i64]) -> Result<(), Fault> {
    let words = heap.row_mut(row);
    if words.is_empty() {
        return Err(Fault::mistake("pop() from an empty list"));
    }
    let start = locate(words, index, element.len())?;
    let moved = words.len() - start;
    words.drain(start..start + element.len()).zip(element).for_each(|(word, to)| *to = word);
    // A move within a row is several times as fast as other work on it.
    heap.charge(moved / WORDS_PER_STEP);
    Ok(())
}

fn sort(heap: &mut Heap, shape: &Shape, row: i64) -> Result<(), Fault> {
    heap.spend_on(row, shape, heap.row(row).len().max(1).ilog2() as usize + 1)?;
    if shape.is_flat && shape.width() == 1 {
        heap.row_mut(row).sort_unstable();
        return Ok(());
    }
    let copy = heap.new_row()?;
    heap.extend(copy, row, 0..heap.row(row).len())?;
    let mut sorted = std::mem::take(heap.row_mut(row));
    let mut elements: Vec<&[i64]> = Vec::new();
    let has_room = memory::reserve(&mut elements, sorted.len() / shape.width()).is_ok();
    if has_room {
        elements.extend(heap.row(copy).chunks(shape.width()));
        elements.sort_unstable_by(|a, b| heap.order(shape, a, b));
        sorted.clear();
        sorted.extend(elements.into_iter().flatten());
    }
    *heap.row_mut(row) = sorted;
    if has_room { Ok(()) } else { Err(Fault::out_of_memory()) }
}

fn deduplicate(heap: &mut Heap, shape: &Shape, row: i64) {
    let width = shape.width();
    let mut words = std::mem::take(heap.row_mut(row));
    let mut kept = 0;
    for start in (0..words.len()).step_by(width) {
        if kept == 0 || heap.order(shape, &words[kept - width..kept], &words[start..start + width]).is_ne() {
            words.copy_within(start..start + width, kept);
            kept += width;
        }
    }
    words.truncate(kept);
    *heap.row_mut(row) = words;
}

fn mex(heap: &mut Heap, row: i64) -> Result<i64, Fault> {
    let length = heap.row(row).len();
    let flags = heap.new_row()?;
    heap.room(flags, length)?.resize(length, 0);
    for index in 0..length {
        let number = heap.row(row)[index];
        if let Some(flag) = usize::try_from(number).ok().and_then(|number| heap.row_mut(flags).get_mut(number)) {
            *flag = 1;
        }
    }
    Ok(heap.row(flags).iter().take_while(|&&flag| flag == 1).count() as i64)
}

/// The next row that `combinations` or `product(repeat=)` yields. The cursor is the items, a size and the indices.
fn next_choice(native: Native, heap: &mut Heap, width: usize, cursor: &mut [i64]) -> Result<Option<i64>, Fault> {
    let may_repeat = matches!(native, Native::NextTuple);
    let items = cursor[0];
    let count = (heap.row(items).len() / width) as i64;
    let size = not_negative("the number of items to choose", cursor[1])? as usize;
    // The index at a place is at least this much above the one before it.
    let gap = i64::from(!may_repeat);
    if cursor[2] == 0 {
        if size > 0 && gap * (size as i64 - 1) >= count {
            return Ok(None);
        }
        cursor[2] = heap.new_row()?;
        heap.room(cursor[2], size)?.extend((0..size as i64).map(|place| gap * place));
    } else {
        let indices = heap.row_mut(cursor[2]);
        let can_rise = |place: usize| indices[place] + gap * ((size - 1 - place) as i64) < count - 1;
        let Some(rising) = (0..size).rev().find(|&place| can_rise(place)) else { return Ok(None) };
        indices[rising] += 1;
        for place in rising + 1..size {
            indices[place] = gap * (indices[place - 1] + 1);
        }
    }
    let row = heap.new_row()?;
    let mut words = std::mem::take(heap.room(row, size * width)?);
    for &index in heap.row(cursor[2]) {
        heap.row(items)[index as usize * width..][..width].iter().for_each(|&word| words.push(word));
    }
    *heap.row_mut(row) = words;
    Ok(Some(row))
}
