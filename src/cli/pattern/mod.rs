//! `grundy pattern`: what a game's values do, or those of a table piped in.
//!
//! A `Subject` says which positions make a game's table, a `Player` gives their values, `explore` collects them, and a
//! `Report` writes what is seen. `grundy table` uses the first three.

pub mod explore;
mod pins;
pub mod player;
mod read;
mod report;
mod smallest;
pub mod subject;

use super::{Outcome, print, resolve, solve, warn};
use crate::games::{Game, Shape};
use crate::options::Args;
use crate::pattern::{LosingPairs, Sequence, Values};
use crate::problem::case::Case;
use crate::problem::fixed::Fixed;
use crate::problem::{Method, Problem};
use explore::Extent;
use player::Player;
use read::{Table, Words};
use report::Report;
use std::path::Path;
use std::time::Duration;
use subject::Subject;

/// How long a table may take without `--upto`: by itself, and where it is shown beside something else.
const PATIENCE: Duration = Duration::from_secs(4);
const SHORT_PATIENCE: Duration = Duration::from_secs(1);
/// The last pile of a game that lists its losing pairs: without `--upto`, and the most with it.
const USUAL_PAIR_PILE: u64 = 200;
const MAX_PAIR_PILE: u64 = 100_000_000;

pub fn run(mut args: Args) -> Outcome {
    let extent = Extent::new(args.whole("--from")?, args.whole("--upto")?, PATIENCE)?;
    let report = Report { svg: args.value("--svg")?, width: args.whole("--width")?, ..Report::default() };
    if report.width == Some(0) {
        return Err("--width takes a number from 1 on".to_string().into());
    }
    let is_piped = args.operands.first().is_some_and(|first| first == "-");
    print(&if is_piped { users_table(args, extent, report)? } else { named_game(args, extent, report)? })
}

/// What `grundy pattern` says of a problem, by search and not by its formula. Where there is no rule to search, the
/// `examples` make the table: cases, and whether the first player wins each.
pub fn table_of(problem: &Problem, examples: &[(Case, bool)]) -> Result<String, String> {
    let subject = Subject::new(problem.clone(), &Fixed::default())?;
    let mut player = match problem.rule_game() {
        Some(game) if game.file.has_moves() => Player::new(&subject, Method::Table)?,
        _ if examples.is_empty() => Player::new(&subject, Method::Auto)?,
        _ => Player::from_examples(&subject, examples),
    };
    describe(&mut player, Extent::new(None, None, SHORT_PATIENCE)?, &Report::default())
}

fn users_table(mut args: Args, extent: Extent, report: Report) -> Result<String, String> {
    let words = Words::new(args.value("--win")?, args.value("--lose")?, args.value("--draw")?)?;
    args.finish(1)?;
    let options = read::Options { from: extent.from, upto: extent.upto, width: report.width, words };
    let reading = read::read(&mut *solve::open(None)?.1, &options)?;
    if let Some(warning) = reading.warning {
        warn(warning);
    }
    let report = Report { title: "values from stdin".into(), reading: Some(reading.how), ..report };
    match reading.table {
        Table::Sequence { first, values, meaning } => {
            report.sequence(Sequence { first, values: &values, meaning }, None)
        }
        Table::Grid(grid) => report.grid(&grid),
        Table::Positions(positions) => report.positions(&positions),
    }
}

fn named_game(args: Args, extent: Extent, mut report: Report) -> Result<String, String> {
    let is_file = |first: &String| Path::new(first).is_file() && !resolve::is_problem(first);
    let hint = if args.operands.first().is_none_or(is_file) && !args.describes_problem() {
        "; `grundy pattern -` reads your own values from stdin"
    } else {
        ""
    };
    let has_own_method = args.has("--method");
    report.title = args.operands.join(" ");
    let subject = Subject::from_args(args, extent.upto).map_err(|mistake| mistake + hint)?;
    let problem = &subject.problem;
    if report.title.is_empty() {
        let file_name = problem.rule_game().and_then(|game| game.path.as_ref()).map(|path| path.display().to_string());
        report.title = file_name.or(problem.binding().map(|binding| binding.game.name().into())).unwrap_or_default();
    }
    let method = match problem.method {
        Method::Table if problem.rule_game().is_some() => Method::Table,
        Method::Table | Method::Both if has_own_method => {
            return Err("--method does not apply to this command, but for `--method table` with a rule file".into());
        }
        _ => Method::Auto,
    };
    let mut player = Player::new(&subject, method)?;
    if let Some(note) = player.note() {
        warn(note);
    }
    describe(&mut player, extent, &report)
}

fn describe(player: &mut Player, extent: Extent, report: &Report) -> Result<String, String> {
    if let Some(deadline) = extent.deadline {
        player.stop_at(deadline);
    }
    let built_in = player.subject.problem.binding().map(|binding| binding.game).filter(|_| extent.from.is_none());
    match (player.subject.form.axes().len(), built_in) {
        (1, Some(game)) => single_piles(player, game, extent, report),
        (1, None) => {
            let (first, values) = explore::sequence(player, extent)?;
            report.sequence(Sequence { first, values: &values, meaning: player.meaning }, None)
        }
        (2, _) => {
            report.refuse_width()?;
            match built_in.and_then(|game| game.losing_pairs) {
                Some(pairs) => losing_pairs(pairs, extent, report),
                None => report.grid(&explore::grid(player, extent)?),
            }
        }
        _ => {
            report.refuse_width()?;
            report.refuse_picture()?;
            report.positions(&explore::positions(player, extent)?)
        }
    }
}

fn losing_pairs<I: Iterator<Item = (u64, u64)>>(
    pairs: fn(u64) -> I,
    extent: Extent,
    report: &Report,
) -> Result<String, String> {
    let last = extent.upto.unwrap_or(USUAL_PAIR_PILE);
    if last > MAX_PAIR_PILE {
        return Err(format!("the grid of {} ends at {MAX_PAIR_PILE} at the most", report.title));
    }
    report.losing_pairs(&LosingPairs::new(|| pairs(last), ["a", "b"].map(String::from), last, true))
}

/// Where a game is no sum of its piles, single piles say little, so its smallest positions follow.
fn single_piles(player: &mut Player, game: &Game, extent: Extent, report: &Report) -> Result<String, String> {
    let meaning = player.meaning;
    let piles = player.piles().ok_or("only a built-in game has a table of its own")?;
    let text = match explore::piles(piles, extent)? {
        (Values::Narrow(values), proof) => report.sequence(Sequence { first: 0, values, meaning }, proof)?,
        (Values::Wide(values), proof) => report.sequence(Sequence { first: 0, values: &values, meaning }, proof)?,
    };
    if game.is_sum || game.shape == Shape::Pile {
        return Ok(text);
    }
    let positions = explore::positions(player, Extent { from: None, upto: None, deadline: None });
    Ok(text + &positions.map_or(String::new(), |positions| format!("\n{}", positions.draw(report::screen()))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::case::Value;

    #[test]
    fn examples_make_the_table_where_there_is_no_rule() {
        let problem = Problem::from_args(&mut Args::new(["--layout", "n"].map(String::from)), &mut |_| {}).unwrap();
        let example = |n: i128| (Case { values: vec![Value::Number(n)] }, n % 4 != 0);
        let examples: Vec<(Case, bool)> = (1..=60).chain([1000]).map(example).collect();
        let table = table_of(&problem, &examples).unwrap();
        assert!(table.contains("losing: 0 mod 4 (observed up to pile 60)"), "{table}");
    }
}
