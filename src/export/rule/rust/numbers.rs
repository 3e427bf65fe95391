// Rounds down, also below 0.
fn floor_div(a: i64, b: i64) -> i64 {
    a / b - i64::from(a % b != 0 && (a < 0) != (b < 0))
}

// Has the sign of b.
fn floor_mod(a: i64, b: i64) -> i64 {
    let rest = a.wrapping_rem(b);
    if rest != 0 && (a < 0) != (b < 0) { rest + b } else { rest }
}

// a * b % modulus, where only the result needs to fit.
fn product_mod(a: i64, b: i64, modulus: i64) -> i64 {
    floor_mod(a.checked_mul(b).unwrap_or_else(|| (a as i128 * b as i128 % modulus as i128) as i64), modulus)
}

const INFINITE: i64 = i64::MAX;

// These three take INFINITE and -INFINITE as Python takes inf.
fn inf_add(a: i64, b: i64) -> i64 {
    if a.abs() == INFINITE { a } else if b.abs() == INFINITE { b } else { a + b }
}

fn inf_subtract(a: i64, b: i64) -> i64 {
    inf_add(a, -b)
}

fn inf_multiply(a: i64, b: i64) -> i64 {
    a.saturating_mul(b).max(-INFINITE)
}

fn shift_left(number: i64, bits: i64) -> i64 {
    number << bits.min(63)
}

fn shift_right(number: i64, bits: i64) -> i64 {
    number >> bits.min(63)
}

fn power(base: i64, exponent: i64) -> i64 {
    // Only 0, 1 and -1 have higher powers in 64 bits.
    base.pow(exponent.min(64 + exponent % 2) as u32)
}

fn in_range(number: i64, start: i64, stop: i64, step: i64) -> bool {
    let is_between = if step > 0 { start <= number && number < stop } else { stop < number && number <= start };
    is_between && floor_mod(number, step) == floor_mod(start, step)
}

// For a and b from 0 to below the size of the modulus, and so is the result.
fn multiply_mod(a: i64, b: i64, modulus: i64) -> i64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (a as u128 * b as u128 % modulus.unsigned_abs() as u128) as i64,
    }
}

fn pow_mod(base: i64, mut exponent: i64, modulus: i64) -> i64 {
    let mut square = base.wrapping_rem_euclid(modulus);
    let mut result = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = multiply_mod(result, square, modulus);
        }
        square = multiply_mod(square, square, modulus);
        exponent /= 2;
    }
    floor_mod(result, modulus)
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a.wrapping_rem(b)) }
}

fn isqrt(number: i64) -> i64 {
    let mut root = (number as f64).sqrt() as u64 + 1;
    while root * root > number as u64 {
        root -= 1;
    }
    root as i64
}

fn bit_length(number: i64) -> i64 {
    i64::from(64 - number.unsigned_abs().leading_zeros())
}

fn popcount(number: i64) -> i64 {
    i64::from(number.unsigned_abs().count_ones())
}

// The zero bits below the lowest 1, or 0 for 0.
fn ctz(number: i64) -> i64 {
    i64::from(number.trailing_zeros() % 64)
}

// The highest first.
fn digits(mut number: i64, base: i64) -> Vec<i64> {
    let mut found = vec![number % base];
    while number >= base {
        number /= base;
        found.push(number % base);
    }
    reversed(found)
}
