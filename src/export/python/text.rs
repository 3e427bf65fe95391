//! The few changes to the user's text that make it a program for Python 3.8.

use crate::lang::spans::{Spans, Token, TokenKind, TopLevel};
use crate::lang::tree::SetOrder;
use std::collections::BTreeSet;
use std::ops::Range;

/// Bytes of the text, and what stands in their place.
pub type Edit = (Range<usize>, String);

/// No two edits may overlap. Those at one place are made in the order given.
pub fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(bytes, _)| bytes.start);
    let mut text = text.to_string();
    for (bytes, replacement) in edits.into_iter().rev() {
        text.replace_range(bytes.start..bytes.end.min(text.len()), &replacement);
    }
    text
}

fn bytes_of(tokens: &[Token]) -> Range<usize> {
    tokens[0].bytes.start..tokens[tokens.len() - 1].bytes.end
}

/// Whether the edit changes these bytes, or adds to their end.
pub fn is_in((edited, _): &Edit, bytes: &Range<usize>) -> bool {
    bytes.start <= edited.start && edited.end <= bytes.end
}

/// Adds an edit in place of all that lie in its bytes.
pub fn replace(edits: &mut Vec<Edit>, bytes: Range<usize>, new: &str) {
    edits.retain(|edit| !is_in(edit, &bytes));
    edits.push((bytes, new.into()));
}

/// Some bytes of the text, with the edits in them.
pub fn edited_part(text: &str, whole: Range<usize>, edits: &[Edit]) -> String {
    let inside = edits.iter().filter(|edit| is_in(edit, &whole));
    let moved = inside.map(|(bytes, new)| (bytes.start - whole.start..bytes.end - whole.start, new.clone())).collect();
    edited(&text[whole], moved)
}

/// The same for these tokens, in brackets if it has several lines.
pub fn part(text: &str, tokens: &[Token], edits: &[Edit]) -> String {
    let part = edited_part(text, bytes_of(tokens), edits);
    if part.contains('\n') { format!("({part})") } else { part }
}

/// Puts each set whose order matters into a call. `own` spells the names of the run time.
pub fn order_sets(text: &str, sets: &BTreeSet<SetOrder>, own: impl Fn(&str) -> String) -> Vec<Edit> {
    let mut sets: Vec<&SetOrder> = sets.iter().collect();
    sets.sort_by_key(|set| (set.start, std::cmp::Reverse(set.end)));
    let call = |&SetOrder { start, end, is_popped, is_nested }: &SetOrder| {
        let gap = if text[..start].ends_with(char::is_alphabetic) { " " } else { "" };
        let opening = format!("{gap}{}(", own(if is_popped { "LeastFirst" } else { "ascending" }));
        [(start..start, opening), (end..end, if is_nested { format!(", {})", own("rank")) } else { ")".into() })]
    };
    sets.into_iter().flat_map(call).collect()
}

/// What the solver works out as one. `low, high = 0, max(a)` is two of them, and so is `x = y = f()`.
pub struct Assignment<'a> {
    pub target: &'a [Token],
    pub value: &'a [Token],
}

impl<'a> Assignment<'a> {
    pub fn names(&self) -> Vec<&'a str> {
        self.target.iter().filter_map(Token::name).collect()
    }
}

/// The bytes of each top-level line that assigns, and its assignments. The lines of the `others` are left out.
pub fn assignments<'a>(spans: &'a Spans, others: &[Range<usize>]) -> Vec<(Range<usize>, Vec<Assignment<'a>>)> {
    let mut lines = Vec::new();
    let is_other = |line: &TopLevel| others.iter().any(|other| other.start == line.bytes().start);
    for line in spans.statements().into_iter().filter(|line| line.function().is_none() && !is_other(line)) {
        let tokens = &line.0[..line.0.iter().take_while(|token| !token.bytes.is_empty()).count()];
        let mut assignments = Vec::new();
        for statement in split(tokens, ";") {
            let mut sides = split(statement, "=");
            let Some(mut value) = sides.pop() else { continue };
            for hinted in sides {
                let target = split(hinted, ":")[0];
                pair_up(target, std::mem::replace(&mut value, target), &mut assignments);
            }
        }
        if !assignments.is_empty() {
            lines.push((bytes_of(tokens), assignments));
        }
    }
    lines
}

fn pair_up<'a>(target: &'a [Token], value: &'a [Token], assignments: &mut Vec<Assignment<'a>>) {
    match (members(target), members(value)) {
        (Some(targets), Some(values)) if targets.len() == values.len() => {
            targets.into_iter().zip(values).for_each(|(target, value)| pair_up(target, value, assignments));
        }
        _ => assignments.push(Assignment { target, value }),
    }
}

/// Those of a tuple that is written out.
fn members(tokens: &[Token]) -> Option<Vec<&[Token]>> {
    let members = split(tokens, ",");
    if members.first()?.len() < tokens.len() {
        return Some(members);
    }
    let closing = closing_bracket(tokens)?;
    (tokens[0].symbol() == "(" && closing + 1 == tokens.len()).then(|| self::members(&tokens[1..closing]))?
}

/// What lies between the symbols that are outside all brackets. No part is empty.
fn split<'a>(tokens: &'a [Token], symbol: &str) -> Vec<&'a [Token]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += token.depth_change();
        depth == 0 && token.symbol() == symbol
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// The bytes of each default, if the statement is a `def`.
pub fn defaults(statement: &TopLevel) -> Vec<Range<usize>> {
    let tokens = statement.function().map_or(&[][..], |_| &statement.0[2..]);
    let parameters = closing_bracket(tokens).map_or(Vec::new(), |closing| split(&tokens[1..closing], ","));
    parameters.into_iter().filter_map(|parameter| split(parameter, "=").get(1).copied()).map(bytes_of).collect()
}

/// The index of the one that closes the first token.
fn closing_bracket(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += token.depth_change();
        depth == 0
    })
}

/// An import from `__future__` must open a file, and a submission opens with its own.
pub fn drop_future_imports(spans: &Spans) -> Vec<Edit> {
    let imports = spans.statements().into_iter().filter(|statement| {
        matches!(statement.0, [from, module, ..] if from.symbol() == "from" && module.name() == Some("__future__"))
    });
    imports.map(|import| import.bytes()).map(|line| (line.start..line.end + 1, String::new())).collect()
}

/// The lines of each `def` and assignment that no definition of a `used` name leads to, with the comments above it.
/// The statements that start at one of the `running` bytes are used anyway.
pub fn unused_definitions<'a>(spans: &'a Spans, mut used: BTreeSet<&'a str>, running: &[usize]) -> Vec<Range<usize>> {
    let statements = spans.statements();
    let is_used = |statement: &TopLevel, used: &BTreeSet<&str>| {
        running.contains(&statement.bytes().start) || statement.defined_names().any(|name| used.contains(name))
    };
    // One statement may give several names a value, and then all of it runs.
    let mut known = 0;
    while std::mem::replace(&mut known, used.len()) < used.len() {
        let running: Vec<&TopLevel> = statements.iter().filter(|statement| is_used(statement, &used)).collect();
        used.extend(running.iter().flat_map(|statement| statement.0).filter_map(Token::name));
    }
    let mut unused = Vec::new();
    let mut start = statements.first().map_or(0, |first| first.bytes().start);
    for statement in statements.iter().filter(|statement| statement.0[0].symbol() != "@") {
        let end = statement.bytes().end + 1;
        if statement.defined_names().next().is_some() && !is_used(statement, &used) {
            unused.push(start..end);
        }
        start = end;
    }
    unused
}

/// Writes `x.bit_count()`, which came with Python 3.10, as a call of the function `popcount`.
pub fn replace_bit_count(spans: &Spans, popcount: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for tokens in spans.token_lists() {
        for (at, call) in tokens.windows(4).enumerate() {
            if call[0].symbol() == "." && call[1].name() == Some("bit_count") {
                let first = start_of_term(&tokens[..at]);
                let start = tokens[first].bytes.start;
                let touches_keyword = tokens[..first].last().is_some_and(|before| {
                    before.bytes.end == start && before.symbol().starts_with(char::is_alphabetic)
                });
                edits.push((start..start, format!("{}{popcount}(", if touches_keyword { " " } else { "" })));
                edits.push((call[0].bytes.start..call[3].bytes.end, ")".into()));
            }
        }
    }
    edits
}

/// The first token of the name, call, element or bracket that these end with.
fn start_of_term(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let is_before_term = |token: &Token| {
        let is_atom = matches!(token.kind, TokenKind::Name(_) | TokenKind::Int(_) | TokenKind::Str(_));
        let is_in_term = depth < 0 || is_atom || [".", ")", "]", "True", "False"].contains(&token.symbol());
        depth += token.depth_change();
        !is_in_term
    };
    tokens.iter().rposition(is_before_term).map_or(0, |before| before + 1)
}

/// Whether some call of `gcd` has other than two arguments, which came with Python 3.9.
pub fn has_gcd_of_many(spans: &Spans) -> bool {
    let is_such_call = |tokens: &[Token]| {
        let mut depth = 0;
        let depths = tokens[1..].iter().map_while(|token| {
            depth += token.depth_change();
            (depth > 0).then_some((depth, token.symbol()))
        });
        tokens[0].name() == Some("gcd") && tokens[1].symbol() == "(" && depths.filter(|&at| at == (1, ",")).count() != 1
            || tokens[0].name() == Some("gcd")
                && tokens
                    .windows(2)
                    .take_while(|pair| !pair[0].bytes.is_empty())
                    .any(|pair| pair[0].symbol() == "," && pair[1].symbol() == "*")
    };
    spans.token_lists().iter().any(|tokens| (0..tokens.len()).any(|at| is_such_call(&tokens[at..])))
}
