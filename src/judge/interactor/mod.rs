//! A program plays against a user's interactor, and one of them is blamed as a judge would.

mod channel;
mod dialogue;
mod session;

use super::checker::Checker;
use super::validator::{Calling, Opinion, Role, Validator};
use super::{Judgement, Limits, Program, Run, RunError, Runner, Task, Tried, Verdict, output_limit};
use crate::oracle::{Answer, Budget, Oracle, Reason, Source, Stop};
use crate::problem::case::Case;
use session::{Recording, Session, Table};
use std::path::Path;
use std::time::Duration;

/// What the interactor may take beside the program's time.
const OWN_TIME: Duration = Limits::GENEROUS.time;
/// Two sides that have both slept for this long, or for half the time limit, wait for each other.
const DEADLOCK: Duration = Duration::from_millis(100);
/// A run whose whole dialogue is recorded may take this many times as long.
const RECORDING_FACTOR: u32 = 4;

pub(super) struct Interactor {
    validator: Validator,
    /// It judges the file that the interactor writes.
    checker: Option<Checker>,
}

/// One session, judged.
struct Round {
    tried: Tried,
    dialogue: Option<Vec<String>>,
    /// If the program may have run out of time only by waiting: the wall time that it should get instead.
    fair_time: Option<Duration>,
}

impl Interactor {
    pub fn start(program: &Program, checker: Option<Checker>, calling: &Calling) -> Result<Interactor, RunError> {
        Ok(Interactor { validator: Validator::start(program, Role::Interactor, calling)?, checker })
    }

    /// A long dialogue goes through plain pipes, where nobody can hear it. If it fails, it is played again to be shown.
    pub fn play(&mut self, runner: &mut Runner, task: &Task) -> Result<Tried, RunError> {
        self.validator.set_test(task.input, task.answer)?;
        let mut wall_time = task.limits.time;
        let mut round = self.unhindered_round(runner, task, wall_time)?;
        if let Some(fair_time) = round.fair_time {
            wall_time = fair_time;
            round = self.unhindered_round(runner, task, wall_time)?;
        }
        let Round { mut tried, dialogue, .. } = round;
        let Judgement { verdict, notes, .. } = &mut tried.judgement;
        if *verdict == Verdict::Accepted {
            return Ok(tried);
        }
        if let Some(dialogue) = dialogue {
            tried.judgement.dialogue = dialogue;
            return Ok(tried);
        }
        let factor = if *verdict == Verdict::TimeLimit { 1 } else { RECORDING_FACTOR };
        let slower = Task { limits: Limits { time: task.limits.time * factor, ..task.limits }, ..*task };
        match self.round(runner, &slower, wall_time * factor, Recording::Whole)? {
            Some(again) if again.tried.judgement.verdict == *verdict => {
                notes.push("the dialogue is that of a second run, as a long one is not recorded at first".into());
                tried.judgement.dialogue = again.dialogue.unwrap_or_default();
            }
            _ => notes.push("a long dialogue is not recorded at first, and a second run did not fail alike".into()),
        }
        Ok(tried)
    }

    /// Recorded only if that costs next to nothing.
    fn unhindered_round(&mut self, runner: &mut Runner, task: &Task, wall_time: Duration) -> Result<Round, RunError> {
        match self.round(runner, task, wall_time, Recording::WhileShort)? {
            Some(round) => Ok(round),
            None => Ok(self.round(runner, task, wall_time, Recording::Off)?.expect("only a recording is given up")),
        }
    }

    /// The program is killed after `wall_time`. If it ends before, the time that the interactor was busy is not its own.
    fn round(
        &mut self,
        runner: &mut Runner,
        task: &Task,
        wall_time: Duration,
        recording: Recording,
    ) -> Result<Option<Round>, RunError> {
        self.validator.clear()?;
        let program_limits = Limits { time: wall_time, ..task.limits };
        let interactor_limits = Limits { time: program_limits.time_until_killed() + OWN_TIME, ..Limits::GENEROUS };
        let table = Table { program: runner, interactor: &self.validator, program_limits, interactor_limits };
        let Some(Session { mut program, interactor, left_waiting, dialogue }) = table.play(recording)? else {
            return Ok(None);
        };
        let thinking = interactor.as_ref().map_or(Duration::ZERO, |measures| measures.activity.busy);
        let interactor = self.validator.runner.run_of(interactor, interactor_limits, output_limit(0))?;
        let mut both_idle = Duration::ZERO;
        if let Ok(measures) = &mut program {
            both_idle = measures.activity.idle.min(left_waiting.unwrap_or_default());
            if measures.time < program_limits.time_until_killed() {
                let own_time = measures.time.saturating_sub(thinking);
                measures.time = own_time.max(measures.usage.cpu_time.min(measures.time));
            }
        }
        let run = runner.run_of(program, task.limits, output_limit(0))?;

        let opinion = self.validator.opinion(&interactor).map_err(|error| with_dialogue(error, &dialogue))?;
        let mut judgement = self.blame(task, &run, opinion, left_waiting.is_some())?;
        let is_late = judgement.verdict == Verdict::TimeLimit;
        let is_deadlock = is_late && both_idle >= DEADLOCK.min(task.limits.time / 2);
        if is_deadlock {
            judgement.notes =
                vec!["both sides were waiting for each other: a flush may be missing, or a line end".into()];
        }
        let has_waited = is_late && !is_deadlock && run.was_kept_waiting();
        let fair_time = has_waited.then(|| fair_time(&run, thinking));
        Ok(Some(Round { tried: Tried { run, judgement }, dialogue, fair_time }))
    }

    /// In order: a rejection of what the program said, the program's own failure, and the interactor's last word.
    fn blame(&mut self, task: &Task, run: &Run, opinion: Opinion, saw_failure: bool) -> Result<Judgement, RunError> {
        let rejection = match opinion {
            Opinion::Accepts => None,
            Opinion::Scores(Some(_), _) if self.checker.is_some() => None,
            Opinion::Scores(Some(_), said) => Some(format!("{said} (only a checker can tell if those are all)")),
            Opinion::Rejects(reason) | Opinion::Scores(None, reason) => Some(reason),
        };
        let judgement = match (rejection, Judgement::of_ending(run), &mut self.checker) {
            (Some(_), Some(failure), _) if saw_failure => failure,
            (Some(reason), ..) => Judgement::new(Verdict::WrongAnswer, format!("the interactor says: {reason}")),
            (None, Some(failure), _) => failure,
            (None, None, Some(checker)) => checker.judge(task.input, &self.validator.output, task.answer)?,
            (None, None, None) => Judgement::accepted(),
        };
        let is_accepted = judgement.verdict == Verdict::Accepted;
        Ok(Judgement { stderr: if is_accepted { String::new() } else { run.stderr.clone() }, ..judgement })
    }
}

/// The time limit, and twice what the interactor would take beside it if both went on as they did.
fn fair_time(program: &Run, thinking: Duration) -> Duration {
    let own_time = program.time.saturating_sub(thinking);
    let interactors_share = thinking.as_secs_f64() / own_time.as_secs_f64();
    let allowance = 2.0 * interactors_share * program.limits.time.as_secs_f64();
    program.limits.time + Duration::from_secs_f64(allowance.min(OWN_TIME.as_secs_f64()))
}

fn with_dialogue(error: RunError, dialogue: &Option<Vec<String>>) -> RunError {
    let lines = dialogue.iter().flatten();
    RunError::BrokenValidator(lines.fold(error.to_string(), |message, line| format!("{message}\n{line}")))
}

/// Stands in for a reference where the interactor needs none: each answer file is empty.
pub struct NoAnswers;

impl Oracle for NoAnswers {
    fn name(&self) -> &'static str {
        "the interactor"
    }

    fn source(&self) -> Source {
        Source::Rule
    }

    fn answer(&mut self, _: &Case, _: &mut Budget) -> Result<Answer, Stop> {
        Err(Stop::new(Reason::Unusable, "an interactor gives no answers"))
    }

    fn answer_file(&mut self, _: &Path, output: &Path, _: Budget) -> Option<Result<(), Stop>> {
        Some(super::fill(output, |_| Ok(())).map(drop))
    }
}
