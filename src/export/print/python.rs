//! Writes a tree as Python 3.8.

use super::{Lines, callee, comment, each, enclosed, operands, place};
use crate::export::tree::{Expr, Home, Loop, Main, Operator, Statement, Type};
use crate::export::{Language, usage};
use std::slice::from_ref;

/// `own` spells a name of Python's or of the run time's, which a user's name may hide.
pub fn main(main: &Main, own: &dyn Fn(&str) -> String) -> String {
    let mut printer = Printer { lines: Lines::default(), own };
    printer.lines.open(format!("def {}() -> None:", own("main")));
    let globals = usage::variables(&main.body).into_iter().filter(|variable| variable.home == Home::Global);
    let globals: Vec<String> = globals.map(|variable| variable.name).collect();
    if !globals.is_empty() {
        printer.lines.add(format!("global {}", globals.join(", ")));
    }
    printer.block(&main.body);
    printer.lines.close("");
    printer.lines.add(format!("\n\n{}()", own("main")));
    printer.lines.text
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

struct Printer<'a> {
    lines: Lines,
    own: &'a dyn Fn(&str) -> String,
}

impl Printer<'_> {
    /// A call of one of Python's functions, or of the run time's.
    fn call(&self, function: &str, arguments: &[Expr]) -> String {
        format!("{}({})", (self.own)(function), self.arguments(arguments))
    }

    fn arguments(&self, values: &[Expr]) -> String {
        each(values, |value| self.expr(value)).join(", ")
    }

    fn term(&self, value: &Expr) -> String {
        enclosed(value, |value| self.expr(value))
    }

    fn expr(&self, value: &Expr) -> String {
        match value {
            Expr::Number(number) => number.to_string(),
            Expr::Bool(value) => if *value { "True" } else { "False" }.into(),
            Expr::Text(text) => literal(text),
            Expr::Variable(variable) => place(variable),
            Expr::Not(inner) => format!("not {}", self.term(inner)),
            Expr::Binary(left, operator, right) => {
                let symbol = match operator {
                    Operator::And => "and",
                    Operator::Divide => "//",
                    other => other.symbol(),
                };
                operands(left, *operator, right, |value| self.expr(value)).join(&format!(" {symbol} "))
            }
            Expr::Choice(parts) => {
                format!("{} if {} else {}", self.expr(&parts[1]), self.expr(&parts[0]), self.expr(&parts[2]))
            }
            Expr::Element(list, index) => format!("{}[{}]", self.expr(list), self.expr(index)),
            Expr::Length(list) => self.call("len", from_ref(list)),
            Expr::PowerOfTwo(exponent) => format!("2**{}", self.term(exponent)),
            Expr::Blank(kind, lengths) => self.blank(kind, lengths),
            Expr::Listed(members) => format!("[{}]", self.arguments(members)),
            Expr::Call(call) => format!("{}({})", callee(call), self.arguments(&call.arguments)),
            Expr::New(name, values) => format!("{name}({})", self.arguments(values)),
        }
    }

    fn blank(&self, kind: &Type, lengths: &[Expr]) -> String {
        match (kind, lengths) {
            (Type::List(_), [Expr::ZERO]) => "[]".into(),
            (Type::List(element), [length]) => format!("[{}] * {}", self.blank(element, &[]), self.term(length)),
            (Type::List(row), [rows, inner @ ..]) => {
                format!(
                    "[{} for {} in {}]",
                    self.blank(row, inner),
                    (self.own)("_"),
                    self.call("range", from_ref(rows))
                )
            }
            (Type::Word, _) => "\"\"".into(),
            _ => "0".into(),
        }
    }

    fn block(&mut self, block: &[Statement]) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn indented(&mut self, heading: String, body: &[Statement]) {
        self.lines.open(heading + ":");
        self.block(body);
        self.lines.close("");
    }

    fn statement(&mut self, statement: &Statement) {
        let lines = match statement {
            Statement::Comment(text) => comment(text, Language::Python),
            Statement::Let(variable, value) | Statement::Assign(variable, value) => {
                format!("{} = {}", place(variable), self.expr(value))
            }
            Statement::XorInto(variable, value) => format!("{} ^= {}", place(variable), self.expr(value)),
            Statement::Push(list, value) => format!("{}.append({})", place(list), self.expr(value)),
            Statement::Run(call) => self.expr(call),
            Statement::Read(targets) => each(targets, |target| self.read(target)).join("\n"),
            Statement::StopIfEnded | Statement::Reserve(..) => return,
            Statement::Print(values) => {
                format!("{}.stdout.write({})", (self.own)("sys"), each(values, |value| self.text(value)).join(" + "))
            }
            Statement::PrintBy(function, values) => format!("{function}({})", self.arguments(values)),
            Statement::If(condition, then, otherwise) => {
                self.indented(format!("if {}", self.expr(condition)), then);
                if !otherwise.is_empty() {
                    self.indented("else".into(), otherwise);
                }
                return;
            }
            Statement::Repeat(kind, body) => return self.indented(self.heading(kind), body),
            Statement::Break => "break".into(),
        };
        self.lines.add(lines);
    }

    fn read(&self, target: &Expr) -> String {
        let function = if target.kind() == Some(Type::Word) { "read_word" } else { "read_number" };
        format!("{} = {}", self.expr(target), self.call(function, &[]))
    }

    fn text(&self, value: &Expr) -> String {
        match value.kind() {
            Some(Type::Word | Type::Literal) => self.term(value),
            _ => self.call("str", from_ref(value)),
        }
    }

    fn heading(&self, kind: &Loop) -> String {
        let (counter, numbers) = match kind {
            Loop::Forever => return "while True".into(),
            Loop::CountDown(times) => ((self.own)("_"), self.call("range", &[times.get()])),
            Loop::Below(counter, end) => (place(counter), self.call("range", from_ref(end))),
            Loop::From(counter, first, None) => {
                (place(counter), format!("{}.count({})", (self.own)("itertools"), self.expr(first)))
            }
            Loop::From(counter, first, Some(last)) => {
                let end = last.clone().with(Operator::Add, Expr::number(1));
                (place(counter), self.call("range", &[first.clone(), end]))
            }
        };
        format!("for {counter} in {numbers}")
    }
}
