//! `grundy export PROBLEM`: one source file to submit.

use super::flags::JudgeFlags;
use super::setup::Setup;
use super::{Outcome, output, print, warn};
use crate::export::{Language, Target, export, fit, usual_language};
use crate::judge::{about, megabytes};
use crate::options::Args;
use std::path::Path;

const LANGUAGES: [(&str, Language); 4] =
    [("rust", Language::Rust), ("cpp", Language::Cpp), ("c++", Language::Cpp), ("python", Language::Python)];

const EXTENSIONS: [(&str, Language); 5] = [
    ("rs", Language::Rust),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("py", Language::Python),
];

pub fn run(mut args: Args) -> Outcome {
    let named = args.choice("--lang", &LANGUAGES)?;
    let file = args.path("--output")?.filter(|file| file != Path::new("-"));
    let language = file.as_deref().map_or(Ok(named), |file| language_for(file, named).map(Some))?;
    if args.has_own("--table-limit") {
        return Err("a submission has no table limit, so export does not take --table-limit".to_string().into());
    }
    let setup = Setup::take(&mut args)?;
    let flags = JudgeFlags::take(&mut args, None)?;
    let problem = setup.problem();
    args.finish(0)?;
    if let Some(file) = &file {
        output::refuse_to_replace(file, &setup.files())?;
    }
    if let Some(misfit) = problem.misfit_of_guess() {
        return Err(misfit.into());
    }
    if flags.judging.interactor.is_some() {
        warn("warning: the problem is interactive, but this submission answers a whole input, and does not play");
    }
    let language = language.unwrap_or(usual_language(problem));
    let stated = flags.over(problem);
    let has_entry = problem.entry.is_some();
    let limits = fit::Limits {
        seconds: (has_entry || !stated.time_is_assumed).then_some(stated.time.as_secs_f64()),
        megabytes: (has_entry || !stated.memory_is_assumed).then_some(megabytes(stated.memory)),
        are_users: flags.has_limit(),
    };
    let (_, megabytes) = limits.or_usual();
    let submission = export(problem, Target { language, megabytes })?;
    let fit = fit::check(setup.inputs(), submission.build, limits, setup.leeway())?;
    for warning in submission.warnings.iter().chain(&fit.warnings) {
        warn(&format!("warning: {warning}"));
    }
    fit.estimate.inspect(|estimate| warn(estimate));
    let source = output::stamped(&submission.source, if language == Language::Python { "# " } else { "// " }, "");
    match file {
        Some(file) => output::save(&file, &source)?,
        None => return print(&source),
    }
    Ok(true)
}

/// The language of a file's extension, which must not contradict the one that is `named`.
fn language_for(file: &Path, named: Option<Language>) -> Result<Language, String> {
    let extension = file.extension().unwrap_or_default();
    let implied = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
    match (implied.map(|&(_, language)| language), named) {
        (Some(implied), Some(named)) if implied != named => {
            Err(about(file)("the extension is that of another language than --lang names"))
        }
        (Some(language), _) | (None, Some(language)) => Ok(language),
        (None, None) => Err(about(file)("the extension gives no language; end it in .cpp, .rs or .py, or add --lang")),
    }
}
