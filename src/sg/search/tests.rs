//! The search against plain play-outs on random graphs.

use super::*;
use crate::math::Dice;
use std::collections::HashMap;

/// A game on numbered vertices. `code` spreads them out, so that each kind of table is used.
struct Graph {
    /// For each vertex and each of its moves, the vertices that the move leaves.
    moves: Vec<Vec<Vec<usize>>>,
    wins_at_end: Vec<bool>,
    code: fn(usize) -> Vec<i64>,
    vertices: HashMap<Vec<i64>, usize>,
    open: Vec<(usize, usize)>,
    opened: Vec<u32>,
    /// How many more states may be opened.
    budget: usize,
}

type Code = (Width, fn(usize) -> Vec<i64>);

const CODES: [Code; 4] = [
    (Width::Fixed(1), |vertex| vec![vertex as i64]),
    (Width::Fixed(2), |vertex| vec![vertex as i64 / 7 - 3, vertex as i64 % 7]),
    (Width::Fixed(2), |vertex| vec![i64::MIN + vertex as i64, if vertex % 2 == 0 { i64::MAX } else { 0 }]),
    (Width::Varied, |vertex| [vec![vertex as i64 % 3 + 2], vec![vertex as i64 / 3; vertex % 3 + 1]].concat()),
];

impl Graph {
    fn new(moves: Vec<Vec<Vec<usize>>>, code: fn(usize) -> Vec<i64>) -> Graph {
        let size = moves.len();
        let vertices = (0..size).map(|vertex| (code(vertex), vertex)).collect();
        let wins_at_end = vec![false; size];
        Graph { moves, wins_at_end, code, vertices, open: Vec::new(), opened: vec![0; size], budget: usize::MAX }
    }
}

impl Game for Graph {
    type Error = ();

    fn open(&mut self, state: &[i64]) -> Result<(), ()> {
        self.budget = self.budget.checked_sub(1).ok_or(())?;
        self.open.push((self.vertices[state], 0));
        self.opened[self.vertices[state]] += 1;
        Ok(())
    }

    fn resume(&mut self, mut visit: impl FnMut(&[i64]) -> bool) -> Result<Listing, ()> {
        let (vertex, listed) = self.open.last_mut().unwrap();
        for parts in &self.moves[*vertex][*listed..] {
            *listed += 1;
            if !visit(&parts.iter().flat_map(|&part| (self.code)(part)).collect::<Vec<_>>()) {
                return Ok(Listing::Paused);
            }
        }
        Ok(Listing::Ended)
    }

    fn close(&mut self) {
        self.open.pop().unwrap();
    }

    fn wins_at_end(&mut self, state: &[i64]) -> Result<bool, ()> {
        Ok(self.wins_at_end[self.vertices[state]])
    }
}

/// A seeded source of numbers below a bound.
fn random(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % bound
    }
}

#[test]
fn values_and_winners_are_those_of_a_table_by_mex() {
    for seed in 0..80 {
        let mut below = random(seed);
        let (width, code) = CODES[seed as usize % CODES.len()];
        let most_moves = [4, 150][below(2)];
        let mut moves = vec![Vec::new()];
        let mut values = vec![0];
        for vertex in 1..300 {
            let options: Vec<Vec<usize>> = (0..below(most_moves))
                .map(|_| (0..[0, 1, 1, 1, 2, 3][below(6)]).map(|_| below(vertex)).collect())
                .collect();
            let seen: Vec<u32> =
                options.iter().map(|parts| parts.iter().fold(0, |sum, &at| sum ^ values[at])).collect();
            values.push((0..).find(|value| !seen.contains(value)).unwrap());
            moves.push(options);
        }
        let mut game = Graph::new(moves, code);
        let mut search = Search::new(width);
        game.budget = below(50);
        search.value(&mut game, &code(299)).ok();
        game.budget = usize::MAX;
        for _ in 0..300 {
            let (a, b) = (below(300), below(300));
            assert_eq!(search.wins(&mut game, &code(a)), Ok(values[a] != 0), "seed {seed}");
            if below(8) == 0 {
                assert_eq!(search.value(&mut game, &[code(a), code(b)].concat()), Ok(values[a] ^ values[b]));
            }
        }
    }
}

/// Applies the definition to every vertex until nothing changes.
fn outcomes_by_iteration(game: &Graph) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::Draw; game.moves.len()];
    loop {
        let before = outcomes.clone();
        for (vertex, moves) in game.moves.iter().enumerate() {
            if moves.is_empty() && game.wins_at_end[vertex] || moves.iter().any(|to| before[to[0]] == Outcome::Loss) {
                outcomes[vertex] = Outcome::Win;
            } else if moves.iter().all(|to| before[to[0]] == Outcome::Win) {
                outcomes[vertex] = Outcome::Loss;
            }
        }
        if outcomes == before {
            return outcomes;
        }
    }
}

#[test]
fn draws_are_those_of_the_definition() {
    let mut all_outcomes = Vec::new();
    for seed in 0..200 {
        let mut below = random(seed);
        let (width, code) = CODES[seed as usize % CODES.len()];
        let size = 1 + below(200);
        let most_moves = 2 + below(12);
        let moves = (0..size).map(|_| (0..below(most_moves)).map(|_| vec![below(size)]).collect()).collect();
        let mut game = Graph::new(moves, code);
        game.wins_at_end.fill_with(|| below(4) == 0);
        let expected = outcomes_by_iteration(&game);
        let mut search = Search::new(width);
        game.budget = below(size);
        search.outcome(&mut game, &code(0)).ok();
        game.budget = usize::MAX;
        game.opened.fill(0);
        for (vertex, &outcome) in expected.iter().enumerate() {
            assert_eq!(search.outcome(&mut game, &code(vertex)), Ok(outcome), "seed {seed}, vertex {vertex}");
        }
        assert!(game.opened.iter().all(|&times| times <= 1));
        all_outcomes.extend(expected);
    }
    assert!([Outcome::Win, Outcome::Loss, Outcome::Draw].iter().all(|outcome| all_outcomes.contains(outcome)));
}

#[test]
fn moves_are_listed_once_and_only_up_to_the_first_that_wins() {
    let nim: Vec<Vec<Vec<usize>>> = (0..50).map(|pile| (0..pile).map(|left| vec![left]).collect()).collect();
    let mut game = Graph::new(nim, CODES[0].1);
    assert_eq!(Search::new(Width::Fixed(1)).wins(&mut game, &[49]), Ok(true));
    assert_eq!(game.opened.iter().sum::<u32>(), 2);
    game.opened.fill(0);
    assert_eq!(Search::new(Width::Fixed(1)).value(&mut game, &[49]), Ok(49));
    assert_eq!(game.opened, [1; 50]);
    assert!(game.open.is_empty());
}

#[test]
fn a_cycle_is_reported_with_a_state_on_it() {
    let mut game = Graph::new(vec![vec![vec![1]], vec![vec![2]], vec![vec![3, 1]], vec![]], CODES[0].1);
    let mut search = Search::new(Width::Fixed(1));
    assert_eq!(search.wins(&mut game, &[0]), Err(Stop::Cycle(vec![1])));
    assert_eq!(search.value(&mut game, &[2]), Err(Stop::Cycle(vec![2])));
    assert_eq!(search.states(), 1);
}

#[test]
fn a_memo_keeps_pairs_of_which_one_number_decides_the_other_until_it_does_not() {
    for (seed, is_swapped) in [(1, false), (2, true)] {
        let (mut memo, mut expected) = (Memo::new(Width::Fixed(2)), HashMap::new());
        let mut dice = Dice::new(seed);
        for round in 0..60_000 {
            let mask = dice.between(0, if round < 20_000 { 1 << 14 } else { 1 << 16 }) as i64;
            let is_odd_one = round > 30_000 && dice.one_in(5);
            let sum = mask * 7919 % 30_000 + if is_odd_one { dice.pick(&[1, -40_000, 1 << 40]) } else { 0 };
            let state = if is_swapped { [sum, mask] } else { [mask, sum] };
            let known = expected.get(&state).copied().unwrap_or(0);
            assert_eq!(memo.get(&state), known, "{state:?}");
            let entry = if is_odd_one { dice.pick(&[0, 65_535, 1 << 20]) } else { dice.between(1, 9) as u32 };
            match (known, entry) {
                (0, 0) => {}
                (1.., 0..=9) => memo.update(&state, entry),
                _ => memo.insert(&state, entry).unwrap(),
            }
            expected.insert(state, entry);
        }
        assert_eq!(memo.states(), expected.values().filter(|&&entry| entry != 0).count());
    }
}
