//! With a >= b, the winning move leaves a mod b if (a mod b, b) is a losing pair, and else a mod b + b.

use super::{Moves, euclid_value};

pub fn euclid_moves(a: u64, b: u64, found: &mut Moves) {
    let (low, high) = (a.min(b), a.max(b));
    if euclid_value(a, b) != 0 {
        let left = high % low + if euclid_value(high % low, low) == 0 { 0 } else { low };
        if a == high {
            found.add(&[left, b]);
        }
        if b == high {
            found.add(&[a, left]);
        }
    }
}
