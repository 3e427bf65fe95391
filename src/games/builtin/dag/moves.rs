//! A token moves to a successor that has the wanted SG value, the lowest vertex first.

use super::{Dag, Moves};
use std::collections::HashMap;

pub struct Tokens {
    dag: Dag,
    /// For the vertices whose moves have been asked for: the successors, in the order of their SG values.
    sorted: HashMap<u64, Vec<(u64, u32)>>,
}

impl Tokens {
    pub fn new(edges: &[u64]) -> Tokens {
        Tokens::on(Dag::new(edges))
    }

    pub fn on(dag: Dag) -> Tokens {
        Tokens { dag, sorted: HashMap::new() }
    }

    pub fn value(&self, token: u64) -> u64 {
        self.dag.value(token)
    }

    /// The first call for a vertex sorts its successors. Each later one is a binary search.
    pub fn moves(&mut self, token: u64, target: u64, found: &mut Moves) {
        let dag = &self.dag;
        let moves = self.sorted.entry(token).or_insert_with(|| {
            let mut moves: Vec<_> = dag.successors(token).iter().map(|&to| (dag.value(to.into()), to)).collect();
            moves.sort_unstable();
            moves.dedup();
            moves
        });
        let first = moves.partition_point(|&(value, _)| value < target);
        for &(_, to) in moves[first..].iter().take_while(|&&(value, _)| value == target) {
            found.add(&[to.into()]);
        }
    }
}
