//! How `/bin/sh` reads a command line and finds its program.

use std::env;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SHELL: &str = "/bin/sh";
pub const CHANGE_FOLDER: &str = "cd";
pub(in crate::os) const QUOTES: &str = "'\"";

/// Whether the character stands for itself, inside this quote or outside any.
pub(in crate::os) fn is_literal(character: char, quote: Option<char>) -> bool {
    match quote {
        Some('\'') => true,
        Some(_) => !"$`\\".contains(character),
        None => character.is_alphanumeric() || "/._-+,".contains(character),
    }
}

/// Text that the shell takes as this one word, and that [`crate::os::plain_words`] gives back.
pub fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|character| is_literal(character, None));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r#"'"'"'"#)) }
}

/// Has the shell run `line`, with `arguments` after it as they are.
pub fn command(line: &str, arguments: &[OsString]) -> Command {
    let mut shell = Command::new(SHELL);
    if arguments.is_empty() {
        shell.args(["-c", line]);
    } else {
        shell.args(["-c", &format!("{} \"$@\"", line.trim_end()), SHELL]).args(arguments);
    }
    shell
}

/// If `error` says that the system cannot run this executable file by itself, the command that runs it as a script.
pub fn as_script(program: &Path, error: &std::io::Error) -> Option<Command> {
    const ENOEXEC: i32 = 8;
    let is_text = || std::fs::read(program).is_ok_and(|bytes| !bytes.contains(&0));
    (error.raw_os_error() == Some(ENOEXEC) && is_text()).then(|| {
        let mut shell = Command::new(SHELL);
        shell.arg(program);
        shell
    })
}

/// The file that the first word of a line names, from `folder`; `None` if it is for the shell to look it up.
pub fn program_named(word: &str, folder: &Path) -> Option<PathBuf> {
    word.contains('/').then(|| folder.join(word))
}

/// The file that would be run for this path, if there is one.
pub fn program_at(path: &Path) -> Option<PathBuf> {
    path.is_file().then(|| path.into())
}

/// The program of this name in a folder of `PATH`.
pub fn find_on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(|file| is_executable(file))
}

pub fn is_executable(file: &Path) -> bool {
    const ANYONE_EXECUTES: u32 = 0o111;
    file.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.permissions().mode() & ANYONE_EXECUTES != 0)
}

/// Whether the exit code is what a shell, `env` or the loader of libraries gives for a program that it cannot start.
pub fn means_not_started(exit_code: i32) -> bool {
    const NOT_EXECUTABLE: i32 = 126;
    const NOT_FOUND: i32 = 127;
    exit_code == NOT_EXECUTABLE || exit_code == NOT_FOUND
}

/// Whether a line that failed in the shell cannot have started a program: here, because of its syntax.
pub fn cannot_run(line: &str, _folder: &Path) -> bool {
    // With -n the shell reads the line and runs nothing.
    let status = Command::new(SHELL).args(["-n", "-c", line]).stdin(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| !status.success())
}
