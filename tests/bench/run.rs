//! `make bench`: every figure in the manual. A ratio is the median over pairs of runs, the peer's time over ours.

mod engine;
mod guess;
mod judging;
#[path = "../cli/problems.rs"]
mod problems;
mod reading;
mod rules;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const GRUNDY: &str = env!("CARGO_BIN_EXE_grundy");

fn main() {
    let parts: [(&str, fn()); 14] = [
        ("reading", reading::readers),
        ("start", reading::start),
        ("exports", reading::exports),
        ("searches", rules::submissions),
        ("cliffs", rules::cliffs),
        ("lengths", rules::lengths),
        ("rules", rules::solver),
        ("engine", engine::against_ogsolve),
        ("periods", engine::periods),
        ("check", judging::against_oj),
        ("interaction", judging::against_pipes),
        ("limits", judging::limits),
        ("guess", guess::formulas),
        ("submissions", guess::to_submissions),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    assert!(
        wanted.iter().all(|word| parts.iter().any(|part| part.0 == word)),
        "the parts are {:?}",
        parts.map(|part| part.0)
    );
    fs::create_dir_all(path("")).unwrap();
    for (name, part) in parts.into_iter().filter(|part| wanted.is_empty() || wanted.iter().any(|word| word == part.0)) {
        println!("\n## {name}\n");
        part();
    }
}

/// A file in the benchmark's own folder, where all commands run.
fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench").join(name)
}

fn command(line: &str) -> Command {
    let mut words = line.split(' ').map(|word| if word == "grundy" { GRUNDY } else { word });
    let first = words.next().unwrap();
    let mut command = Command::new(first.strip_prefix("./").map_or(first.into(), path));
    command.args(words).current_dir(path("")).stdin(Stdio::null());
    command
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
    );
    String::from_utf8(output.stdout).unwrap()
}

fn is_installed(line: &str) -> bool {
    let is_there = command(line).output().is_ok_and(|output| output.status.success());
    if !is_there {
        println!("skipped: `{line}` does not run");
    }
    is_there
}

/// The command, reading a file.
fn fed(line: &str, input: &str) -> Command {
    let mut command = command(line);
    command.stdin(File::open(path(input)).unwrap());
    command
}

fn seconds(mut command: Command) -> f64 {
    let start = Instant::now();
    assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success(), "{command:?}");
    start.elapsed().as_secs_f64()
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// Runs all in turn, `rounds` times. For each, its median time and the median of its time over the first one's.
fn race<const N: usize>(rounds: usize, runners: [&dyn Fn() -> f64; N]) -> [(f64, f64); N] {
    let times: Vec<[f64; N]> = (0..rounds).map(|_| runners.map(|runner| runner())).collect();
    std::array::from_fn(|at| {
        (
            median(times.iter().map(|round| round[at]).collect()),
            median(times.iter().map(|round| round[at] / round[0]).collect()),
        )
    })
}

/// Exports a problem and compiles it as a judge would.
fn build_export(problem: &str, language: &str, program: &str) {
    let (file, compiler) =
        if language == "rust" { ("main.rs", "rustc --edition 2021 -O") } else { ("main.cpp", "g++ -O2") };
    fs::write(path(file), output(&mut command(&format!("grundy export {problem} --lang {language}")))).unwrap();
    output(&mut command(&format!("{compiler} {file} -o {program}")));
}
