//! Input in which each case starts with its game's tag.

use super::built_in::BuiltIn;
use super::groups::Groups;
use super::plain::{self, PlainCases};
use super::recent::Recent;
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

/// The games that tags have named so far.
struct Tags<'a> {
    report: &'a Report<'a>,
    games: Vec<TaggedGame<'a>>,
    /// Tags as they were written, and their places in `games`.
    recent: Recent,
}

struct TaggedCases<'a> {
    tags: Tags<'a>,
    /// The game of the case that was begun last.
    current: usize,
    /// For cases that no thread has sorted.
    groups: Groups,
}

pub fn answer_all(problem: &Problem, reader: &mut Reader, report: &Report) -> Step<()> {
    let starts_with_number = reader.has_more()? && reader.scanner.is_digit_next();
    let framing = problem.framing.unwrap_or(if starts_with_number { Framing::Count } else { Framing::Eof });
    let frame = Frame::open(reader, framing)?;
    let tags = Tags { report, games: Vec::new(), recent: Recent::default() };
    let mut cases = TaggedCases { tags, current: 0, groups: Groups::default() };
    while frame.has_next(reader)? {
        let is_plain = cases.begin(reader.scanner.tokens()).is_some();
        if is_plain && plain::answer(&mut cases, reader, frame.left(reader))? > 0 {
            continue;
        }
        reader.begin_case();
        let tags = &mut cases.tags;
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

impl<'a> PlainCases<'a> for TaggedCases<'a> {
    type Prepared = Groups;

    fn winners(&mut self, tokens: Tokens, prepared: Option<&Groups>, winners: &mut [bool]) -> (usize, usize) {
        if let Some(groups) = prepared.filter(|groups| groups.are_of(tokens, winners.len())) {
            return self.tags.winners(tokens, groups, winners);
        }
        self.groups.sort(tokens, winners.len(), |case| self.tags.plain_game(case).is_some());
        self.tags.winners(tokens, &self.groups, winners)
    }

    fn begin(&mut self, tokens: Tokens) -> Option<usize> {
        self.current = self.tags.plain_game(tokens)?;
        Some(1)
    }

    fn game(&mut self) -> &mut BuiltIn<'a> {
        &mut self.tags.games[self.current].game
    }
}

impl Tags<'_> {
    /// Returns how many cases, and how many tokens, come before the first case that is not plain.
    fn winners(&mut self, tokens: Tokens, groups: &Groups, winners: &mut [bool]) -> (usize, usize) {
        let tag_of = |case: Span| usize::from(case.start) - 1;
        let mut answered = (groups.cases, groups.used);
        for by_length in &groups.by_word {
            let mut filled = by_length.iter().filter(|group| !group.is_empty()).peekable();
            let game = filled.peek().and_then(|group| self.plain_game(tokens.after(tag_of(group[0]))));
            for group in filled {
                let failed = match game {
                    Some(game) => self.games[game].game.winners_of(tokens.numbers(), group, winners),
                    None => Some(group[0]),
                };
                if let Some(case) = failed {
                    answered = answered.min((case.index.into(), tag_of(case)));
                }
            }
        }
        answered
    }

    /// The game that the first token names, if it has plain cases.
    fn plain_game(&mut self, tokens: Tokens) -> Option<usize> {
        self.known(tokens).filter(|&game| self.games[game].game.stride().is_some())
    }

    /// The game that the first token names, if it does.
    fn known(&mut self, tokens: Tokens) -> Option<usize> {
        if !tokens.run().is_empty() {
            return None;
        }
        let key = tokens.key(0);
        self.recent.get(key).or_else(|| self.remember(key, tokens.text(0)))
    }

    #[cold]
    fn remember(&mut self, key: Key, text: &[u8]) -> Option<usize> {
        // A huge pile is a word too, and looking for a tag like it would take long.
        if !text[0].is_ascii_alphabetic() {
            return None;
        }
        let game = self.look_up(Token::Text, text).ok()?;
        self.recent.set(key, game);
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
