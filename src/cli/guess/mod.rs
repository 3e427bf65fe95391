//! `grundy guess`: a formula from a rule's search or a brute force.

mod answers;
mod brute;
mod write;

use super::resolve::RULE_FILE;
use super::setup::Setup;
use super::terminal::Progress;
use super::{Outcome, pattern, print, warn};
use crate::guess::{self, Conclusion, Failure, Reference, Request, RuleSearch};
use crate::options::Args;
use crate::problem::Subject;
use brute::BruteForce;
use std::path::PathBuf;
use std::time::Duration;

pub fn run(mut args: Args) -> Outcome {
    let setup = Setup::take(&mut args)?;
    let time = args.amount("--seconds", "seconds", 0.1..=86400.0)?.map_or(guess::USUAL_TIME, Duration::from_secs_f64);
    let is_writing = args.switch("--write")?;
    args.finish(0)?;
    let problem = setup.problem();
    let mut reference = reference_of(&setup)?;
    let target = if is_writing { Some(file_to_write(&setup)?) } else { None };
    setup.note_assumed_bounds();
    let samples = answers::samples_of(&setup.resolved);
    let request = Request { problem, samples: &samples, seed: setup.seed, time };
    let mut progress = Progress::after_a_moment();
    let conclusion = guess::guess(&request, reference.as_mut(), &mut |doing| progress.show(|| doing.into()));
    progress.clear();
    if let Some(error) = reference.limit_met() {
        warn(&format!("warning: some larger cases are left out: {error}"));
    }
    let text = match conclusion? {
        Conclusion::Guess(text) => text,
        Conclusion::None(failure) => return report_none(&setup, &failure),
    };
    if let Some(path) = target {
        if let Some(own) = guess::own_formula(problem) {
            print(&text)?;
            let name = path.display();
            return Err(
                format!("{name}: nothing is written, as it has your own {own}(); delete that to make room").into()
            );
        }
        write::add_guess(&path, &text)?;
        warn(&format!("wrote the guess to {}", path.display()));
        if problem.has_own_answer && !text.contains("\ndef value(") {
            warn("warning: answer() says what is printed, so the guess is used only if answer() calls first_wins()");
        }
    }
    print(&text)
}

fn reference_of(setup: &Setup) -> Result<Box<dyn Reference + '_>, String> {
    let problem = setup.problem();
    match (&problem.subject, &setup.brute) {
        (Subject::BuiltIn(binding), _) => {
            let tag = binding.game.name();
            Err(format!(
                "{tag} is built in, and solved; to guess for a variant, start from `grundy games {tag} > {RULE_FILE}`"
            ))
        }
        (_, Some(program)) => Ok(Box::new(BruteForce::start(problem, program)?)),
        (Subject::RuleFile(game), None)
            if game.file.has_moves() || game.file.has_answer() || guess::own_formula(problem).is_some() =>
        {
            Ok(Box::new(RuleSearch::new(problem, game)))
        }
        _ => Err("guess needs examples: give it a rule file with moves(), or --brute CMD".into()),
    }
}

/// The rule file, or where a new one goes.
fn file_to_write(setup: &Setup) -> Result<PathBuf, String> {
    if let Some(game) = setup.problem().rule_game() {
        return game
            .path
            .clone()
            .ok_or("--write needs a rule file of your own, and this rule is the catalogue's".into());
    }
    let path = setup.resolved.folder.clone().unwrap_or_default().join(RULE_FILE);
    if path.exists() {
        return Err(format!(
            "{0} is there already, but is not this problem's rule; to add to it, say --rule {0}",
            path.display()
        ));
    }
    Ok(path)
}

fn report_none(setup: &Setup, failure: &Failure) -> Outcome {
    let count = guess::grouped(failure.cases.len() as u64);
    let advice = if failure.is_out_of_time { "; more --seconds may find one" } else { "" };
    print(&format!("none: no formula was found from {count} cases{advice}\n"))?;
    if let Ok(table) = pattern::table_of(setup.problem(), &failure.cases) {
        print(&format!("\n{table}"))?;
    }
    if let Some(near_miss) = &failure.near_miss {
        print(&format!("\n{near_miss}"))?;
    }
    Ok(false)
}
