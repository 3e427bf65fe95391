//! Finds all that a file takes from Python and the language lacks, where the parser and the checker stop at the first.
//!
//! Each line is looked at alone, so that one mistake does not cause others. That is why types are not checked.

use super::cursor::{Parser, advice};
use super::lexer::{self, Token, TokenKind};
use super::spans::Spans;
use super::statements::NO_LOOP_ELSE;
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
        let is_generator = statement.0.iter().any(|token| token.symbol() == "yield");
        let mut first_words = HashMap::new();
        for line in statement.0.split_inclusive(|token| token.kind == TokenKind::Newline) {
            let end = line[line.len() - 1].place;
            let (own, later) = unread.split_at(unread.partition_point(|mistake| mistake.place <= end));
            unread = later;
            // The lexer leaves out a token with a mistake, so the rest of its line cannot be parsed.
            found.extend(own.first().cloned());
            let Some(start) = line.iter().position(|token| !token.bytes.is_empty()) else { continue };
            let line = &line[start..];
            let word_above = first_words.insert(line[0].place.column, line[0].symbol());
            match line[0].symbol() {
                "@" => continue,
                "else" if matches!(word_above, Some("for" | "while")) => {
                    found.push(Fault::new(line[0].place, NO_LOOP_ELSE));
                }
                "else" => {}
                _ if own.is_empty() => found.extend(parse_alone(line).err()),
                _ => {}
            }
            for (index, token) in line.iter().enumerate() {
                let lacking = lacking_symbol(token)
                    .or_else(|| is_used.then(|| names.lacking(&line[..index], &line[index..], is_generator))?);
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
    if is_top_level { parser.module().map(drop) } else { parser.indented_statements(&mut Vec::new()) }
}

fn lacking_symbol(token: &Token) -> Option<String> {
    let has_a_use = matches!(token.symbol(), "yield" | "...");
    advice(token.symbol()).filter(|_| !has_a_use).map(String::from)
}

struct Names<'a> {
    /// How often each is in the file.
    mentions: HashMap<&'a str, usize>,
    /// Those in the heading of a `def` or a `class`.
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
        Names { mentions, defined: headings.flatten().filter_map(Token::name).collect() }
    }

    /// The message for the first token of `rest`, if that is a name of Python that the checker would refuse.
    fn lacking(&self, before: &[Token], rest: &[Token], is_generator: bool) -> Option<String> {
        let previous = before.last().map_or("", Token::symbol);
        if rest[0].symbol() == "None" {
            let is_allowed = matches!(previous, "->" | "|") || previous == "return" && is_generator;
            return (!is_allowed).then(|| library::NO_NONE.into());
        }
        let name = rest[0].name().filter(|name| !self.defined.contains(name))?;
        let is_known = |table| library::find(table, name).is_some();
        match (previous, rest.get(1)?.symbol()) {
            (".", "(") if is_known(METHODS) => None,
            (_, "(") if is_known(FUNCTIONS) => None,
            (_, "(") if name == "bin" && rest.iter().any(|token| token.name() == Some("count")) => None,
            (".", "(") => Some(library::missing_method(name).unwrap_or(format!("there is no method `{name}`"))),
            (_, "(") => Some(library::missing_function(name).unwrap_or(format!("there is no function `{name}`"))),
            ("(" | ",", "=") if name == "key" && before.iter().map(Token::depth_change).sum::<i32>() > 0 => {
                Some(library::NO_KEY_FUNCTION.into())
            }
            _ => None,
        }
    }
}
