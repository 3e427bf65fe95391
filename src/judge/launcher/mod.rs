//! The small process that starts, watches and kills programs: a second copy of this binary.
//!
//! A child's peak memory starts at that of its parent, so the parent has to be small. The launcher also outlives
//! `grundy` however that ends: at the end of its standard input it kills the program and removes its folder.
//!
//! This file is `grundy`'s end, `serve` is the launcher's, and `protocol` is what passes between them.

mod protocol;
mod serve;

pub(super) use protocol::{Feed, Invocation, Measures, Order, Request, Target};
pub use serve::serve;

use super::RunError;
use crate::os;
use protocol::Reply;
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

/// The argument that makes this binary a launcher.
pub const FLAG: &str = "--internal-launcher";
/// The names in the launcher's folder of the last run's standard output and error.
const STDOUT: &str = "program.stdout";
const STDERR: &str = "program.stderr";

/// A running launcher. Nothing that it starts or stores outlasts this.
pub(super) struct Launcher {
    process: Child,
    replies: Mutex<BufReader<ChildStdout>>,
    farewell: Option<os::Farewell>,
    folder: PathBuf,
}

impl Launcher {
    pub fn start() -> Result<Launcher, RunError> {
        let mut command = Command::new(env::current_exe().map_err(lost)?);
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = os::in_own_group(&mut command).spawn().map_err(lost)?;
        let farewell = process.stdin.as_ref().map(|pipe| os::Farewell::new(&process, pipe));
        let replies = Mutex::new(BufReader::new(process.stdout.take().expect("it is piped")));
        let mut launcher = Launcher { process, replies, farewell, folder: PathBuf::new() };
        match launcher.reply()? {
            Reply::Ready(folder) => launcher.folder = folder,
            Reply::Failed(reason) => return Err(reason.into()),
            _ => return Err(lost(ErrorKind::InvalidData.into())),
        }
        Ok(launcher)
    }

    /// Its private temporary folder, by its whole path.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn stdout(&self) -> PathBuf {
        self.folder.join(STDOUT)
    }

    pub fn stderr(&self) -> PathBuf {
        self.folder.join(STDERR)
    }

    /// A [`RunError::CannotStart`] from here holds only the system's reason.
    pub fn run(&self, request: Request) -> Result<Measures, RunError> {
        self.order(Order::Run(request))?;
        self.wait(drop)
    }

    pub fn order(&self, order: Order) -> Result<(), RunError> {
        order.send(&mut self.process.stdin.as_ref().expect("it is piped")).map_err(lost)
    }

    /// Waits for the end of the run that was ordered, and passes on what comes of [`Order::TellWhenIdle`].
    pub fn wait(&self, on_idle: impl Fn(Duration)) -> Result<Measures, RunError> {
        loop {
            match self.reply()? {
                Reply::Idle(time) => on_idle(time),
                Reply::Ran(measures) => return Ok(measures),
                Reply::NotStarted(reason) => return Err(RunError::CannotStart(reason)),
                Reply::Failed(reason) => return Err(reason.into()),
                Reply::Ready(_) => return Err(lost(ErrorKind::InvalidData.into())),
            }
        }
    }

    /// The feed of a program that reads and writes these ends.
    pub fn feed_of(&self, stdin: &os::PipeEnd, stdout: &os::PipeEnd) -> io::Result<Feed> {
        Ok(Feed::Pipes { stdin: stdin.lend(&self.process)?, stdout: stdout.lend(&self.process)? })
    }

    fn reply(&self) -> Result<Reply, RunError> {
        Reply::receive(&mut *self.replies.lock().expect("reading does not panic")).map_err(lost)
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.farewell = None;
        // `wait` first closes the launcher's input. One that was killed has left its folder.
        if !self.process.wait().is_ok_and(|status| status.success()) {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

fn lost(error: io::Error) -> RunError {
    RunError::Other(format!("cannot reach the process that runs the program: {error}"))
}
