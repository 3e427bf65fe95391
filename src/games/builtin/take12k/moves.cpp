// Tries each of the three takes.
void take12k_moves(u64 jump, u64 pile, u64 target, Moves &found) {
    u64 takes[] = {1, 2, jump};
    for (int i = 0; i < (jump > 2 ? 3 : 2); i++)
        if (takes[i] <= pile && take12k_value(jump, pile - takes[i]) == target) found.add(pile - takes[i]);
}
