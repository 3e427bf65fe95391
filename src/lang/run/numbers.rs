//! Arithmetic as Python does it, and the functions of number theory.

use super::fault::Fault;

/// Factors up to here are found by trial division.
const TRIAL_LIMIT: u64 = 1024;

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

fn multiply_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}

fn raise_mod(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut result = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = multiply_mod(result, base, modulus);
        }
        base = multiply_mod(base, base, modulus);
        exponent /= 2;
    }
    result
}

/// `pow(base, exponent, modulus)`
pub fn power_mod(base: i64, exponent: i64, modulus: i64) -> Result<i64, Fault> {
    if modulus == 0 {
        return Err(Fault::mistake("the modulus of pow() is 0"));
    }
    let size = modulus.unsigned_abs();
    let base = i128::from(base).rem_euclid(size.into()) as u64;
    modulo(raise_mod(base, not_negative("the exponent", exponent)?, size) as i64, modulus)
}

pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// The test of Miller and Rabin, with bases that leave no composite number below 2^64 undetected.
pub fn is_prime(n: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    /// These bases are enough below 2^32.
    const SMALL_BASES: [u64; 3] = [2, 7, 61];
    if let Some(&base) = BASES.iter().find(|&&base| n % base == 0) {
        return n == base;
    }
    if n < 41 * 41 {
        return n > 1;
    }
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let first = raise_mod(base, (n - 1) >> twos, n);
        let squares = std::iter::successors(Some(first), |&power| Some(multiply_mod(power, power, n)));
        first == 1 || squares.take(twos as usize).any(|power| power == n - 1)
    };
    if n >> 32 == 0 { SMALL_BASES.iter().all(passes) } else { BASES.iter().all(passes) }
}

/// The odd primes below `TRIAL_LIMIT`, each with its inverse modulo 2^64 and the largest quotient by it.
/// A prime p divides n exactly if n times the inverse is at most that quotient, and the product is then n / p.
const ODD_PRIMES: [(u64, u64, u64); 171] = {
    let mut primes = [(0, 0, 0); 171];
    let mut count = 0;
    let mut candidate: u64 = 3;
    while candidate < TRIAL_LIMIT {
        let mut divisor = 3;
        while candidate % divisor != 0 {
            divisor += 2;
        }
        if divisor == candidate {
            // Each round of Newton's method doubles the correct bits.
            let mut inverse = candidate;
            while candidate.wrapping_mul(inverse) != 1 {
                inverse = inverse.wrapping_mul(2_u64.wrapping_sub(candidate.wrapping_mul(inverse)));
            }
            primes[count] = (candidate, inverse, u64::MAX / candidate);
            count += 1;
        }
        candidate += 2;
    }
    primes
};

/// Appends the prime factors of a positive number in ascending order, and returns the steps that it took.
pub fn factors(mut n: u64, primes: &mut Vec<i64>) -> usize {
    const TRIALS_PER_STEP: usize = 8;
    primes.extend(std::iter::repeat_n(2, n.trailing_zeros() as usize));
    n >>= n.trailing_zeros();
    let mut trials = 0;
    for &(prime, inverse, largest_quotient) in &ODD_PRIMES {
        if prime * prime > n {
            break;
        }
        while n.wrapping_mul(inverse) <= largest_quotient {
            n = n.wrapping_mul(inverse);
            primes.push(prime as i64);
        }
        trials += 1;
    }
    let small = primes.len();
    let steps = if n > 1 { large_factors(n, primes) } else { 0 };
    primes[small..].sort_unstable();
    steps + trials / TRIALS_PER_STEP
}

/// The steps that a test for a prime, or a power, of this size counts as.
pub fn steps_of_power(n: u64) -> usize {
    2 * (u64::BITS - n.leading_zeros()) as usize
}

/// For a number above 1 that trial division could not split.
fn large_factors(n: u64, primes: &mut Vec<i64>) -> usize {
    if n < TRIAL_LIMIT * TRIAL_LIMIT {
        primes.push(n as i64);
        return 0;
    }
    let mut steps = steps_of_power(n);
    if is_prime(n) {
        primes.push(n as i64);
        return steps;
    }
    let divisor = (1..).find_map(|increment| rho(n, increment, &mut steps)).expect("some walk splits a composite");
    steps + large_factors(divisor, primes) + large_factors(n / divisor, primes)
}

/// A proper divisor by Pollard's rho method with Brent's doubling, unless this walk fails.
fn rho(n: u64, increment: u64, steps: &mut usize) -> Option<u64> {
    /// The differences that are multiplied for one gcd.
    const BATCH: usize = 32;
    let next = |x: u64| (multiply_mod(x, x, n) + increment) % n;
    let mut hare = 2;
    let mut batches = 1;
    loop {
        let tortoise = hare;
        for _ in 0..batches {
            let differences: [u64; BATCH] = std::array::from_fn(|_| {
                hare = next(hare);
                hare.abs_diff(tortoise)
            });
            *steps += 2 * BATCH;
            if gcd(differences.iter().fold(1, |product, &difference| multiply_mod(product, difference, n)), n) > 1 {
                let mut divisors = differences.iter().map(|&difference| gcd(difference, n));
                return divisors.find(|&divisor| divisor > 1).filter(|&divisor| divisor < n);
            }
        }
        batches *= 2;
    }
}

/// Appends to an empty list the divisors, in ascending order, of the product of these ascending primes.
pub fn divisors(primes: &[i64], divisors: &mut Vec<i64>) {
    divisors.push(1);
    for equal_primes in primes.chunk_by(|a, b| a == b) {
        for index in 0..divisors.len() * equal_primes.len() {
            divisors.push(divisors[index] * equal_primes[0]);
        }
    }
    divisors.sort_unstable();
}

/// How many numbers `range(start, stop, step)` has.
pub fn range_length(start: i64, stop: i64, step: i64) -> Result<u64, Fault> {
    if step == 0 {
        return Err(Fault::mistake("the step is 0"));
    }
    let is_empty = if step > 0 { start >= stop } else { start <= stop };
    Ok(if is_empty { 0 } else { (start.abs_diff(stop) - 1) / step.unsigned_abs() + 1 })
}
