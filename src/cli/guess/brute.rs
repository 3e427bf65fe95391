//! A user's brute force as the reference of a guess.

use super::answers::winners_in;
use crate::guess::{ANSWERS_BEFORE_LIMITS, Answers, NANOSECONDS_PER_STEP, Reference, Work};
use crate::judge::{Brute, Program, Reply};
use crate::problem::case::Case;
use crate::problem::{Framing, Problem, quote};
use std::time::{Duration, Instant};

/// The most cases in one input, unless the bounds allow fewer.
const MOST_CASES: u64 = 2000;

/// How many cases of one size it is given, if an input can hold several, and if not.
const BATCH: usize = 100;
const BATCH_OF_SINGLES: usize = 8;

/// A program gets this many times the work of a rule's search.
const SLOWNESS: u64 = 4;

/// No run is cut off sooner: a busy machine may take this long to start a program.
const LEAST_TIME: Duration = Duration::from_millis(200);

pub struct BruteForce<'a> {
    problem: &'a Problem,
    brute: Brute,
    cases_per_input: usize,
    answered: usize,
    limit_met: Option<String>,
}

impl<'a> BruteForce<'a> {
    pub fn start(problem: &'a Problem, program: &Program) -> Result<BruteForce<'a>, String> {
        if problem.layout.is_listing() {
            return Err("guess cannot ask --brute about one number of a listing; use a layout that reads it".into());
        }
        let cases = problem.bounds.cases;
        let most = match problem.framing() {
            Framing::One => 1,
            _ if cases.is_stated => cases.most.clamp(1, MOST_CASES),
            _ => MOST_CASES,
        };
        Ok(BruteForce {
            problem,
            brute: Brute::start(program)?,
            cases_per_input: most as usize,
            answered: 0,
            limit_met: None,
        })
    }

    /// One run. `None` if it took too long.
    fn run(&mut self, cases: &[Case], time: Duration) -> Result<Option<Vec<bool>>, String> {
        // Each case is one query, repeated if the layout demands several.
        let times =
            |case: &Case| self.problem.layout.repeat().and_then(|repeat| repeat.times_in(case)).unwrap_or(1) as usize;
        let input: Vec<Vec<Case>> = cases.iter().map(|case| vec![case.clone(); times(case).max(1)]).collect();
        let output = match self.brute.answer(self.problem, &input, time)? {
            Reply::Answered(output) => output,
            Reply::TooSlow(_) => return Ok(None),
            Reply::Crashed(how) if self.answered < ANSWERS_BEFORE_LIMITS => {
                return Err(format!("--brute failed on a small case within the bounds: {how}"));
            }
            Reply::Crashed(how) => {
                self.limit_met.get_or_insert(format!("--brute failed: {how}"));
                return Ok(None);
            }
        };
        let wording = &self.problem.wording;
        let expected: usize = input.iter().map(Vec::len).sum();
        let Some(winners) = winners_in(&output, wording).filter(|winners| winners.len() == expected) else {
            return Err(format!(
                "--brute must print {:?} or {:?} for each of {expected} cases, but it printed {}; --win and --lose give the words, and --cases the framing",
                wording.win,
                wording.lose,
                quote(output.trim().as_bytes())
            ));
        };
        self.answered += cases.len();
        let mut winners = winners.into_iter();
        Ok(input.iter().map(|queries| winners.nth(queries.len() - 1)).collect())
    }
}

impl Reference for BruteForce<'_> {
    fn answer(&mut self, cases: &[Case], work: Work) -> Result<Answers, String> {
        let started = Instant::now();
        let end = work.deadline.min(started + Duration::from_nanos(work.steps.saturating_mul(NANOSECONDS_PER_STEP)));
        let mut wins = Vec::new();
        for input in cases.chunks(self.cases_per_input) {
            // The first run may have a cold interpreter to start.
            let end = if self.answered > 0 { end } else { work.deadline };
            let time = end.saturating_duration_since(Instant::now());
            if time.is_zero() {
                break;
            }
            let Some(winners) = self.run(input, time.max(LEAST_TIME))? else { break };
            wins.extend(winners);
        }
        Ok(Answers { wins, steps: started.elapsed().as_nanos() as u64 / NANOSECONDS_PER_STEP })
    }

    fn batch(&self) -> usize {
        self.cases_per_input.clamp(BATCH_OF_SINGLES, BATCH)
    }

    fn limit_met(&self) -> Option<&str> {
        self.limit_met.as_deref()
    }

    fn slowness(&self) -> u64 {
        SLOWNESS
    }
}
