//! How a Kattis package wants its tests to be judged, in its legacy format and in that of 2023 and later.

use super::program_folder::entries;
use super::validator::Calling;
use super::{Comparison, Judging, Mode, Program, Protocol, Tolerance, about};
use crate::os::shell;
use crate::scan::read_text;
use std::path::{Path, PathBuf};

pub const PROBLEM: &str = "problem.yaml";
/// The settings of a group of tests, and their keys for the validator's flags.
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const FLAG_KEYS: [&str; 2] = ["output_validator_args", "output_validator_flags"];
/// The folder that is the validator, and the legacy one that holds it.
const VALIDATOR: &str = "output_validator";
const VALIDATORS: &str = "output_validators";

pub struct Package {
    root: PathBuf,
    /// The text of `problem.yaml`.
    settings: String,
    /// For the validator, be it the package's own or the default one.
    flags: Vec<String>,
}

/// Whether an input has a `.yaml` file of its own.
pub fn has_own_settings(input: &Path) -> bool {
    input.with_extension("yaml").is_file()
}

impl Package {
    /// The package that an input or a folder is in, with the flags that hold there.
    pub fn around(path: &Path) -> Result<Option<Package>, String> {
        // An input may be a link to one in another group.
        let (folder, own) = match path.parent() {
            Some(parent) if !path.is_dir() => (Path::new(".").join(parent), Some(path.with_extension("yaml"))),
            _ => (path.into(), None),
        };
        let Ok(folder) = folder.canonicalize() else { return Ok(None) };
        let Some(root) = folder.ancestors().find(|above| above.join(PROBLEM).is_file()) else { return Ok(None) };
        let settings = read_text(&root.join(PROBLEM))?;
        let groups = folder.ancestors().take_while(|group| group.starts_with(root));
        let files = own.into_iter().chain(groups.flat_map(|group| GROUP_FILES.map(|name| group.join(name))));
        let texts = files.filter(|file| file.is_file()).map(|file| read_text(&file));
        let texts = texts.collect::<Result<Vec<String>, String>>()?;
        let nearest = texts.iter().find_map(|text| FLAG_KEYS.iter().find_map(|key| words_of(text, key)));
        let flags = [words_of(&settings, "validator_flags"), nearest].into_iter().flatten().flatten().collect();
        Ok(Some(Package { root: root.into(), settings, flags }))
    }

    /// The number after this key under `limits`.
    pub fn limit(&self, key: &str) -> Option<f64> {
        let words = words_of(&self.settings, "limits")?;
        words.windows(2).find(|pair| pair[0].strip_suffix(':') == Some(key))?[1].parse().ok()
    }

    pub fn is_interactive(&self) -> bool {
        self.says("interactive")
    }

    /// Only how a validator is called here.
    pub fn bare(&self) -> Judging {
        Judging { calling: Calling { protocol: Protocol::Kattis, flags: self.flags.clone() }, ..Judging::default() }
    }

    pub fn judging(&self) -> Result<Judging, String> {
        let plain = self.bare();
        let Some(path) = self.validator()? else { return Ok(Judging { comparison: self.comparison()?, ..plain }) };
        let validator = Some(Program::new("the package's validator", shell::quoted(&path.to_string_lossy())));
        Ok(match self.is_interactive() {
            true => Judging { interactor: validator, ..plain },
            false => Judging { checker: validator, ..plain },
        })
    }

    /// Whether that word is in its `validation` or its `type`.
    fn says(&self, word: &str) -> bool {
        ["validation", "type"].iter().filter_map(|key| words_of(&self.settings, key)).flatten().any(|own| own == word)
    }

    fn validator(&self) -> Result<Option<PathBuf>, String> {
        let mut found = entries(&self.root.join(VALIDATORS)).unwrap_or_default();
        found.extend(Some(self.root.join(VALIDATOR)).filter(|folder| folder.is_dir()));
        let refusal = |cause: &str| Err(about(&self.root)(format!("{cause}; give --checker or --interactor")));
        match found.len() {
            _ if self.says("default") => Ok(None),
            0 if self.says("custom") || self.is_interactive() => refusal("the package lacks its output validator"),
            0 | 1 => Ok(found.pop()),
            _ => refusal("the package has several output validators"),
        }
    }

    /// That of Kattis' default validator.
    fn comparison(&self) -> Result<Comparison, String> {
        let has = |flag: &str| self.flags.iter().any(|own| own == flag);
        let error = |flag: &str| -> Result<Option<f64>, String> {
            let Some(at) = self.flags.iter().rposition(|own| own == flag || own == "float_tolerance") else {
                return Ok(None);
            };
            let error = self.flags.get(at + 1).and_then(|text| text.parse().ok()).filter(|&error| error >= 0.0);
            error.map(Some).ok_or(about(&self.root)(format!("the package's {} needs a number", self.flags[at])))
        };
        let errors = [error("float_absolute_tolerance")?, error("float_relative_tolerance")?];
        let [absolute, relative] = errors.map(Option::unwrap_or_default);
        Ok(Comparison {
            mode: if has("space_change_sensitive") { Mode::Exact } else { Mode::Tokens },
            ignore_case: !has("case_sensitive"),
            tolerance: errors.iter().any(Option::is_some).then_some(Tolerance { absolute, relative }),
        })
    }
}

/// The words under a key at the top level of a YAML text, be they in a string, in `[a, b]` or in a list of lines.
fn words_of(yaml: &str, key: &str) -> Option<Vec<String>> {
    let lines = yaml.lines().filter(|line| !line.starts_with('#'));
    let mut lines = lines.filter_map(|line| line.split(" #").next());
    let first = lines.find_map(|line| line.strip_prefix(key)?.trim_start().strip_prefix(':'))?;
    let more = lines.take_while(|line| line.is_empty() || line.starts_with([' ', '\t', '-', ']']));
    let words = [first].into_iter().chain(more).flat_map(str::split_whitespace);
    let is_list = first.trim_start().starts_with(['[', '{']);
    let words = words.flat_map(|word| word.split(move |character| is_list && "[{,}]".contains(character)));
    let words = words.filter(|word| !["-", ">", ">-", "|"].contains(word)).map(|word| word.trim_matches(['"', '\'']));
    Some(words.filter(|word| !word.is_empty()).map(String::from).collect())
}
