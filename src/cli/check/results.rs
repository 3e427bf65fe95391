//! What became of each pair, whichever way it is shown.

use crate::judge::pairs::Pair;
use crate::judge::{Judgement, Run, Verdict, printable};
use std::time::Duration;

/// What became of one pair under one program.
pub struct Row<'a> {
    pub pair: &'a Pair,
    /// Or why the pair could not be judged.
    pub judgement: Result<Judgement, String>,
    /// Wall time, if anything ran.
    pub time: Option<Duration>,
    /// If a user's program ran.
    pub run: Option<Run>,
    /// From the built-in solver.
    pub warning: Option<String>,
}

/// The input's path, safe to print.
pub fn name_of(pair: &Pair) -> String {
    printable(pair.input.as_os_str().as_encoded_bytes())
}

impl Row<'_> {
    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().ok().map(|judgement| judgement.verdict)
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    pub fn detail(&self) -> &str {
        self.judgement.as_ref().map_or_else(|reason| reason, |judgement| &judgement.detail)
    }

    pub fn memory(&self) -> Option<u64> {
        self.run.as_ref()?.memory
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        self.run.as_ref().map(|run| run.cpu_time)
    }
}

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
        Some(format!("{} on {}{others}: {spacing}", self.name(), name_of(pair)))
    }
}
