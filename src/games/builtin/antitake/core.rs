//! Take `min` to `max` stones, or all of a smaller rest; who takes the last stone loses. Nobody takes that stone by
//! choice, so this is the plain game on the other stones.

use super::take_value;

pub fn antitake_wins(min: u64, max: u64, pile: u64) -> bool {
    pile == 0 || take_value(min, max, pile - 1) != 0
}
