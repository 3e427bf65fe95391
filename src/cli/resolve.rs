//! What stands for PROBLEM, for every command alike: a catalogue id, a folder, a tag, or options.

use super::warn;
use crate::judge::about;
use crate::options::{Args, Scope, Spec, unexpected};
use crate::problem::{Problem, Subject, catalogue, game_named};
use crate::scan::read_text;
use std::path::{Path, PathBuf};

/// The files of a problem's folder.
pub const OPTIONS_FILES: [&str; 2] = ["options", "options.txt"];
pub const RULE_FILE: &str = "rule.py";

pub struct Resolved {
    pub problem: Problem,
    /// The folder that it is from.
    pub folder: Option<PathBuf>,
    /// Whether options beside the folder or id have made it another problem. Bounds alone do not.
    pub is_changed: bool,
    /// The options that describe it, with paths from the working folder.
    pub options: Vec<String>,
}

impl Resolved {
    /// The files that it was read from, each with what it is.
    pub fn files(&self) -> Vec<(PathBuf, &'static str)> {
        let options = self.folder.as_deref().and_then(options_file);
        let rule = self.problem.rule_game().and_then(|game| game.path.clone());
        let files = [(options, "the options file"), (rule, "the rule file")];
        files.into_iter().filter_map(|(file, what)| Some((file?, what))).collect()
    }
}

/// What a word on the command line names.
enum Named {
    Entry,
    Folder(PathBuf),
    Game,
    Rule,
}

/// Takes PROBLEM out of `args`: the first operand, or `--problem`, and the options that describe a problem.
/// A folder's judging options are left in `args`, under those of the command line.
pub fn problem(args: &mut Args) -> Result<Resolved, String> {
    if !args.has("--problem") && args.operands.first().is_some_and(|first| may_be_problem(first, args)) {
        let name = args.operands.remove(0);
        args.push("--problem", &name);
    }
    let resolved = problem_or_tags(args)?;
    if let Subject::Tagged = resolved.problem.subject {
        let advice = "name a problem (`grundy problems` lists them), or describe one with --game, --rule or --layout";
        return Err(resolved.folder.map_or(advice.into(), |folder| about(&folder)(advice)));
    }
    Ok(resolved)
}

/// Beside options that describe a problem, the first operand may be something else.
fn may_be_problem(operand: &str, args: &Args) -> bool {
    let names_game = args.has("--game") || args.has("--rule");
    match named(operand) {
        Some(Named::Entry | Named::Folder(_)) => true,
        Some(Named::Game | Named::Rule) => !names_game,
        None => !names_game && !args.has("--layout"),
    }
}

/// The same without an operand, where the cases have tags if nothing else is said.
pub fn problem_or_tags(args: &mut Args) -> Result<Resolved, String> {
    // In an `options` file an id is the catalogue's, whatever folders there are where the command is run.
    let is_from_file = !args.has_own("--problem");
    let name = args.value("--problem")?;
    let meant =
        |name: &str| if is_from_file && catalogue::find(name).is_ok() { Some(Named::Entry) } else { named(name) };
    let mut changes = args.clone();
    changes.values("--bounds")?;
    let mut folder = None;
    match name.as_deref().map(|name| (name, meant(name))) {
        None => {}
        Some((name, Some(Named::Game))) => args.inherit(Args::new(["--game".into(), name.into()]), None),
        Some((name, Some(Named::Rule))) => args.push("--rule", name),
        Some((_, Some(Named::Folder(path)))) => {
            args.inherit(folder_options(&path)?.unwrap_or_default(), Some(&path));
            folder = Some(path);
        }
        Some((name, None)) if Path::new(name).is_dir() => {
            return Err(format!("{name}: the folder has neither {} nor {RULE_FILE}", OPTIONS_FILES[0]));
        }
        Some((name, Some(Named::Entry) | None)) => args.push("--problem", name),
    }
    let options = args.problem_words();
    let problem = Problem::from_args(args, &mut warn)?;
    Ok(Resolved { problem, folder, is_changed: changes.describes_problem(), options })
}

/// For `check`: the problem of the first of these folders that says anything, under the options in `args`.
/// Where those name a game themselves, a folder gives only its judging options.
pub fn in_folders(args: &mut Args, folders: &[PathBuf]) -> Result<Problem, String> {
    let names_game = ["--problem", "--game", "--rule"].iter().any(|option| args.has(option));
    for folder in folders {
        if let Some(mut options) = folder_options(folder)? {
            options.retain(|spec| !names_game || spec.scope != Scope::Problem);
            args.inherit(options, Some(folder));
            let in_folder = |error: String| if names_game { error } else { about(folder)(error) };
            return problem_or_tags(args).map(|resolved| resolved.problem).map_err(in_folder);
        }
    }
    Ok(problem_or_tags(args)?.problem)
}

/// Whether the word means a problem's folder.
pub fn is_folder(name: &str) -> bool {
    Path::new(name).is_dir() && !matches!(named(name), Some(Named::Entry))
}

pub fn is_problem(name: &str) -> bool {
    named(name).is_some()
}

/// A folder with `options` or a rule file goes before an id or a tag of the same name.
fn named(name: &str) -> Option<Named> {
    let path = Path::new(name);
    let is_own_file = path.is_file() && OPTIONS_FILES.iter().chain([&RULE_FILE]).any(|own| path.ends_with(own));
    if is_own_file {
        Some(Named::Folder(path.parent().filter(|parent| parent != &Path::new("")).unwrap_or(Path::new(".")).into()))
    } else if options_file(path).is_some() || path.join(RULE_FILE).is_file() {
        Some(Named::Folder(path.into()))
    } else if catalogue::find(name).is_ok() {
        Some(Named::Entry)
    } else if game_named(name).is_ok() {
        Some(Named::Game)
    } else if path.is_dir() && id_of(path).is_some() {
        Some(Named::Folder(path.into()))
    } else {
        (path.is_file() && path.extension().is_some_and(|extension| extension == "py")).then_some(Named::Rule)
    }
}

fn options_file(folder: &Path) -> Option<PathBuf> {
    OPTIONS_FILES.iter().map(|name| folder.join(name)).find(|path| path.is_file())
}

/// The catalogue id that a folder is named after.
fn id_of(folder: &Path) -> Option<&'static str> {
    let named = if folder.file_name().is_some() { folder.into() } else { folder.canonicalize().ok()? };
    catalogue::find(named.file_name()?.to_str()?).ok().map(|(id, _)| id)
}

/// What a folder says by its `options`, its `rule.py` and its name; `None` if that is nothing.
fn folder_options(folder: &Path) -> Result<Option<Args>, String> {
    let file = options_file(folder);
    let mut args = file.as_deref().map(read_options).transpose()?.unwrap_or_default();
    if folder.join(RULE_FILE).is_file() && !args.has("--rule") {
        if args.has("--game") {
            warn(&about(&folder.join(RULE_FILE))("warning: it is not used, as the options name a --game"));
        } else {
            args.push("--rule", RULE_FILE);
        }
    }
    if let Some(id) = id_of(folder).filter(|_| !args.describes_problem()) {
        args.push("--problem", id);
    }
    Ok((file.is_some() || args.describes_problem()).then_some(args))
}

fn read_options(path: &Path) -> Result<Args, String> {
    let mut args = Args::split(&read_text(path)?).map_err(about(path))?;
    args.refuse_unknown(Spec::is_for_files).map_err(about(path))?;
    args.operands.pop().map_or(Ok(args), |extra| Err(about(path)(unexpected(&extra))))
}
