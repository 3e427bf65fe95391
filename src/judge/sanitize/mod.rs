//! `--sanitize`: how a program gets its run-time checks, and what their reports say.

use super::files::last_bytes;
use super::printable;
use std::fs;
use std::path::Path;

/// These come after the usual flags, and so override them.
pub const C_FLAGS: &str = "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
    -fno-sanitize-recover=all -D_GLIBCXX_DEBUG -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
pub const C_HEADER: &str = include_str!("checks.h");
pub const RUST_FLAGS: &str = "-g -C overflow-checks=on -C debug-assertions=on";

/// Each report comes with the calls that led to it, since it may arise in a library. A leak is no fault on a judge.
pub const ENVIRONMENT: [[&str; 2]; 3] = [
    ["ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"],
    ["UBSAN_OPTIONS", "print_stacktrace=1"],
    ["RUST_BACKTRACE", "1"],
];

/// A report is within so many of the last bytes of standard error.
const REPORT_BYTES: u64 = 1 << 20;
/// The address sanitizer's cause ends before these, which start its addresses.
const ADDRESSES: [&str; 3] = [" on address", " on unknown address", " on 0x"];

/// What a check has found.
pub struct Report {
    /// `main.cpp:12: signed integer overflow: ...`
    pub headline: String,
    /// That line of the source.
    pub code: String,
}

impl Report {
    /// From the standard error of a program that was built from `source`.
    pub fn read(stderr: &Path, source: &Path) -> Option<Report> {
        let bytes = last_bytes(stderr, REPORT_BYTES).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> = text.lines().collect();
        let (start, cause) = (0..lines.len()).find_map(|start| Some((start, cause_at(&lines[start..])?)))?;
        let name = source.file_name()?.to_string_lossy();
        let Some(number) = lines[start..].iter().find_map(|line| line_number_in(line, &name)) else {
            return Some(Report { headline: printable(format!("{name}: {cause}").as_bytes()), code: String::new() });
        };
        let code = fs::read(source).unwrap_or_default();
        let code = code.split(|&byte| byte == b'\n').nth(number - 1).unwrap_or_default();
        let headline = printable(format!("{name}:{number}: {cause}").as_bytes());
        Some(Report { headline, code: printable(code.trim_ascii()) })
    }
}

/// What went wrong, if a report starts with the first of these lines.
fn cause_at(lines: &[&str]) -> Option<String> {
    let after = |mark: &str| lines[0].split_once(mark).map(|(_, rest)| rest);
    let paragraph = || lines.iter().map(|line| line.trim()).take_while(|line| !line.is_empty());
    if let Some(undefined_behaviour) = after(": runtime error: ") {
        Some(undefined_behaviour.into())
    } else if let Some(bad_address) = after("ERROR: AddressSanitizer: ") {
        let end = ADDRESSES.iter().filter_map(|mark| bad_address.find(mark)).min();
        Some(bad_address[..end.unwrap_or(bad_address.len())].into())
    } else if lines[0].starts_with("Error: attempt to ") {
        // The debug mode of libstdc++ wraps its lines.
        Some(paragraph().collect::<Vec<&str>>().join(" ")["Error: ".len()..].into())
    } else if let Some(assertion) = after(": Assertion ").filter(|rest| rest.ends_with(" failed.")) {
        Some(format!("assertion {assertion}"))
    } else if let Some(exception) = after("terminate called after throwing an instance of ") {
        Some(format!("uncaught {exception}"))
    } else {
        after(" panicked at ").map(|_| paragraph().nth(1).unwrap_or("it panicked").into())
    }
}

/// The 12 of `/home/main.cpp:12:5`, unless the path is that of a library's file.
fn line_number_in(line: &str, name: &str) -> Option<usize> {
    let (before, after) = line.split_once(&format!("{name}:"))?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ']);
    let is_in_library = before.contains("/rustc/") || before.contains("/libsanitizer/");
    let digits = after.split(|character: char| !character.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|&number| number > 0 && is_whole_name && !is_in_library)
}
