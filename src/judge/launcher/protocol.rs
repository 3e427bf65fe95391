//! What `grundy` and its launcher say to each other. Both ends are the same binary, so the format is free to change.

use crate::judge::about;
use crate::os;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

/// What to start.
#[derive(Clone)]
pub struct Invocation {
    pub target: Target,
    pub arguments: Vec<OsString>,
    /// The folder to run in; empty for the current one.
    pub folder: PathBuf,
}

#[derive(Clone)]
pub enum Target {
    /// A program, by its whole path. No shell's start is counted in its time.
    File(PathBuf),
    ShellLine(String),
}

impl Invocation {
    /// Starts a file without a shell. Its path is made whole, so that it can run in another folder.
    pub fn direct(file: &Path, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Invocation, String> {
        Ok(Invocation {
            target: Target::File(path::absolute(file).map_err(about(file))?),
            arguments: arguments.into_iter().map(|argument| argument.as_ref().into()).collect(),
            folder: PathBuf::new(),
        })
    }
}

/// One run.
pub struct Request {
    pub invocation: Invocation,
    /// The file for standard input; empty for none.
    pub input: PathBuf,
    /// The program is killed when it passes any of these.
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub output_limit: u64,
}

pub enum Reply {
    /// The first reply: the launcher's private folder.
    Ready(PathBuf),
    Ran(Measures),
    /// The system would not start the program, for this reason.
    NotStarted(String),
    /// The launcher itself failed.
    Failed(String),
}

/// What the launcher saw of a run.
pub struct Measures {
    pub time: Duration,
    pub usage: os::Usage,
    pub output_bytes: u64,
    /// `None` after a signal.
    pub exit_code: Option<i32>,
    /// The exit code or the signal, in words.
    pub exit: String,
}

/// The first number of a message, or of a part, says which variant follows.
const FILE: u64 = 0;
const SHELL_LINE: u64 = 1;
const READY: u64 = 0;
const RAN: u64 = 1;
const NOT_STARTED: u64 = 2;
const FAILED: u64 = 3;
const NO_EXIT_CODE: u64 = u64::MAX;

impl Request {
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let mut message = Message::default();
        match &self.invocation.target {
            Target::File(path) => message.number(FILE).string(path),
            Target::ShellLine(line) => message.number(SHELL_LINE).string(line),
        };
        message.number(self.invocation.arguments.len() as u64);
        for argument in &self.invocation.arguments {
            message.string(argument);
        }
        message.string(&self.invocation.folder).string(&self.input);
        message.duration(self.time_limit).number(self.memory_limit).number(self.output_limit).send(pipe)
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Request> {
        let target = match number(pipe)? {
            FILE => Target::File(string(pipe)?.into()),
            SHELL_LINE => Target::ShellLine(text(pipe)?),
            _ => return Err(ErrorKind::InvalidData.into()),
        };
        let arguments = (0..number(pipe)?).map(|_| string(pipe)).collect::<io::Result<_>>()?;
        Ok(Request {
            invocation: Invocation { target, arguments, folder: string(pipe)?.into() },
            input: string(pipe)?.into(),
            time_limit: duration(pipe)?,
            memory_limit: number(pipe)?,
            output_limit: number(pipe)?,
        })
    }
}

impl Reply {
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let mut message = Message::default();
        match self {
            Reply::Ready(folder) => message.number(READY).string(folder),
            Reply::NotStarted(reason) => message.number(NOT_STARTED).string(reason),
            Reply::Failed(reason) => message.number(FAILED).string(reason),
            Reply::Ran(Measures { time, usage, output_bytes, exit_code, exit }) => {
                let exit_code = exit_code.map_or(NO_EXIT_CODE, |code| u64::from(code as u32));
                message.number(RAN).duration(*time).duration(usage.cpu_time).number(usage.peak_memory);
                message.number(usage.peak_address_space).number(*output_bytes).number(exit_code).string(exit)
            }
        };
        message.send(pipe)
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Reply> {
        Ok(match number(pipe)? {
            READY => Reply::Ready(string(pipe)?.into()),
            NOT_STARTED => Reply::NotStarted(text(pipe)?),
            FAILED => Reply::Failed(text(pipe)?),
            RAN => Reply::Ran(Measures {
                time: duration(pipe)?,
                usage: os::Usage {
                    cpu_time: duration(pipe)?,
                    peak_memory: number(pipe)?,
                    peak_address_space: number(pipe)?,
                },
                output_bytes: number(pipe)?,
                exit_code: u32::try_from(number(pipe)?).ok().map(|code| code as i32),
                exit: text(pipe)?,
            }),
            _ => return Err(ErrorKind::InvalidData.into()),
        })
    }
}

/// A message as it is put together: a number is 8 bytes, and a string is its length and then its bytes.
#[derive(Default)]
struct Message(Vec<u8>);

impl Message {
    fn number(&mut self, number: u64) -> &mut Message {
        self.0.extend(number.to_le_bytes());
        self
    }

    fn duration(&mut self, duration: Duration) -> &mut Message {
        self.number(duration.as_nanos().try_into().unwrap_or(u64::MAX))
    }

    fn string(&mut self, string: impl AsRef<OsStr>) -> &mut Message {
        let bytes = string.as_ref().as_encoded_bytes();
        self.number(bytes.len() as u64).0.extend(bytes);
        self
    }

    fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        pipe.write_all(&self.0)?;
        pipe.flush()
    }
}

fn number(pipe: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    pipe.read_exact(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

fn duration(pipe: &mut impl Read) -> io::Result<Duration> {
    number(pipe).map(Duration::from_nanos)
}

fn string(pipe: &mut impl Read) -> io::Result<OsString> {
    let length = number(pipe)?;
    let mut bytes = Vec::new();
    pipe.take(length).read_to_end(&mut bytes)?;
    Ok(os::string_from_bytes(bytes))
}

fn text(pipe: &mut impl Read) -> io::Result<String> {
    Ok(string(pipe)?.to_string_lossy().into())
}
