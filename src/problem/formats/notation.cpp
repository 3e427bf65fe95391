// Moves as `3: 9 -> 5`, `2: 7 -> 1+6` or `4 8 -> 4 7`. Each replaces `moved` numbers of the position.
void notation(const List &position, size_t moved, bool is_numbered, const Moves &found) {
    for (size_t move = 0; move < found.count(); move++) {
        size_t at = found.places[move];
        size_t length = found.starts[move + 1] - found.starts[move];
        if (move > 0) std::cout << ", ";
        if (is_numbered) std::cout << at + 1 << ": ";
        for (size_t i = 0; i < moved; i++) std::cout << position[at * moved + i] << ' ';
        std::cout << (length ? "->" : "-> cut");
        for (size_t i = 0; i < length; i++)
            std::cout << (i == 0 || i % moved ? " " : moved == 1 ? "+" : " + ") << found.left(move, i);
    }
}
