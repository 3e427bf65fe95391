//! The limits of a run, and what came of it.

use super::launcher::Measures;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::Duration;

/// A megabyte as judges count it.
pub const MEGABYTE: u64 = 1 << 20;

/// A program is killed this part of its time limit late. By then one that never waits has passed the limit in CPU time
/// too, and needs no second run.
const GRACE: f64 = 0.05;
/// A widened time limit is so many times as long, but longer by no more than this.
const WIDENING: u32 = 20;
const MOST_WIDENING: Duration = Duration::from_secs(40);

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Wall time.
    pub time: Duration,
    /// The resident bytes of the largest process. Its stack may grow as large.
    pub memory: u64,
    /// Whether neither the user nor the problem's statement gave that limit.
    pub time_is_assumed: bool,
    pub memory_is_assumed: bool,
    /// Whether they are far above the problem's, and only there to stop a run that does not end.
    pub are_widened: bool,
}

impl Limits {
    /// For when neither the user nor the problem gives any.
    pub const GENEROUS: Limits = Limits {
        time: Duration::from_secs(10),
        memory: 2048 * MEGABYTE,
        time_is_assumed: true,
        memory_is_assumed: true,
        are_widened: false,
    };

    /// For a program with run-time checks, which make it slower and larger.
    pub fn widened(self) -> Limits {
        Limits {
            time: (self.time * WIDENING).clamp(Limits::GENEROUS.time, self.time + MOST_WIDENING),
            memory: self.memory + Limits::GENEROUS.memory,
            time_is_assumed: false,
            memory_is_assumed: false,
            are_widened: true,
        }
    }

    pub(super) fn time_until_killed(&self) -> Duration {
        self.time.saturating_add(self.time.mul_f64(GRACE))
    }
}

/// More output than any right answer has, given the size of one.
pub fn output_limit(answer_bytes: u64) -> u64 {
    answer_bytes.saturating_mul(4).saturating_add(32 * MEGABYTE)
}

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// The exit code or the signal, in words.
    Failed(String),
    /// The limit that was passed.
    Time(Duration),
    Memory(u64),
    Output(u64),
}

impl Ending {
    /// A limit that was passed comes before the program's own failure, which the kill may have caused.
    pub(super) fn of(measures: &Measures, limits: Limits, output_limit: u64) -> Ending {
        if measures.usage.peak_memory > limits.memory {
            Ending::Memory(limits.memory)
        } else if measures.time > limits.time {
            Ending::Time(limits.time)
        } else if measures.output_bytes > output_limit {
            Ending::Output(output_limit)
        } else if measures.exit_code == Some(0) {
            Ending::Finished
        } else {
            Ending::Failed(measures.exit.clone())
        }
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Finished => write!(f, "exit code 0"),
            Ending::Failed(how) => write!(f, "{how}"),
            Ending::Time(limit) => write!(f, "over the limit of {} s", limit.as_secs_f64()),
            Ending::Memory(limit) => write!(f, "over the limit of {} MB", megabytes(*limit)),
            Ending::Output(limit) => write!(f, "more than {} MB of output", limit / MEGABYTE),
        }
    }
}

/// What a program did with one input.
pub struct Run {
    pub ending: Ending,
    pub limits: Limits,
    /// `None` after a signal.
    pub exit_code: Option<i32>,
    /// Wall time.
    pub time: Duration,
    pub cpu_time: Duration,
    /// Peak bytes, if the system told them.
    pub memory: Option<u64>,
    /// Peak bytes of address space, if the system told them.
    pub address_space: Option<u64>,
    /// The file of standard output, which the next run replaces.
    pub output: PathBuf,
    pub output_bytes: u64,
    /// The last lines of standard error, safe to print.
    pub stderr: String,
}

impl Run {
    /// Wall time, memory and CPU time, in columns of fixed widths.
    pub fn figures(&self) -> String {
        let memory = self.memory.map_or(String::new(), |bytes| format!("{:.1} MB", megabytes(bytes)));
        format!("{:8.3} s{memory:>11}   cpu {:.3} s", self.time.as_secs_f64(), self.cpu_time.as_secs_f64())
    }

    /// Whether it had not ended when its time was up.
    pub fn was_killed_for_time(&self) -> bool {
        matches!(self.ending, Ending::Time(_)) && self.time >= self.limits.time_until_killed()
    }

    /// Whether it ran out of wall time but not of CPU time, as a right program can on a busy machine.
    pub(super) fn was_kept_waiting(&self) -> bool {
        matches!(self.ending, Ending::Time(limit) if self.cpu_time <= limit)
    }
}
