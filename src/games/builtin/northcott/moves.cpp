// The first player's piece `a` advances until the gap is the target.
void northcott_moves(u64 a, u64 b, u64 target, Moves &found) {
    if (target < northcott_value(a, b)) found.add(a < b ? b - target - 1 : b + target + 1, b);
}
