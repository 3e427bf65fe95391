//! A place in the text of a layout or a bound.

/// What is wrong with a text, and at which of its bytes.
pub struct Mistake {
    pub offset: usize,
    pub cause: String,
}

pub type Parsed<T> = Result<T, Mistake>;

impl Mistake {
    pub fn at(offset: usize, cause: impl Into<String>) -> Mistake {
        Mistake { offset, cause: cause.into() }
    }

    /// The cause, then the text with a mark under the place.
    pub fn shown_in(&self, text: &str) -> String {
        let line = text.replace(char::is_control, " ");
        let indent = " ".repeat(text[..self.offset].chars().count());
        format!("{}\n    {line}\n    {indent}^", self.cause)
    }
}

/// Passes over spaces and commas, which only separate.
pub struct Cursor<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor { text, offset: 0 }
    }

    pub fn rest(&self) -> &'a str {
        self.text[self.offset..].trim_start_matches(|letter: char| letter.is_whitespace() || letter == ',')
    }

    /// Where the next thing starts.
    pub fn offset(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    pub fn mistake(&self, cause: impl Into<String>) -> Mistake {
        Mistake::at(self.offset(), cause)
    }

    /// Passes over `symbol` if it comes next.
    pub fn eat(&mut self, symbol: &str) -> bool {
        let is_next = self.rest().starts_with(symbol);
        if is_next {
            self.offset = self.offset() + symbol.len();
        }
        is_next
    }

    pub fn expect(&mut self, symbol: &str, why: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.mistake(format!("expected {symbol} {why}"))) }
    }

    pub fn is_at_name(&self) -> bool {
        self.rest().starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_')
    }

    /// The next name or number, which may be empty.
    pub fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').unwrap_or(rest.len());
        self.offset = self.offset() + length;
        &rest[..length]
    }
}
