//! `grundy time PROBLEM`: time and memory on the worst inputs that can be found, beside the limits.

use super::flags::{JudgeFlags, take_only_command, warn_of_idle_options};
use super::saving::save_files;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Failure, Outcome, print, warn};
use crate::inputs::{Size, judge_formula};
use crate::judge::timing::{self, Origin, Timed, Timer};
use crate::judge::{Judge, MEGABYTE, Runner, Trial, about};
use crate::options::Args;
use crate::oracle::Budget;
use crate::problem::Subject;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How long a formula is set against its rule, before it gives any answer.
const JUDGING_THE_FORMULA: Duration = Duration::from_millis(100);
/// The hunt on a user's program, unless `--seconds` is given. Its shapes may go on for longer, so that a slow program
/// meets them all. The solver is hunted on only if that is asked for.
const USUAL_HUNT: Duration = Duration::from_secs(5);
const USUAL_TIME_FOR_SHAPES: Duration = Duration::from_secs(20);
/// A larger input is not saved if `generate` can make it again.
const MOST_SAVED_BYTES: u64 = 100 * MEGABYTE;

pub fn run(mut args: Args) -> Outcome {
    let command = take_only_command(&mut args)?;
    let folder = args.path("--save")?;
    let seconds = args.amount("--seconds", "seconds", 0.0..=86400.0)?.map(Duration::from_secs_f64);
    let has_hunt = seconds.map_or(command.is_some(), |seconds| !seconds.is_zero());
    let setup = Setup::take(&mut args)?;
    let flags = JudgeFlags::take(&mut args, setup.resolved.folder.as_deref())?;
    args.finish(0)?;
    warn_of_idle_options(&setup.given, [&flags.judging].into_iter());
    let problem = setup.problem();
    let runner = match (&command, flags.need_of_a_program(), &problem.subject) {
        (Some(line), ..) => flags.start(line)?,
        (None, Some(need), _) => return Err(need.into()),
        (None, _, Subject::Unknown) => {
            return Err("time needs --cmd, as a layout alone has no solver".to_string().into());
        }
        (None, ..) => Runner::built_in(&setup.resolved.options)?,
    };
    setup.note_assumed_bounds();
    let limits = flags.over(problem);
    let mut reference = if flags.judging.reads_answers() { setup.any_reference(problem.method)? } else { None };
    let trial = Trial::new(runner, Judge::new(&flags.judging)?, problem, limits);
    if let Some(reference) = &mut reference {
        judge_formula(problem, reference, Budget::of_time(JUDGING_THE_FORMULA));
    }
    let mut timer = Timer { inputs: setup.inputs(), seed: setup.seed, trial, reference, shortfall: None };

    let mut teller = Teller { setup: &setup, folder, has_saved: false };
    let mut sizes = Vec::new();
    for (name, size) in Size::WORST {
        let mut progress = Progress::new();
        progress.show(|| format!("making {name}"));
        let timed = timer.time_size(name, size)?;
        progress.clear();
        teller.tell(&timed, &timer.trial)?;
        sizes.push(timed);
    }
    let passed = sizes.iter().all(Timed::passed);
    let (for_shapes, for_all) = (seconds.unwrap_or(USUAL_TIME_FOR_SHAPES), seconds.unwrap_or(USUAL_HUNT));
    let hunt = || timing::hunt(&mut timer, for_shapes, for_all, &mut Progress::new());
    let hunted = (passed && has_hunt).then(hunt).transpose()?;
    let worst = hunted.as_ref().and_then(|hunted| hunted.worst.as_ref());
    worst.map(|worst| teller.tell(worst, &timer.trial)).transpose()?;
    print(&timing::summary(&sizes, hunted.as_ref(), limits, command.is_some()))?;

    let spacing = sizes.iter().find_map(|timed| timed.tried.judgement.spacing.clone());
    let on_formula = (timer.reference)
        .and_then(|reference| reference.lack_of_rule().or(reference.wrong_formula.map(|wrong| wrong.sentence)));
    for note in on_formula.into_iter().chain(spacing) {
        print(&format!("note: {note}\n"))?;
    }
    timer.shortfall.inspect(|shortfall| warn(shortfall));
    Ok(passed && worst.is_none_or(Timed::passed))
}

/// Reports on each input, and saves the first that is worth it.
struct Teller<'a> {
    setup: &'a Setup,
    folder: Option<PathBuf>,
    has_saved: bool,
}

impl Teller<'_> {
    /// The trial must still have that input.
    fn tell(&mut self, timed: &Timed, trial: &Trial) -> Result<(), Failure> {
        print(&timed.report(self.setup.seed, &self.setup.remark_on_bounds(timed.verdict())))?;
        let is_worth_saving = match timed.origin {
            Origin::Size(_) => timed.verdict().is_over_a_limit() && timed.bytes <= MOST_SAVED_BYTES,
            Origin::Hunt(_) => !timed.passed(),
        };
        if is_worth_saving && !self.has_saved {
            self.has_saved = true;
            match self.save(timed, trial) {
                Ok(names) => _ = print(&format!("    saved as {names}\n"))?,
                Err(error) => warn(&format!("cannot save the input: {error}")),
            }
        }
        Ok(())
    }

    fn save(&self, timed: &Timed, trial: &Trial) -> Result<String, String> {
        let read = |path: &Path| fs::read(path).map_err(about(path));
        // `check` would miss the answer to a file that is named as an input.
        let ending = if timed.is_answered() || trial.is_interactive() { "in" } else { "txt" };
        let mut files = vec![(ending, read(&trial.input)?)];
        if timed.is_answered() {
            files.push(("out", read(&trial.answer)?));
        }
        save_files(self.setup, self.folder.clone(), timing::NAME, &files)
    }
}
