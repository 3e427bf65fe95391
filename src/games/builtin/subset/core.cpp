// Take one stone from each of any piles. When all piles are even, any move makes one odd, and the answer is to take
// from the same piles again. So the player to move wins just when a pile is odd.
bool subset_wins(const List &piles) {
    for (size_t i = 0; i < piles.size(); i++)
        if (piles[i] % 2) return true;
    return false;
}
