//! Times a program on the worst sizes, and hunts for an input that is slower still.

mod hunt;
mod report;

pub use hunt::{Hunted, hunt};
pub use report::summary;

use super::{Trial, Tried, Verdict, fill};
use crate::inputs::{Inputs, Size};
use crate::oracle::{Reason, Reference, Stop, Tally};
use std::time::Duration;

/// How the names of the saved inputs start.
pub const NAME: &str = "time-";
/// What a brute force or a search may take for one input. After that, the input's answers are not checked.
const ANSWER_TIME: Duration = Duration::from_secs(2);

pub struct Timer<'a> {
    pub inputs: Inputs<'a>,
    pub seed: u64,
    /// Its files are those of the latest input.
    pub trial: Trial<'a>,
    pub reference: Option<Reference<'a>>,
    /// How the inputs first fell short of the bounds.
    pub shortfall: Option<String>,
}

pub enum Origin {
    /// One of the worst sizes, by its name.
    Size(&'static str),
    /// The hunt, which gave it this shape.
    Hunt(String),
}

/// What came of one input.
pub struct Timed {
    pub origin: Origin,
    cases: u64,
    pub bytes: u64,
    pub tried: Tried,
    /// How many of its answers only a formula gave, or why it has none.
    answers: Result<Tally, String>,
    /// Whether the output was judged: by those answers, or by an interactor.
    is_judged: bool,
}

/// An input that is in the trial's file.
struct Made {
    origin: Origin,
    cases: u64,
    queries: u64,
    bytes: u64,
}

impl Timer<'_> {
    pub fn time_size(&mut self, name: &'static str, size: Size) -> Result<Timed, Stop> {
        let mut generator = self.inputs.generator(size, self.seed, None)?;
        let bytes = fill(&self.trial.input, |file| generator.write(file))?;
        self.shortfall = self.shortfall.take().or(generator.shortfall());
        let made =
            Made { origin: Origin::Size(name), cases: generator.cases, queries: generator.queries_made(), bytes };
        self.time(made, Some(ANSWER_TIME))
    }

    /// The reference is asked only if it is given time.
    fn time(&mut self, Made { origin, cases, queries, bytes }: Made, time: Option<Duration>) -> Result<Timed, Stop> {
        let answers = match (&mut self.reference, time) {
            (None, _) => Err("there is no --brute, --rule or --game".into()),
            (Some(reference), None) => Err(format!("{} was too slow for the hunt", reference.name())),
            (Some(reference), Some(time)) => {
                match reference.answer_file(&self.trial.input, &self.trial.answer, queries, time) {
                    Ok(tally) => Ok(tally),
                    Err(stop @ Stop { reason: Reason::Unusable, .. }) => return Err(stop),
                    Err(stop) if stop.is_out_of_reach() => Err(format!("{} did not keep up: {stop}", reference.name())),
                    Err(stop) => Err(format!("{} crashed: {stop}", reference.name())),
                }
            }
        };
        let tried = self.trial.run(answers.is_ok())?;
        Ok(Timed { origin, cases, bytes, tried, is_judged: answers.is_ok() || self.trial.is_interactive(), answers })
    }
}

impl Timed {
    pub fn verdict(&self) -> Verdict {
        self.tried.judgement.verdict
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub fn is_answered(&self) -> bool {
        self.answers.is_ok()
    }
}
