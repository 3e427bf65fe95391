//! The problems of `tests/problems`, each with its bare rule: one that has no formula.
//!
//! A folder has pairs and an independent `solution.py`. If the problem is in the catalogue, its rule and its options
//! are read from there; `bare_rule.py` stands in for an entry that is only a solution. Any other has `rule.py` and
//! `options`.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Problem {
    pub id: String,
    pub rule: String,
    /// The limits come last, after the bounds.
    pub options: String,
}

pub fn all() -> Vec<Problem> {
    let folders = fs::read_dir(Path::new(ROOT).join("tests/problems")).unwrap();
    folders.map(|folder| Problem::named(folder.unwrap().file_name().to_str().unwrap())).collect()
}

fn catalogue_entry(id: &str) -> Option<String> {
    let files = fs::read_dir(Path::new(ROOT).join("src/problem/catalogue")).unwrap().map(|file| file.unwrap().path());
    let mut texts = files.filter(|file| file.extension().is_some_and(|ending| ending == "txt")).map(fs::read_to_string);
    texts.find_map(|text| {
        text.unwrap().split("\n== ").find(|entry| entry.split_whitespace().next() == Some(id)).map(String::from)
    })
}

fn as_options(line: &str) -> Option<String> {
    let Some(limits) = line.strip_prefix("limits: ") else { return line.starts_with("--").then(|| line.into()) };
    let (seconds, megabytes) = limits.trim_end_matches(" MB").split_once(" s, ").unwrap();
    Some(format!("--time-limit {seconds} --memory-limit {megabytes}"))
}

fn folder(id: &str) -> PathBuf {
    Path::new(ROOT).join("tests/problems").join(id)
}

impl Problem {
    pub fn named(id: &str) -> Problem {
        let read = |file: &str| fs::read_to_string(folder(id).join(file));
        let Some(entry) = catalogue_entry(id) else {
            return Problem { id: id.into(), rule: read("rule.py").unwrap(), options: read("options").unwrap() };
        };
        let (head, rule_file) = entry.split_once("rule:\n").unwrap();
        let rule = read("bare_rule.py").unwrap_or(rule_file.split("formula:\n").next().unwrap().into());
        let options: Vec<String> = head.lines().filter_map(as_options).collect();
        Problem { id: id.into(), rule, options: options.join(" ") }
    }

    /// One of its own files.
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(folder(&self.id).join(file)).unwrap()
    }

    /// Makes its whole folder in `parent`, as a user would have it.
    pub fn folder_in(&self, parent: &Path) -> PathBuf {
        let copy = parent.join(&self.id);
        fs::create_dir_all(&copy).unwrap();
        for file in fs::read_dir(folder(&self.id)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
        fs::write(copy.join("rule.py"), &self.rule).unwrap();
        fs::write(copy.join("options"), &self.options).unwrap();
        copy
    }
}
