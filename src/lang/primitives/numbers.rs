//! Arithmetic as Python does it.

use super::fault::{Cause, Fault};
use crate::lang::INFINITY;

#[inline(always)]
pub fn fits(result: Option<i64>) -> Result<i64, Fault> {
    result.ok_or_else(Fault::overflow)
}

#[cold]
#[inline(never)]
fn division_by_zero() -> Fault {
    Fault::mistake("division by zero")
}

/// `a // b`
#[inline(always)]
pub fn divide(a: i64, b: i64) -> Result<i64, Fault> {
    if b > 0 {
        return Ok(a.div_euclid(b));
    }
    if b == 0 {
        return Err(division_by_zero());
    }
    Ok(fits(a.checked_div(b))? - i64::from(a > 0 && a % b != 0))
}

/// `a % b`, which has the sign of `b`.
#[inline(always)]
pub fn modulo(a: i64, b: i64) -> Result<i64, Fault> {
    if b > 0 {
        return Ok(a.rem_euclid(b));
    }
    if b == 0 {
        return Err(division_by_zero());
    }
    let rest = a.wrapping_rem(b);
    Ok(if rest > 0 { rest + b } else { rest })
}

#[cold]
#[inline(never)]
fn negative(what: &str, number: i64) -> Fault {
    Fault::mistake(format!("{what} is negative: {number}"))
}

#[inline(always)]
pub fn not_negative(what: &str, number: i64) -> Result<u64, Fault> {
    u64::try_from(number).map_err(|_| negative(what, number))
}

#[inline(never)]
pub fn power(base: i64, exponent: i64) -> Result<i64, Fault> {
    let exponent = not_negative("the exponent", exponent)?;
    // Past 64 only 0, 1 and -1 have a power that fits, and for them the parity decides.
    fits(base.checked_pow(exponent.min(64 + exponent % 2) as u32))
}

#[inline(always)]
pub fn shift_left(number: i64, count: i64) -> Result<i64, Fault> {
    let count = not_negative("the shift", count)?;
    if count >= 64 {
        return fits((number == 0).then_some(0));
    }
    fits(Some(number << count).filter(|shifted| shifted >> count == number))
}

#[inline(always)]
pub fn shift_right(number: i64, count: i64) -> Result<i64, Fault> {
    Ok(number >> not_negative("the shift", count)?.min(63))
}

/// How many numbers `range(start, stop, step)` has.
pub fn range_length(start: i64, stop: i64, step: i64) -> Result<u64, Fault> {
    if step == 0 {
        return Err(Fault::mistake("the step is 0"));
    }
    let is_empty = if step > 0 { start >= stop } else { start <= stop };
    Ok(if is_empty { 0 } else { (start.abs_diff(stop) - 1) / step.unsigned_abs() + 1 })
}

/// `a * b % modulus`, where only the result needs to fit.
#[inline(always)]
pub fn multiply_modulo(a: i64, b: i64, modulus: i64) -> Result<i64, Fault> {
    match a.checked_mul(b) {
        Some(product) => modulo(product, modulus),
        None if modulus == 0 => Err(division_by_zero()),
        None => modulo((i128::from(a) * i128::from(b) % i128::from(modulus)) as i64, modulus),
    }
}

pub fn is_infinite(number: i64) -> bool {
    number.unsigned_abs() >= INFINITY as u64
}

/// A whole number of a file that has `inf`, which takes the place of the largest.
pub fn below_infinity(number: i64) -> Result<i64, Fault> {
    match is_infinite(number) {
        true => Err(Fault::new(Cause::Overflow, "overflow: beside `inf`, a number must be less than 2^63 - 1 in size")),
        false => Ok(number),
    }
}
