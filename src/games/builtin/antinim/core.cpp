// Anti-Nim: Nim, but who cannot move wins. If some pile is above 1, the player to move wins when the xor is not 0, as
// in Nim: the winner of Nim also gets to cut the last large pile, to 0 or 1. If none is, the player wins when the xor
// is 0.
bool antinim_wins(const List &piles) {
    u64 sum = 0, bits = 0;
    for (size_t i = 0; i < piles.size(); i++) sum ^= piles[i], bits |= piles[i];
    return (bits > 1) == (sum != 0);
}
