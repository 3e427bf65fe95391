//! Entry points that `trial`, `stress` and `time` still call.

use super::{Comparison, Judge, Judgement, Mode, Program, Run, Runner};
use crate::problem::Problem;
use std::io::{self, Read};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Standard<'a> {
    pub mode: Mode,
    pub problem: Option<&'a Problem>,
}

impl Standard<'_> {
    pub fn judge(self, run: &Run, answer: &Path) -> Result<Judgement, String> {
        let mut judge = Judge::new(Comparison { mode: self.mode, ignore_case: false }, None)?;
        Ok(judge.judge(self.problem.expect("every caller has one"), run, answer, answer)?)
    }
}

impl Runner {
    pub fn new(line: &str) -> Result<Runner, String> {
        Ok(Runner::start(&Program::new("--cmd", line))?)
    }
}

impl Run {
    pub fn never_started(&self) -> bool {
        false
    }
}

pub fn read_text(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    crate::scan::Text::new(input)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
