// The pieces for primes, each under its name. A submission has the first or the second, and the third.

//// large
// The Miller-Rabin test. These bases make it exact for 64 bits, and the first two below 1373653.
fn is_prime(number: i64) -> bool {
    let bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if number < 2 || bases.iter().any(|base| number % base == 0) {
        return bases.contains(&number);
    }
    let twos = (number - 1).trailing_zeros() as usize;
    bases.iter().take(if number < 1373653 { 2 } else { 12 }).all(|&base| {
        let first = pow_mod(base, (number - 1) >> twos, number);
        let squares = std::iter::successors(Some(first), |&last| Some(multiply_mod(last, last, number)));
        first == 1 || squares.take(twos).any(|square| square == number - 1)
    })
}

// Pollard's rho method: a divisor of a composite number without small factors, other than 1 and the number.
fn some_divisor(number: i64) -> i64 {
    let attempt = |shift: i64| {
        let next = |x: i64| floor_mod(multiply_mod(x, x, number) - shift, number);
        let mut slow = 2;
        let mut fast = next(2);
        while gcd(slow - fast, number) == 1 {
            slow = next(slow);
            fast = next(next(fast));
        }
        gcd(slow - fast, number)
    };
    (1..).map(attempt).find(|&divisor| divisor != number).unwrap()
}

// The primes in ascending order, with repeats.
fn factors(mut number: i64) -> Vec<i64> {
    let mut found = Vec::new();
    let mut trial = 2;
    while trial * trial <= number && trial < 1000 {
        while number % trial == 0 {
            found.push(trial);
            number /= trial;
        }
        trial += 1 + trial % 2;
    }
    if trial * trial <= number && !is_prime(number) {
        let divisor = some_divisor(number);
        return sorted([found, factors(divisor), factors(number / divisor)].concat());
    }
    found.extend(Some(number).filter(|&rest| rest > 1));
    found
}

//// sieve
// The least factor of each odd number up to the bound, or 0 for a prime.
fn odd_sieve() -> Vec<u16> {
    let mut sieve = vec![0; LARGEST / 2 + 1];
    for odd in (3..).step_by(2).take_while(|odd| odd * odd <= LARGEST + 1) {
        if sieve[odd / 2] == 0 {
            for least in sieve[odd * odd / 2..].iter_mut().step_by(odd) {
                *least = if *least == 0 { odd as u16 } else { *least };
            }
        }
    }
    sieve
}

// For a number above 1. After the first thousand, the sieve pays.
#[inline]
fn least_factor(number: i64) -> i64 {
    thread_local!(static SIEVE_AND_CALLS: RefCell<(Vec<u16>, u64)> = const { RefCell::new((Vec::new(), 0)) });
    if number % 2 == 0 {
        return 2;
    }
    SIEVE_AND_CALLS.with(|own| {
        let (sieve, calls) = &mut *own.borrow_mut();
        if let Some(&least) = sieve.get(number as usize / 2) {
            return if least == 0 { number } else { least.into() };
        }
        *calls += 1;
        if *calls == 1000 {
            *sieve = odd_sieve();
        }
        (3..).step_by(2).take_while(|trial| trial * trial <= number).find(|trial| number % trial == 0).unwrap_or(number)
    })
}

fn is_prime(number: i64) -> bool {
    number > 1 && least_factor(number) == number
}

// The primes in ascending order, with repeats.
fn factors(mut number: i64) -> Vec<i64> {
    let mut found = Vec::with_capacity(8);
    while number > 1 {
        let prime = least_factor(number);
        found.push(prime);
        number /= prime;
    }
    found
}

//// divisors
// In ascending order.
fn divisors(number: i64) -> Vec<i64> {
    let mut found = vec![1; usize::from(number > 0)];
    let mut last_prime = 0;
    let mut coprime = 0;
    for prime in factors(number) {
        if prime != last_prime {
            coprime = found.len();
        }
        for _ in 0..coprime {
            found.push(found[found.len() - coprime] * prime);
        }
        last_prime = prime;
    }
    sorted(found)
}
