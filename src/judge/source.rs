//! A source file as CMD: built once, or run, as a judge would.

use super::files::first_bytes;
use super::launcher::{Invocation, Launcher, Request};
use super::printable::printable_lines;
use super::{MEGABYTE, RunError, about};
use crate::os::{self, shell};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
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
        (!runs_by_itself).then_some(Source { path, language })
    }

    /// What to start for it. A [`RunError::CannotStart`] shows the compiler's errors.
    pub fn build(&self, launcher: &mut Launcher) -> Result<Invocation, RunError> {
        self.refuse_utf16()?;
        let tool = self.find_tool()?;
        let binary = launcher.folder().join(format!("program.built{EXE_SUFFIX}"));
        self.compile(launcher, Invocation::direct(&tool, self.compiler_arguments(&binary))?)?;
        Ok(match self.language {
            Language::Python => Invocation::direct(&tool, [path::absolute(self.path).map_err(about(self.path))?])?,
            _ => Invocation::direct(&binary, [""; 0])?,
        })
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

    fn find_tool(&self) -> Result<PathBuf, RunError> {
        let tools = self.language.tools();
        let found = tools.iter().find_map(|tool| shell::find_on_path(tool));
        found.ok_or_else(|| self.refusal(&format!("needs {}, which is not on PATH", tools.join(" or "))))
    }

    fn compiler_arguments(&self, binary: &Path) -> Vec<OsString> {
        // A name that starts with `-` would be taken for an option.
        let is_like_option = self.path.as_os_str().as_encoded_bytes().starts_with(b"-");
        let source = if is_like_option { Path::new(".").join(self.path) } else { self.path.into() };
        let flags = match self.language {
            Language::Cpp => CPP_FLAGS,
            Language::C => C_FLAGS,
            Language::Rust => RUST_FLAGS,
            Language::Python => return vec!["-c".into(), PYTHON_SYNTAX_CHECK.into(), source.into()],
        };
        let mut arguments: Vec<OsString> = flags.split(' ').map(OsString::from).collect();
        arguments.extend([source.into(), "-o".into(), binary.into()]);
        // Rust's linker is not known here, and the flag is for GCC's and Clang's.
        if let Language::Cpp | Language::C = self.language {
            arguments.push("-lm".into());
            arguments.extend(os::STACK_LINKER_FLAG.map(OsString::from));
        }
        arguments
    }

    fn compile(&self, launcher: &mut Launcher, compiler: Invocation) -> Result<(), RunError> {
        let measures = launcher.run(&Request {
            invocation: compiler,
            input: PathBuf::new(),
            time_limit: BUILD_TIME,
            memory_limit: BUILD_MEMORY,
            output_limit: MEGABYTE,
        })?;
        if measures.exit_code == Some(0) {
            return Ok(());
        }
        if measures.time > BUILD_TIME || measures.usage.peak_memory > BUILD_MEMORY {
            let limits = format!("{} s and {} MB", BUILD_TIME.as_secs(), BUILD_MEMORY / MEGABYTE);
            return Err(self.refusal(&format!("does not compile within {limits}")));
        }
        let mut errors = printable_lines(&first_bytes(&launcher.stderr(), ERROR_BYTES).unwrap_or_default());
        if errors.len() > ERROR_LINES {
            errors.truncate(ERROR_LINES);
            errors.push("...".into());
        }
        Err(self.refusal(&format!("does not compile ({})\n{}", measures.exit, errors.join("\n"))))
    }
}
