//! Writes a tree as Python 3.8.

use super::{Lines, comment, each, enclosed, operands};
use crate::export::tree::{Expr, Home, Loop, Main, Operator, Statement, Type, Variable};
use crate::export::{Language, usage};

pub fn main(main: &Main) -> String {
    let mut lines = Lines::default();
    lines.open("def main() -> None:");
    let globals = usage::variables(&main.body).into_iter().filter(|variable| variable.home == Home::Global);
    let globals: Vec<String> = globals.map(|variable| variable.name).collect();
    if !globals.is_empty() {
        lines.add(format!("global {}", globals.join(", ")));
    }
    block(&main.body, &mut lines);
    lines.close("");
    let start = main.launcher.map_or("main()".into(), |launcher| format!("{launcher}(main)"));
    lines.add(format!("\n\n{start}"));
    lines.text
}

/// Any text as a string literal of ASCII.
pub fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for letter in text.chars() {
        match letter {
            '\n' => literal += "\\n",
            '"' | '\\' => literal.extend(['\\', letter]),
            ' '..='~' => literal.push(letter),
            ..='\u{ffff}' => literal += &format!("\\u{:04x}", u32::from(letter)),
            _ => literal += &format!("\\U{:08x}", u32::from(letter)),
        }
    }
    literal + "\""
}

fn place(variable: &Variable) -> String {
    match &variable.home {
        Home::Local | Home::Global => variable.name.clone(),
        Home::Member(object) => format!("{object}.{}", variable.name),
    }
}

fn expr(value: &Expr) -> String {
    match value {
        Expr::Number(number) => number.to_string(),
        Expr::Bool(value) => if *value { "True" } else { "False" }.into(),
        Expr::Text(text) => literal(text),
        Expr::Variable(variable) => place(variable),
        Expr::Not(inner) => format!("not {}", enclosed(inner, expr)),
        Expr::Binary(left, operator, right) => {
            let symbol = match operator {
                Operator::And => "and",
                Operator::Divide => "//",
                other => other.symbol(),
            };
            operands(left, *operator, right, expr).join(&format!(" {symbol} "))
        }
        Expr::Choice(parts) => format!("{} if {} else {}", expr(&parts[1]), expr(&parts[0]), expr(&parts[2])),
        Expr::Element(list, index) => format!("{}[{}]", expr(list), expr(index)),
        Expr::Length(list) => format!("len({})", expr(list)),
        Expr::PowerOfTwo(exponent) => format!("2**{}", enclosed(exponent, expr)),
        Expr::Blank(kind, lengths) => blank(kind, lengths),
        Expr::Listed(members) => format!("[{}]", arguments(members)),
        Expr::Call(call) => {
            let object = call.object.as_ref().map_or(String::new(), |object| place(object) + ".");
            format!("{object}{}({})", call.name, arguments(&call.arguments))
        }
        Expr::New(name, values) => format!("{name}({})", arguments(values)),
    }
}

fn arguments(values: &[Expr]) -> String {
    each(values, expr).join(", ")
}

fn blank(kind: &Type, lengths: &[Expr]) -> String {
    match (kind, lengths) {
        (Type::List(_), [Expr::ZERO]) => "[]".into(),
        (Type::List(element), [length]) => format!("[{}] * {}", blank(element, &[]), enclosed(length, expr)),
        (Type::List(row), [rows, inner @ ..]) => format!("[{} for _ in range({})]", blank(row, inner), expr(rows)),
        (Type::Word, _) => "\"\"".into(),
        _ => "0".into(),
    }
}

fn block(block: &[Statement], lines: &mut Lines) {
    block.iter().for_each(|each| statement(each, lines));
}

fn indented(heading: String, body: &[Statement], lines: &mut Lines) {
    lines.open(heading + ":");
    block(body, lines);
    lines.close("");
}

fn statement(statement: &Statement, lines: &mut Lines) {
    match statement {
        Statement::Comment(text) => lines.add(comment(text, Language::Python)),
        Statement::Let(variable, value) | Statement::Assign(variable, value) => {
            lines.add(format!("{} = {}", place(variable), expr(value)));
        }
        Statement::XorInto(variable, value) => lines.add(format!("{} ^= {}", place(variable), expr(value))),
        Statement::Push(list, value) => lines.add(format!("{}.append({})", place(list), expr(value))),
        Statement::Run(call) => lines.add(expr(call)),
        Statement::Read(targets) => read(targets, lines),
        Statement::StopIfEnded => {}
        Statement::Print(values) => lines.add(format!("sys.stdout.write({})", each(values, as_text).join(" + "))),
        Statement::PrintBy(function, values) => lines.add(format!("{function}({})", arguments(values))),
        Statement::If(condition, then, otherwise) => {
            indented(format!("if {}", expr(condition)), then, lines);
            if !otherwise.is_empty() {
                indented("else".into(), otherwise, lines);
            }
        }
        Statement::Repeat(kind, body) => repeat(kind, body, lines),
        Statement::Break => lines.add("break"),
    }
}

fn read(targets: &[Expr], lines: &mut Lines) {
    for target in targets {
        let value = if target.kind() == Some(Type::Word) { "read_word()" } else { "read_number()" };
        lines.add(format!("{} = {value}", expr(target)));
    }
}

fn as_text(value: &Expr) -> String {
    match value.kind() {
        Some(Type::Word | Type::Literal) => enclosed(value, expr),
        _ => format!("str({})", expr(value)),
    }
}

fn repeat(kind: &Loop, body: &[Statement], lines: &mut Lines) {
    let heading = match kind {
        Loop::Forever => "while True".into(),
        Loop::CountDown(times) => format!("for _ in range({})", place(times)),
        Loop::Below(counter, end) => format!("for {} in range({})", place(counter), expr(end)),
        Loop::From(counter, first, None) => format!("for {} in count({})", place(counter), expr(first)),
        Loop::From(counter, first, Some(last)) => {
            let end = last.clone().with(Operator::Add, Expr::number(1));
            format!("for {} in range({}, {})", place(counter), expr(first), expr(&end))
        }
    };
    indented(heading, body, lines);
}
