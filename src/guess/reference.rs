//! What says who wins a case: the search of a rule file, or a user's brute force.

use crate::games::rule_file::{Error, Method, Outcome, Printed, Progress, Solver};
use crate::problem::case::Case;
use crate::problem::rule_game::set_fields;
use crate::problem::{Problem, RuleGame};
use std::time::Instant;

/// Work is counted in steps of a rule file, so that it does not depend on the machine. A step takes about this long.
pub const NANOSECONDS_PER_STEP: u64 = 10;

/// About what it costs to make a case and to hand it over, in steps.
const STEPS_PER_CASE: u64 = 300;

/// What a new state costs more, in steps: a large memo is slow to look into.
const STEPS_PER_STATE: u64 = 80;

/// How many cases of one size the search is given at a time.
const BATCH: usize = 24;

/// A reference that fails after so many answers is taken to have met its limit, such as the size of an array or a mask.
/// One that fails sooner is broken.
pub const ANSWERS_BEFORE_LIMITS: usize = 30;

/// An allowance of work. The deadline matters only on a slow or busy machine.
#[derive(Clone, Copy)]
pub struct Work {
    pub steps: u64,
    pub deadline: Instant,
}

impl Work {
    pub fn is_spent(self) -> bool {
        self.steps == 0 || Instant::now() >= self.deadline
    }

    pub fn spend(&mut self, steps: u64) {
        self.steps = self.steps.saturating_sub(steps);
    }

    /// One of so many equal parts.
    pub fn part(self, parts: u64) -> Work {
        Work { steps: self.steps / parts, ..self }
    }
}

pub struct Solved {
    pub case: Case,
    pub wins: bool,
}

pub struct Answers {
    /// For the first of the cases; the others were out of reach.
    pub wins: Vec<bool>,
    pub steps: u64,
}

pub trait Reference {
    /// Who wins these valid cases, as far as the work allows.
    fn answer(&mut self, cases: &[Case], work: Work) -> Result<Answers, String>;

    /// How many cases of one size are worth asking about at a time.
    fn batch(&self) -> usize;

    /// The first error that was taken for a limit.
    fn limit_met(&self) -> Option<&str>;

    /// How many times the usual work it needs. Starting a program takes as long as a million steps.
    fn slowness(&self) -> u64 {
        1
    }

    /// Whether it is the rule file's own search, which can also tell the values of states.
    fn as_search(&mut self) -> Option<&mut RuleSearch> {
        None
    }
}

/// A rule file's search. It leaves the file's formulas aside.
pub struct RuleSearch {
    problem: Problem,
    pub solver: Solver,
    /// Whether the winner is what `answer()` says, for want of `moves`.
    asks_answer: bool,
    answered: usize,
    limit_met: Option<String>,
}

impl RuleSearch {
    pub fn new(problem: &Problem, game: &RuleGame) -> RuleSearch {
        RuleSearch {
            problem: problem.clone(),
            solver: game.solver(Method::Search),
            asks_answer: !game.file.has_winner(),
            answered: 0,
            limit_met: None,
        }
    }

    /// Sets the fields for the next questions.
    pub fn set_case(&mut self, case: &Case) -> Result<(), String> {
        set_fields(&mut self.solver, &self.problem.layout, case, 0..case.values.len())
    }

    /// Asks the solver one question and charges for it. `None` if the answer is out of reach.
    pub fn ask<T>(
        &mut self,
        work: &mut Work,
        question: impl FnOnce(&mut Solver) -> Result<T, Error>,
    ) -> Result<Option<T>, String> {
        if work.is_spent() {
            return Ok(None);
        }
        let before = self.solver.progress();
        let steps_until =
            move |now: Progress| now.work - before.work + STEPS_PER_STATE * now.states.saturating_sub(before.states);
        let allowed = *work;
        self.solver
            .set_watcher(Box::new(move |now| steps_until(now) < allowed.steps && Instant::now() < allowed.deadline));
        self.solver.set_budget(allowed.steps);
        let answer = question(&mut self.solver);
        work.spend(steps_until(self.solver.progress()) + STEPS_PER_CASE);
        match answer {
            Ok(answer) => Ok(Some(answer)),
            Err(Error::OutOfReach(_) | Error::Stopped) => Ok(None),
            Err(Error::Failed(message)) if self.answered < ANSWERS_BEFORE_LIMITS => Err(message),
            Err(Error::Failed(message)) => {
                self.limit_met.get_or_insert(message);
                Ok(None)
            }
        }
    }

    fn wins(&mut self, work: &mut Work) -> Result<Option<bool>, String> {
        if self.asks_answer {
            return match self.ask(work, Solver::answer)? {
                Some(Printed::Verdict(wins)) => Ok(Some(wins)),
                Some(Printed::Text(_)) => Err("guess looks for who wins, and this answer() returns no bool".into()),
                None => Ok(None),
            };
        }
        match self.ask(work, Solver::outcome)? {
            Some(Outcome::Draw) => Err("some cases are draws, which neither value() nor first_wins() can say".into()),
            outcome => Ok(outcome.map(|outcome| outcome == Outcome::Win)),
        }
    }
}

impl Reference for RuleSearch {
    fn answer(&mut self, cases: &[Case], work: Work) -> Result<Answers, String> {
        let mut left = work;
        let mut winners = Vec::new();
        for case in cases {
            self.set_case(case)?;
            let Some(wins) = self.wins(&mut left)? else { break };
            winners.push(wins);
            self.answered += 1;
        }
        Ok(Answers { wins: winners, steps: work.steps - left.steps })
    }

    fn batch(&self) -> usize {
        BATCH
    }

    fn limit_met(&self) -> Option<&str> {
        self.limit_met.as_deref()
    }

    fn as_search(&mut self) -> Option<&mut RuleSearch> {
        Some(self)
    }
}
