// The one winning move takes from every odd pile.
void subset_moves(List piles, Moves &found) {
    if (!subset_wins(piles)) return;
    for (size_t i = 0; i < piles.size(); i++) piles[i] -= piles[i] % 2;
    found.add_all(&piles[0], piles.size());
}
