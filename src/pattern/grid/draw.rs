//! The lower left corner of a grid, for the terminal.

use super::{Grid, first};
use crate::pattern::text::{ANSI_LOSING, Screen, digit_count};
use crate::pattern::{DRAW, LOSS, Meaning};

/// The most numbers along each side of the map of winners, and of the table of values.
pub const MAP_SIDE: u64 = 31;
const VALUES_SIDE: u64 = 16;
/// The map's columns are too narrow for their numbers, so it gives every fifth.
const MAP_TICK: usize = 5;

impl Grid {
    /// A map of the losing pairs, and under it the values if there are any.
    pub fn draw(&self, screen: Screen) -> String {
        if self.has_values() { self.map(screen) + "\n" + &self.values(screen) } else { self.map(screen) }
    }

    fn map(&self, screen: Screen) -> String {
        let is_drawn = |value: u64| self.meaning == Meaning::Outcomes && value == DRAW;
        let symbol = |value: u64| match value {
            LOSS => "#".to_string(),
            _ if is_drawn(value) => "=".to_string(),
            _ => ".".to_string(),
        };
        let draws = if self.cells().any(|cell| is_drawn(cell.value)) { ", and = a drawn one" } else { "" };
        let [across, up] = &self.names;
        let note = format!("A # marks a losing pair{draws}. {across} goes across, and {up} up.");
        self.corner(MAP_SIDE, 2, MAP_TICK, symbol, screen) + &screen.wrap(&note)
    }

    fn values(&self, screen: Screen) -> String {
        let columns = first(&self.across, VALUES_SIDE);
        let rows = first(&self.up, VALUES_SIDE);
        let shown = self.cells().filter(|cell| columns.contains(&cell.x) && rows.contains(&cell.y));
        let widest = shown.map(|cell| cell.value).max().unwrap_or(0).max(columns.end - 1);
        self.corner(VALUES_SIDE, digit_count(widest) + 1, 1, |value| value.to_string(), screen) + "The values.\n"
    }

    /// At most `side` rows and columns, with the number of every `tick`th column under it.
    fn corner(
        &self,
        side: u64,
        cell_width: usize,
        tick: usize,
        write: impl Fn(u64) -> String,
        screen: Screen,
    ) -> String {
        let rows = first(&self.up, side);
        let label_width = digit_count(rows.end - 1).max(2);
        let fitting = screen.columns.saturating_sub(label_width + " |".len()) / cell_width;
        let columns = first(&self.across, side.min(fitting.max(1) as u64));
        let cell = |x: u64, y: u64| match self.get(x, y) {
            Some(LOSS) => screen.paint(&format!("{:>cell_width$}", write(LOSS)), ANSI_LOSING),
            Some(value) => format!("{:>cell_width$}", write(value)),
            None => " ".repeat(cell_width),
        };
        let mut text = String::new();
        for y in rows.rev() {
            let cells: String = columns.clone().map(|x| cell(x, y)).collect();
            text += &format!("{y:label_width$} |{}\n", cells.trim_end());
        }
        let margin = " ".repeat(label_width);
        let rule = "-".repeat(cell_width * columns.clone().count());
        let later_ticks: String =
            columns.clone().step_by(tick).skip(1).map(|x| format!("{x:0$}", cell_width * tick)).collect();
        text + &format!("{margin} +{rule}\n{:1$}{later_ticks}\n", columns.start, label_width + " |".len() + cell_width)
    }
}
