// A Nim pile reaches a value by shrinking to it.
void nim_moves(u64 pile, u64 target, Moves &found) {
    if (target < pile) found.add(target);
}
