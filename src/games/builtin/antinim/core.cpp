// Anti-Nim: Nim, but who cannot move wins. While a pile is above 1 the winner is that of Nim, because the player who
// is winning Nim also gets to cut the last large pile, to 0 or 1. Once none is, an even number of stones wins.
bool antinim_wins(const List &piles) {
    u64 sum = 0, bits = 0;
    for (size_t i = 0; i < piles.size(); i++) sum ^= piles[i], bits |= piles[i];
    return (bits > 1) == (sum != 0);
}
