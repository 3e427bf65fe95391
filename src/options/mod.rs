//! Options as words, whether from the command line, an `options` file or the catalogue.

pub mod shell;
mod table;

pub use table::{OPTIONS, Scope, Spec};

use crate::spelling::nearest;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub const QUOTE: &str = " (a value with spaces needs quotes)";

/// The error for an operand too many.
pub fn unexpected(operand: &str) -> String {
    format!("unexpected argument {operand:?}{QUOTE}")
}

/// Options that are taken out one by one; [`Args::finish`] refuses what is left.
#[derive(Clone, Default)]
pub struct Args {
    options: Vec<Given>,
    pub operands: Vec<String>,
}

#[derive(Clone)]
struct Given {
    name: String,
    value: Option<String>,
    /// Whether it comes from a folder or the catalogue, which hold options for all the commands.
    is_inherited: bool,
    /// The folder that its paths start from, if not the working one.
    folder: Option<PathBuf>,
}

impl Args {
    /// Reads `--name value` and `--name=value`. All after `--` is an operand.
    pub fn new(words: impl IntoIterator<Item = String>) -> Args {
        let mut args = Args::default();
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            if word == "--" {
                args.operands.extend(&mut words);
            } else if word == "-" || !word.starts_with('-') {
                args.operands.push(word);
            } else {
                let (name, attached) =
                    word.split_once('=').map_or((&word[..], None), |(name, value)| (name, Some(value)));
                let name = table::SHORT_NAMES.iter().find(|short| short.0 == name).map_or(name, |short| short.1);
                let is_switch = Spec::named(name).is_some_and(|spec| spec.value.is_empty());
                let value = if attached.is_some() || is_switch { attached.map(String::from) } else { words.next() };
                args.options.push(Given { name: name.into(), value, is_inherited: false, folder: None });
            }
        }
        args
    }

    /// From the text of an `options` file.
    pub fn split(text: &str) -> Result<Args, String> {
        Ok(Args::new(shell::split(text)?))
    }

    pub fn push(&mut self, name: &str, value: &str) {
        self.options.push(Given { name: name.into(), value: Some(value.into()), is_inherited: false, folder: None });
    }

    /// Puts a folder's or the catalogue's options before these, so that these override them.
    pub fn inherit(&mut self, mut defaults: Args, folder: Option<&Path>) {
        const REPLACES: [(&str, &[&str]); 3] =
            [("--words", &["--win", "--lose"]), ("--game", &["--rule", "--draw"]), ("--rule", &["--game"])];
        for (_, replaced) in REPLACES.iter().filter(|(name, _)| self.has(name)) {
            defaults.retain(|spec| !replaced.contains(&spec.name));
        }
        let inherited = |given: Given| Given { is_inherited: true, folder: folder.map(Path::to_path_buf), ..given };
        self.options.splice(..0, defaults.options.into_iter().map(inherited));
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Spec) -> bool) {
        self.options.retain(|given| Spec::named(&given.name).is_none_or(&is_kept));
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|given| given.name == name)
    }

    /// Whether it is there, and not inherited.
    pub fn has_own(&self, name: &str) -> bool {
        self.options.iter().any(|given| given.name == name && !given.is_inherited)
    }

    /// Whether any option says what the problem is.
    pub fn describes_problem(&self) -> bool {
        OPTIONS.iter().any(|spec| spec.scope == Scope::Problem && self.has(spec.name))
    }

    /// The options that say what the problem is, as words that give them again from the working folder.
    pub fn problem_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for given in &self.options {
            if Spec::named(&given.name).is_some_and(|spec| spec.scope == Scope::Problem) {
                words.push(given.name.clone());
                let rule = given.path().filter(|_| given.name == "--rule");
                words.extend(rule.map(|path| path.to_string_lossy().into()).or(given.value.clone()));
            }
        }
        words
    }

    fn remove(&mut self, name: &str) -> Vec<Given> {
        self.options.extract_if(.., |given| given.name == name).collect()
    }

    fn remove_with_values(&mut self, name: &str) -> Result<Vec<Given>, String> {
        let removed = self.remove(name);
        let have_values = removed.iter().all(|given| given.value.is_some());
        if have_values { Ok(removed) } else { Err(format!("{name} needs a value")) }
    }

    pub fn switch(&mut self, name: &str) -> Result<bool, String> {
        let removed = self.remove(name);
        if removed.iter().any(|given| given.value.is_some()) {
            return Err(format!("{name} takes no value"));
        }
        Ok(!removed.is_empty())
    }

    pub fn values(&mut self, name: &str) -> Result<Vec<String>, String> {
        Ok(self.remove_with_values(name)?.into_iter().filter_map(|given| given.value).collect())
    }

    /// The last value given.
    pub fn value(&mut self, name: &str) -> Result<Option<String>, String> {
        Ok(self.values(name)?.pop())
    }

    /// The same as a path. One from an `options` file starts at that file's folder.
    pub fn path(&mut self, name: &str) -> Result<Option<PathBuf>, String> {
        Ok(self.remove_with_values(name)?.pop().and_then(|given| given.path()))
    }

    /// A command line, and the folder to run it in if it comes from an `options` file.
    pub fn command(&mut self, name: &str) -> Result<Option<(String, Option<PathBuf>)>, String> {
        Ok(self.remove_with_values(name)?.pop().and_then(|given| Some((given.value?, given.folder))))
    }

    /// `kind` completes "takes ...".
    pub fn parsed<T>(
        &mut self,
        name: &str,
        kind: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        self.value(name)?.map(|text| parse(&text).ok_or(format!("{name} takes {kind}, not {text:?}"))).transpose()
    }

    /// So many `units`, within `range`.
    pub fn amount(&mut self, name: &str, units: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, String> {
        let kind = format!("{units} from {} to {}", range.start(), range.end());
        self.parsed(name, &kind, |text| text.parse().ok().filter(|amount| range.contains(amount)))
    }

    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        self.parsed(name, &names.join("|"), |given| {
            choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(given)).map(|choice| choice.1)
        })
    }

    /// Refuses an option that is not allowed here. This comes first, as an unknown option takes the next word for its
    /// value, and any other error may follow from that.
    pub fn refuse_unknown(&self, is_allowed: impl Fn(&Spec) -> bool) -> Result<(), String> {
        let Some(Given { name, .. }) =
            self.options.iter().find(|given| !Spec::named(&given.name).is_some_and(&is_allowed))
        else {
            return Ok(());
        };
        if let Some(spec) = Spec::named(name).filter(|spec| !spec.commands().is_empty()) {
            return Err(format!("unknown option {name} here: it is for grundy {}", spec.commands().join(", ")));
        }
        // The dashes would make any two short names look alike.
        let allowed = OPTIONS.iter().filter(|spec| is_allowed(spec)).map(|spec| spec.name.trim_start_matches('-'));
        let hint = nearest(name.trim_start_matches('-'), allowed).map(|meant| format!("; did you mean --{meant}?"));
        Err(format!("unknown option {name}{}", hint.unwrap_or_default()))
    }

    /// The operands, of which there may be at most `most`.
    pub fn finish(self, most: usize) -> Result<Vec<String>, String> {
        if let Some(given) = self.options.iter().find(|given| !given.is_inherited) {
            return Err(format!("{} does not apply here", given.name));
        }
        match self.operands.get(most) {
            Some(extra) => Err(unexpected(extra)),
            None => Ok(self.operands),
        }
    }
}

impl Given {
    fn path(&self) -> Option<PathBuf> {
        let value = self.value.as_ref()?;
        Some(self.folder.as_ref().map_or(value.into(), |folder| folder.join(value)))
    }
}
