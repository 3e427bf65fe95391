//! The one test that every drawn, changed or shrunk case must pass.

use super::referee::{Referee, Rejection, Wins, referee_of};
use super::settle::{fit_counts, settle, sort_lists};
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::layout::Repeat;
use crate::problem::schema::{Schema, Scope, Strictness, validate};

pub struct Gate<'a> {
    pub schema: Schema<'a>,
    pub referee: Box<dyn Referee<'a> + 'a>,
    /// Among how many cases the bounds on sums are shared, in equal parts.
    pub cases: u64,
    /// The time that the referee may take. It counts its own steps.
    pub budget: Budget,
}

/// A valid case, and who wins it.
pub struct Judged {
    pub case: Case,
    pub wins: Wins,
}

impl<'a> Gate<'a> {
    pub fn new(problem: &'a Problem, seeks_winners: bool) -> Gate<'a> {
        let referee = referee_of(problem, seeks_winners);
        Gate { schema: Schema::new(problem), referee, cases: 1, budget: Budget::unlimited() }
    }

    /// Lets a valid case through, with its counts set and its sorted lists in order.
    pub fn admit(&mut self, mut case: Case, scope: &Scope) -> Result<Case, Rejection> {
        self.check_bounds(&mut case, scope)?;
        self.referee.check(&case, self.budget)?;
        Ok(case)
    }

    /// The same for a case that a built-in solver must also answer, and tells who wins.
    pub fn judge(&mut self, mut case: Case, scope: &Scope) -> Result<Judged, Rejection> {
        self.check_bounds(&mut case, scope)?;
        let wins = self.referee.judge(&mut case, self.budget)?;
        Ok(Judged { case, wins })
    }

    /// Gives all the queries of a case the head of the one at `leader`, and lets them through if `passes` does.
    pub fn with_one_head(
        &mut self,
        queries: Vec<Case>,
        leader: usize,
        mut passes: impl FnMut(&mut Self, Case, &Scope) -> Option<Case>,
    ) -> Option<Vec<Case>> {
        let layout = self.schema.layout;
        let head = queries[leader].values[layout.head()].to_vec();
        let count = queries.len() as u64;
        let with_head = |(index, mut query): (usize, Case)| {
            query.values[layout.head()].clone_from_slice(&head);
            if index != leader {
                settle(&self.schema, &mut query, layout.query(), 0);
            }
            let fields = if index == leader { self.schema.all_fields() } else { layout.query() };
            passes(self, query, &Scope { fields, queries: count })
        };
        queries.into_iter().enumerate().map(with_head).collect()
    }

    fn check_bounds(&self, case: &mut Case, scope: &Scope) -> Result<(), Rejection> {
        let schema = &self.schema;
        let has_its_queries = |case: &Case| match schema.layout.repeat() {
            Some(Repeat::Times(times)) => times.value_in(case, 0) == scope.queries.into(),
            _ => true,
        };
        if !fit_counts(schema, case, scope.fields.clone(), scope.fields.start) || !has_its_queries(case) {
            return Err(Rejection::Invalid("its lists cannot have the lengths that its counts give".into()));
        }
        sort_lists(schema, case, scope.fields.clone());
        validate(schema, case, scope.fields.clone(), Strictness::All)
            .map_err(|violation| Rejection::Invalid(violation.cause))?;
        if let Some(sum) = schema.sum_passed_by(case, scope, self.cases) {
            return Err(Rejection::Invalid(format!("it is too large for {}", sum.text(schema.layout))));
        }
        Ok(())
    }

    /// A losing case that is one winning move away, if one is valid. `choice` picks among them.
    pub fn play_to_a_loss(&mut self, winning: &mut Case, scope: &Scope, choice: u64) -> Option<Judged> {
        let candidates = self.referee.after_winning_moves(winning, choice, self.budget);
        candidates.filter_map(|after| self.judge(after, scope).ok()).find(|after| after.wins == Some(false))
    }
}
