//! A printer for each language, and what they share.

pub mod cpp;
pub mod python;
pub mod rust;

use super::Language;
use super::tree::{Call, Expr, Home, Operator, Variable};

/// The columns that a list of numbers or a comment is wrapped to.
const WIDTH: usize = 110;

/// Any text as comment lines. Nothing in it can end the comment or carry it on to the next line.
pub fn comment(text: &str, language: Language) -> String {
    let mark = if language == Language::Python { "#" } else { "//" };
    let ascii = text.replace(|letter: char| !letter.is_ascii_graphic(), " ");
    // `??/` is a trigraph for a backslash.
    let safe = ascii.replace("??", "? ? ");
    let line = |line: &String| format!("{mark} {line}{}\n", if line.ends_with('\\') { " ." } else { "" });
    wrapped(safe.split_whitespace()).iter().map(line).collect()
}

/// The words as lines, with spaces between them.
fn wrapped(words: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        let word = word.as_ref();
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Indented lines of source.
#[derive(Default)]
struct Lines {
    text: String,
    depth: usize,
}

impl Lines {
    fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().lines() {
            self.text += &format!("{}{line}\n", "    ".repeat(self.depth));
        }
    }

    fn open(&mut self, line: impl AsRef<str>) {
        self.add(line);
        self.depth += 1;
    }

    fn close(&mut self, line: &str) {
        self.depth -= 1;
        self.add(line);
    }

    /// A list's members between its two ends: on one line if they fit.
    fn add_list(&mut self, start: &str, members: &[String], end: &str) {
        let one_line = format!("{start}{}{end}", members.join(", "));
        if one_line.len() <= WIDTH {
            return self.add(one_line);
        }
        self.open(start);
        self.add(wrapped(members.iter().map(|member| format!("{member},"))).join("\n"));
        self.close(end);
    }
}

impl Operator {
    fn symbol(self) -> &'static str {
        match self {
            Operator::Add => "+",
            Operator::Subtract => "-",
            Operator::Multiply => "*",
            Operator::Divide => "/",
            Operator::Remainder => "%",
            Operator::Xor => "^",
            Operator::Equal => "==",
            Operator::NotEqual => "!=",
            Operator::Less => "<",
            Operator::Greater => ">",
            Operator::And => "&&",
        }
    }

    /// How tightly it binds. The languages rank xor differently, so that has none and always gets brackets.
    fn rank(self) -> Option<u8> {
        match self {
            Operator::Xor => None,
            Operator::And => Some(1),
            Operator::Equal | Operator::NotEqual | Operator::Less | Operator::Greater => Some(2),
            Operator::Add | Operator::Subtract => Some(3),
            Operator::Multiply | Operator::Divide | Operator::Remainder => Some(4),
        }
    }
}

fn place(variable: &Variable) -> String {
    match &variable.home {
        Home::Local | Home::Global => variable.name.clone(),
        Home::Member(object) => format!("{object}.{}", variable.name),
    }
}

fn callee(call: &Call) -> String {
    call.object.as_ref().map_or(call.name.clone(), |object| format!("{}.{}", place(object), call.name))
}

/// The two operands, with the brackets that they need.
fn operands(left: &Expr, operator: Operator, right: &Expr, write: impl Fn(&Expr) -> String) -> [String; 2] {
    let operand = |expr: &Expr, is_left: bool| match expr {
        Expr::Binary(_, inner, _) => {
            let ranks = inner.rank().zip(operator.rank());
            let is_chain = is_left && inner.rank() != Operator::Equal.rank();
            let is_bare = ranks.is_some_and(|(inner, outer)| inner > outer || inner == outer && is_chain);
            if is_bare { write(expr) } else { enclosed(expr, &write) }
        }
        Expr::Choice(_) | Expr::Not(_) => format!("({})", write(expr)),
        _ => write(expr),
    };
    [operand(left, true), operand(right, false)]
}

/// The expression, in brackets unless it is one term.
fn enclosed(expr: &Expr, write: impl Fn(&Expr) -> String) -> String {
    match expr {
        Expr::Binary(..) | Expr::Choice(_) => format!("({})", write(expr)),
        _ => write(expr),
    }
}

fn each(exprs: &[Expr], write: impl Fn(&Expr) -> String) -> Vec<String> {
    exprs.iter().map(write).collect()
}
