//! The games: rule, value and winning moves. No I/O.
//!
//! A game is a folder, named in `GAMES`. Its `core.rs` says who wins and its `moves.rs` how; these two go whole into
//! submissions, so they keep to rustc 1.63 and each has a C++ twin. Its `mod.rs` describes it to the rest of the crate.

#[macro_use]
mod game;
mod big;
mod by_rule;
mod cache;
mod dice;
mod moves;
mod rule;
pub(crate) mod rule_file;
mod sets;
mod solver;

mod adjacent;
mod antinim;
mod antitake;
mod bash;
mod corners;
mod cutting;
mod dag;
mod euclid;
mod fibonacci;
mod fraction;
mod grundy;
mod mex;
mod multisg;
mod nim;
mod nimproduct;
mod northcott;
mod octal;
mod ordered;
mod ring;
mod split3;
mod staircase;
mod strip;
mod subset;
mod subtract;
mod take;
mod take12k;
mod tree;
pub mod wythoff;

pub(crate) use big::{BIG, Big, DIGITS, STAND_IN, stand_in};
pub(crate) use dice::Dice;
pub(crate) use game::{Game, Huge, Kind, List, Recipe, Recipes, Setting, Shape, Source};
pub(crate) use moves::Moves;
pub(crate) use rule::Rule;
pub(crate) use solver::{Answer, Draft, Solver, Stride, Tally, WHOLE};
pub(crate) use subtract::{DISGUISED, as_bash};

use by_rule::{ByRule, Visit};
use solver::new;

pub(crate) const MOVES: Source = source!("moves", "moves");

pub(crate) static GAMES: [&Game; 29] = [
    &bash::GAME,
    &nim::GAME,
    &wythoff::GAME,
    &antinim::GAME,
    &multisg::GAME,
    &subtract::GAME,
    &dag::GAME,
    &mex::GAME,
    &octal::GAME,
    &adjacent::GAME,
    &ring::GAME,
    &grundy::GAME,
    &take::GAME,
    &antitake::GAME,
    &take12k::GAME,
    &fraction::GAME,
    &fraction::EACH,
    &split3::GAME,
    &staircase::GAME,
    &strip::GAME,
    &ordered::GAME,
    &northcott::GAME,
    &subset::GAME,
    &fibonacci::GAME,
    &euclid::GAME,
    &cutting::GAME,
    &tree::GAME,
    &nimproduct::GAME,
    &corners::GAME,
];
