//! Reads the table that a user's own program printed. It is read rightly or refused, and the report says how.
//!
//! `words` knows what a value looks like, `heading` where the table starts, `cells` finds the values and the rows in the
//! text, and `rows`, `block` and `positions` each know some shapes of table.

mod block;
mod cells;
mod heading;
mod positions;
mod rows;
mod words;

pub use words::Words;

use crate::pattern::{Grid, Meaning, Positions};
use crate::scan::{Cleaner, Text};
use std::io::Read;

/// The most text that is read.
const MAX_BYTES: usize = 1 << 30;
const CHUNK_BYTES: usize = 1 << 16;
/// With `--upto`, reading stops once the table is known to be a sequence that reaches it. That takes this many lines
/// of at most a pile and its value, or this much text.
const TELLING_LINES: usize = 8;
const TELLING_BYTES: usize = 1 << 24;

/// What the command line says about the table.
pub struct Options {
    pub from: Option<u64>,
    pub upto: Option<u64>,
    pub width: Option<u64>,
    pub words: Words,
}

pub enum Table {
    Sequence { first: u64, values: Vec<u64>, meaning: Meaning },
    Grid(Grid),
    Positions(Positions),
}

pub struct Reading {
    pub table: Table,
    /// How the text was taken, for the report.
    pub how: String,
    pub warning: Option<&'static str>,
}

impl Reading {
    fn new(table: Table, how: String) -> Reading {
        Reading { table, how, warning: None }
    }
}

/// A number, or a word for the winner.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// For a winner, `WIN`, `LOSS` or `DRAW`.
    number: u64,
    offset: u32,
    is_outcome: bool,
    /// Whether it names the position whose value follows, as the 5 does in `5: 2` and in `G(5) = 2`.
    is_key: bool,
    /// Whether a word stands before it, as in `n=5 sg=2`.
    is_labelled: bool,
    starts_row: bool,
}

/// What is wrong, and at which byte of the text.
struct Mistake {
    offset: usize,
    message: String,
}

impl Mistake {
    fn at(cell: &Cell, message: impl Into<String>) -> Mistake {
        Mistake { offset: cell.offset as usize, message: message.into() }
    }

    fn with_place(&self, text: &[u8]) -> String {
        let before = &text[..self.offset];
        let line_ends = before.iter().filter(|&&byte| byte == b'\n').count();
        let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
        format!("stdin:{}:{column}: {}", line_ends + 1, self.message)
    }
}

pub fn read(input: &mut dyn Read, options: &Options) -> Result<Reading, String> {
    let about_stdin = |error| format!("stdin: {error}");
    let mut text = Text::new(input).map_err(about_stdin)?;
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut bytes = Vec::new();
    let mut next_look = 0;
    loop {
        let length = text.read(&mut chunk).map_err(about_stdin)?;
        if length == 0 {
            return interpret(&clean(bytes), options);
        }
        bytes.extend_from_slice(&chunk[..length]);
        if bytes.len() > MAX_BYTES {
            return Err("stdin: the table is longer than the limit of 1 GB; --upto N reads a part of it".into());
        }
        if options.upto.is_some() && bytes.len() >= next_look {
            next_look = 2 * bytes.len();
            if let Some(reading) = read_start(&clean(bytes.clone()), options) {
                return Ok(reading);
            }
        }
    }
}

/// The text without comments and odd spaces.
fn clean(mut bytes: Vec<u8>) -> Vec<u8> {
    // The cleaner looks at the byte before the text.
    bytes.insert(0, b'\n');
    let (end, _) = Cleaner::default().clean(&mut bytes, 1);
    bytes.truncate(end);
    bytes.remove(0);
    bytes
}

/// The table in the start of an input that may never end, if the rest cannot change it.
fn read_start(text: &[u8], options: &Options) -> Option<Reading> {
    let is_long = text.len() >= TELLING_BYTES;
    let line_end = text.iter().rposition(|&byte| byte == b'\n');
    let whole = &text[..line_end.or_else(|| text.iter().rposition(|byte| b" ,".contains(byte)).filter(|_| is_long))?];
    let cells = cells::find(whole, &options.words).ok()?.cells;
    let rows = cells::rows(&cells);
    let is_narrow = rows.len() >= TELLING_LINES && rows.iter().all(|row| row.len() <= 2);
    let descends = is_narrow && rows[0].len() == 2 && rows[0][0].number > rows[1][0].number;
    let reading = interpret(whole, options).ok().filter(|_| (is_long || is_narrow) && !descends)?;
    let Table::Sequence { first, values, .. } = &reading.table else { return None };
    (Some(first + values.len() as u64 - 1) == options.upto).then_some(reading)
}

fn interpret(text: &[u8], options: &Options) -> Result<Reading, String> {
    let below_heading = || positions::read(&text[heading::Heading::of(text, &options.words)?.end..], options);
    let as_positions = |mistake: Mistake| {
        positions::read(text, options).or_else(below_heading).unwrap_or_else(|| Err(mistake.with_place(text)))
    };
    numbered_table(text, options).or_else(as_positions)
}

/// A table of one number or of two.
fn numbered_table(text: &[u8], options: &Options) -> Result<Reading, Mistake> {
    let found = cells::find(text, &options.words)?;
    if found.cells.is_empty() {
        let first = options.from.unwrap_or(0);
        let message = format!("expected the value of pile {first}, but the input ended");
        return Err(Mistake { offset: text.len(), message });
    }
    let mut rows = cells::rows(&found.cells);
    rows::drop_winner_column(&mut rows)?;
    let mut reading = if rows::has_one_pile_each(&rows, options) {
        rows::read_piles(&rows, options)?
    } else if rows::has_one_pair_each(&rows, options) {
        rows::read_pairs(&rows, options)?
    } else {
        block::read(&rows, options)?
    };
    for note in found.notes {
        reading.how += &format!("; {note}");
    }
    Ok(reading)
}

/// The values of piles `first` and on, cut off after `--upto`.
fn sequence<'a>(
    first: u64,
    cells: impl Iterator<Item = &'a Cell> + Clone,
    options: &Options,
) -> Result<Table, Mistake> {
    let start = cells.clone().next().expect("a table has a cell");
    if let Some(upto) = options.upto.filter(|&upto| upto < first) {
        return Err(Mistake::at(start, format!("the table starts at pile {first}, after --upto {upto}")));
    }
    let most = options.upto.map_or(usize::MAX, |upto| usize::try_from(upto - first).unwrap_or(usize::MAX));
    let wanted = cells.take(most.saturating_add(1));
    let values: Vec<u64> = wanted.map(|cell| options.words.value(cell, start)).collect::<Result<_, _>>()?;
    check_pile(first.saturating_add(values.len() as u64), start)?;
    Ok(Table::Sequence { first, values, meaning: options.words.meaning(start) })
}

/// The cells of a grid, each after its x and y, within `--from` and `--upto`.
fn grid(all: Vec<(u64, u64, &Cell)>, options: &Options) -> Result<Table, Mistake> {
    let start = all[0].2;
    if let Some(width) = options.width {
        return Err(Mistake::at(start, format!("this is a grid, so --width {width} has nothing to fold")));
    }
    let wanted = options.from.unwrap_or(0)..=options.upto.unwrap_or(u64::MAX);
    let cells = all.iter().filter(|(x, y, _)| wanted.contains(x) && wanted.contains(y));
    let span = |numbers: Vec<u64>| {
        let ends = numbers.iter().min().zip(numbers.iter().max());
        let (&least, &most) = ends.ok_or_else(|| Mistake::at(start, "no pair is within --from and --upto"))?;
        check_pile(most, start).map(|()| least..most + 1)
    };
    let across = span(cells.clone().map(|cell| cell.0).collect())?;
    let up = span(cells.clone().map(|cell| cell.1).collect())?;
    let meaning = options.words.meaning(start);
    let mut grid = Grid::new(["x", "y"], across, up, meaning).map_err(|message| Mistake::at(start, message))?;
    for &(x, y, cell) in cells {
        let value = options.words.value(cell, start)?;
        if grid.get(x, y).is_some_and(|earlier| earlier != value) {
            let message = format!("the pair ({x}, {y}) has had another value; give one table at a time");
            return Err(Mistake::at(cell, message));
        }
        grid.set(x, y, value);
    }
    Ok(Table::Grid(grid))
}

fn check_pile(pile: u64, cell: &Cell) -> Result<(), Mistake> {
    if pile > i64::MAX as u64 { Err(Mistake::at(cell, "the piles pass the limit of 2^63-1")) } else { Ok(()) }
}
