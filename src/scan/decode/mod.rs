//! The one place where the bytes of a file become text.
//!
//! [`Decoder`] turns UTF-16 into UTF-8. [`Text`] does that too, and also makes the line ends plain.

mod text;
mod utf16;

pub use text::{Text, has_byte_order_mark};
pub use utf16::{Decoder, is_utf16};

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The largest file that is read whole: an `options` file or a rule file.
const LARGEST_MEGABYTES: usize = 16;

/// All of a file, as [`Text`] reads it. An error starts with the path.
pub fn read_text(path: &Path) -> Result<String, String> {
    let name = path.display();
    let largest = LARGEST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let text = File::open(path).and_then(Text::new);
    let read = text.and_then(|text| text.take(largest as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("{name}: {error}"))? > largest {
        return Err(format!("{name}: the file is larger than {LARGEST_MEGABYTES} MB"));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
        format!("{name}:{line}: it is neither UTF-8 nor UTF-16; save the file as UTF-8")
    })
}
