//! Whether a submission's method reaches as far as the bounds do.

use super::plan::{Method, Plan};
use crate::export::extent::Extent;
use crate::games::SetBounds;
use crate::problem;

impl Plan<'_> {
    /// A warning, if the bounds allow a position that the submission cannot answer in time.
    pub fn beyond_reach(&self) -> Option<String> {
        let (largest, reach) = self.largest_and_reach().filter(|&(largest, reach)| largest > reach as f64)?;
        let allowed = if self.is_huge { "numbers past 2^64".into() } else { format!("{largest:.0}") };
        Some(format!(
            "this submission reaches positions up to about {reach} in a second, but the bounds allow {allowed}, so it \
             may run out of time or memory"
        ))
    }

    /// The largest number in a position, and how far the submission gets in a second, if that has an end.
    pub fn largest_and_reach(&self) -> Option<(f64, u64)> {
        let extent = Extent::assumed(self.problem);
        let largest = extent.largest_of(&self.binding.position);
        Some((largest, self.reach(&extent, largest as u64)?))
    }

    fn reach(&self, extent: &Extent, largest: u64) -> Option<u64> {
        if let Method::Periodic(_) = self.method {
            return None;
        }
        if let Some((set, reach_with_set)) = self.binding.list.zip(self.game.recipes.reach_with_set) {
            return reach_with_set(SetBounds { members: extent.length(set), largest: extent.largest(set) });
        }
        let fixed_rule = Some(&self.rule).filter(|_| !self.binding.reads_rule());
        self.game.submission_reach(fixed_rule, self.ask.demand(problem::Method::Auto, !self.is_single), largest)
    }
}
