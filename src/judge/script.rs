//! The file that a command line gives to an interpreter.
//!
//! An interpreter that finds no such file fails just as a wrong program does, so only the command line can tell.

use crate::os;
use std::env;
use std::path::Path;

const INTERPRETERS: [&str; 11] = ["python", "pypy", "py", "node", "ruby", "perl", "php", "lua", "sh", "bash", "java"];
const EXTENSIONS: [&str; 9] = [".py", ".js", ".rb", ".pl", ".php", ".lua", ".sh", ".jar", ".java"];

/// `main.py` for `python3 -u main.py`, and `Main.class` for `java Main`. `None` where it is not sure.
pub fn script_of(line: &str) -> Option<String> {
    let words = os::plain_words(line)?;
    let (program, arguments) = words.split_first()?;
    let interpreter = without_version(Path::new(program).file_name()?.to_str()?);
    let first_operand = arguments.iter().position(|argument| !argument.starts_with('-'))?;
    let options = &arguments[..first_operand];
    let operand = &arguments[first_operand];

    // After `-c` comes code, and after `-m` a module.
    let is_no_file = options.last().is_some_and(|option| option.ends_with(['c', 'm']));
    if !INTERPRETERS.contains(&interpreter) || is_no_file {
        return None;
    }
    if EXTENSIONS.iter().any(|extension| operand.ends_with(extension)) {
        return Some(operand.clone());
    }
    // The operand may be the value of an option.
    if !options.is_empty() {
        return None;
    }
    match interpreter {
        "java" if env::var_os("CLASSPATH").is_some() => None,
        "java" => Some(format!("{}.class", operand.replace('.', "/"))),
        // It adds `.js` by itself.
        "node" => None,
        _ => Some(operand.clone()),
    }
}

/// `python` for `python3.12` and for `python.exe`.
fn without_version(name: &str) -> &str {
    name.trim_end_matches(".exe").trim_end_matches(|character: char| character.is_ascii_digit() || character == '.')
}
