//! Finds a test of the rule that can go a way within the bounds which it went in no example. The examples then say nothing
//! of that part of the game.

use super::Request;
use super::asker::Asker;
use crate::games::rule_file::{RuleFile, parts_of};
use crate::lang::Tripwire;
use crate::oracle::Budget;
use crate::problem::case::Case;
use crate::problem::{Problem, RuleGame};
use std::collections::BTreeSet;

/// The steps for a first look at the examples, which sees most ways; for one probe and for all; and for all the examples.
const FIRST_LOOK_STEPS: u64 = 2_000_000;
const STEPS_PER_PROBE: u64 = 15_000;
const PROBE_STEPS: u64 = 10_000_000;
const EXAMPLE_STEPS: u64 = 300_000_000;

/// A search may never come back from its first move, so so many moves from a case's start are listed too.
const MOVES_LISTED: usize = 200;

/// The first such way, if there is one.
pub fn untried(
    request: &Request,
    rule: &RuleGame,
    examples: &[&Case],
    probes: &[&Case],
) -> Result<Option<Tripwire>, String> {
    let mut runs = Runs { problem: request.problem, rule, open: rule.file.program().tripwires() };
    runs.trip(examples, request.steps(FIRST_LOOK_STEPS), u64::MAX)?;
    runs.open = runs.trip(probes, request.steps(PROBE_STEPS), STEPS_PER_PROBE)?;
    runs.trip(examples, request.steps(EXAMPLE_STEPS), u64::MAX)?;
    Ok(runs.open.first().copied())
}

struct Runs<'a> {
    problem: &'a Problem,
    rule: &'a RuleGame,
    /// Those that no run has tripped.
    open: BTreeSet<Tripwire>,
}

impl Runs<'_> {
    /// Runs the cases, and takes out the tripwires that they trip. After each, the run goes on from the same case.
    fn trip(&mut self, mut cases: &[&Case], steps: u64, steps_per_case: u64) -> Result<BTreeSet<Tripwire>, String> {
        let mut budget = Budget::unlimited().with_steps(steps);
        let mut tripped = BTreeSet::new();
        while !self.open.is_empty() && !cases.is_empty() && !budget.is_spent() {
            let program = self.rule.file.program().with_tripwires(&self.open);
            let file = RuleFile::new(program, self.problem.wording.draw.is_some())?;
            let game = RuleGame { file, fixed: self.rule.fixed.clone(), path: None, guess: None };
            let mut asker = Asker::of_search(self.problem, &game);
            while let Some(case) = cases.first().filter(|_| !budget.is_spent()) {
                let error = failure_on(case, &mut asker, &mut budget, steps_per_case).unwrap_or_default();
                if let Some(&tripwire) = self.open.iter().find(|tripwire| error.contains(&format!("{tripwire}."))) {
                    self.open.remove(&tripwire);
                    tripped.insert(tripwire);
                    break;
                }
                cases = &cases[1..];
            }
        }
        Ok(tripped)
    }
}

/// The error, if any, of searching the case and of listing its first moves.
fn failure_on(case: &Case, asker: &mut Asker, budget: &mut Budget, steps: u64) -> Option<String> {
    let searched = budget.lend(steps, |left| asker.solve_in_turn(std::slice::from_ref(case), left));
    searched.err().or(asker.limit_met.take()).or_else(|| {
        let listed = budget.lend(steps, |left| {
            asker.ask(case, left, |solver| {
                let start = solver.start()?;
                parts_of(&start).iter().try_for_each(|state| solver.moves_of(state, MOVES_LISTED).map(drop))
            })
        });
        listed.err().or(asker.limit_met.take())
    })
}
