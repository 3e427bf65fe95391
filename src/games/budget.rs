//! How much work an answer may take, and why there may be none.

use std::fmt::{self, Display, Formatter};
use std::time::{Duration, Instant};

/// About how long a step takes. It turns time into steps for a search, and steps into time for a program.
pub const NANOSECONDS_PER_STEP: u64 = 10;

/// Steps and time. Steps are the same on every machine; a *step* is about one round of a loop in a rule file.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Those that are left.
    pub steps: u64,
    /// All of it, from `since` on.
    pub time: Duration,
    since: Instant,
}

impl Budget {
    pub fn unlimited() -> Budget {
        Budget::of_time(Duration::MAX)
    }

    /// From now on.
    pub fn of_time(time: Duration) -> Budget {
        Budget { steps: u64::MAX, time, since: Instant::now() }
    }

    /// The same time, with these steps.
    pub fn with_steps(self, steps: u64) -> Budget {
        Budget { steps, ..self }
    }

    /// The same time, with one of so many equal parts of the steps.
    pub fn part(self, parts: u64) -> Budget {
        self.with_steps(self.steps / parts)
    }

    pub fn spend(&mut self, steps: u64) {
        self.steps = self.steps.saturating_sub(steps);
    }

    /// Lets the work take at most so many of the steps.
    pub fn lend<T>(&mut self, most: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = most.min(self.steps);
        let mut left = self.with_steps(lent);
        let result = work(&mut left);
        self.spend(lent - left.steps);
        result
    }

    pub fn time_left(self) -> Duration {
        self.time.saturating_sub(self.since.elapsed())
    }

    pub fn is_spent(self) -> bool {
        self.steps == 0 || self.time_left().is_zero()
    }

    /// Stops, if it is spent.
    pub fn check(self) -> Result<(), Stop> {
        match self.steps {
            0 => Err(Stop::new(Reason::Steps, "it took too many steps")),
            _ if self.time_left().is_zero() => Err(Stop::after(self.time)),
            _ => Ok(()),
        }
    }
}

/// The steps that take about this long.
pub fn steps_in(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX) / NANOSECONDS_PER_STEP
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub reason: Reason,
    /// For the user. It may have several lines.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The budget's time has passed.
    Time,
    /// Its steps are spent.
    Steps,
    /// A limit on memory, on depth or on a table was met.
    Size,
    /// A number needs more than 64 bits.
    Overflow,
    /// The rule file or the brute force has a bug.
    Fault,
    /// Nothing could be asked: a program does not start, or a file cannot be written.
    Unusable,
}

impl Stop {
    pub fn new(reason: Reason, message: impl Into<String>) -> Stop {
        Stop { reason, message: message.into() }
    }

    pub fn fault(message: impl Into<String>) -> Stop {
        Stop::new(Reason::Fault, message)
    }

    /// For having had this much time.
    pub fn after(time: Duration) -> Stop {
        Stop::new(Reason::Time, format!("it took more than {:.1} s", time.as_secs_f64()))
    }

    /// Whether a smaller case may yet be answered.
    pub fn is_out_of_reach(&self) -> bool {
        !matches!(self.reason, Reason::Fault | Reason::Unusable)
    }

    /// The message without the source line and the advice under it.
    pub fn headline(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }
}

impl Display for Stop {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl From<Stop> for String {
    fn from(stop: Stop) -> String {
        stop.message
    }
}
