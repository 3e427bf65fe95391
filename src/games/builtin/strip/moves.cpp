// A coin's stair is its place from the right.
void strip_moves(const List &coins, Moves &found) {
    List by_stair = stair_takes(strip_stairs(coins)), cells = coins, takes;
    std::sort(cells.begin(), cells.end());
    for (size_t i = 0; i < coins.size(); i++)
        takes.push_back(by_stair[cells.end() - std::upper_bound(cells.begin(), cells.end(), coins[i])]);
    add_takes(coins, takes, found);
}
