//! The language of rule files: judge problems, examples, and results beside those of CPython.

mod aliasing;
mod cases;
mod cpython;
mod examples;
mod problems;
