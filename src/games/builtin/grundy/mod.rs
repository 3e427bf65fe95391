//! Split a pile into two unequal piles.

#[allow(dead_code, reason = "the naive table is for submissions")]
mod core;
#[allow(dead_code, reason = "as above")]
mod moves;

use self::core::Splits;
use super::octal::table::{LAST_PILE, extend};
use crate::games::Term::{Call, Found, Method, Object, Pile, Target};
use crate::games::{
    ByRule, DrawRequest, Drawing, Game, Moves, PileTable, Reach, Recipe, Recipes, Refusal, Rule, Setup, SmallBounds,
    SourceFile, SumGame, SumOf, Visit, new_drawing, new_solver,
};
use crate::sg::engine::Engine;

/// No larger single pile is known to lose.
const LAST_LOSING_PILE: u64 = 1222;

pub static GAME: Game = Game {
    rule: "split a pile into two unequal piles",
    bounds: "piles=1..2000",
    small_bounds: SmallBounds { all_moves: "k=1..100", ..SmallBounds::USUAL },
    drawing: new_drawing::<Grundy>,
    recipes: RECIPES,
    reach: Reach { winner: Some(1_000_000), ..Reach::table(60_000) },
    ..Game::new(&["grundy"], ByRule::Piles(options), new_solver::<SumOf<Grundy>>)
};

const CORE: &[SourceFile] = &[source!("grundy", "core")];

const RECIPES: Recipes = Recipes {
    value: Recipe::with(CORE, Setup("Splits", &[]), Method("value", &[Pile])),
    wins: Recipe::with(CORE, Setup("Splits", &[]), Method("wins", &[Pile])),
    moves_to: Recipe::new(&[source!("grundy_moves", "moves")], Call("grundy_moves", &[Object, Pile, Target, Found])),
    ..Recipes::NONE
};

fn options(_: &Rule, pile: &[u64], visit: Visit) -> Option<()> {
    (1..pile[0].div_ceil(2)).try_for_each(|small| visit(0, &[small, pile[0] - small]))
}

struct Grundy {
    rule: Rule,
    engine: Engine,
}

impl Default for Grundy {
    fn default() -> Grundy {
        Grundy { rule: Rule::default(), engine: Engine::grundy() }
    }
}

impl SumGame for Grundy {
    fn set_rule(&mut self, rule: &Rule) -> Result<(), Refusal> {
        self.rule.table_limit = rule.table_limit;
        Ok(())
    }

    fn value(&mut self, pile: &[u64]) -> Result<u128, Refusal> {
        self.rule.check_table(pile[0], LAST_PILE).map_err(|refusal| format!("no period is known, and {refusal}"))?;
        self.extend(pile[0], &mut |_| true)?;
        Ok(self.table()[pile[0] as usize].into())
    }

    fn moves_to(&mut self, pile: &[u64], target: u128, found: &mut Moves) -> Result<(), Refusal> {
        let values = self.table();
        moves::splits_to(pile[0], target as u64, found, |part| values[part as usize].into());
        Ok(())
    }

    fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        match *position {
            [pile] if core::is_known_to_win(pile) && self.rule.table_limit.is_none() => Ok(true),
            _ => Ok(self.xor_of_values(position)? != 0),
        }
    }

    fn pile_table(&mut self) -> Option<&mut dyn PileTable> {
        Some(self)
    }
}

impl PileTable for Grundy {
    fn extend(&mut self, last: u64, go_on: &mut dyn FnMut(u64) -> bool) -> Result<(), Refusal> {
        extend(&mut self.engine, last, &mut |piles, _| go_on(piles))
    }

    fn table(&self) -> &[u16] {
        self.engine.values()
    }
}

impl Drawing for Grundy {
    /// A move leaves two piles, so a losing single pile comes from the table. The trap is the last one, or the next pile.
    fn shape_position(&mut self, _: &Rule, position: &mut Vec<u64>, request: &mut DrawRequest) {
        let ([pile], true) = (&mut position[..], request.losing || request.trap) else { return };
        let candidates = request.low..=request.high.min(LAST_LOSING_PILE);
        let losing: Vec<u64> = candidates.filter(|&pile| self.value(&[pile]) == Ok(0)).collect();
        if let Some(&last) = losing.last() {
            let chosen = if request.trap { last } else { request.dice.pick(&losing) };
            *pile = if request.losing { chosen } else { chosen + 1 };
        }
    }
}
