//! `grundy time PROBLEM`: time and memory on the worst inputs, beside the limits.

use super::flags::JudgeFlags;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Failure, Outcome, print, warn};
use crate::inputs::Size;
use crate::judge::{Limits, Program, Reference, Reply, Runner, Trial, Tried, Verdict, fill, megabytes};
use crate::options::Args;
use crate::problem::Subject;
use crate::spelling::counted;
use std::time::Duration;

/// What a brute force or a search may take for one input. After that, the input's answers are not checked.
const ANSWER_TIME: Duration = Duration::from_secs(2);

/// What came of one of the worst inputs.
struct Timed {
    name: &'static str,
    cases: u64,
    bytes: u64,
    tried: Tried,
    /// Why its answers were not checked, if they were not.
    unchecked: Option<String>,
    shortfall: Option<String>,
}

pub fn run(mut args: Args) -> Outcome {
    let command = args.value("--cmd")?;
    let setup = Setup::take(&mut args)?;
    let flags = JudgeFlags::take(&mut args)?;
    args.finish(0)?;
    let problem = setup.problem();
    let runner = match (command, &problem.subject) {
        (Some(line), _) => Runner::start(&Program::new("--cmd", line))?,
        (None, Subject::Unknown) => return Err("time needs --cmd, as a layout alone has no solver".to_string().into()),
        (None, _) => Runner::built_in(&setup.resolved.options)?,
    };
    setup.note_assumed_bounds();
    let limits = flags.over(problem);
    let mut reference = Reference::start(problem, setup.brute.as_ref())?;
    let mut trial = Trial::new(runner, flags.judge()?, problem, limits);
    let mut progress = Progress::new();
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
    if let Some(spacing) = all.iter().find_map(|timed| timed.tried.judgement.spacing.as_ref()) {
        print(&format!("note: {spacing}\n"))?;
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
    let mut generator = setup.generator(size, setup.seed)?;
    let bytes = fill(&trial.input, |file| generator.write(file))?;
    let unchecked = match reference {
        None => Some("there is no --brute, --rule or --game".into()),
        Some(reference) => {
            match reference.answer(&trial.input, &trial.answer, generator.queries_made(), ANSWER_TIME)? {
                Reply::Answered(()) => None,
                Reply::TooSlow(reason) => Some(format!("{} did not keep up: {reason}", reference.name())),
                Reply::Crashed(how) => Some(format!("{} crashed: {how}", reference.name())),
            }
        }
    };
    let tried = if unchecked.is_some() { trial.run_unchecked()? } else { trial.run()? };
    Ok(Timed { name, cases: generator.cases, bytes, tried, unchecked, shortfall: generator.shortfall() })
}

impl Timed {
    fn report(&self, setup: &Setup) -> String {
        let Timed { name, cases, tried: Tried { run, judgement }, .. } = self;
        let is_accepted = judgement.verdict == Verdict::Accepted;
        let verdict =
            if is_accepted && self.unchecked.is_some() { "ran".into() } else { judgement.verdict.to_string() };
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
        } else if let Some(reason) = &self.unchecked {
            text += &format!("    the answers were not checked, as {reason}\n");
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
    let mut text = format!("time: {used:.3} s of {limit} s{}{}\n", origin(limits.time_is_assumed), margin(used, limit));
    if let Some(used) = runs().filter_map(|run| run.memory).max().map(megabytes) {
        let limit = megabytes(limits.memory);
        text +=
            &format!("memory: {used:.1} MB of {limit} MB{}{}\n", origin(limits.memory_is_assumed), margin(used, limit));
    }
    text
}
