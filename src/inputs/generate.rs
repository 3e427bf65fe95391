//! Makes valid cases in three steps: draw, steer to a loss, make a near miss.
//!
//! About half of the cases lose, and there are traps among them.

use super::draw::{Drawer, Purpose, Request};
use super::gate::{Gate, Judged};
use super::interval::Spread;
use super::referee::{Rejection, Shaping};
use super::schema::{Scope, bulk};
use super::size::{Aim, Size, Steering};
use super::steer::Steerer;
use super::write::Writer;
use crate::games::Dice;
use crate::problem::case::Case;
use crate::problem::{Problem, SolveError};
use std::io::Write;
use std::time::Instant;

/// The most draws for one case.
const DRAWS: u64 = 200;
/// The bounds may rule out what a game makes of a trap or a loss, so only so many draws ask for one.
const SHAPED_DRAWS: u64 = 8;
/// In `largest-numbers`, so many draws keep to the top of the bounds.
const TOP_DRAWS: u64 = 4;
/// The elements that may be drawn in search of the wanted outcome, and how many one draw counts for.
const PATIENCE: u64 = 300;
const DRAW_COST: (u64, u64) = (4, 50);
/// There is this many times the patience for a case whose outcome was asked for.
const EXTRA_PATIENCE: u64 = 4;
/// After so many draws that fail `valid()`, the case is made from a valid one.
const DRAWS_BEFORE_WALKING: u64 = 5;
/// Without a sample, a first valid case is looked for at these sizes, with so many draws each.
const START_SIZES: [Size; 4] = [Size::within(1, 6, 9), Size::within(1, 3, 3), Size::within(1, 12, 30), Size::MIXED];
const START_DRAWS: u64 = 1000;

pub struct Generator<'a> {
    /// How many cases the input has.
    pub cases: u64,
    gate: Gate<'a>,
    dice: Dice,
    size: Size,
    purposes: Vec<Purpose>,
    /// Valid cases to walk from, the latest last.
    starts: Vec<Case>,
    /// How often in a row no losing, and no winning, case was found. A single Nim pile never loses.
    misses: [u32; 2],
    /// The first case, from which the number of cases was judged.
    first: Option<Vec<Case>>,
    queries_made: u64,
    /// Why the solver refused a valid case, if it did.
    refusal: Option<String>,
    /// Whether `valid()` kept a case at less than half of its drawn size.
    is_kept_small: bool,
}

/// What a case should turn out as.
#[derive(Clone, Copy)]
struct Wish {
    wins: bool,
    is_trap: bool,
    /// A win that is made from a loss.
    is_near_miss: bool,
    is_first: bool,
}

/// The query before a later one, and how many the case has.
#[derive(Clone, Copy)]
struct Earlier<'a> {
    query: &'a Case,
    queries: u64,
}

impl<'a> Generator<'a> {
    /// The same seed gives the same cases.
    pub fn new(problem: &'a Problem, size: Size, seed: u64) -> Result<Generator<'a>, String> {
        Generator::with_samples(problem, size, seed, &[])
    }

    /// The samples are where it starts from if random cases do not pass a rule file's `valid()`.
    pub fn with_samples(
        problem: &'a Problem,
        size: Size,
        seed: u64,
        samples: &[Case],
    ) -> Result<Generator<'a>, String> {
        let gate = Gate::new(problem, size.steering != Steering::Off);
        let mut generator = Generator {
            cases: 0,
            purposes: gate.schema.all_fields().map(|field| gate.referee.purpose(field)).collect(),
            gate,
            dice: Dice::new(seed),
            size,
            starts: samples.to_vec(),
            misses: [0; 2],
            first: None,
            queries_made: 0,
            refusal: None,
            is_kept_small: false,
        };
        generator.count_cases()?;
        Ok(generator)
    }

    /// Makes the first case, and has as many cases as there is room for if all are like it.
    fn count_cases(&mut self) -> Result<(), String> {
        let schema = &self.gate.schema;
        let total = schema.bounds.total;
        let (fewest, most) = schema.cases();
        let mut least = Vec::new();
        schema.complete(&mut least, |range| range.low);
        let shortest = schema.total_among(&least, schema.fewest_queries_among(&least)).clamp(1, u64::MAX.into()) as u64;
        let share_among = |cases: u64| if total == u64::MAX { total } else { total / cases.max(1) };

        let cases = most.min(self.size.cases).min(total / shortest).max(fewest);
        self.gate.share = share_among(if matches!(self.size.aim, Aim::Nothing | Aim::Cases) { cases } else { fewest });
        let first = self.case(true)?;
        let schema = &self.gate.schema;
        let later_queries: u64 = first[1..].iter().map(|query| bulk(query, schema.layout.query())).sum();
        let numbers = bulk(&first[0], schema.all_fields()) + later_queries;
        self.cases = cases.min(self.size.budget / numbers.max(1)).min(total / schema.total_of(&first).max(1));
        self.cases = self.cases.max(fewest).max(most.min(1));
        self.gate.share = share_among(self.cases);
        self.first = Some(first);
        Ok(())
    }

    /// One case, as the list of its queries. It may be called more than `cases` times.
    pub fn next(&mut self) -> Result<Vec<Case>, String> {
        self.first.take().map_or_else(|| self.case(false), Ok)
    }

    /// The cases of the input, less those that there is no time for and that the bounds do not demand.
    pub fn cases_until(&mut self, deadline: Instant) -> Result<Vec<Vec<Case>>, String> {
        let fewest = self.gate.schema.cases().0.max(1);
        let mut cases = Vec::new();
        while (cases.len() as u64) < if Instant::now() < deadline { self.cases } else { self.cases.min(fewest) } {
            cases.push(self.next()?);
        }
        Ok(cases)
    }

    /// Writes the whole input, keeping one case at a time.
    pub fn write(&mut self, sink: &mut dyn Write) -> Result<(), SolveError> {
        let mut writer = Writer::new(self.gate.schema.layout, self.gate.schema.framing, self.cases, sink);
        for _ in 0..self.cases {
            writer.case(&self.next().map_err(SolveError::Input)?)?;
        }
        Ok(writer.finish()?)
    }

    /// The queries so far, where a case without a group counts as one.
    pub fn queries_made(&self) -> u64 {
        self.queries_made
    }

    /// How the cases so far fall short of the bounds, if they do.
    pub fn shortfall(&self) -> Option<String> {
        match &self.refusal {
            Some(refusal) => Some(format!("cases within the bounds that the solver refuses were left out: {refusal}")),
            None if self.is_kept_small && self.size.aim != Aim::Nothing => {
                Some("no cases as long as the bounds allow were found that pass valid(), so these are shorter".into())
            }
            None => None,
        }
    }

    fn case(&mut self, is_first: bool) -> Result<Vec<Case>, String> {
        let (first, queries) = self.query(None, is_first)?;
        let mut case = vec![first];
        while (case.len() as u64) < queries {
            let earlier = Earlier { query: &case[case.len() - 1], queries };
            case.push(self.query(Some(earlier), false)?.0);
        }
        self.queries_made += queries;
        Ok(case)
    }

    fn wish(&mut self, is_first: bool) -> Wish {
        let is_trap = match self.size.aim {
            Aim::Traps if is_first => true,
            Aim::Numbers => false,
            _ => self.dice.one_in(if self.gate.referee.knows_the_game() { 4 } else { 3 }),
        };
        let wins = match self.size.steering {
            Steering::FirstCase { wins } if is_first => wins,
            _ => self.dice.one_in(2),
        };
        Wish { wins, is_trap, is_near_miss: wins && !is_trap && self.dice.one_in(2), is_first }
    }

    /// A case or a later query, and how many queries the case has. If the wanted outcome is not found, the other will do.
    fn query(&mut self, earlier: Option<Earlier>, is_first: bool) -> Result<(Case, u64), String> {
        let wish = self.wish(is_first);
        let is_insistent = is_first && matches!(self.size.steering, Steering::FirstCase { .. });
        let misses = self.misses[usize::from(wish.wins)];
        let mut patience = PATIENCE.checked_shr(misses).unwrap_or(0) * if is_insistent { EXTRA_PATIENCE } else { 1 };
        let mut second_best = None;
        let mut last_rejection = None;
        let mut rejections = 0;
        for draw in 0..DRAWS {
            let request = self.request(wish, draw, rejections);
            let is_losing = (!wish.wins || wish.is_near_miss) && (draw < SHAPED_DRAWS || second_best.is_some());
            let shaping = Shaping { size: self.size, is_losing, is_trap: wish.is_trap && draw < SHAPED_DRAWS };
            let (judged, scope) = match self.draw_valid(earlier, request, shaping)? {
                Ok(valid) => valid,
                Err(rejection) => {
                    rejections += 1;
                    last_rejection = Some(rejection);
                    continue;
                }
            };
            let judged = self.steer(judged, &scope, wish);
            if self.size.steering == Steering::Off || judged.wins != Some(!wish.wins) {
                self.misses[usize::from(wish.wins)] = 0;
                return Ok((judged.case, scope.queries));
            }
            let cost = bulk(&judged.case, scope.fields).clamp(DRAW_COST.0, DRAW_COST.1);
            second_best.get_or_insert((judged.case, scope.queries));
            patience = patience.saturating_sub(if rejections >= DRAWS_BEFORE_WALKING { DRAW_COST.1 } else { cost });
            if patience == 0 {
                break;
            }
        }
        self.misses[usize::from(wish.wins)] += 1;
        second_best.ok_or_else(|| no_valid_case(last_rejection))
    }

    fn steer(&mut self, mut judged: Judged, scope: &Scope, wish: Wish) -> Judged {
        if self.size.steering == Steering::Off {
            return judged;
        }
        let has_own_traps = self.gate.referee.knows_the_game();
        let mut steerer = Steerer { gate: &mut self.gate, dice: &mut self.dice, scope };
        if judged.wins == Some(true) && (!wish.wins || wish.is_near_miss && self.misses[0] < 2) {
            judged = steerer.steer_to_a_loss(&mut judged.case).unwrap_or(judged);
        }
        if judged.wins == Some(false) && wish.wins && !(wish.is_trap && has_own_traps) {
            judged = steerer.make_a_near_miss(&judged.case).unwrap_or(judged);
        }
        judged
    }

    fn request(&mut self, wish: Wish, draw: u64, rejections: u64) -> Request {
        let aim = self.size.aim;
        let spread = match self.dice.between(0, 3) {
            _ if aim == Aim::Numbers && draw < TOP_DRAWS => Spread::Top,
            _ if aim != Aim::Nothing && draw == 0 && (wish.is_first || !self.dice.one_in(8)) => Spread::Even,
            0 => Spread::Edges,
            1 => Spread::Even,
            _ => Spread::Below(self.dice.next()),
        };
        // Where random numbers did not give the wanted outcome, a pattern may.
        let has_own_traps = self.gate.referee.knows_the_game();
        let is_trap = !has_own_traps && if draw == 0 { wish.is_trap } else { !self.dice.one_in(3) };
        let is_deep =
            wish.is_first && aim == Aim::Traps && (draw == rejections || self.size.steering == Steering::Even);
        let may_be_one_short = if has_own_traps {
            wish.is_trap && aim != Aim::Traps && !wish.is_first
        } else {
            is_trap && (draw > 0 || !is_deep)
        };
        Request { spread, is_trap, is_deep, may_be_one_short, rejections, share: self.gate.share }
    }

    /// The first step. The outer error ends all drawing.
    fn draw_valid(
        &mut self,
        earlier: Option<Earlier>,
        request: Request,
        shaping: Shaping,
    ) -> Result<Result<(Judged, Scope), Rejection>, String> {
        let Some((mut case, scope)) = self.draw(earlier, self.size, request)? else {
            return Ok(Err(Rejection::Invalid("a length is negative, or the case has no query".into())));
        };
        self.gate.referee.shape(&self.gate.schema, &mut case, &scope, &mut self.dice, shaping);
        let may_walk = request.rejections >= DRAWS_BEFORE_WALKING && !self.gate.referee.knows_the_game();
        let drawn = may_walk.then(|| case.clone());
        let judged = match (self.gate.judge(case, &scope), drawn) {
            (Err(Rejection::NotAllowed), Some(drawn)) => match self.walk_towards(&drawn, earlier, &scope)? {
                Some(valid) => self.gate.judge(valid, &scope),
                None => Err(Rejection::NotAllowed),
            },
            (judged, _) => judged,
        };
        match &judged {
            Err(Rejection::Broken(error)) => return Err(error.clone()),
            Err(Rejection::OutOfReach(refusal)) => _ = self.refusal.get_or_insert_with(|| refusal.clone()),
            _ => {}
        }
        Ok(judged.map(|judged| (judged, scope)))
    }

    fn draw(
        &mut self,
        earlier: Option<Earlier>,
        size: Size,
        request: Request,
    ) -> Result<Option<(Case, Scope)>, String> {
        let schema = &self.gate.schema;
        let mut case = earlier.map_or_else(|| Case::blank(schema.layout.fields.len()), |earlier| earlier.query.clone());
        let queries = earlier.map(|earlier| earlier.queries);
        let mut drawer = Drawer { schema, purposes: &self.purposes, size, request, dice: &mut self.dice, queries };
        Ok(drawer.draw(&mut case)?.map(|scope| (case, scope)))
    }

    /// A valid case like `drawn`, made from the query before it, a sample, or a small valid case.
    fn walk_towards(&mut self, drawn: &Case, earlier: Option<Earlier>, scope: &Scope) -> Result<Option<Case>, String> {
        if earlier.is_none() && (self.starts.is_empty() || self.dice.one_in(2)) {
            self.find_a_start()?;
        }
        let start = match earlier {
            Some(earlier) => earlier.query,
            None => &self.starts[self.dice.between(0, self.starts.len() as u64 - 1) as usize],
        };
        let valid = Steerer { gate: &mut self.gate, dice: &mut self.dice, scope }.walk_towards(start, drawn);
        let size_of = |case: &Case| bulk(case, scope.fields.clone());
        self.is_kept_small |= valid.as_ref().is_some_and(|valid| 2 * size_of(valid) < size_of(drawn));
        Ok(valid)
    }

    /// Adds a small valid case to the starts. It is an error if there is then none.
    fn find_a_start(&mut self) -> Result<(), String> {
        let draws = if self.starts.is_empty() { START_DRAWS } else { DRAWS_BEFORE_WALKING };
        for (size, draw) in (0..draws).flat_map(|draw| START_SIZES.map(|size| (size, draw))) {
            let wish = Wish { wins: true, is_trap: false, is_near_miss: false, is_first: false };
            let request = Request { share: self.gate.schema.bounds.total, ..self.request(wish, TOP_DRAWS + draw, 0) };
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
    match last_rejection {
        Some(Rejection::NotAllowed) => {
            "found no case that passes valid(): put a sample input into the problem's folder, to start from".into()
        }
        Some(Rejection::OutOfReach(refusal)) => {
            format!("found no valid case that the solver answers, as smaller --bounds would allow: {refusal}")
        }
        Some(Rejection::Invalid(cause) | Rejection::Broken(cause)) => {
            format!("found no valid case within the bounds (--bounds changes them); in the last one tried, {cause}")
        }
        None => "found no valid case within the bounds (--bounds changes them)".into(),
    }
}
