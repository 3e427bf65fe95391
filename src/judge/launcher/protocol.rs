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
    /// Variables to set, each with its value.
    pub environment: Vec<[OsString; 2]>,
}

#[derive(Clone)]
pub enum Target {
    /// A program, by its whole path. No shell's start is counted in its time.
    File(PathBuf),
    ShellLine(String),
}

impl Invocation {
    pub fn of(target: Target) -> Invocation {
        Invocation { target, arguments: Vec::new(), folder: PathBuf::new(), environment: Vec::new() }
    }

    /// Starts a file without a shell. Its path is made whole, so that it can run in another folder.
    pub fn direct(file: &Path, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Invocation, String> {
        Ok(Invocation {
            arguments: arguments.into_iter().map(|argument| argument.as_ref().into()).collect(),
            ..Invocation::of(Target::File(path::absolute(file).map_err(about(file))?))
        })
    }
}

/// What a program reads. Unless it has pipes, it writes to a file in the launcher's folder.
pub enum Feed {
    Nothing,
    File(PathBuf),
    /// The tickets of two [`os::PipeEnd`]s.
    Pipes {
        stdin: OsString,
        stdout: OsString,
    },
}

/// One run.
pub struct Request {
    pub invocation: Invocation,
    pub feed: Feed,
    /// The program is killed when it passes any of these.
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub output_limit: u64,
}

/// All but `Run` are for the program that is running, and do nothing once it has ended.
pub enum Order {
    Run(Request),
    Kill,
    /// Asks for one [`Reply::Idle`], as soon as a program with pipes is seen to wait.
    TellWhenIdle,
}

pub enum Reply {
    /// The first reply: the launcher's private folder.
    Ready(PathBuf),
    Ran(Measures),
    /// It has waited for so long.
    Idle(Duration),
    /// The system would not start the program, for this reason.
    NotStarted(String),
    /// The launcher itself failed.
    Failed(String),
}

/// How a program with pipes spent its time, as far as a look every few milliseconds shows.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    /// On a core, or waiting for one.
    pub busy: Duration,
    /// Asleep, since it was last busy.
    pub idle: Duration,
}

/// What the launcher saw of a run.
pub struct Measures {
    pub time: Duration,
    pub activity: Activity,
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
const NO_FEED: u64 = 0;
const INPUT_FILE: u64 = 1;
const PIPES: u64 = 2;
const RUN: u64 = 0;
const KILL: u64 = 1;
const TELL_WHEN_IDLE: u64 = 2;
const READY: u64 = 0;
const RAN: u64 = 1;
const NOT_STARTED: u64 = 2;
const FAILED: u64 = 3;
const IDLE: u64 = 4;
const NO_EXIT_CODE: u64 = u64::MAX;

impl Order {
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let mut message = Message::default();
        match self {
            Order::Run(request) => request.add_to(message.number(RUN)),
            Order::Kill => message.number(KILL),
            Order::TellWhenIdle => message.number(TELL_WHEN_IDLE),
        };
        message.send(pipe)
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Order> {
        match number(pipe)? {
            RUN => Request::receive(pipe).map(Order::Run),
            KILL => Ok(Order::Kill),
            TELL_WHEN_IDLE => Ok(Order::TellWhenIdle),
            _ => Err(ErrorKind::InvalidData.into()),
        }
    }
}

impl Request {
    fn add_to<'a>(&self, message: &'a mut Message) -> &'a mut Message {
        let Invocation { target, arguments, folder, environment } = &self.invocation;
        match target {
            Target::File(path) => message.number(FILE).string(path),
            Target::ShellLine(line) => message.number(SHELL_LINE).string(line),
        };
        message.strings(arguments).string(folder).strings(environment.as_flattened());
        match &self.feed {
            Feed::Nothing => message.number(NO_FEED),
            Feed::File(path) => message.number(INPUT_FILE).string(path),
            Feed::Pipes { stdin, stdout } => message.number(PIPES).string(stdin).string(stdout),
        };
        message.duration(self.time_limit).number(self.memory_limit).number(self.output_limit)
    }

    fn receive(pipe: &mut impl Read) -> io::Result<Request> {
        let invocation = Invocation {
            target: match number(pipe)? {
                FILE => Target::File(string(pipe)?.into()),
                SHELL_LINE => Target::ShellLine(text(pipe)?),
                _ => return Err(ErrorKind::InvalidData.into()),
            },
            arguments: strings(pipe)?,
            folder: string(pipe)?.into(),
            environment: strings(pipe)?.as_chunks().0.to_vec(),
        };
        Ok(Request {
            invocation,
            feed: match number(pipe)? {
                NO_FEED => Feed::Nothing,
                INPUT_FILE => Feed::File(string(pipe)?.into()),
                PIPES => Feed::Pipes { stdin: string(pipe)?, stdout: string(pipe)? },
                _ => return Err(ErrorKind::InvalidData.into()),
            },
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
            Reply::Idle(time) => message.number(IDLE).duration(*time),
            Reply::Ran(Measures { time, activity, usage, output_bytes, exit_code, exit }) => {
                let exit_code = exit_code.map_or(NO_EXIT_CODE, |code| u64::from(code as u32));
                message.number(RAN).duration(*time).duration(activity.busy).duration(activity.idle);
                message.duration(usage.cpu_time).number(usage.peak_memory);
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
            IDLE => Reply::Idle(duration(pipe)?),
            RAN => Reply::Ran(Measures {
                time: duration(pipe)?,
                activity: Activity { busy: duration(pipe)?, idle: duration(pipe)? },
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

    fn strings(&mut self, strings: &[OsString]) -> &mut Message {
        strings.iter().fold(self.number(strings.len() as u64), Message::string)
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

fn strings(pipe: &mut impl Read) -> io::Result<Vec<OsString>> {
    (0..number(pipe)?).map(|_| string(pipe)).collect()
}

fn text(pipe: &mut impl Read) -> io::Result<String> {
    Ok(string(pipe)?.to_string_lossy().into())
}
