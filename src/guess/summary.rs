//! The comment above a guess, which says what it held on.

use super::Request;
use super::evidence::Evidence;
use super::question::{Hook, Question, Subject};
use super::search::{Datum, Input, Kind};
use super::text::grouped;
use crate::problem::guess::{PROOF_COMMENT, SUMMARY_COMMENT};

/// `steps_held` is at how many positions the induction step held.
pub fn summary(
    request: &Request,
    evidence: &Evidence,
    question: &Question,
    steps_held: usize,
) -> Result<String, String> {
    let problem = request.problem;
    let is_proof = evidence.is_complete && (question.hook != Hook::Value || problem.prints_outcomes());
    let mut summary = match question.subject {
        _ if is_proof => {
            format!(
                "{PROOF_COMMENT} it held on all {} cases within the bounds",
                grouped(evidence.all_cases().count() as u64)
            )
        }
        Subject::State { .. } => {
            let search = &question.searches[0];
            held_on(
                "states",
                &search.task.inputs,
                &Vec::from_iter(search.examples().iter().map(|example| example.data.clone())),
            )
        }
        _ => {
            let fields = &evidence.inputs.given;
            let cases = evidence.cases().map(|solved| fields.data_of(problem, &solved.case));
            held_on("cases", &fields.inputs, &cases.collect::<Result<Vec<_>, String>>()?)
        }
    };
    for (name, value) in problem.fixed.iter() {
        summary += &format!(", and only for {name}={}", value.escape_debug());
    }
    if !request.samples.is_empty() && !is_proof {
        summary += ", and on the samples";
    }
    if steps_held > 0 && !is_proof {
        summary += &format!(", and the induction step held at {} more positions", grouped(steps_held as u64));
    }
    Ok(summary + ".")
}

/// It ends like "1,234 cases, with n up to 9, a[i] up to 30".
fn held_on(what: &str, inputs: &[Input], examples: &[Vec<Datum>]) -> String {
    let mut limits = Vec::new();
    for (place, Input { name, kind, .. }) in inputs.iter().enumerate() {
        let limit = |shown: String, measure: fn(&Datum) -> u64| {
            let most = examples.iter().map(|example| measure(&example[place])).max();
            format!("{shown} up to {}", grouped(most.unwrap_or(0)))
        };
        let is_length = |other: usize| {
            examples.iter().all(|example| example[other] == Datum::Number(example[place].length() as i64))
        };
        match kind {
            Kind::Flag => {}
            Kind::Number => limits.push(limit(name.clone(), Datum::largest_number)),
            Kind::Word => limits.push(limit(format!("len({name})"), Datum::length)),
            Kind::Words => limits.push(limit(format!("the letters in {name}"), Datum::length)),
            Kind::Grid => limits.push(limit(format!("{name}[i][j]"), Datum::largest_number)),
            Kind::List => {
                if !(0..inputs.len()).any(is_length) {
                    limits.push(limit(format!("len({name})"), Datum::length));
                }
                limits.push(limit(format!("{name}[i]"), Datum::largest_number));
            }
        }
    }
    let count = format!("{SUMMARY_COMMENT} it held on {} {what}", grouped(examples.len() as u64));
    if limits.is_empty() { count } else { format!("{count}, with {}", limits.join(", ")) }
}
