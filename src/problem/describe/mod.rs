//! From options to a [`Problem`]. Each option is honoured, refused, or named in a warning.

mod bounds;
mod idle;

use super::binding::{Binding, check_some_game_has_each};
use super::bounds::Bounds;
use super::catalogue::{self, Entry};
use super::expression::Expression;
use super::fixed::Fixed;
use super::formats::FORMATS;
use super::layout::Layout;
use super::rule_game::{RuleGame, RuleText, signed_layout};
use super::{Ask, Framing, Method, Problem, Subject, Wording};
use crate::games::rule_file::{self, Play};
use crate::lang::Type;
use crate::options::Args;
use crate::scan::read_text;

/// The most that `--table-limit` can be: tables index their piles with 32 bits.
const LARGEST_TABLE_LIMIT: u64 = 4_000_000_000;

const FRAMINGS: [(&str, Framing); 4] =
    [("eof", Framing::Eof), ("count", Framing::Count), ("zeros", Framing::Zeros), ("one", Framing::One)];
const METHODS: [(&str, Method); 3] = [("auto", Method::Auto), ("table", Method::Table), ("both", Method::Both)];
const WORDS: [(&str, [&str; 2]); 3] =
    [("digits", ["1", "0"]), ("winner", ["First", "Second"]), ("zh", ["先手", "后手"])];

impl Args {
    /// A number as statements write it.
    pub fn whole(&mut self, name: &str) -> Result<Option<u64>, String> {
        let kind = "a whole number below 2^64, such as 100, 2e5 or 2^31-1";
        self.parsed(name, kind, |text| Expression::parse_constant(text)?.try_into().ok())
    }
}

impl Problem {
    /// Takes the problem's options out of `args`. They override those of a catalogue `--problem`.
    /// `warn` hears of options that can have no effect.
    pub fn from_args(args: &mut Args, warn: &mut dyn FnMut(&str)) -> Result<Problem, String> {
        let entry = args.value("--problem")?.map(|id| catalogue::find(&id)).transpose()?;
        let own_bounds = args.values("--bounds")?;
        if let Some((_, entry)) = entry {
            args.inherit(Args::split(&entry.options())?, None);
        }
        let listed_bounds = args.values("--bounds")?;
        let given = args.clone();

        let table_limit = table_limit(args)?;
        let method = args.choice("--method", &METHODS)?.unwrap_or(Method::Auto);
        let explain = args.switch("--explain")?;
        let draw = args.value("--draw")?;
        let wording = wording(args, draw, !explain && method != Method::Both)?;
        let mut fixed = Fixed::new(&args.values("--with")?)?;
        let (layout, mut subject) = subject(args, entry, &mut fixed, &wording)?;
        if let Subject::BuiltIn(binding) = &mut subject {
            binding.fixed_rule.table_limit = table_limit;
            if !binding.reads_rule() {
                let place = if given.has_own("--with") { "--with: " } else { "" };
                (binding.game.check_rule)(&binding.fixed_rule).map_err(|reason| format!("{place}{reason}"))?;
            }
        }
        let asked = asked(args)?;
        let ask = ask_for(&subject, asked.unwrap_or(Ask::Winner))?;
        let mut problem = Problem {
            entry,
            framing: framing(args, &subject, &layout)?,
            wording,
            bounds: Bounds::usual(&layout),
            subject,
            layout,
            ask,
            has_own_answer: false,
            has_fast_answer: false,
            method,
            explain,
            fixed,
            table_limit,
        };
        problem.choose_hooks(asked.is_some(), &given);
        problem.wording.gap = if matches!(ask, Ask::Winner) && !problem.prints_own_text() { "" } else { " " };
        problem.check_method()?;
        problem.set_misfit_aside();
        problem.refuse_options_of_other_subjects(&given)?;
        problem.bounds = problem.bounds_from(&listed_bounds, &own_bounds)?;
        problem.idle_options(&given).iter().for_each(|warning| warn(warning));
        Ok(problem)
    }

    /// `--answer` goes before `answer()`, and so before its `fast_answer()`. In a file without `answer()`, that is the
    /// formula for the problem's own `--answer`: not for one that is laid over a folder's, or that has another type.
    fn choose_hooks(&mut self, is_asked: bool, given: &Args) {
        let Subject::RuleFile(game) = &self.subject else { return };
        let hooks = game.file.hooks();
        let is_laid_over = given.has_own("--answer") && !given.has_own("--rule");
        let suits = |result: &Type| match self.ask {
            Ask::Winner => matches!(result, Type::Bool | Type::Str),
            Ask::Value | Ask::Count => *result == Type::Int,
            Ask::Moves(_) => *result == Type::Str,
        };
        let is_for_the_ask = |result: &Type| hooks.answer.is_none() && !is_laid_over && suits(result);
        self.has_fast_answer =
            game.result_type(hooks.fast_answer).is_some_and(|result| !is_asked || is_for_the_ask(result));
        self.has_own_answer = hooks.answer.is_some() && !is_asked;
    }

    /// Whether a function of the rule file gives the text of an answer, and not only picks a word.
    fn prints_own_text(&self) -> bool {
        let result = self.rule_game().and_then(|game| game.result_type(self.printing_hook(rule_file::Method::Search)));
        result.is_some_and(|result| *result != Type::Bool)
    }

    fn check_method(&self) -> Result<(), String> {
        let Some(RuleGame { file, .. }) = self.rule_game() else { return Ok(()) };
        let hooks = file.hooks();
        let has_brute_force = self.has_own_answer && self.has_fast_answer;
        let refusal = match self.method {
            Method::Table | Method::Both if file.play == Play::Unstated && !has_brute_force => {
                "the rule file has no moves(), so there is nothing to search for --method table or both"
            }
            Method::Auto | Method::Table => return Ok(()),
            Method::Both if self.has_fast_answer || hooks.value.is_some() => return Ok(()),
            Method::Both if hooks.first_wins.is_none() => {
                "--method both sets a formula against the search, and the rule file has no value() or first_wins()"
            }
            Method::Both if self.has_own_answer || matches!(self.ask, Ask::Winner) => return Ok(()),
            Method::Both => "--method both needs value() for this --answer, as first_wins() gives only the winner",
        };
        Err(refusal.into())
    }
}

fn table_limit(args: &mut Args) -> Result<Option<u64>, String> {
    match args.whole("--table-limit")? {
        Some(limit) if limit > LARGEST_TABLE_LIMIT => {
            Err(format!("--table-limit takes a pile up to {LARGEST_TABLE_LIMIT}"))
        }
        limit => Ok(limit),
    }
}

/// The built-in games' names know no letter case, so for them the `fixed` names are lowered.
fn subject(
    args: &mut Args,
    entry: Option<(&str, Entry)>,
    fixed: &mut Fixed,
    wording: &Wording,
) -> Result<(Layout, Subject), String> {
    let tag = args.value("--game")?;
    let path = args.path("--rule")?;
    let layout = args.value("--layout")?;
    let rule = match (path, entry.and_then(|(id, entry)| Some((id, entry.rule()?)))) {
        (Some(_), _) if tag.is_some() => return Err("--game and --rule both name the game; give one of them".into()),
        (Some(path), _) => {
            Some(RuleText { name: path.display().to_string(), text: read_text(&path)?, path: Some(path) })
        }
        (None, Some((id, text))) => Some(RuleText { name: format!("{id}.py"), text, path: None }),
        (None, None) => None,
    };
    match (tag, rule, layout) {
        (Some(tag), _, layout) => {
            *fixed = fixed.in_lower_case();
            Binding::new(&tag, layout.as_deref(), fixed).map(|(layout, binding)| (layout, Subject::BuiltIn(binding)))
        }
        (None, Some(rule), layout) => RuleGame::new(rule, layout.as_deref(), fixed, wording)
            .map(|(layout, game)| (layout, Subject::RuleFile(game))),
        (None, None, Some(layout)) => Ok((signed_layout(&layout, fixed)?, Subject::Unknown)),
        (None, None, None) => {
            *fixed = fixed.in_lower_case();
            check_some_game_has_each(fixed)?;
            Ok((Layout { has_comments: true, ..Layout::default() }, Subject::Tagged))
        }
    }
}

fn asked(args: &mut Args) -> Result<Option<Ask>, String> {
    let mut asks = vec![("winner", Ask::Winner), ("value", Ask::Value), ("count", Ask::Count)];
    asks.extend(FORMATS.iter().map(|format| (format.name, Ask::Moves(format))));
    args.choice("--answer", &asks)
}

fn ask_for(subject: &Subject, ask: Ask) -> Result<Ask, String> {
    match (subject, ask) {
        (Subject::BuiltIn(binding), _) => ask.of(binding.game),
        (Subject::RuleFile(_), Ask::Moves(format)) if format.none.is_none() => {
            Err(format!("--answer {} is for built-in games; in a rule file, answer() can print that", format.name))
        }
        _ => Ok(ask),
    }
}

fn framing(args: &mut Args, subject: &Subject, layout: &Layout) -> Result<Option<Framing>, String> {
    let framing = args.choice("--cases", &FRAMINGS)?;
    match framing {
        _ if matches!(subject, Subject::Tagged) => Ok(framing),
        Some(Framing::Zeros) if layout.head().is_empty() => {
            Err("--cases zeros needs a number before the layout's group".into())
        }
        Some(Framing::Zeros) if layout.fixed_start(layout.head()).is_empty() => {
            Err("--cases zeros needs a number before a record with a list in it".into())
        }
        Some(Framing::Count) if layout.reads_nothing() => {
            Err("the layout reads nothing, so there is one case and no count".into())
        }
        _ if layout.reads_nothing() => Ok(Some(Framing::One)),
        _ => Ok(framing.or(Some(Framing::Eof))),
    }
}

fn wording(args: &mut Args, draw: Option<String>, may_join: bool) -> Result<Wording, String> {
    let [win, lose] = args.choice("--words", &WORDS)?.unwrap_or(WORDS[0].1);
    Ok(Wording {
        win: args.value("--win")?.unwrap_or(win.into()),
        lose: args.value("--lose")?.unwrap_or(lose.into()),
        draw,
        prefix: args.value("--prefix")?.unwrap_or_default(),
        join: args.switch("--join")? && may_join,
        gap: "",
    })
}
