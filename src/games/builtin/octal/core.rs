//! In an octal code such as 0.77, the digit k places after the point belongs to a take of k stones.

use super::Take;

pub fn octal_takes(code: &str) -> Vec<Take> {
    let digits = code.trim_start_matches('0').bytes().filter(|&digit| digit != b'.');
    let first = u64::from(!code.starts_with('4'));
    (first..).zip(digits.map(|digit| digit - b'0')).filter(|take| take.1 != 0).collect()
}
