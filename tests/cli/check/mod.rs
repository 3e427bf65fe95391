//! `grundy check`, and the running of programs that `time` and `stress` share with it.

#[cfg(unix)]
mod checkers;
#[cfg(unix)]
mod interactors;
#[cfg(unix)]
mod kattis;
#[cfg(target_os = "linux")]
mod memory;
mod pairs;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod remarks;
#[cfg(target_os = "linux")]
mod sanitizers;
#[cfg(unix)]
mod several;
mod solver;
#[cfg(unix)]
mod starting;
#[cfg(target_os = "linux")]
mod tidiness;

#[cfg(unix)]
pub use starting::script;
