//! Dicts. One is a row of the words named below. Its entries lie in the order of insertion, and a hash table with open
//! addressing holds their numbers.

use super::fault::Fault;
use super::heap::{Heap, copy_words};
use super::shape::Shape;

/// The row of entries. Each is a key's hash, the key and the value.
const ENTRIES: usize = 0;
/// The row that has, for each entry, the word after its hash. 0 is a free place.
const TABLE: usize = 1;
const ENTRY_WIDTH: usize = 2;
pub const LENGTH: usize = 3;
/// How often a key has come or gone.
const CHANGES: usize = 4;

/// In place of the hash of an entry that is gone.
const REMOVED: i64 = -1;
const LEAST_TABLE: usize = 8;

type Word = Result<i64, Fault>;

/// `width` is that of a key and a value together.
pub fn new(heap: &mut Heap, width: i64) -> Word {
    let header = [heap.new_row()?, heap.row_of(&[0; LEAST_TABLE])?, 1 + width, 0, 0];
    heap.row_of(&header)
}

fn header(heap: &Heap, dict: i64) -> (i64, i64, usize) {
    let header = heap.row(dict);
    (header[ENTRIES], header[TABLE], header[ENTRY_WIDTH] as usize)
}

fn hash(heap: &Heap, shape: &Shape, words: &[i64]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    words.iter().zip(shape.repeated()).fold(0, |so_far: u64, (&word, element)| {
        let part = element.as_ref().map_or(word as u64, |element| hash(heap, element, heap.row(word)) + 1);
        let mixed = (so_far.rotate_left(23) ^ part ^ part >> 32).wrapping_mul(ODD);
        (mixed ^ mixed >> 32) >> 1
    })
}

/// The word of the entries at which the key starts, or else its hash.
fn find(heap: &mut Heap, shape: &Shape, dict: i64, key: &[i64]) -> Result<Result<usize, i64>, Fault> {
    heap.fuel -= 1;
    heap.spend_on_value(shape, key)?;
    let (entries, table, _) = header(heap, dict);
    let (entries, table, hash) = (heap.row(entries), heap.row(table), hash(heap, shape, key) as i64);
    let places = (hash as usize..).map(|place| table[place & (table.len() - 1)] as usize);
    let is_key =
        |&start: &usize| entries[start - 1] == hash && heap.order(shape, &entries[start..][..key.len()], key).is_eq();
    Ok(places.take_while(|&start| start != 0).find(is_key).ok_or(hash))
}

fn enter(table: &mut [i64], hash: i64, start: usize) {
    let mask = table.len() - 1;
    let place = (hash as usize..).find(|place| table[place & mask] == 0).expect("the table is at most half full");
    table[place & mask] = start as i64;
}

fn count_change(heap: &mut Heap, dict: i64, added: i64) {
    let header = heap.row_mut(dict);
    header[LENGTH] += added;
    header[CHANGES] += 1;
}

/// Drops the entries that are gone, and makes a table with room for as many again as are left.
fn rebuild(heap: &mut Heap, dict: i64) -> Result<(), Fault> {
    let (entries, table, width) = header(heap, dict);
    let size = (3 * heap.row(dict)[LENGTH] as usize).next_power_of_two().max(LEAST_TABLE);
    heap.row_mut(table).clear();
    heap.room(table, size)?.resize(size, 0);
    let mut words = std::mem::take(heap.row_mut(entries));
    let mut kept = 0;
    for start in (0..words.len()).step_by(width) {
        if words[start] != REMOVED {
            words.copy_within(start..start + width, kept);
            enter(heap.row_mut(table), words[kept], kept + 1);
            kept += width;
        }
    }
    words.truncate(kept);
    *heap.row_mut(entries) = words;
    Ok(())
}

/// The words are the dict, a key and a value.
pub fn store(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Result<(), Fault> {
    let dict = words[0];
    let (entries, table, width) = header(heap, dict);
    let (key, value) = words[1..width].split_at(shape.width());
    let hash = match find(heap, shape, dict, key)? {
        Ok(start) => {
            copy_words(&mut heap.row_mut(entries)[start + key.len()..][..value.len()], value);
            return Ok(());
        }
        Err(hash) => hash,
    };
    if 2 * heap.row(entries).len() >= heap.row(table).len() * width {
        rebuild(heap, dict)?;
    }
    let row = heap.room(entries, width)?;
    row.push(hash);
    let start = row.len();
    row.extend_from_slice(&words[1..width]);
    enter(heap.row_mut(table), hash, start);
    count_change(heap, dict, 1);
    Ok(())
}

/// The words of the key's value, if the dict has it.
pub fn value<'a>(heap: &'a mut Heap, shape: &Shape, words: &[i64]) -> Result<Option<&'a [i64]>, Fault> {
    let found = find(heap, shape, words[0], &words[1..=shape.width()])?;
    let (entries, _, width) = header(heap, words[0]);
    Ok(found.ok().map(|start| &heap.row(entries)[start + shape.width()..start + width - 1]))
}

pub fn has(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    Ok(value(heap, shape, words)?.is_some().into())
}

pub fn pop(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let found = find(heap, shape, words[0], &words[1..=shape.width()])?;
    let start = found.map_err(|_| Fault::mistake("the dict lacks this key; write `d.pop(key, default)`"))?;
    let (entries, _, width) = header(heap, words[0]);
    let value = heap.result_in(entries, start + shape.width()..start + width - 1)?;
    heap.row_mut(entries)[start - 1..][..width].fill(REMOVED);
    count_change(heap, words[0], -1);
    Ok(value)
}

pub fn clear(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let (entries, ..) = header(heap, words[0]);
    heap.row_mut(entries).clear();
    count_change(heap, words[0], -heap.row(words[0])[LENGTH]);
    rebuild(heap, words[0]).map(|()| 0)
}

/// The words of each key and its value.
pub fn entries(heap: &Heap, dict: i64) -> impl Iterator<Item = &[i64]> {
    let (entries, _, width) = header(heap, dict);
    heap.row(entries).chunks(width).filter(|entry| entry[0] != REMOVED).map(|entry| &entry[1..])
}

/// The next key and its value. The cursor is the dict, a word of its entries, and its changes so far.
pub fn next<'a>(heap: &'a mut Heap, cursor: &mut [i64]) -> Result<Option<&'a [i64]>, Fault> {
    let (dict, start) = (cursor[0], cursor[1] as usize);
    if std::mem::replace(&mut cursor[2], heap.row(dict)[CHANGES]) != cursor[2] && start > 0 {
        return Err(Fault::changed_in_loop("dict"));
    }
    let (entries, _, width) = header(heap, dict);
    let skipped = heap.row(entries)[start..].chunks(width).take_while(|entry| entry[0] == REMOVED).count();
    heap.charge(skipped);
    let end = start + (skipped + 1) * width;
    cursor[1] = end as i64;
    Ok(heap.row(entries).get(end - width + 1..end))
}
