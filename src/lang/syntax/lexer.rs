//! Cuts a rule file into Python's tokens, with its indentation and its comments.

use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use std::ops::Range;

pub const KEYWORDS: &[&str] = &[
    "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del",
    "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal",
    "not", "or", "pass", "raise", "return", "try", "while", "with", "yield",
];

/// Each comes before those that it starts with. `&&`, `||` and `!` are here for the parser's advice.
const SYMBOLS: &[&str] = &[
    "**=", "//=", "<<=", ">>=", "...", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "%=",
    "&=", "|=", "^=", "->", ":=", "&&", "||", "+", "-", "*", "/", "%", "&", "|", "^", "~", "<", ">", "=", "(", ")",
    "[", "]", "{", "}", ",", ":", ";", ".", "@", "!",
];

const TAB_WIDTH: usize = 8;
const FORM_FEED: char = '\x0c';

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: TokenKind,
    pub place: Place,
    /// Empty for the end of a line, a change of indentation and the end of the text.
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TokenKind {
    Name(String),
    /// A keyword, an operator or a bracket.
    Symbol(&'static str),
    Int(i64),
    Str(Vec<Piece>),
    Newline,
    Indent,
    Dedent,
    End,
}

/// A part of a string. Only an f-string has code.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Code(Vec<Token>),
    /// What follows the `:` after code.
    Spec(Vec<Piece>),
}

#[derive(Clone, Debug)]
pub struct Comment {
    pub text: String,
    pub place: Place,
}

/// Reads on after a mistake, and gives all of them too. A token with a mistake is left out.
pub fn tokens_and_comments(text: &str) -> (Vec<Token>, Vec<Comment>, Vec<Fault>) {
    let letters: Vec<char> = text.chars().collect();
    let mut lexer = Lexer::new(&letters, Place::START, 0);
    while lexer.peek(0).is_some() {
        lexer.line();
    }
    for _ in 0..lexer.indents.len() {
        lexer.mark(TokenKind::Dedent);
    }
    lexer.mark(TokenKind::End);
    (lexer.tokens, lexer.comments, lexer.mistakes)
}

/// The tokens of an expression in an f-string, which is all that this lexer has to read.
pub fn tokens_of_code(mut lexer: Lexer) -> Result<Vec<Token>, Fault> {
    let place = lexer.place;
    lexer.rest_of_line();
    if lexer.peek(0).is_some() {
        lexer.note(place, "keep the expression in an f-string on one line");
    }
    lexer.mark(TokenKind::End);
    lexer.mistakes.into_iter().next().map_or(Ok(lexer.tokens), Err)
}

/// Python compares indentation in both ways, so that the width of a tab cannot change the meaning.
#[derive(Clone, Copy, Default, PartialEq)]
struct Indent {
    columns: usize,
    letters: usize,
}

pub struct Lexer<'a> {
    /// What is left to read.
    pub letters: &'a [char],
    pub place: Place,
    /// The bytes of the whole text before `place`.
    pub offset: usize,
    mistakes: Vec<Fault>,
    pub tokens: Vec<Token>,
    comments: Vec<Comment>,
    indents: Vec<Indent>,
    open_brackets: Vec<(&'static str, Place)>,
}

impl<'a> Lexer<'a> {
    pub fn new(letters: &'a [char], place: Place, offset: usize) -> Lexer<'a> {
        Lexer {
            letters,
            place,
            offset,
            mistakes: Vec::new(),
            tokens: Vec::new(),
            comments: Vec::new(),
            indents: Vec::new(),
            open_brackets: Vec::new(),
        }
    }

    pub fn peek(&self, ahead: usize) -> Option<char> {
        self.letters.get(ahead).copied()
    }

    pub fn advance(&mut self) -> Option<char> {
        let (&letter, rest) = self.letters.split_first()?;
        self.letters = rest;
        self.offset += letter.len_utf8();
        self.place = match letter {
            '\n' => Place { line: self.place.line + 1, column: 1 },
            _ => Place { line: self.place.line, column: self.place.column + 1 },
        };
        Some(letter)
    }

    /// Passes `text` if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = text.chars().enumerate().all(|(ahead, letter)| self.peek(ahead) == Some(letter));
        if is_next {
            text.chars().for_each(|_| _ = self.advance());
        }
        is_next
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while self.peek(0).is_some_and(&is_wanted) {
            taken.extend(self.advance());
        }
        taken
    }

    /// Adds a token that has no text.
    fn mark(&mut self, kind: TokenKind) {
        self.tokens.push(Token { kind, place: self.place, bytes: self.offset..self.offset });
    }

    fn note(&mut self, place: Place, mistake: impl Into<String>) {
        self.mistakes.push(Fault::new(place, mistake));
    }

    fn line(&mut self) {
        let mut indent = Indent::default();
        for blank in self.take_while(is_blank).chars() {
            indent = match blank {
                FORM_FEED => Indent::default(),
                '\t' => {
                    Indent { columns: (indent.columns + 1).next_multiple_of(TAB_WIDTH), letters: indent.letters + 1 }
                }
                _ => Indent { columns: indent.columns + 1, letters: indent.letters + 1 },
            };
        }
        match self.peek(0) {
            Some('#') => self.comment(),
            Some('\n') | None => {}
            Some(first) => {
                if first == '\\' {
                    self.note(self.place, "a line cannot start with `\\`; remove it");
                }
                self.indent_to(indent);
                self.rest_of_line();
                self.mark(TokenKind::Newline);
            }
        }
        self.eat("\n");
    }

    fn indent_to(&mut self, indent: Indent) {
        let current = |lexer: &Self| lexer.indents.last().copied().unwrap_or_default();
        if indent.columns > current(self).columns && indent.letters > current(self).letters {
            self.indents.push(indent);
            self.mark(TokenKind::Indent);
        }
        let has_tabs = indent.columns != indent.letters || current(self).columns != current(self).letters;
        while indent.columns < current(self).columns {
            self.indents.pop();
            self.mark(TokenKind::Dedent);
        }
        if indent != current(self) {
            let mistake = match has_tabs {
                true => "tabs and spaces are mixed in the indentation; use only one of them",
                false => "this indentation matches no block above; line it up with the block that it belongs to",
            };
            self.note(self.place, mistake);
        }
    }

    /// Reads up to the end of a line that is outside all brackets.
    fn rest_of_line(&mut self) {
        while let Some(letter) = self.peek(0) {
            let (place, start) = (self.place, self.offset);
            match letter {
                '\n' if self.open_brackets.is_empty() => break,
                '#' => self.comment(),
                _ if letter == '\n' || is_blank(letter) => _ = self.advance(),
                _ if self.eat("\\\n") => {}
                _ => match self.token(letter) {
                    Ok(kind) => self.tokens.push(Token { kind, place, bytes: start..self.offset }),
                    Err(mistake) => self.note(mistake.place, mistake.message),
                },
            }
            if self.offset == start {
                self.advance();
            }
        }
        if let Some((bracket, place)) = self.open_brackets.pop() {
            self.note(place, format!("this `{bracket}` is never closed"));
        }
    }

    fn comment(&mut self) {
        let place = self.place;
        self.advance();
        let text = self.take_while(|letter| letter != '\n' && letter != '\0');
        if self.peek(0) == Some('\0') {
            self.note(self.place, stray('\0'));
        }
        self.comments.push(Comment { text: text.trim().to_owned(), place });
    }

    fn token(&mut self, first: char) -> Result<TokenKind, Fault> {
        let place = self.place;
        if first.is_ascii_digit() || first == '.' && self.peek(1).is_some_and(|next| next.is_ascii_digit()) {
            return self.number().map(TokenKind::Int);
        }
        let word = self.take_while(is_in_name);
        if let Some(&keyword) = KEYWORDS.iter().find(|&&keyword| keyword == word) {
            return Ok(TokenKind::Symbol(keyword));
        }
        if matches!(self.peek(0), Some('"' | '\'')) {
            return self.string(&word, place).map(TokenKind::Str);
        }
        if !word.is_empty() {
            return Ok(TokenKind::Name(word));
        }
        let Some(&symbol) = SYMBOLS.iter().find(|symbol| self.eat(symbol)) else {
            return fail(place, stray(first));
        };
        self.match_brackets(symbol, place)?;
        Ok(TokenKind::Symbol(symbol))
    }

    fn match_brackets(&mut self, symbol: &'static str, place: Place) -> Result<(), Fault> {
        match symbol {
            "(" | "[" | "{" => self.open_brackets.push((symbol, place)),
            ")" | "]" | "}" => match self.open_brackets.pop() {
                Some((open, _)) if matches!((open, symbol), ("(", ")") | ("[", "]") | ("{", "}")) => {}
                Some((open, at)) => {
                    return fail(
                        place,
                        format!("this `{symbol}` does not match the `{open}` at {}:{}", at.line, at.column),
                    );
                }
                None => return fail(place, format!("this `{symbol}` closes nothing; remove it")),
            },
            _ => {}
        }
        Ok(())
    }
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_blank(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | FORM_FEED)
}

/// The message for a character that starts no token.
pub fn stray(letter: char) -> String {
    let code = u32::from(letter);
    match letter {
        '?' => "there is no `?`; write `a if condition else b`".into(),
        '\\' => "a `\\` must be the last character of its line".into(),
        _ if letter.is_whitespace() => format!("this is the special space U+{code:04X}; type a plain space"),
        _ if letter.is_control() => format!("the control character U+{code:04X} cannot stand here; remove it"),
        _ if letter.is_ascii() => format!("`{letter}` has no meaning here; remove it"),
        _ if letter.is_alphabetic() => {
            format!("`{letter}` cannot be part of a name; use ASCII letters, digits and `_`")
        }
        _ => format!("`{letter}` (U+{code:04X}) can stand only in a comment; type the ASCII sign"),
    }
}
