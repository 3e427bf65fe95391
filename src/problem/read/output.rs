//! Collects answers, and writes them in large pieces.

use crate::problem::Wording;
use std::io::{self, Write};

const BUFFER: usize = 64 << 10;
/// A line up to this long is copied in one step, whatever its length.
const PADDED: usize = 32;

/// Where answers go. Any of the threads that scan a file may write there.
pub type Sink<'a> = dyn Write + Send + 'a;

/// The losing and the winning line, each padded, and with its length.
type Lines = [([u8; PADDED], usize); 2];

pub struct Output<'a> {
    sink: &'a mut Sink<'a>,
    wording: &'a Wording,
    buffer: Vec<u8>,
    /// The bytes that have gone to the sink.
    flushed: usize,
    /// Set if they are short and have no case number.
    lines: Option<Lines>,
    /// Whether joined answers have begun a line.
    is_open: bool,
    /// What goes before the next answer on that line.
    gap: &'static str,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut Sink<'a>, wording: &'a Wording) -> Output<'a> {
        let pad = |word: &str| {
            let (line, mut padded) = (format!("{}{word}\n", wording.prefix), [0; PADDED]);
            padded.get_mut(..line.len()).filter(|_| !wording.prefix.contains("{}"))?.copy_from_slice(line.as_bytes());
            Some((padded, line.len()))
        };
        let lines = pad(&wording.lose).zip(pad(&wording.win)).map(Into::into);
        Output { sink, wording, buffer: Vec::new(), flushed: 0, lines, is_open: false, gap: "" }
    }

    /// Joined answers have their line even if there are none.
    pub fn begin_queries(&mut self, case: u64) {
        if self.wording.join {
            self.open(case);
        }
    }

    /// Starts a line with the prefix, unless one is open.
    fn open(&mut self, number: u64) {
        if !std::mem::replace(&mut self.is_open, true) && !self.wording.prefix.is_empty() {
            self.buffer.extend(self.wording.prefix.replace("{}", &number.to_string()).bytes());
        }
    }

    pub fn close(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.buffer.push(b'\n');
            self.gap = "";
        }
    }

    pub fn answer(&mut self, number: u64, text: &str) -> io::Result<()> {
        self.open(number);
        self.buffer.extend_from_slice(std::mem::replace(&mut self.gap, self.wording.gap).as_bytes());
        self.buffer.extend_from_slice(text.as_bytes());
        if !self.wording.join {
            self.close();
        }
        self.spill()
    }

    /// The bytes so far.
    pub fn length(&self) -> usize {
        self.flushed + self.buffer.len()
    }

    pub fn remark(&mut self, line: &str) {
        self.buffer.extend(format!("  {line}\n").bytes());
    }

    /// A line for each of the cases from `number` on.
    #[inline]
    pub fn winners(&mut self, number: u64, winners: &[bool]) -> io::Result<()> {
        let Some(lines) = &self.lines else {
            return winners
                .iter()
                .zip(number..)
                .try_for_each(|(&wins, number)| self.answer(number, self.wording.word(wins)).map(|()| self.close()));
        };
        match lines.map(|(_, length)| length) {
            [2, 2] => append_equal::<2>(&mut self.buffer, lines, winners),
            [..=8, ..=8] => append_padded::<8>(&mut self.buffer, lines, winners),
            _ => append_padded::<PADDED>(&mut self.buffer, lines, winners),
        }
        self.spill()
    }

    #[inline]
    fn spill(&mut self) -> io::Result<()> {
        if self.buffer.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.sink.write_all(&self.buffer).and_then(|()| self.sink.flush());
        self.flushed += self.buffer.len();
        self.buffer.clear();
        written
    }
}

/// Both lines have `LENGTH` bytes. This compiles to vector code.
fn append_equal<const LENGTH: usize>(buffer: &mut Vec<u8>, lines: &Lines, winners: &[bool]) {
    let [lose, win]: [[u8; LENGTH]; 2] = lines.map(|(line, _)| std::array::from_fn(|index| line[index]));
    let start = buffer.len();
    buffer.resize(start + winners.len() * LENGTH, 0);
    for (line, &wins) in buffer[start..].as_chunks_mut().0.iter_mut().zip(winners) {
        *line = if wins { win } else { lose };
    }
}

/// Copies `WIDTH` bytes for each line, over the padding of the line before.
fn append_padded<const WIDTH: usize>(buffer: &mut Vec<u8>, lines: &Lines, winners: &[bool]) {
    let mut end = buffer.len();
    buffer.resize(end + winners.len() * WIDTH, 0);
    let bytes = &mut buffer[..];
    for &wins in winners {
        let (line, length) = &lines[usize::from(wins)];
        bytes[end..][..WIDTH].copy_from_slice(&line[..WIDTH]);
        end += length;
    }
    buffer.truncate(end);
}
