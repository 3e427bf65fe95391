//! Input in which each case starts with its game's tag.

use super::built_in::BuiltIn;
use super::plain::{self, PlainCases};
use super::report::Report;
use crate::games::Span;
use crate::problem::binding::{Binding, game_named};
use crate::problem::case::Case;
use crate::problem::layout::Layout;
use crate::problem::read::{Frame, Reader, Step, cause, describe};
use crate::problem::{Framing, Problem};
use crate::scan::{Key, Token, Tokens};

/// A game that a tag has named.
struct Named<'a> {
    tag: String,
    name: &'static str,
    layout: Layout,
    case: Case,
    game: BuiltIn<'a>,
    is_plain: bool,
}

struct Tags<'a> {
    report: &'a Report<'a>,
    games: Vec<Named<'a>>,
    /// By a hash, the scanner's key for a tag as it was written, and its place in `games`.
    recent: [(Key, usize); 256],
    /// The game of the case that was begun last.
    current: usize,
    /// The cases of a batch, in `LENGTHS` groups for each game, and the groups that have any.
    groups: Vec<Vec<Span>>,
    filled: Vec<usize>,
    /// For each case of a batch, the index of its tag.
    starts: Vec<usize>,
}

/// A processor cannot predict the next case's game or length, and each wrong guess costs more than the answer does. So
/// cases are answered in groups of one game and one count of numbers, up to this count.
const LENGTHS: usize = 8;

pub fn answer_all(problem: &Problem, reader: &mut Reader, report: &Report) -> Step<()> {
    let starts_with_number = reader.has_more()? && reader.scanner.is_digit_next();
    let framing = problem.framing.unwrap_or(if starts_with_number { Framing::Count } else { Framing::Eof });
    let frame = Frame::open(reader, framing)?;
    let mut tags = Tags::new(report);
    while frame.has_next(reader)? {
        let is_plain = tags.begin(reader.scanner.tokens()).is_some();
        if is_plain && plain::answer(&mut tags, reader, frame.left(reader))? > 0 {
            continue;
        }
        reader.begin_case();
        let known = tags.known(reader.scanner.tokens());
        let token = reader.token()?;
        if framing == Framing::Zeros && token == Token::Number(0) {
            break;
        }
        let index = known.map_or_else(|| tags.look_up(token, reader.scanner.text()), Ok);
        let named = &mut tags.games[index.map_err(|reason| reader.refuse_token(&reason))?];
        reader.game = Some(named.name);
        reader.case(&named.layout, &mut named.case, false, &mut named.game)?;
    }
    reader.check_leftovers()
}

fn slot(key: Key) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    ((key as u64).wrapping_mul(GOLDEN_RATIO) >> 56) as usize
}

impl<'a> PlainCases<'a> for Tags<'a> {
    fn winners(&mut self, tokens: Tokens, winners: &mut [bool]) -> (usize, usize) {
        self.sort_into_groups(tokens, winners.len());
        let mut cases = self.starts.len() - 1;
        for group in self.filled.drain(..) {
            let failed = self.games[group / LENGTHS].game.winners_of(tokens.numbers(), &self.groups[group], winners);
            cases = cases.min(failed.unwrap_or(cases));
            self.groups[group].clear();
        }
        (cases, self.starts[cases])
    }

    fn begin(&mut self, tokens: Tokens) -> Option<usize> {
        self.current = self.known(tokens)?;
        self.game().stride().map(|_| 1)
    }

    fn game(&mut self) -> &mut BuiltIn<'a> {
        &mut self.games[self.current].game
    }
}

impl<'a> Tags<'a> {
    fn new(report: &'a Report<'a>) -> Tags<'a> {
        Tags {
            report,
            games: Vec::new(),
            recent: [(0, 0); 256],
            current: 0,
            groups: Vec::new(),
            filled: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// Takes up to `most` cases, until one has no tag of a game with plain cases. `starts` ends with what follows them.
    fn sort_into_groups(&mut self, tokens: Tokens, most: usize) {
        self.starts.clear();
        let count = tokens.numbers().len();
        let mut tag = 0;
        let limit = if tokens.next_word(0) == 0 { most } else { 0 };
        while tag < count
            && self.starts.len() < limit
            && let Some(game) = self.game_at(tokens, tag).filter(|&game| self.games[game].is_plain)
        {
            let end = tokens.next_word(tag + 1);
            let group = game * LENGTHS + (end - tag - 1).min(LENGTHS - 1);
            if self.groups[group].is_empty() {
                self.filled.push(group);
            }
            self.groups[group].push(Span { start: tag as u16 + 1, end: end as u16, index: self.starts.len() as u16 });
            self.starts.push(tag);
            tag = end;
        }
        self.starts.push(tag);
    }

    /// The game that the first token names, if it does.
    fn known(&mut self, tokens: Tokens) -> Option<usize> {
        if tokens.next_word(0) == 0 { self.game_at(tokens, 0) } else { None }
    }

    #[inline(always)]
    fn game_at(&mut self, tokens: Tokens, word: usize) -> Option<usize> {
        let key = tokens.key(word);
        let (recent_key, game) = self.recent[slot(key)];
        if recent_key == key { Some(game) } else { self.remember(key, tokens.text(word)) }
    }

    #[cold]
    fn remember(&mut self, key: Key, text: &[u8]) -> Option<usize> {
        // A huge pile is a word too, and looking for a tag like it would take long.
        if !text[0].is_ascii_alphabetic() {
            return None;
        }
        let game = self.look_up(Token::Text, text).ok()?;
        self.recent[slot(key)] = (key, game);
        Some(game)
    }

    #[cold]
    fn look_up(&mut self, token: Token, text: &[u8]) -> Result<usize, String> {
        let tag = String::from_utf8_lossy(text).to_ascii_lowercase();
        if let Some(known) = self.games.iter().position(|named| named.tag == tag) {
            return Ok(known);
        }
        let name =
            game_named(&String::from_utf8_lossy(text)).map_err(|unknown| self.no_tag(token, text, unknown))?.name();
        let (layout, binding) = Binding::of_tag(&tag, &self.report.problem.fixed)?;
        let game = BuiltIn::new(self.report, layout.clone(), binding)?;
        let is_plain = game.stride().is_some();
        self.games.push(Named { tag, name, case: Case::blank(layout.fields.len()), layout, game, is_plain });
        self.groups.resize(self.games.len() * LENGTHS, Vec::new());
        Ok(self.games.len() - 1)
    }

    fn no_tag(&self, token: Token, text: &[u8], unknown: String) -> String {
        let found = match token {
            Token::Number(number) if self.games.is_empty() => {
                format!("found the number {number}; input without tags needs --game or --problem")
            }
            Token::Number(number) => format!("found the number {number}; has the case before too many numbers?"),
            _ if cause(text).is_some() => format!("found {}", describe(text)),
            _ => unknown,
        };
        format!("expected a game's tag, but {found}")
    }
}
