//! Input in which each case starts with its game's tag.

use super::built_in::{BATCH, BuiltIn};
use super::report::Report;
use crate::problem::binding::{Binding, game_named};
use crate::problem::case::Case;
use crate::problem::layout::Layout;
use crate::problem::read::{Frame, Reader, Step, cause, describe};
use crate::problem::{Framing, Problem};
use crate::scan::Token;

/// A game that a tag has named.
struct Named<'a> {
    tag: String,
    name: &'static str,
    layout: Layout,
    case: Case,
    game: BuiltIn<'a>,
}

struct Tags<'a> {
    report: &'a Report<'a>,
    games: Vec<Named<'a>>,
    /// By a hash, the scanner's key for a tag as it was written, and its place in `games`. No key is 0.
    recent: [(u128, usize); 256],
}

pub fn answer_all(problem: &Problem, reader: &mut Reader, report: &Report) -> Step<()> {
    let starts_with_number = reader.has_more()? && reader.scanner.is_digit_next();
    let framing = problem.framing.unwrap_or(if starts_with_number { Framing::Count } else { Framing::Eof });
    let frame = Frame::open(reader, framing)?;
    let mut tags = Tags { report, games: Vec::new(), recent: [(0, 0); 256] };
    while frame.has_next(reader)? {
        if tags.batch(reader, frame.left(reader))? > 0 {
            continue;
        }
        reader.begin_case();
        let key = reader.scanner.word().map(|(key, _)| key);
        let token = reader.token()?;
        if framing == Framing::Zeros && token == Token::Number(0) {
            break;
        }
        let named = tags.find(key, token, reader.scanner.text()).map_err(|reason| reader.refuse_token(&reason))?;
        reader.game = Some(named.name);
        reader.case(&named.layout, &mut named.case, false, &mut named.game)?;
    }
    reader.check_leftovers()
}

fn slot(key: u128) -> usize {
    ((key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize
}

impl<'a> Tags<'a> {
    /// Answers the cases that the scanner has ready, until one is not plain, and counts them.
    fn batch(&mut self, reader: &mut Reader, most: u64) -> Step<u64> {
        let mut winners = [false; BATCH];
        let mut cases = 0;
        while (cases as u64) < most.min(BATCH as u64)
            && let Some((key, run)) = reader.scanner.word()
            && self.recent[slot(key)].0 == key
            && let Some((wins, used)) = self.games[self.recent[slot(key)].1].game.winner(run)
        {
            reader.scanner.skip_word(used, run.len());
            winners[cases] = wins;
            cases += 1;
        }
        reader.answer_batch(&winners[..cases])
    }

    fn find(&mut self, key: Option<u128>, token: Token, text: &[u8]) -> Result<&mut Named<'a>, String> {
        let place = match key {
            Some(key) if self.recent[slot(key)].0 == key => self.recent[slot(key)].1,
            _ => self.look_up(token, text)?,
        };
        if let Some(key) = key {
            self.recent[slot(key)] = (key, place);
        }
        Ok(&mut self.games[place])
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
        self.games.push(Named { tag, name, case: Case::blank(layout.fields.len()), layout, game });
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
