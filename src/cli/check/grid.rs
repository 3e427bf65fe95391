//! The report on several programs: a line for each pair, and a column for each program.

use super::report::{Report, reasons, verdict_of};
use super::results::Results;
use crate::judge::Row;
use crate::judge::megabytes;
use crate::judge::pairs::Pair;
use std::time::Duration;

/// Room for `FAIL  10.000 s`.
const NARROWEST_COLUMN: usize = 14;
/// If a CMD is longer, the columns are numbered, and the CMDs are listed above them.
const WIDEST_COLUMN: usize = 30;
/// The longest label of a line of totals.
const SLOWEST: &str = "slowest";

pub struct Grid {
    report: Report,
    /// What the columns are called, and how wide they are.
    titles: Vec<String>,
    widths: Vec<usize>,
}

/// The text of a cell, and whether it is to be painted as a pass or as a failure.
type Cell = (String, Option<bool>);

impl Grid {
    pub fn new(pairs: &[Pair], programs: &[Results]) -> Grid {
        let mut titles: Vec<String> = programs.iter().map(Results::name).collect();
        if titles.iter().any(|title| title.chars().count() > WIDEST_COLUMN) {
            titles = (1..=programs.len()).map(|number| format!("#{number}")).collect();
        }
        let widths = titles.iter().map(|title| title.chars().count().max(NARROWEST_COLUMN)).collect();
        Grid { report: Report::new(pairs), titles, widths }
    }

    fn heading(&self, programs: &[Results]) -> String {
        let mut text = String::new();
        for (title, program) in self.titles.iter().zip(programs).filter(|(title, program)| **title != program.name()) {
            text += &format!("{title}: {}\n", program.name());
        }
        text + &self.line("test", self.titles.iter().map(|title| (title.clone(), None)))
    }

    /// The line of the pair that all the programs have just run. The heading comes with the first.
    pub fn last_row(&self, pair: &Pair, programs: &[Results]) -> String {
        let cell = |row: &Row| (format!("{:4} {}", verdict_of(row), seconds(row.time)), Some(row.passed()));
        let line = self.line(&pair.name(), programs.iter().filter_map(|program| program.rows.last()).map(cell));
        if programs[0].rows.len() == 1 { self.heading(programs) + &line } else { line }
    }

    /// The totals, and then the first failure of each program.
    pub fn summary(&self, programs: &[Results]) -> String {
        let score =
            |program: &Results| (format!("{} of {}", program.passed(), program.rows.len()), Some(program.all_passed()));
        let figures = |label, figure: fn(&Results) -> String| {
            self.line(label, programs.iter().map(|program| (figure(program), None)))
        };
        let mut text = self.line("passed", programs.iter().map(score));
        text += &figures(SLOWEST, |program| seconds(program.slowest().map(|(_, time)| time)));
        text += &figures("cpu", |program| seconds(program.rows.iter().filter_map(Row::cpu_time).max()));
        text += &figures("memory", |program| {
            program.peak_memory().map_or(String::new(), |bytes| format!("{:.1} MB", megabytes(bytes)))
        });
        for (title, program) in self.titles.iter().zip(programs) {
            if let Some(row) = program.rows.iter().find(|row| !row.passed()) {
                text += &format!("\n{title} first fails on {}: {}\n{}", row.pair.name(), verdict_of(row), reasons(row));
            }
        }
        text
    }

    fn line(&self, label: &str, cells: impl Iterator<Item = Cell>) -> String {
        let mut line = format!("{label:width$}", width = self.report.name_width.max(SLOWEST.len()));
        for ((text, passed), width) in cells.zip(&self.widths) {
            let text = text.trim_end();
            line += "  ";
            line += &passed.map_or(text.into(), |passed| self.report.paint(text, passed));
            line += &" ".repeat(width.saturating_sub(text.chars().count()));
        }
        format!("{}\n", line.trim_end())
    }
}

fn seconds(time: Option<Duration>) -> String {
    time.map_or(String::new(), |time| format!("{:.3} s", time.as_secs_f64()))
}
