//! Deques. One is a row of the words named below.

use super::fault::Fault;
use super::heap::Heap;
use super::list::locate;
use super::shape::Shape;

/// The row that ends with the elements.
const ELEMENTS: usize = 0;
/// The word of that row at which they start.
const START: usize = 1;
/// How often an element has come or gone.
const CHANGES: usize = 2;

type Word = Result<i64, Fault>;

/// Of the elements of a list, which it takes over.
pub fn new(heap: &mut Heap, list: i64) -> Word {
    heap.row_of(&[list, 0, 0])
}

fn header(heap: &Heap, deque: i64) -> (i64, usize) {
    (heap.row(deque)[ELEMENTS], heap.row(deque)[START] as usize)
}

pub fn elements(heap: &Heap, deque: i64) -> &[i64] {
    let (row, start) = header(heap, deque);
    &heap.row(row)[start..]
}

/// The words are the deque and an index.
pub fn element<'a>(heap: &'a mut Heap, width: usize, words: &[i64]) -> Result<&'a mut [i64], Fault> {
    let (row, start) = header(heap, words[0]);
    let place = locate(elements(heap, words[0]), words[1], width)?;
    Ok(&mut heap.row_mut(row)[start + place..][..width])
}

fn changed(heap: &mut Heap, deque: i64, start: usize, result: i64) -> Word {
    let header = heap.row_mut(deque);
    header[START] = start as i64;
    header[CHANGES] += 1;
    Ok(result)
}

pub fn push_back(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let (row, start) = header(heap, words[0]);
    heap.room(row, shape.width())?.extend_from_slice(&words[1..=shape.width()]);
    changed(heap, words[0], start, 0)
}

pub fn push_front(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let (row, mut start) = header(heap, words[0]);
    let width = shape.width();
    if start < width {
        let room = width + heap.row(row).len() / 2;
        heap.replace(row, 0..0, &vec![0; room])?;
        start += room;
    }
    heap.row_mut(row)[start - width..start].copy_from_slice(&words[1..=width]);
    changed(heap, words[0], start - width, 0)
}

fn header_to_pop(heap: &Heap, deque: i64) -> Result<(i64, usize), Fault> {
    if elements(heap, deque).is_empty() {
        Err(Fault::mistake("pop from an empty deque"))
    } else {
        Ok(header(heap, deque))
    }
}

pub fn pop_back(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let (row, start) = header_to_pop(heap, words[0])?;
    let end = heap.row(row).len();
    let last = heap.result_in(row, end - shape.width()..end)?;
    heap.row_mut(row).truncate(end - shape.width());
    changed(heap, words[0], start, last)
}

pub fn pop_front(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let (row, start) = header_to_pop(heap, words[0])?;
    let mut next = start + shape.width();
    let first = heap.result_in(row, start..next)?;
    if 4 * next > 3 * heap.row(row).len() {
        heap.replace(row, 0..std::mem::take(&mut next), &[])?;
    }
    changed(heap, words[0], next, first)
}

pub fn clear(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let (row, _) = header(heap, words[0]);
    heap.row_mut(row).clear();
    changed(heap, words[0], 0, 0)
}

/// The next element. The cursor is the deque, a word of its elements, and its changes so far.
pub fn next<'a>(heap: &'a Heap, width: usize, cursor: &mut [i64]) -> Result<Option<&'a [i64]>, Fault> {
    let (deque, start) = (cursor[0], cursor[1] as usize);
    if std::mem::replace(&mut cursor[2], heap.row(deque)[CHANGES]) != cursor[2] && start > 0 {
        return Err(Fault::changed_in_loop("deque"));
    }
    cursor[1] += width as i64;
    Ok(elements(heap, deque).get(start..start + width))
}
