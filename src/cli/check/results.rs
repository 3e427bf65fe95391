//! What became of each pair, whichever way it is shown.

use crate::judge::pairs::Pair;
use crate::judge::{Row, printable};
use std::time::Duration;

/// The rows of one program so far.
pub struct Results<'a> {
    /// Its CMD; `None` for the built-in solver.
    pub command: Option<String>,
    pub rows: Vec<Row<'a>>,
}

impl Results<'_> {
    pub fn new(command: Option<String>) -> Self {
        Results { command, rows: Vec::new() }
    }

    pub fn passed(&self) -> usize {
        self.rows.iter().filter(|row| row.passed()).count()
    }

    pub fn all_passed(&self) -> bool {
        self.rows.iter().all(Row::passed)
    }

    pub fn slowest(&self) -> Option<(&Pair, Duration)> {
        self.rows.iter().filter_map(|row| Some((row.pair, row.time?))).max_by_key(|(_, time)| *time)
    }

    pub fn peak_memory(&self) -> Option<u64> {
        self.rows.iter().filter_map(Row::memory).max()
    }

    /// The CMD, safe to print.
    pub fn name(&self) -> String {
        printable(self.command.as_deref().unwrap_or_default().as_bytes())
    }

    /// If a user's program passed with other spacing than the answer's: where that first happened.
    pub fn spacing_note(&self) -> Option<String> {
        self.command.as_ref()?;
        let spacings =
            self.rows.iter().filter_map(|row| Some((row.pair, row.judgement.as_ref().ok()?.spacing.as_ref()?)));
        let spacings: Vec<(&Pair, &String)> = spacings.collect();
        let (pair, spacing) = spacings.first()?;
        let others = if spacings.len() > 1 { format!(" (and {} more)", spacings.len() - 1) } else { String::new() };
        Some(format!("{} on {}{others}: {spacing}", self.name(), pair.name()))
    }
}
