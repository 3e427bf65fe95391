//! `grundy table GAME [PARAM] --upto N`: a game's values, a position to a line.

use super::terminal::Progress;
use super::{Failure, Outcome, table_plan, warn};
use crate::options::Args;
use crate::pattern::tabulate::{Cell, Evaluator, TableRange, each_smallest, label};
use crate::problem::Method;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A row waits in the buffer for about this long at the most.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

pub fn run(mut args: Args) -> Outcome {
    let range = TableRange::new(args.whole("--from")?, args.whole("--upto")?, Duration::ZERO)?;
    let plan = table_plan::take(args, range.upto, None)?;
    let last = range.upto.ok_or("table needs --upto N, the last pile".to_string())?;
    let method = plan.problem.method;
    let evaluator = Evaluator::new(&plan, if method == Method::Both { Method::Auto } else { method })?;
    let by_rule = (method == Method::Both).then(|| Evaluator::new(&plan, method)).transpose()?;
    if let Some(note) = evaluator.note() {
        warn(note);
    }
    let mut table = Table { evaluator, rows: Rows::new(by_rule) };
    let agreed = if plan.form.axes().is_empty() { table.smallest_cases(range) } else { table.numbers(range, last) };
    table.rows.flush()?;
    agreed
}

/// Each method prints rows, and says whether the two sides of `--method both` agreed on all.
struct Table<'a> {
    evaluator: Evaluator<'a>,
    rows: Rows<'a>,
}

impl Table<'_> {
    fn numbers(&mut self, range: TableRange, last: u64) -> Outcome {
        let first = self.evaluator.first_numbers(range.from);
        for &first in &first {
            range.last(first, last)?;
        }
        for x in first[0]..=last {
            let agreed = match first.get(1) {
                Some(&first_y) => self.pairs(x, first_y, last)?,
                None => self.pile(x, last)?,
            };
            if !agreed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn pile(&mut self, pile: u64, last: u64) -> Outcome {
        if let Some(piles) = self.evaluator.piles() {
            piles.look_ahead(pile, last)?;
        }
        self.row(&[pile], pile)
    }

    fn pairs(&mut self, x: u64, first_y: u64, last: u64) -> Outcome {
        for y in first_y..=last {
            if !self.row(&[x, y], format_args!("{x} {y}"))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn row(&mut self, numbers: &[u64], position: impl Display) -> Outcome {
        let Some(value) = self.evaluator.at(numbers)? else { return Ok(true) };
        self.rows.print(position, value, |by_rule| by_rule.at(numbers))
    }

    fn smallest_cases(&mut self, range: TableRange) -> Outcome {
        let plan = self.evaluator.plan;
        let mut outcome = Ok(true);
        let listed = each_smallest(&mut self.evaluator, range, &mut Progress::new(), &mut |case, value| {
            outcome = self.rows.print(label(plan, case), value, |by_rule| by_rule.of_case(case));
            matches!(outcome, Ok(true))
        });
        if matches!(outcome, Ok(true)) { listed.map(|()| true).map_err(Failure::from) } else { outcome }
    }
}

/// Prints rows soon after they are found, and shows the progress if they do not go to the terminal.
struct Rows<'a> {
    out: BufWriter<io::StdoutLock<'static>>,
    flushed: Instant,
    progress: Option<Progress>,
    /// Under `--method both`, it checks each row first.
    by_rule: Option<Evaluator<'a>>,
}

impl<'a> Rows<'a> {
    fn new(by_rule: Option<Evaluator<'a>>) -> Rows<'a> {
        Rows {
            out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            flushed: Instant::now(),
            progress: (!io::stdout().is_terminal()).then(Progress::new),
            by_rule,
        }
    }

    fn print(&mut self, position: impl Display, value: u128, ask: impl FnOnce(&mut Evaluator) -> Cell) -> Outcome {
        if let Some(by_rule) = &mut self.by_rule
            && let Some(expected) = ask(by_rule)?.filter(|&expected| expected != value)
        {
            let noun = if by_rule.plan.form.axes().len() == 1 { "pile" } else { "position" };
            self.flush()?;
            warn(&format!("{noun} {position}: the formula gives {value}, but the table gives {expected}"));
            return Ok(false);
        }
        writeln!(self.out, "{position} {value}")?;
        if self.flushed.elapsed() >= FLUSH_EVERY {
            if let Some(progress) = &mut self.progress {
                progress.show(|| format!("at {position}"));
            }
            self.flush()?;
        }
        Ok(true)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.out.flush()
    }
}
