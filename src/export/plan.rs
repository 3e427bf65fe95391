//! What a submission needs for one problem: the recipes, and so the source files.

use crate::games::{Game, Huge, List, MOVES, Recipe, Rule, STAND_IN, Shape, SourceFile};
use crate::problem::layout::{Layout, Role};
use crate::problem::{Ask, Method, Problem};

/// How the answer comes from the recipe.
#[derive(Clone, Copy)]
pub enum Way {
    /// One call on the whole position.
    Wins,
    Winning,
    /// The xor of the parts' values, and for moves this second recipe.
    Sum(Option<Recipe>),
}

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub layout: &'a Layout,
    /// The layout's game and rule, or simpler ones with the same answers.
    pub game: &'static Game,
    pub rule: Rule,
    pub ask: Ask,
    pub way: Way,
    pub recipe: Recipe,
    /// Whether the position is read as one pile or pair, and whether the recipes see it as a list of numbers.
    pub is_single: bool,
    pub is_whole: bool,
    /// Whether the bounds allow piles of 2^64 and more.
    pub is_huge: bool,
}

impl<'a> Plan<'a> {
    pub fn new(problem: &'a Problem) -> Result<Plan<'a>, String> {
        let layout = problem.one_game()?;
        if problem.explain || problem.method == Method::Both {
            return Err(
                "a submission gives one answer a case, so export takes neither --explain nor --method both".into()
            );
        }
        let ask = problem.ask.of(layout.game)?;
        let as_bash = (layout.game.simpler_game)(&layout.rule).filter(|_| !layout.reads_rule(0..layout.items.len()));
        let (game, rule) = match as_bash.clone().filter(|_| !ask.wants_all()) {
            Some(simpler) => simpler,
            None => (layout.game, layout.rule.clone()),
        };
        let is_single = layout.position().all(|at| layout.items[at].length.is_none())
            && layout.position().count() == game.shape.width();
        let is_whole = !game.is_sum;
        let is_huge = problem.bounds.items.iter().any(|bound| bound.digits.is_some());
        let (recipes, is_one_call) = (&game.recipes, is_single || is_whole);
        let (way, recipe) = match (ask, game.huge) {
            (Ask::Winner, Huge::Pair(_)) if is_huge => (Way::Wins, recipes.huge_wins),
            (Ask::Winner, _) if is_one_call && recipes.wins.is_some() => (Way::Wins, recipes.wins),
            (Ask::Winner | Ask::Value, _) => (Way::Sum(None), recipes.value),
            _ if is_one_call && recipes.winning.is_some() => (Way::Winning, recipes.winning),
            _ if as_bash.is_some() && ask.wants_all() => (Way::Sum(recipes.moves_to), recipes.simpler_value),
            _ => (Way::Sum(recipes.moves_to), recipes.value),
        };
        let recipe = recipe.ok_or(format!("{} has no such answer", game.name()))?;
        let plan = Plan { problem, layout, game, rule, ask, way, recipe, is_single, is_whole, is_huge };
        let is_periodic = matches!(game.huge, Huge::Periodic) && !plan.rule.is_endless();
        let fits_huge = matches!(way, Way::Wins) && game.shape == Shape::Pair
            || is_periodic && !plan.has_moves() && (is_single || plan.streams());
        if is_huge && !fits_huge {
            return Err("with piles of 2^64 or more, a submission tells the winner, or the value of one pile or a last list of piles under a period".into());
        }
        Ok(plan)
    }

    pub fn has_moves(&self) -> bool {
        matches!(self.ask, Ask::Count | Ask::Moves(_))
    }

    /// Whether the position is a last list of parts that need not be kept.
    pub fn streams(&self) -> bool {
        let last = self.layout.items.len() - 1;
        !self.has_moves()
            && !self.is_whole
            && self.layout.items[last].role == Role::Position
            && self.layout.counter(last).is_some()
    }

    pub fn reads_text(&self) -> bool {
        self.is_huge || self.layout.items.iter().any(|item| item.role == Role::Code)
    }

    /// Each once, and after those that it uses.
    pub fn sources(&self) -> Vec<SourceFile> {
        let mut sources: Vec<SourceFile> = self.rule.named_sources().collect();
        sources.extend(self.has_moves().then_some(MOVES));
        sources.extend(self.recipe.sources);
        if let Way::Sum(Some(moves_to)) = self.way {
            sources.extend(moves_to.sources);
        }
        sources.extend((self.is_huge && self.game.shape != Shape::Pair).then_some(STAND_IN));
        if let Ask::Moves(format) = self.ask {
            sources.push(format.source);
        }
        let is_first =
            |&(at, source): &(usize, &SourceFile)| sources[..at].iter().all(|earlier| earlier.name != source.name);
        sources.iter().enumerate().filter(is_first).map(|(_, source)| *source).collect()
    }

    /// Comment lines on a fixed set, which the code alone would not explain.
    pub fn remark(&self) -> String {
        let (set, max) = (self.layout.rule.show_set(), self.rule.numbers[0]);
        if self.layout.game.list == Some(List::Set) && self.game.list.is_none() {
            format!(
                "// The set is {set}. It holds every take up to {max} and no multiple of {}, so this plays as Bash's game.\n",
                max + 1
            )
        } else {
            String::new()
        }
    }
}
