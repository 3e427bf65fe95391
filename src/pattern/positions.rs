//! Positions that are lists, words or several numbers: the smallest that lose, and the smallest of each other value.

use std::collections::BTreeMap;
use std::fmt;

use super::text::{Screen, opening};
use super::{LOSS, Meaning};

/// How many losing positions the report's line lists.
const FIRST_FEW: usize = 8;
/// The most positions that are drawn of those that lose, and of each other value.
const SHOWN_LOSING: usize = 60;
const SHOWN_OTHERS: usize = 12;
const SHOWN_GROUPS: usize = 4;

/// Displays as `key: value` lines.
pub struct Positions {
    pub meaning: Meaning,
    /// Each position as it is written, and its value. The smallest come first.
    pub rows: Vec<(String, u64)>,
    /// Whether the order of a list was seen not to matter, so that only sorted lists are here.
    pub ignores_order: bool,
}

impl Positions {
    /// The smallest positions of each of the least values.
    pub fn draw(&self, screen: Screen) -> String {
        let mut groups: BTreeMap<u64, Vec<&str>> = BTreeMap::new();
        for (position, value) in &self.rows {
            groups.entry(*value).or_default().push(position);
        }
        let mut text = String::new();
        for (&value, positions) in groups.iter().take(SHOWN_GROUPS) {
            let most = if value == LOSS { SHOWN_LOSING } else { SHOWN_OTHERS };
            let shown = &positions[..positions.len().min(most)];
            let name = if value == LOSS { Meaning::Outcomes.name(LOSS) } else { self.meaning.name(value) };
            text += &format!("{name}, the first {} of {}\n", shown.len(), positions.len());
            text += &in_columns(shown, screen);
        }
        text
    }
}

fn in_columns(positions: &[&str], screen: Screen) -> String {
    const GAP: &str = "   ";
    let width = positions.iter().map(|position| position.len()).max().unwrap_or(0);
    let per_line = (screen.columns / (GAP.len() + width)).max(1);
    let mut text = String::new();
    for line in positions.chunks(per_line) {
        let cells: String = line.iter().map(|position| format!("{GAP}{position:width$}")).collect();
        text += cells.trim_end();
        text += "\n";
    }
    text
}

impl fmt::Display for Positions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let examined = self.rows.len();
        writeln!(f, "examined: {examined} positions\nstatus: none")?;
        let losing = self.rows.iter().filter(|row| row.1 == LOSS).map(|row| &row.0);
        let listed = match losing.clone().count() {
            0 => "no position".to_string(),
            count => format!("{}; {count} in all", opening(losing, FIRST_FEW)),
        };
        writeln!(f, "losing: {listed} (observed in {examined} positions)")?;
        if self.ignores_order {
            writeln!(f, "order: it does not matter (observed), so only sorted lists are counted and shown")?;
        }
        Ok(())
    }
}
