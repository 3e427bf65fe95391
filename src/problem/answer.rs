//! From a position of a built-in game to its answer.

use super::formats::{self, Format, Won};
use super::position::{BigMove, Wanted};
use super::{Ask, Method, Position, Wording};
use crate::games::{Big, Demand, Effort, Game, Kind, Printed, Refusal, Rule, Solver};

/// An explanation lists this many piles of 2^64 or more.
const EXPLAINED_HUGE_PILES: usize = 100;

/// One position, put to one solver.
pub struct Question<'a> {
    pub game: &'static Game,
    pub rule: &'a Rule,
    pub solver: &'a mut dyn Solver,
    pub position: &'a mut Position,
    /// The steps that are left for finding moves. It also stops at its own limits.
    pub steps: u64,
}

impl Ask {
    /// What this answer takes of a game. A position `has_several_parts` if it can be more than one pile, or pair.
    pub fn demand(self, method: Method, has_several_parts: bool) -> Demand {
        let effort = match self {
            Ask::Winner => Effort::Winner,
            Ask::Value => Effort::Value,
            Ask::Moves(format) if !format.wants_all => Effort::FirstMove,
            Ask::Moves(_) | Ask::Count => Effort::AllMoves,
        };
        Demand { effort, has_several_parts, is_by_rule: method != Method::Auto }
    }

    /// The `--bounds` within which a game gives this answer quickly. A later word overrides an earlier one.
    pub fn default_bounds(self, game: &Game, method: Method, has_several_parts: bool) -> String {
        let of_game = game.default_bounds(self.demand(method, has_several_parts));
        match self {
            Ask::Moves(format) => format!("{of_game} {}", format.bounds),
            _ => of_game,
        }
    }
}

impl Question<'_> {
    #[inline]
    pub fn answer(&mut self, ask: Ask, wording: &Wording) -> Result<Printed, Refusal> {
        Ok(match ask {
            Ask::Winner => Printed::winner(self.wins()?),
            Ask::Value => Printed::Number(self.value()? as i128),
            Ask::Count => Printed::Number(self.count()? as i128),
            Ask::Moves(format) => match (self.moves(format)?, format.none) {
                (Some(moves), _) if format.is_headed => Printed::Word(format!("{}\n{moves}", wording.win)),
                (Some(moves), _) => Printed::Word(moves),
                (None, Some(none)) => Printed::Word(none.into()),
                // In a misère game, a player who has no move at all wins.
                (None, None) => Printed::winner(self.game.is_misere() && self.wins()?),
            },
        })
    }

    fn wins(&mut self) -> Result<bool, Refusal> {
        self.position.wins(self.game, self.solver)
    }

    fn value(&mut self) -> Result<u128, Refusal> {
        if self.position.is_huge_pair(self.game) {
            let out_of_reach = "the value is out of reach: it comes from a table of all smaller pairs";
            return if self.wins()? { Err(out_of_reach.into()) } else { Ok(0) };
        }
        self.position.stand_in(self.solver)?;
        self.solver.value(&self.position.numbers)
    }

    fn count(&mut self) -> Result<usize, Refusal> {
        if self.position.huge.is_empty() {
            return Ok(self.position.moves(self.solver, Wanted::All, &mut self.steps)?.count());
        }
        Ok(self.position.big_moves(self.game, self.rule, self.solver, Wanted::All)?.len())
    }

    /// `None` if there is no winning move.
    fn moves(&mut self, format: &Format) -> Result<Option<String>, Refusal> {
        let wanted = if format.wants_all { Wanted::All } else { Wanted::First };
        if !self.position.huge.is_empty() {
            return self.huge_moves(format, wanted);
        }
        let found = self.position.moves(self.solver, wanted, &mut self.steps)?;
        if found.count() == 0 {
            return Ok(None);
        }
        let won = Won { shape: self.game.shape, rule: self.rule, piles: &self.position.numbers, found: &found };
        let mut text = Vec::new();
        (format.write)(&mut text, won).map_err(|error| error.to_string())?;
        Ok(Some(String::from_utf8_lossy(&text).into()))
    }

    fn huge_moves(&mut self, format: &Format, wanted: Wanted) -> Result<Option<String>, Refusal> {
        if !format.takes_huge_piles {
            return Err(format!("--answer {} takes no pile of 2^64 or more", format.name));
        }
        let found = self.position.big_moves(self.game, self.rule, self.solver, wanted)?;
        let shape = self.game.shape;
        let show = |(at, to): &BigMove| {
            let from: Vec<Big> = (*at..at + shape.width()).map(|index| self.position.get(index)).collect();
            formats::one_move(shape.is_numbered().then_some(*at), &from, to)
        };
        let texts: Vec<String> = found.iter().map(show).collect();
        Ok((!texts.is_empty()).then(|| texts.join(", ")))
    }

    /// Lines for a person to read, once the answer is known.
    pub fn explain(&mut self) -> Result<Vec<String>, Refusal> {
        if self.game.kind == Kind::Calculation {
            return Ok(vec![self.game.rule.into()]);
        }
        let mut lines = Vec::new();
        if !self.position.is_huge_pair(self.game) {
            lines = self.explain_stand_ins()?;
            match self.solver.explain(&self.position.numbers, self.game.shape.singular()) {
                Ok(reasons) => lines.extend(reasons),
                Err(refusal) => lines.push(format!("no values: {refusal}")),
            }
        }
        lines.push(self.explain_outcome()?);
        Ok(lines)
    }

    fn explain_stand_ins(&mut self) -> Result<Vec<String>, Refusal> {
        let mut lines = Vec::new();
        for (at, _) in self.position.huge.iter().take(EXPLAINED_HUGE_PILES) {
            let period = u128::from(self.solver.period_less_one()?) + 1;
            let stand_in = self.position.numbers[*at];
            lines.push(format!("pile {} plays as {stand_in}, its equal modulo the period {period}", at + 1));
        }
        Ok(lines)
    }

    fn explain_outcome(&mut self) -> Result<String, Refusal> {
        if !self.wins()? {
            return Ok("the second player wins: there is no winning move".into());
        }
        Ok(match self.moves(&formats::MOVE) {
            Ok(Some(first)) => format!("the first player wins, by the move {first}"),
            Ok(None) => "the first player wins, by having no move".into(),
            Err(refusal) => format!("the first player wins, but {refusal}"),
        })
    }
}
