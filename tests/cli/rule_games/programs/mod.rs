//! Random well-typed rule files, and what CPython makes of them.
//!
//! A program has many functions, so that one run of each tool tests them all. Each writes what it works out into one
//! string, and `answer()` returns that of the function that the field `which` names.

mod changes;
mod expressions;
mod grammar;
mod probes;
mod sharing;
mod statements;

pub use changes::Sharing;

use crate::desk::{Desk, Random, feed};
use std::process::Command;

pub const LAYOUT: &str = "which a b n xs[n] s:word";

pub struct Program {
    pub text: String,
    /// Lines of input, in the order of [`LAYOUT`].
    pub cases: Vec<String>,
}

pub fn has_python() -> bool {
    crate::desk::has("python3", Command::new("python3").arg("--version").output().is_ok())
}

impl Program {
    /// A program with this many functions to test, and four cases for each.
    pub fn random(seed: u64, functions: usize) -> Program {
        let mut writer = Writer::new(seed);
        writer.program(functions);
        let cases = (0..4 * functions).map(|index| writer.case(index % functions)).collect();
        Program { text: writer.text, cases }
    }

    /// Each case's answer under CPython. `None` where it raises an exception, or needs over 64 bits.
    pub fn answers_of_python(&self) -> Vec<Option<String>> {
        let desk = Desk::new();
        desk.file("rule.py", &self.text).file("oracle.py", include_str!("oracle.py"));
        let mut python = Command::new("python3");
        python.args(["oracle.py", "rule.py"]).current_dir(desk.0.join("samples"));
        let report = feed(&mut python, self.cases.join("\n"));
        assert_eq!(report.code, 0, "{}", report.err);
        report.out.lines().map(|line| line.strip_prefix('=').map(str::to_owned)).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Type {
    Int,
    Bool,
    Str,
    List(Box<Type>),
    Pair(Box<Type>, Box<Type>),
}

impl Type {
    fn list(&self) -> Type {
        Type::List(Box::new(self.clone()))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    ReadOnly,
    Assigned,
    /// A list that is changed in place, and so is read only through a copy.
    Changed,
    /// Such a list, where it must stay as it is.
    Copied,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
    access: Access,
}

#[derive(Clone)]
struct Helper {
    name: String,
    parameters: Vec<Type>,
    result: Type,
    is_generator: bool,
}

struct Writer {
    random: Random,
    text: String,
    indent: usize,
    names: usize,
    scope: Vec<Variable>,
    helpers: Vec<Helper>,
    /// The function that is being written, if it is a helper.
    current: Option<Helper>,
    loops: usize,
    /// Whether a `pop` may stand here. A statement has at most one, which is not inside a comprehension.
    may_pop: bool,
    /// Whether the function that is being written has a list to pop from.
    has_stack: bool,
}

impl Writer {
    fn new(seed: u64) -> Writer {
        let fields = [("a", Type::Int), ("b", Type::Int), ("xs", Type::Int.list()), ("s", Type::Str)];
        Writer {
            random: Random(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1),
            text: "WIDE = 3 * 2**61\n".into(),
            indent: 0,
            names: 0,
            scope: fields.map(|(name, ty)| Variable { name: name.into(), ty, access: Access::ReadOnly }).into(),
            helpers: Vec::new(),
            current: None,
            loops: 0,
            may_pop: false,
            has_stack: false,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.upto(bound as u64 - 1) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn pick_if_any<T: Clone>(&mut self, choices: Vec<T>) -> Option<T> {
        (!choices.is_empty()).then(|| self.pick(&choices))
    }

    fn any_type(&mut self, depth: usize) -> Type {
        match self.below(if depth == 0 { 5 } else { 9 }) {
            0..=2 => Type::Int,
            3 => Type::Str,
            4 => self.pick(&[Type::Bool, Type::Str]),
            5..=7 => self.any_type(depth - 1).list(),
            _ => Type::Pair(Box::new(self.any_type(depth - 1)), Box::new(self.any_type(depth - 1))),
        }
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn declare(&mut self, ty: &Type, access: Access) -> String {
        let name = self.name("v");
        self.scope.push(Variable { name: name.clone(), ty: ty.clone(), access });
        name
    }

    /// Writes something whose variables are gone afterwards.
    fn scoped<T>(&mut self, write: impl FnOnce(&mut Writer) -> T) -> T {
        let outer = self.scope.len();
        let written = write(self);
        self.scope.truncate(outer);
        written
    }

    fn line(&mut self, line: &str) {
        self.text += &format!("{}{line}\n", "    ".repeat(self.indent));
        self.may_pop = self.has_stack;
    }

    fn indented(&mut self, head: &str, body: impl FnOnce(&mut Writer)) {
        self.line(head);
        self.indent += 1;
        self.scoped(body);
        self.indent -= 1;
    }

    fn program(&mut self, functions: usize) {
        for index in 0..functions {
            if index % 2 == 0 {
                self.helper();
            }
            if index % 8 == 0 {
                self.top_level(false);
            }
            self.scoped(|this| {
                if index % 4 == 1 {
                    this.top_level(true);
                }
                this.indented(&format!("def test{index}():"), Writer::test);
            });
        }
        self.answer(functions);
    }

    /// One or two names. If the first `may_fail`, it does so for some cases, and harms only those that read it.
    fn top_level(&mut self, may_fail: bool) {
        let types = [self.any_type(1), self.any_type(1)];
        let first = if may_fail { self.failing(&types[0]) } else { self.value(&types[0], 1) };
        let second = self.value(&types[1], 1);
        let [one, other] = types.each_ref().map(|ty| self.declare(ty, Access::ReadOnly));
        let line = match self.below(3) {
            0 => format!("{one}, {other} = {first}, {second}"),
            1 => format!("{one}, {other} = [({first}, {second})][0]"),
            _ => format!("{one} = {} = {first}; {other} = {second}", self.declare(&types[0], Access::ReadOnly)),
        };
        self.line(&line);
    }

    fn test(&mut self) {
        self.has_stack = true;
        self.line("stack = [a, b, 3] * 300");
        self.line("log = ''");
        self.block(3, 6);
        self.has_stack = false;
        self.line("return log + str(len(stack))");
    }

    fn answer(&mut self, functions: usize) {
        self.indented("def answer():", |this| {
            for index in 0..functions {
                this.indented(&format!("if which == {index}:"), |this| this.line(&format!("return test{index}()")));
            }
            this.line("return ''");
        });
    }

    fn helper(&mut self) {
        let helper = Helper {
            name: self.name("f"),
            parameters: (0..self.below(3)).map(|_| self.any_type(1)).collect(),
            result: self.any_type(1),
            is_generator: self.one_in(2),
        };
        if !helper.is_generator && self.one_in(2) {
            self.line("@cache");
        }
        self.current = Some(helper.clone());
        self.scoped(|this| {
            let names: Vec<String> = helper.parameters.iter().map(|ty| this.declare(ty, Access::Assigned)).collect();
            this.indented(&format!("def {}({}):", helper.name, names.join(", ")), |this| {
                this.block(1, 3);
                let result = this.value(&helper.result, 2);
                this.line(&format!("{} {result}", if helper.is_generator { "yield" } else { "return" }));
            });
        });
        self.current = None;
        self.helpers.push(helper);
    }

    fn case(&mut self, which: usize) -> String {
        self.case_with(which, 0)
    }

    fn case_with(&mut self, which: usize, least_length: usize) -> String {
        let number = |this: &mut Writer| (this.below(25) as i64 - 8).to_string();
        let length = self.below(6).max(least_length);
        let list: Vec<String> = (0..length).map(|_| number(self)).collect();
        let word: String = (0..=self.below(6)).map(|_| self.pick(&['a', 'a', 'b', 'B', '1', '.'])).collect();
        format!("{which} {} {} {length} {} {word}", number(self), number(self), list.join(" "))
    }
}
