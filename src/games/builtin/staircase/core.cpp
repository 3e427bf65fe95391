// Staircase Nim: move stones one stair down; from the first stair they leave the game. Stones moved onto an odd stair
// can be moved straight on, so only the odd stairs count, as Nim piles.
u64 staircase_value(const List &piles) {
    u64 sum = 0;
    for (size_t i = 0; i < piles.size(); i += 2) sum ^= piles[i];
    return sum;
}
