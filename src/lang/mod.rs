//! Parses, types and runs a rule file.
