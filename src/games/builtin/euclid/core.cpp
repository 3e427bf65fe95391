// Euclid's game: take a multiple of the smaller number from the larger; the game ends at a 0.
// For a >= b > 0, let q = a / b (rounded down) and g = SG(a mod b, b). Then SG(a, b) = q if q > g, else q - 1. The
// pairs (a mod b + i * b, b), for i = 1 to q, can each move to all with a smaller i. So they take the values 0, 1, 2
// and so on, leaving out g.
u64 euclid_value(u64 a, u64 b) {
    u64 low = std::min(a, b), high = std::max(a, b);
    return low == 0 ? 0 : high / low - (high / low <= euclid_value(high % low, low));
}
