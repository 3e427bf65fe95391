//! What a number can be: its range, and that of its difference from each parameter of the running function.
//!
//! The differences show that `pile - take` is not negative where `take <= pile`, and that a recursion moves one way.

use crate::lang::tree::Operator;
use crate::math::Interval;

/// So many of a function's numbers are followed.
pub const PARAMETERS: usize = 4;

const WORD: Interval = Interval { low: i64::MIN as i128, high: i64::MAX as i128 };
const ANY_DIFFERENCE: Interval = Interval { low: WORD.low - WORD.high, high: WORD.high - WORD.low };

/// The range of the number itself, and then that of the number less each parameter.
#[derive(Clone, Copy, PartialEq)]
pub struct Number([Interval; 1 + PARAMETERS]);

/// The least range that holds both.
pub fn hull(a: Interval, b: Interval) -> Interval {
    Interval { low: a.low.min(b.low), high: a.high.max(b.high) }
}

fn common(a: Interval, b: Interval) -> Interval {
    Interval { low: a.low.max(b.low), high: a.high.min(b.high) }
}

fn sum(a: Interval, b: Interval) -> Interval {
    Interval { low: a.low + b.low, high: a.high + b.high }
}

fn difference(a: Interval, b: Interval) -> Interval {
    Interval { low: a.low - b.high, high: a.high - b.low }
}

/// For an operation that is monotone in each operand.
fn by_corners(a: Interval, b: Interval, apply: fn(i128, i128) -> i128) -> Number {
    let corners = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)].map(|(a, b)| apply(a, b));
    Number::between(corners.into_iter().fold(i128::MAX, i128::min), corners.into_iter().fold(i128::MIN, i128::max))
}

impl Number {
    pub const ANY: Number = {
        let mut ranges = [ANY_DIFFERENCE; 1 + PARAMETERS];
        ranges[0] = WORD;
        Number(ranges)
    };

    /// A number past 64 bits is an error, so the range ends there.
    pub fn between(low: i128, high: i128) -> Number {
        let mut number = Number::ANY;
        number.0[0] = Interval { low: WORD.nearest(low), high: WORD.nearest(high) };
        number
    }

    pub fn exactly(number: i64) -> Number {
        Number::between(number.into(), number.into())
    }

    pub fn range(self) -> Interval {
        self.0[0]
    }

    pub fn is_impossible(self) -> bool {
        self.0.iter().any(|range| range.is_empty())
    }

    /// Without what is known of the parameters.
    pub fn absolute(self) -> Number {
        Number::between(self.range().low, self.range().high)
    }

    /// As the parameter at this place.
    pub fn as_parameter(mut self, place: usize) -> Number {
        if place < PARAMETERS {
            self.0[1 + place] = Interval { low: 0, high: 0 };
        }
        self
    }

    /// The range of the number less the parameter at this place.
    pub fn step_from(self, place: usize) -> Interval {
        self.0.get(1 + place).copied().unwrap_or(ANY_DIFFERENCE)
    }

    /// What it adds to the range of that parameter, as its next value. An end that it cannot pass is left out.
    pub fn beyond_parameter(self, place: usize) -> Number {
        let (range, step) = (self.range(), self.step_from(place));
        Number::between(
            if step.low < 0 { range.low } else { WORD.high },
            if step.high > 0 { range.high } else { WORD.low },
        )
    }

    fn with_each(self, other: Number, combine: impl Fn(Interval, Interval) -> Interval) -> Number {
        Number(std::array::from_fn(|place| common(combine(self.0[place], other.0[place]), Number::ANY.0[place])))
    }

    /// Either of the two.
    pub fn or(self, other: Number) -> Number {
        self.with_each(other, hull)
    }

    /// Both at once.
    pub fn and(self, other: Number) -> Number {
        self.with_each(other, common)
    }

    /// Any number that is at least this one.
    pub fn or_more(self) -> Number {
        self.with_each(Number::ANY, |own, any| Interval { low: own.low, high: any.high })
    }

    pub fn or_less(self) -> Number {
        self.with_each(Number::ANY, |own, any| Interval { low: any.low, high: own.high })
    }

    /// As `or`, but an end that moves goes on to about 0, or all the way. So a loop's ranges soon stop growing.
    pub fn widened(self, later: Number) -> Number {
        let low = |low: i128| [1, 0, -1].into_iter().find(|&stop| stop <= low).unwrap_or(i128::MIN);
        let high = |high: i128| [-1, 0, 1].into_iter().find(|&stop| stop >= high).unwrap_or(i128::MAX);
        self.with_each(later, |old, new| Interval {
            low: if new.low < old.low { low(new.low) } else { old.low },
            high: if new.high > old.high { high(new.high) } else { old.high },
        })
    }

    pub fn plus(self, other: Number) -> Number {
        self.with_each(other, |a, b| common(sum(a, other.range()), sum(self.range(), b)))
    }

    pub fn minus(self, other: Number) -> Number {
        let mut result = self.with_each(other, |a, _| difference(a, other.range()));
        result.0[0] = self.0.into_iter().zip(other.0).map(|(a, b)| difference(a, b)).fold(WORD, common);
        result
    }

    pub fn min(self, other: Number) -> Number {
        self.or(other).and(self.or_less()).and(other.or_less())
    }

    pub fn max(self, other: Number) -> Number {
        self.or(other).and(self.or_more()).and(other.or_more())
    }

    /// From 0 up to this number.
    pub fn down_to_zero(self) -> Number {
        self.or_less().and(Number::exactly(0).or_more())
    }

    /// Without the other's value, if it has just one and that is an end of the range.
    pub fn other_than(mut self, other: Number) -> Number {
        for (own, other) in self.0.iter_mut().zip(other.0).filter(|(_, other)| other.len() == 1) {
            own.low += i128::from(own.low == other.low);
            own.high -= i128::from(own.high == other.low);
        }
        self
    }

    pub fn apply(self, operator: Operator, other: Number) -> Number {
        const BITS: Interval = Interval { low: 0, high: 63 };
        let (a, b) = (self.range(), other.range());
        let bits = Interval { low: BITS.nearest(b.low), high: BITS.nearest(b.high) };
        // Nothing is divided by 0.
        let divisor = Interval { low: b.low.max(1), high: b.high.max(1) };
        let no_more = if a.low >= 0 { self.down_to_zero() } else { Number::ANY };
        let all_ones = || Number::between(0, (a.high.max(b.high).max(0) as u128 + 1).next_power_of_two() as i128 - 1);
        match operator {
            Operator::Add => self.plus(other),
            Operator::Subtract => self.minus(other),
            Operator::Multiply => by_corners(a, b, |a, b| a * b),
            Operator::FloorDivide if b.low >= 0 => by_corners(a, divisor, i128::div_euclid).and(no_more),
            Operator::Modulo if b.low >= 0 => other.minus(Number::exactly(1)).down_to_zero().and(no_more),
            Operator::Power if a.low >= 1 => by_corners(a, bits, |a, bits| a.saturating_pow(bits as u32)),
            Operator::ShiftLeft => by_corners(a, bits, |a, bits| a << bits),
            Operator::ShiftRight => by_corners(a, bits, |a, bits| a >> bits).and(no_more),
            Operator::BitAnd if b.low >= 0 => other.down_to_zero().and(no_more),
            Operator::BitAnd => no_more,
            Operator::BitOr if a.low >= 0 && b.low >= 0 => all_ones().and(self.or_more()),
            Operator::BitXor if a.low >= 0 && b.low >= 0 => all_ones(),
            _ => Number::ANY,
        }
    }
}
