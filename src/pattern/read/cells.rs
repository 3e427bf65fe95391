//! Finds the numbers and winners in a table's text, and the rows that they stand in.

use super::heading::Heading;
use super::words::{HINT, Words};
use super::{Cell, Mistake};
use crate::problem::describe;

/// What parts one word from the next, beside white space.
const PUNCTUATION: &[u8] = b",;:=>|()[]{}\"'";
/// A lone line of this many digits, or lines of this many with a sign that they are no numbers, are a value a digit.
const FEWEST_DIGITS_IN_A_LINE: usize = 4;

pub struct Cells {
    pub cells: Vec<Cell>,
    /// What the report should say of the reading.
    pub notes: Vec<String>,
}

/// A row is a line, an inner list of `[[0, 1], [1, 0]]`, or an entry of `{0: 0, 1: 1}`.
pub fn rows(cells: &[Cell]) -> Vec<&[Cell]> {
    cells.chunk_by(|_, next| !next.starts_row).collect()
}

pub fn find(text: &[u8], words: &Words) -> Result<Cells, Mistake> {
    let mut lexer = CellFinder {
        text,
        words: words.clone(),
        phrases: words.phrases(),
        has_digit_strings: has_digit_strings(text),
        labels: Vec::new(),
        cells: Vec::new(),
    };
    let mut notes = Vec::new();
    let heading = Heading::of(text, words);
    let heading_end = heading.as_ref().map_or(0, |heading| heading.end);
    notes.extend(heading.map(|heading| heading.note()));
    if lexer.has_digit_strings {
        notes.push("each digit is a value".to_string());
    }
    lexer.words.settle_letter_n(&text[heading_end..]);
    let mut start = heading_end;
    for line in text[heading_end..].split(|&byte| byte == b'\n') {
        lexer.read_line(start, start + line.len())?;
        start += line.len() + 1;
    }
    notes.extend(lexer.words.note());
    Ok(Cells { cells: lexer.cells, notes })
}

pub fn is_separator(byte: u8) -> bool {
    byte <= b' ' || PUNCTUATION.contains(&byte)
}

pub fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// Whether the text is such as `011011`: one word of digits, or lines of them that are all as long but the last.
fn has_digit_strings(text: &[u8]) -> bool {
    const DIGITS_OF_A_NUMBER: usize = 19;
    let width = filled_lines(text).next().map_or(0, <[u8]>::len);
    if width < FEWEST_DIGITS_IN_A_LINE || !filled_lines(text).all(|line| line.iter().all(u8::is_ascii_digit)) {
        return false;
    }
    let lines: Vec<&[u8]> = filled_lines(text).collect();
    let is_binary = lines.iter().all(|line| line.iter().all(|digit| b"01".contains(digit)));
    let are_no_numbers = is_binary || width > DIGITS_OF_A_NUMBER || lines.iter().any(|line| line[0] == b'0');
    let is_block = lines[..lines.len() - 1].iter().all(|line| line.len() == width);
    lines.len() == 1 || is_block && are_no_numbers
}

struct CellFinder<'a> {
    text: &'a [u8],
    words: Words,
    phrases: Vec<String>,
    has_digit_strings: bool,
    /// The words of the first line that are no values. Later lines may only repeat them.
    labels: Vec<&'a [u8]>,
    cells: Vec<Cell>,
}

/// What has come since the line's last cell.
#[derive(Default)]
struct Gap {
    /// Where a label starts, and its length.
    label: Option<(usize, usize)>,
    has_key_mark: bool,
    has_closed: bool,
    has_comma: bool,
    has_opened: bool,
}

impl<'a> CellFinder<'a> {
    fn read_line(&mut self, start: usize, end: usize) -> Result<(), Mistake> {
        let first_cell = self.cells.len();
        let mut gap = Gap::default();
        let mut at = start;
        while at < end {
            let rest = &self.text[at..end];
            let word = &rest[..self.word_length(rest)];
            if word.is_empty() {
                gap.pass(rest[0]);
                at += 1;
                continue;
            }
            let count = self.cells.len();
            if self.read_word(at, word, &rest[word.len()..]) {
                self.close_gap(std::mem::take(&mut gap), count, count == first_cell);
            } else if self.accepts_label(word, first_cell == 0) {
                gap.label = Some((at, word.len()));
            } else if !is_ruling(word) {
                return Err(self.no_value(at, word.len()));
            }
            at += word.len();
        }
        if let Some((at, length)) = gap.label {
            return Err(self.no_value(at, length));
        }
        split_entries(&mut self.cells[first_cell..]);
        Ok(())
    }

    /// 0 at a separator.
    fn word_length(&self, rest: &[u8]) -> usize {
        let starts_with = |phrase: &&String| {
            let is_whole = rest.get(phrase.len()).is_none_or(|&next| is_separator(next));
            is_whole && rest.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase.as_bytes()))
        };
        if let Some(phrase) = self.phrases.iter().find(starts_with) {
            return phrase.len();
        }
        let ends_word = |&at: &usize| is_separator(rest[at]) || rest[at..].starts_with(b"->");
        (0..rest.len()).find(ends_word).unwrap_or(rest.len())
    }

    /// Adds the word's cells, if it is a value or several.
    fn read_word(&mut self, at: usize, word: &[u8], after: &[u8]) -> bool {
        let cell = |index: usize, number: u64, is_outcome: bool| Cell {
            number,
            offset: (at + index) as u32,
            is_outcome,
            ..Cell::default()
        };
        if self.has_digit_strings {
            self.cells.extend(word.iter().enumerate().map(|(index, digit)| cell(index, (digit - b'0').into(), false)));
            return true;
        }
        if let Some(number) = parse_number(word) {
            self.cells.push(cell(0, number, false));
            return true;
        }
        // The n of `n = 5` and the f of `f(5)` are no winners.
        let is_name = matches!(after.trim_ascii_start().first(), Some(b'(' | b'[' | b'='));
        let Some(outcomes) = (!is_name).then(|| self.words.outcomes(word)).flatten() else { return false };
        self.cells.extend(outcomes.into_iter().enumerate().map(|(index, outcome)| cell(index, outcome, true)));
        true
    }

    fn accepts_label(&mut self, word: &'a [u8], is_first_line: bool) -> bool {
        const MAX_LABELS: usize = 8;
        let is_known = self.labels.contains(&word);
        let is_new = !is_known && is_first_line && word[0].is_ascii_alphabetic() && self.labels.len() < MAX_LABELS;
        self.labels.extend(is_new.then_some(word));
        is_known || is_new
    }

    /// Marks the cells on both sides of a gap.
    fn close_gap(&mut self, gap: Gap, next: usize, starts_line: bool) {
        let starts_list = gap.has_closed && gap.has_comma && gap.has_opened && !gap.has_key_mark;
        self.cells[next].starts_row = starts_line || starts_list;
        self.cells[next].is_labelled = gap.label.is_some();
        if !starts_line {
            let follows_bracket = gap.has_closed && !gap.has_comma && !gap.has_opened;
            self.cells[next - 1].is_key = gap.has_key_mark || follows_bracket;
        }
    }

    fn no_value(&self, offset: usize, length: usize) -> Mistake {
        let word = &self.text[offset..offset + length];
        let hint = if word.iter().any(u8::is_ascii_digit) { String::new() } else { format!("; {HINT}") };
        let found = describe(word);
        let message = format!("expected a value (a number, true or false, W or L), but found {found}{hint}");
        Mistake { offset, message }
    }
}

impl Gap {
    fn pass(&mut self, separator: u8) {
        match separator {
            b':' | b'=' | b'>' => self.has_key_mark |= self.label.is_none(),
            b')' | b']' | b'}' => self.has_closed = true,
            b'(' | b'[' | b'{' => self.has_opened = true,
            b',' => self.has_comma = true,
            _ => {}
        }
    }
}

/// The 000 of 1,000 is no number.
pub fn parse_number(word: &[u8]) -> Option<u64> {
    if word.len() > 1 && word[0] == b'0' { None } else { str::from_utf8(word).ok()?.parse().ok() }
}

/// A line such as `---+---`.
fn is_ruling(word: &[u8]) -> bool {
    word.len() >= 3 && word.iter().all(|byte| b"-+".contains(byte))
}

/// Where a line has several `key: value` entries, each is a row.
fn split_entries(line: &mut [Cell]) {
    let ends_entry = |pair: &[Cell]| pair[0].is_key && !pair[1].is_key;
    if line.windows(2).filter(|pair| ends_entry(pair)).count() < 2 {
        return;
    }
    for index in 2..line.len() {
        line[index].starts_row = ends_entry(&line[index - 2..index]);
    }
}
