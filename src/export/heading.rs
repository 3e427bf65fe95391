//! The comment that opens a submission: what it needs, how it answers, and the bounds that it was made for.

use super::{Language, print};
use crate::games::rule_file::Method;
use crate::problem::Problem;

/// `about_game` are a built-in game's own paragraphs.
///
/// The bounds come after two other lines, since Python takes `coding=` in those for the name of an encoding.
pub fn of(problem: &Problem, language: Language, about_game: Vec<String>) -> String {
    let title = problem.entry.map(|(id, entry)| format!("{id}. {}.", entry.summary()));
    let version = match language {
        Language::Cpp if problem.rule_game().is_some() => "C++14",
        Language::Cpp => "C++98",
        Language::Rust => "Rust 1.63",
        Language::Python => "Python 3.8",
    };
    let needs = format!("Needs {version} or later.");
    let bounds = match problem.bounds.stated.as_slice() {
        [] => "No bounds were stated.".into(),
        stated => format!("Made for the bounds {}", stated.join(" ")),
    };
    let paragraphs = title.into_iter().chain([needs]).chain(how_it_answers(problem)).chain([bounds]).chain(about_game);
    paragraphs.map(|text| print::comment(&text, language)).collect()
}

fn how_it_answers(problem: &Problem) -> Option<String> {
    problem.rule_game()?;
    Some(match problem.formula(Method::Formula) {
        _ if problem.has_guess() => {
            "Its formula is a guess: it fits the cases that were tried, and is not proved.".into()
        }
        Some(name) => format!("It answers by the rule file's own formula, `{name}`."),
        None => "It answers by the rule itself.".into(),
    })
}
