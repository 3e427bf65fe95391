//! Opens a command's input: a file, or standard input.

use crate::os;
use crate::problem::Feed;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

pub enum Source {
    /// A regular file.
    File(File),
    Stream(Box<dyn Read>, Feed),
}

/// The file, or standard input for `-` or none, with its name in messages.
pub fn source(path: Option<String>) -> Result<(String, Source), String> {
    if let Some(path) = path.filter(|path| path != "-") {
        let file = File::open(&path).map_err(|error| format!("{path}: {error}"))?;
        let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        return Ok((path, if is_regular { Source::File(file) } else { Source::Stream(Box::new(file), Feed::Pipe) }));
    }
    if let Some(file) = os::stdin_file() {
        return Ok(("stdin".into(), Source::File(file)));
    }
    let feed = if io::stdin().is_terminal() { Feed::Terminal } else { Feed::Pipe };
    if feed == Feed::Pipe {
        os::widen_stdin_pipe();
    }
    Ok(("stdin".into(), Source::Stream(os::raw_stdin().map_err(|error| format!("stdin: {error}"))?, feed)))
}

/// The same, for a command that only reads on.
pub fn open(path: Option<String>) -> Result<(String, Box<dyn Read>, Feed), String> {
    Ok(match source(path)? {
        (name, Source::File(file)) => (name, Box::new(file), Feed::File),
        (name, Source::Stream(bytes, feed)) => (name, bytes, feed),
    })
}
