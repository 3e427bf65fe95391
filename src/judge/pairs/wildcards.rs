//! `*` and `?` in a path, which the shells of Windows leave to the program.

use super::walk::names_in;
use std::path::{Component, Path, PathBuf};

/// The paths that match, in natural order. A path that exists, or has no wildcard, stands for itself.
pub fn expand_wildcards(path: &Path) -> Result<Vec<PathBuf>, String> {
    if path.exists() || !path.components().any(|component| pattern_of(component).is_some()) {
        return Ok(vec![path.into()]);
    }
    let mut paths = vec![PathBuf::new()];
    for component in path.components() {
        paths = match pattern_of(component) {
            Some(pattern) => paths.iter().flat_map(|folder| matches_in(folder, pattern)).collect(),
            None => paths.iter().map(|folder| folder.join(component)).collect(),
        };
    }
    paths.retain(|path| path.exists());
    if paths.is_empty() { Err(format!("{}: no file matches", path.display())) } else { Ok(paths) }
}

fn pattern_of(component: Component<'_>) -> Option<&str> {
    let Component::Normal(name) = component else { return None };
    name.to_str().filter(|name| name.contains(['*', '?']))
}

fn matches_in(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let names = names_in(&Path::new(".").join(folder)).unwrap_or_default();
    names.iter().filter(|name| matches(pattern, &name.to_string_lossy())).map(|name| folder.join(name)).collect()
}

/// On Windows, letter case makes no difference.
fn matches(pattern: &str, name: &str) -> bool {
    let name: Vec<char> = name.chars().collect();
    // `fits[n]`: whether the pattern so far matches the first n characters.
    let mut fits = vec![false; name.len() + 1];
    fits[0] = true;
    for wanted in pattern.chars() {
        if wanted == '*' {
            for length in 1..fits.len() {
                fits[length] |= fits[length - 1];
            }
            continue;
        }
        for (at, &found) in name.iter().enumerate().rev() {
            let is_same = wanted == '?' || wanted == found || cfg!(windows) && wanted.eq_ignore_ascii_case(&found);
            fits[at + 1] = fits[at] && is_same;
        }
        fits[0] = false;
    }
    fits[name.len()]
}
