//! A directed graph as the edges out of each vertex, which finds repeated edges and cycles in linear time.

use super::graph::Edge;
use std::collections::HashMap;
use std::ops::Range;

/// Vertices are indexed by their own numbers while there are at most this many for each edge.
const VERTICES_PER_EDGE: i128 = 8;

/// A list has at most 10^8 elements, so 32 bits hold any index.
#[derive(Clone, Copy, Default)]
struct OutEdge {
    to: u32,
    /// Among the edges as they were given.
    index: u32,
}

pub struct Adjacency {
    /// Where the edges of each vertex start, and where the last end.
    starts: Vec<u32>,
    /// Those of one vertex are in the order in which they were given.
    edges: Vec<OutEdge>,
}

impl Adjacency {
    pub fn new(edges: impl ExactSizeIterator<Item = Edge> + Clone) -> Adjacency {
        let least = edges.clone().flatten().min().unwrap_or(0);
        let room = VERTICES_PER_EDGE * edges.len() as i128;
        let is_dense = edges.clone().flatten().all(|vertex| vertex - least < room);
        let mut indices = HashMap::new();
        let mut index_of = |vertex: i128| {
            let next = indices.len() as u32;
            if is_dense { (vertex - least) as u32 } else { *indices.entry(vertex as u64).or_insert(next) }
        };
        let given: Vec<[u32; 2]> = edges.map(|edge| edge.map(&mut index_of)).collect();
        let count = given.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let mut starts = vec![0; count + 1];
        given.iter().for_each(|&[from, _]| starts[from as usize] += 1);
        (0..count).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let mut edges = vec![OutEdge::default(); given.len()];
        for (index, &[from, to]) in given.iter().enumerate().rev() {
            starts[from as usize] -= 1;
            edges[starts[from as usize] as usize] = OutEdge { to, index: index as u32 };
        }
        Adjacency { starts, edges }
    }

    fn vertices(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    fn out_of(&self, vertex: usize) -> &[OutEdge] {
        &self.edges[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// The index of the first edge that is the same as one before it.
    pub fn first_repeat(&self) -> Option<usize> {
        let mut reached_from = vec![u32::MAX; self.vertices().len()];
        let all = self.vertices().flat_map(|from| self.out_of(from).iter().map(move |edge| (from as u32, edge)));
        let repeats = all.filter(|&(from, edge)| std::mem::replace(&mut reached_from[edge.to as usize], from) == from);
        repeats.map(|(_, edge)| edge.index as usize).min()
    }

    /// The index of an edge on a cycle. A depth-first search finds it as an edge that leads back to its path.
    pub fn edge_on_cycle(&self) -> Option<usize> {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            NotYet,
            OnPath,
            Done,
        }
        let mut visits = vec![Visit::NotYet; self.vertices().len()];
        let mut path = Vec::new();
        for root in self.vertices() {
            if visits[root] == Visit::NotYet {
                path.push((root, self.out_of(root).iter()));
            }
            while let Some((vertex, untried)) = path.last_mut() {
                visits[*vertex] = Visit::OnPath;
                match untried.find(|edge| visits[edge.to as usize] != Visit::Done) {
                    Some(edge) if visits[edge.to as usize] == Visit::OnPath => return Some(edge.index as usize),
                    Some(edge) => path.push((edge.to as usize, self.out_of(edge.to as usize).iter())),
                    None => {
                        visits[*vertex] = Visit::Done;
                        path.pop();
                    }
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Dice;

    fn reaches(edges: &[Edge], from: i128, to: i128, most_steps: usize) -> bool {
        let goes_on = |edge: &Edge| edge[0] == from && reaches(edges, edge[1], to, most_steps - 1);
        from == to || most_steps > 0 && edges.iter().any(goes_on)
    }

    #[test]
    fn repeats_and_cycles_are_those_that_a_plain_search_finds() {
        let mut dice = Dice::new(1);
        for spacing in [1, -1, 1 << 58].repeat(1000) {
            let count = dice.between(0, 7);
            let edges: Vec<Edge> = (0..count).map(|_| [(); 2].map(|()| spacing * dice.between(0, 7) as i128)).collect();
            let graph = Adjacency::new(edges.iter().copied());
            assert_eq!(graph.first_repeat(), (0..edges.len()).find(|&index| edges[..index].contains(&edges[index])));
            let is_on_cycle = |index: usize| reaches(&edges, edges[index][1], edges[index][0], edges.len());
            match graph.edge_on_cycle() {
                Some(index) => assert!(is_on_cycle(index), "{edges:?}"),
                None => assert!(!(0..edges.len()).any(is_on_cycle), "{edges:?}"),
            }
        }
    }

    #[test]
    fn a_cycle_of_a_million_edges_is_found_without_recursion() {
        const LENGTH: u32 = 1_000_000;
        let edges = |count| (0..count).map(|vertex: u32| [vertex, (vertex + 1) % LENGTH].map(i128::from));
        assert_eq!(Adjacency::new(edges(LENGTH - 1)).edge_on_cycle(), None);
        assert_eq!(Adjacency::new(edges(LENGTH)).edge_on_cycle(), Some(LENGTH as usize - 1));
    }
}
