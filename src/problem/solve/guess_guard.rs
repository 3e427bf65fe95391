//! Tells which cases a guess was not made for.

use crate::games::Stop;
use crate::games::rule_file::{self, Solver};
use crate::problem::case::Case;
use crate::problem::guess::Domain;
use crate::problem::schema::{Schema, Strictness, Totals, validate};
use crate::problem::{Method, Problem};
use std::ops::Range;

pub struct GuessGuard<'a> {
    domain: &'a Domain,
    schema: Schema<'a>,
    /// What is wrong with the fields before the latest group of queries.
    fault_of_head: Option<String>,
}

impl<'a> GuessGuard<'a> {
    /// `None` unless a guess with a tie is to answer.
    pub fn of(problem: &'a Problem) -> Option<GuessGuard<'a>> {
        let guess = problem.guess_behind(rule_file::Method::Formula).filter(|_| problem.method == Method::Auto)?;
        let domain = guess.domain.as_ref()?;
        Some(GuessGuard { domain, schema: Schema::within(problem, &domain.bounds), fault_of_head: None })
    }

    pub fn see_head(&mut self, case: &Case) {
        self.fault_of_head = self.fault_in(case, self.schema.layout.head());
    }

    /// The guess answers case by case, so a sum only has to hold within these fields.
    fn fault_in(&self, case: &Case, fields: Range<usize>) -> Option<String> {
        let violation = validate(&self.schema, case, fields.clone(), Strictness::Stated).err();
        violation.map(|violation| violation.cause).or_else(|| Totals::default().add(&self.schema, case, fields).err())
    }

    /// Why the guess may not answer this case or query, whose fields the solver has.
    pub fn misfit(&self, case: &Case, solver: &mut Solver) -> Result<Option<String>, Stop> {
        let fault = match self.fault_of_head.clone().or_else(|| self.fault_in(case, self.schema.layout.query())) {
            None if self.domain.needs_valid && !solver.is_valid()? => Some("valid() is False".into()),
            fault => fault,
        };
        Ok(fault.map(|fault| self.domain.misfit(&format!("here {fault}"))))
    }
}
