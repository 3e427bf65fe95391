//! Reads an input that somebody else made, and holds it against the layout, the stated bounds and the game.

use super::referee::{Referee, Rejection, referee_of};
use crate::oracle::{Budget, Stop};
use crate::problem::bounds::Span;
use crate::problem::case::Case;
use crate::problem::layout::Repeat;
use crate::problem::schema::{Schema, Strictness, Totals, validate};
use crate::problem::{Input, Origin, Problem, Spelling};
use crate::spelling::counted;
use std::ops::ControlFlow::{Break, Continue};

struct Auditor<'a> {
    schema: Schema<'a>,
    referee: Box<dyn Referee<'a> + 'a>,
    cases: u64,
    /// The queries of the latest case so far.
    queries: u64,
    totals: Totals,
}

/// How many cases a valid input has. The error gives the first place at which it is not valid, and why.
pub fn audit(problem: &Problem, input: Input) -> Result<u64, String> {
    let name = input.name;
    let mut auditor = Auditor {
        schema: Schema::new(problem),
        referee: referee_of(problem, false),
        cases: 0,
        queries: 0,
        totals: Totals::default(),
    };
    let visit = |case: &Case, origin: &Origin| auditor.visit(case, origin).map_or_else(Break, Continue);
    match problem.read_cases(input, Spelling::Judges, visit)? {
        Break(violation) => return Err(violation),
        Continue(Some(warning)) => return Err(format!("{}: {}", warning.place, warning.message)),
        Continue(None) => {}
    }
    let at_the_end = |cause: String| format!("{name}: {cause}");
    auditor.check_fewest_queries().map_err(at_the_end)?;
    let span = problem.bounds.cases;
    if auditor.cases < span.fewest.min(auditor.schema.cases().0) {
        let bound = if span.is_stated { format!(", against cases={}", show(span)) } else { String::new() };
        return Err(at_the_end(format!("it has {}{bound}", counted(auditor.cases, "case"))));
    }
    Ok(auditor.cases)
}

fn show(span: Span) -> String {
    format!("{}..{}", span.fewest, span.most)
}

impl Auditor<'_> {
    fn visit(&mut self, case: &Case, origin: &Origin) -> Result<(), String> {
        let layout = self.schema.layout;
        let bounds = self.schema.bounds;
        let in_case = |cause: String| origin.locate(None, &cause);
        if origin.query == 0 {
            self.check_fewest_queries().map_err(in_case)?;
        }
        self.cases = origin.case;
        self.queries = origin.query;
        if bounds.cases.is_stated && self.cases > bounds.cases.most {
            return Err(in_case(format!("this is one case too many, against cases={}", show(bounds.cases))));
        }
        if self.has_stated_queries() && self.queries > bounds.queries.most {
            return Err(in_case(format!("this is one query too many, against queries={}", show(bounds.queries))));
        }

        let is_head = layout.group.is_some() && origin.query == 0;
        let fields = if is_head { layout.head() } else { layout.query() };
        validate(&self.schema, case, fields.clone(), Strictness::Stated)
            .map_err(|violation| origin.locate(Some((violation.field, violation.element)), &violation.cause))?;
        if !layout.is_listing() || is_head {
            self.totals.add(&self.schema, case, fields).map_err(in_case)?;
        }
        match if is_head { Ok(()) } else { self.referee.check(case, Budget::unlimited()) } {
            Ok(()) => Ok(()),
            Err(Rejection::NotAllowed) => Err(in_case("the rule file's valid() is False".into())),
            Err(Rejection::Invalid(cause) | Rejection::Stopped(Stop { message: cause, .. })) => Err(in_case(cause)),
        }
    }

    fn has_stated_queries(&self) -> bool {
        self.schema.bounds.queries.is_stated && self.schema.layout.repeat() == Some(&Repeat::Zeros)
    }

    /// Once a case has ended.
    fn check_fewest_queries(&self) -> Result<(), String> {
        let span = self.schema.bounds.queries;
        if self.cases > 0 && self.has_stated_queries() && self.queries < span.fewest {
            let queries = counted(self.queries, "query");
            return Err(format!("case {} has {queries}, against queries={}", self.cases, show(span)));
        }
        Ok(())
    }
}
