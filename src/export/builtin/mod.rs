//! A built-in game as what answers a submission's cases: its recipes, bound to the layout's fields.

mod answer;
mod period;
mod plan;
mod reach;
mod rule;
mod scope;

use super::driver::Solution;
use super::tree::Variable;
use super::{Build, Contents, Language, usage};
use crate::games::List;
use crate::problem::Problem;
use crate::problem::binding::Binding;
use answer::Answer;
use plan::Plan;

const CPP_TYPES: &str = include_str!("types.cpp");

pub fn contents(problem: &Problem, binding: &Binding, language: Language) -> Result<Contents, String> {
    let plan = Plan::new(problem, binding)?;
    let sources = plan.sources().into_iter();
    let library: Vec<&str> = match language {
        Language::Cpp => [CPP_TYPES].into_iter().chain(sources.map(|source| source.cpp)).collect(),
        Language::Rust => sources.map(|source| source.rust).collect(),
        Language::Python => {
            let game = binding.game.name();
            return Err(format!(
                "--lang python is for rule files: the built-in games are written in C++ and Rust only. Choose one of \
                 those, or start a rule file with `grundy games {game}`"
            ));
        }
    };
    Ok(Contents {
        build: Build { language, has_only_arrays: true, has_deep_stack: false },
        heading: heading(&plan),
        library: library.into_iter().map(String::from).collect(),
        calls: Vec::new(),
        definitions: String::new(),
        solution: solution(&plan, language),
        warnings: plan.beyond_reach().into_iter().collect(),
    })
}

/// At most about how long the table of a game's submission takes.
pub fn table_seconds(problem: &Problem, binding: &Binding) -> Result<f64, String> {
    Ok(Plan::new(problem, binding)?.largest_and_reach().map_or(0.0, |(largest, reach)| largest / reach as f64))
}

/// The rule, and what is fixed of it that the code may not show.
fn heading(plan: &Plan) -> Vec<String> {
    let game = plan.binding.game;
    let rule = &plan.binding.fixed_rule;
    let mut heading = format!("The rule: {}.", game.rule);
    let is_hidden = plan.main_recipe().is_none() || plan.game.list.is_none();
    match game.list.filter(|_| is_hidden) {
        Some(List::Set) => heading += &format!(" The set is {}.", rule.show_set()),
        Some(List::Code) => heading += &format!(" The code is {}.", rule.code),
        Some(List::Edges) | None => {}
    }
    if game.list != plan.game.list {
        let max = plan.rule.numbers[0];
        heading += &format!(" It holds every take up to {max} and no multiple of {}, so this is Bash's game.", max + 1);
    }
    vec![heading]
}

fn solution(plan: &Plan, language: Language) -> Solution {
    let fields: Vec<Variable> = (0..plan.layout.fields.len()).map(|field| plan.field(field)).collect();
    let mut at_start = plan.fixed_rule();
    let mut after_head = Vec::new();
    let mut steps = Vec::new();
    if let Some(object) = plan.new_object() {
        // The object is made as seldom as the fields that it is made from allow.
        let setup = [plan.object().define(object)];
        let uses = |field: usize| usage::reads(&setup, &fields[field]);
        let place = match (0..fields.len()).rfind(|&field| uses(field)) {
            None => &mut at_start,
            Some(field) if plan.layout.head().contains(&field) => &mut after_head,
            Some(_) => &mut steps,
        };
        place.extend(setup);
    }
    let (answer, reply) = Answer::of(plan, &fields, language);
    steps.extend(answer);
    Solution { fields, reads_last_record: plan.streams(), at_start, after_head, steps, reply }
}
