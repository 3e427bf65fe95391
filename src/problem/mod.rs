//! A problem is data: a game, a framing, a layout and a wording. This layer reads that description, and solves by it.

mod answer;
mod args;
pub mod bounds;
pub mod catalogue;
pub mod formats;
pub mod layout;
mod mistake;
mod output;
mod position;
mod read;
mod seat;
mod solve;
mod tags;

pub use crate::spelling::did_you_mean;
pub use args::{Args, QUOTE, unexpected};
pub use mistake::{describe, quote};
pub use position::{Position, Wanted};
pub use solve::{Feed, SolveError, Solved, Source};

use crate::games::{GAMES, Game, Kind};
use bounds::Bounds;
use catalogue::Entry;
use formats::{FORMATS, Format};
use layout::{Fixed, Layout};

/// The most that `--table-limit` can be: tables index their piles with 32 bits.
const TABLE_LIMIT: u64 = 4_000_000_000;

/// The options that [`Problem::from_args`] takes.
pub const OPTIONS: &str = "--problem --game --cases --layout --with --words --win --lose --prefix --join --answer --method \
    --explain --table-limit --bounds";

/// How the input says where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    Eof,
    Count,
    Zeros,
    One,
}

/// What is printed for a position.
#[derive(Clone, Copy)]
pub enum Ask {
    Winner,
    Value,
    Count,
    Moves(&'static Format),
}

impl Ask {
    /// Whether it takes every winning move.
    pub fn wants_all(self) -> bool {
        matches!(self, Ask::Count | Ask::Moves(Format { wants_all: true, .. }))
    }

    /// What this means for one game, or why it has no such answer.
    pub fn of(self, game: &Game) -> Result<Ask, String> {
        match (self, game.kind) {
            (Ask::Winner | Ask::Value, Kind::Calculation) => Ok(Ask::Value),
            (_, Kind::Calculation) => Err(format!("{} is no game, and has no moves", game.name())),
            (Ask::Value, Kind::Unvalued(why)) => Err(format!("{} has no Sprague-Grundy value: {why}", game.name())),
            (Ask::Moves(format), _) if !(format.suits)(game) => {
                Err(format!("--answer {} is not for {}", format.name, game.name()))
            }
            _ => Ok(self),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Auto,
    Table,
    Both,
}

pub struct Wording {
    pub win: String,
    pub lose: String,
    pub prefix: String,
    /// Whether the answers to one case's queries share a line.
    pub join: bool,
    /// What stands between two answers on that line.
    pub gap: &'static str,
}

pub struct Problem {
    /// The catalogue's entry, and which of its ids was asked for.
    pub entry: Option<(&'static str, Entry)>,
    /// `None` where each case has a tag.
    pub layout: Option<Layout>,
    /// `None` where a number before the first tag is the count.
    pub framing: Option<Framing>,
    pub wording: Wording,
    pub ask: Ask,
    pub method: Method,
    pub explain: bool,
    pub bounds: Bounds,
    fixed: Fixed,
}

pub fn game_named(tag: &str) -> Result<&'static Game, String> {
    let found = GAMES.iter().find(|game| game.tags.iter().any(|known| known.eq_ignore_ascii_case(tag)));
    found.copied().ok_or_else(|| {
        let hint = did_you_mean(tag, GAMES.iter().flat_map(|game| game.tags).copied());
        let hint = if hint.is_empty() { "; `grundy help games` lists them" } else { &hint };
        format!("{} is no game's tag{hint}", quote(tag.as_bytes()))
    })
}

impl Problem {
    /// Whether any option says what the problem is.
    pub fn is_described(args: &Args) -> bool {
        OPTIONS.split(' ').any(|name| args.has(name))
    }

    pub fn named(id: &str) -> Option<Problem> {
        Problem::from_args(&mut Args::new(["--problem".into(), id.into()])).ok()
    }

    /// Takes the solving options out of `args`. They override those of a `--problem`.
    pub fn from_args(args: &mut Args) -> Result<Problem, String> {
        let entry = args.value("--problem")?.map(|id| catalogue::find(&id)).transpose()?;
        let words = [("digits", ["1", "0"]), ("winner", ["First", "Second"]), ("zh", ["先手", "后手"])];
        let words = args.choice("--words", &words)?;
        let given_bounds = args.values("--bounds")?;
        if let Some((_, entry)) = &entry {
            let mut defaults = Args::split(&entry.options())?;
            if words.is_some() {
                _ = (defaults.values("--win"), defaults.values("--lose"));
            }
            args.default_to(defaults);
        }
        let [win, lose] = words.unwrap_or(["1", "0"]);
        let asks = [("winner", Ask::Winner), ("value", Ask::Value), ("count", Ask::Count)].into_iter();
        let asks: Vec<(&str, Ask)> =
            asks.chain(FORMATS.iter().map(|format| (format.name, Ask::Moves(format)))).collect();
        let ask = args.choice("--answer", &asks)?.unwrap_or(Ask::Winner);
        let methods = [("auto", Method::Auto), ("table", Method::Table), ("both", Method::Both)];
        let (method, explain) = (args.choice("--method", &methods)?.unwrap_or(Method::Auto), args.switch("--explain")?);
        let limit = args.whole("--table-limit")?;
        if limit > Some(TABLE_LIMIT) {
            return Err(format!("--table-limit takes a pile up to {TABLE_LIMIT}"));
        }
        let fixed = Fixed::new(&args.values("--with")?, limit)?;
        let layout = match (args.value("--game")?, args.value("--layout")?) {
            (Some(tag), text) => Some(Layout::of_one_game(game_named(&tag)?, text.as_deref(), &fixed)?),
            (None, Some(_)) => return Err("--layout needs --game".into()),
            (None, None) => fixed.check_some_game_has_each().map(|()| None)?,
        };
        let framings =
            [("eof", Framing::Eof), ("count", Framing::Count), ("zeros", Framing::Zeros), ("one", Framing::One)];
        let framing = args.choice("--cases", &framings)?.or(layout.as_ref().map(|_| Framing::Eof));
        let ask = layout.as_ref().map_or(Ok(ask), |layout| ask.of(layout.game))?;
        if framing == Some(Framing::Zeros) && layout.as_ref().is_some_and(|layout| layout.head().is_empty()) {
            return Err("--cases zeros needs a number before the layout's group".into());
        }
        let wording = Wording {
            win: args.value("--win")?.unwrap_or(win.into()),
            lose: args.value("--lose")?.unwrap_or(lose.into()),
            prefix: args.value("--prefix")?.unwrap_or_default(),
            join: args.switch("--join")? && !explain && method != Method::Both,
            gap: if matches!(ask, Ask::Winner) { "" } else { " " },
        };
        let defaults = layout.as_ref().map_or(String::new(), |layout| {
            let is_one_part =
                layout.position_counter().is_none() && layout.position().count() <= layout.game.shape.width();
            ask.default_bounds(layout.game, method, !is_one_part)
        });
        let bounds = Bounds::new(layout.as_ref(), &defaults, &args.values("--bounds")?, &given_bounds)?;
        Ok(Problem { entry, layout, framing, wording, ask, method, explain, bounds, fixed })
    }

    /// The layout, for the commands that work on one game.
    pub fn one_game(&self) -> Result<&Layout, String> {
        self.layout.as_ref().ok_or("name a problem (`grundy problems` lists them), or describe one with --game".into())
    }

    /// Whether `output` is as right as `answer` is, where the statement allows several.
    pub fn accepts(&self, answer: &[u8], output: &[u8]) -> bool {
        matches!(self.ask, Ask::Moves(format) if format.accepts(answer, output))
    }
}
