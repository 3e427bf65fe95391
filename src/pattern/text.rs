//! Lists of numbers, wrapped lines and colour, as the reports write them.

use std::fmt::Display;

/// The longest list that is written out whole. The 42 losing piles of Grundy's game fit.
pub const WHOLE_LIST: usize = 48;
/// How much of a longer or open-ended list is shown.
pub const FIRST_FEW: usize = 12;

pub const ANSI_LOSING: u8 = 31;
pub const ANSI_EXCEPTION: u8 = 33;

/// What a drawing may use of the terminal.
#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: usize,
    pub has_colour: bool,
}

impl Screen {
    /// In bold and in the ANSI colour `code`, if there is colour.
    pub(super) fn paint(self, text: &str, code: u8) -> String {
        if self.has_colour { format!("\x1b[1;{code}m{text}\x1b[0m") } else { text.to_string() }
    }

    /// Breaks a sentence into lines at its spaces.
    pub(super) fn wrap(self, sentence: &str) -> String {
        let mut lines: Vec<String> = Vec::new();
        for word in sentence.split(' ') {
            match lines.last_mut() {
                Some(line) if line.len() + 1 + word.len() <= self.columns => *line += &format!(" {word}"),
                _ => lines.push(word.to_string()),
            }
        }
        lines.join("\n") + "\n"
    }
}

pub fn digit_count(number: u64) -> usize {
    number.to_string().len()
}

pub fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The first `shown` items, and `...` if there are more.
pub fn opening(items: impl IntoIterator<Item = impl Display>, shown: usize) -> String {
    let mut items = items.into_iter();
    let text = join(items.by_ref().take(shown));
    if items.next().is_some() { text + ", ..." } else { text }
}

/// The numbers whole if they are few, or else abridged and counted.
pub fn list(numbers: impl DoubleEndedIterator<Item = u64> + Clone) -> String {
    match numbers.clone().count() {
        ..=WHOLE_LIST => join(numbers),
        count => format!("{} ({count} of them)", abridge(numbers)),
    }
}

/// The first few numbers and the last.
pub fn abridge(mut numbers: impl DoubleEndedIterator<Item = u64>) -> String {
    let mut words: Vec<_> = numbers.by_ref().take(FIRST_FEW).map(|number| number.to_string()).collect();
    let last = numbers.next_back();
    words.extend(numbers.next().map(|_| "...".to_string()));
    words.extend(last.map(|last| last.to_string()));
    words.join(", ")
}

/// A sum such as `2g(n) - n + 1`, from each term's coefficient and name. A constant has an empty name.
pub fn sum(terms: &[(i128, &str)]) -> String {
    let mut text = String::new();
    for &(coefficient, name) in terms.iter().filter(|term| term.0 != 0) {
        text += match (text.is_empty(), coefficient < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if coefficient.abs() != 1 || name.is_empty() {
            text += &coefficient.abs().to_string();
        }
        text += name;
    }
    if text.is_empty() { "0".into() } else { text }
}
