//! Answers questions about one rule file.

use super::*;

pub struct Solver;

impl Solver {
    pub(super) fn new(_: &RuleFile, _: Method) -> Solver {
        Solver
    }
    #[allow(unused_variables)]
    pub fn set_field(&mut self, index: usize, value: &Value) {}
    #[allow(unused_variables)]
    pub fn set_budget(&mut self, steps: u64) {}
    #[allow(unused_variables)]
    pub fn set_watcher(&mut self, watcher: Box<dyn FnMut(Progress) -> bool>) {}
    #[allow(unused_variables)]
    pub fn progress(&self) -> Progress {
        Progress::default()
    }
    #[allow(unused_variables)]
    pub fn is_valid(&mut self) -> Result<bool, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn start(&mut self) -> Result<Value, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn outcome(&mut self) -> Result<Outcome, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn value(&mut self) -> Result<i64, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn answer(&mut self) -> Result<Printed, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn count_winning_moves(&mut self) -> Result<u64, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn winning_moves(&mut self, most: usize) -> Result<Vec<WinningMove>, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn positions_after_winning_moves(&mut self, most: usize) -> Result<Vec<Value>, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn explain(&mut self) -> Result<Vec<String>, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn outcome_of(&mut self, position: &Value) -> Result<Outcome, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn value_of(&mut self, position: &Value) -> Result<i64, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
    #[allow(unused_variables)]
    pub fn moves_of(&mut self, state: &Value, most: usize) -> Result<Vec<Value>, Error> {
        Err(Error::Failed("rule files cannot run yet".into()))
    }
}
