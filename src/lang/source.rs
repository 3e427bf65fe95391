//! A rule file's text, places in it, and errors that show a place.

use std::fmt::{self, Display, Formatter};

/// How many characters of a long line an error shows on each side of its place.
const SHOWN_AROUND: usize = 100;
/// How many other mistakes an error lists.
const OTHERS_SHOWN: usize = 20;

/// A line and a column, both from 1. The column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Place = Place { line: 1, column: 1 };
}

#[derive(Clone, Debug)]
pub struct Source {
    /// What errors call the file.
    pub name: String,
    /// Without a byte order mark, and with `\n` at the ends of lines.
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Source { name: name.to_owned(), text }
    }

    /// An error at this place, whether it is found by checking or by running.
    pub fn error(&self, place: Place, message: impl Into<String>) -> Error {
        let line = self.text.lines().nth(place.line as usize - 1).unwrap_or_default();
        Error { file: self.name.clone(), place, line: line.to_owned(), message: message.into(), others: Vec::new() }
    }
}

/// Shown as `rule.py:LINE:COLUMN: message`, then the line, then a mark under the column, then a line for each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub file: String,
    pub place: Place,
    pub line: String,
    /// The cause, and what to write instead.
    pub message: String,
    /// What else in the file the language lacks.
    pub(super) others: Vec<Fault>,
}

impl Display for Error {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let at = |Place { line, column }| format!("{}:{line}:{column}", self.file);
        write!(out, "{}: {}", at(self.place), self.message)?;
        self.show_line(out)?;
        for other in self.others.iter().take(OTHERS_SHOWN) {
            write!(out, "\n{}: {}", at(other.place), other.message)?;
        }
        match self.others.get(OTHERS_SHOWN) {
            Some(next) => {
                write!(out, "\n{}: and {} more from here on", at(next.place), self.others.len() - OTHERS_SHOWN)
            }
            None => Ok(()),
        }
    }
}

impl Error {
    fn show_line(&self, out: &mut Formatter) -> fmt::Result {
        if self.line.trim().is_empty() {
            return Ok(());
        }
        let before = self.place.column as usize - 1;
        let indent = self.line.chars().take_while(|letter| letter.is_whitespace()).count();
        let hidden = indent.min(before).max(before.saturating_sub(SHOWN_AROUND));
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        let shown: String = self.line.chars().take(before + SHOWN_AROUND).skip(hidden).map(printable).collect();
        write!(out, "\n    {}\n    {}^", shown.trim_end(), " ".repeat(before - hidden))
    }
}

impl From<Error> for String {
    fn from(error: Error) -> String {
        error.to_string()
    }
}

/// An error that has not yet been given its file and its line's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    pub place: Place,
    pub message: String,
}

impl Fault {
    pub fn new(place: Place, message: impl Into<String>) -> Fault {
        Fault { place, message: message.into() }
    }
}

pub(super) fn fail<T>(place: Place, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::new(place, message))
}
