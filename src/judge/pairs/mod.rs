//! Finds inputs and their answer files, as the common tools lay them out.

mod names;
mod packages;
mod walk;
mod wildcards;

pub(super) use walk::names_in;
pub use wildcards::expand_wildcards;

use super::files::first_bytes;
use super::{about, printable};
use names::Answers;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Where the pairs of a problem usually are, within its folder.
pub const USUAL_FOLDERS: [&str; 3] = ["samples", "tests", "test"];
/// A folder of inputs, and the folder of answers beside it.
const TWIN_FOLDERS: [(&str, &str); 3] = [("in", "out"), ("input", "output"), ("inputs", "outputs")];

/// An input and its answer.
pub struct Pair {
    pub input: PathBuf,
    /// The answer file, or a sentence that says where it was looked for.
    pub answer: Result<PathBuf, String>,
    /// The folders that may say which problem this is, the nearest first: up to the one that was searched, and if that
    /// is one of the [`USUAL_FOLDERS`], the one that holds it.
    pub folders: Vec<PathBuf>,
}

impl Pair {
    /// The input's path, safe to print.
    pub fn name(&self) -> String {
        printable(self.input.as_os_str().as_encoded_bytes())
    }
}

/// What a search found.
#[derive(Default)]
pub struct Listing {
    pub pairs: Vec<Pair>,
    /// The other files whose names suggest that they were meant for a pair.
    pub unused: Vec<PathBuf>,
}

/// The pairs under a folder in natural order, or the pair of one input file.
pub fn find(path: &Path) -> Result<Vec<Pair>, String> {
    Ok(search(path)?.pairs)
}

/// Like [`find`], and also tells what was left out.
pub fn search(path: &Path) -> Result<Listing, String> {
    if !fs::metadata(path).map_err(about(path))?.is_dir() {
        return Ok(Listing { pairs: pair(path, 1).into_iter().collect(), unused: Vec::new() });
    }
    let mut found = Listing::default();
    for (file, depth) in walk::files_under(path)? {
        match pair(&file, depth) {
            Some(pair) => found.pairs.push(pair),
            None => found.unused.push(file),
        }
    }
    let answers: HashSet<PathBuf> = found.pairs.iter().filter_map(|pair| plain(pair.answer.as_ref().ok()?)).collect();
    found.unused.retain(|file| looks_like_a_test(file) && !plain(file).is_some_and(|file| answers.contains(&file)));
    Ok(found)
}

/// The pairs in the folder itself, with no look into its subfolders.
pub fn directly_in(folder: &Path) -> Vec<Pair> {
    names_in(folder).unwrap_or_default().iter().filter_map(|name| pair(&folder.join(name), 1)).collect()
}

/// The name of a folder, even of `.` or `..`.
pub fn folder_name(folder: &Path) -> Option<String> {
    let named = if folder.file_name().is_some() { folder.into() } else { folder.canonicalize().ok()? };
    Some(named.file_name()?.to_str()?.into())
}

/// One spelling for all the paths of a file.
fn plain(file: &Path) -> Option<PathBuf> {
    file.canonicalize().ok()
}

fn looks_like_a_test(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    let is_compiled = name == "a.out" && first_bytes(file, 16).is_ok_and(|head| head.contains(&0));
    names::suggests_a_test(name) && !is_compiled
}

/// The folder that holds `path`, even where `path` does not spell it out.
fn parent(path: &Path) -> PathBuf {
    match path.parent() {
        Some(parent) if path.file_name().is_some() && parent.as_os_str().is_empty() => ".".into(),
        Some(parent) if path.file_name().is_some() => parent.into(),
        _ => path.join(".."),
    }
}

/// `None` if the file is no input. It lies `depth` folders down, the searched one included.
fn pair(input: &Path, depth: usize) -> Option<Pair> {
    let name = input.file_name()?;
    let folder = parent(input);
    let Answers { names, mut is_expected } = Answers::of(name);
    let twin = twin_of(&folder);

    let mut candidates = Vec::new();
    if let Some(twin) = &twin {
        is_expected |= twin.is_dir() && input.extension().is_none_or(|extension| extension == "txt");
        candidates.extend(names.iter().map(|name| twin.join(name)));
        candidates.push(twin.join(name));
    }
    candidates.extend(names.iter().map(|name| input.with_file_name(name)));

    let answer = match candidates.iter().find(|candidate| candidate.is_file()) {
        Some(answer) => Ok(answer.clone()),
        // The second name is the one with `out`, which more people know.
        None if is_expected => {
            Err(format!("no answer file, such as {}", candidates.get(1).or(candidates.first())?.display()))
        }
        None => return None,
    };
    // The folder that holds twins belongs to their pairs, even if only one twin was searched.
    let depth = if twin.is_some() { depth.max(2) } else { depth };
    Some(Pair { input: input.into(), answer, folders: folders_from(folder, depth) })
}

/// For a folder of inputs, where its answers would be.
fn twin_of(folder: &Path) -> Option<PathBuf> {
    let name = folder_name(folder)?;
    let (_, answers) = TWIN_FOLDERS.iter().find(|(inputs, _)| *inputs == name)?;
    Some(parent(folder).join(answers))
}

/// See [`Pair::folders`].
fn folders_from(nearest: PathBuf, depth: usize) -> Vec<PathBuf> {
    let upwards = std::iter::successors(Some(nearest), |folder| Some(parent(folder)));
    let mut folders: Vec<PathBuf> = upwards.take(depth + 1).collect();
    if !folder_name(&folders[depth - 1]).is_some_and(|name| USUAL_FOLDERS.contains(&name.as_str())) {
        folders.pop();
    }
    folders
}
