// The splits of Grundy's game, the smallest part first.
void grundy_moves(Splits &game, u64 pile, u64 target, Moves &found) {
    for (u64 small = 1; 2 * small < pile && found.is_open(); small++)
        if ((game.value(small) ^ game.value(pile - small)) == target) found.add(small, pile - small);
}
