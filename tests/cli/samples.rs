//! The samples: the solver passes them, and a play-out of the rules confirms each answer.

use crate::catalogue::by_statement;
use crate::desk::{Desk, GRUNDY, feed, problem_ids, rule_problem_ids, words};
use crate::playout::TAGS;
use crate::problems::Problem;
use crate::rules::{self, Tokens, answer};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each input in a folder, and its answer file.
pub fn pairs(folder: &Path) -> Vec<(PathBuf, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "in"))
        .map(|path| (path.clone(), path.with_extension("out")))
        .collect()
}

/// The right output, without the indented lines of `--explain`.
fn by_rule(options: &[String], input: &str) -> String {
    let option = |name: &str| options.iter().position(|word| word == name).map(|at| options[at + 1].as_str());
    let input: String = input.lines().map(|line| line.split('#').next().unwrap().to_string() + " ").collect();
    let (mut input, mut text) = (Tokens::new(&input), String::new());
    if option("--cases") == Some("count") {
        input.number();
    }
    let styles = [("digits", ["1", "0"]), ("winner", ["First", "Second"]), ("zh", ["先手", "后手"])];
    let [win, lose] = styles.iter().find(|style| style.0 == option("--words").unwrap_or("digits")).unwrap().1;
    for number in 1.. {
        if input.0.peek().is_none_or(|&next| next == "0" && option("--cases") == Some("zeros")) {
            break;
        }
        let tag = option("--game").unwrap_or_else(|| input.0.next().unwrap());
        let mut game = rules::game(tag, &mut input);
        let answer = match option("--answer") {
            Some(ask) => answer(&mut game, ask),
            None if tag == "mex" || tag == "nimproduct" => answer(&mut game, "value"),
            None => if game.wins() { option("--win").unwrap_or(win) } else { option("--lose").unwrap_or(lose) }.into(),
        };
        let line = format!("{}{answer}\n", option("--prefix").unwrap_or("").replace("{}", &number.to_string()));
        text += &line.repeat(if option("--method") == Some("both") { 2 } else { 1 });
    }
    text
}

/// The output of a search, if a problem of this id has a rule file.
fn by_bare_rule(id: &str, input: &str) -> Option<String> {
    root().join("tests/problems").join(id).is_dir().then(|| {
        let desk = Desk::new();
        feed(Command::new(GRUNDY).arg(Problem::named(id).folder_in(&desk.0)), input).out
    })
}

#[test]
fn a_play_out_confirms_every_sample() {
    for folder in fs::read_dir(root().join("samples")).unwrap().map(|entry| entry.unwrap().path()) {
        let options = words(&fs::read_to_string(folder.join("options")).unwrap_or_default());
        for (input, answer) in pairs(&folder) {
            let [text, answer] = [&input, &answer].map(|path| fs::read_to_string(path).unwrap());
            let id = folder.file_name().unwrap().to_str().unwrap();
            let right =
                by_statement(id, &text).or_else(|| by_bare_rule(id, &text)).unwrap_or_else(|| by_rule(&options, &text));
            assert_eq!(
                answer.split_inclusive('\n').filter(|line| !line.starts_with("  ")).collect::<String>(),
                right,
                "{input:?}"
            );
        }
    }
}

#[test]
fn every_game_and_problem_has_a_sample_that_the_solver_passes() {
    for name in problem_ids().iter().chain(&rule_problem_ids()).map(String::as_str).chain(TAGS.split(' ')) {
        assert!(!pairs(&root().join("samples").join(name)).is_empty(), "{name}");
    }
    let report = feed(Command::new(GRUNDY).args(["check", "--compare", "exact"]).current_dir(root()), "");
    assert_eq!(report.code, 0, "{}", report.out);
}
