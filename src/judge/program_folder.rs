//! A folder as CMD, which is how a Kattis package holds its validator.

use super::launcher::{Invocation, Launcher, Target};
use super::source::{Source, run_build};
use super::{RunError, about};
use crate::os::shell;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// With these scripts a folder builds and runs itself. It may have either, or both.
const BUILD: &str = "build";
const RUN: &str = "run";

/// What to start. The folder is left as it is.
pub fn build(folder: &Path, launcher: &Launcher) -> Result<Invocation, RunError> {
    if [BUILD, RUN].iter().any(|script| folder.join(script).is_file()) {
        return build_by_scripts(folder, launcher);
    }
    let mut files = entries(folder).map_err(about(folder))?;
    let mut sources = files.clone();
    sources.retain(|file| Source::at(file).is_some());
    files.retain(|file| shell::is_executable(file));
    match (Source::of_several(&sources), &files[..]) {
        (Some(source), _) => source.build(launcher),
        (None, [only]) => Ok(Invocation::direct(only, [""; 0])?),
        (None, _) => Err(RunError::CannotStart(about(folder)(
            "the folder needs one program in C, C++, Rust or Python, or a script named run; \
             of several Rust or Python files, the first to run must be named main",
        ))),
    }
}

fn build_by_scripts(folder: &Path, launcher: &Launcher) -> Result<Invocation, RunError> {
    let copy = launcher.folder().join("program.folder");
    copy_folder(folder, &copy).map_err(about(folder))?;
    // An archive may have lost the permission to run a script.
    let script = |name: &str| {
        let path = copy.join(name);
        if shell::is_executable(&path) {
            return Invocation::direct(&path, [""; 0]);
        }
        Ok(Invocation::of(Target::ShellLine(format!("sh {}", shell::quoted(&path.to_string_lossy())))))
    };
    if copy.join(BUILD).is_file() {
        run_build(launcher, Invocation { folder: copy.clone(), ..script(BUILD)? }, folder)?;
    }
    if !copy.join(RUN).is_file() {
        return Err(RunError::CannotStart(about(folder)("its build script made no file named run")));
    }
    Ok(script(RUN)?)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in entries(from)? {
        let copy = to.join(entry.file_name().unwrap_or_default());
        if entry.is_dir() { copy_folder(&entry, &copy)? } else { fs::copy(&entry, &copy).map(drop)? }
    }
    Ok(())
}

/// In the order of their names, but for those that start with a dot.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(super::pairs::names_in(folder)?.iter().map(|name| folder.join(name)).collect())
}
