// The last pile is the first stair.
void ordered_moves(const List &piles, Moves &found) {
    List takes = stair_takes(ordered_stairs(piles));
    add_takes(piles, List(takes.rbegin(), takes.rend()), found);
}
