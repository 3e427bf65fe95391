// Wythoff's game: take any number from one pile, or the same number from both.
// The losing pairs are (floor(d phi), floor(d phi) + d). Since phi^2 = phi + 1, x <= d phi is the same as
// x^2 <= d (x + d), which needs no floating point.

// a * b, as its high and low 64 bits.
inline std::pair<u64, u64> product(u64 a, u64 b) {
    const u64 half = 0xffffffffULL;
    u64 middle = (a >> 32) * (b & half) + ((a & half) * (b & half) >> 32);
    u64 carry = ((a & half) * (b >> 32) + (middle & half)) >> 32;
    return std::make_pair((a >> 32) * (b >> 32) + (middle >> 32) + carry, a * b);
}

inline bool is_losing(u64 a, u64 b) {
    u64 low = std::min(a, b), gap = a + b - 2 * low;
    if (gap == 0 || low < gap || low - gap > gap) return gap == 0 && low == 0;
    // d^2 - x (x - d) must be at least 0, and less than what x + 1 would take from it.
    std::pair<u64, u64> square = product(gap, gap), below = product(low, low - gap);
    return (square.first - below.first == (square.second < below.second)) &
           (square.second - below.second <= low + (low - gap));
}
