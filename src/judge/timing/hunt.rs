//! The hunt for the worst case: each shape in turn, and then changes to the slowest input so far.

use super::{ANSWER_TIME, Made, Origin, Timed, Timer};
use crate::console::Console;
use crate::inputs::{Shaper, Specimen, Steering};
use crate::judge::fill;
use crate::oracle::{Budget, Stop};
use crate::problem::Subject;
use std::collections::HashSet;
use std::time::Duration;

/// The sizes that are given shapes.
const SIZES: [&str; 2] = ["largest-case", "most-cases"];
/// What drawing may take: for plain cases, and for each of the wins and the losses.
const DRAWING: Duration = Duration::from_secs(2);
const STEERING: Duration = Duration::from_millis(400);
/// What the reference gets for each input. Once that is too little, it is not asked again.
const QUICK_ANSWER: Duration = Duration::from_millis(50);
/// An input is slower than the slowest so far, or clearly slower than random ones, if it is so by a factor and by a time.
const SLOWER: (f64, Duration) = (1.05, Duration::from_millis(1));
const CLEARLY_SLOWER: (f64, Duration) = (1.25, Duration::from_millis(5));
/// After so many changes in a row that give no new input, there are none left.
const MOST_REPEATS: u64 = 300;

/// What was tried, and what came of it.
#[derive(Default)]
pub struct Hunted {
    pub(super) shapes: u64,
    pub(super) has_all_shapes: bool,
    pub(super) changes: u64,
    /// How many of those inputs had their output judged.
    pub(super) judged: u64,
    pub(super) peak_memory: Option<u64>,
    /// An input that failed, or else the slowest at its full size if it is clearly slower than random ones.
    pub worst: Option<Timed>,
}

/// Of one size. Each size is searched by itself, since many short cases may hide a long one that is getting slow.
struct Slowest {
    specimen: Specimen,
    time: Duration,
    /// That of the plain cases of its size.
    plain_time: Duration,
}

struct Hunt<'hunt, 'a> {
    timer: &'hunt mut Timer<'a>,
    console: &'hunt mut dyn Console,
    shaper: Shaper<'a>,
    budget: Budget,
    answer_time: Option<Duration>,
    seen: HashSet<u64>,
    /// For each size so far.
    slowest: Vec<Slowest>,
    hunted: Hunted,
}

/// No shape is begun after `for_shapes`, and no change after `for_all`. The slowest input is then run at its full size.
/// The trial's files are those of the worst.
pub fn hunt(
    timer: &mut Timer,
    for_shapes: Duration,
    for_all: Duration,
    console: &mut dyn Console,
) -> Result<Hunted, Stop> {
    let whole_budget = Budget::of_time(for_all);
    let mut hunt = Hunt {
        shaper: Shaper::new(timer.inputs, timer.seed),
        answer_time: Some(if timer.trial.is_interactive() { ANSWER_TIME } else { QUICK_ANSWER }),
        timer,
        console,
        budget: Budget::of_time(for_shapes),
        seen: HashSet::new(),
        slowest: Vec::new(),
        hunted: Hunted::default(),
    };
    hunt.hunted.has_all_shapes = hunt.try_shapes()?;
    hunt.budget = whole_budget;
    hunt.change_the_slowest()?;
    let all = std::mem::take(&mut hunt.slowest).into_iter();
    let clear = all.filter(|slowest| is_slower(slowest.time, slowest.plain_time, CLEARLY_SLOWER));
    if hunt.hunted.worst.is_none()
        && let Some(slowest) = clear.max_by_key(Slowest::time_at_full_size)
    {
        hunt.hunted.worst = Some(hunt.run(&slowest.specimen, slowest.specimen.cases, Some(ANSWER_TIME))?);
    }
    Ok(hunt.hunted)
}

impl Slowest {
    fn time_at_full_size(&self) -> Duration {
        self.time.mul_f64(self.specimen.cases.max(1) as f64 / self.specimen.trial_cases.max(1) as f64)
    }
}

fn is_slower(time: Duration, other: Duration, (factor, gap): (f64, Duration)) -> bool {
    time > other.mul_f64(factor).max(other + gap)
}

impl Hunt<'_, '_> {
    fn is_over(&self) -> bool {
        self.budget.is_spent() || self.hunted.worst.is_some()
    }

    /// Whether there was time for all.
    fn try_shapes(&mut self) -> Result<bool, Stop> {
        let has_winners = !matches!(self.timer.inputs.problem.subject, Subject::Unknown);
        let mut earlier_cases = None;
        for size in SIZES {
            if self.is_over() {
                return Ok(false);
            }
            let Some(drawn) = self.draw(size, Steering::Off, DRAWING)? else { return Ok(false) };
            if earlier_cases.replace(drawn.cases) == Some(drawn.cases) {
                continue;
            }
            let plain = self.shaper.plain(drawn, self.budget);
            let time = self.measure(&plain, Duration::ZERO)?;
            self.hunted.shapes += 1;
            let place = self.slowest.len();
            self.slowest.push(Slowest { specimen: plain.clone(), time, plain_time: time });
            for wins in [false, true] {
                if has_winners && !self.is_over() {
                    let steered = self.draw(size, Steering::All { wins }, STEERING)?;
                    self.hunted.shapes += u64::from(self.offer(steered, place)?);
                }
            }
            for steps in self.shaper.shapes() {
                if !self.is_over() {
                    let shaped = self.shaper.changed(&plain, &steps, self.budget);
                    self.hunted.shapes += u64::from(self.offer(shaped, place)?);
                }
            }
        }
        Ok(!self.is_over())
    }

    /// `None` if no case can be drawn in this time.
    fn draw(&mut self, size: &'static str, steering: Steering, time: Duration) -> Result<Option<Specimen>, Stop> {
        match self.shaper.draw(size, steering, Budget::of_time(time)) {
            Err(stop) if stop.is_out_of_reach() => Ok(None),
            drawn => drawn.map(Some),
        }
    }

    /// That of each size in turn. A change has one step or two, since two fields may have to change together.
    fn change_the_slowest(&mut self) -> Result<(), Stop> {
        let mut repeats = 0;
        for (place, steps) in (0..self.slowest.len()).flat_map(|place| [(place, 1), (place, 2)]).cycle() {
            if self.is_over() || repeats == MOST_REPEATS {
                break;
            }
            let steps = Vec::from_iter((0..steps).map(|_| self.shaper.any_step()));
            let changed = self.shaper.changed(&self.slowest[place].specimen, &steps, self.budget);
            let is_new = self.offer(changed, place)?;
            self.hunted.changes += u64::from(is_new);
            repeats = if is_new { 0 } else { repeats + 1 };
        }
        Ok(())
    }

    /// Sets it against the slowest at this place. False if there is none, or it has been run before.
    fn offer(&mut self, specimen: Option<Specimen>, place: usize) -> Result<bool, Stop> {
        let Some(specimen) = specimen.filter(|new| self.seen.insert(new.fingerprint())) else { return Ok(false) };
        let Slowest { time: record, plain_time, .. } = self.slowest[place];
        let time = self.measure(&specimen, record)?;
        if is_slower(time, record, SLOWER) {
            self.slowest[place] = Slowest { specimen, time, plain_time };
        }
        Ok(true)
    }

    /// Its time at its trial size. If that is over the record it runs again, and the quicker run counts.
    fn measure(&mut self, specimen: &Specimen, record: Duration) -> Result<Duration, Stop> {
        let mut timed = self.run(specimen, specimen.trial_cases, self.answer_time)?;
        let mut time = timed.tried.run.time;
        if timed.passed() && is_slower(time, record, SLOWER) {
            timed.tried = self.timer.trial.run(timed.is_answered())?;
            time = time.min(timed.tried.run.time);
        }
        self.answer_time = self.answer_time.filter(|_| timed.is_answered());
        self.hunted.judged += u64::from(timed.is_judged);
        self.hunted.peak_memory = self.hunted.peak_memory.max(timed.tried.run.memory);
        if !timed.passed() {
            self.hunted.worst = Some(timed);
        }
        Ok(time)
    }

    fn run(&mut self, specimen: &Specimen, cases: u64, answer_time: Option<Duration>) -> Result<Timed, Stop> {
        let problem = self.timer.inputs.problem;
        let shape = specimen.shape(problem);
        self.console.progress(&|| format!("trying {shape}"));
        let mut queries = 0;
        let bytes =
            fill(&self.timer.trial.input, |file| specimen.write(problem, cases, file).map(|all| queries = all))?;
        self.timer.time(Made { origin: Origin::Hunt(shape), cases, queries, bytes }, answer_time)
    }
}
