use std::collections::{BTreeMap, BTreeSet, VecDeque};

fn insert_at<T>(list: &mut Vec<T>, index: i64, item: T) {
    list.insert(span_in(list.len(), index, END).start, item);
}

fn set_slice<T: Clone>(list: &mut Vec<T>, start: i64, stop: i64, items: &[T]) {
    list.splice(span_in(list.len(), start, stop), items.iter().cloned());
}

fn reverse_list<T>(list: &mut [T]) {
    list.reverse();
}

fn clear_list<T>(list: &mut Vec<T>) {
    list.clear();
}

fn set_of<T: Ord + Clone>(list: &[T]) -> BTreeSet<T> {
    list.iter().cloned().collect()
}

fn in_set<T: Ord + std::borrow::Borrow<U>, U: Ord + ?Sized>(set: &BTreeSet<T>, item: &U) -> bool {
    set.contains(item)
}

fn add_item<T: Ord>(set: &mut BTreeSet<T>, item: T) {
    set.insert(item);
}

fn discard_item<T: Ord + std::borrow::Borrow<U>, U: Ord + ?Sized>(set: &mut BTreeSet<T>, item: &U) {
    set.remove(item);
}

fn pop_least<T: Ord + Clone>(set: &mut BTreeSet<T>) -> T {
    let least = set.iter().next().unwrap().clone();
    set.remove(&least);
    least
}

fn clear_set<T: Ord>(set: &mut BTreeSet<T>) {
    set.clear();
}

fn add_all<T: Ord + Clone>(set: &mut BTreeSet<T>, other: &BTreeSet<T>) {
    set.extend(other.iter().cloned());
}

fn discard_all<T: Ord>(set: &mut BTreeSet<T>, other: &BTreeSet<T>) {
    for item in other {
        set.remove(item);
    }
}

fn keep_common<T: Ord>(set: &mut BTreeSet<T>, other: &BTreeSet<T>) {
    set.retain(|item| other.contains(item));
}

fn toggle_all<T: Ord + Clone>(set: &mut BTreeSet<T>, other: &BTreeSet<T>) {
    *set = &*set ^ other;
}

fn union_of<T: Ord + Clone>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> BTreeSet<T> {
    set | other
}

fn difference_of<T: Ord + Clone>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> BTreeSet<T> {
    set - other
}

fn common_to<T: Ord + Clone>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> BTreeSet<T> {
    set & other
}

fn in_one_of<T: Ord + Clone>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> BTreeSet<T> {
    set ^ other
}

fn is_subset<T: Ord>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> bool {
    set.is_subset(other)
}

fn is_superset<T: Ord>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> bool {
    set.is_superset(other)
}

fn is_disjoint<T: Ord>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> bool {
    set.is_disjoint(other)
}

fn is_same_set<T: Ord>(set: &BTreeSet<T>, other: &BTreeSet<T>) -> bool {
    set == other
}

fn in_deque<T>(queue: &VecDeque<T>, index: i64) -> &T {
    &queue[place_in(queue.len(), index)]
}

fn in_deque_mut<T>(queue: &mut VecDeque<T>, index: i64) -> &mut T {
    let place = place_in(queue.len(), index);
    &mut queue[place]
}

fn add_last<T>(queue: &mut VecDeque<T>, item: T) {
    queue.push_back(item);
}

fn add_first<T>(queue: &mut VecDeque<T>, item: T) {
    queue.push_front(item);
}

fn take_last<T>(queue: &mut VecDeque<T>) -> T {
    queue.pop_back().unwrap()
}

fn take_first<T>(queue: &mut VecDeque<T>) -> T {
    queue.pop_front().unwrap()
}

fn clear_deque<T>(queue: &mut VecDeque<T>) {
    queue.clear();
}

// A map that knows in which order its keys came. A key that it lacks has the blank value.
#[allow(dead_code)]
#[derive(Clone, Default)]
struct Dict<K, V> {
    entries: BTreeMap<K, (usize, V)>,
    added: usize,
    blank: V,
}

#[allow(dead_code)]
impl<K, V> Dict<K, V> {
    fn len(&self) -> usize {
        self.entries.len()
    }

    fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

fn in_dict<K: Ord + std::borrow::Borrow<U>, V, U: Ord + ?Sized>(dict: &Dict<K, V>, key: &U) -> bool {
    dict.entries.contains_key(key)
}

fn value_at<'a, K: Ord + std::borrow::Borrow<U>, V, U: Ord + ?Sized>(dict: &'a Dict<K, V>, key: &U) -> &'a V {
    dict.entries.get(key).map_or(&dict.blank, |entry| &entry.1)
}

fn lookup_or<K: Ord + std::borrow::Borrow<U>, U: Ord + ?Sized>(dict: &Dict<K, i64>, key: &U, otherwise: i64) -> i64 {
    dict.entries.get(key).map_or(otherwise, |entry| entry.1)
}

// Adds the key if it is new.
fn entry_or<K: Ord, V>(dict: &mut Dict<K, V>, key: K, otherwise: V) -> &mut V {
    dict.added += 1;
    &mut dict.entries.entry(key).or_insert((dict.added, otherwise)).1
}

fn entry_of<K: Ord, V: Default>(dict: &mut Dict<K, V>, key: K) -> &mut V {
    entry_or(dict, key, V::default())
}

fn add_entry<K: Ord, V: Default>(dict: &mut Dict<K, V>, (key, value): (K, V)) {
    *entry_of(dict, key) = value;
}

fn pop_key<K: Ord + std::borrow::Borrow<U>, V, U: Ord + ?Sized>(dict: &mut Dict<K, V>, key: &U) -> V {
    dict.entries.remove(key).unwrap().1
}

fn clear_dict<K: Ord, V>(dict: &mut Dict<K, V>) {
    dict.entries.clear();
}

// In the order in which they came.
fn keys_of<K: Clone, V>(dict: &Dict<K, V>) -> Vec<K> {
    let mut entries: Vec<_> = dict.entries.iter().collect();
    entries.sort_by_key(|(_, entry)| entry.0);
    entries.into_iter().map(|(key, _)| key.clone()).collect()
}
