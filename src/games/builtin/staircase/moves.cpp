// A winning move on a staircase lowers an odd stair, or raises one from the stair above it.
// For each stair, the stones that a winning move takes from it, or 0.
List stair_takes(const List &piles) {
    u64 sum = staircase_value(piles);
    List takes(piles.size());
    for (size_t at = 0; at < piles.size(); at++) {
        u64 from = piles[at - at % 2], to = from ^ sum;
        if (at % 2) std::swap(from, to);
        if (to < from && from - to <= piles[at]) takes[at] = from - to;
    }
    return takes;
}

// Adds the moves that take `takes[at]` from `numbers[at]`.
void add_takes(const List &numbers, const List &takes, Moves &found) {
    for (found.at = 0; found.at < numbers.size(); found.at++)
        if (takes[found.at]) found.add(numbers[found.at] - takes[found.at]);
}
