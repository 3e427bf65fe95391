//! A problem as one Rust or C++ source file: its game's own files, a reader, and a `main` written from its layout.

mod code;
mod driver;
#[cfg(test)]
#[allow(dead_code, reason = "compiled only to be linted")]
mod input;
mod plan;
#[cfg(test)]
#[allow(dead_code, reason = "as above")]
mod token;

pub use code::Language;

use crate::games::SourceFile;
use crate::problem::Problem;
use plan::Plan;

#[cfg(test)]
use input::Input;

const INPUT: SourceFile = source!("input", "input");
const TOKEN: SourceFile = source!("token", "token");

/// The judges that take no Rust.
const CPP_ONLY: [&str; 3] = ["hdu-", "poj-", "uva-"];

const CPP_HEAD: &str = "#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

typedef unsigned long long u64;
typedef std::vector<u64> List;
";

const RUST_MAIN: &str = "fn main() {
    solve(&mut Input::new(), &mut BufWriter::new(stdout().lock()));
}
";

pub fn usual_language(problem: &Problem) -> Language {
    let lacks_rust = problem.entry.is_some_and(|(id, _)| CPP_ONLY.iter().any(|judge| id.starts_with(judge)));
    if lacks_rust { Language::Cpp } else { Language::Rust }
}

pub fn export(problem: &Problem, language: Language) -> Result<String, String> {
    let plan = Plan::new(problem)?;
    let readers: &[SourceFile] = if plan.reads_text() { &[INPUT, TOKEN] } else { &[INPUT] };
    let title = problem.entry.map_or(String::new(), |(id, entry)| format!("// {id}. {}.\n", entry.summary()));
    let mut parts = vec![format!("{title}// The rule: {}.\n{}", plan.layout.game.rule, plan.remark())];
    let main = driver::write(&plan, language);
    match language {
        Language::Rust => {
            parts.push("#![allow(dead_code)]\nuse std::io::{BufWriter, Write, stdout};\n".into());
            parts.extend(plan.sources().iter().chain(readers).map(module));
            parts.extend([main, RUST_MAIN.into()]);
        }
        Language::Cpp => {
            parts.push(CPP_HEAD.into());
            parts.extend(readers.iter().map(|source| source.cpp.into()));
            parts.extend(plan.game.recipes.is_wide.then(|| include_str!("wide.cpp").into()));
            parts.extend(plan.sources().iter().map(|source| source.cpp.into()));
            parts.push(main);
        }
    }
    Ok(parts.join("\n"))
}

/// The file as a module. Each finds what it needs of the others in the root.
fn module(source: &SourceFile) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    format!("mod {0} {{\n{1}}}\nuse {0}::*;\n", source.name, source.rust.lines().map(indent).collect::<String>())
}
