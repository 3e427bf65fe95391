//! `generate --count N --out DIR`: tests from tiny to the limits, or as far as the reference keeps up.

use crate::cli::saving::{GENERATED, prepare_folder};
use crate::cli::setup::Setup;
use crate::cli::terminal::Progress;
use crate::cli::{Failure, Outcome, print, warn};
use crate::inputs::{LARGE_BUDGET, Size, Steering, ladder};
use crate::judge::{Reference, Reply, about, fill};
use crate::math::Dice;
use crate::spelling::counted;
use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// What a brute force or a search may take for one input.
const ANSWER_TIME: Duration = Duration::from_secs(5);
/// A pair that brings nothing new is drawn again, up to so many times or for so long.
const REDRAWS: usize = 12;
const REDRAW_TIME: Duration = Duration::from_secs(5);
/// The sizes of the pairs at the limits, in turn.
const LARGE_SIZES: [&str; 6] = ["largest-case", "max", "most-cases", "largest-numbers", "max", "max"];

struct Maker<'a> {
    setup: &'a Setup,
    reference: Reference<'a>,
    seeds: Dice,
    /// The size that was asked for, or else the ladder. The level above its last rung stands for the limits.
    rungs: Vec<Size>,
    /// The highest level that the reference has answered, and the lowest that it has not, with the reason.
    reached: usize,
    ceiling: Option<(usize, String)>,
    /// The hashes of the inputs so far, and of the latest answer.
    inputs: HashSet<u64>,
    latest_answer: Option<u64>,
    shortfall: Option<String>,
}

/// One pair that is to be made.
struct Slot {
    input: PathBuf,
    answer: PathBuf,
    level: usize,
    /// The size at the limits, if it is one of the large pairs.
    large: Option<Size>,
    wins: bool,
}

pub fn write(setup: &Setup, folder: &Path, count: usize, size: Option<Size>) -> Outcome {
    let mut maker = Maker {
        setup,
        reference: setup.reference()?,
        seeds: Dice::new(setup.seed),
        rungs: size.map_or_else(|| ladder(setup.problem()), |size| vec![size]),
        reached: 0,
        ceiling: None,
        inputs: HashSet::new(),
        latest_answer: None,
        shortfall: None,
    };
    // Bounds that cannot be met leave no folder behind.
    setup.generator(maker.rungs[0], setup.seed)?;
    prepare_folder(setup, folder)?;
    let mut progress = Progress::new();
    let large_pairs = if size.is_some() { 0 } else { (2 * count).div_ceil(5) };
    let small_pairs = count - large_pairs;
    for index in 0..count {
        progress.show(|| format!("pair {} of {count}", index + 1));
        let name = format!("{GENERATED}{:0digits$}", index + 1, digits = count.to_string().len());
        let large = index.checked_sub(small_pairs).and_then(|turn| Size::named(LARGE_SIZES[turn % LARGE_SIZES.len()]));
        let slot = Slot {
            input: folder.join(format!("{name}.in")),
            answer: folder.join(format!("{name}.out")),
            level: if large.is_some() { maker.rungs.len() } else { index * maker.rungs.len() / small_pairs },
            large,
            wins: index % 2 == 0,
        };
        maker.make(&slot).inspect_err(|_| _ = [&slot.input, &slot.answer].map(fs::remove_file))?;
    }
    drop(progress);
    maker.shortfall.inspect(|shortfall| warn(shortfall));
    if let Some((_, reason)) = maker.ceiling {
        warn(&format!("the pairs stop short of the limits, as {} did not keep up: {reason}", maker.reference.name()));
    }
    print(&format!("wrote {} to {}\n", counted(count as u64, "pair"), folder.display()))
}

impl Maker<'_> {
    /// An input should not come twice, and a large one should not have the answer of the pair before it.
    fn make(&mut self, slot: &Slot) -> Result<(), Failure> {
        let start = Instant::now();
        for redraws_left in (0..=REDRAWS).rev() {
            self.make_answered(slot)?;
            let is_new_input = self.inputs.insert(hash_of(&slot.input)?);
            let answer = Some(hash_of(&slot.answer)?);
            let is_new = is_new_input && (slot.large.is_none() || answer != self.latest_answer);
            if is_new || redraws_left == 0 || start.elapsed() > REDRAW_TIME {
                self.latest_answer = answer;
                break;
            }
        }
        Ok(())
    }

    /// Where the reference does not keep up, it goes halfway back to the highest level that was answered.
    fn make_answered(&mut self, slot: &Slot) -> Result<(), Failure> {
        loop {
            let level = match self.ceiling {
                Some((ceiling, _)) if slot.level >= ceiling => (self.reached.min(ceiling - 1) + ceiling) / 2,
                _ => slot.level,
            };
            let size = self.rungs.get(level).copied().or(slot.large).unwrap_or(Size::MIXED);
            let size = Size { steering: Steering::FirstCase { wins: slot.wins }, ..size.cut_to(LARGE_BUDGET) };
            let mut generator = self.setup.generator(size, self.seeds.next())?;
            fill(&slot.input, |file| generator.write(file))?;
            self.shortfall = self.shortfall.take().or(generator.shortfall());
            let name = self.reference.name();
            match self.reference.answer(&slot.input, &slot.answer, generator.queries_made(), ANSWER_TIME)? {
                Reply::Answered(()) => {
                    self.reached = self.reached.max(level);
                    return Ok(());
                }
                Reply::TooSlow(reason) if level > 0 => self.ceiling = Some((level, reason)),
                Reply::TooSlow(reason) => {
                    return Err(format!("{name} does not keep up even at this size: {reason}").into());
                }
                Reply::Crashed(how) => {
                    // Under this name it is no pair without an answer.
                    let kept = slot.input.with_extension("crash");
                    fs::rename(&slot.input, &kept).map_err(about(&kept))?;
                    return Err(format!("{name} crashed on {}: {how}", kept.display()).into());
                }
            }
        }
    }
}

fn hash_of(path: &Path) -> Result<u64, String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&fs::read(path).map_err(about(path))?);
    Ok(hasher.finish())
}
