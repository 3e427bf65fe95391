//! Tables of bare values: one sequence, on any number of lines, or a grid with a line for each x.

use super::rows::counts_by_one;
use super::{Cell, Mistake, Options, Reading};
use crate::pattern::Pattern;

/// The fewest rows and columns of a grid without numbered rows.
const LEAST_SIDE: usize = 3;
/// A block that is this many times as high as it is wide is no grid.
const TALL: usize = 4;
/// It takes this many rows to see that a column counts, or that the rows are in order.
const TELLING_ROWS: usize = 4;
pub const ORDERED_ROWS: usize = 12;

pub fn read(rows: &[&[Cell]], options: &Options) -> Result<Reading, Mistake> {
    let is_wrapped = options.width == Some(rows[0].len() as u64);
    if let Some(reading) = with_numbered_rows(rows, is_wrapped, options) {
        return reading;
    }
    refuse_keys(rows)?;
    if is_wrapped || rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        return one_sequence(rows, options);
    }
    let is_triangle = rows.iter().enumerate().all(|(index, row)| row.len() == index + 1);
    if rows.len() >= LEAST_SIDE && (is_triangle || is_square(rows)) {
        return bare_grid(rows, options);
    }
    let has_period = period_in_a_row(rows);
    if !has_period {
        refuse_positions(rows)?;
    }
    let width = rows[0].len();
    let is_rectangle = rows.len().min(width) >= LEAST_SIDE && rows.iter().all(|row| row.len() == width);
    if is_rectangle && rows.len() < TALL * width && !has_period {
        if rows.len() == width + 1 && counts_up(rows[0]) {
            let message = "this line may be a heading or values; leave it out, or start each later line with its x";
            return Err(Mistake::at(&rows[0][0], message));
        }
        return bare_grid(rows, options);
    }
    if !has_period {
        refuse_counting_column(rows)?;
    }
    one_sequence(rows, options)
}

/// Such a column is piles, in rows of a shape that is not known.
fn refuse_counting_column(rows: &[&[Cell]]) -> Result<(), Mistake> {
    const COLUMNS: [&str; 3] = ["first", "second", "third"];
    let counts = |&column: &usize| counts_by_one(rows, column) || column == 0 && first_column_step(rows).is_some();
    let Some(column) = (0..COLUMNS.len()).find(counts).filter(|_| rows.len() >= TELLING_ROWS) else { return Ok(()) };
    let message = format!(
        "the {} column counts like piles, but not every line is a pile and then one value; for a grid, write the \
         pile as `5:`. If all are values of one sequence, say --width {}",
        COLUMNS[column],
        rows[0].len()
    );
    Err(Mistake::at(&rows[0][0], message))
}

fn counts_up(row: &[Cell]) -> bool {
    row.windows(2).all(|pair| !pair[0].is_key && pair[0].number.checked_add(1) == Some(pair[1].number))
}

fn is_square(rows: &[&[Cell]]) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

/// Whether the rows, end to end, have a period that the line ends do not cause.
fn period_in_a_row(rows: &[&[Cell]]) -> bool {
    let values: Vec<u64> = rows.iter().copied().flatten().map(|cell| cell.number).collect();
    let width = rows[0].len() as u64;
    Pattern::of(&values).period().is_some_and(|period| period <= width || period % width != 0)
}

/// The step by which the rows' first numbers go up or down, if it is always the same and not 0.
fn first_column_step(rows: &[&[Cell]]) -> Option<i128> {
    let mut steps = rows.windows(2).map(|pair| i128::from(pair[1][0].number) - i128::from(pair[0][0].number));
    let step = steps.next().filter(|&step| step != 0)?;
    let is_marked = rows[0][0].is_key;
    ((is_marked || rows.len() >= TELLING_ROWS) && steps.all(|other| other == step)).then_some(step)
}

/// A table whose rows start with their x, perhaps under a line of the y's, or with the pile of their first value.
fn with_numbered_rows(all: &[&[Cell]], is_wrapped: bool, options: &Options) -> Option<Result<Reading, Mistake>> {
    let top = all[0];
    let has_header = top.len() >= 2 && counts_up(top) && all[1..].iter().all(|row| row.len() == top.len() + 1);
    let rows = &all[usize::from(has_header)..];
    let step = first_column_step(rows).filter(|_| rows.iter().all(|row| row.len() >= 2 && !row[0].is_outcome))?;
    let is_marked = has_header || rows[0][0].is_key || rows[0][1].is_outcome;
    let values_in_a_row = rows[0].len() - 1;
    if is_wrapped && !is_marked || values_in_a_row == 1 {
        return None;
    }

    let are_full = rows[..rows.len() - 1].iter().all(|row| row.len() == rows[0].len());
    if step == values_in_a_row as i128 && are_full && (is_marked || !is_square(rows)) {
        return Some(numbered_sequence(rows, options));
    }
    let is_square_beside_numbers = are_full && values_in_a_row == rows.len();
    if step.abs() != 1 || !(is_marked || is_square_beside_numbers) {
        return None;
    }
    let first_y = if has_header { top[0].number } else { options.from.unwrap_or(0) };
    let mut cells = Vec::new();
    for row in rows {
        let x = row[0].number;
        cells.extend(row[1..].iter().enumerate().map(|(index, cell)| (x, first_y.saturating_add(index as u64), cell)));
    }
    let how = format!("a grid: each line is an x and then its values, from y = {first_y}");
    Some(super::grid(cells, options).map(|table| Reading::new(table, how)))
}

fn numbered_sequence(rows: &[&[Cell]], options: &Options) -> Result<Reading, Mistake> {
    let start = &rows[0][0];
    let first = options.from.unwrap_or(start.number);
    let values = rows.iter().flat_map(|row| &row[1..]);
    let skipped = first.checked_sub(start.number).filter(|&skipped| skipped < values.clone().count() as u64);
    let skipped = skipped.ok_or_else(|| Mistake::at(start, format!("no row has pile {first}, where --from starts")))?;
    let table = super::sequence(first, values.skip(skipped as usize), options)?;
    Ok(Reading::new(table, format!("one sequence from pile {first}, where each line starts with a pile")))
}

/// Among bare values, nothing may look like a pile.
fn refuse_keys(rows: &[&[Cell]]) -> Result<(), Mistake> {
    let marked = rows.iter().find_map(|row| row.iter().find(|cell| cell.is_key));
    let labelled = rows.iter().find_map(|row| row[1..].iter().find(|cell| cell.is_labelled));
    match marked.or(labelled) {
        Some(cell) => {
            Err(Mistake::at(cell, "cannot tell piles from values here; print a pile and its value on each line"))
        }
        None => Ok(()),
    }
}

/// Rows that are in ascending order but for their last number, or that keep getting longer, name positions.
fn refuse_positions(rows: &[&[Cell]]) -> Result<(), Mistake> {
    let position = |row: &&[Cell]| row[..row.len() - 1].iter().map(|cell| cell.number).collect::<Vec<u64>>();
    let first_repeats = rows.windows(2).any(|pair| pair[0][0].number == pair[1][0].number);
    let are_in_order =
        rows.len() >= ORDERED_ROWS && rows.windows(2).all(|pair| position(&pair[0]) < position(&pair[1]));
    let lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    let grows = lengths.is_sorted() && lengths[lengths.len() - 1] >= lengths[0] + 2;
    let shrinks = rows.len() >= TELLING_ROWS && lengths.is_sorted_by(|length, next| length > next);
    if are_in_order && first_repeats || grows || shrinks {
        let message = format!(
            "these lines are neither a grid nor plainly one sequence; print a position and its value on each line, \
             or say --width {} if they are one sequence",
            rows[0].len()
        );
        return Err(Mistake::at(&rows[0][0], message));
    }
    Ok(())
}

fn bare_grid(rows: &[&[Cell]], options: &Options) -> Result<Reading, Mistake> {
    let first = options.from.unwrap_or(0);
    let number = |index: usize| first.saturating_add(index as u64);
    let mut cells = Vec::new();
    for (x, row) in rows.iter().enumerate() {
        cells.extend(row.iter().enumerate().map(|(y, cell)| (number(x), number(y), cell)));
    }
    let mut how = format!("a grid with a line for each x and a column for each y, both from {first}");
    if options.from.is_none() {
        how += " (--from 1 starts them at 1)";
    }
    how += &format!("; --width {} reads it as one sequence", rows[0].len());
    Ok(Reading::new(super::grid(cells, options)?, how))
}

fn one_sequence(rows: &[&[Cell]], options: &Options) -> Result<Reading, Mistake> {
    let first = options.from.unwrap_or(0);
    let cells = rows.iter().copied().flatten();
    let mut how = format!("one sequence, whose first value is that of pile {first}");
    if options.from.is_none() {
        how += " (--from 1 makes it pile 1)";
    }
    if rows.len() > 1 && rows[0].len() > 1 {
        how += "; the lines are joined (for a grid, print rows of x, y and value)";
    }
    if every_second_counts(cells.clone()) {
        how += "; every second number counts by 1 (if those are piles, start a line with each)";
    }
    let mut reading = Reading::new(super::sequence(first, cells.clone(), options)?, how);
    if cells.count() == 1 && options.upto != Some(first) {
        reading.warning = Some("that is one value; several need spaces or commas between them");
    }
    Ok(reading)
}

/// That may be piles and values in turn. But it is also so where g(2n) = n, as when a move takes at most half.
fn every_second_counts<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    let numbers = cells.step_by(2).map(|cell| cell.number);
    let steps = numbers.clone().zip(numbers.skip(1)).map(|(number, next)| i128::from(next) - i128::from(number));
    steps.clone().count() >= TELLING_ROWS && [1, -1].iter().any(|&wanted| steps.clone().all(|step| step == wanted))
}
