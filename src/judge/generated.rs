//! Makes sample pairs: from tiny to the limits, or as far as the reference keeps up.

use super::{about, fill};
use crate::console::Console;
use crate::inputs::{Grows, Growth, Inputs, LARGE_BUDGET, Size, Steering, ladder};
use crate::math::{Dice, checksum};
use crate::oracle::{Budget, Reason, Reference, Stop, Tally};
use crate::os;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How the names of the pairs start.
pub const NAME: &str = "generated-";
/// The file beside them with the checksum of each that we wrote. Any other is the user's, and is not written over.
const RECORD: &str = ".generated";

/// What a brute force or a search may take for one input.
const ANSWER_TIME: Duration = Duration::from_secs(5);
/// A pair that brings nothing new is drawn again, up to so many times or for so long.
const REDRAWS: usize = 12;
const REDRAW_TIME: Duration = Duration::from_secs(5);
/// The sizes of the pairs at the limits, in turn.
const LARGE_SIZES: [&str; 6] = ["largest-case", "max", "most-cases", "largest-numbers", "max", "max"];

pub struct PairMaker<'a> {
    inputs: Inputs<'a>,
    reference: Reference<'a>,
    seeds: Dice,
    /// Along the ladder, or over the one size that was asked for.
    growth: Growth,
    rungs: usize,
    has_one_size: bool,
    /// Why the reference first did not keep up, and how the inputs first fell short.
    lag: Option<Stop>,
    shortfall: Option<String>,
    /// The checksums of the inputs so far, and of the latest answer.
    seen: HashSet<String>,
    latest_answer: Option<String>,
}

/// A pair that is to be made.
struct Wanted {
    input: PathBuf,
    answer: PathBuf,
    rung: usize,
    /// The size at the limits, if it is one of the large pairs.
    large: Option<Size>,
    wins: bool,
}

impl<'a> PairMaker<'a> {
    /// It is an error if the bounds cannot be met.
    pub fn new(inputs: Inputs<'a>, reference: Reference<'a>, seed: u64, size: Option<Size>) -> Result<Self, Stop> {
        let rungs = size.map_or_else(|| ladder(inputs.problem, Grows::Both), |size| vec![size]);
        inputs.generator(rungs[0], seed, None)?;
        Ok(PairMaker {
            inputs,
            reference,
            seeds: Dice::new(seed),
            rungs: rungs.len(),
            growth: Growth::along([rungs]),
            has_one_size: size.is_some(),
            lag: None,
            shortfall: None,
            seen: HashSet::new(),
            latest_answer: None,
        })
    }

    pub fn write(mut self, folder: &Path, count: usize, console: &mut dyn Console) -> Result<(), String> {
        let large_pairs = if self.has_one_size { 0 } else { (2 * count).div_ceil(5) };
        let small_pairs = count - large_pairs;
        let wanted = |index: usize, rungs: usize| {
            let name = format!("{NAME}{:0digits$}", index + 1, digits = count.to_string().len());
            let large =
                index.checked_sub(small_pairs).and_then(|turn| Size::named(LARGE_SIZES[turn % LARGE_SIZES.len()]));
            Wanted {
                input: folder.join(format!("{name}.in")),
                answer: folder.join(format!("{name}.out")),
                rung: if large.is_some() { rungs } else { index * rungs / small_pairs },
                large,
                wins: index % 2 == 0,
            }
        };
        let mut record = Record::of(folder);
        let mut by_formula = Vec::new();
        let mut index = 0;
        while index < count {
            console.progress(&|| format!("pair {} of {count}", index + 1));
            let pair = wanted(index, self.rungs);
            let files = [&pair.input, &pair.answer];
            files.iter().try_for_each(|file| record.keep_aside_unless_ours(file, console))?;
            let (tally, checksums) = self.make(&pair).inspect_err(|_| _ = files.map(fs::remove_file))?;
            checksums.into_iter().try_for_each(|checksum| record.add(checksum))?;
            by_formula.extend((tally.by_formula > 0).then_some((index, tally.by_formula)));
            index += 1;
            // Pairs that rest on a formula are made again once that is seen to be wrong.
            if let Some(&(first, _)) = by_formula.first().filter(|_| self.reference.wrong_formula.is_some()) {
                index = first;
                by_formula.clear();
            }
        }
        self.warnings(&by_formula).for_each(|warning| console.warn(&warning));
        Ok(())
    }

    /// `by_formula` are the pairs that rest on the formula, each with how many of its cases do.
    fn warnings(self, by_formula: &[(usize, u64)]) -> impl Iterator<Item = String> {
        let cases: u64 = by_formula.iter().map(|&(_, cases)| cases).sum();
        let unchecked = self.reference.lack_of_rule().or_else(|| {
            let (first, _) = by_formula.first()?;
            Some(format!(
                "{cases} answers, from pair {} on, come only from the formula: the rule does not reach them",
                first + 1
            ))
        });
        let name = self.reference.name();
        let lag = self.lag.map(|stop| format!("the pairs stop short of the limits, as {name} did not keep up: {stop}"));
        let wrong_formula = self.reference.wrong_formula.map(|wrong| wrong.sentence);
        [self.shortfall, wrong_formula, lag, unchecked].into_iter().flatten()
    }

    /// An input should not come twice, and a large one should not have the answer of the pair before it.
    /// The checksums are those of its two files.
    fn make(&mut self, pair: &Wanted) -> Result<(Tally, [String; 2]), String> {
        let budget = Budget::of_time(REDRAW_TIME);
        let mut redraws = 0;
        loop {
            let tally = self.make_answered(pair)?;
            let (input, answer) = (checksum_of(&pair.input)?, checksum_of(&pair.answer)?);
            let is_new_input = self.seen.insert(input.clone());
            let is_new = is_new_input && (pair.large.is_none() || self.latest_answer.as_ref() != Some(&answer));
            if is_new || redraws == REDRAWS || budget.is_spent() {
                self.latest_answer = Some(answer.clone());
                return Ok((tally, [input, answer]));
            }
            redraws += 1;
        }
    }

    /// Climbs to the pair's rung. Where the reference does not keep up, it goes back down.
    fn make_answered(&mut self, pair: &Wanted) -> Result<Tally, String> {
        while self.growth.reached.len() <= pair.rung
            && let Some(size) = self.growth.next()
        {
            let tally = self.try_size(pair, size)?;
            self.growth.record(tally.map(|_| 0));
            if let Some(tally) = tally.filter(|_| self.growth.reached.len() > pair.rung) {
                return Ok(tally);
            }
        }
        let reached: Vec<Size> = self.growth.reached.iter().take(pair.rung + 1).rev().copied().collect();
        for size in pair.large.filter(|_| self.lag.is_none()).into_iter().chain(reached) {
            if let Some(tally) = self.try_size(pair, size)? {
                return Ok(tally);
            }
            // Later pairs start below this size.
            if self.growth.reached.len() > 1 && self.growth.reached.last() == Some(&size) {
                self.growth.reached.pop();
            }
        }
        let reason = self.lag.as_ref().map_or("", |stop| &stop.message);
        Err(format!("{} does not keep up even at this size: {reason}", self.reference.name()))
    }

    /// `None` if the reference does not keep up.
    fn try_size(&mut self, pair: &Wanted, size: Size) -> Result<Option<Tally>, String> {
        let size = Size { steering: Steering::FirstCase { wins: pair.wins }, ..size.cut_to(LARGE_BUDGET) };
        let mut generator = self.inputs.generator(size, self.seeds.next(), None)?;
        fill(&pair.input, |file| generator.write(file))?;
        self.shortfall = self.shortfall.take().or(generator.shortfall());
        match self.reference.answer_file(&pair.input, &pair.answer, generator.queries_made(), ANSWER_TIME) {
            Ok(tally) => return Ok(Some(tally)),
            Err(stop) if stop.is_out_of_reach() => self.lag.get_or_insert(stop),
            Err(Stop { reason: Reason::Fault, message }) => {
                // Under this name it is no pair without an answer.
                let kept = os::free_name(&pair.input.with_extension("crash"));
                fs::rename(&pair.input, &kept).map_err(about(&kept))?;
                return Err(format!("{} crashed on {}: {message}", self.reference.name(), kept.display()));
            }
            Err(stop) => return Err(stop.message),
        };
        Ok(None)
    }
}

fn checksum_of(path: &Path) -> Result<String, String> {
    Ok(checksum(&fs::read(path).map_err(about(path))?))
}

/// The checksums of the files that we have written into one folder.
struct Record {
    path: PathBuf,
    checksums: HashSet<String>,
}

impl Record {
    fn of(folder: &Path) -> Record {
        let path = folder.join(RECORD);
        Record { checksums: fs::read_to_string(&path).unwrap_or_default().lines().map(String::from).collect(), path }
    }

    fn keep_aside_unless_ours(&self, file: &Path, console: &mut dyn Console) -> Result<(), String> {
        if file.is_file() && !self.checksums.contains(&checksum_of(file)?) {
            console.warn(&os::kept_aside(file, &os::keep_aside(file).map_err(about(file))?));
        }
        Ok(())
    }

    fn add(&mut self, checksum: String) -> Result<(), String> {
        if self.checksums.insert(checksum.clone()) {
            let record = File::options().create(true).append(true).open(&self.path);
            record.and_then(|mut record| writeln!(record, "{checksum}")).map_err(about(&self.path))?;
        }
        Ok(())
    }
}
