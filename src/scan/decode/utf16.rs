//! UTF-16 input, which is what PowerShell's `>` writes, as UTF-8.

use std::io::{self, ErrorKind, Read};

/// The units that start a character of two units.
const HIGH_SURROGATES: std::ops::Range<u16> = 0xd800..0xdc00;
/// The most bytes of UTF-8 that one unit of UTF-16 gives.
const BYTES_PER_UNIT: usize = 3;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// UTF-16 shows in the first two bytes: a byte order mark, or an ASCII character beside a zero.
    fn of(head: &[u8]) -> Encoding {
        match head {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Bytes,
        }
    }
}

/// Whether a file that starts with these bytes is UTF-16.
pub fn is_utf16(head: &[u8]) -> bool {
    matches!(Encoding::of(head), Encoding::Utf16(_))
}

/// Passes bytes through, unless the first two show UTF-16. Reads need room for at least 8 bytes.
pub struct Decoder<R> {
    input: R,
    encoding: Encoding,
    undecoded: Vec<u8>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Decoder<R> {
        Decoder { input, encoding: Encoding::Unknown, undecoded: Vec::new(), ended: false }
    }

    /// Whether what it has given so far is the input's own bytes.
    pub fn passes_bytes_through(&self) -> bool {
        matches!(self.encoding, Encoding::Bytes)
    }

    /// Never reads past an end of input, which at a terminal would wait for a second one.
    fn read_raw(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            match self.input.read(buffer) {
                Ok(0) => self.ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }

    fn read_utf16(&mut self, buffer: &mut [u8], unit: fn([u8; 2]) -> u16) -> io::Result<usize> {
        loop {
            let pairs = self.undecoded.as_chunks::<2>().0;
            let mut count = pairs.len().min(buffer.len() / BYTES_PER_UNIT);
            if count > 0 && !self.ended && HIGH_SURROGATES.contains(&unit(pairs[count - 1])) {
                count -= 1;
            }
            if count > 0 {
                let mut written = 0;
                for character in char::decode_utf16(pairs[..count].iter().map(|&pair| unit(pair))) {
                    written +=
                        character.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut buffer[written..]).len();
                }
                self.undecoded.drain(..2 * count);
                return Ok(written);
            }
            if self.ended {
                return std::mem::take(&mut self.undecoded).as_slice().read(buffer);
            }
            let length = self.read_raw(buffer)?;
            self.undecoded.extend_from_slice(&buffer[..length]);
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.encoding {
            Encoding::Bytes => self.read_raw(buffer),
            Encoding::Utf16(unit) => self.read_utf16(buffer, unit),
            Encoding::Unknown => {
                let mut length = self.read_raw(buffer)?;
                if length == 1 {
                    length += self.read_raw(&mut buffer[1..])?;
                }
                self.encoding = Encoding::of(&buffer[..length]);
                if let Encoding::Bytes = self.encoding {
                    return Ok(length);
                }
                self.undecoded = buffer[..length].to_vec();
                self.read(buffer)
            }
        }
    }
}
