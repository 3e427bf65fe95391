//! Keeps the names of the run time and of `main` clear of the user's.

use crate::export::Language;
use crate::export::link::{self, words};
use crate::lang::Program;

/// The functions and types of Python that our own code uses, and the modules that it imports.
const BUILTINS: [&str; 23] = [
    "Exception",
    "any",
    "bin",
    "bool",
    "repr",
    "TypeError",
    "callable",
    "int",
    "isinstance",
    "len",
    "map",
    "object",
    "pow",
    "range",
    "reversed",
    "set",
    "sorted",
    "str",
    "sum",
    "tuple",
    "vars",
    "list",
    "dict",
];
const MODULES: [&str; 6] = ["builtins", "functools", "itertools", "math", "sys", "threading"];

pub const KEYWORDS: [&str; 35] = [
    "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del",
    "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal",
    "not", "or", "pass", "raise", "return", "try", "while", "with", "yield",
];

/// The names that the user's text and fields take at the top level.
pub struct Names(Vec<String>);

impl Names {
    pub fn of(program: &Program) -> Names {
        let words = words::words(&program.source.text, Language::Python);
        let functions = words.iter().filter(|word| word.before.trim_end().ends_with("def")).map(|word| word.text);
        let globals = program.globals.iter().map(|global| global.name.as_str());
        let fields = program.fields.iter().map(|field| field.name.as_str());
        Names(functions.chain(globals).chain(fields).map(String::from).collect())
    }

    /// How our own code spells one of its names.
    pub fn own(&self, name: &str) -> String {
        if !self.0.iter().any(|taken| taken == name) {
            name.into()
        } else if BUILTINS.contains(&name) {
            format!("{}.{name}", self.own("builtins"))
        } else {
            self.own(&format!("{name}_"))
        }
    }

    /// A field that is named like a keyword can be read, though the rule cannot use it.
    pub fn field(&self, name: &str) -> String {
        if KEYWORDS.contains(&name) { self.own(&format!("{name}_")) } else { name.into() }
    }

    /// Source of our own, with all of its top-level names spelt so.
    pub fn in_source(&self, source: &str) -> String {
        let defined = link::defined_names(source, Language::Python);
        words::renamed(source, Language::Python, |word| {
            let is_method = word.is_member() || word.before.ends_with("    def ");
            let is_module = MODULES.contains(&word.text) && !word.before.ends_with("from ");
            let is_ours = is_module || BUILTINS.contains(&word.text) || defined.iter().any(|name| name == word.text);
            let name = Some(self.own(word.text)).filter(|name| is_ours && !is_method && name != word.text)?;
            Some(if word.before.ends_with("\nimport ") { format!("{} as {name}", word.text) } else { name })
        })
    }
}
