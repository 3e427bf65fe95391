//! What `table` and `pattern` look at, from their arguments.

use super::output::refuse_to_replace;
use super::resolve::{self, Resolved};
use super::warn;
use crate::options::Args;
use crate::pattern::tabulate::TablePlan;
use crate::problem::binding::rule_names;
use crate::problem::fixed::Fixed;
use crate::problem::game_named;
use std::path::Path;

/// The solving options that change nothing in a table.
const NOT_FOR_TABLES: [&str; 8] =
    ["--cases", "--words", "--win", "--lose", "--prefix", "--join", "--answer", "--explain"];

/// `GAME [PARAM]` or a PROBLEM, once the command has taken its own options. With `upto`, no table limit stands before that
/// pile. `output` is a file that the command is to write.
pub fn take(mut args: Args, upto: Option<u64>, output: Option<&Path>) -> Result<TablePlan, String> {
    if args.operands.is_empty() && !args.describes_problem() {
        return Err("name a game, such as `octal 0.77` or `subtract 1,3,4`, or a rule file".into());
    }
    if let Some(option) = NOT_FOR_TABLES.into_iter().find(|option| args.has(option)) {
        return Err(format!("{option} does not apply to this command, which looks at a game's values"));
    }
    let has_own_limit = args.has("--table-limit");
    let has_own_bounds = args.has("--bounds");
    expand_parameters(&mut args)?;
    let (resolved, pins) = problem_and_pins(args)?;
    output.map_or(Ok(()), |output| refuse_to_replace(output, &resolved.files()))?;
    let mut problem = resolved.problem;
    if let (Some(upto), Some(limit)) = (upto, problem.table_limit.filter(|_| has_own_limit))
        && upto > limit
    {
        return Err(format!("--upto {upto} is past --table-limit {limit}"));
    }
    problem.note_on_guess().inspect(|note| warn(note));
    problem.prefer_rule_to_guess();
    problem.table_limit = upto.or(problem.table_limit);
    let plan = TablePlan::new(problem, &pins)?;
    plan.refuse_open_rule()?;
    if has_own_bounds && !plan.uses_bounds() {
        return Err("--bounds does not apply to this table; --from and --upto give its first and last pile".into());
    }
    Ok(plan)
}

/// Turns `GAME PARAM` into the options that it stands for. They count as the game's own, so that no message names them.
fn expand_parameters(args: &mut Args) -> Result<(), String> {
    let Some(game) = args.operands.first().and_then(|tag| game_named(tag).ok()).filter(|_| args.operands.len() > 1)
    else {
        return Ok(());
    };
    let joined = args.operands.split_off(1).join(",");
    let parameters: Vec<&str> = joined.split(',').filter(|part| !part.is_empty()).collect();
    let mut fixed = Args::default();
    if let Some(list) = game.list {
        fixed.push("--with", &format!("{}={}", list.name(), parameters.join(",")));
    } else if parameters.len() > game.settings.len() {
        let (name, most) = (game.name(), game.settings.len());
        return Err(format!("too many parameters: {name} has {most} (--upto gives the last pile)"));
    } else {
        rule_names(game).zip(parameters).for_each(|(name, value)| fixed.push("--with", &format!("{name}={value}")));
    }
    args.inherit(fixed, None);
    Ok(())
}

/// The problem, and the `--with` options of the command line if they name fields of its layout.
fn problem_and_pins(args: Args) -> Result<(Resolved, Fixed), String> {
    let resolve = |mut args: Args| {
        let resolved = resolve::problem(&mut args)?;
        args.finish(0).map(|_| resolved)
    };
    let mut without_pins = args.clone();
    let pins = Fixed::new(&without_pins.values("--with")?)?;
    let mistake = match resolve(args) {
        Ok(problem) => return Ok((problem, Fixed::default())),
        Err(mistake) => mistake,
    };
    let has_the_fields = |Resolved { problem, .. }: &Resolved| {
        problem.rule_game().is_some() && pins.names().all(|name| problem.layout.field_named(name).is_some())
    };
    let problem = pins.names().next().and_then(|_| resolve(without_pins).ok()).filter(has_the_fields);
    Ok((problem.ok_or(mistake)?, pins))
}
