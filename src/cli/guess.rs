//! `grundy guess`: a formula from a rule's search or a brute force.

use super::resolve::RULE_FILE;
use super::setup::Setup;
use super::terminal::{self, Progress};
use super::{Outcome, print, warn};
use crate::games::rule_file::Method;
use crate::guess::{self, Asker, Conclusion, Hook, NoFormula, Request, Sample};
use crate::judge::{Brute, Program, pairs};
use crate::options::Args;
use crate::pattern::tabulate::table_of;
use crate::problem::Subject;
use std::path::PathBuf;
use std::time::Duration;

/// So many of a folder's pairs are read.
const MOST_PAIRS: usize = 30;

pub fn run(mut args: Args) -> Outcome {
    let setup = Setup::take(&mut args)?;
    let time = args.amount("--seconds", "seconds", 0.1..=86400.0)?.map_or(guess::USUAL_TIME, Duration::from_secs_f64);
    let is_writing = args.switch("--write")?;
    args.finish(0)?;
    let problem = setup.problem();
    let asker = asker_of(&setup)?;
    let target = if is_writing { Some(file_to_write(&setup)?) } else { None };
    setup.note_assumed_bounds();
    let samples = samples_of(&setup);
    let of_brute = setup.brute.iter().flat_map(Program::contents);
    let moduli: Vec<u64> = of_brute.flat_map(|bytes| guess::moduli_in(&bytes)).collect();
    let request = Request { problem, samples: &samples, moduli: &moduli, seed: setup.seed, time };
    let conclusion = guess::guess(&request, asker, &mut Progress::after_a_moment())?;
    let (text, hook) = match conclusion {
        Conclusion::Guess(text, hook) => (text, hook),
        Conclusion::None(nothing) => return report_none(&setup, &nothing),
    };
    if let Some(path) = target {
        if let Some(own) = guess::own_formula(problem) {
            print(&text)?;
            let name = path.display();
            return Err(
                format!("{name}: nothing is written, as it has your own {own}(); delete that to make room").into()
            );
        }
        guess::add_guess(&path, &text)?;
        warn(&format!("wrote the guess to {}", path.display()));
        if hook == Hook::FirstWins && !Hook::is_first_wins_printed(problem) {
            warn("warning: answer() says what is printed, so the guess is used only if answer() calls first_wins()");
        }
    }
    print(&text)
}

fn asker_of(setup: &Setup) -> Result<Asker<'_>, String> {
    let problem = setup.problem();
    match (&problem.subject, &setup.brute) {
        (Subject::BuiltIn(binding), _) => {
            let tag = binding.game.name();
            Err(format!(
                "{tag} is built in, and solved; to guess for a variant, start from `grundy games {tag} > {RULE_FILE}`"
            ))
        }
        (_, Some(program)) => Ok(Asker::of_program(problem, Box::new(Brute::start(problem, program)?))),
        // An earlier guess is no source of examples.
        (Subject::RuleFile(game), None)
            if problem.formula(Method::Search).is_none() || guess::own_formula(problem).is_some() =>
        {
            Ok(Asker::of_search(problem, game))
        }
        _ => Err("guess needs examples: give it a rule file with moves(), or --brute CMD".into()),
    }
}

fn samples_of(setup: &Setup) -> Vec<Sample> {
    let folder = setup.resolved.folder.as_ref().filter(|_| !setup.resolved.is_changed);
    let pairs = folder.and_then(|folder| pairs::find(folder).ok()).unwrap_or_default();
    let has_checker = setup.given.has("--checker");
    let read =
        |pair: &pairs::Pair| Sample::all_in(setup.problem(), &pair.input, pair.answer.as_ref().ok()?, has_checker);
    pairs.iter().take(MOST_PAIRS).filter_map(read).flatten().collect()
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

fn report_none(setup: &Setup, nothing: &NoFormula) -> Outcome {
    let count = guess::grouped(nothing.cases.len() as u64);
    let advice = if nothing.is_out_of_time { "; more --seconds may find one" } else { "" };
    print(&format!("none: no formula was found from {count} cases{advice}\n"))?;
    let table = table_of(setup.problem(), &nothing.cases, terminal::screen(), &mut Progress::new());
    if let Ok(table) = table {
        print(&format!("\n{table}"))?;
    }
    if let Some(near_miss) = &nothing.near_miss {
        print(&format!("\n{near_miss}"))?;
    }
    Ok(false)
}
