//! The limits of judge systems, as read from their source, and a way to run a program under them.

use crate::desk::{Report, feed, has};
use crate::export::batch::{Batch, Compiler, GCC};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Any,
    RefuseThreads,
    KillThreads,
    /// Kills on any call that QDUOJ does not list for C++. The run times of Rust and Python need more to start.
    ShortList,
}

/// The sizes are in megabytes, for a problem with a limit of 256.
#[derive(Clone, Copy, Debug)]
pub struct Mock {
    pub stack: u32,
    pub address_space: u32,
    pub data: u32,
    pub filter: Filter,
    /// Without random places, the libraries lie 128 MB below the top of the stack.
    pub has_random_places: bool,
}

const UNLIMITED: u32 = 0;

pub const SHELL: Mock =
    Mock { stack: 8, address_space: UNLIMITED, data: UNLIMITED, filter: Filter::Any, has_random_places: true };
pub const HUSTOJ: Mock = Mock { stack: 256, address_space: 384, filter: Filter::KillThreads, ..SHELL };
pub const QDUOJ: Mock = Mock { stack: 128, filter: Filter::ShortList, ..SHELL };
pub const DMOJ: Mock = Mock { stack: UNLIMITED, address_space: 320, data: 256, filter: Filter::RefuseThreads, ..SHELL };
/// Also Kattis' problemtools, which allows threads.
pub const ISOLATE: Mock = Mock { stack: UNLIMITED, address_space: 256, filter: Filter::RefuseThreads, ..SHELL };
pub const HYDRO: Mock = Mock { address_space: 256, ..SHELL };
pub const JUDGES: [Mock; 5] = [HUSTOJ, QDUOJ, DMOJ, ISOLATE, HYDRO];

/// `sandbox.c`, compiled.
pub struct Sandbox(Batch);

impl Sandbox {
    /// `None` without a compiler, or where this process may not set such limits for a child.
    pub fn build() -> Option<Sandbox> {
        let gcc = Compiler { flags: "-x c -Wall -Wextra -Werror", ..GCC };
        let sandbox = Sandbox(GCC.is_here().then(|| gcc.compile(include_str!("sandbox.c")).unwrap())?);
        let strictest = Mock { has_random_places: false, ..ISOLATE };
        has("seccomp, ptrace and setrlimit", sandbox.run(strictest, &Command::new("/bin/true"), "").0.code == 0)
            .then_some(sandbox)
    }

    /// What came of it, and its peak address space in megabytes.
    pub fn run(&self, mock: Mock, program: &Command, input: &str) -> (Report, u32) {
        let filter = match mock.filter {
            Filter::Any => "any",
            Filter::RefuseThreads => "refuse-threads",
            Filter::KillThreads => "kill-threads",
            Filter::ShortList => "short-list",
        };
        let mut command = Command::new(self.0.program());
        command.args([mock.stack, mock.address_space, mock.data].map(|size| size.to_string()));
        command.args([filter, if mock.has_random_places { "random" } else { "fixed" }]);
        let report = feed(command.arg(program.get_program()).args(program.get_args()), input);
        let kilobytes: u32 = report.err.lines().last().unwrap().parse().unwrap();
        (report, kilobytes / 1024)
    }
}
