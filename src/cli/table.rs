//! `grundy table GAME [PARAM] --upto N`: a game's values, pile by pile.

use super::terminal::Progress;
use super::{Outcome, resolve, warn};
use crate::games::{Game, Rule};
use crate::options::Args;
use crate::pattern::Piles;
use crate::problem::binding::rule_names;
use std::io::{self, BufWriter, IsTerminal, Write};

pub fn run(mut args: Args) -> Outcome {
    let upto = args.whole("--upto")?;
    let (game, rule, _) = game_and_rule(args, upto)?;
    let last = upto.ok_or("table needs --upto N, the last pile".to_string())?;
    let (mut piles, mut progress) = (Piles::new(game, &rule)?, Progress::new());
    piles.prepare(last, &mut |done| {
        progress.show(|| format!("pile {done} of {last}"));
        true
    })?;
    progress.clear();
    note_winners(&piles);
    let (mut out, shows_progress) =
        (BufWriter::with_capacity(1 << 16, io::stdout().lock()), !io::stdout().is_terminal());
    for pile in 0..=last {
        writeln!(out, "{pile} {}", piles.value(pile)?)?;
        if shows_progress && pile % 4096 == 4095 {
            progress.show(|| format!("pile {pile} of {last}"));
        }
    }
    out.flush()?;
    Ok(true)
}

pub fn note_winners(piles: &Piles) {
    if !piles.has_values {
        warn("this game has no values, so 1 stands for a win and 0 for a loss");
    }
}

/// `GAME [PARAM]` or a PROBLEM, once the command has taken its own options, and a title. With `upto`, no table limit
/// stands before that pile.
pub fn game_and_rule(mut args: Args, upto: Option<u64>) -> Result<(&'static Game, Rule, String), String> {
    if args.operands.is_empty() && !args.describes_problem() {
        return Err("name a game, such as `octal 0.77` or `subtract 1,3,4`".into());
    }
    let words = args.operands.join(" ");
    resolve::expand_parameters(&mut args)?;
    let problem = resolve::problem(&mut args).map_err(|mistake| mistake.replace("--with: ", ""))?.problem;
    args.finish(0)?;
    let binding = problem.binding().ok_or("only a built-in game has a table")?;
    let game = binding.game;
    let read: Vec<&str> = binding.rule_fields().map(|field| &problem.layout.fields[field].name[..]).collect();
    if !read.is_empty() {
        let form = rule_names(game).collect::<Vec<&str>>().join(",").to_uppercase();
        return Err(format!("{0} needs its {1}: {0} {form}", game.name(), read.join(" and ")));
    }
    let rule = Rule { table_limit: upto.or(problem.table_limit), ..binding.fixed_rule.clone() };
    Ok((game, rule, if words.is_empty() { game.name().into() } else { words }))
}
