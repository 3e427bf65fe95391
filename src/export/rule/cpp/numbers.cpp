// Rounds down, also below 0.
Int floor_div(Int a, Int b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

// Has the sign of b. The least number % -1 would crash.
Int floor_mod(Int a, Int b) {
    Int rest = b == -1 ? 0 : a % b;
    return rest != 0 && (a < 0) != (b < 0) ? rest + b : rest;
}

// An operand of an overflow, which the compiler would warn of even if it never happens.
Int at_run_time(Int number) { return number; }

Int shift_left(Int number, Int bits) { return bits < 64 ? static_cast<unsigned long long>(number) << bits : 0; }

Int shift_right(Int number, Int bits) { return number >> (bits < 64 ? bits : 63); }

Int power(Int base, Int exponent) {
    if (exponent == 0) return 1;
    Int root = power(base, exponent / 2);
    return root * root * (exponent % 2 ? base : 1);
}

bool in_range(Int number, Int start, Int stop, Int step) {
    bool is_between = step > 0 ? start <= number && number < stop : stop < number && number <= start;
    return is_between && floor_mod(number, step) == floor_mod(start, step);
}

// For a and b from 0 to below the size of the modulus, and so is the result.
Int multiply_mod(Int a, Int b, Int modulus) {
    if ((a | b) >> 31 == 0) return a * b % modulus;
    #ifdef __SIZEOF_INT128__
    return __int128_t(a) * b % modulus;
    #else
    unsigned long long size = modulus < 0 ? 0ULL - modulus : modulus;
    unsigned long long half = multiply_mod(std::min(a, b), std::max(a, b) / 2, modulus);
    return (2 * half % size + std::max(a, b) % 2 * std::min(a, b)) % size;
    #endif
}

// a * b % modulus, where only the result needs to fit.
inline Int product_mod(Int a, Int b, Int modulus) {
    if (a == int(a) && b == int(b)) return floor_mod(a * b, modulus);
    auto reduced = [&](Int number) { return floor_mod(number, modulus) - (modulus < 0 && floor_mod(number, modulus) ? modulus : 0); };
    return floor_mod(multiply_mod(reduced(a), reduced(b), modulus), modulus);
}

const Int INFINITE = ~0ULL >> 1;

// These three take INFINITE and -INFINITE as Python takes inf.
Int inf_add(Int a, Int b) { return std::llabs(a) == INFINITE ? a : std::llabs(b) == INFINITE ? b : a + b; }

Int inf_subtract(Int a, Int b) { return inf_add(a, -b); }

Int inf_multiply(Int a, Int b) {
    if (std::llabs(a) != INFINITE && std::llabs(b) != INFINITE) return a * b;
    return (a < 0) == (b < 0) ? INFINITE : -INFINITE;
}

Int pow_mod(Int base, Int exponent, Int modulus) {
    Int result = 1 % modulus;
    base = floor_mod(base, modulus);
    if (base < 0) base -= modulus;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = multiply_mod(result, base, modulus);
        base = multiply_mod(base, base, modulus);
    }
    return floor_mod(result, modulus);
}

Int isqrt(Int number) {
    unsigned long long root = std::sqrt(number) + 1;
    while (root * root > static_cast<unsigned long long>(number)) root--;
    return root;
}

Int bit_length(Int number) { return number == 0 ? 0 : 1 + bit_length(number / 2); }

Int popcount(Int number) { return std::bitset<64>(number < 0 ? 0ULL - number : number).count(); }

// The zero bits below the lowest 1, or 0 for 0.
Int ctz(Int number) {
    #ifdef __GNUC__
    return number == 0 ? 0 : __builtin_ctzll(number);
    #else
    return number == 0 || number % 2 ? 0 : 1 + ctz(number / 2);
    #endif
}

// Stein's method, which needs no division.
Int gcd(Int a, Int b) {
    if (a == 0 || b == 0) return std::llabs(a | b);
    Int twos = ctz(a | b);
    a = std::llabs(a >> ctz(a));
    b = std::llabs(b >> ctz(b));
    while (Int difference = a - b) {
        b = std::min(a, b);
        a = std::llabs(difference) >> ctz(difference);
    }
    return b << twos;
}

// The highest first.
std::vector<Int> digits(Int number, Int base) {
    std::vector<Int> found{number % base};
    while (number /= base) found.push_back(number % base);
    return reversed(std::move(found));
}
