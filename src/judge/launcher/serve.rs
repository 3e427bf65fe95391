//! The launcher's own end: it runs one request after another.

use super::protocol::{Activity, Feed, Invocation, Measures, Order, Reply, Request, Target};
use super::{STDERR, STDOUT};
use crate::judge::{about, fresh_file};
use crate::os::{self, PipeEnd, Tree, Usage, Waiter, shell};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
use std::path::{self, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

/// How often a running program's memory and output are looked at.
const TICK: Duration = Duration::from_millis(5);
/// The first looks come sooner, since the address space of a program that has ended is not known.
const FIRST_TICK: Duration = Duration::from_millis(1);
/// Past this size the file of standard error starts again, since only its end is shown.
const STDERR_LIMIT: u64 = 16 << 20;
/// A program that is seen to sleep for this long is waiting.
const IDLE_AFTER: Duration = Duration::from_millis(50);

enum Event {
    Order(Order),
    /// Standard input has ended: `grundy` is done, or dead.
    Closed,
    Exited(Exit),
}

/// The end of a program's first process.
struct Exit {
    status: io::Result<ExitStatus>,
    usage: Usage,
    at: Instant,
    activity: Activity,
}

/// The files of one run.
struct Streams {
    stdin: Option<File>,
    /// If there is one, the file of standard output stays empty.
    stdout_pipe: Option<File>,
    stdout: File,
    stderr: File,
}

struct Server {
    folder: PathBuf,
    sender: Sender<Event>,
    events: Receiver<Event>,
    replies: Box<dyn Write + Send>,
    is_closed: bool,
}

/// Serves requests until standard input ends.
pub fn serve() -> io::Result<()> {
    os::become_launcher();
    let mut server = match Server::new(os::raw_stdout()?) {
        Ok(server) => server,
        Err(reason) => return Reply::Failed(reason).send(&mut os::raw_stdout()?),
    };
    Reply::Ready(server.folder.clone()).send(&mut server.replies)?;
    while !server.is_closed
        && let Ok(Event::Order(order)) = server.events.recv()
    {
        if let Order::Run(request) = order {
            server.run(&request).unwrap_or_else(Reply::Failed).send(&mut server.replies)?;
        }
    }
    Ok(())
}

fn cannot_run(error: io::Error) -> String {
    format!("cannot run the program: {error}")
}

impl Server {
    fn new(replies: Box<dyn Write + Send>) -> Result<Server, String> {
        let (sender, events) = mpsc::channel();
        let orders = sender.clone();
        thread::Builder::new().spawn(move || listen(orders)).map_err(cannot_run)?;
        let folder = env::temp_dir().join(format!("grundy-{:016x}", RandomState::new().hash_one(0)));
        let whole_path = path::absolute(&folder).map_err(about(&folder))?;
        os::create_private_folder(&folder)
            .map_err(|error| format!("cannot make the temporary folder {}: {error}", folder.display()))?;
        Ok(Server { folder: whole_path, sender, events, replies, is_closed: false })
    }

    fn run(&mut self, request: &Request) -> Result<Reply, String> {
        let (stdin, stdout_pipe) = match &request.feed {
            Feed::Nothing => (None, None),
            Feed::File(input) => (Some(File::open(input).map_err(about(input))?), None),
            Feed::Pipes { stdin, stdout } => (
                Some(PipeEnd::borrow(stdin, false).map_err(cannot_run)?),
                Some(PipeEnd::borrow(stdout, true).map_err(cannot_run)?),
            ),
        };
        let streams = Streams {
            stdin,
            stdout_pipe,
            stdout: fresh_file(&self.folder.join(STDOUT))?,
            stderr: fresh_file(&self.folder.join(STDERR))?,
        };
        os::set_stack_of_children(request.memory_limit);

        let start = Instant::now();
        let (mut tree, waiter) = match spawn(&request.invocation, &streams) {
            Ok(started) => started,
            Err(error) => return Ok(Reply::NotStarted(error.to_string())),
        };
        let mut exit = match self.report_exit(waiter) {
            Ok(()) => self.watch(&mut tree, request, &streams, start),
            Err(error) => {
                Exit { status: Err(error), usage: Usage::default(), at: start, activity: Activity::default() }
            }
        };
        tree.sweep(&mut exit.usage);
        let status = exit.status.map_err(cannot_run)?;
        Ok(Reply::Ran(Measures {
            time: exit.at - start,
            activity: exit.activity,
            usage: exit.usage,
            output_bytes: size(&streams.stdout),
            exit_code: status.code(),
            exit: os::describe_exit(status),
        }))
    }

    /// Has a thread send [`Event::Exited`] when the program ends.
    fn report_exit(&self, waiter: Waiter) -> io::Result<()> {
        let sender = self.sender.clone();
        let wait = move || {
            let mut usage = Usage::default();
            let status = waiter.wait(&mut usage);
            let _ =
                sender.send(Event::Exited(Exit { status, usage, at: Instant::now(), activity: Activity::default() }));
        };
        thread::Builder::new().spawn(wait).map(drop)
    }

    /// Waits for the program to end, and kills it if it passes a limit first.
    fn watch(&mut self, tree: &mut Tree, request: &Request, streams: &Streams, start: Instant) -> Exit {
        let mut seen = Usage::default();
        let mut is_killed = false;
        let mut activity = Activity::default();
        let mut last_look = start;
        // Since when `grundy` has been waiting to hear that the program is idle.
        let mut asked_at = None;
        loop {
            let time_left = request.time_limit.checked_sub(start.elapsed());
            let is_over_a_limit = time_left.is_none()
                || seen.peak_memory > request.memory_limit
                || size(&streams.stdout) > request.output_limit;
            is_killed |= is_over_a_limit || self.is_closed;
            if is_killed {
                tree.kill();
            }
            let tick = start.elapsed().clamp(FIRST_TICK, TICK);
            match self.events.recv_timeout(time_left.unwrap_or(tick).min(tick)) {
                Ok(Event::Exited(mut exit)) => {
                    exit.usage.peak_memory = exit.usage.peak_memory.max(seen.peak_memory);
                    exit.usage.peak_address_space = seen.peak_address_space;
                    exit.activity = activity;
                    return exit;
                }
                Ok(Event::Order(Order::Kill)) => is_killed = true,
                Ok(Event::Order(Order::TellWhenIdle)) => asked_at = Some(Instant::now()),
                Ok(Event::Closed | Event::Order(Order::Run(_))) => self.is_closed = true,
                Err(_) => tree.note_memory(&mut seen),
            }
            if streams.stdout_pipe.is_some() && !is_killed {
                let since = mem::replace(&mut last_look, Instant::now()).elapsed();
                activity = match tree.is_busy() {
                    true => Activity { busy: activity.busy + since, idle: Duration::ZERO },
                    false => Activity { idle: activity.idle + since, ..activity },
                };
            }
            if asked_at.take_if(|asked_at| asked_at.elapsed().min(activity.idle) >= IDLE_AFTER).is_some() {
                self.is_closed |= Reply::Idle(activity.idle).send(&mut self.replies).is_err();
            }
            if size(&streams.stderr) > STDERR_LIMIT {
                // Should this fail, the time limit still bounds the file.
                let _ = (&streams.stderr).rewind().and_then(|()| streams.stderr.set_len(0));
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // There is nobody left to tell of a failure.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Passes on the orders from standard input. A send fails only when the launcher is ending anyway.
fn listen(events: Sender<Event>) {
    while let Ok(order) = Order::receive(&mut io::stdin()) {
        let _ = events.send(Event::Order(order));
    }
    let _ = events.send(Event::Closed);
}

fn spawn(invocation: &Invocation, streams: &Streams) -> io::Result<(Tree, Waiter)> {
    let start = |command: &mut Command| {
        if !invocation.folder.as_os_str().is_empty() {
            command.current_dir(&invocation.folder);
        }
        match &streams.stdin {
            Some(file) => command.stdin(file.try_clone()?),
            None => command.stdin(Stdio::null()),
        };
        command.envs(invocation.environment.iter().map(|[name, value]| (name, value)));
        let stdout = streams.stdout_pipe.as_ref().unwrap_or(&streams.stdout);
        Tree::spawn(command.stdout(stdout.try_clone()?).stderr(streams.stderr.try_clone()?))
    };
    match &invocation.target {
        Target::ShellLine(line) => start(&mut shell::command(line, &invocation.arguments)),
        Target::File(program) => start(Command::new(program).args(&invocation.arguments)).or_else(|error| {
            let mut script = shell::as_script(program, &error).ok_or(error)?;
            start(script.args(&invocation.arguments))
        }),
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
