//! A formula from examples.
