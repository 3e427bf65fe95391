// A line for each winning move: its pile before and after.
void before_after(const List &piles, const Moves &found) {
    for (size_t i = 0; i < found.count(); i++)
        std::cout << (i ? "\n" : "") << piles[found.places[i]] << ' ' << found.left(i);
}
