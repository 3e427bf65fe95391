//! `grundy guess` with its usual 10 seconds: each formula, its time, and whether it is right at the full limits.

use super::problems::Problem;
use super::{command, is_installed, output, path};
use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

/// The problems in `tests/problems` that need a short formula.
const PROBLEMS: [&str; 16] = [
    "atcoder-arc064_d",
    "atcoder-arc072_d",
    "atcoder-arc151_c",
    "cf-1147c",
    "cf-1382b",
    "cf-1396b",
    "cf-1537d",
    "cf-1747c",
    "cf-36d",
    "cf-768e",
    "cf-832a",
    "hr-bob-and-ben",
    "hr-newyear-game",
    "hr-poker-nim",
    "lc-292",
    "lc-3227",
];

/// How many inputs are generated from each formula, from tiny to the limits.
const INPUTS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Score {
    Right,
    Wrong,
    None,
}

pub fn formulas() {
    let patterns = score_list("typical patterns", include_str!("patterns.txt"));
    let problems = is_installed("python3 --version").then(|| PROBLEMS.map(score_problem));
    if let Some(problems) = &problems {
        summarise("problems that need a formula", problems);
    }
    score_list("problems that the search was not tuned on", include_str!("untuned.txt"));
    assert!(count(&patterns, Score::Right) >= 15, "too few of the patterns are found");
    if let Some(problems) = &problems {
        assert!(count(problems, Score::Right) >= 11, "too few of the problems are solved");
        assert!(count(&patterns, Score::Wrong) + count(problems, Score::Wrong) <= 1, "too many formulas are wrong");
    }
}

fn count(scores: &[Score], wanted: Score) -> usize {
    scores.iter().filter(|&&score| score == wanted).count()
}

fn summarise(title: &str, scores: &[Score]) {
    let [right, wrong, none] = [Score::Right, Score::Wrong, Score::None].map(|score| count(scores, score));
    println!("\n{title}: {right} of {} right, {wrong} wrong, {none} none\n", scores.len());
}

/// The list has, for each game, `== NAME OPTIONS`, its rule, `-- known`, and the known formula.
fn score_list(title: &str, list: &str) -> Vec<Score> {
    let mut scores = Vec::new();
    for game in list.split("\n== ").skip(1) {
        let (heading, text) = game.split_once('\n').unwrap();
        let (name, options) = heading.split_once(' ').unwrap();
        let (rule, known) = text.split_once("-- known\n").unwrap();
        let solved = make_folder(&format!("{name}-known"), options, &format!("{rule}\n{known}"));
        let folder = make_folder(name, options, rule);
        scores.push(score(&folder, &[&folder, &solved], || command(&format!("grundy {solved}"))));
    }
    summarise(title, &scores);
    scores
}

fn score_problem(id: &str) -> Score {
    let problem = Problem::named(id);
    let folder = make_folder(id, &problem.options, &problem.rule);
    for file in ["1.in", "1.out", "solution.py"] {
        fs::write(path(&folder).join(file), problem.read(file)).unwrap();
    }
    score(&folder, &[&folder], || command(&format!("python3 {folder}/solution.py")))
}

fn make_folder(name: &str, options: &str, rule: &str) -> String {
    let folder = format!("guess/{name}");
    if path(&folder).exists() {
        fs::remove_dir_all(path(&folder)).unwrap();
    }
    fs::create_dir_all(path(&folder)).unwrap();
    fs::write(path(&folder).join("options"), options).unwrap();
    fs::write(path(&folder).join("rule.py"), rule).unwrap();
    folder
}

/// Guesses, and sets the guess against the known solution. Each of `generating` steers inputs to what it thinks loses.
fn score(folder: &str, generating: &[&str], known: impl Fn() -> Command) -> Score {
    let start = Instant::now();
    let guessed = command(&format!("grundy guess {folder} --write")).output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let score = match guessed.status.code() {
        Some(0) if generating.iter().all(|source| agrees_on_inputs_of(source, folder, &known)) => Score::Right,
        Some(0) => Score::Wrong,
        Some(1) => Score::None,
        _ => panic!("{folder}: {}", String::from_utf8_lossy(&guessed.stderr)),
    };
    println!("{:<28} {seconds:5.1} s  {score:?}", folder.trim_start_matches("guess/"));
    if score != Score::None {
        let text = String::from_utf8(guessed.stdout).unwrap();
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).for_each(|line| println!("    {line}"));
    }
    score
}

fn agrees_on_inputs_of(source: &str, folder: &str, known: &impl Fn() -> Command) -> bool {
    let inputs = format!("{source}/generated");
    output(&mut command(&format!("grundy generate {source} --count {INPUTS} --out {inputs}")));
    let files = fs::read_dir(path(&inputs)).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension().is_some_and(|extension| extension == "in")).collect();
    assert!(!files.is_empty());
    files.iter().all(|file| {
        let guessed = command(&format!("grundy {folder}")).stdin(File::open(file).unwrap()).output().unwrap();
        let expected = output(known().stdin(File::open(file).unwrap()));
        String::from_utf8_lossy(&guessed.stdout).split_whitespace().eq(expected.split_whitespace())
    })
}
