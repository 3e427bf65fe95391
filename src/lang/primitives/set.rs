//! Sets. One is a row of its elements in ascending order, so equal sets are equal rows.
//!
//! Adding to a large one would move most of it. So its new elements gather in a second ascending run at its end, until
//! that is long or the set is *settled*, which all do that read it as a whole. Adding then takes O(√n) moves.

use super::fault::Fault;
use super::heap::Heap;
use super::shape::Shape;
use std::cmp::Ordering;
use std::ops::Range;

/// A set of no more words than this is always one run.
const SMALL: usize = 256;
/// The second run is merged at this many times the square root of the first's length.
const RUN_FACTOR: usize = 4;

type Word = Result<i64, Fault>;

/// Which elements a merge keeps: those of only the first set, of both, and of only the second.
#[derive(Clone, Copy)]
pub struct Kept([bool; 3]);

impl Kept {
    pub const ALL: Kept = Kept([true, true, true]);
    pub const FIRST: Kept = Kept([true, false, false]);
    pub const COMMON: Kept = Kept([false, true, false]);
    pub const EITHER: Kept = Kept([true, false, true]);
}

/// The word at which a run has the item, or else at which it would.
fn search(heap: &Heap, shape: &Shape, run: &[i64], item: &[i64]) -> Result<usize, usize> {
    if let (true, [number]) = (shape.is_flat, item) {
        return run.binary_search(number);
    }
    let width = item.len();
    let (mut low, mut high) = (0, run.len() / width);
    while low < high {
        let middle = (low + high) / 2;
        match heap.order(shape, &run[middle * width..][..width], item) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Ok(middle * width),
            Ordering::Greater => high = middle,
        }
    }
    Err(low * width)
}

/// The same for a set, where the item would be in the last run.
fn place_in(heap: &mut Heap, shape: &Shape, set: i64, item: &[i64]) -> Result<Result<usize, usize>, Fault> {
    heap.fuel -= 1;
    heap.spend_on_value(shape, item)?;
    let second = heap.second_runs.get(&set).copied().unwrap_or(0);
    let (first_run, last_run) = heap.row(set).split_at(second);
    let in_last = |_| search(heap, shape, last_run, item).map(|at| second + at).map_err(|at| second + at);
    Ok(search(heap, shape, first_run, item).or_else(in_last))
}

pub fn has(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    Ok(place_in(heap, shape, words[0], &words[1..=shape.width()])?.is_ok().into())
}

pub fn add(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let (set, item) = (words[0], &words[1..=shape.width()]);
    let Err(mut place) = place_in(heap, shape, set, item)? else { return Ok(0) };
    let length = heap.row(set).len();
    let mut is_run_long = false;
    if let Some(&second) = heap.second_runs.get(&set) {
        is_run_long = length - second > RUN_FACTOR * second.isqrt();
    } else if length - place > SMALL {
        heap.second_runs.insert(set, length);
        place = length;
    }
    heap.replace(set, place..place, item)?;
    if is_run_long {
        settle(heap, shape, set);
    }
    Ok(0)
}

fn remove(heap: &mut Heap, set: i64, words: Range<usize>) -> Result<(), Fault> {
    if let Some(second) = heap.second_runs.get_mut(&set).filter(|second| words.start < **second) {
        *second -= words.len();
    }
    heap.replace(set, words, &[])
}

pub fn discard<const MUST_HAVE_IT: bool>(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    match place_in(heap, shape, words[0], &words[1..=shape.width()])? {
        Ok(place) => remove(heap, words[0], place..place + shape.width()).map(|()| 0),
        Err(_) if MUST_HAVE_IT => Err(Fault::mistake("remove() did not find the item in the set; write `discard`")),
        Err(_) => Ok(0),
    }
}

pub fn pop_least(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    settle(heap, shape, words[0]);
    if heap.row(words[0]).is_empty() {
        return Err(Fault::mistake("pop() from an empty set"));
    }
    let least = heap.result_in(words[0], 0..shape.width())?;
    remove(heap, words[0], 0..shape.width()).map(|()| least)
}

pub fn clear(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    heap.second_runs.remove(&words[0]);
    heap.row_mut(words[0]).clear();
    Ok(0)
}

/// Makes one run of a set's two.
pub fn settle(heap: &mut Heap, shape: &Shape, set: i64) {
    let Some(mut end) = heap.second_runs.remove(&set) else { return };
    let mut words = std::mem::take(heap.row_mut(set));
    let second_run = words[end..].to_vec();
    for (earlier, item) in second_run.chunks(shape.width()).enumerate().rev() {
        let place = search(heap, shape, &words[..end], item).unwrap_or_else(|place| place);
        let to = place + earlier * item.len();
        words.copy_within(place..end, to + item.len());
        words[to..][..item.len()].copy_from_slice(item);
        end = place;
    }
    heap.charge(second_run.len() + (words.len() - end) / super::heap::WORDS_PER_STEP);
    *heap.row_mut(set) = words;
}

/// Settles each set in these values.
#[inline]
pub fn settle_all(heap: &mut Heap, shape: &Shape, words: &[i64]) {
    if !heap.second_runs.is_empty() {
        for (&word, element) in words.iter().zip(shape.repeated()) {
            element.iter().for_each(|element| settle_row(heap, word, element));
        }
    }
}

/// The same for a row of such elements.
pub fn settle_row(heap: &mut Heap, row: i64, element: &Shape) {
    if element.is_in_set {
        settle(heap, element, row);
    } else if !element.is_flat && !heap.second_runs.is_empty() {
        let words = heap.row(row).to_vec();
        settle_all(heap, element, &words);
    }
}

/// A new set of the elements of two.
pub fn merged(heap: &mut Heap, shape: &Shape, words: &[i64], Kept(kept): Kept) -> Word {
    let [first, second] = [words[0], words[1]];
    for set in [first, second] {
        settle(heap, shape, set);
        heap.spend_on(set, shape, 1)?;
    }
    let row = heap.new_row()?;
    let most = heap.row(first).len() + if kept[2] { heap.row(second).len() } else { 0 };
    let mut result = std::mem::take(heap.room(row, most)?);
    let (mut left, mut right, width) = (heap.row(first), heap.row(second), shape.width());
    while !left.is_empty() && !right.is_empty() {
        let order = heap.order(shape, &left[..width], &right[..width]);
        if kept[(order as isize + 1) as usize] {
            result.extend_from_slice(&(if order.is_gt() { right } else { left })[..width]);
        }
        left = &left[usize::from(order.is_le()) * width..];
        right = &right[usize::from(order.is_ge()) * width..];
    }
    result.extend_from_slice(if kept[0] { left } else { &[] });
    result.extend_from_slice(if kept[2] { right } else { &[] });
    *heap.row_mut(row) = result;
    Ok(row)
}

/// The same, in the place of the first.
pub fn update(heap: &mut Heap, shape: &Shape, words: &[i64], kept: Kept) -> Word {
    let result = merged(heap, shape, words, kept)?;
    heap.row_mut(words[0]).clear();
    heap.extend(words[0], result, 0..heap.row(result).len()).map(|()| 0)
}

/// A few elements are added one by one, so that a large set is not copied for each.
pub fn add_all(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    if heap.row(words[1]).len().pow(2) > heap.row(words[0]).len() {
        return update(heap, shape, words, Kept::ALL);
    }
    for item in heap.row(words[1]).to_vec().chunks(shape.width()) {
        add(heap, shape, &[&words[..1], item].concat())?;
    }
    Ok(0)
}

/// Whether it is `wanted` of each element of `others` that the set has it.
pub fn has_all(heap: &mut Heap, shape: &Shape, set: i64, others: i64, wanted: bool) -> Word {
    for item in heap.row(others).to_vec().chunks(shape.width()) {
        if place_in(heap, shape, set, item)?.is_ok() != wanted {
            return Ok(0);
        }
    }
    Ok(1)
}

pub fn is_same(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let has_same_size = heap.row(words[0]).len() == heap.row(words[1]).len();
    if has_same_size { has_all(heap, shape, words[0], words[1], true) } else { Ok(0) }
}

/// The next element. The cursor is the set, a word of it, and its length so far.
pub fn next<'a>(heap: &'a mut Heap, shape: &Shape, cursor: &mut [i64]) -> Result<Option<&'a [i64]>, Fault> {
    let (set, start) = (cursor[0], cursor[1] as usize);
    if std::mem::replace(&mut cursor[2], heap.row(set).len() as i64) != cursor[2] && start > 0 {
        return Err(Fault::changed_in_loop("set"));
    }
    settle(heap, shape, set);
    cursor[1] += shape.width() as i64;
    Ok(heap.row(set).get(start..start + shape.width()))
}
