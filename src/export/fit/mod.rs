//! Whether a submission will give right answers within the problem's limits.
//!
//! A rule file is run on small cases, and then on cases that grow towards the bounds (`trial`). What the solver did there
//! is turned into the time and memory of the submission (`estimate`). Work is counted in steps, so the result is the same
//! on every machine that gets through the trial in time.

mod estimate;
mod trial;

use super::{Build, Language, builtin};
use crate::inputs::Inputs;
use crate::oracle::{Budget, Leeway, Reason, Stop};
use crate::problem::Problem;
use estimate::{Basis, Estimate};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use trial::{Finding, Trial};

/// The trial is left where it is after this long, even in the middle of drawing a case.
const TIME: Duration = Duration::from_millis(2400);
/// Where the problem states no limit.
const USUAL_SECONDS: f64 = 2.0;
const USUAL_MEGABYTES: f64 = 256.0;
/// An estimate is good to about this factor.
const UNCERTAINTY: f64 = 3.0;
/// Past this many times the limit, the figure says nothing more.
const HOPELESS: f64 = 100.0;

const ADVICE: &str = "`grundy guess` looks for a formula, and `grundy time` measures the program";
const UNKNOWN: &str = "no case at the bounds could be tried, so it is not known whether this fits the limits; `grundy time` measures that";

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    /// Whether the user has given one. Otherwise they are assumed, or the catalogue's, whose entries have been timed.
    pub are_users: bool,
}

impl Limits {
    pub fn or_usual(self) -> (f64, f64) {
        (self.seconds.unwrap_or(USUAL_SECONDS), self.megabytes.unwrap_or(USUAL_MEGABYTES))
    }

    /// Of the limit that it comes nearer to.
    fn share_of(self, estimate: &Estimate) -> f64 {
        let (seconds, megabytes) = self.or_usual();
        (estimate.seconds / seconds).max(estimate.megabytes / megabytes)
    }
}

#[derive(Default)]
pub struct Fit {
    pub warnings: Vec<String>,
    /// A sentence, if it looks as though it fits the user's limits.
    pub estimate: Option<String>,
}

/// It is an error if the submission would be wrong on a valid case.
pub fn check(inputs: Inputs, build: Build, limits: Limits, leeway: Leeway) -> Result<Fit, String> {
    let (problem, language) = (inputs.problem, build.language);
    let mut fit = Fit::default();
    let has_bounds = problem.bounds.fields.iter().any(|bound| bound.is_stated);
    if let Some(binding) = problem.binding() {
        // A table that is out of reach has a warning of its own.
        let table_seconds = builtin::table_seconds(problem, binding)?;
        if has_bounds && limits.are_users && table_seconds <= 1.0 {
            fit.compare(&Estimate::of_built_in(problem, build, table_seconds), language, limits);
        }
        return Ok(fit);
    }

    let (sender, findings) = mpsc::channel();
    let (own_problem, samples) = (problem.clone(), inputs.samples.to_vec());
    let budget = Budget::of_time(TIME);
    thread::spawn(move || {
        let inputs = Inputs { problem: &own_problem, samples: &samples };
        Trial { inputs, build, leeway, has_bounds, budget, sender }.run();
    });
    let mut estimate = None;
    while let Ok(finding) = findings.recv_timeout(budget.time_left()) {
        match finding {
            Finding::Estimates([low, high]) => {
                estimate = if limits.share_of(&high) <= 1.0 {
                    Some(high)
                } else {
                    Some(low).filter(|low| limits.share_of(low) > 1.0)
                };
            }
            Finding::WrongFormula(sentence) => {
                return Err(format!(
                    "{sentence}\nIf the statement rules that case out, say so in --bounds or in valid()"
                ));
            }
            Finding::Error(fields, stop) => fit.warnings.push(error_within_bounds(problem, &fields, &stop)?),
        }
    }
    match estimate {
        Some(estimate) => fit.compare(&estimate, language, limits),
        None if has_bounds && fit.warnings.is_empty() => fit.warnings.push(UNKNOWN.into()),
        None => {}
    }
    Ok(fit)
}

/// A refusal; but only a warning where the case may be outside the statement's bounds, since some are assumed.
fn error_within_bounds(problem: &Problem, fields: &str, stop: &Stop) -> Result<String, String> {
    let advice = match stop.reason {
        Reason::Overflow => "C++ and Rust would print a wrong answer there; --lang python has numbers of any size",
        _ => "If the statement rules that case out, say so in --bounds or in valid()",
    };
    let assumed = problem.bounds.assumed(&problem.layout, false);
    if assumed.is_empty() {
        return Err(format!("the rule file fails within the bounds, for {fields}: {stop}\n{advice}"));
    }
    Ok(format!("if the bounds are {}, the rule file fails for {fields}: {stop}\n{advice}", assumed.join(" ")))
}

impl Fit {
    fn compare(&mut self, estimate: &Estimate, language: Language, limits: Limits) {
        let origin = |limit: Option<f64>| if limit.is_some() { "" } else { " (assumed)" };
        let (seconds, megabytes) = limits.or_usual();
        let figures = format!(
            "about {:.decimals$} s of {seconds} s{}, and {:.0} MB of {megabytes} MB{}",
            estimate.seconds.max(0.01),
            origin(limits.seconds),
            estimate.megabytes,
            origin(limits.megabytes),
            decimals = if estimate.seconds < 1.0 { 2 } else { 1 },
        );
        let basis = match estimate.basis {
            Basis::Bounds => "going by the bounds",
            Basis::CasesAtBounds => "going by random cases at the bounds",
            Basis::SmallerCases => "projected from smaller cases",
        };
        let for_python = if language == Language::Python { ". Try PyPy, or export it as C++ or Rust" } else { "" };
        let share = limits.share_of(estimate);
        if share > HOPELESS {
            self.warnings.push(format!("the bounds look out of reach for this rule. {ADVICE}"));
        } else if share > 1.0 {
            let fault = if estimate.seconds > seconds { "too slow" } else { "too large" };
            self.warnings.push(format!("the submission looks {fault}: {figures}, {basis}{for_python}. {ADVICE}"));
        } else if limits.are_users {
            let verdict =
                if share * UNCERTAINTY > 1.0 { "it may just fit, so run `grundy time`" } else { "it should fit" };
            self.estimate = Some(format!("{verdict}: {figures}, {basis}"));
        }
    }
}
