// The stones that the first winning move takes.
void taken(const List &piles, const Moves &found) { std::cout << piles[found.places[0]] - found.left(0); }
