//! The functions of strings.

use super::fault::Fault;
use super::heap::Heap;
use crate::lang::{Value, brief};

/// The first index from `start` on at which a string has this part.
pub fn find(heap: &mut Heap, string: i64, part: i64, start: usize) -> Result<Option<usize>, Fault> {
    let (letters, wanted) = (heap.row(string), heap.row(part));
    let Some(rest) = letters.get(start..) else { return Ok(None) };
    let Some(&first) = wanted.first() else { return Ok(Some(start)) };
    let mut words = 0;
    let most_words = (heap.fuel + heap.reserve).max(0) as usize * super::heap::WORDS_PER_STEP;
    let found = rest.windows(wanted.len()).position(|window| {
        let common = if window[0] == first { window.iter().zip(wanted).take_while(|(a, b)| a == b).count() } else { 0 };
        words += common + 1;
        common == wanted.len() || words > most_words + super::heap::WORDS_PER_STEP
    });
    heap.spend(words)?;
    Ok(found.map(|index| start + index))
}

/// `string.count(part)`
pub fn count(heap: &mut Heap, string: i64, part: i64) -> Result<i64, Fault> {
    if let &[code] = heap.row(part) {
        heap.charge(heap.row(string).len());
        return Ok(heap.row(string).iter().filter(|&&letter| letter == code).count() as i64);
    }
    let mut count = 0;
    let mut start = 0;
    while let Some(index) = find(heap, string, part, start)? {
        count += 1;
        start = index + heap.row(part).len().max(1);
        heap.fuel -= 1;
    }
    Ok(count)
}

/// `separator.join(strings)`
pub fn join(heap: &mut Heap, strings: i64, separator: i64) -> Result<i64, Fault> {
    let joined = heap.new_row()?;
    for index in 0..heap.row(strings).len() {
        if index > 0 {
            heap.extend(joined, separator, 0..heap.row(separator).len())?;
        }
        let string = heap.row(strings)[index];
        heap.extend(joined, string, 0..heap.row(string).len())?;
        heap.fuel -= 1;
    }
    Ok(joined)
}

/// `int(text, base)`
pub fn parse(text: &str, base: i64) -> Result<i64, Fault> {
    if !(2..=36).contains(&base) {
        return Err(Fault::mistake(format!("the base of int() is {base}, but must be from 2 to 36")));
    }
    let signed = text.trim().to_ascii_lowercase();
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(&signed);
    let prefix = [(2, "0b"), (8, "0o"), (16, "0x")].iter().find(|prefix| prefix.0 == base);
    let digits = match prefix.and_then(|prefix| unsigned.strip_prefix(prefix.1)) {
        Some(digits) => digits.strip_prefix('_').unwrap_or(digits),
        None => unsigned,
    };
    let is_group = |group: &str| !group.is_empty() && group.chars().all(|digit| digit.is_digit(base as u32));
    if !digits.split('_').all(is_group) {
        return Err(Fault::mistake(format!("int() cannot read {}", brief(&Value::Str(text.into())))));
    }
    let sign = if signed.starts_with('-') { "-" } else { "" };
    i64::from_str_radix(&format!("{sign}{}", digits.replace('_', "")), base as u32).map_err(|_| Fault::overflow())
}
