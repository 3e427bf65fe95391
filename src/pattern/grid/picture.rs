//! A grid as an SVG: losing pairs in red, and values from light to dark blue.

use std::ops::Range;

use super::{Grid, first};
use crate::pattern::chart::{Axis, Chart, GREY, RED};
use crate::pattern::{DRAW, LOSS, Meaning};

/// The most numbers along each side. A tile costs at most 7 bytes, so the picture stays under 300 KB.
const SIDE: u64 = 201;
const PIXELS: usize = 640;
const MAX_TILE_PIXELS: usize = 32;
/// Values of up to three digits are written on tiles of this size and more.
const LABELLED_TILE_PIXELS: usize = 20;
const MAX_LABEL: u64 = 999;
const BLUES: [&str; 8] = ["#e3eefa", "#cde0f4", "#b5d0ed", "#9bbfe5", "#80addc", "#659ad2", "#4a86c6", "#2f72b9"];

impl Grid {
    pub fn plot(&self, title: &str) -> String {
        let columns = first(&self.across, SIDE);
        let rows = first(&self.up, SIDE);
        let longer_side = columns.clone().count().max(rows.clone().count());
        let tile_pixels = (PIXELS / longer_side).min(MAX_TILE_PIXELS);
        let is_whole = columns == self.across && rows == self.up;
        let subtitle = if is_whole { "losing pairs" } else { "losing pairs, in the corner of the grid" };
        let x = axis(&self.names[0], &columns, tile_pixels);
        let y = axis(&self.names[1], &rows, tile_pixels);
        let mut chart = Chart::for_tiles(title, subtitle, x, y);

        let shown = self.cells().filter(|cell| columns.contains(&cell.x) && rows.contains(&cell.y));
        let highest = shown.clone().map(|cell| cell.value).max().unwrap_or(0);
        for colour in [RED, GREY].into_iter().chain(BLUES) {
            chart.tiles(colour, |x, y| self.get(x, y).is_some_and(|value| self.colour(value, highest) == colour));
        }
        if self.has_values() && tile_pixels >= LABELLED_TILE_PIXELS && highest <= MAX_LABEL {
            shown.filter(|cell| cell.value != LOSS).for_each(|cell| chart.label_tile(cell.x, cell.y, cell.value));
        }

        let highest_name = self.meaning.name(highest);
        let mut legend = vec![(RED, "losing"), (BLUES[0], if self.has_values() { "value 1" } else { "winning" })];
        if highest > 1 {
            legend.push((self.colour(highest, highest), &highest_name));
        }
        chart.legend(&legend);
        chart.finish()
    }

    fn colour(&self, value: u64, highest: u64) -> &'static str {
        match (value, self.meaning) {
            (LOSS, _) => RED,
            (DRAW, Meaning::Outcomes) => GREY,
            _ => {
                let darkness = (value - 1) as f64 / (highest - 1).max(1) as f64;
                BLUES[(darkness * (BLUES.len() - 1) as f64).round() as usize]
            }
        }
    }
}

fn axis<'a>(label: &'a str, numbers: &Range<u64>, tile_pixels: usize) -> Axis<'a> {
    let steps = (numbers.end - numbers.start - 1).max(1) as usize;
    Axis { label, min: numbers.start, max: numbers.end - 1, pixels: steps * tile_pixels }
}
