//! The one reader: from input to cases, with the place and the cause of what does not fit.

mod cases;
mod fields;
mod mistake;
mod output;

pub use cases::{Frame, Listener, Origin};
pub use fields::Piece;
pub use mistake::{cause, describe, digits, quote};
pub use output::{Output, Sink};

use super::layout::Layout;
use crate::games::{Reason, Stop};
use crate::scan::{Place, Scanner, Token};
use std::io::{self, Read};

pub struct Input<'a> {
    /// What messages call it.
    pub name: &'a str,
    pub bytes: &'a mut dyn Read,
    pub feed: Feed,
}

/// What a read from the input may have to wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feed {
    File,
    Pipe,
    Terminal,
}

/// How the input may be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// As people type and paste it: with comments, `+5`, `05`, full-width digits or `[3, 3]`.
    Free,
    /// As a judge writes it. Only spacing, line ends and the encoding are free.
    Judges,
}

pub enum SolveError {
    /// Bad input, or a case that is refused.
    Input(String),
    /// A case has no answer, or could not be made.
    Stopped(Stop),
    Output(io::Error),
}

impl From<io::Error> for SolveError {
    fn from(error: io::Error) -> SolveError {
        SolveError::Output(error)
    }
}

impl From<Stop> for SolveError {
    fn from(stop: Stop) -> SolveError {
        SolveError::Stopped(stop)
    }
}

impl From<SolveError> for Stop {
    fn from(error: SolveError) -> Stop {
        match error {
            SolveError::Input(message) => Stop::fault(message),
            SolveError::Stopped(stop) => stop,
            SolveError::Output(error) => Stop::new(Reason::Unusable, format!("cannot write a file: {error}")),
        }
    }
}

pub type Step<T> = Result<T, SolveError>;

/// Input that is left over, or closing zeros that are missing.
pub struct Warning {
    /// `FILE:LINE:COLUMN`.
    pub place: String,
    pub message: String,
}

pub struct Reader<'a> {
    pub scanner: Scanner<'a>,
    /// Written out before any read that may wait.
    pub output: Output<'a>,
    name: &'a str,
    feed: Feed,
    spelling: Spelling,
    /// The game that is being read, for messages.
    pub game: Option<&'static str>,
    /// The case and the query that are being read, from 1; 0 for none.
    pub case: u64,
    pub query: u64,
    pub warning: Option<Warning>,
    /// If kept, for each field, the place of each of its elements.
    places: Option<Vec<Vec<Place>>>,
}

impl<'a> Reader<'a> {
    pub fn new(input: Input<'a>, layout: &Layout, spelling: Spelling, output: Output<'a>) -> Reader<'a> {
        let Input { name, bytes, feed } = input;
        let scanner = match spelling {
            Spelling::Judges => Scanner::of_exact_text(bytes),
            Spelling::Free if layout.has_comments => Scanner::new(bytes),
            Spelling::Free => Scanner::of_words(bytes),
        };
        Reader { scanner, output, name, feed, spelling, game: None, case: 0, query: 0, warning: None, places: None }
    }

    /// `FILE:LINE:COLUMN: `, the case and the query, and the message.
    pub fn located(&self, Place { line, column }: Place, message: &str) -> String {
        let within = match (self.case, self.query) {
            (0, _) => String::new(),
            (case, 0) => format!("case {case}: "),
            (case, query) => format!("case {case}: query {query}: "),
        };
        format!("{}:{line}:{column}: {within}{message}", self.name)
    }

    /// An error about the last token.
    pub fn refuse_token(&self, message: &str) -> SolveError {
        SolveError::Input(self.located(self.scanner.place(), message))
    }

    /// An error about the case or query as a whole.
    pub fn refuse_case(&self, message: String) -> SolveError {
        SolveError::Input(self.located(self.scanner.marked(), &message))
    }

    /// With the place of the case or query. Running out of time is nothing that one case did.
    pub fn locate_stop(&self, stop: Stop) -> Stop {
        match stop.reason {
            Reason::Time => stop,
            reason => Stop::new(reason, self.located(self.scanner.marked(), &stop.message)),
        }
    }

    fn warn(&mut self, message: &str) {
        let Place { line, column } = self.scanner.place();
        self.warning = Some(Warning { place: format!("{}:{line}:{column}", self.name), message: message.into() });
    }

    /// Refuses the last token if it is a number that is spelt as no judge would, and that matters.
    #[inline]
    fn check_spelling(&self, token: Token) -> Step<()> {
        if self.spelling == Spelling::Free || token == Token::End {
            return Ok(());
        }
        let text = self.scanner.text();
        mistake::odd_spelling(text).map_or(Ok(()), |cause| Err(self.refuse_token(&format!("{}: {cause}", quote(text)))))
    }

    /// A token that should be a count or a vertex.
    fn number_token(&mut self) -> Step<Token> {
        let token = self.token()?;
        self.check_spelling(token).map(|()| token)
    }

    /// Whether there is another token.
    #[inline]
    pub fn has_more(&mut self) -> Step<bool> {
        if self.scanner.is_ready() {
            return Ok(true);
        }
        if self.feed != Feed::File {
            self.output.flush()?;
        }
        self.scanner.wait().map_err(|error| self.refuse_token(&error.to_string()))
    }

    #[inline]
    pub fn token(&mut self) -> Step<Token> {
        if !self.has_more()? {
            return Ok(Token::End);
        }
        self.scanner.next().map_err(|error| self.refuse_token(&error.to_string()))
    }
}
