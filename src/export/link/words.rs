//! The names in source text, outside its comments and strings.

use crate::export::Language;
use crate::lang::spans::Spans;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// All the source before it, and all after it.
    pub before: &'a str,
    pub after: &'a str,
}

impl Word<'_> {
    /// Whether it follows an object and its dot or arrow. Two dots make a range.
    pub fn is_member(&self) -> bool {
        self.before.ends_with('.') && !self.before.ends_with("..") || self.before.ends_with("->")
    }

    /// Whether it is used as a function is: with arguments, as a decorator, or as all that a line assigns.
    pub fn is_called(&self) -> bool {
        let has_arguments = self.after.starts_with(['(', '<']) || self.after.starts_with("::<");
        has_arguments || self.before.ends_with('@') || self.before.ends_with(" = ") && self.after.starts_with('\n')
    }
}

pub fn words(source: &str, language: Language) -> Vec<Word<'_>> {
    let spans = if language == Language::Python { Spans::of(source).words() } else { word_spans(source, language) };
    let word =
        |Range { start, end }| Word { text: &source[start..end], before: &source[..start], after: &source[end..] };
    spans.into_iter().map(word).collect()
}

/// The source with each name replaced for which `rename` has another.
pub fn renamed(source: &str, language: Language, rename: impl Fn(&Word) -> Option<String>) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for word in words(source, language) {
        if let Some(name) = rename(&word) {
            result += &source[copied..word.before.len()];
            result += &name;
            copied = word.before.len() + word.text.len();
        }
    }
    result + &source[copied..]
}

/// For C++ and Rust.
fn word_spans(source: &str, language: Language) -> Vec<Range<usize>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let mut spans = Vec::new();
    let mut at = 0;
    while at < source.len() {
        let rest = &source.as_bytes()[at..];
        let letters = rest.iter().take_while(|byte| is_letter(byte)).count();
        spans.extend((letters > 0).then_some(at..at + letters));
        at += match rest {
            [b'/', b'/', ..] => rest.iter().take_while(|&&byte| byte != b'\n').count(),
            [b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => literal_length(rest),
            // In Rust it starts a lifetime or a label.
            [b'\'', ..] if language == Language::Cpp => literal_length(rest),
            _ => letters.max(1),
        };
    }
    spans
}

/// Of the string or character literal that `text` starts with.
fn literal_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}
