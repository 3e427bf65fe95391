//! Splits a file of our own into its items, by their indentation.

use super::words::{Word, words};
use crate::export::Language;

const INDENT: &str = "    ";

/// What makes a program need an item.
#[derive(PartialEq, Eq)]
pub enum Need {
    /// A call of this function or method.
    Call(String),
    /// A mention of this type, constant or variable.
    Mention(String),
    /// Each of these names that is an item: it is an `impl`, or an operator for a type.
    Companion(Vec<String>),
    /// The item around it: it is a field or a constructor.
    Owner,
}

pub struct Item {
    pub need: Need,
    /// Its lines, with the blank lines and the comment before it. Of an item with members, those before the first.
    pub text: String,
    pub members: Vec<Item>,
    /// The line after the members.
    pub end: String,
}

pub struct File {
    /// The opening comment, if a blank line follows it.
    pub heading: String,
    /// Its `use` or `import` lines.
    pub imports: Vec<String>,
    pub items: Vec<Item>,
}

pub fn parse(source: &str, language: Language) -> File {
    // A submission is one module.
    let source = match language {
        Language::Rust => source.replace("//!", "//").replace("pub ", ""),
        Language::Cpp | Language::Python => source.into(),
    };
    let is_import = |line: &&str| ["use ", "import ", "from ", "#include "].iter().any(|word| line.starts_with(word));
    let (imports, lines): (Vec<&str>, Vec<&str>) = source.lines().partition(is_import);
    let comments = lines.iter().take_while(|line| is_comment(line)).count();
    let heading = if lines.get(comments) == Some(&"") { comments } else { 0 };
    File {
        heading: joined(&lines[..heading]),
        imports: imports.into_iter().map(String::from).collect(),
        items: split(&lines[heading..], "").into_iter().map(|lines| item(lines, language)).collect(),
    }
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("# ") || line == "#"
}

/// Whether the line comes before an item's own first line.
fn is_preamble(line: &str) -> bool {
    let line = line.trim();
    let is_attribute = line.starts_with("#[") || line.starts_with('@');
    line.is_empty() || is_comment(line) || is_attribute || line.starts_with("template") && line.ends_with('>')
}

/// The lines of each item that starts at this indentation.
fn split<'a>(lines: &'a [&'a str], indent: &str) -> Vec<&'a [&'a str]> {
    let goes_on = |line: &str| {
        let rest = line.strip_prefix(indent).unwrap_or(line);
        rest.starts_with([' ', '}', ')', ']', '{']) || rest == "where" || rest == "#else" || rest == "#endif"
    };
    let mut items = Vec::new();
    let mut rest = lines;
    while let Some(first) = rest.iter().position(|line| !is_preamble(line)) {
        let inside = rest[first + 1..].iter().take_while(|line| line.is_empty() || goes_on(line)).count();
        let blanks = rest[..=first + inside].iter().rev().take_while(|line| line.is_empty()).count();
        let (item, after) = rest.split_at(first + 1 + inside - blanks);
        items.push(item);
        rest = after;
    }
    items
}

fn item(lines: &[&str], language: Language) -> Item {
    let first = lines.iter().position(|line| !is_preamble(line)).unwrap_or(0);
    let heading = words(without_template(lines[first]), language);
    let need = need(&heading, language);
    let keyword = heading.first().map_or("", |word| word.text);
    let has_methods = match language {
        Language::Rust => keyword == "impl" && heading.iter().all(|word| word.text != "for"),
        Language::Cpp => keyword == "struct",
        Language::Python => false,
    };
    if !has_methods || first + 1 == lines.len() {
        return Item { need, text: joined(lines), members: Vec::new(), end: String::new() };
    }
    let last = lines.len() - 1;
    let members = split(&lines[first + 1..last], INDENT).into_iter().map(|lines| member(lines, &need, language));
    Item { text: joined(&lines[..=first]), members: members.collect(), end: joined(&lines[last..]), need }
}

fn member(lines: &[&str], owner: &Need, language: Language) -> Item {
    let first = lines.iter().find(|line| !is_preamble(line)).unwrap_or(&"");
    let need = match need(&words(without_template(first.trim()), language), language) {
        // A range `for` calls `begin` and `end` without naming them.
        Need::Call(name) if language == Language::Cpp && ["begin", "end"].contains(&name.as_str()) => Need::Owner,
        Need::Call(name) if *owner != Need::Mention(name.clone()) => Need::Call(name),
        _ => Need::Owner,
    };
    Item { need, text: joined(lines), members: Vec::new(), end: String::new() }
}

/// A line of C++ without the `template <...>` at its start.
fn without_template(line: &str) -> &str {
    line.strip_prefix("template").and_then(|rest| rest.split_once("> ")).map_or(line, |(_, rest)| rest)
}

/// From the words of an item's first line.
fn need(heading: &[Word], language: Language) -> Need {
    let after = |keywords: &[&str]| {
        let keyword = heading.iter().position(|word| keywords.contains(&word.text))?;
        heading[keyword + 1..].iter().find(|word| word.text != "mut").map(|word| word.text.to_string())
    };
    let is_companion = match language {
        Language::Rust => heading.first().is_some_and(|word| word.text == "impl"),
        Language::Cpp => heading.iter().any(|word| word.text == "operator"),
        Language::Python => false,
    };
    if is_companion {
        return Need::Companion(heading.iter().map(|word| word.text.to_string()).collect());
    }
    let found = match language {
        Language::Rust if heading.iter().take(2).any(|word| word.text == "fn") => after(&["fn"]).map(Need::Call),
        Language::Rust => {
            after(&["struct", "enum", "trait", "type", "const", "static", "macro_rules"]).map(Need::Mention)
        }
        Language::Cpp => after(&["struct", "enum", "using"]).map(Need::Mention).or_else(|| cpp_declarator(heading)),
        Language::Python => (after(&["def"]).map(Need::Call))
            .or_else(|| after(&["class"]).map(Need::Mention))
            .or_else(|| heading.first().map(|word| Need::Mention(word.text.into()))),
    };
    found.unwrap_or(Need::Owner)
}

/// A function, variable or typedef has its name before the first bracket, `=` or `;`.
fn cpp_declarator(heading: &[Word]) -> Option<Need> {
    let name = heading.iter().find(|word| word.after.trim_start().starts_with(['(', '[', '{', '=', ';']))?;
    let text = name.text.to_string();
    Some(if name.after.starts_with('(') { Need::Call(text) } else { Need::Mention(text) })
}
