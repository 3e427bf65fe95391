// A negative index counts from the end.
fn place_in(length: usize, index: i64) -> usize {
    (if index < 0 { index + length as i64 } else { index }) as usize
}

fn at<T>(row: &[T], index: i64) -> &T {
    &row[place_in(row.len(), index)]
}

fn at_mut<T>(row: &mut [T], index: i64) -> &mut T {
    &mut row[place_in(row.len(), index)]
}

fn pointer_at<'a, T: ?Sized>(pointers: &[&'a T], index: i64) -> &'a T {
    pointers[place_in(pointers.len(), index)]
}

fn empty_row<'a, T>() -> &'a [T] {
    &[]
}

const END: i64 = i64::MAX;

// The places of row[start:stop].
fn span_in(length: usize, start: i64, stop: i64) -> std::ops::Range<usize> {
    let place = |index: i64| (if index < 0 { index + length as i64 } else { index }).clamp(0, length as i64) as usize;
    place(start)..place(stop).max(place(start))
}

fn slice<T>(row: &[T], start: i64, stop: i64) -> &[T] {
    &row[span_in(row.len(), start, stop)]
}

fn range_by(start: i64, stop: i64, step: i64) -> impl Iterator<Item = i64> {
    let numbers = std::iter::successors(Some(start), move |number| number.checked_add(step));
    numbers.take_while(move |&number| if step > 0 { number < stop } else { number > stop })
}

// Only the result needs to fit.
fn after_steps(start: i64, step: i64, count: i64) -> i64 {
    start.wrapping_add(step.wrapping_mul(count))
}

// From the first number of a range to its last, if it has any.
fn steps_in(start: i64, stop: i64, step: i64) -> Option<u64> {
    (if step > 0 { start < stop } else { start > stop }).then(|| (start.abs_diff(stop) - 1) / step.unsigned_abs())
}

// At most END.
fn range_length(start: i64, stop: i64, step: i64) -> i64 {
    steps_in(start, stop, step).map_or(0, |steps| (steps + 1).min(END as u64) as i64)
}

fn range_last(start: i64, stop: i64, step: i64) -> i64 {
    after_steps(start, step, steps_in(start, stop, step).unwrap_or(0) as i64)
}

// reversed(range(start, stop, step))
fn range_backwards(start: i64, stop: i64, step: i64) -> impl Iterator<Item = i64> {
    let last = steps_in(start, stop, step).map(|steps| after_steps(start, step, steps as i64));
    let numbers = std::iter::successors(last, move |number| number.checked_sub(step));
    numbers.take_while(move |&number| if step > 0 { number >= start } else { number <= start })
}

// row[start:stop:step]
fn slice_by<T: Clone>(row: &[T], start: Option<i64>, stop: Option<i64>, step: i64) -> Vec<T> {
    let length = row.len() as i64;
    let lowest = if step > 0 { 0 } else { -1 };
    let highest = lowest + length;
    let place = |index: i64| (if index < 0 { index + length } else { index }).clamp(lowest, highest);
    let first = start.map_or(if step > 0 { lowest } else { highest }, place);
    let end = stop.map_or(if step > 0 { highest } else { lowest }, place);
    range_by(first, end, step).map(|i| row[i as usize].clone()).collect()
}

fn repeated<T: Clone>(row: &[T], times: i64) -> Vec<T> {
    row.iter().cycle().take(row.len() * times.max(0) as usize).cloned().collect()
}

fn pop_at<T>(list: &mut Vec<T>, index: i64) -> T {
    list.remove(place_in(list.len(), index))
}

fn reversed<T>(mut list: Vec<T>) -> Vec<T> {
    list.reverse();
    list
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort_unstable();
    list
}

fn sorted_in_order<T: Ord>(list: Vec<T>, is_descending: bool) -> Vec<T> {
    if is_descending { reversed(sorted(list)) } else { sorted(list) }
}

// In ascending order.
fn distinct<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort_unstable();
    list.dedup();
    list
}

fn index_of<T: PartialEq<U>, U: ?Sized>(row: &[T], item: &U) -> i64 {
    row.iter().position(|other| other == item).unwrap() as i64
}

fn contains<T: PartialEq<U>, U: ?Sized>(row: &[T], item: &U) -> bool {
    row.iter().any(|other| other == item)
}

fn count_of<T: PartialEq<U>, U: ?Sized>(row: &[T], item: &U) -> i64 {
    row.iter().filter(|&other| other == item).count() as i64
}

// Looks at the same elements as Python, so it gives the same for a row that is not sorted.
fn bisect_by<T>(row: &[T], is_before: impl Fn(&T) -> bool) -> i64 {
    let (mut low, mut high) = (0, row.len());
    while low < high {
        let middle = (low + high) / 2;
        (low, high) = if is_before(&row[middle]) { (middle + 1, high) } else { (low, middle) };
    }
    low as i64
}

fn bisect_left<T: std::borrow::Borrow<U>, U: Ord + ?Sized>(row: &[T], item: &U) -> i64 {
    bisect_by(row, |other| other.borrow() < item)
}

fn bisect_right<T: std::borrow::Borrow<U>, U: Ord + ?Sized>(row: &[T], item: &U) -> i64 {
    bisect_by(row, |other| other.borrow() <= item)
}

fn min_of<T: Ord + Clone>(row: &[T]) -> T {
    row.iter().min().unwrap().clone()
}

fn max_of<T: Ord + Clone>(row: &[T]) -> T {
    row.iter().max().unwrap().clone()
}

// Only the whole sum needs to fit.
fn sum_of(numbers: &[i64]) -> i64 {
    numbers.iter().fold(0, |sum, &number| sum.wrapping_add(number))
}

// The least number from 0 up that is not among them.
fn mex(numbers: &[i64]) -> i64 {
    let mut seen = vec![false; numbers.len()];
    for &number in numbers.iter().filter(|&&number| 0 <= number && number < numbers.len() as i64) {
        seen[number as usize] = true;
    }
    seen.iter().take_while(|&&is_seen| is_seen).count() as i64
}

// Each choice of `size` items, in the order of their places.
fn combinations<T: Clone>(items: &[T], size: i64, yield_: &mut impl FnMut(Vec<T>) -> bool) -> bool {
    if size > items.len() as i64 {
        return false;
    }
    let size = size as usize;
    let mut places: Vec<usize> = (0..size).collect();
    while !yield_(places.iter().map(|&place| items[place].clone()).collect()) {
        match (0..size).rfind(|&i| places[i] < items.len() - size + i) {
            Some(moved) => (moved..size).zip(places[moved] + 1..).for_each(|(i, place)| places[i] = place),
            None => return false,
        }
    }
    true
}

// Each list of `size` items, with repeats.
fn product_of<T: Clone>(items: &[T], size: i64, yield_: &mut impl FnMut(Vec<T>) -> bool) -> bool {
    if size > 0 && items.is_empty() {
        return false;
    }
    let mut places = vec![0; size as usize];
    while !yield_(places.iter().map(|&place: &usize| items[place].clone()).collect()) {
        match places.iter().rposition(|&place| place + 1 < items.len()) {
            Some(moved) => {
                places[moved] += 1;
                places[moved + 1..].fill(0);
            }
            None => return false,
        }
    }
    true
}

fn letter_at(text: &str, index: i64) -> &str {
    let place = place_in(text.len(), index);
    &text[place..place + 1]
}

fn substring(text: &str, start: i64, stop: i64) -> &str {
    &text[span_in(text.len(), start, stop)]
}

fn substring_by(text: &str, start: Option<i64>, stop: Option<i64>, step: i64) -> String {
    String::from_utf8(slice_by(text.as_bytes(), start, stop, step)).unwrap()
}

fn repeated_text(text: &str, times: i64) -> String {
    text.repeat(times.max(0) as usize)
}

fn chr(code: i64) -> String {
    char::from(code as u8).to_string()
}

fn ord(letter: &str) -> i64 {
    i64::from(letter.as_bytes()[0])
}

fn starts_with(text: &str, part: &str) -> bool {
    text.starts_with(part)
}

fn ends_with(text: &str, part: &str) -> bool {
    text.ends_with(part)
}

fn has_substring(text: &str, part: &str) -> bool {
    text.contains(part)
}

fn index_of_substring(text: &str, part: &str) -> i64 {
    text.find(part).unwrap() as i64
}

// Those that do not overlap.
fn count_substring(text: &str, part: &str) -> i64 {
    text.matches(part).count() as i64
}

fn joined(texts: &[String], separator: &str) -> String {
    texts.join(separator)
}

fn joined_numbers(numbers: &[i64], separator: &str) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<String>>().join(separator)
}

// As Python reads it: with spaces around it, a sign, a prefix such as 0x, and _ between digits.
fn parse_int(text: &str, base: i64) -> i64 {
    let sign = if text.contains('-') { -1 } else { 1 };
    let digits = text.chars().filter_map(|letter| letter.to_digit(base as u32));
    digits.fold(0, |number, digit| number * base + sign * i64::from(digit))
}
