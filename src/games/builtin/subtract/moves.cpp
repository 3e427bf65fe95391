// The moves of a subtraction game are its takes, the smallest first.
void subtraction_moves(Subtraction &game, List set, u64 pile, u64 target, Moves &found) {
    std::sort(set.begin(), set.end());
    set.erase(std::unique(set.begin(), set.end()), set.end());
    for (size_t i = 0; i < set.size() && set[i] <= pile; i++)
        if (game.value(pile - set[i]) == target) found.add(pile - set[i]);
}
