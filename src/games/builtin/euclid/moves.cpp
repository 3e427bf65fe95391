// With a >= b, the winning move leaves a mod b if (a mod b, b) is a losing pair, and else a mod b + b.
void euclid_moves(u64 a, u64 b, Moves &found) {
    if (euclid_value(a, b) == 0) return;
    u64 low = std::min(a, b), high = std::max(a, b), left = high % low + (euclid_value(high % low, low) ? low : 0);
    if (a == high) found.add(left, b);
    if (b == high) found.add(a, left);
}
