//! How a game helps the generator: it makes random numbers valid, and knows the cases that trap wrong solutions.

use super::Rule;
use crate::math::Dice;

/// What a generated rule or position should be like. Its numbers lie between `low` and `high`.
pub struct DrawRequest<'a> {
    pub dice: &'a mut Dice,
    pub low: u64,
    pub high: u64,
    /// Whether a losing position is wanted. A game need only help where no winning move leads to one of the same form.
    pub losing: bool,
    /// Whether to make it one of the game's known traps.
    pub trap: bool,
}

/// The result may leave the bounds, so the generator checks it.
pub trait Drawing {
    /// Makes a rule of random numbers a valid one.
    fn make_valid_rule(&mut self, _rule: &mut Rule, _request: &mut DrawRequest) {}

    /// Makes a position of random numbers a valid one under a valid rule, and losing or a trap if that is requested.
    fn shape_position(&mut self, _rule: &Rule, _position: &mut Vec<u64>, _request: &mut DrawRequest) {}
}

pub fn new_drawing<D: Drawing + Default + 'static>() -> Box<dyn Drawing> {
    Box::<D>::default()
}

/// For a game in which any numbers will do.
#[derive(Default)]
pub struct AsDrawn;

impl Drawing for AsDrawn {}
