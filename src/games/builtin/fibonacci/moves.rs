//! A winning take is the last few terms of the pile's sum, if the reply cannot then take the term before them.

use super::{Fibonacci, Moves};

pub fn fibonacci_moves(game: &mut Fibonacci, pile: u64, found: &mut Moves) {
    let mut take = pile;
    let mut lefts = Vec::new();
    while take > 0 {
        let term = game.floor(take);
        take -= term;
        if take > 0 && take.saturating_mul(game.factor) < term {
            lefts.push(pile - take);
        }
    }
    lefts.iter().rev().for_each(|&left| found.add(&[left]));
}
