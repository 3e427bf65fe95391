//! Puts a program together with just those items of our own source files that it uses.
//!
//! The files are ordinary source, indented by four spaces. A function or method is kept if something calls it by name,
//! and any other item if something mentions it. A comment stays with the item below it. A file's opening comment, if a
//! blank line follows it, stays if any of the file does.

mod imports;
mod item;
#[cfg(test)]
mod tests;
pub mod words;

use super::Language;
use item::{File, Item, Need};
use std::collections::HashSet;

/// The imports, then what the `program` needs of the `files`, in their order. The program itself is to follow.
pub fn prelude(files: &[&str], program: &str, language: Language) -> String {
    let files: Vec<File> = files.iter().map(|source| item::parse(source, language)).collect();
    let defined = files.iter().flat_map(|file| &file.items).filter_map(Item::name).collect();
    let [mentioned, functions, methods] = Default::default();
    let mut demand = Demand { language, defined, mentioned, functions, methods };
    demand.add(program);
    // What is kept may use more, until a round adds nothing.
    let kept = loop {
        let kept: Vec<String> = files.iter().map(|file| demand.kept_of(file)).collect();
        if !demand.add(&kept.concat()) {
            break kept;
        }
    };
    let in_use = files.iter().zip(&kept).filter(|(file, text)| !text.is_empty() || file.items.is_empty());
    let offered: Vec<&str> = in_use.flat_map(|(file, _)| &file.imports).map(String::as_str).collect();
    let imports = imports::needed(&(kept.concat() + program), &offered, language);
    let gap = if language == Language::Python { "\n\n" } else { "\n" };
    [imports].into_iter().chain(kept).filter(|text| !text.is_empty()).map(|text| text + gap).collect()
}

/// The names that a file defines at its top level.
pub fn defined_names(source: &str, language: Language) -> Vec<String> {
    item::parse(source, language).items.iter().filter_map(Item::name).map(String::from).collect()
}

/// The names that the code so far uses.
struct Demand<'a> {
    language: Language,
    defined: HashSet<&'a str>,
    mentioned: HashSet<String>,
    functions: HashSet<String>,
    methods: HashSet<String>,
}

impl Demand<'_> {
    /// Whether the code uses a name that is new.
    fn add(&mut self, code: &str) -> bool {
        let mut is_new = false;
        for word in words::words(code, self.language) {
            let is_free = !word.is_member() && !word.before.ends_with("std::");
            if is_free {
                is_new |= self.mentioned.insert(word.text.into());
            }
            if !word.is_called() || word.before.ends_with("fn ") {
                continue;
            }
            // In C++ one method calls another without naming the object.
            let has_owner = !is_free || word.before.ends_with("::");
            if has_owner || self.language == Language::Cpp {
                is_new |= self.methods.insert(word.text.into());
            }
            if !has_owner {
                is_new |= self.functions.insert(word.text.into());
            }
        }
        is_new
    }

    fn needs(&self, item: &Item, calls: &HashSet<String>) -> bool {
        match &item.need {
            Need::Call(name) => calls.contains(name),
            Need::Mention(name) => self.mentioned.contains(name),
            Need::Companion(names) => names
                .iter()
                .filter(|name| self.defined.contains(name.as_str()))
                .all(|name| self.mentioned.contains(name)),
            Need::Owner => true,
        }
    }

    fn kept_of(&self, file: &File) -> String {
        let mut kept = String::new();
        for item in file.items.iter().filter(|item| self.needs(item, &self.functions)) {
            let is_kept = |member: &&Item| member.need == Need::Owner || self.needs(member, &self.methods);
            let members: String = item.members.iter().filter(is_kept).map(|member| member.text.as_str()).collect();
            if members.is_empty() && !item.members.is_empty() && self.language == Language::Rust {
                continue;
            }
            kept += &format!("{}{}{}", item.text, members.trim_start_matches('\n'), item.end);
        }
        match kept.trim_start_matches('\n') {
            "" => String::new(),
            kept if file.heading.is_empty() => kept.into(),
            kept if kept.starts_with(['/', '#']) => format!("{}\n{kept}", file.heading),
            kept => format!("{}{kept}", file.heading),
        }
    }
}

impl Item {
    fn name(&self) -> Option<&str> {
        match &self.need {
            Need::Call(name) | Need::Mention(name) => Some(name),
            Need::Companion(_) | Need::Owner => None,
        }
    }
}
