//! Where things are in the text of a rule file or of other Python, for those who search or edit that text.

pub use super::lexer::{KEYWORDS, Token, TokenKind};

use super::lexer::{self, Comment, Piece};
use std::ops::Range;

pub struct Spans {
    tokens: Vec<Token>,
    pub comments: Vec<Comment>,
}

/// The tokens of a statement of the top level, with those of its block. A decorator counts as a statement.
pub struct TopLevel<'a>(pub &'a [Token]);

impl Spans {
    /// The lines must end in `\n`. A token that a rule file cannot have, such as a float, is left out.
    pub fn of(text: &str) -> Spans {
        let (tokens, comments, _) = lexer::tokens_and_comments(text);
        Spans { tokens, comments }
    }

    /// The tokens of the text, and then those of each expression in an f-string.
    pub fn token_lists(&self) -> Vec<&[Token]> {
        let mut lists = vec![&self.tokens[..]];
        let mut searched = 0;
        while let Some(&list) = lists.get(searched) {
            let pieces = list.iter().flat_map(Token::pieces);
            for piece in
                pieces.flat_map(|own| if let Piece::Spec(inner) = own { inner } else { std::slice::from_ref(own) })
            {
                if let Piece::Code(tokens) = piece {
                    lists.push(tokens);
                }
            }
            searched += 1;
        }
        lists
    }

    /// The bytes of each name and keyword, in the text's order.
    pub fn words(&self) -> Vec<Range<usize>> {
        let is_word = |token: &&Token| token.name().is_some() || KEYWORDS.contains(&token.symbol());
        let tokens = self.token_lists().into_iter().flatten();
        let mut words: Vec<Range<usize>> = tokens.filter(is_word).map(|word| word.bytes.clone()).collect();
        words.sort_by_key(|word| word.start);
        words
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(|token| if let TokenKind::Int(number) = token.kind { Some(number) } else { None })
    }

    /// Those that have no code in them, and are no docstrings.
    pub fn strings(&self) -> impl Iterator<Item = &str> {
        let lines = self.tokens.split(|token| token.bytes.is_empty());
        lines.filter(|line| line.len() > 1).flatten().filter_map(|token| match token.pieces() {
            [Piece::Text(text)] => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn statements(&self) -> Vec<TopLevel<'_>> {
        let mut statements = Vec::new();
        let (mut start, mut depth) = (0, 0);
        for (next, pair) in (1..).zip(self.tokens.windows(2)) {
            depth += i32::from(pair[0].kind == TokenKind::Indent) - i32::from(pair[0].kind == TokenKind::Dedent);
            let ends_line = matches!(pair[0].kind, TokenKind::Newline | TokenKind::Dedent);
            let goes_on = pair[1].kind == TokenKind::Indent || matches!(pair[1].symbol(), "elif" | "else");
            if depth == 0 && ends_line && !goes_on {
                statements.push(TopLevel(&self.tokens[start..next]));
                start = next;
            }
        }
        statements
    }
}

impl<'a> TopLevel<'a> {
    /// Up to the end of its last line, without the `\n`.
    pub fn bytes(&self) -> Range<usize> {
        let end = self.0.iter().rfind(|token| token.kind == TokenKind::Newline);
        self.0[0].bytes.start..end.unwrap_or(&self.0[0]).bytes.end
    }

    /// Its name, if it is a `def`.
    pub fn function(&self) -> Option<&'a Token> {
        self.0.get(1).filter(|_| self.0[0].symbol() == "def")
    }

    /// That of a `def`, or those that an assignment gives a value, with those of its type hint.
    pub fn defined_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut depth = 0;
        let last_sign = self.0.iter().rposition(|token| {
            depth += token.depth_change();
            depth == 0 && token.symbol() == "="
        });
        let heading = if self.function().is_some() { 2 } else { last_sign.unwrap_or(0) };
        self.0[..heading].iter().filter_map(Token::name)
    }
}

impl Token {
    pub fn name(&self) -> Option<&str> {
        if let TokenKind::Name(name) = &self.kind { Some(name) } else { None }
    }

    /// The keyword, operator or bracket that it is, or else the empty string.
    pub fn symbol(&self) -> &'static str {
        if let TokenKind::Symbol(symbol) = self.kind { symbol } else { "" }
    }

    /// 1 if it opens a bracket, and -1 if it closes one.
    pub fn depth_change(&self) -> i32 {
        i32::from(matches!(self.symbol(), "(" | "[" | "{")) - i32::from(matches!(self.symbol(), ")" | "]" | "}"))
    }

    fn pieces(&self) -> &[Piece] {
        if let TokenKind::Str(pieces) = &self.kind { pieces } else { &[] }
    }
}
