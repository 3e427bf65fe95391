//! A range of whole numbers, and ways to draw from it.

use super::Dice;

/// From `low` to `high`, both included. Both are within 64 bits, with a sign or without.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

/// How the numbers of one case are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    Even,
    /// Evenly, but below a power of 2, which this random number picks.
    Below(u64),
    /// Half of them beside a bound, a power of 2 or a power of 10, where tables and integer types end.
    Edges,
    /// In the highest hundredth.
    Top,
}

impl Spread {
    /// Numbers of every magnitude.
    pub fn any(dice: &mut Dice) -> Spread {
        let below = Spread::Below(dice.next());
        dice.pick(&[Spread::Edges, Spread::Even, below, below])
    }
}

impl Interval {
    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn contains(self, number: i128) -> bool {
        self.low <= number && number <= self.high
    }

    /// How many numbers it has.
    pub fn len(self) -> i128 {
        (self.high - self.low + 1).max(0)
    }

    /// Its nearest member, or `low` if it is empty.
    pub fn nearest(self, number: i128) -> i128 {
        number.min(self.high).max(self.low)
    }

    /// Its members go 0, 1, -1, 2, -2 and so on. `place` is less than its length.
    pub fn nth_from_zero(self, place: u64) -> i128 {
        let place = i128::from(place);
        let centre = self.nearest(0);
        let (above, below) = (self.high - centre, centre - self.low);
        match place - 2 * above.min(below) {
            ..=0 if place % 2 == 1 => centre + (place + 1) / 2,
            ..=0 => centre - place / 2,
            _ if above > below => centre + place - below,
            _ => centre - (place - above),
        }
    }

    /// The part from about `-magnitude` to `magnitude`. If it lies beyond, the part nearest to 0.
    pub fn up_to(self, magnitude: u64) -> Interval {
        let magnitude = i128::from(magnitude);
        let low = self.low.max((-magnitude).min(self.high - magnitude / 2));
        let high = self.high.min(magnitude.max(self.low + magnitude / 2));
        Interval { low, high }
    }

    /// The part that a spread draws from.
    pub fn part_for(self, spread: Spread) -> Interval {
        match spread {
            Spread::Even | Spread::Edges => self,
            Spread::Top => Interval { low: self.high - self.len() / 101, high: self.high },
            Spread::Below(choice) => {
                let centre = self.nearest(0);
                let shift = choice % u64::from(self.magnitude().ilog2() + 1);
                Interval {
                    low: centre - ((centre - self.low) >> shift),
                    high: centre + ((self.high - centre) >> shift),
                }
            }
        }
    }

    /// The largest absolute value, and at least 1.
    pub fn magnitude(self) -> u64 {
        self.low.abs().max(self.high.abs()).max(1) as u64
    }

    #[inline]
    pub fn any(self, dice: &mut Dice) -> i128 {
        self.low + i128::from(dice.between(0, (self.high - self.low).max(0) as u64))
    }

    pub fn draw(self, dice: &mut Dice, spread: Spread) -> i128 {
        if spread == Spread::Edges && dice.one_in(2) { self.edge(dice) } else { self.part_for(spread).any(dice) }
    }

    /// Many numbers, as a list stores them.
    pub fn draw_list(self, dice: &mut Dice, spread: Spread, length: usize) -> Vec<u64> {
        if spread == Spread::Edges {
            return (0..length).map(|_| self.draw(dice, spread) as u64).collect();
        }
        let part = self.part_for(spread);
        let width = (part.high - part.low).max(0) as u64;
        (0..length).map(|_| (part.low as u64).wrapping_add(dice.between(0, width))).collect()
    }

    fn edge(self, dice: &mut Dice) -> i128 {
        let power_of_two = 1 << dice.between(0, self.magnitude().ilog2().into());
        let power_of_ten = 10i128.pow(dice.between(0, self.magnitude().ilog10().into()) as u32);
        let edge = dice.pick(&[self.low, self.high, power_of_two, 1 << 31, 1 << 32, power_of_ten, 1000]);
        let sign = if self.low < 0 && dice.one_in(2) { -1 } else { 1 };
        self.nearest(sign * edge + dice.pick(&[-1, 0, 1]))
    }

    /// The last member that passes a test which holds up to some point, or `low` if none passes.
    ///
    /// The steps double from `low`, so an early end is found quickly.
    pub fn last_where(self, mut passes: impl FnMut(i128) -> bool) -> i128 {
        if self.is_empty() || passes(self.high) {
            return self.high.max(self.low);
        }
        let mut last = self.low;
        let mut step = 1;
        while last + step < self.high && passes(last + step) {
            last += step;
            step *= 2;
        }
        while step > 1 {
            step /= 2;
            if last + step < self.high && passes(last + step) {
                last += step;
            }
        }
        last
    }
}
