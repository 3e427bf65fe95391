//! Random trees, graphs and DAGs, with paths and stars among them.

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

/// A simple graph with `wanted` edges, or with as many as its kind and its vertices allow.
///
/// Half of the graphs that are not trees start from a tree, and so are connected if they have the edges for it.
pub fn draw_graph(dice: &mut Dice, kind: GraphKind, vertices: Interval, wanted: u64, shape: TreeShape) -> Vec<Edge> {
    let all_vertices = vertices.len().min(u64::MAX.into()) as u64;
    let used = if kind == GraphKind::Tree { all_vertices } else { all_vertices.min(2 * wanted) };
    let has_tree = kind == GraphKind::Tree || !matches!(shape, TreeShape::Random(_)) || dice.one_in(2);
    let count = if kind == GraphKind::Tree { used.saturating_sub(1) } else { wanted.min(pairs_among(used)) };
    let in_tree = if has_tree { count.min(used.saturating_sub(1)) } else { 0 };
    let mut pairs: Vec<[u64; 2]> = (1..=in_tree).map(|vertex| [shape.parent(dice, vertex), vertex]).collect();
    add_pairs(dice, &mut pairs, used, count as usize);

    let names = names_for(dice, vertices, used as usize);
    let mut edges: Vec<Edge> = pairs.iter().map(|pair| pair.map(|vertex| names[vertex as usize])).collect();
    if kind != GraphKind::Acyclic {
        edges.iter_mut().for_each(|edge| dice.shuffle(edge));
    }
    dice.shuffle(&mut edges);
    edges
}

fn pairs_among(vertices: u64) -> u64 {
    vertices.saturating_mul(vertices.saturating_sub(1)) / 2
}

/// Adds random ascending pairs that are not there yet, until there are `count`.
fn add_pairs(dice: &mut Dice, pairs: &mut Vec<[u64; 2]>, vertices: u64, count: usize) {
    if pairs.len() >= count {
        return;
    }
    let mut seen: HashSet<[u64; 2]> = pairs.iter().copied().collect();
    let is_dense = pairs_among(vertices) <= 2 * count as u64;
    if is_dense {
        let all = (0..vertices).flat_map(|second| (0..second).map(move |first| [first, second]));
        let mut unused: Vec<[u64; 2]> = all.filter(|pair| !seen.contains(pair)).collect();
        dice.shuffle(&mut unused);
        pairs.extend(&unused[..count - pairs.len()]);
    }
    while pairs.len() < count {
        let mut pair = [dice.between(0, vertices - 1), dice.between(0, vertices - 1)];
        pair.sort_unstable();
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
