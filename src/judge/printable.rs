//! Any bytes, made safe to print.

/// The bytes on one line, with escapes for what is not UTF-8, cannot be seen, or would steer a terminal.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                ' '..='~' => text.push(character),
                _ => text.extend(character.escape_debug()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

/// The same line by line, without blanks at the ends of lines or empty lines after the last.
pub fn printable_lines(bytes: &[u8]) -> Vec<String> {
    let lines = bytes.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| printable(line.trim_ascii_end())).collect()
}

/// How many bytes at the start are the rest of a UTF-8 character that began before them.
pub fn rest_of_character(bytes: &[u8]) -> usize {
    let is_continuation = |byte: &&u8| *byte & 0b1100_0000 == 0b1000_0000;
    bytes.iter().take(3).take_while(is_continuation).count()
}
