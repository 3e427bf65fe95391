//! Random trees and graphs, with paths and stars among them.

use super::lists::distinct_numbers;
use crate::math::{Dice, Interval, Spread};
use crate::problem::bounds::GraphKind;
use crate::problem::schema::Edge;
use std::collections::HashSet;

/// How a tree grows: each new vertex hangs from an earlier one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TreeShape {
    Path,
    Star,
    Binary,
    /// A path, with a leaf on each vertex.
    Caterpillar,
    /// From one of so many latest vertices.
    Random(u64),
}

impl TreeShape {
    pub fn any(dice: &mut Dice, is_trap: bool) -> TreeShape {
        if is_trap {
            dice.pick(&[TreeShape::Path, TreeShape::Path, TreeShape::Star, TreeShape::Binary, TreeShape::Caterpillar])
        } else {
            TreeShape::Random(dice.pick(&[2, 10, u64::MAX, u64::MAX]))
        }
    }

    fn parent(self, dice: &mut Dice, vertex: u64) -> u64 {
        match self {
            TreeShape::Path => vertex - 1,
            TreeShape::Star => 0,
            TreeShape::Binary => (vertex - 1) / 2,
            TreeShape::Caterpillar => (vertex - 1) & !1,
            TreeShape::Random(reach) => dice.between(vertex.saturating_sub(reach), vertex - 1),
        }
    }
}

/// The parents of so many vertices from `first_vertex` on. That of vertex 1 is 0.
pub fn draw_parents(dice: &mut Dice, shape: TreeShape, first_vertex: usize, length: usize) -> Vec<u64> {
    let parent = |vertex: u64| if vertex == 1 { 0 } else { shape.parent(dice, vertex - 1) + 1 };
    (first_vertex as u64..).take(length).map(parent).collect()
}

/// A simple graph with `wanted` edges, or with as near to that as its kind and its vertices allow.
///
/// Half of the graphs that need not be connected start from a tree too, and so are if they have the edges for it.
pub fn draw_graph(dice: &mut Dice, kind: GraphKind, vertices: Interval, wanted: u64, shape: TreeShape) -> Vec<Edge> {
    let all_vertices = vertices.len().min(u64::MAX.into()) as u64;
    let used = if kind.is_connected() { all_vertices } else { all_vertices.min(2 * wanted) };
    let has_tree = kind.is_connected() || !matches!(shape, TreeShape::Random(_)) || dice.one_in(2);
    let count = kind.edges_among(used.into()).nearest(wanted.into()) as u64;
    let in_tree = if has_tree { count.min(used.saturating_sub(1)) } else { 0 };
    let mut pairs: Vec<[u64; 2]> = (1..=in_tree).map(|vertex| [shape.parent(dice, vertex), vertex]).collect();
    add_pairs(dice, &mut pairs, used, count as usize, kind);

    let names = names_for(dice, vertices, used as usize);
    let mut edges: Vec<Edge> = pairs.iter().map(|pair| pair.map(|vertex| names[vertex as usize])).collect();
    if !kind.is_directed() {
        edges.iter_mut().for_each(|edge| dice.shuffle(edge));
    }
    dice.shuffle(&mut edges);
    edges
}

/// Adds random pairs that are not there yet, until there are `count`. They ascend, except in a digraph.
fn add_pairs(dice: &mut Dice, pairs: &mut Vec<[u64; 2]>, vertices: u64, count: usize, kind: GraphKind) {
    if pairs.len() >= count {
        return;
    }
    let mut seen: HashSet<[u64; 2]> = pairs.iter().copied().collect();
    let goes_both_ways = kind == GraphKind::Directed;
    let is_dense = kind.edges_among(vertices.into()).high <= 2 * count as i128;
    if is_dense {
        let ascending = (0..vertices).flat_map(|second| (0..second).map(move |first| [first, second]));
        let descending = ascending.clone().filter(|_| goes_both_ways).map(|[first, second]| [second, first]);
        let all = ascending.chain(descending);
        let mut unused: Vec<[u64; 2]> = all.filter(|pair| !seen.contains(pair)).collect();
        dice.shuffle(&mut unused);
        pairs.extend(&unused[..count - pairs.len()]);
    }
    while pairs.len() < count {
        let mut pair = [dice.between(0, vertices - 1), dice.between(0, vertices - 1)];
        if !goes_both_ways {
            pair.sort_unstable();
        }
        if pair[0] != pair[1] && seen.insert(pair) {
            pairs.push(pair);
        }
    }
}

/// Random names for the vertices. The root gets the least, as that is where programs start their search.
fn names_for(dice: &mut Dice, vertices: Interval, count: usize) -> Vec<i128> {
    let mut names = distinct_numbers(dice, vertices, Spread::Even, count);
    if let Some(least) = (0..names.len()).min_by_key(|&vertex| names[vertex]) {
        names.swap(0, least);
    }
    names
}
