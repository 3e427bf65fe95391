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

    /// Whether it is used as a function is: with arguments, as a decorator, or as all that a line assigns.
    pub fn is_called(&self) -> bool {
        let has_arguments = self.after.starts_with(['(', '<']) || self.after.starts_with("::<");
        has_arguments || self.before.ends_with('@') || self.before.ends_with(" = ") && self.after.starts_with('\n')
    }
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

pub fn words(source: &str, language: Language) -> Vec<Word<'_>> {
    let mut found = Vec::new();
    let mut start = 0;
    for run in code_only(source, language).chunk_by(|&left, &right| is_letter(left) == is_letter(right)) {
        let end = start + run.len();
        if is_letter(run[0]) {
            found.push(Word { text: &source[start..end], before: &source[..start], after: &source[end..] });
        }
        start = end;
    }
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

/// The source, byte for byte, with spaces for its comments and quotes for all of its strings.
pub fn code_only(source: &str, language: Language) -> Vec<u8> {
    let comment_mark: &[u8] = if language == Language::Python { b"#" } else { b"//" };
    let bytes = source.as_bytes();
    let mut code = Vec::new();
    while code.len() < bytes.len() {
        let at = code.len();
        if bytes[at..].starts_with(comment_mark) {
            code.extend(bytes[at..].iter().take_while(|&&byte| byte != b'\n').map(|_| b' '));
        } else if let Some(length) = string_length(&bytes[at..], language) {
            let is_formatted = language == Language::Python && source[..at].ends_with(['f', 'F']);
            code.extend(if is_formatted { placeholders_only(&source[at..at + length]) } else { vec![b'"'; length] });
        } else {
            code.push(bytes[at]);
        }
    }
    code
}

/// What stands between the braces of a Python f-string is code.
fn placeholders_only(string: &str) -> Vec<u8> {
    let mut code = vec![b'"'; string.len()];
    let mut at = 0;
    while let Some(open) = string[at..].find('{') {
        at += open;
        if string[at..].starts_with("{{") {
            at += 2;
            continue;
        }
        let Some(close) = string[at..].find('}') else { break };
        code[at..=at + close].copy_from_slice(&code_only(&string[at..=at + close], Language::Python));
        at += close;
    }
    code
}

/// The length of the string or character literal that `text` starts with, if it does.
fn string_length(text: &[u8], language: Language) -> Option<usize> {
    let quotes: &[&str] = if language == Language::Python { &["\"\"\"", "'''", "\"", "'"] } else { &["\"", "'"] };
    let quote = quotes.iter().find(|quote| text.starts_with(quote.as_bytes()))?;
    let is_character = text.get(1) == Some(&b'\\') || text.get(2) == Some(&b'\'');
    if language == Language::Rust && *quote == "'" && !is_character {
        // A lifetime or a label.
        return None;
    }
    let mut at = quote.len();
    while at < text.len() && !text[at..].starts_with(quote.as_bytes()) {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some((at + quote.len()).min(text.len()))
}
