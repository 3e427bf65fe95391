//! Writes a tree as C++98, which later standards take too.

use super::{Lines, WIDTH, callee, comment, each, enclosed, operands, place};
use crate::export::tree::{Expr, Home, Loop, Main, Reader, Statement, Type, Variable};
use crate::export::{Language, usage};

pub fn main(main: &Main) -> String {
    let mut printer = Printer { lines: Lines::default(), reader: main.reader };
    printer.lines.open("int main() {");
    match main.reader {
        Reader::Plain => {}
        Reader::Unsynced => printer.lines.add("std::cin.tie(0)->sync_with_stdio(false);"),
        Reader::Fast => printer.lines.add("std::ios::sync_with_stdio(false);"),
    }
    printer.block(&main.body);
    printer.lines.close("}");
    printer.lines.text
}

/// Any text as a string literal. It is ASCII, whatever encoding the judge reads source in.
pub fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            b'\n' => literal += "\\n",
            b'"' | b'\\' => literal.extend(['\\', char::from(byte)]),
            // Two of them would start a trigraph.
            b'?' if literal.ends_with('?') => literal += "\\?",
            b' '..=b'~' => literal.push(char::from(byte)),
            _ => literal += &format!("\\{byte:03o}"),
        }
    }
    literal + "\""
}

pub fn type_name(kind: &Type) -> String {
    match kind {
        Type::Unsigned => "u64".into(),
        Type::Table => "const u64".into(),
        Type::Signed => "long long".into(),
        Type::Wide => "Wide".into(),
        Type::Index => "size_t".into(),
        Type::Bool => "bool".into(),
        Type::Word => "std::string".into(),
        Type::Literal => "const char *".into(),
        Type::List(element) if **element == Type::Unsigned => "List".into(),
        Type::List(element) => format!("std::vector<{}>", type_name(element)),
        Type::Object(name) => name.clone(),
    }
}

fn declaration(variable: &Variable) -> String {
    let space = if variable.kind == Type::Literal { "" } else { " " };
    format!("{}{space}{}", type_name(&variable.kind), variable.name)
}

fn number(number: i128) -> String {
    if i32::try_from(number).is_ok() {
        number.to_string()
    } else if number == i128::from(i64::MIN) {
        format!("({}LL - 1)", number + 1)
    } else if number == i128::from(u64::MAX) {
        "~0ULL".into()
    } else {
        format!("{number}{}", if i64::try_from(number).is_ok() { "LL" } else { "ULL" })
    }
}

fn expr(value: &Expr) -> String {
    match value {
        Expr::Number(value) => number(*value),
        Expr::Bool(value) => value.to_string(),
        Expr::Text(text) => literal(text),
        Expr::Variable(variable) => place(variable),
        Expr::Not(inner) => format!("!{}", enclosed(inner, expr)),
        Expr::Binary(left, operator, right) => {
            operands(left, *operator, right, expr).join(&format!(" {} ", operator.symbol()))
        }
        Expr::Choice(parts) => format!("{} ? {} : {}", expr(&parts[0]), expr(&parts[1]), expr(&parts[2])),
        Expr::Element(list, index) => format!("{}[{}]", expr(list), expr(index)),
        Expr::Length(list) => format!("{}.size()", expr(list)),
        Expr::PowerOfTwo(exponent) => {
            let one = if exponent.kind() == Some(Type::Signed) { "1LL" } else { "1ULL" };
            format!("({one} << {})", enclosed(exponent, expr))
        }
        Expr::Blank(kind, lengths) => format!("{}({})", type_name(kind), blank_arguments(kind, lengths)),
        Expr::Listed(members) => format!("{{{}}}", arguments(members)),
        Expr::Call(call) => format!("{}({})", callee(call), arguments(&call.arguments)),
        Expr::New(name, values) => format!("{name}({})", arguments(values)),
    }
}

fn arguments(values: &[Expr]) -> String {
    each(values, expr).join(", ")
}

fn blank_arguments(kind: &Type, lengths: &[Expr]) -> String {
    match (kind, lengths) {
        (Type::List(row), [rows, inner @ ..]) if !inner.is_empty() => {
            format!("{}, {}", expr(rows), expr(&Expr::Blank((**row).clone(), inner.to_vec())))
        }
        (_, [Expr::ZERO]) => String::new(),
        _ => arguments(lengths),
    }
}

/// The variable that reading into `target` declares.
fn declared(target: &Expr) -> Option<&Variable> {
    match target {
        Expr::Variable(variable) if variable.home == Home::Local => Some(variable),
        _ => None,
    }
}

/// A declaration for each run of one type among the variables that a read declares.
fn declarations(targets: &[Expr]) -> Vec<String> {
    let variables: Vec<&Variable> = targets.iter().filter_map(declared).collect();
    let runs = variables.chunk_by(|first, second| first.kind == second.kind);
    runs.map(|run| {
        let names: Vec<&str> = run.iter().map(|variable| variable.name.as_str()).collect();
        format!("{} {};", type_name(&run[0].kind), names.join(", "))
    })
    .collect()
}

fn extraction(targets: &[Expr]) -> String {
    format!("std::cin >> {}", each(targets, expr).join(" >> "))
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
            Statement::Comment(text) => self.lines.add(comment(text, Language::Cpp)),
            Statement::Let(variable, value) => self.define(variable, value),
            Statement::Assign(variable, value) => self.lines.add(format!("{} = {};", place(variable), expr(value))),
            Statement::XorInto(variable, value) => self.lines.add(format!("{} ^= {};", place(variable), expr(value))),
            Statement::Push(list, value) => self.lines.add(format!("{}.push_back({});", place(list), expr(value))),
            Statement::Reserve(list, room) => self.lines.add(format!("{}.reserve({});", place(list), expr(room))),
            Statement::Run(call) => self.lines.add(expr(call) + ";"),
            Statement::Read(targets) if self.reader == Reader::Fast => {
                targets.iter().for_each(|target| self.read_fast(target, later));
            }
            Statement::Read(targets) => {
                self.lines.add(declarations(targets).join("\n"));
                self.lines.add(extraction(targets) + ";");
            }
            Statement::StopIfEnded if self.reader == Reader::Fast => {}
            Statement::StopIfEnded => self.lines.add("if (!std::cin) return 0;"),
            Statement::Print(values) => self.print(values),
            Statement::PrintBy(function, values) => self.lines.add(format!("{function}({});", arguments(values))),
            Statement::If(condition, then, otherwise) => self.branch(condition, then, otherwise),
            Statement::Repeat(kind, body) => self.repeat(kind, body, self.lines.depth == 1 && later.is_empty()),
            Statement::Break => self.lines.add("break;"),
        }
    }

    fn print(&mut self, values: &[Expr]) {
        if let (Reader::Fast, [Expr::Choice(parts)]) = (self.reader, values)
            && let [_, Expr::Text(_), Expr::Text(_)] = **parts
        {
            return self.lines.add(format!("print_either({});", arguments(&**parts)));
        }
        self.lines.add(format!("std::cout << {};", each(values, |value| enclosed(value, expr)).join(" << ")));
    }

    fn define(&mut self, variable: &Variable, value: &Expr) {
        let declaration = declaration(variable);
        let constructed = |arguments: String| match arguments.as_str() {
            "" => format!("{declaration};"),
            _ => format!("{declaration}({arguments});"),
        };
        match (value, &variable.kind) {
            (Expr::New(_, values), _) => self.lines.add(constructed(arguments(values))),
            (Expr::Blank(kind, lengths), _) => self.lines.add(constructed(blank_arguments(kind, lengths))),
            (Expr::Listed(members), Type::Table) => {
                self.lines.add_list(&format!("{declaration}[] = {{"), &each(members, expr), "};");
            }
            (Expr::Listed(members), Type::List(element)) => {
                // C++98 can list the members of an array, but not those of a vector.
                let array = format!("{}_array", variable.name);
                let start = format!("const {} {array}[] = {{", type_name(element));
                self.lines.add_list(&start, &each(members, expr), "};");
                self.lines.add(constructed(format!("{array}, {array} + {}", members.len())));
            }
            _ => self.lines.add(format!("{declaration} = {};", expr(value))),
        }
    }

    /// The fast reader ends the program at the end of input.
    fn read_fast(&mut self, target: &Expr, later: &[Statement]) {
        let call = match target.kind() {
            Some(Type::Word) => "read_word()",
            Some(Type::Signed) => "read_signed()",
            _ => "read_number()",
        };
        self.lines.add(match declared(target) {
            Some(variable) if !usage::reads(later, variable) => format!("{call};  // {}", variable.name),
            Some(variable) => format!("{} = {call};", declaration(variable)),
            None => format!("{} = {call};", expr(target)),
        });
    }

    fn branch(&mut self, condition: &Expr, then: &[Statement], otherwise: &[Statement]) {
        let heading = format!("if ({})", expr(condition));
        if otherwise.is_empty() {
            return self.headed(&heading, then);
        }
        self.lines.open(heading + " {");
        self.block(then);
        self.lines.close("} else {");
        self.lines.depth += 1;
        self.block(otherwise);
        self.lines.close("}");
    }

    /// `is_last` says that the program ends when the loop does.
    fn repeat(&mut self, kind: &Loop, body: &[Statement], is_last: bool) {
        if let [Statement::Read(targets), Statement::StopIfEnded, rest @ ..] = body
            && is_last
            && let Some(heading) = self.reading_heading(kind, targets)
        {
            return self.headed(&heading, rest);
        }
        let heading = match kind {
            Loop::Forever => "for (;;)".into(),
            Loop::CountDown(times) => format!("while ({}--)", place(times)),
            Loop::Below(counter, end) => {
                format!("for ({} = 0; {name} < {}; {name}++)", declaration(counter), expr(end), name = counter.name)
            }
            Loop::From(counter, first, last) => {
                let test = last.as_ref().map_or(String::new(), |last| format!(" {} <= {}", counter.name, expr(last)));
                format!("for ({} = {};{test}; {}++)", declaration(counter), expr(first), counter.name)
            }
        };
        self.headed(&heading, body);
    }

    /// The heading of a loop that does its first read as well, if it can be written so.
    fn reading_heading(&self, kind: &Loop, targets: &[Expr]) -> Option<String> {
        let condition = match kind {
            _ if self.reader == Reader::Fast => return None,
            Loop::Forever => extraction(targets),
            Loop::CountDown(times) => format!("{}-- && {}", place(times), extraction(targets)),
            Loop::Below(..) | Loop::From(..) => return None,
        };
        match declarations(targets).as_slice() {
            [] => Some(format!("while ({condition})")),
            [declaration] => Some(format!("for ({declaration} {condition};)")),
            _ => None,
        }
    }

    /// A body of one short line follows its heading without braces.
    fn headed(&mut self, heading: &str, body: &[Statement]) {
        let mut inner = Printer { lines: Lines { text: String::new(), depth: self.lines.depth + 1 }, ..*self };
        inner.block(body);
        let text = inner.lines.text;
        let is_simple = !matches!(body, [Statement::If(..) | Statement::Repeat(..)]) && text.lines().count() == 1;
        if is_simple && heading.len() + text.len() < WIDTH {
            return self.lines.add(format!("{heading} {}", text.trim()));
        }
        self.lines.open(format!("{heading} {{"));
        self.lines.text += &text;
        self.lines.close("}");
    }
}
