//! guess.
