//! The values as a table for the terminal, one period to a row.

use std::ops::Range;

use super::text::{ANSI_EXCEPTION, ANSI_LOSING, Screen, digit_count};
use super::{LOSS, Pattern, Sequence, Stored, cycle::Cycle};

/// The most rows that are shown from the start, and again from where the period sets in.
const ROWS: u64 = 16;
/// How many rows are shown after the last that may hold an exception.
const SETTLED_ROWS: u64 = 4;
/// Without a period, a row is the longest of these that fits.
const ROUND_WIDTHS: [u64; 4] = [20, 10, 5, 2];
/// Offsets that are too long for their column are given at every fifth.
const SPARSE_OFFSETS: usize = 5;

/// Folds the values into rows of `width` piles, or else of one period, and marks those that break the period.
/// At most 34 rows under a header, then a few notes. Lines keep within the screen if one value does.
pub fn fold<V: Stored>(sequence: Sequence<V>, pattern: &Pattern, width: Option<u64>, screen: Screen) -> String {
    if sequence.len() == 0 {
        return String::new();
    }
    let table = match (pattern.cycle, width) {
        (Some(cycle), _) => Folding::periodic(sequence, cycle, width.unwrap_or(cycle.period), screen),
        (None, Some(width)) => Folding::opening(sequence, width, screen),
        (None, None) => {
            let mut tables = ROUND_WIDTHS.into_iter().map(|width| Folding::opening(sequence, width, screen));
            tables.find(Folding::has_whole_rows).unwrap_or_else(|| Folding::opening(sequence, 1, screen))
        }
    };
    let notes = table.notes(pattern.cycle, width.is_some());
    table.draw(pattern.cycle) + &notes.iter().map(|note| screen.wrap(note)).collect::<String>()
}

/// Which piles are shown, and how wide. Row r starts at pile r · `stride`, so a column is a residue.
struct Folding<'a, V> {
    sequence: Sequence<'a, V>,
    screen: Screen,
    /// How many piles a row stands for.
    stride: u64,
    /// How many of them it shows.
    cells: u64,
    first_rows: Range<u64>,
    /// The rows that follow after a cut, if any.
    later_rows: Range<u64>,
    label_width: usize,
    /// The width of a value, not counting its mark.
    value_width: usize,
}

impl<'a, V: Stored> Folding<'a, V> {
    /// The rows up to where the period has set in.
    fn periodic(sequence: Sequence<'a, V>, cycle: Cycle, stride: u64, screen: Screen) -> Self {
        let start = sequence.first / stride;
        let settled = cycle.preperiod.div_ceil(stride).saturating_add(SETTLED_ROWS);
        let end = settled.min(sequence.end().div_ceil(stride));
        if end - start <= 2 * ROWS + 1 {
            Folding::fit(sequence, stride, start..end, end..end, screen)
        } else {
            Folding::fit(sequence, stride, start..start + ROWS, end - ROWS..end, screen)
        }
    }

    /// The first rows.
    fn opening(sequence: Sequence<'a, V>, stride: u64, screen: Screen) -> Self {
        let start = sequence.first / stride;
        let end = sequence.end().div_ceil(stride).min(start.saturating_add(ROWS));
        Folding::fit(sequence, stride, start..end, end..end, screen)
    }

    /// Gives up the space before each value if that makes a row fit, and otherwise the end of the row.
    fn fit(
        sequence: Sequence<'a, V>,
        stride: u64,
        first_rows: Range<u64>,
        later_rows: Range<u64>,
        screen: Screen,
    ) -> Self {
        let whole_row = stride.min(sequence.end());
        let starts = first_rows.clone().chain(later_rows.clone()).map(|row| row * stride);
        let label_width = digit_count(starts.clone().max().unwrap_or(0));
        let room = screen.columns.saturating_sub(label_width + " | ".len());
        let visible = starts.flat_map(|start| start..start.saturating_add(whole_row.min(room as u64)));
        let digits = digit_count(visible.filter_map(|pile| sequence.get(pile)).max().unwrap_or(0));
        let fitting = |value_width: usize| (room / (value_width + 1)) as u64;
        let value_width =
            if fitting(digits + 1) < whole_row && fitting(digits) >= whole_row { digits } else { digits + 1 };
        let cells = fitting(value_width).clamp(1, whole_row);
        Folding { sequence, screen, stride, cells, first_rows, later_rows, label_width, value_width }
    }

    fn has_whole_rows(&self) -> bool {
        self.cells == self.stride.min(self.sequence.end())
    }

    fn draw(&self, cycle: Option<Cycle>) -> String {
        let mut lines = vec![self.header()];
        lines.extend(self.first_rows.clone().map(|row| self.row(row, cycle)));
        if !self.later_rows.is_empty() {
            let left_out = self.later_rows.start - self.first_rows.end;
            lines.push(format!("{:1$} | ... {left_out} rows left out", "", self.label_width));
        }
        lines.extend(self.later_rows.clone().map(|row| self.row(row, cycle)));
        lines.join("\n") + "\n"
    }

    fn header(&self) -> String {
        let Folding { label_width, value_width, .. } = *self;
        let every = if digit_count(self.cells - 1) <= value_width { 1 } else { SPARSE_OFFSETS };
        let offsets = (0..self.cells).step_by(every).skip(1);
        let later: String = offsets.map(|offset| format!("{offset:0$}", (value_width + 1) * every)).collect();
        format!("{:label_width$} + {:value_width$}{later}", "", 0)
    }

    fn row(&self, row: u64, cycle: Option<Cycle>) -> String {
        let start = row * self.stride;
        let cells: String = (start..start.saturating_add(self.cells)).map(|pile| self.cell(pile, cycle)).collect();
        format!("{start:0$} | {1}", self.label_width, cells.trim_end())
    }

    fn cell(&self, pile: u64, cycle: Option<Cycle>) -> String {
        let Some(value) = self.sequence.get(pile) else { return " ".repeat(self.value_width + 1) };
        let text = format!("{value:0$}", self.value_width);
        if cycle.is_some_and(|cycle| cycle.is_exception(self.sequence, pile)) {
            self.screen.paint(&(text + "*"), ANSI_EXCEPTION)
        } else if value == LOSS {
            self.screen.paint(&text, ANSI_LOSING) + " "
        } else {
            text + " "
        }
    }

    fn notes(&self, cycle: Option<Cycle>, is_width_given: bool) -> Vec<String> {
        let first = self.sequence.first;
        let last = self.first_rows.end.saturating_mul(self.stride).min(self.sequence.end()) - 1;
        let mut notes = vec![match cycle {
            _ if is_width_given => format!("Each row is {} piles.", self.stride),
            Some(cycle) => format!("Each row is one period of {}.", cycle.period),
            None => format!("The values of piles {first} to {last}, with no period to fold by."),
        }];
        if let Some(Cycle { saltus: saltus @ 1.., .. }) = cycle {
            notes.push(format!("Each period adds {saltus} to the values."));
        }
        if !self.has_whole_rows() {
            notes.push(format!("Only the first {} values of each row are shown.", self.cells));
        }
        if let Some(cycle) = cycle.filter(|cycle| cycle.preperiod > first) {
            let last_break = cycle.preperiod - 1;
            notes.push(format!("A * marks a value that breaks the period; the last is at pile {last_break}."));
        }
        notes
    }
}
