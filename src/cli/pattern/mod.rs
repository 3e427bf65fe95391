//! `grundy pattern`: what a game's values do, or those of a table piped in.

mod read;
mod report;

use super::table::{game_and_rule, note_winners};
use super::terminal::Progress;
use super::{Outcome, resolve, solve, warn};
use crate::games::{Game, Rule};
use crate::options::Args;
use crate::pattern::{LosingPairs, Piles, Sequence, Values};
use read::{Table, Words};
use report::Report;
use std::path::Path;
use std::time::{Duration, Instant};

/// Without `--upto`, the search ends at this pile or after this long.
const USUAL_PILES: u64 = 1_000_000;
const PATIENCE: Duration = Duration::from_secs(4);
/// The last pile of a game that lists its losing pairs: without `--upto`, and the most with it.
const USUAL_PAIR_PILE: u64 = 200;
const MAX_PAIR_PILE: u64 = 100_000_000;

pub fn run(mut args: Args) -> Outcome {
    let upto = args.whole("--upto")?;
    let mut report = Report { svg: args.value("--svg")?, width: args.whole("--width")?, ..Report::default() };
    if report.width == Some(0) {
        return Err("--width takes a number from 1 on".to_string().into());
    }
    if args.operands.first().is_some_and(|first| first == "-") {
        return users_table(args, upto, report);
    }
    let is_file = |first: &String| Path::new(first).is_file() && !resolve::is_problem(first);
    let hint = if args.operands.first().is_none_or(is_file) && !args.describes_problem() {
        "; `grundy pattern -` reads your own values from stdin"
    } else {
        ""
    };
    let (game, rule, title) = game_and_rule(args, upto).map_err(|mistake| mistake + hint)?;
    report.title = title;
    if let Some(pairs) = game.losing_pairs {
        report.refuse_width()?;
        let last = upto.unwrap_or(USUAL_PAIR_PILE);
        if last > MAX_PAIR_PILE {
            return Err(format!("the grid of {} ends at {MAX_PAIR_PILE} at the most", game.name()).into());
        }
        return report.losing_pairs(&LosingPairs::new(|| pairs(last), ["a", "b"].map(String::from), last, true));
    }
    single_piles(game, &rule, upto, &report)
}

fn users_table(mut args: Args, upto: Option<u64>, report: Report) -> Outcome {
    let from = args.whole("--from")?;
    let words = Words::new(args.value("--win")?, args.value("--lose")?, args.value("--draw")?)?;
    args.finish(1)?;
    let options = read::Options { from, upto, width: report.width, words };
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

fn single_piles(game: &Game, rule: &Rule, upto: Option<u64>, report: &Report) -> Outcome {
    let mut piles = Piles::new(game, rule)?;
    note_winners(&piles);
    let last = upto.unwrap_or(USUAL_PILES);
    let mut progress = Progress::new();
    let start = Instant::now();
    let (values, proof, refusal) = piles.explore(last, &mut |done| {
        progress.show(|| format!("pile {done} of {last}"));
        upto.is_some() || start.elapsed() < PATIENCE
    });
    progress.clear();
    match (refusal, upto) {
        (Some(refusal), Some(_)) => return Err(refusal.into()),
        (Some(_), None) => warn("stopped at this game's table limit; --upto goes further"),
        (None, _) => {}
    }
    match values {
        Values::Narrow(values) => report.sequence(Sequence::from_zero(values), proof),
        Values::Wide(values) => report.sequence(Sequence::from_zero(&values), proof),
    }
}
