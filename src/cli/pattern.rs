//! `grundy pattern`: what a game's values do, or those of a table piped in.

use super::terminal::{self, Progress};
use super::{Outcome, input, output, print, resolve, table_plan, warn};
use crate::options::Args;
use crate::pattern::Sequence;
use crate::pattern::read::{self, Table, Words};
use crate::pattern::tabulate::{Evaluator, Report, TableRange, describe};
use crate::problem::Method;
use std::path::Path;
use std::time::Duration;

/// How long a table may take without `--upto`.
const USUAL_TIME: Duration = Duration::from_secs(4);

pub fn run(mut args: Args) -> Outcome {
    let range = TableRange::new(args.whole("--from")?, args.whole("--upto")?, USUAL_TIME)?;
    let svg = args.path("--svg")?;
    let mut report = Report { width: args.whole("--width")?, ..Report::on(terminal::screen()) };
    if let Some(svg) = svg.clone() {
        output::refuse_to_replace(&svg, &[("/dev/stdin".into(), "the input")])?;
        report.save_picture =
            Some(Box::new(move |picture| output::save(&svg, &output::stamped(picture, "<!-- ", " -->"))));
    }
    if report.width == Some(0) {
        return Err("--width takes a number from 1 on".to_string().into());
    }
    let is_piped = args.operands.first().is_some_and(|first| first == "-");
    print(&if is_piped { users_table(args, range, report)? } else { named_game(args, range, report, svg.as_deref())? })
}

fn users_table(mut args: Args, range: TableRange, report: Report) -> Result<String, String> {
    let words = Words::new(args.value("--win")?, args.value("--lose")?, args.value("--draw")?)?;
    args.finish(1)?;
    let options = read::Options { from: range.from, upto: range.upto, width: report.width, words };
    let reading = read::read(&mut *input::open(None)?.1, &options)?;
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

fn named_game(args: Args, range: TableRange, mut report: Report, svg: Option<&Path>) -> Result<String, String> {
    let is_file = |first: &String| Path::new(first).is_file() && !resolve::is_problem(first);
    let hint = if args.operands.first().is_none_or(is_file) && !args.describes_problem() {
        "; `grundy pattern -` reads your own values from stdin"
    } else {
        ""
    };
    let has_own_method = args.has("--method");
    report.title = args.operands.join(" ");
    let plan = table_plan::take(args, range.upto, svg).map_err(|mistake| mistake + hint)?;
    let problem = &plan.problem;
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
    let mut evaluator = Evaluator::new(&plan, method)?;
    if let Some(note) = evaluator.note() {
        warn(note);
    }
    describe(&mut evaluator, range, &report, &mut Progress::new())
}
