//! `grundy guess` with its usual 10 seconds: each formula, its time, and whether it is right at the full limits.

mod submissions;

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

/// The inputs that are generated from each formula.
const SIZES: [&str; 10] = ["tiny", "tiny", "tiny", "small", "small", "small", "mixed", "mixed", "mixed", "max"];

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
    let others = [
        score_list("forms of answers and kinds of terms", include_str!("answers.txt")),
        score_list("older problems that ask who wins", include_str!("winners.txt")),
        score_list("problems that the search was widened for", include_str!("widened.txt")),
        score_list("problems as they come", include_str!("as_they_come.txt")),
    ];
    assert_eq!(count(&others.concat(), Score::Wrong), 0, "a formula is wrong");
    assert!(count(&patterns, Score::Right) >= 15, "too few of the patterns are found");
    if let Some(problems) = &problems {
        assert!(count(problems, Score::Right) >= 11, "too few of the problems are solved");
        assert!(count(&patterns, Score::Wrong) + count(problems, Score::Wrong) <= 1, "too many formulas are wrong");
    }
}

pub fn to_submissions() {
    let scores = submissions::scores();
    assert!(scores.values().all(|scores| count(scores, Score::Wrong) == 0), "a submission is wrong");
    assert!(scores.get("formula").is_none_or(|scores| count(scores, Score::Right) >= 22), "too few get a submission");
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

struct Guessed {
    text: Option<String>,
    seconds: f64,
}

fn guess(folder: &str) -> Guessed {
    let start = Instant::now();
    let guessed = command(&format!("grundy guess {folder} --write")).output().unwrap();
    assert!(matches!(guessed.status.code(), Some(0 | 1)), "{folder}: {}", String::from_utf8_lossy(&guessed.stderr));
    let text = guessed.status.success().then(|| String::from_utf8(guessed.stdout).unwrap());
    Guessed { text, seconds: start.elapsed().as_secs_f64() }
}

fn show(folder: &str, guessed: &Guessed, score: Score) {
    println!("{:<28} {:5.1} s  {score:?}", folder.trim_start_matches("guess/"), guessed.seconds);
    let lines = guessed.text.iter().flat_map(|text| text.lines());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).for_each(|line| println!("    {line}"));
}

/// Guesses, and sets the guess against the known solution. Each of `generating` steers inputs to what it thinks loses.
fn score(folder: &str, generating: &[&str], known: impl Fn() -> Command) -> Score {
    let guessed = guess(folder);
    let score = match guessed.text {
        Some(_) if generating.iter().all(|source| agrees_on_inputs_of(source, folder, &known)) => Score::Right,
        Some(_) => Score::Wrong,
        None => Score::None,
    };
    show(folder, &guessed, score);
    score
}

fn agrees_on_inputs_of(source: &str, folder: &str, known: &impl Fn() -> Command) -> bool {
    SIZES.iter().zip(1..).all(|(size, seed)| {
        let file = &path(&format!("{folder}/generated.in"));
        fs::write(file, output(&mut command(&format!("grundy generate {source} --size {size} --seed {seed}"))))
            .unwrap();
        let guessed = command(&format!("grundy {folder}")).stdin(File::open(file).unwrap()).output().unwrap();
        let expected = output(known().stdin(File::open(file).unwrap()));
        String::from_utf8_lossy(&guessed.stdout).split_whitespace().eq(expected.split_whitespace())
    })
}
