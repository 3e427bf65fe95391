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
struct TaggedGame<'a> {
    tag: String,
    name: &'static str,
    layout: Layout,
    case: Case,
    game: BuiltIn<'a>,
}

/// A tag as it was written, and its place in `Tags::games`.
#[derive(Clone, Copy, Default)]
struct Recent {
    key: Key,
    game: usize,
}

struct Tags<'a> {
    report: &'a Report<'a>,
    games: Vec<TaggedGame<'a>>,
    /// Each stands at the hash of its key. The second table has only the games with plain cases.
    recent: [Recent; 256],
    recent_plain: [Recent; 256],
    /// The game of the case that was begun last.
    current: usize,
    /// The cases of a batch, in `LENGTHS` groups for each game.
    groups: Vec<[Vec<Span>; LENGTHS]>,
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
    (((key >> u64::BITS) as u64).wrapping_mul(GOLDEN_RATIO) >> 56) as usize
}

impl<'a> PlainCases<'a> for Tags<'a> {
    fn winners(&mut self, tokens: Tokens, winners: &mut [bool]) -> (usize, usize) {
        let (mut cases, mut used) = self.sort_into_groups(tokens, winners.len());
        for (named, groups) in self.games.iter_mut().zip(&mut self.groups) {
            for group in groups.iter_mut().filter(|group| !group.is_empty()) {
                if let Some(failed) = named.game.winners_of(tokens.numbers(), group, winners) {
                    cases = cases.min(failed.index.into());
                    used = used.min(usize::from(failed.start) - 1);
                }
                group.clear();
            }
        }
        (cases, used)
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
        let recent = [Recent::default(); 256];
        Tags { report, games: Vec::new(), recent, recent_plain: recent, current: 0, groups: Vec::new() }
    }

    /// Takes up to `most` cases, until one has no tag of a game with plain cases. Returns the cases and their tokens.
    fn sort_into_groups(&mut self, tokens: Tokens, most: usize) -> (usize, usize) {
        let mut cases = 0;
        let mut used = 0;
        while cases < most && self.is_plain_next(tokens.after(used)) {
            let (recent, groups) = (&self.recent_plain, &mut self.groups[..]);
            used += tokens.after(used).each_word(|key, case| {
                let recent = &recent[slot(key)];
                if recent.key != key || cases == most {
                    return false;
                }
                let [start, end, index] = [used + case.start + 1, used + case.end, cases].map(|number| number as u16);
                groups[recent.game][usize::from(end - start).min(LENGTHS - 1)].push(Span { start, end, index });
                cases += 1;
                true
            });
        }
        (cases, used)
    }

    /// Whether the first token names a game with plain cases. It is then in `recent_plain`.
    fn is_plain_next(&mut self, tokens: Tokens) -> bool {
        let game = if tokens.numbers().is_empty() { None } else { self.known(tokens) };
        let Some(game) = game.filter(|&game| self.games[game].game.stride().is_some()) else { return false };
        let key = tokens.key(0);
        self.recent_plain[slot(key)] = Recent { key, game };
        true
    }

    /// The game that the first token names, if it does.
    fn known(&mut self, tokens: Tokens) -> Option<usize> {
        if !tokens.run().is_empty() {
            return None;
        }
        let key = tokens.key(0);
        let recent = self.recent[slot(key)];
        if recent.key == key { Some(recent.game) } else { self.remember(key, tokens.text(0)) }
    }

    #[cold]
    fn remember(&mut self, key: Key, text: &[u8]) -> Option<usize> {
        // A huge pile is a word too, and looking for a tag like it would take long.
        if !text[0].is_ascii_alphabetic() {
            return None;
        }
        let game = self.look_up(Token::Text, text).ok()?;
        self.recent[slot(key)] = Recent { key, game };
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
        self.games.push(TaggedGame { tag, name, case: Case::blank(layout.fields.len()), layout, game });
        self.groups.push(Default::default());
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
