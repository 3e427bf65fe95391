//! Finds an input that a program gets wrong, and shrinks it.

mod largest;
mod report;
mod schedule;

pub use report::{Failure, Passed};

use super::{Trial, Verdict, fill};
use crate::console::Console;
use crate::inputs::{Inputs, Size, SmallestInputs, judge_formula, shrink, write_input};
use crate::math::Dice;
use crate::oracle::{Budget, Reason, Reference, Source, Stop, Tally};
use crate::problem::case::Case;
use report::excerpt;
use schedule::{Schedule, Turn};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

/// How the names of the saved pairs start.
pub const NAME: &str = "stress-";

/// Sizes that have not had a turn may take this much longer.
const GRACE: Duration = Duration::from_secs(1);
const SHRINKING: Duration = Duration::from_secs(10);
/// One input may take a tenth of the time to draw, and as much to answer, but at least this long.
const TIME_SHARES: u32 = 10;
const LEAST_SHARE: Duration = Duration::from_millis(500);
/// The time for the first input, when it is not known how long a brute force takes to start.
const FIRST_INPUT: Duration = Duration::from_secs(10);
/// What the rule gets for a failure that rests on the formula.
const SECOND_LOOK: Duration = Duration::from_secs(2);
/// First the formula is set against the rule, for one of so many parts of the time: beside a program, and by itself.
const PARTS_BESIDE_A_PROGRAM: u32 = 5;
const PARTS_FOR_A_FORMULA: u32 = 2;

/// An input: its cases, each as the list of its queries.
type Cases = Vec<Vec<Case>>;

pub struct Plan {
    pub seed: u64,
    pub time: Duration,
    pub only_size: Option<Size>,
    /// Whether the program is our own solver, so that what is tested is the problem's formula.
    pub tests_formula: bool,
}

pub struct Stress<'a> {
    inputs: Inputs<'a>,
    trial: Trial<'a>,
    pub reference: Reference<'a>,
    plan: Plan,
    smallest: SmallestInputs<'a>,
    seeds: Dice,
    /// The hashes of the inputs so far.
    seen: HashSet<u64>,
    pub passed: Passed,
}

/// What came of an input that the reference has answered.
enum Attempt {
    Passed(Tally),
    Failed(Box<Failure>),
    /// It has come before, or there was no time for the program.
    Skipped,
}

impl<'a> Stress<'a> {
    pub fn new(inputs: Inputs<'a>, trial: Trial<'a>, reference: Reference<'a>, plan: Plan) -> Stress<'a> {
        let smallest = SmallestInputs::new(inputs.problem);
        let seeds = Dice::new(plan.seed);
        Stress { inputs, trial, reference, plan, smallest, seeds, seen: HashSet::new(), passed: Passed::default() }
    }

    /// The smallest failure that is found, if there is one.
    pub fn run(&mut self, console: &mut dyn Console) -> Result<Option<Failure>, String> {
        let problem = self.inputs.problem;
        let start = Instant::now();
        let budget = Budget::of_time(self.plan.time);
        let mut schedule = match self.plan.only_size {
            Some(size) => Schedule::of_one_size(size),
            None if self.reference.source() == Source::Theorem => Schedule::for_a_solver(problem),
            None => Schedule::growing(problem),
        };
        console.progress(&|| "setting the formula against the rule".into());
        let parts = if self.plan.tests_formula { PARTS_FOR_A_FORMULA } else { PARTS_BESIDE_A_PROGRAM };
        let judged =
            judge_formula(problem, &mut self.reference, Budget::of_time(self.plan.time.max(LEAST_SHARE) / parts));
        if self.plan.tests_formula {
            self.reference.drop_formula();
            self.passed.smallest_cases = judged;
        }

        while let Some((input, failure)) = self.search(&mut schedule, budget, console)? {
            if let Some(failure) = self.shrink(input, *failure, console) {
                return Ok(Some(failure));
            }
        }
        self.passed.time = start.elapsed();
        self.passed.reached_bounds = self.plan.only_size.is_none().then(|| schedule.growth.is_complete());
        Ok(None)
    }

    /// The time for drawing or answering one input.
    fn share(&self) -> Duration {
        let is_first = self.passed.inputs == 0 && !self.reference.has_formula();
        if is_first { FIRST_INPUT } else { self.usual_share() }
    }

    fn usual_share(&self) -> Duration {
        LEAST_SHARE.max(self.plan.time / TIME_SHARES)
    }

    /// The next input that the program fails on, if one comes in time.
    fn search(
        &mut self,
        schedule: &mut Schedule,
        budget: Budget,
        console: &mut dyn Console,
    ) -> Result<Option<(Cases, Box<Failure>)>, String> {
        let with_grace = Budget::of_time(budget.time_left() + GRACE);
        let has_single_cases = self.inputs.problem.most_cases() == 1;
        loop {
            console.progress(&|| format!("{} cases", self.passed.tally.cases));
            // A program that holds the formula fails where the formula does.
            let wrong_case = self.reference.wrong_formula.as_mut().and_then(|wrong| wrong.case.take());
            if let Some(input) = wrong_case.and_then(|case| self.smallest.of_one(case))
                && let Some(Attempt::Failed(failure)) = self.offer(&input)?
            {
                return Ok(Some((input, failure)));
            }
            let is_done = with_grace.is_spent() || self.passed.has_every_case && has_single_cases;
            let Some(turn) = schedule.next(budget).filter(|_| !is_done) else { return Ok(None) };
            let start = Instant::now();
            let input = match turn {
                Turn::Smallest(cases) => self.smallest.next(cases, Budget::of_time(LEAST_SHARE)),
                Turn::Random(size) => self.draw(size)?,
            };
            let attempt = input.as_ref().map(|input| self.offer(input)).transpose()?.flatten();
            schedule.record(start.elapsed(), attempt.is_some());
            if matches!(turn, Turn::Smallest(_)) && (attempt.is_some() || input.is_none()) {
                self.passed.has_every_case = self.smallest.is_complete();
            }
            if let Some((input, Attempt::Failed(failure))) = input.zip(attempt) {
                return Ok(Some((input, failure)));
            }
        }
    }

    /// `None` if no case of this size can be drawn in time.
    fn draw(&mut self, size: Size) -> Result<Option<Cases>, Stop> {
        let drawn = self.inputs.generator(size, self.seeds.next(), Some(self.share())).and_then(|mut generator| {
            let input = generator.cases_in_time()?;
            self.passed.shortfall = self.passed.shortfall.take().or(generator.shortfall());
            Ok(input)
        });
        match drawn {
            Err(stop) if stop.is_out_of_reach() && self.passed.inputs > 0 => {
                self.passed.lag.get_or_insert(stop);
                Ok(None)
            }
            drawn => drawn.map(Some),
        }
    }

    /// Tries an input, and counts it. `None` if the reference does not keep up.
    fn offer(&mut self, input: &Cases) -> Result<Option<Attempt>, String> {
        let name = self.reference.name();
        let cases = self.passed.tally.cases;
        let complaint = match self.attempt(input, self.share(), Budget::unlimited(), false) {
            Ok(attempt) => {
                match &attempt {
                    Attempt::Passed(tally) => self.passed.add(input, *tally),
                    Attempt::Failed(failure) => self.passed.cases_of_failure = failure.tally.cases,
                    Attempt::Skipped => {}
                }
                return Ok(Some(attempt));
            }
            Err(Stop { reason: Reason::Unusable, message }) => return Err(message),
            Err(stop) if stop.is_out_of_reach() && self.passed.inputs > 0 => {
                self.passed.lag.get_or_insert(stop);
                return Ok(None);
            }
            Err(stop) if stop.is_out_of_reach() => format!("{name} does not keep up even with the first input: {stop}"),
            Err(stop) if cases == 0 => format!("{name} crashed: {stop}"),
            Err(stop) => format!(
                "{name} crashed: {stop}\nthe program passed the {cases} cases before that; --size or --bounds would keep the inputs smaller"
            ),
        };
        let text = std::fs::read(&self.trial.input).unwrap_or_default();
        Err(format!("{complaint}\ninput:\n{}", excerpt(&text).trim_end()))
    }

    /// The reference gets `time`, and the program its limit, unless the budget ends sooner.
    fn attempt(
        &mut self,
        input: &[Vec<Case>],
        time: Duration,
        budget: Budget,
        may_repeat: bool,
    ) -> Result<Attempt, Stop> {
        let mut text = Vec::new();
        write_input(self.inputs.problem, input, &mut text).expect("memory takes all that is written");
        if !self.seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&text)) && !may_repeat {
            return Ok(Attempt::Skipped);
        }
        fill(&self.trial.input, |file| Ok(file.write_all(&text)?))?;
        let queries = input.iter().map(Vec::len).sum::<usize>() as u64;
        let tally = self.reference.answer_file(&self.trial.input, &self.trial.answer, queries, time)?;
        let Some(mut tried) = self.trial.run_within(budget)? else { return Ok(Attempt::Skipped) };
        if tried.judgement.verdict != Verdict::Accepted {
            return Ok(Attempt::Failed(Box::new(Failure::keep(&self.trial, tried, text, tally)?)));
        }
        self.passed.spacing = self.passed.spacing.take().or(tried.judgement.spacing.take());
        Ok(Attempt::Passed(tally))
    }

    /// The smallest input that is found to get the same verdict. `None` if it was the formula that was wrong.
    fn shrink(&mut self, mut input: Cases, mut failure: Failure, console: &mut dyn Console) -> Option<Failure> {
        let budget = Budget::of_time(SHRINKING);
        let verdict = failure.judgement.verdict;
        let share = self.usual_share();
        // What goes wrong here with the reference, or with us, only means that a smaller input is of no use.
        shrink(self.inputs.problem, input.clone(), budget, &mut |smaller| {
            console.progress(&|| format!("{verdict}; shrinking, now {} bytes", failure.input.len()));
            match self.attempt(smaller, share.min(budget.time_left()), budget, false) {
                Ok(Attempt::Failed(found)) if found.judgement.verdict == verdict => {
                    (input, failure) = (smaller.to_vec(), *found);
                    true
                }
                _ => false,
            }
        });
        if failure.tally.by_formula == 0 || self.reference.source() == Source::Formula {
            return Some(failure);
        }
        match self.attempt(&input, SECOND_LOOK, Budget::of_time(SHRINKING), true) {
            Ok(Attempt::Failed(confirmed)) => Some(*confirmed),
            _ => Some(failure).filter(|_| self.reference.wrong_formula.is_none()),
        }
    }
}
