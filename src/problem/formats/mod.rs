//! The ways to print winning moves: our own, and those of the judges that have theirs. Each file goes whole into
//! submissions, and has a C++ twin.

mod before_after;
mod losing_pairs;
mod notation;
mod raises;
mod taken;
mod taken_index;

pub use notation::one_move;

use crate::games::Term::{Call, Found, IsNumbered, Moved, Position, RuleNumber};
use crate::games::{Game, Moves, Rule, Shape, SourceFile, Term};
use std::io;

const MOST_RAISES: u64 = 1_000_000;

/// A position that has winning moves.
pub struct Won<'a> {
    pub shape: Shape,
    pub rule: &'a Rule,
    pub piles: &'a [u64],
    pub found: &'a Moves,
}

pub struct Format {
    pub name: &'static str,
    pub wants_all: bool,
    /// Whether the winning word comes first, on a line of its own.
    pub is_headed: bool,
    pub takes_huge_piles: bool,
    /// What a position without a winning move gets, in place of its winner's word.
    pub none: Option<&'static str>,
    /// `--bounds` that override a game's usual ones, so that this answer can be given.
    pub bounds: &'static str,
    pub suits: fn(&Game) -> bool,
    pub write: fn(&mut Vec<u8>, Won) -> io::Result<()>,
    /// The same in a submission. There the function gets the output too, if the language needs that.
    pub source: SourceFile,
    pub call: Term,
    /// Puts one position's lines in a standard order, where the statement fixes none.
    settle: Option<fn(&mut Vec<Line>)>,
}

type Line<'a> = Vec<&'a str>;

pub const MOVE: Format = Format {
    name: "move",
    wants_all: false,
    is_headed: false,
    takes_huge_piles: true,
    none: Some("none"),
    bounds: "",
    suits: |_| true,
    write: |out, won| {
        notation::notation(out, won.piles, won.shape.moved(won.piles), won.shape.is_numbered(), won.found)
    },
    source: source!("notation", "notation"),
    call: Call("notation", &[Position, Moved, IsNumbered, Found]),
    settle: None,
};

/// For the games where each move takes stones from one pile.
const TAKEN: Format = Format {
    name: "taken",
    takes_huge_piles: false,
    none: None,
    suits: |game| game.only_takes,
    write: |out, won| taken::taken(out, won.piles, won.found),
    source: source!("taken", "taken"),
    call: Call("taken", &[Position, Found]),
    ..MOVE
};

pub static FORMATS: [Format; 7] = [
    MOVE,
    Format { name: "moves", wants_all: true, ..MOVE },
    TAKEN,
    Format {
        name: "taken-index",
        write: |out, won| taken_index::taken_index(out, won.piles, won.found),
        source: source!("taken_index", "taken_index"),
        call: Call("taken_index", &[Position, Found]),
        ..TAKEN
    },
    Format {
        name: "before-after",
        wants_all: true,
        is_headed: true,
        write: |out, won| before_after::before_after(out, won.piles, won.found),
        source: source!("before_after", "before_after"),
        call: Call("before_after", &[Position, Found]),
        settle: Some(|lines| {
            lines.sort_unstable();
            lines.dedup();
        }),
        ..TAKEN
    },
    Format {
        name: "raises",
        suits: |game| game.is_auction,
        bounds: "k=1..1 max=1..1000 piles=1..1000",
        write: write_raises,
        source: source!("raises", "raises"),
        call: Call("raises", &[RuleNumber("max"), Position, Found]),
        ..TAKEN
    },
    Format {
        name: "losing-pairs",
        wants_all: true,
        is_headed: true,
        suits: |game| game.losing_pairs.is_some(),
        write: |out, won| losing_pairs::losing_pairs(out, won.found),
        source: source!("losing_pairs", "losing_pairs"),
        call: Call("losing_pairs", &[Found]),
        // Wherever there are several, the first is the move on both piles.
        settle: Some(|lines| lines[1..].sort_unstable()),
        ..TAKEN
    },
];

fn write_raises(out: &mut Vec<u8>, won: Won) -> io::Result<()> {
    let largest_bid = won.rule.numbers[0];
    match *won.piles {
        [price] if largest_bid.saturating_sub(price) < MOST_RAISES => {
            raises::raises(out, largest_bid, won.piles, won.found)
        }
        [_] => Err(io::Error::other(format!("there are more raises than the limit of {MOST_RAISES}"))),
        _ => Err(io::Error::other("--answer raises is for one pile")),
    }
}

impl Format {
    /// Whether two outputs differ only in what the statement leaves open.
    pub fn accepts(&self, answer: &[u8], output: &[u8]) -> bool {
        let (Some(settle), Ok(answer), Ok(output)) = (self.settle, str::from_utf8(answer), str::from_utf8(output))
        else {
            return false;
        };
        settled(answer, settle) == settled(output, settle)
    }
}

fn settled(text: &str, settle: fn(&mut Vec<Line>)) -> Vec<Line<'_>> {
    let lines: Vec<Line> =
        text.lines().map(|line| line.split_whitespace().collect()).filter(|line: &Line| !line.is_empty()).collect();
    let is_move = |line: &Line| line.len() == 2 && line.iter().all(|word| word.parse::<u64>().is_ok());
    let runs = lines.chunk_by(|above, below| is_move(above) && is_move(below)).flat_map(|run| {
        let mut run = run.to_vec();
        settle(&mut run);
        run
    });
    runs.collect()
}
