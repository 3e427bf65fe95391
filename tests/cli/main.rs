//! The `grundy` binary, run as a user runs it.

mod answers;
mod arguments;
mod catalogue;
mod check;
mod desk;
mod export;
mod files;
mod generate;
mod guess;
#[cfg(unix)]
mod hunt;
mod inputs;
mod language;
mod layouts;
mod manual;
#[cfg(unix)]
mod oracle;
#[cfg(unix)]
mod own_files;
mod patterns;
mod playout;
mod problems;
mod release;
mod rule_exports;
mod rule_games;
mod rules;
mod samples;
#[cfg(target_os = "linux")]
mod sandboxes;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod transcript;

use desk::{Desk, utf16};
