//! A problem as one source file.
//!
//! A built-in game or a rule file supplies the [`Contents`]. `driver` builds `main` around them as a `tree`, `print`
//! writes that in the language, and `link` adds just what it uses of our own source files.

mod builtin;
mod driver;
mod extent;
pub mod fit;
mod heading;
#[cfg(test)]
#[allow(dead_code, reason = "compiled only to be linted")]
#[path = "readers/input.rs"]
mod input;
mod link;
mod print;
mod python;
mod question;
mod refresh;
mod rule;
mod tree;
mod usage;

use crate::problem::{Method, Problem, Subject};
use driver::Solution;
use tree::Reader;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

/// What a submission is written for.
#[derive(Clone, Copy)]
pub struct Target {
    pub language: Language,
    /// The memory limit.
    pub megabytes: f64,
}

/// What decides a submission's time and memory, beside the work of its rule.
#[derive(Clone, Copy)]
pub struct Build {
    pub language: Language,
    /// Whether each memo is a plain array.
    pub has_only_arrays: bool,
    /// Whether a long line of play or a deep recursion takes memory for each step.
    pub has_deep_stack: bool,
}

pub struct Submission {
    pub source: String,
    pub build: Build,
    pub warnings: Vec<String>,
}

/// What a game brings to a submission.
struct Contents {
    /// More paragraphs for the opening comment.
    heading: Vec<String>,
    /// Source files, of which only the items that are used go in; see [`link`].
    library: Vec<String>,
    /// Functions of the library that the definitions may pass on, and not call.
    calls: Vec<String>,
    /// Source that goes in as it is, between the library and `main`.
    definitions: String,
    solution: Solution,
    build: Build,
    warnings: Vec<String>,
}

/// The starts of the ids of the judges that take no Rust, and of those that may not.
const WITHOUT_RUST: [&str; 3] = ["hdu-", "poj-", "uva-"];
const PERHAPS_WITHOUT_RUST: [&str; 2] = ["51nod-", "acwing-"];

/// The bytes of source that most judges take.
const USUAL_SOURCE_LIMIT: usize = 65_536;

/// What the printers' `main` may name in Rust.
const RUST_IMPORTS: &str = "use std::io::{BufWriter, Write, stdout};\n";
const RUST_PLAIN_READER: &str = "use std::io::{Read as _, stdin};\nuse std::str::SplitAsciiWhitespace;\n";

fn is_on(problem: &Problem, judges: &[&str]) -> bool {
    problem.entry.is_some_and(|(id, _)| judges.iter().any(|judge| id.starts_with(judge)))
}

pub fn usual_language(problem: &Problem) -> Language {
    if is_on(problem, &WITHOUT_RUST) { Language::Cpp } else { Language::Rust }
}

pub fn export(problem: &Problem, target: Target) -> Result<Submission, String> {
    let language = target.language;
    let contents = contents(problem, target)?;
    let main = driver::main(problem, contents.solution);
    let main_source = match language {
        Language::Cpp => print::cpp::main(&main),
        Language::Rust => print::rust::main(&main),
        Language::Python => python::main(problem, &main),
    };
    let program = contents.definitions + &main_source;
    let library: Vec<&str> = contents.library.iter().map(String::as_str).chain(reader(main.reader, language)).collect();
    let heading = heading::of(problem, language, contents.heading);
    let calls: String = contents.calls.iter().map(|name| format!("{name}()\n")).collect();
    let source = heading + &link::prelude(&library, &(calls + &program), language) + &program;

    let mut warnings = contents.warnings;
    if language == Language::Rust && is_on(problem, &PERHAPS_WITHOUT_RUST) {
        warnings.push("this judge may not take Rust; if it does not, use --lang cpp".into());
    }
    if source.len() > USUAL_SOURCE_LIMIT {
        warnings
            .push(format!("the file has {} bytes, and many judges take at most {USUAL_SOURCE_LIMIT}", source.len()));
    }
    Ok(Submission { source, build: contents.build, warnings })
}

fn contents(problem: &Problem, target: Target) -> Result<Contents, String> {
    if problem.explain {
        return Err("a submission prints only its answers, so export takes neither --explain nor --method both".into());
    }
    if problem.method != Method::Auto {
        return Err(
            "a submission answers by its formula where it has one, so export takes neither --method table nor \
                    --method both"
                .into(),
        );
    }
    match (&problem.subject, target.language) {
        (Subject::BuiltIn(binding), _) => builtin::contents(problem, binding, target.language),
        (Subject::RuleFile(game), Language::Python) => python::contents(problem, game),
        (Subject::RuleFile(game), _) => rule::contents(problem, game, target),
        (Subject::Tagged | Subject::Unknown, _) => {
            Err("a submission needs a game: name one with --game, or write a rule file (`grundy help rules`)".into())
        }
    }
}

/// The source files that `main` reads and prints with. Python has its reader in its run time.
fn reader(reader: Reader, language: Language) -> Vec<&'static str> {
    match (language, reader) {
        (Language::Cpp, Reader::Fast) => vec![include_str!("readers/input.cpp")],
        (Language::Rust, Reader::Fast) => vec![RUST_IMPORTS, include_str!("readers/input.rs")],
        (Language::Rust, _) => vec![RUST_IMPORTS, RUST_PLAIN_READER],
        (Language::Cpp | Language::Python, _) => Vec::new(),
    }
}
