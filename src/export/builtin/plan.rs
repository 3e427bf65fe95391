//! Which of a game's recipes a problem needs.

use super::period::PeriodTable;
use crate::export::extent::Extent;
use crate::games::{Game, Huge, MOVES, Recipe, Rule, STAND_IN, Shape, SourceFile};
use crate::problem::binding::Binding;
use crate::problem::layout::{self, Layout};
use crate::problem::{Ask, Problem};

/// How the answer is worked out.
pub enum Method {
    /// One call says who wins the position.
    Wins(Recipe),
    /// One call finds its winning moves.
    Winning(Recipe),
    /// The xor of the parts' values.
    Values(Recipe),
    /// The same, where the values are looked up.
    Periodic(PeriodTable),
    /// The xor of the parts' values, then in each part the moves that make it 0.
    MovesTo { value: Recipe, moves_to: Recipe },
}

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub layout: &'a Layout,
    pub binding: &'a Binding,
    /// The problem's game and its fixed rule, or simpler ones with the same answers.
    pub game: &'static Game,
    pub rule: Rule,
    pub ask: Ask,
    pub method: Method,
    /// Whether the position is read as one pile or one pair.
    pub is_single: bool,
    /// Whether the bounds allow piles of 2^64 and more.
    pub is_huge: bool,
}

impl<'a> Plan<'a> {
    pub fn new(problem: &'a Problem, binding: &'a Binding) -> Result<Plan<'a>, String> {
        let layout = &problem.layout;
        let ask = problem.ask.of(binding.game)?;
        let simpler = (binding.game.simpler_game)(&binding.fixed_rule).filter(|_| !binding.reads_rule());
        let has_simpler_values = simpler.is_some();
        let (game, rule) = simpler.filter(|_| !ask.wants_all()).unwrap_or((binding.game, binding.fixed_rule.clone()));
        let are_numbers = layout.fields[binding.position[0]].shape == layout::Shape::Single;
        let is_single = are_numbers && binding.position.len() == game.shape.width();
        let is_huge = binding.position.iter().any(|&field| problem.bounds.fields[field].digits.is_some());

        let recipes = &game.recipes;
        let in_one_call = |recipe: Option<Recipe>| recipe.filter(|_| is_single || !game.is_sum);
        let table = || PeriodTable::proved(game, &rule).filter(|_| !binding.reads_rule()).map(Method::Periodic);
        let values = || recipes.value.map(Method::Values);
        let plain = recipes.plain_value.filter(|_| has_small_tables(problem, binding)).map(Method::Values);
        let method = match ask {
            Ask::Winner if is_huge && recipes.huge_wins.is_some() => recipes.huge_wins.map(Method::Wins),
            Ask::Winner => table().or(plain).or(in_one_call(recipes.wins).map(Method::Wins)).or(values()),
            Ask::Value => table().or(plain).or(values()),
            Ask::Count | Ask::Moves(_) => in_one_call(recipes.winning).map(Method::Winning).or_else(|| {
                let value = recipes.simpler_value.filter(|_| has_simpler_values).or(recipes.value)?;
                let moves_to = recipes.moves_to?;
                Some(Method::MovesTo { value: Recipe { setup: moves_to.setup.or(value.setup), ..value }, moves_to })
            }),
        };
        let method = method.ok_or(format!("a submission for {} cannot give this answer", game.name()))?;
        let plan = Plan { problem, layout, binding, game, rule, ask, method, is_single, is_huge };
        if is_huge && !plan.takes_huge_piles(are_numbers) {
            return Err("with piles of 2^64 or more, a submission tells only the winner, or the value of one pile or \
                        a list of piles under a period; give smaller --bounds"
                .into());
        }
        Ok(plan)
    }

    fn takes_huge_piles(&self, are_numbers: bool) -> bool {
        match self.game.huge {
            Huge::Refused => false,
            Huge::Pair(_) => self.is_single && matches!(self.ask, Ask::Winner),
            Huge::Periodic => !self.rule.is_endless() && !self.has_moves() && (self.is_single || !are_numbers),
        }
    }

    pub fn has_moves(&self) -> bool {
        matches!(self.ask, Ask::Count | Ask::Moves(_))
    }

    /// Whether the position is a last list whose parts need not be kept.
    pub fn streams(&self) -> bool {
        let last = &self.layout.fields[self.layout.fields.len() - 1];
        let position = &self.binding.position;
        let is_position = position.len() == last.record.len() && position.iter().all(|at| last.record.contains(at));
        is_position && !last.shape.is_fixed() && !last.shape.is_rows() && self.game.is_sum && !self.has_moves()
    }

    /// The recipe whose setup the others share.
    pub fn main_recipe(&self) -> Option<Recipe> {
        match self.method {
            Method::Wins(recipe) | Method::Winning(recipe) | Method::Values(recipe) => Some(recipe),
            Method::MovesTo { value, .. } => Some(value),
            Method::Periodic(_) => None,
        }
    }

    /// In a misère game, a player without a winning move may have no move at all, and win.
    pub fn wins_without_move(&self) -> Option<Recipe> {
        let names_winner = matches!(self.ask, Ask::Moves(format) if format.none.is_none());
        self.game.recipes.wins.filter(|_| names_winner && self.game.is_misere())
    }

    /// Each once, and after those that it uses.
    pub fn sources(&self) -> Vec<SourceFile> {
        let moves_to = if let Method::MovesTo { moves_to, .. } = self.method { Some(moves_to) } else { None };
        let recipes = [self.main_recipe(), moves_to, self.wins_without_move()];
        let mut all: Vec<SourceFile> = self.rule.named_sources().chain([MOVES]).collect();
        all.extend(recipes.into_iter().flatten().flat_map(|recipe| recipe.sources));
        all.extend((self.game.shape != Shape::Pair).then_some(STAND_IN));
        if let Ask::Moves(format) = self.ask {
            all.push(format.source);
        }
        let mut sources = Vec::new();
        for source in all {
            if !sources.contains(&source) {
                sources.push(source);
            }
        }
        sources
    }
}

/// Whether, by the stated bounds, the tables of a game with a set take a few milliseconds in all.
fn has_small_tables(problem: &Problem, binding: &Binding) -> bool {
    const MOST_PILES: f64 = 1e5;
    const MOST_MOVES: f64 = 2e6;
    let extent = Extent::stated(problem);
    let piles = extent.largest_of(&binding.position);
    if piles > MOST_PILES {
        return false;
    }
    let moves = match binding.list {
        Some(set) if problem.layout.head().contains(&set) => extent.cases() * piles * extent.length(set),
        Some(set) => extent.answers() * piles * extent.length(set),
        None => binding.fixed_rule.members(piles as u64).map_or(f64::INFINITY, |set| piles * set.len() as f64),
    };
    moves <= MOST_MOVES
}
