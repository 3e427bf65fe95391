//! Writes a tree as Rust that 1.63 takes, and today's compiler too.
//!
//! The work is done in a function that returns `None` when the input ends. A variable for an object is a `&mut`.

use super::{Lines, callee, comment, each, enclosed, operands, place};
use crate::export::tree::{Expr, Home, Loop, Main, Reader, Statement, Type, Variable};
use crate::export::{Language, usage};

pub fn main(main: &Main) -> String {
    let mut printer = Printer { lines: Lines::default(), reader: main.reader };
    let input = if main.reader == Reader::Fast { "Input" } else { "SplitAsciiWhitespace" };
    let name = if reads_input(&main.body) { "input" } else { "_input" };
    printer.lines.open(format!("fn solve({name}: &mut {input}, out: &mut impl Write) -> Option<()> {{"));
    printer.block(&main.body);
    if !matches!(main.body.last(), Some(Statement::Repeat(Loop::Forever, body)) if !breaks(body)) {
        printer.lines.add("Some(())");
    }
    let mut lines = printer.lines;
    lines.close("}");
    lines.open("\nfn main() {");
    let input = if main.reader == Reader::Fast {
        "Input::new()"
    } else {
        lines.add("let mut text = String::new();\nstdin().read_to_string(&mut text).unwrap();");
        "text.split_ascii_whitespace()"
    };
    lines.add(format!("solve(&mut {input}, &mut BufWriter::new(stdout().lock()));"));
    lines.close("}");
    lines.text
}

fn reads_input(block: &[Statement]) -> bool {
    block.iter().any(|statement| match statement {
        Statement::Repeat(_, body) => reads_input(body),
        other => matches!(other, Statement::Read(_)),
    })
}

/// Whether a loop with this body has a `break` of its own.
fn breaks(body: &[Statement]) -> bool {
    body.iter().any(|statement| match statement {
        Statement::If(_, then, otherwise) => breaks(then) || breaks(otherwise),
        other => *other == Statement::Break,
    })
}

pub fn literal(text: &str) -> String {
    format!("{text:?}")
}

pub fn type_name(kind: &Type) -> String {
    match kind {
        Type::Unsigned => "u64".into(),
        Type::Table => "&[u64]".into(),
        Type::Signed => "i64".into(),
        Type::Wide => "u128".into(),
        Type::Index => "usize".into(),
        Type::Bool => "bool".into(),
        Type::Word => "String".into(),
        Type::Literal => "&str".into(),
        Type::List(element) => format!("Vec<{}>", type_name(element)),
        Type::Object(name) => name.clone(),
    }
}

fn expr(value: &Expr) -> String {
    match value {
        Expr::Number(number) if *number == i128::from(u64::MAX) => "u64::MAX".into(),
        Expr::Number(number) => number.to_string(),
        Expr::Bool(value) => value.to_string(),
        Expr::Text(text) => literal(text),
        Expr::Variable(variable) => place(variable),
        Expr::Not(inner) => format!("!{}", enclosed(inner, expr)),
        Expr::Binary(left, operator, right) => {
            operands(left, *operator, right, expr).join(&format!(" {} ", operator.symbol()))
        }
        Expr::Choice(parts) => match &parts[2] {
            Expr::Choice(_) => format!("if {} {{ {} }} else {}", expr(&parts[0]), expr(&parts[1]), expr(&parts[2])),
            last => format!("if {} {{ {} }} else {{ {} }}", expr(&parts[0]), expr(&parts[1]), expr(last)),
        },
        Expr::Element(list, place) => format!("{}[{}]", expr(list), index(place)),
        Expr::Length(list) => format!("{}.len()", expr(list)),
        Expr::PowerOfTwo(exponent) => {
            let kind = exponent.kind().unwrap_or(Type::Unsigned);
            format!("(1{} << {})", type_name(&kind), enclosed(exponent, expr))
        }
        Expr::Blank(kind, lengths) => blank(kind, lengths),
        Expr::Listed(members) => format!("vec![{}]", each(members, expr).join(", ")),
        Expr::Call(call) => format!("{}({})", callee(call), arguments(&call.arguments)),
        Expr::New(name, values) => format!("{name}::new({})", arguments(values)),
    }
}

/// A number as a `usize`.
fn index(number: &Expr) -> String {
    match number.kind() {
        None | Some(Type::Index) => expr(number),
        Some(_) => format!("{} as usize", enclosed(number, expr)),
    }
}

fn arguments(values: &[Expr]) -> String {
    let argument = |value: &Expr| match value.kind() {
        Some(Type::List(_) | Type::Word) => format!("&{}", expr(value)),
        _ => expr(value),
    };
    each(values, argument).join(", ")
}

fn blank(kind: &Type, lengths: &[Expr]) -> String {
    match (kind, lengths) {
        (Type::List(_), [Expr::ZERO]) => "Vec::new()".into(),
        (Type::List(element), [length, inner @ ..]) => format!("vec![{}; {}]", blank(element, inner), index(length)),
        (Type::Word, _) => "String::new()".into(),
        _ => "0".into(),
    }
}

/// A value for the variable to keep.
fn owned(variable: &Variable, value: &Expr) -> String {
    match (&variable.kind, value) {
        (Type::Word, Expr::Text(text)) => format!("String::from({})", literal(text)),
        (Type::Word | Type::List(_), Expr::Variable(_) | Expr::Element(..)) => format!("{}.clone()", expr(value)),
        _ => expr(value),
    }
}

/// The variable as a pattern, with what the statements in its scope need of it.
fn binding(variable: &Variable, scope: &[Statement]) -> String {
    let mark = match (usage::reads(scope, variable), usage::changes(scope, variable)) {
        (false, _) => "_",
        (true, true) => "mut ",
        (true, false) => "",
    };
    format!("{mark}{}", variable.name)
}

struct Printer {
    lines: Lines,
    reader: Reader,
}

impl Printer {
    fn block(&mut self, block: &[Statement]) {
        for (at, statement) in block.iter().enumerate() {
            self.statement(statement, &block[at + 1..]);
        }
    }

    fn statement(&mut self, statement: &Statement, later: &[Statement]) {
        match statement {
            Statement::Comment(text) => self.lines.add(comment(text, Language::Rust)),
            Statement::Let(variable, value) => self.define(variable, value, later),
            Statement::Assign(variable, value) => {
                let is_reference = matches!((&variable.kind, &variable.home), (Type::Object(_), Home::Local));
                let star = if is_reference { "*" } else { "" };
                self.lines.add(format!("{star}{} = {};", place(variable), owned(variable, value)));
            }
            Statement::XorInto(variable, value) => self.lines.add(format!("{} ^= {};", place(variable), expr(value))),
            Statement::Push(list, value) => self.lines.add(format!("{}.push({});", place(list), expr(value))),
            Statement::Reserve(list, room) => self.lines.add(format!("{}.reserve({});", place(list), index(room))),
            Statement::Run(call) => self.lines.add(expr(call) + ";"),
            Statement::Read(targets) => {
                targets.iter().for_each(|target| self.read(target, later));
            }
            Statement::Print(values) => self.print(values),
            Statement::PrintBy(function, values) => {
                self.lines.add(format!("{function}(out, {}).ok()?;", arguments(values)));
            }
            Statement::If(condition, then, otherwise) => {
                self.lines.open(format!("if {} {{", expr(condition)));
                self.block(then);
                if !otherwise.is_empty() {
                    self.lines.close("} else {");
                    self.lines.depth += 1;
                    self.block(otherwise);
                }
                self.lines.close("}");
            }
            Statement::Repeat(kind, body) => {
                self.lines.open(format!("{} {{", heading(kind, body)));
                self.block(body);
                self.lines.close("}");
            }
            Statement::StopIfEnded => {}
            Statement::Break => self.lines.add("break;"),
        }
    }

    fn define(&mut self, variable: &Variable, value: &Expr, later: &[Statement]) {
        let pattern = binding(variable, later);
        let typed = format!("let {pattern}: {} =", type_name(&variable.kind));
        match value {
            Expr::New(..) => self.lines.add(format!("let {} = &mut {};", variable.name, expr(value))),
            Expr::Listed(members) if variable.kind == Type::Table => {
                self.lines.add_list(&format!("{typed} &["), &each(members, expr), "];");
            }
            Expr::Listed(members) => self.lines.add_list(&format!("{typed} vec!["), &each(members, expr), "];"),
            Expr::Blank(..) => self.lines.add(format!("{typed} {};", expr(value))),
            _ if value.kind().is_none() => self.lines.add(format!("{typed} {};", expr(value))),
            _ => self.lines.add(format!("let {pattern} = {};", owned(variable, value))),
        }
    }

    fn read(&mut self, target: &Expr, later: &[Statement]) {
        let value = match (self.reader, target.kind()) {
            (Reader::Fast, Some(Type::Word)) => "input.word()?",
            (Reader::Fast, Some(Type::Signed)) => "input.signed()?",
            (Reader::Fast, _) => "input.number()?",
            (_, Some(Type::Word)) => "input.next()?.to_string()",
            (_, _) => "input.next()?.parse().ok()?",
        };
        self.lines.add(match target {
            Expr::Variable(variable) if variable.home == Home::Local => {
                format!("let {}: {} = {value};", binding(variable, later), type_name(&variable.kind))
            }
            _ => format!("{} = {value};", expr(target)),
        });
    }

    fn print(&mut self, values: &[Expr]) {
        let mut format = String::new();
        let mut arguments = String::new();
        for value in values {
            if let Expr::Text(text) = value {
                format += &text.replace('{', "{{").replace('}', "}}");
            } else {
                format += "{}";
                arguments += &format!(", {}", expr(value));
            }
        }
        self.lines.add(match format.strip_suffix('\n') {
            Some("") => "writeln!(out).ok()?;".into(),
            Some(line) => format!("writeln!(out, {}{arguments}).ok()?;", literal(line)),
            None => format!("write!(out, {}{arguments}).ok()?;", literal(&format)),
        });
    }
}

fn heading(kind: &Loop, body: &[Statement]) -> String {
    let pattern = |counter: &Variable| if usage::reads(body, counter) { counter.name.clone() } else { "_".into() };
    // A literal has the counter's type written on it, since nothing else may tell that.
    let start = |counter: &Variable, first: &Expr| match first {
        Expr::Number(number) => format!("{number}{}", type_name(&counter.kind)),
        other => expr(other),
    };
    match kind {
        Loop::Forever => "loop".into(),
        Loop::CountDown(times) => format!("for _ in 0..{}", place(times)),
        Loop::Below(counter, end) if counter.kind == Type::Index => {
            format!("for {} in 0..{}", pattern(counter), index(end))
        }
        Loop::Below(counter, end) => format!("for {} in 0..{}", pattern(counter), expr(end)),
        Loop::From(counter, first, None) => format!("for {} in {}..", pattern(counter), start(counter, first)),
        Loop::From(counter, first, Some(last)) => {
            let first = if last.kind().is_some() { expr(first) } else { start(counter, first) };
            format!("for {} in {first}..={}", pattern(counter), expr(last))
        }
    }
}
