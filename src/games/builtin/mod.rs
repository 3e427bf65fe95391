//! The built-in games, a folder each.
//!
//! | File | Holds |
//! |---|---|
//! | `mod.rs` | the game's description, its recipes for submissions, its list of moves, its solver and its traps |
//! | `core.rs` | the fact that says who wins |
//! | `moves.rs` | how the winning moves are found |
//!
//! `core.rs` and `moves.rs` go whole into submissions, so they keep to rustc 1.63 and each has a C++ twin.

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

use super::Game;

pub static GAMES: [&Game; 29] = [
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

#[cfg(test)]
mod tests;
