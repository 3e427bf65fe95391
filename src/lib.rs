//! Stone-taking games. The `grundy` command solves them; this library finds the pattern in a heap game of your own.
//!
//! Describe the game by listing each pile's options. An option is the piles that a move leaves: one for a take,
//! several for a split.
//!
//! ```
//! use grundy::pattern::Pattern;
//!
//! // Kayles: knock down one pin or two adjacent pins, which may split the row.
//! let values = grundy::table(500, |row, options| {
//!     for knocked in 1..=row.min(2) {
//!         for left in 0..=row - knocked {
//!             options.add(&[left, row - knocked - left]);
//!         }
//!     }
//! })?;
//! assert_eq!(values[..8], [0, 1, 2, 3, 1, 4, 3, 2]);
//!
//! let pattern = Pattern::of(&values);
//! assert_eq!((pattern.preperiod(), pattern.period()), (Some(71), Some(12)));
//! println!("{pattern}");
//! # Ok::<(), String>(())
//! ```

#[macro_use]
pub mod games;
mod cli;
mod console;
mod export;
mod guess;
mod inputs;
mod judge;
mod lang;
mod math;
mod memory;
mod options;
mod oracle;
mod os;
pub mod pattern;
mod problem;
mod scan;
mod sg;
mod spelling;

#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use memory::is_failure_handled;
pub use sg::table::{Options, table};
