// The pieces for primes, each under its name. A submission has the first or the second, and the third.

//// large
// The Miller-Rabin test. These bases make it exact for 64 bits, and the first two below 1373653.
bool is_prime(Int number) {
    if (number < 2) return false;
    for (Int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (number % base == 0) return number == base;
        if (base > 3 && number < 1373653) break;
        Int exponent = (number - 1) / ((number - 1) & (1 - number));
        Int witness = pow_mod(base, exponent, number);
        if (witness == 1) continue;
        for (; witness != number - 1; witness = multiply_mod(witness, witness, number)) {
            if ((exponent *= 2) == number - 1) return false;
        }
    }
    return true;
}

// Pollard's rho method: a divisor of a composite number without small factors, other than 1 and the number.
Int some_divisor(Int number) {
    for (Int shift = 1;; shift++) {
        auto next = [&](Int x) { return floor_mod(multiply_mod(x, x, number) - shift, number); };
        Int divisor = 1;
        for (Int slow = 2, fast = next(2); divisor == 1; slow = next(slow), fast = next(next(fast))) {
            divisor = gcd(slow - fast, number);
        }
        if (divisor != number) return divisor;
    }
}

// The primes in ascending order, with repeats.
std::vector<Int> factors(Int number) {
    std::vector<Int> found;
    for (Int trial = 2; trial * trial <= number; trial += 1 + trial % 2) {
        if (trial > 1000) {
            if (is_prime(number)) break;
            Int divisor = some_divisor(number);
            return sorted(concat<std::vector<Int>>(found, factors(divisor), factors(number / divisor)));
        }
        for (; number % trial == 0; number /= trial) found.push_back(trial);
    }
    if (number > 1) found.push_back(number);
    return found;
}

//// sieve
// For a number above 1. After the first thousand, a sieve over the odd numbers up to the bound pays.
inline Int least_factor(Int number) {
    static std::vector<unsigned short> sieve;
    static Int calls = 0;
    if (number % 2 == 0) return 2;
    if (number / 2 < len(sieve)) return sieve[number / 2] ? sieve[number / 2] : number;
    if (++calls == 1000) {
        sieve.resize(LARGEST / 2 + 1);
        for (Int odd = 3; odd * odd / 2 < len(sieve); odd += 2) {
            if (sieve[odd / 2]) continue;
            for (Int i = odd * odd / 2; i < len(sieve); i += odd) sieve[i] = sieve[i] ? sieve[i] : odd;
        }
    }
    for (Int trial = 3; trial * trial <= number; trial += 2) if (number % trial == 0) return trial;
    return number;
}

inline bool is_prime(Int number) { return number > 1 && least_factor(number) == number; }

// The primes in ascending order, with repeats.
std::vector<Int> factors(Int number) {
    Int found[64], *end = found;
    for (; number > 1; number /= *end++) *end = least_factor(number);
    return {found, end};
}

//// divisors
// In ascending order.
std::vector<Int> divisors(Int number) {
    std::vector<Int> found(number > 0, 1);
    Int last_prime = 0, coprime = 0;
    for (Int prime : factors(number)) {
        if (prime != last_prime) coprime = len(found);
        for (Int i = 0; i < coprime; i++) found.push_back(found[len(found) - coprime] * prime);
        last_prime = prime;
    }
    return sorted(std::move(found));
}
