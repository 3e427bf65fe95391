//! Makes one valid case, or one query, in three steps: draw, steer to a loss, make a near miss.

use super::draw::{Drawer, Purpose, Request};
use super::gate::{Gate, Judged};
use super::referee::Rejection;
use super::schema::{Scope, bulk};
use super::size::{Size, Steering};
use super::steer::Steerer;
use super::wish::{Draws, Wish};
use crate::math::Dice;
use crate::problem::Problem;
use crate::problem::case::Case;

/// The most draws for one case.
const MOST_DRAWS: u64 = 200;
/// The elements that may be drawn in search of the wanted outcome, and the fewest and most that one draw counts for.
const PATIENCE: u64 = 300;
const CHEAPEST_DRAW: u64 = 4;
const DEAREST_DRAW: u64 = 50;
/// There is this many times the patience for an outcome that was asked for.
const EXTRA_PATIENCE: u64 = 4;
/// After so many cases in a row without a loss, none is sought just to make a near miss of it.
const MISSES_FOR_NO_NEAR_MISS: u32 = 2;
/// A case to walk from is looked for at these sizes, with so many draws each for the first one and for a further one.
const START_SIZES: [Size; 4] = [Size::within(1, 6, 9), Size::within(1, 3, 3), Size::within(1, 12, 30), Size::MIXED];
const DRAWS_FOR_FIRST_START: u64 = 1000;
const DRAWS_FOR_FURTHER_START: u64 = 5;

pub struct Maker<'a> {
    pub gate: Gate<'a>,
    pub size: Size,
    dice: Dice,
    purposes: Vec<Purpose>,
    /// Valid cases to walk from.
    starts: Vec<Case>,
    /// How often in a row no losing, and no winning, case was found. Each time halves the patience, since there may be
    /// none: a single Nim pile never loses.
    misses: [u32; 2],
    /// Why the solver refused a valid case, if it did.
    pub refusal: Option<String>,
    /// Whether `valid()` kept a case at less than half of its drawn size.
    pub is_kept_small: bool,
}

/// A query, and how many its case has.
pub struct Query {
    pub case: Case,
    pub queries: u64,
}

impl<'a> Maker<'a> {
    pub fn new(problem: &'a Problem, size: Size, seed: u64, samples: &[Case]) -> Maker<'a> {
        let gate = Gate::new(problem, size.steering != Steering::Off);
        Maker {
            purposes: gate.schema.all_fields().map(|field| gate.referee.purpose(field)).collect(),
            gate,
            size,
            dice: Dice::new(seed),
            starts: samples.to_vec(),
            misses: [0; 2],
            refusal: None,
            is_kept_small: false,
        }
    }

    /// A new case, or the query after an earlier one. If the wanted outcome is not found, the other will do.
    pub fn make(&mut self, earlier: Option<&Query>, is_first: bool) -> Result<Query, String> {
        let wish = Wish::new(&mut self.dice, &self.gate, self.size, is_first);
        let outcome = usize::from(wish.wins);
        let mut patience = PATIENCE.checked_shr(self.misses[outcome]).unwrap_or(0);
        patience *= if wish.is_insistent { EXTRA_PATIENCE } else { 1 };
        let mut draws = Draws::default();
        let mut second_best = None;
        while draws.count() < MOST_DRAWS {
            let Some((judged, scope)) = self.draw_valid(earlier, wish, &mut draws)? else { continue };
            let judged = self.steer(judged, &scope, wish);
            let query = Query { case: judged.case, queries: scope.queries };
            if self.size.steering == Steering::Off || judged.wins != Some(!wish.wins) {
                self.misses[outcome] = 0;
                return Ok(query);
            }
            let cost = if draws.are_walking() { DEAREST_DRAW } else { bulk(&query.case, scope.fields) };
            patience = patience.saturating_sub(cost.clamp(CHEAPEST_DRAW, DEAREST_DRAW));
            draws.unwanted += 1;
            second_best.get_or_insert(query);
            if patience == 0 {
                break;
            }
        }
        self.misses[outcome] += 1;
        second_best.ok_or_else(|| no_valid_case(draws.last_rejection))
    }

    /// The first step. `None` if the draw is not valid, which is then noted in `draws`.
    fn draw_valid(
        &mut self,
        earlier: Option<&Query>,
        wish: Wish,
        draws: &mut Draws,
    ) -> Result<Option<(Judged, Scope)>, String> {
        let request = wish.request(&mut self.dice, draws, self.gate.share);
        let Some((mut case, scope)) = self.draw(earlier, self.size, request)? else {
            draws.reject(Rejection::Invalid("a length is negative, or the case has no query".into()));
            return Ok(None);
        };
        self.gate.referee.shape(&self.gate.schema, &mut case, &scope, &mut self.dice, wish.shaping(draws));
        let goal = draws.are_walking().then(|| case.clone());
        let judged = match (self.gate.judge(case, &scope), goal) {
            (Err(Rejection::NotAllowed), Some(goal)) => match self.walk_towards(&goal, earlier, &scope)? {
                Some(valid) => self.gate.judge(valid, &scope),
                None => Err(Rejection::NotAllowed),
            },
            (judged, _) => judged,
        };
        match judged {
            Ok(judged) => Ok(Some((judged, scope))),
            Err(Rejection::Broken(error)) => Err(error),
            Err(rejection) => {
                if let Rejection::OutOfReach(refusal) = &rejection {
                    self.refusal.get_or_insert_with(|| refusal.clone());
                }
                draws.reject(rejection);
                Ok(None)
            }
        }
    }

    fn draw(&mut self, earlier: Option<&Query>, size: Size, request: Request) -> Result<Option<(Case, Scope)>, String> {
        let schema = &self.gate.schema;
        let mut case = earlier.map_or_else(|| Case::blank(schema.layout.fields.len()), |earlier| earlier.case.clone());
        let queries = earlier.map(|earlier| earlier.queries);
        let mut drawer = Drawer { schema, purposes: &self.purposes, size, request, dice: &mut self.dice, queries };
        Ok(drawer.draw(&mut case)?.map(|scope| (case, scope)))
    }

    /// The second and third steps, as far as the wish needs them.
    fn steer(&mut self, mut judged: Judged, scope: &Scope, wish: Wish) -> Judged {
        if self.size.steering == Steering::Off {
            return judged;
        }
        let [missed_losses, _] = self.misses;
        let wants_loss = !wish.wins || wish.is_near_miss && missed_losses < MISSES_FOR_NO_NEAR_MISS;
        let mut steerer = Steerer { gate: &mut self.gate, dice: &mut self.dice, scope };
        if judged.wins == Some(true) && wants_loss {
            judged = steerer.steer_to_a_loss(&mut judged.case).unwrap_or(judged);
        }
        if judged.wins == Some(false) && wish.wants_near_miss() {
            judged = steerer.make_a_near_miss(&judged.case).unwrap_or(judged);
        }
        judged
    }

    /// A valid case like `goal`, made from the query before it, a sample, or a small valid case.
    fn walk_towards(&mut self, goal: &Case, earlier: Option<&Query>, scope: &Scope) -> Result<Option<Case>, String> {
        if earlier.is_none() && (self.starts.is_empty() || self.dice.one_in(2)) {
            self.find_a_start()?;
        }
        let start = match earlier {
            Some(earlier) => &earlier.case,
            None => &self.starts[self.dice.between(0, self.starts.len() as u64 - 1) as usize],
        };
        let valid = Steerer { gate: &mut self.gate, dice: &mut self.dice, scope }.walk_towards(start, goal);
        let size_of = |case: &Case| bulk(case, scope.fields.clone());
        self.is_kept_small |= valid.as_ref().is_some_and(|valid| 2 * size_of(valid) < size_of(goal));
        Ok(valid)
    }

    /// Adds a small valid case to the starts. It is an error if there is then none.
    fn find_a_start(&mut self) -> Result<(), String> {
        let rounds = if self.starts.is_empty() { DRAWS_FOR_FIRST_START } else { DRAWS_FOR_FURTHER_START };
        for size in (0..rounds).flat_map(|_| START_SIZES) {
            let wish = Wish::new(&mut self.dice, &self.gate, size, false);
            let request = wish.request(&mut self.dice, &Draws::default(), self.gate.share);
            if let Some((case, scope)) = self.draw(None, size, request)?
                && let Ok(valid) = self.gate.admit(case, &scope)
            {
                self.starts.push(valid);
                return Ok(());
            }
        }
        if self.starts.is_empty() { Err(no_valid_case(Some(Rejection::NotAllowed))) } else { Ok(()) }
    }
}

fn no_valid_case(last_rejection: Option<Rejection>) -> String {
    let within_bounds = "found no valid case within the bounds (--bounds changes them)";
    match last_rejection {
        Some(Rejection::NotAllowed) => {
            "found no case that passes valid(): put a sample input into the problem's folder, to start from".into()
        }
        Some(Rejection::OutOfReach(refusal)) => {
            format!(
                "found no valid case that the solver answers (smaller --bounds would keep within its limits): {refusal}"
            )
        }
        Some(Rejection::Invalid(cause) | Rejection::Broken(cause)) => {
            format!("{within_bounds}; in the last one tried, {cause}")
        }
        None => within_bounds.into(),
    }
}
