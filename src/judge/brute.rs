//! A user's brute force as an oracle.

use super::files::{copy_as_plain_text, size_of};
use super::{Ending, Judgement, Limits, Program, Run, RunError, Runner, about, fresh_file, output_limit};
use crate::games::{NANOSECONDS_PER_STEP, steps_in};
use crate::inputs::write_input;
use crate::oracle::{Answer, Budget, Oracle, Reason, Source, Stop};
use crate::problem::case::Case;
use crate::problem::{Ask, Problem, Wording, quote};
use crate::scan::read_text;
use std::path::Path;
use std::time::{Duration, Instant};

/// How Python says that an input was too large for a program.
const TOO_LARGE_FOR_PYTHON: [&str; 2] = ["RecursionError", "MemoryError"];
/// No run for single cases is cut off sooner: a busy machine may take this long to start a program.
const LEAST_TIME: Duration = Duration::from_millis(200);

pub struct Brute<'a> {
    problem: &'a Problem,
    runner: Runner,
    /// Its quickest run, which is about the time that it takes to start.
    quickest: Option<Duration>,
    has_printed: bool,
}

impl<'a> Brute<'a> {
    /// Builds it, if it is a source file.
    pub fn start(problem: &'a Problem, program: &Program) -> Result<Brute<'a>, RunError> {
        Ok(Brute { problem, runner: Runner::start(program)?, quickest: None, has_printed: false })
    }

    /// Writes its output to `answer`. It gets `time`, beside what it needs to start.
    fn run(&mut self, input: &Path, answer: &Path, time: Duration) -> Result<(), Stop> {
        let limits = Limits { time: time + 2 * self.quickest.unwrap_or_default(), ..Limits::GENEROUS };
        let input_bytes = size_of(input).map_err(RunError::Other)?;
        let run = self.runner.run_once(input, limits, output_limit(input_bytes))?;
        if run.ending != Ending::Finished {
            return Err(failure(&run));
        }
        self.has_printed |= run.output_bytes > 0;
        if !self.has_printed {
            return Err(Stop::fault("it printed nothing: does it write to a file, or to stderr?"));
        }
        self.quickest = Some(self.quickest.map_or(run.time, |quickest| quickest.min(run.time)));
        Ok(copy_as_plain_text(&run.output, answer).map_err(RunError::Other)?)
    }

    /// One run. Each case is one query, repeated if the layout demands several.
    fn answer_input(&mut self, cases: &[Case], time: Duration) -> Result<Vec<Answer>, Stop> {
        let times = |case: &Case| self.problem.layout.repeat().and_then(|repeat| repeat.times_in(case)).unwrap_or(1);
        let cases: Vec<Vec<Case>> = cases.iter().map(|case| vec![case.clone(); times(case).max(1) as usize]).collect();
        let [input, answer] = ["brute.in", "brute.out"].map(|name| self.runner.scratch().join(name));
        let written =
            fresh_file(&input).and_then(|mut file| write_input(self.problem, &cases, &mut file).map_err(about(&input)));
        written.map_err(RunError::Other)?;
        self.run(&input, &answer, time)?;

        let output = read_text(&answer).map_err(RunError::Other)?;
        let expects_outcomes = matches!(self.problem.ask, Ask::Winner);
        let expected: usize = cases.iter().map(Vec::len).sum();
        let mut printed = self.problem.wording.read_so_many(&output, expects_outcomes, expected).into_iter();
        if printed.len() != expected {
            let advice = "--win and --lose give the words, and --cases the framing";
            let Wording { win, lose, .. } = &self.problem.wording;
            let wanted =
                if expects_outcomes { format!("{win:?} or {lose:?}, or else one line,") } else { "a line".into() };
            let found = quote(output.trim().lines().collect::<Vec<&str>>().join(" / ").as_bytes());
            let cause =
                format!("--brute must print {wanted} for each of {expected} cases, but it printed {found}; {advice}");
            return Err(Stop::new(Reason::Unusable, cause));
        }
        let of_cases = cases.iter().filter_map(|queries| printed.nth(queries.len() - 1));
        Ok(of_cases.map(|printed| Answer { printed, source: Source::Rule }).collect())
    }
}

impl Oracle for Brute<'_> {
    fn name(&self) -> &'static str {
        "the brute force"
    }

    fn source(&self) -> Source {
        Source::Rule
    }

    fn answer(&mut self, case: &Case, budget: &mut Budget) -> Result<Answer, Stop> {
        let mut answers = Vec::new();
        self.answer_all(std::slice::from_ref(case), budget, &mut answers).map(|()| answers.remove(0))
    }

    fn answer_all(&mut self, cases: &[Case], budget: &mut Budget, answers: &mut Vec<Answer>) -> Result<(), Stop> {
        if self.problem.layout.is_listing() {
            let cause = "--brute cannot be asked about one number of a listing; use a layout that reads it";
            return Err(Stop::new(Reason::Unusable, cause));
        }
        for input in cases.chunks(self.problem.most_cases().try_into().unwrap_or(usize::MAX)) {
            budget.check()?;
            // The first run may have a cold interpreter to start.
            let steps = if self.quickest.is_some() { budget.steps } else { u64::MAX };
            let time = budget.time_left().min(Duration::from_nanos(steps.saturating_mul(NANOSECONDS_PER_STEP)));
            let start = Instant::now();
            let answered = self.answer_input(input, time.max(LEAST_TIME));
            budget.spend(steps_in(start.elapsed()));
            answers.extend(answered?);
        }
        Ok(())
    }

    fn answer_file(&mut self, input: &Path, output: &Path, budget: Budget) -> Option<Result<(), Stop>> {
        Some(self.run(input, output, budget.time))
    }
}

fn failure(run: &Run) -> Stop {
    let python_error = TOO_LARGE_FOR_PYTHON.into_iter().find(|error| run.stderr.contains(error));
    match (&run.ending, python_error) {
        (Ending::Time(limit), _) => Stop::after(*limit),
        (Ending::Memory(_), _) => Stop::new(Reason::Size, format!("it was {}", run.ending)),
        (_, Some(error)) => Stop::new(Reason::Size, format!("it crashed with a {error}")),
        _ => {
            let stderr = Judgement::of_ending(run).map_or(String::new(), |judgement| judgement.remarks());
            Stop::fault(format!("{}\n{stderr}", run.ending).trim_end())
        }
    }
}
