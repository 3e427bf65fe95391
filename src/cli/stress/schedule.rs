//! Which size `stress` tries next.

use crate::inputs::{Growth, Size, ladder_of};
use crate::problem::Problem;
use std::time::Duration;

/// For a solver that answers everything. Few piles with large values come before many piles, as they shrink best.
const ROUNDS: [Size; 8] = [
    Size::within(20, 3, 6),
    Size::within(200, 6, 30),
    Size::within(200, 3, 3000),
    Size::within(500, 3, u64::MAX),
    Size::within(500, 4, u64::MAX),
    Size::within(500, 2, u64::MAX),
    Size::within(100, 12, u64::MAX),
    Size::within(20, 200, u64::MAX),
];
/// No input has many more numbers than this.
const NUMBERS: u64 = 1_000_000;
/// New sizes get up to this many times as long as those that come again.
const GROWTH_SHARE: u32 = 2;

/// Sizes that are tried in order, until the reference does not keep up.
struct Track {
    /// Those that are left, the next one last.
    sizes: Vec<Size>,
    steps: usize,
}

/// A size that has been answered, and the time that has gone to it.
struct Known {
    size: Size,
    spent: Duration,
}

/// Where a size is from.
#[derive(Clone, Copy)]
enum Turn {
    Track(usize),
    Known(usize),
}

pub struct Schedule {
    tracks: Vec<Track>,
    known: Vec<Known>,
    /// The time that has gone to new sizes, and to the others.
    growing: Duration,
    repeating: Duration,
    latest: Option<(Turn, Size)>,
    /// Whether a track was given up.
    is_cut_short: bool,
}

fn track(sizes: impl DoubleEndedIterator<Item = Size>) -> Track {
    Track { sizes: sizes.rev().map(|size| size.cut_to(NUMBERS)).collect(), steps: 0 }
}

impl Schedule {
    fn of(tracks: Vec<Track>) -> Schedule {
        Schedule {
            tracks,
            known: Vec::new(),
            growing: Duration::ZERO,
            repeating: Duration::ZERO,
            latest: None,
            is_cut_short: false,
        }
    }

    pub fn of_one_size(size: Size) -> Schedule {
        Schedule::of(vec![track([size; ROUNDS.len()].into_iter())])
    }

    /// The rounds, and then the worst shapes.
    pub fn for_a_solver() -> Schedule {
        Schedule::of(vec![track(ROUNDS.into_iter().chain(worst_shapes()))])
    }

    /// Three ladders side by side, since a brute force may be slow only for long lists, or only for large numbers.
    pub fn growing(problem: &Problem) -> Schedule {
        let both = ladder_of(problem, Growth::Both);
        let mut tracks = vec![track(both.iter().copied().chain(worst_shapes()))];
        for growth in [Growth::Lists, Growth::Numbers] {
            tracks.push(track(ladder_of(problem, growth).into_iter().filter(|size| !both.contains(size))));
        }
        Schedule::of(tracks)
    }

    /// A new size, or else the known one that has had the least time. Past the time, only new sizes come.
    pub fn next(&mut self, is_late: bool) -> Option<Size> {
        let open_tracks = (0..self.tracks.len()).filter(|&track| !self.tracks[track].sizes.is_empty());
        let new = open_tracks.min_by_key(|&track| self.tracks[track].steps).map(Turn::Track);
        let again = (0..self.known.len()).min_by_key(|&known| self.known[known].spent).map(Turn::Known);
        let is_growth_due = self.known.len() < ROUNDS.len() || self.growing <= self.repeating * GROWTH_SHARE;
        let turn = match (is_late, is_growth_due) {
            (true, _) => new?,
            (false, true) => new.or(again)?,
            (false, false) => again.or(new)?,
        };
        let size = match turn {
            Turn::Track(track) => self.tracks[track].sizes.pop()?,
            Turn::Known(known) => self.known[known].size,
        };
        self.latest = Some((turn, size));
        Some(size)
    }

    /// How the latest size went.
    pub fn record(&mut self, time: Duration, is_answered: bool) {
        match self.latest {
            Some((Turn::Known(known), _)) => {
                self.known[known].spent += time;
                self.repeating += time;
            }
            Some((Turn::Track(track), size)) if is_answered => {
                self.tracks[track].steps += 1;
                self.growing += time;
                self.known.push(Known { size, spent: time });
            }
            Some((Turn::Track(track), _)) => {
                self.tracks[track].sizes.clear();
                self.growing += time;
                self.is_cut_short = true;
            }
            None => {}
        }
    }

    /// Whether every size has been tried and answered.
    pub fn is_complete(&self) -> bool {
        !self.is_cut_short && self.tracks.iter().all(|track| track.sizes.is_empty())
    }
}

fn worst_shapes() -> [Size; 3] {
    Size::WORST.map(|(_, size)| size)
}
