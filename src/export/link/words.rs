//! The names in source text, outside its comments and strings.

use crate::export::Language;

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

    pub fn is_called(&self) -> bool {
        let has_arguments = self.after.starts_with(['(', '<']) || self.after.starts_with("::<");
        has_arguments || self.before.ends_with('@')
    }
}

pub fn words(source: &str, language: Language) -> Vec<Word<'_>> {
    let mut found = Vec::new();
    scan(source, 0..source.len(), language, &mut found);
    found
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

fn scan<'a>(source: &'a str, range: std::ops::Range<usize>, language: Language, found: &mut Vec<Word<'a>>) {
    let comment_mark = if language == Language::Python { "#" } else { "//" };
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut at = range.start;
    while let Some(first) = source[at..range.end].chars().next() {
        let rest = &source[at..range.end];
        at += if rest.starts_with(comment_mark) {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(length) = string_length(rest, language) {
            if language == Language::Python && source[..at].ends_with(['f', 'F']) {
                scan_placeholders(source, at..at + length, found);
            }
            length
        } else if is_letter(first) {
            let length = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
            found.push(Word { text: &rest[..length], before: &source[..at], after: &source[at + length..] });
            length
        } else {
            first.len_utf8()
        };
    }
}

/// What stands between the braces of a Python f-string is code.
fn scan_placeholders<'a>(source: &'a str, string: std::ops::Range<usize>, found: &mut Vec<Word<'a>>) {
    let mut at = string.start;
    while let Some(open) = source[at..string.end].find('{') {
        at += open + 1;
        if source[at..].starts_with('{') {
            at += 1;
        } else if let Some(length) = source[at..string.end].find('}') {
            scan(source, at..at + length, Language::Python, found);
            at += length;
        }
    }
}

/// The length of the string or character literal that `text` starts with, if it does.
fn string_length(text: &str, language: Language) -> Option<usize> {
    let quotes: &[&str] = if language == Language::Python { &["\"\"\"", "'''", "\"", "'"] } else { &["\"", "'"] };
    let quote = quotes.iter().find(|quote| text.starts_with(**quote))?;
    let bytes = text.as_bytes();
    let is_lifetime = language == Language::Rust && *quote == "'" && bytes.get(2) != Some(&b'\'');
    if is_lifetime && bytes.get(1) != Some(&b'\\') {
        return None;
    }
    let mut at = quote.len();
    while at < bytes.len() && !bytes[at..].starts_with(quote.as_bytes()) {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some((at + quote.len()).min(text.len()))
}
