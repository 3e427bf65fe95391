//! From the PATHs on the command line to the pairs that are run.

use crate::cli::resolve::{self, OPTIONS_FILES, RULE_FILE};
use crate::judge::pairs::{self, Pair, USUAL_FOLDERS};
use crate::judge::printable;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How many unused files the note names.
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub struct Selection {
    pub pairs: Vec<Pair>,
    /// The PATHs that have no pairs.
    pub without_pairs: Vec<PathBuf>,
    /// What was left out, though the user may expect it to run.
    pub notes: Vec<String>,
}

impl Selection {
    /// The pairs under `paths`; with none, those in the usual places.
    pub fn of(paths: &[String], is_interactive: bool) -> Result<Selection, String> {
        let mut selection = Selection::default();
        let paths = if paths.is_empty() { vec![selection.default_path(is_interactive)?] } else { expand(paths)? };
        let mut unused = Vec::new();
        for path in paths {
            let found = pairs::search(&path)?;
            if found.pairs.is_empty() {
                selection.without_pairs.push(path);
            }
            selection.pairs.extend(found.pairs);
            unused.extend(found.unused);
        }
        // `check folder/*` names the answers and the problem's own files too.
        let answers: HashSet<&Path> = selection.pairs.iter().filter_map(|pair| pair.answer.as_deref().ok()).collect();
        let has_pairs = !selection.pairs.is_empty();
        selection
            .without_pairs
            .retain(|path| !(answers.contains(path.as_path()) || has_pairs && is_problem_file(path)));
        selection.notes.extend(note_on(&unused));
        Ok(selection)
    }

    /// The first of the usual folders that has pairs, or else the working folder if it has some itself.
    fn default_path(&mut self, is_interactive: bool) -> Result<PathBuf, String> {
        let folders: Vec<&str> = USUAL_FOLDERS.into_iter().filter(|folder| Path::new(folder).is_dir()).collect();
        let mut with_pairs =
            folders.iter().filter(|folder| pairs::find(folder.as_ref()).is_ok_and(|pairs| !pairs.is_empty()));
        if let Some(first) = with_pairs.next() {
            let notes =
                with_pairs.map(|other| format!("{other} has pairs too; to run them: grundy check {first} {other}"));
            self.notes.extend(notes);
            return Ok(first.into());
        }
        // The working folder's own options may name an interactor, which needs no answers.
        let may_lack_answers = is_interactive || resolve::is_problem(".");
        if pairs::directly_in(Path::new(".")).iter().any(|pair| pair.answer.is_ok() || may_lack_answers) {
            return Ok(".".into());
        }
        let missing = "no pairs here, and no folder samples, tests or test; give the PATH of the pairs";
        folders.first().map(PathBuf::from).ok_or(missing.into())
    }
}

/// A PATH that does not exist may be a folder in `samples`, or have wildcards.
fn expand(paths: &[String]) -> Result<Vec<PathBuf>, String> {
    let mut expanded = Vec::new();
    for path in paths.iter().map(Path::new) {
        let among_samples = Path::new("samples").join(path);
        if !path.exists() && among_samples.is_dir() {
            expanded.push(among_samples);
        } else {
            expanded.extend(pairs::expand_wildcards(path)?);
        }
    }
    Ok(expanded)
}

fn is_problem_file(path: &Path) -> bool {
    OPTIONS_FILES.iter().chain([&RULE_FILE]).any(|name| path.ends_with(name))
}

fn note_on(unused: &[PathBuf]) -> Option<String> {
    let named = unused.iter().take(MOST_NAMED).map(|file| printable(file.as_os_str().as_encoded_bytes()));
    let mut list = named.collect::<Vec<String>>().join(", ");
    if unused.len() > MOST_NAMED {
        list += &format!(" and {} more", unused.len() - MOST_NAMED);
    }
    (!unused.is_empty()).then(|| format!("not used in any pair: {list}"))
}
