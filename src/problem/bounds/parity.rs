//! `even` and `odd`: a range of which only every other number counts.

use crate::math::Interval;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parity {
    Any,
    Even,
    Odd,
}

impl Parity {
    pub const NAMES: [(&str, Parity); 2] = [("even", Parity::Even), ("odd", Parity::Odd)];

    pub fn name(self) -> Option<&'static str> {
        Parity::NAMES.iter().find(|named| named.1 == self).map(|named| named.0)
    }

    /// From one of its numbers to the next.
    pub fn step(self) -> i128 {
        1 << self.fixed_bits()
    }

    fn fixed_bits(self) -> u32 {
        (self != Parity::Any).into()
    }

    #[inline]
    pub fn allows(self, number: i128) -> bool {
        self.number_at(number >> self.fixed_bits()) == number
    }

    /// The range from the first of its numbers in this one to the last.
    #[inline]
    pub fn trim(self, Interval { low, high }: Interval) -> Interval {
        Interval { low: low + i128::from(!self.allows(low)), high: high - i128::from(!self.allows(high)) }
    }

    /// The places of its numbers in a range. They have no gaps, so they can be drawn and listed as any numbers are.
    pub fn places_in(self, range: Interval) -> Interval {
        let Interval { low, high } = self.trim(range);
        Interval { low: low >> self.fixed_bits(), high: high >> self.fixed_bits() }
    }

    /// The place, twice the place, or one more than that.
    #[inline]
    pub fn number_at(self, place: i128) -> i128 {
        place << self.fixed_bits() | i128::from(self == Parity::Odd)
    }

    /// The nearest of its numbers in a range. Of two, it is the one nearer to 0.
    pub fn nearest(self, range: Interval, number: i128) -> i128 {
        match self.trim(range).nearest(number) {
            number if self.allows(number) => number,
            number @ 1.. => number - 1,
            number => number + 1,
        }
    }
}

#[cfg(test)]
#[test]
fn places_and_nearest_numbers_are_those_of_a_plain_list() {
    for (parity, remainders) in [(Parity::Any, 0..2), (Parity::Even, 0..1), (Parity::Odd, 1..2)] {
        for range in (-4..=4).flat_map(|low| (-4..=4).map(move |high| Interval { low, high })) {
            let all: Vec<i128> = (range.low..=range.high).filter(|n| remainders.contains(&n.rem_euclid(2))).collect();
            let places = parity.places_in(range);
            assert_eq!(Vec::from_iter((places.low..=places.high).map(|place| parity.number_at(place))), all);
            for number in (-6..=6).filter(|_| !all.is_empty()) {
                let nearest = all.iter().min_by_key(|&&own| (own.abs_diff(number), own.abs(), -own));
                assert_eq!(Some(&parity.nearest(range, number)), nearest);
            }
        }
    }
}
