//! The last lines that a program and its interactor said to each other, in constant memory.

use crate::judge::printable;
use std::collections::VecDeque;

const LINES: usize = 10;
const COLUMNS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Program,
    Interactor,
}

struct Line {
    speaker: Side,
    /// Its start: one byte more than is shown.
    text: Vec<u8>,
    has_ended: bool,
}

#[derive(Default)]
pub struct Dialogue {
    lines: VecDeque<Line>,
    earlier_lines: u64,
    /// How often anything was said.
    pub messages: u64,
}

impl Dialogue {
    pub fn add(&mut self, speaker: Side, message: &[u8]) {
        self.messages += 1;
        for piece in message.split_inclusive(|&byte| byte == b'\n') {
            let mut line = match self.lines.back() {
                Some(last) if last.speaker == speaker && !last.has_ended => self.lines.pop_back(),
                _ => None,
            }
            .unwrap_or(Line { speaker, text: Vec::new(), has_ended: false });
            line.text.extend(piece.iter().take(COLUMNS + 1 - line.text.len()));
            line.has_ended = piece.ends_with(b"\n");
            self.lines.push_back(line);
            if self.lines.len() > LINES {
                self.lines.pop_front();
                self.earlier_lines += 1;
            }
        }
    }

    /// Each line after its speaker, safe to print.
    pub fn show(&self) -> Vec<String> {
        let heading = match self.earlier_lines {
            _ if self.lines.is_empty() => Some("nothing was said".into()),
            0 => None,
            earlier => Some(format!("the last {LINES} of {} lines:", earlier + LINES as u64)),
        };
        heading.into_iter().chain(self.lines.iter().map(Line::show)).collect()
    }
}

impl Line {
    fn show(&self) -> String {
        let speaker = if self.speaker == Side::Program { "program:   " } else { "interactor:" };
        let text = self.text.trim_ascii_end();
        let remark = match (text.len() > COLUMNS, self.has_ended) {
            (true, _) => "...",
            (false, false) => " (no line end)",
            (false, true) => "",
        };
        format!("{speaker} {}{remark}", printable(&text[..text.len().min(COLUMNS)])).trim_end().into()
    }
}
