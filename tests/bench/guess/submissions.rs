//! From `options` and `rule.py` to a C++ file that passes all pairs and `grundy time`, for a folder of real problems.
//!
//! `GRUNDY_PROBLEMS` names that folder. Each problem in it also has `cases.json`: its `small` and `large` pairs, and its
//! `reach`, which says whether `search` is enough, a `formula` is needed, or an `insight`.

use super::super::{command, is_installed, output, path};
use super::{Score, guess, make_folder, show, summarise};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Writes the pairs of `cases.json` into a folder, and prints the reach.
const UNPACK: &str = "import json, sys
cases = json.load(open(sys.argv[1]))
for number, pair in enumerate(cases['small'] + cases['large']):
    for ending, text in zip(('in', 'out'), pair):
        open(f'{sys.argv[2]}/{number}.{ending}', 'w').write(text)
print(cases['reach'])";

/// The scores by the reach, or none if the problems or the tools are not there.
pub fn scores() -> BTreeMap<String, Vec<Score>> {
    let beside_project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/problems");
    let root = std::env::var_os("GRUNDY_PROBLEMS").map_or(beside_project, PathBuf::from);
    let mut scores: BTreeMap<String, Vec<Score>> = BTreeMap::new();
    let Ok(entries) = fs::read_dir(root) else {
        println!("skipped: GRUNDY_PROBLEMS names no folder of problems");
        return scores;
    };
    let mut problems: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    problems.sort();
    if is_installed("python3 --version") && is_installed("g++ --version") {
        for (reach, score) in problems.iter().map(|problem| score(problem)) {
            scores.entry(reach).or_default().push(score);
        }
    }
    scores.iter().for_each(|(reach, scores)| summarise(&format!("submissions, reach {reach}"), scores));
    scores
}

/// A submission that is only too slow, or that `export` refuses, counts as none.
fn score(problem: &Path) -> (String, Score) {
    let read = |file: &str| fs::read_to_string(problem.join(file)).unwrap();
    let folder = make_folder(problem.file_name().unwrap().to_str().unwrap(), &read("options"), &read("rule.py"));
    let guessed = guess(&folder);
    let reach = output(command("python3 -c").arg(UNPACK).arg(problem.join("cases.json")).arg(path(&folder)));
    let run = |line: &str| command(&line.replace("{}", &folder)).output().unwrap();
    let is_worth_trying = guessed.text.is_some() || reach.trim() == "search";
    let mut score = Score::None;
    if is_worth_trying && run("grundy export {} -o {}/main.cpp").status.success() {
        let checked = run("grundy check {} --cmd {}/main.cpp");
        if String::from_utf8_lossy(&checked.stdout).split_whitespace().any(|word| ["WA", "RE"].contains(&word)) {
            score = Score::Wrong;
        } else if checked.status.success() && run("grundy time {} --cmd {}/main.cpp").status.success() {
            score = Score::Right;
        }
    }
    show(&folder, &guessed, score);
    (reach.trim().into(), score)
}
