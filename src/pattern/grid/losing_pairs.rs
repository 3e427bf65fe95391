//! The losing pairs of a game on two numbers, and the ratio that they approach. Any number of them takes little memory.

use std::fmt;

use super::Grid;
use crate::pattern::chart::{Axis, Chart, DOTS, RED};
use crate::pattern::text::{Screen, opening};
use crate::pattern::{LOSS, Meaning, WIN};

pub const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
/// How many pairs the report lists.
const FIRST_FEW: usize = 8;
/// How many of the first pairs are kept, which is more than the terminal's corner of the board holds.
const KEPT: usize = 1000;
/// It takes this many pairs to show a ratio.
const FEWEST_FOR_A_RATIO: usize = 8;
/// Pairs keep to a ratio if each is within this part of it.
const TOLERANCE: f64 = 0.01;

type Pair = (u64, u64);

/// Displays as `key: value` lines.
pub struct LosingPairs {
    names: [String; 2],
    last_pile: u64,
    /// If so, only the pairs (a, b) with a <= b are counted and kept.
    is_symmetric: bool,
    count: usize,
    first_pairs: Vec<Pair>,
    last_pair: Option<Pair>,
    /// Pairs at even steps, as many as a chart draws as dots.
    sample: Vec<Pair>,
    ratio: Option<String>,
}

impl LosingPairs {
    /// `pairs` lists the losing pairs up to `last_pile`, in ascending order. It is called twice.
    pub fn new<I: Iterator<Item = Pair>>(
        pairs: impl Fn() -> I,
        names: [String; 2],
        last_pile: u64,
        is_symmetric: bool,
    ) -> LosingPairs {
        let mut count = 0usize;
        let last_pair = pairs().inspect(|_| count += 1).last();
        let last_ratio = last_pair.filter(|pair| pair.0 > 0).map(|(a, b)| b as f64 / a as f64);

        let sample_step = count.div_ceil(DOTS / 2);
        let mut first_pairs = Vec::new();
        let mut sample = Vec::new();
        // The later half of the pairs decides.
        let mut is_golden = true;
        let mut is_steady = true;
        for (index, pair) in pairs().enumerate() {
            first_pairs.extend((index < KEPT).then_some(pair));
            sample.extend((index % sample_step == 0).then_some(pair));
            if index >= count / 2 {
                let distance_from = |ratio: f64| (pair.1 as f64 - pair.0 as f64 * ratio).abs();
                is_golden &= distance_from(GOLDEN_RATIO) < 1.0;
                is_steady &= last_ratio.is_some_and(|ratio| distance_from(ratio) < TOLERANCE * pair.1 as f64);
            }
        }
        let ratio = match last_ratio.filter(|_| count >= FEWEST_FOR_A_RATIO) {
            Some(_) if is_golden => Some(format!("{GOLDEN_RATIO:.6}, the golden ratio")),
            Some(ratio) if is_steady => Some(format!("{ratio:.4}")),
            _ => None,
        };
        LosingPairs { names, last_pile, is_symmetric, count, first_pairs, last_pair, sample, ratio }
    }

    /// The corner at (0, 0) of a symmetric board.
    pub fn draw(&self, screen: Screen) -> Result<String, String> {
        let side = 0..self.last_pile.min(super::draw::MAP_SIDE - 1) + 1;
        let mut corner = Grid::new([&self.names[0], &self.names[1]], side.clone(), side.clone(), Meaning::Outcomes)?;
        for a in side.clone() {
            for b in side.clone() {
                let loses = self.first_pairs.binary_search(&(a.min(b), a.max(b))).is_ok();
                corner.set(a, b, if loses { LOSS } else { WIN });
            }
        }
        Ok(corner.draw(screen))
    }

    /// The whole of a symmetric board whose losing pairs lie along lines, as an SVG under 150 KB.
    pub fn plot(&self, title: &str) -> String {
        let [a, b] = &self.names;
        let labels = [a, b].map(|name| format!("pile {name}"));
        let [x, y] = [0, 1].map(|index| Axis { label: &labels[index], min: 0, max: self.last_pile, pixels: 560 });
        let trend =
            self.ratio.as_ref().map_or(String::new(), |ratio| format!("; {b}/{a} approaches {ratio} (observed)"));
        let mut chart = Chart::new(title, &format!("losing pairs{trend}"), x, y);
        chart.scatter(self.sample.iter().flat_map(|&(a, b)| [(a, b), (b, a)]), RED);
        chart.finish()
    }
}

impl fmt::Display for LosingPairs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let LosingPairs { names: [first, second], last_pile, count, .. } = self;
        writeln!(f, "examined: {last_pile}\nstatus: none")?;
        let pairs = opening(self.first_pairs.iter().map(|pair| format!("{pair:?}")), FIRST_FEW);
        let listed = match count {
            0 => "no pair".to_string(),
            _ if self.is_symmetric => format!("{pairs}; {count} in all with {first} <= {second}"),
            _ => format!("{pairs}; {count} in all"),
        };
        writeln!(f, "losing: {listed} (observed up to pile {last_pile})")?;
        let Some((ratio, (a, b))) = self.ratio.as_ref().zip(self.last_pair) else { return writeln!(f, "ratio: none") };
        let quotient = b as f64 / a as f64;
        writeln!(
            f,
            "ratio: {ratio} (observed up to pile {last_pile}, where {second}/{first} = {b}/{a} = {quotient:.6})"
        )
    }
}
