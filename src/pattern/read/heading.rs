//! The lines above a table: a heading, such as `n,sg` or `Values up to 100:`, and perhaps a title above that.

use super::cells::{filled_lines, is_separator};
use super::words::Words;

const MOST_TITLE_LINES: usize = 4;

pub struct Heading {
    /// The byte at which its last line ends.
    pub end: usize,
    has_title: bool,
}

impl Heading {
    pub fn of(text: &[u8], words: &Words) -> Option<Heading> {
        let lines: Vec<&[u8]> = filled_lines(text).filter(|line| !is_ruled(line)).take(MOST_TITLE_LINES + 2).collect();
        let is_last = |&last: &usize| {
            let (heading, row) = (lines[last], lines[last + 1]);
            is_heading(heading, row, words) && lines[..last].iter().all(|line| is_title(line, heading, row, words))
        };
        let last = (0..lines.len().saturating_sub(1)).rfind(is_last)?;
        Some(Heading { end: lines[last].as_ptr_range().end.addr() - text.as_ptr().addr(), has_title: last > 0 })
    }

    /// What the report says of it.
    pub fn note(&self) -> String {
        if self.has_title { "the first lines are a title and a heading" } else { "the first line is a heading" }.into()
    }
}

fn is_ruled(line: &[u8]) -> bool {
    line.windows(3).any(|part| part == b"---") || line.iter().all(|&byte| byte == b'=')
}

fn words_in(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
}

fn has_number(line: &[u8]) -> bool {
    words_in(line).any(|word| word[0].is_ascii_digit())
}

fn is_label(word: &[u8], words: &Words) -> bool {
    (word[0].is_ascii_alphabetic() || !word[0].is_ascii()) && words.clone().outcomes(word).is_none()
}

fn is_phrase(line: &[u8], words: &Words) -> bool {
    words.phrases().iter().any(|phrase| line.eq_ignore_ascii_case(phrase.as_bytes()))
}

/// `row` is the line after it.
fn is_heading(line: &[u8], row: &[u8], words: &Words) -> bool {
    if is_phrase(line, words) {
        return false;
    }
    if has_number(line) {
        return line.ends_with(b":") && line[0].is_ascii_alphabetic();
    }
    let is_label = |word| is_label(word, words);
    let has_the_only_labels = words_in(line).all(is_label) && !words_in(row).any(is_label);
    words_in(line).next().is_some() && (has_number(row) || has_the_only_labels)
}

/// A line with numbers may be values. It is a title only above the names of columns, and if it does not start as a row.
fn is_title(line: &[u8], heading: &[u8], row: &[u8], words: &Words) -> bool {
    let names_columns = words_in(heading).count() > 1 && !heading.ends_with(b":");
    let may_be_values = has_number(line) && (!names_columns || words_in(line).next() == words_in(row).next());
    let has_only_commas = line.iter().all(|byte| b",;".contains(byte));
    has_only_commas || words_in(line).any(|word| is_label(word, words)) && !is_phrase(line, words) && !may_be_values
}
