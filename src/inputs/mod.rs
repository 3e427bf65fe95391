//! Generates, validates, shrinks and writes a problem's cases.
