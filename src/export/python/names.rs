//! Keeps the names of the run time and of `main` clear of the user's.

use crate::export::Language;
use crate::export::link::{self, words};
use crate::lang::Program;
use crate::lang::spans::{KEYWORDS, Spans, Token, TopLevel};

/// The functions and types of Python that our own code uses, and the modules that it imports.
const BUILTINS: &str = "Exception RecursionError RuntimeError TypeError any bin bool callable dict frozenset int \
    isinstance len list map min object pow range repr reversed set sorted str sum tuple vars zip";
const MODULES: [&str; 5] = ["builtins", "functools", "itertools", "math", "sys"];

fn is_built_in(name: &str) -> bool {
    BUILTINS.split(' ').any(|built_in| built_in == name)
}

/// The names that the user's text and fields take at the top level.
pub struct Names(Vec<String>);

impl Names {
    pub fn of(program: &Program) -> Names {
        let spans = Spans::of(&program.source.text);
        let functions = spans.statements().into_iter().filter_map(|statement| statement.function()?.name());
        let is_lambda = |statement: &TopLevel| statement.0.get(2).is_some_and(|value| value.symbol() == "lambda");
        let lambdas = spans.statements().into_iter().filter(is_lambda).filter_map(|statement| statement.0[0].name());
        // These are written into the user's functions, where a local may hide them.
        let names = spans.token_lists().into_iter().flatten().filter_map(Token::name);
        let hidden = names.filter(|name| ["ascending", "rank", "LeastFirst"].contains(name));
        let globals = program.globals.iter().map(|global| global.name.as_str());
        let fields = program.fields.iter().map(|field| field.name.as_str());
        Names(functions.chain(lambdas).chain(hidden).chain(globals).chain(fields).map(String::from).collect())
    }

    /// How our own code spells one of its names.
    pub fn own(&self, name: &str) -> String {
        if !self.0.iter().any(|taken| taken == name) {
            name.into()
        } else if is_built_in(name) {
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
            let is_ours = is_module || is_built_in(word.text) || defined.iter().any(|name| name == word.text);
            let name = Some(self.own(word.text)).filter(|name| is_ours && !is_method && name != word.text)?;
            Some(if word.before.ends_with("\nimport ") { format!("{} as {name}", word.text) } else { name })
        })
    }
}
