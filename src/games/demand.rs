//! How large a case may be depends on what is asked about it: a formula may give the winner, but only a table the value.

use super::{Game, Rule};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Winner,
    Value,
    FirstMove,
    AllMoves,
}

/// What a problem asks of a game.
#[derive(Clone, Copy)]
pub struct Demand {
    pub effort: Effort,
    /// Whether a position can have more than one pile, or more than one pair.
    pub has_several_parts: bool,
    /// Whether it is answered from the rule: `--method table` or `both`.
    pub is_by_rule: bool,
}

impl Demand {
    pub fn needs_values(self) -> bool {
        self.effort == Effort::Value || self.has_several_parts
    }
}

/// `--bounds` that override a game's usual ones where the answer takes more work.
///
/// Whatever a layout calls them, `piles` stands for the position's numbers, `k` for its count, `s` for the count of
/// the set and `e` for that of the edges.
#[derive(Clone, Copy)]
pub struct SmallBounds {
    /// For SG values, which a sum of several parts needs too.
    pub values: &'static str,
    /// For a winning move, or all of them.
    pub moves: &'static str,
    pub all_moves: &'static str,
    pub by_rule: &'static str,
}

impl SmallBounds {
    pub const USUAL: SmallBounds = SmallBounds { values: "", moves: "", all_moves: "", by_rule: "piles=1..1000" };
}

/// Gets the largest number that the bounds allow, so that it need not look for a period where a table will do.
pub type ReachUnderRule = fn(&Rule, Demand, u64) -> Option<u64>;

/// The largest number in a position that a submission's method reaches in about a second. `None` is any number.
#[derive(Clone, Copy)]
pub struct Reach {
    /// For who wins a position of one part.
    pub winner: Option<u64>,
    /// For the winning moves of one part.
    pub moves: Option<u64>,
    /// For SG values, which a sum of several parts needs too.
    pub values: Option<u64>,
    /// Replaces those three where the rule is known beforehand.
    pub under_rule: Option<ReachUnderRule>,
}

impl Reach {
    pub const UNLIMITED: Reach = Reach { winner: None, moves: None, values: None, under_rule: None };

    /// Every answer comes from a table that reaches this far.
    pub const fn table(last: u64) -> Reach {
        Reach { winner: Some(last), moves: Some(last), values: Some(last), under_rule: None }
    }
}

impl Game {
    /// The `--bounds` within which this demand is met quickly. A later word overrides an earlier one.
    pub fn default_bounds(&self, demand: Demand) -> String {
        let small = &self.small_bounds;
        let layers = [
            (true, self.bounds),
            (demand.needs_values(), small.values),
            (matches!(demand.effort, Effort::FirstMove | Effort::AllMoves), small.moves),
            (demand.effort == Effort::AllMoves, small.all_moves),
            (demand.is_by_rule, small.by_rule),
        ];
        let texts: Vec<&str> = layers.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect();
        texts.join(" ")
    }

    /// The largest pile that a submission answers in about a second, if there is one. `fixed_rule` is the rule, unless
    /// it comes with the input. The result is exact only if it is below `largest`.
    pub fn submission_reach(&self, fixed_rule: Option<&Rule>, demand: Demand, largest: u64) -> Option<u64> {
        let reach = &self.reach;
        if let (Some(under_rule), Some(rule)) = (reach.under_rule, fixed_rule) {
            return under_rule(rule, demand, largest);
        }
        let for_one_part = match demand.effort {
            Effort::Winner | Effort::Value => reach.winner,
            Effort::FirstMove | Effort::AllMoves => reach.moves,
        };
        let for_values = reach.values.filter(|_| demand.needs_values());
        for_one_part.into_iter().chain(for_values).min()
    }
}
