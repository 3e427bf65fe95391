//! Builds the `main` of every submission: the framing, the reading of a layout, and the wording.
//!
//! It knows no game. What answers a case is plugged in as a [`Solution`].

mod read;

pub use read::{field_type, number};

use super::tree::{Expr, Home, Loop, Main, Operator, Statement, Type, Variable};
use super::{extent, usage};
use crate::problem::layout::{Layout, Repeat};
use crate::problem::{Framing, Problem, Wording};
use std::ops::Range;

/// What answers a case. The driver's own variables keep clear of every name in it.
pub struct Solution {
    /// Where each field of the layout is read into: a variable of its [`field_type`], or for a grid a flat list.
    pub fields: Vec<Variable>,
    /// Whether the layout's last record is left for `steps` to read.
    pub reads_last_record: bool,
    /// Runs once, before any input is read.
    pub at_start: Vec<Statement>,
    /// Runs when the fields before the group of queries have been read. Without a group, those are all the fields.
    pub after_head: Vec<Statement>,
    /// Runs for each answer, when all of its fields have been read.
    pub steps: Vec<Statement>,
    pub reply: Reply,
}

/// An answer, without its prefix and its line end. It is worked out after the prefix is printed.
pub enum Reply {
    /// Whether the first player wins, for the winning or the losing word.
    Winner(Expr),
    /// The same in a game with draws, where `wins` is asked only if `draws` is false.
    Outcome { wins: Expr, draws: Expr },
    /// A number or a string.
    Text(Expr),
    /// Statements that print it.
    Printed(Vec<Statement>),
}

pub fn main(problem: &Problem, solution: Solution) -> Main {
    let layout = &problem.layout;
    let framing = match problem.framing() {
        // The input would never end.
        Framing::Eof if layout.reads_nothing() => Framing::One,
        framing => framing,
    };
    let is_joined = problem.wording.join && layout.group.is_some();
    let driver = Driver { layout, wording: &problem.wording, framing, is_joined, solution: &solution };
    let body = [solution.at_start.clone(), driver.cases()].concat();
    Main { body: merge_prints(usage::without_unused(body)), reader: extent::reader(problem) }
}

struct Driver<'a> {
    layout: &'a Layout,
    wording: &'a Wording,
    framing: Framing,
    /// Whether the answers to a case's queries share a line.
    is_joined: bool,
    solution: &'a Solution,
}

impl Driver<'_> {
    /// A variable of the driver's own, under this name or one like it.
    fn local(&self, name: &str, kind: Type) -> Variable {
        let Solution { fields, at_start, after_head, steps, .. } = self.solution;
        let reply = self.reply("");
        let taken: Vec<String> =
            [at_start, after_head, steps, &reply].into_iter().flat_map(|block| usage::names(block)).collect();
        let mut name = name.to_string();
        while taken.contains(&name) || fields.iter().any(|field| field.name == name) {
            name.push('_');
        }
        Variable::local(name, kind)
    }

    fn number_type(&self) -> Type {
        read::number_type(self.layout)
    }

    /// The variable for the `{}` of the prefix, unless that is always 1 or is not there.
    fn case_number(&self) -> Option<Variable> {
        let has_many = self.framing != Framing::One || self.layout.group.is_some() && !self.is_joined;
        (has_many && self.wording.prefix.contains("{}")).then(|| self.local("case_number", self.number_type()))
    }

    fn cases(&self) -> Vec<Statement> {
        let case = self.case();
        match self.framing {
            Framing::One => case,
            Framing::Eof | Framing::Zeros => vec![Statement::Repeat(endless(self.case_number()), case)],
            Framing::Count => {
                let cases = self.local("cases", self.number_type());
                let kind = match self.case_number() {
                    Some(counter) => Loop::From(counter, Expr::number(1), Some(cases.get())),
                    None => Loop::CountDown(cases.clone()),
                };
                vec![Statement::Read(vec![cases.get()]), Statement::Repeat(kind, case)]
            }
        }
    }

    fn case(&self) -> Vec<Statement> {
        let head = self.layout.head();
        let mut case = self.read_start(head.clone(), self.framing != Framing::One);
        if self.framing == Framing::Zeros {
            case.push(self.break_at_zeros(head.clone()));
        }
        case.extend(self.read_rest(head));
        case.extend(self.solution.after_head.clone());
        case.extend(match self.layout.repeat() {
            Some(repeat) => self.queries(repeat),
            None => self.answer(self.prefix(), "\n"),
        });
        join_reads(case)
    }

    fn queries(&self, repeat: &Repeat) -> Vec<Statement> {
        let mut before = Vec::new();
        let mut query = Vec::new();
        // Where a case has nothing before its queries, only its first query tells that there is a case.
        let may_be_absent = self.layout.head().is_empty() && !self.layout.is_listing() && self.framing != Framing::One;
        if !self.layout.is_listing() {
            query = self.read_start(self.layout.query(), may_be_absent || *repeat == Repeat::Zeros);
        }
        if self.is_joined && may_be_absent && !self.wording.prefix.is_empty() {
            let is_first = self.local("is_first", Type::Bool);
            before.push(is_first.define(Expr::Bool(true)));
            query.push(Statement::when(is_first.get(), vec![Statement::Print(self.prefix())]));
            query.push(is_first.assign(Expr::Bool(false)));
        } else if self.is_joined {
            before.push(Statement::Print(self.prefix()));
        }
        if *repeat == Repeat::Zeros {
            query.push(self.break_at_zeros(self.layout.query()));
        }
        if !self.layout.is_listing() {
            query.extend(self.read_rest(self.layout.query()));
        }
        if !self.is_joined {
            query.extend(self.answer(self.prefix(), "\n"));
        } else if self.wording.gap.is_empty() {
            query.extend(self.answer(Vec::new(), ""));
        } else {
            let gap = self.local("gap", Type::Literal);
            before.push(gap.define(Expr::text("")));
            query.extend(self.answer(vec![gap.get()], ""));
            query.push(gap.assign(Expr::text(self.wording.gap)));
        }
        before.push(self.repeat_query(repeat, join_reads(query)));
        before.extend(self.is_joined.then(|| Statement::Print(vec![Expr::text("\n")])));
        before
    }

    fn repeat_query(&self, repeat: &Repeat, query: Vec<Statement>) -> Statement {
        let fields = &self.solution.fields;
        // In an input of one case, the prefix counts the queries.
        let counter = self.case_number().filter(|_| self.framing == Framing::One);
        match (repeat, counter) {
            (Repeat::Zeros, counter) => Statement::Repeat(endless(counter), query),
            (Repeat::Times(times), Some(counter)) => {
                Statement::Repeat(Loop::From(counter, Expr::number(1), Some(number(times, fields))), query)
            }
            (Repeat::Times(times), None) => {
                Statement::Repeat(Loop::Below(self.local("query", self.number_type()), number(times, fields)), query)
            }
            (Repeat::Range(first, last), counter) => {
                let first = number(first, fields);
                let field = &fields[self.layout.query().start];
                let mut start = Vec::new();
                let mut each = field.clone();
                if field.home != Home::Local {
                    each = self.local("each", self.number_type());
                    start.push(field.assign(each.get()));
                }
                let earlier = each.get().with(Operator::Subtract, first.clone());
                start.extend(counter.map(|counter| counter.define(earlier.with(Operator::Add, Expr::number(1)))));
                Statement::Repeat(Loop::From(each, first, Some(number(last, fields))), [start, query].concat())
            }
        }
    }

    /// Reads the fields up to the first whose length varies. The input `may_end` in place of them.
    fn read_start(&self, fields: Range<usize>, may_end: bool) -> Vec<Statement> {
        let mut statements = self.read(self.layout.fixed_start(fields));
        statements.extend((may_end && !statements.is_empty()).then_some(Statement::StopIfEnded));
        statements
    }

    fn read_rest(&self, fields: Range<usize>) -> Vec<Statement> {
        self.read(self.layout.fixed_start(fields.clone()).end..fields.end)
    }

    fn prefix(&self) -> Vec<Expr> {
        let number = self.case_number().map_or(Expr::text("1"), |counter| counter.get());
        let pieces = self.wording.prefix.split("{}").flat_map(|text| [number.clone(), Expr::text(text)]);
        pieces.skip(1).collect()
    }

    fn answer(&self, start: Vec<Expr>, end: &str) -> Vec<Statement> {
        [self.solution.steps.clone(), vec![Statement::Print(start)], self.reply(end)].concat()
    }

    fn reply(&self, end: &str) -> Vec<Statement> {
        let word = |word: &str| Expr::text(format!("{word}{end}"));
        let winner = |wins: &Expr| wins.clone().choose(word(&self.wording.win), word(&self.wording.lose));
        match &self.solution.reply {
            Reply::Winner(wins) => vec![Statement::Print(vec![winner(wins)])],
            Reply::Outcome { wins, draws } => {
                let draw = word(self.wording.draw.as_deref().unwrap_or_default());
                vec![Statement::Print(vec![draws.clone().choose(draw, winner(wins))])]
            }
            Reply::Text(text) => vec![Statement::Print(vec![text.clone(), Expr::text(end)])],
            Reply::Printed(statements) => [&statements[..], &[Statement::Print(vec![Expr::text(end)])]].concat(),
        }
    }
}

fn endless(counter: Option<Variable>) -> Loop {
    counter.map_or(Loop::Forever, |counter| Loop::From(counter, Expr::number(1), None))
}

/// The block with each run of reads as one.
fn join_reads(block: Vec<Statement>) -> Vec<Statement> {
    let mut joined = Vec::new();
    for statement in block {
        match (joined.last_mut(), statement) {
            (Some(Statement::Read(targets)), Statement::Read(more)) => targets.extend(more),
            (_, statement) => joined.push(statement),
        }
    }
    joined
}

/// The block with each run of prints as one, and none that prints nothing.
fn merge_prints(block: Vec<Statement>) -> Vec<Statement> {
    let mut merged = Vec::new();
    for statement in block {
        match statement {
            Statement::Print(values) => values.into_iter().for_each(|value| print_after(&mut merged, value)),
            other => merged.push(other.map_blocks(merge_prints)),
        }
    }
    merged
}

fn print_after(block: &mut Vec<Statement>, value: Expr) {
    if value == Expr::text("") {
        return;
    }
    let Some(Statement::Print(values)) = block.last_mut() else { return block.push(Statement::Print(vec![value])) };
    match (values.last_mut(), value) {
        (Some(Expr::Text(text)), Expr::Text(more)) => *text += &more,
        (_, value) => values.push(value),
    }
}
