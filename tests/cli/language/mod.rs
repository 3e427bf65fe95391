//! The language of rule files: judge problems, examples, and results beside those of CPython.

mod aliasing;
mod cpython;
mod examples;
mod problems;

fn has_python() -> bool {
    crate::desk::has("python3", std::process::Command::new("python3").arg("--version").output().is_ok())
}
