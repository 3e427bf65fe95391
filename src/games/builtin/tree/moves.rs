//! Hands down from the root the SG value that each subtree should have. A cut wins if its branch should have the
//! value 0.

use super::{Moves, strip_leaves};

pub fn tree_moves(edges: &[u64], found: &mut Moves) {
    let (vertices, order) = strip_leaves(edges);
    // What each vertex should be worth; -1 once its edge is to be cut, and less where no cut will do.
    let mut wanted = vec![0i64; vertices.len()];
    for leaf in order.iter().rev().map(|&leaf| leaf as usize) {
        let parent = vertices[leaf].parent as usize;
        let others = i64::from(vertices[parent].value ^ (vertices[leaf].value + 1));
        wanted[leaf] = if wanted[parent] < 0 { -2 } else { (wanted[parent] ^ others) - 1 };
    }
    for (at, edge) in edges.chunks(2).enumerate() {
        let is_first_below = edge[0] != 1 && u64::from(vertices[edge[0] as usize].parent) == edge[1];
        if wanted[edge[usize::from(!is_first_below)] as usize] == -1 {
            found.at = at;
            found.add(&[]);
        }
    }
}
