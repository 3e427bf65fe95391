//! Text as editors and shells save it, made plain.

use super::Decoder;
use std::io::{self, BufReader, Chain, Cursor, Read};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const CTRL_Z: u8 = 0x1a;

/// Reads UTF-16 as UTF-8, drops a byte order mark, and ends every line with `\n`, the last too.
/// CRLF, CR and Ctrl-Z are line ends.
pub struct Text<R> {
    input: Chain<Cursor<Vec<u8>>, BufReader<Decoder<R>>>,
    /// The last byte that was read, as it was in the file.
    last: u8,
}

/// Whether the input starts with a byte order mark, of UTF-8 or of UTF-16.
pub fn has_byte_order_mark(input: impl Read) -> io::Result<bool> {
    Ok(read_head(BufReader::new(Decoder::new(input)))? == BYTE_ORDER_MARK)
}

/// As many bytes as a byte order mark has.
fn read_head(input: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(BYTE_ORDER_MARK.len() as u64).read_to_end(&mut head)?;
    Ok(head)
}

fn is_other_line_end(byte: u8) -> bool {
    byte == b'\r' || byte == CTRL_Z
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> io::Result<Text<R>> {
        let mut rest = BufReader::new(Decoder::new(input));
        let mut head = read_head(&mut rest)?;
        if head == BYTE_ORDER_MARK {
            head.clear();
        }
        Ok(Text { input: Cursor::new(head).chain(rest), last: b'\n' })
    }

    /// At the end of the input, writes a `\n` if the last line lacks one. Returns how many bytes it wrote.
    fn end_last_line(&mut self, buffer: &mut [u8]) -> usize {
        if buffer.is_empty() || self.last == b'\n' || is_other_line_end(self.last) {
            return 0;
        }
        buffer[0] = b'\n';
        self.last = b'\n';
        1
    }

    /// Turns every line end into one `\n`, in place. Returns how many bytes are left.
    fn replace_line_ends(&mut self, bytes: &mut [u8]) -> usize {
        // A fold, unlike `any`, compiles to vector code.
        let has_others = bytes.iter().fold(false, |found, &byte| found | is_other_line_end(byte));
        if !has_others && self.last != b'\r' {
            self.last = bytes[bytes.len() - 1];
            return bytes.len();
        }
        let mut kept = 0;
        for at in 0..bytes.len() {
            let byte = bytes[at];
            let ends_crlf = self.last == b'\r' && byte == b'\n';
            bytes[kept] = if is_other_line_end(byte) { b'\n' } else { byte };
            kept += usize::from(!ends_crlf);
            self.last = byte;
        }
        kept
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.input.read(buffer)?;
            if length == 0 {
                return Ok(self.end_last_line(buffer));
            }
            let kept = self.replace_line_ends(&mut buffer[..length]);
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}
