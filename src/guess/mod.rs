//! Guesses a problem's formula from examples.
//!
//! The `asker` gets answers to the cases that `collect` chooses. They become the examples of a few `question`s, such as who
//! wins a case, what it prints (`form`) or what a state is worth, and `search` looks for formulas for each in turn, over the
//! fields and what is `derived` from them. A formula is then tested on new and larger cases and against its rivals (`duel`),
//! and its `text` is run as a rule file (`trial`), before it is called a guess. There it also meets `probes` of every size,
//! which the search cannot reach but the `induction` step can.

mod asker;
mod collect;
mod coverage;
mod derived;
mod duel;
mod entries;
mod evidence;
mod fields;
mod form;
mod induction;
mod limits;
mod moduli;
mod parts;
mod probes;
mod question;
mod rule_text;
mod samples;
mod search;
mod states;
mod summary;
mod sweep;
mod template;
mod text;
mod threshold;
mod trial;
mod write;

pub use asker::Asker;
pub use moduli::moduli_in;
pub use question::Hook;
pub use rule_text::own_formula;
pub use samples::Sample;
pub use text::grouped;
pub use write::add_guess;

use crate::console::Console;
use crate::oracle::{Budget, Printed};
use crate::problem::Problem;
use crate::problem::case::Case;
use collect::Collector;
use evidence::Evidence;
use question::{Question, Subject};
use search::{Formula, NearMiss};
use std::time::{Duration, Instant};
use text::Setting;
use trial::{Passed, Trial};

/// The steps for the first examples, and for the new ones that test a formula.
const FIRST_STEPS: u64 = 70_000_000;
const TEST_STEPS: u64 = 40_000_000;
/// The steps for the cases that tell a formula from its rivals.
const DUEL_STEPS: u64 = 10_000_000;

/// With less time than this the steps are fewer. With more they are the same, and so is the formula.
pub const USUAL_TIME: Duration = Duration::from_secs(10);

/// Before this pass, it is tried whether a field has a threshold.
const THRESHOLD_PASS: usize = 2;

/// From this pass on, each begins by finding more examples, with twice the steps of the one before.
const FIRST_LATE_PASS: usize = 4;

/// The shares of the time by which the first examples, the search, and the last test must end.
const COLLECTING_SHARE: f64 = 0.5;
const SEARCHING_SHARE: f64 = 0.82;
const TESTING_SHARE: f64 = 0.92;

/// The search ends after so many passes, whatever time is left: later ones would need too much memory.
const PASSES: usize = 8;

/// How many formulas of one pass may be refuted before the next pass begins.
const ATTEMPTS_PER_PASS: usize = 3;

/// A near miss is shown only if it and its errors take less than this share of the bits that the results take.
const NEAR_MISS_SHARE: f64 = 0.75;

/// What is asked for.
pub struct Request<'a> {
    /// Its subject is a rule file, or unknown.
    pub problem: &'a Problem,
    pub samples: &'a [Sample],
    /// Those that the brute force may take its answers by.
    pub moduli: &'a [u64],
    pub seed: u64,
    pub time: Duration,
}

impl Request<'_> {
    /// The steps for a task that has so many in the usual time.
    fn steps(&self, usual: u64) -> u64 {
        (usual as f64 * self.time.div_duration_f64(USUAL_TIME).min(1.0)) as u64
    }
}

pub enum Conclusion {
    /// The definitions, with their comments, as they go into a rule file.
    Guess(String, Hook),
    None(NoFormula),
}

/// What there is to show when no formula is found.
pub struct NoFormula {
    /// The cases that the oracle answered, each with who wins it or else with its answer.
    pub cases: Vec<(Case, Printed)>,
    /// The best formula that is not a guess, all of it as comments.
    pub near_miss: Option<String>,
    pub is_out_of_time: bool,
}

/// Looks for a formula.
pub fn guess<'a>(request: &'a Request<'a>, asker: Asker<'a>, console: &mut dyn Console) -> Result<Conclusion, String> {
    let started = Instant::now();
    let after = |share: f64| started + request.time.mul_f64(share);
    console.progress(&|| "solving small cases".into());
    let trial = Trial::new(request);
    let collector = Collector::new(request, asker)?;
    let mut guesser = Guesser {
        request,
        evidence: Evidence::new(request, collector, &trial)?,
        trial,
        objections: Vec::new(),
        second_best: None,
        deadline: after(TESTING_SHARE),
    };
    let conclusion = guesser.search(after(COLLECTING_SHARE), after(SEARCHING_SHARE), console);
    if let Some(error) = guesser.evidence.limit_met() {
        console.warn(&format!("warning: some larger cases are left out: {error}"));
    }
    conclusion
}

struct Guesser<'a> {
    request: &'a Request<'a>,
    evidence: Evidence<'a>,
    trial: Trial<'a>,
    /// The formulas that failed their trial, and on what.
    objections: Vec<(Vec<Formula>, String)>,
    /// A guess that is right, but leaves `answer()` too slow.
    second_best: Option<Conclusion>,
    deadline: Instant,
}

impl Guesser<'_> {
    fn budget(&self, steps: u64, deadline: Instant) -> Budget {
        Budget::of_time(deadline.saturating_duration_since(Instant::now())).with_steps(self.request.steps(steps))
    }

    /// The first examples are collected by the one deadline, and the search ends by the other.
    fn search(
        &mut self,
        collected: Instant,
        deadline: Instant,
        console: &mut dyn Console,
    ) -> Result<Conclusion, String> {
        let mut questions = self.evidence.first_questions(self.budget(FIRST_STEPS, collected))?;
        for pass in (0..PASSES).take_while(|_| Instant::now() < deadline) {
            if let Some(late) = pass.checked_sub(FIRST_LATE_PASS).filter(|_| !questions.is_empty()) {
                console.progress(&|| "solving larger cases".into());
                self.evidence.extend(&mut questions, self.budget(FIRST_STEPS << late, deadline))?;
            }
            questions.retain(|question| self.second_best.is_none() || question.hook == Hook::FastAnswer);
            if pass == THRESHOLD_PASS {
                let threshold = self.evidence.threshold_question(pass, self.budget(TEST_STEPS, deadline))?;
                questions.splice(0..0, threshold);
            }
            for question in questions.iter_mut().filter(|question| question.first_pass <= pass && !question.is_settled)
            {
                let examples = grouped(question.searches[0].examples().len() as u64);
                console.progress(&|| {
                    format!("looking for {} on {examples} examples, pass {}", question.hook.name(), pass + 1)
                });
                for _ in 0..ATTEMPTS_PER_PASS {
                    let Some(formulas) = question.pass(pass, deadline) else { break };
                    console.progress(&|| "testing a formula on larger cases".into());
                    if let Some(guess) = self.confirm(question, formulas)? {
                        return Ok(guess);
                    }
                }
            }
        }
        for question in &mut questions {
            if let Some(formulas) = question.take_best()
                && let Some(guess) = self.confirm(question, formulas)?
            {
                return Ok(guess);
            }
        }
        if let Some(guess) = self.second_best.take() {
            return Ok(guess);
        }
        Ok(Conclusion::None(NoFormula {
            cases: self.evidence.cases().map(|solved| (solved.case.clone(), solved.outline())).collect(),
            near_miss: self.near_miss(&questions),
            is_out_of_time: Instant::now() >= deadline,
        }))
    }

    fn setting(&self) -> Setting<'_> {
        Setting { taken: &self.evidence.inputs.taken, wording: &self.request.problem.wording }
    }

    /// The guess of these formulas, if they hold on new cases too, and run as a rule file.
    fn confirm(&mut self, question: &mut Question, formulas: Vec<Formula>) -> Result<Option<Conclusion>, String> {
        self.evidence.test(question, &formulas[0], self.budget(TEST_STEPS, self.deadline))?;
        if question.drop_refuted() {
            return Ok(None);
        }
        let rival = self.evidence.settle_rivals(question, self.budget(DUEL_STEPS, self.deadline))?;
        if question.drop_refuted() {
            return Ok(None);
        }
        let definitions = text::definitions(question, &formulas, &self.setting());
        let passed = self.trial.run(&definitions, question, &self.evidence).and_then(|passed| match rival {
            Some((index, rival)) if passed.steps_held == 0 => Err(format!(
                "so does one with {}, and they differ only where the search does not reach",
                text::difference(question, index, &rival, &self.setting())
            )),
            _ => Ok(passed),
        });
        match passed {
            Ok(Passed { tie, steps_held, is_answer_slow }) => {
                let summary = summary::summary(self.request, &self.evidence, question, steps_held)?;
                let guess = Conclusion::Guess(text::as_guess(&definitions, &summary, &tie), question.hook);
                if is_answer_slow {
                    question.is_settled = true;
                    self.second_best.get_or_insert(guess);
                    return Ok(None);
                }
                Ok(Some(guess))
            }
            Err(objection) => {
                question.drop_costliest();
                question.is_settled = matches!(question.subject, Subject::Threshold(_));
                self.objections.push((formulas, objection));
                Ok(None)
            }
        }
    }

    fn near_miss(&self, questions: &[Question]) -> Option<String> {
        let share_of = |all: &[NearMiss]| all.iter().map(|near_miss| near_miss.share).fold(0.0, f64::max);
        let near_misses = questions.iter().filter_map(|question| Some((question, question.near_misses()?)));
        let (question, near_misses) = near_misses.min_by(|a, b| share_of(&a.1).total_cmp(&share_of(&b.1)))?;
        let is_near =
            share_of(&near_misses) < NEAR_MISS_SHARE || near_misses.iter().all(|near_miss| near_miss.wrong.is_empty());
        let is_same = |formulas: &[Formula]| formulas.iter().eq(near_misses.iter().map(|near_miss| &near_miss.formula));
        let objection = self.objections.iter().find(|(formulas, _)| is_same(formulas)).map(|(_, why)| why.as_str());
        is_near.then(|| text::as_near_miss(question, &near_misses, objection, &self.setting()))
    }
}
