//! When two real numbers count as equal.

/// A number passes if it is within either error of the answer's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    pub fn both(error: f64) -> Tolerance {
        Tolerance { absolute: error, relative: error }
    }

    /// False if either is `nan`.
    pub fn allows(self, expected: f64, found: f64) -> bool {
        // Decimal digits are rounded to binary, so an error of just the tolerance may come out a little larger.
        let rounding = f64::EPSILON * expected.abs().max(found.abs());
        (found - expected).abs() <= self.absolute.max(self.relative * expected.abs()) + rounding
    }
}

/// The value of `-2`, `.5`, `1e-9`, `nan` and the like. `inf` is only a word.
pub fn real_number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| !number.is_infinite())
}
