//! Computes a game's table, and says what is seen in it.
//!
//! A [`TablePlan`] says which positions make the table, an [`Evaluator`] gives their values, `explore` collects them, and
//! a [`Report`] writes what is seen.

mod evaluator;
mod explore;
mod pins;
mod plan;
mod report;

pub use evaluator::{Cell, Evaluator, label};
pub use explore::{TableRange, each_smallest};
pub use plan::TablePlan;
pub use report::Report;

use super::{LosingPairs, Screen, Sequence, Values};
use crate::console::Console;
use crate::games::rule_file::Play;
use crate::games::{Game, Shape};
use crate::oracle::Printed;
use crate::problem::case::Case;
use crate::problem::fixed::Fixed;
use crate::problem::{Method, Problem};
use std::time::Duration;

/// How long a table may take that is shown beside something else.
const TIME_FOR_AN_ASIDE: Duration = Duration::from_secs(1);
/// The last pile of a game that lists its losing pairs: without `--upto`, and the most with it.
const USUAL_PAIR_PILE: u64 = 200;
const MAX_PAIR_PILE: u64 = 100_000_000;

/// What `grundy pattern` says of a problem, by search and not by its formula. Where there is no rule to search, the
/// `examples` make the table: cases, each with its answer.
pub fn table_of(
    problem: &Problem,
    examples: &[(Case, Printed)],
    screen: Screen,
    console: &mut dyn Console,
) -> Result<String, String> {
    let plan = TablePlan::new(problem.clone(), &Fixed::default())?;
    let mut evaluator = match problem.rule_game() {
        Some(game) if game.file.play != Play::Unstated => Evaluator::new(&plan, Method::Table)?,
        _ if examples.is_empty() => Evaluator::new(&plan, Method::Auto)?,
        _ => Evaluator::from_examples(&plan, examples),
    };
    describe(&mut evaluator, TableRange::new(None, None, TIME_FOR_AN_ASIDE)?, &Report::on(screen), console)
}

pub fn describe(
    evaluator: &mut Evaluator,
    range: TableRange,
    report: &Report,
    console: &mut dyn Console,
) -> Result<String, String> {
    evaluator.budget = range.budget;
    let built_in = evaluator.plan.problem.binding().map(|binding| binding.game).filter(|_| range.from.is_none());
    match (evaluator.plan.form.axes().len(), built_in) {
        (1, Some(game)) => single_piles(evaluator, game, range, report, console),
        (1, None) => {
            let (first, values) = explore::sequence(evaluator, range, console)?;
            report.sequence(Sequence { first, values: &values, meaning: evaluator.meaning }, None)
        }
        (2, _) => {
            report.refuse_width()?;
            match built_in.and_then(|game| game.losing_pairs) {
                Some(pairs) => losing_pairs(pairs, range, report),
                None => report.grid(&explore::grid(evaluator, range, console)?),
            }
        }
        _ => {
            report.refuse_width()?;
            report.refuse_picture()?;
            report.positions(&explore::positions(evaluator, range, console)?)
        }
    }
}

fn losing_pairs<I: Iterator<Item = (u64, u64)>>(
    pairs: fn(u64) -> I,
    range: TableRange,
    report: &Report,
) -> Result<String, String> {
    let last = range.upto.unwrap_or(USUAL_PAIR_PILE);
    if last > MAX_PAIR_PILE {
        return Err(format!("the grid of {} ends at {MAX_PAIR_PILE} at the most", report.title));
    }
    report.losing_pairs(&LosingPairs::new(|| pairs(last), ["a", "b"].map(String::from), last, true))
}

/// Where a game is no sum of its piles, single piles say little, so its smallest positions follow.
fn single_piles(
    evaluator: &mut Evaluator,
    game: &Game,
    range: TableRange,
    report: &Report,
    console: &mut dyn Console,
) -> Result<String, String> {
    let meaning = evaluator.meaning;
    let piles = evaluator.piles().ok_or("only a built-in game has a table of its own")?;
    let text = match explore::piles(piles, range, console)? {
        (Values::Narrow(values), proof) => report.sequence(Sequence { first: 0, values, meaning }, proof)?,
        (Values::Wide(values), proof) => report.sequence(Sequence { first: 0, values: &values, meaning }, proof)?,
    };
    if game.is_sum || game.shape == Shape::Pile {
        return Ok(text);
    }
    let positions = explore::positions(evaluator, TableRange { from: None, upto: None, budget: None }, console);
    Ok(text + &positions.map_or(String::new(), |positions| format!("\n{}", positions.draw(report.screen))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Args;
    use crate::problem::case::Value;

    struct Silent;

    impl Console for Silent {
        fn progress(&mut self, _: &dyn Fn() -> String) {}
        fn warn(&mut self, message: &str) {
            panic!("{message}");
        }
    }

    #[test]
    fn examples_make_the_table_where_there_is_no_rule() {
        let problem = Problem::from_args(&mut Args::new(["--layout", "n"].map(String::from)), &mut |_| {}).unwrap();
        let example = |n: i128| (Case { values: vec![Value::Number(n)] }, Printed::winner(n % 4 != 0));
        let examples: Vec<(Case, Printed)> = (1..=60).chain([1000]).map(example).collect();
        let table = table_of(&problem, &examples, Screen { columns: 80, has_colour: false }, &mut Silent).unwrap();
        assert!(table.contains("losing: 0 mod 4 (observed up to pile 60)"), "{table}");
    }
}
