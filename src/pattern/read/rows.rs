//! Tables whose rows name their position: `pile value`, or `x y value`.

use super::{Cell, Mistake, Options, Reading, Table};
use crate::pattern::LOSS;

/// Fewer rows of three numbers are too few for a grid.
const FEWEST_PAIRS: usize = 4;

/// Takes the `W` off rows such as `pile value W`, once it is seen to agree with the value.
pub fn drop_winner_column(rows: &mut [&[Cell]]) -> Result<(), Mistake> {
    let width = rows[0].len();
    let has_both = |row: &&[Cell]| row.len() == width && row.iter().position(|cell| cell.is_outcome) == Some(width - 1);
    let is_pile_value_winner = width == 3 && count_different(rows, 1) == rows.len();
    let is_pair_value_winner = width == 4 && count_different(rows, 2) == rows.len();
    if !(is_pile_value_winner || is_pair_value_winner) || !rows.iter().all(has_both) {
        return Ok(());
    }
    for row in rows {
        let [value, winner] = [&row[width - 2], &row[width - 1]];
        if (value.number == LOSS) != (winner.number == LOSS) {
            return Err(Mistake::at(winner, format!("this winner does not go with the value {}", value.number)));
        }
        *row = &row[..width - 1];
    }
    Ok(())
}

/// How many different starts of `length` cells the rows have.
fn count_different(rows: &[&[Cell]], length: usize) -> usize {
    let start =
        |row: &&[Cell]| [0, 1].map(|index| row[..length.min(row.len())].get(index).map_or(0, |cell| cell.number));
    let mut starts: Vec<[u64; 2]> = rows.iter().map(start).collect();
    starts.sort_unstable();
    starts.dedup();
    starts.len()
}

/// Whether the first rows are a position of so many numbers and a value, and `--width` does not say otherwise.
fn has_shape(rows: &[&[Cell]], numbers: usize, options: &Options) -> bool {
    let fits = |row: &&[Cell]| row.len() == numbers + 1 && row[..numbers].iter().all(|cell| !cell.is_outcome);
    let is_wrapped =
        options.width == Some(numbers as u64 + 1) && !is_marked(rows[0]) && !counts_by_one(rows, numbers - 1);
    rows.len() >= 2 && rows[..2].iter().all(fits) && !is_wrapped
}

/// Whether the row shows by more than its numbers that the last is a value and the others are not.
fn is_marked(row: &[Cell]) -> bool {
    let [.., key, value] = row else { return false };
    key.is_key || value.is_labelled || value.is_outcome && !key.is_outcome
}

/// Whether a column goes up by 1, or down by 1, from most rows to the next.
pub fn counts_by_one(rows: &[&[Cell]], column: usize) -> bool {
    let number = |row: &[Cell]| row.get(column).map(|cell| i128::from(cell.number));
    let steps = rows.windows(2).filter_map(|pair| Some(number(pair[1])? - number(pair[0])?));
    [1, -1].iter().any(|wanted| 4 * steps.clone().filter(|step| step == wanted).count() > 3 * (rows.len() - 1))
}

/// Values that are only wrapped two to a line soon repeat, and piles do not.
pub fn has_one_pile_each(rows: &[&[Cell]], options: &Options) -> bool {
    has_shape(rows, 1, options)
        && (is_marked(rows[0]) || counts_by_one(rows, 0) || 2 * count_different(rows, 1) > rows.len())
}

pub fn has_one_pair_each(rows: &[&[Cell]], options: &Options) -> bool {
    let are_pairs_different = || 2 * count_different(rows, 2) > rows.len() || counts_by_one(rows, 1);
    let is_grid = || rows.len() >= FEWEST_PAIRS && count_different(rows, 1) < rows.len() && are_pairs_different();
    has_shape(rows, 2, options) && !rows[0][0].is_key && (is_marked(rows[0]) || is_grid())
}

fn check_rows(rows: &[&[Cell]], numbers: usize, form: &str) -> Result<(), Mistake> {
    for row in rows {
        if row.len() != numbers + 1 || row[..numbers].iter().any(|cell| cell.is_outcome) {
            let message = match row {
                [pile] if numbers == 1 && !pile.is_outcome => format!("expected the value of pile {}", pile.number),
                _ => format!("expected a row of {form}, like those before"),
            };
            return Err(Mistake::at(&row[0], message));
        }
    }
    Ok(())
}

/// The rows may come in any order, but no pile between the least and the largest may be missing.
pub fn read_piles(rows: &[&[Cell]], options: &Options) -> Result<Reading, Mistake> {
    check_rows(rows, 1, "a pile and its value")?;
    let mut sorted = rows.to_vec();
    sorted.sort_by_key(|row| row[0].number);
    if let Some(pair) =
        sorted.windows(2).find(|pair| pair[0][0].number == pair[1][0].number && pair[0][1].number != pair[1][1].number)
    {
        let pile = &pair[1][0];
        return Err(Mistake::at(pile, format!("pile {} has had another value; give one table at a time", pile.number)));
    }
    sorted.dedup_by_key(|row| row[0].number);
    if let Some(from) = options.from {
        let missing = || Mistake::at(&rows[0][0], format!("no row is of pile {from}, where --from starts"));
        let index = sorted.iter().position(|row| row[0].number == from).ok_or_else(missing)?;
        sorted.drain(..index);
    }
    check_no_gap(&sorted, options.upto.unwrap_or(u64::MAX))?;

    let first = sorted[0][0].number;
    let table = super::sequence(first, sorted.iter().map(|row| &row[1]), options)?;
    let mut reading = Reading::new(table, format!("rows of a pile and its value, from pile {first}"));
    if let Table::Sequence { first: first @ 1, values, .. } = &mut reading.table
        && options.from.is_none()
    {
        *first = 0;
        values.insert(0, LOSS);
        reading.warning =
            Some("the table starts at pile 1, so pile 0 is taken to have the value 0; --from 1 leaves it out");
    }
    Ok(reading)
}

fn check_no_gap(sorted: &[&[Cell]], last: u64) -> Result<(), Mistake> {
    let step = |pair: &[&[Cell]]| pair[1][0].number - pair[0][0].number;
    let Some(gap) = sorted.windows(2).find(|pair| step(pair) > 1 && pair[0][0].number < last) else { return Ok(()) };
    let found = &gap[1][0];
    let mut message = format!("expected the row of pile {}, but found {}", gap[0][0].number + 1, found.number);
    if sorted.windows(2).all(|pair| step(pair) == step(gap)) {
        message += &format!(
            ": the first column goes up by {}, and a table needs every pile. Print the values alone to see them as a \
             sequence of their own; if both columns are values, say --width 2",
            step(gap)
        );
    }
    Err(Mistake::at(found, message))
}

pub fn read_pairs(rows: &[&[Cell]], options: &Options) -> Result<Reading, Mistake> {
    check_rows(rows, 2, "x, y and their value")?;
    let cells = rows.iter().map(|row| (row[0].number, row[1].number, &row[2])).collect();
    Ok(Reading::new(super::grid(cells, options)?, "rows of x, y and their value".into()))
}
