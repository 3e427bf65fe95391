//! Compiles many submissions in one run of a compiler, and runs each of them.
//!
//! `GRUNDY_OLD_RUSTC` names a rustc 1.63.

use crate::desk::{Desk, has};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

#[derive(Clone, Copy)]
pub struct Compiler {
    /// As `--lang` takes it.
    pub language: &'static str,
    pub program: &'static str,
    /// They make every warning an error.
    pub flags: &'static str,
}

pub const GCC: Compiler = Compiler { language: "cpp", program: "g++", flags: "-Wall -Wextra -Werror -O0" };
pub const GCC_98_32_BITS: Compiler =
    Compiler { flags: "-std=c++98 -m32 -pedantic -Wno-long-long -Wall -Wextra -Werror -O1", ..GCC };
pub const RUSTC: Compiler = Compiler { language: "rust", program: "rustc", flags: "--edition 2024 -D warnings" };
pub const OLD_RUSTC_2018: Compiler = Compiler { program: "rustc-1.63", flags: "--edition 2018 -D warnings", ..RUSTC };
pub const OLD_RUSTC_2021: Compiler = Compiler { flags: "--edition 2021 -D warnings", ..OLD_RUSTC_2018 };

/// Submissions that have been compiled.
pub struct Batch(Desk);

impl Compiler {
    /// If not, it says that the test was skipped.
    pub fn is_here(self) -> bool {
        let probe = if self.language == "rust" { "fn main() {}" } else { "#include <vector>\nint main() {}\n" };
        has(&format!("{} {}", self.program, self.flags), self.compile(probe).is_ok())
    }

    /// One whole file, or the compiler's complaints.
    pub fn compile(self, source: &str) -> Result<Batch, String> {
        let desk = Desk::new();
        let file = desk.0.join(if self.language == "rust" { "main.rs" } else { "main.cpp" });
        fs::write(&file, source).unwrap();
        let old_rustc = env::var("GRUNDY_OLD_RUSTC").ok().filter(|_| self.program == OLD_RUSTC_2018.program);
        let mut command = Command::new(old_rustc.as_deref().unwrap_or(self.program));
        command.args(self.flags.split(' ')).arg(file).arg("-o").arg(desk.0.join("main"));
        let built = command.output().map_err(|error| error.to_string())?;
        if built.status.success() { Ok(Batch(desk)) } else { Err(String::from_utf8_lossy(&built.stderr).into()) }
    }

    /// Each source gets a namespace or a module, in which whatever it does not use is a warning.
    /// A complaint names the submission by its place in the list.
    pub fn build(self, sources: &[String]) -> Batch {
        let joined = if self.language == "rust" { joined_rust(sources) } else { joined_cpp(sources) };
        self.compile(&joined).unwrap_or_else(|errors| panic!("{} {}:\n{errors:.3000}", self.program, self.flags))
    }
}

impl Batch {
    pub fn program(&self) -> PathBuf {
        self.0.0.join("main")
    }

    /// Runs the submission at this place in the list.
    pub fn command(&self, index: usize) -> Command {
        let mut command = Command::new(self.program());
        command.arg(index.to_string());
        command
    }
}

fn joined_rust(sources: &[String]) -> String {
    let mut modules = String::new();
    let mut arms = String::new();
    for (index, source) in sources.iter().enumerate() {
        modules += &format!("mod submission_{index} {{\n{source}\npub fn run_submission() {{ main() }}\n}}\n");
        arms += &format!("\"{index}\" => submission_{index}::run_submission(),\n");
    }
    format!("{modules}fn main() {{ match std::env::args().nth(1).unwrap().as_str() {{\n{arms}_ => panic!(),\n}} }}\n")
}

fn joined_cpp(sources: &[String]) -> String {
    let mut includes = BTreeSet::from(["#include <cstdlib>"]);
    let mut namespaces = String::new();
    let mut calls = String::new();
    for (index, source) in sources.iter().enumerate() {
        let (headers, code): (Vec<&str>, Vec<&str>) =
            source.lines().partition(|line| line.trim_start().starts_with("#include"));
        includes.extend(headers);
        // Only the real `main` may end without a `return`.
        let code = code.join("\n");
        let (code, _) = code.rsplit_once('}').expect("main comes last");
        namespaces += &format!("namespace submission_{index} {{ namespace {{\n{code}return 0;\n}}\n}} }}\n");
        calls += &format!("case {index}: return submission_{index}::main();\n");
    }
    let includes = Vec::from_iter(includes).join("\n");
    format!(
        "{includes}\n{namespaces}int main(int, char **words) {{ switch (std::atoi(words[1])) {{\n{calls}}} return 9; }}\n"
    )
}
