//! Makes one valid case, or one query, in three steps: draw, steer to a loss, make a near miss.

use super::draw::{Drawer, Purpose, Request};
use super::gate::{Gate, Judged};
use super::referee::Rejection;
use super::size::{Size, Steering};
use super::steer::Steerer;
use super::target::{Draws, Target};
use crate::math::Dice;
use crate::oracle::{Budget, Reason, Stop};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::schema::Scope;
use std::time::Duration;

/// The most draws for one case.
const MOST_DRAWS: u64 = 200;
/// The elements that may be drawn in search of the wanted outcome, and the fewest and most that one draw counts for.
const RETRY_BUDGET: u64 = 300;
const MIN_DRAW_COST: u64 = 4;
const MAX_DRAW_COST: u64 = 50;
/// An outcome that was asked for gets this many times as many.
const REQUIRED_OUTCOME_FACTOR: u64 = 4;
/// After so many cases in a row without a loss, none is sought just to make a near miss of it.
const MISSES_FOR_NO_NEAR_MISS: u32 = 2;
/// A case to walk from is looked for at these sizes, with so many draws each for the first one and for a further one.
const START_SIZES: [Size; 4] = [Size::within(1, 6, 9), Size::within(1, 3, 3), Size::within(1, 12, 30), Size::MIXED];
const DRAWS_FOR_FIRST_START: u64 = 1000;
const DRAWS_FOR_FURTHER_START: u64 = 5;
/// An input without a given time may take this long to make, and a little longer for each query and each element.
const USUAL_TIME: Duration = Duration::from_secs(10);
const TIME_PER_QUERY: Duration = Duration::from_micros(200);
const TIME_PER_ELEMENT: Duration = Duration::from_micros(5);

pub struct Maker<'a> {
    pub gate: Gate<'a>,
    pub size: Size,
    dice: Dice,
    /// The clock runs only while a case is made, so a slow reader of the input costs nothing.
    time_left: Duration,
    earns_time: bool,
    purposes: Vec<Purpose>,
    /// Valid cases to walk from.
    starts: Vec<Case>,
    /// How often in a row no losing, and no winning, case was found. Each time halves the retry budget, since there may be
    /// none: a single Nim pile never loses.
    misses: [u32; 2],
    /// Why the solver refused a valid case, if it did.
    pub refusal: Option<Stop>,
    /// Whether `valid()` kept a case at less than half of its drawn size.
    pub is_kept_small: bool,
}

/// A query, and how many its case has.
#[derive(Clone)]
pub struct Query {
    pub case: Case,
    pub queries: u64,
}

impl<'a> Maker<'a> {
    pub fn new(problem: &'a Problem, size: Size, seed: u64, samples: &[Case], time: Option<Duration>) -> Maker<'a> {
        let gate = Gate::new(problem, size.steering != Steering::Off);
        Maker {
            purposes: gate.schema.all_fields().map(|field| gate.referee.purpose(field)).collect(),
            gate,
            size,
            dice: Dice::new(seed),
            time_left: time.unwrap_or(USUAL_TIME),
            earns_time: time.is_none(),
            starts: samples.to_vec(),
            misses: [0; 2],
            refusal: None,
            is_kept_small: false,
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_left.is_zero()
    }

    /// A new case, or the query after an earlier one. If the wanted outcome is not found, the other will do.
    pub fn make(&mut self, earlier: Option<&Query>, is_first: bool) -> Result<Query, Stop> {
        if self.is_out_of_time() {
            return Err(no_valid_case(None, true));
        }
        self.gate.budget = Budget::of_time(self.time_left);
        let query = self.draw_and_steer(earlier, is_first);
        self.time_left = self.gate.budget.time_left();
        query
    }

    fn draw_and_steer(&mut self, earlier: Option<&Query>, is_first: bool) -> Result<Query, Stop> {
        let target = Target::new(&mut self.dice, &self.gate, self.size, is_first);
        let outcome = usize::from(target.wins);
        let mut retry_budget = RETRY_BUDGET.checked_shr(self.misses[outcome]).unwrap_or(0);
        retry_budget *= if target.is_required { REQUIRED_OUTCOME_FACTOR } else { 1 };
        let mut draws = Draws::default();
        let mut second_best = None;
        while draws.count() < MOST_DRAWS && !self.gate.budget.is_spent() {
            let Some((judged, scope)) = self.draw_valid(earlier, target, &mut draws)? else { continue };
            let judged = self.steer(judged, &scope, target);
            let query = Query { case: judged.case, queries: scope.queries };
            if self.size.steering == Steering::Off || judged.wins != Some(!target.wins) {
                self.misses[outcome] = 0;
                return Ok(query);
            }
            let cost = if draws.are_walking() { MAX_DRAW_COST } else { query.case.bulk(scope.fields) };
            retry_budget = retry_budget.saturating_sub(cost.clamp(MIN_DRAW_COST, MAX_DRAW_COST));
            draws.unwanted += 1;
            second_best.get_or_insert(query);
            if retry_budget == 0 {
                break;
            }
        }
        self.misses[outcome] += 1;
        second_best.ok_or_else(|| no_valid_case(draws.last_rejection, self.gate.budget.is_spent()))
    }

    /// The first step. `None` if the draw is not valid, which is then noted in `draws`.
    fn draw_valid(
        &mut self,
        earlier: Option<&Query>,
        target: Target,
        draws: &mut Draws,
    ) -> Result<Option<(Judged, Scope)>, Stop> {
        let request = target.request(&mut self.dice, draws, self.gate.cases);
        let Some((mut case, scope)) = self.draw(earlier, self.size, request)? else {
            draws.reject(Rejection::Invalid("a length is negative, or the case has no query".into()));
            return Ok(None);
        };
        if self.earns_time && draws.count() == 0 {
            self.gate.budget.time += TIME_PER_QUERY + TIME_PER_ELEMENT * case.bulk(scope.fields.clone()) as u32;
        }
        self.gate.referee.shape(&self.gate.schema, &mut case, &scope, &mut self.dice, target.shaping(draws));
        let goal = draws.are_walking().then(|| case.clone());
        let judged = match (self.gate.judge(case, &scope), goal) {
            (Err(Rejection::NotAllowed), Some(goal)) => match self.walk_towards(&goal, earlier, &scope)? {
                Some(case) if self.gate.budget.is_spent() => Ok(Judged { case, wins: None }),
                Some(valid) => self.gate.judge(valid, &scope),
                None => Err(Rejection::NotAllowed),
            },
            (judged, _) => judged,
        };
        match judged {
            Ok(judged) => Ok(Some((judged, scope))),
            Err(Rejection::Stopped(stop)) if !stop.is_out_of_reach() => Err(stop),
            Err(rejection) => {
                if let Rejection::Stopped(refusal) = &rejection
                    && refusal.reason != Reason::Time
                {
                    self.refusal.get_or_insert_with(|| refusal.clone());
                }
                draws.reject(rejection);
                Ok(None)
            }
        }
    }

    fn draw(&mut self, earlier: Option<&Query>, size: Size, request: Request) -> Result<Option<(Case, Scope)>, Stop> {
        let schema = &self.gate.schema;
        let mut case = earlier.map_or_else(|| Case::blank(schema.layout.fields.len()), |earlier| earlier.case.clone());
        let queries = earlier.map(|earlier| earlier.queries);
        let mut drawer = Drawer { schema, purposes: &self.purposes, size, request, dice: &mut self.dice, queries };
        Ok(drawer.draw(&mut case).map_err(Stop::fault)?.map(|scope| (case, scope)))
    }

    /// The second and third steps, as far as the target needs them.
    fn steer(&mut self, mut judged: Judged, scope: &Scope, target: Target) -> Judged {
        if self.size.steering == Steering::Off {
            return judged;
        }
        let [missed_losses, _] = self.misses;
        let wants_loss = !target.wins || target.is_near_miss && missed_losses < MISSES_FOR_NO_NEAR_MISS;
        let mut steerer = Steerer { gate: &mut self.gate, dice: &mut self.dice, scope };
        if judged.wins == Some(true) && wants_loss {
            judged = steerer.steer_to_a_loss(&mut judged.case).unwrap_or(judged);
        }
        if judged.wins == Some(false) && target.wants_near_miss() {
            judged = steerer.make_a_near_miss(&judged.case).unwrap_or(judged);
        }
        judged
    }

    /// A valid case like `goal`, made from the query before it, a sample, or a small valid case.
    fn walk_towards(&mut self, goal: &Case, earlier: Option<&Query>, scope: &Scope) -> Result<Option<Case>, Stop> {
        if earlier.is_none() && (self.starts.is_empty() || self.dice.one_in(2)) {
            self.find_a_start()?;
        }
        let start = match earlier {
            Some(earlier) => &earlier.case,
            None => &self.starts[self.dice.between(0, self.starts.len() as u64 - 1) as usize],
        };
        let valid = Steerer { gate: &mut self.gate, dice: &mut self.dice, scope }.walk_towards(start, goal);
        let size_of = |case: &Case| case.bulk(scope.fields.clone());
        self.is_kept_small |= valid.as_ref().is_some_and(|valid| 2 * size_of(valid) < size_of(goal));
        Ok(valid)
    }

    /// Adds a small valid case to the starts. It is an error if there is then none.
    fn find_a_start(&mut self) -> Result<(), Stop> {
        let rounds = if self.starts.is_empty() { DRAWS_FOR_FIRST_START } else { DRAWS_FOR_FURTHER_START };
        for size in (0..rounds).flat_map(|_| START_SIZES) {
            if self.gate.budget.is_spent() {
                break;
            }
            let target = Target::new(&mut self.dice, &self.gate, size, false);
            let request = target.request(&mut self.dice, &Draws::default(), self.gate.cases);
            if let Some((case, scope)) = self.draw(None, size, request)?
                && let Ok(valid) = self.gate.admit(case, &scope)
            {
                self.starts.push(valid);
                return Ok(());
            }
        }
        if self.starts.is_empty() {
            Err(no_valid_case(Some(Rejection::NotAllowed), self.gate.budget.is_spent()))
        } else {
            Ok(())
        }
    }
}

fn no_valid_case(last_rejection: Option<Rejection>, is_out_of_time: bool) -> Stop {
    let within_bounds = "found no valid case within the bounds (--bounds changes them)";
    match last_rejection {
        _ if is_out_of_time => {
            Stop::new(Reason::Time, "found no valid case in time; smaller --bounds would be quicker")
        }
        Some(Rejection::NotAllowed) => Stop::fault(
            "found no case that passes valid(): put a sample input into the problem's folder, to start from",
        ),
        Some(Rejection::Stopped(Stop { reason, message })) => {
            let advice = "smaller --bounds would keep within its limits";
            Stop::new(reason, format!("found no valid case that the solver answers ({advice}): {message}"))
        }
        Some(Rejection::Invalid(cause)) => Stop::fault(format!("{within_bounds}; in the last one tried, {cause}")),
        None => Stop::fault(within_bounds),
    }
}
