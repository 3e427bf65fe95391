//! The few changes to the user's text without which it would not run as a program on Python 3.8.

use super::names::{KEYWORDS, Names};
use crate::export::Language;
use crate::export::link::words::{code_only, is_letter, words};
use std::ops::Range;

/// The bytes of the statement that this line, counted from 1, is part of. It may go on over several lines.
pub fn statement_at(text: &str, line: u32) -> Range<usize> {
    let line_start: usize = text.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
    let code = code_only(text, Language::Python);
    let mut start = 0;
    let mut depth = 0;
    for (at, &byte) in code.iter().enumerate() {
        depth += depth_change(byte);
        if byte == b'\n' && depth == 0 && !code[..at].ends_with(b"\\") {
            if at >= line_start {
                return start..at;
            }
            start = at + 1;
        }
    }
    start..text.len()
}

fn depth_change(byte: u8) -> i32 {
    match byte {
        b'(' | b'[' | b'{' => 1,
        b')' | b']' | b'}' => -1,
        _ => 0,
    }
}

/// Such an import must open a file, and a submission opens with its own.
pub fn without_future_import(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("from __future__ import")).collect()
}

/// Writes `x.bit_count()`, which came with Python 3.10, as `popcount(x)`.
pub fn without_bit_count(text: &str, names: &Names) -> String {
    let mut text = text.to_string();
    while let Some(word) =
        words(&text, Language::Python).iter().find(|word| word.text == "bit_count" && word.is_member())
    {
        let dot = word.before.len() - 1;
        let end = text.len() - word.after.len() + word.after.find(')').map_or(0, |close| close + 1);
        let start = start_of_term(&code_only(&text, Language::Python)[..dot]);
        let call = format!("{}({})", names.own("popcount"), &text[start..dot]);
        let gap = if text.as_bytes()[..start].last().is_some_and(|&byte| is_letter(byte)) { " " } else { "" };
        text.replace_range(start..end, &format!("{gap}{call}"));
    }
    text
}

/// Where the name, call, element or bracket starts that `code` ends with.
fn start_of_term(code: &[u8]) -> usize {
    let mut start = code.len();
    let mut depth = 0;
    while let Some(&byte) = code[..start].last() {
        let letters = code[..start].iter().rev().take_while(|&&byte| is_letter(byte)).count();
        let is_keyword = KEYWORDS.iter().any(|keyword| keyword.as_bytes() == &code[start - letters..start]);
        if depth == 0 && (is_keyword || letters == 0 && !b".)]\"".contains(&byte)) {
            break;
        }
        depth += depth_change(byte);
        start -= letters.max(1);
    }
    start
}

/// Whether some call of `gcd` has other than two arguments, which came with Python 3.9.
pub fn has_gcd_of_many(text: &str) -> bool {
    let code = code_only(text, Language::Python);
    let commas = |arguments: &[u8]| {
        let mut depth = 0;
        let mut commas = 0;
        for &byte in arguments {
            depth += depth_change(byte);
            commas += usize::from(byte == b',' && depth == 1);
            if depth == 0 {
                break;
            }
        }
        commas
    };
    let calls =
        words(text, Language::Python).into_iter().filter(|word| word.text == "gcd" && word.after.starts_with('('));
    calls.into_iter().any(|call| commas(&code[text.len() - call.after.len()..]) != 1)
}
