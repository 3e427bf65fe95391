//! How `cmd` reads a command line and finds its program.

use std::ffi::OsString;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

pub const CHANGE_FOLDER: &str = "cd /D";
pub(in crate::os) const QUOTES: &str = "\"";

pub(super) const STATUS_DLL_NOT_FOUND: u32 = 0xc000_0135;
pub(super) const STATUS_ENTRYPOINT_NOT_FOUND: u32 = 0xc000_0139;

const OPERATORS: &str = "&|<>^()";
/// The operators after which a new command starts.
const SEPARATORS: &str = "&|";
/// What `cmd` adds to the name of a program, in the order that it tries them.
const EXTENSIONS: [&str; 4] = ["com", "exe", "bat", "cmd"];
/// The commands of `cmd` that are no files.
const BUILT_IN: &str = "assoc break call cd chdir cls color copy date del dir echo endlocal erase exit for ftype goto \
    if md mkdir mklink move path pause popd prompt pushd rd rem ren rename rmdir set setlocal shift start time title \
    type ver verify vol";

pub(in crate::os) fn is_literal(character: char, quote: Option<char>) -> bool {
    character != '%' && (quote.is_some() || !OPERATORS.contains(character))
}

/// Text that `cmd` takes as this one word. Only outside quotes can a `%` be escaped.
pub fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|character| character != ' ' && is_literal(character, None));
    if is_plain { word.into() } else { format!("\"{}\"", word.replace('%', "\"^%\"")) }
}

pub fn command(line: &str, arguments: &[OsString]) -> Command {
    let mut line = with_backslashes(line);
    for argument in arguments {
        line += &format!(" \"{}\"", argument.display());
    }
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{line}\""));
    shell
}

/// Writes the path of each program in the line with `\`, since `cmd` takes the `/main` of `./main` for an option.
fn with_backslashes(mut line: &str) -> String {
    let mut written = String::new();
    while !line.is_empty() {
        let (program, after) = split_program(line);
        let (arguments, rest) = split_unquoted(after, |character| SEPARATORS.contains(character));
        // All the separators are ASCII.
        let (separator, rest) = rest.split_at(rest.len().min(1));
        written += &if is_built_in(program) { program.into() } else { program.replace('/', "\\") };
        written += arguments;
        written += separator;
        line = rest;
    }
    written
}

/// The first word of a line, with its quotes, and what follows it.
fn split_program(line: &str) -> (&str, &str) {
    split_unquoted(line.trim_start(), |character| character == ' ' || OPERATORS.contains(character))
}

/// Splits before the first character outside quotes that `is_end`.
fn split_unquoted(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    let mut is_quoted = false;
    let end = text.find(|character| {
        is_quoted ^= character == '"';
        !is_quoted && is_end(character)
    });
    text.split_at(end.unwrap_or(text.len()))
}

/// `@echo`, `echo.` and `dir/b` are built in too.
fn is_built_in(word: &str) -> bool {
    let name = word.trim_start_matches('@').split('/').next().unwrap_or_default().trim_end_matches('.');
    BUILT_IN.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// A script is known by its extension here, so there is never a second way to run a file.
pub fn as_script(_program: &Path, _error: &io::Error) -> Option<Command> {
    None
}

pub fn program_named(word: &str, folder: &Path) -> Option<PathBuf> {
    if is_built_in(word) {
        return None;
    }
    let is_path = word.contains(['/', '\\']);
    let nearby = program_at(&folder.join(word)).filter(|file| is_executable(file));
    nearby.or_else(|| if is_path { None } else { find_on_path(word) })
}

pub fn program_at(path: &Path) -> Option<PathBuf> {
    let extended = EXTENSIONS.map(|extension| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{extension}"));
        PathBuf::from(name)
    });
    extended.into_iter().chain([path.into()]).find(|file| file.is_file())
}

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).filter_map(|folder| program_at(&folder.join(name))).find(|file| is_executable(file))
}

/// `a.out` is a program too, if a compiler for Windows made it.
pub fn is_executable(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    EXTENSIONS.iter().chain(&["out"]).any(|known| extension.eq_ignore_ascii_case(known))
}

pub fn means_not_started(exit_code: i32) -> bool {
    const NOT_FOUND: u32 = 9009;
    [NOT_FOUND, STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND].contains(&(exit_code as u32))
}

/// For a program that it does not find, `cmd /C` exits with a plain 1, so this looks for the program too.
pub fn cannot_run(line: &str, folder: &Path) -> bool {
    let program = split_program(line).0.replace('"', "");
    let is_known = is_built_in(&program) || program_at(&folder.join(&program)).or(find_on_path(&program)).is_some();
    !program.is_empty() && !program.contains('%') && !is_known
}
