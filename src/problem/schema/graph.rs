//! Lists that are the edges of a graph: whether they are a simple one, and how they lose vertices.

use super::adjacency::Adjacency;
use crate::games::{self, List};
use crate::math::{Interval, UnionFind};
use crate::problem::Problem;
use crate::problem::bounds::{Bounds, GraphKind};
use crate::problem::case::Case;
use crate::problem::layout::{Layout, Shape};
use std::collections::HashSet;
use std::ops::Range;

pub type Edge = [i128; 2];

/// Where a graph is in a case.
#[derive(Clone, Copy)]
pub struct EdgeList {
    pub from: usize,
    /// The same as `from` where one list holds both ends of each edge.
    pub to: usize,
    pub kind: GraphKind,
}

impl EdgeList {
    /// Those that the bounds state, and that of a built-in game.
    pub fn all_in(problem: &Problem, bounds: &Bounds) -> Vec<EdgeList> {
        let stated = bounds.graphs.iter();
        let mut graphs: Vec<_> =
            stated.map(|graph| EdgeList { from: graph.from, to: graph.to, kind: graph.kind }).collect();
        if let Some(binding) = problem.binding() {
            if let (Some(List::Edges), Some(field)) = (binding.game.list, binding.list) {
                graphs.push(EdgeList { from: field, to: field, kind: GraphKind::Acyclic });
            }
            if let [field] = binding.position[..]
                && binding.game.shape == games::Shape::Tree
                && matches!(problem.layout.fields[field].shape, Shape::Grid(..))
            {
                graphs.push(EdgeList { from: field, to: field, kind: GraphKind::Tree });
            }
        }
        graphs
    }

    /// Whether a built-in game draws and checks it, and the bounds do not.
    pub fn is_of_game(&self) -> bool {
        self.from == self.to
    }

    pub fn edges(&self, case: &Case) -> Vec<Edge> {
        let length = case.values[self.from].len();
        if self.is_of_game() {
            (0..length / 2).map(|edge| [0, 1].map(|end| case.number(self.from, 2 * edge + end))).collect()
        } else {
            (0..length).map(|edge| [self.from, self.to].map(|end| case.number(end, edge))).collect()
        }
    }

    pub fn set_edges(&self, layout: &Layout, case: &mut Case, edges: &[Edge]) {
        let mut set = |field: usize, bits: Vec<u64>| {
            let list = case.values[field].numbers_mut();
            list.bits = bits;
            list.is_signed = layout.is_signed;
        };
        if self.is_of_game() {
            set(self.from, edges.iter().flatten().map(|&vertex| vertex as u64).collect());
        } else {
            set(self.from, edges.iter().map(|edge| edge[0] as u64).collect());
            set(self.to, edges.iter().map(|edge| edge[1] as u64).collect());
        }
    }

    /// The index of an edge that is at fault, and why.
    pub fn check(&self, edges: &[Edge], vertices: Interval) -> Result<(), (usize, String)> {
        let fault = |index: usize, cause: &str| {
            Err((index, format!("the edge {} {} {cause}", edges[index][0], edges[index][1])))
        };
        let is_directed = self.kind.is_directed();
        let ends = edges.iter().map(|&[from, to]| if is_directed || from < to { [from, to] } else { [to, from] });
        let graph = Adjacency::new(ends);
        let first_loop = edges.iter().position(|[from, to]| from == to).map(|index| (index, "is a loop"));
        let first_repeat = graph.first_repeat().map(|index| (index, "comes twice"));
        if let Some((index, cause)) = first_loop.into_iter().chain(first_repeat).min() {
            return fault(index, cause);
        }
        if !self.kind.is_connected() {
            let on_cycle = if self.kind == GraphKind::Acyclic { graph.edge_on_cycle() } else { None };
            return on_cycle.map_or(Ok(()), |index| fault(index, "is on a cycle"));
        }
        if vertices.is_empty() || !self.kind.edges_among(vertices.len()).contains(edges.len() as i128) {
            return Err((0, format!("{} vertices have {} edges", vertices.len(), edges.len())));
        }
        let mut parts = UnionFind::new(edges.len() + 1);
        for (index, edge) in edges.iter().enumerate() {
            if !edge.iter().all(|&end| vertices.contains(end)) {
                return fault(index, &format!("leaves the vertices {}..{}", vertices.low, vertices.high));
            }
            let [from, to] = edge.map(|end| (end - vertices.low) as usize);
            if !parts.join(from, to) && self.kind == GraphKind::Tree {
                return fault(index, "is on a cycle");
            }
        }
        match (1..vertices.len() as usize).find(|&vertex| parts.root(vertex) != parts.root(0)) {
            Some(apart) => Err((0, format!("no path joins {} and {}", vertices.low, vertices.low + apart as i128))),
            None => Ok(()),
        }
    }

    /// The edges without these vertices, where the later vertices move down to close the gap.
    ///
    /// In a connected graph each of them merges with a neighbour, so it stays connected, and a path stays a path.
    pub fn without(&self, mut edges: Vec<Edge>, vertices: Interval, removed: Range<i128>) -> Option<Vec<Edge>> {
        if self.kind.is_connected() {
            let has_enough_edges = vertices.len() <= edges.len() as i128 + 1;
            if !has_enough_edges || !edges.iter().flatten().all(|&end| vertices.contains(end)) {
                return None;
            }
            let mut parts = UnionFind::new(edges.len() + 1);
            let merged =
                |parts: &mut UnionFind, end: i128| vertices.low + parts.root((end - vertices.low) as usize) as i128;
            edges.retain(|edge| {
                let mut ends = edge.map(|end| merged(&mut parts, end));
                ends.sort_by_key(|end| removed.contains(end));
                let stays = !removed.contains(&ends[1]);
                if !stays {
                    let [kept, gone] = ends.map(|end| (end - vertices.low) as usize);
                    parts.join(kept, gone);
                }
                stays
            });
            edges.iter_mut().flatten().for_each(|end| *end = merged(&mut parts, *end));
            if self.kind == GraphKind::Connected {
                let mut seen = HashSet::new();
                edges.retain(|&[from, to]| from != to && seen.insert([from.min(to), from.max(to)]));
            }
        } else {
            edges.retain(|edge| !edge.iter().any(|end| removed.contains(end)));
        }
        for end in edges.iter_mut().flatten().filter(|end| **end >= removed.end) {
            *end -= removed.end - removed.start;
        }
        Some(edges)
    }
}
