//! What a judge says of one run, and why.

use super::{Ending, Run};
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
        })
    }
}

/// A verdict and its reason. All its text is safe to print.
pub struct Judgement {
    pub verdict: Verdict,
    /// One line; empty when accepted.
    pub detail: String,
    /// The line of the first difference.
    pub line: Option<u64>,
    /// What else may explain a failure, a line each.
    pub notes: Vec<String>,
    /// The end of standard error, after a failure.
    pub stderr: String,
    /// The last lines between the program and an interactor, after a failure.
    pub dialogue: Vec<String>,
    /// For an accepted output whose spacing is not the answer's: a sentence that says so, and where.
    pub spacing: Option<String>,
}

impl Judgement {
    pub fn new(verdict: Verdict, detail: String) -> Judgement {
        Judgement {
            verdict,
            detail,
            line: None,
            notes: Vec::new(),
            stderr: String::new(),
            dialogue: Vec::new(),
            spacing: None,
        }
    }

    pub fn accepted() -> Judgement {
        Judgement::new(Verdict::Accepted, String::new())
    }

    /// The verdict that needs no look at the output; `None` if the program ended well and within its limits.
    pub fn of_ending(run: &Run) -> Option<Judgement> {
        let verdict = match run.ending {
            Ending::Finished => return None,
            Ending::Failed(_) => Verdict::RuntimeError,
            Ending::Time(_) => Verdict::TimeLimit,
            Ending::Memory(_) => Verdict::MemoryLimit,
            Ending::Output(_) => Verdict::WrongAnswer,
        };
        let mut judgement = Judgement::new(verdict, run.ending.to_string());
        if verdict == Verdict::TimeLimit && run.limits.time_is_assumed {
            judgement.notes.push("that limit is assumed, and not the statement's; --time-limit sets it".into());
        }
        if verdict == Verdict::MemoryLimit && run.limits.memory_is_assumed {
            judgement.notes.push("that limit is assumed, and not the statement's; --memory-limit sets it".into());
        }
        if verdict.is_over_a_limit() && run.limits.are_widened {
            judgement.notes.push("that is far above the problem's limit, which --sanitize does not judge".into());
        }
        if run.was_killed_for_time() {
            judgement.notes.push("it was killed, so it is not known how long it needs".into());
        }
        if run.was_kept_waiting() {
            let seconds = run.cpu_time.as_secs_f64();
            judgement
                .notes
                .push(format!("its CPU time until then was {seconds:.3} s: it waits, or the machine is busy"));
        }
        judgement.stderr = run.stderr.clone();
        Some(judgement)
    }

    /// The lines to print under the detail, each indented and ended: the dialogue, the end of standard error, the notes.
    pub fn remarks(&self) -> String {
        let dialogue = self.dialogue.iter().map(|line| format!("    {line}\n"));
        let stderr = self.stderr.lines().map(|line| format!("    | {line}\n"));
        let notes = self.notes.iter().map(|note| format!("    {note}\n"));
        dialogue.chain(stderr).chain(notes).collect()
    }
}
