//! The report on one program: a line for each pair, with the reason under each failure.

use super::results::Results;
use crate::cli::terminal;
use crate::judge::Row;
use crate::judge::pairs::Pair;
use crate::judge::{megabytes, printable};

/// Names longer than this push their own line out, and not every line.
const WIDEST_NAME: usize = 56;
const RED: u8 = 31;
const GREEN: u8 = 32;
/// The columns of the verdicts `TLE` and `MLE`.
const VERDICT_WIDTH: usize = 3;

/// Lays rows out as they come.
pub struct Report {
    pub name_width: usize,
    has_colour: bool,
}

impl Report {
    pub fn new(pairs: &[Pair]) -> Report {
        let widths = pairs.iter().map(|pair| pair.name().chars().count().min(WIDEST_NAME));
        Report { name_width: widths.max().unwrap_or(0), has_colour: terminal::colour() }
    }

    /// In green if it `passed`, else in red.
    pub fn paint(&self, text: &str, passed: bool) -> String {
        let colour = if passed { GREEN } else { RED };
        if self.has_colour { format!("\x1b[1;{colour}m{text}\x1b[0m") } else { text.into() }
    }

    /// The built-in solver's rows have no figures, so its report is the same every time.
    pub fn row(&self, row: &Row) -> String {
        let verdict = verdict_of(row);
        let mut text = format!("{:width$}  ", row.pair.name(), width = self.name_width);
        text += &self.paint(&verdict, row.passed());
        if let Some(run) = &row.run {
            text += &" ".repeat(VERDICT_WIDTH.saturating_sub(verdict.len()));
            text += &run.figures();
        }
        format!("{text}\n{}", reasons(row))
    }

    pub fn summary(&self, results: &Results) -> String {
        let score = format!("{} of {} passed", results.passed(), results.rows.len());
        let mut text = self.paint(&score, results.all_passed());
        if let Some((pair, time)) = results.slowest().filter(|_| results.command.is_some()) {
            text += &format!("; slowest: {}, {:.3} s", pair.name(), time.as_secs_f64());
        }
        if let Some(memory) = results.peak_memory() {
            text += &format!("; peak memory: {:.1} MB", megabytes(memory));
        }
        text + "\n"
    }
}

pub fn verdict_of(row: &Row) -> String {
    row.verdict().map_or("FAIL".into(), |verdict| verdict.to_string())
}

/// The indented lines that go under a verdict.
pub fn reasons(row: &Row) -> String {
    let lines = row.detail().lines().chain(row.warning.as_deref());
    let mut text: String = lines.map(|line| format!("    {}\n", printable(line.as_bytes()))).collect();
    if let Ok(judgement) = &row.judgement {
        text += &judgement.remarks();
    }
    text
}
