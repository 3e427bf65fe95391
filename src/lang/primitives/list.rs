//! Changes to a list. Each function is a [`crate::lang::library::Run`], or a part of one.

use super::fault::Fault;
use super::heap::Heap;
use super::shape::Shape;

/// The word at which a slice of a row of this length starts or stops.
#[inline(always)]
pub fn slice_bound(index: i64, width: usize, length: usize) -> usize {
    let offset = index.saturating_mul(width as i64);
    (if offset < 0 { offset + length as i64 } else { offset }).max(0).min(length as i64) as usize
}

/// Where an element starts in a row. A negative index counts from the end.
#[inline(always)]
pub fn locate(row: &[i64], index: i64, width: usize) -> Result<usize, Fault> {
    let offset = index.saturating_mul(width as i64);
    let start = if index < 0 { offset + row.len() as i64 } else { offset };
    if (start as u64) < row.len() as u64 { Ok(start as usize) } else { Err(Fault::index(index, row.len() / width)) }
}

pub fn insert(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Result<i64, Fault> {
    let start = slice_bound(words[1], shape.width(), heap.row(words[0]).len());
    heap.replace(words[0], start..start, &words[2..][..shape.width()]).map(|()| 0)
}

pub fn set_slice(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Result<i64, Fault> {
    let [start, stop] = [words[1], words[2]].map(|bound| slice_bound(bound, shape.width(), heap.row(words[0]).len()));
    let new = heap.row(words[3]).to_vec();
    heap.replace(words[0], start..stop.max(start), &new).map(|()| 0)
}

pub fn reverse(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Result<i64, Fault> {
    heap.charge(heap.row(words[0]).len());
    let row = heap.row_mut(words[0]);
    row.reverse();
    if shape.width() > 1 {
        row.chunks_mut(shape.width()).for_each(<[i64]>::reverse);
    }
    Ok(0)
}

pub fn clear(heap: &mut Heap, _: &Shape, words: &[i64]) -> Result<i64, Fault> {
    heap.row_mut(words[0]).clear();
    Ok(0)
}
