//! `grundy time PROBLEM`: time and memory on the worst inputs, beside the limits.

use super::flags::JudgeFlags;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Failure, Outcome, print, warn};
use crate::inputs::{Size, judge_formula};
use crate::judge::{Limits, Program, Runner, Trial, Tried, Verdict, fill, megabytes};
use crate::options::Args;
use crate::oracle::{Budget, Reason, Reference, Stop, Tally};
use crate::problem::Subject;
use crate::spelling::counted;
use std::time::Duration;

/// What a brute force or a search may take for one input. After that, the input's answers are not checked.
const ANSWER_TIME: Duration = Duration::from_secs(2);
/// How long a formula is set against its rule, before it gives any answer.
const JUDGING_THE_FORMULA: Duration = Duration::from_millis(100);

/// What came of one of the worst inputs.
struct Timed {
    name: &'static str,
    cases: u64,
    bytes: u64,
    tried: Tried,
    /// How many of its answers only a formula gave, or why they were not checked.
    checked: Result<Tally, String>,
    shortfall: Option<String>,
}

pub fn run(mut args: Args) -> Outcome {
    let command = args.value("--cmd")?;
    let setup = Setup::take(&mut args)?;
    let flags = JudgeFlags::take(&mut args)?;
    args.finish(0)?;
    let problem = setup.problem();
    let runner = match (&command, &problem.subject) {
        (Some(line), _) => Runner::start(&Program::new("--cmd", line))?,
        (None, Subject::Unknown) => return Err("time needs --cmd, as a layout alone has no solver".to_string().into()),
        (None, _) => Runner::built_in(&setup.resolved.options)?,
    };
    setup.note_assumed_bounds();
    let limits = flags.over(problem);
    let mut reference = setup.any_reference(problem.method)?;
    let mut trial = Trial::new(runner, flags.judge()?, problem, limits);
    let mut progress = Progress::new();
    if let Some(reference) = &mut reference {
        judge_formula(problem, reference, Budget::of_time(JUDGING_THE_FORMULA));
    }
    let mut all = Vec::new();
    for (name, size) in Size::WORST {
        progress.show(|| format!("making {name}"));
        let timed = time_one(&setup, &mut trial, reference.as_mut(), name, size)?;
        progress.clear();
        print(&timed.report(&setup))?;
        all.push(timed);
    }
    let passed = all.iter().all(|timed| timed.tried.judgement.verdict == Verdict::Accepted);
    print(&margins(&all, limits, passed))?;
    // The solver is no submission, and its threads reserve much.
    if let Some(line) = address_space_over_limit(&all, limits).filter(|_| command.is_some()) {
        print(&line)?;
    }
    let spacing = all.iter().find_map(|timed| timed.tried.judgement.spacing.clone());
    let on_formula = reference
        .and_then(|reference| reference.lack_of_rule().or(reference.wrong_formula.map(|wrong| wrong.sentence)));
    for note in on_formula.into_iter().chain(spacing) {
        print(&format!("note: {note}\n"))?;
    }
    all.iter().find_map(|timed| timed.shortfall.as_ref()).inspect(|shortfall| warn(shortfall));
    Ok(passed)
}

fn time_one(
    setup: &Setup,
    trial: &mut Trial,
    reference: Option<&mut Reference>,
    name: &'static str,
    size: Size,
) -> Result<Timed, Failure> {
    let mut generator = setup.inputs().generator(size, setup.seed, None)?;
    let bytes = fill(&trial.input, |file| generator.write(file))?;
    let checked = match reference {
        None => Err("there is no --brute, --rule or --game".into()),
        Some(reference) => {
            match reference.answer_file(&trial.input, &trial.answer, generator.queries_made(), ANSWER_TIME) {
                Ok(tally) => Ok(tally),
                Err(stop @ Stop { reason: Reason::Unusable, .. }) => return Err(stop.into()),
                Err(stop) if stop.is_out_of_reach() => Err(format!("{} did not keep up: {stop}", reference.name())),
                Err(stop) => Err(format!("{} crashed: {stop}", reference.name())),
            }
        }
    };
    let tried = if checked.is_ok() { trial.run()? } else { trial.run_unchecked()? };
    Ok(Timed { name, cases: generator.cases, bytes, tried, checked, shortfall: generator.shortfall() })
}

impl Timed {
    fn report(&self, setup: &Setup) -> String {
        let Timed { name, cases, tried: Tried { run, judgement }, .. } = self;
        let is_accepted = judgement.verdict == Verdict::Accepted;
        let verdict = if is_accepted && self.checked.is_err() { "ran".into() } else { judgement.verdict.to_string() };
        let cases = counted(*cases, "case");
        let input = megabytes(self.bytes);
        let mut text = format!("{name:16} {verdict:3}{}   {cases}, {input:.2} MB of input\n", run.figures());
        if !is_accepted {
            text += &format!(
                "    {}\n{}{}",
                judgement.detail,
                judgement.remarks(),
                setup.remark_on_bounds(judgement.verdict)
            );
            let seed = setup.seed;
            text +=
                &format!("    to get this input, give `grundy generate` the problem and --size {name} --seed {seed}\n");
        } else if let Err(reason) = &self.checked {
            text += &format!("    the answers were not checked, as {reason}\n");
        }
        if let Ok(Tally { cases, by_formula: by_formula @ 1.. }) = self.checked {
            text += &format!("    {by_formula} of {cases} expected answers come only from the formula\n");
        }
        text
    }
}

/// The worst time and memory, beside the limits.
fn margins(all: &[Timed], limits: Limits, passed: bool) -> String {
    // A run that went wrong may have stopped early, and then its figures promise nothing.
    let margin = |used: f64, limit: f64| match (used > limit, passed) {
        (true, _) => ", no margin".into(),
        (false, true) => format!(", margin {:.1}x", limit / used),
        (false, false) => String::new(),
    };
    let origin = |is_assumed: bool| if is_assumed { " (assumed)" } else { "" };
    let runs = || all.iter().map(|timed| &timed.tried.run);

    let used = runs().map(|run| run.time).max().unwrap_or_default().as_secs_f64();
    let limit = limits.time.as_secs_f64();
    let killed = if runs().any(|run| run.was_killed_for_time()) { "killed after " } else { "" };
    let mut text =
        format!("time: {killed}{used:.3} s of {limit} s{}{}\n", origin(limits.time_is_assumed), margin(used, limit));
    if let Some(used) = runs().filter_map(|run| run.memory).max().map(megabytes) {
        let limit = megabytes(limits.memory);
        text +=
            &format!("memory: {used:.1} MB of {limit} MB{}{}\n", origin(limits.memory_is_assumed), margin(used, limit));
    }
    text
}

/// A line on the peak address space, if that is over the limit while resident memory is not.
fn address_space_over_limit(all: &[Timed], limits: Limits) -> Option<String> {
    let runs = || all.iter().map(|timed| &timed.tried.run);
    let reserved = runs().filter_map(|run| run.address_space).max()?;
    let resident = runs().filter_map(|run| run.memory).max()?;
    let (used, limit) = (megabytes(reserved), megabytes(limits.memory));
    (reserved > limits.memory && resident <= limits.memory)
        .then(|| format!("address space: {used:.1} MB of {limit} MB, too much for a judge that limits it\n"))
}
