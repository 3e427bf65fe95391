//! Arguments, the terminal and exit codes; a file per command.

mod check;
mod export;
mod flags;
mod games;
mod generate;
mod guess;
mod help;
mod input;
mod output;
mod pattern;
mod problems;
mod resolve;
mod saving;
mod setup;
mod solve;
mod stress;
mod table;
mod table_plan;
mod terminal;
mod time;
mod validate;

use crate::judge::launcher;
use crate::options::Args;
use crate::oracle::Stop;
use crate::problem::SolveError;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

struct Command {
    name: &'static str,
    run: fn(Args) -> Outcome,
    /// Its page of the manual.
    page: &'static str,
    takes_problem: bool,
}

const COMMANDS: &[Command] = &[
    Command { name: "check", run: check::run, page: "check", takes_problem: true },
    Command { name: "export", run: export::run, page: "submit", takes_problem: true },
    Command { name: "games", run: games::run, page: "games", takes_problem: false },
    Command { name: "generate", run: generate::run, page: "stress", takes_problem: true },
    Command { name: "guess", run: guess::run, page: "guess", takes_problem: true },
    Command { name: "help", run: help::run, page: "usage", takes_problem: false },
    Command { name: "pattern", run: pattern::run, page: "patterns", takes_problem: true },
    Command { name: "problems", run: problems::run, page: "problems", takes_problem: false },
    Command { name: "stress", run: stress::run, page: "stress", takes_problem: true },
    Command { name: "table", run: table::run, page: "patterns", takes_problem: true },
    Command { name: "time", run: time::run, page: "stress", takes_problem: true },
    Command { name: "validate", run: validate::run, page: "stress", takes_problem: true },
];

/// Why a command stopped.
enum Failure {
    /// Bad usage or input, or a stated limit passed.
    Refused(String),
    /// Standard output could not be written. Every other I/O error is `Refused`, with its path.
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Refused(message)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        Failure::Refused(stop.message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Failure {
        match error {
            SolveError::Input(message) | SolveError::Stopped(Stop { message, .. }) => Failure::Refused(message),
            SolveError::Output(error) => Failure::Output(error),
        }
    }
}

/// Whether all that the command checked was right.
type Outcome = Result<bool, Failure>;

/// Runs the command line of the `grundy` binary.
pub fn main() -> ExitCode {
    let message = match run() {
        Ok(passed) => return ExitCode::from(u8::from(!passed)),
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => format!("cannot write the output: {error}"),
        Err(Failure::Refused(message)) => message,
    };
    warn(&message);
    ExitCode::from(2)
}

fn run() -> Outcome {
    let words =
        std::env::args_os().skip(1).map(|word| word.into_string().map_err(|word| format!("{word:?} is not UTF-8")));
    let words = words.collect::<Result<Vec<String>, String>>()?;
    let first = words.first().map_or("", String::as_str);
    if first == launcher::FLAG {
        return Ok(launcher::serve().is_ok());
    }
    // After `--`, a file may have a command's name.
    let leading = Args::new(words.iter().take_while(|word| *word != "--").cloned()).operands;
    let command = COMMANDS.iter().find(|command| leading.first().is_some_and(|first| first == command.name));
    let mut args = Args::new(words);
    args.operands.drain(..usize::from(command.is_some()));
    if args.switch("--help")? {
        command.map_or_else(|| help::show("usage"), help::show_command)
    } else if args.switch("--version")? {
        print(concat!("grundy ", env!("CARGO_PKG_VERSION"), "\n"))
    } else {
        args.refuse_unknown(|spec| spec.is_for(command.map_or("", |command| command.name)))?;
        match command {
            Some(command) => (command.run)(args),
            None => solve::run(args),
        }
    }
}

fn print(text: &str) -> Outcome {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    Ok(true)
}

fn warn(message: &str) {
    // With stderr gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "grundy: {message}");
}
