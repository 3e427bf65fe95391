// Euclid's game: take a multiple of the smaller number from the larger; the game ends at a 0.
// The q moves lead down a chain that ends in the next step of Euclid's algorithm. Each link reaches all below it, so
// the links take the values 0, 1, 2 and so on, leaving out the value of that end. It recurses 92 steps at most.
u64 euclid_value(u64 a, u64 b) {
    u64 low = std::min(a, b), high = std::max(a, b);
    return low == 0 ? 0 : high / low - (high / low <= euclid_value(high % low, low));
}
