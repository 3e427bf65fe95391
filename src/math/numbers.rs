//! Number theory: gcd, modular powers, primes, factors, divisors and digit sums.

use std::ops::Mul;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Factors up to here are found by trial division.
const TRIAL_LIMIT: u64 = 1024;

fn multiply_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}

/// `base^exponent % modulus`, in O(log exponent).
pub fn power_mod(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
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

#[inline]
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// For each odd number below `end`, whether it is prime, by the sieve of Eratosthenes.
fn odd_sieve(end: usize) -> Vec<bool> {
    let mut is_prime = vec![true; end / 2];
    is_prime[0] = false;
    for odd in (3..=end.isqrt()).step_by(2) {
        if is_prime[odd / 2] {
            is_prime[odd * odd / 2..].iter_mut().step_by(odd).for_each(|multiple| *multiple = false);
        }
    }
    is_prime
}

/// Whether a small number is prime, once so many have been asked about that a sieve pays.
#[inline]
fn by_sieve(n: u64) -> Option<bool> {
    const END: u64 = 1 << 24;
    const CALLS_THAT_PAY: u32 = 300_000;
    static CALLS: AtomicU32 = AtomicU32::new(0);
    static SIEVE: LazyLock<Vec<bool>> = LazyLock::new(|| odd_sieve(END as usize));
    if n >= END || n % 2 == 0 {
        return None;
    }
    let pays = CALLS.load(Relaxed) >= CALLS_THAT_PAY || CALLS.fetch_add(1, Relaxed) >= CALLS_THAT_PAY;
    pays.then(|| SIEVE[n as usize / 2])
}

/// The test of Miller and Rabin, with bases that leave no composite number below 2^64 undetected.
pub fn is_prime(n: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    /// These bases are enough below 2^32.
    const SMALL_BASES: [u64; 3] = [2, 7, 61];
    if let Some(is_prime) = by_sieve(n) {
        return is_prime;
    }
    if let Some(&base) = BASES.iter().find(|&&base| n % base == 0) {
        return n == base;
    }
    if n < 41 * 41 {
        return n > 1;
    }
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let first = power_mod(base, (n - 1) >> twos, n);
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

/// Visits each prime factor of a positive number, in ascending order and as often as it divides it.
/// Returns the steps that this took, for a caller with a budget.
#[inline]
pub fn factor(mut n: u64, mut visit: impl FnMut(u64)) -> usize {
    const TRIALS_PER_STEP: usize = 8;
    (0..n.trailing_zeros()).for_each(|_| visit(2));
    n >>= n.trailing_zeros();
    let mut trials = 0;
    for &(prime, inverse, largest_quotient) in &ODD_PRIMES {
        if prime * prime > n {
            break;
        }
        while n.wrapping_mul(inverse) <= largest_quotient {
            n = n.wrapping_mul(inverse);
            visit(prime);
        }
        trials += 1;
    }
    let mut steps = trials / TRIALS_PER_STEP;
    if n >= TRIAL_LIMIT * TRIAL_LIMIT {
        let mut large = Vec::new();
        steps += large_factors(n, &mut large);
        large.sort_unstable();
        large.into_iter().for_each(visit);
    } else if n > 1 {
        visit(n);
    }
    steps
}

/// The steps that a test for a prime, or a power, of this size counts as.
pub fn steps_of_power(n: u64) -> usize {
    2 * (u64::BITS - n.leading_zeros()) as usize
}

/// For a number above 1 that trial division could not split.
fn large_factors(n: u64, primes: &mut Vec<u64>) -> usize {
    if n < TRIAL_LIMIT * TRIAL_LIMIT {
        primes.push(n);
        return 0;
    }
    let mut steps = steps_of_power(n);
    if is_prime(n) {
        primes.push(n);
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
pub fn divisors<T: Copy + Ord + From<u8> + Mul<Output = T>>(primes: &[T], divisors: &mut Vec<T>) {
    divisors.push(1.into());
    for equal_primes in primes.chunk_by(|a, b| a == b) {
        for index in 0..divisors.len() * equal_primes.len() {
            divisors.push(divisors[index] * equal_primes[0]);
        }
    }
    divisors.sort_unstable();
}

/// What [`factor`] visits, as a list. It is empty for 0 and 1.
pub fn prime_factors(n: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    factor(n.max(1), |prime| primes.push(prime));
    primes
}

/// How many primes are at most `n`, if it is below 2^20. The first call runs a sieve.
pub fn prime_count(n: u64) -> Option<u64> {
    const END: usize = 1 << 20;
    static PRIMES: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let odd =
            odd_sieve(END).into_iter().zip((1..).step_by(2)).filter_map(|(is_prime, odd)| is_prime.then_some(odd));
        [2].into_iter().chain(odd).collect()
    });
    (n < END as u64).then(|| PRIMES.partition_point(|&prime| prime <= n) as u64)
}

/// The sum of the decimal digits.
pub fn digit_sum(n: u64) -> u64 {
    if n == 0 { 0 } else { n % 10 + digit_sum(n / 10) }
}
