//! Folders for the pairs that we make, in which `grundy check` finds the same problem again.

use super::resolve::{OPTIONS_FILES, RULE_FILE};
use super::setup::Setup;
use crate::judge::{about, pairs};
use crate::options::shell;
use crate::os::{self, OldFile};
use std::fs;
use std::path::{self, Path, PathBuf};

/// The files that say what a problem is, each with its name.
type Description = Vec<(&'static str, Vec<u8>)>;

/// Makes the folder. An empty one gets the problem's files, unless it is inside the problem's own folder.
pub fn prepare_folder(setup: &Setup, folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    let is_empty = fs::read_dir(folder).map_err(about(folder))?.next().is_none();
    let is_inside = |own: &Path| Some(folder.canonicalize().ok()?.starts_with(own.canonicalize().ok()?));
    let is_in_usual_place = pairs::folder_name(folder).is_some_and(|name| pairs::USUAL_FOLDERS.contains(&&name[..]));
    if !is_empty || is_in_usual_place && own_folder(setup).and_then(is_inside) == Some(true) {
        return Ok(());
    }
    for (name, bytes) in description(setup)? {
        write(&folder.join(name), &bytes)?;
    }
    Ok(())
}

/// Saves a failing input, and its answer if there is one, under a new name that starts so, and says where. Each file
/// comes with its extension.
pub fn save_files(
    setup: &Setup,
    folder: Option<PathBuf>,
    start: &str,
    files: &[(&str, Vec<u8>)],
) -> Result<String, String> {
    let folder = folder.map_or_else(|| usual_folder(setup), Ok)?;
    prepare_folder(setup, &folder)?;
    let path = |number: u64, ending: &str| folder.join(format!("{start}{number}.{ending}"));
    let endings = || files.iter().map(|file| file.0).chain(["in", "out"]);
    let is_free = |&number: &u64| endings().all(|ending| !path(number, ending).exists());
    let number = (1..).find(is_free).expect("names never run out");
    let mut names = Vec::new();
    for (ending, bytes) in files {
        write(&path(number, ending), bytes)?;
        names.push(path(number, ending).display().to_string());
    }
    Ok(names.join(" and "))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    os::replace_file(path, bytes, OldFile::KeptAside).map(drop).map_err(about(path))
}

/// The problem's folder, unless options beside it have made it another problem.
fn own_folder(setup: &Setup) -> Option<&Path> {
    setup.resolved.folder.as_deref().filter(|_| !setup.resolved.is_changed)
}

/// The problem's own folder, or else one under `samples` that is new or holds this same problem.
fn usual_folder(setup: &Setup) -> Result<PathBuf, String> {
    if let Some(own) = own_folder(setup) {
        return Ok(own.into());
    }
    let name = name_of(setup);
    let files = description(setup)?;
    let is_said_by_name = files == [(OPTIONS_FILES[0], format!("--problem {name}\n").into_bytes())];
    let suits = |folder: &PathBuf| {
        if folder.join(OPTIONS_FILES[0]).exists() {
            files.iter().all(|(file, bytes)| fs::read(folder.join(file)).is_ok_and(|own| own == *bytes))
        } else {
            is_said_by_name || !folder.exists()
        }
    };
    let numbered =
        |number: u64| Path::new("samples").join(if number == 1 { name.clone() } else { format!("{name}.{number}") });
    Ok((1..).map(numbered).find(suits).expect("names never run out"))
}

fn name_of(setup: &Setup) -> String {
    let problem = setup.problem();
    let of_entry = problem.entry.map(|(id, _)| id.to_string());
    let of_game = || problem.binding().map(|binding| binding.game.name().to_string());
    let of_folder = || pairs::folder_name(setup.resolved.folder.as_deref()?);
    let of_rule = || Some(problem.rule_game()?.path.as_ref()?.file_stem()?.to_string_lossy().into());
    of_entry.or_else(of_game).or_else(of_folder).or_else(of_rule).unwrap_or("brute".into())
}

/// The `options` file, and a copy of the rule file if there is one.
fn description(setup: &Setup) -> Result<Description, String> {
    let mut words = setup.resolved.options.clone();
    let mut files = Vec::new();
    if let Some(path) = setup.problem().rule_game().and_then(|game| game.path.as_ref()) {
        files.push((RULE_FILE, fs::read(path).map_err(about(path))?));
        for index in 1..words.len() {
            if words[index - 1] == "--rule" {
                words[index] = RULE_FILE.into();
            }
        }
    }
    let mut given = setup.given.clone();
    if given.switch("--ignore-case")? {
        words.push("--ignore-case".into());
    }
    for flag in ["--tolerance", "--protocol"] {
        words.extend(given.value(flag)?.into_iter().flat_map(|value| [flag.into(), value]));
    }
    for flag in ["--brute", "--checker", "--interactor"] {
        if let Some((line, folder)) = given.command(flag)? {
            words.extend([flag.into(), from_anywhere(&line, &folder.unwrap_or(".".into()))?]);
        }
    }
    files.push((OPTIONS_FILES[0], (shell::join(&words) + "\n").into_bytes()));
    Ok(files)
}

/// The command as it must be written to run from another folder: with the whole path of each file that it names, or else
/// after a change to its own folder.
fn from_anywhere(line: &str, folder: &Path) -> Result<String, String> {
    let folder = path::absolute(folder).map_err(about(folder))?;
    let file_named = |word: &str| {
        let path = path::absolute(folder.join(word)).ok().filter(|path| path.is_file())?;
        Some(path.to_string_lossy().into_owned())
    };
    if let Some(file) = file_named(line) {
        return Ok(os::shell::quoted(&file));
    }
    Ok(match os::plain_words(line).filter(|words| words.iter().any(|word| file_named(word).is_some())) {
        Some(words) => {
            let words = words.into_iter().map(|word| os::shell::quoted(&file_named(&word).unwrap_or(word)));
            words.collect::<Vec<String>>().join(" ")
        }
        None => format!("{} {} && {line}", os::shell::CHANGE_FOLDER, os::shell::quoted(&folder.to_string_lossy())),
    })
}
