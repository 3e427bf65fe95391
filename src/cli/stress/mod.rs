//! `grundy stress PROBLEM --cmd CMD`: finds an input that a program gets wrong, and shrinks it.

mod reach;
mod report;
mod schedule;

use super::flags::JudgeFlags;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Failure, Outcome, print, warn};
use crate::inputs::{Size, shrink, write_input};
use crate::judge::{Program, Reference, Reply, Runner, Trial, Verdict, about, fill};
use crate::math::Dice;
use crate::options::Args;
use crate::problem::case::Case;
use reach::Reach;
use report::{Found, excerpt};
use schedule::Schedule;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

const USUAL_SECONDS: f64 = 5.0;
/// Sizes that have not had a turn may take this much longer.
const GRACE: Duration = Duration::from_secs(1);
const SHRINKING: Duration = Duration::from_secs(10);
/// One input may take a tenth of the time to draw, and as much to answer, but at least this long.
const TIME_SHARES: u32 = 10;
const LEAST_SHARE: Duration = Duration::from_millis(500);
/// The time for the first answer, when it is not known how long a brute force takes to start.
const FIRST_ANSWER: Duration = Duration::from_secs(10);

/// An input: its cases, each as the list of its queries.
type Cases = Vec<Vec<Case>>;

struct Stress<'a> {
    setup: &'a Setup,
    trial: Trial<'a>,
    reference: Reference<'a>,
    progress: Progress,
    /// The time for drawing or answering one input.
    share: Duration,
    /// What the program has been run on.
    inputs: u64,
    cases: u64,
    reach: Reach,
    /// Why the reference first left an input unanswered, how the inputs first fell short, and how the spacing differed.
    lag: Option<String>,
    shortfall: Option<String>,
    spacing: Option<String>,
}

pub fn run(mut args: Args) -> Outcome {
    let command = args.value("--cmd")?.ok_or("stress needs --cmd, the program to test".to_string())?;
    let folder = args.path("--save")?;
    let time = Duration::from_secs_f64(args.amount("--seconds", "seconds", 0.0..=86400.0)?.unwrap_or(USUAL_SECONDS));
    let only_size = args.choice("--size", &Size::NAMES)?;
    let setup = Setup::take(&mut args)?;
    let flags = JudgeFlags::take(&mut args)?;
    args.finish(0)?;

    let problem = setup.problem();
    let reference = setup.reference()?;
    setup.note_assumed_bounds();
    let mut schedule = match only_size {
        Some(size) => Schedule::of_one_size(size),
        None if reference.always_keeps_up() => Schedule::for_a_solver(),
        None => Schedule::growing(problem),
    };
    let runner = Runner::start(&Program::new("--cmd", command))?;
    let mut stress = Stress {
        setup: &setup,
        trial: Trial::new(runner, flags.judge()?, problem, flags.over(problem)),
        reference,
        progress: Progress::new(),
        share: LEAST_SHARE.max(time / TIME_SHARES),
        inputs: 0,
        cases: 0,
        reach: Reach::default(),
        lag: None,
        shortfall: None,
        spacing: None,
    };
    let start = Instant::now();
    let Some((input, found)) = stress.search(&mut schedule, start + time)? else {
        stress.progress.clear();
        stress.shortfall.as_ref().inspect(|shortfall| warn(shortfall));
        return print(&stress.summary(&schedule, start.elapsed(), only_size.is_some()));
    };
    let found = stress.shrink(input, found);
    stress.progress.clear();
    print(&found.report(&setup, &stress.reference, stress.cases)?)?;
    print(&format!("saved as {}\n", found.save(&setup, folder)?))?;
    Ok(false)
}

impl Stress<'_> {
    /// The first input that the program fails on, if one comes in time.
    fn search(&mut self, schedule: &mut Schedule, deadline: Instant) -> Result<Option<(Cases, Found)>, Failure> {
        let mut seeds = Dice::new(self.setup.seed);
        while let Some(size) = schedule.next(Instant::now() >= deadline) {
            let start = Instant::now();
            let mut generator = self.setup.generator(size, seeds.next())?;
            let input = generator.cases_until(start + self.share)?;
            self.shortfall = self.shortfall.take().or(generator.shortfall());
            let is_answered = self.prepare(&input, generator.queries_made())?;
            if is_answered {
                self.inputs += 1;
                self.cases += generator.queries_made();
                self.progress.show(|| format!("{} cases", self.cases));
                let mut tried = self.trial.run()?;
                if tried.judgement.verdict != Verdict::Accepted {
                    return Ok(Some((input, Found::keep(&self.trial, tried)?)));
                }
                self.spacing = self.spacing.take().or(tried.judgement.spacing.take());
                self.reach.extend_to(&input);
            }
            schedule.record(start.elapsed(), is_answered);
            if Instant::now() >= deadline + GRACE {
                break;
            }
        }
        Ok(None)
    }

    /// Writes the input and its answer. False if the reference does not keep up.
    fn prepare(&mut self, input: &[Vec<Case>], queries: u64) -> Result<bool, Failure> {
        fill(&self.trial.input, |file| Ok(write_input(self.setup.problem(), input, file)?))?;
        let time = if self.inputs == 0 { FIRST_ANSWER } else { self.share };
        let name = self.reference.name();
        let complaint = match self.reference.answer(&self.trial.input, &self.trial.answer, queries, time)? {
            Reply::Answered(()) => return Ok(true),
            Reply::TooSlow(reason) if self.inputs > 0 => {
                self.lag.get_or_insert(reason);
                return Ok(false);
            }
            Reply::TooSlow(reason) => format!("{name} does not keep up even with the first input: {reason}"),
            Reply::Crashed(how) if self.inputs == 0 => format!("{name} crashed: {how}"),
            Reply::Crashed(how) => format!(
                "{name} crashed: {how}\nthe program passed the {} cases before that; --size or --bounds would keep the inputs smaller",
                self.cases
            ),
        };
        let text = std::fs::read(&self.trial.input).map_err(about(&self.trial.input))?;
        Err(format!("{complaint}\ninput:\n{}", excerpt(&text).trim_end()).into())
    }

    fn summary(&self, schedule: &Schedule, time: Duration, has_one_size: bool) -> String {
        let mut text =
            format!("no failure in {} cases ({} inputs, {:.1} s)\n", self.cases, self.inputs, time.as_secs_f64());
        let name = self.reference.name();
        let reach = self.reach.show(&self.setup.problem().layout);
        match (&self.lag, schedule.is_complete()) {
            (Some(reason), false) => {
                text += &format!("{name} kept up as far as {reach}\nlarger inputs were not checked, as {reason}\n");
            }
            _ if has_one_size => {}
            (None, false) => text += &format!("the inputs grew as far as {reach}; more --seconds would go further\n"),
            (_, true) if !self.reference.always_keeps_up() => text += &format!("{name} kept up as far as the bounds\n"),
            (_, true) => {}
        }
        self.spacing.iter().fold(text, |text, spacing| format!("{text}note: {spacing}\n"))
    }

    /// The smallest input that is found to get the same verdict.
    fn shrink(&mut self, input: Cases, mut found: Found) -> Found {
        let deadline = Instant::now() + SHRINKING;
        let verdict = found.judgement.verdict;
        let hasher = RandomState::new();
        let mut tried_before = HashSet::new();
        let problem = self.setup.problem();
        shrink(problem, input, deadline, &mut |input| {
            self.progress.show(|| format!("{verdict}; shrinking, now {} bytes", found.input.len()));
            let mut text = Vec::new();
            let is_new = write_input(problem, input, &mut text).is_ok() && tried_before.insert(hasher.hash_one(&text));
            let queries = input.iter().map(Vec::len).sum::<usize>() as u64;
            let smaller = if is_new { self.failure_on(&text, queries, deadline) } else { None };
            smaller.filter(|smaller| smaller.judgement.verdict == verdict).map(|smaller| found = smaller).is_some()
        });
        found
    }

    /// What goes wrong here with the reference, or with us, only means that this input is of no use.
    fn failure_on(&mut self, input: &[u8], queries: u64, deadline: Instant) -> Option<Found> {
        fill(&self.trial.input, |file| Ok(file.write_all(input)?)).ok()?;
        let time = self.share.min(deadline.saturating_duration_since(Instant::now()));
        let Ok(Reply::Answered(())) = self.reference.answer(&self.trial.input, &self.trial.answer, queries, time)
        else {
            return None;
        };
        let tried =
            self.trial.run_before(deadline).ok()?.filter(|tried| tried.judgement.verdict != Verdict::Accepted)?;
        Found::keep(&self.trial, tried).ok()
    }
}
