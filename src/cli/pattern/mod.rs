//! `grundy pattern`: what a game's values do, or numbers piped in.

mod sequence;

use super::table::{game_and_rule, note_winners};
use super::terminal::{self, Progress};
use super::{Outcome, print, resolve, solve, warn};
use crate::options::Args;
use crate::pattern::{Grid, Pattern, Piles, Values, fold, plot};
use std::path::Path;
use std::time::{Duration, Instant};

/// Without `--upto`, the search ends at this pile or after this long.
const PILES: u64 = 1_000_000;
const PATIENCE: Duration = Duration::from_secs(4);
/// The side of Wythoff's grid without `--upto`, and the most with it.
const GRID: (u64, u64) = (200, 100_000_000);

pub fn run(mut args: Args) -> Outcome {
    let (upto, svg) = (args.whole("--upto")?, args.value("--svg")?);
    if args.operands.first().is_some_and(|first| first == "-") {
        args.finish(1)?;
        let values = sequence::read(&mut *solve::open(None)?.1, upto.unwrap_or(u64::MAX))?;
        return report(&values, &Pattern::of(&values), svg, "values from stdin");
    }
    let is_file = |first: &String| Path::new(first).is_file() && !resolve::is_problem(first);
    let hint = if args.operands.first().is_none_or(is_file) && !args.describes_problem() {
        "; `grundy pattern -` reads your own values from stdin"
    } else {
        ""
    };
    let (game, rule, title) = game_and_rule(args, upto).map_err(|mistake| mistake + hint)?;
    if let Some(losing_pairs) = game.losing_pairs {
        return report_grid(game.name(), losing_pairs, upto.unwrap_or(GRID.0), svg);
    }
    let (mut piles, mut progress, start) = (Piles::new(game, &rule)?, Progress::new(), Instant::now());
    let last = upto.unwrap_or(PILES);
    note_winners(&piles);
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
        Values::Narrow(values) => report(values, &Pattern::new(values, proof), svg, &title),
        Values::Wide(values) => report(&values, &Pattern::new(&values, proof), svg, &title),
    }
}

fn report<V: Copy + Eq + Into<u64>>(values: &[V], pattern: &Pattern, svg: Option<String>, title: &str) -> Outcome {
    save(svg, || plot(values, pattern, title))?;
    print(&format!("{pattern}\n{}", fold(values, pattern, terminal::columns(), terminal::colour())))
}

fn report_grid(
    name: &str,
    losing_pairs: fn(u64) -> Box<dyn Iterator<Item = (u64, u64)>>,
    last: u64,
    svg: Option<String>,
) -> Outcome {
    if last > GRID.1 {
        return Err(format!("the grid of {name} ends at {} at the most", GRID.1).into());
    }
    let grid = Grid::new(losing_pairs(last).collect(), last);
    save(svg, || grid.plot(name))?;
    print(&format!("{grid}\n{}", grid.draw(terminal::columns(), terminal::colour())))
}

fn save(path: Option<String>, picture: impl FnOnce() -> String) -> Result<(), String> {
    path.map_or(Ok(()), |path| std::fs::write(&path, picture()).map_err(|error| format!("{path}: {error}")))
}
