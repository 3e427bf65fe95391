//! The second and third steps of generating: steer a case to a loss, and make a near miss of a loss.

use super::change::{Change, changed, is_changeable};
use super::draw::Purpose;
use super::gate::{Gate, Judged};
use crate::math::Dice;
use crate::problem::case::Case;
use crate::problem::schema::Scope;

/// The slight changes that are tried for a near miss.
const NEAR_MISS_TRIES: u64 = 4;
/// A walk to the other outcome has up to this many steps, and fewer where that would mean more elements than this.
const MOST_STEPS: u64 = 24;
const FEWEST_STEPS: u64 = 4;
const WALKED_ELEMENTS: u64 = 2000;

/// Makes valid cases from a valid one.
pub struct Steerer<'a, 'problem> {
    pub gate: &'a mut Gate<'problem>,
    pub dice: &'a mut Dice,
    pub scope: &'a Scope,
}

impl Steerer<'_, '_> {
    /// A losing case: by a winning move, or else by small changes.
    pub fn steer_to_a_loss(&mut self, winning: &mut Case) -> Option<Judged> {
        let by_move = self.gate.play_to_a_loss(winning, self.scope, self.dice.next());
        by_move.or_else(|| self.walk_until(winning, false))
    }

    /// A winning case that differs from a losing one by 1, in one bit or in one letter; or else by small changes.
    pub fn make_a_near_miss(&mut self, losing: &Case) -> Option<Judged> {
        let fields = self.changeable_fields(losing)?;
        for _ in 0..NEAR_MISS_TRIES {
            let near = changed(&self.gate.schema, self.dice, losing, &fields, Change::Slight);
            if let Ok(near @ Judged { wins: Some(true), .. }) = self.gate.judge(near, self.scope) {
                return Some(near);
            }
        }
        self.walk_until(losing, true)
    }

    /// Makes one small change after another. A built-in game has better ways.
    fn walk_until(&mut self, start: &Case, wins: bool) -> Option<Judged> {
        if self.gate.referee.knows_the_game() {
            return None;
        }
        let fields = self.changeable_fields(start)?;
        let steps = (WALKED_ELEMENTS / start.bulk(self.scope.fields.clone()).max(1)).clamp(FEWEST_STEPS, MOST_STEPS);
        let mut case = start.clone();
        for _ in 0..steps {
            let step = changed(&self.gate.schema, self.dice, &case, &fields, Change::Any);
            let Ok(step) = self.gate.judge(step, self.scope) else { continue };
            if step.wins? == wins {
                return Some(step);
            }
            case = step.case;
        }
        None
    }

    /// `None` if there are none.
    pub fn changeable_fields(&self, case: &Case) -> Option<Vec<usize>> {
        let is_open = |&field: &usize| {
            self.gate.referee.purpose(field) == Purpose::Position && is_changeable(&self.gate.schema, case, field)
        };
        Some(self.scope.fields.clone().filter(is_open).collect::<Vec<usize>>()).filter(|fields| !fields.is_empty())
    }
}
