//! Runs a checked rule file.
