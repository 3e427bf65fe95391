//! Tables whose lines are a list or a word, and then its value: `1 2 2 W`, `[1, 2]: 3`, `abba First`.

use super::block::ORDERED_ROWS;
use super::cells::{filled_lines, is_separator, parse_number};
use super::{Options, Reading, Table};
use crate::pattern::{Meaning, Positions};
use std::collections::HashSet;

const FEWEST_ROWS: usize = 4;

/// `None` if the text is no such table.
pub fn read(text: &[u8], options: &Options) -> Option<Result<Reading, String>> {
    let mut words = options.words.clone();
    let split: Vec<(&[u8], &[u8])> = filled_lines(text).map(split_off_value).collect::<Option<_>>()?;
    words.settle_letter_n(&split.iter().flat_map(|row| [row.1, b" "]).flatten().copied().collect::<Vec<u8>>());
    let has_winners = words.outcomes(split.first()?.1).is_some();
    let mut rows = Vec::new();
    for &(position, value) in &split {
        let value = match has_winners {
            true => words.outcomes(value).filter(|outcomes| outcomes.len() == 1)?[0],
            false => parse_number(value).filter(|_| words.note().is_none())?,
        };
        let written = str::from_utf8(position).ok().filter(|written| !written.contains(char::is_control))?;
        rows.push((written.to_string(), value));
    }
    let is_marked = has_winners || text.iter().any(|byte| b":=>)]".contains(byte));
    if !are_positions(&rows, is_marked) {
        return None;
    }
    let given = [("--from", options.from), ("--upto", options.upto), ("--width", options.width)];
    if let Some((name, _)) = given.iter().find(|option| option.1.is_some()) {
        return Some(Err(format!("{name} does not apply to a table of lists or words")));
    }
    rows.sort_by_cached_key(|row| size(&row.0));
    let meaning = if has_winners { Meaning::Outcomes } else { Meaning::SgValues };
    let note = words.note().map_or(String::new(), |note| format!("; {note}"));
    let how = format!("rows of a position and, last, its value{note}");
    Some(Ok(Reading::new(Table::Positions(Positions { meaning, rows, ignores_order: false }), how)))
}

fn split_off_value(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let last_separator = line.iter().rposition(|&byte| is_separator(byte))?;
    let end = line[..last_separator].iter().rposition(|byte| !b" \t:=->,".contains(byte))?;
    Some((&line[..=end], &line[last_separator + 1..]))
}

fn numbers_in(position: &str) -> Vec<&str> {
    position.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// Whether all differ, and they are more than one or two numbers. Those are a sequence or a grid with a mistake in it.
/// Unless something marks the value, lists must be in order, or they could be any block of numbers.
fn are_positions(rows: &[(String, u64)], is_marked: bool) -> bool {
    let different: HashSet<&String> = rows.iter().map(|row| &row.0).collect();
    let numbers: Vec<Vec<&str>> = rows.iter().map(|row| numbers_in(&row.0)).collect();
    let is_word = |numbers: &Vec<&str>| match numbers[..] {
        [] => true,
        [digits] => digits.len() > 1 && digits.starts_with('0'),
        _ => false,
    };
    let first_numbers: HashSet<Option<&&str>> = numbers.iter().map(|numbers| numbers.first()).collect();
    let are_lists =
        first_numbers.len() < rows.len() && numbers.iter().any(|list| list.len() > 2 || list.len() != numbers[0].len());
    // Half of all binary words start with a 0.
    let are_words = 4 * numbers.iter().filter(|numbers| is_word(numbers)).count() > rows.len();
    let are_known_lists = are_lists && (is_marked || are_in_order(&numbers));
    rows.len() >= FEWEST_ROWS && different.len() == rows.len() && (are_known_lists || are_words)
}

/// As in a dictionary, perhaps with the shorter lists first.
fn are_in_order(lists: &[Vec<&str>]) -> bool {
    let by_size = |list: &Vec<&str>| list.iter().map(|digits| (digits.len(), digits.to_string())).collect::<Vec<_>>();
    let is_sorted = lists.is_sorted_by_key(by_size) || lists.is_sorted_by_key(|list| (list.len(), by_size(list)));
    lists.len() >= ORDERED_ROWS && is_sorted
}

/// Lists go by their length and then their sum, and words by their length.
fn size(position: &str) -> (usize, u64, usize) {
    let numbers = numbers_in(position);
    let is_list = numbers.len() > 1 || position.starts_with(['[', '(']);
    let sum = numbers.iter().map(|digits| digits.parse().unwrap_or(u64::MAX)).fold(0, u64::saturating_add);
    (numbers.len(), if is_list { sum } else { 0 }, position.len())
}
