//! The parser's place among the tokens and comments, and its messages for a token that it did not expect.

use super::lexer::{Comment, Token, TokenKind};
use super::{Def, Expr, Name};
use crate::lang::source::{Fault, fail};
use crate::lang::{Place, limits};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Parser {
    /// The last is `End`, which is never passed.
    tokens: Vec<Token>,
    next: usize,
    /// Those that belong to nothing yet.
    pub comments: VecDeque<Comment>,
    /// The last line that a token or a comment was taken from.
    pub last_line: u32,
    pub bracket_depth: usize,
    pub block_depth: usize,
    pub loop_depth: usize,
    /// Where the last token with a text ended.
    pub end: usize,
    pub defs: Vec<Def>,
    /// The one of those that is being read.
    pub function: Option<usize>,
    pub imports: Vec<Name>,
}

impl Parser {
    pub fn new(tokens: Vec<Token>, comments: Vec<Comment>) -> Parser {
        Parser { tokens, comments: comments.into(), ..Parser::default() }
    }

    /// The name, with as many `_` after it as keep it apart from those of the file.
    pub fn unused_name(&self, mut name: String) -> String {
        while self.tokens.iter().any(|token| matches!(&token.kind, TokenKind::Name(own) if *own == name)) {
            name.push('_');
        }
        name
    }

    pub fn peek(&self, ahead: usize) -> &TokenKind {
        &self.tokens[(self.next + ahead).min(self.tokens.len() - 1)].kind
    }

    pub fn place(&self) -> Place {
        self.tokens[self.next].place
    }

    /// The byte at which the next token starts.
    pub fn offset(&self) -> usize {
        self.tokens[self.next].bytes.start
    }

    /// Gives an expression the bytes from `start` to here.
    pub fn spanned(&self, start: usize, mut expression: Expr) -> Expr {
        expression.bytes = start..self.end;
        expression
    }

    pub fn advance(&mut self) {
        let bytes = &self.tokens[self.next].bytes;
        if !bytes.is_empty() {
            self.end = bytes.end;
        }
        if !matches!(self.peek(0), TokenKind::Indent | TokenKind::Dedent) {
            self.last_line = self.last_line.max(self.place().line);
        }
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    /// The next token if it is a symbol, else the empty string.
    pub fn symbol(&self) -> &'static str {
        self.tokens[self.next].symbol()
    }

    pub fn eat(&mut self, symbol: &'static str) -> bool {
        self.eat_token(&TokenKind::Symbol(symbol))
    }

    pub fn eat_token(&mut self, kind: &TokenKind) -> bool {
        let is_next = self.peek(0) == kind;
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn expect(&mut self, symbol: &'static str) -> Result<(), Fault> {
        if self.eat(symbol) { Ok(()) } else { Err(self.unexpected(&format!("`{symbol}`"))) }
    }

    pub fn end_of_line(&mut self) -> Result<(), Fault> {
        if self.eat_token(&TokenKind::Newline) { Ok(()) } else { Err(self.unexpected("the end of the line")) }
    }

    pub fn name(&mut self) -> Result<Name, Fault> {
        let TokenKind::Name(text) = self.peek(0) else {
            return Err(self.unexpected("a name"));
        };
        let name = Name { text: text.clone(), place: self.place() };
        self.advance();
        Ok(name)
    }

    /// Passes the comma after an item in brackets, or the closing bracket, or both. Tells whether more items follow.
    pub fn has_more_before(&mut self, closing: &'static str) -> Result<bool, Fault> {
        let has_comma = self.eat(",");
        if self.eat(closing) {
            Ok(false)
        } else if has_comma {
            Ok(true)
        } else {
            Err(self.unexpected(&format!("`,` or `{closing}`")))
        }
    }

    /// Parses something that may hold its own kind.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Parser) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.bracket_depth == limits::BRACKET_DEPTH {
            let limit = limits::BRACKET_DEPTH;
            return fail(self.place(), format!("this is nested more than {limit} deep; give a part of it a name"));
        }
        self.bracket_depth += 1;
        let parsed = parse(self);
        self.bracket_depth -= 1;
        parsed
    }

    /// Takes the next comment if it is wanted.
    pub fn take_comment(&mut self, is_wanted: impl Fn(Place) -> bool) -> Option<Comment> {
        let place = self.comments.front()?.place;
        if !is_wanted(place) {
            return None;
        }
        self.last_line = self.last_line.max(place.line);
        self.comments.pop_front()
    }

    pub fn unexpected(&self, expected: &str) -> Fault {
        let found = match self.peek(0) {
            TokenKind::Symbol(symbol) => match advice(symbol) {
                Some(message) => return Fault::new(self.place(), message),
                None if *symbol == "=" => "`=`; to compare, write `==`".into(),
                None => format!("`{symbol}`"),
            },
            TokenKind::Indent => {
                return Fault::new(self.place(), "this line is indented, but no block starts here; line it up");
            }
            TokenKind::Name(name) => format!("`{name}`"),
            TokenKind::Int(number) => format!("`{number}`"),
            TokenKind::Str(_) => "a string".into(),
            TokenKind::Newline | TokenKind::Dedent | TokenKind::End => "nothing more".into(),
        };
        Fault::new(self.place(), format!("expected {expected}, but found {found}"))
    }
}

/// The message for a symbol that the language lacks, or that is out of its place.
pub fn advice(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "/" => "`/` gives a float, and there are no floats; write `//`, which rounds down",
        "/=" => "`/=` gives a float, and there are no floats; write `//=`, which rounds down",
        "&&" => "there is no `&&`; write `and`",
        "||" => "there is no `||`; write `or`",
        "!" => "there is no `!`; write `not`",
        "class" => "there are no classes; keep a state in a tuple, or in the parameters of `moves`",
        "try" | "except" | "finally" | "raise" => "there are no exceptions; test with `if`",
        "with" | "async" | "await" => "this keyword is not in the language, which has `if`, `for`, `while` and `def`",
        "yield" => "`yield` must start a statement; write a `for` loop around it",
        "..." => "there is no `...`; write `pass`",
        _ => return None,
    })
}
