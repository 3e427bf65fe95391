//! `grundy stress PROBLEM [--cmd CMD]`: finds an input that a program, or else the problem's formula, gets wrong.

use super::flags::{JudgeFlags, take_only_command, warn_of_idle_options};
use super::saving::save_files;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Failure, Outcome, print, warn};
use crate::games::rule_file;
use crate::inputs::Size;
use crate::judge::stress::{self, Plan, Stress};
use crate::judge::{Judge, Limits, NoAnswers, Runner, Trial};
use crate::options::Args;
use crate::oracle::Reference;
use crate::problem::{Method, Subject};
use std::time::Duration;

const USUAL_SECONDS: f64 = 5.0;

pub fn run(mut args: Args) -> Outcome {
    let command = take_only_command(&mut args)?;
    let folder = args.path("--save")?;
    let time = Duration::from_secs_f64(args.amount("--seconds", "seconds", 0.0..=86400.0)?.unwrap_or(USUAL_SECONDS));
    let only_size = args.choice("--size", &Size::NAMES)?;
    let setup = Setup::take(&mut args)?;
    let flags = JudgeFlags::take(&mut args, setup.resolved.folder.as_deref())?;
    if let Some(operand) = args.operands.first().filter(|_| command.is_none()) {
        return Err(format!("stress needs --cmd before the program to test: --cmd {operand}").into());
    }
    args.finish(0)?;
    warn_of_idle_options(&setup.given, [&flags.judging].into_iter());

    let problem = setup.problem();
    let tests_formula = command.is_none();
    let reference = match flags.need_of_a_program() {
        Some(need) if tests_formula => return Err(need.into()),
        _ if tests_formula => rule_for_the_formula(&setup)?,
        _ if flags.judging.interactor.is_none() => setup.reference(problem.method)?,
        _ => {
            let of_use = if flags.judging.reads_answers() { setup.any_reference(problem.method)? } else { None };
            of_use.unwrap_or_else(|| Reference::of_oracle(problem, Box::new(NoAnswers)))
        }
    };
    setup.note_assumed_bounds();
    let (runner, limits) = match command {
        Some(line) => (flags.start(&line)?, flags.over(problem)),
        None => (Runner::built_in(&setup.resolved.options)?, Limits::GENEROUS),
    };
    let trial = Trial::new(runner, Judge::new(&flags.judging)?, problem, limits);
    let mut stress =
        Stress::new(setup.inputs(), trial, reference, Plan { seed: setup.seed, time, only_size, tests_formula });
    let Some(failure) = stress.run(&mut Progress::new())? else {
        stress.passed.shortfall.as_ref().inspect(|shortfall| warn(shortfall));
        print(&stress.passed.report(problem, &stress.reference))?;
        return Ok(!tests_formula || stress.reference.wrong_formula.is_none());
    };
    print(&failure.headline(&stress.passed, &stress.reference))?;
    print(&setup.remark_on_bounds(failure.judgement.verdict))?;
    print(&failure.sections(problem, if tests_formula { "the formula's" } else { "your" }, setup.brute.is_none()))?;
    let answer = flags.judging.reads_answers().then_some(("out", failure.answer));
    let files = Vec::from_iter([("in", failure.input)].into_iter().chain(answer));
    print(&format!("saved as {}\n", save_files(&setup, folder, stress::NAME, &files)?))?;
    Ok(false)
}

/// The brute force or the rule, if the problem has a formula that they can judge.
fn rule_for_the_formula(setup: &Setup) -> Result<Reference<'_>, Failure> {
    let problem = setup.problem();
    if let Some(misfit) = problem.misfit_of_guess() {
        return Err(misfit.into());
    }
    let has_formula = match problem.subject {
        Subject::BuiltIn(_) => true,
        Subject::RuleFile(_) => setup.brute.is_some() || problem.formula(rule_file::Method::Formula).is_some(),
        Subject::Tagged | Subject::Unknown => false,
    };
    if !has_formula {
        return Err("stress needs --cmd, the program to test, as the problem has no formula".to_string().into());
    }
    if problem.method != Method::Auto || problem.explain {
        return Err("without --cmd, stress tests the formula, so it takes neither --method nor --explain"
            .to_string()
            .into());
    }
    let reference = setup.reference(Method::Both)?;
    reference.lack_of_rule().map_or(Ok(reference), |lack| Err(lack.into()))
}
