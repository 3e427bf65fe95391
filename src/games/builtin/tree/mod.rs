//! Cut an edge; what is no longer joined to vertex 1 falls off.

#[allow(dead_code, reason = "submissions trust their input, and skip the checks")]
mod core;
mod moves;

use self::core::strip_leaves;
use crate::games::Term::{Call, Found, Position};
use crate::games::sum::explain_whole;
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, Recipe, Recipes, Refusal, Rule, Shape, SmallBounds, Solver, SourceFile,
    Visit, new_drawing, new_solver,
};
use crate::math::Dice;

/// A random tree of more edges than this is seldom losing.
const FEW_EDGES: usize = 20;

pub static GAME: Game = Game {
    rule: "cut an edge of a tree; what is no longer joined to vertex 1 falls off",
    layout: "v edges[v-1]",
    shape: Shape::Tree,
    is_sum: false,
    check_position: |_, edges| Hackenbush.value(edges).map(drop),
    own_play: Some(|edges, at, _| after_cut(edges, at)),
    bounds: "v=1..100000",
    small_bounds: SmallBounds { by_rule: "v=1..10 k=1..10", ..SmallBounds::USUAL },
    drawing: new_drawing::<Hackenbush>,
    recipes: RECIPES,
    ..Game::new(&["tree"], ByRule::Search(options), new_solver::<Hackenbush>)
};

const CORE: SourceFile = source!("tree", "core");

const RECIPES: Recipes = Recipes {
    value: Recipe::new(&[CORE], Call("tree_value", &[Position])),
    winning: Recipe::new(&[CORE, source!("tree_moves", "moves")], Call("tree_moves", &[Position, Found])),
    ..Recipes::NONE
};

fn options(_: &Rule, edges: &[u64], visit: Visit) -> Option<()> {
    (0..edges.len() / 2).try_for_each(|at| visit(at, &[]))
}

/// The edges that stay when one is cut. Their vertices are numbered from 1 again, in their old order.
fn after_cut(ends: &[u64], cut: usize) -> Vec<u64> {
    let mut edges = ends.as_chunks::<2>().0.to_vec();
    let mut neighbours = vec![Vec::new(); edges.len() + 2];
    edges.remove(cut);
    for &[a, b] in &edges {
        neighbours[a as usize].push(b as usize);
        neighbours[b as usize].push(a as usize);
    }
    let mut stays = vec![false; neighbours.len()];
    let mut to_visit = vec![1];
    while let Some(vertex) = to_visit.pop() {
        stays[vertex] = true;
        to_visit.extend(neighbours[vertex].iter().filter(|&&next| !stays[next]));
    }
    let mut new_numbers = vec![0; stays.len()];
    for vertex in 1..stays.len() {
        new_numbers[vertex] = new_numbers[vertex - 1] + u64::from(stays[vertex]);
    }
    edges.retain(|&[a, _]| stays[a as usize]);
    edges.as_flattened().iter().map(|&vertex| new_numbers[vertex as usize]).collect()
}

#[derive(Default)]
struct Hackenbush;

impl Solver for Hackenbush {
    fn value(&mut self, edges: &[u64]) -> Result<u128, Refusal> {
        let last = edges.len() / 2 + 1;
        if let Some(at) = edges.iter().position(|&vertex| vertex == 0 || vertex > last as u64) {
            return Err(format!("edge {} names vertex {}, but vertices are 1 to {last}", at / 2 + 1, edges[at]));
        }
        // In a tree every vertex but the root is stripped, and the last neighbour of each is still there.
        let (vertices, leaves) = strip_leaves(edges);
        let mut is_joined = vec![false; last + 1];
        is_joined[1] = true;
        for &leaf in leaves.iter().rev() {
            is_joined[leaf as usize] = is_joined[vertices[leaf as usize].parent as usize];
        }
        if let Some(vertex) = (2..=last).find(|&vertex| !is_joined[vertex]) {
            return Err(format!("the edges are no tree: vertex {vertex} meets a cycle, or is not joined to vertex 1"));
        }
        Ok(vertices[1].value.into())
    }

    fn moves(&mut self, edges: &[u64], found: &mut Moves) -> Result<(), Refusal> {
        if self.wins(edges)? {
            moves::tree_moves(edges, found);
        }
        Ok(())
    }

    fn explain(&mut self, edges: &[u64], _: &str) -> Result<Vec<String>, Refusal> {
        explain_whole(self, edges)
    }
}

impl Drawing for Hackenbush {
    /// Grows a tree of as many edges. A losing one has two equal halves, and the trap is a path.
    fn shape_position(&mut self, _: &Rule, edges: &mut Vec<u64>, request: &mut DrawRequest) {
        let dice = &mut *request.dice;
        let count = edges.len() / 2;
        let is_mirrored = request.losing && (count > FEW_EDGES || dice.one_in(2));
        let grown = if is_mirrored { count / 2 } else { count } as u64;
        // The further back a vertex looks for its parent, the bushier the tree.
        let look_back = if request.trap { 0 } else { dice.pick(&[2, 10, u64::MAX]) };
        let mut parents: Vec<u64> =
            (0..grown).map(|newest| dice.between(newest.saturating_sub(look_back), newest)).collect();
        if is_mirrored {
            let mirror: Vec<u64> = parents.iter().map(|&parent| if parent == 0 { 0 } else { parent + grown }).collect();
            parents.extend(mirror);
        }
        *edges = shuffled_edges(&parents, dice);
    }
}

/// The tree in which the vertex i + 1 hangs from `parents[i]`, with the root 0 named 1 and all else in random order.
fn shuffled_edges(parents: &[u64], dice: &mut Dice) -> Vec<u64> {
    let mut names: Vec<u64> = (1..=parents.len() as u64 + 1).collect();
    dice.shuffle(&mut names[1..]);
    let mut edges: Vec<[u64; 2]> =
        parents.iter().zip(&names[1..]).map(|(&parent, &name)| [names[parent as usize], name]).collect();
    edges.iter_mut().for_each(|edge| dice.shuffle(edge));
    dice.shuffle(&mut edges);
    edges.into_flattened()
}
