//! A token moves to a successor that has the wanted SG value, the lowest vertex first.

use super::{Dag, Moves};

/// The first call for a vertex sorts its successors. Each later one is a binary search.
pub fn dag_moves(game: &mut Dag, token: u64, target: u64, found: &mut Moves) {
    if !game.moves.contains_key(&token) {
        let mut moves: Vec<(u64, u32)> = game.successors(token).iter().map(|&to| (game.value(to.into()), to)).collect();
        moves.sort_unstable();
        moves.dedup();
        game.moves.insert(token, moves);
    }
    let moves = &game.moves[&token];
    let first = moves.partition_point(|&(value, _)| value < target);
    for &(_, to) in moves[first..].iter().take_while(|&&(value, _)| value == target) {
        found.add(&[to.into()]);
    }
}
