//! A coin's stair is its place from the right.

use super::{Moves, add_takes, stair_takes, strip_stairs};

pub fn strip_moves(coins: &[u64], found: &mut Moves) {
    let by_stair = stair_takes(&strip_stairs(coins));
    let mut cells = coins.to_vec();
    cells.sort_unstable();
    let stair = |coin: &u64| cells.len() - cells.partition_point(|cell| cell <= coin);
    add_takes(coins, &coins.iter().map(|coin| by_stair[stair(coin)]).collect::<Vec<u64>>(), found);
}
