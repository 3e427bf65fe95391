//! Rewrites what people paste and save as the plain text that the kernels expect.

/// Stands in a token for any control character that is not white space.
pub const CONTROL: u8 = 0x7f;
/// So many bytes are looked at in one step, by vector code.
const BLOCK: usize = 32;

#[derive(Default)]
pub struct Cleaner {
    pub in_comment: bool,
    /// Whether `#` is a character like any other.
    pub keeps_hashes: bool,
    /// The same for full-width forms and exotic spaces.
    pub keeps_wide: bool,
}

impl Cleaner {
    /// Cleans `bytes[from..]` in place: comments and exotic spaces become spaces, full-width forms become ASCII.
    /// Returns the end of the clean text, and the end of the unfinished character that follows it.
    pub fn clean(&mut self, bytes: &mut [u8], from: usize) -> (usize, usize) {
        let (mut read, mut written) = (from, from);
        let mut next_look = from;
        while read < bytes.len() {
            if read >= next_look && !self.in_comment {
                let clean = clean_start(&bytes[read..]);
                if written < read {
                    bytes.copy_within(read..read + clean, written);
                }
                (read, written, next_look) = (read + clean, written + clean, read + clean + BLOCK);
                continue;
            }
            let (mut byte, mut width) = (bytes[read], 1);
            if !byte.is_ascii() && !self.in_comment {
                let ahead = &bytes[read..bytes.len().min(read + 3)];
                if ahead.len() < 3
                    && str::from_utf8(ahead).is_err_and(|e| e.valid_up_to() == 0 && e.error_len().is_none())
                {
                    break;
                }
                let character = ahead.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
                if character == Some('\u{feff}') && bytes[written - 1] <= b' ' && bytes[written - 1] != b'\r' {
                    read += 3;
                    continue;
                }
                let replaced = character.filter(|_| !self.keeps_wide).and_then(|c| Some((ascii(c)?, c.len_utf8())));
                (byte, width) = replaced.unwrap_or((byte, 1));
            }
            self.in_comment = (self.in_comment || byte == b'#' && !self.keeps_hashes) && byte != b'\n' && byte != b'\r';
            bytes[written] = match byte {
                _ if self.in_comment => b' ',
                0x1a => b' ',
                0..=8 | 14..=31 => CONTROL,
                _ => byte,
            };
            read += width;
            written += 1;
        }
        bytes.copy_within(read.., written);
        (written, written + bytes.len() - read)
    }
}

/// The bytes in the whole blocks at the start that need no cleaning.
fn clean_start(bytes: &[u8]) -> usize {
    let is_clean = |block: &&[u8; BLOCK]| !block.iter().fold(false, |has_dirt, &byte| has_dirt | is_dirt(byte));
    BLOCK * bytes.as_chunks().0.iter().take_while(is_clean).count()
}

/// Whether it is `#`, a control character or beyond ASCII.
#[inline(always)]
pub fn is_unusual(byte: u8) -> bool {
    // `#` changes places with the space, and so comes next after the control characters and those beyond ASCII.
    (byte ^ b'#' ^ b' ') as i8 <= 32
}

/// The same, but for white space.
#[inline(always)]
pub fn is_dirt(byte: u8) -> bool {
    is_unusual(byte) & (byte.wrapping_sub(b'\t') > b'\r' - b'\t')
}

fn ascii(character: char) -> Option<u8> {
    match character {
        '\u{ff01}'..='\u{ff5e}' => Some((character as u32 - 0xfee0) as u8),
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => Some(b' '),
        _ => character.is_whitespace().then_some(b' '),
    }
}
