//! Move one token along an edge.

mod moves;

use crate::games::Term::{Found, Method, Pile, RuleList, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, List, Moves, OwnTable, Recipe, Recipes, Refusal, Rule, Setting, Setup, Shape,
    SmallBounds, SumGame, SumOf, Visit, new_drawing, new_solver,
};
use crate::math::Dice;
use crate::sg::dag::Dag;
use moves::Tokens;

/// Vertices are their own indices while the highest is at most this much above twice the ends of all edges.
const SPARE_VERTICES: u64 = 1024;

pub static GAME: Game = Game {
    rule: "move one token along an edge of a graph without cycles",
    layout: "v e edges[e] k tokens[k]",
    settings: &[Setting { name: "v", default: Some(u64::MAX) }],
    list: Some(List::Edges),
    shape: Shape::Piles("tokens"),
    check_rule: |rule| TokenGraph::default().set_rule(rule),
    check_position: |rule, tokens| tokens.iter().try_for_each(|&token| check_token(token, rule.numbers[0])),
    own_table: OwnTable::Solver,
    bounds: "v=2..1000 e=1..5000 edges=1..v successors=0..v-1 tokens=1..v",
    small_bounds: SmallBounds { by_rule: "v=2..100 e=1..500 k=1..100", ..SmallBounds::USUAL },
    drawing: new_drawing::<TokenGraph>,
    recipes: RECIPES,
    ..Game::new(&["dag"], ByRule::Search(options), new_solver::<SumOf<TokenGraph>>)
};

const RECIPES: Recipes = Recipes {
    value: Recipe::with(&[source!("dag", "../../../sg/dag")], Setup("Dag", &[RuleList]), Method("value", &[Pile])),
    moves_to: Recipe::with(
        &[source!("dag_moves", "moves")],
        Setup("Tokens", &[RuleList]),
        Method("moves", &[Pile, Target, Found]),
    ),
    ..Recipes::NONE
};

fn check_token(vertex: u64, last_vertex: u64) -> Result<(), Refusal> {
    if vertex > last_vertex {
        return Err(format!("a token is on vertex {vertex}, but vertices are 0 to {last_vertex}"));
    }
    Ok(())
}

fn options(rule: &Rule, token: &[u64], visit: Visit) -> Option<()> {
    let edges = rule.list.as_chunks::<2>().0;
    let first = edges.partition_point(|&[from, _]| from < token[0]);
    let end = edges.partition_point(|&[from, _]| from <= token[0]);
    // An edge that is given twice is one move.
    edges[first..end].chunk_by(|one, other| one == other).try_for_each(|copies| visit(0, &[copies[0][1]]))
}

struct TokenGraph {
    last_vertex: u64,
    tokens: Tokens,
    /// The vertices in use, in ascending order, where they are too far apart to be indices themselves.
    labels: Option<Vec<u64>>,
}

impl Default for TokenGraph {
    fn default() -> TokenGraph {
        TokenGraph { last_vertex: 0, tokens: Tokens::new(&[]), labels: None }
    }
}

impl TokenGraph {
    /// A vertex without edges may get an index past the last.
    fn index(&self, vertex: u64) -> u64 {
        match &self.labels {
            Some(labels) => labels.binary_search(&vertex).map_or(u64::MAX, |index| index as u64),
            None => vertex,
        }
    }

    fn label(&self, index: u64) -> u64 {
        self.labels.as_ref().map_or(index, |labels| labels[index as usize])
    }
}

impl SumGame for TokenGraph {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        let ends = &rule.list;
        let last = rule.numbers[0];
        if let Some(at) = ends.iter().position(|&vertex| vertex > last) {
            return Err(format!("edge {} names vertex {}, but vertices are 0 to {last}", at / 2 + 1, ends[at]));
        }
        self.last_vertex = last;
        let highest = ends.iter().copied().max().unwrap_or(0);
        let dag = if highest > 2 * ends.len() as u64 + SPARE_VERTICES {
            let mut labels = ends.clone();
            labels.sort_unstable();
            labels.dedup();
            self.labels = Some(labels);
            let indices: Vec<u64> = ends.iter().map(|&vertex| self.index(vertex)).collect();
            Dag::checked(&indices)
        } else {
            self.labels = None;
            Dag::checked(ends)
        };
        let dag = dag.map_err(|index| format!("the graph has a cycle through vertex {}", self.label(index)))?;
        self.tokens = Tokens::on(dag);
        Ok(())
    }

    fn value(&mut self, token: &[u64]) -> Result<u128, Refusal> {
        check_token(token[0], self.last_vertex)?;
        Ok(self.tokens.value(self.index(token[0])).into())
    }

    fn moves_to(&mut self, token: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        let start = self.index(token[0]);
        let mut by_index = Moves::new(found.room);
        self.tokens.moves(start, target as u64, &mut by_index);
        for nth in 0..by_index.count() {
            let (_, to) = by_index.move_at(nth);
            found.add(&[self.label(to[0])]);
        }
        Ok(())
    }
}

impl Drawing for TokenGraph {
    /// Points every edge down a hidden order of the vertices. The trap is one long path.
    fn make_valid_rule(&mut self, rule: &mut Rule, request: &mut DrawRequest) {
        let salt = request.dice.next();
        let rank = |&vertex: &u64| Dice::new(salt ^ vertex).next();
        let mut edges = rule.list.as_chunks::<2>().0.to_vec();
        if request.trap {
            edges = (request.low..request.high).take(edges.len()).map(|vertex| [vertex, vertex + 1]).collect();
        } else {
            let wanted = edges.len();
            let span = request.high.saturating_sub(request.low);
            let has_room = span.saturating_mul(span) / 4 >= wanted as u64;
            loop {
                edges.retain(|[from, to]| from != to);
                edges.iter_mut().for_each(|edge| edge.sort_by_key(rank));
                edges.sort();
                edges.dedup();
                // Loops and repeats are drawn again where at least half of all pairs are free, as `e` may be fixed.
                if edges.len() == wanted || !has_room {
                    break;
                }
                edges.resize_with(wanted, || [(); 2].map(|()| request.dice.between(request.low, request.high)));
            }
        }
        request.dice.shuffle(&mut edges);
        rule.list = edges.into_flattened();
    }
}
