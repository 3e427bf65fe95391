// The stones that the first winning move takes, and from which pile; on the next line, all the piles after it.
void taken_index(const List &piles, const Moves &found) {
    size_t at = found.places[0];
    std::cout << piles[at] - found.left(0) << ' ' << at + 1;
    for (size_t i = 0; i < piles.size(); i++) std::cout << (i ? ' ' : '\n') << (i == at ? found.left(0) : piles[i]);
}
