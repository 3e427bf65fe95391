//! Finds all that a file takes from Python and the language lacks, where the parser and the checker stop at the first.
//!
//! Each line is looked at alone, so that one mistake does not cause others. That is why types are not checked.

use super::cursor::{Parser, advice};
use super::lexer::{self, Token, TokenKind};
use super::spans::Spans;
use crate::lang::library::{self, FUNCTIONS, METHODS};
use crate::lang::source::Fault;
use std::collections::{HashMap, HashSet};

/// In the file's order, and at most one for each place.
pub fn survey(text: &str, hooks: &[&str]) -> Vec<Fault> {
    let spans = Spans::of(text);
    let (_, _, mut mistakes) = lexer::tokens_and_comments(text);
    mistakes.sort_by_key(|mistake| mistake.place);
    let names = Names::of(&spans);
    let mut unread = &mistakes[..];
    let mut found = Vec::new();
    for statement in spans.statements() {
        let function = statement.function().and_then(Token::name);
        let is_used = function.is_none_or(|name| hooks.contains(&name) || names.mentions[name] > 1);
        for line in statement.0.split_inclusive(|token| token.kind == TokenKind::Newline) {
            let end = line[line.len() - 1].place;
            let (own, later) = unread.split_at(unread.partition_point(|mistake| mistake.place <= end));
            unread = later;
            // The lexer leaves out a token with a mistake, so the rest of its line cannot be parsed.
            found.extend(own.first().cloned());
            let Some(start) = line.iter().position(|token| !token.bytes.is_empty()) else { continue };
            let line = &line[start..];
            match line[0].symbol() {
                "@" => continue,
                "else" => {}
                _ if own.is_empty() => found.extend(parse_alone(line).err()),
                _ => {}
            }
            for (index, token) in line.iter().enumerate() {
                let lacking =
                    lacking_symbol(token).or_else(|| is_used.then(|| names.lacking(&line[..index], &line[index..]))?);
                found.extend(lacking.map(|message| Fault::new(token.place, message)));
            }
        }
    }
    found.sort_by_key(|fault| fault.place);
    found.dedup_by_key(|fault| fault.place);
    found
}

/// A line that opens a block gets `pass` as that block.
fn parse_alone(line: &[Token]) -> Result<(), Fault> {
    let mut tokens = line.to_vec();
    let last = tokens.pop().expect("a line has an end");
    let at_end = |kind| Token { kind, ..last.clone() };
    if tokens[0].symbol() == "elif" {
        tokens[0].kind = TokenKind::Symbol("if");
    }
    if tokens.last().is_some_and(|token| token.symbol() == ":") {
        tokens.push(at_end(TokenKind::Symbol("pass")));
    }
    let is_top_level = tokens[0].place.column == 1;
    tokens.push(at_end(TokenKind::Newline));
    tokens.extend((!is_top_level).then(|| at_end(TokenKind::Dedent)));
    tokens.push(at_end(TokenKind::End));
    let mut parser = Parser::new(tokens, Vec::new());
    parser.loop_depth = 1;
    parser.function = (!is_top_level).then_some(usize::MAX);
    if is_top_level { parser.module().map(drop) } else { parser.indented_statements(&mut Vec::new()) }
}

fn lacking_symbol(token: &Token) -> Option<String> {
    let has_a_use = matches!(token.symbol(), "yield" | "...");
    advice(token.symbol()).filter(|_| !has_a_use).map(String::from)
}

struct Names<'a> {
    /// How often each is in the file.
    mentions: HashMap<&'a str, usize>,
    /// Those in the heading of a `def` or a `class`, and those that are assigned, perhaps a function.
    defined: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    fn of(spans: &'a Spans) -> Names<'a> {
        let lists = spans.token_lists();
        let mut mentions = HashMap::new();
        lists
            .iter()
            .copied()
            .flatten()
            .filter_map(Token::name)
            .for_each(|name| *mentions.entry(name).or_default() += 1);
        let lines = lists[0].split(|token| token.bytes.is_empty());
        let headings = lines.filter(|line| line.first().is_some_and(|first| matches!(first.symbol(), "def" | "class")));
        let assigned = lists[0].windows(2).filter(|pair| pair[1].symbol() == "=").map(|pair| &pair[0]);
        Names { mentions, defined: headings.flatten().chain(assigned).filter_map(Token::name).collect() }
    }

    /// The message for the first token of `rest`, if that is a name of Python that the checker would refuse.
    fn lacking(&self, before: &[Token], rest: &[Token]) -> Option<String> {
        let previous = before.last().map_or("", Token::symbol);
        let name = rest[0].name().filter(|name| !self.defined.contains(name))?;
        let is_known = |table| library::find(table, name).is_some();
        match (previous, rest.get(1)?.symbol()) {
            (".", "(") if is_known(METHODS) => None,
            (_, "(") if is_known(FUNCTIONS) => None,
            (".", "(") => Some(library::missing_method(name).unwrap_or(format!("there is no method `{name}`"))),
            (_, "(") => Some(library::missing_function(name).unwrap_or(format!("there is no function `{name}`"))),
            _ => None,
        }
    }
}
