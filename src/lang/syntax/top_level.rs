//! Parses what stands outside functions.

use super::cursor::Parser;
use super::lexer::TokenKind;
use super::{Module, Step, StmtKind};
use crate::lang::limits;
use crate::lang::source::{Fault, fail};
use std::mem::take;

impl Parser {
    pub fn module(mut self) -> Result<Module, Fault> {
        let header = self.header();
        let mut steps = Vec::new();
        let mut comments = Vec::new();
        while self.peek(0) != &TokenKind::End {
            let place = self.place();
            comments.extend(self.comments_up_to(place.line));
            if let Some(lines) = self.docstring() {
                comments.extend(lines);
                self.end_of_line()?;
                continue;
            }
            match self.symbol() {
                "import" | "from" => self.steps(Vec::new(), &mut steps)?,
                _ => self.steps(take(&mut comments), &mut steps)?,
            }
            if self.defs.len() + steps.len() > limits::DEFINITIONS {
                let limit = limits::DEFINITIONS;
                return fail(place, format!("a rule file may have at most {limit} functions and top-level statements"));
            }
        }
        Ok(Module { header, imports: self.imports, steps, defs: self.defs })
    }

    /// The comments that open the file, up to a blank line, and its docstring.
    fn header(&mut self) -> Vec<String> {
        let first_line = self.place().line;
        let mut header = Vec::new();
        loop {
            let next_line = if header.is_empty() { first_line } else { self.last_line + 1 };
            match self.take_comment(|place| place.line < first_line && place.line <= next_line) {
                Some(comment) => header.push(comment.text),
                None => break,
            }
        }
        if let Some(lines) = self.docstring() {
            header.extend(lines);
            self.advance();
        }
        header
    }

    pub fn comments_up_to(&mut self, line: u32) -> Vec<String> {
        std::iter::from_fn(|| self.take_comment(|place| place.line <= line)).map(|comment| comment.text).collect()
    }

    /// The statements of one line, with their blocks.
    fn steps(&mut self, mut comments: Vec<String>, steps: &mut Vec<Step>) -> Result<(), Fault> {
        let start = self.offset();
        let mut statements = Vec::new();
        let is_default = matches!(self.symbol(), "def" | "@");
        if is_default {
            statements = self.def(take(&mut comments))?;
        } else {
            self.line(&mut statements)?;
        }
        statements.retain(|step| !matches!(step.kind, StmtKind::Pass | StmtKind::Docstring(_) | StmtKind::Def(_)));
        for statement in statements {
            steps.push(Step { statement, comments: take(&mut comments), line: start..self.end, is_default });
        }
        Ok(())
    }
}
