//! A source file as CMD: built once, or run, as a judge would.

use super::files::first_bytes;
use super::launcher::{Feed, Invocation, Launcher, Request};
use super::printable::printable_lines;
use super::{MEGABYTE, RunError, about, sanitize};
use crate::os::{self, shell};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4096 * MEGABYTE;
/// How much of a compiler's complaints is shown. The first ones matter most.
const ERROR_BYTES: u64 = 8000;
const ERROR_LINES: usize = 30;

const CPP_FLAGS: &str = "-O2 -std=gnu++2a -DONLINE_JUDGE -pthread";
const C_FLAGS: &str = "-O2 -DONLINE_JUDGE";
const RUST_FLAGS: &str = "-O --edition 2021 --crate-name main -A warnings";
/// Reads a Python file without running it, and without leaving a cache beside it.
const PYTHON_SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy)]
enum Language {
    Cpp,
    C,
    Rust,
    Python,
}

impl Language {
    /// The compilers or interpreters; the first that is installed is used.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Language::Cpp => &["g++", "clang++"],
            Language::C => &["gcc", "clang"],
            Language::Rust => &["rustc"],
            // There `python3` is often a stub that only offers to install Python.
            Language::Python if cfg!(windows) => &["py", "python", "python3"],
            Language::Python => &["python3", "python"],
        }
    }
}

pub(super) struct Source<'a> {
    path: &'a Path,
    /// More files that are compiled with it.
    others: &'a [PathBuf],
    language: Language,
}

impl Source<'_> {
    /// `None` unless this is a source file that cannot run by itself.
    pub fn at(path: &Path) -> Option<Source<'_>> {
        let language = match path.extension()?.to_ascii_lowercase().to_str()? {
            "cpp" | "cc" | "cxx" => Language::Cpp,
            "c" => Language::C,
            "rs" => Language::Rust,
            "py" => Language::Python,
            _ => return None,
        };
        // On a FAT or NTFS disk every file is executable, so the permission alone does not tell.
        let head = path.is_file().then(|| first_bytes(path, 4).ok())??;
        let is_script = head.starts_with(b"#!") && !head.starts_with(b"#![");
        let runs_by_itself = shell::is_executable(path) && (is_script || head == b"\x7fELF");
        (!runs_by_itself).then_some(Source { path, others: &[], language })
    }

    /// The one program that these source files make up.
    pub fn of_several(files: &[PathBuf]) -> Option<Source<'_>> {
        let (first, others) = files.split_first()?;
        let source = Source::at(first)?;
        if others.is_empty() || matches!(source.language, Language::Cpp | Language::C) {
            return Some(Source { others, ..source });
        }
        let is_main = |file: &&PathBuf| file.file_stem().is_some_and(|stem| stem == "main" || stem == "__main__");
        Source::at(files.iter().find(is_main)?)
    }

    /// What to start for it. A [`RunError::CannotStart`] shows the compiler's errors.
    pub fn build(&self, launcher: &Launcher) -> Result<Invocation, RunError> {
        self.refuse_utf16()?;
        let tool = &self.find_tools()?[0];
        let binary = self.compile(launcher, tool, &[])?;
        Ok(match self.language {
            Language::Python => Invocation::direct(tool, [path::absolute(self.path).map_err(about(self.path))?])?,
            _ => Invocation::direct(&binary, [""; 0])?,
        })
    }

    /// The same with run-time checks, by the first compiler that has them.
    pub fn build_with_checks(&self, launcher: &Launcher) -> Result<Invocation, RunError> {
        self.refuse_utf16()?;
        let checks: Vec<OsString> = match self.language {
            Language::Python => return Err(self.refusal("is Python, and --sanitize is for C, C++ and Rust")),
            Language::Rust => words(sanitize::RUST_FLAGS).collect(),
            Language::Cpp | Language::C => {
                let header = launcher.folder().join("program.h");
                fs::write(&header, sanitize::C_HEADER).map_err(about(&header))?;
                words(sanitize::C_FLAGS).chain(["-include".into(), header.into()]).collect()
            }
        };
        let tools = self.find_tools()?;
        let with_checks = |tool: &PathBuf| self.compile(launcher, tool, &checks);
        let by_another = || tools[1..].iter().find_map(|tool| with_checks(tool).ok());
        match with_checks(&tools[0]).or_else(|error| by_another().ok_or(error)) {
            Ok(binary) => Ok(Invocation {
                environment: sanitize::ENVIRONMENT.map(|variable| variable.map(OsString::from)).into(),
                ..Invocation::direct(&binary, [""; 0])?
            }),
            Err(error) => {
                self.compile(launcher, &tools[0], &[])?;
                let tool = tools[0].display();
                Err(self.refusal(&format!("compiles, but {tool} lacks the checks of --sanitize. With them, {error}")))
            }
        }
    }

    fn refusal(&self, reason: &str) -> RunError {
        RunError::CannotStart(format!("{} {reason}", self.path.display()))
    }

    fn refuse_utf16(&self) -> Result<(), RunError> {
        if crate::scan::is_utf16(&first_bytes(self.path, 2).map_err(about(self.path))?) {
            return Err(self.refusal(
                "is UTF-16, as PowerShell's > writes it, and compilers refuse that; save it as UTF-8, as `export -o` does",
            ));
        }
        Ok(())
    }

    /// At least one.
    fn find_tools(&self) -> Result<Vec<PathBuf>, RunError> {
        let names = self.language.tools();
        let found: Vec<PathBuf> = names.iter().filter_map(|name| shell::find_on_path(name)).collect();
        if found.is_empty() {
            return Err(self.refusal(&format!("needs {}, which is not on PATH", names.join(" or "))));
        }
        Ok(found)
    }

    fn compiler_arguments(&self, binary: &Path, more_flags: &[OsString]) -> Vec<OsString> {
        // A name that starts with `-` would be taken for an option.
        let is_like_option = self.path.as_os_str().as_encoded_bytes().starts_with(b"-");
        let source = if is_like_option { Path::new(".").join(self.path) } else { self.path.into() };
        let flags = match self.language {
            Language::Cpp => CPP_FLAGS,
            Language::C => C_FLAGS,
            Language::Rust => RUST_FLAGS,
            Language::Python => return vec!["-c".into(), PYTHON_SYNTAX_CHECK.into(), source.into()],
        };
        let mut arguments: Vec<OsString> = words(flags).chain(more_flags.iter().cloned()).collect();
        arguments.extend(self.others.iter().map(OsString::from));
        arguments.extend([source.into(), "-o".into(), binary.into()]);
        // Rust's linker is not known here, and the flag is for GCC's and Clang's.
        if let Language::Cpp | Language::C = self.language {
            arguments.push("-lm".into());
            arguments.extend(os::STACK_LINKER_FLAG.map(OsString::from));
        }
        arguments
    }

    /// Returns the path of the binary.
    fn compile(&self, launcher: &Launcher, tool: &Path, more_flags: &[OsString]) -> Result<PathBuf, RunError> {
        let binary = launcher.folder().join(format!("program.built{EXE_SUFFIX}"));
        run_build(launcher, Invocation::direct(tool, self.compiler_arguments(&binary, more_flags))?, self.path)?;
        Ok(binary)
    }
}

fn words(flags: &str) -> impl Iterator<Item = OsString> {
    flags.split(' ').map(OsString::from)
}

/// Runs a compiler or a build script. Its errors are blamed on `source`.
pub(super) fn run_build(launcher: &Launcher, invocation: Invocation, source: &Path) -> Result<(), RunError> {
    let measures = launcher.run(Request {
        invocation,
        feed: Feed::Nothing,
        time_limit: BUILD_TIME,
        memory_limit: BUILD_MEMORY,
        output_limit: MEGABYTE,
    })?;
    if measures.exit_code == Some(0) {
        return Ok(());
    }
    let refusal = |how: String| Err(RunError::CannotStart(format!("{} does not compile {how}", source.display())));
    if measures.time > BUILD_TIME || measures.usage.peak_memory > BUILD_MEMORY {
        return refusal(format!("within {} s and {} MB", BUILD_TIME.as_secs(), BUILD_MEMORY / MEGABYTE));
    }
    let mut errors = printable_lines(&first_bytes(&launcher.stderr(), ERROR_BYTES).unwrap_or_default());
    if errors.len() > ERROR_LINES {
        errors.truncate(ERROR_LINES);
        errors.push("...".into());
    }
    refusal(format!("({})\n{}", measures.exit, errors.join("\n")))
}
