//! Turning Corners: a coin at (a, b) has as its SG value the nim product of a and b. Moves are tried one by one.

use super::{Moves, Products};

pub fn corners_moves(game: &Products, a: u64, b: u64, target: u64, found: &mut Moves) {
    let change = game.of(a, b) ^ target;
    for (x, y) in (0..a).rev().take_while(|_| b > 0).flat_map(|x| (0..b).rev().map(move |y| (x, y))) {
        if !found.is_open() {
            break;
        }
        found.tries -= 1;
        if game.of(a ^ x, b ^ y) == change {
            found.add(&[x, b, a, y, x, y]);
        }
    }
}
