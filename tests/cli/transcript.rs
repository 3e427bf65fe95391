//! Runs the `console` blocks of a Markdown page, each command in the shell, and compares what they print.

use crate::desk::{Desk, GRUNDY, feed, has};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// A line `...` stands for any lines, and `...` within a line for any text.
fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == printed };
    printed
        .strip_prefix(start)
        .is_some_and(|after| (0..=after.len()).any(|at| after.get(at..).is_some_and(|after| matches(rest, after))))
}

/// Returns how many commands there were. They share one folder, in which `cat FILE` makes a missing file as it is shown.
pub fn replay(page: &Path) -> usize {
    let path = format!("{}:{}", Path::new(GRUNDY).parent().unwrap().display(), env::var("PATH").unwrap());
    let has_cpp = has("g++", Command::new("g++").arg("--version").output().is_ok());
    let (text, desk) = (fs::read_to_string(page).unwrap(), Desk::new());
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let blocks = blocks.filter(|block| has_cpp || !block.contains("g++") && !block.contains(".cpp"));
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    let mut wrong = String::new();
    for example in &examples {
        let example = example.replace("\\\n", "") + "\n";
        let (command, shown) = example.split_once('\n').unwrap();
        if let Some(file) =
            command.strip_prefix("cat ").filter(|file| !file.contains([' ', '*'])).map(|file| desk.0.join(file))
            && !file.exists()
        {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, shown).unwrap();
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &path).current_dir(&desk.0);
        let printed = feed(&mut shell, "").out;
        if !matches(shown, &printed) {
            wrong += &format!("{page:?}: {command}\n{printed}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
    examples.len()
}
